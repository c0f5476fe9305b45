//! A walk that keeps the positions it has reached in a hash table, split so that threads can share it.

use std::hash::{BuildHasherDefault, Hasher};
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use super::rules::{Key, Rules};
use super::walk::{Job, Walk, label};
use super::work::{MAX_THREADS, Memory, lock};

const SHARDS: usize = 64;

/// How many keys a thread gathers for a shard before it takes the lock.
const BATCH: usize = 128;

fn hash(key: Key) -> u64 {
    let mix = |word: u64| {
        let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    };
    mix(mix(key as u64) ^ (key >> 64) as u64)
}

/// Numbered keys, found by the same hash.
pub(super) type Keys = indexmap::IndexSet<Key, BuildHasherDefault<KeyHasher>>;

#[derive(Default)]
pub(super) struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u128(byte.into()));
    }

    fn write_u128(&mut self, key: Key) {
        self.0 = hash(key ^ Key::from(self.0));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// One part of the table. A key is in the first free slot from where its hash points.
struct Shard {
    /// For each slot, six bits of the key's hash above its label. 0 is a free slot.
    tags: Vec<u8>,
    keys: Vec<Key>,
    len: usize,
}

impl Shard {
    /// The caller pays for the memory.
    fn new(slots: usize) -> Self {
        Self { tags: vec![0; slots], keys: vec![0; slots], len: 0 }
    }

    fn pay(memory: &Memory, slots: usize) -> Option<()> {
        memory.take::<[u8; 1 + size_of::<Key>()]>(slots)
    }

    /// The first slot to try for a key, and its tag without a label.
    #[inline(always)]
    fn home(&self, key: Key) -> (usize, u8) {
        let hash = hash(key);
        ((hash >> 16) as usize & (self.tags.len() - 1), (hash >> 6) as u8 & !3)
    }

    /// The slot that holds a key or is free for it, and its tag.
    #[inline(always)]
    fn slot(&self, key: Key) -> (usize, u8) {
        let (mut slot, tag) = self.home(key);
        while self.tags[slot] != 0 && (self.tags[slot] & !3 != tag || self.keys[slot] != key) {
            slot = (slot + 1) & (self.tags.len() - 1);
        }
        (slot, tag)
    }

    /// Reads where some keys belong, so that the waits for memory overlap before they are inserted.
    fn warm(&self, keys: &[Key]) {
        let slots = keys.iter().map(|&key| self.home(key).0);
        std::hint::black_box(slots.fold(0, |all, at| all ^ self.tags[at] ^ self.keys[at] as u8));
    }

    /// Whether the key is new.
    #[inline(always)]
    fn insert(&mut self, key: Key, label: u8, memory: &Memory) -> Option<bool> {
        let (slot, tag) = self.slot(key);
        if self.tags[slot] != 0 {
            return Some(false);
        }
        if self.len >= self.tags.len() / 4 * 3 {
            return self.grow(key, label, memory);
        }
        (self.tags[slot], self.keys[slot]) = (tag | label, key);
        self.len += 1;
        Some(true)
    }

    #[cold]
    fn grow(&mut self, key: Key, label: u8, memory: &Memory) -> Option<bool> {
        Self::pay(memory, self.tags.len())?;
        let old = std::mem::replace(self, Self::new(self.tags.len() * 2));
        for (key, label) in old.entries().chain([(key, label)]) {
            self.insert(key, label, memory)?;
        }
        Some(true)
    }

    fn entries(&self) -> impl Iterator<Item = (Key, u8)> {
        self.keys.iter().zip(&self.tags).filter(|(_, tag)| **tag != 0).map(|(&k, tag)| (k, tag & 3))
    }
}

pub(super) struct Hashed<'a> {
    job: Job<'a>,
    /// One shard while the search is small, then [`SHARDS`].
    shards: Vec<Shard>,
    frontier: Vec<Key>,
    next: Vec<Key>,
    dead_ends: usize,
}

/// Calls `visit` with every position one move on from `layer`, and counts the dead ends in it.
#[inline(always)]
pub(super) fn expand(rules: &Rules, layer: &[Key], mut visit: impl FnMut(Key)) -> usize {
    let mut dead_ends = 0;
    for &key in layer {
        let mut stuck = true;
        rules.steps::<false>(key, |next| {
            stuck = false;
            visit(next);
        });
        dead_ends += usize::from(stuck && !rules.is_goal(key));
    }
    dead_ends
}

