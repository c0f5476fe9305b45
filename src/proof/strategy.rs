//! Plays a rule for choosing moves at many sizes, until it fails.

use std::collections::HashSet;

use super::counting::counting;
use super::report::Block;
use super::trial::{Size, Sizes, Trial};
use crate::error::Result;
use crate::puzzle::{Move, Puzzle, Route};
use crate::text::counted;

/// Pieces that may go backward can wander for a long time before they repeat themselves.
const MAX_MOVES: usize = 5_000;

/// The most sizes in the table of lengths.
const MAX_SHOWN: usize = 12;

pub(crate) fn try_strategy(
    puzzle: &Puzzle,
    choose: &dyn Fn(&Route) -> Option<Move>,
) -> Result<Trial> {
    let sizes = Sizes::like(puzzle)?;
    let mut rows = vec![Vec::from(["size", "moves", "jumps", "slides"].map(String::from))];
    let mut meets_the_bound = true;
    for (solved, Size { name, puzzle, .. }) in sizes.rows.iter().enumerate() {
        let mut route = Route::new(puzzle.start());
        if let Err(why) = play(&mut route, choose) {
            let so_far = if solved == 0 { "" } else { "It solves every smaller row. " };
            let verdict = Block::Verdict(format!("{so_far}It fails for {name}: {why}"));
            let failure = Some(format!("a strategy that first fails for {name}"));
            return Ok(Trial { failure, blocks: vec![verdict, Block::Film(route)] });
        }
        let numbers = [route.moves().len(), route.jumps(), route.slides()];
        meets_the_bound &= counting(puzzle).is_ok_and(|counting| counting.moves() == numbers[0]);
        rows.push([name.clone()].into_iter().chain(numbers.map(|n| n.to_string())).collect());
    }
    rows.truncate(1 + MAX_SHOWN);
    let shortest =
        if meets_the_bound { " Each of its solutions meets the counting bound." } else { "" };
    let blocks = vec![
        Block::Verdict(format!("Checked: it solves the row for {}.{shortest}", sizes.range)),
        Block::Table(rows),
        Block::Text("That is not yet a proof for every size. Why can it never go wrong?".into()),
    ];
    Ok(Trial { failure: None, blocks })
}

/// Plays to the goal, or says why not.
fn play(route: &mut Route, choose: &dyn Fn(&Route) -> Option<Move>) -> Result<(), String> {
    let mut seen = HashSet::new();
    while !route.is_solved() {
        let after = || counted(route.moves().len(), "move");
        if route.last().is_dead_end() {
            return Err(format!("it is stuck after {}.", after()));
        } else if !seen.insert(route.last().cells().to_vec()) {
            return Err(format!("after {} it is back where it has been before.", after()));
        } else if route.moves().len() == MAX_MOVES {
            return Err(format!("it has not finished after {}.", after()));
        }
        let step = choose(route).ok_or_else(|| format!("it chooses no move after {}.", after()))?;
        route
            .push(step.from(), step.to())
            .map_err(|error| format!("it chooses an illegal move. {error}"))?;
    }
    Ok(())
}
