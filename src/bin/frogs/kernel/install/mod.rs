//! Installing JupyterLab and evcxr in the cache.

mod evcxr;
mod jupyter;

use std::thread;

use anyhow::Result;

use crate::course::Library;
use crate::system::{Cache, files, joined, needs, say};

impl Cache {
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
        let _lock = files::lock(&self.root().join("install.lock"), "setting up the tools")?;
        say(format!(
            "Setting up the tools in {} (FROGS_CACHE moves it).\n\
             This happens once. If you stop it, it carries on from there next time.",
            self.root().display()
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
