//! The positions of the 2 × 2, in their two rings.

use std::f32::consts::{PI, TAU};

use super::shade;
use crate::group::Parity;
use crate::puzzle::{Position, Puzzle, Tile};
use crate::scene::{Colour, Font, Item, Key, Mark, Point, Scene, Target, around, in_rows, point};
use crate::topics::parity::colour;
use crate::topics::play::board::{self, Drawing, Emphasis, Layout};

/// The kind of the items that are small boards. The index is the place in their list.
pub const POSITION: &str = "position";

const SIZE: Point = point(400.0, 540.0);
const RADIUS: f32 = 158.0;
/// The length of a ring's two straight sides. Rings stand side by side, so only height is to spare.
const STRAIGHT: f32 = 140.0;

/// The point `turns` of the way clockwise from the top of a ring, measured from its middle.
fn on_ring(turns: f32) -> Point {
    if turns > 0.5 {
        return -on_ring(turns - 0.5);
    }
    let length = turns * (TAU * RADIUS + 2.0 * STRAIGHT);
    let straight = (length - PI / 2.0 * RADIUS).clamp(0.0, STRAIGHT);
    around(point(0.0, straight - STRAIGHT / 2.0), RADIUS, (length - straight) / (TAU * RADIUS))
}

/// A position of a grid as a small button, with cells `pitch` wide. Each has room for one digit.
pub(crate) fn small_board(puzzle: &Puzzle, position: &Position, index: usize, pitch: f32, chosen: bool) -> Item {
    let mut marks = Vec::new();
    if let Some(size) = puzzle.board().grid_size() {
        let extent = point(size.columns() as f32, size.rows() as f32) * pitch;
        let (edge, width) = if chosen { (Colour::Accent, 3.5) } else { (Colour::Muted, 1.0) };
        marks.push(Mark::rect(Point::ZERO, extent + 5.0, 5.0).fill(Colour::Tray).stroke(edge, width));
        for slot in puzzle.board().slots() {
            let centre = (in_rows(slot.index(), size.columns()) + 0.5) * pitch - extent / 2.0;
            let cell = Mark::rect(centre, Point::splat(pitch - 2.0), 3.0);
            if slot != position.blank() {
                marks.push(cell.fill(if chosen { Colour::AccentWash } else { Colour::Tile }));
                marks.push(Mark::text(centre, puzzle.label(position.tile_at(slot)), pitch * 0.96).font(Font::Bold));
            } else if size.cells() == 4 && colour(size, slot) == Parity::Odd {
                marks.extend(shade(cell, Parity::Odd));
            }
        }
    }
    let target = Target::button(format!("Position {}", puzzle.spell(position))).selected(chosen);
    Item::new(Key(POSITION, index), marks).target(target)
}

/// One ring of positions. If `current` is on it, that board stands in the middle to be played.
pub fn ring(puzzle: &Puzzle, positions: &[Position], current: &Position, lit: Vec<Tile>) -> Scene {
    let solvable = positions.iter().any(Position::is_solved);
    let name = if solvable { "The ring of the goal" } else { "The other ring" };
    let mut scene = Scene::new(name, SIZE + point(0.0, 42.0));
    let centre = SIZE / 2.0;
    let ink = if solvable { Colour::Accent } else { Colour::Alarm };
    let caption = Mark::text(point(centre.x, SIZE.y + 21.0), name, 33.0).font(Font::Italic).fill(ink);
    let track = Mark::rect(centre, point(0.0, STRAIGHT) + 2.0 * RADIUS, RADIUS).stroke(ink, 3.0);
    scene.push(Item::new(Key("ring", 0), vec![track, caption]));
    for (place, position) in positions.iter().enumerate() {
        let at = centre + on_ring(place as f32 / positions.len() as f32);
        scene.push(small_board(puzzle, position, place, 35.0, position == current).at(at));
    }
    if positions.contains(current) {
        const SCALE: f32 = 0.56;
        let layout = Layout::basic(puzzle, Drawing::Tray);
        let pressable = puzzle.board().neighbours(current.blank()).collect();
        let board = board::scene(puzzle, current, &layout, &Emphasis { lit, pressable, ..Emphasis::default() });
        scene.data = board.data;
        for item in board.items {
            let at = centre + (item.at - board.size / 2.0) * SCALE;
            scene.push(item.at(at).scale(SCALE));
        }
    }
    scene
}
