//! The puzzle itself.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::{ANY, Board, Cell};
use super::builder::Builder;
use super::compile::{Compiled, compile};
use super::keys::{Fault, Keys, Unit};
use super::layout::items;
use super::piece::Piece;
use super::position::Position;
use super::table::MoveTable;
use crate::error::{Error, Result};

/// A board, its pieces, the rules they move by and the goal. Cheap to clone.
///
/// ```
/// use frogs::Puzzle;
///
/// let puzzle = Puzzle::classic(1)?;
/// assert_eq!(puzzle.start().to_string(), "F_T");
/// assert!(puzzle.play("1-2 3-1 2-3")?.is_solved());
/// # Ok::<(), frogs::Error>(())
/// ```
///
/// With serde, a puzzle has the keys of a puzzle file.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Keys", into = "Keys")]
pub struct Puzzle(Arc<Compiled>);

impl Puzzle {
    /// The classic row, with `n` frogs and `n` toads. Fails only if the row is too long.
    pub fn classic(n: usize) -> Result<Self> {
        Self::sides(n, n)
    }

    /// A row of frogs and toads with one gap between them. Fails only if the row is too long.
    pub fn sides(frogs: usize, toads: usize) -> Result<Self> {
        Self::row(frogs, 1, toads).build()
    }

    /// Starts building a row of frogs, gaps and toads, whose rules can then be changed.
    pub fn row(frogs: usize, gaps: usize, toads: usize) -> Builder {
        Builder::row(frogs, gaps, toads)
    }

    /// Starts building any puzzle from a picture of its start, a line for each row.
    pub fn builder(start: &str) -> Builder {
        Builder::new(start)
    }

    /// Starts building a puzzle like this one.
    pub fn edit(&self) -> Builder {
        Builder::from_keys(self.0.keys.clone())
    }

    /// The title, if the puzzle has one.
    pub fn title(&self) -> Option<&str> {
        self.0.keys.title.as_deref().filter(|title| !title.trim().is_empty())
    }

    /// Where the stones lie.
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    /// The kinds of piece, one for each symbol, in order of first appearance.
    pub fn pieces(&self) -> &[Piece] {
        &self.0.pieces
    }

    /// What the length of a route is counted in.
    pub fn unit(&self) -> Unit {
        self.0.keys.count.unwrap_or_default()
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.at(self.0.start.clone())
    }

    /// The position to reach, or `None` if the goal has wildcards and so is not one position.
    pub fn goal(&self) -> Option<Position> {
        (!self.0.goal.contains(&ANY)).then(|| self.at(self.0.goal.clone()))
    }

    /// The goal as a picture, with `?` where anything will do.
    pub fn goal_picture(&self) -> String {
        self.text_of(&self.0.goal)
    }

    /// The puzzle that these keys describe, or the key to blame.
    pub(crate) fn new(keys: Keys) -> Result<Self, Fault> {
        Ok(Self(Arc::new(compile(keys)?)))
    }

    pub(crate) fn keys(&self) -> &Keys {
        &self.0.keys
    }

    /// Whether the pieces are numbers, which a picture must keep apart with spaces.
    pub(crate) fn is_numbered(&self) -> bool {
        self.0.is_numbered
    }

    /// The symbols in a picture of this puzzle.
    pub(crate) fn items<'a>(&self, picture: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        items(picture, self.is_numbered())
    }

    /// Symbols side by side, as a picture has them.
    pub(crate) fn joined(&self, symbols: &[&str]) -> String {
        symbols.join(if self.is_numbered() { " " } else { "" })
    }

    pub(crate) fn at(&self, cells: Box<[Cell]>) -> Position {
        Position::new(self.clone(), cells)
    }

    pub(crate) fn move_table(&self) -> &MoveTable {
        &self.0.table
    }

    pub(crate) fn start_cells(&self) -> &[Cell] {
        &self.0.start
    }

    pub(crate) fn goal_cells(&self) -> &[Cell] {
        &self.0.goal
    }

    pub(crate) fn is_goal(&self, cells: &[Cell]) -> bool {
        self.0.goal.iter().zip(cells).all(|(&wanted, &held)| wanted == held || wanted == ANY)
    }

    /// The kind of piece in a cell, if it holds one.
    pub(crate) fn piece_in(&self, cell: Cell) -> Option<&Piece> {
        self.0.pieces.get(usize::from(cell).checked_sub(1)?)
    }

    /// Each kind of piece with the cell that stands for it.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = (Cell, &Piece)> {
        (1..ANY).zip(self.pieces())
    }

    /// How many stones hold `cell` at the start.
    pub(crate) fn number_of(&self, cell: Cell) -> usize {
        self.board().numbers().filter(|&stone| self.0.start[stone] == cell).count()
    }
}

impl TryFrom<Keys> for Puzzle {
    type Error = Error;

    fn try_from(keys: Keys) -> Result<Self> {
        Self::new(keys).map_err(|fault| Error::input(fault.message))
    }
}

impl From<Puzzle> for Keys {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.0.keys.clone()
    }
}

/// Two puzzles are equal if they are the same game, whatever their titles.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&self.0, &other.0);
        Arc::ptr_eq(a, b)
            || (&a.start, &a.goal, &a.board, &a.pieces, &a.table, self.unit())
                == (&b.start, &b.goal, &b.board, &b.pieces, &b.table, other.unit())
    }
}

impl Eq for Puzzle {}

debug_as_display!(Puzzle);
