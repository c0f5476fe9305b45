//! Installing JupyterLab and evcxr in the cache.

mod evcxr;
mod jupyter;
mod trial;

use std::thread;

use anyhow::Result;

use crate::course::Library;
use crate::system::rust::Rust;
use crate::system::{Cache, files, joined, needs, say};

impl Cache {
    /// Installs whichever of JupyterLab and evcxr is missing, and compiles the library meanwhile.
    ///
    /// Each step resumes if it was interrupted. The inner result is the library's.
    pub fn install(&self, library: &Library, download: bool) -> Result<Result<()>> {
        let has_jupyter = self.has_jupyter();
        if has_jupyter && self.evcxr().is_file() {
            needs::rust_source()?;
        } else {
            self.install_tools(library, download, has_jupyter)?;
        }
        Ok(library.build(&self.rust_for_cells()?).map(drop))
    }

    fn install_tools(&self, library: &Library, download: bool, has_jupyter: bool) -> Result<()> {
        // Everything that can be missing is looked for before anything slow starts.
        let python = (!has_jupyter).then(needs::python).transpose()?;
        needs::rust()?;
        needs::rust_source()?;
        let _lock = files::lock(&self.root().join("install.lock"), "setting up the tools")?;
        say(format!(
            "Setting up the tools in {} (FROGS_CACHE moves it).\n\
             This happens once, and takes several minutes. If you stop it, it carries on from there next time.",
            self.root().display()
        ));
        thread::scope(|scope| {
            // If this fails, it fails again afterwards.
            scope.spawn(|| drop(library.build(&Rust::default())));
            let jupyter =
                scope.spawn(|| python.map_or(Ok(()), |python| self.install_jupyter(python)));
            self.install_evcxr(download, || joined(jupyter))
        })
    }
}
