//! Text as people type it: puzzles, positions, routes, formulas and TOML files.
//!
//! A reader accepts a notation that people really use, where it has one meaning. Where it would
//! have to guess, it says what is unclear.

mod characters;
mod formula;
mod pattern;
mod position;
mod puzzle_file;
mod route;
mod row;
mod symbols;
mod toml;
mod words;

pub(crate) use characters::western;
pub(crate) use formula::{Formula, Number, check_length, number_word, whole};
pub(crate) use pattern::{RowPattern, cell_called};
pub(crate) use position::position;
pub(crate) use puzzle_file::puzzle_file;
#[cfg(feature = "web")]
pub(crate) use puzzle_file::puzzle_keys;
pub use route::Check;
pub(crate) use route::check;
pub(crate) use row::row;
pub(crate) use toml::from_toml;
