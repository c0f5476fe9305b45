//! Getting evcxr: the user's own if it matches, or its makers' build if asked for, or from source.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use crate::course::notebook::Output;
use crate::kernel::{Spec, runner};
use crate::system::rust::Rust;
use crate::system::{Cache, cargo, files, process, progress, say};

const VERSION: &str = "0.22.0";
const RELEASES: &str = "https://github.com/evcxr/evcxr/releases/download";

/// The crates with which rust-analyzer reads the standard library as a kernel starts, by how much
/// they are optimised. The rest are not: that would double the build, and gain little.
const HOT: [(u8, &str); 2] = [
    (1, "ra_ap_base_db ra_ap_hir_def ra_ap_hir_expand ra_ap_intern"),
    (
        2,
        "boxcar dashmap drop_bomb libmimalloc-sys mimalloc ra-ap-rustc_lexer ra_ap_mbe ra_ap_parser \
         ra_ap_span ra_ap_syntax ra_ap_syntax-bridge ra_ap_tt rowan salsa smol_str text-size \
         triomphe unicode-ident",
    ),
];

impl Cache {
    fn evcxr_home(&self) -> PathBuf {
        self.root().join(format!("evcxr-{VERSION}"))
    }

    /// The kernel's program.
    pub fn evcxr(&self) -> PathBuf {
        self.evcxr_home().join("bin").join(format!("evcxr_jupyter{EXE_SUFFIX}"))
    }

    /// `jupyter` waits until JupyterLab is installed, which trying an evcxr needs.
    pub(super) fn install_evcxr(
        &self,
        download: bool,
        jupyter: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        if self.evcxr().is_file() {
            return jupyter();
        }
        let own = which::which("evcxr_jupyter").ok();
        if own.is_none() && !download {
            return self.compile_evcxr().and(jupyter());
        }
        jupyter()?;
        if let Some(own) = own {
            let outcome = self.adopt(&own);
            if worked(&format!("your evcxr, {}", own.display()), outcome) {
                return Ok(());
            }
        }
        if download && worked("the evcxr that its makers built", self.download_evcxr()) {
            return Ok(());
        }
        self.compile_evcxr()
    }

    /// Copies a program into the cache, if it runs a cell and is the right version.
    fn adopt(&self, program: &Path) -> Result<()> {
        let _step = progress::step("Trying a ready-made evcxr");
        let folder = scratch(&self.builds()?, "trial")?;
        let kernel = Spec::bare(program, folder.path(), &Rust::default())?;
        let outcomes = runner::run(self, &kernel, folder.path(), &[":version"], 60)?;
        let version = match outcomes.first().and_then(|outcome| outcome.outputs.first()) {
            Some(Output::ExecuteResult(shown)) => shown.forms().map(|(_, text)| text).collect(),
            _ => String::from("unknown"),
        };
        ensure!(version.trim() == VERSION, "its version is {}, not {VERSION}", version.trim());
        files::copy_program(program, &self.evcxr())
    }

    fn download_evcxr(&self) -> Result<()> {
        let (target, archive) = match (OS, ARCH) {
            ("linux", "x86_64") => ("x86_64-unknown-linux-gnu", "tar.gz"),
            ("macos", "aarch64") => ("aarch64-apple-darwin", "tar.gz"),
            ("windows", "x86_64") => ("x86_64-pc-windows-msvc", "zip"),
            _ => bail!("they publish none for {OS} on {ARCH}"),
        };
        let releases = env::var("FROGS_EVCXR_RELEASES").unwrap_or_else(|_| RELEASES.into());
        let name = format!("evcxr_jupyter-v{VERSION}-{target}");
        let _step = progress::step("Downloading evcxr");
        let folder = scratch(self.root(), "download")?;
        let address = format!("{releases}/v{VERSION}/{name}.{archive}");
        process::run(self.script("download")?.arg(&address).arg(folder.path()))
            .with_context(|| format!("cannot fetch {address}"))?;
        self.adopt(&folder.path().join(name).join(format!("evcxr_jupyter{EXE_SUFFIX}")))
    }

    fn compile_evcxr(&self) -> Result<()> {
        let step = progress::step("Compiling evcxr, the Rust kernel");
        let build = self.evcxr_home().join("build");
        let mut install = Command::new("cargo");
        install.args(["install", "--locked", "--force", &format!("evcxr_jupyter@{VERSION}")]);
        install.arg("--root").arg(self.evcxr_home()).arg("--target-dir").arg(&build);
        install.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
        for (level, crates) in HOT {
            let setting =
                |name| format!("--config=profile.release.package.{name}.opt-level={level}");
            install.args(crates.split(' ').map(setting));
        }
        cargo::compile(&mut install, &step).context(
            "cannot build evcxr. This step needs the network; run the command again to resume",
        )?;
        let _ = fs::remove_dir_all(build);
        Ok(())
    }
}

/// An empty folder that goes when it is dropped, or else the next time. Only one install runs at once.
pub(super) fn scratch(parent: &Path, name: &str) -> Result<tempfile::TempDir> {
    let _ = fs::remove_dir_all(parent.join(name));
    Ok(tempfile::Builder::new().prefix(name).rand_bytes(0).tempdir_in(parent)?)
}

/// Says what came of trying a ready-made evcxr.
fn worked(which: &str, outcome: Result<()>) -> bool {
    match &outcome {
        Ok(()) => say(format!("Using {which}.")),
        Err(error) => say(format!("Not using {which}: {error:#}")),
    }
    outcome.is_ok()
}
