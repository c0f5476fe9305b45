//! What a teacher settles in the page: the columns, and the answers that need reading.

use std::collections::BTreeMap;

use serde::Serialize;

use super::headings::Role;
use super::responses::Responses;
use super::{Answer, Marks, Pupil};
use crate::error::Result;
use crate::exercise::Exercise;
use crate::exercise::judge::Grade;

#[derive(Serialize)]
pub(crate) struct ToRead {
    /// It stays the same when rows are added to the table.
    key: String,
    pupil: String,
    question: usize,
    prompt: String,
    answer: String,
    is_unreadable: bool,
    mark: Option<f64>,
    out_of: f64,
}

fn key(pupil: &Pupil, answer: &Answer) -> String {
    format!("{:?}", (pupil.who(), &pupil.sheet, answer.number, &answer.typed))
}

impl Exercise {
    /// Marks even a table that is in doubt. A choice that no longer fits is passed over.
    pub(crate) fn try_marking(
        &self,
        table: &str,
        choices: &BTreeMap<String, String>,
    ) -> Result<Marks> {
        let mut table = Responses::read(table, self)?;
        for (name, role) in choices {
            if table.columns.iter().any(|column| column.name == *name) {
                table.choose(name, role, self).ok();
            }
        }
        self.with_answers()?.mark_table(&table)
    }
}

impl Marks {
    /// Each column that has a menu, what the menus offer, and why the teacher must look at them.
    pub(crate) fn menus(&self) -> serde_json::Value {
        let roles = Vec::from_iter(Role::choices(&self.exercise).iter().map(Role::to_string));
        let columns = Vec::from_iter(self.columns.iter().filter(|column| column.is_open));
        serde_json::json!({ "columns": columns, "roles": roles, "doubt": self.doubt })
    }

    /// Gives the marks that were typed, each under its answer's key.
    pub(crate) fn give(&mut self, marks: &BTreeMap<String, String>) {
        for pupil in &mut self.pupils {
            let given = |answer: &Answer| Some((answer.number, marks.get(&key(pupil, answer))?));
            for (number, mark) in Vec::from_iter(pupil.answers.iter().filter_map(given)) {
                pupil.give(number, mark);
            }
        }
    }

    /// The free answers and the unreadable ones, with those to one question together.
    pub(crate) fn to_read(&self) -> Vec<ToRead> {
        let mut all = Vec::new();
        for (pupil, name) in self.pupils.iter().zip(self.names()) {
            let is_open = |answer: &&Answer| {
                [Grade::Unmarked, Grade::Unreadable].contains(&answer.verdict.grade)
            };
            all.extend(pupil.answers.iter().filter(is_open).map(|answer| ToRead {
                key: key(pupil, answer),
                pupil: name.clone(),
                question: answer.number,
                prompt: answer.question.to_string(),
                answer: answer.typed.clone(),
                is_unreadable: answer.verdict.grade == Grade::Unreadable,
                mark: answer.mark,
                out_of: answer.question.spec().worth(),
            }));
        }
        all.sort_by(|a, b| (a.question, &a.prompt).cmp(&(b.question, &b.prompt)));
        all
    }
}
