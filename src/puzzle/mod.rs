//! Boards, rules, positions, moves and routes.
//!
//! Every puzzle is compiled to one table of moves. Search, proofs, checking and
//! drawing all read that table, so the rules exist once.

mod board;
mod builder;
mod compile;
mod definition;
mod describe;
mod goals;
mod illegal;
mod keys;
mod layout;
mod piece;
mod position;
mod route;
mod rows;
mod step;
mod table;

pub(crate) use board::{ANY, Cell, EMPTY, MAX_STONES, too_many_stones};
pub use board::{Board, Direction};
pub use builder::Builder;
#[cfg(feature = "web")]
pub(crate) use compile::MAX_COST;
pub use definition::Puzzle;
pub(crate) use illegal::Illegal;
#[cfg(feature = "full")]
pub(crate) use keys::from_table;
pub(crate) use keys::{Fault, Format, Keys, Rules};
pub use keys::{Over, Unit};
pub(crate) use layout::is_word;
#[cfg(feature = "web")]
pub(crate) use layout::{Layout, is_numbered, items};
pub use piece::Piece;
pub use position::Position;
pub use route::Route;
pub use rows::Rows;
pub(crate) use rows::{resized, row_shape, shape};
pub use step::{Move, MoveKind, Rule};
pub(crate) use table::{Hop, MoveTable};
