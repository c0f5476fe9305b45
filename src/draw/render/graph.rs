//! The position graph, with the start at the top and a layer for each distance from it.

use std::collections::BTreeSet;

use super::canvas::{Canvas, Point, arrowhead, letters, place, rounded, rounded_box};
use super::part::{Drawing, Part, READABLE, paragraph};
use super::{layers, results};
use crate::draw::graph::{Mark, Node, Sketch, dot};
use crate::draw::{Picture, Table};
use crate::text::{counted, escape};

/// With more positions than this, or a wider layer, the labels are left out.
const MAX_LABELLED: usize = 300;
const MAX_LABELLED_WIDTH: i32 = 2_000;

/// The most letters in a line of a label, and the most lines.
const MAX_LABEL: (i32, usize) = (32, 8);

/// The room on the left for the distances.
const MARGIN: i32 = 28;

impl Mark {
    const ALL: [Self; 5] = [Self::Goal, Self::Shortest, Self::Winnable, Self::Lost, Self::DeadEnd];

    fn meaning(self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::Shortest => "on a shortest solution",
            Self::Winnable => "can still be won",
            Self::Lost => "lost, but can move",
            Self::DeadEnd => "dead end",
        }
    }

    /// SVG of a box that reaches `x` and `y` either side of the origin.
    fn shape(self, (x, y): Point) -> String {
        let rect = |x, y, round, paint| rounded_box((0, 0), (x, y), round, paint);
        let round = y.min(9);
        match self {
            Self::Goal => {
                let ring = r#"fill="none" stroke="currentColor" stroke-width="1.5""#;
                let gold = r##"fill="#ffd94a" stroke="#222" stroke-width="1.5""##;
                rect(x + 2, y + 2, round + 2, ring) + &rect(x - 1, y - 1, round - 1, gold)
            }
            Self::Shortest => {
                rect(x, y, round, r##"fill="#d5f3c4" stroke="#2a9147" stroke-width="2.5""##)
            }
            Self::Winnable => rect(x, y, round, r##"fill="#fff" stroke="#2a9147""##),
            Self::Lost => rect(x, y, 0, r##"fill="#e4e4e4" stroke="#666" stroke-dasharray="3 2""##),
            Self::DeadEnd => {
                let flat = x - 4;
                format!(
                    r##"<path d="M-{0} 0L-{flat}-{y}H{flat}L{0} 0 {flat} {y}H-{flat}z" fill="#a8241c" stroke="#e8857c"/>"##,
                    x + 1
                )
            }
        }
    }
}

/// Half the width and height of a box that holds any label, if the labels fit.
fn label_box(nodes: &[Node], widest_layer: i32) -> Option<Point> {
    let longest = nodes.iter().flat_map(|node| node.label.lines()).map(letters).max().unwrap_or(1);
    let lines = nodes.iter().map(|node| node.label.lines().count()).max().unwrap_or(1).max(1);
    if nodes.len() > MAX_LABELLED || longest > MAX_LABEL.0 || lines > MAX_LABEL.1 {
        return None;
    }
    let half = (longest * 37 / 10 + 7, lines as i32 * 13 / 2 + 4);
    (2 * half.0 * widest_layer <= MAX_LABELLED_WIDTH).then_some(half)
}

pub fn graph(Sketch { nodes, census }: &Sketch) -> Picture {
    if nodes.is_empty() {
        let note = paragraph(format!("This graph is too big to draw. {census}"));
        return Picture::of(vec![note, results::layers(census)]);
    }
    let mut canvas = Canvas::default();
    let widest = census.layers().iter().copied().max().unwrap_or(1) as i32;
    let labelled = label_box(nodes, widest);
    let half = labelled.unwrap_or((6, 5));
    let column = 2 * half.0 + if labelled.is_some() { 8 } else { 5 };
    let row = 2 * half.1 + (14 + 3 * widest / 2).clamp(22, 56);
    let steps: BTreeSet<[usize; 2]> = (nodes.iter().enumerate())
        .flat_map(|(from, node)| node.next.iter().map(move |&to| [from, to]))
        .collect();
    // With costs, some distances have no position and so no row.
    let mut distances: Vec<usize> = nodes.iter().map(|node| node.depth).collect();
    distances.dedup();
    let depths: Vec<usize> =
        nodes.iter().map(|node| distances.partition_point(|&it| it < node.depth)).collect();
    let down: Vec<[usize; 2]> =
        steps.iter().copied().filter(|&[a, b]| depths[a] + 1 == depths[b]).collect();
    let centre =
        |(x, &depth): (f64, &usize)| rounded(x * f64::from(column), depth as f64 * f64::from(row));
    let at: Vec<Point> =
        layers::across(&depths, &down).into_iter().zip(&depths).map(centre).collect();

    let (mut svg, both_ways) = arrows(nodes, &steps, &at, half);
    let mut labels = String::new();
    for (node, &(x, y)) in nodes.iter().zip(&at) {
        svg += &place(&canvas.define(node.mark.shape(half)), (x, y));
        let top = y + 4 - (node.label.lines().count() as i32 - 1) * 13 / 2;
        let ink = if node.mark == Mark::DeadEnd { r##" fill="#fff""## } else { "" };
        for (line, index) in node.label.lines().zip(0..).filter(|_| labelled.is_some()) {
            labels +=
                &format!(r#"<text x="{x}" y="{}"{ink}>{}</text>"#, top + 13 * index, escape(line));
        }
    }
    let left = -half.0 - MARGIN - 4;
    for (depth, index) in distances.iter().zip(0..) {
        let (x, y) = (left + 12, index * row + 4);
        labels += &format!(r#"<text x="{x}" y="{y}" fill="currentColor">{depth}</text>"#);
    }
    svg += &format!(
        r##"<g font-family="monospace" font-size="12" text-anchor="middle" fill="#111">{labels}</g>"##
    );
    let (width, height) =
        ((widest - 1) * column + half.0 + 20 - left, (distances.len() as i32 - 1) * row);
    let view_box = [left, -half.1 - 6, width, height + 2 * half.1 + 24];
    let least = if labelled.is_some() { READABLE } else { 40 };
    let description = format!("The position graph. {census}");
    // The book offers the graph as a download.
    let image = Part::Drawing(Drawing { view_box, percent: 100, least, description, svg })
        .scrolling()
        .between(format!(r#"<div data-dot="{}">"#, escape(dot(nodes))), "</div>");

    let entry = |mark: Mark| match nodes.iter().filter(|node| node.mark == mark).count() {
        0 => None,
        number => Some((mark.shape((14, 7)), format!("{} ({number})", mark.meaning()))),
    };
    let mut note = format!(
        "{}. The start is at the top, and the numbers give the distance from it.",
        counted(nodes.len(), "position")
    );
    if nodes.iter().any(|node| !node.costs.is_empty()) {
        note += " A distance is the lowest cost.";
    }
    if both_ways {
        note += " A line with no arrowhead can be followed either way.";
    }
    if labelled.is_none() {
        note += " There is no room for labels.";
    }
    let key = Part::Key(Mark::ALL.into_iter().filter_map(entry).collect());
    let data = match labelled {
        Some(_) => {
            Part::Folded("The graph as a table".into(), vec![Part::Table(table(nodes).grid())])
        }
        None => results::layers(census),
    };
    Picture::new(canvas, vec![key, image, paragraph(note), data])
}

/// SVG of the steps, and whether any was drawn without a head because it can be undone.
fn arrows(
    nodes: &[Node],
    steps: &BTreeSet<[usize; 2]>,
    at: &[Point],
    half: Point,
) -> (String, bool) {
    let (mut thin, mut thick, mut both_ways) = (String::new(), String::new(), false);
    let winning = |node: usize| matches!(nodes[node].mark, Mark::Goal | Mark::Shortest);
    for &[from, to] in steps {
        let undone = from != to && steps.contains(&[to, from]);
        if undone && from > to {
            continue;
        }
        both_ways |= undone;
        let ((x0, y0), (x1, y1), rim) = (at[from], at[to], half.1 + 1);
        let lean = ((x1 - x0) / 5).clamp(-half.0 / 2, half.0 / 2);
        let (tail, bend, tip) = if y1 > y0 {
            ((x0 + lean, y0 + rim), None, (x1 - lean, y1 - rim - 1))
        } else if y1 == y0 {
            let lean = if from == to { -5 } else { lean };
            ((x0 + lean, y0 + rim), Some(((x0 + x1) / 2, y0 + rim + 22)), (x1 - lean, y1 + rim))
        } else {
            let side = half.0 + 1;
            ((x0 + side, y0), Some((x0.max(x1) + side + 30, (y0 + y1) / 2)), (x1 + side, y1))
        };
        let path = if y1 > y0 && winning(from) && winning(to) { &mut thick } else { &mut thin };
        let curve = bend.map_or(" ".to_string(), |(x, y)| format!("Q{x} {y} "));
        *path += &format!("M{} {}{curve}{} {}", tail.0, tail.1, tip.0, tip.1);
        if !undone {
            *path += &arrowhead(bend.unwrap_or(tail), tip, 5.0);
        }
    }
    let svg = format!(
        r##"<g fill="none" stroke-linecap="round"><path d="{thin}" stroke="currentColor" opacity=".6"/><path d="{thick}" stroke="#2a9147" stroke-width="2.5"/></g>"##
    );
    (svg, both_ways)
}

fn table(nodes: &[Node]) -> Table {
    let name = |number: usize| nodes[number].label.trim_end().replace('\n', "/");
    Table::new(["distance", "position", "state", "leads to"]).filled(nodes.len(), &mut |number| {
        let node = &nodes[number];
        let next: Vec<String> = node.next.iter().map(|&next| name(next)).collect();
        vec![node.depth.to_string(), name(number), node.mark.meaning().to_string(), next.join(", ")]
    })
}
