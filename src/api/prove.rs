//! The arguments about a puzzle.

use super::explanation::{Explanation, explain};
use crate::error::{Error, ErrorKind, Result};
use crate::proof::{self, Argument, Counting, Strings};
use crate::puzzle::{Puzzle, Route};
use crate::search::{Budget, Status};

impl Puzzle {
    /// Finds the argument for this puzzle. It is an error if there is none and the default budget runs out too.
    pub fn explain(&self) -> Result<Explanation> {
        let explanation = self.explain_within(&Budget::default());
        match (explanation.argument(), explanation.solution().status()) {
            (Argument::Search, Status::OutOfBudget) => {
                Err(Error::new(ErrorKind::OutOfBudget, explanation.solution().to_string()))
            }
            _ => Ok(explanation),
        }
    }

    /// Finds the argument for this puzzle, searching within a budget to learn whether its bound is sharp.
    pub fn explain_within(&self, budget: &Budget) -> Explanation {
        explain(self, budget)
    }

    /// The counting argument's numbers, in single moves. It is an error if the argument does not fit the rules.
    pub fn counting(&self) -> Result<Counting> {
        proof::counting(self)
    }

    /// A lower bound from matching each piece to its own goal and adding up the moves that each needs.
    ///
    /// It is in the puzzle's [`Unit`](crate::Unit). It is `None` if no matching exists, so that there is
    /// no solution, and 0 on a board of over 400 stones.
    pub fn matching_bound(&self) -> Option<usize> {
        proof::matching_bound(self)
    }

    /// The board as a graph. Banks are left out.
    pub fn strings(&self) -> Strings {
        proof::strings(self)
    }

    /// Builds a solution by rule, however large the board.
    ///
    /// A row with one gap is solved in runs, which is a shortest solution. A cross
    /// or a rectangle is solved by Lucas's method: play the line through the gap as
    /// such a row, and pause to solve each line across it when the gap first gets
    /// there. That need not be shortest. Any other puzzle is an error.
    ///
    /// ```
    /// let route = frogs::Puzzle::sides(3, 2)?.construct()?;
    /// assert_eq!(route.runs(), [1, 2, 3, 2, 2, 1]);
    /// # Ok::<(), frogs::Error>(())
    /// ```
    pub fn construct(&self) -> Result<Route> {
        proof::construct(self)
    }

    /// Lets the first two teams take turns, in runs of the given lengths. The first team starts.
    ///
    /// It is an error if the team whose turn it is has no forward move, or more than one.
    pub fn play_runs(&self, runs: &[usize]) -> Result<Route> {
        proof::play_runs(self, runs)
    }
}
