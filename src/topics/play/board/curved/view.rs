//! Which part of a curved board is in the middle of the picture.

use std::f32::consts::{PI, TAU};

use glam::Vec3;

use crate::puzzle::{Frame, Slot, Surface, Tiling};
use crate::scene::{Point, point};
use crate::topics::play::board::ball::in_unit_disc;

/// The radius of the disc or the ball, in the scene's units.
pub(super) const RADIUS: f32 = 244.0;
/// How near to the rim of the disc the middle of the board may be dragged.
const FURTHEST: f32 = 0.86;
/// How near to the rim the blank may go before the view follows it.
const SMALLEST_BLANK: f32 = 0.87;
/// How far from the front of the ball the blank may go, in radians of longitude and of latitude.
const SLACK: Point = point(0.2, 0.3);

/// A curved board as it is seen.
///
/// Its `pan` is where the origin of the disc has been moved to, or how far the ball has been turned
/// east and south. Neither has any roll, so upright tiles stay the right way up.
pub(super) struct View {
    pub tiling: Tiling,
    pan: Point,
}

/// The motion of a surface for a pan.
pub(super) fn panned(surface: Surface, pan: Point) -> Frame {
    let origin = Frame::origin(surface);
    if surface != Surface::ContinentalDrift {
        return origin.shifted(pan);
    }
    // A half turn is a shift to infinity, so the longitude goes in two steps.
    let half = Point::X * (pan.x / 4.0).tan();
    origin.shifted(Point::Y * (pan.y / 2.0).tan()).shifted(half).shifted(half)
}

/// Where a point of the surface appears, from the origin.
pub(super) fn on_page(seen: Vec3) -> Point {
    RADIUS * in_unit_disc(seen)
}

/// The pan of the disc that shows the point `held` at `wanted`.
fn pan_taking(held: Point, wanted: Point) -> Point {
    let (gap, product) = (wanted - held, wanted.rotate(held));
    (gap + product.rotate(point(gap.x, -gap.y))) / (1.0 - product.length_squared())
}

impl View {
    pub fn new(tiling: &Tiling, pan: Point) -> Self {
        let pan = match tiling.surface() {
            Surface::FifteenPlusFour => Point::ZERO,
            Surface::ContinentalDrift => point(pan.x % TAU, pan.y.clamp(-PI / 2.0, PI / 2.0)),
            _ => pan.clamp_length_max(FURTHEST),
        };
        Self { tiling: tiling.clone(), pan }
    }

    pub fn pan(&self) -> Point {
        self.pan
    }

    pub fn surface(&self) -> Surface {
        self.tiling.surface()
    }

    /// Where the origin is in a scene of this size. The cone has a corner at the top and none below.
    pub fn middle(&self, size: Point) -> Point {
        size / 2.0 + if self.surface() == Surface::FifteenPlusFour { point(0.0, 14.0) } else { Point::ZERO }
    }

    pub fn seen(&self, frame: Frame) -> Frame {
        if self.pan == Point::ZERO { frame } else { panned(self.surface(), self.pan).carrying(frame) }
    }

    /// An upright tile in `slot`.
    pub fn slot(&self, slot: Slot) -> Frame {
        self.seen(self.tiling.frame(slot))
    }

    /// Where the centre of a tile is, from the origin, when it is `share` of the way between neighbours.
    pub fn between(&self, from: Slot, to: Slot, share: f32) -> Point {
        let side = self.tiling.crossing(from, to).map_or(0, |crossing| crossing.side);
        on_page(self.slot(from).slid(side, share).centre())
    }

    /// The pan after a hand has moved between two places, measured from the origin.
    pub fn pan_after_drag(&self, from: Point, to: Point) -> Point {
        if self.surface() == Surface::ContinentalDrift {
            return self.pan + (to - from) / RADIUS;
        }
        // Past the rim there is nothing to hold, so the hand takes the nearest place that is in reach.
        let start = (from / RADIUS).clamp_length_max(0.9);
        let held = panned(self.surface(), -self.pan).shifted(start).centre().truncate();
        pan_taking(held, (start + (to - from) / RADIUS).clamp_length_max(0.95))
    }

    /// The pan that brings `slot` to the middle or, unless `wholly`, just near enough to be played.
    pub fn facing(&self, slot: Slot, wholly: bool) -> Point {
        let centre = self.tiling.frame(slot).centre();
        if self.surface() != Surface::ContinentalDrift {
            let wanted = self.slot(slot).centre().truncate();
            return pan_taking(centre.truncate(), wanted.clamp_length_max(if wholly { 0.0 } else { SMALLEST_BLANK }));
        }
        let front = -point(centre.x.atan2(centre.z), centre.y.asin());
        let astray = point((self.pan.x - front.x + PI).rem_euclid(TAU) - PI, self.pan.y - front.y);
        if wholly { front } else { front + astray.clamp(-SLACK, SLACK) }
    }
}
