//! The fast search. It gives the answers of the plain one, and the same route.
//!
//! A position is packed into one number, and its moves are found by bit operations ([`rules`]).
//! The search begins with a hash table ([`hashed`]). If many of all the arrangements of the pieces
//! turn out to be reachable, it begins again with a few bits for each ([`index`], [`dense`]).
//! Either way it goes layer by layer ([`walk`]), and works routes out afterwards ([`routes`]).
//!
//! The library works without this folder: replace `mod fast;` with `use steps as fast;`.

mod carry;
mod dense;
mod hashed;
mod index;
mod routes;
mod rules;
#[cfg(test)]
mod tests;
mod walk;
mod work;

use super::budget::{Budget, Reporter};
use super::census::Census;
use super::solution::{Solution, Status};
use super::steps;
use crate::puzzle::{Cell, Position, Puzzle};
use dense::Dense;
use hashed::Hashed;
use index::{Index, Plan};
use rules::Rules;
use walk::{Job, Walk};
use work::{Memory, Tuning};

pub(super) fn census(puzzle: &Puzzle, budget: &Budget) -> Census {
    answer(&puzzle.start(), budget, Tuning::USUAL).unwrap_or_else(|| steps::census(puzzle, budget))
}

pub(super) fn solve(start: &Position, budget: &Budget) -> Solution {
    answer(start, budget, Tuning::USUAL).unwrap_or_else(|| steps::solve(start, budget))
}

/// What a walk from the start needs, and what one from the goal does.
type Ends<'a, W> = [(Job<'a>, &'a <W as Walk<'a>>::Ground); 2];

/// The goal, if a search can start from it too.
fn far_end(start: &Position) -> Option<Box<[Cell]>> {
    start.target().filter(|_| !start.puzzle().board().has_banks())
}

/// What a search is asked for.
trait Answer: Sized {
    const FROM_BOTH_ENDS: bool;

    /// `None` if there is not even the memory to begin.
    fn find<'a, W: Walk<'a>>(ends: Ends<'a, W>) -> Option<Self>;

    fn status(&self) -> Status;
}

/// `None` if the puzzle is one for the plain search.
fn answer<A: Answer>(start: &Position, budget: &Budget, tuning: Tuning) -> Option<A> {
    let rules = &Rules::new(start)?;
    let reporter = &Reporter::new(budget);
    let is_two_ended = A::FROM_BOTH_ENDS && far_end(start).is_some();
    let reversed = is_two_ended.then(|| rules.reversed()).flatten();
    let attempt = |positions, is_dense: bool| {
        // The rest is for a table's old copy while it grows, and for the allocator's own waste.
        let memory = &Memory::new(budget.bytes - budget.bytes / 8);
        let job = Job { start, rules, positions, memory, reporter, tuning };
        let back = Job { rules: reversed.as_ref().unwrap_or(rules), ..job };
        if !is_dense {
            return A::find::<Hashed>([(job, &()), (back, &())]);
        }
        let index = |job: Job| Index::new(Plan::new(start, rules), job.rules, memory);
        let (ahead, behind) =
            (index(job)?, if reversed.is_some() { Some(index(back)?) } else { None });
        A::find::<Dense>([(job, &ahead), (back, behind.as_ref().unwrap_or(&ahead))])
    };
    let arrangements = index::arrangements(start);
    let trial = ((arrangements / tuning.sparsest) as usize).max(tuning.fewest);
    let fits = arrangements * dense::BYTES_EACH < budget.bytes as f64;
    if fits
        && trial < budget.positions
        && !start.puzzle().board().has_banks()
        && !rules.has_chains()
    {
        let early = attempt(trial, false).filter(|found| found.status() != Status::OutOfBudget);
        if let Some(found) = early.or_else(|| attempt(budget.positions, true)) {
            return Some(found);
        }
    }
    attempt(budget.positions, false)
}
