//! An answer that is a formula.

use super::number::{Reader, lower, with_aside};
use crate::error::{Error, Result};
use crate::exercise::ask::Family;
use crate::notation::Formula;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// Reads `n(n + 2)`, `M = n² + 2n` or `x^2 + 2x = x(x + 2)`. All the sides must agree.
pub(super) fn read(reader: &Reader, text: &str, family: &Family) -> Result<Formula> {
    let text = lower(text);
    let agree = |a: &Formula, b: &Formula| {
        family.cases.iter().all(|case| case.value_of(a) == case.value_of(b))
    };
    let mut sides: Vec<&str> =
        text.split('=').filter(|side| !side.trim().is_empty()).take(20).collect();
    let is_formula = |side: &&str| {
        !reader.is_name(side)
            || (side.contains('(') && Formula::parse(side, &family.letters).is_ok())
    };
    // `M = n` has two names, of which the last is the formula.
    let last = sides.last().copied().unwrap_or_default();
    sides.retain(is_formula);
    let formula = side_of(sides.first().unwrap_or(&last), family)?;
    for side in sides {
        if !agree(&formula, &side_of(side, family)?) {
            return Err(Error::input(say!(
                "sides-differ",
                "Its sides are not equal, so it is not clear which is meant."
            )));
        }
        if let Some((main, aside)) = with_aside(side).filter(|(main, _)| main.ends_with(' '))
            && let (Ok(main), Ok(aside)) = (side_of(main, family), side_of(aside, family))
            && agree(&main, &aside)
        {
            return Err(Error::input(say!(
                "brackets-unclear",
                "The brackets may hold working, or multiply. Write = or × before them."
            )));
        }
    }
    Ok(formula)
}

/// With one letter to choose, any will do.
fn side_of(side: &str, family: &Family) -> Result<Formula> {
    let side = side.trim();
    let side = ["moves", "jumps", "slides"]
        .iter()
        .fold(side, |side, unit| side.strip_suffix(unit).unwrap_or(side));
    Formula::parse(side, &family.letters).or_else(|error| {
        let [own] = family.letters[..] else { return Err(error) };
        let letters = (0..LETTERS.len()).filter(|_| side.contains(|c: char| !c.is_alphabetic()));
        let mut others = letters.flat_map(|at| Formula::parse(side, &[&LETTERS[at..=at]]));
        others.next().map(|formula| formula.renamed(own)).ok_or(error)
    })
}
