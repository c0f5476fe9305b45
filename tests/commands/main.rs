//! `solve`, `census`, `check`, `explain` and `list`, run as a user runs them.
#![cfg(feature = "cli")]

mod manual;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

fn frogs(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_frogs"));
    command.args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Checks the exit status, and each field that `expected` has.
#[track_caller]
fn expect(arguments: &[&str], status: i32, expected: Value) {
    let output = frogs(arguments).arg("--json").output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{}", String::from_utf8_lossy(&output.stderr));
    let found: Value = serde_json::from_slice(&output.stdout).unwrap();
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(found.get(key), Some(value), "{key}");
    }
}

fn refusal(arguments: &[&str]) -> String {
    let output = frogs(arguments).output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &[][..]));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn solve_has_three_outcomes() {
    expect(
        &["solve", "1"],
        0,
        json!({ "status": "solved", "minimum": 3, "lower_bound": 3, "route": [[1, 2], [3, 1], [2, 3]] }),
    );
    expect(
        &["solve", "F_#_T"],
        0,
        json!({ "status": "impossible", "minimum": null, "lower_bound": null, "route": [] }),
    );
    expect(
        &["solve", "monkeys", "--max-positions", "9"],
        3,
        json!({ "status": "out_of_budget", "minimum": null, "lower_bound": 33 }),
    );
    expect(&["solve", "500", "--max-positions", "0"], 0, json!({ "minimum": 251_000 }));
}

#[test]
fn explain_gives_a_theorem_for_every_size_or_says_that_it_has_none() {
    let theorem = |formula, proves| json!({ "theorem": { "formula": formula, "proves": proves } });
    expect(&["explain", "F__T", "--every-size"], 0, theorem("m*n + 2*m + 2*n", "minimum"));
    expect(
        &["explain", "educated-frogs", "--every-size"],
        0,
        theorem("(2*m*n - m + n)/3", "lower_bound"),
    );
    expect(&["explain", "guarini", "--every-size"], 0, json!({ "theorem": null }));
}

#[test]
fn an_unfinished_census_gives_no_totals() {
    expect(
        &["census", "3"],
        0,
        json!({ "status": "solved", "minimum": 15, "shortest_routes": "2", "reachable": 72, "dead_ends": 13, "farthest": 15 }),
    );
    expect(
        &["census", "40", "--max-memory", "1"],
        3,
        json!({ "status": "out_of_budget", "minimum": null, "shortest_routes": null, "reachable": null }),
    );
}

#[test]
fn check_exits_with_1_unless_the_route_solves_the_puzzle() {
    expect(
        &["check", "1", "1-2", "3-1", "2-3"],
        0,
        json!({ "solved": true, "moves": 3, "first_illegal": null, "reason": null }),
    );
    expect(&["check", "1", "0-1 2-0 1-2", "--from-zero"], 0, json!({ "solved": true }));
    expect(
        &["check", "2", "2-3 3-2"],
        1,
        json!({ "solved": false, "moves": 1, "first_illegal": 2, "rule": "backward" }),
    );
    expect(
        &["check", "2", "2-3"],
        1,
        json!({ "solved": false, "moves": 1, "first_illegal": null }),
    );
}

#[test]
fn a_route_comes_from_a_file_or_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my route.txt");
    std::fs::write(&path, "1-2\r\n3-1\r\n2-3\r\n").unwrap();
    expect(&["check", "1", "--file", path.to_str().unwrap()], 0, json!({ "solved": true }));
    let mut child = frogs(&["check", "1", "-"]).stdin(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"SJS").unwrap();
    assert!(
        String::from_utf8(child.wait_with_output().unwrap().stdout)
            .unwrap()
            .ends_with("Solved in 3 moves.\n")
    );
}

#[test]
fn explain_names_its_argument() {
    expect(
        &["explain", "3+2"],
        0,
        json!({ "argument": "counting", "lower_bound": 11, "sharp": true }),
    );
    expect(
        &["explain", "F_#_T"],
        0,
        json!({ "argument": "components", "lower_bound": null, "sharp": null }),
    );
}

