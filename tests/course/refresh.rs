//! `frogs refresh`, against the real kernel.

use serde_json::{Value, json};

use crate::support::*;

#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn every_notebook_of_the_course_gives_its_stored_outputs() {
    exits(0, &mut frogs(PROJECT, &["refresh", "--check"]));
}

#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn outputs_are_stored_stably_and_go_stale_when_the_library_changes() {
    let course = Course::new();
    let cells =
        [text("# One"), code(SET_UP), code(""), code("println!(\"a\\nb\");\nPicture(answer())")];
    course.notebook("01-one", &cells);
    exits(0, &mut course.frogs(&["refresh"]));
    let stored = course.read("notebooks/01-one.ipynb");
    let notebook: Value = serde_json::from_str(&stored).unwrap();
    assert_eq!(notebook["metadata"]["kernelspec"]["name"], "rust");
    assert_eq!(notebook["cells"][1]["outputs"], json!([]));
    assert_eq!(
        notebook["cells"][3]["outputs"],
        json!([
            {"output_type": "stream", "name": "stdout", "text": ["a\n", "b\n"]},
            {"output_type": "execute_result", "execution_count": 2, "metadata": {},
             "data": {"text/html": ["<p>15</p>"], "text/plain": ["15"]}},
        ])
    );

    course.notebook("01-one", &cells);
    exits(0, &mut frogs(course.root.join("notebooks"), &["refresh", "01-one.ipynb"]));
    assert_eq!(course.read("notebooks/01-one.ipynb"), stored);
    exits(0, &mut course.frogs(&["refresh", "--check", "--quick"]));

    let library = "vendor/frogs/src/lib.rs";
    course.write(library, course.read(library).replace("15", "16"));
    let report = exits(1, &mut course.frogs(&["refresh", "--check"]));
    has(&report, "cell 4 (`println!(\"a\\nb\");`) has a stale output");
    has(&report, "now:    \"<p>16");
    assert_eq!(course.read("notebooks/01-one.ipynb"), stored);
}

fn failing(arguments: &[&str], cells: &[Value]) -> String {
    let course = Course::new();
    course.notebook("01-bad", cells);
    let before = course.read("notebooks/01-bad.ipynb");
    let report = exits(1, &mut course.frogs(arguments));
    assert_eq!(course.read("notebooks/01-bad.ipynb"), before);
    report
}

#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn a_stale_or_missing_output_or_a_failed_assert_fails_the_check() {
    let cells = [
        showing("1 + 1", json!({"text/plain": "2"})),
        showing("3 * 5", json!({"text/plain": "16"})),
        code("7"),
        code("assert!(3 * 5 == 16);"),
    ];
    let report = failing(&["refresh", "--check"], &cells);
    assert!(!report.contains("cell 1"), "{report}");
    has(&report, "stored: \"16\"\n    now:    \"15\"");
    has(&report, "stored: nothing\n    now:    \"7\"");
    has(&report, "cell 4 (`assert!(3 * 5 == 16);`) failed");
}

#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn every_failing_cell_is_reported_and_nothing_is_stored() {
    let cells = [
        "let n: u32 = \"a\";",
        "1",
        "assert!(3 * 5 == 16);",
        "let n: u32 = \"x\".parse()?;",
        "std::process::exit(3);",
    ];
    let report = failing(&["refresh"], &cells.map(code));
    has(&report, "cell 1 (`let n: u32 = \"a\";`) failed");
    has(&report, "expected `u32`, found `&str`");
    has(&report, "assertion failed: 3 * 5 == 16");
    has(&report, "Line 1 failed: let n: u32 = \"x\".parse()?;\n    invalid digit found in string");
    has(&report, "cell 5 (`std::process::exit(3);`) failed");
    assert!(!report.contains("cell 2") && !report.contains('\u{1b}'), "{report}");
}

#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn an_endless_cell_is_given_up() {
    let endless = code("for _ in 0.. { std::thread::park(); }");
    let report = failing(&["refresh", "--timeout", "2"], &[endless, code("1")]);
    has(&report, "still running after 2 seconds");
    has(&report, "cell 2 and those after it were not run");
}

#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn a_lesson_may_name_other_crates() {
    let course = Course::new();
    course.write("extra/Cargo.toml", "[package]\nname = 'extra'");
    course.write("extra/src/lib.rs", "pub const NINE: u32 = 9;");
    let set_up = code(":dep extra = { path = \"../extra\" }");
    let sum = showing("frogs::answer() + extra::NINE", json!({"text/plain": "24"}));
    course.notebook("01-one", &[set_up, sum]);
    exits(0, &mut course.frogs(&["refresh", "--check"]));
}

#[test]
fn bad_input_is_named() {
    let course = Course::new();
    has(&exits(2, &mut course.frogs(&["refresh"])), "holds no notebooks");
    has(&exits(2, &mut course.frogs(&["refresh", "gone.ipynb"])), "error: cannot read gone.ipynb");
    course.write("notebooks/01-torn.ipynb", "{\"cells\": [");
    has(&exits(2, &mut course.frogs(&["refresh"])), "01-torn.ipynb is not a Jupyter notebook");
    has(
        &exits(2, &mut frogs(course.root.parent().unwrap(), &["refresh"])),
        "is not inside a course",
    );
}

#[cfg(unix)]
#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn a_cache_with_a_space_in_its_path_works() {
    let course = Course::new();
    let (cache, temporary) = (course.root.join("tool cache"), tempfile::tempdir().unwrap());
    cache_with(&cache, &["evcxr-", "jupyterlab-"]);
    course.notebook("01-one", &[code(SET_UP), showing("answer()", json!({"text/plain": "15"}))]);
    exits(
        0,
        course
            .frogs(&["refresh", "--check"])
            .env("FROGS_CACHE", cache)
            .env("TMPDIR", temporary.path()),
    );
}
