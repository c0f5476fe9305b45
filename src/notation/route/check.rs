//! Checks a typed route. A guess at its notation stands only if the moves bear it out.

use std::fmt;
use std::ops::ControlFlow::{Break, Continue};

use serde::{Deserialize, Serialize};

use super::clue::{MAX_MOVES, Reading, too_long};
use super::readings::offer;
use super::replay::{Replay, replay, spell_out};
use crate::error::{Error, Result};
use crate::notation::characters::plain;
use crate::puzzle::{Position, Route, Rule, Unit};
use crate::text::{MAX_TEXT_BYTES, check_size, clip, counted, tidy};

/// How many more legal moves show that a less usual reading is no accident.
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
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_guess: bool,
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

    /// The check, unless it passes over remarks, or finds fault with a route whose notation was guessed.
    pub(crate) fn certain(self) -> Result<Self> {
        if self.has_remarks {
            return Err(Error::input(say!(
                "route-remarks",
                "It holds more than moves, and that part is not understood. {check}",
                check = self
            )));
        }
        let Some(reason) = self.reason().filter(|_| self.is_guess) else { return Ok(self) };
        Err(Error::input(say!(
            "route-guessed",
            "It is not clear which moves are meant, so this is only a guess. {reading} {reason} {mend}",
            reading = &self.reading,
            reason,
            mend = spell_out()
        )))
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

/// A guess that leads to an illegal move is an error, unless the route `has_a_mistake` by design.
pub(crate) fn check(start: &Position, text: &str, has_a_mistake: bool) -> Result<Check> {
    check_size(text.len(), MAX_TEXT_BYTES)?;
    if text.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).any(|it| it.len() > MAX_MOVES) {
        return Err(too_long());
    }
    let in_a_piece = |c| start.puzzle().pieces().iter().any(|piece| piece.symbol().contains(c));
    let whole = plain(&tidy(text), &in_a_piece);
    let mut text = &whole[..];
    while let Some((prefix, after)) = text.split_once(':')
        && prefix.trim_start().eq_ignore_ascii_case("from 0")
    {
        text = after;
    }
    let from_zero = text.len() < whole.len();
    let mut check = best(start, text, from_zero)?;
    let (legal, was_guess) = (check.route.moves().len(), check.is_guess);
    if let Some((rule, message)) = &mut check.illegal
        && !from_zero
        && text.contains(char::is_numeric)
        && let Ok(other) = best(start, text, true)
        && (other.route.moves().len() >= legal + ENOUGH
            || other.is_solved()
            || (other.illegal.is_none() && *rule == Rule::NoSuchStone && text.contains('0')))
    {
        let does = if other.illegal.is_none() { "is legal" } else { "gets further" };
        *message += " ";
        *message += &say!(
            "from-zero",
            "The route {does} if stones are counted from 0: to count that way, begin it with `from 0:`.",
            is_legal = other.illegal.is_none()
        );
        check.is_guess = true;
    }
    if was_guess && check.illegal.is_some() && !has_a_mistake { check.certain() } else { Ok(check) }
}

/// A certain reading that is legal, or any that solves the puzzle. Failing that, the likeliest, unless
/// another gets much further.
fn best(start: &Position, text: &str, from_zero: bool) -> Result<Check> {
    let mut best: Option<Result<Tried>> = None;
    let _ = offer(start, text, &mut |reading| {
        let is_certain = reading.as_ref().is_ok_and(|reading| !reading.is_guess);
        let mut tried = reading.and_then(|reading| replayed(start, &reading, from_zero));
        let is_final = match &mut tried {
            Ok(Tried { check, .. }) => {
                check.is_guess |= best.is_some();
                let is_plain = !check.is_guess && !check.has_remarks && check.illegal.is_none();
                let may_stand = !check.has_remarks || !matches!(best, Some(Ok(_)));
                is_plain || (check.is_solved() && !check.route.is_empty() && may_stand)
            }
            Err(error) => best.is_none() && (is_certain || *error == too_long()),
        };
        let is_better = match (&best, &tried) {
            _ if is_final => true,
            // What was left out may be the rest of the route.
            (_, Ok(new)) if new.check.has_remarks => false,
            (None, _) => true,
            (_, Err(_)) => false,
            (Some(Err(_)), Ok(new)) => new.length > 0,
            (Some(Ok(old)), Ok(new)) => new.beats(old),
        };
        if is_better {
            best = Some(tried);
        }
        if is_final { Break(()) } else { Continue(()) }
    });
    best.map_or_else(|| Err(Error::input(spell_out())), |tried| Ok(tried?.check))
}

struct Tried {
    check: Check,
    /// The moves in the reading, legal or not.
    length: usize,
    words_differ: bool,
}

impl Tried {
    fn beats(&self, old: &Self) -> bool {
        let [legal, to_beat] = [self, old].map(|tried| tried.check.route.moves().len());
        // Readings may cut the text into different numbers of moves.
        let legal = (legal as u64 * old.length as u64 / self.length.max(1) as u64) as usize;
        let is_close = if old.check.is_guess {
            self.check.illegal.is_none() && legal > to_beat
        } else {
            self.words_differ && legal >= to_beat
        };
        is_close || legal >= to_beat + ENOUGH
    }
}

fn replayed(start: &Position, reading: &Reading, from_zero: bool) -> Result<Tried> {
    let Replay { route, illegal, words_differ, is_one_of_several } =
        replay(start, reading, from_zero)?;
    let mut said = format!("The route was read as {}", reading.form);
    if from_zero {
        said += ", counting stones from 0 (they are shown here counted from 1)";
    }
    let lengths = [reading.clues.len(), route.len()];
    let has_remarks = reading.has_remarks || reading.count.is_some_and(|n| !lengths.contains(&n));
    if has_remarks {
        said += ", passing over the remarks beside it";
    }
    if is_one_of_several {
        let opening = clip(&route.first(4).to_string());
        said += &format!(
            ". More than one route fits, such as a mirror image; the one taken begins {opening}"
        );
    }
    let is_guess = reading.is_guess || words_differ;
    let check = Check { route, illegal, reading: said + ".", has_remarks, is_guess };
    Ok(Tried { check, length: reading.clues.len(), words_differ })
}
