//! A teacher's Markdown as HTML that can run nothing and fetch nothing.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::exercise::formulas::Latex;

/// Without `typeset`, a dollar sign is only that.
pub(super) fn html(markdown: &str, typeset: Option<fn(Latex) -> String>) -> String {
    let is_safe =
        |address: &str| ["https://", "http://", "mailto:"].iter().any(|s| address.starts_with(s));
    // The title of the sheet is its only top heading.
    let below = |level: HeadingLevel| level.max(HeadingLevel::H2);
    let mut links = Vec::new();
    let mut options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    options.set(Options::ENABLE_MATH, typeset.is_some());
    let formula = |whole: String| match Latex::opening(&whole).zip(typeset) {
        Some((formula, typeset)) => Event::InlineHtml(typeset(formula).into()),
        None => Event::Text(whole.into()),
    };
    let parser = Parser::new_ext(markdown, options);
    let events = parser.filter_map(|event| match event {
        Event::InlineMath(latex) => Some(formula(format!("${latex}$"))),
        Event::DisplayMath(latex) => Some(formula(format!("$${latex}$$"))),
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
        Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
        Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => None,
        Event::Start(Tag::Link { ref dest_url, .. }) => {
            links.push(is_safe(dest_url));
            is_safe(dest_url).then_some(event)
        }
        Event::End(TagEnd::Link) => links.pop()?.then_some(event),
        Event::Start(Tag::Heading { level, id, classes, attrs }) => {
            Some(Event::Start(Tag::Heading { level: below(level), id, classes, attrs }))
        }
        Event::End(TagEnd::Heading(level)) => Some(Event::End(TagEnd::Heading(below(level)))),
        _ => Some(event),
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}
