//! Shapes: a proof that rows of every size can be solved, decided by finite automata.

pub(crate) mod automaton;
mod claim;

pub(crate) use claim::{Case, Flaw, ShapeClaim};

use crate::error::Result;
use crate::notation::RowPattern;
use crate::puzzle::{Puzzle, Route, Rows};

/// The rows of a solution in runs. With more gaps, the frogs first slide up to the toads, and the toads last slide home.
pub(crate) fn usual_shapes(rows: &Rows) -> Result<Vec<RowPattern>> {
    const ONE_GAP: [&str; 2] = ["(F*|T*) (FT)* _ (TF)* (F*|T*)", "(F*|T*) (TF)* _ (FT)* (F*|T*)"];
    let text = match rows.gaps {
        Some(1) => ONE_GAP.join(";"),
        _ => format!("F* _* F _* F* _ T*; _* {}; T* _* T _* T* _* F*", ONE_GAP.join("; _* ")),
    };
    RowPattern::shapes(&Puzzle::classic(1)?, &text)
}

/// Why no solution has any of the `steep` moves, if each leads into a trap as a jump over one's own kind does.
pub(crate) fn trap(rows: &Rows, steep: &[&Route], all: &[&Route]) -> Option<String> {
    let text = "F* (T|TF)* _ (F|TF)* T*; F* _ FF (F|T)*; (F|T)* TT _ T*; (F|T|_)*";
    let shapes = RowPattern::shapes(&Puzzle::classic(1).ok()?, text).ok()?;
    let (in_play, traps, goal, start) = (&[0], &[1, 2], &shapes.len(), &(shapes.len() + 1));
    let claim = ShapeClaim::new(rows, &shapes)
        .ok()
        .filter(|_| !rows.puzzle.move_table().allows_backward())?;
    let is_amiss = |fits: &[usize]| {
        (fits.contains(start) && !fits.contains(&0))
            || (fits.contains(goal) && traps.iter().any(|trap| fits.contains(trap)))
    };
    let holds = !claim.has_row(&is_amiss).ok()?
        && claim.always_leads(in_play, all, in_play).ok()?
        && claim.always_leads(in_play, steep, traps).ok()?
        && claim.always_leads(traps, all, traps).ok()?;
    let [in_play, left, right] = [0, 1, 2].map(|at| shapes[at].written(&rows.puzzle));
    holds.then(|| format!(
        "Every start fits {in_play}, and no move leaves that shape. From there, a jump over a piece's own kind leads to \
         {left} or {right}. No move leaves those two, and they hold no goal. So a solution has no such jump, and only \
         the other moves count."
    ))
}

/// The most that is done for one claim, counted in steps of an automaton.
const MAX_WORK: usize = 4_000_000;

/// Counts some steps, and refuses a claim that takes too many.
fn spend(work: &mut usize, steps: usize) -> Result<()> {
    *work += steps;
    (*work <= MAX_WORK).then_some(()).ok_or_else(|| {
        crate::Error::input(say!(
            "shapes-too-big",
            "These shapes are too involved to be decided. Use fewer and shorter ones."
        ))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_called_a_trap_only_if_it_always_is_one() -> Result<()> {
        let row = |start: &str| {
            let file = format!("start = '{start}'\n[rules]\nover = ['own', 'other']");
            Puzzle::from_toml(&file)
        };
        let (over_own, over_other) = (row("FF_T")?.play("1-3")?, row("FT_T")?.play("1-3")?);
        let (rows, all) = (row("FF_TT")?.every_size()?, [&over_own, &over_other]);
        assert!(trap(&rows, &[&over_own], &all).is_some());
        assert_eq!(trap(&rows, &all, &all), None);
        Ok(())
    }
}
