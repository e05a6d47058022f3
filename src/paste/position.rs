//! Reading and writing whole positions.

use super::fit::{fit, names_its_tiles};
use super::layout::ranked_layouts;
use super::markup::plain_text;
use super::outcome::{Pasted, PositionError, Progress};
use super::respell::{respelled, without_closing_mark, without_comments};
use super::table::{Row, Table};
use super::title::split_title;
use crate::base::limits::check_length;
use crate::base::{Transcript, listed, quoted};
use crate::puzzle::{BoardName, Position, Puzzle, Tile};

/// How many titles are dropped before giving up. Each costs one more pass over the text.
const TITLES: usize = 6;

/// Reads a position of `board`, or without one, of the board that the text describes.
///
/// ```
/// use holonomy::paste::read_position;
///
/// let pasted = read_position("1 2 0/4 5 3", None).unwrap();
/// assert_eq!(pasted.puzzle.name().to_string(), "2x3");
/// ```
pub fn read_position(text: &str, board: Option<&Puzzle>) -> Result<Pasted, PositionError> {
    let fit: Fit = &|rows, table| fit(rows, table, board);
    if !board.is_some_and(names_its_tiles) {
        return read_decorated(text, fit);
    }
    // A label may look like a comment or a title.
    read_literally(text, fit).or_else(|error| read_decorated(text, fit).map_err(|other| error.or_further(other)))
}

/// Fits one layout of a table to a board.
pub(super) type Fit<'a> = &'a dyn Fn(&[Row], &Table) -> Result<Pasted, PositionError>;

/// Reads text that is nothing but cells.
pub(super) fn read_literally(text: &str, fit: Fit) -> Result<Pasted, PositionError> {
    check_length(text).map_err(|error| PositionError::new(Progress::Text, error.to_string()))?;
    read_table(&plain_text(text)?, fit, &[])
}

/// Reads text that may have prompts, comments, titles or another spelling.
pub(super) fn read_decorated(text: &str, fit: Fit) -> Result<Pasted, PositionError> {
    check_length(text).map_err(|error| PositionError::new(Progress::Text, error.to_string()))?;
    let text = Transcript::new(text).text;
    let read = |text: &str, notes: &[&str]| {
        let text = plain_text(text)?;
        let text = without_closing_mark(&text);
        let noted = |more: Vec<&str>, pasted: Pasted| {
            let notes = notes.iter().chain(&more).map(|&note| note.into()).chain(pasted.notes);
            Pasted { notes: notes.collect(), ..pasted }
        };
        read_titled(text, fit).map(|pasted| noted(Vec::new(), pasted)).or_else(|error| match respelled(text) {
            Some((text, more)) if error.meanings().is_empty() => {
                read_titled(&text, fit).map(|pasted| noted(more, pasted)).map_err(|other| error.or_further(other))
            }
            _ => Err(error),
        })
    };
    // What looks like a comment may be part of a title, as in `Puzzle #3 is: 1 2 3 0`.
    match without_comments(&text) {
        Some(code) => read(&code, &["Comments were ignored."]).or_else(|error| read(&text, &[]).map_err(|_| error)),
        None => read(&text, &[]),
    }
}

/// Drops titles from the top until the rest is a position.
fn read_titled(text: &str, fit: Fit) -> Result<Pasted, PositionError> {
    let mut rest = text;
    let mut titles = Vec::new();
    loop {
        let error = match read_table(rest, fit, &titles) {
            Err(error) if error.meanings().is_empty() && titles.len() < TITLES => error,
            outcome => return outcome,
        };
        let Some((title, after)) = split_title(rest) else { return Err(error) };
        if title.len() > 1 && read_table(title, fit, &[]).is_ok() {
            let message = format!("{} is a position already, and more follows. Paste one at a time.", quoted(title));
            return Err(PositionError::new(Progress::Shape, message));
        }
        titles.push(title);
        rest = after;
    }
}

/// Reads a position of `current` if the text fits it, and otherwise of the board that the text describes.
/// A reader's own graph or moves are never given up for another board.
pub fn read_position_on(text: &str, current: &Puzzle) -> Result<Pasted, PositionError> {
    match read_position(text, Some(current)) {
        outcome if matches!(current.name(), BoardName::Graph | BoardName::Moves) => outcome,
        // It has the right shape, so it is meant for this goal.
        Err(error) if names_its_tiles(current) && error.is_about_tiles() => Err(error),
        // The rows of a 3 × 4 grid also list the twelve holes of the Rainbow Ball, and so on.
        Ok(here) if matches!(current.name(), BoardName::RainbowBall | BoardName::Curved(_)) => {
            match read_position(text, None) {
                Ok(grid) => Err(PositionError::ambiguous(vec![here, grid])),
                Err(_) => Ok(here),
            }
        }
        Err(error) if error.meanings().is_empty() => read_position(text, None).map_err(|other| error.or_further(other)),
        outcome => outcome,
    }
}

/// Takes the most literal rank of layouts in which any fits.
fn read_table(text: &str, fit: Fit, titles: &[&str]) -> Result<Pasted, PositionError> {
    let table = Table::read(text)?;
    let titles: Vec<String> = titles.iter().filter(|title| !title.is_empty()).map(|title| quoted(title)).collect();
    let title_note = match titles.len() {
        0 => None,
        1 => Some(format!("{} was taken for a title and ignored.", titles[0])),
        _ => Some(format!("{} were taken for titles and ignored.", listed(&titles))),
    };
    let mut failure: Option<PositionError> = None;
    for rank in ranked_layouts(&table, title_note.is_some()) {
        let mut readings: Vec<Pasted> = Vec::new();
        for layout in rank {
            match fit(&layout.rows, &table) {
                Ok(pasted) if readings.iter().any(|other| other.position == pasted.position) => {}
                Ok(pasted) => {
                    let notes = title_note.iter().cloned().chain(layout.note.map(String::from)).chain(pasted.notes);
                    readings.push(Pasted { notes: notes.collect(), ..pasted });
                }
                Err(_) if layout.is_repair => {}
                Err(error) => failure = Some(failure.into_iter().fold(error, |new, old| old.or_further(new))),
            }
        }
        match readings.len() {
            0 => {}
            1 => return Ok(readings.remove(0)),
            _ => return Err(PositionError::ambiguous(readings)),
        }
    }
    Err(failure.unwrap_or_else(|| {
        PositionError::new(Progress::Text, "There are no tiles here. List them slot by slot, as in 1 2 3/4 5 6/7 8 0.")
    }))
}

/// A position as links give it: `8,6,7,2,5,4,3,0,1`. Where 0 may be a tile, as on Tricky Six, the blank is `_`.
pub fn write_position(puzzle: &Puzzle, position: &Position) -> String {
    let spelled = puzzle.spell(position);
    // In a link a plus may stand for a space, and one of full width reads as a plus.
    if puzzle.is_numbered() { spelled.replace('_', "0") } else { spelled.replace('+', "＋") }
}

/// The position that [`write_position`] writes as exactly `text`, if no tile is turned and no two are alike.
pub(crate) fn read_written(text: &str, puzzle: &Puzzle) -> Option<Position> {
    let solved = puzzle.board().solved();
    let written = write_position(puzzle, &solved);
    let labels = Vec::from_iter(written.split(','));
    let tile = |label| labels.iter().position(|own| *own == label).map(Tile::new);
    let tiles: Vec<Tile> = text.split(',').take(labels.len() + 1).map(tile).collect::<Option<_>>()?;
    Position::from_tiles(tiles).filter(|position| position.slot_count() == solved.slot_count())
}
