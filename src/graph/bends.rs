//! Which edges of a drawing bend, and how far, so that none seems to meet a vertex that it only passes.
//!
//! An edge's course depends on the vertices near it and never on other edges, so an edit elsewhere leaves it alone.

use glam::Vec2;

use super::{Course, Graph};

/// A straight edge bends if it comes within this many radii of the centre of a third vertex.
const REACH: f32 = 1.25;
/// A bend that cannot keep this many radii from every centre is no help.
const LEAST_GAP: f32 = 1.15;
/// Depths are tried in steps of this many radii.
const STEP: f32 = 0.125;
/// No bend is deeper than this many radii, or than this part of its length.
const DEEPEST: (f32, f32) = (5.0, 0.4);

/// How far aside the two controls of a curve lie when it strays one unit from the straight way.
type Profile = [f32; 2];
const BOW: Profile = [4.0 / 3.0, 4.0 / 3.0];
/// Out to one side and then to the other, which threads between two vertices.
const WAVE: Profile = [3.46, -3.46];

/// The edges of a drawing that are not straight, in rising order, with their [`Course::asides`].
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Bends(Vec<((usize, usize), [Vec2; 2])>);

impl Bends {
    /// The bends for vertices of this `radius`. They keep between the two corners of `frame`.
    pub fn new(graph: &Graph, places: &[Vec2], radius: f32, frame: [Vec2; 2]) -> Self {
        if graph.is_dense() {
            return Self::default();
        }
        let bend = |edge| Some((edge, Strip::new(places, edge, radius, frame).asides()?));
        Self(graph.edges().filter_map(bend).collect())
    }

    /// The course from `a` to `b`. The `places` may have been shifted, all alike, since the bends were found.
    pub fn course(&self, places: &[Vec2], (a, b): (usize, usize)) -> Course {
        let found = self.0.binary_search_by_key(&(a.min(b), a.max(b)), |&(edge, _)| edge);
        let [first, second] = found.map_or([Vec2::ZERO; 2], |index| self.0[index].1);
        Course { from: places[a], to: places[b], asides: if a < b { [first, second] } else { [second, first] } }
    }
}

/// The ground on both sides of one edge.
struct Strip {
    from: Vec2,
    to: Vec2,
    length: f32,
    /// The unit step to the side that counts as positive.
    normal: Vec2,
    radius: f32,
    frame: [Vec2; 2],
    /// For each vertex that a bend could meet: its part of the way along, and its distance aside.
    near: Vec<(f32, f32)>,
}

impl Strip {
    fn new(places: &[Vec2], (a, b): (usize, usize), radius: f32, frame: [Vec2; 2]) -> Self {
        let (from, to) = (places[a], places[b]);
        let length = from.distance(to).max(1.0);
        let forward = (to - from) / length;
        let mut near = Vec::new();
        for (vertex, place) in places.iter().enumerate() {
            let (x, y) = (place.x - from.x, place.y - from.y);
            let (along, aside) = (x * forward.x + y * forward.y, y * forward.x - x * forward.y);
            let is_abreast = along > -1.0 && along < length + 1.0;
            if is_abreast && aside.abs() < 2.0 * DEEPEST.0 * radius && vertex != a && vertex != b {
                near.push((along / length, aside));
            }
        }
        Self { from, to, length, normal: forward.perp(), radius, frame, near }
    }

    /// The bend, if one is needed and one helps.
    fn asides(mut self) -> Option<[Vec2; 2]> {
        // The vertices in the way come first, where they rule out most depths at once.
        let mut count = 0;
        for index in 0..self.near.len() {
            if self.near[index].1.abs() < REACH * self.radius {
                self.near.swap(count, index);
                count += 1;
            }
        }
        let blockers = Some(&self.near[..count]).filter(|_| count > 0)?;
        // An edge that skips more vertices swings wider, so that edges along one row keep apart.
        let comfort = self.radius * (1.5 + 0.35 * count as f32);
        let has_one_on = |side: f32| blockers.iter().any(|&(_, aside)| aside * side > self.radius / 2.0);
        if has_one_on(1.0) && has_one_on(-1.0) {
            let twist: f32 = blockers.iter().map(|&(t, aside)| aside * (t - 0.5)).sum();
            if let Some(wave) = self.fit(WAVE, twist.signum(), comfort) {
                return Some(wave);
            }
        }
        let side = self.side(blockers);
        self.fit(BOW, side, comfort).or_else(|| self.fit(BOW, -side, comfort))
    }

    /// The side to try first. Only the vertices in the way have a say, so no other can tip the balance.
    fn side(&self, blockers: &[(f32, f32)]) -> f32 {
        let lean = blockers.iter().map(|&(_, aside)| aside).sum::<f32>() / blockers.len() as f32;
        if lean.abs() > self.radius / 4.0 {
            return -lean.signum();
        }
        // A little off the true centre, through which the edges of a symmetric drawing often run.
        let centre = self.frame[0].midpoint(self.frame[1]) + Vec2::new(3.1, 7.3);
        let outwards = (self.from - centre).dot(self.normal).signum();
        if blockers.len() % 2 == 1 { outwards } else { -outwards }
    }

    /// The shallowest bend of this shape that keeps `comfort` from every vertex, or else the best in the first opening.
    fn fit(&self, profile: Profile, side: f32, comfort: f32) -> Option<[Vec2; 2]> {
        let deepest = (DEEPEST.0 * self.radius).min(DEEPEST.1 * self.length);
        let (mut best, mut widest) = (None, LEAST_GAP * self.radius);
        for step in 1..=(deepest / (STEP * self.radius)) as usize {
            let depth = side * step as f32 * STEP * self.radius;
            let offsets = [profile[0] * depth, profile[1] * depth];
            match self.gap(offsets, widest) {
                Some(gap) if widest < comfort => {
                    let asides = [self.normal * offsets[0], self.normal * offsets[1]];
                    let is_inside = |at: Vec2| at.clamp(self.frame[0], self.frame[1]) == at;
                    if !(Course { from: self.from, to: self.to, asides }).points().all(is_inside) {
                        break;
                    }
                    (best, widest) = (Some(asides), gap);
                }
                _ if best.is_some() => break,
                _ => {}
            }
        }
        best
    }

    /// How near the curve with these controls comes to a vertex, unless that is nearer than `least`.
    fn gap(&self, [first, second]: Profile, least: f32) -> Option<f32> {
        let mut narrowest = f32::MAX;
        for &(t, aside) in &self.near {
            // The distance to the tangent abreast of the vertex is close enough, and cheap.
            let (swell, blend) = (3.0 * t * (1.0 - t), first + (second - first) * t);
            let slope = ((3.0 - 6.0 * t) * blend + swell * (second - first)) / self.length;
            let miss = aside - swell * blend;
            let squared = miss * miss / (1.0 + slope * slope);
            if squared < least * least {
                return None;
            }
            narrowest = narrowest.min(squared);
        }
        Some(narrowest.sqrt())
    }
}
