//! The plain search of a puzzle, whose steps are moves, plays or turns, as the puzzle counts.

use indexmap::IndexMap;

use super::budget::Budget;
use super::census::Census;
use super::costs::search;
use super::plain::{Space, Until};
use super::solution::Solution;
use crate::puzzle::{Cell, EMPTY, Move, Position, Puzzle, Route, Unit};

pub(super) fn census(puzzle: &Puzzle, budget: &Budget) -> Census {
    search(puzzle, puzzle.start_cells().into(), Until::Exhausted, budget).census
}

pub(super) fn solve(start: &Position, budget: &Budget) -> Solution {
    let puzzle = start.puzzle();
    let tree = search(puzzle, start.cells().into(), Until::Goal, budget);
    match (tree.path(), tree.census.lower_bound()) {
        (Some(path), _) => Solution::solved(route_through(
            puzzle,
            path[0],
            path[1..].iter().map(|cells| &cells[..]),
        )),
        (None, Some(lower_bound)) => Solution::out_of_budget(lower_bound, puzzle.unit()),
        (None, None) => Solution::impossible(),
    }
}

impl Space for Puzzle {
    type State = Box<[Cell]>;

    fn steps(&self, cells: &Self::State, room: usize) -> Option<Vec<(Self::State, usize)>> {
        let table = self.move_table();
        let mut steps: Vec<Move> = match self.unit() {
            Unit::Moves | Unit::Cost => table.moves(cells).collect(),
            _ => occupied(self, cells)
                .flat_map(|from| {
                    landings(self, cells, from)
                        .into_values()
                        .map(move |last| last.starting_at(from))
                })
                .collect(),
        };
        // Of two ways round a ring between the same stones, a route takes the first.
        steps.dedup_by_key(|step| (step.from(), step.to()));
        let priced = |step| (table.after(cells, step), self.cost(step));
        (steps.len() <= room).then(|| steps.into_iter().map(priced).collect())
    }

    fn unit(&self) -> Unit {
        Puzzle::unit(self)
    }

    fn is_goal(&self, cells: &Self::State) -> bool {
        Puzzle::is_goal(self, cells)
    }

    fn bytes(&self) -> usize {
        // An allocation is rounded up to 16 bytes, after a header of 8.
        16 + (self.start_cells().len() + 8).next_multiple_of(16)
    }
}

fn occupied(puzzle: &Puzzle, cells: &[Cell]) -> impl Iterator<Item = usize> {
    puzzle.board().numbers().filter(|&stone| cells[stone] != EMPTY)
}

/// Each stone that one piece can reach in one step, with the last move of a shortest way there.
fn landings(puzzle: &Puzzle, cells: &[Cell], from: usize) -> IndexMap<usize, Move> {
    let (table, unit) = (puzzle.move_table(), puzzle.unit());
    let mut landings = IndexMap::new();
    let mut cells = cells.to_vec();
    let piece = cells[from];
    let singles: Vec<Move> =
        table.moves_from(&cells, from).filter(|&step| !unit.chains(step)).collect();
    let (mut at, mut done) = (from, 0);
    loop {
        if !puzzle.board().is_bank(at) {
            (cells[from], cells[at]) = (EMPTY, piece);
            for step in
                table.moves_from(&cells, at).filter(|&step| unit.chains(step) && step.to() != from)
            {
                landings.entry(step.to()).or_insert(step);
            }
            cells[at] = EMPTY;
        }
        let Some((&stone, _)) = landings.get_index(done) else { break };
        (at, done) = (stone, done + 1);
    }
    for step in singles {
        landings.entry(step.to()).or_insert(step);
    }
    landings
}

/// The route through positions that are each one step from the last.
pub(super) fn route_through<'a>(
    puzzle: &Puzzle,
    start: &[Cell],
    rest: impl IntoIterator<Item = &'a [Cell]>,
) -> Route {
    let mut route = Route::new(puzzle.at(start.into()));
    for next in rest {
        let cells = route.last().cells();
        let from = occupied(puzzle, cells)
            .find(|&stone| next[stone] == EMPTY)
            .expect("a step empties a stone");
        let landings = landings(puzzle, cells, from);
        let last = landings
            .values()
            .filter(|last| *puzzle.move_table().after(cells, last.starting_at(from)) == *next)
            .min_by_key(|&&last| puzzle.cost(last));
        let back = std::iter::successors(last, |step| landings.get(&step.from()));
        back.copied().collect::<Vec<_>>().into_iter().rev().for_each(|step| route.apply(step));
    }
    route
}
