//! Finding a course and the files in it.

pub mod copies;
mod library;
pub mod notebook;
pub mod typed;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use library::{Build, Library};

use crate::system::files;
use notebook::Notebook;

/// Where a teacher's own course keeps the library.
pub const VENDORED: &str = "vendor/frogs";

/// The variable that tells the library where the lessons' questions are.
pub const EXERCISES: &str = "FROGS_EXERCISES";

/// A folder that holds `notebooks/` and `book/book.toml`.
#[derive(Clone)]
pub struct Course {
    root: PathBuf,
}

impl Course {
    /// The course that the current folder is in.
    pub fn find() -> Result<Self> {
        Self::around(&std::env::current_dir().context("cannot read the current folder")?)
    }

    /// The course that `folder` is in.
    pub fn around(folder: &Path) -> Result<Self> {
        // A `..` left in the path would give one course two builds.
        let real = dunce::canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
        let root = real
            .ancestors()
            .find(|root| root.join("notebooks").is_dir() && root.join("book/book.toml").is_file())
            .with_context(|| {
                format!(
                    "{} is not inside a course. Run this from the folder that holds notebooks/ and book/book.toml, or make one with `frogs new`",
                    folder.display()
                )
            })?;
        Ok(Self { root: root.to_owned() })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folder of the original notebooks.
    pub fn originals(&self) -> PathBuf {
        self.root.join("notebooks")
    }

    /// The folder of `book.toml`.
    pub fn book(&self) -> PathBuf {
        self.root.join("book")
    }

    /// The folder of the lessons' questions.
    pub fn exercises(&self) -> PathBuf {
        self.root.join("exercises/course")
    }

    /// The folder of the library's `Cargo.toml`: `vendor/frogs` in a teacher's course.
    pub fn library(&self) -> PathBuf {
        let vendored = self.root.join(VENDORED);
        if vendored.is_dir() { vendored } else { self.root.clone() }
    }

    /// Whether `frogs new` made it.
    pub fn is_a_teachers(&self) -> bool {
        self.library() != self.root
    }

    /// The files that the library is compiled from.
    pub fn library_sources(&self) -> Result<Vec<PathBuf>> {
        let (library, mut sources) = (self.library(), Vec::new());
        for folder in [library.join("src"), library.join("exercises/course")] {
            sources.extend(files::below(&folder)?.iter().map(|file| folder.join(file)));
        }
        sources.retain(|file| !files::is_hidden(file));
        sources.push(library.join("Cargo.toml"));
        Ok(sources)
    }

    /// A number that changes when the library may need compiling again.
    pub fn library_fingerprint(&self) -> Result<u64> {
        files::fingerprint(&self.library_sources()?)
    }

    /// The original notebooks, in the order of their file names.
    pub fn notebooks(&self) -> Result<Vec<Notebook>> {
        self.notebook_paths()?.iter().map(|path| Notebook::read(path)).collect()
    }

    pub fn notebook_paths(&self) -> Result<Vec<PathBuf>> {
        let folder = self.originals();
        let mut paths = Vec::new();
        for entry in
            fs::read_dir(&folder).with_context(|| format!("cannot read {}", folder.display()))?
        {
            let path = entry?.path();
            if path.extension().is_some_and(|end| end == "ipynb") && !files::is_hidden(&path) {
                paths.push(path);
            }
        }
        paths.sort();
        Ok(paths)
    }
}
