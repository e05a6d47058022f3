//! Graphs as text and in links.

mod dimacs;
mod dot;
mod draft;
mod link;
mod lists;
mod token;
mod write;

pub use link::{read_graph_link, write_graph_link};
pub use write::{GraphFormat, write_graph};

use crate::catalog::{BoardName, Puzzle, UnknownBoard};
use crate::graph::{DrawnGraph, Graph};
use crate::limits::check_length;

/// A graph that was read from text or from a link.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PastedGraph {
    /// The graph, which has from 1 to 200 vertices, with its drawing and captions.
    pub drawn: DrawnGraph,
    /// For text, what was understood and assumed. For a link, what was wrong and has been ignored.
    /// Each is a sentence.
    pub notes: Vec<String>,
}

/// Text that is not a graph. It displays as a message for whoever wrote the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct GraphError(String);

impl GraphError {
    fn of(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }

    fn on(line: usize, cause: &str) -> Self {
        Self(format!("Line {line}: {cause}"))
    }
}

const DIRECTED: &str = "tiles slide both ways, so edges cannot be directed.";

/// Reads an edge list, an adjacency matrix, graph6, DOT or DIMACS, and lays the graph out.
///
/// ```
/// let pasted = holonomy::paste::read_graph("a-b, b-c, c-a").unwrap();
/// assert_eq!(pasted.drawn.graph().edge_count(), 3);
/// assert_eq!(pasted.drawn.name(2), Some("c"));
/// ```
pub fn read_graph(text: &str) -> Result<PastedGraph, GraphError> {
    read_with(text, DrawnGraph::arranged)
}

fn read_with(text: &str, lay_out: fn(Graph) -> DrawnGraph) -> Result<PastedGraph, GraphError> {
    check_length(text).map_err(GraphError::of)?;
    if text.contains('\0') {
        return Err(GraphError::of("That is not plain text. Save the graph as text in UTF-8, and try again."));
    }
    // Searching a long text for one character at a time is much quicker than for any of several.
    let text = text.replace("\r\n", "\n").replace('\u{feff}', "").replace('\r', "\n").replace('\u{200b}', "");
    let word = text.trim();
    if word.starts_with([':', '&']) || word.starts_with(">>sparse6") || word.starts_with(">>digraph6") {
        return Err(GraphError::of("That is sparse6 or digraph6. Convert it to graph6, or paste its edges."));
    }
    let is_graph6 = !word.is_empty() && word.bytes().all(|byte| (b'?'..=b'~').contains(&byte));
    if is_graph6 || word.starts_with(Graph::GRAPH6_HEADER) {
        let graph = Graph::from_graph6(word).map_err(GraphError::of)?;
        let notes = vec![draft::summary("graph6", graph.vertex_count(), graph.edge_count())];
        return Ok(PastedGraph { drawn: lay_out(graph), notes });
    }
    if dimacs::is_dimacs(&text) {
        return dimacs::read(&text)?.finish(lay_out);
    }
    let tokens = token::tokens(&text)?;
    dot::read(&tokens).unwrap_or_else(|| lists::read(&tokens))?.finish(lay_out)
}

/// Reads a board's name, or the text of a graph. Unless the text places its vertices they are put
/// round a circle, since a good layout takes far longer than any question about the group.
pub fn read_board(text: &str) -> Result<Puzzle, GraphError> {
    let unknown = match text.parse::<BoardName>() {
        Ok(name) => return Ok(Puzzle::new(name)),
        Err(size @ UnknownBoard::Size(_)) => return Err(GraphError::of(size)),
        Err(unknown) => unknown,
    };
    // A misspelt name such as `tricky-sixx` must not pass for an edge between two vertices.
    let word = text.trim();
    let is_one_word = word.chars().all(|mark| mark.is_alphanumeric() || mark == '-');
    let is_name =
        is_one_word && word.split('-').any(|part| part.len() > 2 && !part.bytes().all(|byte| byte.is_ascii_digit()));
    if is_name && Graph::from_graph6(word).is_err() {
        return Err(GraphError::of(unknown));
    }
    Puzzle::on_graph(read_with(text, DrawnGraph::circular)?.drawn).map_err(GraphError::of)
}
