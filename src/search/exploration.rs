//! A search that can be watched, one step at a time.

use std::fmt;

use super::budget::{Budget, out_of_budget};
use super::frontier::{Order, search};
use super::plain::{Space, Until};
use super::steps::route_through;
use crate::error::Result;
use crate::puzzle::{Position, Puzzle, Route};
use crate::text::{commas, counted};

const MAX_POSITIONS: usize = 1_000_000;

/// How many steps are kept for the picture.
const MAX_SHOWN: usize = 30;

/// What a search did on its way to a goal. Its picture is the tree, which can be stepped through.
#[derive(Clone)]
pub struct Exploration {
    route: Option<Route>,
    steps: usize,
    pub(crate) opening: Growth,
}

/// The first steps of a search.
#[derive(Clone, serde::Serialize)]
#[cfg_attr(feature = "web", derive(serde::Deserialize))]
pub(crate) struct Growth {
    pub twigs: Vec<Twig>,
    /// The twig that each step takes from the frontier.
    pub taken: Vec<usize>,
    pub has_estimates: bool,
    pub is_cut_short: bool,
    pub summary: String,
}

#[derive(Clone, serde::Serialize)]
#[cfg_attr(feature = "web", derive(serde::Deserialize))]
pub(crate) struct Twig {
    pub label: String,
    pub parent: Option<usize>,
    pub cost: usize,
    pub estimate: usize,
    pub is_goal: bool,
}

impl Exploration {
    pub(crate) fn new(
        puzzle: &Puzzle,
        order: Order,
        estimate: Option<&dyn Fn(&Position) -> usize>,
    ) -> Result<Self> {
        let guess = |cells: &<Puzzle as Space>::State| {
            estimate.map_or(0, |estimate| estimate(&puzzle.at(cells.clone())))
        };
        let budget = Budget::default().positions(MAX_POSITIONS);
        let run =
            search(puzzle, puzzle.start_cells().into(), (order, &guess), Until::Goal, &budget);
        if run.ran_out {
            return Err(out_of_budget(format_args!(
                "This search met over {} positions. Watch it on a smaller puzzle.",
                commas(MAX_POSITIONS)
            )));
        }
        let route = run.goal.map(|goal| {
            route_through(
                puzzle,
                puzzle.start_cells(),
                run.path(goal)[1..].iter().map(|it| &it[..]),
            )
        });
        let taken = run.taken[..run.taken.len().min(MAX_SHOWN)].to_vec();
        let mut twigs = Vec::new();
        for (at, node) in run.nodes.iter().enumerate() {
            if node.parent.is_some_and(|parent| !taken.contains(&parent)) {
                break;
            }
            let position = puzzle.at(run.state(at).clone());
            let (label, is_goal) = (position.one_line(), position.is_goal());
            twigs.push(Twig {
                label,
                parent: node.parent,
                cost: node.cost,
                estimate: node.estimate,
                is_goal,
            });
        }
        let steps = counted(run.taken.len(), "step");
        let summary = match &route {
            Some(route) => format!(
                "After {steps} the search has a solution of {}.",
                puzzle.unit().counted(route.len())
            ),
            None => format!("After {steps} the frontier is empty, so there is no solution."),
        };
        let opening = Growth {
            twigs,
            taken,
            has_estimates: estimate.is_some(),
            is_cut_short: run.taken.len() > MAX_SHOWN,
            summary,
        };
        Ok(Self { route, steps: run.taken.len(), opening })
    }

    /// The solution that it found, if there is one. It need not be the shortest.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// Its work: how many times it took a position from the frontier.
    pub fn steps(&self) -> usize {
        self.steps
    }
}

impl fmt::Display for Exploration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.opening.summary)
    }
}

debug_as_display!(Exploration);
