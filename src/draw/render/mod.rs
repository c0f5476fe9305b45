//! The renderer: each function here turns one subject into a picture.

mod animation;
pub(crate) mod board;
#[cfg(feature = "plot")]
mod chart;
mod dice;
mod film;
mod gallery;
mod graph;
pub(crate) mod html;
mod layers;
mod proof;
pub(crate) mod puzzle;
mod report;
mod results;
mod standalone;
mod strings;
mod table;
mod tree;

use std::fmt;

pub(super) use animation::animation;
#[cfg(feature = "plot")]
pub(super) use chart::{chart, heat_map};
pub(super) use film::{route, runs};
pub(super) use gallery::gallery;
pub(super) use graph::graph;
pub(super) use proof::{conjecture, counting, explanation, ledger};
pub(super) use puzzle::{position, puzzle};
pub(super) use report::report;
pub(super) use results::{census, check, solution};
pub(crate) use standalone::standalone;
pub(super) use strings::{strings, untangling};
pub(super) use table::table;
pub(super) use tree::tree;

use super::Picture;
use html::{Canvas, escape, paragraph, style_for};

impl Picture {
    fn new(canvas: Canvas, body: String) -> Self {
        let content = canvas.definitions() + &body;
        let focus = if canvas.wide { " tabindex=\"0\"" } else { "" };
        let html = format!(
            "<div class=\"frogs mathjax_ignore\"{focus}>{}{content}</div>",
            style_for(&content)
        );
        Self { html, canvas, body }
    }

    fn message(text: impl fmt::Display) -> Self {
        Self::new(Canvas::default(), paragraph(text))
    }

    /// Wraps the picture in an element from which a page can make a playable board.
    fn playable(mut self, toml: &str) -> Self {
        let (toml, still) = (escape(toml), self.html);
        self.html = format!("<div class=\"frogs-puzzle\" data-puzzle=\"{toml}\">{still}</div>");
        self
    }

    /// The HTML that shows this as part of a picture on another canvas.
    fn onto(&self, canvas: &mut Canvas) -> &str {
        canvas.absorb(&self.canvas);
        &self.body
    }
}
