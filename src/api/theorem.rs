//! Theorems for every size: a score and shapes together, the learner's or the library's own.

use std::fmt;

use num_traits::Zero;
use serde::Serialize;

use super::shapes::forward_moves;
use crate::error::{Error, Result};
use crate::notation::RowPattern;
use crate::proof::polynomial::Polynomial;
use crate::proof::report::{Block, written};
use crate::proof::score::bound::{Bound, too_many_patterns};
use crate::proof::score::{TypedScore, find_weights};
use crate::proof::shapes::{Flaw, ShapeClaim, usual_shapes};
use crate::puzzle::{Position, Rows};
use crate::text::{clip, list};

/// The number a side at which one score is preferred to another.
const LARGE: usize = 24;

/// How much is proved about rows of every size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Proves {
    /// The claim has a flaw, or no argument was found.
    Nothing,
    /// Each row can be solved.
    Solvable,
    /// No solution is shorter than the formula.
    LowerBound,
    /// The formula is the least number of moves.
    Minimum,
}

/// A proof for every size, or the shortest row that breaks it.
///
/// ```
/// use frogs::{Proves, Puzzle};
///
/// let rows = Puzzle::classic(3)?.every_size()?;
/// assert_eq!(rows.shapes("F* _ T*")?.flaw().map(ToString::to_string), Some("F_T".into()));
///
/// let shapes = "(F*|T*) (FT)* _ (TF)* (F*|T*); (F*|T*) (TF)* _ (FT)* (F*|T*)";
/// let theorem = rows.theorem("travel - pairs", shapes)?;
/// assert_eq!((theorem.proves(), theorem.formula()), (Proves::Minimum, Some("mn + m + n")));
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone)]
pub struct Theorem {
    proves: Proves,
    pub(crate) polynomial: Option<Polynomial>,
    formula: Option<String>,
    flaw: Option<Position>,
    /// The first is the verdict.
    pub(crate) blocks: Vec<Block>,
}

impl Theorem {
    pub(super) fn new(proves: Proves, verdict: String, rest: Vec<Block>) -> Self {
        let blocks = [vec![Block::Verdict(verdict)], rest].concat();
        Self { proves, polynomial: None, formula: None, flaw: None, blocks }
    }

    pub(super) fn broken_by(self, row: Position) -> Self {
        Self { flaw: Some(row), ..self }
    }

    fn with(self, polynomial: Option<&Polynomial>) -> Self {
        Self {
            formula: polynomial.map(Polynomial::to_string),
            polynomial: polynomial.cloned(),
            ..self
        }
    }

    /// How much it proves.
    pub fn proves(&self) -> Proves {
        self.proves
    }

    /// The minimum or the lower bound, for m frogs, n toads and b gaps. A minimum that depends on
    /// which sizes are odd has none.
    pub fn formula(&self) -> Option<&str> {
        self.formula.as_deref()
    }

    /// The formula as a program reads it: `m*n + m + n`.
    pub fn plain_formula(&self) -> Option<String> {
        self.polynomial.as_ref().map(Polynomial::plain)
    }

    /// The shortest row that breaks the claim, if there is one.
    pub fn flaw(&self) -> Option<&Position> {
        self.flaw.as_ref()
    }

    /// The proof in words. A paragraph that is a table starts with spaces.
    pub fn paragraphs(&self) -> Vec<String> {
        self.blocks.iter().map(Block::to_string).collect()
    }
}

impl fmt::Display for Theorem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&written(&self.blocks))
    }
}

debug_as_display!(Theorem);

impl Rows {
    /// Decides whether a [score](crate::Puzzle::score) and some [shapes](Self::shapes) together prove the minimum.
    ///
    /// They do if the shapes need only moves that gain the most that the score allows.
    pub fn theorem(&self, score: &str, shapes: &str) -> Result<Theorem> {
        let typed = TypedScore::read(&self.puzzle, score)?;
        let shapes = RowPattern::shapes(&self.puzzle, shapes)?;
        let bound = Bound::of(self, &typed)?;
        bound.rows.check_counts_moves()?;
        if let Some(stated) = &typed.stated
            && let Some(why) = bound.refutation(stated)?
        {
            return Ok(Theorem::new(Proves::Nothing, why, Vec::new()));
        }
        let solvable = bound.rows.solvable(&shapes)?;
        if solvable.flaw.is_some() { Ok(solvable) } else { minimum(&bound, &shapes) }
    }

