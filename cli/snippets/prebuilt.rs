//! The compiled crates that snippets are linked with, so that each Run calls only rustc.

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::course::{Course, Library};
use crate::system::Cache;
use crate::system::rust::Rust;

/// A compiler, and the crates that the course's cells can use.
pub struct Prebuilt {
    rust: Rust,
    rustc: PathBuf,
    arguments: Vec<OsString>,
}

impl Prebuilt {
    pub fn of(course: &Course) -> Result<Self> {
        let cache = Cache::find()?;
        let rust = Rust::chosen(&cache)?.unwrap_or_default();
        // Calling the compiler itself saves the time that rustup takes to find it.
        let rustc = Path::new(&rust.print("sysroot")?).join(format!("bin/rustc{EXE_SUFFIX}"));
        let rustc = if rustc.is_file() { rustc } else { "rustc".into() };

        let build = Library::of(&cache, course, false)?.build(&rust)?;
        let folders = BTreeSet::from_iter(build.made.iter().filter_map(|(_, file)| file.parent()));
        let option =
            |flag: String, path: &Path| OsString::from_iter([flag.as_ref(), path.as_os_str()]);
        let folders = folders.iter().map(|folder| option("-Ldependency=".into(), folder));
        let crates = build.crates().map(|(name, file)| option(format!("--extern={name}="), file));
        Ok(Self { rust, rustc, arguments: folders.chain(crates).collect() })
    }

    /// The compiler, ready to be given a program.
    pub fn rustc(&self) -> Result<Command> {
        let mut rustc = Command::new(&self.rustc);
        rustc.args(&self.arguments).envs(self.rust.variables()?);
        Ok(rustc)
    }
}
