//! What a playable board needs from a game, and the help that any game can give.

use serde::Serialize;

use crate::draw::render::board::kit::Kit;
use crate::{Budget, ErrorKind, MoveKind, Result};

/// A move: from which stone, to which.
pub(super) type Step = [usize; 2];

/// What stays the same throughout a game.
#[derive(Serialize)]
pub(super) struct Board {
    pub kit: Kit,
    pub title: Option<String>,
    pub rules: String,
    /// How to make a move.
    pub how: String,
    /// Whether choosing a piece that has only one move makes that move.
    pub one_tap: bool,
    /// HTML that shows the goal.
    pub goal: String,
    /// Whether a ledger means anything here.
    pub has_ledger: bool,
    /// Whether untangling the board may help.
    pub is_tangled: bool,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Outcome {
    Playing,
    Solved,
    Stuck,
}

impl Outcome {
    pub fn of(is_goal: bool, legal: &[Step]) -> Self {
        match (is_goal, legal) {
            (true, _) => Self::Solved,
            (_, []) => Self::Stuck,
            _ => Self::Playing,
        }
    }
}

/// One moment of a game. Lists of places are indexed as in a [`Kit`].
#[derive(Serialize)]
pub(super) struct State {
    /// Which of the kit's sprites is on each place.
    pub pieces: Vec<Option<usize>>,
    /// "Stone 3, frog, facing right".
    pub labels: Vec<String>,
    pub legal: Vec<Step>,
    pub outcome: Outcome,
    /// The last move, and a sentence about it that does not count it.
    pub last: Option<(MoveKind, String)>,
    /// The whole position in words.
    pub reading: String,
    /// "15 moves", in the game's own unit.
    pub length: String,
    pub counts: String,
    /// The moves, as `frogs check` reads them.
    pub route: String,
}

/// A game with some moves played.
pub(super) trait Play {
    fn board(&self) -> Result<Board>;

    fn state(&self) -> State;

    /// Why no move starts on this stone.
    fn why_blocked(&self, stone: usize) -> String;

    /// Moves that reach the goal from the position after so many of those played, or after all.
    fn finish(&self, after: Option<usize>, budget: &Budget) -> Result<Option<Vec<Step>>>;

    /// A whole solution that is built by rule, if the board is too big to search.
    fn known(&self) -> Option<Vec<Step>> {
        None
    }

    /// Like [`Route::lost_at`](crate::Route::lost_at).
    fn lost_at(&self, budget: &Budget) -> Result<Option<usize>>;

    /// "stone 3", "the left bank".
    fn name(&self, place: usize) -> String;
}

/// A sentence for the player, and the moves that it is about.
#[derive(Serialize)]
pub(super) struct Help {
    text: String,
    moves: Vec<Step>,
}

fn impossible() -> Result<Help> {
    help(say!("help-impossible", "This puzzle has no solution, whatever is played."), &[])
}

fn help(text: impl Into<String>, moves: &[Step]) -> Result<Help> {
    Ok(Help { text: text.into(), moves: moves.to_vec() })
}

/// The most positions that are searched before a known solution is fallen back on.
const BRIEF_SEARCH: usize = 500_000;

/// What is known of the way on from a position.
enum Way {
    /// The moves to the goal, or `None` if there are none.
    Found(Option<Vec<Step>>),
    /// No more than a known solution, which agrees with so many of the moves played.
    Strayed(usize, Vec<Step>),
}

fn way_on(game: &dyn Play, played: &[Step], budget: &Budget) -> Result<Way> {
    let Some(known) = game.known() else { return game.finish(None, budget).map(Way::Found) };
    let agreed = known.iter().zip(played).take_while(|(theirs, ours)| theirs == ours).count();
    if agreed == played.len() {
        return Ok(Way::Found(Some(known[agreed..].to_vec())));
    }
    match game.finish(None, &budget.clone().positions(BRIEF_SEARCH)) {
        Err(error) if error.kind() == ErrorKind::OutOfBudget => Ok(Way::Strayed(agreed, known)),
        found => found.map(Way::Found),
    }
}

pub(super) fn hint(game: &dyn Play, played: &[Step], budget: &Budget) -> Result<Help> {
    let rest = match way_on(game, played, budget)? {
        Way::Found(rest) => rest,
        Way::Strayed(agreed, known) => {
            let [from, to] = known[agreed].map(|place| game.name(place));
            let text = say!(
                "help-strayed",
                "There is too much to search from here. A known solution differs from yours at move {number}: undo to there, and go from {from} to {to}.",
                number = agreed + 1,
                from,
                to
            );
            return help(text, &known[agreed..=agreed]);
        }
    };
    match rest.as_deref() {
        None => help(say!("help-hopeless", "The goal cannot be reached from here."), &[]),
        Some([]) => help(say!("help-solved", "The puzzle is solved already."), &[]),
        Some(&[[from, to], ..]) => help(
            say!(
                "help-move",
                "Try moving from {from} to {to}.",
                from = game.name(from),
                to = game.name(to)
            ),
            &[[from, to]],
        ),
    }
}

pub(super) fn lost(game: &dyn Play, played: &[Step], budget: &Budget) -> Result<Help> {
    match game.lost_at(budget)? {
        None => help(say!("help-not-lost", "The game is not lost: the goal can be reached."), &[]),
        Some(0) => impossible(),
        Some(number) => {
            let [from, to] = played[number - 1].map(|place| game.name(place));
            help(
                say!(
                    "help-lost",
                    "The game was lost at move {number}, from {from} to {to}.",
                    number,
                    from,
                    to
                ),
                &played[..number],
            )
        }
    }
}

/// A whole solution that keeps as many of the moves played as it can.
pub(super) fn solution(game: &dyn Play, played: &[Step], budget: &Budget) -> Result<Help> {
    const STEP: &str = "Step through it with Redo, or press Play.";
    match (way_on(game, played, budget)?, game.known()) {
        (Way::Found(Some(rest)), _) if !rest.is_empty() || played.is_empty() => {
            return help(format!("A solution is ready. {STEP}"), &[played, &rest].concat());
        }
        (Way::Strayed(_, known), _) | (_, Some(known)) => {
            return help(format!("A solution that is built by rule is ready. {STEP}"), &known);
        }
        (Way::Found(Some(_)), None) => {
            let best = game.finish(Some(0), budget)?.unwrap_or_default();
            return help(format!("A shortest solution is ready. {STEP}"), &best);
        }
        (Way::Found(None), None) => {}
    }
    let Some(lost @ 1..) = game.lost_at(budget)? else {
        return impossible();
    };
    let rest = game.finish(Some(lost - 1), budget)?.unwrap_or_default();
    let text =
        format!("Move {lost} lost the game, so this solution goes another way there. {STEP}");
    help(text, &[&played[..lost - 1], &rest].concat())
}
