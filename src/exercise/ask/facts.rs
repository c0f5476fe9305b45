//! The quantities that a question can ask about, each computed when it is first needed.

use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::api::{Score, Scoring};
use crate::error::{Error, Result};
use crate::notation::{Formula, Number, whole};
use crate::puzzle::{Puzzle, Route, Unit};
use crate::search::{Budget, Graph, Status};
use crate::text::{clip, commas};

const NAMES: [&str; 19] = [
    "moves",
    "jumps",
    "slides",
    "pairs",
    "travel",
    "pair_bound",
    "distance_bound",
    "bound",
    "routes",
    "positions",
    "dead_ends",
    "lost",
    "winnable",
    "farthest",
    "chance",
    "stones",
    "gaps",
    "m",
    "n",
];

/// A puzzle with more positions than this is searched only for what a question asks.
const SMALL: usize = 20_000;

/// The limit on each search but that for a solution, small enough for a notebook or a browser tab.
pub fn budget() -> Budget {
    Budget::default().positions(1_000_000).bytes(256 << 20)
}

/// "251,000", "1/8".
pub fn shown(number: &Number) -> String {
    if number.is_integer() { commas(number) } else { number.to_string() }
}

/// One of the named quantities, or a formula in them such as `travel - 2 * jumps`.
#[derive(Clone)]
pub struct Quantity {
    text: String,
    formula: Formula,
}

impl Quantity {
    pub fn parse(text: &str) -> Result<Self> {
        if text == "runs" {
            return Err(Error::input("`runs` is a list, so it stands alone in a \"how-many\".")
                .in_form("The runs are a list, and not a number."));
        }
        Ok(Self { formula: Formula::parse(text, &NAMES)?, text: text.to_string() })
    }

