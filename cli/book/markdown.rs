//! Jupyter's Markdown as mdBook's: formulas become MathML, and links to notebooks go to chapters.

use std::ops::Range;
use std::sync::LazyLock;

use anyhow::{Result, anyhow};
use pulldown_cmark::{Event, Options, Parser, Tag};
use regex::Regex;

use crate::system::say;

/// `whence` names the source in a warning.
pub fn convert(source: &str, whence: &str) -> Result<String> {
    let parser = Parser::new_ext(
        source,
        Options::ENABLE_MATH | Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES,
    );
    let mut edits = Vec::new();
    for (_, definition) in parser.reference_definitions().iter() {
        edits.extend(relink(source, definition.span.clone(), &definition.dest));
    }
    for (event, span) in parser.into_offset_iter() {
        match event {
            Event::InlineMath(latex) => edits.push((span, formula(&latex, false)?)),
            Event::DisplayMath(latex) => edits.push((span, formula(&latex, true)?)),
            Event::Start(Tag::Link { dest_url, .. }) => {
                edits.extend(relink(source, span, &dest_url))
            }
            Event::Start(Tag::HtmlBlock) => edits.extend(in_html_block(source, span)?),
            Event::InlineHtml(_) => edits.extend(relink_html(source, span)),
            Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => {
                edits.push((span.clone(), source[span].into()))
            }
            _ => {}
        }
    }
    // Jupyter typesets an environment such as `align` with no dollar signs round it.
    for (start, begin) in source.match_indices("\\begin{") {
        let name = source[start + begin.len()..].split('}').next().unwrap_or_default();
        let end = format!("\\end{{{name}}}");
        let is_bare = !edits.iter().any(|(span, _)| span.contains(&start));
        if let Some(length) = source[start..].find(&end).filter(|_| is_bare) {
            let span = start..start + length + end.len();
            edits.push((span.clone(), formula(&source[span], true)?));
        }
    }
    edits.push((source.len()..source.len(), String::new()));
    edits.sort_by_key(|(span, _)| span.start);
    let (mut converted, mut words, mut done) = (String::new(), String::new(), 0);
    for (span, replacement) in edits {
        if span.start >= done {
            converted += &source[done..span.start];
            words += &source[done..span.start];
            converted += &replacement;
            done = span.end;
        }
    }
    warn_of_latex(&words, whence, "");
    Ok(converted)
}

/// Typesets the formulas that a question marks: the library that a notebook runs leaves them to Jupyter.
pub fn typeset_questions(html: &str, whence: &str) -> Result<String> {
    static MARKUP: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(?s)<code.*?</code>|<("[^"]*"|[^">])*>"#).unwrap());
    if !html.contains("class=\"frogs-question\"") {
        return Ok(html.into());
    }
    let mut pieces = html.split("<span class=\"frogs-latex\">");
    let mut typeset = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (whole, rest) = piece.split_once("</span>").unwrap_or((piece, ""));
        let signs = [("&lt;", "<"), ("&gt;", ">"), ("&nbsp;", " "), ("&amp;", "&")];
        let latex = signs.iter().fold(whole.to_owned(), |text, (from, to)| text.replace(from, to));
        typeset += &(formula(latex.trim_matches('$'), latex.starts_with("$$"))? + rest);
    }
    let words = MARKUP.replace_all(&typeset, " ");
    warn_of_latex(&words, whence, " An exercise file also needs `latex = true`.");
    Ok(typeset)
}

fn warn_of_latex(words: &str, whence: &str, advice: &str) {
    static LATEX: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\\([(\[]|[a-z]{2,})").unwrap());
    if let Some(found) = LATEX.find(words) {
        say(format!(
            "In {whence}, `{}` is not typeset. Write a formula as $n^2$ or $$n^2$$, with no space just inside a single $.{advice}",
            found.as_str()
        ));
    }
}

/// A part of the source, and what takes its place.
type Edit = (Range<usize>, String);

/// Markdown leaves an HTML block alone, but Jupyter typesets formulas in it, as in a `<summary>`.
fn in_html_block(source: &str, span: Range<usize>) -> Result<Vec<Edit>> {
    let mut edits = relink_html(source, span.clone());
    let (mut start, mut verbatim) = (span.start, false);
    for piece in source[span].split_inclusive('<') {
        let opens = |tags: &[&str], piece: &str| tags.iter().any(|tag| piece.starts_with(tag));
        let literal = ["code", "pre", "script", "style"];
        if opens(&literal, piece) {
            verbatim = true;
        } else if piece.strip_prefix('/').is_some_and(|closing| opens(&literal, closing)) {
            verbatim = false;
        }
        if let Some(tag_end) = piece.find('>').filter(|_| !verbatim && !piece.starts_with("!--")) {
            // Formulas are found by reading the text between two tags as Markdown.
            let text = piece[tag_end + 1..].trim_start();
            let offset = start + piece.len() - text.len();
            for (event, inner) in Parser::new_ext(text, Options::ENABLE_MATH).into_offset_iter() {
                let mathml = match event {
                    Event::InlineMath(latex) => formula(&latex, false)?,
                    Event::DisplayMath(latex) => formula(&latex, true)?,
                    _ => continue,
                };
                edits.push((offset + inner.start..offset + inner.end, mathml));
            }
        }
        start += piece.len();
    }
    Ok(edits)
}

fn relink_html(source: &str, span: Range<usize>) -> Vec<Edit> {
    let starts = source[span.clone()]
        .match_indices("href=\"")
        .map(|(at, found)| span.start + at + found.len());
    starts
        .filter_map(|start| {
            let end = start + source[start..].find('"')?;
            relink(source, start..end, &source[start..end])
        })
        .collect()
}

/// Points a link at the book's own page, if it leads to a notebook or into `book/src`.
fn relink(source: &str, span: Range<usize>, address: &str) -> Option<Edit> {
    let (path, heading) = address.split_once('#').unwrap_or((address, ""));
    let page = match (path.strip_suffix(".ipynb"), path.strip_prefix("../book/src/")) {
        _ if path.contains(':') => return None,
        (Some(stem), _) => format!("{stem}.md"),
        (_, Some(page)) => page.to_owned(),
        _ if path.is_empty() && !heading.is_empty() => String::new(),
        _ => return None,
    };
    // Jupyter keeps a heading's capitals and punctuation in its anchor; mdBook does not.
    let heading = percent_encoding::percent_decode_str(heading).decode_utf8_lossy().to_lowercase();
    let heading = heading.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "");
    let start = span.start + source[span].rfind(address)?;
    let mark = if heading.is_empty() { "" } else { "#" };
    Some((start..start + address.len(), format!("{page}{mark}{heading}")))
}

/// MathML on one line, with nothing in it that Markdown would read as its own.
fn formula(latex: &str, is_block: bool) -> Result<String> {
    let mathml = frogs::exercise::typeset(latex, is_block)
        .map_err(|error| anyhow!("cannot typeset `{latex}`: {error}"))?;
    let (mut safe, mut in_tag) = (String::new(), false);
    for c in mathml.chars() {
        in_tag = (in_tag || c == '<') && c != '>';
        match c {
            '*' | '_' | '`' | '[' | ']' | '|' | '\\' | '~' | '\'' | '"' | '{' if !in_tag => {
                safe += &format!("&#{};", u32::from(c))
            }
            _ => safe.push(c),
        }
    }
    Ok(safe)
}
