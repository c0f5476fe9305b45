//! Finding things out by trying every move: shortest routes, the census and the position graph.
//!
//! Every search has a [`Budget`], and keeps three outcomes apart: see [`Status`].

mod budget;
mod census;
mod costs;
mod count;
mod dive;
pub(crate) mod exploration;
#[cfg(not(playground))]
mod fast;
mod frontier;
mod game;
mod graph;
mod plain;
mod solution;
mod steps;

pub use budget::{Budget, Progress};
pub use census::Census;
pub use count::{Chance, Count};
pub(crate) use dive::dive;
pub use exploration::Exploration;
pub use frontier::Order;
pub use game::Game;
pub use graph::Graph;
pub(crate) use graph::{graph, shortest_routes};
pub use solution::{Solution, Status};

/// The plain search gives the same answers, and is far quicker to compile.
#[cfg(playground)]
mod fast {
    pub(super) use super::steps::{census, solve};
}

pub(crate) fn census(puzzle: &crate::Puzzle, budget: &Budget) -> Census {
    fast::census(puzzle, budget)
}

/// A shortest route from a position, by search alone.
pub(crate) fn solve(start: &crate::Position, budget: &Budget) -> Solution {
    let found = fast::solve(&start.merged(), budget);
    let replayed =
        |route: &crate::Route| crate::Route::of(start.clone(), route.moves().iter().copied());
    found.route().map(replayed).map_or(found, Solution::solved)
}
