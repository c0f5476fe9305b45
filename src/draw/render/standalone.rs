//! A picture's parts as one SVG file.

use super::canvas::{Canvas, letters};
use super::part::{Drawing, GALLERY_ZOOM, Part, Span};
use super::table::{Align, Grid};
use super::words::joined;
use crate::text::escape;

/// In pixels. A letter's width is a generous guess, since the font is the viewer's.
const PAGE: i32 = 720;
const LINE: i32 = 20;
const LETTER: i32 = 8;
const GAP: i32 = 6;
const WIDEST_CELL: i32 = 44 * LETTER;

/// An animation goes on in a browser, unless the file's address ends in `#still`.
const PLAYING: &str = "<style>@media (prefers-reduced-motion:no-preference){#still:not(:target) .frogs-motion\
    {animation:var(--name) var(--time) var(--ease,ease-in-out) var(--wait,0s) infinite} }</style>";

const BOLD: &str = r#" font-weight="bold""#;

/// Some SVG, and the room that it takes to the right of and below the origin.
#[derive(Default)]
struct Block {
    width: i32,
    height: i32,
    svg: String,
}

impl Block {
    fn put(&mut self, other: Self, x: i32, y: i32) {
        self.svg += &match (x, y) {
            (0, 0) => other.svg,
            _ => format!(r#"<g transform="translate({x} {y})">{}</g>"#, other.svg),
        };
        (self.width, self.height) =
            (self.width.max(x + other.width), self.height.max(y + other.height));
    }
}

/// Side by side, on as many lines as they need. With no room, one under another.
fn flow(blocks: impl IntoIterator<Item = Block>, room: i32, across: i32) -> Block {
    let (mut whole, mut x, mut y) = (Block::default(), 0, 0);
    for block in blocks.into_iter().filter(|block| block.height > 0) {
        if x > 0 && x + block.width > room {
            (x, y) = (0, whole.height + GAP);
        }
        let next = x + block.width + across;
        whole.put(block, x, y);
        x = next;
    }
    whole
}

pub fn file(canvas: &Canvas, parts: &[Part]) -> String {
    let mut page = Block::default();
    page.put(stack(parts, PAGE, 100), 2 * GAP, 2 * GAP);
    let (width, height, svg) = (page.width + 2 * GAP, page.height + 2 * GAP, page.svg);
    let (style, shapes) =
        (if svg.contains("frogs-motion") { PLAYING } else { "" }, canvas.shapes());
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" id="still" width="{width}" height="{height}" viewBox="0 0 {width} {height}" color="#1b1b1b" font-family="system-ui,sans-serif" font-size="14">{style}<defs>{shapes}</defs><rect width="100%" height="100%" fill="#fff"/>{svg}</svg>"##
    )
}

/// The file as an address for a still image, safe in an attribute.
pub fn address(canvas: &Canvas, parts: &[Part]) -> String {
    // A quotation mark in text is an entity by now, so all of these are syntax.
    let mut svg = file(canvas, parts).replace('"', "'");
    for sign in ['%', '#', '&', '<', '>'] {
        svg = svg.replace(sign, &format!("%{:X}", u32::from(sign)));
    }
    format!("data:image/svg+xml,{svg}#still")
}

fn stack(parts: &[Part], room: i32, zoom: i32) -> Block {
    flow(parts.iter().map(|part| lay_out(part, room, zoom)), 0, GAP)
}

fn lay_out(part: &Part, room: i32, zoom: i32) -> Block {
    let row =
        |parts: &[Part], zoom| flow(parts.iter().map(|it| lay_out(it, room, zoom)), room, GAP);
    match part {
        Part::Paragraph(words) => spans(words, room),
        Part::Drawing(drawing) => image(drawing, zoom),
        Part::Plot(drawing, names) => plot(image(drawing, zoom), names),
        Part::Key(entries) => flow(entries.iter().map(entry), room, 3 * GAP),
        Part::Table(grid) => table(grid),
        Part::Folded(..) | Part::Data(_) => Block::default(),
        Part::Figure(caption, parts) => figure(caption, stack(parts, room - 2 * GAP, zoom)),
        Part::Row(parts) => row(parts, zoom),
        Part::Gallery(parts) => row(parts, GALLERY_ZOOM),
        Part::Dressed(_, part, _) => lay_out(part, room, zoom),
    }
}

fn spans(words: &[Span], room: i32) -> Block {
    text(&joined(words), room, if matches!(words, [Span::Bold(_)]) { BOLD } else { "" })
}

