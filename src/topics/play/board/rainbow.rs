//! The Rainbow Ball, round or flattened.

use std::rc::Rc;

use super::kind::{Kind, Shown};
use super::layout::SIDE;
use super::tiles::{self, fitted};
use super::{Drawing, Layout, Orientation, ball, edges};
use crate::puzzle::{Board, Puzzle, Slot};
use crate::scene::{Colour, Item, Key, Mark, Point, around, point};

struct Rainbow;

pub(super) fn lay_out(drawing: Drawing, board: &Board, orientation: Orientation) -> Layout {
    let (size, round) = (Point::splat(SIDE), drawing == Drawing::Ball);
    let place = |hole| size / 2.0 + if round { ball::project(orientation.hole(hole)) } else { ball::flattened(hole) };
    let places = (0..board.slot_count()).map(place).collect();
    Layout::of(Rc::new(Rainbow), drawing, size, if round { 116.0 } else { 72.0 }, places)
}

impl Kind for Rainbow {
    fn ground(&self, Shown { puzzle, layout, .. }: Shown) -> Vec<Item> {
        const POINTS: usize = 25;
        let centre = layout.size() / 2.0;
        let round = layout.drawing == Drawing::Ball;
        let hole = |slot: Slot| layout.orientation.hole(slot.index());

        let body = Mark::ball(Point::ZERO, ball::RADIUS, Colour::Tray).stroke(Colour::Rule, 1.5);
        let groove = |(a, b)| {
            let points = match layout.way(a, b)[..] {
                _ if round => ball::groove(hole(a), hole(b), POINTS),
                [from, to] => {
                    (0..POINTS).map(|step| from.lerp(to, step as f32 / (POINTS - 1) as f32) - centre).collect()
                }
                ref arc => arc.iter().map(|place| place - centre).collect(),
            };
            let seen = layout.depth(a).max(layout.depth(b)) > 0.0;
            Mark::polyline(points).stroke(Colour::Muted, 2.5).opacity(if seen { 0.75 } else { 0.0 })
        };
        let mut items = vec![
            Item::new(Key("body", 0), vec![body]).at(centre).opacity(if round { 1.0 } else { 0.0 }),
            Item::new(Key("edges", 0), edges(puzzle).map(groove).collect()).at(centre),
        ];

        for slot in puzzle.board().slots() {
            let (tile, is_home) = (puzzle.belongs_in(slot), puzzle.is_blank(puzzle.belongs_in(slot)));
            let place = layout.place(slot) - centre;
            let (ring, caption) = if round {
                // The caption lies on a face, where no groove runs.
                let face = face_beside(puzzle, slot).map(hole).into_iter().sum::<glam::Vec3>().normalize();
                let caption = hole(slot).rotate_towards(face, 0.44);
                (ball::rim(hole(slot), 2 * POINTS), (ball::project(caption), layout.depth(slot)))
            } else {
                let ring = (0..2 * POINTS).map(|step| around(place, 30.0, step as f32 / (2 * POINTS) as f32));
                (ring.collect(), (place + widest_gap(puzzle, layout, slot) * 46.0, 1.0))
            };
            let (colour, floor) = if is_home {
                (Colour::Muted, Colour::Paper)
            } else {
                (Colour::Hue(puzzle.kind(tile)), Colour::Wash(puzzle.kind(tile)))
            };
            let number = if is_home { "" } else { puzzle.label(tile) };
            let marks = vec![
                Mark::polygon(ring).fill(floor).stroke(colour, if round { 5.0 } else { 4.0 }),
                Mark::text(caption.0, number, fitted(number, if round { 23.0 } else { 20.0 }))
                    .opacity((caption.1 * 8.0 - 2.0).clamp(0.0, 1.0)),
            ];
            let opacity = (layout.depth(slot) * 8.0 + 0.8).clamp(0.0, 1.0);
            items.push(Item::new(Key("slot", slot.index()), marks).at(centre).opacity(opacity));
        }
        items
    }

    fn piece(&self, shown: Shown, slot: Slot) -> Item {
        let hue = Colour::Hue(shown.puzzle.kind(shown.position.tile_at(slot)));
        tiles::piece(shown, slot, tiles::ball(shown, slot, [hue, Colour::Tile, Colour::Ink]))
    }

    fn depth(&self, layout: &Layout, slot: Slot) -> f32 {
        if layout.drawing == Drawing::Ball { ball::depth(layout.orientation.hole(slot.index())) } else { 1.0 }
    }

    fn dragged(&self, layout: &Layout, from: Point, to: Point) -> Orientation {
        layout.orientation.turned(to - from)
    }

    fn following(&self, layout: &Layout, slot: Slot) -> Orientation {
        if layout.drawing == Drawing::Ball { layout.orientation.facing(slot) } else { layout.orientation }
    }

    /// In the plane the outermost three edges follow a circle, which leaves more room inside.
    fn way(&self, layout: &Layout, from: Slot, to: Slot) -> Vec<Point> {
        let (from, to, centre) = (layout.place(from), layout.place(to), layout.size() / 2.0);
        let (start, end) = (from - centre, to - centre);
        if layout.drawing == Drawing::Ball || start.length().min(end.length()) < 200.0 {
            return vec![from, to];
        }
        (0..=24)
            .map(|step| centre + Point::from_angle(start.angle_to(end) * step as f32 / 24.0).rotate(start))
            .collect()
    }
}

/// A triangle of slots that has `slot` as a corner.
fn face_beside(puzzle: &Puzzle, slot: Slot) -> [Slot; 3] {
    let board = puzzle.board();
    let second = board.neighbours(slot).next().unwrap_or(slot);
    let third = board.neighbours(slot).find(|third| board.graph().has_edge(second.index(), third.index()));
    [slot, second, third.unwrap_or(slot)]
}

/// The direction from `slot` that keeps furthest from its edges and inside the scene.
fn widest_gap(puzzle: &Puzzle, layout: &Layout, slot: Slot) -> Point {
    let place = layout.place(slot);
    let edges: Vec<Point> =
        puzzle.board().neighbours(slot).map(|next| (layout.way(slot, next)[1] - place).normalize_or_zero()).collect();
    let crowding = |direction: &Point| edges.iter().map(|edge| edge.dot(*direction)).fold(-1.0, f32::max);
    let inside =
        |direction: &Point| (place + direction * 58.0 - layout.size() / 2.0).abs().cmplt(layout.size() / 2.0).all();
    let directions = (0..72).map(|step| around(Point::ZERO, 1.0, step as f32 / 72.0)).filter(inside);
    let rated = directions.map(|direction| (crowding(&direction), direction));
    rated.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(point(0.0, 1.0), |(_, direction)| direction)
}
