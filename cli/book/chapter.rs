//! One notebook as the Markdown of one chapter.
//!
//! Page scripts and styles rely on this markup, which `book/src/reference/contributing.md` lists.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use frogs::text::escape;

use super::online::Repository;
use super::{clean, markdown};
use crate::course::notebook::{Cell, Kind, Notebook, Output, folded_for_teachers};
use crate::kernel::runner::Outcome;

/// In outputs that an earlier release stored, each drawing is inside an `a`, which is no link.
const NO_UNDERLINE: &str = "<style>svg>a[hidden]{text-decoration:none!important}</style>";

/// Opens the part of a section that waits for a press. A later one in the section is inside it.
const REVEAL: &str = "<details class=\"reveal\"><summary><span>Ready? Read on</span> <span>Hide again</span></summary>\n\n";

/// How the things that are not Markdown get into the site.
pub trait Assets {
    /// What to put in the chapter for an output's HTML: a block with no blank line.
    fn output(&mut self, html: String) -> String;
    /// The address from which the notebook is downloaded.
    fn download(&mut self, notebook: &Notebook) -> Result<String>;
}

/// Puts everything in the page itself, which is all that a stock mdBook lets a preprocessor do.
pub struct Inline;

impl Assets for Inline {
    fn output(&mut self, html: String) -> String {
        let lines =
            html.split('\n').map(|line| if line.trim().is_empty() { "<!---->" } else { line });
        Vec::from_iter(lines).join("\n")
    }

    fn download(&mut self, notebook: &Notebook) -> Result<String> {
        let json = notebook.for_learner().to_json()?;
        Ok(format!(
            "data:application/x-ipynb+json,{}",
            utf8_percent_encode(&json, NON_ALPHANUMERIC)
        ))
    }
}

/// `rules` is the address of the puzzle's rules, if the book has them.
pub fn render(
    notebook: &Notebook,
    rules: Option<&str>,
    repository: Option<&Repository>,
    assets: &mut dyn Assets,
) -> Result<String> {
    let name = notebook.name();
    let rules = rules
        .map(|at| format!("<a href=\"{}\">The classic rules</a> ", escape(at)))
        .unwrap_or_default();
    let online = repository.map(|it| it.links(&name)).unwrap_or_default();
    let links = format!(
        "<div class=\"notebook-link\"><span class=\"lesson-settings\">{rules}</span><details><summary>More</summary>\
         <a href=\"{}\" download=\"{}\">Download the notebook</a>{online}</details>{NO_UNDERLINE}</div>\n\n",
        assets.download(notebook)?,
        escape(&name)
    );
    let mut code_cells = notebook.code().filter(|(_, cell)| !cell.is_for_teachers());
    let set_up = code_cells.next().map(|(place, _)| place);
    let opening =
        code_cells.next().filter(|(_, cell)| !cell.outputs().is_empty()).map(|(place, _)| place);
    let label = |number| format!("<div class=\"lesson-number\">Lesson {number}</div>\n\n");
    let mut page = if opening.is_none() { links.clone() } else { String::new() };
    page.extend(notebook.number().map(label));
    // What stands between the first words and the first picture is shown after it.
    let mut held = String::new();
    let (mut section, mut reveals) = (0, 0);
    for (place, cell) in notebook.cells.iter().enumerate() {
        let (mut source, at, number) = (&cell.source.0[..], Some(place), place + 1);
        if cell.kind == Kind::Raw || source.trim().is_empty() || cell.has_tag("notebook-only") {
            continue;
        }
        let is_prose = cell.kind == Kind::Markdown;
        if is_prose && source.trim_start().starts_with("## ") {
            section += 1;
            page += &"</details>\n\n".repeat(std::mem::take(&mut reveals));
        }
        let (class, fold) = match () {
            _ if is_prose => ("prose-cell", None),
            _ if at == set_up => ("code-cell setup-cell", Some("Set-up")),
            _ if at == opening => ("code-cell opening", Some("The code for this")),
            _ if only_checks(cell) => ("code-cell check-cell", Some("Confirmed by the computer")),
            _ => ("code-cell", None),
        };
        let tags = ["about-code", "no-help", "teacher"].into_iter().filter(|tag| cell.has_tag(tag));
        let class = Vec::from_iter([class].into_iter().chain(tags)).join(" ");
        let whence = format!("cell {number} of {name}");
        let wrapped = |body: Result<String>| {
            let body = body.with_context(|| format!("in {whence}"))?;
            let body = if cell.is_for_teachers() { folded_for_teachers(&body) } else { body };
            anyhow::Ok(format!(
                "<div class=\"cell {class}\" data-section=\"{section}\" data-cell=\"{number}\">\n\n{body}\n\n</div>\n\n"
            ))
        };
        if cell.has_tag("reveal") {
            let (first, rest) = source.trim().split_once('\n').unwrap_or((source.trim(), ""));
            if is_prose && first.starts_with('#') {
                page += &wrapped(markdown::convert(first, &whence))?;
                source = rest;
            }
            page += REVEAL;
            reveals += 1;
        }
        let html = wrapped(match is_prose {
            true => markdown::convert(source, &whence),
            false => code(cell, fold, &whence, assets),
        })?;
        if at == opening {
            page += &format!("<div class=\"opening-cells\">\n\n{held}{html}{links}</div>\n\n");
        } else if at < opening && (at == set_up || cell.is_for_teachers()) {
            held += &html;
        } else {
            page += &html;
        }
    }
    Ok(page + &"</details>\n\n".repeat(reveals))
}