impl Hashed<'_> {
    fn split(&mut self) -> Option<()> {
        let memory = self.job.memory;
        memory.take::<Key>(MAX_THREADS * SHARDS * BATCH)?;
        Shard::pay(memory, SHARDS * 256)?;
        let mut shards: Vec<Shard> = (0..SHARDS).map(|_| Shard::new(256)).collect();
        for (key, label) in self.shards[0].entries() {
            shards[hash(key) as usize % SHARDS].insert(key, label, memory)?;
        }
        self.shards = shards;
        Some(())
    }

    fn advance_alone(&mut self, label: u8, room: usize) -> bool {
        let (memory, last) = (self.job.memory, self.shards.len() - 1);
        let mut add = |key| {
            if self.shards[hash(key) as usize & last].insert(key, label, memory)? {
                memory.push(&mut self.next, key)?;
            }
            (self.next.len() <= room).then_some(())
        };
        let mut fits = true;
        self.dead_ends +=
            expand(self.job.rules, &self.frontier, |key| fits = fits && add(key).is_some());
        fits
    }

    /// Memory only grows, to a total that the order of work does not change. So whether it runs
    /// out does not depend on the threads.
    fn advance_together(&mut self, label: u8, room: usize) -> bool {
        let Job { rules, memory, tuning, .. } = self.job;
        let shards: Vec<_> = self.shards.iter_mut().map(Mutex::new).collect();
        let next = Mutex::new(&mut self.next);
        let (fits, dead_ends) = (AtomicBool::new(true), AtomicUsize::new(0));
        let add = |shard: usize, batch: &mut [Key]| {
            let (mut shard, mut new) = (lock(&shards[shard]), 0);
            shard.warm(batch);
            for at in 0..batch.len() {
                batch[new] = batch[at];
                new += usize::from(shard.insert(batch[at], label, memory)?);
            }
            let mut next = lock(&next);
            let len = Some(next.len() + new).filter(|&len| len <= room)?;
            memory.reserve(&mut next, len).map(|()| next.extend_from_slice(&batch[..new]))
        };
        let flush = |shard, batch: &mut Vec<Key>| {
            if !batch.is_empty() && fits.load(Relaxed) && add(shard, batch).is_none() {
                fits.store(false, Relaxed);
            }
            batch.clear();
        };
        tuning.share(self.frontier.chunks(tuning.grain), |part| {
            let mut batches: [_; SHARDS] = std::array::from_fn(|_| Vec::with_capacity(BATCH));
            let stuck = expand(rules, part, |key| {
                let shard = hash(key) as usize % SHARDS;
                batches[shard].push(key);
                if batches[shard].len() == BATCH {
                    flush(shard, &mut batches[shard]);
                }
            });
            batches.iter_mut().enumerate().for_each(|(shard, batch)| flush(shard, batch));
            dead_ends.fetch_add(stuck, Relaxed);
        });
        self.dead_ends += dead_ends.into_inner();
        fits.into_inner()
    }
}

impl<'a> Walk<'a> for Hashed<'a> {
    type Ground = ();

    fn new(job: Job<'a>, (): &(), origin: Key) -> Option<Self> {
        Shard::pay(job.memory, 128)?;
        let (mut shard, mut frontier) = (Shard::new(128), Vec::new());
        shard.insert(origin, label(0), job.memory)?;
        job.memory.push(&mut frontier, origin)?;
        Some(Self { job, shards: vec![shard], frontier, next: Vec::new(), dead_ends: 0 })
    }

    fn advance(&mut self, depth: usize, room: usize) -> Option<usize> {
        let grain = self.job.tuning.grain;
        // If there is no memory to split the table, it can still fill up whole.
        let is_split =
            self.shards.len() > 1 || (self.shards[0].len > grain && self.split().is_some());
        self.next.clear();
        let fits = if is_split && self.frontier.len() > grain {
            self.advance_together(label(depth), room)
        } else {
            self.advance_alone(label(depth), room)
        };
        std::mem::swap(&mut self.frontier, &mut self.next);
        fits.then_some(self.frontier.len())
    }

    fn label(&self, key: Key) -> u8 {
        let shard = &self.shards[hash(key) as usize & (self.shards.len() - 1)];
        shard.tags[shard.slot(key).0] & 3
    }

    fn goals(&self, memory: &Memory, found: &mut Vec<Key>) -> Option<()> {
        let mut goals = self.frontier.iter().filter(|&&key| self.job.rules.is_goal(key));
        goals.try_for_each(|&key| memory.push(found, key))
    }

    fn meetings(&self, other: &Self, memory: &Memory, found: &mut Vec<Key>) -> Option<()> {
        if other.frontier.len() < self.frontier.len() {
            return other.meetings(self, memory, found);
        }
        let mut shared = self.frontier.iter().filter(|&&key| other.label(key) != 0);
        shared.try_for_each(|&key| memory.push(found, key))
    }

    fn dead_ends(self) -> usize {
        self.dead_ends
    }
}
