//! Why a puzzle has the minimum that it has, or has no solution.

use std::cmp::Reverse;
use std::fmt;

use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};

use super::score::best_score;
use crate::proof::report::Block;
use crate::proof::score::bound::Bound;
use crate::proof::{Argument, Finding, Strings, Terms, best_finding};
use crate::puzzle::{EMPTY, Puzzle, Route, Unit};
use crate::search::{Budget, Solution, Status};
use crate::text::{commas, counted};

/// The best argument found for a puzzle, written out with that puzzle's numbers.
///
/// ```
/// use frogs::{Argument, Puzzle};
///
/// let why = Puzzle::parse("FFF__TTT")?.explain()?;
/// assert_eq!((why.argument(), why.lower_bound()), (Argument::Counting, Some(21)));
/// assert_eq!(why.is_sharp(), Some(true));
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    puzzle: Puzzle,
    argument: Argument,
    lower_bound: Option<usize>,
    paragraphs: Vec<String>,
    solution: Solution,
    /// The paragraphs that are tables or pictures.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) exhibits: Vec<Block>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    score: Option<Terms>,
}

impl Explanation {
    /// The puzzle that is explained.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The sort of argument.
    pub fn argument(&self) -> Argument {
        self.argument
    }

    /// What the argument proves that no solution is shorter than. `None` if there is no solution.
    pub fn lower_bound(&self) -> Option<usize> {
        self.lower_bound
    }

    /// Whether some solution meets the bound. `None` if that is not known, or there is no solution.
    pub fn is_sharp(&self) -> Option<bool> {
        self.solution.meets(self.lower_bound)
    }

    /// The answer that the argument is about.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The argument in words. The last paragraph gives the verdict. One that is a table starts with spaces.
    pub fn paragraphs(&self) -> &[String] {
        &self.paragraphs
    }

    /// The argument's score, if it has one.
    pub fn score(&self) -> Option<&Terms> {
        self.score.as_ref()
    }

    /// The board as buttons and string, where untangling it helps.
    pub(crate) fn strings(&self) -> Option<Strings> {
        let strings = self.puzzle.strings();
        self.paragraphs.contains(&strings.to_string()).then_some(strings)
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.paragraphs.join("\n\n"))
    }
}

debug_as_display!(Explanation);

pub(super) fn explain(puzzle: &Puzzle, budget: &Budget) -> Explanation {
    let finding = strongest(puzzle);
    let meets =
        |route: &Route| Finding::strength(&finding) == route.len() && puzzle.board().is_row();
    let constructed = puzzle.construct().ok().filter(meets);
    let source =
        if constructed.is_some() { "Moving the two sides in runs gives" } else { "Search finds" };
    let solution = constructed
        .map_or_else(|| puzzle.search_unless_ruled_out(finding.as_ref(), budget), Solution::solved);
    let (mut argument, mut lower_bound) = (Argument::Search, solution.lower_bound());
    let (mut exhibits, mut score) = (Vec::new(), None);
    let mut paragraphs = match finding.filter(|finding| explains(puzzle, finding, &solution)) {
        Some(finding) => {
            (argument, lower_bound, exhibits, score) =
                (finding.argument, finding.bound, finding.blocks, finding.terms);
            exhibits
                .iter()
                .map(Block::to_string)
                .chain([verdict(puzzle, lower_bound, &solution, source)])
                .collect()
        }
        None => by_search(puzzle, &solution),
    };
    if puzzle.unit().has_chains() && puzzle.counts_each_move() && lower_bound.is_some() {
        let noun = puzzle.unit().noun();
        paragraphs.insert(0, format!("With one gap and no way back, no piece can move twice running. So each {noun} is one move."));
    }
    exhibits.retain(|block| !matches!(block, Block::Text(_)));
    let tangled = puzzle.leap().is_some() || puzzle.board().lines().is_some();
    if let Some(untangled) =
        tangled.then(|| puzzle.strings().to_string()).filter(|text| !paragraphs.contains(text))
    {
        paragraphs.insert(0, untangled);
    }
    Explanation {
        puzzle: puzzle.clone(),
        argument,
        lower_bound,
        paragraphs,
        solution,
        exhibits,
        score,
    }
}

