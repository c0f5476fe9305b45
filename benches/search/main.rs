//! The search against the `pathfinding` crate, then over a range of sizes. It prints Markdown.
//!
//! `cargo bench --no-default-features --bench search -- [FILTER]` runs the rows whose names hold
//! `FILTER`. The method is in `book/src/reference/speed.md`.

mod measure;
mod rival;

use std::hint::black_box;

use frogs::{Builder, ErrorKind, Over, Puzzle, Unit};
use measure::{CHILD, Measured, in_child};
use rival::Board;

const ZECHLIN: &str = "WWWWW\nBWWWW\nBB_WW\nBBBBW\nBBBBB";
const LUCAS: &str = "FFFTT\nFFFTT\nFF_TT\nFFTTT\nFFTTT";

/// Sets up a puzzle, searches it and gives the number that both sides must agree on.
type Work = Box<dyn Fn() -> usize>;

struct Contest {
    name: &'static str,
    /// The function of `pathfinding` that `theirs` calls.
    against: &'static str,
    /// How many times less time and memory `ours` should take.
    goal: (f64, Option<f64>),
    ours: Work,
    theirs: Work,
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

fn reachable(puzzle: Builder) -> usize {
    puzzle.build().and_then(|puzzle| puzzle.census()).expect("the census fits").reachable()
}

/// By search alone, with no help from a proof.
fn minimum(puzzle: Builder) -> usize {
    puzzle.build().and_then(|puzzle| puzzle.search()).expect("there is a route").len()
}

fn contests() -> [Contest; 6] {
    let zechlin = || Puzzle::builder(ZECHLIN).leap(1, 2);
    let knights = || Board::knights(ZECHLIN, &reversed(ZECHLIN));
    [
        Contest {
            name: "Census of Zechlin's knights",
            against: "bfs_reach",
            goal: (100.0, Some(30.0)),
            ours: Box::new(move || reachable(zechlin())),
            theirs: Box::new(move || knights().reachable()),
        },
        Contest {
            name: "Census of Lucas's 5 by 5",
            against: "bfs_reach",
            goal: (30.0, None),
            ours: Box::new(|| reachable(Puzzle::builder(LUCAS))),
            theirs: Box::new(|| Board::classic(LUCAS, &reversed(LUCAS)).reachable()),
        },
        Contest {
            name: "Solve Zechlin's knights",
            against: "bfs_bidirectional",
            goal: (25.0, None),
            ours: Box::new(move || minimum(zechlin())),
            theirs: Box::new(move || knights().minimum_from_both_ends()),
        },
        Contest {
            name: "Solve Lucas's 5 by 5",
            against: "bfs",
            goal: (25.0, None),
            ours: Box::new(|| minimum(Puzzle::builder(LUCAS))),
            theirs: Box::new(|| Board::classic(LUCAS, &reversed(LUCAS)).minimum()),
        },
        Contest {
            name: "Census of the educated frogs, 11 a side",
            against: "bfs_reach",
            goal: (15.0, None),
            ours: Box::new(|| reachable(educated(11))),
            theirs: Box::new(|| {
                let (start, goal) = educated_pictures(11);
                Board::educated(&start, &goal).reachable()
            }),
        },
        Contest {
            name: "Solve three a side",
            against: "bfs",
            goal: (1.0 / 3.0, None),
            ours: Box::new(|| minimum(Puzzle::builder(black_box("FFF_TTT")))),
            theirs: Box::new(|| Board::classic(black_box("FFF_TTT"), "TTT_FFF").minimum()),
        },
    ]
}

/// Two families: one reaches every arrangement of its pieces, the other very few.
fn sizes() -> Vec<(String, Work)> {
    let dense = (8..=12).map(|n| (format!("Scaling: educated frogs, {n} a side"), educated(n)));
    let hashed = [12, 14, 16, 18, 19]
        .map(|n| (format!("Scaling: classic row, {n} a side"), Puzzle::row(n, 1, n)));
    let work = |puzzle: Builder| -> Work { Box::new(move || reachable(puzzle.clone())) };
    dense.chain(hashed).map(|(name, puzzle)| (name, work(puzzle))).collect()
}

/// Puzzles that are too much for a search that knows nothing about them.
fn reaches() -> Vec<(String, Work)> {
    let fifteen =
        |start| Puzzle::builder(start).goal("ABCD\nEFGH\nIJKL\nMNO?").jump(0).backward(true);
    let wild = format!("{}?{}", "T".repeat(21), "F".repeat(21));
    let work = |(name, puzzle): (&str, Builder)| -> (String, Work) {
        let minimum = move || {
            puzzle.clone().build().and_then(|puzzle| puzzle.solve()).map_or_else(
                |error| if error.kind() == ErrorKind::Impossible { 0 } else { panic!("{error}") },
                |route| route.len(),
            )
        };
        (format!("Reach: {name}"), Box::new(minimum))
    };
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
    puzzles.map(work).into()
}

fn reach(names: &[&str]) {
    println!("| Solve (goal: a second) | Minimum, or 0 | Wall time | CPU time | Peak memory |");
    println!("|---|--:|--:|--:|--:|");
    for name in names {
        let run = in_child("frogs", name);
        println!("| {} | {} | {} |", name.trim_start_matches("Reach: "), run.answer, costs(&run));
    }
    println!();
}

fn commas(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", commas(number / 1000), number % 1000),
    }
}

