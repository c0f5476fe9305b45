//! An answer that is a route.

use super::{Grade, Verdict};
use crate::error::{Error, Result};
use crate::exercise::ask::{Asked, Length, budget};
use crate::puzzle::Rule;

pub(super) fn judge(asked: &Asked, typed: &str, length: Length, wanted: usize) -> Result<Verdict> {
    let check = asked.facts.puzzle().check(typed)?.certain()?;
    let route = check.route();
    if route.is_empty() && check.rule().is_none() && !check.is_solved() {
        return Err(Error::input(say!("route-nothing", "There is no move in it.")));
    }
    let took = route.puzzle().unit().counted(route.len());
    // If the search runs out, nothing is said about where the game was lost.
    let lost_at =
        route.lost_at_within(&budget().positions(200_000)).ok().flatten().filter(|&at| at > 0);
    let lost = lost_at.map(|at| {
        let step = route.moves()[at - 1];
        say!(
            "lost-at",
            "The game was lost at move {at} ({step}): after it, no moves reach the goal.",
            at,
            step
        )
    });
    let verdict = match (check.reason(), check.rule(), lost) {
        (None, ..) => match length {
            Length::Shortest if route.len() > wanted => Verdict::wrong(
                "a solution that is not a shortest one",
                say!(
                    "route-longer",
                    "It solves the puzzle in {took}, but there is a shorter way.",
                    took
                ),
            ),
            Length::Exactly(wanted) if route.len() != wanted => Verdict::wrong(
                "a solution of another length",
                say!(
                    "route-length",
                    "It solves the puzzle, but in {took}, not {wanted}.",
                    took,
                    wanted
                ),
            ),
            _ => {
                Verdict::new(Grade::Right, say!("solved-in", "Solved in {length}.", length = took))
            }
        },
        (Some(reason), Some(rule), lost) => Verdict::wrong(
            broken(rule),
            [reason].into_iter().chain(lost).collect::<Vec<_>>().join(" "),
        ),
        (Some(reason), None, Some(lost)) => {
            Verdict::wrong("a legal move that loses the game", format!("{lost} {reason}"))
        }
        (Some(reason), None, None) => Verdict::wrong(
            "stopping before the goal",
            say!("all-legal", "Every move is legal. {reason}", reason),
        ),
    };
    Ok(Verdict { lost_at, check: Some(check), ..verdict })
}

fn broken(rule: Rule) -> &'static str {
    match rule {
        Rule::NoSuchStone => "naming a stone that is not there",
        Rule::NoPiece => "moving from a stone that does not hold the piece",
        Rule::Occupied => "moving to a stone that is not empty",
        Rule::Backward => "moving backward",
        Rule::OutOfReach => "moving too far",
        Rule::Blocked => "sliding through a piece",
        Rule::NothingToJump | Rule::OverEmpty => "jumping over an empty stone",
        Rule::OverOwn => "jumping over one of the same kind",
        Rule::OverOther => "jumping over one of the other kind",
        Rule::NoSuchMove => "a move that no piece can make",
    }
}
