use serde::{Deserialize, Serialize};

use super::{Board, Evidence, Factor, Position, PuzzleGroup, Slot, Tile, m13};
use crate::group::{Parity, Permutation, Reading};

/// Whether a position can be solved, with evidence that a reader can check on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every tile is at home and upright.
    Solved,
    /// Tiles in a line keep their order.
    Line {
        /// Two neighbouring tiles that would have to pass each other.
        out_of_order: Option<(Tile, Tile)>,
    },
    /// Tiles on a ring keep their order round it.
    Ring {
        /// Whether that order is the goal's.
        same_order: bool,
    },
    /// On Tricky Six the first three tiles decide the other three.
    ThreeDecide {
        /// Whether the blank had to be walked home first.
        walked: bool,
        /// The tiles in slot order.
        found: Vec<Tile>,
        /// The one solvable arrangement that starts with the same three.
        needed: Vec<Tile>,
    },
    /// On a bipartite board each slide flips both of these parities.
    Parities {
        /// The parity of the position, counting the blank as a tile.
        permutation: Parity,
        /// How far the blank is from home.
        blank_steps: usize,
    },
    /// The board has an odd loop, and every position is solvable.
    OddLoop {
        /// The number of slides in that loop.
        length: usize,
    },
    /// No walk leads from the blank to its home.
    CutOff,
    /// A tile is out of place where the blank cannot reach it.
    Stranded {
        /// That tile.
        tile: Tile,
    },
    /// With the blank at home, a tile is in a block that it does not belong in and cannot leave.
    OutsideBlock {
        /// Whether the blank had to be walked home first.
        walked: bool,
        /// That tile.
        tile: Tile,
        /// Where it is then.
        slot: Slot,
    },
    /// Every block has its own tiles, but one cannot put them in order.
    InBlock {
        /// Whether the blank had to be walked home first.
        walked: bool,
        /// That block's place in [`Board::factors`].
        factor: usize,
        /// Its tiles.
        tiles: Vec<Tile>,
        /// Why it cannot.
        verdict: Box<Verdict>,
    },
    /// Every block has its own tiles and can put them in order.
    Blocks {
        /// Whether the blank had to be walked home first.
        walked: bool,
        /// Whether that walk is a solution in itself.
        all_home: bool,
    },
    /// On a curved board with the blank at home, the total turn has the parity of the permutation.
    Turning {
        /// Whether the blank had to be walked home first.
        walked: bool,
        /// The parity of the tiles' permutation then.
        permutation: Parity,
        /// The sum of their turns then, in steps clockwise.
        total_turn: usize,
    },
    /// On M13 the tiles in five slots decide the other seven.
    FiveDecide {
        /// Whether the blank had to be walked home first.
        walked: bool,
        /// Those five slots, in rising order.
        slots: Vec<Slot>,
        /// The tiles in slot order.
        found: Vec<Tile>,
        /// The one solvable arrangement with the same tiles in those slots.
        needed: Vec<Tile>,
    },
    /// On a puzzle with a goal of its own, or with no blank, the evidence comes in words.
    Worded {
        /// The outcome.
        standing: Standing,
        /// The evidence.
        reason: String,
    },
}

/// What a verdict comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    /// It is the goal.
    Solved,
    /// Some moves lead to the goal.
    Solvable,
    /// None do.
    Impossible,
    /// That could not be decided.
    Unknown,
}

impl From<bool> for Standing {
    fn from(is_solvable: bool) -> Self {
        if is_solvable { Self::Solvable } else { Self::Impossible }
    }
}

impl Verdict {
    /// Judges a position of `board`, without searching.
    pub fn of(board: &Board, position: &Position) -> Self {
        if position.is_solved() || !(board.turns_tiles() || board.swaps_tiles()) {
            return Self::of_plain(board, position);
        }
        let (walked, homed) = (!position.is_blank_home(), board.with_blank_home(position));
        if board.turns_tiles() {
            let permutation = homed.permutation(Reading::SlotToTile).parity();
            return Self::Turning { walked, permutation, total_turn: homed.total_turn() };
        }
        let (slots, needed) = m13::completion(board, &homed);
        let [found, needed] = [homed, needed].map(|position| position.tiles()[..board.slot_count() - 1].to_vec());
        Self::FiveDecide { walked, slots, found, needed }
    }

