//! Edge lists and adjacency matrices, which are both rows of words.

use super::draft::Draft;
use super::token::{Kind, Token, whole_number};
use super::{DIRECTED, GraphError};
use crate::wording::quoted;

/// What comes before a word in its row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    Space,
    Comma,
    Dash,
}

/// A line, or what stands between brackets or semicolons.
#[derive(Default)]
struct Row<'a> {
    line: usize,
    words: Vec<&'a str>,
    /// One fewer than the words.
    gaps: Vec<Gap>,
    fault: Option<&'static str>,
    /// Whether it ends in `:` or `=`, as in `edges = […]`.
    introduces: bool,
}

pub(super) fn read(tokens: &[Token]) -> Result<Draft, GraphError> {
    let rows = rows(tokens);
    let (titles, rows) = rows.split_at(title_count(&rows));
    if let Some((line, fault)) = rows.iter().find_map(|row| Some((row.line, row.fault?))) {
        return Err(GraphError::on(line, fault));
    }
    let (mut draft, format) = match matrix(rows) {
        Some(draft) => (draft?, "an adjacency matrix"),
        None => (edge_list(rows)?, "an edge list"),
    };
    draft.notes.extend(
        titles.iter().map(|title| format!("{} was taken for a title and ignored.", quoted(&title.words.join(" ")))),
    );
    Ok(draft.read_as(format))
}

fn rows<'a>(tokens: &'a [Token]) -> Vec<Row<'a>> {
    const LOOSE_DASH: &str = "a dash needs a vertex on each side, and vertices cannot be negative.";
    // A semicolon parts the two ends of an edge in some countries' spreadsheets, and whole edges elsewhere.
    let is_end = |token: &Token| token.is("\n;()[]{}/");
    let has_other_gaps = tokens
        .windows(2)
        .any(|pair| pair[0].word().and_then(whole_number).is_some() && (pair[1].word().is_some() || pair[1].is(",\t")))
        || tokens.iter().any(|token| token.kind == Kind::Dash)
        || tokens.iter().rev().skip_while(|token| token.is("\n")).all(|token| !token.is("\n"));
    let (mut rows, mut row, mut gap) = (Vec::new(), Row::default(), Gap::Space);
    let mut rest = tokens.iter();
    while let Some(token) = rest.next() {
        if row.words.is_empty() {
            row.line = token.line;
        }
        match &token.kind {
            Kind::Word(word) if word.is_empty() => {}
            Kind::Word(word) => {
                if !row.words.is_empty() {
                    row.gaps.push(gap);
                }
                row.words.push(word);
                (gap, row.introduces) = (Gap::Space, false);
            }
            Kind::Arrow => row.fault = Some(DIRECTED),
            Kind::Dash if row.words.is_empty() || gap == Gap::Dash => row.fault = Some(LOOSE_DASH),
            Kind::Dash => gap = Gap::Dash,
            // NetworkX writes each edge's attributes after it.
            Kind::Mark('{') if row.words.len() == 2 && !row.introduces => drop(rest.find(|token| token.is("}"))),
            Kind::Mark(':' | '=') => {
                (row.fault, row.introduces) =
                    (Some("a colon or an equals sign is no part of an edge. Write each edge as 1-2."), true)
            }
            _ if is_end(token) && (has_other_gaps || !token.is(";")) => {
                row.fault = row.fault.or((gap == Gap::Dash).then_some(LOOSE_DASH));
                rows.push(std::mem::take(&mut row));
                gap = Gap::Space;
            }
            Kind::Mark(_) => gap = gap.max(Gap::Comma),
        }
    }
    row.fault = row.fault.or((gap == Gap::Dash).then_some(LOOSE_DASH));
    rows.push(row);
    rows.retain(|row| !row.words.is_empty() || row.fault == Some(DIRECTED));
    rows
}

/// How many rows at the top are headings: words above nothing but numbers, or the usual column names.
fn title_count(rows: &[Row]) -> usize {
    const MOST: usize = 6;
    let is_number = |word: &&str| whole_number(word).is_some();
    let is_text = |row: &Row| match row.words.len() {
        2 if !row.introduces => !row.gaps.contains(&Gap::Dash) && !row.words.iter().any(is_number),
        _ if !row.gaps.is_empty() && row.gaps.iter().all(|&gap| gap == Gap::Dash) => false,
        _ => row.words.iter().any(|word| word.len() > 2) && !is_number(&row.words[0]),
    };
    let count = rows.iter().take(MOST).take_while(|row| is_text(row)).count();
    if count > 0 && rows.len() > count + 1 && rows[count..].iter().all(|row| row.words.iter().all(is_number)) {
        return count;
    }
    let is_heading = |row: &Row| {
        let words = row.words.join(" ").to_ascii_lowercase();
        (row.introduces && is_text(row)) || ["source target", "from to", "node1 node2"].contains(&words.as_str())
    };
    usize::from(rows.len() > 1 && is_heading(&rows[0]))
}

