//! The words and marks that edge lists, matrices and DOT are made of.

use std::borrow::Cow;

use super::GraphError;
use crate::paste::cell::scientific;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind<'a> {
    Word(Cow<'a, str>),
    /// `-`, `--`, a longer dash or a two-headed arrow.
    Dash,
    Arrow,
    /// Punctuation, a tab or the end of a line.
    Mark(char),
}

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind<'a>,
    pub line: usize,
}

impl Token<'_> {
    pub fn word(&self) -> Option<&str> {
        if let Kind::Word(word) = &self.kind { Some(word) } else { None }
    }

    pub fn is(&self, marks: &str) -> bool {
        matches!(self.kind, Kind::Mark(mark) if marks.contains(mark))
    }
}

const MARKS: &str = "\n\t,;:=()[]{}|/";
const JOINS: &str = "-–—−<>→←↔";

/// The tokens of `text`, without its spaces and comments.
pub(super) fn tokens(text: &str) -> Result<Vec<Token<'_>>, GraphError> {
    let (mut rest, mut line, mut tokens) = (text, 1, Vec::new());
    while let Some(first) = rest.chars().next() {
        let until = |stops: &dyn Fn(char) -> bool| rest.find(stops).unwrap_or(rest.len());
        let word = || {
            let length = until(&ends_word);
            (length, Some(Kind::Word(rest[..length].into())))
        };
        // The commonest cases come first, since a dense graph has tens of thousands of them.
        let (length, kind) = if first.is_ascii_alphanumeric() {
            word()
        } else if first == ' ' {
            (1, None)
        } else if first == '\n' {
            (1, Some(Kind::Mark(first)))
        } else if first == '#' || first == '%' || rest.starts_with("//") {
            (until(&|mark| mark == '\n'), None)
        } else if rest.starts_with("/*") {
            (rest.find("*/").ok_or_else(|| GraphError::on(line, "a comment is never closed."))? + 2, None)
        } else if MARKS.contains(first) {
            (1, Some(Kind::Mark(first)))
        } else if first.is_whitespace() {
            (first.len_utf8(), None)
        } else if let Some(closer) = closer_of(first) {
            let (length, word) =
                quotation(rest, closer).ok_or_else(|| GraphError::on(line, "a quotation is never closed."))?;
            (length, Some(Kind::Word(word.into())))
        } else if JOINS.contains(first) {
            let join = &rest[..until(&|mark| !JOINS.contains(mark))];
            let is_directed = join.contains(['>', '→']) != join.contains(['<', '←']);
            (join.len(), Some(if is_directed { Kind::Arrow } else { Kind::Dash }))
        } else {
            word()
        };
        tokens.extend(kind.map(|kind| Token { kind, line }));
        line += rest[..length].bytes().filter(|&byte| byte == b'\n').count();
        rest = &rest[length..];
    }
    Ok(tokens)
}

fn ends_word(mark: char) -> bool {
    !mark.is_ascii_alphanumeric()
        && (mark.is_whitespace() || mark == '#' || MARKS.contains(mark) || JOINS.contains(mark))
}

fn closer_of(opener: char) -> Option<char> {
    match opener {
        '"' | '\'' => Some(opener),
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => None,
    }
}

/// The length of the quotation that starts `text`, and what it says.
fn quotation(text: &str, closer: char) -> Option<(usize, String)> {
    let mut marks = text.char_indices().skip(1);
    let mut word = String::new();
    loop {
        match marks.next()? {
            (at, mark) if mark == closer => return Some((at + mark.len_utf8(), word)),
            (_, '\\') => match marks.next()?.1 {
                escaped if escaped == closer || escaped == '\\' => word.push(escaped),
                other => word.extend(['\\', other]),
            },
            (_, mark) => word.push(mark),
        }
    }
}

/// The whole number that `word` is, even if a spreadsheet or NumPy wrote it as `12.0` or `1.200e+01`.
pub(super) fn whole_number(word: &str) -> Option<u64> {
    word.parse().ok().or_else(|| {
        let (whole, fraction) = word.trim().split_once('.').unwrap_or((word.trim(), ""));
        whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0')).or_else(|| scientific(word.trim()))
    })
}
