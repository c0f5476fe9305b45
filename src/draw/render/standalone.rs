//! A picture as one SVG file. This does a browser's work, for the few elements that pictures are made of.

use roxmltree::{Document, Node};

use super::html::escape;
use crate::error::{Error, Result};

/// In pixels. A letter's width is a generous guess, since the font is the viewer's.
const PAGE: i32 = 720;
const LINE: i32 = 20;
const LETTER: i32 = 8;
const GAP: i32 = 6;

/// Some SVG, and the room that it takes to the right of and below the origin.
#[derive(Default)]
struct Part {
    width: i32,
    height: i32,
    svg: String,
}

impl Part {
    fn put(&mut self, other: Self, x: i32, y: i32) {
        self.svg += &format!(r#"<g transform="translate({x} {y})">{}</g>"#, other.svg);
        (self.width, self.height) =
            (self.width.max(x + other.width), self.height.max(y + other.height));
    }

    /// Side by side, on as many lines as they need. With no room, one under another.
    fn flow(parts: impl Iterator<Item = Self>, room: i32, across: i32) -> Self {
        let (mut whole, mut x, mut y) = (Self::default(), 0, 0);
        for part in parts.filter(|part| part.height > 0) {
            if x > 0 && x + part.width > room {
                (x, y) = (0, whole.height + GAP);
            }
            let next = x + part.width + across;
            whole.put(part, x, y);
            x = next;
        }
        whole
    }
}

/// `html` is a picture's, as the library wrote it or as a browser writes it back.
pub(crate) fn standalone(html: &str) -> Result<String> {
    let document = Document::parse(html)
        .map_err(|error| Error::input(format!("The picture cannot be read: {error}.")))?;
    let named = |name| document.descendants().filter(move |node| node.tag_name().name() == name);
    let shapes: String = named("defs").map(source).collect();
    // An animation goes on in a browser, and is a still anywhere else.
    let motion: String =
        named("style").map(inside).filter(|css| css.contains("@keyframes")).collect();
    let playing = "@media (prefers-reduced-motion:no-preference){.frogs-motion{animation:var(--name) var(--time) var(--ease,ease-in-out) var(--wait,0s) infinite}}";
    let style =
        if motion.is_empty() { motion } else { format!("<style>{motion}{playing}</style>") };
    let mut page = Part::default();
    page.put(lay_out(document.root_element(), PAGE, 100), 2 * GAP, 2 * GAP);
    let (width, height) = (page.width + 2 * GAP, page.height + 2 * GAP);
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" color="#1b1b1b" font-family="system-ui,sans-serif">{style}{shapes}<rect width="100%" height="100%" fill="#fff"/>{}</svg>{}"##,
        page.svg, '\n'
    ))
}

fn source<'a>(node: Node<'_, 'a>) -> &'a str {
    &node.document().input_text()[node.range()]
}

fn inside(node: Node) -> String {
    node.children().map(source).collect()
}

fn words(node: Node) -> String {
    node.descendants().filter(Node::is_text).filter_map(|text| text.text()).collect()
}

fn lay_out(node: Node, room: i32, zoom: i32) -> Part {
    let has =
        |class| node.attribute("class").is_some_and(|all| all.split(' ').any(|one| one == class));
    let zoom = if has("frogs-gallery") { 66 } else { zoom };
    let children = |room| node.children().map(move |child| lay_out(child, room, zoom));
    match node.tag_name().name() {
        _ if node.has_attribute("hidden") => Part::default(),
        "style" | "details" => Part::default(),
        "svg" => image(node, zoom).unwrap_or_default(),
        "table" => table(node),
        "figure" => figure(node, room, zoom),
        _ if has("frogs-plot") => plot(node, room, zoom),
        "span" => Part::flow(children(room), room, GAP),
        _ if has("frogs-key") => Part::flow(children(room), room, 3 * GAP),
        _ if has("frogs-row") => Part::flow(children(room), room, GAP),
        "div" => {
            let mut part = Part::flow(children(room), 0, 0);
            if let Some(style) = node.attribute("style").filter(|_| has("frogs-film")) {
                part.svg = format!(r#"<g style="{}">{}</g>"#, escape(style), part.svg);
            }
            part
        }
        _ => text(node, room),
    }
}

/// The words of an element, broken into lines.
fn text(node: Node, room: i32) -> Part {
    let length = |text: &str| {
        text.chars().map(|c| if c < '\u{2e80}' { LETTER } else { 2 * LETTER }).sum::<i32>()
    };
    let (all, mut lines) = (words(node), Vec::<String>::new());
    for word in all.split([' ', '\n']).filter(|word| !word.is_empty()) {
        match lines.last_mut().filter(|line| length(line) + length(word) < room) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_string()),
        }
    }
    let is_bold = ["th", "caption"].contains(&node.tag_name().name())
        || node.children().any(|child| child.tag_name().name() == "b" && words(child) == all);
    let weight = if is_bold { r#" font-weight="bold""# } else { "" };
    let line = |(line, number): (&String, i32)| {
        format!(
            r#"<text y="{}" font-size="14" fill="currentColor"{weight}>{}</text>"#,
            LINE * number + 15,
            escape(line)
        )
    };
    let width = lines.iter().map(|line| length(line)).max().unwrap_or(0);
    Part {
        width: if is_bold { width * 11 / 10 } else { width },
        height: LINE * lines.len() as i32,
        svg: lines.iter().zip(0..).map(line).collect(),
    }
}

