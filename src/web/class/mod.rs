//! What the teacher's and the pupil's pages ask.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::json;
use crate::exercise::{Cover, Exercise, Head, Screen, allows_hints, to_send};
use crate::text::clip;
use crate::{Error, Puzzle, Result};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Request {
    Standard(String),
    Prepare(Plan),
    Mark { exercise: String, table: String },
    Cover(String),
    Sheet { exercise: String, label: String },
    Line { head: Head, answers: Vec<String> },
}

pub(super) fn answer(request: Request) -> Result<String> {
    Ok(match request {
        Request::Standard(toml) => {
            json(Exercise::for_puzzle(&Puzzle::from_toml(&toml)?)?.to_toml())
        }
        Request::Prepare(plan) => json(plan.prepare()?),
        Request::Mark { exercise, table } => json(mark(&exercise, &table)?),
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
            labels: handout.sheets().iter().map(|sheet| sheet.label().to_string()).collect(),
            worksheet: handout.worksheet()?,
            key: handout.key()?,
            table: handout.answer_table(),
            allows_hints: allows_hints(&exercise),
            for_pupils: to_send(&exercise, self.hints),
        })
    }
}

/// What `frogs mark` would print.
#[derive(Serialize)]
struct Marked {
    report: String,
    csv: String,
    json: String,
}

fn mark(exercise: &str, table: &str) -> Result<Marked> {
    let marks = Exercise::from_toml(exercise)?.mark(table)?;
    Ok(Marked { report: marks.to_string(), csv: marks.to_csv(), json: marks.to_json() + "\n" })
}
