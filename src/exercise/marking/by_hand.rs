//! What a teacher settles in the page: the columns, and the answers that need reading.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::headings::Role;
use super::responses::Responses;
use super::{Answer, Marks, Pupil, class};
use crate::error::Result;
use crate::exercise::Exercise;
use crate::exercise::judge::Grade;

/// It stays the same when rows are added to the table.
fn key(pupil: &Pupil, answer: &Answer) -> String {
    format!("{:?}", (pupil.who(), &pupil.sheet, answer.number, &answer.typed))
}

impl Exercise {
    /// What `frogs mark` would print, with the menus for the columns and the answers to read.
    ///
    /// `given` has the teacher's marks, each under its answer's key. A choice in `columns` that no longer fits is
    /// passed over.
    pub(crate) fn mark_by_hand(
        &self,
        table: &str,
        columns: &BTreeMap<String, String>,
        given: &BTreeMap<String, String>,
    ) -> Result<Value> {
        let mut table = Responses::read(table, self)?;
        for (name, role) in columns {
            if table.columns.iter().any(|column| column.name == *name) {
                table.choose(name, role, self).ok();
            }
        }
        let mut marks = class::mark(self.with_answers()?, &table)?;
        for pupil in &mut marks.pupils {
            let mark = |answer: &Answer| Some((answer.number, given.get(&key(pupil, answer))?));
            for (number, mark) in Vec::from_iter(pupil.answers.iter().filter_map(mark)) {
                pupil.give(number, mark);
            }
        }
        let roles = Vec::from_iter(Role::choices(self).iter().map(Role::to_string));
        let columns = Vec::from_iter(marks.columns.iter().filter(|column| column.is_open));
        Ok(json!({
            "menus": { "columns": columns, "roles": roles, "doubt": marks.doubt },
            "report": marks.to_string(),
            "csv": marks.to_csv(),
            "json": marks.to_json() + "\n",
            "to_read": to_read(&marks),
        }))
    }
}

/// The free answers and the unreadable ones, with those to one question together.
fn to_read(marks: &Marks) -> Vec<Value> {
    let is_open = |it: &&Answer| [Grade::Unmarked, Grade::Unreadable].contains(&it.verdict.grade);
    let mut all = Vec::new();
    for (pupil, name) in marks.pupils.iter().zip(marks.names()) {
        all.extend(pupil.answers.iter().filter(is_open).map(|answer| {
            json!({
                "key": key(pupil, answer),
                "pupil": name,
                "question": answer.number,
                "prompt": answer.question.to_string(),
                "answer": answer.typed,
                "is_unreadable": answer.verdict.grade == Grade::Unreadable,
                "mark": answer.mark,
                "out_of": answer.question.spec().worth(),
            })
        }));
    }
    all.sort_by_key(|one| (one["question"].as_u64(), one["prompt"].as_str().map(String::from)));
    all
}
