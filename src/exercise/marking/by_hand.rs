//! What a teacher settles in the page: the version, the columns, and marks of their own.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::headings::Role;
use super::responses::Responses;
use super::{class, own_marks};
use crate::error::{Error, Result};
use crate::exercise::Exercise;
use crate::exercise::answer_line::{check, substance};
use crate::exercise::file::File;

#[derive(Deserialize)]
pub(crate) struct ByHand {
    /// The files that pupils may have had. The first is version 1.
    versions: Vec<String>,
    /// The file as it is now. It corrects the versions that have its puzzles, and may be the next.
    now: Option<String>,
    /// The version for rows that do not show their own.
    usual: usize,
    table: String,
    /// What some columns hold. A choice that no longer fits is passed over.
    columns: BTreeMap<String, String>,
    /// The teacher's marks, each under its answer's key.
    marks: BTreeMap<String, String>,
}

/// All that gives the questions of each sheet their meaning.
fn setting(file: &File) -> Option<Vec<Value>> {
    let sheet = |tier| {
        let it = file.for_tier(tier);
        json!([it.sheet, it.language, it.animals, it.puzzle, it.puzzles, it.variants])
    };
    Some(file.tiers_in_use("").ok()?.into_iter().map(sheet).collect())
}

/// An earlier file with the points and right answers of each question that a later one still asks, if any differ.
fn corrected(earlier: &File, later: &File, toml: &str) -> Option<String> {
    let asks =
        |file: &File| Vec::from_iter(file.questions.iter().map(|it| (substance(it), check(it))));
    let (old, new, mut file) = (asks(earlier), asks(later), earlier.clone());
    for (spec, asked) in file.questions.iter_mut().zip(&old) {
        let places = |all: &[_]| Vec::from_iter((0..all.len()).filter(|&at| all[at] == *asked));
        if let ([_], [at]) = (&places(&old)[..], &places(&new)[..]) {
            *spec = later.questions[*at].clone();
        }
    }
    let is_changed = json!(file.questions) != json!(earlier.questions);
    if old == new { Some(toml.to_string()) } else { is_changed.then(|| file.to_toml()) }
}

impl ByHand {
    /// The table of marks, the menus for the columns, and what `frogs mark` would print.
    pub fn mark(&self) -> Result<Value> {
        let (mut versions, mut apart) = (self.versions.clone(), Vec::new());
        // Work on the next version must not stand in the way of marking the last.
        if let Some((toml, Ok(now))) = self.now.as_ref().map(|it| (it, Exercise::from_toml(it))) {
            for (version, number) in versions.iter_mut().zip(1..) {
                match File::from_toml(version) {
                    Ok(it) if setting(&it) == setting(&now.file) => {
                        corrected(&it, &now.file, toml).into_iter().for_each(|it| *version = it)
                    }
                    _ => apart.push(number),
                }
            }
        }
        let read = |toml: &String| Ok(File { answers: None, ..File::from_toml(toml)? });
        let files: Vec<Result<File>> = versions.iter().chain(&self.now).map(read).collect();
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
        let keys = own_marks::give(&self.marks, &mut marks.pupils);
        let columns = Vec::from_iter(marks.columns.iter().filter(|column| column.is_open));
        Ok(json!({
            "menus": { "columns": columns, "roles": roles, "doubt": marks.doubt },
            "versions": versions,
            "apart": apart,
            "grid": marks.grid(&keys),
            "report": marks.to_string() + "\n",
            "csv": marks.to_csv(),
            "json": marks.to_json() + "\n",
        }))
    }
}
