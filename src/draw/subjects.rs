//! The library's own types that have a picture, but for routes and graphs.

use super::{Draw, Picture};
use crate::api::{Explanation, Heuristic, Score};
use crate::notation::Check;
use crate::proof::report::Block;
use crate::proof::{Conjecture, Counting, Ledger, Strings, Trial};
use crate::puzzle::{Position, Puzzle};
use crate::search::exploration::Growth;
use crate::search::{Census, Exploration, Solution};

/// The start, the goal and the rules. Nothing here gives an answer away.
impl Draw for Puzzle {
    fn picture(&self) -> Picture {
        drawn!(puzzle, self)
    }
}

impl Draw for Position {
    fn picture(&self) -> Picture {
        drawn!(position, self)
    }
}

/// The legal moves as a film strip, then the verdict.
impl Draw for Check {
    fn picture(&self) -> Picture {
        drawn!(check, self)
    }
}

impl Draw for Solution {
    fn picture(&self) -> Picture {
        drawn!(solution, self)
    }
}

impl Draw for Census {
    fn picture(&self) -> Picture {
        drawn!(census, self)
    }
}

impl Draw for Ledger {
    fn picture(&self) -> Picture {
        drawn!(ledger, self)
    }
}

impl Draw for Counting {
    fn picture(&self) -> Picture {
        drawn!(counting, self)
    }
}

/// The table of differences. Each stands under the later of the two numbers that it comes from.
impl Draw for Conjecture {
    fn picture(&self) -> Picture {
        drawn!(conjecture, self)
    }
}

impl Draw for Explanation {
    fn picture(&self) -> Picture {
        drawn!(explanation, self)
    }
}

impl Draw for Score {
    fn picture(&self) -> Picture {
        report(&self.blocks)
    }
}

impl Draw for Trial {
    fn picture(&self) -> Picture {
        report(&self.blocks)
    }
}

impl Draw for Heuristic {
    fn picture(&self) -> Picture {
        report(&self.blocks)
    }
}

/// The tree, with a button for each of its first 30 steps.
impl Draw for Exploration {
    fn picture(&self) -> Picture {
        self.opening.picture()
    }
}

impl Draw for Growth {
    fn picture(&self) -> Picture {
        drawn!(tree, self)
    }
}

pub(crate) fn report(blocks: &[Block]) -> Picture {
    drawn!(report, blocks)
}

impl Draw for Strings {
    fn picture(&self) -> Picture {
        drawn!(strings, self.puzzle())
    }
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

display_in_notebooks!(Puzzle, Position, Check, Solution, Census, Exploration, Heuristic);
display_in_notebooks!(Ledger, Counting, Conjecture, Explanation, Strings, Score, Trial);
