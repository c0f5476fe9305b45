//! The shortest solution of a rectangle like Lucas's squares, even one far too large for a census.
//!
//! `cargo run --release --example rectangle -- 7 5` settles Hoffmann's board.
//!
//! - Every solution carries the animals the same number of stones. A jump covers two and a slide one,
//!   so the fewest moves means the fewest slides.
//! - The stones travelled so far depend only on the position, so positions fall into *levels*.
//! - With the colours swapped, a solution played backward is a solution. So the slides from a position
//!   to the goal are those from the start to its *opposite*.
//! - A solution with at most 2k slides has a position with at most k before it and at most k after. So
//!   it is enough to list what k slides can reach, and to look there for a position and its opposite.
//! - Turning the board half round and swapping the colours leaves the start as it is. So of each such
//!   pair of *twins*, one is kept.

use std::num::NonZero;
use std::thread;

use frogs::{Puzzle, Route};

/// A position must pack into `STORED_BITS` and the number of its bucket.
const MAX_STONES: u32 = 35;
const SLIDE_BITS: u32 = 5;
const STORED_BITS: u32 = u32::BITS - SLIDE_BITS;
const BUCKETS: usize = (MAX_STONES as usize) << (MAX_STONES - STORED_BITS);

/// Stones count from 0 here. Those that hold neither a frog nor the gap hold toads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Position {
    gap: u32,
    frogs: u64,
}

impl Position {
    /// Its bucket, and its entry there with no slides.
    fn packed(self) -> (usize, u32) {
        let key = u64::from(self.gap) << MAX_STONES | self.frogs;
        ((key >> STORED_BITS) as usize, (key as u32) << SLIDE_BITS)
    }

    fn unpacked(bucket: usize, entry: u32) -> (Self, u32) {
        let key = (bucket as u64) << STORED_BITS | u64::from(entry >> SLIDE_BITS);
        let position = Self { gap: (key >> MAX_STONES) as u32, frogs: key % (1 << MAX_STONES) };
        (position, entry % (1 << SLIDE_BITS))
    }
}

/// The positions of one level in sorted buckets, each with the fewest slides that reach it.
struct Level(Vec<Vec<u32>>);

impl Level {
    fn slides(&self, position: Position) -> Option<u32> {
        let (bucket, wanted) = position.packed();
        let entries = &self.0[bucket];
        let entry = entries.get(entries.partition_point(|&entry| entry < wanted))?;
        Some(entry - wanted).filter(|slides| slides >> SLIDE_BITS == 0)
    }

    /// The positions in every `step`th bucket from `first` on.
    fn part(&self, first: usize, step: usize) -> impl Iterator<Item = (Position, u32)> {
        let buckets = self.0.iter().enumerate().skip(first).step_by(step);
        buckets.flat_map(|(at, all)| all.iter().map(move |&entry| Position::unpacked(at, entry)))
    }

    fn len(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }
}

/// Calls `work` on each core, with the core's number and the number of cores.
fn on_each_core<T: Send>(work: impl Fn(usize, usize) -> T + Sync) -> Vec<T> {
    let (cores, work) = (thread::available_parallelism().map_or(1, NonZero::get), &work);
    thread::scope(|scope| {
        let threads = Vec::from_iter((0..cores).map(|core| scope.spawn(move || work(core, cores))));
        threads.into_iter().map(|thread| thread.join().expect("no thread fails")).collect()
    })
}

/// A way into the gap: from where, the stones to look at, and which of those must hold frogs.
struct Way {
    from: u32,
    looks_at: u64,
    frogs: u64,
}

struct Board {
    puzzle: Puzzle,
    stones: u32,
    start: Position,
    /// The stones travelled in any solution.
    travel: usize,
    /// For each place of the gap: the slides into it, and the jumps.
    ways: Vec<[Vec<Way>; 2]>,
}

