//! The distance bound: give each piece a goal of its own, as cheaply as can be.

use super::finding::{Argument, Finding, Terms};
use super::matching::cheapest_matching;
use super::reach::Reach;
use super::report::Block;
use crate::puzzle::{ANY, EMPTY, Puzzle, Unit};
use crate::text::counted;

/// The largest board that is worked out. Matching takes time in the cube of the stones.
const MAX_STONES: usize = 400;

/// With more kinds of piece, there are too many boards of weights to check.
const MAX_WEIGHED: usize = 3;

/// The cost of a pairing that cannot be: more than any true total.
const NEVER: i64 = 1 << 40;

/// One piece's share of the bound.
struct Journey {
    from: usize,
    to: usize,
    moves: usize,
    /// Its price in the matching, from which the weights come.
    price: i64,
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
    journeys.retain(|journey| puzzle.start_cells()[journey.from] != EMPTY);
    let (unit, total) = (puzzle.unit(), journeys.iter().map(|journey| journey.moves).sum());
    if unit == Unit::Cost {
        let text = format!(
            "Even with nothing in their way, the pieces need {} to reach places that fit a goal. Each costs at least 1.",
            counted(total, "move")
        );
        return Some(Finding::new(Argument::Distance, Some(total), vec![text]));
    } else if !puzzle.counts_each_move() {
        let text = format!(
            "However the pieces are matched to the goal, at least {} must move. A {} moves only one piece, so no solution has fewer than {}.",
            counted(total, "piece"),
            unit.noun(),
            unit.counted(total)
        );
        return Some(Finding::new(Argument::Distance, Some(total), vec![text]));
    }
    let opening = "Pretend that no piece is ever in another's way. Each piece still needs some moves to reach a place that fits the goal, \
        and no two pieces can end on the same stone. This is the cheapest way to share out the goal.";
    let mut rows = vec![Vec::from(["piece", "from", "to", "moves"].map(String::from))];
    for Journey { from, to, moves, .. } in &journeys {
        let name = puzzle.piece_in(puzzle.start_cells()[*from]).map_or("", |piece| piece.name());
        rows.push(vec![name.to_string(), board.name(*from), board.name(*to), moves.to_string()]);
    }
    let closing =
        format!("That makes {} in all, so no solution can be shorter.", counted(total, "move"));
    let blocks = vec![Block::Text(opening.to_string()), Block::Table(rows), Block::Text(closing)];
    let mut finding =
        Finding { blocks, ..Finding::new(Argument::Distance, Some(total), Vec::new()) };
    let has_choice = journeys.len() > puzzle.pieces().len() && puzzle.pieces().len() <= MAX_WEIGHED;
    if has_choice && board.rows() > 1 && !puzzle.goal_cells().contains(&ANY) {
        add_weights(&mut finding, puzzle, &journeys);
    }
    Some(finding)
}

/// Shows that no matching is cheaper, by a score with a weight on each stone.
fn add_weights(finding: &mut Finding, puzzle: &Puzzle, journeys: &[Journey]) {
    let (mut terms, mut all, mut ends) = (Terms::new(1), Vec::new(), [0, 0]);
    for ((cell, _), reach) in puzzle.kinds().zip(Reach::all(puzzle)) {
        // A stone's weight is the least that it costs to get there, less the price of the piece that does.
        let mut least = vec![NEVER; puzzle.board().stones()];
        for journey in journeys.iter().filter(|one| puzzle.start_cells()[one.from] == cell) {
            for (least, moves) in least.iter_mut().zip(&reach.distances_from(journey.from)[1..]) {
                *least = moves.map_or(NEVER, |moves| moves as i64 - journey.price).min(*least);
            }
        }
        let reached = least.iter().copied().filter(|&weight| weight < NEVER);
        let (low, high) = (reached.clone().min().unwrap_or(0), reached.max().unwrap_or(0));
        let weights = Vec::from_iter(least.iter().map(|&weight| weight.min(high) - low));
        for (stone, &weight) in (1..).zip(&weights) {
            terms.add(puzzle, weight, &[(stone, cell)]);
            ends[0] += weight * i64::from(puzzle.start_cells()[stone] == cell);
            ends[1] += weight * i64::from(puzzle.goal_cells()[stone] == cell);
        }
        all.push(weights);
    }
    let [start, goal] = ends;
    finding.blocks.push(Block::Text(format!(
        "To be sure that no sharing is cheaper, give each piece the weight of the stone that it stands on. \
         No move takes a piece to a weight more than 1 higher. The weights add up to {start} at the start and {goal} at the goal."
    )));
    finding.blocks.push(Block::Weights(puzzle.clone(), all));
    finding.terms = Some(terms);
}

fn journeys(puzzle: &Puzzle) -> Option<Vec<Journey>> {
    let (board, start, goal) = (puzzle.board(), puzzle.start_cells(), puzzle.goal_cells());
    let reaches = Reach::all(puzzle);
    // A play or a turn can go a long way, so all that is sure is that it takes one.
    let most =
        if puzzle.counts_each_move() || puzzle.unit() == Unit::Cost { usize::MAX } else { 1 };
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
                .filter_map(|to| Some(Journey { from, to, moves: distances[to]?, price: 0 }))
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
    let (columns, prices) = cheapest_matching(&costs);
    let journey = |(row, column): (usize, usize)| {
        (costs[row][column] < NEVER).then(|| Journey {
            from: row + 1,
            to: column + 1,
            moves: costs[row][column] as usize,
            price: prices[row],
        })
    };
    columns.into_iter().enumerate().map(journey).collect()
}
