//! The search of a game whose moves have costs. Its layers are those of equal cost.

use num_bigint::BigUint;

use super::budget::Budget;
use super::census::Census;
use super::frontier::{self, Order, Run};
use super::plain::{self, Space, Tree, Until};
use crate::puzzle::Unit;

/// The plain search, unless the game has costs.
pub(super) fn search<P: Space>(
    space: &P,
    start: P::State,
    until: Until,
    budget: &Budget,
) -> Tree<P::State> {
    // A reader's own game shows that it has costs only when the plain search meets one.
    if space.unit() != Unit::Cost
        && let Some(tree) = plain::search(space, start.clone(), until, budget)
    {
        return tree;
    }
    let run = frontier::search(space, start, (Order::CheapestFirst, &|_| 0), until, budget);
    let census = census(space, &run, until, budget);
    let mut places = vec![0; run.nodes.len()];
    run.taken.iter().zip(0..).for_each(|(&node, place)| places[node] = place);
    Tree {
        states: run.taken.iter().map(|&node| run.state(node).clone()).collect(),
        parents: run.taken.iter().map(|&at| places[run.nodes[at].parent.unwrap_or(0)]).collect(),
        goal: run.goal.map(|node| places[node] as usize),
        census,
    }
}

/// If the search was cut short, the last cost that it came to is left out, since its layer may not be whole.
fn census<P: Space>(space: &P, run: &Run<P::State>, until: Until, budget: &Budget) -> Census {
    let cost = |node: usize| run.nodes[node].cost;
    let last = run.taken.last().map_or(0, |&node| cost(node));
    // Each cost up to the last needs a place in the list of layers.
    let most = budget.bytes / 64;
    let complete = !run.ran_out && last < most && (until == Until::Exhausted || run.goal.is_none());
    let layers = vec![0; if complete { last + 1 } else { last.min(most).max(1) }];
    let mut census = Census {
        complete,
        layers,
        unit: Unit::Cost,
        minimum: run.goal.map(cost),
        ..Census::default()
    };
    let mut routes = vec![BigUint::ZERO; run.nodes.len()];
    routes[0] += 1u8;
    for &node in run.taken.iter().filter(|_| until == Until::Exhausted) {
        let Some(layer) = census.layers.get_mut(cost(node)) else {
            census.minimum = census.minimum.filter(|&minimum| minimum < cost(node));
            break;
        };
        *layer += 1;
        let (state, here) = (run.state(node), std::mem::take(&mut routes[node]));
        let steps = space.steps(state, usize::MAX).unwrap_or_default();
        census.dead_ends += usize::from(steps.is_empty() && !space.is_goal(state));
        if space.is_goal(state) && census.minimum == Some(cost(node)) {
            census.shortest_routes.0 += &here;
        }
        let on_the_way = |(next, step): &(P::State, usize)| {
            run.positions
                .get(next)
                .copied()
                .filter(|&next| cost(next) == cost(node).saturating_add(*step))
        };
        // Two moves to the same position make one route.
        for next in std::collections::BTreeSet::from_iter(steps.iter().filter_map(on_the_way)) {
            routes[next] += &here;
        }
    }
    census
}
