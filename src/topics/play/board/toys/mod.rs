//! Drawings of the puzzles that have no blank. A move can be drawn at any stage, so that pieces travel under the finger.

mod cube;
mod cycles;
mod rings;
mod topspin;

use std::rc::Rc;

pub use cube::STICKER;

use super::kind::{Kind, Shown};
use super::{Drawing, Layout, Orientation, tiles};
use crate::puzzle::{BoardName, Generators, Move, Puzzle, Slot, Tile};
use crate::scene::{Colour, Font, Item, Mark, Point, Scene, around};

/// A move, and how far it has gone, from 0 to 1.
pub type Turning = (Move, f32);

struct Permuted;

pub(super) fn lay_out(drawing: Drawing, generators: &Generators) -> Layout {
    let places = |place: fn(usize) -> Point| (0..generators.slot_count()).map(place).collect();
    let (size, pitch, places) = match drawing {
        Drawing::Track => (topspin::SIZE, topspin::PITCH, places(|slot| topspin::on_track(slot as f32))),
        Drawing::Rings => (rings::SIZE, rings::PITCH, places(rings::place)),
        Drawing::Cube => (cube::SIZE, cube::PITCH, places(cube::in_net)),
        _ => cycles::lay_out(generators),
    };
    Layout::of(Rc::new(Permuted), drawing, size, pitch, places)
}

impl Kind for Permuted {
    fn ground(&self, Shown { puzzle, layout, emphasis, .. }: Shown) -> Vec<Item> {
        let Some(generators) = puzzle.board().generators() else { return Vec::new() };
        match layout.drawing {
            Drawing::Track => topspin::ground(emphasis.turning),
            Drawing::Rings => rings::ground(),
            Drawing::Cube => cube::ground(),
            _ => cycles::ground(generators, puzzle.points(), layout),
        }
    }

    fn piece(&self, shown: Shown, slot: Slot) -> Item {
        let tile = shown.position.tile_at(slot);
        let marks = match plastic(shown.puzzle, tile) {
            _ if shown.layout.drawing == Drawing::Cube => {
                sticker(shown.puzzle, tile, shown.layout, shown.emphasis.lights(tile))
            }
            Some(colour) => tiles::ball(shown, slot, [colour, WHITE, BLACK]),
            None => tiles::counter(shown, slot),
        };
        tiles::piece(shown, slot, marks)
    }

    fn finish(&self, scene: &mut Scene, Shown { puzzle, position, layout, emphasis }: Shown) {
        if layout.drawing == Drawing::Cube {
            scene.items.extend(cube::solid(puzzle, position, layout, emphasis.turning));
        }
    }

    fn dragged(&self, layout: &Layout, from: Point, to: Point) -> Orientation {
        layout.orientation.turned(to - from)
    }

    fn travelling(
        &self,
        layout: &Layout,
        generators: &Generators,
        slot: Slot,
        (step, progress): Turning,
        on_solid: bool,
    ) -> Point {
        if on_solid {
            return cube::on_solid(layout, slot.index(), Some((step, progress)));
        }
        let image = generators.effect(step).map_or(slot, |effect| Slot::new(effect.apply(slot.index())));
        let Move::Turn { generator, inverted } = step else { return layout.place(slot) };
        // An inverse goes back along the generator's own way.
        let (from, to, progress) = if inverted { (image, slot, 1.0 - progress) } else { (slot, image, progress) };
        let (generator, start) = (usize::from(generator), layout.place(from));
        match layout.drawing {
            _ if from == to => start,
            Drawing::Track => topspin::travelling(generator, from.index(), progress),
            Drawing::Rings => rings::travelling(generator, start, progress),
            Drawing::Cube => cube::travelling(from.index(), to.index(), progress),
            _ => cycles::travelling(layout, generator, from, to, progress),
        }
    }
}

fn sticker(puzzle: &Puzzle, tile: Tile, layout: &Layout, is_lit: bool) -> Vec<Mark> {
    let (side, colour) = (layout.pitch() - 4.0, plastic(puzzle, tile).unwrap_or(WHITE));
    let is_dark = ['R', 'B', 'K'].iter().any(|&dark| Colour::PLASTICS.find(dark).map(Colour::Plastic) == Some(colour));
    vec![
        Mark::rect(Point::ZERO, Point::splat(side), 5.0).fill(if is_lit { Colour::Accent } else { colour }),
        tiles::label(puzzle, tile, side * 0.56).fill(if is_lit {
            Colour::Paper
        } else if is_dark {
            WHITE
        } else {
            BLACK
        }),
    ]
}

/// The colour of a toy's piece: the one that it is called after, or else that of the slot which it belongs in.
fn plastic(puzzle: &Puzzle, tile: Tile) -> Option<Colour> {
    let BoardName::Toy(toy) = puzzle.name() else { return None };
    let is_initial = |label: &String| label.len() == 1 && Colour::PLASTICS.contains(label.as_str());
    let initial = match (puzzle.own_labels(), toy.colours()?) {
        (Some(labels), _) if labels.iter().all(is_initial) => labels[tile.index()].chars().next(),
        (_, colours) => colours.chars().nth(puzzle.kind(tile)),
    };
    Colour::PLASTICS.find(initial?).map(Colour::Plastic)
}

const WHITE: Colour = Colour::Plastic(0);
const BLACK: Colour = Colour::Plastic(6);

/// `place` after some clockwise `turns` about `centre`.
fn turned(place: Point, centre: Point, turns: f32) -> Point {
    centre + Point::from_angle(turns * std::f32::consts::TAU).rotate(place - centre)
}

/// An arc with an arrowhead that runs clockwise between two bearings, and the move's name beyond its middle.
fn arrow(centre: Point, radius: f32, [from, to]: [f32; 2], name: &str, name_radius: f32) -> Vec<Mark> {
    let at = |share: f32| around(centre, radius, from + (to - from) * share);
    vec![
        Mark::polyline((0..=15).map(|step| at(step as f32 / 16.0)).collect()).stroke(Colour::Muted, 2.0),
        Mark::arrowhead(at(1.0), at(1.0) - at(0.9), 13.0).fill(Colour::Muted),
        Mark::text(around(centre, name_radius, from.midpoint(to)), name, 28.0).font(Font::Italic).fill(Colour::Muted),
    ]
}
