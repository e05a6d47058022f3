//! The curved boards. Every outline is drawn on the tile and carried to the page point by point,
//! so tiles keep their true shapes wherever they are.

mod continents;
mod ground;
mod outline;
mod view;

use std::f32::consts::TAU;
use std::rc::Rc;

use super::kind::{Kind, Shown};
use super::layout::SIDE;
use super::tiles::{fitted, is_cheering};
use super::{Drawing, Layout, Orientation, tile_key};
use crate::puzzle::{Frame, Slot, Surface, Tile, Tiling};
use crate::scene::{Colour, Dash, Font, Item, Mark, Point, Scene};
use outline::{POINTER, bearing_and_size, circle, placed, rounded};
use view::{View, on_page};

/// How much of its slot a tile fills.
const REACH: f32 = 0.93;
const SECTOR_HUES: [usize; 5] = [5, 3, 2, 0, 6];

pub(super) fn lay_out(drawing: Drawing, tiling: &Tiling, orientation: Orientation) -> Layout {
    let (view, size) = (View::new(tiling, orientation.1), Point::splat(SIDE));
    let place = |slot| view.middle(size) + on_page(view.slot(Slot::new(slot)).centre());
    let places = (0..tiling.slot_count()).map(place).collect();
    Layout::of(Rc::new(view), drawing, size, 96.0, places)
}

impl Kind for View {
    fn ground(&self, shown: Shown) -> Vec<Item> {
        ground::below(self, shown.layout)
    }

    fn piece(&self, shown: Shown, slot: Slot) -> Item {
        tile(self, shown, slot)
    }

    fn finish(&self, scene: &mut Scene, Shown { puzzle, position, layout, emphasis }: Shown) {
        let is_lit = |&slot: &Slot| slot != position.blank() && emphasis.lights(position.tile_at(slot));
        scene.push(ground::above(self, layout, &Vec::from_iter(puzzle.board().slots().filter(is_lit))));
    }

    fn depth(&self, _: &Layout, slot: Slot) -> f32 {
        self.slot(slot).centre().z
    }

    fn dragged(&self, layout: &Layout, from: Point, to: Point) -> Orientation {
        let centre = layout.size() / 2.0;
        layout.orientation.panned(self.pan_after_drag(from - centre, to - centre))
    }

    fn following(&self, layout: &Layout, slot: Slot) -> Orientation {
        layout.orientation.panned(self.facing(slot, false))
    }

    fn centred_on(&self, layout: &Layout, slot: Slot) -> Orientation {
        layout.orientation.panned(self.facing(slot, true))
    }

    fn heading(&self, _: &Layout, from: Slot, to: Slot) -> Point {
        self.between(from, to, 0.1) - self.between(from, to, 0.0)
    }
}

/// Zero once all of a tile is behind the ball.
fn visibility(frame: Frame) -> f32 {
    (frame.centre().z * 10.0 + 4.0).clamp(0.0, 1.0)
}

/// Zero where a tile is too near the rim of the ball to be read.
fn legibility(frame: Frame) -> f32 {
    (frame.centre().z * 8.0 - 1.2).clamp(0.0, 1.0)
}

/// The tile in `slot`, or the blank. Its marks turn with it, so that it turns rigidly between scenes.
fn tile(view: &View, shown: Shown, slot: Slot) -> Item {
    let (Shown { puzzle, position, layout, emphasis }, cheering) = (shown, is_cheering(shown, slot));
    let (tile, surface) = (position.tile_at(slot), view.surface());
    let is_lit = emphasis.lights(tile);
    let mut dragged = emphasis.offset_of(tile);
    let mut frame = view.slot(slot);
    if let Some(crossing) = view.tiling.crossing(slot, position.blank()).filter(|_| !emphasis.lifting) {
        let span = layout.place(slot).distance(layout.place(position.blank())).max(1.0);
        frame = frame.slid(crossing.side, (std::mem::take(&mut dragged).length() / span).min(1.0));
    }
    let frame = frame.turned(position.turn_of(tile) as f32);
    let (centre, (up, size)) = (on_page(frame.centre()), bearing_and_size(frame));
    let unturn = Point::new(-up.y, -up.x);
    let shape = |points: &[Point]| {
        Mark::polygon(placed(frame, points).into_iter().map(|place| unturn.rotate(place - centre)).collect())
    };
    let label =
        |text: &str, share: f32| Mark::text(Point::ZERO, text, fitted(text, size * share)).opacity(legibility(frame));

    let outline = rounded(surface, REACH, 0.2);
    let line = (size * 0.03).clamp(0.6, 1.4);
    let (accent, ink) = if is_lit { (Colour::Accent, Colour::Paper) } else { (Colour::Tile, Colour::Ink) };
    // Upside down, each of 6 and 9 is the other.
    let underline = |share: f32| {
        let end = Point::new(0.24, 0.46) * size * share;
        let line = Mark::line(end * Point::new(-1.0, 1.0), end).stroke(ink, 0.07 * size * share);
        matches!(puzzle.label(tile), "6" | "9").then(|| line.opacity(legibility(frame)))
    };
    let is_turned = position.turn_of(tile) > 0;
    let mut marks = Vec::new();
    if slot == position.blank() {
        let hole = shape(&outline).stroke(Colour::Accent, 2.0).dash(Dash::Short);
        marks.push(hole.opacity(if is_lit { 1.0 } else { 0.0 }));
        let own = if puzzle.is_blank(puzzle.belongs_in(slot)) { "" } else { puzzle.label(puzzle.belongs_in(slot)) };
        marks.push(label(own, 0.6).font(Font::Italic).fill(Colour::Muted));
    } else if surface == Surface::ContinentalDrift {
        let lands = continents::on(&view.tiling, tile, &outline);
        marks = continents::paint(&outline, lands, if cheering { 0.5 } else { 1.0 }, &shape);
        marks.extend([
            shape(&outline).stroke(if is_lit { accent } else { Colour::Muted }, if is_lit { 4.0 } else { 1.4 }),
            shape(&circle(0.41)).fill(accent),
            shape(&POINTER).fill(if is_turned { Colour::Alarm } else { Colour::Ink }),
            label(puzzle.label(tile), 0.56).font(Font::Bold).fill(ink),
        ]);
        marks.extend(underline(0.56));
    } else {
        let hue = sector_hue(view, tile);
        let fill = if is_lit || cheering { accent } else { Colour::Wash(hue) };
        marks.extend([
            shape(&outline).fill(fill).stroke(if is_lit { accent } else { Colour::Hue(hue) }, line),
            shape(&POINTER).fill(if is_turned && !is_lit { Colour::Alarm } else { ink }),
            label(puzzle.label(tile), 0.9).font(Font::Bold).fill(ink),
        ]);
        marks.extend(underline(0.9));
    }
    Item::new(tile_key(tile), marks)
        .at(view.middle(layout.size()) + centre + dragged)
        .turn(up.x.atan2(-up.y) / TAU)
        .opacity(visibility(frame))
}

/// Tiles that belong in the same sector round the middle share a hue.
fn sector_hue(view: &View, tile: Tile) -> usize {
    let sectors = if view.surface() == Surface::Hyperbolic12 { 4.0 } else { 5.0 };
    let home = view.tiling.frame(tile.home()).centre();
    let turns = home.x.atan2(-home.y) / TAU + 1.005;
    SECTOR_HUES[(turns * sectors).round() as usize % sectors as usize]
}
