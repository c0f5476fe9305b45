//! An answer that is one number.

use std::cmp::Ordering;

use num_traits::Signed;

use super::items::{Item, best, items, unclear};
use super::tokens::Marks;
use super::words::{Words, lower, name_of};
use super::{Verdict, check_whole, mixed_up};
use crate::error::{Error, Result};
use crate::exercise::ask::{Asked, Facts, Mistake, Quantity, shown};
use crate::notation::{Number, whole};
use crate::puzzle::{resized, shape};

const PLAIN: Marks = Marks { join: true, subtract: false, multiply: false };

pub(super) fn judge(
    asked: &Asked,
    typed: &str,
    quantity: &Quantity,
    value: &Number,
) -> Result<Verdict> {
    let words = Words::of(asked, Some(name_of(quantity)));
    let text = lower(typed);
    // `14-15` is as likely two guesses as a subtraction.
    let ends = Vec::from_iter(text.trim_matches(|c: char| !c.is_numeric()).split(['-', '–']));
    if ends.len() > 1 && ends.iter().all(|end| end.trim().parse::<u64>().is_ok()) {
        return Err(Error::input(say!(
            "one-number",
            "Write one number, or a fraction such as 2/3."
        )));
    }
    best([PLAIN, Marks { subtract: true, multiply: true, ..PLAIN }].into_iter().map(|marks| {
        let given = only(asked, items(&words, &text, marks)?, name_of(quantity))?;
        check_whole(&given, value)?;
        Ok(if given == *value { Verdict::right() } else { wrong(asked, &given, quantity, value) })
    }))
}

/// The value that is given for a quantity. Any other number must be labelled, and true: `15 (9 jumps, 6 slides)`.
fn only(asked: &Asked, items: Vec<Item>, name: &str) -> Result<Number> {
    let mut given = Vec::new();
    for Item { value, counts, .. } in items {
        let value = value.ok_or_else(unclear)?;
        let is_true = |other: &&str| {
            let is_quick = match *other {
                "m" | "n" | "gaps" | "stones" | "pairs" | "travel" => true,
                "moves" | "jumps" | "slides" => asked.facts.has_quick_counts(),
                _ => false,
            };
            is_quick && asked.facts.named(other).as_ref() == Ok(&value)
        };
        match counts.filter(|counts| !counts.contains(&name)) {
            None => given.push(value),
            Some(others) if others.iter().any(is_true) => {}
            Some(_) => return Err(another_count()),
        }
    }
    given.dedup();
    match <[Number; 1]>::try_from(given) {
        Ok([given]) => Ok(given),
        Err(none) if none.is_empty() => Err(another_count()),
        Err(_) => Err(Error::input(say!(
            "parts-differ",
            "Its parts are not equal, so it is not clear which is meant."
        ))),
    }
}

pub(super) fn another_count() -> Error {
    Error::input(say!("another-count", "It names something that the question does not ask for."))
}

fn wrong(asked: &Asked, given: &Number, quantity: &Quantity, value: &Number) -> Verdict {
    let facts = &asked.facts;
    if let Some([other, english]) =
        mixed_up(asked, quantity, |name| facts.named(name).as_ref() == Ok(given))
    {
        return Verdict::wrong(
            format!("giving the {english}"),
            say!("other-quantity", "That is the {other}.", other),
        );
    }
    if let Some([m, gaps, n]) = shape(facts.puzzle())
        && m == n
        && n % 2 == 0
        && let Ok(half) = resized(facts.puzzle(), [n / 2, gaps, n / 2])
        && Facts::new(half).value(quantity).as_ref() == Ok(given)
    {
        let why = say!(
            "half-size",
            "That is the answer for {n} animals in all. Here there are {n} a side.",
            n
        );
        return Verdict::wrong("taking n a side for n in all", why);
    }
    let size = if given < value { "small" } else { "large" };
    let near = !value.is_integer() && (given - value).abs() * whole(100) < *value;
    let why = if near {
        say!("not-exact", "That is close, but not exact. Give it as a fraction.")
    } else if given.is_integer() {
        say!("number-off", "{number} is too {size}.", number = shown(given), size)
    } else {
        say!("fraction-off", "That is too {size}.", size)
    };
    Verdict::wrong(format!("a number that is too {size}"), why)
}

pub(super) fn mistake(asked: &Asked, typed: &str, mistake: &Mistake) -> Result<Verdict> {
    if typed.contains(['-', '–']) {
        return Err(Error::input(say!("pair-of-stones", "That is a pair of stones.")));
    }
    let given = only(asked, items(&Words::of(asked, None), &lower(typed), PLAIN)?, "moves")?;
    let number = shown(&given);
    let (when, why) = match (given.cmp(&whole(mistake.number)), mistake.reason.is_some()) {
        _ if !given.is_integer() || !given.is_positive() => {
            return Err(Error::input(say!(
                "moves-numbered",
                "The moves are numbered 1, 2, 3 and so on."
            )));
        }
        (Ordering::Equal, _) => return Ok(Verdict::right()),
        (Ordering::Less, true) => {
            ("early", say!("move-is-legal", "Move {number} is legal.", number))
        }
        (Ordering::Less, false) => {
            ("early", say!("move-is-safe", "Move {number} keeps the game alive.", number))
        }
        (_, true) => {
            ("late", say!("wrong-before", "The route has gone wrong before move {number}.", number))
        }
        (_, false) => {
            ("late", say!("lost-before", "The game is lost before move {number}.", number))
        }
    };
    Ok(Verdict::wrong(format!("blaming too {when} a move"), why))
}
