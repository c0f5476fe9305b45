//! Running cargo, with its progress on the display in place of its messages.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use serde_json::Value;

use super::process;
use super::progress::Step;

/// Runs a command that compiles. Returns each library's name in code, with its file.
pub fn compile(cargo: &mut Command, step: &Step) -> Result<Vec<(String, PathBuf)>> {
    let artifact = |line: &str| {
        let message: Value = serde_json::from_str(line).ok()?;
        let (name, file) = (message["target"]["name"].as_str()?, message["filenames"][0].as_str()?);
        Some((name.to_owned(), PathBuf::from(file)))
    };
    let mut crates = Vec::new();
    cargo.args(["--quiet", "--message-format=json-render-diagnostics"]);
    process::follow(cargo, |line| {
        if let Some((name, file)) = artifact(line) {
            step.compiled(&name);
            crates.push((name, file));
        }
    })?;
    Ok(crates)
}
