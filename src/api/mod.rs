//! What a notebook calls: the methods of a puzzle that read text, search and prove.

mod explanation;
mod heuristic;
mod hint;
mod prove;
mod read;
mod score;
mod shapes;
mod solve;
mod theorem;

pub use explanation::Explanation;
pub use heuristic::Heuristic;
pub use score::Score;
pub(crate) use score::{Scoring, best_score};
pub use theorem::{Proves, Theorem};
