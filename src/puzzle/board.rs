//! Where the stones lie, and what they hold.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::text::commas;

/// The most stones a board may have.
pub(crate) const MAX_STONES: usize = 4_001;

/// What a stone holds: [`EMPTY`], or 1 + the index of a kind of piece.
///
/// A position is a slice of cells indexed by stone number. Its first and last
/// cells are the banks, and stay empty.
pub(crate) type Cell = u8;
pub(crate) const EMPTY: Cell = 0;
/// In a goal: any piece, or none.
pub(crate) const ANY: Cell = Cell::MAX;

pub(crate) fn too_many_stones(asked: impl fmt::Display) -> String {
    format!("{asked} is over the limit of {} stones.", commas(MAX_STONES))
}

/// A way to face or move. On a ring, right is clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Direction {
    /// Towards higher stone numbers in a row.
    Right,
    /// Towards lower stone numbers in a row.
    Left,
    /// Towards the last row.
    Down,
    /// Towards the first row.
    Up,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Right, Self::Left, Self::Down, Self::Up];

    /// The change of row and of column.
    pub(crate) fn offset(self) -> (isize, isize) {
        match self {
            Self::Right => (0, 1),
            Self::Left => (0, -1),
            Self::Down => (1, 0),
            Self::Up => (-1, 0),
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// The stones of a puzzle, numbered from 1 in reading order.
///
/// If there are banks, the left one is 0 and the right one follows the last stone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) rows: usize,
    pub(super) columns: usize,
    /// The row and column of each stone, in reading order.
    pub(super) places: Vec<(usize, usize)>,
    pub(super) ring: bool,
    pub(super) banks: bool,
    pub(super) lines: Option<Vec<[usize; 2]>>,
}

impl Board {
    /// How many stones there are.
    pub fn stones(&self) -> usize {
        self.places.len()
    }

    /// How many rows the board's picture has.
    pub(crate) fn rows(&self) -> usize {
        self.rows
    }

    /// How many columns the board's picture has.
    pub(crate) fn columns(&self) -> usize {
        self.columns
    }

    /// The row and column of a stone, both counted from 0.
    pub(crate) fn place(&self, stone: usize) -> Option<(usize, usize)> {
        self.places.get(stone.checked_sub(1)?).copied()
    }

    /// The stone at a row and column, both counted from 0.
    pub(crate) fn stone_at(&self, row: usize, column: usize) -> Option<usize> {
        self.places.binary_search(&(row, column)).ok().map(|index| index + 1)
    }

    /// Whether the ends of the row join.
    pub(crate) fn is_ring(&self) -> bool {
        self.ring
    }

    /// Whether pieces leave at the ends of the row.
    pub(crate) fn has_banks(&self) -> bool {
        self.banks
    }

    /// The pairs of stones that are joined, if the board is given as lines.
    pub(crate) fn lines(&self) -> Option<&[[usize; 2]]> {
        self.lines.as_deref()
    }

    pub(crate) fn numbers(&self) -> RangeInclusive<usize> {
        1..=self.stones()
    }

    pub(crate) fn is_bank(&self, place: usize) -> bool {
        self.banks && (place == 0 || place == self.stones() + 1)
    }

    /// Whether this is one unbroken row with two ends.
    pub(crate) fn is_row(&self) -> bool {
        self.rows == 1 && self.columns == self.stones() && !self.ring && self.lines.is_none()
    }

    /// The stone or bank that lies so many rows and columns from a stone.
    pub(crate) fn beyond(&self, stone: usize, (down, right): (isize, isize)) -> Option<usize> {
        let (row, column) = self.place(stone)?;
        let (mut column, width) = (column as isize + right, self.columns as isize);
        if self.ring {
            column = column.rem_euclid(width);
        }
        match (down, column) {
            (0, -1) if self.banks => Some(0),
            (0, _) if self.banks && column == width => Some(self.stones() + 1),
            _ => self.stone_at(row.checked_add_signed(down)?, column.try_into().ok()?),
        }
    }

    /// "stone 3", "the left bank".
    pub(crate) fn name(&self, place: usize) -> String {
        match place {
            0 if self.banks => say!("left-bank", "the left bank"),
            _ if self.is_bank(place) => say!("right-bank", "the right bank"),
            _ => say!("stone-number", "stone {place}", place),
        }
    }
}
