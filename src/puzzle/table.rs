//! The table of moves: the one place that says which moves are legal.

use std::ops::Range;

use super::board::{Board, Cell, Direction, EMPTY};
use super::keys::{Fault, Over, Pair, Rules, fault};
use super::piece::Piece;
use super::step::{Move, MoveKind, Rule};
use crate::text::commas;

/// The most entries in a table, counting each hop and each stone it passes.
const MAX_ENTRIES: usize = 4_000_000;

/// One way to get from a stone to another, if the stones on the way allow it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hop {
    pub from: usize,
    pub to: usize,
    /// The stones passed over.
    pub over: Vec<usize>,
    /// `None` for a leap or a line, which goes either way.
    pub direction: Option<Direction>,
    /// What the hop is when no piece is in its way, if it can be made then.
    pub clear: Option<MoveKind>,
    /// Whether it is short enough to be a jump.
    pub jump: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveTable {
    /// Sorted by `from`, then `to`. Of two ways round a ring the cheaper is first, or else the shorter.
    hops: Vec<Hop>,
    /// The hops that leave each stone, as a range of `hops`.
    leaving: Vec<Range<usize>>,
    /// The team and forward directions of each kind of piece.
    kinds: Vec<(usize, Vec<Direction>)>,
    over: Vec<Over>,
    backward: bool,
}

impl MoveTable {
    pub(super) fn new(board: &Board, rules: &Rules, pieces: &[Piece]) -> Result<Self, Fault> {
        let mut hops = match (board.lines(), rules.leap) {
            (Some(lines), _) => along(lines),
            (_, Some(Pair(leap))) => leaps(board, leap),
            _ => straight_hops(board, rules.slide.unwrap_or(1), rules.jump.unwrap_or(1))?,
        };
        let cost = |hop: &Hop| rules.cost.as_ref()?.get(hop.over.len()).copied();
        hops.sort_by_key(|hop| (hop.from, hop.to, cost(hop), hop.over.len()));
        hops.dedup();
        let first_from = |stone| hops.partition_point(|hop| hop.from < stone);
        let given = rules.over.as_deref().unwrap_or(&[Over::Other]);
        let mut over = vec![Over::Other, Over::Own, Over::Empty];
        over.retain(|what| given.contains(what));
        Ok(Self {
            leaving: (0..board.stones() + 2)
                .map(|stone| first_from(stone)..first_from(stone + 1))
                .collect(),
            hops,
            kinds: pieces.iter().map(|piece| (piece.team(), piece.forward().to_vec())).collect(),
            over,
            backward: rules.backward.unwrap_or(false),
        })
    }

    pub fn hops(&self) -> &[Hop] {
        &self.hops
    }

    /// The hops that leave a stone, with their indices.
    pub fn leaving(&self, stone: usize) -> impl Iterator<Item = (usize, &Hop)> {
        let range = self.leaving.get(stone).cloned().unwrap_or_default();
        range.clone().zip(&self.hops[range])
    }

    /// The hop that a move took.
    pub fn hop(&self, step: Move) -> &Hop {
        &self.hops[step.hop()]
    }

    pub fn team(&self, piece: Cell) -> usize {
        self.kinds[usize::from(piece) - 1].0
    }

    pub fn allows_backward(&self) -> bool {
        self.backward
    }

    pub fn may_pass(&self, what: Over) -> bool {
        self.over.contains(&what)
    }

    /// Whether the piece faces the way that the hop goes.
    pub fn is_forward(&self, piece: Cell, hop: &Hop) -> bool {
        hop.direction.is_none_or(|way| self.kinds[usize::from(piece) - 1].1.contains(&way))
    }

    /// Whether the piece may go the way that the hop goes. It leaves only by the bank it faces.
    pub fn may_take(&self, piece: Cell, hop: &Hop) -> bool {
        (self.backward && !self.is_bank(hop.to)) || self.is_forward(piece, hop)
    }

    fn is_bank(&self, place: usize) -> bool {
        place == 0 || place == self.leaving.len() - 1
    }

    /// What a piece passing over `cell` finds there.
    pub fn relation(&self, piece: Cell, cell: Cell) -> Over {
        match cell {
            EMPTY => Over::Empty,
            _ if self.team(cell) == self.team(piece) => Over::Own,
            _ => Over::Other,
        }
    }

