//! A board with all that makes it a puzzle: labels, a goal, and what counts as a move.

use super::goal::Goal;
use super::{BadVertexCount, Board, BoardName, Generators, Metric, Position, Slot, Tile, Toy};
use crate::base::{counted, quoted};
use crate::graph::{DrawnGraph, Preset};
use crate::group::Alphabet;

/// A named board with labels on its tiles, and a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    name: BoardName,
    board: Board,
    pub(super) labels: Alphabet,
    drawn: Option<DrawnGraph>,
    /// Unless it is the usual one, which has every tile in its own slot.
    pub(super) goal: Option<Box<Goal>>,
    pub(super) metric: Metric,
}

impl Puzzle {
    /// The board with its usual labels. With nothing else given, `Graph` is the Petersen graph and `Moves` is TopSpin.
    // Where the name is a constant, this leaves the code of the other boards out of the caller's bundle.
    #[inline(always)]
    pub fn new(name: BoardName) -> Self {
        match name {
            BoardName::Grid(_) | BoardName::Coiled | BoardName::TrickySix => Self::basic(name).expect("it is basic"),
            BoardName::M13 => Self::numbered(name, Board::m13()),
            BoardName::RainbowBall => Self::numbered(name, Board::rainbow_ball()),
            BoardName::Curved(surface) => Self::numbered(name, Board::curved(surface)),
            BoardName::Graph => Self::on_graph(Preset::Petersen.drawn()).expect("it has ten vertices"),
            BoardName::Toy(toy) => Self::numbered(name, Board::from_generators(toy.generators())),
            BoardName::Moves => Self::numbered(name, Board::from_generators(Toy::TopSpin.generators())),
        }
    }

    /// The same if it is a grid, the Coiled 15 or Tricky Six. A page that calls only this fetches no code for the rest.
    pub fn basic(name: BoardName) -> Option<Self> {
        match name {
            BoardName::Grid(size) => Some(Self::numbered(name, Board::grid(size))),
            BoardName::Coiled => Some(Self::numbered(name, Board::coiled())),
            BoardName::TrickySix => {
                Some(Self { labels: Alphabet::projective_line(), ..Self::numbered(name, Board::tricky_six()) })
            }
            _ => None,
        }
    }

    /// The puzzle on a board that has no name and no drawing.
    pub fn on_board(board: Board) -> Self {
        Self::numbered(if board.has_blank() { BoardName::Graph } else { BoardName::Moves }, board)
    }

    fn numbered(name: BoardName, board: Board) -> Self {
        let labels = Alphabet::numbers(board.slot_count() - usize::from(board.has_blank()));
        Self { name, board, labels, drawn: None, goal: None, metric: Metric::Slides }
    }

    /// The puzzle on any graph. A drawing with no room for tiles between two vertices is laid out afresh.
    pub fn on_graph(drawn: DrawnGraph) -> Result<Self, BadVertexCount> {
        let board = Board::from_graph(drawn.graph().clone())?;
        Ok(Self { drawn: Some(drawn.with_room()), ..Self::numbered(BoardName::Graph, board) })
    }

    /// The puzzle made of these moves, whose slots and pieces are named by `points`.
    pub fn on_generators(generators: Generators, points: Alphabet) -> Self {
        let puzzle = Self::numbered(BoardName::Moves, Board::from_generators(generators));
        if points.len() == puzzle.labels.len() { Self { labels: points, ..puzzle } } else { puzzle }
    }

    /// The drawing and captions, if it is a [`BoardName::Graph`].
    pub fn drawn_graph(&self) -> Option<&DrawnGraph> {
        self.drawn.as_ref()
    }

    /// The same board with its usual labels, which are the ones that links use.
    pub fn with_usual_labels(&self) -> Self {
        match self.has_symbols() {
            true => Self { labels: Alphabet::projective_line(), ..self.clone() },
            false => self.clone(),
        }
    }

