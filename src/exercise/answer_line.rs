//! All of a pupil's answers on one line, to be pasted into any form.
//!
//! `frogs/1 | Title | 4f2a | core F3T2 | 1: 3-4 5-3 | 2: 11 | end`

use serde::{Deserialize, Serialize};

use super::ask::Random;
use super::file::Spec;
use super::{Exercise, Question};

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
        Self { title, fingerprint: fingerprint(sheet), label }
    }

    /// The head that the same sheet has in English.
    #[cfg(all(feature = "web", feature = "sheets"))]
    pub(super) fn untranslated(sheet: &Exercise, label: &str) -> Self {
        let title = sheet.file.untranslated().heading().to_string();
        let is_same = sheet.file.catalogue().is_none() || label.is_empty();
        Self { title, label: if is_same { sheet.label() } else { label }.into(), ..Self::of(sheet) }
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

/// Changes when a question's puzzle or answer does, but not with its wording.
pub(super) fn fingerprint(sheet: &Exercise) -> String {
    let asked: String = sheet.questions.iter().map(substance).collect();
    format!("{:04x}", Random::of(&asked).below(1 << 16))
}

/// What a question asks, apart from its wording and its worth. Stored answer lines hold a hash of this.
pub(super) fn substance(question: &Question) -> String {
    let spec = Spec {
        prompt: None,
        hint: None,
        worked: None,
        formula: None,
        answer: None,
        points: None,
        lines: None,
        picture: None,
        ..question.spec().clone()
    };
    serde_json::to_string(&spec).unwrap_or_default()
}

/// A line that [`Exercise::answer_line`] wrote.
#[cfg(feature = "sheets")]
#[derive(PartialEq)]
pub(super) struct Line {
    pub title: String,
    pub fingerprint: String,
    pub label: String,
    /// Each answer with the number of its question.
    pub answers: Vec<(usize, String)>,
}

/// What a line gives for one question.
#[cfg(feature = "sheets")]
pub(super) struct Copied {
    pub typed: String,
    /// Why it may be the answer to some other question.
    pub doubt: Option<String>,
}

#[cfg(feature = "sheets")]
impl Line {
    /// The answer to each question of the sheet that the line's label names.
    pub fn answers_to(
        &self,
        exercise: &Exercise,
        sheet: &crate::Result<Exercise>,
    ) -> crate::Result<Vec<Copied>> {
        use super::sheets::squeezed;
        use crate::{Error, text::clip};
        // A line may be older than its exercise's translation.
        let titles = [exercise.title(), exercise.file.untranslated().heading()].map(squeezed);
        if !titles.contains(&squeezed(&self.title)) {
            let title = clip(&self.title);
            return Err(Error::input(format!("The answers are to another exercise, `{title}`.")));
        }
        let sheet = sheet.as_ref().map_err(Error::clone)?;
        if self.fingerprint != fingerprint(sheet) {
            return Err(Error::input(
                "The exercise has changed since these answers were copied. Mark them against the version that the pupil had.",
            ));
        }
        let copied = |number| {
            let found = self.answers.iter().find(|one| one.0 == number);
            Copied { typed: found.map_or("", |one| &one.1).to_string(), doubt: None }
        };
        Ok((1..=sheet.questions.len()).map(copied).collect())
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

    pub fn read(line: &str) -> crate::Result<Self> {
        let refuse = |why: &str| Err(crate::Error::input(format!("The copied answers {why}.")));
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
        Ok(Self {
            title: title.clone(),
            fingerprint: fingerprint.clone(),
            label: label.clone(),
            answers,
        })
    }
}
