//! The position graph: every reachable position, with an arrow for each step.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;

use indexmap::IndexSet;
use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::{One, Zero};

use super::budget::{Budget, out_of_budget};
use super::census::Census;
use super::costs::search;
use super::count::{Chance, Count};
use super::plain::{Space, Until};
use super::steps::route_through;
use crate::error::{Error, Result};
use crate::puzzle::{Position, Puzzle, Route, Unit};
use crate::text::{commas, counted};

/// The most positions that [`Puzzle::shortest_routes`] lists, over all its routes.
const MAX_LISTED: usize = 10_000_000;

/// What a node costs beside its position and its arrows.
const NODE_BYTES: usize = 128;

/// Every reachable position and the steps between them.
///
/// Positions are numbered from 0, the start, in order of distance from it.
/// If moves have costs, a distance is the least cost.
///
/// ```
/// let graph = frogs::Puzzle::classic(2)?.graph()?;
/// assert_eq!(graph.positions().len(), 23);
/// assert_eq!(graph.chance_of_winning()?.to_string(), "1/8");
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone)]
pub struct Graph<P = Position> {
    positions: Vec<P>,
    nodes: Vec<Node>,
    census: Census,
}

#[derive(Clone)]
struct Node {
    /// One entry for each step, so a position appears twice if two moves lead to it.
    next: Vec<usize>,
    /// What each of those costs. Empty if the game has no costs.
    costs: Vec<usize>,
    depth: usize,
    /// The fewest steps from here to a goal.
    to_go: Option<usize>,
}

impl Node {
    /// Where each step leads, and what it costs.
    fn steps(&self) -> impl Iterator<Item = (usize, usize)> {
        self.next.iter().copied().zip(self.costs.iter().copied().chain(std::iter::repeat(1)))
    }
}

impl<P> Graph<P> {
    pub(super) fn of<S: Space>(
        space: &S,
        start: S::State,
        budget: &Budget,
        position: impl Fn(S::State) -> P,
    ) -> Result<Self> {
        // A third of the memory each for the search, the nodes and the arrows.
        let share = budget.bytes / 3;
        let tree = search(
            space,
            start,
            Until::Exhausted,
            &budget.clone().bytes(share).positions(budget.positions.min(share / NODE_BYTES)),
        );
        let census = tree.census.finished()?;
        let depths = census
            .layers()
            .iter()
            .enumerate()
            .flat_map(|(depth, &size)| std::iter::repeat_n(depth, size));
        let (mut nodes, mut arrows) = (Vec::new(), 0);
        for (state, depth) in tree.states.iter().zip(depths) {
            let steps = space.steps(state, usize::MAX).unwrap_or_default();
            arrows += steps.len();
            if arrows > share / 16 {
                return Err(out_of_budget(format_args!(
                    "The graph ran out of budget: it has over {} arrows.",
                    commas(share / 16)
                )));
            }
            let next = steps.iter().filter_map(|step| tree.states.get_index_of(&step.0)).collect();
            let costs =
                steps.iter().filter(|_| census.unit == Unit::Cost).map(|step| step.1).collect();
            nodes.push(Node { next, costs, depth, to_go: space.is_goal(state).then_some(0) });
        }
        measure_back_from_goals(&mut nodes);
        Ok(Self { positions: tree.states.into_iter().map(position).collect(), nodes, census })
    }

    /// The positions, by number.
    pub fn positions(&self) -> &[P] {
        &self.positions
    }

    /// The graph in figures.
    pub fn census(&self) -> &Census {
        &self.census
    }

    /// Where each step from a position leads.
    pub(crate) fn next(&self, number: usize) -> &[usize] {
        &self.nodes[number].next
    }

    /// What each step in [`next`](Self::next) costs. Empty if the game has no costs.
    pub(crate) fn costs(&self, number: usize) -> &[usize] {
        &self.nodes[number].costs
    }

    /// The fewest steps from the start to a position.
    pub(crate) fn depth(&self, number: usize) -> Option<usize> {
        Some(self.nodes.get(number)?.depth)
    }

    /// The fewest steps from a position to a goal, or `None` if the game is lost there or there is no such position.
    pub fn steps_to_goal(&self, number: usize) -> Option<usize> {
        self.nodes.get(number)?.to_go
    }

    /// Whether a position is a goal.
    pub(crate) fn is_goal(&self, number: usize) -> bool {
        self.steps_to_goal(number) == Some(0)
    }

    /// Whether a position has no move and is not a goal.
    pub(crate) fn is_dead_end(&self, number: usize) -> bool {
        self.next(number).is_empty() && !self.is_goal(number)
    }

    /// Whether some shortest solution passes through a position.
    pub(crate) fn is_on_shortest_route(&self, number: usize) -> bool {
        let Node { depth, to_go, .. } = self.nodes[number];
        to_go.is_some_and(|to_go| Some(depth.saturating_add(to_go)) == self.census.minimum())
    }

