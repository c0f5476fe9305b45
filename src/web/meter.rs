//! A player's own score, as they move.

use num_traits::{ToPrimitive, Zero};
use serde::Serialize;

use crate::proof::report::{plainly, signed};
use crate::proof::score::{TypedScore, goal_of, remainder};
use crate::{Position, Result, Route};

#[derive(Serialize)]
pub(super) struct Meter {
    start: String,
    now: String,
    goal: String,
    /// What the last move did.
    change: Option<String>,
    /// How much of the way from the start's score to the goal's has been gone.
    part: f64,
}

impl Meter {
    pub fn of(route: &Route, score: &str) -> Result<Self> {
        let (puzzle, played) = (route.puzzle(), route.moves().len());
        let score = TypedScore::read(puzzle, score)?;
        let value =
            |position: &Position| Ok(remainder(score.value(position)?, score.modulus.as_ref()));
        let [start, before, now, goal]: [Result<_>; 4] = [
            puzzle.start(),
            route.first(played.saturating_sub(1)).end(),
            route.end(),
            goal_of(puzzle)?,
        ]
        .each_ref()
        .map(value);
        let (start, before, now, goal) = (start?, before?, now?, goal?);
        let whole_way = Some(&goal - &start).filter(|way| !way.is_zero());
        Ok(Self {
            part: whole_way.and_then(|way| ((&now - &start) / way).to_f64()).unwrap_or(0.0),
            change: (played > 0).then(|| signed(&(&now - before))),
            start: plainly(&start),
            now: plainly(&now),
            goal: plainly(&goal),
        })
    }
}
