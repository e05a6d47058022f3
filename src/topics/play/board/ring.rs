//! M13 with its thirteen points round a circle, where each line is one shape turned by some thirteenths.

use std::rc::Rc;

use super::kind::{Kind, Shown};
use super::layout::SIDE;
use super::{Drawing, Layout, TILE, slot_caption, tile_key};
use crate::puzzle::{Board, Position, Puzzle, Slot, Tile};
use crate::scene::{Colour, Dash, Item, Key, Mark, Point, Scene, Shape, around};

const PITCH: f32 = 88.0;
const RADIUS: f32 = 187.0;
pub(crate) const POINTS: usize = 13;
/// Just outside a counter.
pub(crate) const SOCKET: f32 = 35.0;
const ARC_POINTS: usize = 25;
/// For the four lines through the blank, by the blank's place in each.
const HUES: [usize; 4] = [2, 3, 0, 5];
pub(crate) const LINE: &str = "line";
const ARROWS: Key = Key("arrows", 0);

/// Where a slot lies from the centre. They are numbered like a clock, with the blank's home at the top.
pub(crate) fn place(slot: usize) -> Point {
    around(Point::ZERO, RADIUS, (slot + 1) as f32 / POINTS as f32)
}

struct Ring;

pub(super) fn lay_out() -> Layout {
    let size = Point::splat(SIDE);
    Layout::of(Rc::new(Ring), Drawing::Ring, size, PITCH, (0..POINTS).map(|slot| size / 2.0 + place(slot)).collect())
}

impl Kind for Ring {
    fn ground(&self, shown: Shown) -> Vec<Item> {
        ground(shown.puzzle, shown.layout, shown.position.blank())
    }

    fn finish(&self, scene: &mut Scene, shown: Shown) {
        dress(scene, shown.puzzle, shown.position, shown.layout);
    }
}

/// An arc between two slots that bows inwards, clear of the slots between them.
fn arc(layout: &Layout, from: Slot, to: Slot) -> Vec<Point> {
    let (start, end, centre) = (layout.place(from), layout.place(to), layout.size() / 2.0);
    let middle = start.midpoint(end);
    let control = middle.lerp(centre, 0.56);
    let at = |step| {
        let share = step as f32 / (ARC_POINTS - 1) as f32;
        start.lerp(control, share).lerp(control.lerp(end, share), share)
    };
    (0..ARC_POINTS).map(at).collect()
}

/// The blank's place in `line`, which picks the line's hue and dash.
fn place_in(line: &[Slot; 4], blank: Slot) -> Option<usize> {
    line.iter().position(|&slot| slot == blank)
}

/// The four lines through the blank, over a faint trace of the other nine, and then the slots.
fn ground(puzzle: &Puzzle, layout: &Layout, blank: Slot) -> Vec<Item> {
    let board = puzzle.board();
    let outline = |line: &[Slot; 4]| {
        Mark::polygon(
            (0..4).flat_map(|side| arc(layout, line[side], line[(side + 1) % 4]).into_iter().skip(1)).collect(),
        )
    };
    let trace = board.lines().iter().map(|line| outline(line).stroke(Colour::Rule, 0.8).opacity(0.4));
    let mut items = vec![Item::new(Key("plane", 0), trace.collect())];
    for (number, line) in board.lines().iter().enumerate() {
        let (shape, place) = (outline(line), place_in(line, blank));
        let colour = Colour::Hue(place.map_or(0, |place| HUES[place]));
        let edge = shape.clone().stroke(colour, 2.8).dash(Dash::of_hue(place.unwrap_or(0)));
        let marks = vec![shape.fill(colour).opacity(0.13), edge];
        items.push(Item::new(Key(LINE, number), marks).opacity(f32::from(place.is_some())));
    }
    for slot in board.slots() {
        let name = slot_caption(puzzle, slot);
        let marks = vec![
            Mark::circle(Point::ZERO, SOCKET).fill(Colour::Tray).stroke(Colour::Rule, 1.5),
            Mark::text(place(slot.index()).normalize() * (SOCKET + 17.0), name, 23.0).fill(Colour::Muted),
        ];
        items.push(Item::new(Key("slot", slot.index()), marks).at(layout.place(slot)));
    }
    items.push(Item::new(ARROWS, Vec::new()).opacity(0.0));
    items
}

