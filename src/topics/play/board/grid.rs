//! A tray of square tiles, which can morph into its graph.

use std::rc::Rc;

use super::kind::{Kind, Shown};
use super::layout::SIDE;
use super::{Drawing, Layout, edges};
use crate::graph::GridSize;
use crate::puzzle::Slot;
use crate::scene::{Colour, Dash, Item, Key, Mark, Point, around, in_rows, point};

/// The width of a tray's rim.
const RIM: f32 = 14.0;

struct Grid {
    /// On the Coiled 15, the last slot and the way from it to the first.
    coil: Option<(Slot, Vec<Point>)>,
}

pub(super) fn lay_out(grid: GridSize, coiled: bool, drawing: Drawing) -> Layout {
    let cells = point(grid.columns() as f32, grid.rows() as f32);
    // The coil runs up the right side and along the top.
    let lane = if coiled { 1.1 } else { 0.0 };
    let border = RIM + 2.0;
    let pitch = ((SIDE - 2.0 * border) / (cells.max_element() + lane)).min(156.0);
    let first = Point::splat(border + pitch / 2.0) + point(0.0, lane * pitch);
    let place = |cell| first + in_rows(cell, grid.columns()) * pitch;
    let last = grid.cells() - 1;
    let coil = coiled.then(|| (Slot::new(last), coil(place(last), first, (lane + 0.06) * pitch)));
    let size = (cells + lane) * pitch + 2.0 * border;
    Layout::of(Rc::new(Grid { coil }), drawing, size, pitch, (0..grid.cells()).map(place).collect())
}

/// A way out of the right of `last`, round the top right corner and down into `first`.
fn coil(last: Point, first: Point, clearance: f32) -> Vec<Point> {
    let (right, top) = (last.x + clearance, first.y - clearance);
    let (tight, wide) = (clearance * 0.5, clearance * 1.25);
    let bends = [
        (point(right - tight, last.y - tight), tight, 0.5),
        (point(right - wide, top + wide), wide, 0.25),
        (point(first.x + tight, top + tight), tight, 0.0),
    ];
    let quarter = |(centre, radius, start): (Point, f32, f32)| {
        (0..=12).map(move |step| around(centre, radius, start - step as f32 / 48.0))
    };
    [last].into_iter().chain(bends.into_iter().flat_map(quarter)).chain([first]).collect()
}

impl Kind for Grid {
    fn ground(&self, Shown { puzzle, layout, .. }: Shown) -> Vec<Item> {
        let pitch = layout.pitch();
        let (first, last) = (layout.place(Slot::new(0)), layout.place(puzzle.board().home()));
        let (centre, floor) = (first.midpoint(last), last - first + pitch);
        let in_tray = layout.drawing == Drawing::Tray;
        let (straight, coiled): (Vec<_>, Vec<_>) =
            edges(puzzle).map(|(a, b)| layout.way(a, b)).partition(|way| way.len() == 2);
        let corner = pitch * 0.1;

        let lanes = |colour, width| coiled.iter().map(move |way| Mark::polyline(way.clone()).stroke(colour, width));
        let mut tray: Vec<Mark> = lanes(Colour::Rule, pitch * 0.5 + 3.0).collect();
        tray.push(Mark::rect(centre, floor + 2.0 * RIM, corner + RIM).fill(Colour::Tray).stroke(Colour::Rule, 1.5));
        tray.extend(lanes(Colour::Tray, pitch * 0.5));

        let width = (pitch * 0.035).max(1.2);
        let lines = straight.into_iter().map(|way| Mark::polyline(way).stroke(Colour::Muted, width)).collect();
        let dash = if in_tray { Dash::Dotted } else { Dash::Solid };
        let coil = lanes(Colour::Accent, width * 1.3).map(|lane| lane.dash(dash)).collect();
        vec![
            Item::new(Key("tray", 0), tray).opacity(if in_tray { 1.0 } else { 0.0 }),
            Item::new(Key("edges", 0), lines).opacity(if in_tray { 0.0 } else { 1.0 }),
            Item::new(Key("coil", 0), coil),
        ]
    }

    fn way(&self, layout: &Layout, from: Slot, to: Slot) -> Vec<Point> {
        match &self.coil {
            Some((last, coil)) if (from, to) == (*last, Slot::new(0)) => coil.clone(),
            Some((last, coil)) if (to, from) == (*last, Slot::new(0)) => coil.iter().rev().copied().collect(),
            _ => vec![layout.place(from), layout.place(to)],
        }
    }
}
