//! Finding things out by argument: counts, bounds, invariants and constructions.
//!
//! Nothing here searches, and nothing knows a puzzle by name. Each argument reads
//! the table of moves and says for itself whether it applies.

pub(crate) mod algebra;
mod best;
pub(crate) mod cards;
mod construct;
mod counting;
mod distance;
mod finding;
mod guess;
mod induction;
mod invariants;
mod ledger;
mod matching;
mod order;
pub(crate) mod polynomial;
mod reach;
pub(crate) mod report;
pub(crate) mod score;
pub(crate) mod shapes;
mod strategy;
mod strings;
mod trial;

pub use counting::Counting;
pub use finding::{Argument, Terms};
pub use guess::{Conjecture, guess};
pub use ledger::{Ledger, LedgerEntry};
pub use strings::Strings;
pub use trial::Trial;
pub(crate) use trial::range;
pub(crate) use {
    best::best_finding,
    construct::{construct, play_runs},
    counting::counting,
    distance::matching_bound,
    finding::Finding,
    induction::{try_induction, usual_claim},
    invariants::is_frozen,
    strategy::try_strategy,
    strings::strings,
};
