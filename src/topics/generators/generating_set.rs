//! A board with its loops, and the reading of what is to be performed with them.

use std::rc::Rc;

use super::{Author, Conjugate, Letter, Loops, Performance, Phrase, Proof};
use crate::base::{Fault, quoted, with_commas};
use crate::choice;
use crate::group::{Conventions, Permutation, read_linked_permutation};
use crate::paste::{Word, meaning_as_word, read_word};
use crate::puzzle::{BoardName, Puzzle, scramble, seeded};
use crate::topics::play::kit::Kit;

/// The most factors in a typed word. Each is multiplied out again at every move that is drawn.
const MOST_POWERS: usize = 2_000;
/// The longest side of a board that is solved by proof.
const LONGEST_SOLVED_SIDE: usize = 6;

choice! {
    /// What is asked of the loops.
    pub enum View {
        Words = ("words", "Loops and words"),
        Cycle = ("cycle", "Any 3-cycle"),
        List = ("list", "The 3 × 3 list"),
        Solve = ("solve", "Solve by proof"),
    }
}

impl View {
    /// The parameter that says what this tab performs.
    pub fn parameter(self) -> &'static str {
        match self {
            Self::Words => "word",
            Self::Cycle => "cycle",
            Self::List => "entry",
            Self::Solve => "from",
        }
    }
}

/// A board with its proof, and the reader's loops after the author's.
pub struct GeneratingSet {
    /// The board.
    pub puzzle: Rc<Puzzle>,
    /// Whose loops are used.
    pub author: Author,
    /// That author's argument.
    pub proof: Proof,
    /// Every loop that has a name.
    pub loops: Loops,
    /// A sentence for each loop of the link whose name also spells another.
    pub warnings: Vec<String>,
    /// What is wrong with the link's `board`, `author` and `loops`.
    pub complaints: [Option<String>; 3],
}

impl GeneratingSet {
    /// From the link's parameters. What cannot be used gets a complaint, and a default stands in.
    pub fn new(board: Option<&str>, author: Author, recorded: &str) -> Self {
        let mut complaints = [None, None, None];
        let named = board.map_or(Ok(BoardName::FIFTEEN), str::parse).map_err(|unknown| unknown.to_string());
        let covered = named.and_then(|name| {
            let puzzle = Puzzle::new(name);
            let proof = Proof::new(puzzle.board(), Author::Beeler);
            Ok((puzzle, proof.ok_or("These proofs are for grids of at least 2 × 2, and for rainbow-ball.")?))
        });
        let (puzzle, beeler) = match covered {
            Ok(covered) => covered,
            Err(reason) => {
                let mut generators = Self::new(None, author, recorded);
                generators.complaints[0] = Some(reason);
                return generators;
            }
        };
        let (author, proof) = Proof::new(puzzle.board(), author).map(|proof| (author, proof)).unwrap_or_else(|| {
            complaints[1] = Some("Ramakrishnan’s loops are for squares of at least 3 × 3.".into());
            (Author::Beeler, beeler)
        });
        let (mut loops, mut warnings) = (proof.loops().clone(), Vec::new());
        let this_board = puzzle.name().to_string();
        for entry in recorded.split_terminator(';') {
            // Loops of other boards stay in the link, for when the reader goes back to them.
            let fault = match entry.splitn(3, ':').collect::<Vec<_>>()[..] {
                [board, name, slots] if board == this_board => {
                    let shadowed = meaning_as_word(name, &loops.names());
                    let warning = |word| format!("In a word, {} is the recorded loop, and not {word}.", quoted(name));
                    let added = loops.add_written(name, slots).map_err(|error| format!("{}: {error}", quoted(name)));
                    added.map(|_| warnings.extend(shadowed.map(warning))).err()
                }
                [_, _, _] => None,
                _ => Some(format!("{} is not written like 4x4:a:16-12-11-15-16.", quoted(entry))),
            };
            complaints[2] = complaints[2].take().or(fault);
        }
        Self { puzzle: Rc::new(puzzle), author, proof, loops, warnings, complaints }
    }

