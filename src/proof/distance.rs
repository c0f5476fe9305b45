//! The distance bound: give each piece a goal of its own, as cheaply as can be.

use super::finding::{Argument, Finding};
use super::reach::Reach;
use crate::puzzle::{ANY, EMPTY, Puzzle, Unit};
use crate::text::counted;

/// The largest board that is worked out. Matching takes time in the cube of the stones.
const MAX_STONES: usize = 400;

/// The cost of a pairing that cannot be: more than any true total.
const NEVER: i64 = 1 << 40;

/// One piece's share of the bound.
struct Journey {
    from: usize,
    to: usize,
    moves: usize,
}

pub(crate) fn matching_bound(puzzle: &Puzzle) -> Option<usize> {
    finding(puzzle).map_or(Some(0), |finding| finding.bound)
}

pub(super) fn finding(puzzle: &Puzzle) -> Option<Finding> {
    let board = puzzle.board();
    if board.stones() > MAX_STONES {
        return None;
    }
    let Some(mut journeys) = journeys(puzzle) else {
        let text = "Pretend that no piece is ever in another's way, and that there is always someone to jump over. \
            Even then, the pieces cannot each get to a place of their own that fits the goal.";
        return Some(Finding::impossible(Argument::Distance, vec![text.to_string()]));
    };
    journeys.retain(|journey| journey.moves > 0);
    let (unit, total) = (puzzle.unit(), journeys.iter().map(|journey| journey.moves).sum());
    if unit != Unit::Moves {
        let text = format!(
            "However the pieces are matched to the goal, at least {} must move. A {} moves only one piece, so no solution has fewer than {}.",
            counted(journeys.len(), "piece"),
            unit.noun(),
            unit.counted(total)
        );
        return Some(Finding {
            argument: Argument::Distance,
            bound: Some(total),
            paragraphs: vec![text],
        });
    }
    let mut paragraphs = vec![
        "Pretend that no piece is ever in another's way. Each piece still needs some moves to reach a place that fits the goal, \
         and no two pieces can end on the same stone."
            .to_string(),
    ];
    if (1..=12).contains(&journeys.len()) {
        let describe = |journey: &Journey| {
            let name = puzzle
                .piece_in(puzzle.start_cells()[journey.from])
                .map_or("piece", |piece| piece.name());
            format!(
                "the {name} on stone {} to {} ({})",
                journey.from,
                board.name(journey.to),
                counted(journey.moves, "move")
            )
        };
        paragraphs.push(format!(
            "The cheapest way to share out the goal sends {}.",
            crate::text::list(journeys.iter().map(describe), "and")
        ));
    }
    paragraphs.push(format!(
        "At the very least that takes {} in all, so no solution can be shorter.",
        counted(total, "move")
    ));
    Some(Finding { argument: Argument::Distance, bound: Some(total), paragraphs })
}

fn journeys(puzzle: &Puzzle) -> Option<Vec<Journey>> {
    let (board, start, goal) = (puzzle.board(), puzzle.start_cells(), puzzle.goal_cells());
    let reaches = Reach::all(puzzle);
    // A play or a turn can go a long way, so all that is sure is that it takes one.
    let most = if puzzle.unit() == Unit::Moves { usize::MAX } else { 1 };
    let distances_from = |stone: usize| match usize::from(start[stone]).checked_sub(1) {
        Some(kind) => reaches[kind]
            .distances_from(stone)
            .into_iter()
            .map(|moves| Some(moves?.min(most)))
            .collect(),
        None => vec![Some(0); start.len()],
    };
    if board.has_banks() {
        let leave = |from| {
            let distances = distances_from(from);
            [0, start.len() - 1]
                .into_iter()
                .filter_map(|to| Some(Journey { from, to, moves: distances[to]? }))
                .min_by_key(|journey| journey.moves)
        };
        return board.numbers().filter(|&stone| start[stone] != EMPTY).map(leave).collect();
    }
    // Gaps are matched too, for nothing, so that every stone of the goal is filled.
    let costs_from = |from: usize| {
        let distances = distances_from(from);
        let cost = |to: usize| {
            distances[to]
                .filter(|_| [start[from], ANY].contains(&goal[to]))
                .map_or(NEVER, |moves| moves as i64)
        };
        board.numbers().map(cost).collect::<Vec<_>>()
    };
    let costs: Vec<Vec<i64>> = board.numbers().map(costs_from).collect();
    let journey = |(row, column): (usize, usize)| {
        (costs[row][column] < NEVER).then(|| Journey {
            from: row + 1,
            to: column + 1,
            moves: costs[row][column] as usize,
        })
    };
    cheapest_matching(&costs).into_iter().enumerate().map(journey).collect()
}

/// The column for each row of a square table, at the least total cost: the Hungarian method.
///
/// Rows join one at a time, each by the cheapest chain of reassignments. A price on
/// each row and column keeps every cost from going negative, so Dijkstra's method finds that chain.
fn cheapest_matching(costs: &[Vec<i64>]) -> Vec<usize> {
    let size = costs.len();
    let (mut row_price, mut column_price) = (vec![0; size], vec![0; size]);
    let mut column_of = vec![0; size];
    let mut row_of: Vec<Option<usize>> = vec![None; size];
    for newcomer in 0..size {
        // For each column: the cost of the cheapest chain to it so far, and the last row on that chain.
        let mut chain = vec![(i64::MAX, newcomer); size];
        let mut open: Vec<usize> = (0..size).collect();
        let mut closed = Vec::new();
        let (mut row, mut spent) = (newcomer, 0);
        let free = loop {
            for &column in &open {
                chain[column] = chain[column]
                    .min((spent + costs[row][column] - row_price[row] - column_price[column], row));
            }
            let nearest =
                (0..open.len()).min_by_key(|&at| (chain[open[at]].0, row_of[open[at]].is_some()));
            let column =
                open.swap_remove(nearest.expect("some column is free while a row is unmatched"));
            spent = chain[column].0;
            match row_of[column] {
                Some(holder) => row = holder,
                None => break column,
            }
            closed.push((row, column));
        };
        row_price[newcomer] += spent;
        for (row, column) in closed {
            row_price[row] += spent - chain[column].0;
            column_price[column] -= spent - chain[column].0;
        }
        let mut column = free;
        loop {
            let row = chain[column].1;
            row_of[column] = Some(row);
            column = std::mem::replace(&mut column_of[row], column);
            if row == newcomer {
                break;
            }
        }
    }
    column_of
}
