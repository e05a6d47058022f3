//! Reading and writing permutations.
//!
//! Reading has four stages: text to tokens, tokens to terms, words to points, and terms to values.
//! Points come after terms because, with no alphabet in force, the whole text decides what they are.

mod arithmetic;
mod call;
mod error;
mod evaluator;
mod exponent;
mod inference;
mod label;
mod list;
mod parser;
mod source;
mod term;
mod token;
mod write;

use std::ops::Range;

use arithmetic::Cycles;
pub use error::{Meaning, NotationError};
use evaluator::Evaluator;
use parser::{Parser, extent};
use source::Source;
use token::{Kind, Token};
pub(super) use write::write_cycles;
pub use write::{Format, Notation, write_generators, write_permutation};

use super::{Alphabet, Permutation, Product};
use crate::limits::{GROUP_POINTS, PERMUTATION_POINTS, check_length};

/// A permutation that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TypedPermutation {
    /// The value of the whole text. It lists every point of the alphabet.
    pub permutation: Permutation,
    /// The alphabet in force, or the one inferred.
    pub alphabet: Alphabet,
    /// The outermost factors, each with its power, as written from left to right.
    pub factors: Vec<Expression>,
    /// Sentences on how the text was understood. Plain cycles need none.
    pub notes: Vec<&'static str>,
}

/// A list of generators that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TypedGenerators {
    /// The generators as written.
    pub generators: Vec<Expression>,
    /// The alphabet in force, or the one inferred from all of them.
    pub alphabet: Alphabet,
    /// Sentences on how the text was understood.
    pub notes: Vec<&'static str>,
}

impl TypedGenerators {
    /// The generators other than the identity.
    pub fn permutations(&self) -> Vec<Permutation> {
        self.generators.iter().filter(|generator| !generator.cycles.is_empty()).map(Expression::permutation).collect()
    }
}

/// A part of the text that stands for a permutation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression {
    /// Its bytes in the text.
    pub span: Range<usize>,
    cycles: Cycles,
    degree: usize,
}

impl Expression {
    /// Its value, listing every point of the alphabet.
    pub fn permutation(&self) -> Permutation {
        Permutation::from_disjoint_cycles(self.degree, &self.cycles)
    }
}

/// Reads a permutation in any notation of `docs/permutations.md`. With no `alphabet`, one is
/// inferred from the points named: for plain numbers, 1 up to the largest.
///
/// ```
/// use holonomy::group::{Product, read_permutation};
///
/// let typed = read_permutation("(1 2)(2 3)", None, Product::RightToLeft)?;
/// assert_eq!(typed.alphabet.cycles(&typed.permutation), "(1 2 3)");
/// # Ok::<(), holonomy::group::NotationError>(())
/// ```
pub fn read_permutation(
    text: &str,
    alphabet: Option<&Alphabet>,
    product: Product,
) -> Result<TypedPermutation, NotationError> {
    let mut source = Source { text, alphabet, product, notes: Vec::new() };
    let tokens = tokens(&source, "Type a permutation, such as (1 2 3)(4 5).")?;
    let mut parser = Parser { source: &mut source, rows: Vec::new() };
    let terms = parser.statement(&tokens)?;
    let (alphabet, rows) = label::points(parser.source, &parser.rows, PERMUTATION_POINTS)?;
    let mut evaluator = Evaluator::new(&mut source, &alphabet, &rows);
    let values = evaluator.factors(&terms)?;
    let cycles = evaluator.product(&values);
    evaluator.check_stacked(&terms, &cycles)?;
    let degree = alphabet.len();
    let factors = terms.into_iter().zip(values).map(|(term, cycles)| Expression { span: term.span, cycles, degree });
    Ok(TypedPermutation {
        permutation: Permutation::from_disjoint_cycles(degree, &cycles),
        factors: factors.collect(),
        alphabet,
        notes: source.notes,
    })
}

/// Reads permutations on one alphabet, separated by lines, commas or semicolons, and perhaps
/// wrapped in `Group(…)`, `[…]`, `{…}` or `<…>`.
pub fn read_generators(
    text: &str,
    alphabet: Option<&Alphabet>,
    product: Product,
) -> Result<TypedGenerators, NotationError> {
    let mut source = Source { text, alphabet, product, notes: Vec::new() };
    let tokens = tokens(&source, "Type some generators, such as (1 2), (1 2 3 4).")?;
    let items = list::generators(&source, &tokens);
    let mut parser = Parser { source: &mut source, rows: Vec::new() };
    let statements: Vec<_> = items.iter().map(|item| parser.statement(item)).collect::<Result<_, _>>()?;
    let (alphabet, rows) = label::points(parser.source, &parser.rows, GROUP_POINTS)?;
    let mut evaluator = Evaluator::new(&mut source, &alphabet, &rows);
    let mut generators = Vec::new();
    for (item, terms) in items.into_iter().zip(statements) {
        let values = evaluator.factors(&terms)?;
        generators.push(Expression { span: extent(item), cycles: evaluator.product(&values), degree: alphabet.len() });
    }
    Ok(TypedGenerators { generators, alphabet, notes: source.notes })
}

/// The tokens of the text, without the punctuation that ends a sentence or a GAP statement.
fn tokens(source: &Source, prompt_if_empty: &str) -> Result<Vec<Token>, NotationError> {
    check_length(source.text).map_err(|too_long| NotationError::whole(source.text, too_long.to_string()))?;
    let mut tokens = token::tokenise(source)?;
    let is_ending = |last: &mut Token| matches!(last.kind, Kind::Semicolon) || source.at(&last.span) == ".";
    while tokens.pop_if(is_ending).is_some() {}
    if tokens.is_empty() {
        return Err(NotationError::whole(source.text, prompt_if_empty.into()));
    }
    Ok(tokens)
}
