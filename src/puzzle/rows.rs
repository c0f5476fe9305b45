//! Rows of frogs, gaps and toads, which can be made at any size.

use std::fmt;

use super::board::{Cell, EMPTY, MAX_STONES};
use super::definition::Puzzle;
use super::keys::Keys;
use crate::error::{Error, Result};
use crate::text::{commas, counted, list};

/// Every row with the rules of one puzzle: m frogs and n toads, each at least 1, and its gaps.
///
/// ```
/// let rows = frogs::Puzzle::classic(3)?.every_size()?;
/// assert_eq!(rows.to_string(), "m frogs, n toads and 1 gap");
/// assert_eq!(rows.any_gaps().best_theorem()?.formula(), Some("mn + b(m + n)"));
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone)]
pub struct Rows {
    pub(crate) puzzle: Puzzle,
    /// `None` for any number, b.
    pub(crate) gaps: Option<usize>,
    /// What each stretch of like stones holds, at the start and at the goal.
    pub(crate) stretches: [Vec<Cell>; 2],
}

impl Puzzle {
    /// The rows like this one, for a proof about them all. The frogs, the toads and the gaps must each stand together.
    pub fn every_size(&self) -> Result<Rows> {
        let board = self.board();
        let stretches = [self.start_cells(), self.goal_cells()].map(|cells| {
            Vec::from_iter(cells[board.numbers()].chunk_by(Cell::eq).map(|stretch| stretch[0]))
        });
        let is_parted =
            |held: &[Cell]| held.len() == 3 && [EMPTY, 1, 2].iter().all(|cell| held.contains(cell));
        let is_row = board.is_row() && self.leap().is_none() && is_parted(&stretches[0]);
        if !is_row || !(board.has_banks() || is_parted(&stretches[1])) {
            return Err(Error::input(
                "A proof for every size needs one row with two ends, such as FFF_TTT. At the start and at the goal, \
                 one kind must stand together, and so must the other kind, and the gaps.",
            ));
        }
        Ok(Rows { puzzle: self.clone(), gaps: Some(self.number_of(EMPTY)), stretches })
    }
}

impl Rows {
    /// The same with b gaps, for every b from 1.
    pub fn any_gaps(&self) -> Self {
        Self { gaps: None, ..self.clone() }
    }

    pub(crate) fn letters(&self) -> &'static [&'static str] {
        if self.gaps.is_some() { &["m", "n"] } else { &["m", "n", "b"] }
    }

    /// The row with these values of m, n and b.
    pub(crate) fn at(&self, [m, n, b]: [usize; 3]) -> Result<Puzzle> {
        let puzzle = &self.puzzle;
        let [start, goal] = self.stretches.each_ref().map(|held| picture(puzzle, held, [b, m, n]));
        let goal = (!puzzle.board().has_banks()).then_some(goal);
        Puzzle::try_from(Keys { start, goal, goals: None, title: None, ..puzzle.keys().clone() })
    }
}

impl fmt::Display for Rows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [frogs, toads] = [0, 1].map(|kind| self.puzzle.pieces()[kind].several());
        let gaps = counted(self.gaps.map_or("b".into(), |gaps| gaps.to_string()), "gap");
        f.write_str(&list([format!("m {frogs}"), format!("n {toads}"), gaps], "and"))
    }
}

debug_as_display!(Rows);

/// Some stretches, each as long as the number for its cell.
fn picture(puzzle: &Puzzle, stretches: &[Cell], numbers: [usize; 3]) -> String {
    let stones = |&cell: &Cell| vec![puzzle.symbol(cell); numbers[usize::from(cell)]];
    puzzle.joined(&Vec::from_iter(stretches.iter().flat_map(stones)))
}

/// The numbers of frogs, gaps and toads, if the puzzle is such a row with the usual goal.
pub(crate) fn shape(puzzle: &Puzzle) -> Option<[usize; 3]> {
    let cells = &puzzle.start_cells()[1..=puzzle.board().stones()];
    let runs: Vec<&[u8]> = cells.chunk_by(u8::eq).collect();
    let goal = &puzzle.goal_cells()[1..=cells.len()];
    let usual = puzzle.board().has_banks() || goal.iter().eq(cells.iter().rev());
    match runs[..] {
        [frogs @ [1, ..], gaps @ [0, ..], toads @ [2, ..]]
            if usual && puzzle.board().rows() == 1 && puzzle.board().lines().is_none() =>
        {
            Some([frogs.len(), gaps.len(), toads.len()])
        }
        _ => None,
    }
}

/// Like [`shape`], for work that changes the size.
pub(crate) fn row_shape(puzzle: &Puzzle) -> Result<[usize; 3]> {
    shape(puzzle).ok_or(Error::input(
        "The size can be changed only for a row of one kind, then gaps, then the other kind, such as FFF_TTT.",
    ))
}

/// A row with the same rules, symbols and names, and other numbers of frogs, gaps and toads.
pub(crate) fn resized(puzzle: &Puzzle, numbers: [usize; 3]) -> Result<Puzzle> {
    row_shape(puzzle)?;
    if numbers.contains(&0) || numbers.iter().any(|&number| number > MAX_STONES) {
        return Err(Error::input(format!(
            "A row needs at least one of each kind and one gap, and at most {} stones.",
            commas(MAX_STONES)
        )));
    }
    let start = picture(puzzle, &[1, EMPTY, 2], [numbers[1], numbers[0], numbers[2]]);
    Puzzle::try_from(Keys { start, goal: None, goals: None, title: None, ..puzzle.keys().clone() })
}
