//! A marked class as the page shows it: pupils down and questions across, and how each question went.

use serde_json::{Value, json};

use super::report::mistakes;
use super::{Answer, Marks, Pupil};
use crate::exercise::judge::Grade;

/// How an answer stands, once the teacher's mark is counted.
fn standing(answer: &Answer) -> &'static str {
    match (answer.mark, answer.verdict.grade) {
        (Some(mark), _) if mark == answer.question.spec().worth() => "right",
        (Some(0.0), _) | (None, Grade::Wrong) => "wrong",
        (Some(_), _) => "part",
        (None, Grade::Right) => "right",
        (None, Grade::Blank) => "blank",
        (None, Grade::Unreadable | Grade::Unmarked) => "waiting",
    }
}

fn cell(answer: &Answer, key: &str) -> Value {
    let asked = &answer.question.0;
    let is_blank = answer.verdict.grade == Grade::Blank;
    json!({
        "key": key,
        "number": answer.number,
        "standing": standing(answer),
        "points": answer.points(),
        "out_of": answer.question.spec().worth(),
        "mark": answer.mark,
        "grade": answer.verdict.grade,
        "language": asked.file.language_tag().unwrap_or("en"),
        "prompt": asked.prompt,
        "answer": answer.typed,
        "reason": if is_blank { "" } else { answer.comment() },
        "model": asked.solution.as_ref().or(asked.worked.as_ref()),
    })
}

impl Marks {
    pub(super) fn grid(&self, keys: &[Vec<String>]) -> Value {
        let row = |((pupil, name), keys): ((&Pupil, String), &Vec<String>)| {
            json!({
                "name": name,
                "line": pupil.line,
                "sheet": pupil.sheet,
                "version": pupil.version,
                "is_version_assumed": pupil.is_version_assumed,
                "is_flagged": pupil.is_flagged(),
                "notes": pupil.notes,
                "points": pupil.points(),
                "cells": Value::from_iter(pupil.answers.iter().zip(keys).map(|(it, key)| cell(it, key))),
            })
        };
        let rows = self.pupils.iter().zip(self.names()).zip(keys);
        let (flagged, others): (Vec<_>, Vec<_>) =
            rows.partition(|((pupil, _), _)| pupil.is_flagged());
        let question = |(name, answers): (String, Vec<&Answer>)| {
            let prompt = &answers[0].question.0.prompt;
            json!({
                "name": name,
                "prompt": prompt,
                "varies": answers.iter().any(|it| it.question.0.prompt != *prompt),
                "standings": Vec::from_iter(answers.iter().map(|it| standing(it))),
                "mistake": mistakes(&answers).first(),
            })
        };
        json!({
            "title": self.exercise.title(),
            "notes": self.notes,
            "rows": Value::from_iter(flagged.into_iter().chain(others).map(row)),
            "questions": Value::from_iter(self.questions().into_iter().map(question)),
            "results": self.results().unwrap_or_default(),
        })
    }
}
