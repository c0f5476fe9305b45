//! What the teacher's and the pupil's pages ask.

#[cfg(test)]
mod tests;

use serde::Deserialize;
use serde_json::{Value, json};

use super::json;
use crate::draw::Draw;
use crate::exercise::form::{self, Edit};
use crate::exercise::{ByHand, Exercise, Head, screen};
use crate::{Error, Puzzle, Result};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Request {
    Standard(String),
    Prepare(Plan),
    Mark(ByHand),
    Keys(String),
    Edit { exercise: String, edits: Vec<Edit> },
    Previews(String),
    Picture(String),
    Puzzle { exercise: String, source: toml::Value },
    Languages(()),
    Cover(String),
    Sheet { exercise: String, label: String },
    Line { head: Head, answers: Vec<String> },
}

pub(super) fn answer(request: Request) -> Result<String> {
    Ok(match request {
        Request::Standard(toml) => {
            json(Exercise::for_puzzle(&Puzzle::from_toml(&toml)?)?.file.to_toml())
        }
        Request::Prepare(plan) => {
            json(plan.prepare().unwrap_or_else(|error| json!({"refusal": form::remark(&error)})))
        }
        Request::Mark(class) => json(class.mark()?),
        Request::Keys(exercise) => json(form::keys(&exercise)?),
        Request::Edit { exercise, edits } => json(form::edited(&exercise, edits)?),
        Request::Previews(exercise) => json(form::previews(&exercise)?),
        Request::Picture(toml) => json(Puzzle::from_toml(&toml)?.start().picture().html()),
        Request::Puzzle { exercise, source } => json(form::puzzle_file(&exercise, &source)?),
        Request::Languages(()) => json(form::languages()),
        Request::Cover(exercise) => json(screen::cover(&exercise)?),
        Request::Sheet { exercise, label } => json(screen::sheet(&exercise, &label)?),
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

impl Plan {
    /// What `frogs worksheet` would write, and the exercise file that pupils are sent.
    fn prepare(&self) -> Result<Value> {
        let exercise = Exercise::from_toml(&self.exercise)?;
        let handout = match self.variants.trim() {
            "" => exercise.handout()?,
            count => {
                let lost = |_| Error::input("Press Pick other puzzles.").about("count");
                exercise
                    .variants(count.parse().unwrap_or(0), self.seed.trim().parse().map_err(lost)?)?
            }
        };
        let allows_hints = exercise.file.hints != Some(false);
        let mut sent = exercise.file.clone();
        sent.hints = if self.hints { sent.hints } else { Some(false) };
        let (notes, warnings): (Vec<_>, Vec<_>) =
            (exercise.doubts().iter().chain(&handout.remarks))
                .map(form::remark)
                .partition(|remark| remark["key"] == "");
        Ok(json!({
            "title": exercise.title(),
            "summary": format!("{exercise}."),
            "notes": notes,
            "warnings": warnings,
            "labels": Vec::from_iter(handout.sheets().iter().map(Exercise::label)),
            "worksheet": handout.worksheet()?,
            "key": handout.key()?,
            "table": handout.answer_table(),
            "allows_hints": allows_hints,
            "for_pupils": sent.for_pupils().to_toml(),
        }))
    }
}
