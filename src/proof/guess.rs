//! Guessing a formula from a table of values, by finite differences.

use std::fmt;

use num_bigint::BigInt;
use num_traits::{One, Signed, ToPrimitive, Zero};
use serde::Serialize;

use super::report::plainly;
use crate::error::{Error, Result};
use crate::notation::{Number, whole};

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
        let value = self
            .coefficients()
            .iter()
            .rev()
            .fold(Number::zero(), |sum, coefficient| sum * BigInt::from(n) + coefficient);
        value.to_integer().to_usize().ok_or_else(|| {
            Error::input(format!("For n = {n} the guess gives {value}, which cannot be a count."))
        })
    }

    /// The formula, such as `n² + 2n` or `(n² + n)/2`.
    pub fn formula(&self) -> String {
        let coefficients = self.coefficients();
        let common = coefficients
            .iter()
            .fold(BigInt::one(), |common, coefficient| (coefficient * &common).denom() * &common);
        let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth((digit - b'0').into());
        let mut terms = Vec::new();
        for (power, coefficient) in coefficients.iter().enumerate().rev() {
            let letter = match power {
                0 | 1 => "n".repeat(power),
                _ => {
                    format!("n{}", String::from_iter(power.to_string().bytes().filter_map(raised)))
                }
            };
            match coefficient * &common {
                times if times.is_zero() => {}
                times if power > 0 && times.abs().is_one() => {
                    terms.push(plainly(&times).replace('1', &letter))
                }
                times => terms.push(plainly(&times) + &letter),
            }
        }
        let terms = terms.join(" + ").replace("+ −", "− ");
        match terms.as_str() {
            "" => "0".to_string(),
            _ if common.is_one() => terms,
            _ => format!("({terms})/{common}"),
        }
    }

    fn coefficients(&self) -> Vec<Number> {
        let needed = self.differences[0].iter().take(self.differences.len());
        coefficients(&Vec::from_iter(needed.copied().map(whole)), self.first)
    }
}

/// The coefficients, lowest first, of the polynomial with these values at `from`, `from + 1`, …
pub(crate) fn coefficients(values: &[Number], from: usize) -> Vec<Number> {
    // Newton's form: the kth difference times (x - from)(x - from - 1)… / k!.
    let mut sum = vec![Number::zero(); values.len()];
    let (mut differences, mut basis) = (values.to_vec(), vec![Number::one()]);
    for k in 0..values.len() {
        sum.iter_mut().zip(&basis).for_each(|(total, part)| *total += part * &differences[0]);
        differences = differences.windows(2).map(|pair| &pair[1] - &pair[0]).collect();
        let mut next = vec![Number::zero(); k + 2];
        for (power, part) in basis.iter().enumerate() {
            next[power + 1] += part / whole(k + 1);
            next[power] -= part * (whole(from) + whole(k)) / whole(k + 1);
        }
        basis = next;
    }
    sum
}

impl fmt::Display for Conjecture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let last = self.first as u128 + self.differences[0].len() as u128 - 1;
        write!(
            f,
            "Conjecture, not proved: {}. It fits the values for n = {} to {last}.",
            self.formula(),
            self.first
        )
    }
}

debug_as_display!(Conjecture);
