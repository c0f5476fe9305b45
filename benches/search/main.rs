//! The search against the `pathfinding` crate, then on other puzzles and sizes. It prints Markdown.
//!
//! `cargo bench --no-default-features --bench search -- [FILTER]` runs the rows whose names hold
//! `FILTER`. The method is in `book/src/reference/speed.md`.

mod measure;
mod rival;

use std::env;
use std::hint::black_box;
use std::process::{Command, Stdio};

use frogs::{Budget, Builder, Over, Puzzle, Status, Unit};
use measure::{Measured, measure};
use rival::Board;

const ZECHLIN: &str = "WWWWW\nBWWWW\nBB_WW\nBBBBW\nBBBBB";
const LUCAS: &str = "FFFTT\nFFFTT\nFF_TT\nFFTTT\nFFTTT";

/// The argument that tells a child process which work to do.
const CHILD: &str = "--child";

/// Sets up a puzzle, searches it and gives the number that both sides must agree on.
type Work = Box<dyn Fn() -> usize>;

struct Row {
    name: String,
    /// `frogs`, and perhaps a function of `pathfinding`, each with its work.
    sides: Vec<(&'static str, Work)>,
}

impl Row {
    fn new(name: &str, puzzle: Builder, ask: fn(Puzzle) -> usize) -> Self {
        let work = move || ask(black_box(&puzzle).clone().build().expect("the puzzle is sound"));
        Self { name: name.into(), sides: vec![("frogs", Box::new(work))] }
    }

