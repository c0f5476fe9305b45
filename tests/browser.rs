//! The built book in browsers: this runs every `*.test.mjs` in `book/tests` with Node's test runner
//! in Chromium, and the core ones again in Firefox.
//!
//! `FROGS_BROWSER_TESTS=run` runs only the files whose names start with `run`.

mod common;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const FROGS: &str = env!("CARGO_BIN_EXE_frogs");
const CORE: [&str; 4] = ["boards.", "builder.", "proofs.", "reading."];

#[track_caller]
fn run(command: &mut Command) {
    assert!(command.current_dir(PROJECT).status().unwrap().success(), "{command:?} failed");
}

#[test]
fn the_book_works_in_a_browser() {
    let programs = (common::chromium(), which::which("node"), which::which("npm"));
    let (Some(chromium), Ok(node), Ok(npm)) = programs else {
        return common::skip(
            "the browser tests",
            "Node.js, npm and Chromium (on PATH, or named by FROGS_CHROMIUM)",
        );
    };
    if !Path::new(PROJECT).join("book/node_modules/playwright-core").is_dir() {
        run(Command::new(npm).args(["ci", "--silent", "--prefix=book"]));
    }
    let site = Path::new(env!("CARGO_TARGET_TMPDIR")).join("site");
    run(Command::new(FROGS).args(["book", "--require-boards", "--out"]).arg(&site));

    let only = env::var("FROGS_BROWSER_TESTS").unwrap_or_default();
    let mut tests: Vec<String> = fs::read_dir(Path::new(PROJECT).join("book/tests"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| name.ends_with(".test.mjs") && name.starts_with(&only))
        .collect();
    tests.sort();
    assert!(!tests.is_empty(), "no test file starts with {only:?}");
    let run_in = |browser: &str, program: &Path, tests: &[String]| {
        run(Command::new(&node)
            .args(["--test", "--test-concurrency=1", "--test-reporter=spec"])
            .args(tests.iter().map(|name| format!("book/tests/{name}")))
            .env("FROGS_SITE", &site)
            .env("FROGS_BIN", FROGS)
            .env("FROGS_BROWSER", browser)
            .env(format!("FROGS_{}", browser.to_uppercase()), program));
    };
    run_in("chromium", &chromium, &tests);
    tests.retain(|name| CORE.iter().any(|core| name.starts_with(core)));
    match common::firefox() {
        _ if tests.is_empty() => {}
        Some(firefox) => run_in("firefox", &firefox, &tests),
        None => common::skip("the tests in Firefox", "it on PATH, or named by FROGS_FIREFOX"),
    }
}
