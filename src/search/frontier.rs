//! One search in four orders. It keeps a *frontier* of positions that it has seen but not yet looked beyond.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use indexmap::IndexMap;

use super::budget::{Budget, Reporter};
use super::plain::{Space, Until};

/// What a node takes beside its position, with its places in the map and on the frontier.
const OVERHEAD_BYTES: usize = 256;

/// Which position a search takes from its frontier next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// The one that has waited longest. It finds the fewest moves.
    BreadthFirst,
    /// The newest. It finds some solution.
    DepthFirst,
    /// The one that cost least to reach. It finds a cheapest solution.
    CheapestFirst,
}

/// One way to reach a position. A position gets another node if a cheaper way is found.
pub(super) struct Node {
    pub position: usize,
    pub parent: Option<usize>,
    pub cost: usize,
    pub estimate: usize,
}

pub(super) struct Run<S> {
    /// Each position, with the node that is its best way so far.
    pub positions: IndexMap<S, usize>,
    pub nodes: Vec<Node>,
    /// The nodes in the order in which they left the frontier.
    pub taken: Vec<usize>,
    /// The first of those that is a goal.
    pub goal: Option<usize>,
    pub ran_out: bool,
}

impl<S> Run<S> {
    pub fn state(&self, node: usize) -> &S {
        self.positions.get_index(self.nodes[node].position).expect("a node has a position").0
    }

    /// The positions from the start to a node.
    pub fn path(&self, node: usize) -> Vec<&S> {
        let back = std::iter::successors(Some(node), |&at| self.nodes[at].parent);
        let mut path = Vec::from_iter(back.map(|at| self.state(at)));
        path.reverse();
        path
    }
}

/// A guess at the cost still to come.
type Estimate<'a, S> = &'a dyn Fn(&S) -> usize;

/// Cheapest-first with an `estimate` of the cost still to come is A*.
pub(super) fn search<P: Space>(
    space: &P,
    start: P::State,
    (order, estimate): (Order, Estimate<P::State>),
    until: Until,
    budget: &Budget,
) -> Run<P::State> {
    let (room, reporter) = (budget.room(space.bytes() + OVERHEAD_BYTES), Reporter::new(budget));
    let (positions, nodes, taken) = Default::default();
    let mut run = Run { positions, nodes, taken, goal: None, ran_out: false };
    let mut frontier = BinaryHeap::new();
    let (mut parent, mut steps) = (None, vec![(start, 0)]);
    loop {
        let so_far = parent.map_or(0, |at: usize| run.nodes[at].cost);
        for (state, cost) in steps {
            let (number, cost) = (run.nodes.len(), so_far.saturating_add(cost));
            let is_cheaper =
                |&old: &usize| order == Order::CheapestFirst && cost < run.nodes[old].cost;
            if run.positions.get(&state).is_none_or(is_cheaper) {
                let estimate = estimate(&state);
                let rank = match order {
                    Order::BreadthFirst => number,
                    Order::DepthFirst => usize::MAX - number,
                    Order::CheapestFirst => cost.saturating_add(estimate),
                };
                // Of equals, the one that seems nearest the goal goes first, and then the oldest.
                frontier.push(Reverse((rank, estimate, number)));
                let position = run.positions.insert_full(state, number).0;
                run.nodes.push(Node { position, parent, cost, estimate });
            }
        }
        let is_best = |&at: &usize| run.positions[run.nodes[at].position] == at;
        let Some(at) = std::iter::from_fn(|| Some(frontier.pop()?.0.2)).find(is_best) else {
            return run;
        };
        run.taken.push(at);
        run.goal = run.goal.or(space.is_goal(run.state(at)).then_some(at));
        if run.goal.is_some() && until == Until::Goal {
            return run;
        }
        reporter.reached(run.positions.len(), run.nodes[at].cost);
        let next = space.steps(run.state(at), room).filter(|_| run.nodes.len() <= room);
        run.ran_out = next.is_none();
        let Some(next) = next else { return run };
        (parent, steps) = (Some(at), next);
    }
}
