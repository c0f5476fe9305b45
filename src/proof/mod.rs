//! Finding things out by argument: counts, bounds, invariants and constructions.
//!
//! Nothing here searches, and nothing knows a puzzle by name. Each argument reads
//! the table of moves and says for itself whether it applies.

mod best;
mod construct;
mod counting;
mod distance;
mod finding;
mod guess;
mod invariants;
mod ledger;
mod order;
mod reach;
mod strings;

pub use counting::Counting;
pub use finding::Argument;
pub use guess::{Conjecture, guess};
pub use ledger::{Ledger, LedgerEntry};
pub use strings::{Component, Shape, Strings};
pub(crate) use {
    best::best_finding,
    construct::{construct, play_runs},
    counting::counting,
    distance::matching_bound,
    finding::Finding,
    strings::strings,
};
