//! The census and the search for a route, layer by layer, however the positions are stored.

use super::rules::{Key, Rules};
use super::work::{Memory, Tuning};
use super::{Answer, Ends, routes};
use crate::puzzle::Position;
use crate::search::budget::Reporter;
use crate::search::{Census, Solution, Status};

/// What every part of one search shares.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub start: &'a Position,
    pub rules: &'a Rules,
    /// The most positions to visit.
    pub positions: usize,
    pub memory: &'a Memory,
    pub reporter: &'a Reporter<'a>,
    pub tuning: Tuning,
}

/// All that is kept of a position's depth: 1, 2 or 3 in turn. 0 stands for not yet reached.
pub(super) fn label(depth: usize) -> u8 {
    (depth % 3) as u8 + 1
}

/// The positions reached from one origin. The newest layer is the *frontier*.
///
/// Methods give `None` when the budget runs out.
pub(super) trait Walk<'a>: Sized {
    /// What all walks with the same rules share.
    type Ground;

    fn new(job: Job<'a>, ground: &'a Self::Ground, origin: Key) -> Option<Self>;

    /// Moves the frontier on to `depth` and gives its size, which must not be over `room`.
    fn advance(&mut self, depth: usize, room: usize) -> Option<usize>;

    fn label(&self, key: Key) -> u8;

    /// Adds the goals on the frontier to `found`.
    fn goals(&self, memory: &Memory, found: &mut Vec<Key>) -> Option<()>;

    /// Adds the positions on both frontiers. The two walks must not have met before.
    fn meetings(&self, other: &Self, memory: &Memory, found: &mut Vec<Key>) -> Option<()>;

    /// The dead ends in every layer that `advance` has been asked to go on from.
    fn dead_ends(self) -> usize;
}

impl Answer for Census {
    const FROM_BOTH_ENDS: bool = false;

    fn find<'a, W: Walk<'a>>([(job, ground), _]: Ends<'a, W>) -> Option<Self> {
        let mut walk = W::new(job, ground, job.rules.pack(job.start.cells()))?;
        let mut census = Census { unit: job.start.puzzle().unit(), ..Census::default() };
        census.complete = visit_all(job, &mut walk, &mut census).is_some();
        census.dead_ends = walk.dead_ends();
        (!census.layers.is_empty()).then_some(census)
    }

    fn status(&self) -> Status {
        self.status()
    }
}

fn visit_all<'a>(job: Job, walk: &mut impl Walk<'a>, census: &mut Census) -> Option<()> {
    let (mut size, mut visited) = (1, 0);
    while size > 0 {
        let depth = census.layers.len();
        if census.minimum.is_none() {
            let (memory, mut goals) = (&job.memory.loan(), Vec::new());
            walk.goals(memory, &mut goals)?;
            if !goals.is_empty() {
                census.shortest_routes = routes::count(Job { memory, ..job }, walk, goals, depth)?;
                census.minimum = Some(depth);
            }
        }
        census.layers.push(size);
        visited += size;
        job.reporter.reached(visited, depth);
        size = walk.advance(depth + 1, job.positions.saturating_sub(visited))?;
    }
    Some(())
}

/// A search from one end.
struct End<W> {
    walk: W,
    depth: usize,
    size: usize,
}

impl Answer for Solution {
    const FROM_BOTH_ENDS: bool = true;

    fn find<'a, W: Walk<'a>>([forward, backward]: Ends<'a, W>) -> Option<Self> {
        let (job, puzzle) = (forward.0, forward.0.start.puzzle());
        let end = |(job, ground): (Job<'a>, _), cells: &[_]| {
            W::new(job, ground, job.rules.pack(cells)).map(|walk| End { walk, depth: 0, size: 1 })
        };
        let near = end(forward, job.start.cells())?;
        let far = super::far_end(job.start).and_then(|goal| end(backward, &goal));
        let mut lower_bound = 0;
        let found = close_in(job, near, far, &mut lower_bound);
        Some(found.unwrap_or_else(|| Solution::out_of_budget(lower_bound, puzzle.unit())))
    }

    fn status(&self) -> Status {
        self.status()
    }
}

/// Advances the smaller frontier until it touches the other, or the goal.
fn close_in<'a, W: Walk<'a>>(
    job: Job,
    mut near: End<W>,
    mut far: Option<End<W>>,
    lower_bound: &mut usize,
) -> Option<Solution> {
    let (mut visited, mut met) = (1, Vec::new());
    loop {
        match &far {
            Some(far) => near.walk.meetings(&far.walk, job.memory, &mut met)?,
            None => near.walk.goals(job.memory, &mut met)?,
        }
        if !met.is_empty() {
            let far = far.as_ref().map(|far| (&far.walk, far.depth));
            return routes::first(job, (&near.walk, near.depth), met, far).map(Solution::solved);
        }
        job.reporter.reached(visited, *lower_bound);
        *lower_bound += 1;
        let end = far.as_mut().filter(|far| far.size < near.size).unwrap_or(&mut near);
        end.depth += 1;
        end.size = end.walk.advance(end.depth, job.positions.saturating_sub(visited))?;
        if end.size == 0 {
            return Some(Solution::impossible());
        }
        visited += end.size;
    }
}
