//! Telling Jupyter how to start the kernel.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::{Value, json, to_value};

use crate::course::Course;
use crate::course::notebook::KERNEL;
use crate::system::rust::Rust;
use crate::system::{Cache, files};

const CONNECTION: &str = "{connection_file}";
pub const FILE: &str = "kernel.json";
/// These say where Rust is. An editor that is opened from the desktop may not have them.
const REMEMBERED: [(&str, &str); 4] = [
    ("PATH", "FROGS_PATH"),
    ("CARGO_HOME", "CARGO_HOME"),
    ("RUSTUP_HOME", "RUSTUP_HOME"),
    ("RUST_SRC_PATH", "RUST_SRC_PATH"),
];

pub struct Spec {
    argv: Vec<OsString>,
    env: BTreeMap<&'static str, PathBuf>,
}

impl Spec {
    /// The kernel with this course's library. `program` is a copy of `frogs`.
    pub fn of(cache: &Cache, course: &Course, program: &Path, quick: bool) -> Result<Self> {
        let mut python = cache.script("kernel")?;
        python.arg(CONNECTION).arg(program).arg("kernel");
        python.args(quick.then_some("--quick")).arg(course.root());
        let argv = [python.get_program()].into_iter().chain(python.get_args());
        let mut env = BTreeMap::from([("FROGS_CACHE", cache.root().to_owned())]);
        env.extend(
            REMEMBERED.iter().filter_map(|&(from, to)| Some((to, env::var_os(from)?.into()))),
        );
        Ok(Self { argv: argv.map(OsString::from).collect(), env })
    }

    /// An evcxr by itself, which builds in `folder`.
    pub fn bare(evcxr: &Path, folder: &Path, rust: &Rust) -> Result<Self> {
        let argv = vec![evcxr.into(), "--control_file".into(), CONNECTION.into()];
        Ok(Self { argv, env: environment(folder, rust)? })
    }

    pub fn to_json(&self) -> Result<Value> {
        Ok(json!({
            "argv": to_value(Vec::from_iter(self.argv.iter().map(Path::new)))?,
            "env": to_value(&self.env)?,
            "display_name": KERNEL,
            "language": "rust",
            "interrupt_mode": "message",
        }))
    }

    /// Writes it into a kernel's folder.
    pub fn write(&self, folder: &Path) -> Result<()> {
        files::write(&folder.join(FILE), format!("{:#}\n", self.to_json()?))
    }
}

/// The variables that make evcxr build in `folder`, and ignore the user's own settings.
pub fn environment(folder: &Path, rust: &Rust) -> Result<BTreeMap<&'static str, PathBuf>> {
    // A compiled cell looks for Rust's standard library by a relative path, which is one
    // folder out after evcxr has moved the cell. So the loader is told where it is.
    let loader = match env::consts::OS {
        "windows" => "PATH",
        "macos" => "DYLD_FALLBACK_LIBRARY_PATH",
        _ => "LD_LIBRARY_PATH",
    };
    let mut variables = rust.variables()?;
    let others = variables.remove(loader).map(Into::into).or(env::var_os(loader));
    let mut libraries = vec![PathBuf::from(rust.print("target-libdir")?)];
    libraries.extend(others.iter().flat_map(env::split_paths));
    variables.extend([
        (loader, env::join_paths(libraries)?.into()),
        ("EVCXR_TMPDIR", folder.to_owned()),
        ("EVCXR_CONFIG_DIR", folder.to_owned()),
        // evcxr rewrites any Rust kernel that it finds installed on this path.
        ("JUPYTER_PATH", folder.to_owned()),
        ("CARGO_TERM_COLOR", "never".into()),
    ]);
    Ok(variables)
}
