//! Marking a folder of handed-in notebooks.

use std::fs;

use serde_json::{Value, json};

use crate::commands::frogs;
use crate::has;
use crate::marking::fields;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A notebook in which these take the places of the first empty answers.
fn answered(notebook: &str, answers: &[&str]) -> String {
    answers.iter().fold(notebook.to_string(), |text, answer| {
        let in_json = json!(format!(".answer({answer})")).to_string();
        text.replacen(r#".answer(\"\")"#, &in_json[1..in_json.len() - 1], 1)
    })
}

#[test]
fn answers_are_read_and_no_code_is_run() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let hand_in = |name: &str, text: String| {
        fs::create_dir_all(at("in").join(name).parent().unwrap()).unwrap();
        fs::write(at("in").join(name), text).unwrap();
    };
    fs::copy(format!("{ROOT}/exercises/tiers.toml"), at("it.toml")).unwrap();
    frogs(folder.path(), "worksheet it.toml --out out");
    frogs(folder.path(), "worksheet 2 --out other");
    let [support, core, other] = ["out/notebook-support", "out/notebook-core", "other/notebook"]
        .map(|name| fs::read_to_string(at(&format!("{name}.ipynb"))).unwrap());
    hand_in(
        "a.ipynb",
        answered(&support, &["r\"2-3 4-2 5-4 3-5\n1-3 2-1 4-2 3-4\"", "4", "\"5\" /* or 4 */"]),
    );
    hand_in("B Pupil_7_assignsubmission_file/mine.ipynb", answered(&core, &["\" \"", "\"9\""]));
    hand_in(
        "c/notebook-core.ipynb",
        answered(&core, &["std::fs::write(\"ran\", \"\")?", "\"9", "6"]),
    );
    hand_in("f.ipynb", answered(&core, &[&("(".repeat(30_000) + &")".repeat(30_000)), "9"]));
    hand_in("c/.ipynb_checkpoints/notebook-core.ipynb", core);
    hand_in("d.ipynb", "not a notebook".into());
    hand_in("e.ipynb", other);

    let (status, printed) = frogs(folder.path(), "mark it.toml in --json");
    assert_eq!(status, 0, "{printed}");
    let pupils: Vec<Value> = serde_json::from_str(&printed).unwrap();
    assert_eq!(
        fields(&pupils, &["name", "sheet", "right", "flagged"]),
        json!([
            ["B Pupil", "core", 1, false],
            ["a", "support", 2, false],
            ["c", "core", 1, true],
            ["d", "", 0, true],
            ["e", "", 0, true],
            ["f", "core", 1, true]
        ])
    );
    ["q1 is code, which was not run", "A cell is not Rust", "another exercise"]
        .iter()
        .for_each(|note| has(&printed, note));
    assert!(!at("ran").exists());
    fs::create_dir(at("empty")).unwrap();
    has(frogs(folder.path(), "mark it.toml empty").1, "holds no notebooks");
}

#[test]
fn a_pupil_is_named_by_the_part_of_the_path_that_is_their_own() {
    let folder = tempfile::tempdir().unwrap();
    frogs(folder.path(), "worksheet 1 --out out");
    for (top, paths) in [
        (
            "submitted",
            &["a/pond/one.ipynb", "a/pond/two.ipynb", "a/pond/three.ipynb", "b/pond/one.ipynb"][..],
        ),
        ("nested", &["a/pond/problem1.ipynb", "b/pond/problem1.ipynb"]),
        ("flat", &["a/work.ipynb", "b/work.ipynb"]),
        ("classes", &["7x/a.ipynb", "7y/b.ipynb"]),
    ] {
        for path in paths.iter().map(|path| folder.path().join(top).join(path)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::copy(folder.path().join("out/notebook.ipynb"), path).unwrap();
        }
        let printed = frogs(folder.path(), &format!("mark 1 {top} --json")).1;
        let pupils: Vec<Value> = serde_json::from_str(&printed).unwrap();
        let mut names = Vec::from_iter(pupils.iter().map(|pupil| &pupil["name"]));
        names.dedup();
        assert_eq!(names, ["a", "b"], "{top}");
    }
}

#[test]
fn a_learners_copy_of_a_lesson_is_marked_against_that_lessons_file() {
    let folder = tempfile::tempdir().unwrap();
    let lesson = fs::read_to_string(format!("{ROOT}/notebooks/02-counting.ipynb")).unwrap();
    let right =
        frogs::exercise::exercise("2.5").unwrap().solution().map(|it| format!("{it:?}")).unwrap();
    fs::create_dir(folder.path().join("in")).unwrap();
    fs::write(folder.path().join("in/A.ipynb"), answered(&lesson, &[&right])).unwrap();
    for name in ["01.toml", "02.toml"] {
        fs::copy(format!("{ROOT}/exercises/course/{name}"), folder.path().join(name)).unwrap();
    }
    has(frogs(folder.path(), "mark 02.toml in").1, "A: 1 of");
    has(frogs(folder.path(), "mark 01.toml in").1, "Mark it against 02.toml");
}