    /// What sort of move the hop is in this position, or the rule it breaks and the stone to blame.
    pub fn judge(&self, cells: &[Cell], hop: &Hop) -> Result<MoveKind, (Rule, usize)> {
        let piece = cells[hop.from];
        if piece == EMPTY {
            return Err((Rule::NoPiece, hop.from));
        }
        if cells[hop.to] != EMPTY {
            return Err((Rule::Occupied, hop.to));
        }
        if !self.may_take(piece, hop) {
            return Err((Rule::Backward, hop.from));
        }
        let Some(&blocker) = hop.over.iter().find(|&&stone| cells[stone] != EMPTY) else {
            return match (hop.clear, hop.over.first()) {
                (Some(kind), _) => Ok(kind),
                (None, Some(&stone)) if hop.jump => Err((Rule::NothingToJump, stone)),
                (None, _) => Err((Rule::OutOfReach, hop.to)),
            };
        };
        if !hop.jump {
            return Err((Rule::Blocked, blocker));
        }
        for &stone in &hop.over {
            match self.relation(piece, cells[stone]) {
                what if self.may_pass(what) => {}
                Over::Own => return Err((Rule::OverOwn, stone)),
                Over::Other => return Err((Rule::OverOther, stone)),
                Over::Empty => return Err((Rule::OverEmpty, stone)),
            }
        }
        Ok(MoveKind::Jump)
    }

    /// The legal moves of the piece on one stone.
    ///
    /// On a small ring two hops can join the same stones. Both are listed only
    /// if one is a slide and the other a jump.
    pub fn moves_from(&self, cells: &[Cell], stone: usize) -> impl Iterator<Item = Move> {
        let mut last = None;
        self.leaving(stone).filter_map(move |(index, hop)| {
            let kind = self.judge(cells, hop).ok()?;
            (last.replace((hop.to, kind)) != Some((hop.to, kind)))
                .then(|| Move::new(index, hop.from, hop.to, kind))
        })
    }

    /// All legal moves, in order of the stone moved.
    pub fn moves(&self, cells: &[Cell]) -> impl Iterator<Item = Move> {
        // On a long row, few pieces are near a gap.
        let is_near_gap = |stone: usize| {
            self.hops[self.leaving[stone].clone()].iter().any(|hop| cells[hop.to] == EMPTY)
        };
        let movers =
            (0..cells.len()).filter(move |&stone| cells[stone] != EMPTY && is_near_gap(stone));
        movers.flat_map(|stone| self.moves_from(cells, stone))
    }

    /// Makes a legal move. A piece that reaches a bank is gone.
    pub fn apply(&self, cells: &mut [Cell], step: Move) {
        let piece = std::mem::replace(&mut cells[step.from()], EMPTY);
        if !self.is_bank(step.to()) {
            cells[step.to()] = piece;
        }
    }

    /// The cells after a legal move.
    pub fn after(&self, cells: &[Cell], step: Move) -> Box<[Cell]> {
        let mut next = Box::from(cells);
        self.apply(&mut next, step);
        next
    }
}

fn leaps(board: &Board, leap: [usize; 2]) -> Vec<Hop> {
    let (a, b, mut hops) = (leap[0] as isize, leap[1] as isize, Vec::new());
    for from in board.numbers() {
        for by in [(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)] {
            if let Some(to) = board.beyond(from, by) {
                hops.push(direct(from, to, MoveKind::Leap));
            }
        }
    }
    hops
}

fn along(lines: &[[usize; 2]]) -> Vec<Hop> {
    let mut hops = Vec::new();
    for &[a, b] in lines {
        hops.push(direct(a, b, MoveKind::Slide));
        hops.push(direct(b, a, MoveKind::Slide));
    }
    hops
}

/// A hop that passes nothing and has no direction.
fn direct(from: usize, to: usize, kind: MoveKind) -> Hop {
    Hop { from, to, over: Vec::new(), direction: None, clear: Some(kind), jump: false }
}

fn straight_hops(board: &Board, slide: usize, jump: usize) -> Result<Vec<Hop>, Fault> {
    let (mut hops, mut entries) = (Vec::new(), 0);
    for from in board.numbers() {
        for direction in Direction::ALL {
            let ahead =
                std::iter::successors(Some(from), |&stone| board.beyond(stone, direction.offset()));
            let mut over = Vec::new();
            for to in ahead.skip(1).take_while(|&to| to != from).take(slide.max(jump + 1)) {
                let clear = (over.len() < slide).then_some(MoveKind::Slide);
                let jump = (1..=jump).contains(&over.len());
                if clear.is_some() || jump {
                    hops.push(Hop {
                        from,
                        to,
                        over: over.clone(),
                        direction: Some(direction),
                        clear,
                        jump,
                    });
                }
                over.push(to);
                entries += over.len();
            }
            if entries > MAX_ENTRIES {
                let message = format!(
                    "Such long moves on so large a board are over the limit of {} entries in the table of moves. Shorten `slide` or `jump`.",
                    commas(MAX_ENTRIES)
                );
                return fault("rules", message);
            }
        }
    }
    Ok(hops)
}
