//! A puzzle file.

use super::toml::{from_toml, line_of_key};
use crate::error::{Error, Result};
use crate::puzzle::{Keys, Puzzle};

pub(crate) fn puzzle_file(toml: &str) -> Result<Puzzle> {
    Puzzle::new(puzzle_keys(toml)?).map_err(|fault| match line_of_key(toml, fault.key) {
        Some(line) => Error::input(fault.message).at(line),
        None => Error::input(fault.message),
    })
}

/// The keys of a file, which may contradict each other.
pub(crate) fn puzzle_keys(toml: &str) -> Result<Keys> {
    from_toml(toml, misplaced)
}

/// The commonest slip in a TOML file: a real key on the wrong side of `[rules]`.
fn misplaced(key: &str) -> Option<&'static str> {
    match key {
        "slide" | "jump" | "over" | "backward" | "leap" => {
            Some("is a rule. Put it under a line that says `[rules]`")
        }
        "format" | "title" | "start" | "goal" | "teams" | "count" | "ring" | "banks" | "lines"
        | "forward" | "names" => Some("does not go under `[rules]`. Move it above that line"),
        _ => None,
    }
}
