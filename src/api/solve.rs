//! Answering a puzzle by the best means, and searching it.

use crate::error::Result;
use crate::proof::score::Ingredient;
use crate::proof::score::patterns::{change, patterns_at_every_size};
use crate::proof::{Finding, best_finding};
use crate::puzzle::{Puzzle, Route};
use crate::search::{self, Budget, Census, Graph, Solution};

impl Puzzle {
    /// A shortest solution. If there is none, or the default budget runs out, the error says which.
    ///
    /// ```
    /// assert_eq!(frogs::Puzzle::classic(100)?.solve()?.len(), 10_200);
    /// # Ok::<(), frogs::Error>(())
    /// ```
    pub fn solve(&self) -> Result<Route> {
        self.solve_within(&Budget::default()).into_route()
    }

    /// A shortest solution, the finding that there is none, or a lower bound.
    ///
    /// It searches only if no construction meets a bound and no invariant forbids the goal.
    pub fn solve_within(&self, budget: &Budget) -> Solution {
        self.constructed_minimum().map_or_else(
            || self.search_unless_ruled_out(best_finding(self).as_ref(), budget),
            Solution::solved,
        )
    }

    /// A shortest route, found by search alone. [`solve`](Self::solve) also uses what can be proved.
    pub fn search(&self) -> Result<Route> {
        search::solve(&self.start(), &Budget::default()).into_route()
    }

    /// Visits every reachable position. It is an error if the default budget runs out.
    pub fn census(&self) -> Result<Census> {
        self.census_within(&Budget::default()).finished()
    }

    /// Visits every reachable position, or as many as the budget allows.
    pub fn census_within(&self, budget: &Budget) -> Census {
        search::census(self, budget)
    }

    /// The position graph. It is an error if the default budget runs out.
    pub fn graph(&self) -> Result<Graph> {
        self.graph_within(&Budget::default())
    }

    /// The position graph. It is an error if the budget runs out.
    pub fn graph_within(&self, budget: &Budget) -> Result<Graph> {
        search::graph(self, budget)
    }

    /// Every shortest solution. It is an error if there are too many to list; the [`Census`] counts any number.
    pub fn shortest_routes(&self) -> Result<Vec<Route>> {
        search::shortest_routes(self)
    }

    /// A route built by rule, if counting or `travel - pairs` proves that none is shorter.
    fn constructed_minimum(&self) -> Option<Route> {
        let route =
            (self.counts_each_move() && self.board().is_row()).then(|| self.construct().ok())??;
        let by_score = || {
            let gain =
                |one: &Route| change(Ingredient::Travel, one) - change(Ingredient::Pairs, one);
            let patterns = patterns_at_every_size(&self.every_size().ok()?, &[])?;
            usize::try_from(gain(&route)).ok().filter(|_| patterns.iter().all(|one| gain(one) <= 1))
        };
        let bound = self.counting().ok().map(|counting| counting.moves()).or_else(by_score)?;
        (route.moves().len() == bound).then_some(route)
    }

    pub(super) fn search_unless_ruled_out(
        &self,
        finding: Option<&Finding>,
        budget: &Budget,
    ) -> Solution {
        match finding.map_or(Some(0), |finding| finding.bound) {
            Some(bound) => self.start().search_within(budget).at_least(bound),
            None => Solution::impossible(),
        }
    }
}
