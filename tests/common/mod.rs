//! Finding the programs that some tests need and the README does not ask for.

use std::env;
use std::io::Write;
use std::path::PathBuf;

/// The browser that `FROGS_CHROMIUM` names, or one on PATH.
pub fn chromium() -> Option<PathBuf> {
    let names = ["chromium", "chromium-browser", "google-chrome", "chrome"];
    let on_path = || names.iter().find_map(|name| which::which(name).ok());
    env::var_os("FROGS_CHROMIUM").map(PathBuf::from).or_else(on_path)
}

/// The browser that `FROGS_FIREFOX` names, or one on PATH.
#[allow(dead_code, reason = "only the browser tests use it")]
pub fn firefox() -> Option<PathBuf> {
    let on_path = || ["firefox-esr", "firefox"].iter().find_map(|name| which::which(name).ok());
    env::var_os("FROGS_FIREFOX").map(PathBuf::from).or_else(on_path)
}

/// Says what is skipped and why. With `FROGS_NEVER_SKIP` set, as in CI, that is a failure.
pub fn skip(what: &str, needs: &str) {
    let message = format!("SKIPPED {what}: they need {needs}.");
    assert!(env::var_os("FROGS_NEVER_SKIP").is_none(), "{message}");
    // The test runner would swallow `eprintln!`.
    let _ = writeln!(std::io::stderr(), "{message}");
}
