//! The ledger of a route: pairs reversed and stones travelled, move by move.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Move, Over, Route};

/// The two running totals of the counting argument, along one route.
///
/// ```
/// let ledger = frogs::Puzzle::classic(3)?.solve()?.ledger();
/// assert_eq!((ledger.pairs(), ledger.distance()), (9, 24));
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Route", into = "Route")]
pub struct Ledger {
    route: Route,
    entries: Vec<LedgerEntry>,
}

/// One move of a [`Ledger`], with the totals after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LedgerEntry {
    number: usize,
    step: Move,
    backward: bool,
    pairs: i64,
    distance: i64,
}

impl LedgerEntry {
    /// The number of the move, from 1.
    pub fn number(self) -> usize {
        self.number
    }

    /// The move.
    pub(crate) fn step(self) -> Move {
        self.step
    }

    /// Whether the piece went against the way it faces.
    pub(crate) fn is_backward(self) -> bool {
        self.backward
    }

    /// Pairs reversed so far: pieces of another team passed going forward, less those passed going backward.
    pub fn pairs(self) -> i64 {
        self.pairs
    }

    /// Stones travelled so far by all pieces, forward less backward.
    pub fn distance(self) -> i64 {
        self.distance
    }
}

impl Ledger {
    /// The route that the ledger follows.
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// One entry for each move.
    pub fn entries(&self) -> &[LedgerEntry] {
        &self.entries
    }

    /// Pairs reversed by the whole route.
    pub fn pairs(&self) -> i64 {
        self.entries.last().map_or(0, |entry| entry.pairs)
    }

    /// Stones travelled in the whole route, forward less backward.
    pub fn distance(&self) -> i64 {
        self.entries.last().map_or(0, |entry| entry.distance)
    }

    /// How many of the moves went backward.
    pub fn backward_moves(&self) -> usize {
        self.entries.iter().filter(|entry| entry.backward).count()
    }
}

impl From<Route> for Ledger {
    fn from(route: Route) -> Self {
        let table = route.puzzle().move_table();
        let (mut position, mut pairs, mut distance) = (route.start(), 0, 0);
        let mut entries = Vec::new();
        for (number, &step) in (1..).zip(route.moves()) {
            let (hop, cells) = (table.hop(step), position.cells());
            let piece = cells[hop.from];
            let backward = !table.is_forward(piece, hop);
            let sign = if backward { -1 } else { 1 };
            let is_other = |&&stone: &&usize| table.relation(piece, cells[stone]) == Over::Other;
            pairs += sign * hop.over.iter().filter(is_other).count() as i64;
            distance += sign * (hop.over.len() as i64 + 1);
            entries.push(LedgerEntry { number, step, backward, pairs, distance });
            position.apply(step);
        }
        Self { route, entries }
    }
}

impl From<Ledger> for Route {
    fn from(ledger: Ledger) -> Self {
        ledger.route
    }
}

impl Route {
    /// Pairs reversed and stones travelled, move by move.
    pub fn ledger(&self) -> Ledger {
        self.clone().into()
    }
}

impl fmt::Display for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("move  stones   kind   pairs  distance")?;
        self.entries.iter().try_for_each(|LedgerEntry { number, step, pairs, distance, .. }| {
            write!(f, "\n{number:>4}  {step:<8} {:<5} {pairs:>6} {distance:>9}", step.kind())
        })
    }
}

debug_as_display!(Ledger);
