//! A typed route.
//!
//! A text may fit several notations. Each gives a [`clue`] for every move, which [`replay`] follows on
//! the board. [`check`](mod@check) blames a move only if the notation is certain.

mod check;
mod clue;
mod forms;
mod frame;
mod positions;
mod readings;
mod replay;
mod tokens;

pub use check::Check;
pub(crate) use check::check;
