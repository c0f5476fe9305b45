//! What a score proves about rows of every size, as a formula.
//!
//! The patterns give the most that a move can gain. The whole change is a sum of counts on rows made of three
//! stretches, so it has degree 2 at most in each letter, and three values of each fix it. With `odd`, that is so
//! for the odd and the even sizes apart.

use num_traits::{One, Signed, Zero};

use super::ingredients::Ingredient;
use super::patterns::{change, looks_at_parity, patterns_at_every_size, table};
use super::typed::TypedScore;
use crate::error::{Error, Result};
use crate::notation::{Formula, Number, whole};
use crate::proof::algebra::{self, Place, axis, differ, places, value_at};
use crate::proof::polynomial::Polynomial;
use crate::proof::report::{Block, plainly};
use crate::proof::shapes::trap;
use crate::puzzle::{Puzzle, Route, Rows};
use crate::text::{list, word};

/// A score that adds up multiples of counts.
pub(crate) type Weights = Vec<(Number, Ingredient)>;

pub(crate) struct Bound {
    pub rows: Rows,
    weights: Weights,
    /// 1 if the score must rise, and −1 if it must fall.
    toward: Number,
    /// One move of each pattern, and what it does to the score.
    pub moves: Vec<(Route, Number)>,
    /// The most that a move gains.
    pub step: Number,
    /// Why some moves are left out.
    premise: Option<String>,
}

/// A polynomial for each choice of odd and even sizes that matters, with the first place of that choice.
pub(crate) struct Cases {
    letters: Vec<&'static str>,
    period: usize,
    all: Vec<(Place, Polynomial)>,
}

impl Bound {
    /// `None` if there are too many patterns.
    pub fn new(rows: &Rows, weights: Weights) -> Option<Self> {
        let ingredients = Vec::from_iter(weights.iter().map(|&(_, ingredient)| ingredient));
        let measured = |one: Route| {
            let by = weigh(&weights, |ingredient| change(ingredient, &one));
            (one, by)
        };
        let moves =
            Vec::from_iter(patterns_at_every_size(rows, &ingredients)?.into_iter().map(measured));
        let falls = weigh(&weights, |ingredient| ingredient.rise(&rows.puzzle)).is_negative();
        let toward = whole(if falls { -1 } else { 1 });
        let step = moves.iter().map(|(_, by)| by * &toward).fold(Number::zero(), Number::max);
        Some(Self { rows: rows.clone(), weights, toward, moves, step, premise: None })
    }

    /// The bound of `travel - pairs`. If every move that gains more than 1 loses the game, those are left out.
    pub fn usual(rows: &Rows) -> Option<Self> {
        let mut bound =
            Self::new(rows, vec![(whole(1), Ingredient::Travel), (whole(-1), Ingredient::Pairs)])?;
        if bound.step > whole(1) && bound.toward.is_positive() {
            let above = |least: i64| {
                Vec::from_iter(
                    bound.moves.iter().filter(|(_, by)| *by > whole(least)).map(|(one, _)| one),
                )
            };
            bound.premise = trap(rows, &above(1), &above(i64::MIN));
        }
        if bound.premise.is_some() {
            bound.step = whole(1);
            bound.moves.retain(|(_, by)| *by <= bound.step);
        }
        Some(bound)
    }

    /// The bound of a learner's score, or why it has none. If they state it with b, it is for any gaps.
    pub fn of(rows: &Rows, typed: &TypedScore) -> Result<Self> {
        let weights = typed.weights()?.filter(|_| typed.modulus.is_none()).ok_or_else(|| {
            Error::input(say!(
                "bound-linear",
                "For every size, a score may only add up multiples of the counts, with no `mod`."
            ))
        })?;
        let has_b = typed.stated.as_ref().is_some_and(|stated| stated.uses("b"));
        Self::new(&if has_b { rows.any_gaps() } else { rows.clone() }, weights)
            .ok_or_else(too_many_patterns)
    }

    pub fn ingredients(&self) -> Vec<Ingredient> {
        self.weights.iter().map(|&(_, ingredient)| ingredient).collect()
    }