#[test]
fn explain_writes_its_pictures_but_never_over_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("why.html");
    let arguments = ["explain", "guarini", "--picture", path.to_str().unwrap()];
    expect(&arguments, 0, json!({ "argument": "order", "lower_bound": 16 }));
    assert!(std::fs::read_to_string(&path).unwrap().contains("@keyframes"));
    std::fs::write(&path, "my notes").unwrap();
    assert!(refusal(&arguments).contains("exists already"));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "my notes");
}

#[test]
fn list_names_puzzles_that_the_other_commands_take() {
    let listed: Vec<Value> =
        serde_json::from_slice(&frogs(&["list", "--json"]).output().unwrap().stdout).unwrap();
    let classic = listed.iter().find(|entry| entry["name"] == "classic").unwrap();
    assert!(classic["title"].as_str().unwrap().contains("Frogs"));
    expect(&["solve", "classic"], 0, json!({ "minimum": 15 }));
}

#[test]
fn a_mistyped_name_or_path_gets_a_suggestion() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("my_row.toml"), "start = 'F_T'").unwrap();
    let path = |name| folder.path().join(name).to_str().unwrap().to_string();
    expect(&["solve", &path("my_row.toml")], 0, json!({ "minimum": 3 }));
    for slip in ["my_rwo.toml", "my_row.tmol", "my_row"] {
        assert!(
            refusal(&["solve", &path(slip)])
                .contains(&format!("Did you mean {}?", path("my_row.toml")))
        );
    }
    let output = frogs(&["check", "1", &path("my_rwo.toml")]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("no such file. Did you mean"));
    assert!(refusal(&["solve", "clasic"]).contains("Did you mean `classic`?"));
}

#[test]
fn no_command_minds_a_pipe_that_is_closed_already() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("class.csv"), "name,route\nPupil 1,1-2").unwrap();
    for (arguments, status) in [
        ("solve 1 --json", 0),
        ("census 1", 0),
        ("check 1 1-2", 1),
        ("explain 1", 0),
        ("list", 0),
        ("worksheet 1 --out sheets", 0),
        ("mark 1 class.csv", 0),
        ("mark 1 class.csv --csv", 0),
        ("--help", 0),
        ("solve F", 2),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = frogs(&Vec::from_iter(arguments.split(' ')));
        command.current_dir(&folder).stdout(closed.try_clone().unwrap()).stderr(closed);
        assert_eq!(command.status().unwrap().code(), Some(status), "{arguments}");
    }
}

#[test]
fn a_page_is_never_written_under_a_pictures_name() {
    let folder = tempfile::tempdir().unwrap();
    let output =
        frogs(&["explain", "2", "--picture", "a.svg"]).current_dir(&folder).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("Name it a.html"));
    assert_eq!((output.status.code(), std::fs::read_dir(&folder).unwrap().count()), (Some(2), 0));
}

#[test]
fn a_write_removes_the_drafts_of_dead_runs_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let drafts = ["dead", "live"].map(|name| folder.path().join(format!(".frogs-draft-{name}")));
    drafts.iter().for_each(|draft| std::fs::write(draft, "half").unwrap());
    let live = std::fs::File::open(&drafts[1]).unwrap();
    live.lock().unwrap();
    frogs(&["explain", "2", "--picture", "a.html"]).current_dir(&folder).output().unwrap();
    assert_eq!(drafts.map(|draft| draft.exists()), [false, true]);
}

#[test]
fn draw_saves_each_form_and_writes_over_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |arguments: &[&str]| {
        let output =
            frogs(&[&["draw", "1"], arguments].concat()).current_dir(&folder).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    for (name, start) in [
        ("a.svg", "<svg xmlns"),
        ("a.dot", "digraph"),
        ("a.CSV", "move,from,to,kind,position after\n1,1,2,slide,_FT"),
    ] {
        assert_eq!(draw(&["--out", name]).0, 0);
        assert!(std::fs::read_to_string(folder.path().join(name)).unwrap().starts_with(start));
    }
    for (arguments, cause) in [
        (["census", "a.svg"], "exists already"),
        (["census", "b.dot"], "Only the graph"),
        (["puzzle", "b.png"], ".svg"),
    ] {
        let (status, said) = draw(&[arguments[0], "--out", arguments[1]]);
        assert!(status == 2 && said.contains(cause), "{said}");
    }
    let huge = folder.path().join("huge.csv");
    assert!(
        refusal(&["draw", "1000", "--out", huge.to_str().unwrap()]).contains("limit is 128 MiB")
    );
}
