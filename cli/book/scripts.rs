//! The files that make pages respond, which mdBook does not copy by itself.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::course::Course;
use crate::system::files;

/// Files by their paths from the site's root.
pub type Files = Vec<(String, Vec<u8>)>;

/// Everything in the folders of `book/theme`, the entry module, and the library for the Run buttons.
pub fn gather(course: &Course) -> Result<Files> {
    let theme = course.book().join("theme");
    let mut found = crate::snippets::site_files(course)?;
    for file in files::below(&theme)? {
        // These are mdBook's own, if a course overrides its theme.
        let is_stock = file.starts_with("css") || file.starts_with("fonts");
        let is_ours = file.iter().count() > 1 || file == Path::new("page.js");
        if is_ours && !is_stock && !files::is_hidden(&file) {
            found.push((format!("theme/{}", files::slashed(&file)), fs::read(theme.join(&file))?));
        }
    }
    Ok(found)
}

/// Leaves the files where a stock mdBook will copy them from: `book/src/theme`, which git ignores.
pub fn leave_for_mdbook(course: &Course, scripts: Files) -> Result<()> {
    for (name, bytes) in scripts.iter().filter(|(name, _)| name.starts_with("theme/")) {
        let path = course.book().join("src").join(name);
        // Writing the same bytes again would make `mdbook serve` rebuild for ever.
        files::update(&path, bytes)?;
    }
    Ok(())
}
