//! The hops of the table that a piece could ever make, given the other pieces and the gaps.

use crate::puzzle::Hop;
use crate::puzzle::{Cell, EMPTY, Over, Puzzle};

/// What one kind of piece can hope to do. It errs towards too much, which keeps bounds true.
pub(super) struct Reach<'a> {
    puzzle: &'a Puzzle,
    piece: Cell,
    /// The gaps left over when one is kept to land on.
    spare_gaps: usize,
    /// The pieces that it may jump over.
    hurdles: usize,
    /// Whether any of those are in its own team.
    pub passes_own: bool,
}

impl<'a> Reach<'a> {
    /// One for each kind of piece, in order.
    pub fn all(puzzle: &'a Puzzle) -> Vec<Self> {
        let (table, board) = (puzzle.move_table(), puzzle.board());
        let spare_gaps =
            if board.has_banks() { board.stones() } else { puzzle.number_of(EMPTY) - 1 };
        let of = |(piece, _)| {
            let passable = |what| {
                let held = puzzle
                    .start_cells()
                    .iter()
                    .filter(|&&cell| table.relation(piece, cell) == what)
                    .count();
                if table.may_pass(what) { held - usize::from(what == Over::Own) } else { 0 }
            };
            let own = passable(Over::Own);
            Self {
                puzzle,
                piece,
                spare_gaps,
                hurdles: own + passable(Over::Other),
                passes_own: own > 0,
            }
        };
        puzzle.kinds().map(of).collect()
    }

    pub fn can_slide(&self, hop: &Hop) -> bool {
        hop.clear.is_some()
            && hop.over.len() <= self.spare_gaps
            && self.puzzle.move_table().may_take(self.piece, hop)
    }

    pub fn can_jump(&self, hop: &Hop) -> bool {
        let table = self.puzzle.move_table();
        let gaps = if table.may_pass(Over::Empty) { self.spare_gaps } else { 0 };
        hop.jump
            && self.hurdles > 0
            && hop.over.len() <= self.hurdles + gaps
            && table.may_take(self.piece, hop)
    }

    pub fn can_make(&self, hop: &Hop) -> bool {
        self.can_slide(hop) || self.can_jump(hop)
    }

    /// Whether it has any jump at all.
    pub fn jumps(&self) -> bool {
        self.puzzle.move_table().hops().iter().any(|hop| self.can_jump(hop))
    }

    /// The fewest moves from a stone to each place, if the other pieces were always just where it needs them.
    pub fn distances_from(&self, stone: usize) -> Vec<Option<usize>> {
        let mut distances = vec![None; self.puzzle.start_cells().len()];
        distances[stone] = Some(0);
        let mut queue = std::collections::VecDeque::from([(stone, 0)]);
        while let Some((at, distance)) = queue.pop_front() {
            for (_, hop) in self.puzzle.move_table().leaving(at) {
                if distances[hop.to].is_none() && self.can_make(hop) {
                    distances[hop.to] = Some(distance + 1);
                    queue.push_back((hop.to, distance + 1));
                }
            }
        }
        distances
    }
}