    /// The moves that gain the most that any does.
    pub fn steepest(&self) -> impl Iterator<Item = &Route> + Clone {
        let is_full = |by: &Number| self.step.is_positive() && by * &self.toward == self.step;
        self.moves.iter().filter(move |(_, by)| is_full(by)).map(|(one, _)| one)
    }

    /// The whole change over some number. Without m the sides are equal, and without b the gaps are the puzzle's.
    fn total(&self, letters: &[&'static str], over: &Number) -> Result<Cases> {
        if over.is_zero() {
            return Err(Error::input(say!(
                "bound-none",
                "No move gains, so the score gives no number of moves."
            )));
        }
        let (period, scale) =
            (1 + usize::from(looks_at_parity(&self.ingredients())), &self.toward / over);
        let value = |[m, n, b]: Place| {
            let m = if letters.contains(&"m") { m } else { n };
            let row = self.rows.at([m, n, self.rows.gaps.unwrap_or(b)])?;
            Ok(weigh(&self.weights, |ingredient| ingredient.rise(&row)) * &scale)
        };
        let case = |first: Place| {
            let at = |steps: Place| [0, 1, 2].map(|axis| first[axis] + period * steps[axis]);
            let values =
                places(letters, 0, 3).into_iter().map(|steps| Ok((at(steps), value(at(steps))?)));
            Ok((first, Polynomial::through(letters, values.collect::<Result<Vec<_>>>()?)))
        };
        let all = places(letters, 1, period).into_iter().map(case).collect::<Result<_>>()?;
        Ok(Cases { letters: letters.to_vec(), period, all })
    }

    /// The number of moves that it proves to be needed.
    pub fn needed(&self) -> Result<Cases> {
        self.total(self.rows.letters(), &self.step)
    }

    /// "With n a side, that is n² + 2n.", for a puzzle that has equal sides.
    pub fn with_equal_sides(&self) -> Result<Option<String>> {
        let puzzle = &self.rows.puzzle;
        if self.rows.gaps.is_none() || puzzle.number_of(1) != puzzle.number_of(2) {
            return Ok(None);
        }
        let formula = self.total(&["n"], &self.step)?.written();
        Ok(Some(say!("equal-sides", "With n a side, that is {formula}.", formula)))
    }

    /// How far the score must go, and the most that one move takes it.
    pub fn reason(&self) -> Result<String> {
        let [rise, raises] = verbs(&self.toward);
        Ok(say!(
            "bound-reason",
            "With {rows}, the score {score} must {rise} by {total}. No move {raises} it by more than {step}.",
            rows = &self.rows,
            score = written(&self.weights, &self.rows.puzzle),
            total = self.total(self.rows.letters(), &whole(1))?.written(),
            step = &self.step,
            rise,
            raises
        ))
    }

    /// The reason, after some opening words, and the table of patterns if it is short enough to read.
    pub fn grounds(&self, opening: &str) -> Result<Vec<Block>> {
        let moves = Vec::from_iter(self.moves.iter().map(|(one, by)| (one, by.clone())));
        let table = table(&moves, &self.ingredients(), &self.toward)
            .unwrap_or_else(|| vec![Block::Text(every_pattern())]);
        let premise = self.premise.as_ref().map_or(String::new(), |why| format!("{why} "));
        Ok([vec![Block::Text(format!("{opening}{premise}{}", self.reason()?))], table].concat())
    }

    /// The bound, in words.
    pub fn conclusion(&self) -> Result<String> {
        if self.step.is_zero() {
            let total = self.total(self.rows.letters(), &whole(1))?.written();
            return Ok(say!(
                "bound-never",
                "There is no solution at any size for which {total} is above 0.",
                total
            ));
        }
        let formula = self.needed()?.written();
        let bound = match self.steepest().count() == self.moves.len() {
            true => say!(
                "bound-exact",
                "Every move gains {step}, so every solution has exactly {formula} moves.",
                step = &self.step,
                formula
            ),
            false => {
                say!("bound-at-least", "So every solution has at least {formula} moves.", formula)
            }
        };
        let caution = say!("bound-caution", "That does not show that there is one.");
        Ok(Vec::from_iter([bound].into_iter().chain(self.with_equal_sides()?).chain([caution]))
            .join(" "))
    }

    /// Why a formula is not this bound, at the smallest size that shows it. In n alone, it is for equal sides.
    pub fn refutation(&self, stated: &Formula) -> Result<Option<String>> {
        let mut letters = self.rows.letters().to_vec();
        letters.retain(|&letter| letter != "m" || stated.uses("m") || !stated.uses("n"));
        let needed = self.total(&letters, &self.step)?;
        let parting = match needed.only() {
            Some(only) => differ(stated, &only.formula(), &letters, 1),
            None => Err(algebra::undecided()),
        };
        for place in places(&letters, 1, 6).into_iter().chain(parting.clone().ok().flatten()) {
            let (theirs, truth) = (value_at(stated, place)?, needed.at(place));
            // A bound may be rounded up.
            if theirs != truth && theirs != truth.ceil() {
                return Ok(Some(say!(
                    "bound-refuted",
                    "For {place} your formula gives {theirs}, but the score proves {truth}.",
                    place = algebra::name(&letters, place),
                    theirs = plainly(&theirs),
                    truth = plainly(&truth.ceil())
                )));
            }
        }
        parting?.map_or(Ok(None), |_| Err(algebra::undecided()))
    }
}

impl Cases {
    /// The formula, if one serves for every size.
    pub fn only(&self) -> Option<&Polynomial> {
        Some(&self.all[0].1).filter(|first| self.all.iter().all(|(_, other)| other == *first))
    }

