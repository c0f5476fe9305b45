//! Searches to watch, and the referee of a learner's heuristic.

use std::collections::HashMap;
use std::fmt;

use num_traits::{Signed, ToPrimitive};

use crate::error::{Error, Result};
use crate::proof::report::{Block, written};
use crate::proof::score::TypedScore;
use crate::puzzle::{Position, Puzzle, Route};
use crate::search::{Budget, Exploration, Order};
use crate::text::commas;

/// The most positions in which a heuristic is compared with the truth.
const MAX_POSITIONS: usize = 200_000;

/// What an estimate of the cost still to come is worth: whether it is safe, and what work it saves.
///
/// ```
/// let puzzle = frogs::Puzzle::classic(3)?;
/// assert!(puzzle.heuristic("order(F,T)")?.never_overestimates());
/// assert!(!puzzle.heuristic("2 order(F,T)")?.never_overestimates());
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone)]
pub struct Heuristic {
    is_safe: bool,
    search: Exploration,
    pub(crate) blocks: Vec<Block>,
}

impl Heuristic {
    /// Whether it is *admissible*: nowhere above the true cost still to come.
    pub fn never_overestimates(&self) -> bool {
        self.is_safe
    }

    /// The A* search that it guides.
    pub fn a_star(&self) -> Exploration {
        self.search.clone()
    }
}

impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&written(&self.blocks))
    }
}

debug_as_display!(Heuristic);

impl Puzzle {
    /// Searches in an order of your choice, and keeps what is needed to watch it.
    pub fn explore(&self, order: Order) -> Result<Exploration> {
        Exploration::new(self, order, None)
    }

    /// Tries an estimate of the cost still to come, written with the counts of a [`score`](Self::score).
    ///
    /// A fraction is rounded up, and anything below 0 is 0.
    pub fn heuristic(&self, formula: &str) -> Result<Heuristic> {
        let typed = TypedScore::read(self, formula)?;
        if typed.modulus.is_some() || typed.stated.is_some() {
            return Err(Error::input(say!(
                "heuristic-plain",
                "A heuristic estimates a cost, so it takes no `mod` or `->`."
            )));
        }
        referee(self, &|position| {
            let value = typed.value(position)?.ceil();
            Ok(if value.is_negative() { 0 } else { value.to_usize().unwrap_or(usize::MAX) })
        })
    }

    /// Like [`heuristic`](Self::heuristic), for any estimate that you work out from a position.
    pub fn heuristic_by(&self, estimate: impl Fn(&Position) -> usize) -> Result<Heuristic> {
        referee(self, &|position| Ok(estimate(position)))
    }
}

fn referee(puzzle: &Puzzle, estimate: &dyn Fn(&Position) -> Result<usize>) -> Result<Heuristic> {
    let graph = puzzle.graph_within(&Budget::default().positions(MAX_POSITIONS));
    let graph = graph.map_err(|error| {
        error.at("A heuristic is tried in every position, so the puzzle must be small")
    })?;
    let (mut estimates, mut too_high) = (HashMap::new(), Vec::new());
    for (number, position) in graph.positions().iter().enumerate() {
        let estimate = estimate(position)?;
        estimates.insert(position.cells(), estimate);
        if let Some(truth) = graph.steps_to_goal(number).filter(|&truth| truth < estimate) {
            too_high.push((truth, number));
        }
    }
    let all = commas(estimates.len());
    // The nearest to a goal is the easiest to see through.
    let mut blocks = match too_high.iter().min() {
        None => vec![Block::Verdict(say!(
            "never-over",
            "It never overestimates, in any of the {all} positions.",
            all
        ))],
        Some(&(truth, number)) => {
            let position = &graph.positions()[number];
            let caption = say!(
                "estimate-truth",
                "Estimate {estimate}, truth {truth}",
                estimate = commas(estimates[position.cells()]),
                truth
            );
            let finish = position.search_within(&Budget::default()).into_route()?;
            let how = if finish.is_empty() {
                say!("is-a-goal", "This is a goal.")
            } else {
                say!("wins-from-here", "From here, {finish} wins.", finish = &finish)
            };
            vec![
                Block::Verdict(say!(
                    "over-in",
                    "It overestimates in {some} of the {all} positions.",
                    some = commas(too_high.len()),
                    all
                )),
                Block::Boards(vec![(caption, finish)]),
                Block::Text(how),
            ]
        }
    };
    let blind = puzzle.explore(Order::CheapestFirst)?;
    let search = Exploration::new(
        puzzle,
        Order::CheapestFirst,
        Some(&|position| estimates[position.cells()]),
    )?;
    let length = |one: &Exploration| one.route().map(Route::len);
    let row = |name: &str, one: &Exploration| {
        vec![name.to_string(), commas(one.steps()), length(one).map_or("–".into(), commas)]
    };
    let headings = vec![
        say!("search-name", "search"),
        say!("search-steps", "steps"),
        say!("search-found", "solution"),
    ];
    let rows = [row(&say!("cheapest-first", "cheapest-first"), &blind), row("A*", &search)];
    blocks.push(Block::Table([&[headings], &rows[..]].concat()));
    let saved = (200 * blind.steps().saturating_sub(search.steps()) / blind.steps()).div_ceil(2);
    let work = match search.steps() < blind.steps() {
        true => say!("saves-work", "It saves {saved}% of the work.", saved),
        false => say!("saves-nothing", "It saves no work."),
    };
    blocks.push(Block::Text(match (too_high.is_empty(), length(&search) == length(&blind)) {
        (true, _) => work,
        (false, true) => say!(
            "best-by-luck",
            "{work} A* found the best solution, but nothing promised that.",
            work
        ),
        (false, false) => say!("best-missed", "{work} But A* missed the best solution.", work),
    }));
    Ok(Heuristic { is_safe: too_high.is_empty(), search, blocks })
}