    /// The best that the library can prove: the minimum, or else a lower bound.
    pub fn best_theorem(&self) -> Result<Theorem> {
        self.check_counts_moves()?;
        if let Some(theorem) = self.usual_minimum() {
            return Ok(theorem);
        }
        let size = [LARGE, LARGE, self.gaps.unwrap_or(LARGE)];
        let large = Self { puzzle: self.at(size)?, ..self.clone() };
        let usual = Bound::usual(&large).ok_or_else(too_many_patterns)?;
        let found = find_weights(&large).and_then(|weights| Bound::new(&large, weights));
        // A score that no move raises outranks every bound.
        let strength = |bound: &Bound| {
            (bound.step.is_zero(), bound.needed().ok().map(|needed| needed.least().at(size)))
        };
        let mut bound = found.filter(|found| strength(found) > strength(&usual)).unwrap_or(usual);
        bound.rows = self.clone();
        if bound.step.is_zero() {
            return Ok(Theorem::new(Proves::Nothing, bound.conclusion()?, bound.grounds("")?));
        }
        let needed = bound.needed()?;
        if let Some(theorem) = tight(&bound).filter(|theorem| theorem.formula.is_some()) {
            return Ok(theorem);
        }
        let verdict = format!(
            "Theorem. A solution has at least {} moves, for every {}.",
            needed.least(),
            list(self.letters(), "and")
        );
        let caution = Block::Text(
            "That does not show that there is a solution so short, or any at all.".into(),
        );
        let rest = [bound.grounds("")?, vec![caution]].concat();
        Ok(Theorem::new(Proves::LowerBound, verdict, rest).with(Some(needed.least())))
    }

    /// The theorem that `travel - pairs` and a solution in runs prove, if they do.
    pub(crate) fn usual_minimum(&self) -> Option<Theorem> {
        tight(&Bound::usual(self)?)
    }

    /// A score says nothing of a minimum in plays or in cost.
    fn check_counts_moves(&self) -> Result<()> {
        let roomy = self.at([3, 3, if self.gaps == Some(1) { 1 } else { 2 }])?;
        roomy.counts_each_move().then_some(()).ok_or_else(|| {
            Error::input("A score counts single moves.")
                .in_file("Remove `count` or `cost` from the puzzle.")
        })
    }
}

/// The theorem, if the usual shapes meet a bound.
fn tight(bound: &Bound) -> Option<Theorem> {
    let theorem = minimum(bound, &usual_shapes(&bound.rows).ok()?).ok()?;
    (theorem.proves == Proves::Minimum).then_some(theorem)
}

/// What a bound proves with shapes that may use only its steepest moves.
fn minimum(bound: &Bound, shapes: &[RowPattern]) -> Result<Theorem> {
    let (rows, step) = (&bound.rows, &bound.step);
    let cases = match ShapeClaim::new(rows, shapes)?
        .decide(bound.steepest(), &bound.ingredients())?
    {
        Ok(cases) => cases,
        Err(Flaw::Start(row) | Flaw::Stuck(row, _)) => {
            let position = rows.row_of(&row)?;
            let verdict = say!(
                "halves-apart",
                "Your shapes prove that there is a solution, but not that it meets your score's bound."
            );
            let why = say!(
                "halves-why",
                "In {row}, no move that keeps to your shapes gains as much as {step}. Find a better score, or shapes for a shorter way.",
                row = clip(&position.to_string()),
                step
            );
            let rest =
                vec![Block::Text(bound.reason()?), Block::Text(why), forward_moves(&position)];
            return Ok(Theorem::new(Proves::Solvable, verdict, rest).broken_by(position));
        }
    };
    let needed = bound.needed()?;
    let verdict = say!(
        "theorem",
        "Theorem. The minimum is {formula}, for every {letters}.",
        formula = needed.written(),
        letters = list(rows.letters(), "and")
    );
    let moves = say!(
        "theorem-move",
        "Every row that fits one has a forward move in this table that gains the full {step}, unless it is a goal.",
        step
    );
    let rest = [
        Vec::from_iter(bound.with_equal_sides()?.map(Block::Text)),
        bound.grounds(&format!("1. {} ", say!("theorem-bound", "No solution is shorter.")))?,
        rows.by_shapes(
            &format!("2. {} ", say!("theorem-route", "Some solution is that short.")),
            shapes,
            moves,
            &cases,
        )?,
    ];
    Ok(Theorem::new(Proves::Minimum, verdict, rest.concat()).with(needed.only()))
}
