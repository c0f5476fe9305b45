//! Marks one answer, and says what is wrong with it without saying what is right.

pub(super) mod choice;
mod formula;
mod list;
mod number;
mod route;

use std::cmp::Ordering;

use num_traits::Signed;
use serde::Serialize;

use super::ask::shown;
use super::ask::{
    Asked, Case, Choices, Facts, Family, Grid, Mistake, Placeholders, Proof, Quantity, Ruling,
    Wanted,
};
use crate::error::{Error, Result};
use crate::notation::{Check, Formula, Number, whole};
use crate::proof::cards::Card;
use crate::proof::report::Block;
use crate::puzzle::{resized, shape};
use crate::text::{self, counted};
use number::Reader;

/// How an answer was marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grade {
    /// The answer is right.
    Right,
    /// The answer was understood, and is wrong.
    Wrong,
    /// Nothing was written.
    Blank,
    /// The answer cannot be read, so it is neither right nor wrong.
    Unreadable,
    /// The question is a free one, which a person marks.
    Unmarked,
}

impl Grade {
    pub(super) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Clone)]
#[cfg_attr(not(feature = "sheets"), allow(dead_code, reason = "only marking reads the details"))]
pub(super) struct Verdict {
    pub grade: Grade,
    pub why: String,
    /// The sort of mistake, in words that are the same for every pupil who makes it.
    pub mistake: Option<String>,
    pub check: Option<Check>,
    pub lost_at: Option<usize>,
    /// The referee's report on a proof.
    pub evidence: Vec<Block>,
}

impl Verdict {
    pub fn new(grade: Grade, why: impl Into<String>) -> Self {
        Self {
            grade,
            why: why.into(),
            mistake: None,
            check: None,
            lost_at: None,
            evidence: Vec::new(),
        }
    }

    fn right() -> Self {
        Self::new(Grade::Right, "")
    }

    fn wrong(mistake: impl Into<String>, why: impl Into<String>) -> Self {
        Self { mistake: Some(mistake.into()), ..Self::new(Grade::Wrong, why) }
    }
}

pub(super) fn judge(asked: &Asked, typed: &str) -> Verdict {
    asked.file.speaking(|| verdict(asked, typed))
}

fn verdict(asked: &Asked, typed: &str) -> Verdict {
    if typed.is_empty() {
        return Verdict::new(Grade::Blank, &asked.form);
    }
    let reader = &reader(asked);
    let verdict = match &asked.wanted {
        Wanted::Route { length, example } => route::judge(asked, typed, *length, example.len()),
        Wanted::Number { quantity, value } => {
            reader.number(typed).and_then(|given| number(asked, &given, quantity, value))
        }
        Wanted::Runs(all) => runs(reader, typed, all),
        Wanted::Table(cells) => table(asked, reader, typed, cells),
        Wanted::Formula { quantity, family, .. } => formula::read(reader, typed, family)
            .map(|given| formula(asked, &given, quantity, family)),
        Wanted::Lost { finish, .. } => choice(asked, typed, finish.is_none()),
        Wanted::Mistake(_) if typed.contains(['-', '–']) => {
            Err(Error::input(say!("pair-of-stones", "That is a pair of stones.")))
        }
        Wanted::Mistake(slip) => reader.number(typed).map(|given| mistake(&given, slip)),
        Wanted::Counting(values) => counting(reader, typed, values),
        Wanted::Possible(possible) => choice(asked, typed, *possible),
        Wanted::Proof { proof: kind, .. } => proof(asked, typed, *kind),
        Wanted::Choice(choices) => choices.read(typed).map(|given| picked(given, choices)),
        Wanted::Free if asked.worked.is_some() => Ok(Verdict::new(
            Grade::Unmarked,
            say!("compare-worked", "Compare it with the worked answer."),
        )),
        Wanted::Free => {
            Ok(Verdict::new(Grade::Unmarked, say!("teacher-reads", "Your teacher will read it.")))
        }
    };
    verdict
        .unwrap_or_else(|error| Verdict::new(Grade::Unreadable, format!("{error} {}", asked.form)))
}

fn reader(asked: &Asked) -> Reader {
    let units =
        ["unit_moves", "unit_plays", "unit_turns", "unit_cost"].map(|key| asked.file.phrase(key));
    let names = units.into_iter().chain(asked.quantities.iter().map(String::as_str));
    let idle = asked.file.catalogue().and_then(|catalogue| catalogue.plain("words-idle"));
    let words = names
        .chain(idle)
        .flat_map(str::split_whitespace)
        .filter(|word| word.chars().all(char::is_alphabetic));
    // The plurals of a teacher's own prompt, such as "hops".
    let own = asked.prompt.split(|c: char| !c.is_alphabetic()).filter(|word| {
        word.chars().count() > 3
            && !["less", "plus", "minus", "times"].contains(word)
            && word.ends_with('s')
    });
    Reader { units: words.chain(own).map(str::to_lowercase).collect() }
}

