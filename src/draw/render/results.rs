//! Pictures of what a check or a search found.

use super::film::{film, verdict};
use super::html::{Canvas, folded, heading, paragraph};
use crate::draw::{Picture, Table};
use crate::notation::Check;
use crate::search::{Census, Solution, Status};
use crate::text::commas;

pub(in crate::draw) fn check(check: &Check) -> Picture {
    let mut canvas = Canvas::default();
    let ending = match check.reason() {
        Some(reason) => heading("Not solved.") + &paragraph(reason),
        None => heading(verdict(check.route())),
    };
    let body = paragraph(check.reading()) + &film(&mut canvas, check.route()) + &ending;
    Picture::new(canvas, body)
}

pub(in crate::draw) fn solution(solution: &Solution) -> Picture {
    let Some(route) = solution.route() else { return Picture::message(solution) };
    let mut canvas = Canvas::default();
    let ending = heading(verdict(route) + " No solution is shorter.");
    let body = film(&mut canvas, route) + &ending;
    Picture::new(canvas, body)
}

pub(in crate::draw) fn census(census: &Census) -> Picture {
    let mut canvas = Canvas::default();
    let mut table = Table::new(["census", "number"]);
    table.row(("positions reached", commas(census.reachable())));
    table.row(("dead ends", commas(census.dead_ends())));
    table.row(("distance to the farthest position", commas(census.farthest())));
    if let Some(minimum) = census.minimum() {
        table.row(("length of a shortest solution", commas(minimum)));
        table.row(("shortest solutions", commas(census.shortest_routes())));
    }
    let mut body = table.html(&mut canvas);
    if census.status() != Status::Solved {
        body += &paragraph(census);
    }
    body += &layers(&mut canvas, census);
    Picture::new(canvas, body)
}

/// A folded table of how many positions lie at each distance.
pub(super) fn layers(canvas: &mut Canvas, census: &Census) -> String {
    let sizes = census.layers();
    let table = Table::new(["distance from the start", "positions"])
        .filled(sizes.len(), &mut |depth| vec![commas(depth), commas(sizes[depth])]);
    folded("Positions at each distance", &table.html(canvas))
}
