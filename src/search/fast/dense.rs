//! A walk that keeps four bits for every arrangement of the pieces, reachable or not.
//!
//! In a symmetric puzzle, a position and its [image](Rules::image) are in the same layer. So those
//! with a toad on the middle stone are left out, and those with a frog there count twice. Only
//! positions with the middle stone empty can follow one that is left out: they are added as images.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::carry::{self, BLOCK_WORDS, Carry, Words};
use super::hashed::expand;
use super::index::{Block, GROUP, Index, summary};
use super::rules::{Key, Rules, ones};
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
    rules: &'a Rules,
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
            let (mut touched, weight) = (std::mem::take(live), self.rules.weight(block.outer));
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
                let ([mut lows, mut highs], mut new, mut added) = (self.labels[at], *found, 0);
                // A plain loop, since `array::from_fn` is not always inlined.
                for n in 0..GROUP {
                    new[n] &= !(lows[n] | highs[n]);
                    (lows[n], highs[n]) = (lows[n] | new[n] & low, highs[n] | new[n] & high);
                    added += new[n].count_ones();
                }
                (*found, self.words[at], self.labels[at]) = ([0; GROUP], new, [lows, highs]);
                *live |= u64::from(added != 0) << group;
                count += added as usize * weight;
            }
        }
        count
    }
}

impl Dense<'_> {
    /// The positions that a block stands for, on both the frontier and another layer.
    fn keys(&self, number: usize, other: &Layer) -> Vec<Key> {
        let (rules, block, mut keys) = (self.job.rules, &self.index.blocks[number], Vec::new());
        for group in ones(self.frontier.live[number] & other.live[number]) {
            for nth in group as usize * GROUP..(group as usize + 1) * GROUP {
                let at = block.words.start + nth;
                for bit in ones(self.frontier.words[at] & other.words[at]) {
                    let key = self.index.unrank(block, nth * 64 + bit as usize);
                    keys.push(key);
                    keys.extend((rules.weight(key) > 1).then(|| rules.image(key)));
                }
            }
        }
        keys
    }

    /// Puts a position on the frontier, and gives whether it is new there.
    fn add(&mut self, key: Key, label: u8) -> Option<bool> {
        let (block, bit) = self.index.rank(key)?;
        let (word, mask) = (self.index.blocks[block].words.start + bit / 64, 1 << (bit % 64));
        let is_new = self.frontier.words[word] & mask == 0;
        self.frontier.words[word] |= mask;
        self.frontier.live[block] |= summary(bit / 64);
        for half in 0..2 {
            self.labels[word / GROUP][half][word % GROUP] |= mask * u64::from(label >> half & 1);
        }
        Some(is_new)
    }

    /// Adds the positions in which a toad has just left the middle stone, and counts the new ones.
    fn add_images(&mut self, label: u8) -> usize {
        let (rules, mut added) = (self.job.rules, 0);
        for (number, block) in self.index.blocks.iter().enumerate() {
            if rules.middle != 0 && rules.weight(block.outer) == 1 {
                for key in self.keys(number, &self.frontier) {
                    added += usize::from(self.add(rules.image(key), label) == Some(true));
                }
            }
        }
        added
    }

    fn label_bits(&self, word: usize) -> [u64; 2] {
        self.labels[word / GROUP].map(|bits| bits[word % GROUP])
    }
}

impl<'a> Walk<'a> for Dense<'a> {
    type Ground = Index;

    fn new(job: Job<'a>, index: &'a Index, origin: Key) -> Option<Self> {
        let labels = job.memory.filled([[0; GROUP]; 2], index.words() / GROUP)?;
        let (frontier, next) = (Layer::new(index, job.memory)?, Layer::new(index, job.memory)?);
        let mut walk = Self { job, index, labels, frontier, next };
        walk.add(origin, label(0)).map(|_| walk)
    }

    /// Each block is filled by one thread, which only reads the others. So nothing needs a lock.
    fn advance(&mut self, depth: usize, room: usize) -> Option<usize> {
        let (index, frontier, Job { rules, tuning, .. }) = (self.index, &self.frontier, self.job);
        let (mut labels, mut words) = (&mut self.labels[..], self.next.words.as_chunks_mut().0);
        let at_a_time = (tuning.grain / (index.words() / index.blocks.len())).max(1);
        let tasks = index.blocks.chunks(at_a_time).zip(self.next.live.chunks_mut(at_a_time));
        let tasks = tasks.map(|(blocks, live)| {
            let len = ..(blocks[blocks.len() - 1].words.end - blocks[0].words.start) / GROUP;
            let parts = labels.split_off_mut(len).zip(words.split_off_mut(len));
            let (labels, words) = parts.expect("every block has its words");
            Task { rules, index, frontier, label: label(depth), blocks, live, labels, words }
        });
        let size = AtomicUsize::new(0);
        tuning.share(tasks, |task| {
            size.fetch_add(task.run(tuning.is_portable), Relaxed);
        });
        std::mem::swap(&mut self.frontier, &mut self.next);
        Some(size.into_inner() + self.add_images(label(depth))).filter(|&size| size <= room)
    }

    fn label(&self, key: Key) -> u8 {
        let key = if self.job.rules.weight(key) == 0 { self.job.rules.image(key) } else { key };
        self.index.rank(key).map_or(0, |(block, bit)| {
            let word = self.label_bits(self.index.blocks[block].words.start + bit / 64);
            let [low, high] = word.map(|bits| (bits >> (bit % 64)) as u8 & 1);
            low | high << 1
        })
    }

    fn goals(&self, memory: &Memory, found: &mut Vec<Key>) -> Option<()> {
        let (rules, outer) = (self.job.rules, self.index.outer_mask());
        (self.index.blocks.iter().zip(&self.frontier.live).enumerate())
            .filter(|&(_, (block, &live))| live != 0 && rules.fits_goal(block.outer, outer))
            .flat_map(|(number, _)| self.keys(number, &self.frontier))
            .filter(|&key| rules.is_goal(key))
            .try_for_each(|key| memory.push(found, key))
    }

    fn meetings(&self, other: &Self, memory: &Memory, found: &mut Vec<Key>) -> Option<()> {
        (0..self.index.blocks.len())
            .filter(|&number| self.frontier.live[number] & other.frontier.live[number] != 0)
            .flat_map(|number| self.keys(number, &other.frontier))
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
        // No carry takes a toad to the middle stone, so the rules have the last word.
        let count = |(number, block): (usize, &Block)| {
            self.frontier.live[number] = u64::MAX >> (64 - block.words.len() / GROUP);
            expand(self.job.rules, &self.keys(number, &self.frontier), |_| ())
        };
        index.blocks.iter().enumerate().map(count).sum()
    }
}
