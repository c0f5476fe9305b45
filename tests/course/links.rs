//! Every link in the book leads somewhere, and no page loads anything from another host.

use std::fs;
use std::path::Path;

use crate::support::*;

/// The text that follows each `open`, up to `close`.
fn each<'a>(text: &'a str, open: &'a str, close: char) -> impl Iterator<Item = &'a str> {
    text.split(open).skip(1).filter_map(move |rest| rest.split(close).next())
}

/// The addresses on other hosts that a site's pages and style sheets load without a click.
fn loaded_from_elsewhere(site: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for file in files_below(site) {
        if !file.extension().is_some_and(|end| end == "html" || end == "css") {
            continue;
        }
        let text = fs::read_to_string(&file).unwrap();
        let tags = each(&text, "<", '>').filter(|tag| !tag.starts_with("a "));
        let values =
            tags.flat_map(|tag| each(tag, "href=\"", '"').chain(each(tag, " src=\"", '"')));
        let all =
            values.chain(each(&text, "url(", ')').map(|value| value.trim_matches(['"', '\''])));
        found.extend(
            all.filter(|it| it.contains("//") && !it.starts_with("data:")).map(String::from),
        );
    }
    found
}

#[test]
fn no_edition_has_a_dead_link_or_loads_from_another_host() {
    for (edition, pages) in [("", [true, true]), ("class", [false, true]), ("learners", [false; 2])]
    {
        let site = tempfile::tempdir().unwrap();
        let mut book = frogs(PROJECT, &["book"]);
        book.args((!edition.is_empty()).then(|| format!("--for={edition}"))).arg("--out");
        let said = exits(0, book.arg(site.path()).env("FROGS_WASM", "off"));
        assert!(!said.contains("dead link"), "{said}");
        let is_there = |page| site.path().join(page).is_file();
        assert_eq!(["reference/setup.html", "classroom.html"].map(is_there), pages, "{edition}");
        assert!(["maths/frogs-maths.woff2", "maths/LICENSE.txt"].into_iter().all(is_there));
        assert_eq!(loaded_from_elsewhere(site.path()), [""; 0]);
    }
}

#[test]
fn every_page_is_in_the_table_of_contents() {
    let source = Path::new(PROJECT).join("book/src");
    let summary = fs::read_to_string(source.join("SUMMARY.md")).unwrap();
    for page in files_below(&source) {
        let name = page.strip_prefix(&source).unwrap().to_str().unwrap().replace('\\', "/");
        if name.ends_with(".md") && name != "SUMMARY.md" {
            has(&summary, &format!("]({name})"));
        }
    }
}

#[test]
fn the_link_check_finds_each_kind_of_fault() {
    let course = Course::new();
    let links = "# One\n\n[a](02-gone.ipynb) [b](last.md#nowhere) [c](last.md#last) ![d](https://example.invalid/d.png)";
    course.notebook("01-one", &[text(links)]);
    let said = exits(0, &mut course.frogs(&["book", "--out", "site"]));
    assert_eq!(
        Vec::from_iter(said.lines().filter_map(|line| line.strip_prefix("A dead link: "))),
        [
            "01-one.html links to 02-gone.html, but 02-gone.html is not in the book.",
            "01-one.html links to last.html#nowhere, but last.html has no such heading.",
        ]
    );
    let loaded = loaded_from_elsewhere(&course.root.join("site"));
    assert!(loaded.contains(&"https://example.invalid/d.png".to_string()));
}
