//! The course's library as WebAssembly, which drives the book's boards.

mod source;
mod toolchain;

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::course::Course;
use crate::system::progress::{Step, Work};
use crate::system::rust::WASM;
use crate::system::{Cache, cargo, files, say};
use source::Source;

/// One build of the library.
pub struct Module {
    /// Its place in the site.
    pub place: &'static str,
    features: &'static str,
    work: Work,
}

/// The first drives the boards. The second would make a chapter's first load too heavy, so it is
/// fetched when it is needed. The third draws the charts that come back from the Playground.
pub static MODULES: [Module; 3] = [
    Module {
        place: "theme/play/frogs.wasm",
        features: "web",
        work: Work { name: "Compiling the book's boards", seconds: 40, crates: 70, slow: "frogs" },
    },
    Module {
        place: "theme/play/full.wasm",
        features: "web,sheets",
        work: Work {
            name: "Compiling the book's workshops",
            seconds: 30,
            crates: 80,
            slow: "frogs",
        },
    },
    Module {
        place: "theme/play/charts.wasm",
        features: "web,plot",
        work: Work { name: "Compiling the book's charts", seconds: 50, crates: 90, slow: "frogs" },
    },
];
/// How many of them a served book uses. It runs its snippets with the whole library.
pub const SERVED: usize = 2;
/// How many finished builds the cache keeps.
const KEPT: usize = 24;

impl Module {
    /// Its bytes, compiled unless the cache has them.
    pub fn of(&'static self, course: &Course) -> Result<Vec<u8>> {
        match env::var_os("FROGS_WASM").filter(|setting| !setting.is_empty()) {
            Some(setting) if setting == "off" => anyhow::bail!("FROGS_WASM is off"),
            Some(path) => fs::read(&path).with_context(|| {
                format!("FROGS_WASM must be `off` or a file, and {} cannot be read", path.display())
            }),
            None => build(course, self),
        }
    }
}

/// Every module, by their places.
pub fn modules(course: &Course) -> Result<Vec<(String, Vec<u8>)>> {
    MODULES.iter().map(|module| Ok((module.place.into(), module.of(course)?))).collect()
}

/// Says why there is no module. An empty one takes its place, and pages keep their stored pictures.
pub fn say_missing(error: &anyhow::Error) {
    say(format!("The book will have pictures in place of playable boards: {error:#}."));
}

fn build(course: &Course, Module { features, work, .. }: &'static Module) -> Result<Vec<u8>> {
    let source = Source::of(course)?;
    let home = Cache::find()?.root().join("wasm");
    let finished = home.join("built").join(format!("{}.wasm", source.digest(features)));
    if let Ok(bytes) = fs::read(&finished) {
        return Ok(bytes);
    }
    // Courses share the compiled dependencies, so they take turns.
    let _lock = files::lock(&home.join("build.lock"), "compiling the playable boards")?;
    if let Ok(bytes) = fs::read(&finished) {
        return Ok(bytes);
    }
    let step = Step::start(work);
    let mut cargo = toolchain::cargo(&home)?;
    source.mirror(&home.join("source"))?;
    // The module holds the paths of its sources, and would publish the user's name with them.
    let private = dirs::home_dir().unwrap_or_else(|| home.clone());
    let made = cargo::compile(
        cargo
            .args(["build", "--release", "--lib", "--no-default-features"])
            .args(["--features", features, "--target", WASM, "--target-dir"])
            .arg(home.join("target"))
            .env("CARGO_ENCODED_RUSTFLAGS", format!("--remap-path-prefix={}=~", private.display()))
            .current_dir(home.join("source").join(source.package())),
        &step,
    )
    .context(
        "the library did not compile to WebAssembly, which needs the network the first time",
    )?;
    let module = made.iter().find(|(_, file)| file.ends_with("frogs.wasm"));
    let bytes = fs::read(&module.context("cargo made no WebAssembly")?.1)?;
    files::write(&finished, &bytes)?;
    forget_old(&home.join("built"))?;
    step.finish();
    Ok(bytes)
}

fn forget_old(folder: &Path) -> Result<()> {
    let mut builds = Vec::from_iter(files::below(folder)?.iter().map(|name| folder.join(name)));
    builds.sort_by_key(|path| path.metadata().and_then(|facts| facts.modified()).ok());
    for old in builds.iter().rev().skip(KEPT) {
        let _ = fs::remove_file(old);
    }
    Ok(())
}
