//! A puzzle file.

use super::row::row;
use super::toml::{from_toml, has_key, line_of_key};
use crate::error::{Error, Result};
use crate::puzzle::{Fault, Keys, Puzzle, Rules, is_word};
use crate::text::clip;

pub(crate) fn puzzle_file(toml: &str) -> Result<Puzzle> {
    Puzzle::new(puzzle_keys(toml)?).and_then(as_typed).map_err(|fault| {
        match line_of_key(toml, fault.key) {
            Some(line) => Error::input(fault.message).at(line),
            None => Error::input(fault.message),
        }
    })
}

/// The puzzle, unless its start would be another one if it were typed on its own, as `FF_TT.` would.
fn as_typed(puzzle: Puzzle) -> Result<Puzzle, Fault> {
    let (keys, start) = (puzzle.keys(), &puzzle.keys().start);
    let has_words = keys.goal.is_some() && start.split_whitespace().any(is_word);
    let is_plain =
        start.contains('_') && !has_words && !start.contains('#') && !keys.declares(start);
    match is_plain.then(|| row(start)) {
        Some(Ok(typed)) if typed.start_cells() != puzzle.start_cells() => {
            let [typed, drawn] = [typed, puzzle].map(|it| clip(&it.start().one_line()));
            let message = format!(
                "`start` may mean {typed}, but as a picture it is {drawn}. Write one character for each stone, and no more. If each is a piece, put them in `teams` or `names`."
            );
            Err(Fault { key: "start", message })
        }
        _ => Ok(puzzle),
    }
}

/// The keys of a file, which may contradict each other.
pub(crate) fn puzzle_keys(toml: &str) -> Result<Keys> {
    from_toml(toml, misplaced)
}

/// The commonest slip in a TOML file: a real key on the wrong side of `[rules]`.
fn misplaced(key: &str) -> Option<&'static str> {
    if has_key::<Rules>(key) {
        return Some("is a rule. Put it under a line that says `[rules]`");
    }
    (key != "rules" && has_key::<Keys>(key))
        .then_some("does not go under `[rules]`. Move it above that line")
}
