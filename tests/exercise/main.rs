//! Exercise files, questions, sheets and marking.
#![cfg(feature = "cli")]

mod answers;
mod assessed;
mod columns;
mod commands;
mod languages;
mod lessons;
mod limits;
mod lines;
mod marking;
mod notebooks;
mod proofs;
mod questions;
mod routes;
mod sheets;
mod steps;
mod workbooks;

use frogs::exercise::{Exercise, Question};
use proptest::test_runner::{Config, RngSeed};

fn seeded(seed: u64, cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(seed), failure_persistence: None, ..Config::default() }
}

/// The one question of an exercise on `puzzle`, with its keys separated by `;`.
fn ask(puzzle: &str, keys: &str) -> frogs::Result<Question> {
    let toml = format!("puzzle = {puzzle}\n[[question]]\n{}", keys.replace("; ", "\n"));
    Exercise::from_toml(&toml)?.question(1)
}

/// A file in `exercises/`.
fn shipped(path: &str) -> Exercise {
    Exercise::open(format!("{}/exercises/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The file that pupils are given, as their notebook holds it.
fn given(exercise: &Exercise) -> String {
    let notebook: serde_json::Value = serde_json::from_str(&exercise.notebook().unwrap()).unwrap();
    let code = notebook["cells"][1]["source"][0].as_str().unwrap();
    serde_json::from_str(code.split_once('(').unwrap().1.trim_end_matches(")?;")).unwrap()
}

fn for_pupils(exercise: &Exercise) -> Exercise {
    Exercise::from_toml(&given(exercise)).unwrap()
}

#[track_caller]
fn has(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "expected `{part}` in:\n{text}");
}
