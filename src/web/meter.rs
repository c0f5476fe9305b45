//! A player's own score and shapes, as they move.

use num_traits::{ToPrimitive, Zero};
use serde::Serialize;

use crate::notation::RowPattern;
use crate::proof::report::{plainly, signed};
use crate::proof::score::{TypedScore, goal_of, remainder};
use crate::proof::shapes::automaton::Automaton;
use crate::text::list;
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

/// Which shape a row fits, and which moves leave them all.
#[derive(Serialize)]
pub(super) struct Fit {
    text: String,
    /// The stones of the pieces that could leave, or both ends of the move that did.
    marked: Vec<usize>,
}

impl Fit {
    pub fn of(route: &Route, shapes: &str) -> Result<Self> {
        let (puzzle, now) = (route.puzzle(), route.last());
        puzzle.every_size()?;
        let shapes = RowPattern::shapes(puzzle, shapes)?;
        let automaton = Automaton::new(&shapes)?;
        let shape_of = |row: &Position| {
            let state = automaton.after(Automaton::FIRST, &row.cells()[puzzle.board().numbers()]);
            automaton.fits(state).first().copied()
        };
        if now.is_goal() {
            return Ok(Self {
                text: say!("fit-goal", "This row is the goal."),
                marked: Vec::new(),
            });
        }
        let Some(shape) = shape_of(now) else {
            let mut played = Vec::from_iter((1..).zip(route.moves()).zip(route.walk()));
            played.retain(|(_, before)| shape_of(before).is_some());
            let none = say!("fit-none", "This row fits no shape.");
            return Ok(match played.pop() {
                None => Self { text: none, marked: Vec::new() },
                Some(((number, step), _)) => Self {
                    text: say!(
                        "fit-left",
                        "{none} Move {number} ({step}) left them all.",
                        none,
                        number,
                        step
                    ),
                    marked: vec![step.from(), step.to()],
                },
            });
        };
        let moves = now.moves().into_iter().zip(now.next_positions());
        let leaving = moves.filter(|(_, next)| !next.is_goal() && shape_of(next).is_none());
        let leaving = Vec::from_iter(leaving.map(|(step, _)| step));
        let mut text = say!(
            "fit-shape",
            "This row fits shape {number}: {shape}.",
            number = shape + 1,
            shape = shapes[shape].written(puzzle)
        );
        if !leaving.is_empty() {
            text += " ";
            text += &say!(
                "fit-leaving",
                "Playing {moves} would leave every shape.",
                moves = list(&leaving, "or")
            );
        }
        Ok(Self { text, marked: leaving.iter().map(|step| step.from()).collect() })
    }
}
