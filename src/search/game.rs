//! Searching a puzzle of your own.

use std::hash::Hash;

use super::budget::{Budget, out_of_budget};
use super::census::Census;
use super::costs::search;
use super::graph::Graph;
use super::plain::{Space, Until};
use super::solution::{Solution, Status};
use crate::error::{Error, ErrorKind, Result};
use crate::puzzle::Unit;

/// Any one-player puzzle: say where it starts, what one move can do and when it is solved.
///
/// ```
/// use frogs::Game;
///
/// /// From 1, reach 10 by doubling or adding one.
/// struct Ten;
///
/// impl Game for Ten {
///     type Position = u32;
///
///     fn start(&self) -> u32 {
///         1
///     }
///     fn next(&self, &n: &u32) -> Vec<u32> {
///         [n * 2, n + 1].into_iter().filter(|&next| next <= 10).collect()
///     }
///     fn is_goal(&self, &n: &u32) -> bool {
///         n == 10
///     }
/// }
///
/// assert_eq!(Ten.solve()?, [1, 2, 4, 5, 10]);
/// # Ok::<(), frogs::Error>(())
/// ```
pub trait Game {
    /// Everything that matters about one moment of play.
    type Position: Clone + Eq + Hash;

    /// The position before the first move.
    fn start(&self) -> Self::Position;

    /// The position after each legal move.
    fn next(&self, position: &Self::Position) -> Vec<Self::Position>;

    /// Whether the puzzle is solved.
    fn is_goal(&self, position: &Self::Position) -> bool;

    /// What a move costs: 1, unless you say. A shortest solution is then a cheapest. A cost of 0 counts as 1.
    fn cost(&self, _from: &Self::Position, _to: &Self::Position) -> usize {
        1
    }

    /// The limits on this game's searches.
    ///
    /// The search cannot see inside a position, and reckons 64 bytes for what one keeps on the heap.
    fn budget(&self) -> Budget {
        Budget::default()
    }

    /// The positions along a shortest solution, the start included.
    fn solve(&self) -> Result<Vec<Self::Position>> {
        let tree = search(&Own(self), self.start(), Until::Goal, &self.budget());
        match (tree.path(), tree.census.status()) {
            (Some(path), _) => Ok(path.into_iter().cloned().collect()),
            (None, Status::Impossible) => {
                Err(Error::new(ErrorKind::Impossible, Solution::impossible().to_string()))
            }
            (None, _) => Err(out_of_budget(&tree.census)),
        }
    }

    /// Visits every reachable position.
    fn census(&self) -> Result<Census> {
        search(&Own(self), self.start(), Until::Exhausted, &self.budget()).census.finished()
    }

    /// The position graph.
    fn graph(&self) -> Result<Graph<Self::Position>> {
        Graph::of(&Own(self), self.start(), &self.budget(), |position| position)
    }
}

/// A reader's own game, as the searches see it.
struct Own<'a, G: ?Sized>(&'a G);

impl<G: Game + ?Sized> Space for Own<'_, G> {
    type State = G::Position;

    fn steps(&self, state: &Self::State, _room: usize) -> Option<Vec<(Self::State, usize)>> {
        let priced = |to| {
            let cost = self.0.cost(state, &to).max(1);
            (to, cost)
        };
        Some(self.0.next(state).into_iter().map(priced).collect())
    }

    fn unit(&self) -> Unit {
        Unit::Moves
    }

    fn is_goal(&self, state: &Self::State) -> bool {
        self.0.is_goal(state)
    }

    fn bytes(&self) -> usize {
        size_of::<Self::State>() + if std::mem::needs_drop::<Self::State>() { 64 } else { 0 }
    }
}
