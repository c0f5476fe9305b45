//! Writing HTML: escaping, shared shapes and the style sheet.

use std::collections::BTreeMap;
use std::fmt::Display;

pub(crate) use crate::text::escape;

/// The widest thing, in pixels, that is sure to fit on a phone.
pub(crate) const PHONE: i32 = 300;

/// The percentage that the style sheet gives to `--zoom` in a gallery.
const GALLERY_ZOOM: i32 = 66;

/// Each rule goes with a picture only if its marker occurs there.
/// The class is doubled where a rule must outweigh JupyterLab's own.
const STYLES: [(&str, &str); 9] = [
    (
        "",
        ".frogs{max-width:100%;overflow-x:auto;line-height:1.4;text-align:left;overflow-wrap:break-word}\
         .frogs.frogs p{margin:.4em 0;line-height:1.4;max-width:46em}",
    ),
    (
        "<svg",
        ".frogs.frogs svg{display:block;height:auto;max-width:100%;font-family:system-ui,sans-serif;direction:ltr}",
    ),
    (
        "<figure",
        ".frogs-row{display:flex;flex-wrap:wrap;gap:6px;margin:.4em 0}\
         .frogs.frogs figure{display:flex;flex-direction:column;box-sizing:border-box;margin:0;padding:3px 5px;max-width:100%;border:1px solid #8884;border-radius:6px;break-inside:avoid}\
         .frogs figure>svg{margin-top:auto}\
         .frogs figcaption{font-size:.9em;width:0;min-width:100%;padding-bottom:2px}\
         .frogs bdi{white-space:nowrap}",
    ),
    ("class=\"frogs-gallery", ".frogs-gallery>figure{--zoom:.66;min-width:8em}"),
    (
        "<table",
        ".frogs.frogs table{margin:.4em 0;border-collapse:collapse;table-layout:auto;font-size:.95em;color:inherit}\
         .frogs.frogs caption{caption-side:top;text-align:left;font-weight:bold;color:inherit;padding:.2em 0}\
         .frogs.frogs table :is(thead,tbody,tbody tr,thead tr){background:none;color:inherit;border:0}\
         .frogs.frogs table :is(td,th){padding:.2em .6em;border:0;border-bottom:1px solid #8885;text-align:right;font-variant-numeric:tabular-nums}\
         .frogs.frogs table th{border-bottom:2px solid #888;vertical-align:bottom}\
         .frogs.frogs table .l{text-align:left}\
         .frogs.frogs table .m{text-align:left;font-family:monospace,monospace;white-space:pre}",
    ),
    ("<details", ".frogs summary{cursor:pointer;font-size:.9em;padding:.2em 0}"),
    (
        "class=\"frogs-key",
        ".frogs-key{display:flex;flex-wrap:wrap;gap:.2em 1.2em;margin:.4em 0;font-size:.9em}\
         .frogs-key>span{display:flex;align-items:center;gap:.4em}.frogs-key svg{flex:none}",
    ),
    (
        "class=\"frogs-plot",
        ".frogs-plot{position:relative;box-sizing:border-box;width:calc(520px*var(--zoom,1) + 1.5em);max-width:100%;padding-left:1.5em;text-align:center;font-size:.9em}\
         .frogs-plot>:first-child{position:absolute;left:0;top:0;height:90%;writing-mode:vertical-rl;rotate:180deg}\
         .frogs-long{padding-left:2.9em}",
    ),
    (
        "class=\"frogs-pause",
        ".frogs-pause{display:none;font-size:.9em}.frogs-still>span{white-space:nowrap}\
         @media screen and (prefers-reduced-motion:no-preference){\
         .frogs-pause{display:block}\
         .frogs-motion{animation:var(--name) var(--time) var(--ease,ease-in-out) var(--wait,0s) infinite}\
         .frogs-film:has(:checked) .frogs-motion{animation-play-state:paused}\
         .frogs-still{display:none} }",
    ),
];

/// The rules that a piece of HTML needs.
pub(super) fn style_for(html: &str) -> String {
    let needed = STYLES.iter().filter(|(marker, _)| html.contains(marker));
    format!("<style>{}</style>", needed.map(|&(_, rules)| rules).collect::<String>())
}

pub(super) fn paragraph(text: impl Display) -> String {
    format!("<p>{}</p>", escape(text))
}

pub(super) fn heading(text: impl Display) -> String {
    format!("<p><b>{}</b></p>", escape(text))
}

/// Both arguments are HTML.
pub(super) fn figure(caption: &str, content: &str) -> String {
    format!("<figure><figcaption>{caption}</figcaption>{content}</figure>")
}

/// Figures side by side, on as many lines as they need.
pub(super) fn row(figures: &str) -> String {
    format!("<div class=\"frogs-row\">{figures}</div>")
}

pub(super) fn folded(summary: &str, content: &str) -> String {
    format!("<details><summary>{}</summary>{content}</details>", escape(summary))
}

/// A legend: each entry is SVG that fits 36 by 20 around the origin, and what it means.
pub(super) fn key(entries: &[(String, String)]) -> String {
    let entry = |(sample, meaning): &(String, String)| {
        format!(
            r#"<span><svg aria-hidden="true" width="36" height="20" viewBox="-18 -10 36 20">{sample}</svg>{}</span>"#,
            escape(meaning)
        )
    };
    format!("<div class=\"frogs-key\">{}</div>", entries.iter().map(entry).collect::<String>())
}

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

/// What the parts of one picture share.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Canvas {
    shapes: BTreeMap<String, String>,
    /// Whether the picture may scroll sideways, so that a keyboard must be able to reach it.
    pub(super) wide: bool,
}

impl Canvas {
    /// Keeps one copy of a shape, and returns its id.
    pub(super) fn define(&mut self, svg: String) -> String {
        let id = name_for(&svg);
        self.shapes.insert(id.clone(), svg);
        id
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        self.shapes.extend(other.shapes.clone());
        self.wide |= other.wide;
    }

    /// An invisible element that holds the shapes.
    pub(crate) fn definitions(&self) -> String {
        if self.shapes.is_empty() {
            return String::new();
        }
        let shapes: String =
            self.shapes.iter().map(|(id, svg)| format!("<g id=\"{id}\">{svg}</g>")).collect();
        format!("<svg aria-hidden=\"true\" style=\"width:0;height:0\"><defs>{shapes}</defs></svg>")
    }

    /// An image that is `percent` of its view box's size, and on a narrow page shrinks to `least` percent.
    pub(super) fn svg(
        &mut self,
        [x, y, width, height]: [i32; 4],
        (percent, least): (i32, i32),
        alternative: &str,
        content: &str,
    ) -> String {
        let (usual, smallest) = (width * percent / 100, width * least / 100);
        // A gallery shrinks its images too, unless they cannot bear it.
        let mut style = if least > GALLERY_ZOOM {
            format!("width:{usual}px")
        } else {
            format!("width:calc({usual}px*var(--zoom,1))")
        };
        if smallest > PHONE {
            self.wide = true;
            style += &format!(";min-width:{smallest}px");
        }
        format!(
            r#"<svg role="img" aria-label="{}" viewBox="{x} {y} {width} {height}" style="{style}">{content}</svg>"#,
            escape(alternative)
        )
    }
}
