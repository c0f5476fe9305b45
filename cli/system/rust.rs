//! Which Rust to run: the user's own, or a known one that is fetched where theirs will not do.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use super::{Cache, answer, files, process, say};

/// evcxr runs every lesson on this Rust.
pub const KNOWN: &str = "1.96";
pub const WASM: &str = "wasm32-unknown-unknown";
/// Where a Rust keeps the source of its standard library.
pub const SOURCE: &str = "lib/rustlib/src/rust/library";
const MISSING: &str = "running code needs cargo and rustc on PATH. Install Rust from rustup.rs";

/// The folder of a Rust. The default is the one on PATH.
#[derive(Clone, Default)]
pub struct Rust(Option<PathBuf>);

impl Rust {
    /// The one that compiles cells, if it has been chosen for the Rust that is now on PATH.
    pub fn chosen(cache: &Cache) -> Result<Option<Self>> {
        Ok(match fs::read_to_string(choice(cache)?) {
            Ok(folder) if folder.is_empty() => Some(Self(None)),
            Ok(folder) if Path::new(&folder).is_dir() => Some(Self(Some(folder.into()))),
            _ => None,
        })
    }

    pub fn choose(&self, cache: &Cache) -> Result<()> {
        files::write(
            &choice(cache)?,
            self.0.clone().unwrap_or_default().to_string_lossy().as_bytes(),
        )
    }

    /// The known Rust, with its source and the target for WebAssembly, unless there is no conda.
    pub fn by_conda(cache: &Cache) -> Result<Option<Self>> {
        let prefix = cache.root().join(format!("wasm/rust-{KNOWN}"));
        let _lock = files::lock(&prefix.with_file_name("rust.lock"), "fetching Rust")?;
        let packages =
            ["rust", "rust-src", &format!("rust-std-{WASM}")].map(|it| format!("{it}={KNOWN}"));
        let complete = prefix.join("frogs-complete");
        if !fs::read_to_string(&complete).is_ok_and(|text| text == packages.join(" ")) {
            let has = |program: &&str| answer(Command::new(program).arg("--version")).is_some();
            let Some(conda) = ["micromamba", "mamba", "conda"].into_iter().find(has) else {
                return Ok(None);
            };
            say(format!("Fetching Rust {KNOWN} with {conda}, into {}.", prefix.display()));
            // What is there was left by a run that was stopped.
            let _ = fs::remove_dir_all(&prefix);
            let mut create = Command::new(conda);
            create.args(["create", "--yes", "--quiet", "--override-channels", "-c", "conda-forge"]);
            process::run(create.arg("-p").arg(&prefix).args(&packages))
                .with_context(|| format!("cannot fetch Rust {KNOWN}, which needs the network"))?;
            files::write(&complete, packages.join(" "))?;
        }
        Ok(Some(Self(Some(if cfg!(windows) { prefix.join("Library") } else { prefix }))))
    }

    /// The known Rust, with its source. The user's default stays as it is.
    pub fn by_rustup() -> Result<Self> {
        let mut install = Command::new("rustup");
        install.args(["toolchain", "install", KNOWN, "--no-self-update"]);
        process::run(install.args(["--profile=minimal", "--component=rust-src"]))?;
        let folder =
            answer(Command::new("rustup").args(["run", KNOWN, "rustc", "--print=sysroot"]));
        Ok(Self(Some(folder.context("rustup installed it, but cannot run it")?.into())))
    }

    /// The variables that lead cargo, rustup and evcxr to it.
    pub fn variables(&self) -> Result<BTreeMap<&'static str, PathBuf>> {
        let Some(folder) = &self.0 else { return Ok(BTreeMap::new()) };
        let path = env::var_os("PATH").unwrap_or_default();
        let path = [folder.join("bin")].into_iter().chain(env::split_paths(&path));
        Ok(BTreeMap::from([
            ("PATH", env::join_paths(path)?.into()),
            ("RUSTC", folder.join("bin/rustc")),
            ("RUSTUP_TOOLCHAIN", folder.clone()),
            ("RUST_SRC_PATH", folder.join(SOURCE)),
        ]))
    }

    /// Its `cargo` or its `rustc`.
    pub fn command(&self, program: &str) -> Result<Command> {
        let folder = self.0.as_ref().map(|folder| folder.join("bin")).unwrap_or_default();
        let mut command = Command::new(folder.join(program));
        command.envs(self.variables()?);
        Ok(command)
    }

    /// What its compiler says to `--print`.
    pub fn print(&self, fact: &str) -> Result<String> {
        answer(self.command("rustc")?.args(["--print", fact])).context(MISSING)
    }
}

/// The file that names the Rust for cells. Each release that the user installs has its own.
fn choice(cache: &Cache) -> Result<PathBuf> {
    let own = answer(Command::new("rustc").arg("-vV")).context(MISSING)?;
    let source = env::var("RUST_SRC_PATH").unwrap_or_default();
    Ok(cache.root().join("evcxr-rust").join(files::digest(own + &source)))
}
