//! An exercise file: its keys, the puzzles that it names, and its tiers and variants.

mod choices;
mod keys;
mod phrases;
mod puzzles;
mod steps;
mod tiers;
mod values;
mod variants;

pub use choices::LETTERS;
pub use keys::{File, Kind, Results, Spec, Tier, Writing};
pub use puzzles::has_usual_rules;
pub use steps::Step;
pub use tiers::place;
pub use values::{Source, Word, WordList};
pub use variants::{pool, range};
