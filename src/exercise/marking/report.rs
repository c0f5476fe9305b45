//! A marked class as text.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::{Answer, Marks, Pupil};
use crate::exercise::ask::{Placeholders, Wanted, shown};
use crate::exercise::file::Tier;
use crate::exercise::judge::Grade;
use crate::exercise::sheets::results_table;
use crate::puzzle::Puzzle;
use crate::text::{capital, clip, counted};

/// How many of the commonest mistakes the report lists.
const COMMONEST: usize = 8;

impl Pupil {
    /// "2 of 3 right", with their points if these say more.
    fn score(&self, has_points: bool) -> String {
        let right = format!("{} of {} right", self.count(Grade::Right), self.out_of());
        let [points, most] = self.points();
        match self.to_mark() {
            _ if !has_points => right,
            0 => format!("{right}, {points} of {most} points"),
            waiting => format!("{right}, {points} of {most} points with {waiting} still to mark"),
        }
    }
}

impl Answer {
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

/// Each mistake with the number of pupils who made it, the commonest first.
pub(super) fn mistakes<'a>(answers: &[&'a Answer]) -> Vec<(usize, &'a str)> {
    let mut counts = BTreeMap::new();
    for mistake in answers.iter().filter_map(|answer| answer.verdict.mistake.as_deref()) {
        *counts.entry(mistake).or_insert(0) += 1;
    }
    let mut mistakes = Vec::from_iter(counts.into_iter().map(|(mistake, count)| (count, mistake)));
    mistakes.sort_by_key(|&(count, _)| Reverse(count));
    mistakes
}

impl Marks {
    /// Whether the class answered several versions of the exercise.
    pub(super) fn is_mixed(&self) -> bool {
        let marked = self.pupils.iter().filter(|pupil| !pupil.answers.is_empty());
        BTreeSet::from_iter(marked.map(|pupil| pupil.version)).len() > 1
    }

    /// The answers to each question, under a name such as `q2 (core)`. Its variants count as one question.
    pub(super) fn questions(&self) -> Vec<(String, Vec<&Answer>)> {
        let (mut all, is_mixed) = (BTreeMap::<_, Vec<_>>::new(), self.is_mixed());
        for pupil in &self.pupils {
            for answer in &pupil.answers {
                let names = Tier::ALL.map(|tier| answer.question.0.file.phrase(&tier.name()));
                let tier = names.into_iter().enumerate().find(|it| pupil.sheet.starts_with(it.1));
                all.entry((pupil.version, tier, answer.number)).or_default().push(answer);
            }
        }
        let name = |(version, tier, number): (usize, Option<(usize, &str)>, usize)| {
            let version = is_mixed.then(|| format!("version {version}"));
            match Vec::from_iter(tier.map(|it| it.1).into_iter().chain(version.as_deref())) {
                parts if parts.is_empty() => format!("q{number}"),
                parts => format!("q{number} ({})", parts.join(", ")),
            }
        };
        all.into_iter().map(|(key, answers)| (name(key), answers)).collect()
    }

    /// How the table was read: the columns that were taken, missing or passed over.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Whether any pupil has answered anything.
    pub fn has_answers(&self) -> bool {
        self.pupils.iter().any(|pupil| pupil.count(Grade::Blank) < pupil.answers.len())
    }

    /// A line for each row of the shared table, with how many pupils found each value.
    pub(super) fn results(&self) -> crate::Result<Vec<String>> {
        let file = &self.exercise.file.untranslated();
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

    /// What each pupil is called. Those who share a name get their ID or email too.
    pub(super) fn names(&self) -> Vec<String> {
        let mut uses = BTreeMap::new();
        for pupil in &self.pupils {
            *uses.entry(pupil.name.to_lowercase()).or_insert(0) += 1;
        }
        let name = |Pupil { name, id, email, line, .. }: &Pupil| match [id, email]
            .into_iter()
            .find(|other| !other.is_empty() && *other != name)
        {
            _ if name.is_empty() => format!("No name, line {line}"),
            Some(other) if uses[&name.to_lowercase()] > 1 => format!("{name}, {other}"),
            _ => name.clone(),
        };
        self.pupils.iter().map(name).collect()
    }

    fn lines(&self) -> Vec<String> {
        let exercise = &self.exercise;
        let mut lines =
            vec![format!("{}: {}.", exercise.title(), counted(self.pupils.len(), "pupil"))];
        lines.extend(self.notes.iter().cloned());
        let mut answers = self.pupils.iter().flat_map(|pupil| &pupil.answers);
        let has_points = answers.any(|one| one.mark.or(one.question.spec().points).is_some());
        for (pupil, name) in self.pupils.iter().zip(self.names()) {
            let mut heading = name;
            if !pupil.sheet.is_empty() {
                heading += &format!(" ({})", clip(&pupil.sheet));
            }
            if !pupil.answers.is_empty() {
                heading += &format!(": {}", pupil.score(has_points));
            }
            lines.extend([String::new(), heading]);
            lines.extend(pupil.notes.iter().map(|note| format!("  ! Line {}: {note}", pupil.line)));
            for answer in &pupil.answers {
                let (typed, grade) = (clip(&answer.typed), answer.verdict.grade);
                let (mut said, mut comment) = (grade.name(), answer.comment());
                match grade {
                    Grade::Unmarked if answer.mark.is_some() => {
                        said = format!("read: {}", answer.typed)
                    }
                    Grade::Unmarked => said = format!("for you to mark: {}", answer.typed),
                    Grade::Unreadable => {
                        said = format!("UNREADABLE (line {}), `{typed}`", pupil.line)
                    }
                    Grade::Wrong | Grade::Right if answer.is_route() => {}
                    Grade::Wrong => said = format!("wrong, `{typed}`"),
                    _ => comment = "",
                }
                // A comment is in the pupil's language, so it shares a line only with English.
                if !comment.is_empty() && answer.question.0.file.catalogue().is_none() {
                    said += &format!(": {}", std::mem::take(&mut comment));
                }
                let given = answer.mark.map(|mark| {
                    format!(" [your mark: {mark} of {}]", answer.question.spec().worth())
                });
                lines.push(format!("  q{} {}{}", answer.number, said, given.unwrap_or_default()));
                lines.extend((!comment.is_empty()).then(|| format!("     {comment}")));
            }
        }
        let mut common = Vec::new();
        for (name, answers) in self.questions() {
            let worded =
                |(count, what)| (count, format!("{}, {name}: {what}", counted(count, "pupil")));
            common.extend(mistakes(&answers).into_iter().map(worded));
        }
        common.sort_by_key(|&(count, _)| Reverse(count));
        let mistakes = common.into_iter().take(COMMONEST).map(|(_, line)| line);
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
