//! A kernel's own copy of the library's build, since two kernels cannot share a folder.
//!
//! Slots are numbered. A kernel holds its slot by a file lock, which the system drops however it ends.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::course::Build;
use crate::system::files;

/// Says which build a slot was copied from, once the copy is whole.
const STAMP: &str = "stamp";
/// evcxr asks the registry afresh in every kernel unless it is told to stay offline.
const SETTINGS: &str = "[evcxr]\nopt_level = \"0\"\noffline_mode = true\n";

pub struct Slot {
    pub folder: PathBuf,
    pub lock: File,
}

impl Slot {
    /// Takes the first free slot in `root`, and brings it up to date.
    pub fn take(root: &Path, build: &Build) -> Result<Self> {
        let mut number = 1;
        let slot = loop {
            if let Some(lock) = files::try_lock(&root.join(format!("{number}.lock")))? {
                break Self { folder: root.join(number.to_string()), lock };
            }
            number += 1;
        };
        let compiled = Vec::from_iter(build.crates().map(|(_, file)| file.clone()));
        let (stamp, file) = (files::fingerprint(&compiled)?.to_string(), slot.folder.join(STAMP));
        if !fs::read_to_string(&file).is_ok_and(|old| old == stamp) {
            let _ = fs::remove_file(&file);
            copy_build(&build.folder.join("target"), &slot.folder.join("target"))
                .with_context(|| format!("cannot copy the library to {}", slot.folder.display()))?;
            files::write(&file, stamp)?;
        }
        files::write(&slot.versions(), fs::read(build.folder.join("Cargo.lock"))?)?;
        files::write(&slot.folder.join("evcxr.toml"), SETTINGS)?;
        Ok(slot)
    }

    /// The build's `Cargo.lock`, where evcxr will not rewrite it.
    pub fn versions(&self) -> PathBuf {
        self.folder.join("versions.lock")
    }
}

/// Replaces the build in one folder by a copy of another's, keeping the times that cargo goes by.
fn copy_build(from: &Path, to: &Path) -> Result<()> {
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    for file in files::below(from)? {
        if file.iter().any(|part| part == "incremental") {
            continue;
        }
        let (original, copy) = (from.join(&file), to.join(&file));
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        fs::copy(&original, &copy)?;
        // Only Windows needs write access for this, and elsewhere a program open for
        // writing cannot be run.
        let copy = File::options().read(true).write(cfg!(windows)).open(copy)?;
        copy.set_modified(original.metadata()?.modified()?)?;
    }
    Ok(())
}
