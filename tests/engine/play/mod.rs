//! The lap that shows holonomy on each curved board, and the state of a game.

mod kit;
mod state;

use holonomy::base::Choice;
use holonomy::puzzle::{Board, Slot, Surface, Tile};
use holonomy::topics::play::{LAPS, lap};

#[test]
fn four_laps_turn_each_of_four_tiles_one_step_clockwise_and_change_nothing_else() {
    for &surface in Surface::ALL {
        let board = Board::curved(surface);
        let (lap, mut expected) = (lap(&board).unwrap(), board.solved());
        lap[..4].iter().for_each(|slot| expected.turn(Tile::new(slot.index()), 1, board.sides()));
        assert_eq!((lap.len(), expected.total_turn()), (5, 4));
        assert_eq!(board.after(&board.solved(), &lap.repeat(LAPS)), Ok(expected), "{surface:?}");
    }
}

#[test]
fn no_lap_of_five_slides_that_turns_tiles_is_nearer_the_middle() {
    // The globe has no middle, since it turns to follow the blank.
    for &surface in Surface::ALL.iter().filter(|&&surface| surface != Surface::ContinentalDrift) {
        let board = Board::curved(surface);
        let from_middle = |&slot: &Slot| board.tiling().unwrap().frame(slot).centre().truncate().length();
        let off_centre = |walk: &[Slot]| walk.iter().map(from_middle).sum::<f32>();
        let mut walks = vec![vec![board.home()]];
        for _ in 0..5 {
            let onward = |walk: &Vec<Slot>| {
                Vec::from_iter(board.neighbours(walk[walk.len() - 1]).map(|next| [walk, &[next][..]].concat()))
            };
            walks = walks.iter().flat_map(onward).collect();
        }
        walks.retain(|walk| walk[5] == board.home());
        let least = walks.iter().map(|walk| off_centre(&walk[1..])).reduce(f32::min).unwrap();
        assert!(off_centre(&lap(&board).unwrap()) < least + 1e-3, "{surface:?}");
    }
}

#[test]
fn a_flat_board_has_no_such_lap() {
    assert_eq!(lap(&Board::tricky_six()), None);
}
