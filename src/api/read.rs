//! Reading a puzzle however it is named, and its positions and routes.

use std::path::Path;

use crate::catalog;
use crate::error::{Error, Result};
use crate::notation::{self, Check};
use crate::puzzle::{Position, Puzzle, Route};
use crate::text::{self, clip, nearest};

impl Puzzle {
    /// Reads a size (`3`, `3+2`), a row (`FFF_TTT`) or a name from the [catalogue](crate::catalog).
    ///
    /// A row is read leniently: `FF.TT`, `[1, 1, 0, 2, 2]` and `WW BB` are all two a side.
    pub fn parse(text: &str) -> Result<Self> {
        let name = text.trim();
        if let Some(entry) = catalog::find(name) {
            return Ok(entry.puzzle());
        }
        if name.to_lowercase().ends_with(".toml") {
            return Err(Error::input(format!(
                "`{}` is a file's name, not a row. `Puzzle::open` reads a file.",
                clip(name)
            )));
        }
        if let Some(near) = nearest(name, catalog::names()) {
            return Err(Error::input(format!(
                "The catalogue has no puzzle called `{}`. Did you mean `{near}`?",
                clip(name)
            )));
        }
        notation::row(text)
            .map_err(|error| if looks_like_a_name(name) { not_a_name(name) } else { error })
    }

    /// Reads the text of a puzzle file. An error gives the line and the likely mend.
    ///
    /// ```
    /// let puzzle = frogs::Puzzle::from_toml("start = 'FF_TT'\nrules.backward = true")?;
    /// assert_eq!(puzzle.play("2-3 3-2")?.end(), puzzle.start());
    /// # Ok::<(), frogs::Error>(())
    /// ```
    pub fn from_toml(toml: &str) -> Result<Self> {
        notation::puzzle_file(toml)
    }

    /// Reads a puzzle file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::from_toml(&text::open_at_most(path, text::MAX_TOML_BYTES)?)
            .map_err(|error| error.at(path.display()))
    }

    /// The puzzle as the text of a puzzle file.
    pub fn to_toml(&self) -> String {
        toml::to_string(self.keys())
            .expect("a puzzle that compiled holds only text and small numbers")
    }

    /// The position that a picture shows, such as `F_FTT`. It need not be reachable.
    pub fn position(&self, picture: &str) -> Result<Position> {
        notation::position(self, picture)
    }

    /// Plays a route from the start. An illegal move is an error that names the rule it breaks.
    pub fn play(&self, route: &str) -> Result<Route> {
        self.start().play(route)
    }

    /// Plays a route as far as it is legal, and reports on it. Only unreadable text is an error,
    /// and so is an illegal move in a notation that had to be guessed, such as bare numbers.
    pub fn check(&self, route: &str) -> Result<Check> {
        notation::check(&self.start(), route, false)
    }
}

impl Position {
    /// Like [`Puzzle::play`], from this position.
    pub fn play(&self, route: &str) -> Result<Route> {
        notation::check(self, route, false)?.into_route()
    }
}

/// Whether text is lower-case words, as the catalogue's names are, with too many letters to be a row.
fn looks_like_a_name(text: &str) -> bool {
    ('a'..='z').filter(|&letter| text.contains(letter)).count() > 3
        && text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c))
}

fn not_a_name(name: &str) -> Error {
    let related: Vec<String> = catalog::names()
        .filter(|known| known.contains(name))
        .map(|known| format!("`{known}`"))
        .collect();
    let help = match &related[..] {
        [] => "`frogs list` shows the names".to_string(),
        _ => format!("Try {}", text::list(related, "or")),
    };
    Error::input(format!(
        "`{}` is not in the catalogue, and is not a row of two kinds such as FFF_TTT. {help}.",
        clip(name)
    ))
}
