//! A place in a row of bits for every arrangement of the pieces, and each move as carries of those bits.
//!
//! The stones are split into an *inner* and an *outer* half. Each arrangement of the outer half has
//! a [`Block`] of bits, one for each way to arrange the remaining pieces on the inner half.
//!
//! A move changes the two halves independently. Its outer part takes one block to another: a
//! [`Link`]. Its inner part takes bits to bits, in the same way for all blocks whose inner halves
//! hold the same pieces. It keeps those bits in order, so one [`Carry`] makes the move in up to 64
//! positions at once.

use std::ops::Range;

use super::carry::{BLOCK_WORDS, Carry};
use super::hashed::Keys;
use super::rules::{Key, Rules, Unknown};
use super::work::Memory;
use crate::puzzle::{Cell, EMPTY, Position};

/// How many stones hold each cell, the empty one first.
type Stock = Vec<usize>;

fn stock(position: &Position) -> Stock {
    let mut stock = vec![0; position.puzzle().pieces().len() + 1];
    for stone in position.puzzle().board().numbers() {
        stock[usize::from(position.cells()[stone])] += 1;
    }
    stock
}

/// The multinomial coefficient. It is only used to plan, so it need not be exact when huge.
fn orders(stock: &[usize]) -> f64 {
    let each = stock.iter().flat_map(|&number| 1..=number);
    each.zip(1..).fold(1.0, |ways, (same, all)| ways * f64::from(all) / same as f64)
}

/// How many ways there are to arrange a position's pieces.
pub(super) fn arrangements(position: &Position) -> f64 {
    orders(&stock(position))
}

/// Every way to take `size` things from a stock.
fn selections(stock: &[usize], size: usize) -> Vec<Stock> {
    let Some((&last, rest)) = stock.split_last() else { return vec![vec![]] };
    let taken = size.saturating_sub(rest.iter().sum())..=last.min(size);
    let with = |n| selections(rest, size - n).into_iter().map(move |s| [s, vec![n]].concat());
    taken.flat_map(with).collect()
}

/// Where to split the board.
pub(super) struct Plan {
    inner: Vec<usize>,
    outer: Vec<usize>,
    /// Each way to share the pieces between the inner and the outer half.
    shares: Vec<(Stock, Stock)>,
}

impl Plan {
    pub fn new(start: &Position, rules: &Rules) -> Self {
        let (puzzle, stock) = (start.puzzle(), stock(start));
        let shares = |size| -> Vec<(Stock, Stock)> {
            let rest = |inner: &Stock| stock.iter().zip(inner).map(|(all, n)| all - n).collect();
            selections(&stock, size)
                .into_iter()
                .map(|inner| (inner.clone(), rest(&inner)))
                .collect()
        };
        let fits = |&size: &usize| {
            shares(size).iter().all(|(inner, _)| orders(inner) <= (BLOCK_WORDS * 64) as f64)
        };
        let mut outer: Vec<usize> = puzzle.board().numbers().collect();
        let size = (1..=outer.len() / 2 + 1).take_while(fits).last().unwrap_or(0);
        // A move on the last stones scatters bits the most, so those are the stones least used.
        // The middle stone of a symmetric puzzle is first, so that whole blocks are left out.
        let uses = |stone| puzzle.move_table().leaving(stone).count();
        outer.sort_by_key(|&at| std::cmp::Reverse((rules.middle >> (at - 1) & 1, uses(at))));
        Self { inner: outer.split_off(outer.len() - size), outer, shares: shares(size) }
    }
}

/// Adds each arrangement of `stock` on `stones` that has any weight to `keys`, in dictionary order.
fn arrange(rules: &Rules, stones: &[usize], stock: &mut [usize], key: Key, keys: &mut Vec<Key>) {
    let Some((&stone, rest)) = stones.split_first() else { return keys.push(key) };
    for cell in 0..stock.len() {
        let key = key | rules.placed(cell as Cell, stone);
        if stock[cell] > 0 && rules.weight(key) > 0 {
            stock[cell] -= 1;
            arrange(rules, rest, stock, key, keys);
            stock[cell] += 1;
        }
    }
}

