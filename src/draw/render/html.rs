//! A picture's parts as HTML, and their style sheet.

use super::part::{Drawing, PHONE, Part, Span};
use super::table::{Align, Grid};
use crate::text::escape;

/// Each rule goes with a picture only if its marker occurs there.
/// The class is doubled where a rule must outweigh JupyterLab's own.
const STYLES: [(&str, &str); 12] = [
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
         .frogs figcaption{font-size:.9em;width:0;min-width:100%;padding-bottom:2px}",
    ),
    ("class=\"frogs-wide", ".frogs-wide{overflow-x:auto}"),
    ("<bdi", ".frogs bdi{white-space:nowrap}"),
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
        ".frogs-pause{display:none;font-size:.9em}\
         @media screen and (prefers-reduced-motion:no-preference){\
         .frogs-pause{display:block}\
         .frogs-motion{animation:var(--name) var(--time) var(--ease,ease-in-out) var(--wait,0s) infinite}\
         .frogs-film:has(:checked) .frogs-motion{animation-play-state:paused}\
         .frogs-still{display:none} }",
    ),
    // A page may have this from one picture, and another picture whose own style was removed.
    (
        "class=\"frogs-copy",
        ".frogs>style~.frogs-live{display:block!important}.frogs>style~.frogs-copy{display:none!important}",
    ),
];

/// The rules that a piece of HTML needs.
pub(super) fn style_for(html: &str) -> String {
    let needed = STYLES.iter().filter(|(marker, _)| html.contains(marker));
    format!("<style>{}</style>", needed.map(|&(_, rules)| rules).collect::<String>())
}

pub(super) fn all(parts: &[Part]) -> String {
    parts.iter().map(Part::html).collect()
}

impl Part {
    pub fn html(&self) -> String {
        match self {
            Self::Paragraph(words) => format!("<p>{}</p>", spans(words)),
            Self::Drawing(drawing) => image(drawing),
            Self::Plot(drawing, names) => plot(drawing, names),
            Self::Key(entries) => {
                format!(
                    r#"<div class="frogs-key">{}</div>"#,
                    String::from_iter(entries.iter().map(entry))
                )
            }
            Self::Table(grid) => table(grid),
            Self::Folded(name, parts) => folded(name, &all(parts)),
            Self::Data(grid) => folded("The data as a table", &table(grid)),
            Self::Figure(caption, parts) => {
                format!(
                    "<figure><figcaption>{}</figcaption>{}</figure>",
                    spans(caption),
                    all(parts)
                )
            }
            Self::Row(parts) => format!(r#"<div class="frogs-row">{}</div>"#, all(parts)),
            Self::Gallery(parts) => {
                format!(r#"<div class="frogs-gallery frogs-row">{}</div>"#, all(parts))
            }
            Self::Dressed(before, part, after) => format!("{before}{}{after}", part.html()),
        }
    }
}

fn spans(words: &[Span]) -> String {
    let span = |span: &Span| match span {
        Span::Plain(text) => escape(text),
        Span::Bold(text) => format!("<b>{}</b>", escape(text)),
        Span::Move(text) => format!("<bdi>{}</bdi>", escape(text)),
    };
    Vec::from_iter(words.iter().map(span)).join(" ")
}

fn image(drawing: &Drawing) -> String {
    let Drawing { view_box: [x, y, width, height], percent, least, description, svg } = drawing;
    let (usual, smallest) = (drawing.width(*percent), drawing.width(*least));
    let mut style = match drawing.zooms() {
        true => format!("width:calc({usual}px*var(--zoom,1))"),
        false => format!("width:{usual}px"),
    };
    if smallest > PHONE {
        style += &format!(";min-width:{smallest}px");
    }
    format!(
        r#"<svg role="img" aria-label="{}" viewBox="{x} {y} {width} {height}" style="{style}">{svg}</svg>"#,
        escape(description)
    )
}

/// The names of the axes stand outside the drawing, so that they wrap and stay readable.
fn plot(drawing: &Drawing, [x, y]: &[String; 2]) -> String {
    // A name that may need two lines on a phone gets room for them.
    let long = if y.chars().count() as i32 > drawing.view_box[3] / 22 { " frogs-long" } else { "" };
    let (x, y, image) = (escape(x), escape(y), image(drawing));
    format!(r#"<div class="frogs-plot{long}"><div>{y}</div>{image}<div>{x}</div></div>"#)
}

fn entry((sample, meaning): &(String, String)) -> String {
    format!(
        r#"<span><svg aria-hidden="true" width="36" height="20" viewBox="-18 -10 36 20">{sample}</svg>{}</span>"#,
        escape(meaning)
    )
}

fn folded(name: &str, html: &str) -> String {
    format!("<details><summary>{}</summary>{html}</details>", escape(name))
}

fn table(Grid { title, columns, headings, rows, .. }: &Grid) -> String {
    let line = |cells: &[String], is_heading: bool| {
        let cell = |(text, align): (&String, &Align)| {
            let tag = if is_heading && !text.is_empty() { "th" } else { "td" };
            let look = match align {
                _ if cells.len() < columns.len() => {
                    format!(r#" class="l" colspan="{}""#, columns.len())
                }
                Align::Right => String::new(),
                Align::Letters if !is_heading => r#" class="m""#.into(),
                _ => r#" class="l""#.into(),
            };
            format!("<{tag}{look}>{}</{tag}>", escape(text))
        };
        format!("<tr>{}</tr>", String::from_iter(cells.iter().zip(columns).map(cell)))
    };
    let caption = title.as_ref().map(|title| format!("<caption>{}</caption>", escape(title)));
    let (head, body) =
        (line(headings, true), String::from_iter(rows.iter().map(|row| line(row, false))));
    format!(
        "<table>{}<thead>{head}</thead><tbody>{body}</tbody></table>",
        caption.unwrap_or_default()
    )
}
