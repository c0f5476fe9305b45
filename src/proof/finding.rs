//! What an argument proves.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::report::Block;
use crate::puzzle::{Cell, Puzzle};

/// The sorts of reason for a minimum, or for there being no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Argument {
    /// Pairs give the jumps, and distance gives the slides.
    Counting,
    /// Each piece needs so many moves to reach a goal, even with nothing in its way.
    Distance,
    /// Pieces cannot pass each other, so they keep their order.
    Order,
    /// Something that is even at the start is odd at the goal, and no move changes it.
    Parity,
    /// The board falls into parts that no move joins.
    Components,
    /// No shorter reason was found than trying every route.
    Search,
    /// A score must change by so much, and no move changes it by more than a step.
    Score,
    /// Some pieces block one another for ever, and not where the goal wants them.
    Frozen,
    /// A formula that is proved for rows of every size.
    Theorem,
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// What one argument proves about a puzzle.
pub(crate) struct Finding {
    pub argument: Argument,
    /// A lower bound in the puzzle's unit, or `None` if there is no solution.
    pub bound: Option<usize>,
    pub blocks: Vec<Block>,
    pub terms: Option<Terms>,
    /// The score, as a learner would type it.
    pub formula: Option<String>,
}

impl Finding {
    /// How much is proved. That there is no solution outranks every bound.
    pub fn strength(finding: &Option<Self>) -> usize {
        finding.as_ref().map_or(0, |one| one.bound.unwrap_or(usize::MAX))
    }

    pub(super) fn new(argument: Argument, bound: Option<usize>, paragraphs: Vec<String>) -> Self {
        Self {
            argument,
            bound,
            blocks: paragraphs.into_iter().map(Block::Text).collect(),
            terms: None,
            formula: None,
        }
    }

    pub(super) fn impossible(argument: Argument, paragraphs: Vec<String>) -> Self {
        Self::new(argument, None, paragraphs)
    }
}

/// A score in a form that a program can check. It rises toward the goal.
///
/// Serde writes `{"step": 1, "terms": [{"weight": 2, "at": [[3, "F"], [5, "T"]]}]}`. A term counts
/// when each of its stones holds its symbol, and no move gains more than `step`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    step: i64,
    terms: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Term {
    weight: i64,
    at: Vec<(usize, String)>,
}

impl Terms {
    pub(super) fn new(step: i64) -> Self {
        Self { step, terms: Vec::new() }
    }

    pub(super) fn add(&mut self, puzzle: &Puzzle, weight: i64, at: &[(usize, Cell)]) {
        if weight != 0 {
            let at = at.iter().map(|&(stone, cell)| (stone, puzzle.symbol(cell).to_string()));
            self.terms.push(Term { weight, at: at.collect() });
        }
    }
}
