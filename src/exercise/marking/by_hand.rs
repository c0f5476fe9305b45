//! What a teacher settles in the page: the version, the columns, and marks of their own.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::headings::Role;
use super::responses::Responses;
use super::{Answer, Pupil, class};
use crate::error::{Error, Result};
use crate::exercise::Exercise;
use crate::exercise::answer_line::{check, substance};
use crate::exercise::file::File;

#[derive(Deserialize)]
pub(crate) struct ByHand {
    /// The files that pupils may have had. The first is version 1.
    versions: Vec<String>,
    /// The file as it is now. It corrects each version that asks the same, or else is the next version.
    now: Option<String>,
    /// The version for rows that do not show their own.
    usual: usize,
    table: String,
    /// What some columns hold. A choice that no longer fits is passed over.
    columns: BTreeMap<String, String>,
    /// The teacher's marks, each under its answer's [`key`].
    marks: BTreeMap<String, String>,
}

/// Marks are stored under it, so its form must stay. It outlasts new rows, and corrections of other answers.
pub(super) fn key(pupil: &Pupil, answer: &Answer) -> String {
    json!([pupil.who(), answer.said()]).to_string()
}

/// All that gives a pupil's answers their meaning. It leaves out the points and the right answers.
fn asked(file: &File) -> Option<Vec<Value>> {
    let sheet = |tier| {
        let it = file.for_tier(tier);
        let questions = Vec::from_iter(it.questions.iter().map(|it| (substance(it), check(it))));
        json!([it.sheet, it.language, it.animals, it.puzzle, it.puzzles, it.variants, questions])
    };
    Some(file.tiers_in_use("").ok()?.into_iter().map(sheet).collect())
}

impl ByHand {
    /// The table of marks, the menus for the columns, and what `frogs mark` would print.
    pub fn mark(&self) -> Result<Value> {
        let read = |toml: &String| Ok(File { answers: None, ..File::from_toml(toml)? });
        let mut files: Vec<Result<File>> = self.versions.iter().map(read).collect();
        let mut corrected = Vec::new();
        if let Some(toml) = &self.now {
            // Work on the next version must not stand in the way of marking the last.
            let now = Exercise::from_toml(toml).and_then(|_| read(toml));
            let asks = |file: &Result<File>| asked(file.as_ref().ok()?);
            let is_alike = |&number: &usize| now.is_ok() && asks(&files[number - 1]) == asks(&now);
            corrected.extend((1..=files.len()).filter(is_alike));
            corrected.iter().for_each(|number| files[number - 1] = now.clone());
            files.push(now);
        }
        let usual = files.get(self.usual.wrapping_sub(1));
        let usual = usual.ok_or_else(|| Error::input("There is no such version."))?;
        let exercise = Exercise::new(usual.clone()?, "")?;
        let mut table = Responses::read(&self.table, &exercise)?;
        for (name, role) in &self.columns {
            if table.columns.iter().any(|column| column.name == *name) {
                table.choose(name, role, &exercise).ok();
            }
        }
        let roles = Vec::from_iter(Role::choices(&exercise).iter().map(Role::to_string));
        // The newest that was sent is the likeliest, and one that was never sent the least likely.
        let order = (0..self.versions.len()).rev().chain(self.versions.len()..files.len());
        let others =
            Vec::from_iter(order.filter_map(|at| Some((at + 1, files[at].as_ref().ok()?))));
        let mut marks = class::mark_versions((self.usual, exercise), &others, &table)?;
        for pupil in &mut marks.pupils {
            let mark = |it: &Answer| Some((it.number, self.marks.get(&key(pupil, it))?));
            for (number, mark) in Vec::from_iter(pupil.answers.iter().filter_map(mark)) {
                pupil.give(number, mark);
            }
        }
        let columns = Vec::from_iter(marks.columns.iter().filter(|column| column.is_open));
        Ok(json!({
            "menus": { "columns": columns, "roles": roles, "doubt": marks.doubt },
            "corrected": corrected,
            "grid": marks.grid(),
            "report": marks.to_string() + "\n",
            "csv": marks.to_csv(),
            "json": marks.to_json() + "\n",
        }))
    }
}
