//! The lines `{{#puzzle …}}` and `{{#exercise …}}` in a Markdown page.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use frogs::Puzzle;
use frogs::draw::Draw;
use frogs::exercise::Exercise;
use pulldown_cmark::{Event, Parser, Tag};

use super::chapter::Assets;

/// Replaces each such line of a paragraph. Paths start from `folder`, where the page is.
pub fn expand(page: &str, folder: &Path, assets: &mut dyn Assets) -> Result<String> {
    let paragraphs: Vec<_> = Parser::new(page)
        .into_offset_iter()
        .filter_map(|(event, span)| (event == Event::Start(Tag::Paragraph)).then_some(span))
        .collect();
    let (mut expanded, mut end) = (String::new(), 0);
    for line in page.split_inclusive('\n') {
        end += line.len();
        let (order, start) = (line.trim(), end - line.trim_start().len());
        let html = match paragraphs.iter().any(|span| span.contains(&start)) {
            true => html(order, folder).with_context(|| format!("at {order}"))?,
            false => None,
        };
        expanded += &html.map_or_else(
            || line.to_owned(),
            |html| format!("\n<div class=\"cell-output\">{}</div>\n\n", assets.output(html)),
        );
    }
    Ok(expanded)
}

fn html(line: &str, folder: &Path) -> Result<Option<String>> {
    let Some(inside) = line.strip_prefix("{{#").and_then(|rest| rest.strip_suffix("}}")) else {
        return Ok(None);
    };
    let (kind, what) = inside.split_once(' ').unwrap_or((inside, ""));
    let what = what.trim();
    Ok(match kind {
        "puzzle" => {
            let puzzle = match what.to_lowercase().ends_with(".toml") {
                true => Puzzle::open(folder.join(what))?,
                false => Puzzle::parse(what)?,
            };
            Some(puzzle.picture().html().to_owned())
        }
        "exercise" => {
            ensure!(!what.is_empty(), "the path of an exercise file must follow");
            let exercise = Exercise::open(folder.join(what))?;
            Some(exercise.questions().iter().map(|question| question.answer("").html()).collect())
        }
        _ => None,
    })
}
