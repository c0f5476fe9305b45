//! A shape as a row of animals. A repeated block is boxed, with an ellipsis, and a choice is stacked.

use super::{SMALLEST, ground};
use crate::draw::render::canvas::{Canvas, rounded_box};
use crate::draw::render::part::{Drawing, Part};
use crate::notation::RowPattern;
use crate::puzzle::Puzzle;
use crate::text::{escape, word};

const STONE: i32 = 48;
const MARGIN: i32 = 4;
const ELLIPSIS: i32 = 24;
/// The room for "or" between two choices.
const BETWEEN: i32 = 18;

/// SVG that starts at x = 0, and is centred on y = 0.
struct Laid {
    width: i32,
    height: i32,
    svg: String,
}

pub(in crate::draw) fn shape(canvas: &mut Canvas, puzzle: &Puzzle, shape: &RowPattern) -> Part {
    let Laid { width, height, svg } = laid(canvas, puzzle, shape);
    let svg = format!(r#"<g font-size="17" text-anchor="middle" fill="currentColor">{svg}</g>"#);
    let view_box = [0, -height / 2, width, height];
    Part::Drawing(Drawing {
        view_box,
        percent: 62,
        least: SMALLEST,
        description: shape.written(puzzle),
        svg,
    })
}

fn shifted(svg: &str, x: i32, y: i32) -> String {
    format!(r#"<g transform="translate({x} {y})">{svg}</g>"#)
}

fn laid(canvas: &mut Canvas, puzzle: &Puzzle, shape: &RowPattern) -> Laid {
    let mut all =
        |parts: &[RowPattern]| Vec::from_iter(parts.iter().map(|part| laid(canvas, puzzle, part)));
    let mut whole = Laid { width: 0, height: 0, svg: String::new() };
    match shape {
        RowPattern::Stone(cell) => {
            let svg = ground::lone_stone(canvas, puzzle, *cell, (STONE / 2, -2));
            whole = Laid { width: STONE, height: STONE, svg };
        }
        RowPattern::Joined(parts) => {
            for part in all(parts) {
                whole.svg += &shifted(&part.svg, whole.width, 0);
                (whole.width, whole.height) =
                    (whole.width + part.width, whole.height.max(part.height));
            }
        }
        RowPattern::Either(ways) => {
            let ways = all(ways);
            whole.width = ways.iter().map(|way| way.width).fold(STONE, i32::max);
            whole.height = ways.iter().map(|way| way.height + BETWEEN).sum::<i32>() - BETWEEN;
            let mut top = -whole.height / 2;
            for (index, way) in ways.iter().enumerate() {
                if index > 0 {
                    let or = escape(word("joiner", "or"));
                    whole.svg +=
                        &format!(r#"<text x="{}" y="{}">{or}</text>"#, whole.width / 2, top - 4);
                }
                whole.svg +=
                    &shifted(&way.svg, (whole.width - way.width) / 2, top + way.height / 2);
                top += way.height + BETWEEN;
            }
        }
        RowPattern::Any(part) | RowPattern::Repeated(part, _) => {
            let part = laid(canvas, puzzle, part);
            let (width, height) = (part.width + ELLIPSIS + 4 * MARGIN, part.height + 2 * MARGIN);
            let paint = r##"fill="#8882" stroke="#888" stroke-dasharray="4 3""##;
            let frame = rounded_box((width / 2, 0), (width / 2 - MARGIN, height / 2 - 1), 9, paint);
            let dots = format!(
                r#"<text x="{}" y="8" font-size="24">…</text>"#,
                width - 2 * MARGIN - ELLIPSIS / 2
            );
            whole = Laid { width, height, svg: frame + &shifted(&part.svg, 2 * MARGIN, 0) + &dots };
        }
    }
    whole
}
