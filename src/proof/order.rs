//! On a path or a cycle no piece can pass another, and that decides where each must go.

use super::finding::{Argument, Finding};
use super::strings::{Component, Shape, Strings};
use crate::puzzle::{ANY, Cell, EMPTY, Puzzle};
use crate::text::{commas, counted};

/// The longest path or cycle that is worked out. A cycle takes time in the cube of its length.
const MAX_LENGTH: usize = 200;

/// `by_matching` is the distance bound, which is mentioned if this one beats it.
pub(super) fn finding(strings: &Strings, by_matching: Option<usize>) -> Option<Finding> {
    let puzzle = strings.puzzle();
    if puzzle.board().has_banks() {
        return None;
    }
    let mut paragraphs = vec![strings.to_string()];
    let (mut journeys, mut covers_board) = (Vec::new(), true);
    for part in strings.components() {
        let pieces: Vec<&str> = symbols(puzzle, puzzle.start_cells(), part).collect();
        if part.shape() == Shape::Branching || part.stones().len() > MAX_LENGTH {
            covers_board &= pieces.is_empty();
            continue;
        }
        let way = if part.shape() == Shape::Cycle { "round the loop" } else { "along the line" };
        let keeps = format!(
            "A piece moves only to an empty button next to it, so no piece can pass another. They keep their order {way}: {}.",
            pieces.join(" ")
        );
        let Some(found) = shortest_journeys(puzzle, part) else {
            let goal: Vec<&str> = part
                .stones()
                .iter()
                .map(|&stone| puzzle.symbol(puzzle.goal_cells()[stone]))
                .collect();
            paragraphs.push(keeps);
            paragraphs.push(format!("Read {way}, the goal is {}. There is no way to place the pieces on it in their order.", goal.join(" ")));
            return Some(Finding::impossible(Argument::Order, paragraphs));
        };
        if found.iter().any(|&moves| moves > 0) {
            paragraphs.push(keeps);
            journeys.extend(found);
        }
    }
    let total: usize = journeys.iter().sum();
    let sum = if (2..=12).contains(&journeys.len()) {
        journeys.iter().map(usize::to_string).collect::<Vec<_>>().join(" + ") + " = "
    } else {
        String::new()
    };
    let mut conclusion = format!(
        "Of all the ways to fit that order to the goal, the cheapest takes {sum}{}, piece by piece. No solution can be shorter.",
        counted(total, "move")
    );
    if let Some(weaker) = by_matching.filter(|&weaker| weaker < total) {
        conclusion += &format!(
            " Sending each piece the quickest way to a goal, as if pieces could pass, proves only {}.",
            commas(weaker)
        );
    }
    paragraphs.push(conclusion);
    (covers_board && total > 0).then_some(Finding::new(Argument::Order, Some(total), paragraphs))
}

fn symbols<'a>(
    puzzle: &'a Puzzle,
    cells: &[Cell],
    part: &Component,
) -> impl Iterator<Item = &'a str> {
    part.stones().iter().filter_map(|&stone| Some(puzzle.piece_in(cells[stone])?.symbol()))
}

/// How far each piece goes, in the cheapest way to reach the goal that keeps their order.
fn shortest_journeys(puzzle: &Puzzle, part: &Component) -> Option<Vec<usize>> {
    let length = part.stones().len() as isize;
    let on = |cells: &[Cell], place: isize| cells[part.stones()[place.rem_euclid(length) as usize]];
    let held = (0..length).map(|place| (place, on(puzzle.start_cells(), place)));
    let pieces: Vec<(isize, Cell)> = held.filter(|&(_, cell)| cell != EMPTY).collect();
    // Unroll a cycle into an endless line, and try every stretch of one lap as the place to end up.
    // Beyond two laps away every piece goes over a lap, and all could go a lap less.
    let stretches = if part.shape() == Shape::Cycle { -2 * length..=3 * length } else { 0..=0 };
    let fit_at = |first: isize| {
        let goal: Vec<(isize, Cell)> =
            (first..first + length).map(|place| (place, on(puzzle.goal_cells(), place))).collect();
        fit(&pieces, &goal)
    };
    stretches.filter_map(fit_at).min_by_key(|journeys| journeys.iter().sum::<usize>())
}

/// Places the pieces on a line in order, meeting the goal at the least total distance.
fn fit(pieces: &[(isize, Cell)], goal: &[(isize, Cell)]) -> Option<Vec<usize>> {
    // cost[j][i]: the least cost of putting the first i pieces on the first j places.
    let mut cost = vec![vec![None; pieces.len() + 1]; goal.len() + 1];
    cost[0][0] = Some(0);
    let journey = |i: usize, j: usize| {
        [pieces[i].1, ANY].contains(&goal[j].1).then(|| pieces[i].0.abs_diff(goal[j].0))
    };
    let may_skip = |j: usize| [EMPTY, ANY].contains(&goal[j].1);
    for j in 0..goal.len() {
        for i in 0..=pieces.len() {
            let placed = i.checked_sub(1).and_then(|last| Some(cost[j][last]? + journey(last, j)?));
            cost[j + 1][i] = placed.into_iter().chain(cost[j][i].filter(|_| may_skip(j))).min();
        }
    }
    cost[goal.len()][pieces.len()]?;
    let mut journeys = Vec::new();
    for j in (0..goal.len()).rev() {
        let i = pieces.len() - journeys.len();
        if !(may_skip(j) && cost[j][i] == cost[j + 1][i]) {
            journeys.push(journey(i - 1, j)?);
        }
    }
    journeys.reverse();
    Some(journeys)
}
