//! The referee of a learner's shapes: the cases of their proof, or the row that breaks it.

use super::theorem::{Proves, Theorem};
use crate::error::{Error, Result};
use crate::notation::RowPattern;
use crate::proof::is_frozen;
use crate::proof::report::Block;
use crate::proof::score::bound::too_many_patterns;
use crate::proof::score::patterns::patterns_at_every_size;
use crate::proof::shapes::{Case, Flaw, ShapeClaim};
use crate::puzzle::{Cell, EMPTY, Position, Route, Rows};
use crate::search::{self, Budget};
use crate::text::{clip, list, word};

/// The most moves that are drawn from a row that breaks a claim.
const MAX_DRAWN: usize = 4;

impl Rows {
    /// Decides whether some shapes prove that all these rows can be solved.
    ///
    /// A shape is symbols and brackets, with `*` for any number and `|` for a choice. Between shapes stands `;` or a
    /// new line. Every start must fit a shape. Every row that fits one must be a goal, or have a forward move to a
    /// goal or to a row that fits.
    pub fn shapes(&self, shapes: &str) -> Result<Theorem> {
        self.solvable(&RowPattern::shapes(&self.puzzle, shapes)?)
    }

    pub(super) fn solvable(&self, shapes: &[RowPattern]) -> Result<Theorem> {
        let claim = ShapeClaim::new(self, shapes)?;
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
                Ok(Theorem::new(
                    Proves::Solvable,
                    verdict,
                    self.by_shapes("", shapes, moves, &cases)?,
                ))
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
    pub(super) fn by_shapes(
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

    pub(super) fn row_of(&self, row: &[Cell]) -> Result<Position> {
        let size = [1, 2, EMPTY].map(|cell| row.iter().filter(|&&other| other == cell).count());
        Position::of(&self.at(size)?, row)
    }

    fn flawed(&self, shapes: &[RowPattern], flaw: &Flaw) -> Result<Theorem> {
        let (Flaw::Start(row) | Flaw::Stuck(row, _)) = flaw;
        let position = self.row_of(row)?;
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
        Ok(Theorem::new(Proves::Nothing, verdict, rest).broken_by(position))
    }
}

/// A row with each of its first forward moves, and the row that each leads to.
pub(super) fn forward_moves(position: &Position) -> Block {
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
