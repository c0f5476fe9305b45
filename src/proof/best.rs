//! Tries every argument on a puzzle, and keeps the one that proves most.

use super::finding::Finding;
use super::reach::Reach;
use super::strings::strings;
use super::{counting, distance, invariants, order};
use crate::puzzle::Puzzle;

/// A proof that there is no solution, or else the highest lower bound.
pub(crate) fn best_finding(puzzle: &Puzzle) -> Option<Finding> {
    let strings = strings(puzzle);
    let in_moves = puzzle.counts_each_move();
    // Without jumps there is little to count, and order says the same more simply.
    let worth_counting = puzzle.board().has_banks() || Reach::all(puzzle).iter().any(Reach::jumps);
    let distance = distance::finding(puzzle);
    let by_matching = distance.as_ref().and_then(|finding| finding.bound);
    let applies = |finding: &Finding| in_moves || finding.bound.is_none();
    let findings = [
        invariants::components(&strings),
        invariants::order_in_row(puzzle),
        counting::finding(puzzle).filter(|finding| worth_counting && applies(finding)),
        order::finding(&strings, by_matching).filter(applies),
        invariants::parity(&strings),
        distance,
        invariants::frozen(puzzle),
    ];
    // Of equals, the first is kept.
    findings
        .into_iter()
        .flatten()
        .min_by_key(|finding| std::cmp::Reverse(finding.bound.unwrap_or(usize::MAX)))
}
