//! All of a pupil's answers on one line, to be pasted into any form.
//!
//! `frogs/1 | Title | 4f2a | core F3T2 | 1: 3-4 5-3 | 2: 11 | end`
//!
//! `4f2a` is the fingerprint of what the questions ask. A choice, a proof or a free question has its meaning in
//! its words, so each adds a check of those: `4f2a-07c1-9b3e`.

use serde::{Deserialize, Serialize};

use super::file::{File, Kind, Source, Spec};
use super::sheets::{file_labelled, squeezed};
use super::{Exercise, Question};
use crate::error::{Error, Result};
use crate::random::Random;
use crate::text::clip;

/// It carries the version of the format.
const OPENING: &str = "frogs/1";
/// A line without it was cut short.
const CLOSING: &str = "end";

/// What a line says before its answers.
#[derive(Serialize, Deserialize)]
pub(crate) struct Head {
    title: String,
    fingerprint: String,
    label: String,
}

impl Head {
    pub(super) fn of(sheet: &Exercise) -> Self {
        let (title, label) = (sheet.title().to_string(), sheet.label().to_string());
        let specs = specs(sheet);
        let checks = specs.iter().filter_map(check);
        let fingerprint = checks.fold(fingerprint(&specs), |all, check| all + "-" + &check);
        Self { title, fingerprint, label }
    }

    /// The head that the same sheet has in English, with no checks.
    pub(super) fn untranslated(sheet: &Exercise, label: &str) -> Self {
        let title = sheet.file.untranslated().heading().to_string();
        let is_same = sheet.file.catalogue().is_none() || label.is_empty();
        let label = if is_same { sheet.label() } else { label }.into();
        Self { title, fingerprint: fingerprint(&specs(sheet)), label }
    }

    pub fn line(self, answers: &[impl AsRef<str>]) -> String {
        let numbered =
            answers.iter().zip(1..).map(|(one, n)| format!("{n}: {}", one.as_ref().trim()));
        let head = [OPENING.to_string(), self.title, self.fingerprint, self.label];
        let escaped = |part: String| {
            part.replace('\\', "\\\\")
                .replace('|', "\\!")
                .replace('\n', "\\n")
                .replace(char::is_control, " ")
        };
        let parts = head.into_iter().chain(numbered).chain([CLOSING.to_string()]);
        parts.map(escaped).collect::<Vec<_>>().join(" | ")
    }
}

impl Exercise {
    /// A pupil's answers, in order, as one line that names the exercise and the sheet.
    ///
    /// Marking finds such a line in any column of a table.
    pub fn answer_line(&self, answers: &[impl AsRef<str>]) -> String {
        Head::of(self).line(answers)
    }
}

fn specs(sheet: &Exercise) -> Vec<Spec> {
    sheet.questions.iter().map(Question::spec).cloned().collect()
}

pub(super) fn digest(text: &str) -> String {
    format!("{:04x}", Random::of(text).below(1 << 16))
}

/// Changes when a question's puzzle or choices do, but not with its wording.
fn fingerprint(specs: &[Spec]) -> String {
    digest(&String::from_iter(specs.iter().map(substance)))
}

/// Tells apart questions that differ only in their words. It says nothing of the answer.
pub(super) fn check(spec: &Spec) -> Option<String> {
    let prompt =
        spec.prompt.as_ref().filter(|_| spec.kind.is_authored() || spec.kind == Kind::Free)?;
    Some(digest(&(substance(spec) + &Vec::from_iter(prompt.split_whitespace()).join(" "))))
}

/// What a question asks, apart from its wording and its worth. Stored answer lines hold a hash of this.
pub(super) fn substance(spec: &Spec) -> String {
    let spec = Spec {
        prompt: None,
        hint: None,
        worked: None,
        formula: None,
        answer: None,
        points: None,
        lines: None,
        picture: None,
        steps: spec.bare_steps(),
        ..spec.clone()
    };
    serde_json::to_string(&spec).unwrap_or_default()
}

/// A line that [`Exercise::answer_line`] wrote.
#[derive(PartialEq)]
pub(super) struct Line {
    pub title: String,
    pub fingerprint: String,
    pub label: String,
    /// Each answer with the number of its question.
    pub answers: Vec<(usize, String)>,
}

/// What a pupil gives for one question.
pub(super) struct Given {
    pub number: usize,
    pub typed: String,
    /// Why it cannot be marked.
    pub doubt: Option<String>,
}

impl Line {
    /// Whether a sheet has just the line's questions, with their words, and whether it has its title.
    pub fn likeness(&self, sheet: &Exercise) -> [bool; 2] {
        let head = Head::of(sheet);
        [head.fingerprint == self.fingerprint, squeezed(&head.title) == squeezed(&self.title)]
    }

