//! A route as a film strip.

use std::ops::Range;

use super::board::{Ground, Scene, show};
use super::canvas::{Canvas, place};
use super::part::{Part, Span, figure, heading, paragraph};
use crate::draw::Picture;
use crate::draw::route::{Replay, action, group_numbers};
use crate::draw::table::middle;
use crate::puzzle::{EMPTY, Move, MoveKind, Piece, Position, Route, Unit};
use crate::text::{capital, commas, counted, list};

const MAX_FRAMES: usize = 100;

/// The most pieces drawn in a strip, over all its frames.
const MAX_SPRITES: usize = 3_000;

/// A frame of more moves than this has no arrows, and counts its moves instead of listing them.
const MAX_ARROWS: usize = 6;

/// "9 jumps and 6 slides".
fn kinds(moves: &[Move]) -> String {
    let count = |kind: MoveKind| match moves.iter().filter(|step| step.kind() == kind).count() {
        0 => None,
        number => Some(counted(number, &kind.to_string())),
    };
    list([MoveKind::Jump, MoveKind::Slide, MoveKind::Leap].into_iter().filter_map(count), "and")
}

/// Whether the route ends solved, stuck or neither, in a sentence.
pub(super) fn verdict(route: &Route) -> String {
    let (unit, end) = (route.puzzle().unit(), route.last());
    let mut length = unit.counted(route.len());
    if unit != Unit::Moves {
        length += &format!(" ({})", counted(route.moves().len(), "move"));
    }
    if end.is_goal() && route.jumps() > 0 {
        format!("Solved in {length}: {}.", kinds(route.moves()))
    } else if end.is_goal() {
        format!("Solved in {length}.")
    } else if end.is_dead_end() {
        format!("Stuck after {length}: nothing can move.")
    } else {
        format!("Not solved yet, after {length}.")
    }
}

/// The start, then a frame after each stage of the route.
/// `caption` gets the index of a stage and the position before it.
fn strip(
    canvas: &mut Canvas,
    route: &Route,
    stages: &[Range<usize>],
    caption: &dyn Fn(usize, &Position) -> Vec<Span>,
    noun: &str,
) -> Vec<Part> {
    let (puzzle, start) = (route.puzzle(), route.start());
    let Some(scene) = Scene::new(puzzle).map(Scene::with_headroom) else {
        let ends = [("Start", &start), ("End", route.last())]
            .map(|(caption, shown)| figure(caption, show(canvas, puzzle, None, shown.cells())));
        return vec![Part::Row(ends.into()), paragraph("The board is too big to show every move.")];
    };
    let percent = if scene.geometry.ground == Ground::Row { 66 } else { 70 };
    let frame = |canvas: &mut Canvas, caption, shown: &Position, marks: &str| {
        Part::Figure(caption, vec![scene.position(canvas, shown.cells(), marks, percent)])
    };
    let pieces = start.cells().iter().filter(|&&cell| cell != EMPTY).count();
    let gap = middle(stages.len(), MAX_FRAMES.min(MAX_SPRITES / pieces.max(1)));
    let mut frames = vec![frame(canvas, vec![Span::Bold(say!("start", "Start"))], &start, "")];
    let (mut parts, mut replay) = (Vec::new(), Replay::new(route));
    for index in (0..gap.start).chain(gap.end..stages.len()) {
        if index == gap.end {
            let count = counted(gap.len(), noun);
            parts.push(Part::Row(std::mem::take(&mut frames)));
            parts.push(paragraph(say!("left-out", "… {count} left out …", count)));
        }
        let stage = stages[index].clone();
        let caption = caption(index, replay.after(stage.start));
        let mut marks = String::new();
        for at in stage.clone().filter(|_| stage.len() <= MAX_ARROWS) {
            let step = route.moves()[at];
            if puzzle.board().is_bank(step.to()) {
                let leaver =
                    scene.sprite(canvas, replay.after(at).cells()[step.from()], step.from());
                marks += &place(&leaver, scene.seat(step.to()));
            }
            marks += &scene.arrow(step);
        }
        frames.push(frame(canvas, caption, replay.after(stage.end), &marks));
    }
    parts.push(Part::Row(frames));
    parts
}

/// A frame for each single move.
pub(super) fn film(canvas: &mut Canvas, route: &Route) -> Vec<Part> {
    let (groups, noun) = (group_numbers(route), route.puzzle().unit().noun());
    let caption = |index: usize, before: &Position| {
        let (step, number) = (route.moves()[index], Span::Bold(commas(index + 1) + "."));
        let mut words =
            vec![number, Span::Plain(action(before, step)), Span::Move(step.to_string())];
        words.extend(groups.as_ref().map(|it| Span::Plain(format!("({noun}\u{a0}{})", it[index]))));
        words
    };
    let stages: Vec<Range<usize>> = (0..route.moves().len()).map(|at| at..at + 1).collect();
    strip(canvas, route, &stages, &caption, "move")
}

pub fn route(route: &Route) -> Picture {
    let mut canvas = Canvas::default();
    let parts = [film(&mut canvas, route), vec![heading(verdict(route))]].concat();
    Picture::new(canvas, parts)
}

pub fn runs(route: &Route) -> Picture {
    let mut end = 0;
    let next = |length: usize| {
        end += length;
        end - length..end
    };
    let stages: Vec<Range<usize>> = route.runs().into_iter().map(next).collect();
    let caption = |index: usize, before: &Position| {
        let moves = &route.moves()[stages[index].clone()];
        let team = before.piece(moves[0].from()).map(Piece::team);
        let mates = route.puzzle().pieces().iter().filter(|piece| Some(piece.team()) == team);
        let who = match mates.collect::<Vec<_>>()[..] {
            [only] => only.plural().to_string(),
            ref several => list(several.iter().map(|piece| piece.symbol()), "and"),
        };
        let how = if moves.len() <= MAX_ARROWS {
            moves.iter().map(|step| step.kind().to_string()).collect::<Vec<_>>().join(", ")
        } else {
            kinds(moves)
        };
        vec![
            Span::Bold(format!("Run {}.", index + 1)),
            Span::Plain(format!("{}: {how}", capital(&who))),
        ]
    };
    let mut canvas = Canvas::default();
    let mut parts = strip(&mut canvas, route, &stages, &caption, "run");
    parts.push(heading(verdict(route)));
    Picture::new(canvas, parts)
}