/// Every arrangement of one half of the board.
struct Half {
    stones: u64,
    /// The bits of a key that belong to this half.
    mask: Key,
    keys: Keys,
    /// The part of `keys` for each share of the pieces.
    shares: Vec<Range<usize>>,
}

impl Half {
    fn new(rules: &Rules, stones: &[usize], stocks: Vec<Stock>, memory: &Memory) -> Option<Self> {
        let len = stocks.iter().map(|stock| orders(stock)).sum::<f64>() as usize;
        // A key in a list, then an entry of 32 bytes and its part of the table.
        memory.take::<[u8; 72]>(len)?;
        let set = stones.iter().map(|stone| 1 << (stone - 1)).sum();
        let (mut keys, mut shares) = (Vec::with_capacity(len), Vec::new());
        for mut stock in stocks {
            let first = keys.len();
            arrange(rules, stones, &mut stock, 0, &mut keys);
            // Positions with the same gaps have much the same moves, so they go side by side.
            keys[first..].sort_by_key(|&key| rules.holding(key, EMPTY));
            shares.push(first..keys.len());
        }
        Some(Self { stones: set, mask: rules.spread(set), keys: Keys::from_iter(keys), shares })
    }

    fn share(&self, share: usize) -> &indexmap::set::Slice<Key> {
        &self.keys[self.shares[share].clone()]
    }

    /// Where in `keys` this half of a position is.
    fn number(&self, key: Key) -> Option<usize> {
        self.keys.get_index_of(&(key & self.mask))
    }

    /// All that the other half knows about this one.
    fn unknown(&self, stock: &[usize]) -> Unknown {
        let gaps = if stock[usize::from(EMPTY)] > 0 { self.stones } else { 0 };
        Unknown { maybe_piece: self.stones, maybe_empty: gaps }
    }
}

/// The positions that have one arrangement of the outer half.
pub(super) struct Block {
    pub outer: Key,
    share: usize,
    pub words: Range<usize>,
    /// The moves that lead into it.
    pub links: Range<usize>,
}

/// One move, from some positions of another block.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub source: u32,
    /// Which of [`Index::moves`] it is.
    pub inner: u32,
}

/// What one move does to the inner half.
pub(super) struct InnerMove {
    /// The words that it reads, as [`summary`] bits.
    pub reads: u64,
    /// Those that it writes.
    pub writes: u64,
    pub carries: Range<usize>,
}

/// How many words share a bit of a summary. A block has a whole number of such groups.
pub(super) const GROUP: usize = BLOCK_WORDS / 64;

/// The bit that stands for a word in a one-word summary of its block.
pub(super) fn summary(word: usize) -> u64 {
    1 << (word / GROUP)
}

pub(super) struct Index {
    inner: Half,
    outer: Half,
    pub blocks: Vec<Block>,
    /// The first word of each block again, packed tightly for the innermost loop.
    pub starts: Vec<usize>,
    pub links: Vec<Link>,
    pub moves: Vec<InnerMove>,
    pub carries: Vec<Carry>,
}

impl Index {
    /// `None` if it does not fit in memory.
    pub fn new(plan: Plan, rules: &Rules, memory: &Memory) -> Option<Self> {
        let (inner, outer) = plan.shares.iter().cloned().unzip();
        let inner = Half::new(rules, &plan.inner, inner, memory)?;
        let outer = Half::new(rules, &plan.outer, outer, memory)?;
        u32::try_from(outer.keys.len()).ok()?;
        memory.take::<(Block, usize)>(outer.keys.len())?;
        let blocks = Vec::with_capacity(outer.keys.len());
        let (starts, links, moves, carries) = Default::default();
        let mut index = Self { inner, outer, blocks, starts, links, moves, carries };
        let mut by_move = memory.filled(Vec::new(), rules.move_numbers())?;
        for (share, (inner, outer)) in plan.shares.iter().enumerate() {
            index.find_carries(rules, share, index.outer.unknown(outer), &mut by_move, memory)?;
            let moves = by_move.iter_mut().map(|carries| index.add_move(carries, memory));
            let moves: Vec<Option<u32>> = moves.collect::<Option<_>>()?;
            index.add_blocks(rules, share, index.inner.unknown(inner), &moves, memory)?;
        }
        index.starts = index.blocks.iter().map(|block| block.words.start).collect();
        Some(index)
    }

