//! The ways to draw each board.

use crate::choice;
use crate::puzzle::{BoardName, Surface, Toy};

choice! {
    /// A way to draw a board.
    #[non_exhaustive]
    pub enum Drawing {
        /// Square tiles in a tray.
        Tray = ("tray", "Tray"),
        /// Counters on vertices and edges.
        Graph = ("graph", "Graph"),
        /// The thirteen points of M13 round a circle.
        Ring = ("ring", "Ring"),
        /// Tricky Six as a hexagon with one diameter.
        Hexagon = ("hexagon", "Hexagon"),
        /// Tricky Six on the corners of a regular heptagon.
        Heptagon = ("heptagon", "Heptagon"),
        /// The Rainbow Ball as a ball.
        Ball = ("ball", "Ball"),
        /// The Rainbow Ball in the plane.
        Flat = ("flat", "Flat"),
        /// The 15+4 puzzle, flattened round the point of its cone.
        Cone = ("cone", "Cone"),
        /// A hyperbolic board in the Poincaré disc.
        Disc = ("disc", "Disc"),
        /// Continental Drift as a globe.
        Globe = ("globe", "Globe"),
        /// TopSpin's oval track.
        Track = ("track", "Track"),
        /// The Hungarian Rings.
        Rings = ("rings", "Rings"),
        /// The pocket cube beside its net.
        Cube = ("cube", "Cube"),
        /// The cycles of a puzzle's generators.
        Cycles = ("cycles", "Cycles"),
    }
}

impl Drawing {
    /// The drawings that a board has, the usual one first.
    pub fn of(board: BoardName) -> &'static [Self] {
        match board {
            BoardName::Grid(_) | BoardName::Coiled => &[Self::Tray, Self::Graph],
            BoardName::M13 => &[Self::Ring],
            BoardName::TrickySix => &[Self::Hexagon, Self::Heptagon],
            BoardName::RainbowBall => &[Self::Ball, Self::Flat],
            BoardName::Graph => &[Self::Graph],
            BoardName::Curved(Surface::FifteenPlusFour) => &[Self::Cone],
            BoardName::Curved(Surface::ContinentalDrift) => &[Self::Globe],
            BoardName::Curved(_) => &[Self::Disc],
            BoardName::Toy(Toy::TopSpin) => &[Self::Track, Self::Cycles],
            BoardName::Toy(Toy::HungarianRings) => &[Self::Rings, Self::Cycles],
            BoardName::Toy(Toy::PocketCube) => &[Self::Cube, Self::Cycles],
            BoardName::Moves => &[Self::Cycles],
        }
    }

    /// This drawing if `board` has it, and otherwise its usual one.
    pub(super) fn or_usual(self, board: BoardName) -> Self {
        let offered = Self::of(board);
        if offered.contains(&self) { self } else { offered[0] }
    }

    /// The first drawing of a board that hides no tile, which the round Rainbow Ball would.
    pub fn flat(board: BoardName) -> Self {
        let drawings = Self::of(board);
        *drawings.iter().find(|&&drawing| drawing != Self::Ball).unwrap_or(&drawings[0])
    }

    /// Whether dragging it brings another part to the middle.
    pub fn is_movable(self) -> bool {
        matches!(self, Self::Ball | Self::Disc | Self::Globe | Self::Cube)
    }
}
