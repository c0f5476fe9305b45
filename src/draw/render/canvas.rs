//! Writing SVG: points, arrowheads, and the shapes that the drawings of one picture share.

use std::collections::BTreeMap;

/// A name that depends only on the content, so pictures on one page agree about it.
pub(super) fn name_for(content: &str) -> String {
    let hash = crate::text::hash(content);
    format!("f{:09x}", (hash ^ (hash >> 36)) & 0xf_ffff_ffff)
}

/// A point of a drawing. Whole numbers keep the output short and the same on every machine.
pub(crate) type Point = (i32, i32);

pub(super) fn rounded(x: f64, y: f64) -> Point {
    (x.round() as i32, y.round() as i32)
}

/// Draws a shape that [`Canvas::define`] named.
pub(super) fn place(id: &str, (x, y): Point) -> String {
    let shift = |axis, by| if by == 0 { String::new() } else { format!(" {axis}=\"{by}\"") };
    format!("<use href=\"#{id}\"{}{}/>", shift("x", x), shift("y", y))
}

/// Path data for an arrowhead at `tip` that points away from `tail`.
pub(super) fn arrowhead(tail: Point, tip: Point, size: f64) -> String {
    let (dx, dy) = (f64::from(tail.0 - tip.0), f64::from(tail.1 - tip.1));
    let scale = size / (dx * dx + dy * dy).sqrt().max(1.0);
    let barb = |side: f64| rounded((dx - side * dy) * scale, (dy + side * dx) * scale);
    let (a, b) = (barb(0.55), barb(-0.55));
    format!("M{} {}l{} {} {} {}", tip.0 + a.0, tip.1 + a.1, -a.0, -a.1, b.0, b.1)
}

/// The width of some text, in letters. Those outside the alphabets are about twice as wide.
pub(super) fn letters(text: &str) -> i32 {
    text.chars().map(|c| if c < '\u{2e80}' { 1 } else { 2 }).sum()
}

/// A box that reaches `wide` and `high` either side of its centre, with corners of this radius.
pub(super) fn rounded_box((x, y): Point, (wide, high): Point, radius: i32, paint: &str) -> String {
    let (left, top, width, height) = (x - wide, y - high, 2 * wide, 2 * high);
    format!(
        r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#
    )
}

/// The shapes, by their ids.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Canvas(BTreeMap<String, String>);

impl Canvas {
    /// Keeps one copy of a shape, and returns its id.
    pub(super) fn define(&mut self, svg: String) -> String {
        let id = name_for(&svg);
        self.0.insert(id.clone(), svg);
        id
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        self.0.extend(other.0.clone());
    }

    pub(super) fn shapes(&self) -> String {
        self.0.iter().map(|(id, svg)| format!("<g id=\"{id}\">{svg}</g>")).collect()
    }

    /// An invisible element of a page that holds the shapes.
    pub(crate) fn definitions(&self) -> String {
        if self.0.is_empty() {
            return String::new();
        }
        let shapes = self.shapes();
        format!("<svg aria-hidden=\"true\" style=\"width:0;height:0\"><defs>{shapes}</defs></svg>")
    }
}
