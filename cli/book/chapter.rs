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
    let rules =
        rules.map(|at| format!("<a href=\"{}\">The rules</a> ", escape(at))).unwrap_or_default();
    let online = repository.map(|it| it.links(&name)).unwrap_or_default();
    let links = format!(
        "<div class=\"notebook-link\">{rules}<a href=\"{}\" download=\"{}\">Download the notebook</a>{online}{NO_UNDERLINE}</div>\n\n",
        assets.download(notebook)?,
        escape(&name)
    );
    let mut code_cells = notebook.code().filter(|(_, cell)| !cell.is_for_teachers());
    let set_up = code_cells.next().map(|(place, _)| place);
    let opening =
        code_cells.next().filter(|(_, cell)| !cell.outputs().is_empty()).map(|(place, _)| place);
    let mut page = if opening.is_none() { links.clone() } else { String::new() };
    // What stands between the first words and the first picture is shown after it.
    let mut held = String::new();
    let mut section = 0;
    for (place, cell) in notebook.cells.iter().enumerate() {
        let (source, at) = (&cell.source.0, Some(place));
        let (class, body) = match cell.kind {
            Kind::Raw => continue,
            _ if source.trim().is_empty() || cell.has_tag("notebook-only") => continue,
            Kind::Markdown => {
                section += usize::from(source.trim_start().starts_with("## "));
                let is_about_code = cell.has_tag("about-code");
                (
                    if is_about_code { "prose-cell about-code" } else { "prose-cell" },
                    markdown::convert(source),
                )
            }
            Kind::Code if at == set_up => {
                ("code-cell setup-cell", code(cell, Some("Set-up"), assets))
            }
            Kind::Code if at == opening => {
                ("code-cell opening", code(cell, Some("The code for this"), assets))
            }
            Kind::Code if only_checks(cell) => {
                ("code-cell check-cell", code(cell, Some("Confirmed by the computer"), assets))
            }
            Kind::Code => ("code-cell", code(cell, None, assets)),
        };
        let number = place + 1;
        let body = body.with_context(|| format!("in cell {number} of {name}"))?;
        let (teacher, body) = if cell.is_for_teachers() {
            (" teacher", folded_for_teachers(&body))
        } else {
            ("", body)
        };
        let html = format!(
            "<div class=\"cell {class}{teacher}\" data-section=\"{section}\" data-cell=\"{number}\">\n\n{body}\n\n</div>\n\n"
        );
        if at == opening {
            page += &format!("<div class=\"opening-cells\">\n\n{held}{html}</div>\n\n{links}");
        } else if at < opening && (at == set_up || cell.is_for_teachers()) {
            held += &html;
        } else {
            page += &html;
        }
    }
    Ok(page)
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
fn code(cell: &Cell, fold: Option<&str>, assets: &mut dyn Assets) -> Result<String> {
    let source = cell.source.0.trim_end();
    let longest_run = source.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    let listing = format!("\n\n{fence}rust,noplayground\n{source}\n{fence}\n\n");
    let outcome = Outcome::of(cell.outputs());
    let mut html = outcome.outputs.iter().map(output).collect::<Result<String>>()?;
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
