//! Running the book's snippets: on this computer, or on the Rust Playground.
//!
//! The page makes a plain program of a snippet (`book/theme/run/`). A served book sends it to
//! the [`Runner`]. A published one adds what it needs of the [`bundle`] and sends it away.

mod bundle;
mod execute;
mod prebuilt;
mod runner;

use anyhow::{Context, Result};

pub use runner::Runner;

use crate::course::Course;

/// Whether the library keeps what the Playground lacks under the feature `full`, as the bundle needs.
pub fn can_be_sent(course: &Course) -> bool {
    let manifest = std::fs::read_to_string(course.library().join("Cargo.toml")).unwrap_or_default();
    let manifest: toml::Table = manifest.parse().unwrap_or_default();
    manifest.get("features").is_none_or(|features| features.get("full").is_some())
}

/// The files that Run adds to the static site, by their paths from its root.
pub fn site_files(course: &Course) -> Result<Vec<(String, Vec<u8>)>> {
    let root = course.library().join("src/lib.rs");
    if !root.is_file() {
        return Ok(Vec::new());
    }
    let bundle = bundle::of(&root).context("cannot bundle the library for the Run buttons")?;
    Ok(vec![("theme/run/library.json".into(), serde_json::to_vec(&bundle)?)])
}
