//! Guessing a formula from a table of values, by finite differences.

use std::fmt;

use num_traits::ToPrimitive;
use serde::Serialize;

use super::polynomial::Polynomial;
use crate::error::{Error, Result};
use crate::notation::whole;

/// The most values to guess from. Their differences then fit in an `i128`.
const MAX_VALUES: usize = 60;

/// A polynomial that fits some values. It is a guess: nothing says that the pattern goes on.
#[derive(Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(serde::Deserialize))]
pub struct Conjecture {
    first: usize,
    differences: Vec<Vec<i128>>,
}

/// Guesses a formula in n from its values at n = `first`, `first` + 1 and so on.
///
/// It takes differences until a row is constant. If that never happens while the row
/// still has two entries, there is no evidence for any polynomial, and that is an error.
///
/// ```
/// let conjecture = frogs::guess(1, &[3, 8, 15, 24])?;
/// assert_eq!(conjecture.formula(), "n² + 2n");
/// assert_eq!(conjecture.predict(5)?, 35);
/// # Ok::<(), frogs::Error>(())
/// ```
pub fn guess(first: usize, values: &[usize]) -> Result<Conjecture> {
    if values.len() > MAX_VALUES {
        return Err(Error::input(format!(
            "{} values are over the limit of {MAX_VALUES} for a guess.",
            values.len()
        )));
    }
    if first.checked_add(values.len()).is_none() {
        return Err(Error::input(format!("n = {first} is too large to start from.")));
    }
    let mut differences = Vec::new();
    let mut row: Vec<i128> = values.iter().map(|&value| value as i128).collect();
    while row.len() > 1 {
        let next: Vec<i128> = row.windows(2).map(|pair| pair[1] - pair[0]).collect();
        differences.push(row);
        if next.iter().all(|&difference| difference == 0) {
            return Ok(Conjecture { first, differences });
        }
        row = next;
    }
    Err(Error::input(
        "No guess: the differences never settle on one number. There may be too few values, or the pattern may not be a polynomial.",
    ))
}

impl Conjecture {
    /// The n of the first value.
    pub(crate) fn first(&self) -> usize {
        self.first
    }

    /// The values, their differences, the differences of those, and so on down to a constant row.
    pub(crate) fn differences(&self) -> &[Vec<i128>] {
        &self.differences
    }

    /// What the formula gives for `n`. It is an error if that is negative or too large to be a count.
    pub fn predict(&self, n: usize) -> Result<usize> {
        let value = self.polynomial().at([0, n, 0]);
        value.to_integer().to_usize().ok_or_else(|| {
            Error::input(format!("For n = {n} the guess gives {value}, which cannot be a count."))
        })
    }

    /// The formula, such as `n² + 2n` or `(n² + n)/2`.
    pub fn formula(&self) -> String {
        self.polynomial().to_string()
    }

    fn polynomial(&self) -> Polynomial {
        let needed = self.differences[0].iter().take(self.differences.len()).enumerate();
        Polynomial::through(
            &["n"],
            needed.map(|(at, &value)| ([0, self.first + at, 0], whole(value))).collect(),
        )
    }
}

impl fmt::Display for Conjecture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let last = self.first + self.differences[0].len() - 1;
        write!(
            f,
            "Conjecture, not proved: {}. It fits the values for n = {} to {last}.",
            self.formula(),
            self.first
        )
    }
}

debug_as_display!(Conjecture);
