//! Running cells in a real kernel, and telling which of them failed.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anstream::adapter::strip_str;
use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::Spec;
use crate::course::notebook::{Output, Text};
use crate::system::Cache;
use crate::system::process::Running;

/// What one cell did.
pub struct Outcome {
    /// What it printed and showed.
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
    /// Gathers each stream's text, so that it does not depend on how it arrived, and drops progress.
    pub fn of(raw: &[Output]) -> Self {
        let (mut outputs, mut complaints) = (Vec::new(), Vec::new());
        let mut warned = String::new();
        for output in raw {
            match (output, outputs.last_mut()) {
                (Output::Stream { name, text }, _) if name == "stderr" => warned += &text.0,
                (Output::Stream { text, .. }, Some(Output::Stream { text: before, .. })) => {
                    before.0 += &text.0
                }
                (Output::Error { evalue, traceback, .. }, _) if traceback.is_empty() => {
                    complaints.push(evalue.clone())
                }
                (Output::Error { traceback, .. }, _) => {
                    complaints.extend(traceback.iter().map(|line| strip_str(line).to_string()))
                }
                _ => outputs.push(output.clone()),
            }
        }
        let warned: String = warned.split_inclusive('\n').filter(|it| !is_progress(it)).collect();
        if !warned.is_empty() {
            outputs.insert(0, Output::Stream { name: "stderr".into(), text: Text(warned) });
        }
        let failure = (!complaints.is_empty()).then(|| complaints.join("\n").trim().to_owned());
        Self { outputs, failure }
    }
}

fn is_progress(line: &str) -> bool {
    line.trim_start_matches('\r').starts_with("searching: ") || line.starts_with("   Compiling ")
}