fn time(seconds: f64) -> String {
    match seconds {
        ..0.001 => format!("{:.1} µs", seconds * 1e6),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}

fn or_unknown(value: Option<f64>, show: impl Fn(f64) -> String) -> String {
    value.map_or("unknown".into(), show)
}

fn costs(run: &Measured) -> String {
    let memory = or_unknown(run.peak_bytes, |bytes| format!("{:.0} MB", bytes / 1e6));
    format!("{} | {} | {memory}", time(run.wall), or_unknown(run.cpu, time))
}

fn times_less(ratio: f64) -> String {
    if ratio < 1.0 { format!("{:.1}× more", 1.0 / ratio) } else { format!("{ratio:.1}× less") }
}

fn against_goal(ratio: Option<f64>, goal: Option<f64>) -> String {
    or_unknown(ratio, |ratio| match goal {
        Some(goal) => {
            let verdict = if ratio >= goal { "met" } else { "**missed**" };
            format!("{} (goal {}: {verdict})", times_less(ratio), times_less(goal))
        }
        None => times_less(ratio),
    })
}

fn compare(contests: &[&Contest]) {
    println!("| Work | Answer | Side | Wall time | CPU time | Peak memory |");
    println!("|---|--:|---|--:|--:|--:|");
    for Contest { name, against, goal, .. } in contests {
        let (ours, theirs) = (in_child("frogs", name), in_child("pathfinding", name));
        assert_eq!(ours.answer, theirs.answer, "the two sides disagree on {name}");
        let ratio = |of: fn(&Measured) -> Option<f64>| Some(of(&theirs)? / of(&ours)?);
        println!("| {name} | {} | `{against}` | {} |", commas(ours.answer), costs(&theirs));
        println!("| | | `frogs` | {} |", costs(&ours));
        println!(
            "| | | ratio | {} | {} | {} |",
            against_goal(ratio(|run| Some(run.wall)), Some(goal.0)),
            against_goal(ratio(|run| run.cpu), None),
            against_goal(ratio(|run| run.peak_bytes), goal.1),
        );
    }
    println!();
}

fn scale(names: &[&str]) {
    println!("| Census | Positions | Wall time | CPU time | Peak memory | CPU each | Bytes each |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for name in names {
        let run = in_child("frogs", name);
        let positions = run.answer as f64;
        println!(
            "| {} | {} | {} | {} | {} |",
            name.trim_start_matches("Scaling: "),
            commas(run.answer),
            costs(&run),
            or_unknown(run.cpu, |cpu| format!("{:.1} ns", cpu * 1e9 / positions)),
            or_unknown(run.peak_bytes, |bytes| format!("{:.1}", bytes / positions)),
        );
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let (contests, sizes) = (contests(), Vec::from_iter(reaches().into_iter().chain(sizes())));
    if let [flag, side, name] = &args[..]
        && flag == CHILD
    {
        let contest = contests.iter().find(|contest| contest.name == name);
        let work = contest.map(|found| if side == "frogs" { &found.ours } else { &found.theirs });
        let work = work.or(sizes.iter().find(|size| size.0 == *name).map(|size| &size.1));
        return measure::report(work.expect("the parent names a row"));
    }
    // `cargo test --all-targets` runs this program too, without `--bench` and unoptimised.
    if !args.iter().any(|arg| arg == "--bench") {
        return;
    }
    let filter = args.iter().find(|arg| !arg.starts_with('-')).map_or("", String::as_str);
    let chosen = |name: &str| name.to_lowercase().contains(&filter.to_lowercase());
    let contests: Vec<&Contest> = contests.iter().filter(|contest| chosen(contest.name)).collect();
    let sizes: Vec<&str> = sizes.iter().map(|size| &*size.0).filter(|name| chosen(name)).collect();
    if contests.is_empty() && sizes.is_empty() {
        eprintln!("No row's name holds `{filter}`. Try zechlin, lucas, solve, reach or scaling.");
        std::process::exit(2);
    }
    if !contests.is_empty() {
        compare(&contests);
    }
    let (reaches, sizes): (Vec<&str>, Vec<&str>) =
        sizes.iter().partition(|name| name.starts_with("Reach"));
    if !reaches.is_empty() {
        reach(&reaches);
    }
    if !sizes.is_empty() {
        scale(&sizes);
    }
}
