//! Finds a score: a linear program weighs the named counts, and whole numbers check its answer.

use std::collections::BTreeSet;

use microlp::{ComparisonOp, OptimizationDirection, Problem, Variable};

use super::bound::{Weights, written};
use super::ingredients::Ingredient;
use super::patterns::{change, patterns, patterns_at_every_size, table};
use crate::notation::whole;
use crate::proof::finding::{Argument, Finding, Terms};
use crate::proof::report::Block;
use crate::puzzle::{ANY, Cell, Position, Puzzle, Route, Rows};
use crate::text::{commas, counted};

/// A larger weight is no longer easy to check.
const MAX_WEIGHT: i32 = 30;

/// How far the solver's rounding may be out.
const SLACK: f64 = 1e-6;

/// A score that rises toward the goal, and the patterns on which it was checked.
struct Found {
    puzzle: Puzzle,
    weights: Vec<(i64, Ingredient)>,
    /// The most that a move gains. If that is 0, the goal cannot be reached.
    step: i64,
    moves: Vec<Route>,
}

/// The simplest score that proves the most, or else that proves `enough`, if a reader can check it.
///
/// Given every position that can be `reached`, it need hold only for the moves made in those.
pub(crate) fn find_score(
    puzzle: &Puzzle,
    enough: Option<usize>,
    reached: Option<&[Position]>,
) -> Option<Finding> {
    puzzle.target().filter(|_| puzzle.board().rows() == 1)?;
    let (ingredients, mut moves) = with_patterns(puzzle, &|counts| patterns(puzzle, counts))?;
    if let Some(positions) = reached {
        let from = |at: &Position| {
            Vec::from_iter(at.moves().into_iter().map(|step| Route::of(at.clone(), [step])))
        };
        moves = positions.iter().flat_map(from).collect();
    }
    let (weights, step) = best_weights(puzzle, &ingredients, &moves, enough)?;
    let found = Found { puzzle: puzzle.clone(), weights, step, moves };
    found.finding(reached.map(<[Position]>::len))
}

/// Of the scores that hold for all these rows, the simplest that proves most about their own puzzle.
pub(crate) fn find_weights(rows: &Rows) -> Option<Weights> {
    let (ingredients, moves) =
        with_patterns(&rows.puzzle, &|counts| patterns_at_every_size(rows, counts))?;
    best_weights(&rows.puzzle, &ingredients, &moves, None).map(|(weights, _)| exact(&weights))
}

fn exact(weights: &[(i64, Ingredient)]) -> Weights {
    weights.iter().map(|&(weight, ingredient)| (whole(weight), ingredient)).collect()
}

/// The counts that can be used, and a move of each pattern.
fn with_patterns(
    puzzle: &Puzzle,
    patterns: &dyn Fn(&[Ingredient]) -> Option<Vec<Route>>,
) -> Option<(Vec<Ingredient>, Vec<Route>)> {
    let mut ingredients = Ingredient::all(puzzle);
    // Long jumps have too many patterns once their neighbours matter.
    let moves = patterns(&ingredients).or_else(|| {
        ingredients.retain(|ingredient| !matches!(ingredient, Ingredient::Beside(..)));
        patterns(&ingredients)
    })?;
    Some((ingredients, moves))
}

/// The weights, and the most that a move then gains.
fn best_weights(
    puzzle: &Puzzle,
    ingredients: &[Ingredient],
    moves: &[Route],
    enough: Option<usize>,
) -> Option<(Vec<(i64, Ingredient)>, i64)> {
    let each = |of: &dyn Fn(Ingredient) -> i64| ingredients.iter().map(|&one| of(one)).collect();
    let program = Program {
        changes: moves.iter().map(|one| each(&|ingredient| change(ingredient, one))).collect(),
        rise: each(&|one| one.rise(puzzle)),
    };
    let mut used: Vec<usize> = (0..ingredients.len()).collect();
    let target = program.best(&used)?.min(enough.unwrap_or(usize::MAX));
    for unwanted in (0..ingredients.len()).rev() {
        let others = Vec::from_iter(used.iter().copied().filter(|&one| one != unwanted));
        if program.best(&others).is_some_and(|bound| bound >= target) {
            used = others;
        }
    }
    let (weights, step) = program.smallest_weights(&used, target)?;
    let weights = weights.into_iter().zip(used).map(|(weight, at)| (weight, ingredients[at]));
    Some((weights.filter(|&(weight, _)| weight != 0).collect(), step))
}