/// The best of the ready arguments, or a score that proves more.
fn strongest(puzzle: &Puzzle) -> Option<Finding> {
    let ready = best_finding(puzzle);
    let is_counted = ready.as_ref().is_some_and(|one| one.argument == Argument::Counting);
    if is_counted || Finding::strength(&ready) == usize::MAX || !puzzle.counts_each_move() {
        return ready;
    }
    // Of equals, the first is kept.
    let all = [
        ready,
        best_score(puzzle, None),
        #[cfg(feature = "full")]
        by_formula(puzzle),
    ];
    all.into_iter().min_by_key(|finding| Reverse(Finding::strength(finding)))?
}

/// The usual bound for every size, at this size. With it, a snippet would outgrow the Playground's memory.
#[cfg(feature = "full")]
fn by_formula(puzzle: &Puzzle) -> Option<Finding> {
    let bound = Bound::usual(&puzzle.every_size().ok()?)?;
    let size = [1, 2, EMPTY].map(|cell| puzzle.number_of(cell));
    let moves = bound.needed().ok()?.at(size).ceil().to_usize()?;
    let here = Block::Text(format!("So here a solution has at least {}.", counted(moves, "move")));
    let blocks = [bound.grounds("").ok()?, vec![here]].concat();
    Some(Finding {
        argument: Argument::Theorem,
        bound: Some(moves),
        blocks,
        terms: None,
        formula: None,
    })
}

/// Whether a finding is worth giving as the reason for an answer.
fn explains(puzzle: &Puzzle, finding: &Finding, solution: &Solution) -> bool {
    match (finding.bound, solution.status()) {
        (None, _) => true,
        (Some(_), Status::Impossible) => false,
        // In plays or turns the bound only counts the pieces that move, which says little unless it is sharp.
        (Some(bound), _) => {
            solution.minimum() == Some(bound) || (bound > 0 && puzzle.counts_each_move())
        }
    }
}

fn verdict(puzzle: &Puzzle, bound: Option<usize>, solution: &Solution, source: &str) -> String {
    let (Some(bound), Some(proved)) = (bound, solution.lower_bound()) else {
        return "So the puzzle is impossible.".to_string();
    };
    let length = puzzle.unit().counted(proved);
    match (solution.status(), proved == bound) {
        (Status::Solved, true) => format!(
            "{source} a solution of exactly {length}. So the bound is sharp, and the minimum is {}.",
            commas(bound)
        ),
        (Status::Solved, false) => format!(
            "This bound is not sharp: the minimum is {length}. The step from {} up to {} is proved by search, not by an argument.",
            commas(bound),
            commas(proved)
        ),
        (_, true) => format!(
            "The search ran out of budget, so it is not known whether this bound is sharp.{}",
            upper_bound(puzzle)
        ),
        (_, false) => format!(
            "This bound is not sharp: before it ran out of budget, the search proved that a solution needs at least {length}.{}",
            upper_bound(puzzle)
        ),
    }
}

fn upper_bound(puzzle: &Puzzle) -> String {
    let say = |route: Route| {
        format!(
            " Solving one line at a time gives a solution of {}, which may not be the shortest.",
            puzzle.unit().counted(route.len())
        )
    };
    puzzle.construct().map(say).unwrap_or_default()
}

fn by_search(puzzle: &Puzzle, solution: &Solution) -> Vec<String> {
    let mut paragraphs = Vec::new();
    if puzzle.unit().has_chains()
        && solution.status() != Status::Impossible
        && let Ok(in_moves) = puzzle.edit().count(Unit::Moves).build()
        && let Some(Finding { argument, bound: Some(bound), .. }) = best_finding(&in_moves)
    {
        let (moves, unit) = (counted(bound, "single move"), puzzle.unit());
        paragraphs.push(format!("The {argument} argument shows that a solution has at least {moves}. It does not say how few {unit} can hold them."));
    }
    paragraphs.push(match (solution.minimum(), solution.status()) {
        (Some(minimum), _) => format!(
            "No argument was found for the minimum. It is proved by search: every shorter route was tried and fails, and one of {} succeeds.",
            puzzle.unit().counted(minimum)
        ),
        (_, Status::Impossible) => {
            "The puzzle is impossible, but no invariant was found that says why. That is proved by search: \
             every position that can be reached was visited, and none is the goal."
                .to_string()
        }
        _ => format!("No argument was found, so all that is known comes from exhaustive search. {solution}{}", upper_bound(puzzle)),
    });
    paragraphs
}
