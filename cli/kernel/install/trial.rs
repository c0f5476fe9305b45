//! Choosing the Rust for cells. evcxr has its own rust-analyzer, which new compilers leave behind.

use anyhow::{Context, Result, bail};

use super::evcxr::scratch;
use crate::kernel::{Spec, runner};
use crate::system::rust::{KNOWN, Rust};
use crate::system::{Cache, files, progress, say};

/// evcxr must work out these types from the standard library's source.
const CELL: &str = "let sizes: Vec<_> = (1..4usize).map(|n| (n, n.to_string())).collect();
let best = vec![sizes.len()].iter().copied().max();";

impl Cache {
    /// The user's Rust if a `let` works on it, and else the known one. Each release is tried once.
    pub fn rust_for_cells(&self) -> Result<Rust> {
        let _lock = files::lock(&self.root().join("trial.lock"), "trying the kernel")?;
        if let Some(rust) = Rust::chosen(self)? {
            return Ok(rust);
        }
        let mut rust = Rust::default();
        if let Err(failure) = self.try_a_let(&rust) {
            let known = Rust::by_conda(self).transpose().unwrap_or_else(Rust::by_rustup);
            rust =
                known.and_then(|rust| self.try_a_let(&rust).map(|()| rust)).with_context(|| {
                    format!(
                        "evcxr fails on your Rust:\n{failure:#}\nRust {KNOWN} cannot take its place"
                    )
                })?;
            say(format!("evcxr does not work with your Rust, so the notebooks use Rust {KNOWN}."));
        }
        rust.choose(self)?;
        Ok(rust)
    }

    fn try_a_let(&self, rust: &Rust) -> Result<()> {
        let _step = progress::step("Trying the kernel");
        let folder = scratch(&self.builds()?, "let")?;
        let kernel = Spec::bare(&self.evcxr(), folder.path(), rust)?;
        let outcomes = runner::run(self, &kernel, folder.path(), &[CELL], 600)?;
        match outcomes.into_iter().find_map(|outcome| outcome.failure) {
            Some(failure) => bail!(failure),
            None => Ok(()),
        }
    }
}
