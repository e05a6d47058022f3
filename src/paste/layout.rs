//! The ways in which a table's cells could be meant, given padding, headings and empty cells.

use super::cell::{is_blank, number, shows_blank};
use super::table::{Row, Table};

/// Rows in which every cell is meant as a slot.
#[derive(Clone)]
pub(super) struct Layout<'a> {
    pub rows: Vec<Row<'a>>,
    /// What was assumed to get here.
    pub note: Option<&'static str>,
    /// Whether this is so bold a guess that its failure says nothing about the text.
    pub is_repair: bool,
}

impl<'a> Layout<'a> {
    fn plain(rows: Vec<Row<'a>>) -> Self {
        Self { rows, note: None, is_repair: false }
    }

    fn repaired(rows: Vec<Row<'a>>, note: &'static str) -> Self {
        Self { rows, note: Some(note), is_repair: true }
    }
}

/// Layouts in ranks, the most literal first. Those of one rank are equally likely.
pub(super) fn ranked_layouts<'a>(table: &Table<'a>, had_title: bool) -> Vec<Vec<Layout<'a>>> {
    let filled: Vec<&Row> = table.rows.iter().filter(|row| is_filled(row)).collect();
    let left = filled.iter().filter_map(|row| row.iter().position(|cell| !cell.is_empty())).min();
    let right = filled.iter().filter_map(|row| row.iter().rposition(|cell| !cell.is_empty())).max();
    let Some((left, right)) = left.zip(right) else { return Vec::new() };
    let rows: Vec<Row> = filled.iter().map(|row| row[left..row.len().min(right + 1)].to_vec()).collect();
    match filled[..] {
        [row] => row_layouts(row, &rows[0], left),
        _ if left == right => column_layouts(&table.rows, rows),
        _ => vec![
            vec![Layout::plain(rows.clone())],
            with_lost_cell(&rows, table.sheet_separator),
            without_empty_cells(&rows),
            without_headings(&rows, had_title),
        ],
    }
}

fn is_filled(row: &[&str]) -> bool {
    row.iter().any(|cell| !cell.is_empty())
}

/// In a single row, an empty cell at either end may be the blank or may be padding.
fn row_layouts<'a>(row: &[&'a str], middle: &[&'a str], left: usize) -> Vec<Vec<Layout<'a>>> {
    let right = left + middle.len();
    let note = Some(if left == 0 { "The separator at the end was ignored." } else { "Padding cells were ignored." });
    let spans = [Some(left..right), left.checked_sub(1).map(|start| start..right), Some(left..right + 1)];
    let trimmed = spans.into_iter().flatten().filter_map(|span| row.get(span)).filter(|part| part.len() < row.len());
    let trimmed = trimmed.map(|part| Layout { note, ..Layout::plain(vec![part.to_vec()]) }).collect();
    let is_padded = row.len() > middle.len() + 1;
    vec![vec![Layout { is_repair: is_padded, ..Layout::plain(vec![row.to_vec()]) }], trimmed]
}

/// In a single column, an empty line may be the blank or may be nothing.
fn column_layouts<'a>(written: &[Row], column: Vec<Row<'a>>) -> Vec<Vec<Layout<'a>>> {
    let above = written.iter().take_while(|row| !is_filled(row)).count();
    let below = written.iter().rev().take_while(|row| !is_filled(row)).count();
    let with_blank = |place: usize| {
        let mut rows = column.clone();
        rows.insert(place, vec![""]);
        Layout { is_repair: true, ..Layout::plain(rows) }
    };
    let mut ranks = vec![vec![Layout::plain(column.clone())], Vec::new()];
    if above + column.len() + 1 + below == written.len() {
        ranks[0].push(with_blank(written[above..].iter().take_while(|row| is_filled(row)).count()));
    } else if above + column.len() + below == written.len() {
        if above > 0 {
            ranks[0].push(with_blank(0));
        }
        if below > 0 {
            // A single line end at the bottom is usually just that.
            ranks[usize::from(below == 1)].push(with_blank(column.len()));
        }
    }
    ranks
}

/// Trimming a spreadsheet's text loses an empty cell from the end of a line, or a tab from the very start.
fn with_lost_cell<'a>(rows: &[Row<'a>], separator: Option<char>) -> Vec<Layout<'a>> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let Some(short) = rows.iter().position(|row| row.len() + 1 == width).filter(|_| separator.is_some()) else {
        return Vec::new();
    };
    let places = [Some(width - 1), (short == 0 && separator == Some('\t')).then_some(0)];
    let with_blank = |place| {
        let mut rows = rows.to_vec();
        rows[short].insert(place, "");
        Layout::repaired(rows, "One row was a cell short, so an empty cell was added.")
    };
    places.into_iter().flatten().map(with_blank).collect()
}

/// Where the blank is written out, empty cells can only be spacing.
fn without_empty_cells<'a>(rows: &[Row<'a>]) -> Vec<Layout<'a>> {
    let rows: Vec<Row> = rows.iter().map(|row| row.iter().copied().filter(|cell| !cell.is_empty()).collect()).collect();
    Vec::from_iter(shows_blank(&rows).then(|| Layout::repaired(rows, "Empty cells were ignored.")))
}

/// Drops a first line that gives the size or numbers the columns, and a first column that names the rows.
fn without_headings<'a>(rows: &[Row<'a>], had_title: bool) -> Vec<Layout<'a>> {
    let top: Row = rows[0].iter().copied().filter(|cell| !cell.is_empty()).collect();
    let (height, width) = (Some(rows.len() - 1), Some(rows[1].len()));
    let gives_size = top.len() <= 2 && number(top[0]) == height && number(top[top.len() - 1]) == width;
    let has_header = counts_up(&top);
    let body = &rows[usize::from(has_header)..];
    let side: Row = body.iter().map(|row| row[0]).collect();
    let is_named = side.iter().all(|cell| cell.starts_with(char::is_alphabetic) && !is_blank(cell));

    let mut layouts = Vec::new();
    if rows.len() > 2 && (gives_size || has_header) {
        layouts.push(Layout::repaired(rows[1..].to_vec(), "The first line was taken for a heading and ignored."));
    }
    if body.len() > 1 && (is_named || ((had_title || has_header) && counts_up(&side))) {
        let rows = body.iter().map(|row| row[1..].to_vec()).collect();
        layouts.push(Layout::repaired(rows, "The headings of the rows and columns were ignored."));
    }
    layouts
}

/// Whether `cells` are 0, 1, 2, … or 1, 2, 3, ….
fn counts_up(cells: &[&str]) -> bool {
    cells.len() > 1 && (0..2).any(|first| cells.iter().zip(first..).all(|(cell, count)| number(cell) == Some(count)))
}
