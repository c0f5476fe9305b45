//! The finished site: building it with mdBook, and writing it out.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use mdbook_driver::MDBook;
use mdbook_driver::builtin_preprocessors::LinkPreprocessor;
use mdbook_preprocessor::config::Config;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::chapter::Assets;
use super::{Edition, lessons, links, scripts};
use crate::course::Course;
use crate::course::notebook::Notebook;
use crate::system::{files, say};

/// Lists the files that were written to a folder, so that the next build touches no others.
const MANIFEST: &str = ".frogs-book";
const MANIFEST_HEADING: &str = "frogs book, format 1";
const PRINT: &str = "print.html";
const OUTPUT_MARK: &str = "<!--frogs-output ";
const DESCRIPTION_LENGTH: usize = 160;
const ESCAPED_IN_NAMES: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// Every file of the book, by its path from the site's root.
#[derive(Default)]
pub struct Site {
    files: BTreeMap<String, Vec<u8>>,
}

/// Keeps outputs out of mdBook's sight, and so out of the search index, until it has finished.
#[derive(Default)]
struct Deferred {
    outputs: Vec<String>,
    site: Site,
}

impl Assets for Deferred {
    fn output(&mut self, html: String) -> String {
        self.outputs.push(html);
        format!("{OUTPUT_MARK}{}-->", self.outputs.len() - 1)
    }

    fn download(&mut self, notebook: &Notebook) -> Result<String> {
        let name = notebook.name();
        self.site
            .files
            .insert(format!("notebooks/{name}"), notebook.for_reader().to_json()?.into());
        Ok(format!("notebooks/{}", utf8_percent_encode(&name, ESCAPED_IN_NAMES)))
    }
}

impl Deferred {
    fn restore(&self, page: &str) -> String {
        let mut pieces = page.split(OUTPUT_MARK);
        let mut whole = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let found = piece.split_once("-->").and_then(|(number, rest)| {
                Some([self.outputs.get(number.parse::<usize>().ok()?)?.as_str(), rest])
            });
            whole.extend(found.unwrap_or([OUTPUT_MARK, piece]));
        }
        whole
    }
}

impl Site {
    /// All of the book but its WebAssembly, which is slow to build.
    pub fn build(course: &Course, edition: Edition) -> Result<Self> {
        let scratch = tempfile::tempdir()?;
        let mut config = config(course).context("cannot read book/book.toml")?;
        config.build.build_dir = scratch.path().to_owned();
        let mut book = MDBook::load_with_config(course.book(), config)?;
        // `{{#include}}` is for the pages in book/src, so it is expanded before the lessons join them.
        let context =
            PreprocessorContext::new(book.root.clone(), book.config.clone(), "html".into());
        book.book = LinkPreprocessor::new().run(&context, book.book)?;
        let mut notebooks = course.notebooks()?;
        let gone = edition.trim(&mut book.book, &mut notebooks);
        let mut deferred = Deferred::default();
        let pages = book.source_dir();
        lessons::add(&mut book.book, &book.config, &pages, &notebooks, &mut deferred)?;
        book.build()?;

        let mut site = std::mem::take(&mut deferred.site);
        let built = book.build_dir_for("html");
        for file in files::below(&built)? {
            let (name, mut bytes) = (files::slashed(&file), fs::read(built.join(&file))?);
            if name.ends_with(".html") {
                let page = links::unlinked(&name, &String::from_utf8(bytes)?, &gone);
                bytes = deferred.restore(&describe(page)).into();
            }
            site.files.insert(name, bytes);
        }
        site.files.extend(scripts::gather(course)?);
        for (old, new) in book.config.html_config().unwrap_or_default().redirect {
            let old = old.trim_start_matches('/');
            if links::resolve(old, &new).is_some_and(|(file, _)| gone.contains(&file)) {
                site.files.remove(old);
            }
        }
        site.print_only(&Vec::from_iter(notebooks.iter().map(|lesson| lesson.stem() + ".html")));
        let pages = book.book.chapters().filter_map(|page| page.path.as_ref());
        let pages = Vec::from_iter(pages.map(|path| files::slashed(&path.with_extension("html"))));
        for link in links::dead(&pages, &site.files) {
            say(format!("A dead link: {link}"));
        }
        Ok(site)
    }

