//! The line that one edge follows.

use glam::Vec2;

use super::offset_from_edge;

/// How many straight legs stand in for a bent edge when it is measured or travelled.
const LEGS: usize = 16;

/// An edge as it is drawn: a cubic Bézier curve, which is usually straight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Course {
    pub from: Vec2,
    pub to: Vec2,
    /// How far each control lies from its third of the straight way.
    pub asides: [Vec2; 2],
}

impl Course {
    pub fn is_straight(&self) -> bool {
        self.asides == [Vec2::ZERO; 2]
    }

    /// The place `t` of the way along, from 0 to 1.
    fn at(&self, t: f32) -> Vec2 {
        self.from.lerp(self.to, t) + self.asides[0].lerp(self.asides[1], t) * 3.0 * t * (1.0 - t)
    }

    pub fn middle(&self) -> Vec2 {
        self.at(0.5)
    }

    /// The direction of travel at the middle, at no particular length.
    pub fn heading(&self) -> Vec2 {
        self.to - self.from + (self.asides[1] - self.asides[0]) * 0.75
    }

    /// Points along it, ends included. A straight course has only those two.
    pub fn points(self) -> impl Iterator<Item = Vec2> {
        let legs = if self.is_straight() { 1 } else { LEGS };
        (0..=legs).map(move |step| self.at(step as f32 / legs as f32))
    }

    /// The ends of the straight legs between its [`points`](Self::points).
    pub fn legs(self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.points().zip(self.points().skip(1))
    }

    pub fn distance(&self, place: Vec2) -> f32 {
        self.legs().map(|(from, to)| offset_from_edge(place, from, to).length()).fold(f32::MAX, f32::min)
    }
}