    /// A formula that is nowhere above the truth. The cases differ only by a number.
    pub fn least(&self) -> &Polynomial {
        self.all
            .iter()
            .map(|(_, one)| one)
            .min_by_key(|one| one.at([0; 3]))
            .expect("there is a case")
    }

    pub fn at(&self, place: Place) -> Number {
        let is_it = |first: &Place| {
            self.letters
                .iter()
                .all(|it| (place[axis(it)] + first[axis(it)]).is_multiple_of(self.period))
        };
        self.all
            .iter()
            .find(|(first, _)| is_it(first))
            .expect("the cases cover every size")
            .1
            .at(place)
    }

    /// "mn + 1", or "n + 1 (n odd) or n (n even)".
    pub fn written(&self) -> String {
        let case = |(first, formula): &(Place, Polynomial)| {
            let parity = |letter: &&str| {
                format!("{letter} {}", word("parity", ["even", "odd"][first[axis(letter)] % 2]))
            };
            format!("{formula} ({})", Vec::from_iter(self.letters.iter().map(parity)).join(", "))
        };
        self.only().map_or_else(|| list(self.all.iter().map(case), "or"), Polynomial::to_string)
    }
}

pub(crate) fn every_pattern() -> String {
    say!(
        "bound-patterns",
        "A move's change depends only on the stones that it touches, and every pattern of those was tried, for rows of any size."
    )
}

pub(crate) fn too_many_patterns() -> Error {
    Error::input(say!(
        "too-many-patterns",
        "These moves have too many patterns for a proof at every size. Make the longest slide or jump shorter."
    ))
}

pub(super) fn weigh(weights: &Weights, count: impl Fn(Ingredient) -> i64) -> Number {
    weights.iter().map(|(weight, ingredient)| weight * whole(count(*ingredient))).sum()
}

/// "rise" and "raises", or "fall" and "lowers".
pub(crate) fn verbs(toward: &Number) -> [&'static str; 2] {
    if toward.is_positive() { ["rise", "raises"] } else { ["fall", "lowers"] }
}

/// "2 × travel − pairs".
pub(super) fn written(weights: &Weights, puzzle: &Puzzle) -> String {
    let term = |(weight, ingredient): &(Number, Ingredient)| {
        let sign = if weight.is_negative() { "−" } else { "" };
        let times =
            if weight.abs().is_one() { String::new() } else { format!("{} × ", weight.abs()) };
        format!("{sign}{times}{}", ingredient.name(puzzle))
    };
    Vec::from_iter(weights.iter().map(term)).join(" + ").replace("+ −", "− ")
}
