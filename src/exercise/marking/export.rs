//! A marked class as CSV and JSON.

use serde_json::{Value, json};

use super::cells::guarded;
use super::row::ON_VERSION;
use super::{Answer, Marks, Pupil};
use crate::exercise::ask::Wanted;
use crate::exercise::judge::Grade;
use crate::text::to_csv;

/// 2, and not 2.0.
fn number(points: f64) -> Value {
    if points.fract() == 0.0 { json!(points as u64) } else { json!(points) }
}

/// The fields that `frogs check` gives, and the move that lost the game.
fn route_fields(answer: Option<&Answer>, otherwise: &str) -> Value {
    let check = answer.and_then(|answer| answer.verdict.check.as_ref());
    let unread = match answer {
        Some(answer) if answer.verdict.grade == Grade::Blank => "The route has no moves.",
        Some(answer) => answer.comment(),
        None => otherwise,
    };
    json!({
        "solved": check.is_some_and(|check| check.is_solved()),
        "moves": check.map_or(0, |check| check.route().moves().len()),
        "first_illegal": check.and_then(|check| check.first_illegal()),
        "rule": check.and_then(|check| check.rule()),
        "reason": check.map_or(Some(unread.to_string()), |check| check.reason()),
        "lost_at": answer.and_then(|answer| answer.verdict.lost_at),
    })
}

fn merged(mut object: Value, more: Option<Value>) -> Value {
    if let (Some(object), Some(Value::Object(more))) = (object.as_object_mut(), more) {
        object.extend(more);
    }
    object
}

impl Marks {
    /// A list with an object for each pupil.
    pub fn to_json(&self) -> String {
        let has_route =
            self.exercise.questions.iter().any(|one| matches!(one.0.wanted, Wanted::Route { .. }));
        let answer = |answer: &Answer| {
            let fields = json!({
                "question": answer.number,
                "kind": answer.question.spec().kind,
                "answer": answer.typed,
                "grade": answer.verdict.grade,
                "comment": answer.comment(),
                "mistake": answer.verdict.mistake,
                "points": answer.points().map(number),
                "points_out_of": number(answer.question.spec().worth()),
            });
            merged(fields, answer.is_route().then(|| route_fields(Some(answer), "")))
        };
        let pupil = |pupil: &Pupil| {
            let fields = json!({
                "line": pupil.line,
                "name": pupil.name,
                "id": pupil.id,
                "email": pupil.email,
                "sheet": pupil.sheet,
                "marked": !pupil.answers.is_empty(),
                "right": pupil.count(Grade::Right),
                "out_of": pupil.out_of(),
                "points": number(pupil.points()[0]),
                "points_out_of": number(pupil.points()[1]),
                "to_mark": pupil.to_mark(),
                "flagged": pupil.is_flagged(),
                "notes": pupil.notes,
                "columns": Value::from_iter(pupil.columns.iter().map(|&(role, at)| (&self.columns[at].name, role.to_string()))),
                "answers": pupil.answers.iter().map(answer).collect::<Vec<_>>(),
            });
            let route = pupil.answers.iter().find(|answer| answer.is_route());
            let otherwise = pupil.notes.first().map_or("No route was given.", String::as_str);
            merged(fields, has_route.then(|| route_fields(route, otherwise)))
        };
        format!("{:#}", Value::from_iter(self.pupils.iter().map(pupil)))
    }

    /// A row for each pupil. A cell that a spreadsheet would run or change starts with an apostrophe.
    pub fn to_csv(&self) -> String {
        let numbers =
            self.pupils.iter().flat_map(|pupil| &pupil.answers).map(|answer| answer.number);
        let numbers = 1..=numbers.max().unwrap_or(0);
        let by_hand = Vec::from_iter(numbers.clone().filter(|&number| {
            let mut answers = self.pupils.iter().filter_map(|pupil| pupil.answer(number));
            answers.any(|answer| answer.mark.is_some() || answer.points().is_none())
        }));
        let width = |number| 3 + usize::from(by_hand.contains(&number));
        let header = "name,points,points out of,id,email,sheet,right,out of,notes".split(',');
        let mut header = Vec::from_iter(header.map(String::from));
        for number in numbers.clone() {
            let parts = &["", " grade", " comment", " mark"][..width(number)];
            header.extend(parts.iter().map(|part| format!("q{number}{part}")));
        }
        let is_mixed = self.is_mixed();
        let row = |pupil: &Pupil| {
            let is_marked = !pupil.answers.is_empty();
            let score = |n: f64| if is_marked { n.to_string() } else { String::new() };
            let mut row = vec![guarded(&pupil.name)];
            row.extend(pupil.points().map(score));
            row.extend([&pupil.id, &pupil.email, &pupil.sheet].map(|text| guarded(text)));
            row.extend([pupil.count(Grade::Right), pupil.out_of()].map(|n| score(n as f64)));
            let version =
                (is_mixed && is_marked).then(|| format!("{ON_VERSION}{}.", pupil.version));
            row.push([version.as_slice(), &pupil.notes].concat().join(" "));
            for number in numbers.clone() {
                let cells = pupil.answer(number).map(|it| {
                    let mark = it.mark.map_or(String::new(), |mark| mark.to_string());
                    [guarded(&it.typed), it.verdict.grade.name(), it.comment().to_string(), mark]
                });
                row.extend(cells.unwrap_or_default().into_iter().take(width(number)));
            }
            row
        };
        to_csv([header].into_iter().chain(self.pupils.iter().map(row)))
    }
}
