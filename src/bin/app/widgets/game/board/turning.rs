//! Playing a puzzle that has no blank: by dragging a piece, by keys, and by a button for each move.

use holonomy::puzzle::{Move, Position, Slot, Tile};
use holonomy::scene::Point;
use holonomy::topics::play::board::{Drawing, Turning};
use yew::prelude::*;

use super::input::Input;
use crate::browser::{now, prefers_reduced_motion};
use crate::widgets::game::GameHandle;
use crate::widgets::{Button, Control, Drag, DragPhase, action};

/// How far a piece must be dragged for letting go to make the move, and for the move to be made on the way.
const RELEASED: f32 = 0.35;
const CARRIED: f32 = 0.9;

/// The move that is drawn part-made.
#[derive(Default)]
pub(super) struct Turner {
    turning: Option<Turning>,
    /// While a piece is dragged, how far from its centre it was taken hold of.
    grip: Option<Point>,
    /// When it began to fall back.
    released: f64,
}

impl Turner {
    /// After one move, the pieces are drawn with it undone, and then fall into place.
    pub fn follow(&mut self, game: &GameHandle, before: Option<&Position>) {
        let (puzzle, position) = (game.puzzle(), game.position());
        if self.grip.is_some() || puzzle.board().has_blank() {
            return;
        }
        let last = game.game().moves().last().map(|last| last.undoing(Slot::new(0)));
        let mut ways_back = last.into_iter().chain(puzzle.moves(&position));
        let back = ways_back.find(|&step| puzzle.after(&position, &[step]).ok().as_ref() == before);
        let made = self.turning.filter(|&(step, _)| Some(step.undoing(Slot::new(0))) == back && self.released == 0.0);
        *self = Self {
            turning: back.map(|back| (back, 1.0 - made.map_or(0.0, |(_, made)| made))),
            grip: None,
            released: now(),
        };
    }

    /// What to draw now, if a whole move takes so long.
    pub fn turning(&mut self, milliseconds: f64) -> Option<Turning> {
        if self.grip.is_some() {
            return self.turning;
        }
        let left = 1.0 - ((now() - self.released) / milliseconds) as f32;
        self.turning.take_if(|_| left <= 0.0 || prefers_reduced_motion());
        self.turning.map(|(step, progress)| (step, progress * left * left))
    }
}

impl Input {
    /// Says whether any move carries that piece.
    pub(super) fn turn_by_dragging(&self, tile: Tile, on_solid: bool, drag: Drag) -> bool {
        let puzzle = self.game.puzzle();
        let Some(generators) = puzzle.board().generators() else { return false };
        let slot = || self.game.position().slot_of(tile);
        let place = |slot| self.layout.travelling(generators, slot, (Move::Slide(slot), 0.0), on_solid);
        let grip = self.interaction.get().turner.grip.unwrap_or_else(|| drag.from - place(slot()));
        let pulled = || {
            (self.game.kit().dragged_turn)(generators, &self.layout, slot(), on_solid, drag.to - grip - place(slot()))
        };
        // On a track the piece stays under the finger for move after move. A cube makes one quarter turn.
        for _ in 0..if self.layout.drawing() == Drawing::Cube { 0 } else { generators.slot_count() } {
            let Some((step, _)) = pulled().filter(|&(_, progress)| progress > CARRIED) else { break };
            self.game.slide(&[step]);
        }
        let Some((step, progress)) = pulled() else { return false };
        let is_made = drag.phase == DragPhase::Dropped && progress > RELEASED;
        let (grip, released) = ((drag.phase == DragPhase::Moving).then_some(grip), if is_made { 0.0 } else { now() });
        self.interaction
            .update(|interaction| interaction.turner = Turner { turning: Some((step, progress)), grip, released });
        if is_made {
            self.game.slide(&[step]);
        }
        true
    }

    /// Says whether the key plays a move.
    pub(super) fn turn_by_key(&self, event: &KeyboardEvent) -> bool {
        // Shift changes what a digit types, but not its code.
        let key = event.code().strip_prefix("Digit").map_or(event.key(), String::from);
        let step = self
            .game
            .puzzle()
            .board()
            .generators()
            .and_then(|moves| (self.game.kit().keyed_turn)(moves, &key, event.shift_key()));
        step.inspect(|&step| self.game.slide(&[step])).is_some()
    }
}

/// A button for each generator and each inverse.
pub(super) fn buttons(game: &GameHandle) -> Option<Html> {
    let puzzle = game.puzzle();
    let generators = puzzle.board().generators()?;
    let button = |step: Move| {
        html! { <Button label={generators.name_of(step, "⁻¹").unwrap_or_default()} on_press={action(game, move |game| game.slide(&[step]))} /> }
    };
    Some(html! {
        <Control id="turns" name="A button for each move">
            <div class="turns" role="group" aria-label="Moves">{ for generators.moves().into_iter().map(button) }</div>
        </Control>
    })
}
