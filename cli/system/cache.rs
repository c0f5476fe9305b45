//! The folder in which the tools are installed and the courses' libraries are built.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use super::files;

/// Holds the path of the course that a folder belongs to.
const OWNER: &str = "course";

/// The per-user folder that holds the tools. Deleting it loses nobody's work.
pub struct Cache {
    root: PathBuf,
}

impl Cache {
    /// The folder named by `FROGS_CACHE`, or else `frogs` in the system's cache folder.
    pub fn find() -> Result<Self> {
        let root = match env::var_os("FROGS_CACHE").filter(|folder| !folder.is_empty()) {
            Some(folder) => std::path::absolute(folder)?,
            None => dirs::cache_dir()
                .context(
                    "this account has no cache folder. Set FROGS_CACHE to a folder for the tools",
                )?
                .join("frogs"),
        };
        Ok(Self { root })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The course's own folder. Those of courses that are gone are deleted.
    pub fn builds_of(&self, course: &Path, suffix: &str) -> Result<PathBuf> {
        let name = course.to_str().context("evcxr needs the course's path to be valid Unicode")?;
        let home = self.builds()?;
        for other in fs::read_dir(&home).into_iter().flatten().flatten().map(|entry| entry.path()) {
            if fs::read_to_string(other.join(OWNER)).is_ok_and(|owner| !Path::new(&owner).exists())
            {
                let _ = fs::remove_dir_all(&other);
            }
        }
        let folder = home.join(files::digest(name) + suffix);
        files::update(&folder.join(OWNER), name.as_bytes())?;
        Ok(folder)
    }

    /// The folder of all the builds. evcxr cannot load code from a path with a space in it, so if
    /// the cache has one, they go in a private folder among the system's temporary files.
    pub fn builds(&self) -> Result<PathBuf> {
        let usable = |path: &Path| {
            dunce::canonicalize(path)
                .is_ok_and(|real| real.to_str().is_some_and(|text| !text.contains(' ')))
        };
        fs::create_dir_all(self.root())
            .with_context(|| format!("cannot make {}", self.root().display()))?;
        if usable(self.root()) {
            fs::create_dir_all(self.root().join("kernels"))?;
            return Ok(self.root().join("kernels"));
        }
        let shared = env::var_os("ProgramData").map_or_else(|| "/tmp".into(), PathBuf::from);
        let home = [env::temp_dir(), shared]
            .into_iter()
            .find(|folder| usable(folder))
            .context("evcxr needs a folder with no space in its path. Set FROGS_CACHE to one")?
            .join(format!(
                "frogs-kernels-{}",
                files::digest(self.root().as_os_str().as_encoded_bytes())
            ));
        #[cfg(not(unix))]
        fs::create_dir_all(&home)?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::{DirBuilderExt, MetadataExt};
            fs::DirBuilder::new().recursive(true).mode(0o700).create(&home)?;
            let (facts, own) = (home.symlink_metadata()?, tempfile::tempfile()?.metadata()?);
            anyhow::ensure!(
                facts.is_dir() && facts.uid() == own.uid(),
                "{} belongs to someone else. Set FROGS_CACHE to a folder with no space in its path",
                home.display()
            );
        }
        Ok(home)
    }
}
