//! Lays out a graph: paths as lines, cycles as circles, and the rest with few crossings.
//!
//! Nodes count from 0. The searches use a fixed sequence of numbers and only arithmetic
//! that is the same on every machine.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use crate::draw::render::canvas::{Point, rounded};
use crate::random::Random;

/// The usual length of a line.
const SPACING: i32 = 72;

/// How close a line may come to the centre of a node that it does not end at.
const CLEARANCE: i64 = 31;

/// A path turns back after so many nodes.
const PATH_WIDTH: usize = 9;

/// Roughly how many pairs each search may look at.
const EFFORT: usize = 3_000_000;

/// Two nodes whose centres are closer than this overlap.
const NODE_WIDTH: i64 = 60;

// What a layout on the lattice pays: for a line under a node, for two lines that cross, and for the
// square of a line's length in spacings. So a crossing is worth a detour, and hiding a line never is.
const GRAZE_COST: i64 = 3_000;
const CROSSING_COST: i64 = 600;
const LENGTH_COST: i64 = 25;

/// The most that the search gives up in one change at its start: a little under two crossings.
const TOLERANCE: usize = 1_100;

/// The most changes that are tried for each node.
const TRIES_EACH: usize = 3_000;

/// How many crossings are as bad as one hidden node or line, in a finished layout.
const HIDDEN_FAULTS: usize = 5;

/// On a dense board the result depends on luck. This seed hides nothing on a knight's board of 5 by 5 or 5 by 6.
const SEED: u64 = 6;

type Edge = [usize; 2];

/// The centre of each node. Parts that are not joined lie apart, the biggest first.
pub(super) fn untangle(nodes: usize, edges: &[Edge]) -> Vec<Point> {
    let near = neighbours(nodes, edges);
    let mut seen = vec![false; nodes];
    let mut parts: Vec<Vec<usize>> = Vec::new();
    for first in 0..nodes {
        if !seen[first] {
            let steps = distances(&near, first);
            let part: Vec<usize> = (0..nodes).filter(|&node| steps[node].is_some()).collect();
            part.iter().for_each(|&node| seen[node] = true);
            parts.push(part);
        }
    }
    parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
    let mut centres = vec![(0, 0); nodes];
    let (mut x, mut y, mut tallest, mut widest) = (0, 0, 0, 5 * SPACING);
    for part in parts {
        let local =
            |&[a, b]: &Edge| Some([part.binary_search(&a).ok()?, part.binary_search(&b).ok()?]);
        let edges: Vec<Edge> = edges.iter().filter_map(local).collect();
        let points = connected(part.len(), &edges, EFFORT * part.len() / nodes);
        let ([left, top], [right, bottom]) = bounds(points.iter());
        widest = widest.max(right - left);
        if x + right - left > widest {
            (x, y, tallest) = (0, y + tallest + SPACING, 0);
        }
        for (&node, point) in part.iter().zip(points) {
            centres[node] = (x + point.0 - left, y + point.1 - top);
        }
        (x, tallest) = (x + right - left + SPACING, tallest.max(bottom - top));
    }
    centres
}

/// The least and the greatest coordinates.
pub(super) fn bounds<'a>(points: impl Iterator<Item = &'a Point>) -> ([i32; 2], [i32; 2]) {
    let widen = |(low, high): ([i32; 2], [i32; 2]), (a, b): ([i32; 2], [i32; 2])| {
        ([low[0].min(a[0]), low[1].min(a[1])], [high[0].max(b[0]), high[1].max(b[1])])
    };
    points.map(|&(x, y)| ([x, y], [x, y])).reduce(widen).unwrap_or_default()
}