/// The name of another quantity that `fits`, if the pupil may have counted that instead.
fn mixed_up(asked: &Asked, quantity: &Quantity, fits: impl Fn(&str) -> bool) -> Option<String> {
    // On a pupil's sheet, that may be the answer to another question.
    if asked.file.answers == Some(false) {
        return None;
    }
    let related: &[&str] = match quantity.name()? {
        "routes" | "positions" | "dead_ends" | "lost" | "winnable" | "farthest" => {
            &["positions", "dead_ends", "lost", "winnable", "routes", "moves"]
        }
        "pair_bound" | "distance_bound" | "bound" => {
            &["pair_bound", "distance_bound", "bound", "travel"]
        }
        _ if asked.facts.has_quick_counts() => &["moves", "jumps", "slides", "travel"],
        _ => &["moves"],
    };
    let other = related.iter().find(|&&other| Some(other) != quantity.name() && fits(other))?;
    Placeholders::new(&asked.file, &asked.facts).phrase(other).ok()
}

/// A fraction where a whole number is wanted is more likely two numbers, such as `14,15` or `3/8`.
fn check_whole(given: &Number, wanted: &Number) -> Result<()> {
    match wanted.is_integer() && !given.is_integer() {
        true => Err(Error::input(say!("whole-wanted", "A whole number is wanted."))),
        false => Ok(()),
    }
}

fn number(asked: &Asked, given: &Number, quantity: &Quantity, value: &Number) -> Result<Verdict> {
    check_whole(given, value)?;
    Ok(if given == value { Verdict::right() } else { wrong_number(asked, given, quantity, value) })
}