    fn against(mut self, rival: &'static str, work: impl Fn() -> usize + 'static) -> Self {
        self.sides.push((rival, Box::new(work)));
        self
    }
}

fn reversed(picture: &str) -> String {
    picture.chars().rev().collect()
}

fn educated_pictures(n: usize) -> (String, String) {
    let (white, black) = ("W".repeat(n), "B".repeat(n));
    (format!("_{white}{black}"), format!("{black}{white}_"))
}

fn educated(n: usize) -> Builder {
    let (start, goal) = educated_pictures(n);
    Puzzle::builder(&start).goal(&goal).jump(2).over(&[Over::Own, Over::Other]).backward(true)
}

fn reachable(puzzle: Puzzle) -> usize {
    puzzle.census().expect("the census fits").reachable()
}

/// By search alone, with no help from a proof.
fn searched(puzzle: Puzzle) -> usize {
    puzzle.search().expect("there is a route").len()
}

/// The minimum by the best means, or 0 if there is no solution.
fn solved(puzzle: Puzzle) -> usize {
    let solution = puzzle.solve_within(&Budget::default());
    assert_ne!(solution.status(), Status::OutOfBudget);
    solution.minimum().unwrap_or(0)
}

fn contests() -> [Row; 6] {
    let zechlin = || Puzzle::builder(ZECHLIN).leap(1, 2);
    let knights = || Board::knights(ZECHLIN, &reversed(ZECHLIN));
    let square = || Board::classic(LUCAS, &reversed(LUCAS));
    let (start, goal) = educated_pictures(11);
    [
        Row::new("Census of Zechlin's knights", zechlin(), reachable)
            .against("bfs_reach", move || knights().reachable()),
        Row::new("Census of Lucas's 5 by 5", Puzzle::builder(LUCAS), reachable)
            .against("bfs_reach", move || square().reachable()),
        Row::new("Solve Zechlin's knights", zechlin(), searched)
            .against("bfs_bidirectional", move || knights().minimum_from_both_ends()),
        Row::new("Solve Lucas's 5 by 5", Puzzle::builder(LUCAS), searched)
            .against("bfs", move || square().minimum()),
        Row::new("Census of the educated frogs, 11 a side", educated(11), reachable)
            .against("bfs_reach", move || Board::educated(&start, &goal).reachable()),
        Row::new("Solve three a side", Puzzle::builder("FFF_TTT"), searched)
            .against("bfs", || Board::classic(black_box("FFF_TTT"), "TTT_FFF").minimum()),
    ]
}

/// Puzzles that are too much for a search that knows nothing about them.
fn reaches() -> [Row; 8] {
    let fifteen =
        |start| Puzzle::builder(start).goal("ABCD\nEFGH\nIJKL\nMNO?").jump(0).backward(true);
    let wild = format!("{}?{}", "T".repeat(21), "F".repeat(21));
    let puzzles = [
        ("the 15 puzzle, with `?` for its gap", fifteen("MEFD\nKBCH\nJAGL\nI_NO")),
        ("the same, impossible", fifteen("ABCD\nEFGH\nIJKL\nMON_")),
        ("21 a side, with `?` for the gap", Puzzle::row(21, 1, 21).goal(&wild)),
        ("6 a side, 10 gaps", Puzzle::row(6, 10, 6)),
        ("14 a side, 2 gaps", Puzzle::row(14, 2, 14)),
        ("8 a side, with banks", Puzzle::row(8, 1, 8).banks(true)),
        ("18 a side, in plays", Puzzle::row(18, 1, 18).count(Unit::Plays)),
        ("Lucas's 5 by 5, in plays", Puzzle::builder(LUCAS).count(Unit::Plays)),
    ];
    puzzles.map(|(name, puzzle)| Row::new(&format!("Reach: {name}"), puzzle, solved))
}

/// Two families: one reaches every arrangement of its pieces, the other very few.
fn sizes() -> impl Iterator<Item = Row> {
    let dense = (8..=12).map(|n| (format!("Scaling: educated frogs, {n} a side"), educated(n)));
    let hashed = [12, 14, 16, 18, 19]
        .map(|n| (format!("Scaling: classic row, {n} a side"), Puzzle::row(n, 1, n)));
    dense.chain(hashed).map(|(name, puzzle)| Row::new(&name, puzzle, reachable))
}

/// Each side has a process of its own, so that its peak memory is its own.
fn in_child(name: &str, side: &str) -> (usize, Measured) {
    let mut child = Command::new(env::current_exe().expect("the benchmark has a path"));
    let output = child.args([CHILD, name, side]).stderr(Stdio::inherit()).output();
    let output = output.expect("the benchmark can start itself");
    assert!(output.status.success(), "{side} failed on {name}: {}", output.status);
    serde_json::from_slice(&output.stdout).expect("a child prints what it measured")
}

fn time(seconds: f64) -> String {
    match seconds {
        ..0.001 => format!("{:.1} µs", seconds * 1e6),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}

fn times_less(ratio: f64) -> String {
    if ratio < 1.0 { format!("{:.1}× more", 1.0 / ratio) } else { format!("{ratio:.1}× less") }
}

fn print(Row { name, sides }: &Row) {
    let shown = |value: Option<f64>, show: fn(f64) -> String| value.map_or("unknown".into(), show);
    let runs = Vec::from_iter(sides.iter().map(|(side, _)| in_child(name, side)));
    for ((side, _), (answer, run)) in sides.iter().zip(&runs) {
        assert_eq!(*answer, runs[0].0, "the two sides disagree on {name}");
        let (wall, cpu) = (time(run.wall), shown(run.cpu, time));
        let memory = shown(run.peak_bytes, |bytes| format!("{:.0} MB", bytes / 1e6));
        println!("| {name} | {answer} | `{side}` | {wall} | {cpu} | {memory} |");
    }
    if let [(_, ours), (_, theirs)] = &runs[..] {
        let ratio = |a: Option<f64>, b| shown(a.zip(b).map(|(a, b): (f64, f64)| b / a), times_less);
        let (cpu, memory) =
            (ratio(ours.cpu, theirs.cpu), ratio(ours.peak_bytes, theirs.peak_bytes));
        println!("| | | ratio | {} | {cpu} | {memory} |", times_less(theirs.wall / ours.wall));
    }
}

fn main() {
    let args: Vec<String> = env::args().skip(1).collect();
    let mut rows = Vec::from_iter(contests().into_iter().chain(reaches()).chain(sizes()));
    if let [flag, name, side] = &args[..]
        && flag == CHILD
    {
        let mut sides = rows.iter().filter(|row| row.name == *name).flat_map(|row| &row.sides);
        let (_, work) = sides.find(|(known, _)| known == side).expect("the parent names a side");
        return println!("{}", serde_json::json!(measure(work)));
    }
    // `cargo test --all-targets` runs this program too, without `--bench` and unoptimised.
    if !args.iter().any(|arg| arg == "--bench") {
        return;
    }
    let filter = args.iter().find(|arg| !arg.starts_with('-')).map_or("", String::as_str);
    rows.retain(|row| row.name.to_lowercase().contains(&filter.to_lowercase()));
    if rows.is_empty() {
        eprintln!("No row's name holds `{filter}`. Try zechlin, lucas, solve, reach or scaling.");
        std::process::exit(2);
    }
    println!("| Work | Positions, or minimum | Side | Wall time | CPU time | Peak memory |");
    println!("|---|--:|---|--:|--:|--:|");
    rows.iter().for_each(print);
}
