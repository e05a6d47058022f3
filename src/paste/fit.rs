//! Fits rows of cells to a board, and says why they do not fit.

use super::cell::{
    alphabets, is_blank, is_blank_mark, leading_label, number, shows_blank, split_turn, steps_clockwise,
};
use super::outcome::{Pasted, PositionError, Progress, board_phrase};
use super::table::{Row, Table};
use crate::catalog::{BoardName, Puzzle, TRICKY_SIX_WORD};
use crate::graph::GridSize;
use crate::group::Alphabet;
use crate::limits::GRID_SIDE;
use crate::puzzle::{Position, Slot, Tile};
use crate::wording::{counted, listed, quoted};

/// The most slots whose tiles are all single digits.
const RUN_TOGETHER_SLOTS: usize = 10;

/// The position in `rows`, which are a layout of `table`, on `board` or on the board that they describe.
pub(super) fn fit(rows: &[Row], table: &Table, board: Option<&Puzzle>) -> Result<Pasted, PositionError> {
    match board {
        Some(puzzle) if puzzle.board().sides() > 1 => fit_turned(&rows.concat(), table, puzzle),
        Some(puzzle) if puzzle.name() == BoardName::TrickySix && table.declared.is_none() => fit_labels(rows, puzzle),
        None if table.declared.is_none() && looks_like_tricky_six(rows) => {
            fit_labels(rows, &Puzzle::new(BoardName::TrickySix))
        }
        _ => fit_numbers(rows, table, board).or_else(|error| match split_runs(rows) {
            Some(split) if split.iter().map(Vec::len).sum::<usize>() <= RUN_TOGETHER_SLOTS => {
                fit_numbers(&split, table, board)
            }
            Some(split) if split.len() == 1 => Err(PositionError::new(
                Progress::Shape,
                "Only the tiles 1 to 9 can be run together. Put spaces or commas between the tiles.",
            )),
            _ => Err(error),
        }),
    }
}

/// A curved board has no rows, so its cells may be broken into lines anywhere.
fn fit_turned(cells: &[&str], table: &Table, puzzle: &Puzzle) -> Result<Pasted, PositionError> {
    let labels = cells.iter().map(|cell| split_turn(cell).0).collect();
    let mut pasted = fit_numbers(&[labels], table, Some(puzzle))?;
    let sides = puzzle.board().sides();
    for (slot, cell) in puzzle.board().slots().zip(cells) {
        let refuse = |why: &str| {
            PositionError::new(Progress::Tiles, format!("{} at {} {why}.", quoted(cell), puzzle.describe_slot(slot)))
        };
        let range = format!("needs a turn of 0 to {} steps clockwise, or a minus sign for the other way", sides - 1);
        let turn = steps_clockwise(split_turn(cell).1, sides).ok_or_else(|| refuse(&range))?;
        if turn > 0 && slot == pasted.position.blank() {
            return Err(refuse("is the blank, which cannot be turned"));
        }
        pasted.position.turn(pasted.position.tile_at(slot), turn, sides);
    }
    Ok(pasted)
}

fn wrong_shape(message: String) -> PositionError {
    PositionError::new(Progress::Shape, message)
}

/// The cells of `812043765` or `123 456 780`, one to a character.
fn split_runs<'a>(rows: &[Row<'a>]) -> Option<Vec<Row<'a>>> {
    let is_run = |cell: &&str| {
        cell.chars().nth(1).is_some() && cell.chars().all(|mark| mark.is_ascii_digit() || is_blank_mark(mark))
    };
    let is_line = rows.len() == 1 || rows.iter().all(|row| row.len() == 1);
    let split = |run: &&'a str| {
        let mut cells: Row = run.split_inclusive(|_| true).collect();
        cells.dedup_by(|a, b| (*a, *b) == ("_", "_"));
        cells
    };
    (is_line && rows.iter().flatten().all(is_run)).then(|| rows.iter().flatten().map(split).collect())
}

fn fit_numbers(rows: &[Row], table: &Table, board: Option<&Puzzle>) -> Result<Pasted, PositionError> {
    check_numbers(rows)?;
    let cells = rows.concat();
    let shape = shape(rows, table)?;
    let puzzle = match board {
        Some(puzzle) => check_fits(cells.len(), shape, table, puzzle).map(|()| puzzle.clone())?,
        None => Puzzle::new(BoardName::Grid(shape.map_or_else(|| square(cells.len()), Ok)?)),
    };
    let blank = cells.len() - 1;
    let tile = |(slot, cell): (usize, &&str)| match number(cell) {
        None | Some(0) => Ok(blank),
        Some(label) if label <= cells.len() => Ok(label - 1),
        Some(_) => {
            let place = puzzle.describe_slot(Slot::new(slot));
            let message = format!("{} at {place} is too large: {}.", quoted(cell), tile_range(&puzzle));
            Err(PositionError::new(Progress::Tiles, message))
        }
    };
    let tiles: Vec<usize> = cells.iter().enumerate().map(tile).collect::<Result<_, _>>()?;
    let position = arrange(&tiles, puzzle.labels())?;
    let note = match cells[position.blank().index()] {
        "" => Some(EMPTY_CELL_NOTE.into()),
        cell => number(cell).filter(|&label| label > 0).map(|label| format!("{label} is the blank.")),
    };
    Ok(Pasted { puzzle, position, notes: Vec::from_iter(note) })
}

