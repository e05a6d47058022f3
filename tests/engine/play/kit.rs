//! A smaller kit gives what the full one does, wherever it serves.

use holonomy::base::{Choice, Route};
use holonomy::graph::Preset;
use holonomy::paste::{read_goal, write_position};
use holonomy::puzzle::{Position, Puzzle, seeded};
use holonomy::topics::play::board::{Drawing, Emphasis, Orientation, scene};
use holonomy::topics::play::kit::{BASIC, BOARDS, FULL, GRAPHS, Kit, is_written};
use rand::seq::SliceRandom;

const BASIC_BOARDS: [&str; 9] = ["1x1", "1x5", "2x2", "2x3", "3x3", "4x4", "7x9", "coiled", "tricky-six"];

fn named(name: &str) -> Puzzle {
    Puzzle::new(name.parse().unwrap())
}

/// Solvable or not.
fn shuffled(puzzle: &Puzzle, seed: u64) -> Position {
    let mut tiles = puzzle.board().solved().tiles().to_vec();
    tiles.shuffle(&mut seeded(seed));
    Position::from_tiles(tiles).unwrap()
}

fn assert_serves(kit: &Kit, puzzle: &Puzzle) {
    for seed in 0..8 {
        let position = shuffled(puzzle, seed);
        assert_eq!((kit.verdict)(puzzle, &position), puzzle.verdict(&position));
        assert_eq!((kit.scramble)(puzzle, &mut seeded(seed)), puzzle.scramble(&mut seeded(seed)));
        for &drawing in Drawing::of(puzzle.name()) {
            let [own, full] = [kit, &FULL].map(|kit| (kit.lay_out)(puzzle, drawing, Orientation::default()));
            let [own, full] = [own, full].map(|layout| scene(puzzle, &position, &layout, &Emphasis::default()));
            assert_eq!(own, full);
        }
    }
}

#[test]
fn the_small_kits_judge_scramble_and_draw_as_the_full_one_does() {
    for name in BASIC_BOARDS {
        let puzzle = (BASIC.puzzle)(name.parse().unwrap()).unwrap();
        assert_serves(&BASIC, &puzzle);
        assert!((FULL.steps)(&puzzle).is_empty());
    }
    for preset in Preset::ALL {
        assert_serves(&GRAPHS, &Puzzle::on_graph(preset.drawn()).unwrap());
    }
}

#[test]
fn the_basic_kit_makes_no_board_that_it_cannot_serve() {
    for name in ["m13", "rainbow-ball", "hyperbolic-12", "topspin"] {
        assert_eq!((BASIC.puzzle)(name.parse().unwrap()), None);
    }
}

#[test]
fn every_kit_reads_a_position_as_links_write_it() {
    let others = ["m13", "rainbow-ball", "hyperbolic-12", "pocket-cube"];
    let own = ["AB/C_", "0 1/2 3", "5 6/7 _"].map(|goal| read_goal(goal, None).unwrap().puzzle);
    let lettered = Puzzle::lettered_tricky_six("RECANT");
    for puzzle in BASIC_BOARDS.into_iter().chain(others).map(named).chain(own).chain(lettered) {
        for position in (0..8).map(|seed| shuffled(&puzzle, seed)) {
            let text = write_position(&puzzle.with_usual_labels(), &position);
            assert!(is_written(&Route::default().with("at", &text), &puzzle), "{text}");
            for kit in [&BOARDS, &FULL] {
                assert_eq!((kit.read_position)(&text, &puzzle).as_ref(), Ok(&position), "{text}");
            }
        }
    }
}

#[test]
fn any_other_spelling_is_left_to_the_full_kit() {
    let is_left = |text: &str, puzzle: &Puzzle| !is_written(&Route::default().with("at", text), puzzle);
    for text in ["1,2,3,_", "1 2 3 0", "1,2,3,0,", "1,2,0", "1,2,3", "1,2,3,0,4", "1,1,3,0", "01,2,3,0", ","] {
        assert!(is_left(text, &named("2x2")), "{text}");
    }
    assert!(is_left("A,A,B,_", &read_goal("AA/B_", None).unwrap().puzzle));
    assert!(is_left("1^2,2,3,4,5,6,7,8,9,10,11,12,0", &named("hyperbolic-12")));
}
