//! A JupyterLab extension, which brings the book's own boards into a notebook.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::json;

use crate::course::Course;
use crate::system::files;

const OWN: [(&str, &str); 7] = [
    ("boards.js", include_str!("boards.js")),
    ("book.js", include_str!("book.js")),
    ("entry.js", include_str!("entry.js")),
    ("exercises.js", include_str!("exercises.js")),
    ("notebook.css", include_str!("notebook.css")),
    ("plugin.js", include_str!("plugin.js")),
    ("save.js", include_str!("save.js")),
];

/// Puts it in a Jupyter data folder. With empty `boards`, which is their WebAssembly, puzzles stay pictures.
///
/// Jupyter serves these files to anyone who asks, so they hold no token.
pub fn install(data: &Path, course: &Course, boards: Vec<u8>) -> Result<()> {
    let mut all = Vec::from_iter(OWN.map(|(name, text)| (name.to_owned(), Vec::from(text))));
    let play = course.book().join("theme/play");
    for file in files::below(&play)? {
        all.push((format!("play/{}", files::slashed(&file)), fs::read(play.join(file))?));
    }
    all.push(("play/frogs.wasm".into(), boards));
    let paths = course.notebook_paths()?;
    let lessons = Vec::from_iter(paths.iter().flat_map(|path| path.file_stem()?.to_str()));
    all.push(("lessons.js".into(), format!("export default {};", json!(lessons)).into()));

    // Browsers keep an extension's files for ever, so their folder's name follows them.
    let digests = all.iter().map(|(_, bytes)| files::digest(bytes));
    let place = format!("static/{}", files::digest(String::from_iter(digests)));
    let folder = data.join("labextensions/frogs");
    let _ = fs::remove_dir_all(&folder);
    for (name, bytes) in all {
        files::write(&folder.join(&place).join(name), bytes)?;
    }
    let build = json!({"load": format!("{place}/entry.js"), "extension": "./extension"});
    let package = json!({"name": "frogs", "version": "1.0.0", "jupyterlab": {"_build": build}});
    files::write(&folder.join("package.json"), package.to_string())
}
