//! The answers that a teacher reads and marks in the page.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Answer, Marks, Pupil};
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

impl Marks {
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