impl Board {
    fn new(columns: u32, rows: u32) -> frogs::Result<Self> {
        let (stones, gap) = (columns * rows, columns * rows / 2);
        let is_frog = |stone: &u32| (stone % columns, stone / columns) < (columns / 2, rows / 2);
        let frogs = Vec::from_iter((0..stones).filter(is_frog));
        let symbol = |stone| {
            if stone == gap {
                '_'
            } else if is_frog(&stone) {
                'F'
            } else {
                'T'
            }
        };
        let row = |row| String::from_iter((row * columns..(row + 1) * columns).map(symbol));
        let puzzle = Puzzle::builder(&Vec::from_iter((0..rows).map(row)).join("\n")).build()?;
        let ways = |gap: u32, length: i32| {
            let way = |(right, down): (i32, i32)| {
                let back = |steps: i32| {
                    let column = (gap % columns).checked_add_signed(-right * steps)?;
                    let row = (gap / columns).checked_add_signed(-down * steps)?;
                    (column < columns && row < rows).then(|| row * columns + column)
                };
                let from = back(length)?;
                let over = if length == 2 { 1 << back(1)? } else { 0 };
                let frogs = if right + down > 0 { 1 << from } else { over };
                Some(Way { from, looks_at: 1 << from | over, frogs })
            };
            Vec::from_iter([(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().filter_map(way))
        };
        // Each frog ends, on average, opposite where it began. The toads go as far.
        let depth = |stone: u32| (stone % columns + stone / columns) as usize;
        let travel = frogs.iter().map(|&it| depth(stones - 1 - it) as isize - depth(it) as isize);
        Ok(Self {
            puzzle,
            stones,
            start: Position { gap, frogs: frogs.iter().map(|stone| 1 << stone).sum() },
            travel: 2 * travel.sum::<isize>() as usize,
            ways: (0..stones).map(|gap| [ways(gap, 1), ways(gap, 2)]).collect(),
        })
    }

    /// The position after each move of one stone, or of two.
    fn next(
        &self,
        Position { gap, frogs }: Position,
        length: usize,
    ) -> impl Iterator<Item = Position> {
        let ways = self.ways[gap as usize][length - 1].iter();
        ways.filter(move |way| frogs & way.looks_at == way.frogs).map(move |way| {
            let frog = frogs >> way.from & 1;
            Position { gap: way.from, frogs: frogs ^ frog << way.from ^ frog << gap }
        })
    }

    fn opposite(&self, Position { gap, frogs }: Position) -> Position {
        Position { gap, frogs: ((1 << self.stones) - 1) ^ frogs ^ 1 << gap }
    }

    /// Whichever of a position and its twin is kept.
    fn kept(&self, position: Position) -> Position {
        let turned = self.opposite(position).frogs.reverse_bits() >> (64 - self.stones);
        position.min(Position { gap: self.stones - 1 - position.gap, frogs: turned })
    }

    /// The level after these, as far as `most` slides reach.
    fn next_level(&self, levels: &[Level], most: u32) -> Level {
        let found = on_each_core(|core, cores| {
            let mut buckets = vec![Vec::new(); BUCKETS];
            for (level, length) in levels.iter().rev().zip([1, 2]) {
                for (position, before) in level.part(core, cores) {
                    let slides = before + u32::from(length == 1);
                    for next in self.next(position, length).take_while(|_| slides <= most) {
                        let (bucket, entry) = self.kept(next).packed();
                        buckets[bucket].push(entry | slides);
                    }
                }
            }
            buckets
        });
        let sorted = |bucket: usize| {
            let mut entries = Vec::from_iter(found.iter().flat_map(|one| &one[bucket]).copied());
            entries.sort_unstable();
            entries.dedup_by_key(|entry| *entry >> SLIDE_BITS);
            entries.shrink_to_fit();
            entries
        };
        let mut parts = on_each_core(|core, cores| {
            Vec::from_iter((core..BUCKETS).step_by(cores).map(sorted)).into_iter()
        });
        let cores = parts.len();
        Level((0..BUCKETS).flat_map(|bucket| parts[bucket % cores].next()).collect())
    }

    /// Every level, as far as `most` slides reach.
    fn levels(&self, most: u32) -> Vec<Level> {
        let mut levels = vec![Level(vec![Vec::new(); BUCKETS])];
        let (bucket, entry) = self.start.packed();
        levels[0].0[bucket].push(entry);
        while levels.len() <= self.travel {
            levels.push(self.next_level(&levels, most));
        }
        levels
    }

    /// The level of a position whose opposite is listed too, and that position. Of several, the best.
    fn meeting(&self, levels: &[Level]) -> Option<(usize, Position)> {
        let best = on_each_core(|core, cores| {
            let in_level = |level: usize| {
                levels[level].part(core, cores).filter_map(move |(position, before)| {
                    let after =
                        levels[self.travel - level].slides(self.kept(self.opposite(position)))?;
                    Some((before + after, level, position))
                })
            };
            (self.travel / 2..=self.travel).flat_map(in_level).min()
        });
        best.into_iter().flatten().min().map(|(_, level, position)| (level, position))
    }

    /// The gap's stones on a best way from a position back to the start.
    fn gaps_back(&self, levels: &[Level], mut level: usize, mut position: Position) -> Vec<u32> {
        let mut gaps = vec![position.gap];
        let slides = |level: usize, position| levels[level].slides(self.kept(position));
        while level > 0 {
            // A move backward is a move forward with the colours swapped.
            let back = |length: usize| {
                let earlier = level.checked_sub(length)?;
                let wanted = slides(level, position)?.checked_sub(u32::from(length == 1))?;
                let mut before =
                    self.next(self.opposite(position), length).map(|it| self.opposite(it));
                Some((earlier, before.find(|&it| slides(earlier, it) == Some(wanted))?))
            };
            (level, position) = back(1).or_else(|| back(2)).expect("something led here");
            gaps.push(position.gap);
        }
        gaps
    }

    /// Allows one more slide at a time, and reports how many positions that reaches. The library replays the route.
    fn solve(&self, mut report: impl FnMut(u32, usize)) -> frogs::Result<Option<Route>> {
        for most in 1..1 << SLIDE_BITS {
            let levels = self.levels(most);
            report(most, levels.iter().map(Level::len).sum());
            let Some((level, middle)) = self.meeting(&levels) else { continue };
            let mut gaps = self.gaps_back(&levels, level, middle);
            gaps.reverse();
            gaps.extend(&self.gaps_back(&levels, self.travel - level, self.opposite(middle))[1..]);
            let mut route = Route::new(self.puzzle.start());
            for pair in gaps.windows(2) {
                route.push(pair[1] as usize + 1, pair[0] as usize + 1)?;
            }
            return Ok(Some(route).filter(Route::is_solved));
        }
        Ok(None)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sides = std::env::args().skip(1).map(|side| side.parse::<u8>().map(u32::from));
    let board = match sides.collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[columns, rows])
            if columns * rows % 2 == 1 && (3..=MAX_STONES).contains(&(columns * rows)) =>
        {
            Board::new(columns, rows)?
        }
        _ => {
            return Err(format!(
                "Give two odd sides, such as 5 5, with 3 to {MAX_STONES} stones in all."
            )
            .into());
        }
    };
    println!("{}\n\nThe animals travel {} stones.", board.puzzle, board.travel);
    let route = board.solve(|slides, positions| {
        let moves = board.travel / 2 + slides as usize;
        println!("{slides} slides reach {positions} positions: enough to find any solution of {moves} moves.");
    })?;
    let route = route.ok_or("No solution was found.")?;
    println!("The minimum is {} moves, with {} slides.\n{route}", route.len(), route.slides());
    Ok(())
}

#[test]
fn it_agrees_with_the_census_on_smaller_boards() {
    for (columns, rows) in [(3, 1), (9, 1), (3, 3), (5, 3), (3, 5)] {
        let board = Board::new(columns, rows).unwrap();
        let route = board.solve(|_, _| {}).unwrap().unwrap();
        assert_eq!(Some(route.len()), board.puzzle.census().unwrap().minimum());
        assert_eq!(2 * route.jumps() + route.slides(), board.travel);
    }
    assert_eq!(Board::new(7, 5).unwrap().puzzle, Puzzle::parse("hoffmann").unwrap());
}
