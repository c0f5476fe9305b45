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
#[derive(Clone, Copy, Default)]
pub(super) struct Clue {
    pub from: Option<u32>,
    pub to: Option<u32>,
    /// Whether `from` and `to` may be the other way round.
    pub either_way: bool,
    pub piece: Option<Cell>,
    /// The stone on which the mover began the game. With it, `over` is such a stone too.
    pub animal: Option<u32>,
    pub over: Option<u32>,
    pub over_piece: Option<Cell>,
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
    /// Whether the text may well mean something else, so that only solving the puzzle bears it out.
    pub is_guess: bool,
    /// Whether some of the text was left out.
    pub has_remarks: bool,
    /// The length that the text claims.
    pub count: Option<usize>,
}

impl Reading {
    /// Adds the positions beside the moves, if there is one for each, or for all but the last, or for the last.
    pub fn beside(mut self, shown: &Self) -> Option<Self> {
        if self.clues.is_empty() {
            (self.clues, self.form) = (shown.clues.clone(), shown.form.clone());
        }
        let (moves, pictures) = (self.clues.len(), shown.clues.len());
        let skipped = if pictures == 1 && moves > 2 { moves - 1 } else { 0 };
        for (clue, picture) in self.clues[skipped..].iter_mut().zip(&shown.clues) {
            clue.after = picture.after;
        }
        self.positions = shown.positions.clone();
        (pictures == 0 || (pictures..=pictures + 1).contains(&(moves - skipped))).then_some(self)
    }
}
