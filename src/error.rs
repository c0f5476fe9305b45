//! The library's one error type.

use std::fmt;

use crate::puzzle::Route;

/// The result of anything in this library that can go wrong.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, in words meant for a learner.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    /// The moves before an illegal one, which a notebook draws.
    pub(crate) played: Option<Box<Route>>,
    in_form: Option<Box<InForm>>,
}

/// An error as the teacher's form shows it: beside a control, to someone who never sees the file.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct InForm {
    /// The key that it is about, such as `question.0.prompt`. Empty for the whole exercise.
    pub key: String,
    pub words: String,
    /// Whether something is only missing so far.
    pub is_unfinished: bool,
}

/// The sort of an [`Error`], for programs that react to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input cannot be read, or the question does not fit the puzzle.
    BadInput,
    /// A move breaks a rule.
    IllegalMove,
    /// The puzzle is proved to have no solution.
    Impossible,
    /// A search reached its budget. Nothing follows about whether there is a solution.
    OutOfBudget,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { kind, message, played: None, in_form: None }
    }

    pub(crate) fn illegal(message: String, played: Route) -> Self {
        Self { played: Some(Box::new(played)), ..Self::new(ErrorKind::IllegalMove, message) }
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::BadInput, message)
    }

    /// Says where the error arose, such as in a file or on a line.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.in_form.iter_mut().for_each(|form| form.words = format!("{place}: {}", form.words));
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    /// The sort of error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

/// An exercise's errors are read both beside its file and in the form.
impl Error {
    pub(crate) fn for_form(&self) -> InForm {
        let usual = || InForm { words: self.message.clone(), ..InForm::default() };
        self.in_form.as_deref().cloned().unwrap_or_else(usual)
    }

    fn changing(self, change: impl FnOnce(&mut InForm)) -> Self {
        let mut form = self.for_form();
        change(&mut form);
        Self { in_form: Some(form.into()), ..self }
    }

    /// Says which key's control it stands beside.
    pub(crate) fn about(self, key: impl fmt::Display) -> Self {
        self.changing(|form| form.key = key.to_string())
    }

    /// Like [`at`](Self::at), for a place that the form shows by standing the error within `key`.
    pub(crate) fn within(self, place: impl fmt::Display, key: impl fmt::Display) -> Self {
        let message = format!("{place}: {}", self.message);
        let nest = |form: &mut InForm| {
            form.key = format!("{key}.{}", form.key).trim_end_matches('.').into();
        };
        Self { message, ..self.changing(nest) }
    }

    /// Says that it arose in the value of a key.
    pub(crate) fn under(self, key: &str) -> Self {
        self.within(format_args!("`{key}`"), key)
    }

    /// Adds a sentence that only the file's reader gets.
    pub(crate) fn in_file(self, advice: &str) -> Self {
        Self { message: format!("{} {advice}", self.message), ..self.changing(|_| ()) }
    }

    /// Gives the form other words.
    pub(crate) fn in_form(self, words: impl Into<String>) -> Self {
        self.changing(|form| form.words = words.into())
    }

    /// For a mistake that the form has no control to mend.
    pub(crate) fn beyond_form(self) -> Self {
        self.in_form(
            "Something that the form does not show needs mending. The File view says what.",
        )
    }

    pub(crate) fn unfinished(self) -> Self {
        self.changing(|form| form.is_unfinished = true)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

debug_as_display!(Error);