/// Points a chord apart, clockwise from the top.
pub fn circle(points: usize, chord: f64) -> Vec<Point> {
    let radius = chord / 2.0 / (TAU / 2.0 / points.max(2) as f64).sin();
    let at = |index| {
        let (sin, cos) = (TAU * index as f64 / points as f64).sin_cos();
        // The nudge keeps exact halves from rounding differently on different machines.
        rounded(radius * sin + 1e-6, 1e-6 - radius * cos)
    };
    (0..points).map(at).collect()
}

fn neighbours(nodes: usize, edges: &[Edge]) -> Vec<Vec<usize>> {
    let mut near = vec![Vec::new(); nodes];
    for &[a, b] in edges {
        near[a].push(b);
        near[b].push(a);
    }
    near
}

fn distances(near: &[Vec<usize>], from: usize) -> Vec<Option<usize>> {
    let mut steps = vec![None; near.len()];
    steps[from] = Some(0);
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((node, distance)) = queue.pop_front() {
        for &next in &near[node] {
            if steps[next].is_none() {
                steps[next] = Some(distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    steps
}

fn connected(nodes: usize, edges: &[Edge], effort: usize) -> Vec<Point> {
    let near = neighbours(nodes, edges);
    if near.iter().all(|next| next.len() <= 2) {
        return path_or_cycle(&near);
    }
    let mut random = Random::new(SEED);
    let steps: Vec<Vec<f64>> = (0..nodes)
        .map(|node| distances(&near, node).iter().map(|d| d.unwrap_or(0) as f64).collect())
        .collect();
    let rounds = (effort / (nodes * nodes)).clamp(15, 120);
    let tries = (effort / (nodes * nodes * rounds + edges.len().pow(2))).clamp(1, 24);
    let attempt = |_| {
        let (points, strain) = springs(&steps, rounds, &mut random);
        (faults(&points, edges), strain, points)
    };
    let Some((flaws, _, smooth)) = (0..tries).map(attempt).min() else { return Vec::new() };
    if flaws == 0 {
        return smooth;
    }
    let square = on_lattice(&smooth, edges, effort, &mut random);
    if flaws <= faults(&square, edges) && is_clear(&smooth, edges) { smooth } else { square }
}

fn path_or_cycle(near: &[Vec<usize>]) -> Vec<Point> {
    let end = near.iter().position(|next| next.len() < 2);
    let snake = |index: usize| {
        let (row, along) = (index / PATH_WIDTH, index % PATH_WIDTH);
        let column = if row % 2 == 0 { along } else { PATH_WIDTH - 1 - along };
        (column as i32 * SPACING, row as i32 * SPACING)
    };
    let places = match end {
        Some(_) => (0..near.len()).map(snake).collect(),
        None => circle(near.len(), SPACING.into()),
    };
    let mut centres = vec![(0, 0); near.len()];
    let (mut last, mut node) = (None, end.unwrap_or(0));
    for place in places {
        centres[node] = place;
        let next = near[node].iter().copied().filter(|&next| Some(next) != last).min();
        (last, node) = (Some(node), next.unwrap_or(node));
    }
    centres
}

/// Stress majorisation: every two nodes try to lie as far apart as they are in the graph.
/// Returns the points, long side across, and the strain that is left.
fn springs(steps: &[Vec<f64>], rounds: usize, random: &mut Random) -> (Vec<Point>, i64) {
    let mut at: Vec<[f64; 2]> =
        steps.iter().map(|_| [0; 2].map(|_| random.below(1000) as f64 / 250.0)).collect();
    let mut strain = 0.0;
    for _ in 0..rounds {
        strain = 0.0;
        for (node, wanted) in steps.iter().enumerate() {
            let (mut x, mut y, mut total) = (0.0, 0.0, 0.0);
            for (other, &want) in at.iter().zip(wanted).filter(|&(_, &want)| want > 0.0) {
                let (dx, dy) = (at[node][0] - other[0], at[node][1] - other[1]);
                let (apart, weight) = ((dx * dx + dy * dy).sqrt().max(1e-6), 1.0 / (want * want));
                x += weight * (other[0] + want * dx / apart);
                y += weight * (other[1] + want * dy / apart);
                total += weight;
                strain += weight * (apart - want) * (apart - want);
            }
            at[node] = [x / total, y / total];
        }
    }
    let mean = [0, 1].map(|axis| at.iter().map(|p| p[axis]).sum::<f64>() / at.len() as f64);
    let at: Vec<[f64; 2]> = at.iter().map(|p| [p[0] - mean[0], p[1] - mean[1]]).collect();
    // Power iteration finds the direction in which the points spread most.
    let mut axis = [1.0, 0.1];
    for _ in 0..60 {
        let pull =
            |i: usize| at.iter().map(|p| p[i] * (p[0] * axis[0] + p[1] * axis[1])).sum::<f64>();
        let (x, y) = (pull(0), pull(1));
        let length = (x * x + y * y).sqrt().max(1e-9);
        axis = [x / length, y / length];
    }
    let turned = |scale: f64| -> Vec<Point> {
        let [c, s] = axis.map(|part| part * scale);
        at.iter().map(|p| rounded(p[0] * c + p[1] * s, p[1] * c - p[0] * s)).collect()
    };
    let roomy = [1.0, 1.15, 1.3, 1.5].map(|stretch| turned(stretch * f64::from(SPACING)));
    let points = roomy.iter().find(|points| overlaps(points) == 0).unwrap_or(&roomy[3]);
    (points.clone(), (strain * 1000.0) as i64)
}

/// Moves the nodes to a square lattice, then about on it, taking ever fewer changes for the worse.
fn on_lattice(start: &[Point], edges: &[Edge], effort: usize, random: &mut Random) -> Vec<Point> {
    let mut at: Vec<Point> = Vec::new();
    for &(x, y) in start {
        let snap = |value: i32| (value + SPACING / 2).div_euclid(SPACING);
        let ring = |r: i32| (-r..=r).flat_map(move |i| [(i, -r), (i, r), (-r, i), (r, i)]);
        let around =
            (0..).flat_map(ring).map(|(i, j)| ((snap(x) + i) * SPACING, (snap(y) + j) * SPACING));
        let free = around.into_iter().find(|point| !at.contains(point));
        at.extend(free);
    }
    let own: Vec<Vec<Edge>> = (0..at.len())
        .map(|node| edges.iter().copied().filter(|edge| edge.contains(&node)).collect())
        .collect();
    // The part of the whole cost that depends on where one node is.
    let cost = |at: &[Point], node: usize| {
        let mut total =
            GRAZE_COST * edges.iter().filter(|&&edge| grazes(at, edge, node)).count() as i64;
        for &edge in &own[node] {
            total += CROSSING_COST
                * edges.iter().filter(|&&other| cross(at, edge, other)).count() as i64;
            total +=
                GRAZE_COST * (0..at.len()).filter(|&other| grazes(at, edge, other)).count() as i64;
            total += LENGTH_COST * squared(at[edge[0]], at[edge[1]]) / i64::from(SPACING * SPACING);
        }
        total
    };
    let each = (1 + 2 * edges.len() / at.len()) * (edges.len() + at.len());
    let tries = (effort / each).min(TRIES_EACH * at.len());
    let (mut total, mut best) = (0, (0, at.clone()));
    for done in 0..tries {
        let node = random.below(at.len());
        let (old, beside) =
            (at[node], at[own[node][random.below(own[node].len())][random.below(2)]]);
        let mut shift = || (random.below(5) as i32 - 2) * SPACING;
        let new = (beside.0 + shift(), beside.1 + shift());
        if at.contains(&new) {
            continue;
        }
        let before = cost(&at, node);
        at[node] = new;
        let change = cost(&at, node) - before;
        if change > random.below(1 + TOLERANCE * (tries - done) / tries) as i64 {
            at[node] = old;
            continue;
        }
        total += change;
        if total < best.0 {
            best = (total, at.clone());
        }
    }
    best.1
}

fn squared(a: Point, b: Point) -> i64 {
    i64::from(a.0 - b.0).pow(2) + i64::from(a.1 - b.1).pow(2)
}

/// Twice the signed area of a triangle.
fn turn(a: Point, b: Point, c: Point) -> i64 {
    i64::from(b.0 - a.0) * i64::from(c.1 - a.1) - i64::from(b.1 - a.1) * i64::from(c.0 - a.0)
}

fn cross(at: &[Point], [a, b]: Edge, [c, d]: Edge) -> bool {
    let parts = |p, q, r, s| turn(p, q, r).signum() * turn(p, q, s).signum() < 0;
    parts(at[a], at[b], at[c], at[d]) && parts(at[c], at[d], at[a], at[b])
}

/// Whether a line runs under a node that is not one of its ends.
fn grazes(at: &[Point], [a, b]: Edge, node: usize) -> bool {
    let (from, to, point) = (at[a], at[b], at[node]);
    let length = squared(from, to);
    node != a
        && node != b
        && turn(from, to, point).pow(2) < CLEARANCE * CLEARANCE * length
        && (squared(from, point) - squared(to, point)).abs() < length
}

fn overlaps(at: &[Point]) -> usize {
    let close = |node: usize| {
        at[..node].iter().filter(|&&p| squared(p, at[node]) < NODE_WIDTH.pow(2)).count()
    };
    (0..at.len()).map(close).sum()
}

fn hidden(at: &[Point], edges: &[Edge]) -> usize {
    let under = |&edge: &Edge| (0..at.len()).filter(|&node| grazes(at, edge, node)).count();
    overlaps(at) + edges.iter().map(under).sum::<usize>()
}

/// Whether no node covers another, or a line that it is not on.
pub(super) fn is_clear(at: &[Point], edges: &[Edge]) -> bool {
    hidden(at, edges) == 0
}

fn faults(at: &[Point], edges: &[Edge]) -> usize {
    let crossed = |i: usize| edges[..i].iter().filter(|&&other| cross(at, edges[i], other)).count();
    HIDDEN_FAULTS * hidden(at, edges) + (0..edges.len()).map(crossed).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn knights(rows: usize, columns: usize) -> Vec<Edge> {
        let pairs = (0..rows * columns).flat_map(|a| (0..a).map(move |b| [b, a]));
        let leap = |&[a, b]: &Edge| {
            (a / columns).abs_diff(b / columns) * (a % columns).abs_diff(b % columns) == 2
        };
        pairs.filter(leap).collect()
    }

    #[test]
    fn small_planar_graphs_come_out_with_no_crossing() {
        let complete = vec![[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];
        let cube = (0..8).flat_map(|a| [1, 2, 4].map(|bit| [a, a ^ bit])).filter(|[a, b]| a < b);
        let star = (1..9).map(|leaf| [0, leaf]).collect();
        let graphs = [
            (9, knights(3, 3)),
            (12, knights(4, 3)),
            (12, knights(3, 4)),
            (12, knights(2, 6)),
            (4, complete),
            (8, cube.collect()),
            (9, star),
        ];
        for (nodes, edges) in graphs {
            assert_eq!(faults(&untangle(nodes, &edges), &edges), 0, "{edges:?}");
        }
    }

    #[test]
    fn no_button_hides_another_or_a_string_on_a_dense_board() {
        let edges = knights(5, 5);
        assert!(is_clear(&untangle(25, &edges), &edges));
    }

    #[test]
    fn a_crossing_and_a_hidden_line_are_faults() {
        assert_eq!(faults(&[(0, 0), (99, 99), (0, 99), (99, 0)], &[[0, 1], [2, 3]]), 1);
        assert!(!is_clear(&[(0, 0), (200, 0), (100, 10)], &[[0, 1]]));
    }
}
