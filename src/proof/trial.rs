//! A construction tried at many sizes.

use std::fmt;

use super::report::{Block, written};
use crate::error::Result;
use crate::puzzle::{Puzzle, resized, row_shape};
use crate::text::list;

/// The largest n that is tried with equal sides, and the largest m and n otherwise.
const LARGEST: [usize; 2] = [12, 8];

/// How a strategy or an induction fared on rows of many sizes. Passing is a check, not a proof.
#[derive(Clone)]
pub struct Trial {
    /// What went wrong first, in words that are the same whoever made the mistake.
    pub(crate) failure: Option<String>,
    pub(crate) blocks: Vec<Block>,
    /// The sizes that were to be tried.
    pub(crate) range: String,
}

impl Trial {
    /// Whether it held at every size that was tried.
    pub fn passed(&self) -> bool {
        self.failure.is_none()
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&written(&self.blocks))
    }
}

debug_as_display!(Trial);

/// Rows like a puzzle, the smallest first. Their sides are equal if the puzzle's are.
pub(super) struct Sizes {
    pub rows: Vec<Size>,
    pub letters: &'static [&'static str],
    /// "n from 1 to 12".
    pub range: String,
}

pub(super) struct Size {
    pub m: usize,
    pub n: usize,
    /// "n = 3", "m = 2, n = 1".
    pub name: String,
    pub puzzle: Puzzle,
}

impl Sizes {
    pub fn like(puzzle: &Puzzle) -> Result<Self> {
        let [frogs, gaps, toads] = row_shape(puzzle)?;
        let is_even = frogs == toads;
        let largest = LARGEST[usize::from(!is_even)];
        let mut rows = Vec::new();
        for (m, n) in (1..=largest).flat_map(|m| (1..=largest).map(move |n| (m, n))) {
            if m == n || !is_even {
                let name = if is_even { format!("n = {n}") } else { format!("m = {m}, n = {n}") };
                rows.push(Size { m, n, name, puzzle: resized(puzzle, [m, gaps, n])? });
            }
        }
        rows.sort_by_key(|size| size.m + size.n);
        let letters: &[&str] = if is_even { &["n", "k"] } else { &["m", "n", "k"] };
        let range = range(&letters[..letters.len() - 1], 1, largest);
        Ok(Self { rows, letters, range })
    }
}

/// "m and n from 1 to 8".
pub(crate) fn range(letters: &[&str], from: usize, to: usize) -> String {
    say!("range", "{named} from {from} to {to}", named = list(letters, "and"), from, to)
}
