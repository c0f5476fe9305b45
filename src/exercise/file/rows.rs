//! The rows that an exercise need not spell out.

use crate::puzzle::{Keys, Puzzle, shape};

/// The two sides of a size such as `3` or `3+2`.
pub fn size(text: &str) -> Option<[usize; 2]> {
    let (frogs, toads) = text.split_once('+').unwrap_or((text, text));
    Some([frogs.trim().parse().ok()?, toads.trim().parse().ok()?])
}

/// Whether the puzzle is a row with the rules that every learner meets first.
pub fn has_usual_rules(puzzle: &Puzzle) -> bool {
    let Keys { teams, count, ring, banks, rules, forward, .. } = puzzle.keys();
    let is_plain = teams.is_empty() && forward.is_empty() && count.is_none() && !ring && !banks;
    is_plain && *rules == Default::default() && shape(puzzle).is_some()
}
