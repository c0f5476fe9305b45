//! A route as a film strip.

use std::ops::Range;

use super::board::{Ground, Scene, describe, show};
use super::html::{Canvas, escape, figure, heading, paragraph, place, row};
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

/// The start, then a frame after each part of the route.
/// `caption` gets the index of a part and the position before it, and returns HTML.
fn strip(
    canvas: &mut Canvas,
    route: &Route,
    parts: &[Range<usize>],
    caption: &dyn Fn(usize, &Position) -> String,
    noun: &str,
) -> String {
    let (puzzle, start) = (route.puzzle(), route.start());
    let Some(scene) = Scene::new(puzzle).map(Scene::with_headroom) else {
        let ends = [("Start", &start), ("End", route.last())]
            .map(|(caption, shown)| figure(caption, &show(canvas, puzzle, None, shown.cells())));
        return row(&ends.concat()) + &paragraph("The board is too big to show every move.");
    };
    let percent = if scene.geometry.ground == Ground::Row { 66 } else { 70 };
    let frame = |canvas: &mut Canvas, caption: &str, shown: &Position, marks: &str| {
        let svg = scene.drawing(canvas, shown.cells()) + marks;
        figure(caption, &scene.image(canvas, percent, &describe(puzzle, shown.cells()), &svg))
    };
    let pieces = start.cells().iter().filter(|&&cell| cell != EMPTY).count();
    let gap = middle(parts.len(), MAX_FRAMES.min(MAX_SPRITES / pieces.max(1)));
    let (mut html, mut frames) =
        (String::new(), frame(canvas, &format!("<b>{}</b>", say!("start", "Start")), &start, ""));
    let mut replay = Replay::new(route);
    for index in (0..gap.start).chain(gap.end..parts.len()) {
        if index == gap.end {
            html += &row(&std::mem::take(&mut frames));
            html += &paragraph(say!(
                "left-out",
                "… {count} left out …",
                count = counted(gap.len(), noun)
            ));
        }
        let part = parts[index].clone();
        let caption = caption(index, replay.after(part.start));
        let mut marks = String::new();
        for at in part.clone().filter(|_| part.len() <= MAX_ARROWS) {
            let step = route.moves()[at];
            if puzzle.board().is_bank(step.to()) {
                let leaver =
                    scene.sprite(canvas, replay.after(at).cells()[step.from()], step.from());
                marks += &place(&leaver, scene.seat(step.to()));
            }
            marks += &scene.arrow(step);
        }
        frames += &frame(canvas, &caption, replay.after(part.end), &marks);
    }
    html + &row(&frames)
}

/// A frame for each single move.
pub(super) fn film(canvas: &mut Canvas, route: &Route) -> String {
    let (groups, noun) = (group_numbers(route), route.puzzle().unit().noun());
    let caption = |index: usize, before: &Position| {
        let step = route.moves()[index];
        let group = groups.as_ref().map(|groups| format!(" ({noun}&#160;{})", groups[index]));
        format!(
            "<b>{}.</b> {} <bdi>{step}</bdi>{}",
            commas(index + 1),
            escape(action(before, step)),
            group.unwrap_or_default()
        )
    };
    let parts: Vec<Range<usize>> = (0..route.moves().len()).map(|at| at..at + 1).collect();
    strip(canvas, route, &parts, &caption, "move")
}

pub(in crate::draw) fn route(route: &Route) -> Picture {
    let mut canvas = Canvas::default();
    let body = film(&mut canvas, route) + &heading(verdict(route));
    Picture::new(canvas, body)
}

pub(in crate::draw) fn runs(route: &Route) -> Picture {
    let mut end = 0;
    let next = |length: usize| {
        end += length;
        end - length..end
    };
    let parts: Vec<Range<usize>> = route.runs().into_iter().map(next).collect();
    let caption = |index: usize, before: &Position| {
        let moves = &route.moves()[parts[index].clone()];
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
        format!("<b>Run {}.</b> {}: {how}", index + 1, escape(capital(&who)))
    };
    let mut canvas = Canvas::default();
    let body = strip(&mut canvas, route, &parts, &caption, "run") + &heading(verdict(route));
    Picture::new(canvas, body)
}
