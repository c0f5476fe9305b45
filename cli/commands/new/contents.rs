//! The files of a new course.
//!
//! They are this project's own, except that the package moves from the root to `vendor/frogs`.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use super::manifest;
use crate::course::VENDORED;
use crate::system::{files, process};

/// Files by their paths from the course's root.
pub type Contents = BTreeMap<String, Vec<u8>>;

const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");

const FOLDERS: [&str; 7] =
    [".binder", ".cargo", ".devcontainer", "book/src", "book/theme", "exercises", "notebooks"];
const FILES: [&str; 5] = [
    ".github/workflows/pages.yml",
    "book/book.toml",
    "Cargo.lock",
    "LICENSE-APACHE",
    "LICENSE-MIT",
];
/// The library keeps the original questions. The teacher's are read when a lesson asks for one.
const PACKAGE: [&str; 3] = ["cli", "exercises", "src"];

/// From the checkout that this program is run from, or else from the copy that is installed beside it.
pub fn all() -> Result<Contents> {
    let program = dunce::canonicalize(env::current_exe()?)?;
    let is_run_by_cargo = env::var_os("CARGO_MANIFEST_DIR").is_some_and(|root| root == CHECKOUT);
    if is_run_by_cargo || program.starts_with(CHECKOUT) {
        return read(Path::new(CHECKOUT))
            .with_context(|| format!("{CHECKOUT} is not a whole checkout of the project"));
    }
    let holder = program.with_file_name(format!("frogs-course{}", env::consts::EXE_SUFFIX));
    let copy = tempfile::tempdir()?;
    process::run(Command::new(&holder).arg(copy.path())).with_context(|| {
        format!("the lessons come from {}, which is installed with `frogs`", holder.display())
    })?;
    read(copy.path())
}

fn read(root: &Path) -> Result<Contents> {
    let file = |name: &str| fs::read(root.join(name)).context(format!("cannot read {name}"));
    let mut contents = Contents::from([
        ("README.md".into(), include_bytes!("template/README.md").into()),
        (".gitignore".into(), include_bytes!("template/gitignore").into()),
    ]);
    for name in FILES {
        contents.insert(name.into(), file(name)?);
    }
    for name in names_in(root, &FOLDERS)? {
        contents.insert(name.clone(), file(&name)?);
    }
    for name in names_in(root, &PACKAGE)? {
        contents.insert(format!("{VENDORED}/{name}"), file(&name)?);
    }
    // A stock mdBook leaves a build's scripts here.
    contents.retain(|name, _| !name.starts_with("book/src/theme/"));
    for (_, page) in contents.iter_mut().filter(|(name, _)| name.ends_with(".md")) {
        let moved = format!("#include ../../../{VENDORED}/src/");
        *page = String::from_utf8_lossy(page).replace("#include ../../../src/", &moved).into();
    }
    let (workspace, package) = manifest::split(str::from_utf8(&file("Cargo.toml")?)?)?;
    contents.insert("Cargo.toml".into(), workspace.into());
    contents.insert(format!("{VENDORED}/Cargo.toml"), package.into());
    Ok(contents)
}

/// The paths from `root` of the files in these folders, less any that are hidden there.
fn names_in(root: &Path, folders: &[&str]) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for folder in folders {
        let below = files::below(&root.join(folder))?;
        let shown = below.iter().filter(|file| !file.iter().any(files::is_hidden));
        names.extend(shown.map(|file| format!("{folder}/{}", files::slashed(file))));
    }
    Ok(names)
}
