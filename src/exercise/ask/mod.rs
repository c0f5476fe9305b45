//! Working out a question: the facts of its puzzle, the answer that is wanted, and its words.

mod asked;
mod choices;
mod facts;
mod family;
mod key;
mod placeholders;
mod proofs;
mod steps;
mod wanted;

pub use asked::Asked;
pub use choices::Choices;
pub use facts::{Facts, Quantity, budget, shown};
pub use family::{Case, Family};
pub use key::Key;
pub use placeholders::Placeholders;
pub use proofs::{Proof, Ruling};
pub use steps::Steps;
pub use wanted::{Grid, Length, MAX_ROWS, Mistake, Row, Wanted, quantities};
