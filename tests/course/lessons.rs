//! Every lesson's cells and assertions, compiled as plain Rust. `refresh.rs` runs them in the kernel.

use std::fs;
use std::path::Path;
use std::process::Command;

use quote::quote;
use serde_json::Value;
use syn::parse::Parser;

use crate::support::*;

/// The library is named as a notebook names it. It is optimised, since one lesson's census is big.
const MANIFEST: &str = r#"
[workspace]

[package]
name = "lessons"
edition = "2024"

[lib]
path = "lib.rs"
doctest = false

[profile.dev]
debug = false
package.frogs.opt-level = 1

[dependencies.frogs]
default-features = false
features = ["plot"]
"#;

/// A notebook only borrows the value of a cell's last line.
fn statements(cell: &str) -> String {
    let line = |statement| match statement {
        syn::Stmt::Expr(value, None) => format!("let _ = &({});\n", quote!(#value)),
        other => format!("{};\n", quote!(#other)),
    };
    syn::Block::parse_within.parse_str(cell).expect(cell).into_iter().map(line).collect()
}

/// A lesson as one test. Each cell is a block inside the one before, so it can define a name again.
fn as_a_test(path: &Path) -> String {
    let notebook: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    let name = path.file_stem().unwrap().to_str().unwrap().replace('-', "_");
    let (mut starts, mut ends) = (String::new(), String::new());
    for (cell, number) in notebook["cells"].as_array().unwrap().iter().zip(1..) {
        if cell["cell_type"] == "code" {
            let lines = cell["source"].as_array().unwrap();
            let code = String::from_iter(lines.iter().map(|line| line.as_str().unwrap()));
            starts += &format!("{{ println!(\"Cell {number}\");\n{}", statements(&code));
            ends.push('}');
        }
    }
    let result = "Result<(), Box<dyn std::error::Error>>";
    format!("#[test]\nfn lesson_{name}() -> {result} {{\n{starts}{ends}\nOk(())\n}}\n")
}

#[test]
fn every_lesson_runs_and_its_assertions_hold() {
    let (project, package) =
        (Path::new(PROJECT), Path::new(env!("CARGO_TARGET_TMPDIR")).join("lessons"));
    let mut lessons = files_below(&project.join("notebooks"));
    lessons.retain(|path| path.parent().unwrap().ends_with("notebooks"));
    lessons.retain(|path| path.extension().is_some_and(|end| end == "ipynb"));
    let tests = String::from_iter(lessons.iter().map(|path| as_a_test(path)));
    fs::create_dir_all(&package).unwrap();
    fs::write(package.join("lib.rs"), format!("#![allow(warnings)]\n{tests}")).unwrap();
    fs::write(package.join("Cargo.toml"), format!("{MANIFEST}path = {PROJECT:?}")).unwrap();
    fs::copy(project.join("Cargo.lock"), package.join("Cargo.lock")).unwrap();

    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--offline", "--quiet", "--target-dir", "target"]).current_dir(package);
    let output = cargo.output().unwrap();
    let said = [output.stdout, output.stderr].concat();
    has(&String::from_utf8_lossy(&said), &format!("test result: ok. {} passed", lessons.len()));
    assert!(lessons.len() >= 14);
}
