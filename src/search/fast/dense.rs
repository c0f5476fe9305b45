//! A walk that keeps four bits for every arrangement of the pieces, reachable or not.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::carry::{self, BLOCK_WORDS, Carry, Words};
use super::index::{Block, GROUP, Index, summary};
use super::rules::{Key, ones};
use super::walk::{Job, Walk, label};
use super::work::Memory;

/// Two bits of label, one for the frontier and one for the layer after it.
pub(super) const BYTES_EACH: f64 = 0.5;

type Labels = [[u64; GROUP]; 2];

/// A set of positions.
struct Layer {
    words: Vec<u64>,
    /// For each block, a [`summary`] of the words that are not zero.
    live: Vec<u64>,
}

impl Layer {
    fn new(index: &Index, memory: &Memory) -> Option<Self> {
        // The padding lets every block be read as an array of the greatest size.
        let words = memory.filled(0, index.words().checked_add(BLOCK_WORDS)?)?;
        Some(Self { words, live: memory.filled(0, index.blocks.len())? })
    }
}

pub(super) struct Dense<'a> {
    job: Job<'a>,
    index: &'a Index,
    /// For each group of words, the low bits of its positions' labels, and the high bits.
    labels: Vec<Labels>,
    frontier: Layer,
    next: Layer,
}

/// Some blocks of the next layer, which one thread fills.
struct Task<'a> {
    index: &'a Index,
    frontier: &'a Layer,
    label: u8,
    blocks: &'a [Block],
    live: &'a mut [u64],
    labels: &'a mut [Labels],
    words: &'a mut [[u64; GROUP]],
}

impl Task<'_> {
    /// Gives the number of new positions.
    fn run(self, is_portable: bool) -> usize {
        #[cfg(target_arch = "x86_64")]
        if !is_portable && carry::is_modern() {
            #[target_feature(enable = "bmi2,avx2,popcnt")]
            fn modern(task: Task) -> usize {
                task.fill(|carries, source, target| carry::by_bmi2(carries, source, target))
            }
            // SAFETY: all that `modern` requires is those three features, which have just been detected.
            return unsafe { modern(self) };
        }
        let _ = is_portable;
        self.fill(carry::by_runs)
    }

    #[inline(always)]
    fn fill(self, carrier: impl Fn(&[Carry], &Words, &mut Words)) -> usize {
        let Self { index, frontier, .. } = self;
        let [low, high] = [1, 2].map(|bit| if self.label & bit == 0 { 0 } else { u64::MAX });
        let (mut reached, mut count, first) = ([0; BLOCK_WORDS], 0, self.blocks[0].words.start);
        for (block, live) in self.blocks.iter().zip(self.live) {
            // The groups that may get a position, and those that still hold an older layer.
            let mut touched = std::mem::take(live);
            for links in index.links[block.links.clone()].chunks(64) {
                // Sifting the links first, with no branch, lets the processor wait for many loads at once.
                let mut sifted = 0;
                for link in links.iter().rev() {
                    let read = frontier.live[link.source as usize]
                        & index.moves[link.inner as usize].reads;
                    sifted = sifted << 1 | u64::from(read != 0);
                }
                for link in ones(sifted).map(|nth| links[nth as usize]) {
                    let source = frontier.words[index.starts[link.source as usize]..].first_chunk();
                    let inner = &index.moves[link.inner as usize];
                    carrier(
                        &index.carries[inner.carries.clone()],
                        source.expect("the last block is padded"),
                        &mut reached,
                    );
                    touched |= inner.writes;
                }
            }
            for group in ones(touched).map(|group| group as usize) {
                let at = (block.words.start - first) / GROUP + group;
                let found = &mut reached.as_chunks_mut::<GROUP>().0[group];
                let ([mut lows, mut highs], mut new) = (self.labels[at], *found);
                let mut added = 0;
                for n in 0..GROUP {
                    new[n] &= !(lows[n] | highs[n]);
                    (lows[n], highs[n]) = (lows[n] | new[n] & low, highs[n] | new[n] & high);
                    added += new[n].count_ones();
                }
                (*found, self.words[at], self.labels[at]) = ([0; GROUP], new, [lows, highs]);
                *live |= u64::from(added != 0) << group;
                count += added as usize;
            }
        }
        count
    }
}

