//! Running cells in a real kernel, and telling which of them failed.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::Spec;
use crate::course::notebook::{Output, Text};
use crate::system::Cache;
use crate::system::process::Running;

/// What one cell did.
pub struct Outcome {
    /// What it printed, then what it showed.
    pub outputs: Vec<Output>,
    /// The compiler's message, the panic or the error from `?`.
    pub failure: Option<String>,
}

/// Runs `cells` in a new kernel, from `folder`, giving each at most `timeout` seconds.
///
/// If the kernel dies or a cell runs out of time, that cell fails and is the last to be returned.
pub fn run(
    cache: &Cache,
    kernel: &Spec,
    folder: &Path,
    cells: &[&str],
    timeout: u64,
) -> Result<Vec<Outcome>> {
    // The connection file holds the kernel's key, so it goes in a private folder.
    let private = tempfile::tempdir()?;
    let log = private.path().join("kernel.log");
    let job = json!({
        "kernel": kernel.to_json()?,
        "connection_file": serde_json::to_value(private.path().join("kernel.json"))?,
        "folder": serde_json::to_value(folder)?,
        "cells": cells,
        "timeout": timeout,
    });
    let mut python = cache.script("runner")?;
    python.stderr(File::create(&log)?);
    let (script, mut output) = Running::script(python, &job)?;
    let mut report = String::new();
    output.read_to_string(&mut report)?;
    ensure!(
        script.wait()?.success(),
        "cannot run the Rust kernel:\n{}",
        fs::read_to_string(&log).unwrap_or_default().trim_end()
    );
    let report: Vec<Vec<Output>> =
        serde_json::from_str(&report).context("cannot read the kernel's outputs")?;
    Ok(report.iter().map(|outputs| Outcome::of(outputs)).collect())
}

impl Outcome {
    /// evcxr replies "ok" to a panic and to an error from `?`, and only writes them to stderr.
    /// So anything on stderr that is not progress is a failure.
    pub fn of(raw: &[Output]) -> Self {
        let (mut printed, mut outputs, mut complaints) = (String::new(), Vec::new(), Vec::new());
        for output in raw {
            match output {
                Output::Stream { name, text } if name == "stdout" => printed += &text.0,
                Output::Stream { text, .. } => {
                    complaints.extend(
                        text.0.lines().map(without_colours).filter(|line| !is_progress(line)),
                    );
                }
                Output::Error { evalue, traceback, .. } if traceback.is_empty() => {
                    complaints.push(evalue.clone())
                }
                Output::Error { traceback, .. } => {
                    complaints.extend(traceback.iter().map(|line| without_colours(line)))
                }
                shown => outputs.push(shown.clone()),
            }
        }
        if !printed.is_empty() {
            outputs.insert(0, Output::Stream { name: "stdout".into(), text: Text(printed) });
        }
        let failure = (!complaints.is_empty()).then(|| complaints.join("\n").trim().to_owned());
        Self { outputs, failure }
    }
}

fn is_progress(line: &str) -> bool {
    line.trim_start_matches('\r').starts_with("searching: ") || line.starts_with("   Compiling ")
}

/// Removes the terminal's colour codes.
fn without_colours(line: &str) -> String {
    let mut pieces = line.split("\u{1b}[");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once('m').map_or(piece, |(_, text)| text));
    std::iter::once(first).chain(rest).collect()
}
