//! The census: a count of every position that can be reached.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::budget::out_of_budget;
use super::count::Count;
use super::solution::Status;
use crate::error::Result;
use crate::puzzle::Unit;
use crate::text::{commas, counted};

/// What a visit to every reachable position found, past the goal too.
///
/// Lengths are in the puzzle's [`Unit`]. If the budget ran out, the counts
/// cover only the layers that were visited whole.
///
/// ```
/// let census = frogs::Puzzle::classic(3)?.census()?;
/// assert_eq!((census.reachable(), census.dead_ends()), (72, 13));
/// assert_eq!(census.shortest_routes(), 2);
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census {
    pub(super) complete: bool,
    pub(super) unit: Unit,
    pub(super) minimum: Option<usize>,
    pub(super) shortest_routes: Count,
    pub(super) dead_ends: usize,
    pub(super) layers: Vec<usize>,
}

impl Census {
    /// Out of budget if some positions were not visited, even if a solution was found.
    pub fn status(&self) -> Status {
        match (self.complete, self.minimum) {
            (false, _) => Status::OutOfBudget,
            (true, Some(_)) => Status::Solved,
            (true, None) => Status::Impossible,
        }
    }

    /// The length of a shortest solution, if one was found.
    pub fn minimum(&self) -> Option<usize> {
        self.minimum
    }

    /// No solution is shorter than this. `None` if there is no solution.
    pub fn lower_bound(&self) -> Option<usize> {
        self.minimum.or((!self.complete).then_some(self.layers.len()))
    }

    /// How many shortest solutions there are, as sequences of positions.
    pub fn shortest_routes(&self) -> Count {
        self.shortest_routes.clone()
    }

    /// How many positions can be reached, the start included.
    pub fn reachable(&self) -> usize {
        self.layers.iter().sum()
    }

    /// How many of them have no move and are not a goal.
    pub fn dead_ends(&self) -> usize {
        self.dead_ends
    }

    /// The distance from the start of the farthest position.
    pub fn farthest(&self) -> usize {
        self.layers.len().saturating_sub(1)
    }

    /// How many positions lie at each distance from the start, from 0 up.
    pub fn layers(&self) -> &[usize] {
        &self.layers
    }

    pub(crate) fn finished(self) -> Result<Self> {
        if self.complete { Ok(self) } else { Err(out_of_budget(self)) }
    }
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (positions, farthest) =
            (counted(self.reachable(), "position"), self.unit.counted(self.farthest()));
        if self.complete {
            let dead_ends = counted(self.dead_ends, "dead end");
            writeln!(
                f,
                "{positions} can be reached, with {dead_ends}. The farthest is {farthest} from the start."
            )?;
        } else {
            writeln!(
                f,
                "The search ran out of budget. It visited the {positions} within {farthest} of the start, and there are more."
            )?;
        }
        match (self.minimum, self.lower_bound()) {
            (Some(minimum), _) => write!(
                f,
                "The minimum is {}. Shortest solutions: {}.",
                self.unit.counted(minimum),
                commas(&self.shortest_routes)
            ),
            (None, Some(bound)) => write!(
                f,
                "A solution, if there is one, takes at least {}.",
                self.unit.counted(bound)
            ),
            (None, None) => write!(f, "None of them is the goal: the puzzle is impossible."),
        }
    }
}

debug_as_display!(Census);
