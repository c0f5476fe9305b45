//! Pictures of a puzzle and of a position.

use super::board::{Scene, describe, needs_naming, show};
use super::html::{Canvas, figure, heading, paragraph, row};
use crate::draw::Picture;
use crate::puzzle::{ANY, Position, Puzzle};
use crate::text::capital;

pub(super) fn goal_caption(puzzle: &Puzzle) -> String {
    if puzzle.goals().len() > 1 {
        say!("goal-several", "A goal")
    } else if puzzle.goals()[0].contains(&ANY) {
        say!("goal-any", "Goal (? is anything)")
    } else if puzzle.board().has_banks() {
        say!("goal-banks", "Goal: everyone has left")
    } else {
        say!("goal", "Goal")
    }
}

/// A figure for each goal. Several are drawn small.
fn goals(canvas: &mut Canvas, puzzle: &Puzzle, scene: Option<&Scene>) -> String {
    const MOST: usize = 12;
    let mut html = String::new();
    for goal in puzzle.goals().iter().take(MOST) {
        let board = match scene.filter(|_| puzzle.goals().len() > 1) {
            Some(scene) => {
                let drawing = scene.drawing(canvas, goal);
                scene.image(canvas, 60, &describe(puzzle, goal), &drawing)
            }
            None => show(canvas, puzzle, scene, goal),
        };
        html += &figure(&goal_caption(puzzle), &board);
    }
    if let Some(more @ 1..) = puzzle.goals().len().checked_sub(MOST) {
        html += &paragraph(say!("and-more", "and {more} more", more));
    }
    html
}

/// The goal alone, to stand beside a playable board.
#[cfg(feature = "web")]
pub(crate) fn goal(puzzle: &Puzzle) -> Picture {
    let (mut canvas, scene) = (Canvas::default(), Scene::new(puzzle));
    let mut body = row(&goals(&mut canvas, puzzle, scene.as_ref()));
    if puzzle.pieces().iter().any(needs_naming) {
        body += &paragraph(capital(&puzzle.summary()) + ".");
    }
    Picture::new(canvas, body)
}

pub(in crate::draw) fn puzzle(puzzle: &Puzzle) -> Picture {
    let (mut canvas, scene) = (Canvas::default(), Scene::new(puzzle));
    let start = figure(
        &say!("start", "Start"),
        &show(&mut canvas, puzzle, scene.as_ref(), puzzle.start_cells()),
    );
    let boards = [start, goals(&mut canvas, puzzle, scene.as_ref())];
    let mut body = puzzle.title().map(heading).unwrap_or_default() + &row(&boards.concat());
    if puzzle.pieces().iter().any(needs_naming) {
        body += &paragraph(capital(&puzzle.summary()) + ".");
    }
    Picture::new(canvas, body + &paragraph(puzzle.rules())).playable(&puzzle.to_toml())
}

pub(in crate::draw) fn position(position: &Position) -> Picture {
    let (mut canvas, puzzle) = (Canvas::default(), position.puzzle());
    let body = show(&mut canvas, puzzle, Scene::new(puzzle).as_ref(), position.cells());
    Picture::new(canvas, body)
}
