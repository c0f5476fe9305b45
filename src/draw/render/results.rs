//! Pictures of what a check or a search found.

use super::canvas::Canvas;
use super::film::{film, verdict};
use super::part::{Part, heading, paragraph};
use crate::draw::{Picture, Table};
use crate::notation::Check;
use crate::search::{Census, Solution, Status};
use crate::text::commas;

pub fn check(check: &Check) -> Picture {
    let mut canvas = Canvas::default();
    let ending = match check.reason() {
        Some(reason) => vec![heading("Not solved."), paragraph(reason)],
        None => vec![heading(verdict(check.route()))],
    };
    let parts = [vec![paragraph(check.reading())], film(&mut canvas, check.route()), ending];
    Picture::new(canvas, parts.concat())
}

pub fn solution(solution: &Solution) -> Picture {
    let Some(route) = solution.route() else { return Picture::of(vec![paragraph(solution)]) };
    let mut canvas = Canvas::default();
    let mut parts = film(&mut canvas, route);
    parts.push(heading(verdict(route) + " No solution is shorter."));
    Picture::new(canvas, parts)
}

pub fn census(census: &Census) -> Picture {
    let mut table = Table::new(["census", "number"]);
    table.row(("positions reached", commas(census.reachable())));
    table.row(("dead ends", commas(census.dead_ends())));
    table.row(("distance to the farthest position", commas(census.farthest())));
    if let Some(minimum) = census.minimum() {
        table.row(("length of a shortest solution", commas(minimum)));
        table.row(("shortest solutions", commas(census.shortest_routes())));
    }
    let mut parts = vec![Part::Table(table.grid())];
    if census.status() != Status::Solved {
        parts.push(paragraph(census));
    }
    parts.push(layers(census));
    Picture::of(parts)
}

/// A folded table of how many positions lie at each distance.
pub(super) fn layers(census: &Census) -> Part {
    let sizes = census.layers();
    let table = Table::new(["distance from the start", "positions"])
        .filled(sizes.len(), &mut |depth| vec![commas(depth), commas(sizes[depth])]);
    Part::Folded("Positions at each distance".into(), vec![Part::Table(table.grid())])
}
