//! The crates that a course's cells can use: its library, and what the notebooks' `:dep` lines name.

use std::path::Path;

use anyhow::{Context, Result};
use toml::{Table, Value};

use crate::course::Course;
use crate::course::notebook::Notebook;
use crate::course::typed::Typed;

/// As cargo's `[dependencies]`, with whole paths.
pub fn of(course: &Course) -> Result<Table> {
    let library = whole(&course.library())?;
    let mut all = toml::toml! {
        frogs = { path = library, default-features = false, features = ["plot"] }
    };
    // A notebook that cannot be read must not keep the others from running.
    for notebook in course.notebook_paths()?.iter().flat_map(|path| Notebook::read(path)) {
        let lines = notebook.code().flat_map(|(_, cell)| Typed::of(&cell.source.0).opening.lines());
        for line in lines.filter_map(|line| line.trim().strip_prefix(":dep ")) {
            let any_version = || Table::from_iter([(line.trim().to_owned(), "*".into())]);
            for (name, mut spec) in line.parse().unwrap_or_else(|_| any_version()) {
                if let Some(Value::String(path)) = spec.get_mut("path") {
                    *path = whole(&notebook.folder().join(&path))
                        .with_context(|| format!("`:dep {line}` in {} failed", notebook.name()))?;
                }
                all.insert(name, spec);
            }
        }
    }
    Ok(all)
}

/// The path with no `..` or link in it, and on Windows without the prefix that cargo refuses.
fn whole(path: &Path) -> Result<String> {
    let real =
        dunce::canonicalize(path).with_context(|| format!("cannot find {}", path.display()))?;
    Ok(real.to_str().context("cargo needs the course's path to be valid Unicode")?.to_owned())
}
