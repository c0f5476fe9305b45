//! Whether the cost of marking and checking grows in step with the job: `cargo bench --bench growth`.
//!
//! It runs the `frogs` program as a user does, so each figure includes starting it and reading the files.
//! The variable `FROGS` names another build to measure.

#[path = "search/measure.rs"]
mod measure;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use frogs::exercise::Exercise;
use frogs::{Puzzle, Route};

/// The seconds that a command takes on this input: CPU time, where the system tells it.
/// Its output must hold `expected`.
fn seconds(arguments: &[&str], input: &str, expected: &str) -> f64 {
    let folder = tempfile::tempdir().expect("there is a folder for temporary files");
    let file = folder.path().join("input.txt");
    fs::write(&file, input).expect("the input can be written");
    let program = env::var_os("FROGS").unwrap_or(env!("CARGO_BIN_EXE_frogs").into());
    let (_, run) = measure::measure(&|| {
        let output =
            Command::new(&program).args(arguments).arg(&file).output().expect("frogs starts");
        assert!(String::from_utf8_lossy(&output.stdout).contains(expected), "{output:?}");
        output.stdout.len()
    });
    run.cpu.unwrap_or(run.wall)
}

/// A class in which a third solve the puzzle, a third stop short and a third break a rule.
fn marking(pupils: usize) -> f64 {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("exercises/starter.toml");
    let exercise = Exercise::open(&path).expect("the starter is an exercise");
    let route = solution(3);
    let row = |pupil: usize| {
        let part = route.first(1 + pupil % 14);
        let answer = [route.to_string(), part.to_string(), format!("{part} 1-7")];
        format!("Pupil {pupil},{},{}\n", answer[pupil % 3], pupil % 12)
    };
    let table = "name,q1,q2\n".to_string() + &(0..pupils).map(row).collect::<String>();
    let first_line = format!("{}: {pupils} pupils", exercise.title());
    seconds(&["mark", &path.to_string_lossy()], &table, &first_line)
}

fn solution(each_side: usize) -> Route {
    Puzzle::classic(each_side).and_then(|puzzle| puzzle.solve()).expect("a classic row is solved")
}

fn checking(each_side: usize, written: fn(&Route) -> String) -> f64 {
    let route = written(&solution(each_side));
    seconds(&["check", &each_side.to_string(), "--file"], &route, "Solved in")
}

fn letters(route: &Route) -> String {
    route.moves().iter().map(|step| if step.is_jump() { 'J' } else { 'S' }).collect()
}

fn main() {
    println!("| Job | Sizes | Milliseconds | Ratio |\n|---|---|---|---|");
    let row = |job: &str, sizes: [usize; 2], [small, large]: [f64; 2]| {
        let ([few, many], ratio) = (sizes, large / small);
        let [small, large] = [small * 1e3, large * 1e3];
        println!("| {job} | {few} and {many} | {small:.1} and {large:.1} | {ratio:.1} |");
    };
    row("Marking pupils", [30, 300], [30, 300].map(marking));
    let sides = [158, 500];
    let moves = sides.map(|side| solution(side).len());
    row("Checking moves, as pairs", moves, sides.map(|side| checking(side, Route::to_string)));
    row("Checking moves, as `S` and `J`", moves, sides.map(|side| checking(side, letters)));
}
