//! `frogs new`, as far as it can be tried without compiling. `installed.rs` does the rest.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::*;

fn new_course() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    has(&exits(0, &mut frogs(&folder, &["new", "year 9/my course"])), "frogs lab --author");
    let root = folder.path().join("year 9/my course").canonicalize().unwrap();
    (folder, root)
}

fn read(path: PathBuf) -> String {
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

#[test]
fn a_new_course_has_every_lesson_page_and_exercise_and_this_library() {
    let (_folder, root) = new_course();
    let course = ["notebooks", "exercises", "book/src", "book/theme", ".binder", ".devcontainer"];
    for (parts, place) in [(&course[..], ""), (&["src", "cli"], "vendor/frogs")] {
        for file in parts.iter().flat_map(|part| files_below(&Path::new(PROJECT).join(part))) {
            let name = file.strip_prefix(PROJECT).unwrap();
            let is_hidden = name.iter().skip(1).any(|part| part.to_string_lossy().starts_with('.'));
            let is_wanted = !is_hidden && !name.starts_with("book/src/theme");
            assert_eq!(root.join(place).join(name).is_file(), is_wanted, "{name:?}");
        }
    }
}

#[cfg(unix)]
#[test]
fn the_program_holds_no_lesson_and_an_installed_one_gets_them_from_its_partner() {
    let lesson = read(Path::new(PROJECT).join("notebooks/01-the-puzzle.ipynb"));
    let holds_it = |program| String::from_utf8_lossy(&fs::read(program).unwrap()).contains(&lesson);
    let (main, partner) = (env!("CARGO_BIN_EXE_frogs"), env!("CARGO_BIN_EXE_frogs-course"));
    assert!(holds_it(partner) && !holds_it(main));

    let home = tempfile::tempdir().unwrap();
    let install = |program: &str| {
        let copy = home.path().join(Path::new(program).file_name().unwrap());
        // A copy made by this process could still be open in another test's child, and so not start.
        exits(0, Command::new("cp").arg(program).arg(&copy));
        copy
    };
    let mut new = Command::new(install(main));
    new.args(["new", "course"]).current_dir(&home).env_remove("CARGO_MANIFEST_DIR");
    has(&exits(2, &mut new), "which is installed with `frogs`");
    install(partner);
    exits(0, &mut new);
    let ((_folder, ours), theirs) = (new_course(), home.path().join("course"));
    for file in files_below(&ours) {
        let name = file.strip_prefix(&ours).unwrap();
        assert!(fs::read(theirs.join(name)).ok() == fs::read(&file).ok(), "{name:?}");
    }
    has(&exits(1, Command::new(partner).arg(theirs)), "Run `frogs new DIR`");
}

#[test]
fn its_book_and_worksheets_are_made_from_its_own_files() {
    let (_folder, root) = new_course();
    add_the_guides_lesson(&root);
    let mut book = frogs(&root, &["book", "--for", "everyone", "--out", "site"]);
    let said = exits(0, book.env("FROGS_WASM", "off"));
    assert!(!said.contains("dead link") && !said.contains("not typeset"), "{said}");
    has(&read(root.join("site/index.html")), "15. One frog</a></td><td>One frog passes");
    has(&read(root.join("site/15-one-frog.html")), "class=\"reveal\"");
    // mdBook leaves the line as it is if the file is missing.
    for page in files_below(&root.join("site")) {
        let text = fs::read_to_string(&page).unwrap_or_default();
        for lacking in ["{{#include ../", "examples/", "--example "] {
            assert!(!text.contains(lacking), "{} has `{lacking}`", page.display());
        }
    }

    exits(0, &mut frogs(&root, &["worksheet", "exercises/course/15.toml", "--out", "sheets"]));
    has(&read(root.join("sheets/worksheet.html")), "for <math>");
    assert!(!read(root.join("sheets/notebook.ipynb")).contains(":dep"));
}

#[test]
fn cargo_finds_the_program_in_it_and_needs_no_other_versions() {
    let (_folder, root) = new_course();
    let cargo = |arguments: &[&str]| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments).args(["--locked", "--offline"]).current_dir(root.join("book"));
        let output = cargo.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    let needed = cargo(&["tree", "--depth=1", "--edges=normal"]);
    assert!(needed.contains("clap") && !needed.contains("include_dir"), "{needed}");
    let about: Value = serde_json::from_str(&cargo(&["metadata", "--no-deps"])).unwrap();
    let targets = about["packages"][0]["targets"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(targets.iter().map(|it| &it["kind"][0])),
        ["lib", "bin", "bin", "custom-build"]
    );
    assert!(targets.iter().all(|it| Path::new(it["src_path"].as_str().unwrap()).is_file()));
}

#[test]
fn nothing_is_overwritten_or_mixed_with_other_files() {
    for (mine, target, reason) in [
        ("notebooks/01-the-puzzle.ipynb", ".", "already holds notebooks"),
        ("letter.txt", ".", "already holds letter.txt"),
        (".gitignore", ".", "already holds .gitignore"),
        ("course", "course", "course is not a folder"),
        ("course", "course/inner", "cannot be written"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mine = folder.path().join(mine);
        fs::create_dir_all(mine.parent().unwrap()).unwrap();
        fs::write(&mine, "mine").unwrap();
        has(&exits(2, &mut frogs(&folder, &["new", target])), reason);
        assert_eq!(files_below(folder.path()), [mine.as_path()]);
        assert_eq!(read(mine), "mine");
    }
}

#[test]
fn an_empty_repository_can_take_a_course() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join(".git")).unwrap();
    exits(0, &mut frogs(&folder, &["new", "."]));
    assert!(folder.path().join("book/book.toml").is_file());
}

#[cfg(unix)]
#[test]
fn a_run_that_fails_or_is_killed_leaves_no_half_course_and_can_be_repeated() {
    // The system refuses a file of over 100 blocks, and kills the program unless it ignores that.
    for (ignore, code) in [("trap '' XFSZ;", Some(2)), ("", None)] {
        let folder = tempfile::tempdir().unwrap();
        let script = format!("{ignore} ulimit -c 0; ulimit -f 100; exec \"$0\" new course");
        let mut limited = Command::new("sh");
        limited.args(["-c", &script, env!("CARGO_BIN_EXE_frogs")]).current_dir(&folder);
        assert_eq!(limited.output().unwrap().status.code(), code);
        let root = folder.path().join("course");
        assert!(!root.join("book").exists() && root.exists() == code.is_none());
        exits(0, &mut frogs(&folder, &["new", "course"]));
        assert!(root.join("book/book.toml").exists() && !root.join(".frogs-unfinished").exists());
    }
}
