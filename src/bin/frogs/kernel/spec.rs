//! Telling Jupyter how to start the kernel.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json, to_value};

use crate::course::Course;
use crate::course::notebook::KERNEL;
use crate::system::{Cache, answer, files};

const CONNECTION: &str = "{connection_file}";
const FILE: &str = "kernel.json";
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
    pub fn bare(evcxr: &Path, folder: &Path) -> Result<Self> {
        let argv = vec![evcxr.into(), "--control_file".into(), CONNECTION.into()];
        Ok(Self { argv, env: environment(folder)? })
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

    /// Offers the kernel to the user's own Jupyter and VS Code. Returns what to tell them.
    pub fn register(cache: &Cache, course: &Course) -> Result<String> {
        let ask = "from jupyter_core.paths import jupyter_data_dir; print(jupyter_data_dir())";
        let data =
            answer(cache.python().args(["-c", ask])).context("cannot find Jupyter's folder")?;
        // Notebooks ask for `rust`. A kernel that the user has under that name stays as it is.
        let [usual, other] =
            ["rust", "frogs"].map(|name| Path::new(&data).join("kernels").join(name));
        let is_free = |folder: &Path| match fs::read_to_string(folder.join(FILE)) {
            Ok(old) => old.contains("FROGS_CACHE"),
            Err(error) => error.kind() == std::io::ErrorKind::NotFound,
        };
        let (folder, advice) = match (is_free(&usual), is_free(&other)) {
            (true, _) => (usual, ""),
            (false, true) => {
                (other, " Your own Rust kernel is kept, so choose this one in each notebook.")
            }
            (false, false) => {
                bail!("{} and {} hold other kernels", usual.display(), other.display())
            }
        };
        // `cargo clean` would take this program away.
        let program = cache.root().join("bin").join(format!("frogs{}", env::consts::EXE_SUFFIX));
        files::copy_program(&env::current_exe()?, &program)
            .context("close the notebooks that are open, and try again")?;
        Self::of(cache, course, &program, false)?.write(&folder)?;
        Ok(format!(
            "Jupyter and VS Code now have the kernel \"{KERNEL}\", in {}.{advice}",
            folder.display()
        ))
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
    let standard = answer(std::process::Command::new("rustc").args(["--print", "target-libdir"]))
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
