//! Shortest routes, traced back from where they end.
//!
//! A walk knows each depth only modulo 3. Where moves cannot be undone, a step back can so pick up
//! a position that is really deeper. That does no harm: it cannot get back to the start in time.

use std::collections::HashSet;

use num_bigint::BigUint;

use super::hashed::Keys;
use super::rules::Key;
use super::walk::{Job, Walk, label};
use crate::puzzle::{Cell, Route};
use crate::search::Count;
use crate::search::plain::Space;
use crate::search::steps::route_through;

/// Fills `before` with the positions at `depth` that have a move to `layer`.
///
/// `visit` gets each such move, as a place in `before` and a place in `layer`, in order of the latter.
fn step_back<'a>(
    job: Job,
    walk: &impl Walk<'a>,
    (layer, depth): (&[Key], usize),
    before: &mut Keys,
    mut visit: impl FnMut(usize, usize) -> Option<()>,
) -> Option<()> {
    before.clear();
    let mut add = |key, to| {
        if let Some(from) = before.get_index_of(&key) {
            return visit(from, to);
        }
        if walk.label(key) != label(depth) {
            return Some(());
        }
        if before.len() == before.capacity() {
            // The set doubles. An entry takes 32 bytes, and its part of the table less.
            job.memory.take::<[u8; 64]>(before.len().max(4))?;
        }
        visit(before.insert_full(key).0, to)
    };
    let mut fits = true;
    for (to, &key) in layer.iter().enumerate() {
        job.rules.steps::<true>(key, |key| fits = fits && add(key, to).is_some());
    }
    fits.then_some(())
}

/// The number of shortest routes from the start to `layer`, whose positions are at `depth`.
pub(super) fn count<'a>(
    job: Job,
    walk: &impl Walk<'a>,
    mut layer: Vec<Key>,
    depth: usize,
) -> Option<Count> {
    // The routes on from each position of the layer, as `width` digits in base 2^32, lowest first.
    let (mut routes, mut width) = (job.memory.filled(1u32, layer.len())?, 1);
    let (mut before, mut sums, mut latest) = (Keys::default(), Vec::new(), Vec::new());
    for depth in (0..depth).rev() {
        // A position has far fewer than 2^32 moves, so one spare digit holds any carry.
        let wider = width + usize::from(routes.chunks(width).any(|digits| digits[width - 1] != 0));
        sums.clear();
        latest.clear();
        step_back(job, walk, (&layer, depth), &mut before, |from, to| {
            if from == latest.len() {
                job.memory.push(&mut latest, usize::MAX)?;
                job.memory.reserve(&mut sums, (from + 1) * wider)?;
                sums.resize((from + 1) * wider, 0);
            }
            // Two moves to the same position make one route.
            if std::mem::replace(&mut latest[from], to) != to {
                add_digits(&mut sums[from * wider..][..wider], &routes[to * width..][..width]);
            }
            Some(())
        })?;
        layer.clear();
        job.memory.reserve(&mut layer, before.len())?;
        layer.extend(&before);
        std::mem::swap(&mut routes, &mut sums);
        width = wider;
    }
    let start = job.rules.pack(job.start.cells());
    let at = layer.iter().position(|&key| key == start).expect("routes lead back to the start");
    Some(Count(BigUint::from_slice(&routes[at * width..][..width])))
}

fn add_digits(sum: &mut [u32], term: &[u32]) {
    let mut carry = 0;
    for (place, digit) in sum.iter_mut().enumerate() {
        carry += u64::from(*digit) + u64::from(term.get(place).copied().unwrap_or(0));
        (*digit, carry) = (carry as u32, carry >> 32);
    }
}

/// The shortest route that takes the first move it can at every step, as the plain search does.
///
/// It passes through one of `keys`, on the frontier of the `near` walk. Each walk comes with its depth.
pub(super) fn first<'a, W: Walk<'a>>(
    job: Job,
    (near, middle): (&W, usize),
    mut keys: Vec<Key>,
    far: Option<(&W, usize)>,
) -> Option<Route> {
    // For each depth, the part of `keys` that can still reach the middle in time.
    let mut layers = job.memory.filled(0..keys.len(), middle + 1)?;
    let mut before = Keys::default();
    for depth in (1..middle).rev() {
        let layer = &keys[layers[depth + 1].clone()];
        step_back(job, near, (layer, depth), &mut before, |_, _| Some(()))?;
        layers[depth] = keys.len()..keys.len() + before.len();
        job.memory.reserve(&mut keys, layers[depth].end)?;
        keys.extend(&before);
    }
    let length = middle + far.map_or(0, |(_, depth)| depth);
    let leads_on = |key, depth: usize| match far {
        Some((far, _)) if depth > middle => far.label(key) == label(length - depth),
        _ => keys[layers[depth].clone()].contains(&key),
    };
    // Past the middle a label may mislead, so a position that comes to nothing is noted and taken back.
    let (puzzle, mut misleading) = (job.start.puzzle(), HashSet::new());
    let mut path: Vec<Box<[Cell]>> = vec![job.start.cells().into()];
    while path.len() <= length || !puzzle.is_goal(&path[length]) {
        let (depth, here) = (path.len(), &path[path.len() - 1]);
        let is_open = |(next, _): &(Box<[Cell]>, usize)| {
            let key = job.rules.pack(next);
            depth <= length && leads_on(key, depth) && !misleading.contains(&(key, depth))
        };
        match puzzle.steps(here, usize::MAX)?.into_iter().find(is_open) {
            Some((next, _)) => path.push(next),
            None => {
                job.memory.take::<[u8; 80]>(1)?;
                misleading.insert((job.rules.pack(&path.pop()?), depth - 1));
            }
        }
    }
    Some(route_through(puzzle, &path[0], path[1..].iter().map(|cells| &cells[..])))
}