/// What each pattern, and the whole game, does to each count.
struct Program {
    changes: BTreeSet<Vec<i64>>,
    rise: Vec<i64>,
}

fn dot(weights: &[i64], used: &[usize], counts: &[i64]) -> i64 {
    weights.iter().zip(used).map(|(weight, &at)| weight * counts[at]).sum()
}

impl Program {
    /// Adds a weight for each count, as a part above 0 and a part below, and holds every move to `step`.
    fn weigh(
        &self,
        problem: &mut Problem,
        used: &[usize],
        step: f64,
        objective: impl Fn(f64) -> f64,
    ) -> Vec<[Variable; 2]> {
        let mut part = |rise: i64| problem.add_var(objective(rise as f64), (0.0, f64::INFINITY));
        let weights =
            Vec::from_iter(used.iter().map(|&at| [1, -1].map(|sign| part(sign * self.rise[at]))));
        let distinct = BTreeSet::from_iter(
            self.changes.iter().map(|by| Vec::from_iter(used.iter().map(|&at| by[at]))),
        );
        for by in distinct {
            problem.add_constraint(weighted(&weights, by), ComparisonOp::Le, step);
        }
        weights
    }

    /// The most steps that these counts can prove to be needed. It is infinite if the goal is out of reach.
    fn steps(&self, used: &[usize]) -> Option<f64> {
        let mut problem = Problem::new(OptimizationDirection::Maximize);
        self.weigh(&mut problem, used, 1.0, |rise| rise);
        match problem.solve() {
            Ok(solution) => Some(solution.objective()),
            Err(microlp::Error::Unbounded) => Some(f64::INFINITY),
            Err(_) => None,
        }
    }

    /// The same as a bound. `usize::MAX` stands for "impossible".
    fn best(&self, used: &[usize]) -> Option<usize> {
        self.steps(used).map(|steps| (steps - SLACK).ceil() as usize)
    }

    /// The smallest whole weights that prove the target, and the most that a move then gains.
    ///
    /// They are the program's answer, scaled and rounded. Asking the solver for whole numbers can take for ever.
    fn smallest_weights(&self, used: &[usize], target: usize) -> Option<(Vec<i64>, i64)> {
        let (step, steps) = match target {
            usize::MAX => (0.0, 1.0),
            _ => (1.0, self.steps(used)?.min(target as f64) - SLACK),
        };
        let mut problem = Problem::new(OptimizationDirection::Minimize);
        let parts = self.weigh(&mut problem, used, step, |_| 1.0);
        let rise = weighted(&parts, used.iter().map(|&at| self.rise[at]).collect());
        problem.add_constraint(rise, ComparisonOp::Ge, steps);
        let solution = problem.solve().ok()?;
        let exact = Vec::from_iter(parts.iter().map(|&[up, down]| solution[up] - solution[down]));
        let largest = exact.iter().fold(0.0, |most, weight| weight.abs().max(most));
        (1..=MAX_WEIGHT).find_map(|scale| {
            let rounded = |weight: &f64| (weight / largest * f64::from(scale)).round() as i64;
            let weights = Vec::from_iter(exact.iter().map(rounded));
            let step = self.changes.iter().map(|by| dot(&weights, used, by)).fold(0, i64::max);
            let rise = usize::try_from(dot(&weights, used, &self.rise)).ok()?;
            let holds = rise > 0 && (step == 0 || rise.div_ceil(step as usize) >= target);
            holds.then_some((weights, step))
        })
    }
}

