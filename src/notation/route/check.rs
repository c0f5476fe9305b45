//! Checks a typed route, taking the reading of it that makes most sense.

use std::fmt;
use std::ops::ControlFlow::{Break, Continue};

use serde::{Deserialize, Serialize};

use super::clue::{Reading, too_long};
use super::readings::Typed;
use super::replay::replay;
use crate::error::{Error, Result};
use crate::puzzle::{Position, Route, Rule, Unit};
use crate::text::{clip, counted};

/// How many legal moves, if they are half of all, show that a less usual reading is no accident.
const ENOUGH: usize = 3;

/// What happened when a route was replayed.
///
/// ```
/// let check = frogs::Puzzle::classic(2)?.check("2-3 3-2")?;
/// assert_eq!(check.first_illegal(), Some(2));
/// assert_eq!(check.rule(), Some(frogs::Rule::Backward));
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    route: Route,
    illegal: Option<(Rule, String)>,
    reading: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_remarks: bool,
}

impl Check {
    /// Whether every move is legal and the last one reaches the goal.
    pub fn is_solved(&self) -> bool {
        self.illegal.is_none() && self.route.is_solved()
    }

    /// The moves before the first illegal one.
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// The number, from 1, of the first illegal move.
    pub fn first_illegal(&self) -> Option<usize> {
        self.illegal.as_ref().map(|_| self.route.moves().len() + 1)
    }

    /// The rule that the first illegal move breaks.
    pub fn rule(&self) -> Option<Rule> {
        self.illegal.as_ref().map(|&(rule, _)| rule)
    }

    /// Why the route does not solve the puzzle, unless it does.
    pub fn reason(&self) -> Option<String> {
        let end = self.route.last();
        let (moves, position) = (self.route.moves().len(), clip(&end.one_line()));
        let so_far = counted(moves, "move");
        match &self.illegal {
            Some((_, message)) => Some(message.clone()),
            None if end.is_goal() => None,
            None if self.route.is_empty() => Some(say!("route-empty", "The route has no moves.")),
            None if end.is_dead_end() => Some(say!(
                "route-dead-end",
                "After {so_far} nothing can move: {position} is a dead end.",
                so_far,
                moves,
                position
            )),
            None => Some(say!(
                "route-unfinished",
                "After {so_far} the position is {position}, which is not yet the goal.",
                so_far,
                moves,
                position
            )),
        }
    }

    /// A sentence on how the text was read.
    pub fn reading(&self) -> &str {
        &self.reading
    }

    /// Whether some of the text was passed over.
    pub(crate) fn has_remarks(&self) -> bool {
        self.has_remarks
    }

    pub(crate) fn into_route(self) -> Result<Route> {
        match self.illegal {
            Some((_, message)) => Err(Error::illegal(message, self.route)),
            None => Ok(self.route),
        }
    }
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let route = &self.route;
        let moves = counted(route.moves().len(), "move");
        let length = match route.puzzle().unit() {
            Unit::Moves => moves,
            unit => format!("{} ({moves})", unit.counted(route.len())),
        };
        f.write_str(&match self.reason() {
            Some(reason) => say!("not-solved", "Not solved. {reason}", reason),
            None => say!("solved-in", "Solved in {length}.", length),
        })
    }
}

debug_as_display!(Check);

pub(crate) fn check(start: &Position, text: &str) -> Result<Check> {
    let typed = Typed::new(start, text)?;
    let mut check = best(start, &typed, typed.from_zero)?;
    let legal = check.route.moves().len();
    if let Some((rule, message)) = &mut check.illegal
        && !typed.from_zero
        && text.contains(char::is_numeric)
        && let Ok(other) = best(start, &typed, true)
        && let further = other.route.moves().len().saturating_sub(legal)
        && (further >= ENOUGH
            || other.is_solved()
            || (other.illegal.is_none() && *rule == Rule::NoSuchStone))
    {
        let does = if other.illegal.is_none() { "is legal" } else { "gets further" };
        *message += " ";
        *message += &say!(
            "from-zero",
            "The route {does} if stones are counted from 0: to count that way, begin it with `from 0:`.",
            is_legal = other.illegal.is_none()
        );
    }
    Ok(check)
}

/// The likeliest reading stands, unless another solves the puzzle or is legal for more of the text.
///
/// So `2-4-5-3` is a list of stones where it cannot be one piece's journey, but `2-4` is an illegal move.
fn best(start: &Position, typed: &Typed, from_zero: bool) -> Result<Check> {
    // With the share of its moves that are legal, which an unreadable text does not have.
    let mut best: Option<(Result<Check>, Option<f64>)> = None;
    let _ = typed.offer(&mut |reading| {
        let length = reading.as_ref().ok().map(|reading| reading.clues.len() as f64);
        let check = reading.and_then(|reading| replayed(start, &reading, from_zero));
        let share = length.map(|length| match &check {
            Ok(check) if check.illegal.is_some() => check.route.moves().len() as f64 / length,
            _ => 1.0,
        });
        let is_better = match (&best, &check) {
            (None, _) => true,
            (_, Err(_)) => false,
            (Some((old, old_share)), Ok(check)) => {
                // What cannot be read may be the rest of the route, so the part before it is not called unfinished.
                let is_telling = old.is_ok() || check.illegal.is_some();
                let moves = check.route.moves().len();
                (check.is_solved() && moves > 0)
                    || (moves >= ENOUGH && share > *old_share && share >= Some(0.5) && is_telling)
            }
        };
        let is_final = check.as_ref().map_or_else(|error| *error == too_long(), Check::is_solved);
        if is_better {
            best = Some((check, share));
        }
        if is_better && is_final { Break(()) } else { Continue(()) }
    });
    best.expect("every text has a first reading").0
}

fn replayed(start: &Position, reading: &Reading, from_zero: bool) -> Result<Check> {
    let replay = replay(start, reading, from_zero)?;
    let mut said = format!("The route was read as {}", reading.form);
    if from_zero {
        said += ", counting stones from 0 (they are shown here counted from 1)";
    }
    if reading.is_partial {
        said += ", passing over the remarks beside it";
    }
    if replay.is_one_of_several {
        let opening = clip(&replay.route.first(4).to_string());
        said += &format!(
            ". More than one route fits, such as a mirror image; the one taken begins {opening}"
        );
    }
    Ok(Check {
        route: replay.route,
        illegal: replay.illegal,
        reading: said + ".",
        has_remarks: reading.is_partial,
    })
}
