use super::BESIDE_BOARD;
use super::token::{label, token};
use crate::puzzle::{Puzzle, Tile};
use crate::scene::{Colour, Dash, Item, Key, Mark, Point, Scene, Target, point};
use crate::topics::mobius::{Arrangement, POINTS, Placement};
use crate::topics::play::board::{self, tile_key};
use crate::topics::play::kit::BASIC;

const CELL: f32 = 57.0;
const FIRST: Point = point(84.0, 112.0);

/// The slot and the tile of a target in [`placement_table`].
pub fn chosen_cell(Key(_, index): Key) -> (usize, usize) {
    (index % POINTS, index / POINTS)
}

/// A row for each tile and a column for each slot. A cell counts the solvable arrangements that
/// agree with `placement` and have that tile in that slot.
pub fn placement_table(placement: Placement) -> Scene {
    let mut scene = Scene::new("Tiles against slots", BESIDE_BOARD);
    let place = |slot: usize, tile: usize| FIRST + point(slot as f32, tile as f32) * CELL;
    let mut headings = vec![
        Mark::text(FIRST + point(2.5 * CELL, -84.0), "slot", 28.0).fill(Colour::Muted),
        Mark::text(FIRST + point(-CELL, -46.0), "tile", 28.0).fill(Colour::Muted),
    ];
    for index in 0..POINTS {
        headings.push(Mark::text(place(index, 0) - point(0.0, 46.0), label(index), 32.0));
        headings.extend(token(index, place(0, index) - point(CELL, 0.0), 21.0));
    }
    scene.push(Item::new(Key("headings", 0), headings));

    let candidates = placement.candidates();
    for key in (0..POINTS * POINTS).map(|index| Key("cell", index)) {
        let (slot, tile) = chosen_cell(key);
        let count = candidates.iter().filter(|candidate| candidate.tiles()[slot] == tile).count();
        let is_placed = placement.tile_in(slot) == Some(tile);
        let cell = Mark::rect(Point::ZERO, Point::splat(CELL - 4.0), 6.0);
        let mut marks =
            vec![if count > 0 { cell.fill(Colour::Tile).stroke(Colour::Rule, 1.0) } else { cell.fill(Colour::Tray) }];
        if is_placed {
            marks.extend(token(tile, Point::ZERO, 22.0));
        } else if count == candidates.len() {
            let [_, name] = token(tile, Point::ZERO, 22.0);
            marks.extend([Mark::circle(Point::ZERO, 22.0).stroke(Colour::Hue(tile), 2.4).dash(Dash::Short), name]);
        } else if count > 0 {
            marks.push(Mark::text(Point::ZERO, format!("×{count}"), 26.0).fill(Colour::Muted));
        }
        let target = Target::button(format!("Tile {} in slot {}", label(tile), label(slot))).selected(is_placed);
        scene.push(Item::new(key, marks).at(place(slot, tile)).target(target));
    }
    scene
}

/// The board of Tricky Six with the placed tiles on it. The others wait unseen in the centre until
/// their slots are decided.
pub fn placed_board(puzzle: &Puzzle, placement: Placement) -> Scene {
    let completion = placement.completion();
    let shown = placement.candidates().first().copied().unwrap_or(Arrangement::SOLVED);
    let mut scene = board::still_by(BASIC.lay_out, puzzle, &shown.position());
    scene.data = Some(("data-placed", completion.map_or(placement.to_string(), |whole| whole.spell(puzzle.labels()))));
    let centre = scene.size / 2.0;
    for (slot, tile) in shown.tiles().into_iter().enumerate() {
        let is_waiting = completion.is_none() && placement.tile_in(slot).is_none();
        if let Some(item) = scene.item_mut(tile_key(Tile::new(tile))).filter(|_| is_waiting) {
            (item.at, item.scale, item.opacity) = (centre, 0.4, 0.0);
        }
    }
    scene
}
