//! The surface under a curved board, and the marks that show which way is up in each slot.

use std::sync::OnceLock;

use super::outline::{POINTER, bearing_and_size, placed, rounded};
use super::view::{RADIUS, View, on_page, panned};
use super::{REACH, continents, legibility, visibility};
use crate::puzzle::{Frame, Slot, Surface};
use crate::scene::{Colour, Font, Item, Key, Mark, Point, point};
use crate::topics::play::board::Layout;

/// What lies under the tiles.
pub(super) fn below(view: &View, layout: &Layout) -> Vec<Item> {
    let surface = view.surface();
    let slots = (0..view.tiling.slot_count()).map(|slot| view.slot(Slot::new(slot)));
    let (whole, well) = (rounded(surface, 1.0, 0.0), rounded(surface, REACH, 0.2));
    let mut marks = Vec::new();
    if surface == Surface::ContinentalDrift {
        marks = ball(view);
    } else {
        for (colour, line) in [(Colour::Rule, 3.0), (Colour::Tray, 0.0)] {
            let rim = |frame| line + (bearing_and_size(frame).1 * 0.3).min(14.0);
            let floor = |frame| Mark::polygon(placed(frame, &whole)).fill(Colour::Tray).stroke(colour, rim(frame));
            marks.extend(slots.clone().map(floor));
        }
    }
    for frame in slots {
        let hollow = Mark::polygon(placed(frame, &well)).fill(Colour::Rule);
        marks.push(hollow.opacity(0.45 * visibility(frame)));
    }
    let items =
        (surface.curvature() < 0.0).then(|| beyond(view)).into_iter().chain([Item::new(Key("surface", 0), marks)]);
    items.map(|item| item.at(view.middle(layout.size()))).collect()
}

/// What lies over them. The tiles in `lit` slots are dark.
pub(super) fn above(view: &View, layout: &Layout, lit: &[Slot]) -> Item {
    let upright = |slot| {
        let frame = view.slot(Slot::new(slot));
        let line = (bearing_and_size(frame).1 * 0.035).min(1.6);
        let is_dark = lit.contains(&Slot::new(slot)) && view.surface() != Surface::ContinentalDrift;
        Mark::polygon(placed(frame, &POINTER))
            .stroke(if is_dark { Colour::Paper } else { Colour::Ink }, line)
            .opacity(legibility(frame))
    };
    let mut marks: Vec<Mark> = (0..view.tiling.slot_count()).map(upright).collect();
    match view.surface() {
        Surface::ContinentalDrift => marks.extend([Mark::lighting(Point::ZERO, RADIUS).opacity(0.6), horizon()]),
        Surface::FifteenPlusFour => marks.push(Mark::circle(Point::ZERO, 4.0).fill(Colour::Ink)),
        _ => marks.push(horizon()),
    }
    Item::new(Key("uprights", 0), marks).at(view.middle(layout.size()))
}

fn horizon() -> Mark {
    Mark::circle(Point::ZERO, RADIUS).stroke(Colour::Muted, 1.5)
}

fn ball(view: &View) -> Vec<Mark> {
    let mut marks = vec![Mark::circle(Point::ZERO, RADIUS).fill(Colour::Tray)];
    let outline = continents::pentagon();
    for (pentagon, lands) in continents::on_pentagons(&view.tiling) {
        let frame = view.seen(*pentagon);
        marks.extend(continents::paint(&outline, lands, 0.55 * visibility(frame), &|points| {
            Mark::polygon(placed(frame, points))
        }));
    }
    for (name, way) in [("N", -1.0), ("S", 1.0)] {
        let pole = panned(view.surface(), view.pan()).shifted(point(0.0, way));
        let letter = Mark::text(on_page(pole.centre()), name, 34.0 * pole.centre().z.max(0.3)).font(Font::Italic);
        marks.push(letter.fill(Colour::Muted).opacity(legibility(pole)));
    }
    marks
}

/// The tiling as it runs on past the board and fades towards the rim of the disc.
fn beyond(view: &View) -> Item {
    static SQUARES: [OnceLock<Vec<Frame>>; 2] = [OnceLock::new(), OnceLock::new()];
    let surface = view.surface();
    let squares = SQUARES[usize::from(surface == Surface::Hyperbolic29)].get_or_init(|| view.tiling.continued(0.972));
    // The tiling looks the same from every slot, so one patch of it is moved to where the view is.
    let home = Slot::new(view.tiling.slot_count() - 1);
    let remoteness = |slot: &Slot| (view.slot(*slot).centre().truncate().length() * 100.0) as u32;
    let slots = (0..view.tiling.slot_count()).map(Slot::new).filter(|_| view.pan().length() > 0.5);
    let anchor = slots.min_by_key(remoteness).unwrap_or(home);
    let motion = view.slot(anchor).carrying(view.tiling.frame(home).inverse());
    let square = |&square: &Frame| {
        let frame = motion.carrying(square);
        let at = |side: f32, reach: f32| on_page(frame.point(surface.towards(side) * reach));
        let mut points = vec![at(-0.5, 2f32.sqrt())];
        for side in [0.0, 1.0, 2.0, 3.0] {
            // A parabola through the middle of a side is too near its arc to tell apart.
            let (from, to) = (points[points.len() - 1], at(side + 0.5, 2f32.sqrt()));
            let control = 2.0 * at(side, 1.0) - from.midpoint(to);
            points.extend([from.lerp(control, 2.0 / 3.0), to.lerp(control, 2.0 / 3.0), to]);
        }
        Mark::curve(points).stroke(Colour::Rule, (bearing_and_size(frame).1 * 0.09).min(1.0))
    };
    Item::new(Key("tiling", anchor.index()), squares.iter().map(square).collect())
}
