//! Shapes: a proof that rows of every size can be solved, decided by finite automata.

pub(crate) mod automaton;
mod claim;

pub(crate) use claim::{Case, Claim, Flaw};

use crate::error::Result;
use crate::notation::RowPattern;
use crate::puzzle::{Puzzle, Rows};

/// The rows of a solution in runs. With more gaps, the frogs first slide up to the toads, and the toads last slide home.
pub(crate) fn usual_shapes(rows: &Rows) -> Result<Vec<RowPattern>> {
    const ONE_GAP: [&str; 2] = ["(F*|T*) (FT)* _ (TF)* (F*|T*)", "(F*|T*) (TF)* _ (FT)* (F*|T*)"];
    let text = match rows.gaps {
        Some(1) => ONE_GAP.join(";"),
        _ => format!("_* {}; _* F* _ F* _ _* T*; T* _* T _* T* _* F*", ONE_GAP.join("; _* ")),
    };
    RowPattern::shapes(&Puzzle::classic(1)?, &text)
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