/// Words broken into lines, each of which has the attributes in `look`.
fn text(words: &str, room: i32, look: &str) -> Block {
    let length =
        |text: &str| letters(text) * LETTER * if look.contains(BOLD) { 11 } else { 10 } / 10;
    let mut lines = Vec::<String>::new();
    for word in words.split([' ', '\n']).filter(|word| !word.is_empty()) {
        match lines.last_mut().filter(|line| length(line) + length(word) < room) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_string()),
        }
    }
    let line = |(line, number): (&String, i32)| {
        format!(r#"<text y="{}"{look}>{}</text>"#, LINE * number + 15, escape(line))
    };
    Block {
        width: lines.iter().map(|line| length(line)).max().unwrap_or(0),
        height: LINE * lines.len() as i32,
        svg: lines.iter().zip(0..).map(line).collect(),
    }
}

fn image(drawing: &Drawing, zoom: i32) -> Block {
    let Drawing { view_box: [x, y, wide, high], percent, description, svg, .. } = drawing;
    let width = drawing.width(*percent) * if drawing.zooms() { zoom } else { 100 } / 100;
    let (height, title) = (high * width / wide, escape(description));
    let svg = format!(
        r#"<svg width="{width}" height="{height}" viewBox="{x} {y} {wide} {high}"><title>{title}</title>{svg}</svg>"#
    );
    Block { width, height, svg }
}

fn entry((sample, meaning): &(String, String)) -> Block {
    let mut whole = Block::default();
    whole.put(Block { width: 18, height: 10, svg: sample.clone() }, 18, 10);
    whole.put(text(meaning, PAGE, ""), whole.width + GAP, 0);
    whole
}

/// A caption over its picture, in a box.
fn figure(caption: &[Span], content: Block) -> Block {
    let (caption, mut boxed) = (spans(caption, content.width.max(12 * LETTER)), Block::default());
    boxed.put(flow([caption, content], 0, GAP), GAP, GAP / 2);
    let (width, height) = (boxed.width + GAP, boxed.height + GAP / 2);
    boxed.svg +=
        &format!(r##"<rect width="{width}" height="{height}" rx="6" fill="none" stroke="#ddd"/>"##);
    Block { width, height, ..boxed }
}

/// A chart, with the names of its axes to its left and below.
fn plot(drawing: Block, [x, y]: &[String; 2]) -> Block {
    let (width, height) = (drawing.width, drawing.height);
    let (x, y) = (text(x, width, ""), text(y, height, ""));
    let foot = (height + y.width) / 2;
    let svg = format!(r#"<g transform="translate(0 {foot}) rotate(-90)">{}</g>"#, y.svg);
    let (mut whole, indent) = (Block { svg, ..Block::default() }, y.height + (width - x.width) / 2);
    whole.put(drawing, y.height, 0);
    whole.put(x, indent, height);
    whole
}

fn table(Grid { title, columns, headings, rows, .. }: &Grid) -> Block {
    let line = |cells: &[String], weight: &str| {
        let cell = |(words, align): (&String, &Align)| {
            let look = match align {
                Align::Right => r#" text-anchor="end""#,
                Align::Left => "",
                Align::Letters => r#" font-family="monospace""#,
            };
            text(words, WIDEST_CELL, &format!("{weight}{look}"))
        };
        Vec::from_iter(cells.iter().zip(columns).map(cell))
    };
    let mut lines = vec![line(headings, BOLD)];
    lines.extend(rows.iter().map(|row| line(row, "")));
    let mut widths = vec![0; columns.len()];
    for line in &lines {
        widths.iter_mut().zip(line).for_each(|(most, cell)| *most = cell.width.max(*most));
    }
    let whole: i32 = widths.iter().map(|width| width + 2 * GAP).sum();
    let (mut table, mut rules) = (text(title.as_deref().unwrap_or(""), PAGE, BOLD), String::new());
    for line in lines {
        let (mut x, y) = (GAP, table.height + GAP / 2);
        for ((cell, &width), &align) in line.into_iter().zip(&widths).zip(columns) {
            let indent = if align == Align::Right { width } else { 0 };
            table.put(Block { width: 0, ..cell }, x + indent, y);
            x += width + 2 * GAP;
        }
        table.height = table.height.max(y + LINE) + GAP / 2;
        rules += &format!("M0 {}h{whole}", table.height);
    }
    table.svg += &format!(r##"<path d="{rules}" stroke="#ccc"/>"##);
    Block { width: table.width.max(whole), ..table }
}
