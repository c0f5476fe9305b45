//! The search for a shortest route, and its three outcomes.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::budget::out_of_budget;
use crate::error::{Error, ErrorKind, Result};
use crate::puzzle::{Route, Unit};
use crate::text::counted;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// A shortest solution was found.
    Solved,
    /// It is proved that there is no solution.
    Impossible,
    /// The budget ran out first. There may or may not be a solution.
    OutOfBudget,
}

/// A shortest route, the finding that there is none, or what was proved before the budget ran out.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Solution(Outcome);

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "status", rename_all = "snake_case")]
enum Outcome {
    Solved { route: Route },
    Impossible,
    OutOfBudget { lower_bound: usize, unit: Unit },
}

impl Solution {
    /// The route must be a shortest one.
    pub(crate) fn solved(route: Route) -> Self {
        Self(Outcome::Solved { route })
    }

    pub(crate) fn impossible() -> Self {
        Self(Outcome::Impossible)
    }

    pub(super) fn out_of_budget(lower_bound: usize, unit: Unit) -> Self {
        Self(Outcome::OutOfBudget { lower_bound, unit })
    }

    /// Takes in a lower bound that was proved some other way.
    pub(crate) fn at_least(mut self, bound: usize) -> Self {
        if let Outcome::OutOfBudget { lower_bound, .. } = &mut self.0 {
            *lower_bound = bound.max(*lower_bound);
        }
        self
    }

    /// Which of the three outcomes this is.
    pub fn status(&self) -> Status {
        match self.0 {
            Outcome::Solved { .. } => Status::Solved,
            Outcome::Impossible => Status::Impossible,
            Outcome::OutOfBudget { .. } => Status::OutOfBudget,
        }
    }

    /// A shortest route, if the puzzle was solved.
    pub fn route(&self) -> Option<&Route> {
        match &self.0 {
            Outcome::Solved { route } => Some(route),
            _ => None,
        }
    }

    /// The length of that route, in the puzzle's [`Unit`].
    pub fn minimum(&self) -> Option<usize> {
        self.route().map(Route::len)
    }

    /// No solution is shorter than this. `None` if there is no solution.
    pub fn lower_bound(&self) -> Option<usize> {
        match self.0 {
            Outcome::OutOfBudget { lower_bound, .. } => Some(lower_bound),
            _ => self.minimum(),
        }
    }

    /// Whether a lower bound is sharp. `None` if that is not known, or there is no solution.
    pub(crate) fn meets(&self, bound: Option<usize>) -> Option<bool> {
        let (bound, proved) = (bound?, self.lower_bound()?);
        (self.status() == Status::Solved || proved > bound).then_some(proved == bound)
    }

    /// The route, or an error whose [`kind`](Error::kind) says why there is none.
    pub fn into_route(self) -> Result<Route> {
        match self.0 {
            Outcome::Solved { route } => Ok(route),
            Outcome::Impossible => Err(Error::new(ErrorKind::Impossible, self.to_string())),
            Outcome::OutOfBudget { .. } => Err(out_of_budget(self)),
        }
    }

    /// The route if there is one, and an error only if that is not known.
    pub(crate) fn decided(self) -> Result<Option<Route>> {
        if self.status() == Status::Impossible { Ok(None) } else { self.into_route().map(Some) }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Outcome::Solved { route } => {
                let unit = route.puzzle().unit();
                write!(f, "The minimum is {}", unit.counted(route.len()))?;
                if unit != Unit::Moves {
                    write!(f, " (this route has {})", counted(route.moves().len(), "single move"))?;
                } else if route.jumps() > 0 {
                    let (jumps, slides) = (counted(route.jumps(), "jump"), counted(route.slides(), "slide"));
                    write!(f, " (this route has {jumps} and {slides})")?;
                }
                write!(f, ".\n{route}")
            }
            Outcome::Impossible => {
                f.write_str("The puzzle is impossible: no route reaches the goal.")
            }
            Outcome::OutOfBudget { lower_bound, unit } => {
                f.write_str(&say!("ran-out", "The search ran out of budget. A solution, if there is one, takes at least {length}.", length = unit.counted(*lower_bound)))
            }
        }
    }
}

debug_as_display!(Solution);