fn weighted(weights: &[[Variable; 2]], counts: Vec<i64>) -> impl Iterator<Item = (Variable, f64)> {
    weights
        .iter()
        .zip(counts)
        .flat_map(|(&[up, down], count)| [(up, count as f64), (down, -count as f64)])
}

impl Found {
    fn score(&self, count: impl Fn(Ingredient) -> i64) -> i64 {
        self.weights.iter().map(|&(weight, ingredient)| weight * count(ingredient)).sum()
    }

    fn ends(&self) -> [i64; 2] {
        let puzzle = &self.puzzle;
        [puzzle.start_cells(), puzzle.goal_cells()]
            .map(|cells| self.score(|one| one.value(puzzle, cells)))
    }

    fn rise(&self) -> i64 {
        self.ends()[1] - self.ends()[0]
    }

    /// `None` if it proves that there is no solution.
    fn bound(&self) -> Option<usize> {
        (self.step > 0).then(|| (self.rise() as usize).div_ceil(self.step as usize))
    }

    fn formula(&self) -> String {
        written(&exact(&self.weights), &self.puzzle)
    }

    /// The argument, if its table is short enough to check.
    fn finding(&self, reached: Option<usize>) -> Option<Finding> {
        let puzzle = &self.puzzle;
        let ingredients = Vec::from_iter(self.weights.iter().map(|&(_, ingredient)| ingredient));
        let meanings = ingredients
            .iter()
            .map(|one| format!("{} counts {}", one.name(puzzle), one.meaning(puzzle)));
        let meanings = Vec::from_iter(meanings).join("; ");
        let ring = if puzzle.board().is_ring() {
            " Read the ring as a row that starts at stone 1."
        } else {
            ""
        };
        let [start, goal] = self.ends().map(|end| commas(end).replace('-', "−"));
        let cases = reached.map_or(String::new(), |positions| {
            format!(
                " that arise in play. Which those are comes from visiting all {}",
                counted(positions, "position")
            )
        });
        let mut blocks = vec![
            Block::Text(format!(
                "Give each position a score: {}. Here {meanings}.{ring}",
                self.formula()
            )),
            Block::Text(format!(
                "The score is {start} at the start and {goal} at the goal. What a move does to it depends only on the stones that the move touches. These are all the cases{cases}."
            )),
        ];
        let moves = self
            .moves
            .iter()
            .map(|one| (one, whole(self.score(|ingredient| change(ingredient, one)))));
        blocks.extend(table(&Vec::from_iter(moves), &ingredients, &whole(1))?);
        blocks.push(Block::Text(match self.bound() {
            Some(bound) => format!(
                "The score must rise by {}, and no move raises it by more than {}. So a solution has at least {}.",
                commas(self.rise()),
                self.step,
                counted(bound, "move")
            ),
            None => "The score must rise, but no move raises it.".to_string(),
        }));
        Some(Finding {
            argument: Argument::Score,
            bound: self.bound(),
            blocks,
            terms: Some(self.terms()),
            formula: Some(self.formula()),
        })
    }

    /// The score as a sum over stones and pairs of stones, found by putting those alone on the board.
    fn terms(&self) -> Terms {
        let (puzzle, mut terms) = (&self.puzzle, Terms::new(self.step));
        let alone = |held: &[(usize, Cell)]| {
            let mut cells = vec![ANY; puzzle.start_cells().len()];
            held.iter().for_each(|&(stone, cell)| cells[stone] = cell);
            self.score(|ingredient| ingredient.sum(puzzle, &cells))
        };
        let on = |stone| (0..=puzzle.pieces().len() as Cell).map(move |cell| (stone, cell));
        let singles =
            Vec::from_iter(puzzle.board().numbers().flat_map(on).map(|one| (one, alone(&[one]))));
        for &(one, weight) in &singles {
            terms.add(puzzle, weight, &[one]);
            for &(other, its) in singles.iter().filter(|(other, _)| other.0 > one.0) {
                terms.add(puzzle, alone(&[one, other]) - weight - its, &[one, other]);
            }
        }
        terms
    }
}
