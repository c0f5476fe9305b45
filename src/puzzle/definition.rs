//! The puzzle itself.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::{ANY, Board, Cell, EMPTY};
use super::compile::{Compiled, compile};
use super::keys::{Fault, Keys, Unit};
use super::layout::{check_is_picture, items};
use super::piece::Piece;
use super::position::Position;
use super::step::Move;
use super::table::MoveTable;
use crate::error::{Error, Result};
use crate::text::word;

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

    /// The title, if the puzzle has one.
    pub(crate) fn title(&self) -> Option<&str> {
        self.0.keys.title.as_deref().filter(|title| !title.trim().is_empty())
    }

    /// Where the stones lie.
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    /// The kinds of piece, one for each symbol, in order of first appearance.
    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.0.pieces
    }

    /// What the length of a route is counted in.
    pub fn unit(&self) -> Unit {
        let usual = if self.0.keys.rules.cost.is_some() { Unit::Cost } else { Unit::Moves };
        self.0.keys.count.unwrap_or(usual)
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.at(self.0.start.clone())
    }

    /// The one position that wins, even if the goal leaves a `?` to be worked out.
    pub(crate) fn target(&self) -> Option<Position> {
        (!self.goal_cells().contains(&ANY)).then(|| self.at(self.goal_cells().into()))
    }

    /// The goal as a picture, with `?` where anything will do. Between several goals stands "or".
    pub(crate) fn goal_picture(&self) -> String {
        let or = format!(" {} ", word("joiner", "or"));
        let or = if self.board().rows() > 1 { or.replace(' ', "\n") } else { or };
        Vec::from_iter(self.goals().iter().map(|goal| self.text_of(goal))).join(&or)
    }

    /// The puzzle that these keys describe, or the key to blame.
    pub(crate) fn new(keys: Keys) -> Result<Self, Fault> {
        check_is_picture(&keys)?;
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

    /// What holds in every winning position.
    pub(crate) fn goal_cells(&self) -> &[Cell] {
        &self.0.goals.shared
    }

    /// The goals as they were written.
    pub(crate) fn goals(&self) -> &[Box<[Cell]>] {
        &self.0.goals.all
    }

    /// What a move costs: 1, unless the puzzle counts cost.
    pub(crate) fn cost(&self, step: Move) -> usize {
        let covered = |costs: &Vec<usize>| {
            costs.get(self.0.table.hops().get(step.hop())?.over.len()).copied()
        };
        self.0.keys.rules.cost.as_ref().and_then(covered).unwrap_or(1)
    }

    /// Whether the length of every route is its number of moves, whatever the puzzle counts.
    pub(crate) fn counts_each_move(&self) -> bool {
        // A piece that has filled the only gap can move again only by going back.
        let is_one_way = || {
            let table = self.move_table();
            let goes = |cell, from, to| {
                table.leaving(from).any(|(_, hop)| hop.to == to && table.may_take(cell, hop))
            };
            let returns = |(cell, _)| {
                table
                    .hops()
                    .iter()
                    .any(|hop| table.may_take(cell, hop) && goes(cell, hop.to, hop.from))
            };
            self.number_of(EMPTY) == 1 && !self.board().has_banks() && !self.kinds().any(returns)
        };
        self.unit() == Unit::Moves || (self.unit().has_chains() && is_one_way())
    }

    pub(crate) fn is_goal(&self, cells: &[Cell]) -> bool {
        let fits = |goal: &[Cell]| {
            goal.iter().zip(cells).all(|(&wanted, &held)| wanted == held || wanted == ANY)
        };
        self.goals().iter().any(|goal| fits(goal))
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
            || (a.start == b.start
                && a.goals.all == b.goals.all
                && a.keys.rules.cost == b.keys.rules.cost
                && a.board == b.board
                && a.pieces == b.pieces
                && a.table == b.table
                && self.unit() == other.unit())
    }
}

impl Eq for Puzzle {}

debug_as_display!(Puzzle);
