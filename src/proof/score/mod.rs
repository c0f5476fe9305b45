//! Scores: numbers that must change by so much, and that one move can change only a little.

#[cfg(not(playground))]
mod finder;
mod ingredients;
pub(crate) mod patterns;
mod typed;

#[cfg(not(playground))]
pub(crate) use finder::find_score;
pub(crate) use ingredients::Ingredient;
pub(crate) use typed::{TypedScore, Work, goal_of, remainder};

/// The Playground has no solver for linear programs, so no score is found there.
#[cfg(playground)]
pub(crate) fn find_score(
    _: &crate::Puzzle,
    _: Option<usize>,
    _: Option<&[crate::Position]>,
) -> Option<super::Finding> {
    None
}
