//! Puzzles that need more than a blind search. Each is given far too few positions for one.

use frogs::Builder;
use frogs::prelude::*;

fn minimum(puzzle: Builder, positions: usize) -> Option<usize> {
    let found = puzzle.build().unwrap().solve_within(&Budget::default().positions(positions));
    assert!(found.route().is_none_or(Route::is_solved) && found.status() != Status::OutOfBudget);
    found.minimum()
}

#[test]
fn a_route_that_meets_the_counting_bound_is_looked_for_first() {
    assert_eq!(minimum(Puzzle::row(6, 10, 6), 5_000), Some(156));
    assert_eq!(minimum(Puzzle::row(14, 2, 14), 5_000), Some(252));
    assert_eq!(minimum(Puzzle::row(9, 3, 7).backward(true), 5_000), Some(111));
    assert_eq!(minimum(Puzzle::row(8, 1, 8).banks(true), 5_000), Some(152));
    assert_eq!(minimum(Puzzle::row(18, 1, 18).count(Unit::Plays), 5_000), Some(360));
}

#[test]
fn hints_reach_large_rows() {
    let puzzle = Puzzle::classic(40).unwrap();
    assert_eq!(
        puzzle.play("40-41 42-40").unwrap().end().hint().unwrap().unwrap().to_string(),
        "43-42"
    );
    assert_eq!(puzzle.play("40-41 42-40 41-42").unwrap().lost_at().unwrap(), Some(3));
}

#[test]
fn a_wildcard_that_can_only_be_the_gap_is_the_gap() {
    let fifteen =
        |start| Puzzle::builder(start).goal("ABCD\nEFGH\nIJKL\nMNO?").jump(0).backward(true);
    assert_eq!(minimum(fifteen("MEFD\nKBCH\nJAGL\nI_NO"), 1_000_000), Some(28));
    assert_eq!(minimum(fifteen("ABCD\nEFGH\nIJKL\nMON_"), 0), None);
    let row = Puzzle::row(21, 1, 21).goal(&format!("{}?{}", "T".repeat(21), "F".repeat(21)));
    assert_eq!(minimum(row, 0), Some(483));
}

#[test]
fn pieces_that_the_goal_does_not_name_are_searched_as_one_kind() {
    let across =
        |start| Puzzle::builder(start).goal("????\n????\n????\n???A").jump(0).backward(true);
    assert_eq!(minimum(across("ABCD\nEFGH\nIJKL\nMNO_"), 300), Some(21));
}

#[test]
fn a_one_way_puzzle_is_searched_from_both_ends() {
    let puzzle = Puzzle::builder("FFFTT\nFF_TT\nFFTTT");
    let census = puzzle.clone().build().unwrap().census().unwrap();
    let one_ended: usize = census.layers()[..census.minimum().unwrap()].iter().sum();
    assert_eq!(minimum(puzzle, one_ended), census.minimum());
}
