//! Graphviz's DOT. Of the attributes, only a vertex's `label` and `pos` are kept.

use glam::Vec2;

use super::draft::Draft;
use super::token::{Kind, Token};
use super::{DIRECTED, GraphError};
use crate::graph::DrawnGraph;
use crate::limits::BRACKET_DEPTH;

/// The graph, if the tokens begin as DOT does.
pub(super) fn read(tokens: &[Token]) -> Option<Result<Draft, GraphError>> {
    let tokens: Vec<&Token> = tokens.iter().filter(|token| !token.is("\n\t")).collect();
    let brace = tokens.iter().take(4).position(|token| token.is("{"))?;
    let keyword = tokens[..brace].iter().take(2).find(|token| is_one_of(token, &["graph", "digraph"]))?;
    if is_one_of(keyword, &["digraph"]) {
        return Some(Err(GraphError::on(keyword.line, &format!("{DIRECTED} Write “graph” and “--”."))));
    }
    let mut reader = Reader { rest: &tokens[brace + 1..], line: keyword.line, draft: Draft::default() };
    Some(reader.body(1).and_then(|_| match reader.rest.iter().find(|token| !token.is(";")) {
        Some(extra) => Err(GraphError::on(extra.line, "more follows the closing brace. Paste one graph at a time.")),
        None => Ok(reader.draft.read_as("DOT")),
    }))
}

fn is_one_of(token: &Token, keywords: &[&str]) -> bool {
    token.word().is_some_and(|word| keywords.iter().any(|keyword| keyword.eq_ignore_ascii_case(word)))
}

struct Reader<'a> {
    rest: &'a [&'a Token<'a>],
    line: usize,
    draft: Draft,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<&'a Token<'a>, GraphError> {
        let token = *self
            .rest
            .split_off_first()
            .ok_or_else(|| GraphError::on(self.line, "the text ends before every bracket is closed."))?;
        self.line = token.line;
        Ok(token)
    }

    fn take(&mut self, wanted: impl Fn(&Token) -> bool) -> bool {
        self.rest.first().is_some_and(|token| wanted(token)) && self.next().is_ok()
    }

    /// Reads statements up to a closing brace, and returns the vertices that they name.
    fn body(&mut self, depth: usize) -> Result<Vec<usize>, GraphError> {
        if depth > BRACKET_DEPTH {
            return Err(GraphError::on(self.line, &format!("brackets can be at most {BRACKET_DEPTH} deep.")));
        }
        let mut named = Vec::new();
        while !self.take(|token| token.is("}")) {
            if self.take(|token| token.is(";,")) {
                continue;
            }
            if self.rest.get(1).is_some_and(|token| token.is("=")) {
                self.attribute(None)?;
                continue;
            }
            let is_default = self.take(|token| is_one_of(token, &["graph", "node", "edge"]));
            let owner = if is_default { None } else { self.chain(depth, &mut named)? };
            while self.take(|token| token.is("[")) {
                while !self.take(|token| token.is("]")) {
                    self.attribute(owner)?;
                }
            }
        }
        named.sort_unstable();
        named.dedup();
        Ok(named)
    }

    /// Reads `a -- b -- {c d}`. If that is a lone vertex, it is returned.
    fn chain(&mut self, depth: usize, named: &mut Vec<usize>) -> Result<Option<usize>, GraphError> {
        let mut previous: Option<Vec<usize>> = None;
        loop {
            let ends = self.ends(depth)?;
            for &end in &ends {
                previous.iter().flatten().try_for_each(|&start| self.draft.join(start, end, self.line))?;
            }
            named.extend(&ends);
            if self.take(|token| token.kind == Kind::Arrow) {
                return Err(GraphError::on(self.line, &format!("{DIRECTED} Write “--”.")));
            }
            if !self.take(|token| token.kind == Kind::Dash) {
                return Ok(ends.first().copied().filter(|_| previous.is_none() && ends.len() == 1));
            }
            previous = Some(ends);
        }
    }

    fn ends(&mut self, depth: usize) -> Result<Vec<usize>, GraphError> {
        if self.take(|token| is_one_of(token, &["subgraph"])) {
            self.take(|token| token.word().is_some());
        }
        let token = self.next()?;
        if token.is("{") {
            return self.body(depth + 1);
        }
        let name = token.word().ok_or_else(|| GraphError::on(token.line, "a vertex’s name is missing."))?;
        // A port says only where on a vertex its edge is drawn.
        while self.take(|token| token.is(":")) {
            self.next()?;
        }
        Ok(vec![self.draft.vertex(name)?])
    }

    /// Reads one token, and its value if an equals sign follows.
    fn attribute(&mut self, owner: Option<usize>) -> Result<(), GraphError> {
        let key = self.next()?.word();
        if !self.take(|token| token.is("=")) {
            return Ok(());
        }
        self.take(|token| token.kind == Kind::Dash);
        let value = self.next()?.word();
        match (owner.map(|vertex| &mut self.draft.vertices[vertex]), key, value) {
            (Some(vertex), Some("label"), Some(label)) if label != "\\N" => vertex.label = Some(label.into()),
            (Some(vertex), Some("pos"), Some(place)) => {
                // Graphviz measures upwards.
                let (x, y) = place.trim_end_matches('!').split_once(',').unwrap_or_default();
                let place = super::link::coordinate(x).zip(super::link::coordinate(y));
                vertex.place = place.map(|(x, y)| Vec2::new(x, DrawnGraph::SIDE - y));
            }
            _ => {}
        }
        Ok(())
    }
}
