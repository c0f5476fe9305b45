//! Pictures of a puzzle and of a position.

use super::board::{Scene, needs_naming, show};
use super::html::{Canvas, figure, heading, paragraph, row};
use crate::draw::Picture;
use crate::puzzle::{ANY, Position, Puzzle};
use crate::text::capital;

pub(super) fn goal_caption(puzzle: &Puzzle) -> String {
    if puzzle.goal_cells().contains(&ANY) {
        say!("goal-any", "Goal (? is anything)")
    } else if puzzle.board().has_banks() {
        say!("goal-banks", "Goal: everyone has left")
    } else {
        say!("goal", "Goal")
    }
}

/// The goal alone, to stand beside a playable board.
#[cfg(feature = "web")]
pub(crate) fn goal(puzzle: &Puzzle) -> Picture {
    let (mut canvas, scene) = (Canvas::default(), Scene::new(puzzle));
    let board = show(&mut canvas, puzzle, scene.as_ref(), puzzle.goal_cells());
    let mut body = row(&figure(&goal_caption(puzzle), &board));
    if puzzle.pieces().iter().any(needs_naming) {
        body += &paragraph(capital(&puzzle.summary()) + ".");
    }
    Picture::new(canvas, body)
}

pub(in crate::draw) fn puzzle(puzzle: &Puzzle) -> Picture {
    let (mut canvas, scene) = (Canvas::default(), Scene::new(puzzle));
    let boards = [
        (say!("start", "Start"), puzzle.start_cells()),
        (goal_caption(puzzle), puzzle.goal_cells()),
    ]
    .map(|(caption, cells)| figure(&caption, &show(&mut canvas, puzzle, scene.as_ref(), cells)));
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