    /// `3-cycle`, or on the Rainbow Ball `swap`.
    pub fn unit(&self) -> &'static str {
        if self.proof.pivots().len() == 1 { "swap" } else { "3-cycle" }
    }

    /// The cycle through the pivots and `slot`, as it is typed.
    pub fn basic(&self, slot: usize) -> String {
        format!("({})", self.puzzle.labels().join(self.proof.pivots().iter().copied().chain([slot]), " "))
    }

    /// The slots of the tiles that are not pivots.
    pub fn thirds(&self) -> impl Iterator<Item = usize> {
        (0..self.puzzle.labels().len()).filter(|slot| !self.proof.pivots().contains(slot))
    }

    /// What is performed until the reader asks for something else.
    pub fn example(&self, view: View) -> String {
        match (view, self.author, &self.loops.names()[..]) {
            (View::Words, Author::Beeler, [_, "ρ", ..]) => "ρ τ ρ⁻¹".into(),
            (View::Words, Author::Beeler, _) => "τ".into(),
            (View::Words, _, [_, _, _, "δ", ..]) => "α⁻¹ δ α".into(),
            (View::Words, ..) => "β⁻⁵ γ β⁵".into(),
            (View::Cycle, ..) => self.basic(self.thirds().take(3).last().unwrap_or_default()),
            (View::List, ..) => "2".into(),
            (View::Solve, ..) => String::new(),
        }
    }

    /// The moves that answer `request`, which `kit` reads if it is a position.
    pub fn perform(
        &self,
        view: View,
        request: &str,
        conventions: Conventions,
        kit: &Kit,
    ) -> Result<Performance, Fault> {
        let conjugate = match view {
            View::Words => self.read_word(request)?,
            View::Cycle => self.build(request, conventions)?,
            View::List => {
                let list = self.proof.list();
                let entry = request.parse::<usize>().ok().and_then(|number| list.get(number.checked_sub(1)?));
                entry.ok_or_else(|| Fault::new(format!("The entries run from 1 to {}.", list.len()), None))?.clone()
            }
            View::Solve => return self.solve(request, kit).map_err(|reason| Fault::new(reason, None)),
        };
        Performance::new(&self.loops, self.puzzle.board().solved(), &[conjugate])
            .map_err(|error| Fault::new(error, None))
    }

    fn read_word(&self, text: &str) -> Result<Conjugate, Fault> {
        let phrase = |word: &Word| -> Result<Phrase, _> {
            word.expand()
                .map(|steps| steps.iter().map(|step| Letter { name: step.name, inverted: step.inverted }).collect())
        };
        let conjugate = read_word(text, &self.loops.names()).and_then(|word| match &word {
            Word::Conjugate(set_up, act) => Ok(Conjugate::new(vec![phrase(set_up)?], phrase(act)?)),
            _ => Ok(Conjugate::new(Vec::new(), phrase(&word)?)),
        });
        let conjugate = conjugate.map_err(|error| Fault::new(&error, error.span()))?;
        if conjugate.phrase().letters().chunk_by(|a, b| a == b).count() > MOST_POWERS {
            let limit = with_commas(MOST_POWERS);
            return Err(Fault::new(format!("Written out, a word may have at most {limit} powers of loops."), None));
        }
        Ok(conjugate)
    }

    fn build(&self, text: &str, conventions: Conventions) -> Result<Conjugate, Fault> {
        let typed = read_linked_permutation(text, Some(self.puzzle.labels()), conventions.product);
        let cycle: Permutation = typed.map_err(|error| Fault::new(&error, Some(error.span.clone())))?.permutation;
        self.proof.build(&cycle, conventions.reading).ok_or_else(|| {
            let (found, example) = (quoted(&self.puzzle.labels().cycles(&cycle)), self.example(View::Cycle));
            Fault::new(format!("{found} is not a {}. Try one such as {example}.", self.unit()), None)
        })
    }

    fn solve(&self, text: &str, kit: &Kit) -> Result<Performance, String> {
        let board = self.puzzle.board();
        if board.grid_size().is_some_and(|size| size.rows().max(size.columns()) > LONGEST_SOLVED_SIDE) {
            return Err(format!("Solve by proof goes up to {LONGEST_SOLVED_SIDE} × {LONGEST_SOLVED_SIDE}."));
        }
        let start = match text {
            "" => scramble(board, &mut seeded(15)).unwrap_or_else(|| board.solved()),
            _ => (kit.read_position)(text, &self.puzzle)?,
        };
        self.proof.solve(&start).ok_or_else(|| {
            "With the blank walked home, the tiles are an odd permutation. No product of 3-cycles is odd, and no \
             moves solve this position."
                .into()
        })
    }
}
