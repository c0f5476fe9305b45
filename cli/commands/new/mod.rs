//! `frogs new`: a teacher's own copy of the course.

mod contents;
mod manifest;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Subcommand;

use crate::course::Course;
use crate::system::{Cache, files, say};
use contents::Contents;

/// The course is written here first, so that a run that is stopped leaves no half of one.
const DRAFT: &str = ".frogs-unfinished";

#[derive(Subcommand)]
pub enum Command {
    /// Write your own copy of the course, to change and to publish
    New {
        /// A folder that is empty, or does not exist yet
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        let Self::New { folder } = self;
        let contents = contents::all()?;
        ensure_room(&folder, &contents)?;
        let (is_new, draft) = (!folder.exists(), folder.join(DRAFT));
        let written = write(&folder, &draft, &contents);
        let _ = fs::remove_dir_all(&draft);
        if written.is_err() && is_new {
            let _ = fs::remove_dir(&folder);
        }
        written.with_context(|| format!("the course cannot be written in {}", folder.display()))?;
        say(format!(
            "Your course is in {}. Its README.md says what to change.\n\
             To open the lessons, go to that folder and run: frogs lab --author",
            folder.display()
        ));
        Ok(ExitCode::SUCCESS)
    }
}

/// A course in the cache, whose library serves a kernel that is set up outside any course.
pub fn in_cache(cache: &Cache) -> Result<Course> {
    let folder = cache.root().join("course");
    for (name, bytes) in contents::all()? {
        files::update(&folder.join(name), &bytes)?;
    }
    Course::around(&folder)
}

/// The folder may hold hidden things that the course has no use for, such as `.git`, and no others.
fn ensure_room(folder: &Path, contents: &Contents) -> Result<()> {
    if folder.symlink_metadata().is_err() {
        return Ok(());
    }
    let advice = "Nothing was written. Choose a new or an empty folder";
    ensure!(folder.is_dir(), "{} is not a folder. {advice}", folder.display());
    let cannot = || format!("cannot read {}", folder.display());
    for entry in fs::read_dir(folder).with_context(cannot)? {
        let name = entry.with_context(cannot)?.file_name();
        let is_wanted = contents.keys().any(|ours| Path::new(ours).starts_with(&name));
        ensure!(
            files::is_hidden(&name) && !is_wanted,
            "{} already holds {}. {advice}",
            folder.display(),
            name.display()
        );
    }
    Ok(())
}

fn write(folder: &Path, draft: &Path, contents: &Contents) -> std::io::Result<()> {
    let _ = fs::remove_dir_all(draft);
    for (name, bytes) in contents {
        let path = draft.join(name);
        fs::create_dir_all(path.parent().unwrap_or(draft))?;
        fs::write(path, bytes)?;
    }
    let parts = fs::read_dir(draft)?.collect::<Result<Vec<_>, _>>()?;
    parts.iter().try_for_each(|part| fs::rename(part.path(), folder.join(part.file_name())))
}
