//! The formula that a key shows, and the grounds for it.

use super::facts::{Quantity, budget};
use super::family::{Case, Family, MAX_VALUES};
use super::placeholders::listed;
use crate::error::{Error, Result};
use crate::exercise::file::Spec;
use crate::notation::{Formula, Number};
use crate::proof::algebra::{Place, differ, places, value_at};
use crate::proof::polynomial::Polynomial;
use crate::proof::range;
use crate::puzzle::{Puzzle, Unit};
use crate::search::Status;

/// What counting gives where it applies, for m frogs, b gaps and n toads, and then what holds under any rules.
const COUNTED: [(&str, &str); 6] = [
    ("bound", "mn + b(m + n)"),
    ("jumps", "mn"),
    ("pairs", "mn"),
    ("pair_bound", "mn"),
    ("slides", "b(m + n)"),
    ("travel", "m(n + b) + n(m + b)"),
];
const SIZES: [(&str, &str); 4] = [("stones", "m + b + n"), ("gaps", "b"), ("m", "m"), ("n", "n")];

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
        let own = |error: Error| error.under("formula");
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
                let why = format!("It is wrong for {place}, where the value is {value}.");
                return Err(own(Error::input(why)));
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

/// The quantity as a formula, if a theorem gives the minimum and counting gives anything else that it needs.
fn proved(puzzle: &Puzzle, quantity: &Quantity, family: &Family) -> Option<Formula> {
    let rows = family.cases[0]
        .facts
        .puzzle()
        .every_size()
        .ok()
        .filter(|_| puzzle.unit() == Unit::Moves)?;
    let rows = if family.formulas[1].names().is_empty() { rows } else { rows.any_gaps() };
    let minimum = rows.usual_minimum()?.plain_formula()?;
    // Three gaps leave room for any move that would spoil the counts.
    let is_counted = rows.at([3, 3, rows.gaps.unwrap_or(3)]).ok()?.counting().is_ok();
    let known =
        COUNTED.into_iter().filter(|_| is_counted).chain(SIZES).chain([("moves", &*minimum)]);
    let (names, texts): (Vec<_>, Vec<_>) = known.unzip();
    let letters = ["m", "b", "n"];
    let place = |names: &[&str], name: &str| {
        names.iter().position(|it| *it == name).expect("it was parsed")
    };
    let side = |letter: &str| family.formulas[place(&letters, letter)].clone();
    let theorem = |name: &str| {
        Formula::parse(texts[place(&names, name)], &letters).expect("it is a formula").with(&side)
    };
    Some(Formula::parse(&quantity.to_string(), &names).ok()?.with(&theorem))
}

/// The polynomial as text, and its degree, if it has at least one value of each letter to spare.
fn fit(values: Vec<(Place, Number)>, family: &Family) -> Result<(String, usize)> {
    let spare = values.iter().flat_map(|(place, _)| *place).max().unwrap_or(0) - family.from;
    let found = Some(Polynomial::through(&family.letters, values)).filter(|it| it.degree() < spare);
    found.map(|it| (it.to_string(), it.degree())).ok_or_else(|| no_polynomial(family))
}

/// A proved formula as a polynomial.
fn simplified(proved: &Formula, family: &Family) -> Result<String> {
    let values = places(&family.letters, family.from, MAX_VALUES / 2).into_iter();
    let values: Result<_> = values.map(|place| Ok((place, value_at(proved, place)?))).collect();
    Ok(fit(values.map_err(|_: Error| no_polynomial(family))?, family)?.0)
}

/// The polynomial that fits, and the last value for which it was confirmed.
///
/// It is tried for as long as the rows are small. It needs twice as many values as fix it, and twice the reach of the
/// longest move, since rows that one move can cross follow a pattern of their own.
fn confirmed(puzzle: &Puzzle, quantity: &Quantity, family: &mut Family) -> Result<(String, usize)> {
    let fitted = |family: &Family| {
        fit(family.cases.iter().map(|it| (it.place, it.value.clone())).collect(), family)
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
            "{text} fits the values {}, but they are too few to trust it, and larger rows take too long to search. Give an answer of your own.",
            values(family)
        )).under("formula"));
    }
    Ok((text, family.from + count - 1))
}

fn values(family: &Family) -> String {
    listed(family.cases.iter().map(|case| &case.value))
}

fn no_polynomial(family: &Family) -> Error {
    Error::input(format!(
        "No polynomial fits the values {}. Give an answer of your own, which is then checked.",
        values(family)
    ))
    .in_file("Or change `from` and `to`.")
    .under("formula")
}
