//! Writing, listing and locking files.

use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// The start of the name of a file that is still being written. Its writer holds a lock on it.
const DRAFT: &str = ".frogs-draft-";

/// Writes a file whole or not at all, making its folder if need be.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace(path, contents.as_ref(), path)
        .with_context(|| format!("cannot write {}", path.display()))
}

/// The file gets the permissions of `like`, if that exists.
fn replace(path: &Path, bytes: &[u8], like: &Path) -> Result<()> {
    // Write through a symbolic link instead of replacing it.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().context("it has no folder")?;
    fs::create_dir_all(folder)?;
    remove_dead_drafts(folder);
    let mut draft =
        tempfile::Builder::new().prefix(DRAFT).make_in(folder, |draft| File::create_new(draft))?;
    // Where files cannot be locked, no draft is ever taken for dead.
    let _ = draft.as_file().lock();
    draft.write_all(bytes)?;
    if let Ok(old) = fs::metadata(like) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}

/// Removes what interrupted runs left. An empty draft that is new may not be locked yet.
fn remove_dead_drafts(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(DRAFT)) {
        let is_dead = || {
            let facts = entry.metadata().ok()?;
            let is_begun = facts.len() > 0 || facts.modified().ok()?.elapsed().ok()?.as_secs() > 60;
            Some(is_begun && File::open(entry.path()).ok()?.try_lock().is_ok())
        };
        if is_dead() == Some(true) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Like [`write`], but a file that holds these bytes already keeps its date.
pub fn update(path: &Path, bytes: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) { Ok(()) } else { write(path, bytes) }
}

/// Copies a program whole or not at all.
pub fn copy_program(from: &Path, to: &Path) -> Result<()> {
    let attempt = || replace(to, &fs::read(from)?, from);
    attempt().with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))
}

/// Every file below `folder`, relative to it and sorted. A missing folder has none.
pub fn below(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).into_iter().take_while(|_| folder.is_dir()) {
        let path = entry.with_context(|| format!("cannot read {}", folder.display()))?.into_path();
        if path.is_file() {
            found.push(path.strip_prefix(folder)?.to_owned());
        }
    }
    found.sort();
    Ok(found)
}

/// A relative path with `/` between its parts, on every system.
pub fn slashed(path: &Path) -> String {
    Vec::from_iter(path.iter().map(|part| part.to_string_lossy())).join("/")
}

/// Whether the last part of the path starts with a dot.
pub fn is_hidden(path: impl AsRef<Path>) -> bool {
    let name = path.as_ref().file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
}

/// A number that changes when any of these files, or any file in these folders, does.
pub fn fingerprint(paths: &[PathBuf]) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    for path in paths {
        let inner = below(path)?.into_iter().map(|file| path.join(file));
        for file in inner.chain(path.is_file().then(|| path.clone())) {
            if let Ok(facts) = file.metadata() {
                (&file, facts.len(), facts.modified().ok()).hash(&mut hasher);
            }
        }
    }
    Ok(hasher.finish())
}

/// Eight hex digits that depend on the bytes alone (32-bit FNV-1a). Worksheet folders store them, so
/// this cannot change.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    let step = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", bytes.as_ref().iter().fold(0x811c_9dc5, step))
}

/// Opens a file whose only use is to be locked.
pub fn lock_file(path: &Path) -> Result<File> {
    let attempt = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        File::options().read(true).write(true).create(true).truncate(false).open(path)
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// Takes the lock if it is free. It is held until the file is dropped or the process ends.
pub fn try_lock(path: &Path) -> Result<Option<File>> {
    let file = lock_file(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => {
            Err(error).with_context(|| format!("cannot lock {}", path.display()))
        }
    }
}

/// Takes the lock, saying so if it has to wait for another process to finish `job`.
pub fn lock(path: &Path, job: &str) -> Result<File> {
    if let Some(file) = try_lock(path)? {
        return Ok(file);
    }
    crate::system::say(format!("Waiting for another frogs to finish {job}."));
    let file = lock_file(path)?;
    file.lock().with_context(|| format!("cannot lock {}", path.display()))?;
    Ok(file)
}
