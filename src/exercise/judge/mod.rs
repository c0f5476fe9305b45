//! Marks one answer, and says what is wrong with it without saying what is right.

pub(super) mod choice;
mod formula;
mod items;
mod list;
mod number;
mod route;
mod steps;
mod tokens;
mod words;

use num_traits::Signed;
use serde::Serialize;

use super::ask::{Asked, Choices, Placeholders, Proof, Quantity, Ruling, Wanted};
use super::file::File;
use crate::error::{Error, Result};
use crate::notation::{Check, Number};
use crate::proof::cards::Card;
use crate::proof::report::Block;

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
pub(super) struct Verdict {
    pub grade: Grade,
    pub why: String,
    /// The sort of mistake, in English words that are the same for every pupil who makes it.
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

    fn for_the_teacher() -> Self {
        Self::new(Grade::Unmarked, say!("teacher-reads", "Your teacher will read it."))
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
    let verdict = match &asked.wanted {
        Wanted::Route { length, example } => route::judge(asked, typed, *length, example.len()),
        Wanted::Number { quantity, value } => number::judge(asked, typed, quantity, value),
        Wanted::Runs(all) => list::runs(asked, typed, all),
        Wanted::Table(grid) => list::table(asked, typed, grid),
        Wanted::Formula { quantity, family, key } => {
            formula::judge(asked, typed, quantity, family, key.as_deref())
        }
        Wanted::Lost { finish, .. } => choice(asked, typed, finish.is_none()),
        Wanted::Mistake(mistake) => number::mistake(asked, typed, mistake),
        Wanted::Counting(values) => list::counting(asked, typed, values),
        Wanted::Possible(possible) => choice(asked, typed, *possible),
        Wanted::Proof { proof: kind, .. } => proof(asked, typed, *kind),
        Wanted::Choice(choices) => choices.read(typed).map(|given| picked(given, choices)),
        Wanted::Steps(steps) => steps::judge(typed, steps),
        Wanted::Free if asked.worked.is_some() => Ok(Verdict::new(
            Grade::Unmarked,
            say!("compare-worked", "Compare it with the worked answer."),
        )),
        Wanted::Free => Ok(Verdict::for_the_teacher()),
    };
    verdict
        .unwrap_or_else(|error| Verdict::new(Grade::Unreadable, format!("{error} {}", asked.form)))
}

/// The name of another quantity that `fits`, if the pupil may have counted that instead: theirs, then the English.
fn mixed_up(
    asked: &Asked,
    quantity: &Quantity,
    fits: impl Fn(&str) -> bool,
) -> Option<[String; 2]> {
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
    let named =
        |file: &File| file.speaking(|| Placeholders::new(file, &asked.facts).phrase(other).ok());
    Some([named(&asked.file)?, named(&File::default())?])
}

/// A fraction where a whole number is wanted is more likely two numbers, such as `14,15` or `3/8`.
/// A minus sign before a count is more likely a dash.
fn check_whole(given: &Number, wanted: &Number) -> Result<()> {
    match (wanted.is_integer() && !given.is_integer())
        || (given.is_negative() && !wanted.is_negative())
    {
        true => Err(Error::input(say!("whole-wanted", "A whole number is wanted."))),
        false => Ok(()),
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
    let Ruling { mistake, why, evidence } = proof.referee(&asked.facts, typed)?;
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
        None => Verdict::for_the_teacher(),
    }
}
