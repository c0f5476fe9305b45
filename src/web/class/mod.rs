//! What the teacher's and the pupil's pages ask.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::json;
use crate::draw::Draw;
use crate::exercise::form::{self, Edit};
use crate::exercise::{Cover, Exercise, Head, Screen, ToRead, allows_hints, to_send};
use crate::text::clip;
use crate::{Error, Puzzle, Result};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Request {
    Standard(String),
    Prepare(Plan),
    Mark {
        exercise: String,
        table: String,
        #[serde(default)]
        marks: Words,
        #[serde(default)]
        columns: Words,
    },
    Keys(String),
    Edit {
        exercise: String,
        edits: Vec<Edit>,
    },
    Previews(String),
    Picture(String),
    Puzzle {
        exercise: String,
        source: toml::Value,
    },
    Languages(()),
    Cover(String),
    Sheet {
        exercise: String,
        label: String,
    },
    Line {
        head: Head,
        answers: Vec<String>,
    },
}

pub(super) fn answer(request: Request) -> Result<String> {
    Ok(match request {
        Request::Standard(toml) => {
            json(Exercise::for_puzzle(&Puzzle::from_toml(&toml)?)?.to_toml())
        }
        Request::Prepare(plan) => json(plan.prepare()?),
        Request::Mark { exercise, table, marks, columns } => {
            json(mark(&exercise, &table, &marks, &columns)?)
        }
        Request::Keys(exercise) => json(form::keys(&exercise)?),
        Request::Edit { exercise, edits } => json(form::edited(&exercise, edits)?),
        Request::Previews(exercise) => json(form::previews(&exercise)?),
        Request::Picture(toml) => json(Puzzle::from_toml(&toml)?.start().picture().html()),
        Request::Puzzle { exercise, source } => json(form::puzzle_file(&exercise, &source)?),
        Request::Languages(()) => json(form::languages()),
        Request::Cover(exercise) => json(Cover::of(&exercise)?),
        Request::Sheet { exercise, label } => json(Screen::of(&exercise, &label)?),
        Request::Line { head, answers } => json(head.line(&answers)),
    })
}

/// An exercise file, and the settings beside it as they were typed.
#[derive(Deserialize)]
pub(super) struct Plan {
    exercise: String,
    /// Blank for none.
    variants: String,
    seed: String,
    hints: bool,
}

/// What `frogs worksheet` would write.
#[derive(Serialize)]
struct Prepared {
    title: String,
    /// The title and the number of questions, then any notes on the variants.
    summary: Vec<String>,
    warnings: Vec<String>,
    labels: Vec<String>,
    worksheet: String,
    key: String,
    table: String,
    allows_hints: bool,
    /// The exercise file that pupils are sent.
    for_pupils: String,
}

fn number<T: std::str::FromStr>(name: &str, typed: &str) -> Result<T> {
    let refuse = |_| format!("{name} must be a whole number, and `{}` will not do.", clip(typed));
    typed.trim().parse().map_err(refuse).map_err(Error::input)
}

impl Plan {
    fn prepare(&self) -> Result<Prepared> {
        let exercise = Exercise::from_toml(&self.exercise)?;
        let handout = match self.variants.trim() {
            "" => exercise.handout()?,
            count => {
                exercise.variants(number("Variants", count)?, number("The seed", &self.seed)?)?
            }
        };
        Ok(Prepared {
            title: exercise.title().to_string(),
            summary: [&[format!("{exercise}.")], handout.notes()].concat(),
            warnings: exercise.warnings(),
            labels: handout.sheets().iter().map(|sheet| sheet.label().to_string()).collect(),
            worksheet: handout.worksheet()?,
            key: handout.key()?,
            table: handout.answer_table(),
            allows_hints: allows_hints(&exercise),
            for_pupils: to_send(&exercise, self.hints),
        })
    }
}

/// What `frogs mark` would print. It is not to be shown while the menus are in doubt.
#[derive(Serialize)]
struct Marked {
    menus: serde_json::Value,
    report: String,
    csv: String,
    json: String,
    to_read: Vec<ToRead>,
}

type Words = BTreeMap<String, String>;

fn mark(exercise: &str, table: &str, given: &Words, columns: &Words) -> Result<Marked> {
    let mut marks = Exercise::from_toml(exercise)?.try_marking(table, columns)?;
    marks.give(given);
    Ok(Marked {
        menus: marks.menus(),
        report: marks.to_string(),
        csv: marks.to_csv(),
        json: marks.to_json() + "\n",
        to_read: marks.to_read(),
    })
}
