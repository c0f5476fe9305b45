//! The table of moves, recast as bit operations on packed positions.
//!
//! A set of stones is a `u64`, with stone 1 as its lowest bit. Hops of the same shape make one
//! [`Pattern`], which a few rotations try on every stone at once.

use crate::puzzle::{ANY, Cell, EMPTY, Over, Position, Puzzle, Unit};

/// A packed position: the set of stones whose cell has bit 0, then the set with bit 1, and so on.
pub(super) type Key = u128;

/// Six sets would leave room for 21 stones, too few to hold the 32 kinds that need six.
const MAX_PLANES: usize = 5;

/// The place of each bit that is set, lowest first.
pub(super) fn ones(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// What a move needs. Each set is rotated to put the stone that the piece leaves at bit 0.
#[derive(Clone, Copy, PartialEq)]
struct Pattern {
    /// The stones left and landed on. A bank is not a stone.
    ends: u64,
    /// The bit of the stone landed on, or 0 for a bank.
    landing: u32,
    /// Stones on the way that must be empty,
    empty: u64,
    /// that must hold a piece that may be jumped,
    solid: u64,
    /// and that may be either.
    loose: u64,
}

impl Pattern {
    /// The pattern that goes the opposite way, given what becomes of each set.
    fn opposite(self, change: impl Fn(u64) -> u64) -> Self {
        let [ends, empty, solid, loose] =
            [self.ends, self.empty, self.solid, self.loose].map(change);
        Self { ends, landing: 64 - self.landing, empty, solid, loose }
    }
}

#[derive(Clone)]
struct Kind {
    cell: Cell,
    /// The key of one such piece on stone 1.
    stamp: Key,
    /// The kinds that it may jump, as a set of cells.
    jumps: u64,
    /// Each pattern with the stones that it can start from.
    patterns: Vec<(Pattern, u64)>,
}

/// The stones whose contents are not known, and so are taken to allow any move.
#[derive(Clone, Copy, Default)]
pub(super) struct Unknown {
    pub maybe_piece: u64,
    pub maybe_empty: u64,
}

#[derive(Clone)]
pub(super) struct Rules {
    planes: usize,
    /// The distance in a key from one set to the next.
    stride: usize,
    stones: u64,
    kinds: Vec<Kind>,
    /// For each goal, the bits of a key that it cares about, and what they must be.
    goals: Vec<[Key; 2]>,
    /// For each pattern, whether its moves can be part of a longer step. Empty if no move can.
    chaining: Vec<bool>,
    /// The middle stone as a set, if the search [is symmetric](Self::is_symmetric). Otherwise 0.
    pub middle: u64,
}

impl Rules {
    /// `None` if a position does not fit in a key, or moves have costs.
    pub fn new(start: &Position) -> Option<Self> {
        let puzzle = start.puzzle();
        let (stones, table) = (puzzle.board().stones(), puzzle.move_table());
        let planes = puzzle.pieces().len().checked_ilog2()? as usize + 1;
        let stride = (128 / planes).min(64);
        if stones > stride || planes > MAX_PLANES || puzzle.unit() == Unit::Cost {
            return None;
        }
        let all = u64::MAX >> (64 - stones);
        let (kinds, goals, chaining) = Default::default();
        let mut rules = Self { planes, stride, stones: all, kinds, goals, chaining, middle: 0 };
        for (cell, _) in puzzle.kinds() {
            let jumps = (puzzle.kinds().map(|(other, _)| other))
                .filter(|&other| table.may_pass(table.relation(cell, other)))
                .fold(0, |set, other| set | 1 << other);
            let patterns = patterns(puzzle, cell);
            rules.kinds.push(Kind { cell, stamp: rules.stamp(cell), jumps, patterns });
        }
        for goal in puzzle.goals() {
            let fixed = puzzle.board().numbers().filter(|&stone| goal[stone] != ANY);
            let mask = rules.spread(fixed.fold(0, |set, stone| set | 1 << (stone - 1)));
            rules.goals.push([mask, rules.pack(goal) & mask]);
        }
        if !puzzle.counts_each_move() {
            let all = rules.kinds.iter().flat_map(|kind| &kind.patterns);
            rules.chaining =
                all.map(|(it, _)| puzzle.unit() == Unit::Plays || it.solid != 0).collect();
        }
        rules.middle = u64::from(rules.is_symmetric(rules.pack(start.cells()))) << (stones / 2);
        Some(rules)
    }

    /// A position of two kinds, with the board turned round and the kinds swapped.
    pub fn image(&self, key: Key) -> Key {
        key.reverse_bits() >> self.stones.leading_zeros()
    }

    /// Whether the start, the goals and the moves are their own images, and there is one gap.
    /// With more gaps the middle stone is too often empty for the symmetry to save time.
    fn is_symmetric(&self, start: Key) -> bool {
        let [frog, toad] = &self.kinds[..] else { return false };
        let has_image = |&(pattern, starts): &(Pattern, u64)| {
            let turned = pattern.opposite(|set| set.reverse_bits().rotate_left(1));
            toad.patterns.contains(&(turned, starts.reverse_bits() >> self.stones.leading_zeros()))
        };
        self.image(start) == start
            && self.holding(start, EMPTY).count_ones() == 1
            && self.goals.iter().all(|goal| self.goals.contains(&goal.map(|key| self.image(key))))
            && frog.patterns.len() == toad.patterns.len()
            && frog.patterns.iter().all(has_image)
    }

    /// How many positions a key stands for in the dense search. See [`dense`](super::dense).
    pub fn weight(&self, key: Key) -> usize {
        let is_in_middle = |set: Key| usize::from(set as u64 & self.middle != 0);
        1 + is_in_middle(key) - is_in_middle(key >> 64)
    }

    /// The rules of the same game played backward, unless they are these. No move may lead to a bank.
    pub fn reversed(&self) -> Option<Self> {
        let mut reversed = self.clone();
        for (pattern, starts) in reversed.kinds.iter_mut().flat_map(|kind| &mut kind.patterns) {
            let by = pattern.landing;
            (*pattern, *starts) =
                (pattern.opposite(|set| set.rotate_right(by)), starts.rotate_left(by));
        }
        let is_same =
            |(a, b): (&Kind, &Kind)| a.patterns.iter().all(|one| b.patterns.contains(one));
        (!self.kinds.iter().zip(&reversed.kinds).all(is_same)).then_some(reversed)
    }

    /// Whether a step can be several moves.
    pub fn has_chains(&self) -> bool {
        !self.chaining.is_empty()
    }

    /// Calls `visit` with the position after each move, play or turn. With `BACK`, it is the position before.
    #[inline(always)]
    pub fn steps<const BACK: bool>(&self, key: Key, mut visit: impl FnMut(Key)) {
        if !self.has_chains() {
            return self.moves::<BACK>(key, Unknown::default(), |_, next| visit(next));
        }
        let gaps = |key| self.holding(key, EMPTY);
        // Each position that one piece can reach, with the stone that the piece is then on.
        let mut reached: Vec<(Key, u64)> = Vec::new();
        self.moves::<BACK>(key, Unknown::default(), |number, next| {
            match self.chaining[number / 64] {
                true => reached.push((next, gaps(key) & !gaps(next))),
                false => visit(next),
            }
        });
        let mut done = 0;
        while let Some(&(at, stone)) = reached.get(done) {
            done += 1;
            visit(at);
            self.moves::<BACK>(at, Unknown::default(), |number, next| {
                let is_same_piece = gaps(next) & stone != 0 && self.chaining[number / 64];
                if is_same_piece && next != key && reached.iter().all(|known| known.0 != next) {
                    reached.push((next, gaps(at) & !gaps(next)));
                }
            });
        }
    }

    fn stamp(&self, cell: Cell) -> Key {
        (0..self.planes).map(|plane| Key::from(cell >> plane & 1) << (plane * self.stride)).sum()
    }

    /// The key of one piece on one stone. On a bank it is nothing.
    pub fn placed(&self, cell: Cell, stone: usize) -> Key {
        let set = 1u64.checked_shl((stone as u32).wrapping_sub(1)).unwrap_or(0) & self.stones;
        let kind = self.kinds.get(usize::from(cell).wrapping_sub(1));
        kind.map_or(0, |kind| kind.stamp * Key::from(set))
    }

    pub fn pack(&self, cells: &[Cell]) -> Key {
        cells.iter().enumerate().map(|(stone, &cell)| self.placed(cell, stone)).sum()
    }

    /// Every bit of a key that belongs to a set of stones.
    pub fn spread(&self, stones: u64) -> Key {
        self.stamp(Cell::MAX) * Key::from(stones)
    }

    /// The stones that hold `cell`.
    #[inline(always)]
    pub fn holding(&self, key: Key, cell: Cell) -> u64 {
        let agrees = |plane: usize, set: u64| set ^ u64::from(cell >> plane & 1).wrapping_sub(1);
        if self.stride == 64 {
            // The usual case, of up to three kinds, needs no loop.
            return self.stones & agrees(0, key as u64) & agrees(1, (key >> 64) as u64);
        }
        (0..self.planes).fold(self.stones, |set, plane| {
            set & agrees(plane, (key >> (plane * self.stride)) as u64)
        })
    }

    /// Whether the bits `within` are as a goal has them.
    pub fn fits_goal(&self, key: Key, within: Key) -> bool {
        self.goals.iter().any(|[mask, goal]| (key ^ goal) & mask & within == 0)
    }

    pub fn is_goal(&self, key: Key) -> bool {
        self.fits_goal(key, Key::MAX)
    }

    /// Every move has a number below this.
    pub fn move_numbers(&self) -> usize {
        self.kinds.iter().map(|kind| kind.patterns.len() * 64).sum()
    }

    /// Calls `visit` with the number of each move from a position, and the position after it.
    ///
    /// With `BACK`, it is each move to the position, and the position before it.
    #[inline(always)]
    pub fn moves<const BACK: bool>(
        &self,
        key: Key,
        unknown: Unknown,
        mut visit: impl FnMut(usize, Key),
    ) {
        let hidden = unknown.maybe_piece | unknown.maybe_empty;
        let empty = self.holding(key, EMPTY) & !hidden | unknown.maybe_empty;
        let all_in = |set: u64, needed: u64, starts: u64| {
            ones(needed).fold(starts, |starts, offset| starts & set.rotate_right(offset))
        };
        let mut number = 0;
        for kind in &self.kinds {
            let own = self.holding(key, kind.cell) | unknown.maybe_piece;
            let solid = || {
                let add = |set, cell| set | self.holding(key, cell as Cell);
                ones(kind.jumps).fold(unknown.maybe_piece, add)
            };
            for &(pattern, starts) in &kind.patterns {
                let landed = |set: u64| match pattern.landing {
                    0 => u64::MAX,
                    landing => set.rotate_right(landing),
                };
                let mut starts =
                    starts & if BACK { empty & landed(own) } else { own & landed(empty) };
                if starts != 0 {
                    starts = all_in(empty, pattern.empty, starts);
                    if pattern.solid != 0 {
                        let solid = solid();
                        starts = all_in(solid, pattern.solid, starts);
                        starts = all_in(solid | empty, pattern.loose, starts);
                    }
                    for from in ones(starts) {
                        let change = kind.stamp * Key::from(pattern.ends.rotate_left(from));
                        visit(number + from as usize, key ^ change);
                    }
                }
                number += 64;
            }
        }
    }
}

fn patterns(puzzle: &Puzzle, piece: Cell) -> Vec<(Pattern, u64)> {
    let table = puzzle.move_table();
    let over_gaps = table.may_pass(Over::Empty);
    let mut patterns: Vec<(Pattern, u64)> = Vec::new();
    for hop in table.hops().iter().filter(|hop| table.may_take(piece, hop)) {
        let bit = |stone: usize| 1u64 << (stone.wrapping_sub(hop.from) % 64);
        let set = |stones: &[usize]| stones.iter().map(|&stone| bit(stone)).sum();
        let lands = if puzzle.board().is_bank(hop.to) { 1 } else { bit(hop.to) };
        let (ends, landing) = (1 | lands, lands.trailing_zeros());
        let mut add = |empty, solid, loose| {
            let (pattern, start) =
                (Pattern { ends, landing, empty, solid, loose }, 1 << (hop.from - 1));
            match patterns.iter_mut().find(|(known, _)| *known == pattern) {
                Some((_, starts)) => *starts |= start,
                None => patterns.push((pattern, start)),
            }
        };
        if hop.clear.is_some() {
            add(set(&hop.over), 0, 0);
        }
        if hop.jump && over_gaps {
            // A jump passes at least one piece: a pattern for each place that the first can be.
            for (first, &stone) in hop.over.iter().enumerate() {
                add(set(&hop.over[..first]), bit(stone), set(&hop.over[first + 1..]));
            }
        } else if hop.jump {
            add(0, set(&hop.over), 0);
        }
    }
    patterns
}