fn wrong_number(asked: &Asked, given: &Number, quantity: &Quantity, value: &Number) -> Verdict {
    let facts = &asked.facts;
    if let Some(other) = mixed_up(asked, quantity, |name| facts.named(name).as_ref() == Ok(given)) {
        return Verdict::wrong(
            format!("giving the {other}"),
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

fn runs(reader: &Reader, typed: &str, all: &[Vec<usize>]) -> Result<Verdict> {
    let given = list::numbers(reader, &typed.replace('+', ","), all[0].len())?;
    if given.len() < all[0].len().min(2) {
        return Err(Error::input(say!("not-a-list", "That is not a list.")));
    }
    let agreed = |runs: &Vec<usize>| {
        runs.iter().zip(&given).take_while(|(run, given)| **given == Some(whole(**run))).count()
    };
    if all.iter().any(|runs| runs.len() == given.len() && agreed(runs) == runs.len()) {
        return Ok(Verdict::right());
    }
    let why = match all.iter().map(agreed).max().unwrap_or(0) {
        right if right == given.len() => {
            say!("runs-short", "It is right so far, but there are more runs.")
        }
        0 => say!("runs-start", "No shortest solution starts with a run of that length."),
        right => say!("runs-wrong", "It goes wrong at run {number}.", number = right + 1),
    };
    Ok(Verdict::wrong("runs that fit no shortest solution", why))
}

/// Marks a list of numbers, each against its own name and value.
fn blanks(reader: &Reader, typed: &str, wanted: &[(String, &Number)]) -> Result<Verdict> {
    let given = list::numbers(reader, typed, wanted.len())?;
    if given.len() > wanted.len() || given.is_empty() {
        return Err(Error::input(say!(
            "blanks-miscounted",
            "It has {numbers}, for {blanks}.",
            numbers = counted(given.len(), "number"),
            blanks = counted(wanted.len(), "blank")
        )));
    }
    let filled =
        wanted.iter().zip(&given).filter_map(|(cell, given)| Some((cell, given.as_ref()?)));
    filled.clone().try_for_each(|(cell, given)| check_whole(given, cell.1))?;
    let wrong: Vec<&String> =
        filled.clone().filter(|(cell, given)| cell.1 != *given).map(|(cell, _)| &cell.0).collect();
    let (filled, all) = (filled.count(), wanted.len());
    Ok(match wrong[..] {
        [] if filled == all => Verdict::right(),
        [] => Verdict::wrong(
            "leaving blanks",
            say!(
                "blanks-left",
                "Nothing is wrong so far, but only {filled} of the {all} blanks are filled.",
                all,
                filled
            ),
        ),
        [first, ..] => Verdict::wrong(
            format!("first going wrong at {first}"),
            say!(
                "blanks-wrong",
                "Look again at {blanks}. Right so far: {right} of {all}.",
                blanks = text::list(&wrong, "and"),
                right = filled - wrong.len(),
                all
            ),
        ),
    })
}

fn table(asked: &Asked, reader: &Reader, typed: &str, table: &Grid) -> Result<Verdict> {
    let cells = |with_given: bool| -> Vec<(String, &Number)> {
        let rows = table.rows.iter().zip(1..).filter(|(row, _)| with_given || !row.given);
        rows.flat_map(|(row, number)| {
            let name =
                move |column: &String| say!("cell", "the {column} in row {number}", column, number);
            asked.quantities.iter().map(name).zip(&row.values)
        })
        .collect()
    };
    // A pupil may copy out the whole table, the given rows too.
    let all = cells(true);
    let is_whole = list::numbers(reader, typed, cells(false).len())?.len() == all.len();
    blanks(reader, typed, &if is_whole { all } else { cells(false) })
}

fn counting(reader: &Reader, typed: &str, values: &[Number]) -> Result<Verdict> {
    let names = ('a'..).map(|letter| format!("({letter})"));
    blanks(reader, typed, &names.zip(values).collect::<Vec<_>>())
}

fn formula(asked: &Asked, formula: &Formula, quantity: &Quantity, family: &Family) -> Verdict {
    let Some(case) = family.first_miss(formula) else {
        let range = say!(
            "range",
            "{named} from {from} to {to}",
            named = text::list(&family.letters, "and"),
            from = family.from,
            to = family.to
        );
        return Verdict::new(
            Grade::Right,
            say!("formula-holds", "It gives the true value for {range}.", range),
        );
    };
    let place = family.place(case);
    let fails = match case.value_of(formula) {
        Ok(value) => {
            say!(
                "formula-misses",
                "For {place} it gives {value}, which is not the true value.",
                place,
                value = shown(&value)
            )
        }
        Err(error) => say!("formula-fails", "It fails for {place}. {error}", error, place),
    };
    let fits = |name: &str| {
        let agrees = |case: &Case| {
            case.facts.named(name).is_ok_and(|value| case.value_of(formula) == Ok(value))
        };
        family.cases.iter().all(agrees)
    };
    match mixed_up(asked, quantity, fits) {
        Some(other) => Verdict::wrong(
            format!("giving the formula for the {other}"),
            say!("other-formula", "That is the formula for the {other}. {fails}", fails, other),
        ),
        None => Verdict::wrong(format!("a formula that first fails for {place}"), fails),
    }
}

fn proof(asked: &Asked, typed: &str, proof: Proof) -> Result<Verdict> {
    // A card may be written out as the sheet has it.
    let by_name = |text: String, card: Card| {
        let words = asked.file.phrase(&format!("card_{}", card.name())).to_lowercase();
        if words.is_empty() { text } else { text.replace(&words, &card.name()) }
    };
    let typed = match proof {
        Proof::Strategy => &Card::ALL.into_iter().fold(typed.to_lowercase(), by_name),
        _ => typed,
    };
    let Ruling { mistake, why, evidence } = proof.referee(asked.facts.puzzle(), typed)?;
    let grade = if mistake.is_some() { Grade::Wrong } else { Grade::Right };
    Ok(Verdict { mistake, evidence, ..Verdict::new(grade, why) })
}

fn choice(asked: &Asked, typed: &str, truth: bool) -> Result<Verdict> {
    let kind = asked.file.questions[0].kind.name();
    let given = choice::read(&asked.file, &kind, typed)?;
    let advice = match (&kind[..], given) {
        _ if given == truth => return Ok(Verdict::right()),
        ("lost", true) => say!(
            "not-lost-yet",
            "Before you call it lost, follow every legal move, not just the first."
        ),
        ("lost", false) => {
            say!("not-won-yet", "A legal move is not yet a win. Try to play it to the end.")
        }
        (_, true) => {
            say!("needs-a-route", "To be sure of that you need a route. Try to write one down.")
        }
        (_, false) => {
            say!("needs-a-proof", "Failing to find a route does not prove that there is none.")
        }
    };
    Ok(Verdict::wrong(if given { "saying yes" } else { "saying no" }, advice))
}

fn picked(given: char, choices: &Choices) -> Verdict {
    match choices.right {
        Some(right) if right == given => Verdict::right(),
        Some(_) => Verdict::wrong(format!("choosing {given}"), ""),
        None => Verdict::new(Grade::Unmarked, say!("teacher-reads", "Your teacher will read it.")),
    }
}

fn mistake(given: &Number, mistake: &Mistake) -> Verdict {
    let number = shown(given);
    let (when, why) = match (given.cmp(&whole(mistake.number)), mistake.reason.is_some()) {
        _ if !given.is_integer() || !given.is_positive() => {
            return Verdict::new(
                Grade::Unreadable,
                say!("moves-numbered", "The moves are numbered 1, 2, 3 and so on."),
            );
        }
        (Ordering::Equal, _) => return Verdict::right(),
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
    Verdict::wrong(format!("blaming too {when} a move"), why)
}
