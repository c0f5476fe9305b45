//! Finding a Rust that compiles to WebAssembly, or getting one.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow};

use crate::system::{files, process, say};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// The Rust that is taken from conda-forge.
const CONDA_RUST: &str = "1.96";
/// Written into that Rust's folder once everything is in it.
const COMPLETE: &str = "frogs-complete";

/// A cargo that has the target. A failure is remembered, so that a server's rebuilds do not wait for it again.
pub fn cargo(home: &Path) -> Result<Command> {
    static FOUND: OnceLock<Result<Option<PathBuf>, String>> = OnceLock::new();
    let found = FOUND.get_or_init(|| find(home).map_err(|error| format!("{error:#}")));
    let Some(programs) = found.clone().map_err(|message| anyhow!(message))? else {
        return Ok(Command::new("cargo"));
    };
    let mut cargo = Command::new(programs.join("cargo"));
    let path = env::var_os("PATH").unwrap_or_default();
    cargo.env("RUSTC", programs.join("rustc"));
    cargo.env("PATH", env::join_paths([programs].into_iter().chain(env::split_paths(&path)))?);
    Ok(cargo)
}

/// The folder of the toolchain's programs, or `None` for those on PATH.
fn find(home: &Path) -> Result<Option<PathBuf>> {
    let libraries = printed(home, "rustc", &["--print", "target-libdir", "--target", TARGET]);
    if libraries.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Ok(None);
    }
    let prefix = home.join(format!("rust-{CONDA_RUST}"));
    if !prefix.join(COMPLETE).is_file() {
        let has = |program: &&str| printed(home, program, &["--version"]).is_some();
        let Some(conda) = ["micromamba", "mamba", "conda"].into_iter().find(has) else {
            process::run(Command::new("rustup").args(["target", "add", TARGET]).current_dir(home))
                .with_context(|| {
                    format!("Rust's {TARGET} target is missing and cannot be added")
                })?;
            return Ok(None);
        };
        install(conda, &prefix)?;
    }
    Ok(Some(prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" })))
}

fn install(conda: &str, prefix: &Path) -> Result<()> {
    say(format!("Fetching Rust for WebAssembly with {conda}, into {}.", prefix.display()));
    // What is there was left by a run that was stopped.
    let _ = std::fs::remove_dir_all(prefix);
    process::run(
        Command::new(conda)
            .args(["create", "--yes", "--quiet", "--override-channels", "-c", "conda-forge", "-p"])
            .arg(prefix)
            .args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")]),
    )
    .with_context(|| format!("cannot fetch Rust's {TARGET} target, which needs the network"))?;
    files::write(&prefix.join(COMPLETE), "")
}

/// What a program prints, if it runs and succeeds. rustup picks a toolchain by the folder.
fn printed(folder: &Path, program: &str, arguments: &[&str]) -> Option<String> {
    process::answer(Command::new(program).args(arguments).current_dir(folder))
}
