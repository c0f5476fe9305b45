//! Named puzzles from the literature, each with its source and the claims made for it.
//!
//! ```
//! use frogs::catalog::{self, Assertion};
//!
//! let entry = catalog::find("educated-frogs").expect("it is in the catalogue");
//! let claim = &entry.claims()[0];
//! assert_eq!((claim.by(), claim.asserts()), ("Dudeney", &Assertion::Within(10)));
//! assert_eq!(entry.puzzle().solve()?.len(), 10);
//! # Ok::<(), frogs::Error>(())
//! ```

mod claim;

pub use claim::{Assertion, Claim};

use serde::Deserialize;

use crate::notation::from_toml;
use crate::puzzle::Puzzle;

/// Each entry's name, and the text of its data file.
macro_rules! files {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("puzzles/", $name, ".toml")))),+]
    };
}

const FILES: &[(&str, &str)] = files![
    "classic",
    "classic-2",
    "classic-4",
    "ball",
    "cross",
    "monkeys",
    "monkeys-own",
    "educated-frogs",
    "educated-gap-home",
    "doubleday-77",
    "wickelgren",
    "doubleday-79",
    "lucas-3",
    "lucas-5",
    "lucas-7",
    "hoffmann",
    "hyde",
    "chained-jumps",
    "guarini",
    "four-frogs",
    "red-knight",
    "six-knights",
    "zechlin"
];

/// One puzzle of the catalogue, which has its sources at second hand. Its data file names the account.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    #[serde(skip)]
    name: &'static str,
    source: String,
    date: String,
    assumed: Option<String>,
    puzzle: Puzzle,
    #[serde(default)]
    claims: Vec<Claim>,
}

impl Entry {
    fn read(&(name, text): &(&'static str, &str)) -> Self {
        let entry = from_toml(text, |_| None).expect("the tests read every file of the catalogue");
        Self { name, ..entry }
    }

    /// What [`Puzzle::parse`] and the commands know it by.
    pub fn name(&self) -> &str {
        self.name
    }

    /// Its title.
    pub fn title(&self) -> &str {
        self.puzzle.title().unwrap_or(self.name)
    }

    /// Where it was published.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The year it was published, or "undated".
    pub fn date(&self) -> &str {
        &self.date
    }

    /// What the catalogue had to decide for itself, where the source leaves something open.
    pub fn assumed(&self) -> Option<&str> {
        self.assumed.as_deref()
    }

    /// What has been published about it, oldest first.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    /// The puzzle itself.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle.clone()
    }
}

/// The whole catalogue.
pub fn entries() -> Vec<Entry> {
    FILES.iter().map(Entry::read).collect()
}

/// The entry with this name, in upper or lower case.
pub fn find(name: &str) -> Option<Entry> {
    FILES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(Entry::read)
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|&(name, _)| name)
}
