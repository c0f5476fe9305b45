//! A new course's two `Cargo.toml` files.

use anyhow::{Context, Result};
use toml::{Table, Value};

use crate::course::VENDORED;

const HEADING: &str = "\
# With this file, `cargo run --release -- lab` does what `frogs lab` does, with nothing installed.
";

/// Makes the course's workspace and its one package of this project's manifest, whether that is
/// as it was written or as `cargo package` rewrote it.
///
/// Every dependency stays, so that this project's `Cargo.lock` holds for the course.
pub fn split(manifest: &str) -> Result<(String, String)> {
    let mut package: Table = manifest.parse()?;
    let mut workspace = toml::toml! {
        [workspace]
        members = [VENDORED]
        // On Binder the course is the home folder, and so holds the cache.
        exclude = [".cache"]
        resolver = "3"
    };
    workspace.extend(package.remove_entry("profile"));

    // These name files that are not copied.
    package.retain(|key, _| !["test", "bench", "example", "workspace"].contains(&key));
    let about = package.get_mut("package").and_then(Value::as_table_mut).context("no package")?;
    about.retain(|key, _| !["readme", "include", "exclude"].contains(&key));

    // `frogs-course` is compiled from this project's lessons, which a course does not keep.
    let default = package.get_mut("features").and_then(|features| features.get_mut("default"));
    let default = default.and_then(Value::as_array_mut).context("no default features")?;
    default.retain(|feature| feature.as_str() != Some("new"));
    Ok((format!("{HEADING}{workspace}"), package.to_string()))
}