    pub fn name(&self) -> Option<&str> {
        if let Formula::Name(name) = &self.formula { Some(name) } else { None }
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// A puzzle, and what has been found out about it so far. Clones share their findings.
#[derive(Clone)]
pub struct Facts(Arc<Known>);

struct Known {
    puzzle: Puzzle,
    solution: OnceLock<Result<Option<Route>>>,
    graph: OnceLock<Result<Graph>>,
    routes: OnceLock<Result<Vec<Route>>>,
    is_small: OnceLock<bool>,
    scoring: OnceLock<Result<Scoring>>,
}

fn too_large(error: Error) -> Error {
    Error::new(error.kind(), format!("The puzzle is too large for this question. {error}"))
}

impl Facts {
    pub fn new(puzzle: Puzzle) -> Self {
        let (solution, graph, routes, is_small, scoring) = Default::default();
        Self(Arc::new(Known { puzzle, solution, graph, routes, is_small, scoring }))
    }

    /// The facts that are `known` about a puzzle, or new ones, which join them.
    pub fn among(known: &mut Vec<Self>, puzzle: &Puzzle) -> Self {
        let same =
            |facts: &&Self| facts.puzzle() == puzzle && facts.puzzle().title() == puzzle.title();
        known.iter().find(same).cloned().unwrap_or_else(|| {
            known.push(Self::new(puzzle.clone()));
            known[known.len() - 1].clone()
        })
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.0.puzzle
    }

    /// A shortest solution, unless the puzzle is impossible.
    pub fn solution(&self) -> Result<Option<&Route>> {
        let solve = || self.puzzle().solve_within(&Budget::default()).decided().map_err(too_large);
        self.0.solution.get_or_init(solve).as_ref().map(Option::as_ref).map_err(Error::clone)
    }

    /// A shortest solution, for a question that needs one.
    pub fn route(&self) -> Result<&Route> {
        self.solution()?.ok_or_else(|| {
            Error::input(format!(
                "The puzzle {} is impossible, so it has no solution to ask about. Change it, or ask whether it is possible.",
                clip(&self.puzzle().start().one_line())
            )).in_file("That is kind = \"possible\".")
        })
    }

    /// Whether it is quick to visit every position and to list every shortest solution.
    pub fn is_small(&self) -> bool {
        *self.0.is_small.get_or_init(|| {
            let census = self.puzzle().census_within(&budget().positions(SMALL));
            let limit = if self.puzzle().unit() == Unit::Moves { SMALL } else { SMALL / 10 };
            census.status() != Status::OutOfBudget
                && census.reachable() <= limit
                && census.shortest_routes().to_f64() <= SMALL as f64
        })
    }

    /// Whether it is quick to find the jumps and the slides.
    pub fn has_quick_counts(&self) -> bool {
        self.meets_bound() || self.is_small()
    }

    /// Whether the counting argument gives the jumps and slides of every shortest solution.
    fn meets_bound(&self) -> bool {
        let bound = self.puzzle().counting().map(|counting| counting.moves());
        self.puzzle().unit() == Unit::Moves
            && bound.is_ok()
            && bound == self.route().map(Route::len)
    }

    pub fn graph(&self) -> Result<&Graph> {
        let visit = || self.puzzle().graph_within(&budget()).map_err(too_large);
        self.0.graph.get_or_init(visit).as_ref().map_err(Error::clone)
    }

    /// Like [`Puzzle::score`], but a whole class's scores share their searches.
    pub fn score(&self, formula: &str) -> Result<Score> {
        let scoring = self.0.scoring.get_or_init(|| Scoring::new(self.puzzle()));
        scoring.as_ref().map_err(Error::clone)?.score(formula)
    }

    fn shortest_routes(&self) -> Result<&Vec<Route>> {
        self.route()?;
        self.graph()?;
        let list = || self.puzzle().shortest_routes().map_err(too_large);
        self.0.routes.get_or_init(list).as_ref().map_err(Error::clone)
    }

    /// The runs of each shortest solution, the usual solution's first.
    pub fn runs(&self) -> Result<Vec<Vec<usize>>> {
        Ok([self.route()?].into_iter().chain(self.shortest_routes()?).map(Route::runs).collect())
    }

    pub fn why_impossible(&self) -> String {
        let why = self.puzzle().explain_within(&budget());
        // A table's lines stay apart as the items of a list.
        let full = why.paragraphs().join("\n\n").replace("\n  ", "\n- ");
        say!("why-impossible", "{full}", argument = why.argument())
    }

    pub fn value(&self, quantity: &Quantity) -> Result<Number> {
        quantity.formula.value(&|name| self.named(name))
    }

    pub fn named(&self, name: &str) -> Result<Number> {
        let puzzle = self.puzzle();
        let winnable = || -> Result<usize> {
            let graph = self.graph()?;
            Ok((0..graph.positions().len()).filter_map(|at| graph.steps_to_goal(at)).count())
        };
        let team = |team: usize| {
            let kinds = puzzle.kinds().filter(|(_, piece)| piece.team() == team);
            kinds.map(|(cell, _)| puzzle.number_of(cell)).sum()
        };
        Ok(whole(match name {
            "moves" => self.route()?.len(),
            "jumps" => self.in_every_solution(name, Route::jumps)?,
            "slides" => self.in_every_solution(name, Route::slides)?,
            "pairs" => puzzle.counting()?.pairs(),
            "travel" => puzzle.counting()?.distance(),
            "pair_bound" => puzzle.counting()?.pair_bound(),
            "distance_bound" => puzzle.counting()?.distance_bound(),
            "bound" => puzzle.counting()?.moves(),
            "routes" => return Ok(whole(self.graph()?.census().shortest_routes().0)),
            "positions" => self.graph()?.census().reachable(),
            "dead_ends" => self.graph()?.census().dead_ends(),
            "lost" => self.graph()?.positions().len() - winnable()?,
            "winnable" => winnable()?,
            "farthest" => self.graph()?.census().farthest(),
            "chance" => {
                let (top, bottom) = self.graph()?.chance_of_winning()?.0.into_raw();
                return Ok(whole(top) / whole(bottom));
            }
            "stones" => puzzle.board().stones(),
            "gaps" => puzzle.start().gaps().len(),
            "m" => team(0),
            _ => team(1),
        }))
    }

    /// A count that is the same in every shortest solution. Otherwise a question has no one answer.
    fn in_every_solution(&self, name: &str, count: fn(&Route) -> usize) -> Result<usize> {
        let route = self.route()?;
        if !self.meets_bound()
            && let Some(other) = self.shortest_routes()?.iter().find(|r| count(r) != count(route))
        {
            return Err(Error::input(format!(
                "Shortest solutions differ in their {name}: one has {} and another {}. Ask for moves instead.",
                count(route),
                count(other)
            )));
        }
        Ok(count(route))
    }
}
