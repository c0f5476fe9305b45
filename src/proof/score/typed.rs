//! A score as a learner types it.

use super::ingredients::Ingredient;
use crate::error::{Error, Result};
use crate::notation::{Formula, Number, whole};
use crate::puzzle::{Position, Puzzle};

/// A formula in the named counts, perhaps with `mod k` after it.
pub(crate) struct TypedScore {
    formula: Formula,
    counts: Vec<(String, Ingredient)>,
    pub modulus: Option<Number>,
}

impl TypedScore {
    pub fn read(puzzle: &Puzzle, text: &str) -> Result<Self> {
        let text = text
            .to_lowercase()
            .replace("distance", "travel")
            .replace("modulo", "mod")
            .replace('%', "mod");
        let text = text
            .trim_start()
            .strip_prefix("score")
            .and_then(|rest| rest.trim_start().strip_prefix('='))
            .unwrap_or(&text);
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
        let formula = Formula::parse(formula, &Ingredient::NAMES)?;
        let count = |name: &str| Ok((name.to_string(), Ingredient::called(puzzle, name)?));
        let counts = formula.names().into_iter().map(count).collect::<Result<_>>()?;
        Ok(Self { formula, counts, modulus: modulus.map(whole) })
    }

    /// Its value, before any `mod`.
    pub fn value(&self, position: &Position) -> Result<Number> {
        self.formula.value(&|name| {
            let named = self.counts.iter().find(|(known, _)| known == name);
            Ok(whole(
                named.map_or(0, |(_, count)| count.value(position.puzzle(), position.cells())),
            ))
        })
    }

    /// Its counts, each once, if it only adds up multiples of them.
    pub fn ingredients(&self) -> Option<Vec<Ingredient>> {
        let mut all = Vec::new();
        for &(_, count) in &self.counts {
            if !all.contains(&count) {
                all.push(count);
            }
        }
        self.formula.is_linear().then_some(all)
    }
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
