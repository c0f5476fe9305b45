//! The renderer: each function that is offered here turns one subject into a picture.
//!
//! A picture is a list of parts. `html`, `standalone` and `words` each write them in one form.

mod animation;
pub(crate) mod board;
pub(crate) mod canvas;
#[cfg(feature = "plot")]
mod chart;
mod film;
mod graph;
mod html;
mod layers;
mod part;
mod picture;
mod proof;
pub(crate) mod puzzle;
mod report;
mod results;
mod standalone;
mod strings;
mod table;
mod tree;
mod words;

pub use animation::animation;
#[cfg(feature = "plot")]
pub use chart::{chart, heat_map};
pub use film::{route, runs};
pub use graph::graph;
pub use picture::{Picture, gallery};
pub use proof::{conjecture, counting, explanation, ledger};
pub use puzzle::{position, puzzle};
pub use report::report;
pub use results::{census, check, solution};
pub use strings::{strings, untangling};
pub use table::table;
pub use tree::tree;
