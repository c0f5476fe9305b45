//! `frogs kernel`: keeps an evcxr for the notebooks' kernel, for as long as its input is open.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{self as system, ExitCode};
use std::thread;

use anyhow::{Context, Result, bail};
use clap::Subcommand;
use serde_json::{json, to_value};

use crate::course::{Course, EXERCISES, Library};
use crate::kernel::cell::prepare::Impls;
use crate::kernel::{Slot, environment};
use crate::system::Cache;
use crate::system::process::{self, Running};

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
    /// Prints a line of JSON once evcxr has started. It answers each line of input with another:
    /// a JSON string with that cell, prepared, and an empty line with whether the library is as it was.
    pub fn run(self) -> Result<ExitCode> {
        let Self::Kernel { quick, course, connection_file } = self;
        process::stop_all_on_interrupt(0)?;
        let cache = Cache::find()?;
        let course = Course::around(&course)
            .context("the kernel's course has moved. Run `frogs setup` in its new place")?;
        let library = Library::of(&cache, &course, quick)?;
        let (sources, watched) = (course.library_fingerprint()?, course.clone());
        thread::spawn(move || {
            let is_current = || watched.library_fingerprint().is_ok_and(|now| now == sources);
            let mut impls = Impls::default();
            for line in io::stdin().lines().map_while(Result::ok) {
                let answer = match serde_json::from_str::<String>(&line) {
                    Ok(cell) => json!(impls.prepare(&cell)),
                    Err(_) => json!({"is_current": is_current()}),
                };
                let _ = writeln!(io::stdout(), "{answer}");
            }
            process::stop_all_and_exit(0);
        });

        // Rust may have been updated since the set-up.
        let rust = cache.rust_for_cells()?;
        let build = library.build(&rust)?;
        let slot = Slot::take(library.root(), &build)?;
        let mut others = build.dependencies.clone();
        drop(build);
        let log = slot.folder.join("kernel.log");
        let (mut evcxr, file) = (system::Command::new(cache.evcxr()), File::create(&log)?);
        evcxr.arg("--control_file").arg(connection_file).envs(environment(&slot.folder, &rust)?);
        evcxr.env(EXERCISES, course.exercises());
        evcxr.env("RUSTC_WORKSPACE_WRAPPER", std::env::current_exe()?);
        // evcxr never reads its input, so the lock can live on there.
        evcxr.stdin(slot.lock.try_clone()?).stdout(file.try_clone()?).stderr(file);
        let evcxr = Running::family(&mut evcxr)?;
        let frogs = others.remove("frogs").context("the library is not a dependency")?;
        let others = others.iter().map(|(name, spec)| format!(":dep {name} = {spec}\n"));
        let facts = json!({
            "pid": evcxr.id(),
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
