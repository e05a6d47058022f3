//! Tricky Six, as a hexagon or on the corners of a heptagon.

use std::rc::Rc;

use super::kind::{Kind, Shown};
use super::layout::SIDE;
use super::tiles::ROUND_TILE;
use super::{Drawing, Layout, edges};
use crate::puzzle::Board;
use crate::scene::{Colour, Item, Key, Mark, Point, around, point};

struct Hexagon;

pub(super) fn lay_out(drawing: Drawing, board: &Board) -> Layout {
    let size = Point::splat(SIDE);
    let place = |vertex: usize| match drawing {
        // The hexagon's two sides come to lie one below the other, keeping the mirror symmetry.
        Drawing::Heptagon => around(point(0.0, 9.0), 174.0, [1.0, 2.0, 5.0, 6.0, 4.0, 3.0, 0.0][vertex] / 7.0),
        _ if vertex == 6 => Point::ZERO,
        _ => around(Point::ZERO, 170.0, vertex as f32 / 6.0),
    };
    let places = (0..board.slot_count()).map(|vertex| size / 2.0 + place(vertex)).collect();
    Layout::of(Rc::new(Hexagon), drawing, size, 116.0, places)
}

impl Kind for Hexagon {
    fn ground(&self, Shown { puzzle, layout, .. }: Shown) -> Vec<Item> {
        // Each lane is finished before the next, so that a crossing looks like a bridge and not a junction.
        let lane = |(a, b)| {
            [(Colour::Paper, 29.0), (Colour::Rule, 19.0), (Colour::Tray, 16.0)]
                .map(|(colour, width)| Mark::polyline(layout.way(a, b)).stroke(colour, width))
        };
        let radius = layout.pitch() * ROUND_TILE / 2.0 + 7.0;
        let mut items = vec![Item::new(Key("edges", 0), edges(puzzle).flat_map(lane).collect())];
        for slot in puzzle.board().slots() {
            let mut marks = vec![Mark::circle(Point::ZERO, radius).fill(Colour::Tray).stroke(Colour::Rule, 1.5)];
            if slot != puzzle.board().home() {
                let outwards = (layout.place(slot) - layout.size() / 2.0).normalize();
                marks.push(
                    Mark::text(outwards * (radius + 18.0), puzzle.points().label(slot.index()), 28.0)
                        .fill(Colour::Muted),
                );
            }
            items.push(Item::new(Key("slot", slot.index()), marks).at(layout.place(slot)));
        }
        items
    }
}
