//! The boards that the gallery and the menus name.

use holonomy::paste::read_generator_list;
use holonomy::puzzle::{BoardName, Puzzle, Surface, Toy, seeded};
use holonomy::scene::Scene;
use holonomy::topics::play::board;

use super::view;
use crate::exhibits::{Listing, Section};

pub const FIFTEEN: Listing = Listing {
    path: "play/4x4",
    title: "The 15-puzzle",
    blurb: "The classic, at any size up to 20 × 20, with a solver that hunts for the shortest way home.",
    section: Section::Puzzles,
    miniature: || miniature(BoardName::FIFTEEN),
    view,
};

pub const COILED: Listing = Listing {
    path: "play/coiled",
    title: "The Coiled 15",
    blurb: "One more edge, and the impossible half of the positions comes within reach.",
    miniature: || miniature(BoardName::Coiled),
    ..FIFTEEN
};

pub const TRICKY_SIX: Listing = Listing {
    path: "play/tricky-six",
    title: "Tricky Six",
    blurb: "Six tiles on the one graph, rings apart, that breaks the rule.",
    miniature: || miniature(BoardName::TrickySix),
    ..FIFTEEN
};

pub const RAINBOW_BALL: Listing = Listing {
    path: "play/rainbow-ball",
    title: "The Rainbow Ball",
    blurb: "Eleven balls and a hole on the corners of an icosahedron.",
    miniature: || miniature(BoardName::RainbowBall),
    ..FIFTEEN
};

pub const FIFTEEN_PLUS_FOUR: Listing = Listing {
    path: "play/15-plus-4",
    title: "The 15+4 puzzle",
    blurb: "Five squares meet at one corner, and a tile that circles it comes home turned.",
    miniature: || miniature(BoardName::Curved(Surface::FifteenPlusFour)),
    ..FIFTEEN
};

pub const HYPERBOLIC_12: Listing = Listing {
    path: "play/hyperbolic-12",
    title: "The hyperbolic 12-puzzle",
    blurb: "One square of the hyperbolic plane, and the twelve that touch it.",
    miniature: || miniature(BoardName::Curved(Surface::Hyperbolic12)),
    ..FIFTEEN
};

pub const HYPERBOLIC_29: Listing = Listing {
    path: "play/hyperbolic-29",
    title: "The hyperbolic 29-puzzle",
    blurb: "Thirty squares, five to a corner. Drag the disc to travel among them.",
    miniature: || miniature(BoardName::Curved(Surface::Hyperbolic29)),
    ..FIFTEEN
};

pub const CONTINENTAL_DRIFT: Listing = Listing {
    path: "play/continental-drift",
    title: "Continental Drift",
    blurb: "Slide hexagons round a globe until the map is whole again.",
    miniature: || miniature(BoardName::Curved(Surface::ContinentalDrift)),
    ..FIFTEEN
};

pub const TOPSPIN: Listing = Listing {
    path: "play/topspin",
    title: "TopSpin",
    blurb: "No blank, and only two moves: go round, or reverse four. They reach every order.",
    miniature: || miniature(BoardName::Toy(Toy::TopSpin)),
    ..FIFTEEN
};

pub const HUNGARIAN_RINGS: Listing = Listing {
    path: "play/hungarian-rings",
    title: "The Hungarian Rings",
    blurb: "Thirty-eight balls on two crossing rings, in four colours or numbered.",
    miniature: || miniature(BoardName::Toy(Toy::HungarianRings)),
    ..FIFTEEN
};

pub const POCKET_CUBE: Listing = Listing {
    path: "play/pocket-cube",
    title: "The pocket cube",
    blurb: "Rubik’s cube with only its corners. The solver finds the fewest turns.",
    miniature: || miniature(BoardName::Toy(Toy::PocketCube)),
    ..FIFTEEN
};

pub const MOVES: Listing = Listing {
    path: "play/moves",
    title: "A puzzle made of moves",
    blurb: "Any list of permutations is a puzzle. Type yours, play it and have it solved.",
    miniature: || {
        read_generator_list(super::moves::EXAMPLE).map(|(puzzle, _)| scrambled(&puzzle)).expect("it is a list")
    },
    view: || yew::html! { <super::LinkedBoard /> },
    ..FIFTEEN
};

pub fn miniature(name: BoardName) -> Scene {
    scrambled(&Puzzle::new(name))
}

pub fn scrambled(puzzle: &Puzzle) -> Scene {
    board::still(puzzle, &puzzle.scramble(&mut seeded(15)).unwrap_or_else(|| puzzle.goal()))
}