const EMPTY_CELL_NOTE: &str = "The empty cell is the blank.";

/// A clause that says which tiles a numbered board has.
pub(super) fn tile_range(puzzle: &Puzzle) -> String {
    match puzzle.labels().len() {
        0 => format!("{} has no tiles", board_phrase(puzzle)),
        1 => format!("{} has only tile 1", board_phrase(puzzle)),
        last => format!("{} has the tiles 1 to {last}", board_phrase(puzzle)),
    }
}

fn check_numbers(rows: &[Row]) -> Result<(), PositionError> {
    for (row, cells) in rows.iter().enumerate() {
        if let Some(column) = cells.iter().position(|cell| number(cell).is_none() && !is_blank(cell)) {
            let place = match rows.len() {
                1 => format!("entry {}", column + 1),
                _ => format!("row {}, column {}", row + 1, column + 1),
            };
            let fault = match number(split_turn(cells[column]).0) {
                Some(_) => "is a turned tile, which needs a curved board such as hyperbolic-12",
                None => "is neither a tile’s number nor the blank",
            };
            let message = format!("{} at {place} {fault}.", quoted(cells[column]));
            return Err(PositionError::new(Progress::Text, message));
        }
    }
    Ok(())
}

/// The grid that the text itself gives, if it is not a flat list.
fn shape(rows: &[Row], table: &Table) -> Result<Option<GridSize>, PositionError> {
    let width = rows[0].len();
    if let Some(odd) = rows.iter().position(|row| row.len() != width) {
        let (first, other) = (counted(width, "cell"), rows[odd].len());
        let advice = if shows_blank(rows) { "" } else { " Write the blank as 0 or _." };
        return Err(wrong_shape(format!("Row 1 has {first}, but row {} has {other}.{advice}", odd + 1)));
    }
    let is_flat = rows.len() == 1 && !table.is_nested;
    match table.declared {
        Some(size) if (is_flat && width == size.cells()) || GridSize::new(rows.len(), width) == Some(size) => {
            Ok(Some(size))
        }
        Some(size) => Err(wrong_shape(format!(
            "“{}x{}:” announces {} of {}, since the width comes first, but {} of {} came after it.",
            size.columns(),
            size.rows(),
            counted(size.rows(), "row"),
            size.columns(),
            counted(rows.len(), "row"),
            width
        ))),
        None if is_flat => Ok(None),
        None => grid(rows.len(), width).map(Some),
    }
}

fn grid(rows: usize, columns: usize) -> Result<GridSize, PositionError> {
    GridSize::new(rows, columns).ok_or_else(|| {
        wrong_shape(format!("That grid is {rows} × {columns}, and the limit is {GRID_SIDE} × {GRID_SIDE}."))
    })
}

fn square(cells: usize) -> Result<GridSize, PositionError> {
    let side = cells.isqrt();
    if side * side == cells {
        return grid(side, side);
    }
    let advice = if cells > GRID_SIDE * GRID_SIDE {
        format!("The limit is {GRID_SIDE} × {GRID_SIDE}.")
    } else {
        "Include the blank, and put / between the rows of any other shape.".into()
    };
    Err(wrong_shape(format!("A list of {} does not fill a square. {advice}", counted(cells, "cell"))))
}

fn check_fits(cells: usize, shape: Option<GridSize>, table: &Table, puzzle: &Puzzle) -> Result<(), PositionError> {
    let (board, slots) = (board_phrase(puzzle), puzzle.board().slot_count());
    let own = puzzle.board().grid_size();
    match shape {
        Some(size) if Some(size) != own && (own.is_some() || table.declared.is_some()) => {
            let reason =
                if table.declared.is_some() { " The size before the colon gives the width first." } else { "" };
            let rows = counted(size.rows(), "row");
            Err(wrong_shape(format!("The text has {rows} of {}, which does not fit {board}.{reason}", size.columns())))
        }
        _ if cells != slots => Err(wrong_shape(format!(
            "The text has {}, but {board} has {}, counting the blank’s.",
            counted(cells, "cell"),
            counted(slots, "slot")
        ))),
        _ => Ok(()),
    }
}

