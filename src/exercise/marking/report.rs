//! A marked class as text, CSV and JSON.

use std::collections::BTreeMap;
use std::fmt;

use serde_json::{Value, json};

use super::{Answer, Marks, Pupil, to_csv};
use crate::exercise::ask::{Placeholders, Wanted, shown};
use crate::exercise::judge::Grade;
use crate::exercise::sheets::results_table;
use crate::puzzle::Puzzle;
use crate::text::{capital, clip, counted};

/// How many of the commonest mistakes the report lists.
const COMMONEST: usize = 8;

impl Pupil {
    fn count(&self, grade: Grade) -> usize {
        self.answers.iter().filter(|answer| answer.verdict.grade == grade).count()
    }

    /// The questions that the program marks.
    fn out_of(&self) -> usize {
        self.answers
            .iter()
            .filter(|answer| !matches!(answer.question.0.wanted, Wanted::Free))
            .count()
    }

    fn is_flagged(&self) -> bool {
        !self.notes.is_empty() || self.count(Grade::Unreadable) > 0
    }
}

impl Answer {
    fn is_route(&self) -> bool {
        matches!(self.question.0.wanted, Wanted::Route { .. })
    }

    fn comment(&self) -> &str {
        let (why, form) = (&self.verdict.why, &self.question.0.form);
        match self.verdict.grade {
            Grade::Unmarked => "",
            _ => why.strip_suffix(form).unwrap_or(why).trim_end(),
        }
    }

    /// Whether the answer is right, and states this quantity of this puzzle.
    fn finds(&self, puzzle: &Puzzle, wanted: &str) -> bool {
        let asked = &self.question.0;
        let here = asked.facts.puzzle() == puzzle;
        self.verdict.grade == Grade::Right
            && match &asked.wanted {
                Wanted::Number { quantity, .. } => here && quantity.to_string() == wanted,
                Wanted::Counting(_) => {
                    here && ["pairs", "jumps", "travel", "slides", "moves"].contains(&wanted)
                }
                Wanted::Route { .. } => {
                    let length = self.verdict.check.as_ref().map(|check| check.route().len());
                    here && wanted == "moves"
                        && length == asked.facts.route().ok().map(|best| best.len())
                }
                Wanted::Table(table) => {
                    table.columns.iter().any(|column| column.to_string() == wanted)
                        && table.rows.iter().any(|row| !row.given && row.facts.puzzle() == puzzle)
                }
                _ => false,
            }
    }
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
    /// Each mistake with the number of pupils who made it, the commonest first.
    pub fn mistakes(&self) -> Vec<(String, usize)> {
        let tiers = self.exercise.file.tiers_in_use("").unwrap_or_default();
        let tiers: Vec<&str> =
            tiers.iter().flatten().map(|tier| self.exercise.file.phrase(&tier.name())).collect();
        let mut counts = BTreeMap::new();
        for pupil in &self.pupils {
            let tier = tiers.iter().find(|&&tier| pupil.sheet.starts_with(tier));
            for answer in &pupil.answers {
                if let Some(mistake) = &answer.verdict.mistake {
                    *counts.entry((tier, answer.number, mistake)).or_insert(0) += 1;
                }
            }
        }
        let named = |((tier, number, mistake), count): ((Option<&&str>, _, _), _)| match tier {
            Some(tier) => (format!("q{number} ({tier}): {mistake}"), count),
            None => (format!("q{number}: {mistake}"), count),
        };
        let mut mistakes: Vec<(String, usize)> = counts.into_iter().map(named).collect();
        mistakes.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        mistakes
    }

