//! Plays a rule for choosing moves at many sizes, until it fails.

use std::collections::HashSet;

use super::counting::counting;
use super::report::Block;
use super::trial::{Size, Sizes, Trial};
use crate::error::Result;
use crate::puzzle::{Move, Puzzle, Route};
use crate::text::{counted, word};

/// Pieces that may go backward can wander for a long time before they repeat themselves.
const MAX_MOVES: usize = 5_000;

/// The most sizes in the table of lengths.
const MAX_SHOWN: usize = 12;

pub(crate) fn try_strategy(
    puzzle: &Puzzle,
    choose: &dyn Fn(&Route) -> Option<Move>,
) -> Result<Trial> {
    let sizes = Sizes::like(puzzle)?;
    let mut rows =
        vec![Vec::from(["size", "moves", "jumps", "slides"].map(|name| word("heading", name)))];
    let mut meets_the_bound = true;
    for (solved, Size { name, puzzle, .. }) in sizes.rows.iter().enumerate() {
        let mut route = Route::new(puzzle.start());
        if let Err(why) = play(&mut route, choose) {
            let so_far = if solved == 0 {
                String::new()
            } else {
                say!("solves-smaller", "It solves every smaller row.") + " "
            };
            let verdict = Block::Verdict(
                so_far + &say!("strategy-fails", "It fails for {name}: {why}", name, why),
            );
            let failure = Some(format!("a strategy that first fails for {name}"));
            return Ok(Trial {
                failure,
                blocks: vec![verdict, Block::Film(route)],
                range: sizes.range.clone(),
            });
        }
        let numbers = [route.moves().len(), route.jumps(), route.slides()];
        meets_the_bound &= counting(puzzle).is_ok_and(|counting| counting.moves() == numbers[0]);
        rows.push([name.clone()].into_iter().chain(numbers.map(|n| n.to_string())).collect());
    }
    rows.truncate(1 + MAX_SHOWN);
    let shortest = meets_the_bound
        .then(|| say!("meets-bound", "Each of its solutions meets the counting bound."));
    let checked =
        say!("strategy-checked", "Checked: it solves the row for {range}.", range = &sizes.range);
    let blocks = vec![
        Block::Verdict(Vec::from_iter([checked].into_iter().chain(shortest)).join(" ")),
        Block::Table(rows),
        Block::Text(say!(
            "strategy-no-proof",
            "That is not yet a proof for every size. Why can it never go wrong?"
        )),
    ];
    Ok(Trial { failure: None, blocks, range: sizes.range })
}

/// Plays to the goal, or says why not.
fn play(route: &mut Route, choose: &dyn Fn(&Route) -> Option<Move>) -> Result<(), String> {
    let mut seen = HashSet::new();
    while !route.is_solved() {
        let after = || counted(route.moves().len(), "move");
        if route.last().is_dead_end() {
            return Err(say!("strategy-stuck", "it is stuck after {so_far}.", so_far = after()));
        } else if !seen.insert(route.last().cells().to_vec()) {
            return Err(say!(
                "strategy-circles",
                "after {so_far} it is back where it has been before.",
                so_far = after()
            ));
        } else if route.moves().len() == MAX_MOVES {
            return Err(say!(
                "strategy-endless",
                "it has not finished after {so_far}.",
                so_far = after()
            ));
        }
        let step = choose(route).ok_or_else(|| format!("it chooses no move after {}.", after()))?;
        route
            .push(step.from(), step.to())
            .map_err(|error| format!("it chooses an illegal move. {error}"))?;
    }
    Ok(())
}
