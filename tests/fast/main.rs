//! Large searches through the public calls: known answers, budgets and progress.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use frogs::{Budget, Over, Puzzle, Status};

/// Counts the bytes in use, and the most there have been.
struct Counting;

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(IN_USE.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The tests take turns, since they share the count of bytes.
fn turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn educated(n: usize) -> Puzzle {
    let (white, black) = ("W".repeat(n), "B".repeat(n));
    let row = Puzzle::builder(&format!("_{white}{black}")).goal(&format!("{black}{white}_"));
    row.jump(2).over(&[Over::Own, Over::Other]).backward(true).build().unwrap()
}

fn named(name: &str) -> Puzzle {
    Puzzle::parse(name).unwrap()
}

#[test]
fn the_educated_frogs_take_their_known_minima() {
    let _turn = turn();
    let minima: Vec<usize> = (1..=8).map(|n| educated(n).search().unwrap().len()).collect();
    assert_eq!(minima, [1, 3, 10, 16, 24, 35, 46, 57]);
}

#[test]
fn a_search_stays_within_its_memory() {
    let _turn = turn();
    // Counting says nothing when a piece may jump its own kind, so no route is found by a short cut.
    let crowd = |n| Puzzle::row(n, 1, n).over(&[Over::Own, Over::Other]).build().unwrap();
    let hashed = crowd(30);
    let plain = crowd(40);
    for (puzzle, bytes) in [(hashed, 3 << 20), (plain, 1 << 20), (named("zechlin"), 4 << 20)] {
        let budget = Budget::default().bytes(bytes);
        let before = IN_USE.load(Relaxed);
        PEAK.store(before, Relaxed);
        assert_eq!(puzzle.census_within(&budget).status(), Status::OutOfBudget);
        assert_eq!(puzzle.solve_within(&budget).status(), Status::OutOfBudget);
        let used = PEAK.load(Relaxed) - before;
        assert!((bytes / 4..=bytes).contains(&used), "{used} bytes of {bytes} for {puzzle}");
    }
}

#[test]
fn a_dense_census_fits_where_a_hash_table_would_not_and_reports_progress() {
    let _turn = turn();
    let reports = Arc::new(Mutex::new(Vec::new()));
    let heard = reports.clone();
    let budget = Budget::default().bytes(3 << 20).on_progress(move |progress| {
        heard.lock().unwrap().push(progress);
    });
    let census = educated(8).census_within(&budget);
    // Any of 17 stones for the gap, and any 8 of the other 16 for the white frogs.
    assert_eq!((census.status(), census.reachable()), (Status::Solved, 17 * 12_870));
    let reports = reports.lock().unwrap();
    assert!(reports.len() >= 2 && reports.is_sorted_by(|a, b| a.positions() < b.positions()));
    for report in reports.iter() {
        assert_eq!(report.positions(), census.layers()[..=report.depth()].iter().sum::<usize>());
    }
}

#[test]
#[ignore = "slow unless built with --release"]
fn the_five_by_five_boards_match_an_independent_solver() {
    let _turn = turn();
    let lucas = named("lucas-5");
    let boards = [(lucas, 47, 304, 17_443_218, 47), (named("zechlin"), 36, 1_200, 67_603_900, 39)];
    for (puzzle, minimum, routes, reachable, farthest) in boards {
        let census = puzzle.census().unwrap();
        assert_eq!((census.reachable(), census.farthest()), (reachable, farthest));
        assert_eq!(
            (census.minimum(), census.shortest_routes().to_u64()),
            (Some(minimum), Some(routes))
        );
        let route = puzzle.search().unwrap();
        assert!(route.is_solved() && route.len() == minimum);
    }
}
