//! The finished site: building it with mdBook, and writing it out.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use lol_html::comments;
use lol_html::html_content::ContentType;
use mdbook_driver::MDBook;
use mdbook_driver::builtin_preprocessors::{IndexPreprocessor, LinkPreprocessor};
use mdbook_preprocessor::config::Config;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::chapter::Assets;
use super::{Edition, lessons, links, page, scripts};
use crate::course::Course;
use crate::course::notebook::Notebook;
use crate::system::{files, say};

/// Lists the files that were written to a folder, so that the next build touches no others.
const MANIFEST: &str = ".frogs-book";
const MANIFEST_HEADING: &str = "frogs book, format 1";
const PRINT: &str = "print.html";
const OUTPUT_MARK: &str = "frogs-output ";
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
        format!("<!--{OUTPUT_MARK}{}-->", self.outputs.len() - 1)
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
    fn restore(&self, html: &str) -> Result<String> {
        let marks = comments!("*", |mark| {
            let number = mark.text().strip_prefix(OUTPUT_MARK).and_then(|it| it.parse().ok());
            if let Some(output) = number.and_then(|number: usize| self.outputs.get(number)) {
                mark.replace(output, ContentType::Html);
            }
            Ok(())
        });
        page::rewrite(html, [marks])
    }
}

impl Site {
    /// All of the book but its WebAssembly, which is slow to build. `head` is added to each page's head.
    pub fn build(course: &Course, edition: Edition, head: &str) -> Result<Self> {
        let scratch = tempfile::tempdir()?;
        let mut config = config(course).context("cannot read book/book.toml")?;
        config.build.build_dir = scratch.path().to_owned();
        let mut book = MDBook::load_with_config(course.book(), config)?;
        // `{{#include}}` is for the pages in book/src, so it is expanded before the lessons join them.
        let context =
            PreprocessorContext::new(book.root.clone(), book.config.clone(), "html".into());
        book.book = LinkPreprocessor::new().run(&context, book.book)?;
        book.book = IndexPreprocessor::new().run(&context, book.book)?;
        let mut notebooks = course.notebooks()?;
        let omitted = edition.trim(&mut book.book, &mut notebooks);
        let mut deferred = Deferred::default();
        let pages = book.source_dir();
        lessons::add(&mut book.book, &book.config, &pages, &notebooks, &mut deferred)?;
        book.build()?;

        let mut site = std::mem::take(&mut deferred.site);
        let paths = book.book.chapters().filter_map(|page| page.path.as_ref());
        let chapters =
            Vec::from_iter(paths.map(|path| files::slashed(&path.with_extension("html"))));
        let finish = |name: &String, bytes| {
            let mut html = page::with_head(&String::from_utf8(bytes)?, head)?;
            if name == "index.html" || chapters.contains(name) {
                html = page::described(&links::unlinked(name, &html, &omitted.pages)?)?;
            }
            deferred.restore(&html)
        };
        let built = book.build_dir_for("html");
        for file in files::below(&built)? {
            let (name, mut bytes) = (files::slashed(&file), fs::read(built.join(&file))?);
            if name.ends_with(".html") {
                bytes = finish(&name, bytes).with_context(|| format!("in {name}"))?.into();
            } else if name.starts_with("highlight") && name.ends_with(".js") {
                bytes = with_few_languages(&String::from_utf8(bytes)?).into();
            }
            site.files.insert(name, bytes);
        }
        let used = links::used(&chapters, &site.files)?;
        let mut private = Vec::from_iter(files::below(&pages)?.iter().map(|it| files::slashed(it)));
        private.retain(|file| omitted.claims(file, &chapters) && !used.contains(file));
        private.retain(|file| site.files.remove(file).is_some());
        omitted.report(&private).inspect(|report| say(report));
        site.files.extend(scripts::gather(course)?);
        let is_lesson = |name: &&String| notebooks.iter().any(|it| it.stem() + ".html" == **name);
        site.print_only(chapters.iter().filter(is_lesson))
            .with_context(|| format!("in {PRINT}"))?;
        for link in links::dead(&chapters, &site.files)? {
            say(format!("A dead link: {link}"));
        }
        Ok(site)
    }

    /// Has mdBook's page for printing hold the lessons, without their code, in place of every page.
    fn print_only<'a>(&mut self, lessons: impl Iterator<Item = &'a String>) -> Result<()> {
        // `book.toml` may turn it off.
        let Some(print) = self.get(PRINT) else { return Ok(()) };
        let mut articles = String::new();
        for lesson in lessons {
            let html = self.get(lesson).context("a lesson has no page")?;
            let [_, content, _] = page::parts(str::from_utf8(html)?)?;
            let content = content.replace(" class=\"reveal\"", " class=\"reveal\" open");
            articles += &format!("<article class=\"no-code\">{content}</article>");
        }
        let [head, _, foot] = page::parts(str::from_utf8(print)?)?;
        self.files.insert(PRINT.into(), format!("{head}<main>{articles}</main>{foot}").into());
        Ok(())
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

/// mdBook's highlighter, less the forty languages that every page would load and none uses. TOML is `ini` there.
fn with_few_languages(script: &str) -> String {
    let is_needed = |line: &&str| {
        let language =
            line.strip_prefix("hljs.registerLanguage(\"").and_then(|it| it.split('"').next());
        language.is_none_or(|name| {
            ["rust", "ini", "bash", "shell", "diff", "plaintext"].contains(&name)
        })
    };
    script.split_inclusive('\n').filter(is_needed).collect()
}

/// `book.toml`, less the preprocessors that `Site::build` runs itself.
fn config(course: &Course) -> Result<Config> {
    let mut table: toml::Table = fs::read_to_string(course.book().join("book.toml"))?.parse()?;
    if let Some(preprocessors) = table.get_mut("preprocessor").and_then(toml::Value::as_table_mut) {
        preprocessors.remove("notebooks");
    }
    let mut config: Config = table.to_string().parse()?;
    config.update_from_env()?;
    config.build.use_default_preprocessors = false;
    Ok(config)
}
