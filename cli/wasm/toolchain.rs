//! Finding a Rust that compiles to WebAssembly, or getting one.

use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow};

use crate::system::rust::{Rust, WASM};
use crate::system::{Cache, answer, process};

/// A cargo that has the target. A failure is remembered, so that a server's rebuilds do not wait for it again.
pub fn cargo(folder: &Path) -> Result<Command> {
    static FOUND: OnceLock<Result<Rust, String>> = OnceLock::new();
    let found = FOUND.get_or_init(|| find(folder).map_err(|error| format!("{error:#}")));
    found.clone().map_err(|message| anyhow!(message))?.command("cargo")
}

/// rustup picks a toolchain by the folder.
fn find(folder: &Path) -> Result<Rust> {
    let mut rustc = Command::new("rustc");
    rustc.args(["--print", "target-libdir", "--target", WASM]).current_dir(folder);
    if !answer(&mut rustc).is_some_and(|target| Path::new(&target).is_dir()) {
        if let Some(known) = Rust::by_conda(&Cache::find()?)? {
            return Ok(known);
        }
        process::run(Command::new("rustup").args(["target", "add", WASM]).current_dir(folder))
            .with_context(|| format!("Rust's {WASM} target is missing and cannot be added"))?;
    }
    Ok(Rust::default())
}
