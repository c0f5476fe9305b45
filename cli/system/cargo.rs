//! Running cargo, with its progress on the display in place of its messages.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use indicatif::ProgressBar;
use serde_json::Value;

use super::process;

/// Runs a command that compiles. Returns each file that was made, after its crate's name in code.
///
/// Where cargo puts them differs from release to release, so only its own word is taken.
pub fn compile(cargo: &mut Command, step: &ProgressBar) -> Result<Vec<(String, PathBuf)>> {
    let mut made = Vec::new();
    cargo.args(["--quiet", "--message-format=json-render-diagnostics"]);
    process::follow(cargo, |line| {
        let message: Value = serde_json::from_str(line).unwrap_or_default();
        if let (Some(name), Some(files)) =
            (message["target"]["name"].as_str(), message["filenames"].as_array())
        {
            step.set_message(name.to_owned());
            made.extend(files.iter().flat_map(Value::as_str).map(|it| (name.into(), it.into())));
        }
    })?;
    Ok(made)
}
