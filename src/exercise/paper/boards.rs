//! Boards on paper: small ones with pieces, and an empty one at the size of real counters.

use crate::draw::render::board::{Ground, Scene};
use crate::draw::render::canvas::Canvas;
use crate::puzzle::{Cell, Puzzle};
use crate::text::escape;

/// The side of a square stone, in the units of a drawing.
const SQUARE: i32 = 56;

// In millimetres. The page is what A4 and Letter have in common inside the margins.
const PAGE: [i32; 2] = [188, 225];
const SMALLEST_STONE: i32 = 18;
const USUAL_STONE: i32 = 24;
const STONE_IN_PARTS: i32 = 20;
/// A taller board comes after the questions.
const TALLEST_INLINE: i32 = 80;

/// A position, or its letters if the board is too big to draw.
pub(super) fn small(canvas: &mut Canvas, puzzle: &Puzzle, cells: &[Cell]) -> String {
    let Some(scene) = Scene::new(puzzle).map(Scene::in_black_and_white) else {
        return format!("<pre dir=\"ltr\">{}</pre>", escape(puzzle.text_of(cells)));
    };
    // The start and the goal go side by side, if they need not shrink much.
    let halved = 29_000 / scene.geometry.view_box[2];
    scene.position(canvas, cells, "", if (60..70).contains(&halved) { halved } else { 70 }).html()
}

pub(super) struct Big {
    pub html: String,
    pub comes_last: bool,
    pub is_in_parts: bool,
}

/// The empty board. One that is wider or taller than a page comes in parts, to be joined.
pub(super) fn big(canvas: &mut Canvas, puzzle: &Puzzle) -> Option<Big> {
    let mut scene = Scene::new(puzzle)?.in_black_and_white();
    let geometry = &mut scene.geometry;
    if geometry.ground == Ground::Row {
        // Counters are seen from above, so a row's stones become squares.
        let places =
            geometry.centres.iter_mut().enumerate().filter_map(|(n, c)| Some((n, c.as_mut()?)));
        let mut last = 0;
        for (number, centre) in places {
            let column = puzzle.board().place(number).map(|(_, column)| column as i32);
            let column =
                column.unwrap_or(if number == 0 { -1 } else { puzzle.board().columns() as i32 });
            last = (column + i32::from(puzzle.board().has_banks())) * SQUARE;
            *centre = (last, 0);
        }
        geometry.ground = Ground::Tiles;
        geometry.view_box = [-SQUARE / 2, -SQUARE / 2, last + SQUARE, SQUARE];
    } else if matches!(geometry.ground, Ground::Tiles | Ground::Chessboard) {
        // Without its margin, the board is cut between stones.
        let [left, top, width, height] = geometry.view_box;
        geometry.view_box = [left + 2, top + 2, width - 4, height - 4];
    }
    let [left, top, width, height] = geometry.view_box;
    let stone = match (PAGE[0] * SQUARE / width).min(PAGE[1] * SQUARE / height) {
        ..SMALLEST_STONE => STONE_IN_PARTS,
        fitting => fitting.min(USUAL_STONE),
    };
    let ground = scene.ground(canvas);
    let mut parts = Vec::new();
    for (y, high) in cuts(height, stone, PAGE[1]) {
        for (x, wide) in cuts(width, stone, PAGE[0]) {
            parts.push(format!(
                "<svg aria-hidden=\"true\" viewBox=\"{} {} {wide} {high}\" style=\"width:{:.1}mm\">{ground}</svg>",
                left + x,
                top + y,
                f64::from(wide * stone) / f64::from(SQUARE)
            ));
        }
    }
    Some(Big {
        html: format!("<div class=\"board\" dir=\"ltr\">{}</div>", parts.concat()),
        comes_last: parts.len() > 1 || height * stone > TALLEST_INLINE * SQUARE,
        is_in_parts: parts.len() > 1,
    })
}

/// Where each part of a board's side starts, and its length. They differ by a stone at most.
fn cuts(whole: i32, stone: i32, page: i32) -> impl Iterator<Item = (i32, i32)> {
    let stones = (whole + SQUARE - 1) / SQUARE;
    let parts = if whole * stone <= page * SQUARE { 1 } else { (stones - 1) / (page / stone) + 1 };
    let at = move |part: i32| (stones * part / parts * SQUARE).min(whole);
    (0..parts).map(move |part| (at(part), at(part + 1) - at(part)))
}