/// Whether a cell asserts something, shows nothing, and defines nothing for the reader to follow.
fn only_checks(cell: &Cell) -> bool {
    let lines = || cell.source.0.lines();
    let defines =
        |line: &str| ["fn ", "struct ", "enum ", "impl "].iter().any(|word| line.starts_with(word));
    cell.outputs().is_empty()
        && lines().any(|line| line.trim_start().starts_with("assert"))
        && !lines().any(defines)
}

/// With a `fold`, the code is folded away under that name, below its output.
fn code(cell: &Cell, fold: Option<&str>, whence: &str, assets: &mut dyn Assets) -> Result<String> {
    let source = cell.source.0.trim_end();
    let longest_run = source.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    let listing = format!("\n\n{fence}rust,noplayground\n{source}\n{fence}\n\n");
    let outcome = Outcome::of(cell.outputs());
    let html = outcome.outputs.iter().map(output).collect::<Result<String>>()?;
    let mut html = markdown::typeset_questions(&html, whence)?;
    if let Some(failure) = outcome.failure {
        html += &plain(&failure);
    }
    if !html.is_empty() {
        html = format!("<div class=\"cell-output\">{}</div>", assets.output(html));
    }
    Ok(match fold {
        Some(name) => format!(
            "{html}<details class=\"cell-code\"><summary>{name}</summary>{listing}</details>"
        ),
        None => format!("<div class=\"cell-code\">{listing}</div>\n{html}"),
    })
}

/// The richest form of an output that a page can show.
fn output(output: &Output) -> Result<String> {
    let forms: HashMap<&str, String> = match output {
        Output::Stream { text, .. } => return Ok(plain(&text.0)),
        Output::Error { evalue, .. } => return Ok(plain(evalue)),
        Output::ExecuteResult(bundle) | Output::DisplayData(bundle) => bundle.forms().collect(),
    };
    let text = forms.get("text/plain");
    if let Some(html) = forms.get("text/html").or(forms.get("image/svg+xml")) {
        return Ok(clean::output(html));
    }
    for mime in ["image/png", "image/jpeg"] {
        if let Some(base64) = forms.get(mime) {
            let base64 = escape(String::from_iter(base64.split_whitespace()));
            let alternative = escape(text.map_or("The cell's picture", |text| text));
            return Ok(format!("<img alt=\"{alternative}\" src=\"data:{mime};base64,{base64}\">"));
        }
    }
    match text {
        Some(text) => Ok(plain(text)),
        None => bail!("the book cannot show an output of type {:?}", forms.keys()),
    }
}

fn plain(text: &str) -> String {
    format!("<pre><samp>{}</samp></pre>", escape(text.trim_end()))
}
