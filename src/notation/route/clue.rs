//! What a typed route says about its moves.

use crate::error::Error;
use crate::puzzle::{Cell, Direction, MoveKind};
use crate::text::commas;

/// The most moves in a typed route. The longest classic row needs 4,004,000.
pub(super) const MAX_MOVES: usize = 5_000_000;

pub(super) fn too_long() -> Error {
    Error::input(say!(
        "route-too-long",
        "The route is over the limit of {limit} moves.",
        limit = commas(MAX_MOVES)
    ))
}

/// What a route says about one move. Any legal move that fits may be meant.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Clue {
    pub from: Option<u32>,
    pub to: Option<u32>,
    /// Whether `from` and `to` may be the other way round.
    pub either_way: bool,
    pub piece: Option<Cell>,
    pub kind: Option<MoveKind>,
    pub way: Option<Direction>,
    /// The position after the move, as an index into [`Reading::positions`].
    pub after: Option<u32>,
}

#[derive(Default)]
pub(super) struct Reading {
    pub clues: Vec<Clue>,
    pub positions: Vec<Box<[Cell]>>,
    /// The notation, as in "read as …".
    pub form: String,
    /// Whether remarks were left out.
    pub is_partial: bool,
}
