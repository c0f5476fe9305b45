//! The links between the pages of a built site.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex::{Captures, Regex};

static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"<(?:a|img)\b[^>]*? (?:href|src)="([^"]*)""#).expect("it is valid")
});
static LINK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?s)<a href="([^"]*)">(.*?)</a>"#).expect("it is valid"));

/// The file and the heading that an address on `page` leads to, unless it leaves the site.
pub fn resolve(page: &str, address: &str) -> Option<(String, String)> {
    let (path, heading) = address.split_once('#').unwrap_or((address, ""));
    let path =
        path.split('?').next().filter(|path| !path.contains(':') && !path.starts_with('/'))?;
    let mut parts = Vec::from_iter(page.split('/'));
    if !path.is_empty() {
        parts.pop();
    }
    for part in path.split_terminator('/').filter(|&part| part != ".") {
        match part {
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    if path.ends_with('/') {
        parts.push("index.html");
    }
    let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    Some((decoded(&parts.join("/")), decoded(heading)))
}

/// The same page, with only their words left of the links to some others.
pub fn unlinked(page: &str, html: &str, gone: &[String]) -> String {
    let mend = |link: &Captures| {
        let is_gone = resolve(page, &link[1]).is_some_and(|(file, _)| gone.contains(&file));
        link[if is_gone { 2 } else { 0 }].to_owned()
    };
    LINK.replace_all(html, mend).into_owned()
}

/// A sentence for each link in `pages` that leads to nothing in `files`.
pub fn dead(pages: &[String], files: &BTreeMap<String, Vec<u8>>) -> BTreeSet<String> {
    let text = |name: &str| files.get(name).map(|bytes| String::from_utf8_lossy(bytes));
    let mut found = BTreeSet::new();
    for page in pages {
        for link in ADDRESS.captures_iter(&text(page).unwrap_or_default()) {
            let Some((file, heading)) = resolve(page, &link[1]) else { continue };
            // A puzzle's link has its file where a heading would be.
            let is_heading = !heading.is_empty() && !heading.contains('=');
            let why = match text(&file) {
                None => "is not in the book",
                Some(html) if is_heading && !html.contains(&format!("id=\"{heading}\"")) => {
                    "has no such heading"
                }
                Some(_) => continue,
            };
            found.insert(format!("{page} links to {}, but {file} {why}.", &link[1]));
        }
    }
    found
}
