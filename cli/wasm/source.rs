//! A copy of the library's source, as a package that builds one small module.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use toml::Table;

use crate::course::Course;
use crate::system::files;

const SETTINGS: &str = r#"
[workspace]

[lib]
crate-type = ["cdylib"]

[lints.rust]
warnings = "allow"

[profile.release]
opt-level = "z"
lto = true
codegen-units = 1
panic = "abort"
strip = true
"#;

/// The files by their paths from the course's root, and the package's folder among them.
pub struct Source(BTreeMap<PathBuf, Vec<u8>>, PathBuf);

impl Source {
    /// The library in a teacher's `vendor/frogs`, or else at the course's root.
    pub fn of(course: &Course) -> Result<Self> {
        let (root, library) = (course.root(), course.library());
        let package = library.strip_prefix(root)?;
        let mut found = BTreeMap::from([(package.join("Cargo.toml"), manifest(&library)?.into())]);
        let lock = fs::read(root.join("Cargo.lock"));
        found.extend(lock.map(|lock| (package.join("Cargo.lock"), lock)));
        for file in course.library_sources()? {
            found.entry(file.strip_prefix(root)?.to_owned()).or_insert(fs::read(&file)?);
        }
        Ok(Self(found, package.to_owned()))
    }

    /// Where `Cargo.toml` is in a mirror.
    pub fn package(&self) -> &Path {
        &self.1
    }

    /// A name for the module that this source gives with these features.
    pub fn digest(&self, features: &str) -> String {
        let mut hasher = DefaultHasher::new();
        (&self.0, features).hash(&mut hasher);
        format!("{:016x}", hasher.finish())
    }

    /// Makes `folder` hold these files. Cargo goes by their dates, so just the changed ones are written.
    pub fn mirror(&self, folder: &Path) -> Result<()> {
        for stale in files::below(folder)?.iter().filter(|file| !self.0.contains_key(*file)) {
            fs::remove_file(folder.join(stale))?;
        }
        self.0.iter().try_for_each(|(file, bytes)| files::update(&folder.join(file), bytes))
    }
}

/// The library's manifest without its programs and tests.
fn manifest(root: &Path) -> Result<String> {
    let path = root.join("Cargo.toml");
    let read = || anyhow::Ok(fs::read_to_string(&path)?.parse::<Table>()?);
    let mut manifest = read().with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        manifest.get("features").is_some_and(|features| features.get("web").is_some()),
        "the library in {} has no `web` feature",
        root.display()
    );
    manifest.retain(|key, _| ["package", "features", "dependencies", "target"].contains(&key));
    Ok(format!("{manifest}{SETTINGS}"))
}
