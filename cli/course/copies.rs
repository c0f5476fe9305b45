//! The learner's own copies of the notebooks.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::course::Course;
use crate::course::notebook::Notebook;
use crate::system::{files, say};

/// It sits beside `notebooks/`, so that `..` in a notebook's links means the same in both.
pub const FOLDER: &str = "my-notebooks";

/// Copies whatever the learner does not have yet, and returns the folder.
pub fn prepare(course: &Course, notebooks: &[Notebook], fresh: bool) -> Result<PathBuf> {
    let folder = course.root().join(FOLDER);
    if fresh && folder.exists() {
        let mut names = (1u32..).map(|number| course.root().join(format!("{FOLDER}-old-{number}")));
        let aside =
            names.find(|name| name.symlink_metadata().is_err()).context("no name is free")?;
        fs::rename(&folder, &aside)
            .with_context(|| format!("cannot move {} aside", folder.display()))?;
        say(format!("Your earlier copies are now in {}.", aside.display()));
    }
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    for file in files::below(&course.originals())? {
        let (original, copy) = (course.originals().join(&file), folder.join(&file));
        if file.iter().any(files::is_hidden) || copy.symlink_metadata().is_ok() {
            continue;
        }
        match notebooks.iter().find(|notebook| notebook.path == original) {
            Some(notebook) => {
                let mut notebook = notebook.for_learner();
                // The published book's links to Binder and Codespaces open these copies.
                notebook.cells.retain(|cell| !(course.is_a_teachers() && cell.is_for_teachers()));
                files::write(&copy, notebook.to_json()?)?
            }
            None => files::write(&copy, fs::read(&original)?)?,
        }
    }
    Ok(folder)
}
