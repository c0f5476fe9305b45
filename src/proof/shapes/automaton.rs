//! A machine that reads a row from the left, and then knows which of some shapes it fits.
//!
//! A crate for regular expressions would do only this part of the work, and would weigh on every page of the book.

use indexmap::IndexSet;

use super::spend;
use crate::error::Result;
use crate::notation::RowPattern;
use crate::puzzle::Cell;

/// A point in a shape.
enum Point {
    /// This stone comes next, and then that point.
    Stone(Cell, usize),
    /// Any of these points comes next.
    Fork(Vec<usize>),
    /// The end of the shape with this number.
    End(usize),
}

/// A state stands for all the points that the stones so far can lead to.
pub(crate) struct Automaton {
    next: Vec<[usize; 3]>,
    fits: Vec<Vec<usize>>,
}

impl Automaton {
    /// The state with no points, from which nothing fits.
    pub const DEAD: usize = 0;
    pub const FIRST: usize = 1;

    pub fn new(shapes: &[RowPattern]) -> Result<Self> {
        let mut points = Vec::from_iter((0..shapes.len()).map(Point::End));
        let firsts =
            shapes.iter().enumerate().map(|(end, shape)| add(&mut points, shape, end)).collect();
        let mut states = IndexSet::from([Vec::new(), past_forks(&points, firsts)]);
        let (mut automaton, mut work) = (Self { next: Vec::new(), fits: Vec::new() }, 0);
        while let Some(state) = states.get_index(automaton.next.len()).cloned() {
            spend(&mut work, points.len() + 200)?;
            let (mut onward, mut fits) = ([const { Vec::new() }; 3], Vec::new());
            for point in state {
                match points[point] {
                    Point::Stone(cell, then) => onward[usize::from(cell)].push(then),
                    Point::End(shape) => fits.push(shape),
                    Point::Fork(_) => {}
                }
            }
            automaton
                .next
                .push(onward.map(|onward| states.insert_full(past_forks(&points, onward)).0));
            automaton.fits.push(fits);
        }
        Ok(automaton)
    }

    /// The state after some more cells. Any that is neither a piece nor a gap is passed over.
    pub fn after(&self, state: usize, cells: &[Cell]) -> usize {
        cells
            .iter()
            .fold(state, |state, &cell| *self.next[state].get(usize::from(cell)).unwrap_or(&state))
    }

    /// The numbers of the shapes that a row fits if it ends in this state, in order.
    pub fn fits(&self, state: usize) -> &[usize] {
        &self.fits[state]
    }
}

/// Adds the points of a shape that is followed by `then`, and gives its first.
fn add(points: &mut Vec<Point>, shape: &RowPattern, then: usize) -> usize {
    let point = match shape {
        RowPattern::Stone(cell) => Point::Stone(*cell, then),
        RowPattern::Joined(parts) => {
            return parts.iter().rev().fold(then, |then, part| add(points, part, then));
        }
        RowPattern::Either(ways) => {
            Point::Fork(ways.iter().map(|way| add(points, way, then)).collect())
        }
        RowPattern::Any(part) | RowPattern::Repeated(part, _) => {
            let again = points.len();
            points.push(Point::Fork(Vec::new()));
            points[again] = Point::Fork(vec![add(points, part, again), then]);
            return again;
        }
    };
    points.push(point);
    points.len() - 1
}

/// The points that some others lead to without a stone.
fn past_forks(points: &[Point], mut waiting: Vec<usize>) -> Vec<usize> {
    let (mut seen, mut reached) = (vec![false; points.len()], Vec::new());
    while let Some(point) = waiting.pop() {
        match &points[point] {
            _ if std::mem::replace(&mut seen[point], true) => {}
            Point::Fork(ways) => waiting.extend(ways),
            _ => reached.push(point),
        }
    }
    reached.sort_unstable();
    reached
}
