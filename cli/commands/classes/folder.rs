//! Writes a class's files, and never over one that someone has changed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::system::files;

/// Lists what was written last time, with a digest of each file.
const RECORD: &str = ".frogs-worksheet";

/// Returns where each file went, and a note for each that had to take another name.
pub fn write(folder: &Path, wanted: &[(String, String)]) -> Result<(Vec<PathBuf>, Vec<String>)> {
    let record = fs::read_to_string(folder.join(RECORD)).unwrap_or_default();
    let is_unchanged = |&(digest, name): &(&str, &str)| {
        Path::new(name).file_name().is_some_and(|plain| plain == name)
            && fs::read(folder.join(name)).is_ok_and(|bytes| files::digest(bytes) == digest)
    };
    let entries = record.lines().filter_map(|line| line.split_once(' '));
    let ours: BTreeMap<&str, &str> =
        entries.filter(is_unchanged).map(|(digest, name)| (name, digest)).collect();
    let (mut paths, mut notes, mut written) = (Vec::new(), Vec::new(), BTreeMap::new());
    for (name, contents) in wanted {
        let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
        let is_free = |name: &String| {
            let path = folder.join(name);
            !written.contains_key(name)
                && (path.symlink_metadata().is_err()
                    || ours.contains_key(name.as_str())
                    || fs::read(path).is_ok_and(|old| old == contents.as_bytes()))
        };
        let others = (2u32..).map(|number| format!("{stem}-{number}.{ending}"));
        let free =
            [name.clone()].into_iter().chain(others).find(is_free).context("no name is free")?;
        if free != *name {
            notes.push(format!("Your own {name} is left as it was. The new one is {free}."));
        }
        paths.push(folder.join(&free));
        written.insert(free, files::digest(contents));
    }
    let new: String = written.iter().map(|(name, digest)| format!("{digest} {name}\n")).collect();
    let old: String = ours.iter().map(|(name, digest)| format!("{digest} {name}\n")).collect();
    // Wherever this run is cut short, the next knows each file, old or new, as ours.
    files::write(&folder.join(RECORD), old + &new)?;
    paths.iter().zip(wanted).try_for_each(|(path, (_, contents))| files::write(path, contents))?;
    // An old variant's notebook would not match the new key.
    for stale in ours.keys().filter(|&&name| !written.contains_key(name)) {
        fs::remove_file(folder.join(stale)).with_context(|| format!("cannot remove {stale}"))?;
    }
    files::write(&folder.join(RECORD), new)?;
    Ok((paths, notes))
}
