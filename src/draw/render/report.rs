//! The parts of a written argument.

use super::board::{Scene, describe, show};
use super::film::film;
use super::html::{Canvas, escape, figure, heading, paragraph, row};
use crate::draw::{Picture, Table};
use crate::proof::report::Block;
use crate::puzzle::{Piece, Puzzle, Route};
use crate::text::list;

pub(in crate::draw) fn report(blocks: &[Block]) -> Picture {
    let mut canvas = Canvas::default();
    let body = blocks.iter().map(|one| block(&mut canvas, one)).collect();
    Picture::new(canvas, body)
}

pub(super) fn block(canvas: &mut Canvas, block: &Block) -> String {
    match block {
        Block::Text(text) => paragraph(text),
        Block::Verdict(text) => heading(text),
        Block::Table(rows) => {
            let mut table = Table::new(rows.first().into_iter().flatten());
            rows.iter().skip(1).for_each(|cells| table.row(cells));
            table.html(canvas)
        }
        Block::Boards(boards) => row(&String::from_iter(
            boards
                .iter()
                .map(|(caption, route)| figure(&escape(caption), &about_to_move(canvas, route))),
        )),
        Block::Film(route) => film(canvas, route),
        Block::Weights(puzzle, weights) => {
            let boards = puzzle
                .pieces()
                .iter()
                .zip(weights)
                .map(|(piece, own)| weighed(canvas, puzzle, piece, own));
            boards
                .collect::<Option<String>>()
                .map_or_else(|| format!("<pre>{}</pre>", escape(block)), |boards| row(&boards))
        }
    }
}

fn about_to_move(canvas: &mut Canvas, route: &Route) -> String {
    let (puzzle, start) = (route.puzzle(), route.start());
    let Some(scene) = Scene::new(puzzle).map(Scene::with_headroom) else {
        return show(canvas, puzzle, None, start.cells());
    };
    let arrow = route.moves().first().map(|&step| scene.arrow(step)).unwrap_or_default();
    let svg = scene.drawing(canvas, start.cells()) + &arrow;
    scene.image(canvas, 80, &describe(puzzle, start.cells()), &svg)
}

/// The empty board with a number on each stone.
fn weighed(canvas: &mut Canvas, puzzle: &Puzzle, piece: &Piece, weights: &[i64]) -> Option<String> {
    let scene = Scene::new(puzzle)?;
    let number = |(stone, weight)| {
        let (x, y) = scene.seat(stone);
        format!(r#"<text x="{x}" y="{}">{weight}</text>"#, y + 10)
    };
    let numbers: String = puzzle.board().numbers().zip(weights).map(number).collect();
    let svg = format!(
        r##"{}<g font-size="28" font-weight="bold" text-anchor="middle" fill="#a3281a">{numbers}</g>"##,
        scene.ground(canvas)
    );
    let alternative = format!("From stone 1, the weights are {}.", list(weights, "and"));
    Some(figure(
        &escape(format!("Weights for a {}", piece.name())),
        &scene.image(canvas, 70, &alternative, &svg),
    ))
}
