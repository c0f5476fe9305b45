//! Rows of frogs, gaps and toads, which can be made at any size.

use super::board::MAX_STONES;
use super::definition::Puzzle;
use super::keys::Keys;
use crate::error::{Error, Result};
use crate::text::commas;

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
    let symbols = [puzzle.pieces()[0].symbol(), "_", puzzle.pieces()[1].symbol()];
    let start = puzzle.joined(&[0, 1, 2].map(|part| vec![symbols[part]; numbers[part]]).concat());
    Puzzle::try_from(Keys { start, goal: None, goals: None, title: None, ..puzzle.keys().clone() })
}
