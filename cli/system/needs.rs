//! What must be on the computer already. Each check names the mend.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use super::rust::{Rust, SOURCE};
use super::{answer, process};

/// The oldest Rust that compiles this evcxr.
const RUST_NEEDED: (u32, u32) = (1, 95);
/// The oldest Python that runs this JupyterLab.
const PYTHON_NEEDED: (u32, u32) = (3, 9);

/// The first two numbers in a banner such as `Python 3.11.7`.
fn version(banner: &str) -> Option<(u32, u32)> {
    let mut numbers = banner.split_whitespace().nth(1)?.split('.').map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}

/// The name of a Python that can install JupyterLab.
pub fn python() -> Result<&'static str> {
    let (major, minor) = PYTHON_NEEDED;
    let mut problem = format!(
        "JupyterLab needs Python {major}.{minor} or newer, and no Python was found on PATH. \
         Install it from python.org or with your package manager"
    );
    for name in ["python3", "python", "py"] {
        let Some(banner) = answer(Command::new(name).arg("--version")) else {
            continue;
        };
        if version(&banner) < Some(PYTHON_NEEDED) {
            problem = format!(
                "JupyterLab needs Python {major}.{minor} or newer, but `{name}` is {banner}"
            );
        } else if answer(Command::new(name).args(["-I", "-c", "import venv, ensurepip"])).is_none()
        {
            problem = format!(
                "{banner} lacks its venv module. On Debian or Ubuntu, run `sudo apt install python3-venv`"
            );
        } else {
            return Ok(name);
        }
    }
    bail!("{problem}. The book needs no Python: `frogs serve` shows it")
}

/// Checks that Rust is new enough and can link a program.
pub fn rust() -> Result<()> {
    let (major, minor) = RUST_NEEDED;
    let banner = answer(Command::new("cargo").arg("--version"))
        .and_then(|_| answer(Command::new("rustc").arg("--version")))
        .context("the notebooks need cargo and rustc on PATH. Install Rust from rustup.rs")?;
    ensure!(
        version(&banner) >= Some(RUST_NEEDED),
        "evcxr needs Rust {major}.{minor} or newer, but this is {banner}. Run `rustup update`"
    );
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("probe.rs"), "fn main() {}")?;
    let trial = Command::new("rustc").arg("probe.rs").current_dir(&folder).output()?;
    let mend = match env::consts::OS {
        "windows" => "Install the Visual Studio Build Tools, with \"Desktop development with C++\"",
        "macos" => "Run `xcode-select --install`",
        _ => "Install a C compiler; on Debian or Ubuntu, run `sudo apt install build-essential`",
    };
    ensure!(
        trial.status.success(),
        "Rust cannot link a program here. {mend}. rustc said:\n{}",
        String::from_utf8_lossy(&trial.stderr).trim_end()
    );
    Ok(())
}

/// evcxr reads the source of Rust's standard library to learn the types of variables.
pub fn rust_source() -> Result<()> {
    let usual = Path::new(&Rust::default().print("sysroot")?).join(SOURCE);
    let places =
        Vec::from_iter(env::var_os("RUST_SRC_PATH").map(PathBuf::from).into_iter().chain([usual]));
    let is_there = || places.iter().any(|place| place.join("core").is_dir());
    let missing = "the notebooks need rust-src, the source of Rust's standard library. Run \
                   `rustup component add rust-src`, or install your system's rust-src package, \
                   or set RUST_SRC_PATH to its `library` folder";
    if !is_there() {
        process::run(Command::new("rustup").args(["component", "add", "rust-src"]))
            .context(missing)?;
    }
    ensure!(is_there(), missing);
    Ok(())
}