    /// The steps from a position that stay on a shortest solution.
    pub(crate) fn onward(&self, number: usize) -> impl Iterator<Item = usize> {
        let node = &self.nodes[number];
        node.steps().filter_map(move |(next, cost)| {
            let is_deeper = self.nodes[next].depth == node.depth.saturating_add(cost);
            (is_deeper && self.is_on_shortest_route(next)).then_some(next)
        })
    }

    /// How many shortest solutions there are as sequences of moves, which can outnumber sequences of positions.
    pub fn shortest_move_sequences(&self) -> Count {
        let mut ways = vec![BigUint::ZERO; self.nodes.len()];
        for number in
            (0..self.nodes.len()).rev().filter(|&number| self.is_on_shortest_route(number))
        {
            ways[number] = if self.is_goal(number) {
                BigUint::one()
            } else {
                self.onward(number).map(|next| &ways[next]).sum()
            };
        }
        Count(ways.swap_remove(0))
    }

    /// The chance of reaching a goal if each step is picked at random, all legal ones being equally likely.
    ///
    /// Where play can go round in circles, this is worked out only if no position is lost.
    pub fn chance_of_winning(&self) -> Result<Chance> {
        if self.nodes.iter().all(|node| node.to_go.is_some()) {
            return Ok(Chance(Ratio::one()));
        }
        let mut chances: Vec<Option<Ratio<BigUint>>> = self
            .nodes
            .iter()
            .map(|node| match node.to_go {
                None => Some(Ratio::zero()),
                Some(0) => Some(Ratio::one()),
                Some(_) => None,
            })
            .collect();
        let mut waiting = vec![false; self.nodes.len()];
        let mut stack = vec![0];
        while let Some(&at) = stack.last() {
            waiting[at] = true;
            match self
                .next(at)
                .iter()
                .find(|&&next| chances[at].is_none() && chances[next].is_none())
            {
                Some(&next) if waiting[next] => {
                    return Err(Error::input(
                        "Play can go round in circles in this puzzle, so the chance of winning is not worked out.",
                    ));
                }
                Some(&next) => stack.push(next),
                None => {
                    if chances[at].is_none() {
                        let total: Ratio<BigUint> =
                            self.next(at).iter().flat_map(|&next| &chances[next]).sum();
                        chances[at] = Some(total / BigUint::from(self.next(at).len()));
                    }
                    stack.pop();
                }
            }
        }
        Ok(Chance(chances.swap_remove(0).unwrap_or_else(Ratio::zero)))
    }
}

/// A second search, nearest first, against the arrows.
fn measure_back_from_goals(nodes: &mut [Node]) {
    let (mut before, mut queue) = (vec![Vec::new(); nodes.len()], BinaryHeap::new());
    for (number, node) in nodes.iter_mut().enumerate() {
        node.steps().for_each(|(next, cost)| before[next].push((number, cost)));
        queue.extend(node.to_go.take().map(|to_go| Reverse((to_go, number))));
    }
    while let Some(Reverse((to_go, number))) = queue.pop() {
        if nodes[number].to_go.is_none() {
            nodes[number].to_go = Some(to_go);
            for &(earlier, cost) in &before[number] {
                queue.push(Reverse((to_go.saturating_add(cost), earlier)));
            }
        }
    }
}

impl<P> fmt::Debug for Graph<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let example = r#".labelled(|position| format!("{position:?}"))"#;
        write!(f, "{} To draw the graph, label its positions, as in `{example}`.", self.census)
    }
}

pub(crate) fn graph(puzzle: &Puzzle, budget: &Budget) -> Result<Graph> {
    Graph::of(puzzle, puzzle.start_cells().into(), budget, |cells| puzzle.at(cells))
}

pub(crate) fn shortest_routes(puzzle: &Puzzle) -> Result<Vec<Route>> {
    let graph = graph(puzzle, &Budget::default())?;
    let Some(minimum) = graph.census.minimum() else { return Ok(Vec::new()) };
    let (number, most) =
        (graph.census.shortest_routes(), MAX_LISTED / (minimum + puzzle.board().stones()));
    if number.0 > most.into() {
        let found = counted(number, "shortest route");
        return Err(out_of_budget(format_args!(
            "There are {found}, and at most {} of this length can be listed.",
            commas(most)
        )));
    }
    let (mut paths, mut open) = (Vec::new(), vec![vec![0]]);
    while let Some(path) = open.pop() {
        let (last, first) = (path[path.len() - 1], open.len());
        // A piece that leaves by either bank makes the same route.
        let onward = IndexSet::<usize>::from_iter(graph.onward(last));
        open.extend(onward.into_iter().map(|next| [&path[..], &[next]].concat()));
        open[first..].reverse();
        paths.extend(graph.is_goal(last).then_some(path));
    }
    let cells = |&number: &usize| graph.positions[number].cells();
    Ok(paths
        .iter()
        .map(|path| route_through(puzzle, puzzle.start_cells(), path[1..].iter().map(cells)))
        .collect())
}
