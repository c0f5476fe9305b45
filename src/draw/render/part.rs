//! What a picture is made of. All text here is plain: it is escaped when a form is written.

use std::fmt::Display;
use std::slice;

use super::table::Grid;

/// The widest thing, in pixels, that is sure to fit on a phone.
pub const PHONE: i32 = 300;

/// The percentage to which a drawing may shrink if its labels are to be read.
pub const READABLE: i32 = 85;

/// The percentage to which a gallery shrinks its drawings.
pub const GALLERY_ZOOM: i32 = 66;

#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(not(feature = "plot"), allow(dead_code, reason = "only charts have some of these"))]
pub enum Part {
    Paragraph(Vec<Span>),
    Drawing(Drawing),
    /// A chart, with the names of its x and y axes.
    Plot(Drawing, [String; 2]),
    /// A legend: each entry is SVG that fits 36 by 20 around the origin, and what it means.
    Key(Vec<(String, String)>),
    Table(Grid),
    /// Parts that are folded away under a name.
    Folded(String, Vec<Part>),
    /// A chart's numbers. They are folded away too, but plain text has them.
    Data(Grid),
    /// A caption over some parts, in a box.
    Figure(Vec<Span>, Vec<Part>),
    /// Figures side by side, on as many lines as they need.
    Row(Vec<Part>),
    /// The same, drawn small.
    Gallery(Vec<Part>),
    /// A part between two pieces of HTML that only a page can use, such as controls.
    Dressed(String, Box<Part>, String),
}

/// Some words. A space stands between two spans.
#[derive(Clone, PartialEq, Eq)]
pub enum Span {
    Plain(String),
    Bold(String),
    /// A move such as `3-4`, which is never broken or turned round.
    Move(String),
}

#[derive(Clone, PartialEq, Eq)]
pub struct Drawing {
    /// Left, top, width and height.
    pub view_box: [i32; 4],
    /// Its usual size, as a percentage of the view box's.
    pub percent: i32,
    /// The percentage to which it may shrink on a narrow page.
    pub least: i32,
    pub description: String,
    pub svg: String,
}

impl Drawing {
    pub fn width(&self, percent: i32) -> i32 {
        self.view_box[2] * percent / 100
    }

    /// Whether it can bear to be shrunk by a gallery.
    pub fn zooms(&self) -> bool {
        self.least <= GALLERY_ZOOM
    }
}

impl Part {
    /// Whether this, or any part inside it, passes a test.
    pub fn has(&self, test: fn(&Self) -> bool) -> bool {
        let inside = match self {
            Self::Figure(_, parts) | Self::Folded(_, parts) => parts,
            Self::Row(parts) | Self::Gallery(parts) => parts,
            Self::Dressed(_, part, _) => slice::from_ref(&**part),
            _ => &[],
        };
        test(self) || inside.iter().any(|part| part.has(test))
    }

    /// Whether it may scroll sideways, so that a keyboard must be able to reach it.
    pub fn is_wide(&self) -> bool {
        match self {
            Self::Drawing(drawing) => drawing.width(drawing.least) > PHONE,
            Self::Table(grid) | Self::Data(grid) => grid.is_wide,
            _ => false,
        }
    }

    /// If it is too wide for a phone, it scrolls by itself, and the words round it stay.
    pub fn scrolling(self) -> Self {
        match self.is_wide() {
            true => self.between(r#"<div class="frogs-wide" tabindex="0">"#, "</div>"),
            false => self,
        }
    }

    pub fn between(self, before: impl Into<String>, after: &str) -> Self {
        Self::Dressed(before.into(), Box::new(self), after.into())
    }
}

pub fn paragraph(text: impl Display) -> Part {
    Part::Paragraph(vec![Span::Plain(text.to_string())])
}

pub fn heading(text: impl Display) -> Part {
    Part::Paragraph(vec![Span::Bold(text.to_string())])
}

pub fn figure(caption: impl Display, part: Part) -> Part {
    Part::Figure(vec![Span::Plain(caption.to_string())], vec![part])
}
