//! Published claims, in a form that can be checked.

use serde::Deserialize;

/// One thing that somebody has published about a puzzle. It need not be true.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    by: String,
    date: String,
    says: String,
    asserts: Assertion,
}

/// What a claim comes to. Lengths are in the puzzle's [`Unit`](crate::Unit).
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Assertion {
    /// There is a solution.
    Solvable,
    /// There is no solution.
    Impossible,
    /// There is a solution this short. There may be a shorter one.
    Within(usize),
    /// No solution is shorter than this.
    AtLeast(usize),
    /// A shortest solution has exactly this length.
    Minimum(usize),
    /// Too little is known to check the claim, for this reason.
    Unknown(String),
}

impl Claim {
    /// Who made it.
    pub fn by(&self) -> &str {
        &self.by
    }

    /// The year it was made, or "undated".
    pub fn date(&self) -> &str {
        &self.date
    }

    /// The claim as a sentence. It is a paraphrase, not a quotation.
    pub fn says(&self) -> &str {
        &self.says
    }

    /// The claim as something to check.
    pub fn asserts(&self) -> &Assertion {
        &self.asserts
    }
}