    /// The answer to each question of the sheet that the line's label names.
    pub fn answers_to(&self, exercise: &File, sheet: Result<&Exercise>) -> Result<Vec<Given>> {
        // A line may be older than its exercise's translation.
        let titles = [exercise.heading(), exercise.untranslated().heading()].map(squeezed);
        let is_retitled = !titles.contains(&squeezed(&self.title));
        let other = format!("The answers are to another exercise, `{}`.", clip(&self.title));
        let refusal = |error| if is_retitled { Error::input(&other) } else { error };
        let sheet = sheet.map_err(refusal)?;
        let changed = "The exercise has changed since these answers were copied. Mark them against the version that the pupil had.";
        let had =
            self.questions_had(exercise, sheet).ok_or_else(|| refusal(Error::input(changed)))?;
        let mut checks = self.fingerprint.split('-').skip(1);
        let now = Vec::from_iter(had.iter().map(check));
        let then = Vec::from_iter(now.iter().map(|it| it.as_ref().and_then(|_| checks.next())));
        // Each question takes the answer that has its check. One that is left takes an answer that is left.
        let mut from = Vec::from_iter(0..had.len());
        for at in 0..had.len() {
            let fits = |at: usize, place: usize| then[place] == now[at].as_deref();
            let mut loose = (0..had.len()).filter(|&it| !fits(it, from[it]) && !fits(at, from[at]));
            if let Some(other) = loose.find(|&other| fits(at, from[other])) {
                from.swap(at, other);
            }
        }
        let typed = |at: usize| {
            self.answers.iter().find(|one| one.0 == from[at] + 1).map_or("", |one| &one.1)
        };
        // With no checks, a wrong answer may be the right one to a question that has changed places with it.
        let has_twin = |at: usize| {
            let is_right = |it: usize| sheet.questions[it].answer(typed(at)).is_right();
            let is_twin = |it: usize| substance(&had[it]) == substance(&had[at]);
            !is_right(at)
                && (0..had.len()).any(|it| typed(it) != typed(at) && is_twin(it) && is_right(it))
        };
        let doubt = |at: usize| match (&now[at], then[from[at]]) {
            (None, _) => None,
            _ if typed(at).is_empty() => None,
            (Some(now), Some(then)) if now != then => {
                Some("The question has been reworded since this answer was copied.")
            }
            _ if substance(&had[at]) != substance(sheet.questions[at].spec()) => Some(
                "The pupil was asked this about their own puzzle, and your answer is for another. If it holds for any puzzle, say so, with `picture = false`.",
            ),
            (_, None) if is_retitled => Some(
                "The line has another title, and no check of this question's words. If only the title has changed, mark it under the old one.",
            ),
            (_, None) if has_twin(at) => Some(
                "The line does not tell this question from another with the same choices. The answer is wrong, unless the two have changed places.",
            ),
            _ => None,
        };
        let copied = |at| Given {
            number: at + 1,
            typed: typed(at).into(),
            doubt: doubt(at).map(String::from),
        };
        Ok((0..had.len()).map(copied).collect())
    }

    /// The questions that have the line's fingerprint: the sheet's, or else the same with none pinned.
    ///
    /// A stored link or notebook may ask a choice with a fixed answer about each sheet's own puzzle.
    fn questions_had(&self, exercise: &File, sheet: &Exercise) -> Option<Vec<Spec>> {
        let fits =
            |specs: &Vec<Spec>| self.fingerprint.split('-').next() == Some(&fingerprint(specs));
        Some(specs(sheet)).filter(fits).or_else(|| {
            let mut whole = exercise.clone();
            whole.questions.iter_mut().for_each(|spec| spec.answer = None);
            let file = file_labelled(&whole, &self.label).ok()?;
            let asked = |spec: &Spec| {
                let puzzle = Source::Inline(file.puzzle_for(spec.puzzle.as_ref()).ok()?);
                Some(Spec { puzzle: Some(puzzle), ..spec.clone() })
            };
            file.questions.iter().map(asked).collect::<Option<_>>().filter(fits)
        })
    }

    pub fn is_in(cell: &str) -> bool {
        !Self::split(cell).0.is_empty()
    }

    /// Cuts a text into its copied lines, and what stands round them.
    pub fn split(mut text: &str) -> (Vec<&str>, Vec<&str>) {
        let (mut lines, mut around) = (Vec::new(), Vec::new());
        let opens = |text: &str, at: usize| {
            let version =
                text[at + "frogs/".len()..].split_once('|').map(|(version, _)| version.trim());
            version.is_some_and(|version| version.parse::<u32>().is_ok())
        };
        while let Some((start, _)) = text.match_indices("frogs/").find(|&(at, _)| opens(text, at)) {
            let (before, line) = text.split_at(start);
            let bars = line.match_indices('|').skip(3).map(|(at, _)| &line[at + 1..]);
            let after =
                bars.map(str::trim_start).find_map(|part| part.strip_prefix(CLOSING)).unwrap_or("");
            around.push(before);
            lines.push(&line[..line.len() - after.len()]);
            text = after;
        }
        around.push(text);
        (lines, around)
    }

    pub fn read(line: &str) -> Result<Self> {
        let refuse = |why: &str| Err(Error::input(format!("The copied answers {why}.")));
        let plain = |part: &str| {
            let pieces = part.trim().split("\\\\");
            pieces
                .map(|one| one.replace("\\!", "|").replace("\\n", "\n"))
                .collect::<Vec<_>>()
                .join("\\")
        };
        let parts: Vec<String> = line.split('|').map(plain).collect();
        if parts[0] != OPENING {
            return refuse("come from a newer version of frogs. Update frogs to mark them");
        }
        let end = parts.iter().skip(4).position(|part| part.starts_with(CLOSING));
        let Some([_, title, fingerprint, label, numbered @ ..]) = end.map(|end| &parts[..end + 4])
        else {
            return refuse("are cut short. Ask for them to be copied again");
        };
        let answer = |part: &String| {
            let (number, answer) = part.split_once(':')?;
            Some((number.trim().parse().ok()?, answer.trim().to_string()))
        };
        let Some(answers) = numbered.iter().map(answer).collect() else {
            return refuse("were changed after copying: one has lost its number");
        };
        let [title, fingerprint, label] = [title, fingerprint, label].map(String::clone);
        Ok(Self { title, fingerprint, label, answers })
    }
}
