//! The code has the shape that the manual draws.

use std::path::Path;

/// The folders in the table that follows a heading in the manual, a row at a time.
fn layers(heading: &str) -> Vec<Vec<&'static str>> {
    let manual = include_str!("../../book/src/reference/contributing.md");
    let rows = manual.split_once(heading).unwrap().1.lines().skip(2);
    let names = |row: &'static str| {
        let first = row.split('|').nth(1).unwrap();
        first.split(',').map(|name| name.trim_matches([' ', '`', '/'])).collect()
    };
    rows.take_while(|row| row.starts_with('|')).map(names).collect()
}

#[test]
fn each_folder_imports_only_those_above_it() {
    for root in ["src/", "cli/"] {
        let layers = layers(&format!("| In `{root}` |"));
        assert!(layers.len() > 3);
        for (depth, layer) in layers.iter().enumerate() {
            for folder in layer {
                let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(root).join(folder);
                for file in walkdir::WalkDir::new(path).into_iter().map(Result::unwrap) {
                    let source = std::fs::read_to_string(file.path()).unwrap_or_default();
                    for other in layers[depth..].concat().iter().filter(|other| *other != folder) {
                        let is_used = source.contains(&format!("use crate::{other}"));
                        assert!(!is_used, "{} imports {other}", file.path().display());
                    }
                }
            }
        }
    }
}
