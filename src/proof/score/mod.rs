//! Scores: numbers that must change by so much, and that one move can change only a little.

pub(crate) mod bound;
#[cfg(feature = "full")]
mod finder;
mod ingredients;
pub(crate) mod patterns;
mod typed;

#[cfg(feature = "full")]
pub(crate) use finder::{find_score, find_weights};
pub(crate) use ingredients::Ingredient;
pub(crate) use typed::{TypedScore, Work, goal_of, remainder};

/// With no solver for linear programs, no score is found.
#[cfg(not(feature = "full"))]
pub(crate) fn find_score(
    _: &crate::Puzzle,
    _: Option<usize>,
    _: Option<&[crate::Position]>,
) -> Option<super::Finding> {
    None
}

#[cfg(not(feature = "full"))]
pub(crate) fn find_weights(_: &crate::Rows) -> Option<bound::Weights> {
    None
}
