//! Things that no move changes. If one differs between the start and the goal, there is no solution.

use super::finding::{Argument, Finding};
use super::reach::Reach;
use super::strings::Strings;
use crate::puzzle::{ANY, Cell, EMPTY, Hop, MoveTable, Over, Puzzle};
use crate::text::{clip, counted, list};

/// No piece leaves its part of the board, and in a part with no gap nothing moves at all.
pub(super) fn components(strings: &Strings) -> Option<Finding> {
    let puzzle = strings.puzzle();
    if puzzle.board().has_banks() || strings.components().len() < 2 {
        return None;
    }
    let (start, goal) = (puzzle.start_cells(), puzzle.goal_cells());
    let why = strings.components().iter().find_map(|part| {
        let stones = part.stones();
        let number = |cells: &[Cell], cell| stones.iter().filter(|&&stone| cells[stone] == cell).count();
        let place = format!("{} {}", if stones.len() == 1 { "stone" } else { "stones" }, part.listed());
        let wanted = puzzle.kinds().map(|(cell, _)| cell).chain([EMPTY]).find(|&cell| number(goal, cell) > number(start, cell));
        if let Some(cell) = wanted {
            let needs = puzzle.piece_in(cell).map_or(counted(number(goal, cell), "gap"), |piece| piece.counted(number(goal, cell)));
            return Some(format!(
                "No move leads into or out of the part made of {place}. The goal needs {needs} there, but the start has {}, and that can never change.",
                number(start, cell)
            ));
        }
        let changed = stones.iter().find(|&&stone| ![start[stone], ANY].contains(&goal[stone])).filter(|_| number(start, EMPTY) == 0)?;
        Some(format!("The part made of {place} has no gap, so nothing in it ever moves. But the goal needs a different piece on stone {changed}."))
    })?;
    Some(Finding::impossible(Argument::Components, vec![strings.to_string(), why]))
}

/// Pieces that would have no move that `may_take` allows, even if every other stone were just as they needed it.
fn frozen_stones(
    puzzle: &Puzzle,
    start: &[Cell],
    may_take: impl Fn(&MoveTable, Cell, &Hop) -> bool,
) -> Vec<usize> {
    let table = puzzle.move_table();
    let mut stays: Vec<bool> = start.iter().map(|&cell| cell != EMPTY).collect();
    let can_leave = |stays: &[bool], stone: usize| {
        table.leaving(stone).any(|(_, hop)| {
            let mut hurdles = hop.over.iter().filter(|&&passed| stays[passed]);
            let may_jump = |&passed: &usize| {
                hop.jump && table.may_pass(table.relation(start[stone], start[passed]))
            };
            !stays[hop.to] && may_take(table, start[stone], hop) && hurdles.all(may_jump)
        })
    };
    let (mut stones, mut before) = (Vec::from_iter(puzzle.board().numbers()), 0);
    while before != stones.len() {
        before = stones.len();
        stones.retain(|&stone| {
            stays[stone] = stays[stone] && !can_leave(&stays, stone);
            stays[stone]
        });
        // A thaw may spread either way along a row.
        stones.reverse();
    }
    stones
}

fn is_misplaced(puzzle: &Puzzle, cells: &[Cell], stone: usize) -> bool {
    ![cells[stone], ANY].contains(&puzzle.goal_cells()[stone])
}

/// Whether forward moves cannot win, because some piece is frozen where the goal does not want it.
pub(crate) fn is_frozen(puzzle: &Puzzle, cells: &[Cell]) -> bool {
    frozen_stones(puzzle, cells, MoveTable::is_forward)
        .into_iter()
        .any(|stone| is_misplaced(puzzle, cells, stone))
}

pub(super) fn frozen(puzzle: &Puzzle) -> Option<Finding> {
    let mut stones = frozen_stones(puzzle, puzzle.start_cells(), MoveTable::may_take);
    stones.sort_unstable();
    let wanted =
        *stones.iter().find(|&&stone| is_misplaced(puzzle, puzzle.start_cells(), stone))?;
    let stuck = match stones[..] {
        [only] => format!("The piece on stone {only} has no move, wherever the others stand."),
        _ => format!(
            "Look at the pieces on stones {}. While they all stay there, none of them has a move, wherever the others stand. \
             So none can be the first to move, and they stay for ever.",
            list(stones, "and")
        ),
    };
    let text = format!("{stuck} But the goal needs something else on stone {wanted}.");
    Some(Finding::impossible(Argument::Frozen, vec![text]))
}

