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
        Self { kind, message, played: None }
    }

    pub(crate) fn illegal(message: String, played: Route) -> Self {
        Self { kind: ErrorKind::IllegalMove, message, played: Some(Box::new(played)) }
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::BadInput, message)
    }

    /// Says where the error arose, such as in a file or on a line.
    pub(crate) fn at(self, place: impl fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    /// The sort of error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

debug_as_display!(Error);
