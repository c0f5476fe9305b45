//! Breadth-first search, written to be read: the start, then everything one step away, and so on.

use std::hash::Hash;
use std::ops::Range;

use indexmap::IndexSet;
use num_bigint::BigUint;

use super::budget::{Budget, Reporter};
use super::census::Census;
use super::count::Count;
use crate::puzzle::Unit;

/// What a visited position costs beside itself: its hash, index and parent with room to grow, and its count of routes.
const OVERHEAD_BYTES: usize = 128;

/// What the search needs to know about a puzzle.
pub(super) trait Space {
    type State: Clone + Eq + Hash;

    /// Each state one step on, with what the step costs. `None` if there are more than `room`.
    fn steps(&self, state: &Self::State, room: usize) -> Option<Vec<(Self::State, usize)>>;

    /// What lengths are counted in, as far as is known before the search.
    fn unit(&self) -> Unit;

    fn is_goal(&self, state: &Self::State) -> bool;

    /// The memory that a state holds, itself included.
    fn bytes(&self) -> usize;
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Until {
    /// Stop at the end of the first layer that holds a goal.
    Goal,
    /// Visit everything, past the goal too.
    Exhausted,
}

/// Everything that a search visited.
pub(super) struct Tree<S> {
    /// In order of discovery, so in order of distance from the start.
    pub states: IndexSet<S>,
    /// The state from which each was first reached.
    pub parents: Vec<u32>,
    /// The first goal found.
    pub goal: Option<usize>,
    pub census: Census,
}

impl<S> Tree<S> {
    /// The states along one shortest route.
    pub fn path(&self) -> Option<Vec<&S>> {
        let back = std::iter::successors(Some(self.goal?), |&at| {
            (at > 0).then(|| self.parents[at] as usize)
        });
        let mut path: Vec<&S> = back.map(|at| &self.states[at]).collect();
        path.reverse();
        Some(path)
    }
}

/// Why a layer could not be added.
enum Stop {
    OutOfBudget,
    MetACost,
}

/// `None` if it meets a step that does not cost 1, since the fewest steps may then not be the cheapest.
pub(super) fn search<P: Space>(
    space: &P,
    start: P::State,
    until: Until,
    budget: &Budget,
) -> Option<Tree<P::State>> {
    let room = budget.room(space.bytes() + OVERHEAD_BYTES);
    let mut tree = Tree {
        states: IndexSet::from([start]),
        parents: vec![0],
        goal: None,
        census: Census { unit: space.unit(), ..Census::default() },
    };
    let reporter = Reporter::new(budget);
    let mut layer = 0..1;
    // The number of shortest routes to each state of the layer.
    let mut routes = vec![BigUint::from(1u8)];
    while !layer.is_empty() {
        let depth = tree.census.layers.len();
        tree.census.layers.push(layer.len());
        if tree.goal.is_none() {
            let goals: Vec<usize> =
                layer.clone().filter(|&at| space.is_goal(&tree.states[at])).collect();
            tree.goal = goals.first().copied();
            tree.census.minimum = tree.goal.map(|_| depth);
            tree.census.shortest_routes =
                Count(goals.iter().map(|at| &routes[at - layer.start]).sum());
        }
        if tree.goal.is_some() && until == Until::Goal {
            return Some(tree);
        }
        match expand(space, &mut tree, layer.clone(), &routes, room, &reporter) {
            Ok(next_routes) => (layer, routes) = (layer.end..tree.states.len(), next_routes),
            Err(Stop::OutOfBudget) => return Some(tree),
            Err(Stop::MetACost) => return None,
        }
    }
    tree.census.complete = true;
    Some(tree)
}

/// Adds the next layer and counts the routes to it.
fn expand<P: Space>(
    space: &P,
    tree: &mut Tree<P::State>,
    layer: Range<usize>,
    routes: &[BigUint],
    room: usize,
    reporter: &Reporter,
) -> Result<Vec<BigUint>, Stop> {
    let mut next_routes: Vec<BigUint> = Vec::new();
    let (mut fits, mut reached) = (true, Vec::new());
    for (at, routes_here) in layer.clone().zip(routes) {
        let steps = space.steps(&tree.states[at], room);
        if steps.as_ref().is_some_and(Vec::is_empty) && !space.is_goal(&tree.states[at]) {
            tree.census.dead_ends += 1;
        }
        // Once the budget has run out, only the layer's dead ends are left to count.
        fits &= steps.is_some();
        reached.clear();
        for (state, cost) in steps.unwrap_or_default() {
            if cost != 1 {
                return Err(Stop::MetACost);
            }
            fits = fits && (tree.states.len() < room || tree.states.contains(&state));
            if !fits {
                break;
            }
            let (index, is_new) = tree.states.insert_full(state);
            if is_new {
                tree.parents.push(at as u32);
                next_routes.push(BigUint::ZERO);
                reporter.reached(tree.states.len(), tree.census.layers.len());
            }
            reached.extend(index.checked_sub(layer.end));
        }
        if tree.goal.is_none() {
            // Two moves to the same position make one route.
            reached.sort_unstable();
            reached.dedup();
            reached.iter().for_each(|&index| next_routes[index] += routes_here);
        }
    }
    fits.then_some(next_routes).ok_or(Stop::OutOfBudget)
}
