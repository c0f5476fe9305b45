//! A sequence of legal moves.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::definition::Puzzle;
use super::illegal::Illegal;
use super::keys::Unit;
use super::position::Position;
use super::step::{Move, MoveKind};
use crate::error::{Error, Result};

/// Legal moves, one after another. A route need not reach the goal.
///
/// It prints as `2-3 4-2`, which [`Puzzle::play`] reads back.
///
/// ```
/// let mut route = frogs::Puzzle::classic(2)?.play("2-3")?;
/// route.push(4, 2)?;
/// assert_eq!((route.slides(), route.jumps()), (1, 1));
/// assert_eq!(route.end().to_string(), "FTF_T");
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Route {
    start: Position,
    moves: Vec<Move>,
    end: Position,
}

impl Route {
    /// A route with no moves yet.
    pub fn new(start: Position) -> Self {
        Self { end: start.clone(), moves: Vec::new(), start }
    }

    /// A route of moves that are known to be legal.
    pub(crate) fn of(start: Position, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut route = Self::new(start);
        moves.into_iter().for_each(|step| route.apply(step));
        route
    }

    pub(crate) fn apply(&mut self, step: Move) {
        self.end.apply(step);
        self.moves.push(step);
    }

    /// Adds a move, or says which rule it breaks and leaves the route as it was.
    pub fn push(&mut self, from: usize, to: usize) -> Result<Move> {
        let refuse = |illegal: Illegal| {
            Error::illegal(illegal.message(self.moves.len() + 1, &self.end), self.clone())
        };
        let step = self.end.judge(from, to).map_err(refuse)?;
        self.apply(step);
        Ok(step)
    }

    /// The route as far as its first so many single moves.
    pub fn first(&self, moves: usize) -> Route {
        Self::of(self.start(), self.moves.iter().copied().take(moves))
    }

    /// The puzzle that the route is played on.
    pub fn puzzle(&self) -> &Puzzle {
        self.start.puzzle()
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.start.clone()
    }

    /// The position after the last move.
    pub fn end(&self) -> Position {
        self.end.clone()
    }

    pub(crate) fn last(&self) -> &Position {
        &self.end
    }

    /// The single moves.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The start, then the position after each single move.
    pub fn positions(&self) -> Vec<Position> {
        self.walk().collect()
    }

    /// Like [`positions`](Self::positions), one at a time.
    pub(crate) fn walk(&self) -> impl Iterator<Item = Position> {
        let after = self.moves.iter().scan(self.start(), |position, &step| {
            position.apply(step);
            Some(position.clone())
        });
        std::iter::once(self.start()).chain(after)
    }

    /// The length in the puzzle's [`Unit`]: moves, unless it counts plays, turns or cost.
    pub fn len(&self) -> usize {
        self.len_in(self.puzzle().unit())
    }

    /// The length in any unit.
    pub fn len_in(&self, unit: Unit) -> usize {
        match unit {
            Unit::Cost => self.moves.iter().map(|&step| self.puzzle().cost(step)).sum(),
            _ => self.groups(unit).count(),
        }
    }

    /// Whether there are no moves.
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// The moves of each play or turn.
    pub(crate) fn groups(&self, unit: Unit) -> impl Iterator<Item = &[Move]> {
        self.moves.chunk_by(move |&a, &b| a.to() == b.from() && unit.chains(a) && unit.chains(b))
    }

    /// How many of the moves are slides.
    pub fn slides(&self) -> usize {
        self.moves.iter().filter(|step| step.kind() == MoveKind::Slide).count()
    }

    /// How many of the moves are jumps.
    pub fn jumps(&self) -> usize {
        self.moves.iter().filter(|step| step.is_jump()).count()
    }

    /// The length of each run: a stretch of moves by one team.
    pub fn runs(&self) -> Vec<usize> {
        let mut position = self.start();
        let team_of = |&step: &Move| {
            let team = position.puzzle().move_table().team(position.cells()[step.from()]);
            position.apply(step);
            team
        };
        let teams: Vec<usize> = self.moves.iter().map(team_of).collect();
        teams.chunk_by(usize::eq).map(<[usize]>::len).collect()
    }

    /// Whether the route ends at the goal.
    pub fn is_solved(&self) -> bool {
        self.end.is_goal()
    }
}

impl Unit {
    /// Whether a move can be one of several that count once.
    pub(crate) fn chains(self, step: Move) -> bool {
        self == Self::Plays || (self == Self::Turns && step.is_jump())
    }
}

/// Plays and turns are bracketed.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = self.puzzle().unit();
        let (open, close) = if unit.has_chains() { ("(", ")") } else { ("", "") };
        for (i, group) in self.groups(unit).enumerate() {
            write!(f, "{}{open}", if i == 0 { "" } else { " " })?;
            for (j, step) in group.iter().enumerate() {
                write!(f, "{}{step}", if j == 0 { "" } else { " " })?;
            }
            f.write_str(close)?;
        }
        Ok(())
    }
}

debug_as_display!(Route);

/// A stored route is replayed when it is read, so it cannot bring in an illegal move.
#[derive(Serialize, Deserialize)]
struct Stored {
    start: Position,
    moves: Vec<[usize; 2]>,
}

impl From<Route> for Stored {
    fn from(route: Route) -> Self {
        Self { start: route.start, moves: route.moves.into_iter().map(Into::into).collect() }
    }
}

impl TryFrom<Stored> for Route {
    type Error = Error;

    fn try_from(stored: Stored) -> Result<Self> {
        let mut route = Self::new(stored.start);
        for [from, to] in stored.moves {
            route.push(from, to)?;
        }
        Ok(route)
    }
}
