//! Help for a player: whether the game can still be won, what to do next, and where it was lost.

use crate::error::Result;
use crate::proof::is_frozen;
use crate::puzzle::{Move, Position, Route};
use crate::search::{self, Budget, Solution};

impl Position {
    /// Searches for a shortest route from here to the goal.
    pub(crate) fn search_within(&self, budget: &Budget) -> Solution {
        let puzzle = self.puzzle();
        // Where the counting argument holds, any solution with no backward move meets its bound.
        let is_counted = puzzle.counts_each_move() && puzzle.counting().is_ok();
        let dived =
            is_counted.then(|| search::dive(self, &|cells| is_frozen(puzzle, cells), budget));
        match dived.flatten() {
            Some(Some(route)) => Solution::solved(route),
            Some(None) if !puzzle.move_table().allows_backward() => Solution::impossible(),
            _ => search::solve(self, budget),
        }
    }

    /// Whether some route leads from here to the goal. It is an error if the default budget runs out.
    pub fn can_win(&self) -> Result<bool> {
        Ok(self.search_within(&Budget::default()).decided()?.is_some())
    }

    /// The first move of a shortest route from here, or `None` if the game is already won or lost.
    ///
    /// ```
    /// let position = frogs::Puzzle::classic(2)?.play("2-3")?.end();
    /// assert_eq!(position.hint()?.map(|hint| hint.to_string()), Some("4-2".into()));
    /// # Ok::<(), frogs::Error>(())
    /// ```
    pub fn hint(&self) -> Result<Option<Move>> {
        let route = self.search_within(&Budget::default()).decided()?;
        Ok(route.and_then(|route| route.moves().first().copied()))
    }
}

impl Route {
    /// The number of the move after which the goal could no longer be reached.
    ///
    /// It is `None` if the game can still be won, and 0 if it never could.
    pub fn lost_at(&self) -> Result<Option<usize>> {
        self.lost_at_within(&Budget::default())
    }

    /// Like [`lost_at`](Self::lost_at), with a budget for each of its few searches.
    pub(crate) fn lost_at_within(&self, budget: &Budget) -> Result<Option<usize>> {
        let is_lost = |moves| {
            self.first(moves).last().search_within(budget).decided().map(|route| route.is_none())
        };
        let (mut earliest, mut lost) = (0, self.moves().len());
        if !is_lost(lost)? {
            return Ok(None);
        }
        // A lost game stays lost, so halving finds the move.
        while earliest < lost {
            let middle = earliest.midpoint(lost);
            if is_lost(middle)? {
                lost = middle;
            } else {
                earliest = middle + 1;
            }
        }
        Ok(Some(lost))
    }
}