impl Dense<'_> {
    /// The positions in some `groups` of a block whose bits are set in the words that `word` gives.
    fn keys(
        &self,
        block: &Block,
        groups: u64,
        word: impl Fn(usize) -> u64 + Copy,
    ) -> impl Iterator<Item = Key> {
        let words = |group: u32| group as usize * GROUP..(group as usize + 1) * GROUP;
        let at = move |nth| word(block.words.start + nth);
        let is_filled = move |&group: &u32| words(group).fold(0, |all, nth| all | at(nth)) != 0;
        let groups = ones(groups & u64::MAX >> (64 - block.words.len() / GROUP)).filter(is_filled);
        groups.flat_map(words).flat_map(move |nth| {
            ones(at(nth)).map(move |bit| self.index.unrank(block, nth * 64 + bit as usize))
        })
    }

    fn label_bits(&self, word: usize) -> [u64; 2] {
        self.labels[word / GROUP].map(|bits| bits[word % GROUP])
    }
}

impl<'a> Walk<'a> for Dense<'a> {
    type Ground = Index;

    fn new(job: Job<'a>, index: &'a Index, origin: Key) -> Option<Self> {
        let (block, bit) = index.rank(origin)?;
        let mut labels = job.memory.filled([[0; GROUP]; 2], index.words() / GROUP)?;
        let (mut frontier, next) = (Layer::new(index, job.memory)?, Layer::new(index, job.memory)?);
        let word = index.blocks[block].words.start + bit / 64;
        labels[word / GROUP][0][word % GROUP] = 1 << (bit % 64);
        frontier.words[word] = 1 << (bit % 64);
        frontier.live[block] = summary(bit / 64);
        Some(Self { job, index, labels, frontier, next })
    }

    /// Each block is filled by one thread, which only reads the others. So nothing needs a lock.
    fn advance(&mut self, depth: usize, room: usize) -> Option<usize> {
        let (index, frontier, tuning) = (self.index, &self.frontier, self.job.tuning);
        let (mut labels, mut words) = (&mut self.labels[..], self.next.words.as_chunks_mut().0);
        let at_a_time = (tuning.grain / (index.words() / index.blocks.len())).max(1);
        let tasks = index.blocks.chunks(at_a_time).zip(self.next.live.chunks_mut(at_a_time));
        let tasks = tasks.map(|(blocks, live)| {
            let len = ..(blocks[blocks.len() - 1].words.end - blocks[0].words.start) / GROUP;
            let parts = labels.split_off_mut(len).zip(words.split_off_mut(len));
            let (labels, words) = parts.expect("every block has its words");
            Task { index, frontier, label: label(depth), blocks, live, labels, words }
        });
        let size = AtomicUsize::new(0);
        tuning.share(tasks, |task| {
            size.fetch_add(task.run(tuning.is_portable), Relaxed);
        });
        std::mem::swap(&mut self.frontier, &mut self.next);
        Some(size.into_inner()).filter(|&size| size <= room)
    }

    fn label(&self, key: Key) -> u8 {
        self.index.rank(key).map_or(0, |(block, bit)| {
            let word = self.label_bits(self.index.blocks[block].words.start + bit / 64);
            let [low, high] = word.map(|bits| (bits >> (bit % 64)) as u8 & 1);
            low | high << 1
        })
    }

    fn goals(&self, memory: &Memory, found: &mut Vec<Key>) -> Option<()> {
        let (rules, outer) = (self.job.rules, self.index.outer_mask());
        (self.index.blocks.iter().zip(&self.frontier.live))
            .filter(|&(block, &live)| live != 0 && rules.fits_goal(block.outer, outer))
            .flat_map(|(block, &live)| self.keys(block, live, |at| self.frontier.words[at]))
            .filter(|&key| rules.is_goal(key))
            .try_for_each(|key| memory.push(found, key))
    }

    fn meetings(&self, other: &Self, memory: &Memory, found: &mut Vec<Key>) -> Option<()> {
        let (ours, theirs) = (&self.frontier, &other.frontier);
        (self.index.blocks.iter().enumerate())
            .map(|(number, block)| (block, ours.live[number] & theirs.live[number]))
            .filter(|&(_, both)| both != 0)
            .flat_map(|(block, both)| {
                self.keys(block, both, |at| ours.words[at] & theirs.words[at])
            })
            .try_for_each(|key| memory.push(found, key))
    }

    /// Starts from all that lies behind the frontier, and strikes out what any carry reads.
    fn dead_ends(mut self) -> usize {
        let index = self.index;
        for at in 0..index.words() {
            let [low, high] = self.label_bits(at);
            self.frontier.words[at] = (low | high) & !self.frontier.words[at];
        }
        for link in &index.links {
            let start = index.starts[link.source as usize];
            let stuck = &mut self.frontier.words[start..][..BLOCK_WORDS];
            for carry in &index.carries[index.moves[link.inner as usize].carries.clone()] {
                stuck[usize::from(carry.from)] &= !carry.take;
            }
        }
        let stuck =
            index.blocks.iter().flat_map(|b| self.keys(b, u64::MAX, |at| self.frontier.words[at]));
        stuck.filter(|&key| !self.job.rules.is_goal(key)).count()
    }
}
