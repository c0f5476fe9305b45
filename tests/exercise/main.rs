//! Exercise files, questions, sheets and marking.

mod answers;
#[cfg(feature = "sheets")]
mod assessed;
#[cfg(feature = "sheets")]
mod columns;
#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "sheets")]
#[cfg(feature = "sheets")]
mod languages;
#[cfg(feature = "sheets")]
mod limits;
#[cfg(feature = "sheets")]
mod lines;
#[cfg(feature = "sheets")]
mod marking;
#[cfg(feature = "cli")]
mod notebooks;
#[cfg(feature = "sheets")]
mod proofs;
mod questions;
mod routes;
#[cfg(feature = "sheets")]
mod sheets;
#[cfg(feature = "cli")]
mod workbooks;

use frogs::exercise::{Exercise, Question};

/// The one question of an exercise on `puzzle`, with its keys separated by `;`.
fn ask(puzzle: &str, keys: &str) -> frogs::Result<Question> {
    let toml = format!("puzzle = {puzzle}\n[[question]]\n{}", keys.replace("; ", "\n"));
    Exercise::from_toml(&toml)?.question(1)
}

/// A file in `exercises/`.
#[cfg(feature = "sheets")]
fn shipped(path: &str) -> Exercise {
    Exercise::open(format!("{}/exercises/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// HTML without the marks that keep a move on one line.
#[cfg(feature = "sheets")]
fn unwrapped(html: &str) -> String {
    let mut parts = html.split("<span style=\"white-space:nowrap\">");
    let first = parts.next().unwrap_or_default().to_string();
    parts.fold(first, |whole, part| whole + &part.replacen("</span>", "", 1))
}

#[track_caller]
fn has(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "expected `{part}` in:\n{text}");
}
