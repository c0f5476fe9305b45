//! The files of a new course, which are compiled into the program.
//!
//! They are this project's own, except that the package moves from the root to `vendor/frogs`.
//! A macro embeds them, since a build script that watched them would rebuild the library too.

use std::collections::BTreeMap;

use anyhow::Result;
use include_dir::{Dir, DirEntry, include_dir};

use super::manifest;
use crate::course::VENDORED;
use crate::system::files;

/// Files by their paths from the course's root.
pub type Contents = BTreeMap<String, Vec<u8>>;

macro_rules! project_file {
    ($name:literal) => {
        ($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $name)))
    };
}

static FOLDERS: [(&str, Dir); 4] = [
    ("notebooks", include_dir!("$CARGO_MANIFEST_DIR/notebooks")),
    ("exercises", include_dir!("$CARGO_MANIFEST_DIR/exercises")),
    ("book/src", include_dir!("$CARGO_MANIFEST_DIR/book/src")),
    ("book/theme", include_dir!("$CARGO_MANIFEST_DIR/book/theme")),
];
static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
static PROGRAM: Dir = include_dir!("$CARGO_MANIFEST_DIR/cli");

const FILES: [(&str, &str); 12] = [
    project_file!("book/book.toml"),
    project_file!("Cargo.lock"),
    project_file!("LICENSE-APACHE"),
    project_file!("LICENSE-MIT"),
    project_file!(".binder/environment.yml"),
    project_file!(".binder/postBuild"),
    project_file!(".cargo/config.toml"),
    project_file!(".devcontainer/create.sh"),
    project_file!(".devcontainer/devcontainer.json"),
    project_file!(".github/workflows/pages.yml"),
    ("README.md", include_str!("template/README.md")),
    (".gitignore", include_str!("template/gitignore")),
];

pub fn all() -> Result<Contents> {
    let mut contents = Contents::from(FILES.map(|(name, text)| (name.into(), text.into())));
    FOLDERS.iter().for_each(|(place, folder)| add(&mut contents, place, folder));
    add(&mut contents, &format!("{VENDORED}/src"), &SOURCE);
    add(&mut contents, &format!("{VENDORED}/cli"), &PROGRAM);
    // A stock mdBook leaves a build's scripts here.
    contents.retain(|name, _| !name.starts_with("book/src/theme/"));
    // The library keeps the original questions. The teacher's are read when a lesson asks for one.
    add(&mut contents, &format!("{VENDORED}/exercises"), &FOLDERS[1].1);
    for (_, page) in contents.iter_mut().filter(|(name, _)| name.ends_with(".md")) {
        let moved = format!("#include ../../../{VENDORED}/src/");
        *page = String::from_utf8_lossy(page).replace("#include ../../../src/", &moved).into();
    }
    let (workspace, package) = manifest::split(project_file!("Cargo.toml").1)?;
    contents.insert("Cargo.toml".into(), workspace.into());
    contents.insert(format!("{VENDORED}/Cargo.toml"), package.into());
    Ok(contents)
}

fn add(contents: &mut Contents, place: &str, folder: &Dir) {
    for entry in folder.entries().iter().filter(|entry| !files::is_hidden(entry.path())) {
        match entry {
            DirEntry::Dir(inner) => add(contents, place, inner),
            DirEntry::File(file) => {
                let name = format!("{place}/{}", files::slashed(file.path()));
                contents.insert(name, file.contents().to_vec());
            }
        }
    }
}
