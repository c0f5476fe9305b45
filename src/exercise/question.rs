//! The one question type, for notebooks, the book's pages and teachers' sheets.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ask::{Asked, Facts, Wanted};
use super::file::{File, Spec};
use super::judge::{Grade, Verdict, judge};
use crate::error::{Error, Result};
use crate::puzzle::Format;
use crate::text::{MAX_TOML_BYTES, check_size};

/// A question whose answer has been computed. Cheap to clone.
///
/// ```
/// let exercise = frogs::exercise::Exercise::from_toml(
///     "puzzle = 3\n[[question]]\nkind = 'how-many'\nof = 'moves'",
/// )?;
/// let question = exercise.question(1)?;
/// assert!(question.answer("15").is_right());
/// assert!(question.answer("9").to_string().contains("the number of jumps"));
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone)]
pub struct Question(pub(super) Arc<Asked>);

/// What a page stores, to rebuild a question.
#[derive(Serialize, Deserialize)]
struct Data {
    format: Format,
    label: String,
    exercise: File,
}

impl Question {
    /// Computes a question of the file. `known` lets questions on one puzzle share their searches.
    pub(super) fn new(
        file: &File,
        spec: &Spec,
        label: String,
        known: &mut Vec<Facts>,
    ) -> Result<Self> {
        let puzzle = file.puzzle_for(spec.puzzle.as_ref())?;
        let facts = Facts::among(known, &puzzle);
        let ask = || {
            Asked::new(file, spec, label.clone(), Wanted::new(file, spec, &facts)?, facts.clone())
        };
        Ok(Self(Arc::new(file.composing(ask)?)))
    }

    /// Rebuilds a question from the `data-question` attribute of its HTML.
    pub(crate) fn from_data(data: &str) -> Result<Self> {
        check_size(data.len(), MAX_TOML_BYTES)?;
        let data: Data = serde_json::from_str(data)
            .map_err(|error| Error::input(format!("The question cannot be read: {error}.")))?;
        if data.exercise.questions.len() != 1 {
            return Err(Error::input("The data must hold exactly one question."));
        }
        Self::new(&data.exercise, &data.exercise.questions[0], data.label, &mut Vec::new())
    }

    pub(crate) fn data(&self) -> String {
        let data =
            Data { format: Format, label: self.0.label.clone(), exercise: self.0.file.clone() };
        serde_json::to_string(&data).expect("an exercise holds only text and small numbers")
    }

    pub(super) fn spec(&self) -> &Spec {
        &self.0.file.questions[0]
    }

    /// Checks an answer: text, a number or a route. A blank one is not an error.
    pub fn answer(&self, answer: impl fmt::Display) -> Attempt {
        Attempt { verdict: judge(&self.0, answer.to_string().trim()), question: self.clone() }
    }

    /// A right answer, as a pupil would type it. A free question and a pupils' copy have none.
    pub fn solution(&self) -> Option<&str> {
        self.0.solution.as_deref()
    }
}

/// The prompt.
impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.prompt)
    }
}

/// A question, an answer to it and the verdict. In a notebook it displays all three.
#[derive(Clone)]
pub struct Attempt {
    pub(super) question: Question,
    pub(super) verdict: Verdict,
}

impl Attempt {
    /// Whether the answer is right.
    pub fn is_right(&self) -> bool {
        self.grade() == Grade::Right
    }

    /// Right, wrong, or why it is neither.
    pub fn grade(&self) -> Grade {
        self.verdict.grade
    }
}

/// The verdict. For a wrong answer it says what is wrong, but not what is right.
impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grade = self.question.0.file.phrase(&format!("verdict_{}", self.grade().name()));
        f.write_str(format!("{grade} {}", self.verdict.why).trim_end())
    }
}

debug_as_display!(Question, Attempt);