/// Whether the cells name ∞, or are mostly letters of RECANT.
fn looks_like_tricky_six(rows: &[Row]) -> bool {
    let text = rows.iter().flatten().filter(|cell| !is_blank(cell)).copied().collect::<String>().to_ascii_uppercase();
    let names_infinity =
        text.contains(|mark: char| mark.is_ascii_digit()) && (text.contains("INF") || text.contains("OO"));
    let letters = text.chars().filter(|&letter| TRICKY_SIX_WORD.contains(letter)).count();
    text.contains('∞') || (names_infinity && text.len() <= 16) || (letters >= 5 && text.chars().count() <= 8)
}

/// Reads Tricky Six in whichever of its alphabets accounts for most of the text.
fn fit_labels(rows: &[Row], puzzle: &Puzzle) -> Result<Pasted, PositionError> {
    let cells = rows.concat();
    let scans = alphabets(puzzle).into_iter().map(|alphabet| (scan(&cells, &alphabet), alphabet));
    let ((mut tiles, stranger), alphabet) =
        scans.min_by_key(|((tiles, stranger), _)| (stranger.is_some(), usize::MAX - tiles.len())).expect("its own");
    let blank = alphabet.len();
    if let Some(stranger) = stranger {
        let (place, labels) = (tiles.len() + 1, alphabet.join(0..blank, " "));
        let message = format!("{} at entry {place} is not a tile of Tricky Six, which has {labels}.", quoted(stranger));
        return Err(PositionError::new(if place > 3 { Progress::Shape } else { Progress::Text }, message));
    }
    if !tiles.contains(&blank) {
        tiles.push(blank);
    }
    let position = arrange(&tiles, &alphabet)?;
    let notes = Vec::from_iter(cells.contains(&"").then(|| EMPTY_CELL_NOTE.into()));
    Ok(Pasted { puzzle: puzzle.clone(), position, notes })
}

/// The tiles in `cells`, up to the first character that is neither a label nor the blank.
fn scan<'a>(cells: &[&'a str], alphabet: &Alphabet) -> (Vec<usize>, Option<&'a str>) {
    let mut tiles = Vec::new();
    for &cell in cells {
        if is_blank(cell) && alphabet.find(cell).is_none() {
            tiles.push(alphabet.len());
            continue;
        }
        let mut rest = cell;
        while let Some(first) = rest.chars().next() {
            let (tile, len) = match leading_label(rest, alphabet) {
                Some(found) => found,
                None if rest.starts_with("__") => (alphabet.len(), 2),
                None if is_blank_mark(first) => (alphabet.len(), first.len_utf8()),
                None => return (tiles, Some(&rest[..first.len_utf8()])),
            };
            tiles.push(tile);
            rest = &rest[len..];
        }
    }
    (tiles, None)
}

/// The position of `tiles`, or a sentence on those that are repeated and missing.
fn arrange(tiles: &[usize], labels: &Alphabet) -> Result<Position, PositionError> {
    let mut counts = vec![0_usize; labels.len() + 1];
    tiles.iter().for_each(|&tile| counts[tile] += 1);
    let name = |tile: usize| if tile == labels.len() { "the blank" } else { labels.label(tile) };
    let (mut faults, mut missing) = (Vec::new(), Vec::new());
    for (tile, &count) in counts.iter().enumerate() {
        match count {
            0 => missing.push(name(tile).to_string()),
            1 => {}
            2 => faults.push(format!("{} appears twice", name(tile))),
            _ => faults.push(format!("{} appears {}", name(tile), counted(count, "time"))),
        }
    }
    abridge(&mut faults, "others are repeated");
    abridge(&mut missing, "others");
    if !missing.is_empty() {
        faults.push(format!("{} {} missing", listed(&missing), if missing.len() == 1 { "is" } else { "are" }));
    }
    let position = faults.is_empty().then(|| Position::from_tiles(tiles.iter().copied().map(Tile::new).collect()));
    position.flatten().ok_or_else(|| {
        let sentence = listed(&faults);
        let sentence = sentence.strip_prefix("the").map_or(sentence.clone(), |rest| format!("The{rest}"));
        PositionError::new(Progress::Tiles, sentence + ".")
    })
}

/// Replaces the tail of a long list with a count.
fn abridge(items: &mut Vec<String>, others: &str) {
    const SHOWN: usize = 4;
    if items.len() > SHOWN + 1 {
        let hidden = items.split_off(SHOWN).len();
        items.push(format!("{hidden} {others}"));
    }
}
