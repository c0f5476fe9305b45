//! The referee of a proof for every size: a score, shapes, or both together.

use std::fmt;

use num_traits::Zero;
use serde::Serialize;

use crate::error::{Error, Result};
use crate::notation::RowPattern;
use crate::proof::is_frozen;
use crate::proof::polynomial::Polynomial;
use crate::proof::report::{Block, written};
use crate::proof::score::bound::{Bound, too_many_patterns};
use crate::proof::score::patterns::patterns_at_every_size;
use crate::proof::score::{TypedScore, find_weights};
use crate::proof::shapes::{Case, Claim, Flaw, usual_shapes};
use crate::puzzle::{Cell, EMPTY, Position, Route, Rows};
use crate::search::{self, Budget};
use crate::text::{clip, list, word};

/// The number a side at which one score is preferred to another.
const LARGE: usize = 24;

/// The most moves that are drawn from a row that breaks a claim.
const MAX_DRAWN: usize = 4;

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
    fn new(proves: Proves, verdict: String, rest: Vec<Block>) -> Self {
        let blocks = [vec![Block::Verdict(verdict)], rest].concat();
        Self { proves, polynomial: None, formula: None, flaw: None, blocks }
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
    /// Decides whether some shapes prove that all these rows can be solved.
    ///
    /// A shape is symbols and brackets, with `*` for any number and `|` for a choice. Between shapes stands `;` or a
    /// new line. Every start must fit a shape. Every row that fits one must be a goal, or have a forward move to a
    /// goal or to a row that fits.
    pub fn shapes(&self, shapes: &str) -> Result<Theorem> {
        self.solvable(&RowPattern::shapes(&self.puzzle, shapes)?)
    }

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
    pub fn explain(&self) -> Result<Theorem> {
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
            Error::input("A score counts single moves. Remove `count` or `cost` from the puzzle.")
        })
    }

    fn solvable(&self, shapes: &[RowPattern]) -> Result<Theorem> {
        let claim = Claim::new(self, shapes)?;
        let moves = patterns_at_every_size(self, &[]).ok_or_else(too_many_patterns)?;
        match claim.decide(moves.iter(), &[])? {
            Ok(cases) => {
                let verdict = say!(
                    "shapes-proved",
                    "Proved: every row of {rows} can be solved.",
                    rows = self
                );
                let moves = say!(
                    "shapes-move",
                    "Every row that fits one has a forward move in this table, unless it is a goal."
                );
                Ok(Theorem::new(Proves::Solvable, verdict, self.route("", shapes, moves, &cases)?))
            }
            // Such a shape is more likely two that have run together.
            Err(Flaw::Start(_))
                if shapes.iter().all(|shape| shape.gaps()[0] > self.gaps.unwrap_or(usize::MAX)) =>
            {
                Err(Error::input(say!(
                    "shapes-gaps",
                    "Every shape has more gaps than the row. Is a `;` missing?"
                )))
            }
            Err(flaw) => self.flawed(shapes, &flaw),
        }
    }

    /// The half of a proof that shapes give.
    fn route(
        &self,
        opening: &str,
        shapes: &[RowPattern],
        moves: String,
        cases: &[Case],
    ) -> Result<Vec<Block>> {
        let spelt = |cells: &[Cell]| {
            self.puzzle.joined(&Vec::from_iter(cells.iter().map(|&cell| self.puzzle.symbol(cell))))
        };
        let row = |case: &Case| {
            let name = |&shape: &usize| {
                if shape < shapes.len() {
                    (shape + 1).to_string()
                } else {
                    say!("the-goal", "the goal")
                }
            };
            let [before, after] = case.stones.each_ref().map(|stones| spelt(stones));
            vec![
                name(&case.shape),
                format!("{before} → {after}"),
                list(case.leads_to.iter().map(name), "or"),
                spelt(&case.example),
            ]
        };
        let headings =
            Vec::from(["shape", "move", "then", "example"].map(|name| word("heading", name)));
        Ok(vec![
            Block::Text(format!("{opening}{}", say!("shapes-start", "Every start fits a shape."))),
            self.drawn(shapes)?,
            Block::Text(moves),
            Block::Table([headings].into_iter().chain(cases.iter().map(row)).collect()),
            Block::Text(say!(
                "shapes-end",
                "Forward moves cannot go on for ever, so these reach the goal. The referee decided this for all sizes at once."
            )),
        ])
    }

    fn drawn(&self, shapes: &[RowPattern]) -> Result<Block> {
        Ok(Block::Shapes(self.at([1; 3])?, shapes.to_vec()))
    }

    fn position(&self, row: &[Cell]) -> Result<Position> {
        let size = [1, 2, EMPTY].map(|cell| row.iter().filter(|&&other| other == cell).count());
        Position::of(&self.at(size)?, row)
    }

    fn flawed(&self, shapes: &[RowPattern], flaw: &Flaw) -> Result<Theorem> {
        let (Flaw::Start(row) | Flaw::Stuck(row, _)) = flaw;
        let position = self.position(row)?;
        let row = clip(&position.to_string());
        let (verdict, mut rest) = match flaw {
            Flaw::Start(_) => (
                say!("shapes-miss-start", "The start {row} fits no shape.", row),
                vec![Block::Boards(vec![(row, Route::new(position.clone()))])],
            ),
            Flaw::Stuck(_, shape) => {
                let shape = shape + 1;
                let is_lost = |cells: &[Cell]| is_frozen(position.puzzle(), cells);
                let advice = match search::dive(
                    &position,
                    &is_lost,
                    &Budget::default().positions(20_000),
                ) {
                    Some(Some(_)) => say!(
                        "shapes-add",
                        "This row can still be won. Add a shape for the row that should come next, or widen one."
                    ),
                    Some(None) => say!(
                        "shapes-narrow",
                        "Forward moves cannot win from this row. Narrow shape {shape}, to leave it out.",
                        shape
                    ),
                    None => say!(
                        "shapes-mend",
                        "Add a shape for the row that should come next, or narrow shape {shape}.",
                        shape
                    ),
                };
                (
                    say!(
                        "shapes-stuck",
                        "The row {row} fits shape {shape}, but has no forward move to a row that fits a shape.",
                        row,
                        shape
                    ),
                    vec![forward_moves(&position), Block::Text(advice)],
                )
            }
        };
        rest.push(self.drawn(shapes)?);
        Ok(Theorem { flaw: Some(position), ..Theorem::new(Proves::Nothing, verdict, rest) })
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
    let cases = match Claim::new(rows, shapes)?.decide(bound.steepest(), &bound.ingredients())? {
        Ok(cases) => cases,
        Err(Flaw::Start(row) | Flaw::Stuck(row, _)) => {
            let position = rows.position(&row)?;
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
            return Ok(Theorem {
                flaw: Some(position),
                ..Theorem::new(Proves::Solvable, verdict, rest)
            });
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
        rows.route(
            &format!("2. {} ", say!("theorem-route", "Some solution is that short.")),
            shapes,
            moves,
            &cases,
        )?,
    ];
    Ok(Theorem::new(Proves::Minimum, verdict, rest.concat()).with(needed.only()))
}

/// A row with each of its first forward moves, and the row that each leads to.
fn forward_moves(position: &Position) -> Block {
    let table = position.puzzle().move_table();
    let moves = position
        .moves()
        .into_iter()
        .filter(|&step| table.is_forward(position.cells()[step.from()], table.hop(step)));
    let board = |one: Route| {
        (format!("{} → {}", clip(&position.to_string()), clip(&one.last().to_string())), one)
    };
    let mut boards = Vec::from_iter(
        moves.take(MAX_DRAWN).map(|step| board(Route::of(position.clone(), [step]))),
    );
    if boards.is_empty() {
        boards.push((clip(&position.to_string()), Route::new(position.clone())));
    }
    Block::Boards(boards)
}
