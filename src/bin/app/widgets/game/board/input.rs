//! What presses, drags and keys do to a game.

use holonomy::puzzle::{BoardName, Direction, Mover, Position, Slot, Tile};
use holonomy::scene::{Key, Point, point};
use holonomy::topics::play::board::{Drawing, Layout, Orientation, STICKER, TILE};
use holonomy::topics::play::{pressed_moves, pull, pushes, steered_move};
use yew::prelude::*;

use super::turning::Turner;
use crate::browser::events;
use crate::stage::Store;
use crate::widgets::game::GameHandle;
use crate::widgets::{Drag, DragPhase};

/// How far one press of Shift and an arrow drags a ball or a disc, in the scene's units.
const KEY_TURN: f32 = 70.0;

/// What a gesture has changed that is no part of the game.
#[derive(Default)]
pub(super) struct Interaction {
    pub orientation: Orientation,
    pub lifted: Option<Tile>,
    pub held: Vec<(Tile, Point)>,
    pub turner: Turner,
    /// The position that the rest was last brought into line with.
    seen: Option<Position>,
    board: Option<BoardName>,
}

impl Interaction {
    /// Lets go of what has moved on, and keeps the `followed` tile, or else the blank, in view.
    pub(super) fn follow(&mut self, game: &GameHandle, drawing: Drawing, followed: Option<Tile>) {
        let (puzzle, position) = (game.puzzle(), game.position());
        if self.board != Some(puzzle.name()) {
            *self = Self { board: Some(puzzle.name()), ..Self::default() };
        }
        if self.seen.as_ref() != Some(&position) {
            if self.seen.as_ref().map(Position::blank) != Some(position.blank()) {
                let slot = followed.map_or(position.blank(), |tile| position.slot_of(tile));
                self.orientation = (game.kit().lay_out)(&puzzle, drawing, self.orientation).following(slot);
            }
            self.turner.follow(game, self.seen.as_ref());
            (self.seen, self.lifted, self.held) = (Some(position), None, Vec::new());
        }
        self.lifted.take_if(|_| !game.is_lifting());
    }
}

#[derive(Clone)]
pub(super) struct Input {
    pub game: GameHandle,
    pub layout: Layout,
    pub interaction: Store<Interaction>,
    pub mover: Mover,
    pub on_arrow: Option<Callback<Direction>>,
}

impl Input {
    pub(super) fn press(&self, key: Key) {
        let position = self.game.position();
        let Some(tile) = self.tile_of(key) else { return };
        let moves = pressed_moves(&self.game.game(), position.slot_of(tile));
        if self.game.is_lifting() {
            let earlier = self.interaction.get().lifted;
            self.interaction.update(|interaction| interaction.lifted = earlier.is_none().then_some(tile));
            match earlier {
                Some(earlier) if earlier == tile => self.turn(tile),
                Some(earlier) => self.exchange(position.slot_of(earlier), position.slot_of(tile)),
                None => {}
            }
        } else if let Some(moves) = moves {
            self.game.slide(&moves);
        } else {
            self.interaction
                .update(|interaction| interaction.orientation = self.layout.centred_on(position.slot_of(tile)));
        }
    }

    pub(super) fn drag(&self, drag: Drag) {
        let position = self.game.position();
        let (moving, dropped) = (drag.phase == DragPhase::Moving, drag.phase == DragPhase::Dropped);
        let (tile, on_solid) =
            (drag.key.and_then(|key| self.tile_of(key)), drag.key.is_some_and(|key| key.0 == STICKER));
        let ways = tile.map(|tile| pushes(&self.game.puzzle(), &position, position.slot_of(tile))).unwrap_or_default();
        let ways = ways.into_iter().map(|way| (pull(&self.layout, way.blank, way.slots[0], drag.to - drag.from), way));
        if let Some(tile) = tile.filter(|_| self.game.is_lifting() && !on_solid) {
            self.interaction.update(|interaction| {
                interaction.held = if moving { vec![(tile, drag.to - drag.from)] } else { Vec::new() }
            });
            if let Some(slot) = self.layout.slot_at(drag.to).filter(|_| dropped) {
                self.exchange(position.slot_of(tile), slot);
            }
        } else if let Some((pull, way)) = ways.max_by(|a, b| a.0.offset.length().total_cmp(&b.0.offset.length())) {
            let held = way.slots.iter().filter(|_| moving).map(|&slot| (position.tile_at(slot), pull.offset));
            self.interaction.update(|interaction| interaction.held = held.collect());
            if dropped && pull.completes {
                self.game.slide(&way.moves);
            }
        } else if tile.is_some_and(|tile| self.turn_by_dragging(tile, on_solid, drag)) {
        } else if self.layout.drawing().is_movable() {
            self.shift(drag.to - drag.step, drag.to);
        }
    }

    pub(super) fn key(&self, event: &KeyboardEvent) {
        match event.key().as_str() {
            _ if events::has_modifier(event) => return,
            "Escape" if self.game.is_lifting() => self.game.set_lifting(false),
            key => match Direction::of_arrow(key) {
                Some(direction) if self.game.puzzle().board().has_blank() || event.shift_key() => {
                    self.arrow(direction, event.shift_key());
                }
                _ if self.turn_by_key(event) => {}
                _ => return,
            },
        }
        event.prevent_default();
    }

    fn arrow(&self, direction: Direction, shifted: bool) {
        if shifted && self.layout.drawing().is_movable() {
            let (right, down) = direction.offset();
            let centre = self.layout.size() / 2.0;
            return self.shift(centre, centre + point(right as f32, down as f32) * KEY_TURN);
        }
        if let Some(on_arrow) = &self.on_arrow {
            return on_arrow.emit(direction);
        }
        let step = steered_move(&self.game.game(), &self.layout, self.mover.blank_direction(direction));
        step.into_iter().for_each(|step| self.game.slide(&[step]));
    }

    fn tile_of(&self, Key(kind, index): Key) -> Option<Tile> {
        match kind {
            TILE => Some(Tile::new(index)),
            STICKER => Some(self.game.position().tile_at(Slot::new(index))),
            _ => None,
        }
    }

    /// Drags the surface. Several events may come between two frames, so it starts from the stored orientation.
    fn shift(&self, from: Point, to: Point) {
        let (puzzle, drawing) = (self.game.puzzle(), self.layout.drawing());
        self.interaction.update(|interaction| {
            interaction.orientation =
                (self.game.kit().lay_out)(&puzzle, drawing, interaction.orientation).dragged(from, to)
        });
    }

    fn turn(&self, tile: Tile) {
        let mut position = self.game.position();
        position.turn(tile, 1, self.game.puzzle().board().sides());
        if position != self.game.position() {
            self.game.set(position);
        }
    }

    fn exchange(&self, a: Slot, b: Slot) {
        if a != b {
            let mut position = self.game.position();
            position.swap(a, b);
            self.game.set(position);
        }
    }
}
