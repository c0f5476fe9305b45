//! Pictures of a puzzle and of a position.

use super::board::{Scene, needs_naming, show};
use super::canvas::Canvas;
use super::part::{Part, figure, heading, paragraph};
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
fn goals(canvas: &mut Canvas, puzzle: &Puzzle, scene: Option<&Scene>) -> Vec<Part> {
    const MOST: usize = 12;
    let mut parts = Vec::new();
    for goal in puzzle.goals().iter().take(MOST) {
        let board = match scene.filter(|_| puzzle.goals().len() > 1) {
            Some(scene) => scene.position(canvas, goal, "", 60),
            None => show(canvas, puzzle, scene, goal),
        };
        parts.push(figure(goal_caption(puzzle), board));
    }
    if let Some(more @ 1..) = puzzle.goals().len().checked_sub(MOST) {
        parts.push(paragraph(say!("and-more", "and {more} more", more)));
    }
    parts
}

/// What the pieces are called, if their looks do not say.
fn names(puzzle: &Puzzle) -> Option<Part> {
    puzzle.pieces().iter().any(needs_naming).then(|| paragraph(capital(&puzzle.summary()) + "."))
}

/// The goal alone, to stand beside a playable board. Of several, all but the first are folded away.
#[cfg(feature = "web")]
pub fn goal(puzzle: &Puzzle) -> Picture {
    let (mut canvas, scene) = (Canvas::default(), Scene::new(puzzle));
    let mut first = goals(&mut canvas, puzzle, scene.as_ref());
    let others = Some(first.split_off(1)).filter(|others| !others.is_empty());
    let fold =
        |others| Part::Folded(say!("goal-others", "The other goals"), vec![Part::Row(others)]);
    let parts = [Some(Part::Row(first)), others.map(fold), names(puzzle)];
    Picture::new(canvas, parts.into_iter().flatten().collect())
}

pub fn puzzle(puzzle: &Puzzle) -> Picture {
    let (mut canvas, scene) = (Canvas::default(), Scene::new(puzzle));
    let start = show(&mut canvas, puzzle, scene.as_ref(), puzzle.start_cells());
    let mut boards = vec![figure(say!("start", "Start"), start)];
    boards.extend(goals(&mut canvas, puzzle, scene.as_ref()));
    let (title, rules) = (puzzle.title().map(heading), paragraph(puzzle.rules()));
    let parts = [title, Some(Part::Row(boards)), names(puzzle), Some(rules)];
    Picture::playable(canvas, parts.into_iter().flatten().collect(), Some(puzzle.to_toml()))
}

pub fn position(position: &Position) -> Picture {
    let (mut canvas, puzzle) = (Canvas::default(), position.puzzle());
    let board = show(&mut canvas, puzzle, Scene::new(puzzle).as_ref(), position.cells());
    Picture::new(canvas, vec![board])
}
