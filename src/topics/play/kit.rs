//! The code that differs between boards, as a value, so that a page fetches only as much as its board needs.

use super::board::{Drawing, Layout, Orientation, Turning};
use super::{dragged_turn, followed, keyed_turn, steps};
use crate::base::{Route, Step, with_spaces};
use crate::paste::{read_goal, read_position, read_written};
use crate::puzzle::{BoardName, Game, Generators, Move, Position, Puzzle, Random, Slot, Tile, Verdict, scramble_plain};
use crate::scene::Point;

/// How to make, read, judge and draw a game. Each kit says which puzzles it serves.
pub struct Kit {
    /// The board with its usual labels, if this kit has it.
    pub puzzle: fn(BoardName) -> Option<Puzzle>,
    /// That puzzle with the goal that some text describes.
    pub read_goal: fn(&str, &Puzzle) -> Result<Puzzle, String>,
    /// Whether it reads goals, and positions that are not [written](is_written) as links write them.
    pub reads_any_text: bool,
    /// The position that a link's `at` describes.
    pub read_position: fn(&str, &Puzzle) -> Result<Position, String>,
    /// As [`Puzzle::verdict`].
    pub verdict: fn(&Puzzle, &Position) -> Verdict,
    /// As [`Puzzle::scramble`].
    pub scramble: fn(&Puzzle, &mut Random) -> Option<Position>,
    /// As [`Layout::new`].
    pub lay_out: fn(&Puzzle, Drawing, Orientation) -> Layout,
    /// As [`steps`].
    pub steps: fn(&Puzzle) -> Vec<Step>,
    /// As [`followed`].
    pub followed: fn(&Game) -> Option<Tile>,
    /// As [`keyed_turn`].
    pub keyed_turn: fn(&Generators, &str, bool) -> Option<Move>,
    /// As [`dragged_turn`].
    pub dragged_turn: fn(&Generators, &Layout, Slot, bool, Point) -> Option<Turning>,
}

impl PartialEq for Kit {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// For every puzzle and any text.
pub static FULL: Kit = Kit {
    read_goal: |text, usual| read_goal(text, Some(usual)).map(|read| read.puzzle).map_err(|error| error.to_string()),
    read_position: |text, puzzle| {
        read_position(&with_spaces(text), Some(puzzle)).map(|read| read.position).map_err(|error| error.to_string())
    },
    reads_any_text: true,
    steps,
    followed,
    ..BOARDS
};

/// For every puzzle, where a link [is written](is_written) in the usual way.
pub static BOARDS: Kit = Kit {
    puzzle: |name| Some(Puzzle::new(name)),
    verdict: Puzzle::verdict,
    scramble: Puzzle::scramble,
    lay_out: Layout::new,
    keyed_turn,
    dragged_turn,
    ..BASIC
};

/// The same for drawn graphs and basic puzzles, with their usual goals.
pub static GRAPHS: Kit = Kit { lay_out: |puzzle, drawing, _| Layout::of_graph(puzzle, drawing), ..BASIC };

/// The same for [basic](Puzzle::basic) puzzles alone.
pub static BASIC: Kit = Kit {
    puzzle: Puzzle::basic,
    reads_any_text: false,
    read_goal: |_, _| Err(UNREAD.into()),
    read_position: |text, puzzle| read_written(text, &puzzle.with_usual_labels()).ok_or_else(|| UNREAD.into()),
    verdict: |puzzle, position| Verdict::of_plain(puzzle.board(), position),
    scramble: |puzzle, random| scramble_plain(puzzle.board(), random),
    lay_out: |puzzle, drawing, _| Layout::basic(puzzle, drawing),
    steps: |_| Vec::new(),
    followed: |_| None,
    keyed_turn: |_, _, _| None,
    dragged_turn: |_, _, _, _, _| None,
};

const UNREAD: &str = "It is not written as Holonomy’s own links write it.";

/// Whether any position in `route` is spelled as Holonomy's own links spell it, so that every kit can read it.
pub fn is_written(route: &Route, puzzle: &Puzzle) -> bool {
    route.get("at").is_none_or(|text| text.is_empty() || (BASIC.read_position)(text, puzzle).is_ok())
}

/// Whether `route` has a goal, which only [`FULL`] can read.
pub fn has_goal(route: &Route) -> bool {
    route.get("goal").is_some_and(|text| !text.is_empty())
}
