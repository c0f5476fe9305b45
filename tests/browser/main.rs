//! The built book in browsers: this runs every `*.test.mjs` in `book/tests` with Node's test runner
//! in Chromium, and the core ones again in Firefox.
//!
//! `FROGS_BROWSER_TESTS=run` runs only the files whose names start with `run`.

mod printing;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const FROGS: &str = env!("CARGO_BIN_EXE_frogs");
const CORE: [&str; 4] = ["boards.", "builder.", "proofs.", "reading."];

#[track_caller]
fn run(command: &mut Command) {
    assert!(command.current_dir(PROJECT).status().unwrap().success(), "{command:?} failed");
}

/// The browser that the variable names, or else the first of these on PATH.
fn browser(variable: &str, names: &[&str]) -> PathBuf {
    let on_path = || names.iter().find_map(|name| which::which(name).ok());
    let found = env::var_os(variable).map(PathBuf::from).or_else(on_path);
    found.unwrap_or_else(|| panic!("put {} on PATH, or name it in {variable}", names[0]))
}

fn chromium() -> PathBuf {
    browser("FROGS_CHROMIUM", &["chromium", "chromium-browser", "google-chrome", "chrome"])
}

#[test]
#[ignore = "needs Node.js, Chromium, Firefox and the notebooks' tools"]
fn the_book_works_in_a_browser() {
    let [node, npm] = ["node", "npm"].map(|name| which::which(name).expect(name));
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
    run_in("chromium", &chromium(), &tests);
    tests.retain(|name| CORE.iter().any(|core| name.starts_with(core)));
    if !tests.is_empty() {
        run_in("firefox", &browser("FROGS_FIREFOX", &["firefox", "firefox-esr"]), &tests);
    }
}
