//! The course's library as WebAssembly, which drives the book's boards.

mod toolchain;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::course::Course;
use crate::system::rust::WASM;
use crate::system::{Cache, cargo, files, progress, say};

/// Cargo's profile for a small module. It is given on the command line, so a course needs no copy.
/// It starts from `dev`, since our `release` leaves the other crates unoptimised.
const PROFILE: [&str; 10] = [
    "inherits='dev'",
    "opt-level='z'",
    "lto=true",
    "codegen-units=1",
    "panic='abort'",
    "strip=true",
    "debug=false",
    "debug-assertions=false",
    "overflow-checks=false",
    "incremental=false",
];

/// Has the linker take the padding out of addresses, to keep a page's first load light.
const SHORT_NUMBERS: &str = "-Clink-arg=--compress-relocations";

/// One build of the library.
pub struct Module {
    /// Its place in the site.
    pub place: &'static str,
    features: &'static str,
    /// What the display says while it is compiled.
    step: &'static str,
}

/// The first drives the boards. The second would make a chapter's first load too heavy, so it is
/// fetched when it is needed. The third draws the charts that come back from the Playground.
pub static MODULES: [Module; 3] = [
    Module { place: "theme/play/frogs.wasm", features: "web", step: "Compiling the book's boards" },
    Module {
        place: "theme/play/full.wasm",
        features: "web,sheets",
        step: "Compiling the book's workshops",
    },
    Module {
        place: "theme/play/charts.wasm",
        features: "web,plot",
        step: "Compiling the book's charts",
    },
];
/// How many of them a served book uses. It runs its snippets with the whole library.
pub const SERVED: usize = 2;
/// How many finished builds the cache keeps.
const KEPT: usize = 24;

impl Module {
    /// Its bytes, compiled unless the cache has them.
    pub fn of(&self, course: &Course) -> Result<Vec<u8>> {
        match env::var_os("FROGS_WASM").filter(|setting| !setting.is_empty()) {
            Some(setting) if setting == "off" => anyhow::bail!("FROGS_WASM is off"),
            Some(path) => fs::read(&path).with_context(|| {
                format!("FROGS_WASM must be `off` or a file, and {} cannot be read", path.display())
            }),
            None => self.cached(course),
        }
    }

    fn cached(&self, course: &Course) -> Result<Vec<u8>> {
        let bindings = course.library().join("src/web");
        ensure!(bindings.is_dir(), "the library has no {}", bindings.display());
        let (cache, name) = (Cache::find()?, self.file_name(course)?);
        let built = cache.root().join("wasm/built");
        if let Ok(bytes) = fs::read(built.join(&name)) {
            return Ok(bytes);
        }
        let bytes = self.compile(course, &cache.builds_of(course.root(), "-wasm")?)?;
        // The library may have been edited meanwhile.
        if self.file_name(course)? == name {
            files::write(&built.join(name), &bytes)?;
            forget_old(&built)?;
        }
        Ok(bytes)
    }

    /// A name that follows what the module is made from, wherever the course is.
    fn file_name(&self, course: &Course) -> Result<String> {
        let mut hasher = DefaultHasher::new();
        (self.features, PROFILE, SHORT_NUMBERS, fs::read(course.root().join("Cargo.lock")).ok())
            .hash(&mut hasher);
        for file in course.library_sources()? {
            (file.strip_prefix(course.root())?, fs::read(&file)?).hash(&mut hasher);
        }
        Ok(format!("{:016x}.wasm", hasher.finish()))
    }

    fn compile(&self, course: &Course, folder: &Path) -> Result<Vec<u8>> {
        // Cargo gives every module the same file, so they take turns.
        let _lock = files::lock(&folder.join("build.lock"), "compiling the playable boards")?;
        let step = progress::step(self.step);
        // The module holds the paths of its sources, and would publish the user's name with them.
        let private = dirs::home_dir().unwrap_or_else(|| folder.to_owned());
        let remap = format!("--remap-path-prefix={}=~", private.display());
        let mut cargo = toolchain::cargo(&course.library())?;
        cargo
            .args(["rustc", "--lib", "--crate-type=cdylib", "--profile=wasm"])
            .args(PROFILE.map(|setting| format!("--config=profile.wasm.{setting}")))
            .args(["--no-default-features", "--features", self.features, "--target", WASM])
            .arg("--target-dir")
            .arg(folder.join("target"))
            .env("CARGO_ENCODED_RUSTFLAGS", format!("{SHORT_NUMBERS}\x1f{remap}"))
            .current_dir(course.library());
        let made = cargo::compile(&mut cargo, &step).context(
            "the library did not compile to WebAssembly, which needs the network the first time",
        )?;
        let module = made.iter().find(|(_, file)| file.ends_with("frogs.wasm"));
        Ok(fs::read(&module.context("cargo made no WebAssembly")?.1)?)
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

fn forget_old(folder: &Path) -> Result<()> {
    let mut builds = Vec::from_iter(files::below(folder)?.iter().map(|name| folder.join(name)));
    builds.sort_by_key(|path| path.metadata().and_then(|facts| facts.modified()).ok());
    for old in builds.iter().rev().skip(KEPT) {
        let _ = fs::remove_file(old);
    }
    Ok(())
}