/// The graph, if the rows are all noughts and ones and cannot be meant as edges.
fn matrix(rows: &[Row]) -> Option<Result<Draft, GraphError>> {
    let size = rows.len();
    let entries = |row: &Row| -> Option<Vec<bool>> {
        let bit = |word: &str| whole_number(word).filter(|&entry| entry < 2).map(|entry| entry == 1);
        match row.words[..] {
            _ if row.gaps.contains(&Gap::Dash) => None,
            [run] if run.len() == size => run.split_inclusive(|_| true).map(bit).collect(),
            _ => row.words.iter().map(|word| bit(word)).collect(),
        }
    };
    let matrix: Vec<Vec<bool>> = rows.iter().map(entries).collect::<Option<_>>()?;
    let build = || {
        if let Some(odd) = matrix.iter().position(|row| row.len() != size) {
            let cause =
                format!("an adjacency matrix is square, but this is {} wide and {size} high.", matrix[odd].len());
            return Err(GraphError::on(rows[odd].line, &cause));
        }
        let mut draft = Draft::numbered(size)?;
        for (a, row) in matrix.iter().enumerate() {
            for b in (0..size).filter(|&b| row[b]) {
                if !matrix[b][a] {
                    let cause = format!(
                        "row {0} has a 1 in column {1}, but row {1} has a 0 in column {0}, and {DIRECTED}",
                        a + 1,
                        b + 1
                    );
                    return Err(GraphError::on(rows[a].line, &cause));
                }
                if a <= b {
                    draft.join(a, b, rows[a].line)?;
                }
            }
        }
        Ok(draft)
    };
    let draft = build();
    (draft.is_ok() || matrix.iter().any(|row| row.len() > 2)).then_some(draft)
}

fn edge_list(rows: &[Row]) -> Result<Draft, GraphError> {
    let mut draft = Draft::default();
    let mut has_edges = false;
    for row in rows {
        if let [from, to] = row.words[..] {
            let (from, to) = (draft.vertex(from)?, draft.vertex(to)?);
            draft.join(from, to, row.line)?;
            has_edges = true;
            continue;
        }
        for walk in walks(row)? {
            let vertices: Vec<usize> = walk.iter().map(|name| draft.vertex(name)).collect::<Result<_, _>>()?;
            vertices.windows(2).try_for_each(|pair| draft.join(pair[0], pair[1], row.line))?;
            has_edges |= vertices.len() > 1;
        }
    }
    if !has_edges && draft.vertices.iter().any(|vertex| whole_number(&vertex.name).is_none()) {
        return Err(GraphError::of(
            "There are no edges here. List them as in 1-2, 2-3, 3-1, or paste one graph in graph6.",
        ));
    }
    Ok(draft)
}

/// The runs of vertices that a row joins up. A run of one only declares a vertex.
fn walks(row: &Row) -> Result<Vec<Vec<String>>, GraphError> {
    let split = |joined_by: Gap| {
        let mut runs = vec![vec![row.words[0].to_owned()]];
        for (&word, &gap) in row.words[1..].iter().zip(&row.gaps) {
            match runs.last_mut() {
                Some(run) if gap == joined_by => run.push(word.into()),
                _ => runs.push(vec![word.into()]),
            }
        }
        runs
    };
    if row.gaps.contains(&Gap::Dash) {
        let is_dash = |gap: Option<usize>| gap.and_then(|gap| row.gaps.get(gap)) == Some(&Gap::Dash);
        let is_loose =
            |gap: usize| row.gaps[gap] == Gap::Space && !(is_dash(gap.checked_sub(1)) && is_dash(Some(gap + 1)));
        if !(0..row.gaps.len()).any(is_loose) {
            return Ok(split(Gap::Dash));
        }
    } else if let Some(&first) = row.gaps.first() {
        let (pairs, fields) = (split(first), split(Gap::Space));
        let is_wordy = row.words.iter().any(|word| word.len() > 2 && whole_number(word).is_none());
        if is_wordy && fields.len() == 2 {
            return Ok(vec![fields.iter().map(|name| name.join(" ")).collect()]);
        }
        if pairs.iter().all(|pair| pair.len() == 2) {
            return Ok(pairs);
        }
    } else {
        return Ok(split(Gap::Dash));
    }
    let advice = "Give each edge two ends and no weight, and quote any name that has a space or a dash in it.";
    Err(GraphError::on(row.line, &format!("{} is not an edge. {advice}", quoted(&row.words.join(" ")))))
}
