//! Rows that differ only in size, and the values that a quantity takes along them.

use num_traits::ToPrimitive;

use super::facts::{Facts, Quantity};
use crate::error::{Error, Result};
use crate::exercise::file::{Spec, Word};
use crate::notation::{Formula, Number};
use crate::proof::algebra::{self, Place, places, value_at};
use crate::puzzle::{Puzzle, resized, row_shape};

/// The most values that a letter takes when a formula is checked.
pub const MAX_VALUES: usize = 20;

/// A quantity's value for each value of the letters.
#[derive(Clone)]
pub struct Family {
    /// `n`, `m` or both.
    pub letters: Vec<&'static str>,
    /// The numbers of frogs, gaps and toads, as the author wrote them.
    pub sides: [String; 3],
    pub(super) formulas: Vec<Formula>,
    pub from: usize,
    pub to: usize,
    pub cases: Vec<Case>,
}

#[derive(Clone)]
pub struct Case {
    pub place: Place,
    pub facts: Facts,
    pub value: Number,
}

impl Family {
    pub fn new(spec: &Spec, puzzle: &Puzzle, quantity: &Quantity) -> Result<Self> {
        let gaps = row_shape(puzzle)?[1].to_string();
        let or =
            |side: &Option<Word>, usual: &str| side.clone().map_or(usual.into(), |side| side.0);
        let sides = [or(&spec.frogs, "n"), or(&spec.gaps, &gaps), or(&spec.toads, "n")];
        let read = |(side, key): (&String, &str)| {
            Formula::parse(side, &["m", "n"]).map_err(|error| error.under(key).beyond_form())
        };
        let formulas: Vec<Formula> =
            sides.iter().zip(["frogs", "gaps", "toads"]).map(read).collect::<Result<_>>()?;
        let used = |letter: &&str| formulas.iter().any(|side| side.uses(letter));
        let letters: Vec<&str> = ["m", "n"].into_iter().filter(used).collect();
        if letters.is_empty() {
            return Err(
                Error::input("A formula needs a letter. Write `frogs = \"n\"`.").beyond_form()
            );
        }
        let from = spec.from.unwrap_or(1);
        let to = spec.to.unwrap_or(from.saturating_add(if letters.len() == 1 { 5 } else { 3 }));
        if !(2..MAX_VALUES).contains(&to.saturating_sub(from)) || to > u32::MAX as usize / 2 {
            return Err(Error::input(format!(
                "`from` and `to` must take in 3 to {MAX_VALUES} values, such as from = 1 and to = 6."
            )).beyond_form());
        }
        let mut family = Self { letters, sides, formulas, from, to, cases: Vec::new() };
        for place in places(&family.letters, from, to - from + 1) {
            let case = family.row(puzzle, place).and_then(|row| Case::new(row, quantity, place));
            family
                .cases
                .push(case.map_err(|error| error.at(format!("For {}", family.name(place))))?);
        }
        Ok(family)
    }

    pub(super) fn row(&self, puzzle: &Puzzle, place: Place) -> Result<Puzzle> {
        let mut numbers = [0; 3];
        for (number, side) in numbers.iter_mut().zip(&self.formulas) {
            let value = Some(value_at(side, place)?).filter(Number::is_integer);
            *number = value.and_then(|value| value.to_usize()).unwrap_or(0);
        }
        resized(puzzle, numbers)
    }

    pub fn name(&self, place: Place) -> String {
        algebra::name(&self.letters, place)
    }

    /// The first case in which a formula gives some other value than the true one.
    pub fn first_miss(&self, formula: &Formula) -> Option<&Case> {
        let misses = |case: &&Case| value_at(formula, case.place).is_ok_and(|it| it != case.value);
        self.cases.iter().find(misses)
    }
}

impl Case {
    pub(super) fn new(row: Puzzle, quantity: &Quantity, place: Place) -> Result<Self> {
        let facts = Facts::new(row);
        Ok(Self { place, value: facts.value(quantity)?, facts })
    }
}
