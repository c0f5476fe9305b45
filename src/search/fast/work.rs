//! Sharing out threads and memory.

use std::num::NonZero;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;

/// Each thread reserves address space that no budget counts, so their number is limited.
pub(super) const MAX_THREADS: usize = 8;

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get).min(MAX_THREADS));

/// Settings that change a search's speed, and never its result.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// `None` for one on each core.
    pub threads: Option<usize>,
    /// How many positions, or words of positions, a thread takes at a time.
    pub grain: usize,
    /// The dense index is used once this many positions have been reached,
    pub fewest: usize,
    /// and one arrangement in this many.
    pub sparsest: f64,
    /// Whether to do without the instructions that only some processors have.
    pub is_portable: bool,
}

impl Tuning {
    pub const USUAL: Self =
        Self { threads: None, grain: 4096, fewest: 30_000, sparsest: 256.0, is_portable: false };

    /// Does every task. The calling thread takes part, so it is no harm if no other can start.
    pub fn share<T>(self, tasks: impl ExactSizeIterator<Item = T> + Send, work: impl Fn(T) + Sync) {
        let threads = self.threads.unwrap_or_else(|| *CORES).min(tasks.len());
        let tasks = Mutex::new(tasks);
        let take_tasks = || std::iter::from_fn(|| lock(&tasks).next()).for_each(&work);
        if threads <= 1 {
            return take_tasks();
        }
        thread::scope(|scope| {
            for _ in 1..threads {
                drop(thread::Builder::new().spawn_scoped(scope, take_tasks));
            }
            take_tasks();
        });
    }
}

/// A panic in another thread is passed on when its scope ends, so poison can be ignored.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The bytes that a search may still allocate. Each method gives `None` if there are too few.
pub(super) struct Memory(AtomicUsize);

impl Memory {
    pub fn new(bytes: usize) -> Self {
        Self(AtomicUsize::new(bytes))
    }

    /// An allowance of all that is left, for work that frees what it takes.
    pub fn loan(&self) -> Self {
        Self::new(self.0.load(Relaxed))
    }

    pub fn take<T>(&self, items: usize) -> Option<()> {
        let bytes = items.checked_mul(size_of::<T>())?;
        self.0.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(bytes)).ok().map(drop)
    }

    /// It is written through at once. A fresh page that is read first costs every core a pause when it is written.
    pub fn filled<T: Clone>(&self, value: T, len: usize) -> Option<Vec<T>> {
        self.take::<T>(len)
            .map(|()| std::iter::repeat_n(std::hint::black_box(value), len).collect())
    }

    /// Makes room for `len` items in all. The cost depends on the greatest `len`, not on the steps to it.
    pub fn reserve<T>(&self, list: &mut Vec<T>, len: usize) -> Option<()> {
        if len > list.capacity() {
            let capacity = len.checked_next_power_of_two()?.max(16);
            self.take::<T>(capacity - list.capacity())?;
            list.try_reserve_exact(capacity - list.len()).ok()?;
        }
        Some(())
    }

    #[inline]
    pub fn push<T>(&self, list: &mut Vec<T>, item: T) -> Option<()> {
        if list.len() == list.capacity() {
            self.reserve(list, list.len() + 1)?;
        }
        list.push(item);
        Some(())
    }
}