    /// The same where the board [is plain](Board::is_plain), by Wilson's theorem.
    pub(crate) fn of_plain(board: &Board, position: &Position) -> Self {
        if position.is_solved() {
            return Self::Solved;
        }
        let (walked, homed) = (!position.is_blank_home(), board.with_blank_home(position));
        let tiles = &homed.tiles()[..board.slot_count() - 1];
        let is_line = || board.graph().edges().all(|(a, b)| a + 1 == b);
        match board.group() {
            PuzzleGroup::Trivial if is_line() => Self::Line {
                out_of_order: tiles.windows(2).find(|pair| pair[0] > pair[1]).map(|pair| (pair[0], pair[1])),
            },
            PuzzleGroup::Trivial | PuzzleGroup::Product { .. } => Self::by_blocks(board, &homed, walked),
            PuzzleGroup::Alternating { .. } => Self::Parities {
                permutation: position.permutation(Reading::SlotToTile).parity(),
                blank_steps: board.shortest_walk(position.blank(), board.home()).len(),
            },
            _ => Self::within(&board.factors()[0], &homed, walked),
        }
    }

    /// Judges a position whose blank has walked home if it can.
    fn by_blocks(board: &Board, homed: &Position, walked: bool) -> Self {
        if !homed.is_blank_home() {
            return Self::CutOff;
        }
        let reachable = board.reachable_slots();
        let misplaced = || board.slots().filter(|&slot| homed.tile_at(slot).home() != slot);
        if let Some(slot) = misplaced().find(|slot| !reachable.contains(slot)) {
            return Self::Stranded { tile: homed.tile_at(slot) };
        }
        let factor_of = |slot: Slot| board.factors().iter().position(|factor| factor.permuted().contains(&slot));
        for slot in misplaced() {
            let (tile, factor) = (homed.tile_at(slot), factor_of(slot));
            if factor.is_none() || factor != factor_of(tile.home()) {
                return Self::OutsideBlock { walked, tile, slot };
            }
        }
        for (factor, block) in board.factors().iter().enumerate() {
            let verdict = Self::within(block, homed, false);
            if !verdict.is_solvable() {
                let tiles = block.permuted().iter().map(|slot| Tile::new(slot.index())).collect();
                return Self::InBlock { walked, factor, tiles, verdict: Box::new(verdict) };
            }
        }
        Self::Blocks { walked, all_home: homed.is_solved() }
    }

    /// Judges one block of a position in which the blank is home and that block has its own tiles.
    pub(super) fn within(factor: &Factor, homed: &Position, walked: bool) -> Self {
        let slots = factor.permuted();
        let found: Vec<Tile> = slots.iter().map(|&slot| homed.tile_at(slot)).collect();
        let places: Vec<usize> = found.iter().filter_map(|tile| slots.binary_search(&tile.home()).ok()).collect();
        match (&factor.group, &factor.evidence) {
            (_, Evidence::Polygon(polygon)) => {
                let mut ring = polygon[..slots.len()].to_vec();
                let first = homed.tile_at(ring[0]).home();
                let turn = ring.iter().position(|&slot| slot == first).unwrap_or(0);
                ring.rotate_left(turn);
                Self::Ring {
                    same_order: polygon.iter().zip(ring).all(|(&slot, own)| homed.tile_at(slot).home() == own),
                }
            }
            (PuzzleGroup::Exceptional { elements }, _) => {
                let element = elements
                    .iter()
                    .find(|element| element.images()[..3] == places[..3])
                    .expect("PGL(2,5) is sharply 3-transitive");
                let needed = (0..slots.len()).map(|place| Tile::new(slots[element.apply(place)].index())).collect();
                Self::ThreeDecide { walked, found, needed }
            }
            (PuzzleGroup::Symmetric { odd_loop, .. }, _) => Self::OddLoop { length: *odd_loop },
            _ => Self::Parities {
                permutation: Permutation::from_images(places).unwrap_or_default().parity(),
                blank_steps: 0,
            },
        }
    }

    /// What it comes to.
    pub fn standing(&self) -> Standing {
        match self {
            Self::Solved => Standing::Solved,
            Self::Worded { standing, .. } => *standing,
            _ => self.is_solvable().into(),
        }
    }

    /// Whether some sequence of moves is known to reach the goal.
    pub fn is_solvable(&self) -> bool {
        match self {
            Self::Worded { standing, .. } => matches!(standing, Standing::Solved | Standing::Solvable),
            Self::Solved | Self::OddLoop { .. } | Self::Blocks { .. } => true,
            Self::CutOff | Self::Stranded { .. } | Self::OutsideBlock { .. } | Self::InBlock { .. } => false,
            Self::Line { out_of_order } => out_of_order.is_none(),
            Self::Ring { same_order } => *same_order,
            Self::ThreeDecide { found, needed, .. } | Self::FiveDecide { found, needed, .. } => found == needed,
            Self::Turning { permutation, total_turn, .. } => *permutation == Parity::of(*total_turn),
            Self::Parities { permutation, blank_steps } => *permutation == Parity::of(*blank_steps),
        }
    }
}
