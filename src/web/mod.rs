//! What the pages of the book ask of the library, through WebAssembly.
//!
//! A request is JSON such as `{"open": {"game": {"puzzle": "start = 'F_T'"}}}`. The reply is
//! `{"ok": …}` or `{"error": "…"}`. Nothing is kept between requests, so any worker can answer one.
//! `book/theme/play/types.js` describes the same shapes for the scripts.
//!
//! The requests in this file are all that a board needs. Those in `study` and `class` come with the
//! feature `sheets`, in a larger module that a chapter loads only when it must. That module
//! also answers `draw`, as does a third with the feature `plot`.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the tests call this"))]

#[cfg(feature = "sheets")]
mod class;
#[cfg(any(feature = "sheets", feature = "plot"))]
mod draw;
#[cfg(target_arch = "wasm32")]
mod exports;
mod meter;
mod pennies;
mod play;
mod puzzle;
mod sketch;
#[cfg(feature = "sheets")]
mod study;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::draw::Draw;
use crate::puzzle::Keys;
use crate::{Budget, Error, Puzzle, Result, Route, catalog};
use play::{Play, Step};

/// What is on a board.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Subject {
    /// The text of a puzzle file.
    Puzzle(String),
    /// The same, played from the position with this picture.
    From {
        puzzle: String,
        position: String,
    },
    Pennies,
}

/// A game, and the moves played in it so far.
#[derive(Deserialize)]
struct Moment {
    game: Subject,
    #[serde(default)]
    moves: Vec<Step>,
    /// The stone that a request is about, if any.
    #[serde(default)]
    stone: usize,
}

impl Moment {
    fn play(&self) -> Result<Box<dyn Play>> {
        Ok(match &self.game {
            Subject::Pennies => Box::new(pennies::Pennies::replay(&self.moves)?),
            _ => Box::new(self.route()?),
        })
    }

    fn route(&self) -> Result<Route> {
        let start = match &self.game {
            Subject::Puzzle(toml) => Puzzle::from_toml(toml)?.start(),
            Subject::From { puzzle, position } => Puzzle::from_toml(puzzle)?.position(position)?,
            Subject::Pennies => return Err(Error::input("The pennies do not move as pieces do.")),
        };
        puzzle::replay(start, &self.moves)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Open(Moment),
    State(Moment),
    Blocked(Moment),
    Hint(Moment),
    Lost(Moment),
    Finish(Moment),
    Ledger(Moment),
    Meter {
        at: Moment,
        score: String,
    },
    Fit {
        at: Moment,
        shapes: String,
    },
    Untangle(Moment),
    Catalog(()),
    Code(String),
    Read(String),
    Write(Box<Keys>),
    #[cfg(any(feature = "sheets", feature = "plot"))]
    Draw(String),
    #[cfg(feature = "sheets")]
    Study(study::Request),
    #[cfg(feature = "sheets")]
    Class(class::Request),
    /// Another request, to be answered in this language.
    #[cfg(feature = "sheets")]
    In(String, Box<Request>),
}

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("a reply holds only text, numbers and lists")
}

/// Answers one request. A search goes as far as the budget lets it.
fn respond(request: &str, budget: &Budget) -> String {
    let request = serde_json::from_str(request).map_err(|error| {
        // A place in the request means nothing to a reader.
        let message = error.to_string();
        Error::input(message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause))
    });
    match request.and_then(|request| answer(request, budget)) {
        Ok(reply) => format!("{{\"ok\":{reply}}}"),
        Err(error) => format!("{{\"error\":{}}}", json(error.to_string())),
    }
}

fn answer(request: Request, budget: &Budget) -> Result<String> {
    Ok(match request {
        Request::Open(at) => json(at.play()?.board()?),
        Request::State(at) => json(at.play()?.state()),
        Request::Blocked(at) => json(at.play()?.why_blocked(at.stone)),
        Request::Hint(at) => json(play::hint(&*at.play()?, &at.moves, budget)?),
        Request::Lost(at) => json(play::lost(&*at.play()?, &at.moves, budget)?),
        Request::Finish(at) => json(play::solution(&*at.play()?, &at.moves, budget)?),
        Request::Ledger(at) => json(at.route()?.ledger().picture().html()),
        Request::Meter { at, score } => json(meter::Meter::of(&at.route()?, &score)?),
        Request::Fit { at, shapes } => json(meter::Fit::of(&at.route()?, &shapes)?),
        Request::Untangle(at) => json(puzzle::untangled(at.route()?.puzzle())?),
        Request::Catalog(()) => json(Vec::from_iter(
            catalog::entries().iter().map(|entry| (entry.title(), entry.puzzle().to_toml())),
        )),
        Request::Code(toml) => json(puzzle::code(&Puzzle::from_toml(&toml)?)),
        Request::Read(toml) => json(sketch::Sketch::of(&toml)?),
        Request::Write(file) => json(sketch::written(*file)?),
        #[cfg(any(feature = "sheets", feature = "plot"))]
        Request::Draw(element) => json(draw::picture(&element)?.portable_html()),
        #[cfg(feature = "sheets")]
        Request::Study(request) => study::answer(request, budget)?,
        #[cfg(feature = "sheets")]
        Request::Class(request) => class::answer(request)?,
        #[cfg(feature = "sheets")]
        Request::In(language, request) => {
            use crate::text::{Catalogue, speaking};
            speaking(Catalogue::voice(Catalogue::of(&language)), || answer(*request, budget))?
        }
    })
}
