//! The compiled crates that snippets are linked with, so that each Run calls only rustc.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::course::{Course, Library};
use crate::system::{Cache, answer};

/// A compiler, and the crates that the course's cells can use.
pub struct Prebuilt {
    rustc: PathBuf,
    arguments: Vec<OsString>,
}

impl Prebuilt {
    pub fn of(course: &Course) -> Result<Self> {
        // Calling the compiler itself saves the time that rustup takes to find it.
        let sysroot = answer(Command::new("rustc").args(["--print", "sysroot"]))
            .context("Run needs rustc on PATH. Install Rust from rustup.rs")?;
        let rustc =
            Path::new(&sysroot).join("bin/rustc").with_extension(std::env::consts::EXE_EXTENSION);
        let rustc = if rustc.is_file() { rustc } else { "rustc".into() };

        let build = Library::of(&Cache::find()?, course, false)?.build()?;
        // Macros' own crates are in the first, and the others under the platform's name.
        let macros = build.folder.join("target/debug/deps");
        let mut folders = BTreeSet::from([macros.as_path()]);
        folders.extend(build.crates.iter().filter_map(|(_, file)| file.parent()));
        let option =
            |flag: String, path: &Path| OsString::from_iter([flag.as_ref(), path.as_os_str()]);
        let folders = folders.iter().map(|folder| option("-Ldependency=".into(), folder));
        let crates =
            build.crates.iter().map(|(name, file)| option(format!("--extern={name}="), file));
        Ok(Self { rustc, arguments: folders.chain(crates).collect() })
    }

    /// The compiler, ready to be given a program.
    pub fn rustc(&self) -> Command {
        let mut rustc = Command::new(&self.rustc);
        rustc.args(&self.arguments);
        rustc
    }
}
