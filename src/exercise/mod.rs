//! Questions whose answers are computed, and the exercise files that hold them.
//!
//! In a lesson's notebook, an exercise is one line: `exercise("2.1")?.answer("")`.
#![cfg_attr(
    not(all(feature = "web", feature = "sheets")),
    allow(dead_code, reason = "only marking or a page reads some details")
)]

#[cfg(feature = "sheets")]
mod answer_line;
mod ask;
mod course;
mod display;
mod file;
#[cfg(all(feature = "web", feature = "sheets"))]
pub(crate) mod form;
mod formulas;
mod handout;
mod judge;
#[cfg(feature = "sheets")]
mod marking;
mod markup;
#[cfg(feature = "sheets")]
mod paper;
mod question;
mod sheets;
mod warnings;

use std::fmt;
use std::path::Path;

pub use course::exercise;
pub use handout::Handout;
pub use judge::Grade;
pub use question::{Attempt, Question};
#[cfg(all(feature = "web", feature = "sheets"))]
pub(crate) use {answer_line::Head, marking::ByHand, paper::screen};
#[cfg(feature = "sheets")]
pub use {formulas::typeset, marking::Marks};

use crate::error::{Error, Result};
use crate::puzzle::Puzzle;
use crate::text::{self, counted};
use ask::Facts;
use file::{File, Kind, Spec, place};

const MAX_QUESTIONS: usize = 100;

/// An exercise file, with every question in it checked and computed.
///
/// ```
/// use frogs::exercise::Exercise;
///
/// let exercise = Exercise::from_toml("puzzle = 2\n[[question]]\nkind = 'route'")?;
/// let attempt = exercise.question(1)?.answer("2-3 1-2");
/// assert!(attempt.to_string().contains("lost at move 2"));
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone)]
pub struct Exercise {
    pub(crate) file: File,
    questions: Vec<Question>,
}

impl Exercise {
    /// Reads the text of an exercise file. A question that makes no sense for its puzzle is an error.
    pub fn from_toml(toml: &str) -> Result<Self> {
        Self::new(File::from_toml(toml).map_err(Error::beyond_form)?, toml)
    }

    /// Reads an exercise file, and the puzzle files that it names.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let toml = text::open_at_most(path, text::MAX_TOML_BYTES)?;
        let read = || {
            let mut file = File::from_toml(&toml)?;
            file.read_paths(path.parent().unwrap_or(Path::new("")))?;
            Self::new(file, &toml)
        };
        read().map_err(|error| error.at(path.display()))
    }

    /// The standard questions on a puzzle: those of them that make sense for it.
    pub fn for_puzzle(puzzle: &Puzzle) -> Result<Self> {
        let mut file = File::about(puzzle, include_str!("standard.toml"))?;
        let facts = Facts::new(puzzle.clone());
        // Asking for a route would give away that there is one.
        let solvable = facts.solution()?.is_some();
        let is_quick = |spec: &Spec| match spec.kind {
            Kind::Lost => facts.is_small(),
            Kind::HowMany => spec.of.is_none() || facts.has_quick_counts(),
            _ => true,
        };
        let mut known = vec![facts.clone()];
        let mut specs = std::mem::take(&mut file.questions);
        specs.retain(|spec| {
            matches!(spec.kind, Kind::Possible | Kind::Free) != solvable
                && is_quick(spec)
                && Question::new(&file, spec, String::new(), &mut known).is_ok()
        });
        Self::knowing(File { questions: specs, ..file }, "", &mut known)
    }

    fn new(file: File, toml: &str) -> Result<Self> {
        Self::knowing(file, toml, &mut Vec::new())
    }

    fn knowing(file: File, toml: &str, known: &mut Vec<Facts>) -> Result<Self> {
        file.check_phrases().map_err(Error::beyond_form)?;
        if !(1..=MAX_QUESTIONS).contains(&file.questions.len()) {
            let why = Error::input(format!("An exercise has 1 to {MAX_QUESTIONS} questions."));
            return Err(why
                .in_file("Put each under a line that says [[question]].")
                .about("question"));
        }
        // A question is checked on the puzzle of each tier that it is in, and kept for the first.
        let mut questions = vec![None; file.questions.len()];
        for tier in file.tiers_in_use(toml).map_err(Error::beyond_form)? {
            let sheet = file.for_tier(tier);
            let within = |error: Error| match tier {
                Some(tier) => error.at(format_args!("Tier {}", tier.name())),
                None => error,
            };
            let mut asked = Vec::new();
            for (index, spec) in
                file.questions.iter().enumerate().filter(|(_, spec)| spec.is_in(tier))
            {
                let question =
                    Question::new(&sheet, &file.pinned(spec), (index + 1).to_string(), known);
                asked.push((index, question.map_err(|error| within(placed(error, toml, index)))?));
            }
            let none = || within(Error::input("It has no questions.").about("question"));
            let first = asked.first().ok_or_else(none)?;
            let main = sheets::main_facts(&sheet, &first.1.0.facts).map_err(within)?;
            sheets::check_sheet(&file, tier, &sheet, &main).map_err(within)?;
            for (index, question) in asked {
                questions[index].get_or_insert(question.on_sheet(&sheet, main.puzzle())?);
            }
        }
        let exercise = Self { questions: questions.into_iter().flatten().collect(), file };
        sheets::results_table(&exercise.file)?;
        Ok(exercise)
    }

    /// The title.
    pub fn title(&self) -> &str {
        self.file.heading()
    }

    /// The questions, in order.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// The question with this number, counting from 1.
    pub fn question(&self, number: usize) -> Result<Question> {
        let found = self.questions.get(number.wrapping_sub(1)).cloned();
        found.ok_or_else(|| no_such_question(number, self.questions.len()))
    }

    /// The tier and variant, such as `core F3T2`, if this is one sheet of several. Otherwise empty.
    pub fn label(&self) -> &str {
        self.file.sheet.as_deref().unwrap_or_default()
    }

    /// The sheet with this [`label`](Self::label). A label says all that is needed, whatever the seed was.
    pub fn sheet(&self, label: &str) -> Result<Self> {
        Self::new(sheets::file_labelled(&self.file, label)?, "")
    }

    /// The same exercise with its answers, even if the file hides them.
    fn with_answers(&self) -> Result<Self> {
        match self.file.answers {
            Some(false) => Self::new(File { answers: None, ..self.file.clone() }, ""),
            _ => Ok(self.clone()),
        }
    }
}

/// An error that arose in the question with this index.
fn placed(error: Error, toml: &str, index: usize) -> Error {
    error.within(place(toml, index), format_args!("question.{index}"))
}

fn no_such_question(number: usize, questions: usize) -> Error {
    Error::input(format!(
        "There is no question {number}. The exercise has {}.",
        counted(questions, "question")
    ))
}

/// The title and the number of questions.
impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.title(), counted(self.questions.len(), "question"))
    }
}

debug_as_display!(Exercise);
