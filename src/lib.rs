//! How a puzzle becomes a proof: Frogs and Toads, and its relatives.
//!
//! ```
//! use frogs::prelude::*;
//!
//! let puzzle = Puzzle::classic(3)?;
//! let route = puzzle.solve()?;
//! assert_eq!((route.jumps(), route.slides()), (9, 6));
//!
//! // The same numbers, proved for every solution at once.
//! assert_eq!(puzzle.counting()?.moves(), 15);
//! println!("{}", puzzle.explain()?);
//! # Ok::<(), frogs::Error>(())
//! ```
//!
//! Start from [`Puzzle`]. Its methods play routes, search, prove and explain. In an evcxr
//! notebook, whatever they return draws itself. For a puzzle of another sort, implement [`Game`].

#![cfg_attr(not(feature = "full"), allow(unused, reason = "it serves what is left out"))]

/// Notebooks and `main` show values and errors through `Debug`, so it must read as well as `Display`.
macro_rules! debug_as_display {
    ($($name:ty),+) => {$(
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    )+};
}

/// Like `format!`, for words that a pupil meets: the message `$id` of the language being spoken, or else the English.
///
/// The names after the English are the variables that a catalogue may use.
#[cfg(feature = "full")]
macro_rules! say {
    ($id:literal, $english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $($(let $name = $value;)?)*
        match crate::text::translated($id, &[$((stringify!($name), &$name)),*]) {
            Some(text) => text,
            None => format!($english),
        }
    }};
}

#[cfg(not(feature = "full"))]
macro_rules! say {
    ($id:literal, $english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $($(let $name = $value;)?)*
        format!($english)
    }};
}

mod api;
pub mod catalog;
pub mod draw;
mod error;
#[cfg(feature = "full")]
pub mod exercise;
mod notation;
mod proof;
mod puzzle;
mod random;
mod search;
#[doc(hidden)]
pub mod text;
#[cfg(feature = "web")]
mod web;

pub use api::{Explanation, Heuristic, Proves, Score, Theorem};
pub use error::{Error, ErrorKind, Result};
pub use notation::Check;
/// The drawing crate behind the charts, for a chart of your own in a notebook.
#[cfg(feature = "plot")]
pub use plotters;
pub use proof::{
    Argument, Conjecture, Counting, Ledger, LedgerEntry, Strings, Terms, Trial, guess,
};
pub use puzzle::{
    Board, Builder, Direction, Move, MoveKind, Over, Piece, Position, Puzzle, Route, Rows, Rule,
    Unit,
};
pub use search::{
    Budget, Census, Chance, Count, Exploration, Game, Graph, Order, Progress, Solution, Status,
};

/// Everything that a notebook uses: `use frogs::prelude::*;`.
pub mod prelude {
    #[cfg(any(feature = "plot", playground))]
    pub use crate::draw::{Chart, HeatMap};
    pub use crate::draw::{Draw, Gallery, Picture, Table};
    #[cfg(feature = "full")]
    pub use crate::exercise::{Exercise, exercise};
    pub use crate::{
        Argument, Budget, Census, Chance, Count, Direction, Game, Graph, Move, Order, Over,
        Position, Proves, Puzzle, Result, Route, Status, Unit, catalog, guess,
    };
}
