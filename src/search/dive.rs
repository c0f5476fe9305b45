//! Depth-first search through forward moves, for a puzzle in which every such solution is a shortest one.

use std::collections::HashSet;

use super::budget::{Budget, Reporter};
use super::plain::Space;
use crate::puzzle::{Cell, Move, Position, Route};

/// The route that always takes the first move it can, or `Some(None)` if there is none.
///
/// It gives up, with `None`, if the budget runs out. Nothing is tried from a position that `is_lost`.
pub(crate) fn dive(
    start: &Position,
    is_lost: &dyn Fn(&[Cell]) -> bool,
    budget: &Budget,
) -> Option<Option<Route>> {
    let (puzzle, reporter) = (start.puzzle(), Reporter::new(budget));
    let (table, room) = (puzzle.move_table(), budget.room(2 * puzzle.bytes() + 64));
    let mut seen = HashSet::new();
    // The moves to each position on the stack are the first so many of `moves`, and then its own.
    let mut moves: Vec<Move> = Vec::new();
    let mut stack = vec![(Box::<[Cell]>::from(start.cells()), 0, None)];
    while let Some((cells, before, last)) = stack.pop() {
        moves.truncate(before);
        moves.extend(last);
        if puzzle.is_goal(&cells) {
            return Some(Some(Route::of(start.clone(), moves)));
        } else if seen.len() + stack.len() >= room {
            return None;
        } else if !seen.insert(cells.clone()) || is_lost(&cells) {
            continue;
        }
        reporter.reached(seen.len(), moves.len());
        let first = stack.len();
        for step in table.moves(&cells) {
            if table.is_forward(cells[step.from()], table.hop(step)) {
                stack.push((table.after(&cells, step), moves.len(), Some(step)));
            }
        }
        stack[first..].reverse();
    }
    Some(None)
}