    /// Tricky Six with tiles that spell `word` when solved, if it is six different letters A to Z.
    pub fn lettered_tricky_six(word: &str) -> Option<Self> {
        let is_six_letters = word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
        let labels = is_six_letters.then(|| Alphabet::spelling(&word.to_ascii_uppercase()))??;
        Some(Self { labels, ..Self::basic(BoardName::TrickySix)? })
    }

    /// Whether the two have the same board, goal and metric, however they are drawn or lettered.
    pub fn has_rules_of(&self, other: &Self) -> bool {
        let aim = |puzzle: &Self| (puzzle.metric, puzzle.goal(), puzzle.own_labels().map(<[String]>::to_vec));
        std::ptr::eq(self, other) || (self.board == other.board && aim(self) == aim(other))
    }

    /// Which board it is.
    pub fn name(&self) -> BoardName {
        self.name
    }

    /// Its rules.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The labels of the tiles, leaving out the blank. Equal tiles are told apart here, as `R₁` and `R₂`.
    pub fn labels(&self) -> &Alphabet {
        &self.labels
    }

    /// Whether the tiles are numbered from 1. If not, each has a symbol of its own, and 0 may be one of them.
    pub fn is_numbered(&self) -> bool {
        !self.has_own_labels() && self.labels.labels().take(1).all(|first| first == "1")
    }

    /// Whether its tiles are those of Tricky Six, which have two sets of one-character labels.
    pub fn has_symbols(&self) -> bool {
        self.name == BoardName::TrickySix && !self.has_own_labels()
    }

    /// What is written on `tile`. The blank is `_`.
    pub fn label(&self, tile: Tile) -> &str {
        self.own_labels().map_or_else(|| self.labels.label(tile.index()), |labels| &labels[tile.index()])
    }

    /// The labels in slot order with commas between them and `_` for the blank.
    pub fn spell(&self, position: &Position) -> String {
        self.entries(position).join(",")
    }

    /// The labels in slot order. On a curved board `7^2` is tile 7, turned two steps clockwise.
    pub fn entries(&self, position: &Position) -> Vec<String> {
        let entry = |&tile: &Tile| match position.turn_of(tile) {
            0 => self.label(tile).into(),
            turn => format!("{}^{turn}", self.label(tile)),
        };
        position.tiles().iter().map(entry).collect()
    }

    /// A tile and, on a curved board, how it is turned, in words for someone who cannot see it.
    pub fn describe_tile(&self, position: &Position, tile: Tile) -> String {
        match position.turn_of(tile) {
            _ if self.board.sides() == 1 => self.label(tile).into(),
            0 => format!("{} upright", self.label(tile)),
            turn => format!("{} turned {} clockwise", self.label(tile), counted(turn, "step")),
        }
    }

    /// Where `slot` is, in words for someone who cannot see the board.
    pub fn describe_slot(&self, slot: Slot) -> String {
        match (self.name, self.board.grid_size()) {
            (_, Some(size)) => {
                let (row, column) = size.row_and_column(slot.index());
                format!("row {}, column {}", row + 1, column + 1)
            }
            (BoardName::M13, _) => format!("point {}", slot.index() + 1),
            (BoardName::TrickySix, _) if slot == self.board.home() => "the centre".into(),
            (BoardName::TrickySix, _) => format!("{} o’clock", (2 * slot.index() + 11) % 12 + 1),
            (BoardName::Graph, _) => match self.drawn.as_ref().and_then(|drawn| drawn.name(slot.index())) {
                Some(name) => format!("slot {}, {}", slot.index() + 1, quoted(name)),
                None => format!("slot {}", slot.index() + 1),
            },
            (BoardName::Curved(_) | BoardName::Toy(_) | BoardName::Moves, _) => format!("slot {}", slot.index() + 1),
            _ => format!("hole {}", slot.index() + 1),
        }
    }
}
