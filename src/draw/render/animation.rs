//! A route that plays itself, by CSS alone.

use super::board::{Ground, Scene, describe};
use super::canvas::{Canvas, Point, name_for, place};
use super::film::verdict;
use super::part::{Part, Span, paragraph};
use crate::draw::route::action;
use crate::draw::{Draw, Picture};
use crate::puzzle::{EMPTY, Route};
use crate::text::{commas, escape};

/// A longer route is played only this far.
const MAX_MOVES: usize = 200;

/// Time is counted in ticks of a tenth of a second. A move takes this many, with its pause.
const BEAT: usize = 10;

/// The ticks for which a piece is on its way.
const FLIGHT: usize = 6;

/// The ticks before the first move, and after the last.
const REST: usize = 15;

/// SVG that moves by these keyframes, once in so many ticks.
pub(super) fn moving(keyframes: &str, ticks: usize, svg: &str) -> String {
    format!(r#"<style>{keyframes}</style><g style="--time:{}ms">{svg}</g>"#, ticks * 100)
}

/// Adds a box to tick that pauses a moving drawing.
pub(super) fn with_pause(drawing: Part) -> Part {
    drawing.between(
        r#"<div class="frogs-film">"#,
        r#"<label class="frogs-pause" hidden="hidden"><input type="checkbox"/> Pause</label></div>"#,
    )
}

/// The keyframes of one animation.
struct Timeline {
    ticks: usize,
    css: String,
}

impl Timeline {
    /// Adds keyframes that give a property these values at these ticks, and returns their name.
    fn add(&mut self, property: &str, values: &[(usize, String)]) -> String {
        let last = values.last().map(|(_, value)| (self.ticks, value.clone()));
        let frame = |(tick, value): &(usize, String)| {
            let share = tick * 10_000 / self.ticks;
            format!("{}.{:02}%{{{property}:{value}}}", share / 100, share % 100)
        };
        let frames: String = values.iter().chain(&last).map(frame).collect();
        let name = name_for(&frames);
        self.css += &format!("@keyframes {name}{{{frames} }}");
        name
    }

    /// SVG that can be seen from each tick marked true until the next marked false.
    fn shown(&mut self, svg: &str, changes: &[(usize, bool)]) -> String {
        let opacity = |&(tick, seen): &(usize, bool)| (tick, u8::from(seen).to_string());
        let values: Vec<(usize, String)> = changes.iter().map(opacity).collect();
        let name = self.add("opacity", &values);
        format!(
            r#"<g class="frogs-motion" opacity="{}" style="--name:{name};--ease:step-end">{svg}</g>"#,
            values[0].1
        )
    }
}

/// One piece: where it is at each tick, and its sprite, which is `None` once it has left.
struct Actor {
    path: Vec<(usize, Point)>,
    looks: Vec<(usize, Option<String>)>,
}

impl Actor {
    fn svg(&self, timeline: &mut Timeline) -> String {
        let mut sprites: Vec<&String> = self.looks.iter().flat_map(|(_, look)| look).collect();
        sprites.sort();
        sprites.dedup();
        let mut svg = String::new();
        for sprite in sprites {
            let worn =
                |(tick, look): &(usize, Option<String>)| (*tick, look.as_ref() == Some(sprite));
            let mut changes: Vec<(usize, bool)> = self.looks.iter().map(worn).collect();
            changes.dedup_by_key(|&mut (_, seen)| seen);
            let drawn = place(sprite, (0, 0));
            svg += &if changes.len() == 1 { drawn } else { timeline.shown(&drawn, &changes) };
        }
        let shift = |&(tick, (x, y)): &(usize, Point)| (tick, format!("translate({x}px,{y}px)"));
        let name = timeline.add("transform", &self.path.iter().map(shift).collect::<Vec<_>>());
        let (x, y) = self.path[0].1;
        format!(
            r#"<g class="frogs-motion" transform="translate({x} {y})" style="--name:{name};--ease:linear">{svg}</g>"#
        )
    }
}

pub fn animation(route: &Route) -> Picture {
    let puzzle = route.puzzle();
    let Some(mut scene) = Scene::new(puzzle).filter(|_| !route.is_empty()) else {
        return route.picture();
    };
    let lift = if scene.geometry.ground == Ground::Row { 36 } else { 16 };
    let [left, top, width, height] = scene.geometry.view_box;
    let wider = width.max(240);
    scene.geometry.view_box = [left, top - lift, wider, height + lift + 26];
    let moves = &route.moves()[..route.moves().len().min(MAX_MOVES)];
    let mut timeline = Timeline { ticks: 2 * REST + BEAT * moves.len(), css: String::new() };
    let (mut canvas, mut position) = (Canvas::default(), route.start());
    let alternative =
        format!("An animation. {} {}", describe(puzzle, position.cells()), verdict(route));
    let cast = |(stone, &cell): (usize, &u8)| {
        (cell != EMPTY).then(|| Actor {
            path: vec![(0, scene.seat(stone))],
            looks: vec![(0, Some(scene.sprite(&mut canvas, cell, stone)))],
        })
    };
    let mut on: Vec<Option<Actor>> = position.cells().iter().enumerate().map(cast).collect();
    let (mut gone, mut captions) = (Vec::new(), String::new());
    let line = format!(r#"x="{}" y="{}""#, left + 2, top + height + 20);
    let caption = timeline.add("opacity", &[(0, "1".into()), (BEAT, "0".into())]);
    for (index, &step) in moves.iter().enumerate() {
        let Some(mut actor) = on[step.from()].take() else { continue };
        let (tick, from, to) =
            (REST + BEAT * index, scene.seat(step.from()), scene.seat(step.to()));
        actor.path.push((tick, from));
        // A jump follows a parabola, in sixths.
        for part in [1, 2, 4, 5].into_iter().filter(|_| step.is_jump()) {
            let along = |a: i32, b: i32| a + (b - a) * part / 6;
            let point = (along(from.0, to.0), along(from.1, to.1) - lift * part * (6 - part) / 8);
            actor.path.push((tick + FLIGHT * part as usize / 6, point));
        }
        actor.path.push((tick + FLIGHT, to));
        if puzzle.board().is_bank(step.to()) {
            actor.looks.push((tick + BEAT, None));
            gone.push(actor);
        } else {
            let look = scene.sprite(&mut canvas, position.cells()[step.from()], step.to());
            actor.looks.push((tick + FLIGHT, Some(look)));
            on[step.to()] = Some(actor);
        }
        captions += &format!(
            r#"<text class="frogs-motion" {line} opacity="0" style="--wait:{}ms">{}. {} {step}</text>"#,
            tick * 100,
            index + 1,
            escape(action(&position, step))
        );
        position.apply(step);
    }
    let mut svg = scene.ground(&mut canvas);
    on.iter().flatten().chain(&gone).for_each(|actor| svg += &actor.svg(&mut timeline));
    svg += &format!(
        r#"<g font-size="15" fill="currentColor" style="--name:{caption};--ease:step-end">{captions}</g>"#
    );
    let film =
        with_pause(scene.image(110, alternative, moving(&timeline.css, timeline.ticks, &svg)));
    let mut listed = vec![Span::Plain("Moves:".into())];
    listed.extend(moves.iter().map(|step| Span::Move(step.to_string())));
    let mut parts =
        vec![film, Part::Paragraph(listed).between(r#"<div class="frogs-still">"#, "</div>")];
    if moves.len() < route.moves().len() {
        let all = commas(route.moves().len());
        parts.push(paragraph(format!("These are the first {MAX_MOVES} of {all} moves.")));
    }
    parts.push(paragraph(verdict(route)));
    Picture::new(canvas, parts)
}