    /// Has mdBook's page for printing hold these pages, without their code, in place of them all.
    fn print_only(&mut self, pages: &[String]) {
        let parts = |name: &str| {
            let (head, rest) = str::from_utf8(self.get(name)?).ok()?.split_once("<main>")?;
            let (content, foot) = rest.rsplit_once("</main>")?;
            Some([head, content, foot])
        };
        let Some([head, _, foot]) = parts(PRINT) else { return };
        let each = pages.iter().filter_map(|name| {
            Some(format!("<article class=\"no-code\">{}</article>", parts(name)?[1]))
        });
        let page = format!("{head}<main>{}</main>{foot}", String::from_iter(each));
        self.files.insert(PRINT.into(), page.into());
    }

    pub fn extend(&mut self, files: scripts::Files) {
        self.files.extend(files);
    }

    pub fn get(&self, path: &str) -> Option<&[u8]> {
        self.files.get(path).map(Vec::as_slice)
    }

    /// Writes the site into `folder`, replacing an earlier build and touching nothing else.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let manifest = folder.join(MANIFEST);
        let earlier = fs::read_to_string(&manifest).unwrap_or_default();
        let inside = |name: &&str| {
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
        };
        let earlier: Vec<&str> = earlier
            .strip_prefix(MANIFEST_HEADING)
            .unwrap_or_default()
            .lines()
            .skip(1)
            .filter(inside)
            .collect();
        for (name, bytes) in &self.files {
            let path = folder.join(name);
            ensure!(
                earlier.contains(&name.as_str())
                    || !path.exists()
                    || fs::read(&path).is_ok_and(|old| old == *bytes),
                "{} is in the way, and `frogs book` did not write it. Choose another folder",
                path.display()
            );
        }
        let names = || self.files.keys().map(String::as_str);
        let list = |names: Vec<&str>| format!("{MANIFEST_HEADING}\n{}\n", names.join("\n"));
        // Both builds are listed while both may be there, in case this is interrupted.
        files::write(&manifest, list(names().chain(earlier.iter().copied()).collect()))?;
        for (name, bytes) in &self.files {
            files::write(&folder.join(name), bytes)?;
        }
        for stale in earlier.iter().filter(|name| !self.files.contains_key(**name)) {
            let _ = fs::remove_file(folder.join(stale));
        }
        files::write(&manifest, list(names().collect()))
    }
}

/// `book.toml`, less the preprocessors that `Site::build` runs itself.
fn config(course: &Course) -> Result<Config> {
    let mut table: toml::Table = fs::read_to_string(course.book().join("book.toml"))?.parse()?;
    if let Some(preprocessors) = table.get_mut("preprocessor").and_then(toml::Value::as_table_mut) {
        preprocessors.remove("notebooks");
        preprocessors.entry("index").or_insert(toml::Table::new().into());
    }
    let mut config: Config = table.to_string().parse()?;
    config.update_from_env()?;
    config.build.use_default_preprocessors = false;
    Ok(config)
}

/// Replaces the book's description by the start of the page's first paragraph.
fn describe(mut page: String) -> String {
    let between = |from: usize, open: &str, close: &str| {
        let start = from + page[from..].find(open)? + open.len();
        Some(start..start + page[start..].find(close)?)
    };
    let paragraph = page.find("<main>").and_then(|main| between(main, "<p>", "</p>"));
    let (Some(paragraph), Some(old)) =
        (paragraph, between(0, "<meta name=\"description\" content=\"", "\""))
    else {
        return page;
    };
    // A power or a fraction would be misread as plain text, so the description ends before one.
    let paragraph = &page[paragraph];
    let stacked = ["<msu", "<mfrac", "<msqrt", "<munder", "<mover"]
        .iter()
        .filter_map(|tag| paragraph.find(tag))
        .min();
    let paragraph = match stacked.and_then(|at| paragraph[..at].rfind("<math")) {
        Some(formula) => format!("{}…", paragraph[..formula].trim_end()),
        None => paragraph.to_owned(),
    };
    let pieces = paragraph.split('<').enumerate();
    let text: String = pieces
        .map(|(number, piece)| {
            piece.split_once('>').filter(|_| number > 0).map_or(piece, |(_, text)| text)
        })
        .collect();
    let mut description = String::new();
    for word in text.split_whitespace() {
        if description.len() + word.len() >= DESCRIPTION_LENGTH {
            description += "…";
            break;
        }
        description += &format!(" {}", word.replace('"', "&quot;"));
    }
    if !description.is_empty() {
        page.replace_range(old, description.trim_start());
    }
    page
}
