//! The notebooks' kernel.
//!
//! Jupyter talks to `python/kernel.py`, as [`Spec`] tells it to. That script talks to evcxr, which
//! it starts through `frogs kernel`: the command here, which keeps evcxr for as long as its input is open.

pub mod runner;
mod slot;
mod spec;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{self as system, ExitCode};
use std::{env, thread};

use anyhow::{Context, Result, bail};
use clap::Subcommand;
use serde_json::{json, to_value};

pub use spec::Spec;

use crate::course::Course;
use crate::library::Library;
use crate::tools::process::{self, Running};
use crate::tools::{Cache, answer};
use slot::Slot;

#[derive(Subcommand)]
pub enum Command {
    /// Start evcxr in a free build folder, as the notebooks' kernel asks
    #[command(hide = true)]
    Kernel {
        #[arg(long)]
        quick: bool,
        course: PathBuf,
        connection_file: PathBuf,
    },
}

impl Command {
    /// Prints a line of JSON once evcxr has started. It answers each line of input with another,
    /// which says whether the library is still as it was.
    pub fn run(self) -> Result<ExitCode> {
        let Self::Kernel { quick, course, connection_file } = self;
        process::stop_all_on_interrupt(0)?;
        let cache = Cache::find()?;
        let course = Course::around(&course)
            .context("the kernel's course has moved. Run `frogs setup` in its new place")?;
        let library = Library::of(&cache, &course, quick)?;
        let (sources, watched) = (course.library_fingerprint()?, course.clone());
        thread::spawn(move || {
            for _ in io::stdin().lines().map_while(Result::ok) {
                let is_current = watched.library_fingerprint().is_ok_and(|now| now == sources);
                let _ = writeln!(io::stdout(), "{}", json!({"is_current": is_current}));
            }
            process::stop_all_and_exit(0);
        });

        let build = library.build()?;
        let slot = Slot::take(library.root(), &build)?;
        let mut others = build.dependencies.clone();
        drop(build);
        let log = slot.folder.join("kernel.log");
        let (mut evcxr, file) = (system::Command::new(cache.evcxr()), File::create(&log)?);
        evcxr.arg("--control_file").arg(connection_file).envs(environment(&slot.folder)?);
        // evcxr never reads its input, so the lock can live on there.
        evcxr.stdin(slot.lock.try_clone()?).stdout(file.try_clone()?).stderr(file);
        let evcxr = Running::family(&mut evcxr)?;
        let frogs = others.remove("frogs").context("the library is not a dependency")?;
        let others = others.iter().map(|(name, spec)| format!(":dep {name} = {spec}\n"));
        let facts = json!({
            "pid": evcxr.id(),
            "library": to_value(course.library())?,
            "frogs": format!(":dep frogs = {frogs}"),
            "others": String::from_iter(others),
            "versions": to_value(slot.versions())?,
            "lock": to_value(slot.folder.join("Cargo.lock"))?,
        });
        writeln!(io::stdout(), "{facts}")?;
        evcxr.wait()?;
        bail!("evcxr ended. {}", fs::read_to_string(log)?)
    }
}

/// The variables that make evcxr build in `folder`, and ignore the user's own settings.
pub fn environment(folder: &Path) -> Result<BTreeMap<&'static str, PathBuf>> {
    // A compiled cell looks for Rust's standard library by a relative path, which is one
    // folder out after evcxr has moved the cell. So the loader is told where it is.
    let loader = match env::consts::OS {
        "windows" => "PATH",
        "macos" => "DYLD_FALLBACK_LIBRARY_PATH",
        _ => "LD_LIBRARY_PATH",
    };
    let standard = answer(system::Command::new("rustc").args(["--print", "target-libdir"]))
        .context("the notebooks need rustc on PATH. Install Rust from rustup.rs")?;
    let mut libraries = vec![PathBuf::from(standard)];
    libraries.extend(env::var_os(loader).iter().flat_map(env::split_paths));
    Ok(BTreeMap::from([
        (loader, env::join_paths(libraries)?.into()),
        ("EVCXR_TMPDIR", folder.to_owned()),
        ("EVCXR_CONFIG_DIR", folder.to_owned()),
        // evcxr rewrites any Rust kernel that it finds installed on this path.
        ("JUPYTER_PATH", folder.to_owned()),
        ("CARGO_TERM_COLOR", "never".into()),
    ]))
}
