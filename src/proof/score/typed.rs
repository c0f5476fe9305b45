//! A score as a learner types it.

use std::cell::{Cell, RefCell};
use std::collections::hash_map::{Entry, HashMap};

use super::bound::Weights;
use super::ingredients::Ingredient;
use crate::error::{Error, Result};
use crate::notation::{Formula, Number, whole};
use crate::proof::algebra::LETTERS;
use crate::puzzle::{Position, Puzzle};

/// The most binary digits that go through the arithmetic of one score, over all positions.
const MAX_WORK: u64 = 20_000_000;

/// A count of the arithmetic done so far.
#[derive(Default)]
pub(crate) struct Work(Cell<u64>);

impl Work {
    /// Counts some operations on two numbers. Short numbers count as longer, and long ones for more than their length.
    pub fn add(&self, operations: u64, numbers: [&Number; 2]) -> Result<()> {
        let bits: u64 = numbers.iter().map(|it| it.numer().bits() + it.denom().bits()).sum();
        self.0.set(self.0.get() + operations * (bits + 8) * (1 + bits / 512));
        (self.0.get() <= MAX_WORK).then_some(()).ok_or_else(|| {
            Error::input(say!(
                "score-too-much",
                "It takes too much arithmetic to try in every position. Use a shorter formula, with smaller numbers and powers."
            ))
        })
    }
}

/// A formula in the named counts, perhaps with `mod k` after it, or with `->` and a formula for its bound.
pub(crate) struct TypedScore {
    formula: Formula,
    counts: Vec<(String, Ingredient)>,
    pub modulus: Option<Number>,
    pub stated: Option<Formula>,
    /// Its value for each list of counts that has been met.
    known: RefCell<HashMap<Vec<i64>, Number>>,
    work: Work,
}

impl TypedScore {
    pub fn read(puzzle: &Puzzle, text: &str) -> Result<Self> {
        let text = text
            .to_lowercase()
            .replace("distance", "travel")
            .replace("modulo", "mod")
            .replace('%', "mod");
        let parts = ["->", "=>", "→", "gives"].iter().find_map(|sign| text.split_once(sign));
        let stated = parts.map(|(_, bound)| Formula::parse(bound, &LETTERS)).transpose()?;
        if stated.as_ref().is_some_and(|stated| stated.names().is_empty()) {
            return Err(Error::input(say!(
                "bound-letters",
                "After the arrow, give a formula in m and n."
            )));
        }
        let text = parts.map_or(&*text, |(score, _)| score);
        let text = text
            .trim_start()
            .strip_prefix("score")
            .and_then(|rest| rest.trim_start().strip_prefix('='))
            .unwrap_or(text);
        let (formula, modulus) = match text.rsplit_once("mod") {
            None => (text, None),
            Some((formula, k)) => {
                // As in `pairs (mod 2)`.
                let (formula, k) = formula
                    .trim_end()
                    .strip_suffix('(')
                    .zip(k.trim_end().strip_suffix(')'))
                    .unwrap_or((formula, k));
                let k = k.trim().parse::<u32>().ok().filter(|&k| k > 1);
                (
                    formula,
                    Some(k.ok_or(Error::input(say!(
                        "mod-last",
                        "`mod` goes last, with a whole number above 1, as in `pairs mod 2`."
                    )))?),
                )
            }
        };
        let names = Ingredient::NAMES.map(Ingredient::spoken);
        let formula =
            Formula::parse(&Ingredient::spoken(formula), &names.each_ref().map(String::as_str))?;
        let count = |name: &str| Ok((name.to_string(), Ingredient::called(puzzle, name)?));
        let names = distinct(formula.names());
        let counts = names.into_iter().map(count).collect::<Result<_>>()?;
        let (known, work) = Default::default();
        Ok(Self { formula, counts, modulus: modulus.map(whole), stated, known, work })
    }

    /// Its value, before any `mod`.
    pub fn value(&self, position: &Position) -> Result<Number> {
        let count = |(_, count): &(_, Ingredient)| count.value(position.puzzle(), position.cells());
        Ok(match self.known.borrow_mut().entry(self.counts.iter().map(count).collect()) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => {
                let value = self.worked_out(&self.formula, new.key())?;
                new.insert(value).clone()
            }
        })
    }

    /// The value of a part of the formula, one counted operation at a time.
    fn worked_out(&self, part: &Formula, counts: &[i64]) -> Result<Number> {
        let named = |name: &str| {
            Ok(whole(self.counts.iter().position(|it| it.0 == name).map_or(0, |at| counts[at])))
        };
        let Formula::Operation(sign, sides) = part else { return part.value(&named) };
        let (a, b) = (self.worked_out(&sides[0], counts)?, self.worked_out(&sides[1], counts)?);
        self.work.add(1, [&a, &b])?;
        Formula::Operation(*sign, [a, b].map(Formula::Number).into()).value(&named)
    }

    /// How many times it has each count, if it only adds up multiples of them.
    pub fn weights(&self) -> Result<Option<Weights>> {
        if !self.formula.is_linear() {
            return Ok(None);
        }
        let with_one = |only: Option<Ingredient>| {
            let counts = self.counts.iter().map(|&(_, count)| i64::from(Some(count) == only));
            self.worked_out(&self.formula, &Vec::from_iter(counts))
        };
        let weighed = |count: Ingredient| Ok((with_one(Some(count))? - with_one(None)?, count));
        let counts = distinct(self.counts.iter().map(|&(_, count)| count).collect());
        counts.into_iter().map(weighed).collect::<Result<_>>().map(Some)
    }
}

/// The first of each, in order.
pub(super) fn distinct<T: PartialEq + Copy>(all: Vec<T>) -> Vec<T> {
    (0..all.len()).filter(|&at| !all[..at].contains(&all[at])).map(|at| all[at]).collect()
}

/// What is left when as many of `modulus` as will go are taken away.
pub(crate) fn remainder(number: Number, modulus: Option<&Number>) -> Number {
    match modulus {
        Some(modulus) => &number - (&number / modulus).floor() * modulus,
        None => number,
    }
}

/// The one position at which a score must arrive.
pub(crate) fn goal_of(puzzle: &Puzzle) -> Result<Position> {
    puzzle.target().ok_or(Error::input("A score needs one goal, with no `?` in it."))
}