    /// How the table was read: columns that were missing or passed over.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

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
            });
            merged(fields, answer.is_route().then(|| route_fields(Some(answer), "")))
        };
        let pupil = |pupil: &Pupil| {
            let fields = json!({
                "line": pupil.line,
                "name": pupil.name,
                "sheet": pupil.sheet,
                "marked": !pupil.answers.is_empty(),
                "right": pupil.count(Grade::Right),
                "out_of": pupil.out_of(),
                "flagged": pupil.is_flagged(),
                "notes": pupil.notes,
                "answers": pupil.answers.iter().map(answer).collect::<Vec<_>>(),
            });
            let route = pupil.answers.iter().find(|answer| answer.is_route());
            let otherwise = pupil.notes.first().map_or("No route was given.", String::as_str);
            merged(fields, has_route.then(|| route_fields(route, otherwise)))
        };
        format!("{:#}", Value::from_iter(self.pupils.iter().map(pupil)))
    }

    /// A row for each pupil. A cell that a spreadsheet would run as a formula starts with an apostrophe.
    pub fn to_csv(&self) -> String {
        let numbers =
            self.pupils.iter().flat_map(|pupil| &pupil.answers).map(|answer| answer.number);
        let numbers = 1..=numbers.max().unwrap_or(0);
        let mut header = ["name", "sheet", "right", "out of", "notes"].map(String::from).to_vec();
        for number in numbers.clone() {
            header.extend(["", " grade", " comment"].map(|part| format!("q{number}{part}")));
        }
        let row = |pupil: &Pupil| {
            let [right, out_of] = [pupil.count(Grade::Right), pupil.out_of()]
                .map(|n| if pupil.answers.is_empty() { String::new() } else { n.to_string() });
            let mut row =
                vec![pupil.name.clone(), pupil.sheet.clone(), right, out_of, pupil.notes.join(" ")];
            for number in numbers.clone() {
                row.extend(match pupil.answers.iter().find(|answer| answer.number == number) {
                    Some(answer) => [
                        answer.typed.clone(),
                        answer.verdict.grade.name(),
                        answer.comment().to_string(),
                    ],
                    None => Default::default(),
                });
            }
            row
        };
        to_csv([header].into_iter().chain(self.pupils.iter().map(row)))
    }

    /// A line for each row of the shared table, with how many pupils found each value.
    fn results(&self) -> crate::Result<Vec<String>> {
        let file = &self.exercise.file;
        let Some(table) = results_table(file)? else { return Ok(Vec::new()) };
        let mut lines = Vec::new();
        for row in &table.rows {
            let words = Placeholders::new(file, &row.facts);
            let mut found = Vec::new();
            for (column, value) in table.columns.iter().zip(&row.values) {
                let finds = |answer: &Answer| answer.finds(row.facts.puzzle(), &column.to_string());
                let finders = self.pupils.iter().filter(|pupil| pupil.answers.iter().any(finds));
                found.push(format!("{column} {} (found by {})", shown(value), finders.count()));
            }
            lines.push(format!("{}: {}", words.pieces()?, found.join(", ")));
        }
        Ok(lines)
    }

    fn lines(&self) -> Vec<String> {
        let exercise = &self.exercise;
        let mut lines =
            vec![format!("{}: {}.", exercise.title(), counted(self.pupils.len(), "pupil"))];
        lines.extend(self.notes.iter().cloned());
        for pupil in &self.pupils {
            let name = if pupil.name.is_empty() {
                format!("No name, line {}", pupil.line)
            } else {
                pupil.name.clone()
            };
            let sheet = if pupil.sheet.is_empty() {
                String::new()
            } else {
                format!(" ({})", clip(&pupil.sheet))
            };
            let score = match pupil.answers[..] {
                [] => String::new(),
                _ => format!(": {} of {} right", pupil.count(Grade::Right), pupil.out_of()),
            };
            lines.extend([String::new(), format!("{name}{sheet}{score}")]);
            lines.extend(pupil.notes.iter().map(|note| format!("  ! Line {}: {note}", pupil.line)));
            for answer in &pupil.answers {
                let said = match answer.verdict.grade {
                    Grade::Unmarked => format!("for you to mark: {}", answer.typed),
                    Grade::Unreadable => {
                        format!("UNREADABLE (line {}): {}", pupil.line, answer.comment())
                    }
                    Grade::Wrong if !answer.is_route() => {
                        format!("wrong, `{}`: {}", clip(&answer.typed), answer.comment())
                    }
                    Grade::Wrong => format!("wrong: {}", answer.comment()),
                    Grade::Right if answer.is_route() => format!("right: {}", answer.comment()),
                    grade => grade.name(),
                };
                lines.push(format!("  q{} {said}", answer.number));
            }
        }
        let mistakes = self.mistakes().into_iter().take(COMMONEST);
        let mistakes =
            mistakes.map(|(mistake, count)| format!("{}, {mistake}", counted(count, "pupil")));
        let flagged = self.pupils.iter().filter(|pupil| pupil.is_flagged());
        let flagged = flagged.map(|pupil| format!("Line {}, {}", pupil.line, clip(&pupil.name)));
        for (heading, items) in [
            ("commonest mistakes", mistakes.collect()),
            ("the class's results", self.results().unwrap_or_default()),
            ("flagged for you to look at", flagged.collect()),
        ] {
            if !items.is_empty() {
                lines.extend([String::new(), capital(heading) + ":"]);
                lines.extend(items.iter().map(|item| format!("  {item}")));
            }
        }
        lines
    }
}

/// Whatever a pupil typed stays on its own line, and cannot steer the terminal.
impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> =
            self.lines().iter().map(|line| line.replace(char::is_control, " ")).collect();
        f.write_str(&lines.join("\n"))
    }
}

debug_as_display!(Marks);
