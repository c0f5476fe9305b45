//! Rows that differ only in size, and the formula that a quantity follows along them.

use num_traits::{One, Signed, ToPrimitive, Zero};

use super::facts::{Facts, Quantity};
use crate::error::{Error, Result};
use crate::exercise::file::{Spec, Word};
use crate::notation::{Formula, Number, whole};
use crate::puzzle::{Puzzle, resized, row_shape};

/// The most values that a letter takes when a formula is checked.
const MAX_VALUES: usize = 20;

/// A quantity's value for each value of the letters.
#[derive(Clone)]
pub struct Family {
    /// `n`, `m` or both.
    pub letters: Vec<&'static str>,
    /// The numbers of frogs, gaps and toads, as the author wrote them.
    pub sides: [String; 3],
    pub from: usize,
    pub to: usize,
    pub cases: Vec<Case>,
}

#[derive(Clone)]
pub struct Case {
    m: usize,
    n: usize,
    pub facts: Facts,
    pub value: Number,
}

impl Case {
    pub fn value_of(&self, formula: &Formula) -> Result<Number> {
        value_at(formula, self.m, self.n)
    }
}

fn value_at(formula: &Formula, m: usize, n: usize) -> Result<Number> {
    formula.value(&|letter| Ok(whole(if letter == "m" { m } else { n })))
}

fn place(letters: &[&str], m: usize, n: usize) -> String {
    let set = |&letter: &&str| format!("{letter} = {}", if letter == "m" { m } else { n });
    letters.iter().map(set).collect::<Vec<_>>().join(", ")
}

impl Family {
    pub fn new(spec: &Spec, puzzle: &Puzzle, quantity: &Quantity) -> Result<Self> {
        let gaps = row_shape(puzzle)?[1].to_string();
        let or =
            |side: &Option<Word>, usual: &str| side.clone().map_or(usual.into(), |side| side.0);
        let sides = [or(&spec.frogs, "n"), or(&spec.gaps, &gaps), or(&spec.toads, "n")];
        let read = |(side, key): (&String, &str)| {
            Formula::parse(side, &["m", "n"]).map_err(|error| error.at(format_args!("`{key}`")))
        };
        let formulas: Vec<Formula> =
            sides.iter().zip(["frogs", "gaps", "toads"]).map(read).collect::<Result<_>>()?;
        let used = |letter: &&str| formulas.iter().any(|side| side.uses(letter));
        let letters: Vec<&str> = ["m", "n"].into_iter().filter(used).collect();
        if letters.is_empty() {
            return Err(Error::input("A formula needs a letter. Write `frogs = \"n\"`."));
        }
        let from = spec.from.unwrap_or(1);
        let to = spec.to.unwrap_or(from.saturating_add(if letters.len() == 1 { 5 } else { 3 }));
        if !(2..MAX_VALUES).contains(&to.saturating_sub(from)) {
            return Err(Error::input(format!(
                "`from` and `to` must take in 3 to {MAX_VALUES} values, such as from = 1 and to = 6."
            )));
        }
        let range = |letter| if letters.contains(&letter) { from..=to } else { from..=from };
        let mut cases = Vec::new();
        for (m, n) in range("m").flat_map(|m| range("n").map(move |n| (m, n))) {
            let case = || {
                let mut numbers = [0; 3];
                for (number, side) in numbers.iter_mut().zip(&formulas) {
                    let value = Some(value_at(side, m, n)?).filter(Number::is_integer);
                    *number = value.and_then(|value| value.to_usize()).unwrap_or(0);
                }
                let facts = Facts::new(resized(puzzle, numbers)?);
                Ok(Case { m, n, value: facts.value(quantity)?, facts })
            };
            let at = |error: Error| error.at(format_args!("For {}", place(&letters, m, n)));
            cases.push(case().map_err(at)?);
        }
        Ok(Self { letters, sides, from, to, cases })
    }

    /// "n = 3", "m = 2, n = 1".
    pub fn place(&self, case: &Case) -> String {
        place(&self.letters, case.m, case.n)
    }

    /// The first case in which a formula does not give the true value.
    pub fn first_miss(&self, formula: &Formula) -> Option<&Case> {
        self.cases.iter().find(|case| case.value_of(formula).as_ref() != Ok(&case.value))
    }

    /// The polynomial through every case, if there is at least one case more than it needs.
    pub fn polynomial(&self) -> Option<String> {
        let values: Vec<Number> = self.cases.iter().map(|case| case.value.clone()).collect();
        let width = if self.letters.contains(&"n") { self.to - self.from + 1 } else { 1 };
        let in_n: Vec<Vec<Number>> =
            values.chunks(width).map(|row| coefficients(row, self.from)).collect::<Option<_>>()?;
        let mut terms = Vec::new();
        for n in 0..width {
            let column: Vec<Number> = in_n.iter().map(|row| row[n].clone()).collect();
            let in_m = coefficients(&column, self.from)?.into_iter().enumerate();
            terms
                .extend(in_m.filter(|(_, times)| !times.is_zero()).map(|(m, times)| (m, n, times)));
        }
        terms.sort_by_key(|&(m, n, _)| std::cmp::Reverse((m + n, m)));
        let mut text = String::new();
        for (m, n, times) in terms {
            text += match (text.is_empty(), times.is_negative()) {
                (true, false) => "",
                (true, true) => "−",
                (false, false) => " + ",
                (false, true) => " − ",
            };
            if !times.numer().abs().is_one() || m + n == 0 {
                text += &times.numer().abs().to_string();
            }
            for (letter, power) in [('m', m), ('n', n)] {
                text += &match power {
                    0 => String::new(),
                    1 => letter.to_string(),
                    2 => format!("{letter}²"),
                    3 => format!("{letter}³"),
                    _ => format!("({letter}^{power})"),
                };
            }
            if !times.is_integer() {
                text += &format!("/{}", times.denom());
            }
        }
        Some(if text.is_empty() { "0".to_string() } else { text })
    }
}

/// The coefficients, lowest first, of the polynomial with these values at `from`, `from + 1`, …
fn coefficients(values: &[Number], from: usize) -> Option<Vec<Number>> {
    // Newton's form: the kth difference times (x - from)(x - from - 1)… / k!.
    let mut sum = vec![Number::zero(); values.len()];
    let (mut differences, mut basis) = (values.to_vec(), vec![Number::one()]);
    for k in 0..values.len() {
        sum.iter_mut().zip(&basis).for_each(|(total, part)| *total += part * &differences[0]);
        differences = differences.windows(2).map(|pair| &pair[1] - &pair[0]).collect();
        let mut next = vec![Number::zero(); k + 2];
        for (power, part) in basis.iter().enumerate() {
            next[power + 1] += part / whole(k + 1);
            next[power] -= part * whole(from + k) / whole(k + 1);
        }
        basis = next;
    }
    (values.len() == 1 || sum[values.len() - 1].is_zero()).then_some(sum)
}