/// A drawing at its usual size. The element that only holds the shared shapes has none.
fn image(node: Node, zoom: i32) -> Option<Part> {
    let view = node.attribute("viewBox")?;
    let numbers = Vec::from_iter(view.split(' ').filter_map(|number| number.parse::<i32>().ok()));
    let [_, _, wide @ (1..), high] = numbers[..] else { return None };
    let size = node.attribute("width").or(node.attribute("style"))?;
    let usual: i32 =
        size.split(|c: char| !c.is_ascii_digit()).find_map(|part| part.parse().ok())?;
    let width = if size.contains("--zoom") { usual * zoom / 100 } else { usual };
    let title =
        node.attribute("aria-label").map(|label| format!("<title>{}</title>", escape(label)));
    let height = high * width / wide;
    let svg = format!(
        r#"<svg width="{width}" height="{height}" viewBox="{}">{}{}</svg>"#,
        escape(view),
        title.unwrap_or_default(),
        inside(node)
    );
    Some(Part { width, height, svg })
}

/// A caption over its picture, in a box.
fn figure(node: Node, room: i32, zoom: i32) -> Part {
    let (caption, rest): (Vec<_>, Vec<_>) =
        node.children().partition(|child| child.tag_name().name() == "figcaption");
    let content =
        Part::flow(rest.into_iter().map(|child| lay_out(child, room - 2 * GAP, zoom)), 0, 0);
    let width = content.width.max(12 * LETTER);
    let mut boxed = Part::default();
    boxed.put(
        Part::flow(caption.into_iter().map(|it| text(it, width)).chain([content]), 0, 0),
        GAP,
        GAP / 2,
    );
    let (width, height) = (boxed.width + GAP, boxed.height + GAP / 2);
    boxed.svg +=
        &format!(r##"<rect width="{width}" height="{height}" rx="6" fill="none" stroke="#ddd"/>"##);
    Part { width, height, ..boxed }
}

/// A chart, with the names of its axes to its left and below.
fn plot(node: Node, room: i32, zoom: i32) -> Part {
    let [y, drawing, x] = Vec::from_iter(node.children())[..] else { return Part::default() };
    let drawing = lay_out(drawing, room, zoom);
    let (width, height) = (drawing.width, drawing.height);
    let (y, x) = (text(y, height), text(x, width));
    let svg = format!(
        r#"<g transform="translate(0 {}) rotate(-90)">{}</g>"#,
        (height + y.width) / 2,
        y.svg
    );
    let (mut whole, indent) = (Part { svg, ..Part::default() }, y.height + (width - x.width) / 2);
    whole.put(drawing, y.height, 0);
    whole.put(x, indent, height);
    whole
}

fn table(node: Node) -> Part {
    const WIDEST_CELL: i32 = 44 * LETTER;
    let named = |name| node.descendants().filter(move |it| it.tag_name().name() == name);
    let rows = Vec::from_iter(
        named("tr")
            .map(|row| Vec::from_iter(row.children().map(|cell| (cell, text(cell, WIDEST_CELL))))),
    );
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in &rows {
        widths.iter_mut().zip(row).for_each(|(most, (_, cell))| *most = cell.width.max(*most));
    }
    let whole: i32 = widths.iter().map(|width| width + 2 * GAP).sum();
    let mut table = Part::flow(named("caption").map(|caption| text(caption, PAGE)), 0, 0);
    for row in rows {
        let (mut x, y) = (GAP, table.height + GAP / 2);
        for ((cell, mut part), &width) in row.into_iter().zip(&widths) {
            // Numbers go on the right, and positions in letters of one width.
            let (style, indent) = match cell.attribute("class") {
                None => (r#" text-anchor="end""#, width),
                Some("m") => (r#" font-family="monospace""#, 0),
                Some(_) => ("", 0),
            };
            (part.svg, part.width) = (format!("<g{style}>{}</g>", part.svg), 0);
            table.put(part, x + indent, y);
            x += width + 2 * GAP;
        }
        (table.width, table.height) =
            (table.width.max(whole), table.height.max(y + LINE) + GAP / 2);
        table.svg += &format!(r##"<path d="M0 {}h{whole}" stroke="#ccc"/>"##, table.height);
    }
    table
}
