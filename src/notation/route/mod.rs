//! A typed route.
//!
//! A text may fit several notations. Each gives a [`clue`] for every move, which [`replay`] follows on
//! the board, and [`check`](mod@check) takes the reading that makes most sense.

mod animals;
mod check;
mod clue;
mod forms;
mod labels;
mod positions;
mod readings;
mod replay;
mod squares;
mod tokens;

pub use check::Check;
pub(crate) use check::check;
