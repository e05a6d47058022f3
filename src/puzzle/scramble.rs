use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};

use super::{Board, Evidence, Factor, Move, Position, Puzzle, PuzzleGroup, Standing, Tile, Verdict, m13};
use crate::group::Permutation;

/// The random generator used throughout. It gives one stream natively and in WebAssembly.
pub type Random = rand_xoshiro::Xoshiro256PlusPlus;

/// The generator that starts from `seed`.
pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// Why the goal is the board's only solvable position, if it is.
pub fn why_no_scramble(board: &Board) -> Option<&'static str> {
    match board.neighbours(board.home()).next() {
        Some(_) => None,
        None if board.slot_count() == 1 => Some("With no tiles, there is no other position to reach."),
        None => Some("No edge meets the blank’s home, so no other position can be solved."),
    }
}

/// A position drawn uniformly from the solvable ones other than the goal, if there are any.
pub fn scramble(board: &Board, random: &mut Random) -> Option<Position> {
    if !(board.turns_tiles() || board.swaps_tiles()) {
        return scramble_plain(board, random);
    }
    let mut tiles = board.solved().tiles().to_vec();
    first_solvable(board, Verdict::of, &mut || {
        if board.turns_tiles() {
            tiles.shuffle(random);
            return Some(turned_at_random(Position::from_tiles(tiles.clone())?, board.sides(), random));
        }
        // Every element of M12 completes equally many shuffles.
        tiles[..board.home().index()].shuffle(random);
        let (_, homed) = m13::completion(board, &Position::from_tiles(tiles.clone())?);
        Some(with_blank_anywhere(board, &homed, random))
    })
}

/// The same where the board [is plain](Board::is_plain).
pub(crate) fn scramble_plain(board: &Board, random: &mut Random) -> Option<Position> {
    let mut tiles = board.solved().tiles().to_vec();
    first_solvable(board, Verdict::of_plain, &mut || match board.group() {
        PuzzleGroup::Exceptional { .. } | PuzzleGroup::Alternating { .. } | PuzzleGroup::Symmetric { .. } => {
            tiles.shuffle(random);
            Position::from_tiles(tiles.clone())
        }
        _ => Some(block_by_block(board, random)),
    })
}

/// Rejection keeps the draw uniform, and at least one draw in seven is kept.
fn first_solvable(
    board: &Board,
    judge: fn(&Board, &Position) -> Verdict,
    draw: &mut dyn FnMut() -> Option<Position>,
) -> Option<Position> {
    why_no_scramble(board).is_none().then_some(())?;
    std::iter::from_fn(draw).find(|position| judge(board, position).standing() == Standing::Solvable)
}

impl Puzzle {
    /// Why the goal is the only solvable position, if it is.
    pub fn why_no_scramble(&self) -> Option<&'static str> {
        if self.has_usual_goal() && self.board().has_blank() {
            return why_no_scramble(self.board());
        }
        let goal = self.goal();
        let changes = |&step: &Move| self.after(&goal, &[step]).is_ok_and(|next| !self.is_solved(&next));
        (!self.moves(&goal).iter().any(changes))
            .then_some("No move changes the goal, so no other position can be solved.")
    }

    /// A random solvable position other than the goal, if there is one.
    pub fn scramble(&self, random: &mut Random) -> Option<Position> {
        self.why_no_scramble().is_none().then_some(())?;
        let goal = self.goal();
        std::iter::repeat_with(|| self.mixed(&goal, random)).find(|position| !self.is_solved(position))
    }

    fn mixed(&self, goal: &Position, random: &mut Random) -> Position {
        const STIRS: usize = 400;
        let (board, mut position) = (self.board(), goal.clone());
        if let Some(generators) = board.generators() {
            // Product replacement: each stir multiplies one element of the pool by another.
            let mut pool = [generators.permutations(), vec![Permutation::default(); 8]].concat();
            for _ in 0..STIRS + 20 * pool.len() {
                let (a, step) = (random.random_range(0..pool.len()), random.random_range(1..pool.len()));
                pool[a] = pool[a].then(&pool[(a + step) % pool.len()]);
                position.permute(&pool[a]);
            }
            return position;
        }
        let reduction = self.goal.as_ref().and_then(|goal| goal.reduction.as_ref());
        if let Some(reduced) = scramble(reduction.map_or(board, |reduction| &reduction.board), random) {
            position = reduction.map_or(reduced.clone(), |reduction| reduction.restored(&reduced));
        }
        // One blank may not reach all that several can.
        for _ in 0..if self.blank_count() > 1 { STIRS + random.random_range(0..2) } else { 0 } {
            let step = self.moves(&position).choose(random).copied();
            position = self.after(&position, step.as_slice()).unwrap_or(position);
        }
        position
    }
}

/// Each solvable position is one element of each block's group, followed by one walk of the blank.
fn block_by_block(board: &Board, random: &mut Random) -> Position {
    let mut position = board.solved();
    for factor in board.factors() {
        mix(factor, &mut position, random);
    }
    with_blank_anywhere(board, &position, random)
}

fn turned_at_random(mut position: Position, sides: usize, random: &mut Random) -> Position {
    for tile in 0..position.slot_count() - 1 {
        position.turn(Tile::new(tile), random.random_range(0..sides), sides);
    }
    position
}

fn with_blank_anywhere(board: &Board, homed: &Position, random: &mut Random) -> Position {
    let reachable = board.reachable_slots();
    board.with_blank_at(homed, reachable[random.random_range(0..reachable.len())])
}

fn mix(factor: &Factor, position: &mut Position, random: &mut Random) {
    let slots = factor.permuted();
    if let Evidence::Polygon(polygon) = &factor.evidence {
        for _ in 0..random.random_range(0..slots.len()) {
            polygon[..slots.len()].windows(2).for_each(|pair| position.swap(pair[0], pair[1]));
        }
        return;
    }
    loop {
        for last in 1..slots.len() {
            position.swap(slots[last], slots[random.random_range(0..last + 1)]);
        }
        if Verdict::within(factor, position, false).is_solvable() {
            return;
        }
    }
}
