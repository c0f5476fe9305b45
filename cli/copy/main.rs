//! `frogs-course DIR` writes out the files that an installed `frogs new` makes a course of.
//!
//! They are in a program of their own, which `cargo install` builds and `cargo run` does not.
//! So in a checkout, an edit to a lesson rebuilds nothing.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};

macro_rules! project_file {
    ($name:literal) => {
        ($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $name)))
    };
}

static FOLDERS: [(&str, Dir); 10] = [
    (".binder", include_dir!("$CARGO_MANIFEST_DIR/.binder")),
    (".cargo", include_dir!("$CARGO_MANIFEST_DIR/.cargo")),
    (".devcontainer", include_dir!("$CARGO_MANIFEST_DIR/.devcontainer")),
    (".github", include_dir!("$CARGO_MANIFEST_DIR/.github")),
    ("book/src", include_dir!("$CARGO_MANIFEST_DIR/book/src")),
    ("book/theme", include_dir!("$CARGO_MANIFEST_DIR/book/theme")),
    ("cli", include_dir!("$CARGO_MANIFEST_DIR/cli")),
    ("exercises", include_dir!("$CARGO_MANIFEST_DIR/exercises")),
    ("notebooks", include_dir!("$CARGO_MANIFEST_DIR/notebooks")),
    ("src", include_dir!("$CARGO_MANIFEST_DIR/src")),
];

const FILES: [(&str, &str); 5] = [
    project_file!("book/book.toml"),
    project_file!("Cargo.lock"),
    project_file!("Cargo.toml"),
    project_file!("LICENSE-APACHE"),
    project_file!("LICENSE-MIT"),
];

fn main() -> Result<()> {
    // Only an empty folder is taken, so that nothing is overwritten.
    let root = env::args_os()
        .nth(1)
        .map(PathBuf::from)
        .filter(|root| root.read_dir().is_ok_and(|mut entries| entries.next().is_none()))
        .context("this program is a part of `frogs new`. Run `frogs new DIR`")?;
    for (name, folder) in &FOLDERS {
        fs::create_dir_all(root.join(name))?;
        folder.extract(root.join(name))?;
    }
    Ok(FILES.iter().try_for_each(|(name, text)| fs::write(root.join(name), text))?)
}
