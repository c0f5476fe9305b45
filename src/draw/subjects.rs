//! The library's own types that have a picture, but for routes and graphs.

use super::Picture;
use crate::api::{Explanation, Heuristic, Score, Theorem};
use crate::notation::Check;
use crate::proof::report::Block;
use crate::proof::{Conjecture, Counting, Ledger, Strings, Trial};
use crate::puzzle::{Position, Puzzle};
use crate::search::{Census, Exploration, Solution};

draws! {
    /// The start, the goal and the rules. Nothing here gives an answer away.
    Puzzle, |it| drawn!(puzzle, it)
}

draws! {
    /// The legal moves as a film strip, then the verdict.
    Check, |it| drawn!(check, it)
}

draws! {
    /// The table of differences. Each stands under the later of the two numbers that it comes from.
    Conjecture, |it| drawn!(conjecture, it)
}

draws! {
    /// The tree, with a button for each of its first 30 steps.
    Exploration, |it| drawn!(tree, &it.opening)
}

draws!(Position, |it| drawn!(position, it));
draws!(Solution, |it| drawn!(solution, it));
draws!(Census, |it| drawn!(census, it));
draws!(Ledger, |it| drawn!(ledger, it));
draws!(Counting, |it| drawn!(counting, it));
draws!(Explanation, |it| drawn!(explanation, it));
draws!(Strings, |it| drawn!(strings, it.puzzle()));
draws!(Score, |it| report(&it.blocks));
draws!(Theorem, |it| report(&it.blocks));
draws!(Trial, |it| report(&it.blocks));
draws!(Heuristic, |it| report(&it.blocks));

pub(crate) fn report(blocks: &[Block]) -> Picture {
    drawn!(report, blocks)
}

impl Strings {
    /// Each button moves from its place on the board to its untangled place, with no script.
    ///
    /// A board given as lines starts with its stones round a circle, in order. In print, and
    /// for a reader who asks for less motion, this is the untangled board.
    pub fn animation(&self) -> Picture {
        drawn!(untangling, self.puzzle())
    }
}
