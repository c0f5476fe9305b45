//! The package's build script. It lists the files in `languages/`, so that a new one needs no code.

use std::path::Path;
use std::{env, fs, io};

const FOLDER: &str = "src/text/languages";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut languages = Vec::new();
    for file in fs::read_dir(FOLDER)? {
        let file = file?;
        let name = file.file_name().to_string_lossy().into_owned();
        if let Some(code) = name.strip_suffix(".ftl").filter(|code| !code.starts_with('.')) {
            languages.push((code.to_lowercase(), fs::read_to_string(file.path())?));
        }
    }
    languages.sort();
    let out = env::var_os("OUT_DIR").expect("cargo names a folder for the list");
    fs::write(Path::new(&out).join("languages.rs"), format!("&{languages:?}"))
}
