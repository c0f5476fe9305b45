//! The preprocessor's work: a chapter for each notebook, and formulas on every page.

use std::path::Path;

use anyhow::{Context, Result};
use mdbook_preprocessor::book::{Book, BookItem, Chapter, SectionNumber};
use mdbook_preprocessor::config::Config;

use super::chapter::{self, Assets};
use super::contents::Contents;
use super::online::Repository;
use super::{embed, markdown};
use crate::course::notebook::Notebook;

/// The title of the draft chapter in `SUMMARY.md` whose place the lessons take.
const PLACEHOLDER: &str = "The notebooks";

/// The line of a page that becomes the list of lessons.
const LIST: &str = "{{#lessons}}";

/// The heading that every lesson links to, on whichever page has it.
const RULES: &str = "The rules";

/// `pages` is the folder of the Markdown pages.
pub fn add(
    book: &mut Book,
    config: &Config,
    pages: &Path,
    notebooks: &[Notebook],
    assets: &mut dyn Assets,
) -> Result<()> {
    let contents = Contents::read(pages, notebooks)?;
    convert_pages(&mut book.items, pages, &contents.tables(notebooks, "")?, assets)?;
    let (rules, repository) = (rules(book), Repository::of(config));
    let is_placeholder = |item: &BookItem| matches!(item, BookItem::Chapter(page) if page.is_draft_chapter() && page.name == PLACEHOLDER);
    let place = book.items.iter().position(is_placeholder).with_context(|| {
        format!("book/src/SUMMARY.md needs the line `- [{PLACEHOLDER}]()` where the lessons go")
    })?;
    // Only the lessons are numbered. mdBook nests a page by its number, so those below keep theirs.
    for item in &mut book.items {
        if let BookItem::Chapter(page) = item {
            page.number = None;
        }
    }
    let mut lessons = Vec::new();
    for group in contents.groups {
        lessons.extend(group.title.map(BookItem::PartTitle));
        for notebook in group.lessons.iter().map(|lesson| &notebooks[lesson.index]) {
            let title = notebook.title()?;
            let content = chapter::render(notebook, rules.as_deref(), repository.as_ref(), assets)?;
            let mut lesson =
                Chapter::new(title, content, format!("{}.md", notebook.stem()), Vec::new());
            lesson.number = notebook.number().map(|number| SectionNumber::new([number]));
            lessons.push(lesson.into());
        }
    }
    book.items.splice(place..=place, lessons);
    Ok(())
}

/// The address of the rules, from the site's root.
fn rules(book: &Book) -> Option<String> {
    let is_heading = |line: &str| line.starts_with('#') && line.trim_matches(['#', ' ']) == RULES;
    let page = book.chapters().find(|page| page.content.lines().any(is_heading))?;
    Some(crate::system::files::slashed(&page.path.as_ref()?.with_extension("html")) + "#the-rules")
}

fn convert_pages(
    items: &mut [BookItem],
    pages: &Path,
    list: &str,
    assets: &mut dyn Assets,
) -> Result<()> {
    for item in items {
        if let BookItem::Chapter(page) = item {
            let file = pages.join(page.source_path.clone().unwrap_or_default());
            let place = format!("the page \"{}\"", page.name);
            let lines = page.content.lines().map(|line| if line == LIST { list } else { line });
            page.content = markdown::convert(&Vec::from_iter(lines).join("\n"), &place)
                .and_then(|text| embed::expand(&text, file.parent().unwrap_or(pages), assets))
                .with_context(|| format!("in {place}"))?;
            convert_pages(&mut page.sub_items, pages, list, assets)?;
        }
    }
    Ok(())
}
