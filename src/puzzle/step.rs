//! A single move, and the rules that one can break.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The sorts of move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum MoveKind {
    /// Over empty stones only, or along a line.
    Slide,
    /// Over at least one piece.
    Jump,
    /// A knight's move, or another fixed leap.
    Leap,
}

impl fmt::Display for MoveKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// One legal move of one piece. It prints as `3-4`, and serde writes it as `[3, 4]`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "[usize; 2]")]
pub struct Move {
    from: u16,
    to: u16,
    hop: u32,
    kind: MoveKind,
}

impl Move {
    /// The limits on stones and on the table keep these numbers small.
    pub(super) fn new(hop: usize, from: usize, to: usize, kind: MoveKind) -> Self {
        Self { from: from as u16, to: to as u16, hop: hop as u32, kind }
    }

    /// The stone that the piece leaves.
    pub fn from(self) -> usize {
        self.from.into()
    }

    /// The stone, or bank, that it lands on.
    pub fn to(self) -> usize {
        self.to.into()
    }

    /// Whether it is a slide, a jump or a leap.
    pub fn kind(self) -> MoveKind {
        self.kind
    }

    /// Whether it passes over a piece.
    pub fn is_jump(self) -> bool {
        self.kind == MoveKind::Jump
    }

    /// The net effect of a chain of moves that starts on `stone` and ends with this one.
    pub(crate) fn starting_at(self, stone: usize) -> Self {
        Self { from: stone as u16, ..self }
    }

    pub(super) fn hop(self) -> usize {
        self.hop as usize
    }
}

impl From<Move> for [usize; 2] {
    fn from(step: Move) -> Self {
        [step.from(), step.to()]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}-{}", self.from, self.to))
    }
}

debug_as_display!(Move);

/// The rule that an illegal move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rule {
    /// The board has no stone with that number.
    NoSuchStone,
    /// The stone moved from is empty, or holds another piece than the route says.
    NoPiece,
    /// The stone moved to is not empty.
    Occupied,
    /// The piece may not go in that direction.
    Backward,
    /// No move joins the two stones.
    OutOfReach,
    /// A piece is in the way of a slide.
    Blocked,
    /// A jump passes no piece.
    NothingToJump,
    /// A jump passes a piece of the jumper's team.
    OverOwn,
    /// A jump passes a piece of another team.
    OverOther,
    /// A jump passes an empty stone.
    OverEmpty,
    /// No legal move fits a short form, such as "a toad moves".
    NoSuchMove,
}
