//! Changes to a page that mdBook has made. A theme that lacks a part which they need is refused.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};

use anyhow::{Context, Result, ensure};
use lol_html::html_content::ContentType;
use lol_html::{ElementContentHandlers, RewriteStrSettings, Selector, element, text};

const DESCRIPTION: &str = "head meta[name=description]";
const DESCRIPTION_LENGTH: usize = 160;

/// What to do with the parts that a selector matches.
type Rule<'a> = (Cow<'a, Selector>, ElementContentHandlers<'a>);

/// The HTML as these rules leave it.
pub fn rewrite<'a>(html: &str, rules: impl IntoIterator<Item = Rule<'a>>) -> Result<String> {
    let plain = RewriteStrSettings::new().with_strict(false);
    let settings =
        rules.into_iter().fold(plain, RewriteStrSettings::append_element_content_handler);
    Ok(lol_html::rewrite_str(html, settings)?)
}

/// A page's content, and the frame before and after it.
///
/// The content ends at the last `</main>`, so that no HTML in a lesson can pass for the frame.
pub fn parts(html: &str) -> Result<[&str; 3]> {
    let missing = "the book's theme must put a page's content in a plain `<main>`";
    let (head, rest) = html.split_once("<main>").context(missing)?;
    let (content, foot) = rest.rsplit_once("</main>").context(missing)?;
    Ok([head, content, foot])
}

/// A page with a lesson in it, and the policy under which only the book's own scripts run there.
///
/// A lesson's Markdown may hold HTML too, in pieces that cannot be cleaned one by one.
pub fn guarded(html: &str, nonce: &str) -> Result<Option<(String, String)>> {
    if !html.contains("<div class=\"cell ") {
        return Ok(None);
    }
    let [head, lesson, foot] = parts(html)?;
    let [head, foot] =
        [head, foot].map(|own| own.replace("<script", &format!("<script nonce=\"{nonce}\"")));
    let policy = format!(
        "script-src 'self' 'wasm-unsafe-eval' 'nonce-{nonce}'; worker-src blob:; base-uri 'none'; object-src 'none'"
    );
    Ok(Some((format!("{head}<main>{lesson}</main>{foot}"), policy)))
}

/// Adds `tags` to the head. A page that is copied from `book/src` need not have one.
pub fn with_head(html: &str, tags: &str) -> Result<String> {
    let head = element!("head", |head| {
        head.append(tags, ContentType::Html);
        Ok(())
    });
    rewrite(html, [head])
}

/// Replaces the book's description by the start of the page's first paragraph.
pub fn described(html: &str) -> Result<String> {
    let mut description = String::new();
    for word in first_paragraph(html)?.split_whitespace() {
        if description.len() + word.len() >= DESCRIPTION_LENGTH {
            description += "…";
            break;
        }
        description += &format!(" {word}");
    }
    let mut is_found = false;
    let tag = element!(DESCRIPTION, |tag| {
        is_found = true;
        if !description.is_empty() {
            tag.set_attribute("content", description.trim_start())?;
        }
        Ok(())
    });
    let html = rewrite(html, [tag])?;
    ensure!(is_found, "the book's theme must have a `{DESCRIPTION}`");
    Ok(html)
}

/// Its text. A power or a fraction would be misread as plain text, so this ends before one.
fn first_paragraph(html: &str) -> Result<String> {
    let (words, paragraphs, formula) = (RefCell::new(String::new()), Cell::new(0), Cell::new(0));
    let mut end = None;
    let rules = [
        element!("p, math", |element| {
            match element.tag_name().as_str() {
                "p" => paragraphs.set(paragraphs.get() + 1),
                _ => formula.set(words.borrow().len()),
            }
            Ok(())
        }),
        element!(
            "p msup, p msub, p msubsup, p mfrac, p msqrt, p munder, p mover, p munderover",
            |_| {
                end = end.or((paragraphs.get() == 1).then(|| formula.get()));
                Ok(())
            }
        ),
        text!("p", |text| {
            if paragraphs.get() == 1 {
                words.borrow_mut().push_str(text.as_str());
            }
            Ok(())
        }),
    ];
    rewrite(parts(html)?[1], rules)?;
    let words = words.into_inner();
    Ok(end.map(|end| format!("{}…", words[..end].trim_end())).unwrap_or(words))
}

#[test]
fn a_theme_without_the_parts_to_change_is_refused() {
    let refusal = |html| described(html).unwrap_err().to_string();
    assert!(refusal("<head><meta name=description></head><p>Hello").contains("a plain `<main>`"));
    assert!(refusal("<head></head><main><p>Hello</main>").contains(DESCRIPTION));
    assert!(guarded("<main id=a><div class=\"cell \"></div></main>", "nonce").is_err());
}