/// Colours each counter as its line through the blank, and has it travel along the arcs.
fn dress(scene: &mut Scene, puzzle: &Puzzle, position: &Position, layout: &Layout) {
    let (board, blank) = (puzzle.board(), position.blank());
    scene.tracks = board.graph().edges().map(|(a, b)| arc(layout, Slot::new(a), Slot::new(b))).collect();
    for (line, hue) in board.lines().iter().filter_map(|line| Some((line, HUES[place_in(line, blank)?]))) {
        for &slot in line {
            let Some((a, b)) = board.swapped_by(slot, blank) else { continue };
            let Some(item) = scene.item_mut(tile_key(position.tile_at(slot))) else { continue };
            if item.marks.iter().any(|mark| mark.style.fill == Some(Colour::Tile)) {
                paint(item, Colour::Wash(hue), Colour::Hue(hue), Colour::Ink);
            }
            // A counter that is lifted can be switched on and off, and swaps with nothing.
            if let Some(target) = item.target.as_mut().filter(|target| target.selected.is_none()) {
                let [a, b] = [a, b].map(|slot| puzzle.label(position.tile_at(slot)));
                target.label += &format!(", swaps {a} and {b}");
            }
        }
    }
}

pub(crate) fn paint(counter: &mut Item, face: Colour, rim: Colour, ink: Colour) {
    for mark in &mut counter.marks {
        *mark = match mark.shape {
            Shape::Text { .. } => mark.clone().fill(ink),
            _ => mark.clone().fill(face).stroke(rim, 3.0),
        };
    }
}

/// `scene` of M13 with only the line of `tile` in colour, and arrows for the three counters that its slide moves.
pub fn with_preview(mut scene: Scene, layout: &Layout, board: &Board, position: &Position, tile: Tile) -> Scene {
    let (from, blank) = (position.slot_of(tile), position.blank());
    let Some((a, b)) = board.swapped_by(from, blank) else { return scene };
    let moving = [from, a, b, blank].map(|slot| position.tile_at(slot).index());
    for item in &mut scene.items {
        match item.key {
            Key(LINE, number) if !board.lines()[number].contains(&from) => item.opacity = 0.0,
            Key(LINE, _) if item.opacity > 0.0 => {
                item.opacity = 1.0;
                item.marks[0].style.opacity = 0.3;
            }
            Key(TILE, other) if !moving.contains(&other) => {
                if item.marks.iter().any(|mark| matches!(mark.style.fill, Some(Colour::Wash(_)))) {
                    paint(item, Colour::Tile, Colour::Rule, Colour::Ink);
                }
            }
            ARROWS => {
                let (slide, swap) = (between_sockets(layout, from, blank), between_sockets(layout, a, b));
                let back: Vec<Point> = swap.iter().rev().copied().collect();
                let shafts = [&slide, &swap].map(|way| Mark::polyline(way.clone()).stroke(Colour::Ink, 4.0));
                item.marks = shafts.into_iter().chain([&slide, &swap, &back].map(|way| head(way))).collect();
                item.data = Some(("data-swaps", format!("{},{}", moving[1] + 1, moving[2] + 1)));
                item.opacity = 1.0;
            }
            _ => {}
        }
    }
    scene
}

/// The part of an arc that an arrow covers. Between neighbours it is drawn deeper, to have room for two heads.
fn between_sockets(layout: &Layout, from: Slot, to: Slot) -> Vec<Point> {
    let ends = [from, to].map(|slot| layout.place(slot));
    let depth = if ends[0].distance(ends[1]) < PITCH * 1.2 { 0.55 } else { 0.0 };
    let (chord, inwards) = (ends[0].midpoint(ends[1]), (layout.size() / 2.0 - ends[0].midpoint(ends[1])).normalize());
    let whole = arc(layout, from, to).into_iter().map(|at| at + inwards * (at - chord).dot(inwards) * depth);
    whole.filter(|at| ends.iter().all(|end| end.distance(*at) > SOCKET + 7.0)).collect()
}

fn head(way: &[Point]) -> Mark {
    let (tip, heading) = (way[way.len() - 1], (way[way.len() - 1] - way[way.len() - 2]).normalize_or_zero());
    Mark::arrowhead(tip + heading * 8.0, heading, 20.0).fill(Colour::Ink)
}
