//! Buttons and string: the board untangled.

use super::animation::{moving, with_pause};
use super::board::{Geometry, Ground, Scene, circle};
use super::canvas::{Canvas, Point, place};
use super::part::{Part, figure, paragraph};
use super::puzzle::goal_caption;
use crate::draw::{Draw, Picture};
use crate::proof::Strings;
use crate::puzzle::{EMPTY, Puzzle};

/// The keyframes serve every button and string, each of which says where it goes.
const KEYFRAMES: &str = "@keyframes frogs-pull{0%,18%,100%{transform:var(--from)}50%,88%{transform:var(--to)} }\
    @keyframes frogs-fade{0%,18%,100%{opacity:1}30%,94%{opacity:0} }";

/// The length of the animation, in tenths of a second.
const TICKS: usize = 100;

/// A board is enlarged by so many tenths, so that its strings show between the buttons.
const SPREAD: i32 = 14;

/// The start and the goal, both untangled.
pub(super) fn start_and_goal(canvas: &mut Canvas, strings: &Strings) -> Part {
    let Some(scene) = Scene::untangled(strings) else {
        return paragraph("This board has too many buttons or strings to draw.");
    };
    let puzzle = strings.puzzle();
    let start = figure("Start", scene.position(canvas, puzzle.start_cells(), "", 100));
    let goal = figure(goal_caption(puzzle), scene.position(canvas, &puzzle.goals()[0], "", 100));
    Part::Row(vec![start, goal])
}

pub fn strings(puzzle: &Puzzle) -> Picture {
    let strings = &puzzle.strings();
    let mut canvas = Canvas::default();
    let parts = vec![start_and_goal(&mut canvas, strings), paragraph(strings)];
    Picture::new(canvas, parts)
}

/// The attributes of an element that goes from one transform to another, and at rest has the second.
fn pulled(from: &str, to: &str) -> String {
    format!(r#"class="frogs-motion" style="--from:{from};--to:{to};transform:var(--to)""#)
}

fn shift((x, y): Point) -> String {
    format!("translate({x}px,{y}px)")
}

/// Stretches the line from (0, 0) to (1, 1) between two points.
///
/// Each number then changes evenly, so a string stays tied to its buttons as they move.
/// The tenths keep a level string from being scaled to nothing.
fn stretch([from, to]: [Point; 2]) -> String {
    format!("{}scale({}.1,{}.1)", shift(from), to.0 - from.0, to.1 - from.1)
}

/// The middle of a view box.
fn middle([left, top, width, height]: [i32; 4]) -> Point {
    (left + width / 2, top + height / 2)
}

pub fn untangling(puzzle: &Puzzle) -> Picture {
    let strings = &puzzle.strings();
    let (Some(mut board), Some(mut scene)) = (Scene::new(puzzle), Scene::untangled(strings)) else {
        return strings.picture();
    };
    if board.geometry == scene.geometry {
        board.geometry =
            Geometry::new(Ground::Buttons, circle(puzzle.board().stones(), 72.0), Vec::new());
    }
    let has_buttons = matches!(board.geometry.ground, Ground::Buttons | Ground::Ring);
    let spread = if has_buttons { 10 } else { SPREAD };
    let (old, new) = (board.geometry.view_box, scene.geometry.view_box);
    let (hub, (x, y)) = (middle(old), middle(new));
    let enlarged = |(a, b): Point| (x + (a - hub.0) * spread / 10, y + (b - hub.1) * spread / 10);
    let before = |stone| enlarged(board.geometry.centre(stone));
    let after = |stone| scene.geometry.centre(stone);

    let (mut canvas, mut svg) = (Canvas::default(), String::new());
    if !has_buttons {
        let ((x, y), [ground, _]) = (enlarged((0, 0)), board.stones_and_numbers(&mut canvas));
        svg += &format!(
            r#"<g class="frogs-motion" opacity="0" style="--name:frogs-fade" transform="translate({x} {y})scale({})">{ground}</g>"#,
            f64::from(spread) / 10.0
        );
    }
    svg += r##"<g style="--name:frogs-pull"><g stroke="#e0452b" stroke-width="2.5">"##;
    for line in &scene.geometry.lines {
        let motion = pulled(&stretch(line.map(before)), &stretch(line.map(after)));
        svg += &format!(r#"<path d="M0 0 1 1" vector-effect="non-scaling-stroke" {motion}/>"#);
    }
    svg += "</g>";
    for stone in puzzle.board().numbers() {
        let (cell, mut button) = (puzzle.start_cells()[stone], scene.button(&mut canvas, stone));
        if cell != EMPTY {
            button += &place(&scene.sprite(&mut canvas, cell, stone), (0, 1));
        }
        svg += &format!("<g {}>{button}</g>", pulled(&shift(before(stone)), &shift(after(stone))));
    }
    svg += "</g>";
    let [width, height] = [2, 3].map(|side| new[side].max(old[side] * spread / 10 + 8));
    scene.geometry.view_box = [x - width / 2, y - height / 2, width, height];
    let image =
        scene.image(100, format!("An animation. {strings}"), moving(KEYFRAMES, TICKS, &svg));
    Picture::new(canvas, vec![with_pause(image)])
}
