//! What an argument proves.

use std::fmt;

use serde::{Deserialize, Serialize};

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
    pub paragraphs: Vec<String>,
}

impl Finding {
    pub(super) fn impossible(argument: Argument, paragraphs: Vec<String>) -> Self {
        Self { argument, bound: None, paragraphs }
    }
}
