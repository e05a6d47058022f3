//! The parts of a board that move.

use super::kind::Shown;
use super::{Drawing, Layout, tile_key};
use crate::puzzle::{BoardName, Puzzle, Slot, Tile};
use crate::scene::{Colour, Dash, Font, Item, Mark, Point, Target, point};

/// The width of a round tile, as a fraction of the layout's pitch.
pub(super) const ROUND_TILE: f32 = 0.7;

/// The blank and then the tiles in their own order, which never changes, so that focus survives a move.
pub(super) fn items(shown: Shown) -> impl Iterator<Item = Item> {
    let count = shown.position.slot_count();
    (0..count).map(move |place| item(shown, shown.position.slot_of(Tile::new((place + count - 1) % count))))
}

/// Whether the wave that follows a win is passing over `slot`.
pub(super) fn is_cheering(Shown { layout, emphasis, .. }: Shown, slot: Slot) -> bool {
    let across = (layout.place(slot) / layout.size()).element_sum() / 2.0;
    emphasis.cheer.is_some_and(|wave| (wave - across).abs() < 0.17)
}

/// The tile in `slot` drawn with `marks`, or else the blank.
pub(super) fn piece(shown: Shown, slot: Slot, marks: Vec<Mark>) -> Item {
    let Shown { puzzle, position, layout, emphasis } = shown;
    let tile = position.tile_at(slot);
    let marks = if puzzle.is_blank(tile) { blank(layout, emphasis.lights(tile)) } else { marks };
    let perspective = 0.45 + 0.55 * layout.depth(slot);
    let travelling = puzzle.board().generators().zip(emphasis.turning);
    let place =
        travelling.map_or(layout.place(slot), |(moves, turning)| layout.travelling(moves, slot, turning, false));
    Item::new(tile_key(tile), marks)
        .at(place + emphasis.offset_of(tile))
        .scale(perspective * if emphasis.lifted == Some(tile) || is_cheering(shown, slot) { 1.08 } else { 1.0 })
        .opacity(if layout.shows(slot) { 1.0 } else { 0.0 })
}

fn item(shown: Shown, slot: Slot) -> Item {
    let Shown { puzzle, position, layout, emphasis } = shown;
    let tile = position.tile_at(slot);
    let (is_blank, is_lifted) = (puzzle.is_blank(tile), emphasis.lifted == Some(tile));
    let mut item = layout.kind.piece(shown, slot).swing(if emphasis.lifting { 0.18 } else { 0.0 });
    if !is_blank {
        item = item.data("data-tile", puzzle.label(tile));
    }
    if layout.shows(slot) && (emphasis.lifting || !is_blank) {
        let name = if is_blank { "The blank".into() } else { format!("Tile {}", puzzle.describe_tile(position, tile)) };
        let pressable = emphasis.pressable.contains(&slot);
        let beside_blank = puzzle.board().neighbours(slot).any(|next| puzzle.is_blank(position.tile_at(next)));
        // Tiles on the edge of the Coiled 15 leave by its arc.
        let is_sliding = !emphasis.lifting
            && puzzle.blank_count() == 1
            && puzzle.name() != BoardName::Coiled
            && !layout.drawing.is_movable();
        let target = Target::button(format!("{name}, {}", puzzle.describe_slot(slot)))
            .focusable(pressable && (emphasis.lifting || beside_blank))
            .draggable(pressable)
            .towards(is_sliding.then(|| layout.place(position.blank()) - layout.place(slot)));
        item = item.target(if emphasis.lifting { target.selected(is_lifted) } else { target });
    }
    item
}

/// The width and corner radius of a tile. A round tile is a square with very round corners, so
/// that the tray can morph into its graph.
fn outline(layout: &Layout) -> (f32, f32) {
    let pitch = layout.pitch();
    match layout.drawing {
        Drawing::Tray => (pitch * 0.94 - 0.5, pitch * 0.1),
        _ => (pitch * ROUND_TILE, pitch * ROUND_TILE / 2.0),
    }
}

fn blank(layout: &Layout, is_lit: bool) -> Vec<Mark> {
    let (width, corner) = outline(layout);
    let hole = Mark::rect(Point::ZERO, Point::splat(width), corner);
    let line = (width * 0.03).max(1.0);
    vec![if is_lit {
        hole.fill(Colour::AccentWash).stroke(Colour::Accent, line).dash(Dash::Short)
    } else if layout.drawing == Drawing::Graph {
        hole.fill(Colour::Paper).stroke(Colour::Muted, line).dash(Dash::Short)
    } else {
        hole
    }]
}

pub(super) fn counter(shown: Shown, slot: Slot) -> Vec<Mark> {
    let (Shown { puzzle, layout, .. }, tile) = (shown, shown.position.tile_at(slot));
    let is_lit = shown.emphasis.lights(tile);
    let (width, corner) = outline(layout);
    let line = (width * 0.014).max(0.8);
    let (fill, stroke, line) = match puzzle.name() {
        _ if is_lit => (Colour::Accent, Colour::Accent, line),
        BoardName::TrickySix => (Colour::Wash(puzzle.kind(tile)), Colour::Hue(puzzle.kind(tile)), 3.5),
        _ if is_cheering(shown, slot) => (Colour::Wash(tile.index()), Colour::Hue(tile.index()), line),
        _ if layout.drawing == Drawing::Tray => (Colour::Tile, Colour::Rule, line),
        _ => (Colour::Tile, Colour::Ink, line * 1.5),
    };
    let text_size = width * if puzzle.labels().len() > 99 || layout.drawing == Drawing::Tray { 0.5 } else { 0.56 };
    let lip = if layout.drawing == Drawing::Tray { width * 0.035 } else { 0.0 };
    let size = point(width, width - lip);
    vec![
        Mark::rect(point(0.0, lip / 2.0), size, corner).fill(stroke).stroke(stroke, line),
        Mark::rect(point(0.0, -lip / 2.0), size, corner).fill(fill).stroke(stroke, line),
        label(puzzle, tile, text_size).fill(if is_lit { Colour::Paper } else { Colour::Ink }),
    ]
}

pub(super) fn ball(shown: Shown, slot: Slot, [colour, spot, ink]: [Colour; 3]) -> Vec<Mark> {
    let (puzzle, tile) = (shown.puzzle, shown.position.tile_at(slot));
    let (radius, is_lit) = (outline(shown.layout).1, shown.emphasis.lights(tile));
    let (spot, ink) = if is_lit { (Colour::Accent, Colour::Paper) } else { (spot, ink) };
    vec![
        Mark::circle(Point::ZERO, radius + 4.0).stroke(Colour::Accent, 5.0).opacity(if is_lit { 1.0 } else { 0.0 }),
        Mark::ball(Point::ZERO, radius, colour),
        Mark::circle(Point::ZERO, radius * 0.64).fill(spot),
        label(puzzle, tile, radius * 0.86).fill(ink),
    ]
}

pub(super) fn label(puzzle: &Puzzle, tile: Tile, size: f32) -> Mark {
    Mark::text(Point::ZERO, puzzle.label(tile), fitted(puzzle.label(tile), size)).font(Font::Bold)
}

/// The size at which `label` is no wider than three digits of `size`.
pub(super) fn fitted(label: &str, size: f32) -> f32 {
    let width = |mark: char| match mark {
        '0'..='9' | 'a'..='z' => 1.0,
        'A'..='Z' => 1.45,
        _ => 1.8,
    };
    size * (3.0 / label.chars().map(width).sum::<f32>().max(3.0))
}
