//! The formula that a key shows, and the grounds for it.

use super::algebra::{differ, places, value_at};
use super::facts::{Quantity, budget};
use super::family::{Case, Family, MAX_VALUES};
use super::placeholders::listed;
use super::polynomial::fit;
use crate::error::{Error, Result};
use crate::exercise::file::Spec;
use crate::notation::Formula;
use crate::proof::range;
use crate::puzzle::{Puzzle, Unit, resized};
use crate::search::Status;

/// What the course proves under the usual rules, for m frogs, b gaps and n toads: counting gives the numbers, and
/// a construction shows that there is a solution.
const PROVED: [(&str, &str); 11] = [
    ("moves", "mn + b(m + n)"),
    ("bound", "mn + b(m + n)"),
    ("jumps", "mn"),
    ("pairs", "mn"),
    ("pair_bound", "mn"),
    ("slides", "b(m + n)"),
    ("travel", "m(n + b) + n(m + b)"),
    ("stones", "m + b + n"),
    ("gaps", "b"),
    ("m", "m"),
    ("n", "n"),
];

/// A guess is put to the test on rows with up to this many positions.
const MAX_POSITIONS: usize = 100_000;

#[derive(Clone)]
pub struct Key {
    pub text: String,
    pub formula: Formula,
    pub is_proved: bool,
    /// Why it is believed, in a sentence.
    pub grounds: String,
}

impl Key {
    /// The author's formula, once checked, or else a polynomial. The family gains the cases that confirm it.
    pub fn new(
        spec: &Spec,
        puzzle: &Puzzle,
        quantity: &Quantity,
        family: &mut Family,
    ) -> Result<Self> {
        let proved = proved(puzzle, quantity, family);
        let (text, last) = match (&spec.formula, &proved) {
            (Some(own), _) => (own.clone(), family.to),
            (None, Some(proved)) => (simplified(proved, family)?, family.to),
            (None, None) => confirmed(puzzle, quantity, family)?,
        };
        let own = |error: Error| error.at("`formula`");
        let formula = Formula::parse(&text, &family.letters).map_err(own)?;
        let mut truths = Vec::from_iter(family.cases.iter().map(|it| (it.place, it.value.clone())));
        if let Some(proved) = &proved
            && let Some(place) =
                differ(&formula, proved, &family.letters, family.from).map_err(own)?
        {
            truths.push((place, value_at(proved, place)?));
        }
        for (place, value) in truths {
            if value_at(&formula, place).as_ref() != Ok(&value) {
                let place = family.name(place);
                let why = format!("`formula` is wrong for {place}, where the value is {value}.");
                return Err(Error::input(why));
            }
        }
        let range = range(&family.letters, family.from, last);
        let grounds = match (&proved, &spec.formula) {
            (Some(_), _) => say!("key-proved", "The formula can be proved for every size."),
            (_, Some(_)) => {
                say!(
                    "key-given",
                    "The teacher gave the formula. It was checked for {range}.",
                    range
                )
            }
            _ => say!(
                "key-confirmed",
                "The formula is not proved. It was checked for {range}.",
                range
            ),
        };
        Ok(Self { text, formula, is_proved: proved.is_some(), grounds })
    }
}

fn proved(puzzle: &Puzzle, quantity: &Quantity, family: &Family) -> Option<Formula> {
    // Three gaps leave room for any move that would spoil the counts, and one makes the route need every usual move.
    let (roomy, tight) = (resized(puzzle, [3, 3, 3]).ok()?, resized(puzzle, [3, 1, 3]).ok()?);
    let is_usual = roomy.counting().is_ok() && tight.construct().is_ok();
    let asked = Formula::parse(&quantity.to_string(), &PROVED.map(|(name, _)| name)).ok()?;
    let letters = ["m", "b", "n"];
    let side = |letter: &str| {
        family.formulas[letters.iter().position(|it| *it == letter).expect("it was parsed")].clone()
    };
    let theorem = |name: &str| {
        let (_, text) = PROVED.iter().find(|(known, _)| *known == name).expect("it was parsed");
        Formula::parse(text, &letters).expect("it is a formula").with(&side)
    };
    (is_usual && puzzle.unit() == Unit::Moves && !puzzle.board().has_banks())
        .then(|| asked.with(&theorem))
}

/// A proved formula as a polynomial.
fn simplified(proved: &Formula, family: &Family) -> Result<String> {
    let values = places(&family.letters, family.from, MAX_VALUES / 2).into_iter();
    let values: Result<Vec<_>> = values.map(|place| value_at(proved, place)).collect();
    let found = values.ok().and_then(|values| fit(&values, &family.letters, family.from));
    found.map(|(text, _)| text).ok_or_else(|| no_polynomial(family))
}

/// The polynomial that fits, and the last value for which it was confirmed.
///
/// It is tried for as long as the rows are small. It needs twice as many values as fix it, and twice the reach of the
/// longest move, since rows that one move can cross follow a pattern of their own.
fn confirmed(puzzle: &Puzzle, quantity: &Quantity, family: &mut Family) -> Result<(String, usize)> {
    let fitted = |family: &Family| {
        let values = Vec::from_iter(family.cases.iter().map(|case| case.value.clone()));
        fit(&values, &family.letters, family.from).ok_or_else(|| no_polynomial(family))
    };
    let (text, degree) = fitted(family)?;
    let mut count = family.to - family.from + 1;
    while count < MAX_VALUES / family.letters.len() {
        let case = |place| {
            let known = family.cases.iter().find(|case| case.place == place).cloned();
            known.or_else(|| {
                let row = family.row(puzzle, place).ok()?;
                let census = row.census_within(&budget().positions(MAX_POSITIONS));
                (census.status() != Status::OutOfBudget)
                    .then(|| Case::new(row, quantity, place).ok())?
            })
        };
        // The largest row comes first, so that no work is spent if it is too large.
        let more = places(&family.letters, family.from, count + 1).into_iter().rev().map(case);
        let Some(more) = more.collect::<Option<Vec<_>>>() else { break };
        (family.cases, count) = (more.into_iter().rev().collect(), count + 1);
        if fitted(family)?.0 != text {
            return Err(no_polynomial(family));
        }
    }
    let rules = &puzzle.keys().rules;
    if count < 2 * rules.slide.max(rules.jump).unwrap_or(1).max(degree + 1) {
        return Err(Error::input(format!(
            "{text} fits the values {}, but they are too few to trust it, and larger rows take too long to search. Give the answer as `formula`.",
            values(family)
        )));
    }
    Ok((text, family.from + count - 1))
}

fn values(family: &Family) -> String {
    listed(family.cases.iter().map(|case| &case.value))
}

fn no_polynomial(family: &Family) -> Error {
    Error::input(format!(
        "No polynomial fits the values {}. Give the answer as `formula`, which is then checked, or change `from` and `to`.",
        values(family)
    ))
}
