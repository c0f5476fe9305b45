//! Where the pieces stand.

use std::fmt;
use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::board::{Cell, EMPTY};
use super::compile::cells;
use super::definition::Puzzle;
use super::keys::{Fault, Over};
use super::layout::Layout;
use super::piece::Piece;
use super::step::Move;
use crate::error::{Error, Result};
use crate::text::{clip, list};

/// Where every piece stands at one moment. It prints as a picture, such as `F_FTT`.
///
/// ```
/// let stuck = frogs::Puzzle::classic(2)?.position("_FFTT")?;
/// assert!(stuck.moves().is_empty() && stuck.is_dead_end());
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Position {
    cells: Box<[Cell]>,
    puzzle: Puzzle,
}

impl Position {
    pub(super) fn new(puzzle: Puzzle, cells: Box<[Cell]>) -> Self {
        Self { cells, puzzle }
    }

    /// The position with this on each stone, if no piece has come or gone.
    pub(crate) fn of(puzzle: &Puzzle, stones: &[Cell]) -> Result<Self> {
        let position = puzzle.at([&[EMPTY], stones, &[EMPTY]].concat().into());
        for (cell, piece) in puzzle.kinds() {
            let found = stones.iter().filter(|&&other| other == cell).count();
            let wanted = puzzle.number_of(cell);
            if found > wanted || (found < wanted && !puzzle.board().has_banks()) {
                let (shown, found) = (clip(&position.one_line()), piece.counted(found));
                return Err(Error::input(format!(
                    "`{shown}` has {found}, but the puzzle has {wanted}."
                )));
            }
        }
        Ok(position)
    }

    /// The puzzle that this is a position of.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The piece on a stone, if there is one.
    pub fn piece(&self, stone: usize) -> Option<&Piece> {
        self.puzzle.piece_in(*self.cells.get(stone)?)
    }

    /// The stones that hold a symbol, such as `"F"`, in order. A name, such as `"frog"`, does as well.
    ///
    /// # Panics
    ///
    /// If the puzzle has no such piece, as a list does at an index that it lacks. A puzzle of frogs
    /// alone has no toads, though, and that is an answer.
    #[track_caller]
    pub fn stones_of(&self, symbol: &str) -> Vec<usize> {
        let pieces = self.puzzle.pieces();
        let is_symbol = pieces.iter().any(|piece| piece.symbol() == symbol)
            || matches!((symbol, pieces), ("F" | "T", [only]) if ["F", "T"].contains(&only.symbol()));
        let is_meant = |piece: &Piece| match is_symbol {
            true => piece.symbol() == symbol,
            false => piece.answers_to(symbol),
        };
        if !is_symbol && !pieces.iter().any(is_meant) {
            let known =
                pieces.iter().map(|piece| format!("{:?} for {}", piece.symbol(), piece.one()));
            panic!(
                "This puzzle has no piece {symbol:?}. Write {}, or use `gaps()`.",
                list(known, "or")
            );
        }
        let holds = |&stone: &usize| self.piece(stone).is_some_and(is_meant);
        self.puzzle.board().numbers().filter(holds).collect()
    }

    /// The empty stones, in order.
    pub fn gaps(&self) -> Vec<usize> {
        self.puzzle.board().numbers().filter(|&stone| self.cells[stone] == EMPTY).collect()
    }

    /// The legal moves, in order of the stone moved.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = self.puzzle.move_table().moves(&self.cells).collect();
        moves.dedup_by_key(|step| (step.from(), step.to()));
        moves
    }

    /// The position after each legal move, in the order of [`moves`](Self::moves).
    pub fn next_positions(&self) -> Vec<Position> {
        let after = |step| self.puzzle.at(self.puzzle.move_table().after(&self.cells, step));
        self.moves().into_iter().map(after).collect()
    }

    /// Whether the puzzle is solved here.
    pub fn is_goal(&self) -> bool {
        self.puzzle.is_goal(&self.cells)
    }

    /// Whether nothing can move, though the puzzle is not solved.
    pub fn is_dead_end(&self) -> bool {
        !self.is_goal() && self.puzzle.move_table().moves(&self.cells).next().is_none()
    }

    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The one position that wins from here, if there is only one.
    pub(crate) fn target(&self) -> Option<Box<[Cell]>> {
        let goal = super::goals::settled(self.puzzle.goal_cells(), &self.cells);
        (!goal.contains(&super::board::ANY)).then_some(goal)
    }

    /// The same game, with one kind standing for all that move alike and that no goal names.
    pub(crate) fn merged(&self) -> Self {
        let (puzzle, table) = (&self.puzzle, self.puzzle.move_table());
        let minds_teams = table.hops().iter().any(|hop| hop.jump)
            && table.may_pass(Over::Own) != table.may_pass(Over::Other);
        let are_alike = |a: Cell, b: Cell| {
            table.team(a) == table.team(b)
                || !minds_teams
                    && table
                        .hops()
                        .iter()
                        .all(|hop| table.may_take(a, hop) == table.may_take(b, hop))
        };
        let (mut cells, mut kept) = (self.cells.clone(), Vec::new());
        for (cell, _) in puzzle.kinds() {
            if !puzzle.goals().iter().any(|goal| goal.contains(&cell)) {
                match kept.iter().find(|&&other| are_alike(cell, other)) {
                    Some(&other) => {
                        cells.iter_mut().filter(|it| **it == cell).for_each(|it| *it = other)
                    }
                    None => kept.push(cell),
                }
            }
        }
        puzzle.at(cells)
    }

    /// Makes a move that is known to be legal.
    pub(crate) fn apply(&mut self, step: Move) {
        self.puzzle.move_table().apply(&mut self.cells, step);
    }

    /// The picture on one line, with `/` between rows.
    pub(crate) fn one_line(&self) -> String {
        self.to_string().replace('\n', "/")
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cells.hash(state);
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.puzzle.text_of(&self.cells))
    }
}

debug_as_display!(Position);

#[derive(Serialize, Deserialize)]
struct Stored {
    puzzle: Puzzle,
    picture: String,
}

impl From<Position> for Stored {
    fn from(position: Position) -> Self {
        Self { picture: position.to_string(), puzzle: position.puzzle }
    }
}

impl TryFrom<Stored> for Position {
    type Error = Error;

    fn try_from(Stored { puzzle, picture }: Stored) -> Result<Self> {
        let refuse = |fault: Fault| Error::input(fault.message);
        let layout = Layout::read("picture", &picture, puzzle.is_numbered()).map_err(refuse)?;
        if layout.places.len() != puzzle.board().stones() || layout.symbols.contains(&"?") {
            return Err(Error::input("`picture` must show a piece or `_` on each stone."));
        }
        let symbols: Vec<&str> = puzzle.pieces().iter().map(Piece::symbol).collect();
        let cells = cells("picture", &layout, &symbols).map_err(refuse)?;
        Self::of(&puzzle, &cells[1..cells.len() - 1])
    }
}
