//! Shortest solutions of M13, by breadth-first search from both ends.
//!
//! No position needs more than nine moves, so neither end has to look past five, and no table is needed.
//! A slide here is an even permutation, so the parity that other methods rely on says nothing.

use std::collections::BTreeMap;

use super::method::Problem;
use super::packed::{exchange, pack};
use crate::puzzle::{Board, Position, Slot};

/// The tiles in slot order, four bits for each.
type Packed = u64;

/// The problem with a proved shortest solution, if `board` is M13. `start` must be solvable.
pub(super) fn settle(board: &Board, start: &Position) -> Option<Problem> {
    if board.lines().is_empty() {
        return None;
    }
    let swaps = |blank| board.slots().map(|slot| board.swapped_by(blank, slot)).collect();
    let swaps: Vec<Vec<_>> = board.slots().map(swaps).collect();
    let (mut outward, mut homeward) = (Ball::round(start), Ball::round(&board.solved()));
    let mut meeting = start.is_solved().then(|| pack(start));
    // While two whole balls are apart, a route must be longer than their radii, so the first meeting is best.
    while meeting.is_none() {
        meeting = match outward.rim.len() <= homeward.rim.len() {
            true => outward.grow(&swaps, &homeward),
            false => homeward.grow(&swaps, &outward),
        };
    }
    let (out, back) = (outward.way_in(meeting?, &swaps), homeward.way_in(meeting?, &swaps));
    let route: Vec<Slot> = out.into_iter().rev().skip(1).chain(back.into_iter().skip(1)).collect();
    let mut problem = Problem::new(board, start, route);
    problem.nodes = (outward.steps.len() + homeward.steps.len()) as u64;
    problem.rule_out_below(problem.best().len());
    Some(problem)
}

/// By the blank's slot and then the sliding tile's, the two slots that swap.
type Swaps = [Vec<Option<(Slot, Slot)>>];

/// Every position within some distance of one.
struct Ball {
    /// The blank's slot in each, and its slot one move nearer the centre.
    steps: BTreeMap<Packed, (Slot, Option<Slot>)>,
    rim: Vec<(Packed, Slot)>,
}

impl Ball {
    fn round(centre: &Position) -> Self {
        let (packed, blank) = (pack(centre), centre.blank());
        Self { steps: BTreeMap::from([(packed, (blank, None))]), rim: vec![(packed, blank)] }
    }

    /// Reaches one move further, stopping at the first position that `other` has too.
    fn grow(&mut self, swaps: &Swaps, other: &Self) -> Option<Packed> {
        for (position, blank) in std::mem::take(&mut self.rim) {
            for slot in (0..swaps.len()).map(Slot::new).filter(|&slot| slot != blank) {
                let next = slide(swaps, position, blank, slot);
                self.steps.entry(next).or_insert_with(|| {
                    self.rim.push((next, slot));
                    (slot, Some(blank))
                });
                if other.steps.contains_key(&next) {
                    return Some(next);
                }
            }
        }
        None
    }

    /// The blank's slots on the way from `position` to the centre, both ends included.
    fn way_in(&self, position: Packed, swaps: &Swaps) -> Vec<Slot> {
        let nearer = |position: &Packed| {
            let (blank, earlier) = self.steps[position];
            Some(slide(swaps, *position, blank, earlier?))
        };
        std::iter::successors(Some(position), nearer).map(|position| self.steps[&position].0).collect()
    }
}

fn slide(swaps: &Swaps, position: Packed, blank: Slot, from: Slot) -> Packed {
    let exchanges = swaps[blank.index()][from.index()].into_iter().chain([(blank, from)]);
    exchanges.fold(position, |packed, (a, b)| exchange(packed, a.index(), b.index()))
}
