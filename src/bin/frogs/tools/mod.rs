//! The programs that `frogs` installs in its cache, and ways of running them.

mod builds;
pub mod cargo;
mod evcxr;
mod jupyter;
mod needs;
pub mod process;
pub mod progress;

use std::path::{Path, PathBuf};
use std::{env, thread};

use anyhow::{Context, Result};

pub use process::answer;

use crate::library::Library;
use crate::{files, say};

/// The per-user folder that holds the tools. Deleting it loses nobody's work.
pub struct Cache {
    root: PathBuf,
}

impl Cache {
    /// The folder named by `FROGS_CACHE`, or else `frogs` in the system's cache folder.
    pub fn find() -> Result<Self> {
        let root = match env::var_os("FROGS_CACHE").filter(|folder| !folder.is_empty()) {
            Some(folder) => std::path::absolute(folder)?,
            None => dirs::cache_dir()
                .context(
                    "this account has no cache folder. Set FROGS_CACHE to a folder for the tools",
                )?
                .join("frogs"),
        };
        Ok(Self { root })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Installs whichever of JupyterLab and evcxr is missing, and compiles the library meanwhile.
    ///
    /// Each step resumes if it was interrupted. The inner result is the library's.
    pub fn install(&self, library: &Library, download: bool) -> Result<Result<()>> {
        let has_jupyter = self.has_jupyter();
        if has_jupyter && self.evcxr().is_file() {
            needs::rust_source()?;
            return Ok(library.build().map(drop));
        }
        // Everything that can be missing is looked for before anything slow starts.
        let python = (!has_jupyter).then(needs::python).transpose()?;
        needs::rust()?;
        needs::rust_source()?;
        let _lock = files::lock(&self.root.join("install.lock"), "setting up the tools")?;
        say(format!(
            "Setting up the tools in {} (FROGS_CACHE moves it).\n\
             This happens once. If you stop it, it carries on from there next time.",
            self.root.display()
        ));
        thread::scope(|scope| {
            let library = scope.spawn(|| library.build().map(drop));
            let jupyter =
                scope.spawn(|| python.map_or(Ok(()), |python| self.install_jupyter(python)));
            self.install_evcxr(download, || joined(jupyter))?;
            Ok(joined(library))
        })
    }
}

/// What a thread returned.
pub fn joined<T>(thread: thread::ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
