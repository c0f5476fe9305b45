//! What commit 7b2604f gave its users still means the same. `tests/released/` holds what it made.

use std::path::Path;

use frogs::Puzzle;
use frogs::exercise::exercise;
use serde_json::Value;

fn course() -> Value {
    serde_json::from_str(include_str!("../released/course.json")).unwrap()
}

/// The question as a page gets it, less the words that may be mended.
fn substance(label: &str) -> Value {
    let html = exercise(label).unwrap().answer("").html();
    let data = html.split("data-question=\"").nth(1).unwrap().split('"').next().unwrap();
    let entities = [("&quot;", "\""), ("&#123;", "{"), ("&#92;", "\\"), ("&#39;", "'")];
    let data = entities.iter().fold(data.to_owned(), |text, (from, to)| text.replace(from, to));
    let mut question =
        serde_json::from_str::<Value>(&data).unwrap()["exercise"]["question"][0].take();
    let fields = question.as_object_mut().unwrap();
    fields.retain(|key, _| !["prompt", "hint", "worked"].contains(&key.as_str()));
    question
}

#[test]
fn each_number_keeps_its_question() {
    for (label, question) in course()["questions"].as_object().unwrap() {
        assert_eq!(&substance(label), question, "{label}");
    }
}

#[test]
fn each_lesson_keeps_its_file_name() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("notebooks");
    for name in course()["lessons"].as_array().unwrap() {
        assert!(folder.join(name.as_str().unwrap()).is_file(), "{name}");
    }
}

#[test]
fn a_puzzle_file_keeps_its_minimum() {
    let puzzle = Puzzle::from_toml(include_str!("../released/puzzle.toml")).unwrap();
    assert_eq!(puzzle.solve().unwrap().len(), 10);
}
