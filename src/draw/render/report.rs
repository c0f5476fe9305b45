//! The parts of a written argument.

use super::board::{Scene, shape, show};
use super::canvas::Canvas;
use super::film::film;
use super::part::{Part, figure, heading, paragraph};
use crate::draw::{Picture, Table};
use crate::proof::report::{Block, caption};
use crate::puzzle::{Piece, Route};
use crate::text::list;

/// Keeps the lines and columns of a paragraph.
const VERBATIM: &str = r#"<div style="white-space:pre;font-family:monospace">"#;

pub fn report(blocks: &[Block]) -> Picture {
    let mut canvas = Canvas::default();
    let parts = blocks.iter().flat_map(|one| block(&mut canvas, one)).collect();
    Picture::new(canvas, parts)
}

pub(super) fn block(canvas: &mut Canvas, block: &Block) -> Vec<Part> {
    vec![match block {
        Block::Text(text) => paragraph(text),
        Block::Verdict(text) => heading(text),
        Block::Table(rows) => {
            let mut table = Table::new(rows.first().into_iter().flatten());
            rows.iter().skip(1).for_each(|cells| table.row(cells));
            Part::Table(table.grid())
        }
        Block::Boards(boards) => Part::Row(Vec::from_iter(
            boards.iter().map(|(caption, route)| figure(caption, about_to_move(canvas, route))),
        )),
        Block::Shapes(puzzle, shapes) => {
            Part::Row(Vec::from_iter((1..).zip(shapes).map(|(number, one)| {
                figure(caption(number, one, puzzle), shape(canvas, puzzle, one))
            })))
        }
        Block::Folded(name, blocks) => {
            let parts = blocks.iter().flat_map(|one| self::block(canvas, one));
            Part::Folded(name.clone(), parts.collect())
        }
        Block::Film(route) => return film(canvas, route),
        Block::Weights(puzzle, weights) => match Scene::new(puzzle) {
            Some(scene) => {
                let each = puzzle.pieces().iter().zip(weights);
                Part::Row(each.map(|(piece, own)| weighed(canvas, &scene, piece, own)).collect())
            }
            None => paragraph(block).between(VERBATIM, "</div>"),
        },
    }]
}

fn about_to_move(canvas: &mut Canvas, route: &Route) -> Part {
    let (puzzle, start) = (route.puzzle(), route.start());
    let Some(scene) = Scene::new(puzzle).map(Scene::with_headroom) else {
        return show(canvas, puzzle, None, start.cells());
    };
    let arrow = route.moves().first().map(|&step| scene.arrow(step)).unwrap_or_default();
    scene.position(canvas, start.cells(), &arrow, 80)
}

/// The empty board with a number on each stone.
fn weighed(canvas: &mut Canvas, scene: &Scene, piece: &Piece, weights: &[i64]) -> Part {
    let number = |(stone, weight)| {
        let (x, y) = scene.seat(stone);
        format!(r#"<text x="{x}" y="{}">{weight}</text>"#, y + 10)
    };
    let numbers: String = scene.puzzle.board().numbers().zip(weights).map(number).collect();
    let svg = format!(
        r##"{}<g font-size="28" font-weight="bold" text-anchor="middle" fill="#a3281a">{numbers}</g>"##,
        scene.ground(canvas)
    );
    let alternative = format!("From stone 1, the weights are {}.", list(weights, "and"));
    figure(format!("Weights for a {}", piece.name()), scene.image(70, alternative, svg))
}
