//! Finding things out by trying every move: shortest routes, the census, the position graph, hints.
//!
//! Every search has a [`Budget`], and keeps three outcomes apart: see [`Status`].

mod budget;
mod census;
mod count;
mod fast;
mod game;
mod graph;
mod hint;
mod plain;
mod solution;
mod steps;

pub use budget::{Budget, Progress};
pub use census::Census;
pub use count::{Chance, Count};
pub use game::Game;
pub use graph::Graph;
pub(crate) use graph::{graph, shortest_routes};
pub use solution::{Solution, Status};

pub(crate) fn census(puzzle: &crate::Puzzle, budget: &Budget) -> Census {
    fast::census(puzzle, budget)
}
