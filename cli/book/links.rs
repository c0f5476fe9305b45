//! The links between the pages of a built site.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use lol_html::element;
use percent_encoding::percent_decode_str;

use super::page;

/// The file and the heading that an address on `page` leads to, unless it leaves the site.
fn resolve(page: &str, address: &str) -> Option<(String, String)> {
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
pub fn unlinked(name: &str, html: &str, gone: &[String]) -> Result<String> {
    let links = element!("a", |link| {
        let end = link.get_attribute("href").and_then(|address| resolve(name, &address));
        if end.is_some_and(|(file, _)| gone.contains(&file)) {
            link.remove_and_keep_content();
        }
        Ok(())
    });
    page::rewrite(html, [links])
}

/// What a page's links and pictures lead to, as they are written.
fn addresses(html: &str) -> Result<Vec<String>> {
    let mut addresses = Vec::new();
    let links = element!("a, [src]", |link| {
        addresses.extend(link.get_attribute("href").or(link.get_attribute("src")));
        Ok(())
    });
    page::rewrite(html, [links])?;
    Ok(addresses)
}

/// The files that some pages lead to.
pub fn used(pages: &[String], files: &BTreeMap<String, Vec<u8>>) -> Result<BTreeSet<String>> {
    let mut used = BTreeSet::new();
    for (name, html) in files.iter().filter(|(name, _)| pages.contains(name)) {
        let all = addresses(str::from_utf8(html)?)?;
        used.extend(all.iter().filter_map(|address| Some(resolve(name, address)?.0)));
    }
    Ok(used)
}

/// A sentence for each link in `pages` that leads to nothing in `files`.
pub fn dead(pages: &[String], files: &BTreeMap<String, Vec<u8>>) -> Result<BTreeSet<String>> {
    let text = |name: &str| files.get(name).map(|bytes| String::from_utf8_lossy(bytes));
    let mut found = BTreeSet::new();
    for name in pages {
        for address in addresses(&text(name).unwrap_or_default())? {
            let Some((file, heading)) = resolve(name, &address) else { continue };
            // A puzzle's link has its file where a heading would be.
            let is_heading = !heading.is_empty() && !heading.contains('=');
            let why = match text(&file) {
                None => "is not in the book",
                Some(html) if is_heading && !html.contains(&format!("id=\"{heading}\"")) => {
                    "has no such heading"
                }
                Some(_) => continue,
            };
            found.insert(format!("{name} links to {address}, but {file} {why}."));
        }
    }
    Ok(found)
}