    /// Lists, for each move, the carries that lead into the blocks of one share.
    fn find_carries(
        &self,
        rules: &Rules,
        share: usize,
        unknown: Unknown,
        by_move: &mut [Vec<Carry>],
        memory: &Memory,
    ) -> Option<()> {
        let (mut fits, shares) = (true, &self.inner.shares);
        let place = |at| at - shares[shares.partition_point(|share| share.end <= at)].start;
        for (bit, &key) in self.inner.share(share).iter().enumerate() {
            rules.moves::<true>(key, unknown, |number, before| {
                let moved = || self.inner.number(before).map(place);
                let source = if before & self.inner.mask == key { Some(bit) } else { moved() };
                let Some(source) = source else { return };
                let (take, put) = (1 << (source % 64), 1 << (bit % 64));
                let (from, to) = ((source / 64) as u8, (bit / 64) as u8);
                let carries = &mut by_move[number];
                match carries.last_mut().filter(|last| (last.from, last.to) == (from, to)) {
                    Some(last) => (last.take, last.put) = (last.take | take, last.put | put),
                    None => fits &= memory.push(carries, Carry { take, put, from, to }).is_some(),
                }
            });
        }
        fits.then_some(())
    }

    /// Stores a move's carries, if it has any, and gives the number to link to them by.
    fn add_move(&mut self, carries: &mut Vec<Carry>, memory: &Memory) -> Option<Option<u32>> {
        if carries.is_empty() {
            return Some(None);
        }
        let reads = carries.iter().fold(0, |reads, carry| reads | summary(carry.from.into()));
        let writes = carries.iter().fold(0, |writes, carry| writes | summary(carry.to.into()));
        let range = self.carries.len()..self.carries.len() + carries.len();
        memory.reserve(&mut self.carries, range.end)?;
        self.carries.append(carries);
        memory.push(&mut self.moves, InnerMove { reads, writes, carries: range })?;
        u32::try_from(self.moves.len() - 1).ok().map(Some)
    }

    fn add_blocks(
        &mut self,
        rules: &Rules,
        share: usize,
        unknown: Unknown,
        moves: &[Option<u32>],
        memory: &Memory,
    ) -> Option<()> {
        let mut fits = true;
        for &outer in self.outer.share(share) {
            let first = self.links.len();
            rules.moves::<true>(outer, unknown, |number, before| {
                if let Some(inner) = moves[number]
                    && let Some(source) = self.outer.number(before)
                {
                    let link = Link { source: source as u32, inner };
                    fits &= memory.push(&mut self.links, link).is_some();
                }
            });
            let start = self.words();
            let words = start
                ..start.checked_add(
                    self.inner.shares[share].len().div_ceil(64).next_multiple_of(GROUP),
                )?;
            self.blocks.push(Block { outer, share, words, links: first..self.links.len() });
        }
        fits.then_some(())
    }

    pub fn words(&self) -> usize {
        self.blocks.last().map_or(0, |block| block.words.end)
    }

    pub fn outer_mask(&self) -> Key {
        self.outer.mask
    }

    /// The number of a position's block, and its bit in that block.
    pub fn rank(&self, key: Key) -> Option<(usize, usize)> {
        let (number, at) = (self.outer.number(key)?, self.inner.number(key)?);
        let share = &self.inner.shares[self.blocks[number].share];
        share.contains(&at).then(|| (number, at - share.start))
    }

    /// The position at a bit of a block.
    #[inline]
    pub fn unrank(&self, block: &Block, bit: usize) -> Key {
        block.outer | self.inner.share(block.share)[bit]
    }
}
