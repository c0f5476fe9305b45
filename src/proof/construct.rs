//! Solutions built by a rule, with no search.

use crate::error::{Error, Result};
use crate::puzzle::{Direction, Move, Puzzle, Route, shape};
use crate::text::{clip, counted};

pub(crate) fn construct(puzzle: &Puzzle) -> Result<Route> {
    let (row, column) = ([Direction::Left, Direction::Right], [Direction::Up, Direction::Down]);
    let route = in_three_stages(puzzle).or_else(|| line_by_line(puzzle, column, row));
    route.or_else(|| line_by_line(puzzle, row, column)).ok_or_else(|| {
        Error::input("No construction fits this puzzle. It needs slides and jumps, and two sides that swap along a row, or round one gap along rows and columns.")
    })
}

/// The frogs slide up until one gap is left between the sides. Then the sides swap, and the toads slide home.
fn in_three_stages(puzzle: &Puzzle) -> Option<Route> {
    let [m, gaps, n] = shape(puzzle).filter(|_| puzzle.board().is_row())?;
    let frogs = (1..=m).rev().flat_map(|frog| (frog..frog + gaps - 1).map(|at| (at, at + 1)));
    let swap = swap_in_runs(m, n).into_iter().map(|(from, to)| (from + gaps, to + gaps));
    let toads = (1..=n).flat_map(|home| (home..home + gaps - 1).rev().map(|at| (at + 1, at)));
    let mut route = Route::new(puzzle.start());
    for (from, to) in frogs.chain(swap).chain(toads) {
        route.push(from, to).ok()?;
    }
    route.is_solved().then_some(route)
}

pub(crate) fn play_runs(puzzle: &Puzzle, runs: &[usize]) -> Result<Route> {
    if runs.iter().copied().fold(0, usize::saturating_add) > MAX_RUN_MOVES {
        let limit = counted(MAX_RUN_MOVES, "move");
        return Err(Error::input(format!("The runs are over the limit of {limit}.")));
    }
    let mut route = Route::new(puzzle.start());
    for (run, &length) in (1..).zip(runs) {
        play_run(&mut route, run, length)?;
    }
    Ok(route)
}

/// Adds the run with this number to a route. The odd runs are the first team's.
pub(super) fn play_run(route: &mut Route, run: usize, length: usize) -> Result<()> {
    let (puzzle, team) = (route.puzzle().clone(), (run + 1) % 2);
    let table = puzzle.move_table();
    for _ in 0..length {
        let position = route.last();
        let is_theirs = |&step: &Move| {
            let piece = position.cells()[step.from()];
            table.team(piece) == team && table.is_forward(piece, table.hop(step))
        };
        let moves: Vec<Move> = position.moves().into_iter().filter(is_theirs).collect();
        let [step] = moves[..] else {
            let theirs = puzzle.pieces().iter().find(|piece| piece.team() == team);
            let why = say!(
                "run-breaks",
                "Move {number}, in run {run}: the {who} have {moves} in {position}, and a run needs exactly one.",
                number = route.moves().len() + 1,
                run,
                who = theirs.map_or("others".into(), |piece| piece.all()),
                choices = moves.len(),
                moves = counted(choices, "forward move"),
                position = clip(&position.one_line())
            );
            return Err(Error::illegal(why, route.clone()));
        };
        route.apply(step);
    }
    Ok(())
}

fn line_by_line(puzzle: &Puzzle, along: [Direction; 2], across: [Direction; 2]) -> Option<Route> {
    let [mut gap] = puzzle.start().gaps()[..] else { return None };
    let mut route = Route::new(puzzle.start());
    let mut visited = vec![false; puzzle.start_cells().len()];
    let mut spine = swap_around(puzzle, gap, along).into_iter();
    loop {
        if !std::mem::replace(&mut visited[gap], true) {
            for (from, to) in swap_around(puzzle, gap, across) {
                route.push(from, to).ok()?;
            }
        }
        let Some((from, to)) = spine.next() else {
            return route.is_solved().then_some(route);
        };
        route.push(from, to).ok()?;
        gap = from;
    }
}

/// The moves that swap the stones before a gap with the stones after it, on the line through it.
fn swap_around(puzzle: &Puzzle, gap: usize, [back, on]: [Direction; 2]) -> Vec<(usize, usize)> {
    let board = puzzle.board();
    let side = |way: Direction| {
        // A ring is cut where its numbering starts again.
        let next = move |&stone: &usize| {
            board
                .beyond(stone, way.offset())
                .filter(|&next| !board.is_bank(next) && (next > stone) == (way == on))
        };
        std::iter::successors(Some(gap), next).skip(1).collect::<Vec<_>>()
    };
    let (before, after) = (side(back), side(on));
    let line: Vec<usize> = before.iter().rev().chain([&gap]).chain(&after).copied().collect();
    swap_in_runs(before.len(), after.len())
        .into_iter()
        .map(|(from, to)| (line[from], line[to]))
        .collect()
}

/// Pieces on a ring can run for ever.
const MAX_RUN_MOVES: usize = 5_000_000;

/// The moves that swap `m` frogs with `n` toads, on stones counted from 0.
///
/// There are m + n + 1 runs, frogs first. They grow by one from 1 and shrink by one
/// to 1. None moves more animals than its side has, nor more than two beyond what
/// the other side has: one jump over each of them, and a slide at either end.
fn swap_in_runs(m: usize, n: usize) -> Vec<(usize, usize)> {
    let mut is_frog: Vec<bool> = (0..=m + n).map(|stone| stone < m).collect();
    let (mut gap, mut moves) = (m, Vec::new());
    for run in 1..=m + n + 1 {
        let frogs_move = run % 2 == 1;
        let (own, other) = if frogs_move { (m, n) } else { (n, m) };
        for _ in 0..run.min(m + n + 2 - run).min(own).min(other + 2) {
            let behind = |stones| if frogs_move { gap - stones } else { gap + stones };
            let from = if is_frog[behind(1)] == frogs_move { behind(1) } else { behind(2) };
            moves.push((from, gap));
            (is_frog[gap], gap) = (frogs_move, from);
        }
    }
    moves
}