/// In a row or a ring, pieces that may not jump each other keep their order.
pub(super) fn order_in_row(puzzle: &Puzzle) -> Option<Finding> {
    let (board, table) = (puzzle.board(), puzzle.move_table());
    let straight = board.rows() == 1 && board.lines().is_none() && puzzle.leap().is_none();
    if !straight || board.has_banks() || puzzle.goal_cells().contains(&ANY) {
        return None;
    }
    // Compares the start with the goal, looking only at the pieces that `label` names.
    let differs = |why: &str, label: &dyn Fn(Cell) -> Option<Cell>| {
        let seen = |cells: &[Cell]| {
            cells
                .iter()
                .filter(|&&cell| cell != EMPTY)
                .filter_map(|&cell| label(cell))
                .collect::<Vec<_>>()
        };
        let (start, goal) = (seen(puzzle.start_cells()), seen(puzzle.goal_cells()));
        let turns = if board.is_ring() { start.len() } else { 0 };
        if (0..=turns).any(|turn| start[turn..].iter().chain(&start[..turn]).eq(&goal)) {
            return None;
        }
        let [start, goal] = [start, goal].map(|cells| {
            clip(&puzzle.joined(&Vec::from_iter(cells.iter().map(|&cell| puzzle.symbol(cell)))))
        });
        let way = if board.is_ring() { "round the ring" } else { "along the row" };
        let text = format!(
            "{why}, so their order {way} never changes. It is {start} at the start, but the goal needs {goal}."
        );
        Some(Finding::impossible(Argument::Order, vec![text]))
    };
    let first_of_team = |cell| {
        puzzle.kinds().map(|(first, _)| first).find(|&first| table.team(first) == table.team(cell))
    };
    if !Reach::all(puzzle).iter().any(Reach::jumps) {
        differs("No piece can pass another", &Some)
    } else if !table.may_pass(Over::Other) {
        differs("Pieces of different teams cannot pass each other", &first_of_team)
    } else if !table.may_pass(Over::Own) {
        let within = |team| {
            differs("Pieces of one team cannot pass each other", &|cell| {
                (table.team(cell) == team).then_some(cell)
            })
        };
        (0..puzzle.pieces().len()).find_map(within)
    } else {
        None
    }
}

/// The argument against the 14-15 puzzle: it needs one gap, pieces that all differ, and stones of two colours.
pub(super) fn parity(strings: &Strings) -> Option<Finding> {
    let puzzle = strings.puzzle();
    let (start, goal) = (puzzle.start_cells(), puzzle.goal_cells());
    let ([gap], false) = (&puzzle.start().gaps()[..], puzzle.board().has_banks()) else {
        return None;
    };
    let stones = strings.components().iter().find(|part| part.stones().contains(gap))?.stones();
    let dark = two_colours(strings, *gap)?;
    // Where the goal wants the thing that starts on each stone, gap included.
    let mut bound_for = vec![0; start.len()];
    for &stone in stones {
        let mut homes = stones.iter().filter(|&&home| goal[home] == start[stone]);
        let twins = stones.iter().filter(|&&other| start[other] == start[stone]).count();
        bound_for[stone] = *homes.next().filter(|_| twins == 1)?;
    }
    let home = bound_for[*gap];
    let mut swaps = 0;
    for &stone in stones {
        while bound_for[stone] != stone {
            let other = bound_for[stone];
            bound_for.swap(stone, other);
            swaps += 1;
        }
    }
    let word = |odd| if odd { "odd" } else { "even" };
    let darks: Vec<usize> = stones.iter().copied().filter(|&stone| dark[stone]).collect();
    let paragraphs = vec![
        format!(
            "Colour stones {} dark and the others light. Every move joins a dark stone to a light one, so every move changes the colour of the gap. \
             The gap must go from stone {gap} to stone {home}, so a solution would have an {} number of moves.",
            list(darks, "and"),
            word(dark[home])
        ),
        format!(
            "Every move also swaps two things: a piece and the gap. The start can be turned into the goal by {} of any two things, and however \
             it is done, the number of swaps is {}. No number of moves is both odd and even.",
            counted(swaps, "swap"),
            word(swaps % 2 == 1)
        ),
    ];
    (dark[home] != (swaps % 2 == 1)).then_some(Finding::impossible(Argument::Parity, paragraphs))
}

/// Which stones are an odd number of strings from `first`, if every string joins an odd stone to an even one.
fn two_colours(strings: &Strings, first: usize) -> Option<Vec<bool>> {
    let mut dark = vec![None; strings.puzzle().start_cells().len()];
    let mut stack = vec![(first, false)];
    while let Some((stone, colour)) = stack.pop() {
        match dark[stone].replace(colour) {
            None => stack.extend(strings.neighbours(stone).iter().map(|&next| (next, !colour))),
            Some(earlier) if earlier != colour => return None,
            Some(_) => {}
        }
    }
    Some(dark.into_iter().map(|colour| colour == Some(true)).collect())
}
