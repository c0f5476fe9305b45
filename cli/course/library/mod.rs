//! The course's library, compiled once for its notebooks and its Run buttons.

mod dependencies;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::course::Course;
use crate::system::rust::Rust;
use crate::system::{Cache, answer, cargo, files, process, progress};

/// Cargo reads this from the folder above every build of the library, and prefers it to evcxr's
/// manifest. So a kernel finds nothing left to compile in a copy of our build.
const PROFILE: &str = r#"
[profile.dev]
debug = false
strip = "debuginfo"
rpath = true
lto = "off"
codegen-units = 16
incremental = true
"#;
/// Every build names its own target, so this reaches only evcxr's rust-analyzer, whose reading is
/// most of a kernel's start. This processor has no intrinsics for it to read, and the flag spares it
/// the crates behind the library.
const OUTLINE: &str = r#"
build.target = "sparc64-unknown-linux-gnu"
target.sparc64-unknown-linux-gnu.rustflags = ["--cfg=frogs_outline"]
"#;
/// Cells are not optimised, so that they start quickly. Searches need to be.
const OPTIMISED: &str = "
[profile.dev.package.frogs]
opt-level = 3
debug-assertions = false
overflow-checks = false
incremental = false
[profile.dev.package.num-bigint]
opt-level = 2
";

pub struct Library {
    course: Course,
    root: PathBuf,
}

/// A finished build. Nothing changes it until this is dropped.
pub struct Build {
    pub folder: PathBuf,
    pub dependencies: toml::Table,
    /// Each compiled file, after its crate's name in code.
    pub made: Vec<(String, PathBuf)>,
    _lock: File,
}

impl Library {
    /// A `quick` library compiles sooner and runs slowly. It has a folder of its own.
    pub fn of(cache: &Cache, course: &Course, quick: bool) -> Result<Self> {
        let (suffix, optimised) = if quick { ("-quick", "") } else { ("", OPTIMISED) };
        let root = cache.builds_of(course.root(), suffix)?;
        let settings = [OUTLINE, PROFILE, optimised].concat();
        files::update(&root.join(".cargo/config.toml"), settings.as_bytes())?;
        Ok(Self { course: course.clone(), root })
    }

    /// The folder that holds this build, and the kernels' copies of it.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Has cargo compile whatever is out of date, as evcxr would.
    pub fn build(&self, rust: &Rust) -> Result<Build> {
        let dependencies = dependencies::of(&self.course)?;
        let step = progress::step("Compiling the library");
        let lock = files::lock_file(&self.root.join("library.lock"))?;
        lock.lock()?;
        let folder = self.root.join("library");
        let mut manifest = toml::toml! {
            workspace = {}
            package = { name = "cells", edition = "2024" }
            lib = { path = "lib.rs" }
        };
        manifest.insert("dependencies".into(), dependencies.clone().into());
        files::update(&folder.join("Cargo.toml"), manifest.to_string().as_bytes())?;
        files::update(&folder.join("lib.rs"), b"")?;
        // These versions were downloaded to build `frogs`.
        if let Ok(versions) = fs::read(self.course.root().join("Cargo.lock")) {
            files::write(&folder.join("Cargo.lock"), versions)?;
        }
        let cargo = |arguments: &[&str]| {
            let mut cargo = rust.command("cargo")?;
            cargo.args(arguments).current_dir(&folder).env("RUSTFLAGS", "-Cprefer-dynamic");
            cargo.env("CARGO_TARGET_DIR", "target").env("CARGO_BUILD_BUILD_DIR", "target");
            anyhow::Ok(cargo)
        };
        let mut build = cargo(&["build", "--offline", "--target", &rust.print("host-tuple")?])?;
        if answer(&mut cargo(&["fetch", "--offline"])?).is_none() {
            process::run(&mut cargo(&["fetch", "--quiet"])?)
                .context("cannot fetch the library's crates, which needs the network")?;
        }
        let made = cargo::compile(&mut build, &step).context("the library does not compile")?;
        Ok(Build { folder, dependencies, made, _lock: lock })
    }
}

impl Build {
    /// The files of the crates that cells can name.
    pub fn crates(&self) -> impl Iterator<Item = &(String, PathBuf)> {
        let is_named =
            |name: &str| self.dependencies.keys().any(|key| key.replace('-', "_") == name);
        self.made.iter().filter(move |(name, _)| is_named(name))
    }
}
