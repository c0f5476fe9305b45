//! The empty board: stones, banks, lines and numbers.

use super::geometry::{BUTTON, TILE};
use super::{Ground, Ink, SMALLEST, Scene, sprite};
use crate::draw::render::canvas::{Canvas, Point, place};
use crate::draw::render::part::{Drawing, Part};
use crate::puzzle::{Cell, EMPTY, Puzzle};
use crate::text::commas;

const STEPPING_STONE: &str = r#"<path d="M-22 17q0-7 22-7t22 7q0 8-22 8t-22-8"/>"#;

/// A grassy mound with reeds.
const BANK: &str = r#"<path d="M-23 25q2-17 23-17t23 17z"/><path d="M-6 9q0-12-6-19M0 8v-24M6 9q0-10 6-15" fill="none" stroke-width="2" stroke-linecap="round"/>"#;

fn label((x, y): Point, text: impl std::fmt::Display) -> String {
    format!(r#"<text x="{x}" y="{y}">{text}</text>"#)
}

impl Scene<'_> {
    /// A shape with a fill and an edge, which on paper are white and black.
    fn painted(&self, shape: &str, fill: &str, edge: &str) -> String {
        let (fill, edge) = if self.ink == Ink::Colour { (fill, edge) } else { ("#fff", "#000") };
        format!(r#"<g fill="{fill}" stroke="{edge}">{shape}</g>"#)
    }

    /// SVG of a round stone with its number, about the origin.
    pub(in crate::draw) fn button(&self, canvas: &mut Canvas, stone: usize) -> String {
        let shape =
            format!(r##"<circle r="{BUTTON}"/><circle cx="-22" cy="-23" r="10.5" fill="#fff"/>"##);
        let button = place(&canvas.define(self.painted(&shape, "#e6e1d3", "#77736a")), (0, 0));
        let size = if stone < 100 { 13 } else { 10 };
        format!(
            r##"{button}<text x="-22" y="-18" font-size="{size}" text-anchor="middle" fill="#222">{stone}</text>"##
        )
    }

    /// SVG of the board without pieces.
    pub fn ground(&self, canvas: &mut Canvas) -> String {
        self.stones_and_numbers(canvas).concat()
    }

    /// The same in two parts. Buttons carry their own numbers.
    pub(in crate::draw) fn stones_and_numbers(&self, canvas: &mut Canvas) -> [String; 2] {
        let (board, geometry) = (self.puzzle.board(), &self.geometry);
        let places =
            geometry.centres.iter().enumerate().filter_map(|(n, centre)| Some((n, (*centre)?)));
        let (mut svg, mut numbers) = (self.lines(), String::new());
        for (number, (x, y)) in places {
            let shape = match geometry.ground {
                Ground::Ring | Ground::Buttons => {
                    let button = self.button(canvas, number);
                    svg += &format!(r#"<g transform="translate({x} {y})">{button}</g>"#);
                    continue;
                }
                Ground::Row if board.is_bank(number) => self.painted(BANK, "#a5cf7c", "#5b8a3a"),
                Ground::Row => self.painted(STEPPING_STONE, "#c9ced1", "#7b858c"),
                Ground::Tiles => {
                    let (half, side) = (TILE / 2 - 1, TILE - 2);
                    let tile = format!(
                        r#"<rect x="-{half}" y="-{half}" width="{side}" height="{side}" rx="9"/>"#
                    );
                    self.painted(&tile, "#dfe5e8", "#7b858c")
                }
                Ground::Chessboard => {
                    let dark = (x + y) / TILE % 2 == 1;
                    let grey =
                        if dark && self.ink != Ink::Colour { r##" fill="#ddd""## } else { "" };
                    let square =
                        format!(r#"<path d="M-{0}-{0}h{TILE}v{TILE}h-{TILE}z"{grey}/>"#, TILE / 2);
                    self.painted(&square, if dark { "#cfae82" } else { "#f4e8d0" }, "#8a7150")
                }
            };
            svg += &place(&canvas.define(shape), (x, y));
            let at = if geometry.ground == Ground::Row { (x, y + 40) } else { (x - 24, y - 14) };
            numbers += &label(at, number);
        }
        let lettering = match geometry.ground {
            Ground::Ring | Ground::Buttons => return [svg, String::new()],
            Ground::Row => r#"font-size="15" text-anchor="middle" fill="currentColor""#,
            Ground::Tiles | Ground::Chessboard => r##"font-size="13" fill="#222""##,
        };
        [svg, format!("<g {lettering}>{numbers}</g>")]
    }

    fn lines(&self) -> String {
        let line = |line: &[usize; 2]| {
            let [from, to] = line.map(|stone| self.geometry.centre(stone));
            format!("M{} {} {} {}", from.0, from.1, to.0, to.1)
        };
        match self.geometry.lines.iter().map(line).collect::<String>() {
            path if path.is_empty() => path,
            path => {
                format!(r#"<path d="{path}" fill="none" stroke="currentColor" stroke-width="2"/>"#)
            }
        }
    }
}

/// A stone with no number, and what stands on it.
pub(super) fn lone_stone(canvas: &mut Canvas, puzzle: &Puzzle, cell: Cell, at: Point) -> String {
    let stone =
        canvas.define(format!(r##"<g fill="#c9ced1" stroke="#7b858c">{STEPPING_STONE}</g>"##));
    let sprite = match puzzle.piece_in(cell) {
        Some(piece) => Some(sprite::piece(
            canvas,
            puzzle,
            piece,
            piece.forward().first().copied(),
            Ink::Colour,
        )),
        None => (cell != EMPTY).then(|| sprite::wildcard(canvas)),
    };
    [stone].into_iter().chain(sprite).map(|id| place(&id, at)).collect()
}

/// A long row, with one stone standing for each stretch of like stones.
pub(super) fn abridged_row(
    canvas: &mut Canvas,
    puzzle: &Puzzle,
    stretches: &[&[Cell]],
    description: String,
) -> Part {
    const STEP: i32 = 92;
    let (mut svg, mut labels, mut first) = (String::new(), String::new(), 1);
    for (stretch, x) in stretches.iter().zip((0..).map(|index| index * STEP)) {
        svg += &lone_stone(canvas, puzzle, stretch[0], (x, 0));
        if stretch.len() == 1 {
            labels += &label((x, 40), first);
        } else {
            labels += &label((x, -26), format!("× {}", commas(stretch.len())));
            labels += &label((x, 40), format!("{first}–{}", first + stretch.len() - 1));
        }
        first += stretch.len();
    }
    svg += &format!(r#"<g font-size="15" text-anchor="middle" fill="currentColor">{labels}</g>"#);
    let view_box = [-STEP / 2, -42, STEP * stretches.len() as i32, 86];
    Part::Drawing(Drawing { view_box, percent: 100, least: SMALLEST, description, svg })
}
