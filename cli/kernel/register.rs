//! Offering the kernel to the user's own Jupyter and VS Code.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::spec::{FILE, Spec};
use crate::course::Course;
use crate::course::notebook::KERNEL;
use crate::system::{Cache, answer, files};

/// Returns what to tell them. `boards` is for the [extension](super::extension::install).
pub fn register(cache: &Cache, course: &Course, boards: Vec<u8>) -> Result<String> {
    let data = answer(cache.python().args(["-m", "jupyter_core", "--data-dir"]));
    let data = PathBuf::from(data.context("cannot find Jupyter's folder")?);
    let kernels = kernels(cache);
    let is_free = |name: &str| {
        let has_name =
            |folder: &&PathBuf| folder.file_name().is_some_and(|it| it.eq_ignore_ascii_case(name));
        kernels.iter().filter(has_name).all(|folder| !is_anothers(folder))
    };
    // Notebooks ask for `rust`. A kernel that the user has under that name must not hide this one, nor be hidden.
    let (name, advice) = match is_free("rust") {
        true => ("rust", ""),
        false => ("frogs", " Your own Rust kernel is kept, so choose this one in each notebook."),
    };
    ensure!(is_free(name), "Jupyter has other kernels called `rust` and `frogs`. Remove one");
    // `cargo clean` would take this program away.
    let program = cache.root().join("bin").join(format!("frogs{}", env::consts::EXE_SUFFIX));
    files::copy_program(&env::current_exe()?, &program)
        .context("close the notebooks that are open, and try again")?;
    for earlier in ["rust", "frogs"].map(|name| data.join("kernels").join(name)) {
        if !is_anothers(&earlier) {
            let _ = fs::remove_file(earlier.join(FILE));
        }
    }
    let folder = data.join("kernels").join(name);
    Spec::of(cache, course, &program, false)?.write(&folder)?;
    super::extension::install(&data, course, boards)?;
    Ok(format!(
        "Jupyter and VS Code now have the kernel \"{KERNEL}\", in {}.{advice}",
        folder.display()
    ))
}

/// The kernels' folders in all the places where our Jupyter looks, or the user's, or one in the active environment.
fn kernels(cache: &Cache) -> Vec<PathBuf> {
    let prefixes = ["VIRTUAL_ENV", "CONDA_PREFIX"].into_iter().filter_map(env::var_os);
    let mut places =
        Vec::from_iter(prefixes.map(|prefix| Path::new(&prefix).join("share/jupyter")));
    for jupyter in [cache.python().args(["-m", "jupyter_core"]), &mut Command::new("jupyter")] {
        let paths = answer(jupyter.args(["--paths", "--json"])).unwrap_or_default();
        let paths: Value = serde_json::from_str(&paths).unwrap_or_default();
        places.extend(
            paths["data"].as_array().into_iter().flatten().flat_map(Value::as_str).map(Into::into),
        );
    }
    let entries = places.iter().flat_map(|place| fs::read_dir(place.join("kernels"))).flatten();
    entries.flatten().map(|entry| entry.path()).collect()
}

fn is_anothers(folder: &Path) -> bool {
    match fs::read_to_string(folder.join(FILE)) {
        Ok(text) => !text.contains("FROGS_CACHE"),
        Err(error) => error.kind() != io::ErrorKind::NotFound,
    }
}
