//! Decides whether some shapes lead from every start to the goal.
//!
//! A move rewrites a few stones, as `FT_` to `_TF`. So while the automaton reads a row, it can also follow each
//! guess at where a move is made, by reading the move's result in place of those stones. What it then knows takes
//! finitely many forms, however long the row. Visiting them all, breadth first, finds the shortest row that breaks
//! the claim, or shows that there is none. The method is called regular model checking.

use indexmap::{IndexMap, IndexSet};

use super::automaton::Automaton;
use super::spend;
use crate::error::{Error, Result};
use crate::notation::RowPattern;
use crate::proof::score::Ingredient;
use crate::proof::score::patterns::{looks_at_parity, looks_beside};
use crate::puzzle::{ANY, Cell, Direction, EMPTY, Piece, Route, Rows};

/// What stands beyond each end of a row.
const END: Cell = ANY;

pub(crate) enum Flaw {
    /// This start fits no shape.
    Start(Vec<Cell>),
    /// This row fits the shape with this number, and has no move that the claim allows.
    Stuck(Vec<Cell>, usize),
}

/// One way in which the rows of a shape go on.
pub(crate) struct Case {
    pub shape: usize,
    /// The stones of the move, before and after it.
    pub stones: [Vec<Cell>; 2],
    /// The shapes that the row may then fit, in order. The goal comes after the last.
    pub leads_to: Vec<usize>,
    /// The shortest row that needs this case.
    pub example: Vec<Cell>,
}

/// A move as some stones before and after it.
#[derive(PartialEq, Eq, Hash)]
struct Rewrite {
    before: Vec<Cell>,
    after: Vec<Cell>,
    /// Whether it starts on an odd stone, if that matters.
    is_odd: Option<bool>,
    /// How many stones at each end are only neighbours.
    margin: usize,
}

/// All that matters about the first stones of a row.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Reading {
    state: usize,
    /// How many of each cell there were, as far as the family cares.
    counts: [usize; 3],
    is_odd: bool,
    /// For each guess: a rewrite, how much of it has been read, and the state with its result in its place.
    guesses: Vec<[usize; 3]>,
}

pub(crate) struct ShapeClaim {
    rows: Rows,
    /// It knows the shapes, then the goals, and then the starts.
    automaton: Automaton,
    goal: usize,
}

impl ShapeClaim {
    pub fn new(rows: &Rows, shapes: &[RowPattern]) -> Result<Self> {
        // Otherwise forward moves could go on for ever, or change the numbers of pieces.
        let faces_both_ways = |piece: &Piece| {
            [Direction::Left, Direction::Right].iter().all(|way| piece.forward().contains(way))
        };
        if rows.puzzle.board().has_banks() || rows.puzzle.pieces().iter().any(faces_both_ways) {
            return Err(Error::input(
                "Shapes need a row with no banks, on which each piece faces one way.",
            ));
        }
        let [start, goal] = rows.stretches.each_ref().map(|held| {
            RowPattern::Joined(
                held.iter().map(|&cell| RowPattern::Any(RowPattern::Stone(cell).into())).collect(),
            )
        });
        let automaton = Automaton::new(&[shapes, &[goal, start]].concat())?;
        Ok(Self { rows: rows.clone(), automaton, goal: shapes.len() })
    }

    /// Every case of the proof, or else the flaw. It may use the forward ones of `moves`, which are patterns for
    /// these counts.
    pub fn decide<'a>(
        &self,
        moves: impl Iterator<Item = &'a Route>,
        counts: &[Ingredient],
    ) -> Result<Result<Vec<Case>, Flaw>> {
        let rewrites = IndexSet::<_>::from_iter(moves.filter_map(|one| Rewrite::of(one, counts)));
        let fits = |state| self.automaton.fits(state);
        let shape_of = |state| fits(state).first().copied().filter(|&shape| shape < self.goal);
        let is_missed = |state| fits(state).contains(&(self.goal + 1)) && shape_of(state).is_none();
        if let Some(row) =
            self.first_row(&IndexSet::new(), &mut |reading, _| is_missed(reading.state))?
        {
            return Ok(Err(Flaw::Start(row)));
        }
        let (mut cases, mut last_shape) = (Vec::<Case>::new(), 0);
        let stuck = self.first_row(&rewrites, &mut |reading, row| {
            let Some(shape) =
                shape_of(reading.state).filter(|_| !fits(reading.state).contains(&self.goal))
            else {
                return false;
            };
            let ways = reading.guesses.iter().filter_map(|&[rewrite, read, state]| {
                let target = fits(state).iter().copied().find(|&target| target <= self.goal)?;
                (read == rewrites[rewrite].before.len())
                    .then(|| (rewrites[rewrite].stones(), target))
            });
            // A case that is listed already is preferred, to keep the proof short.
            let listed = |stones: &_| {
                cases.iter().position(|case| case.shape == shape && case.stones == *stones)
            };
            let novelty = |(stones, target): &([Vec<Cell>; 2], usize)| {
                let case = listed(stones).map(|at| &cases[at]);
                (
                    case.is_none(),
                    case.is_none_or(|case| !case.leads_to.contains(target)),
                    stones[0].len(),
                )
            };
            last_shape = shape;
            let Some((stones, target)) = ways.min_by_key(novelty) else { return true };
            match listed(&stones) {
                Some(at) => {
                    if let Err(place) = cases[at].leads_to.binary_search(&target) {
                        cases[at].leads_to.insert(place, target)
                    }
                }
                None => cases.insert(
                    cases.partition_point(|case| case.shape <= shape),
                    Case { shape, stones, leads_to: vec![target], example: row() },
                ),
            }
            false
        })?;
        Ok(stuck.map_or(Ok(cases), |row| Err(Flaw::Stuck(row, last_shape))))
    }

    /// Whether there is a row for which a test holds, given the shapes that it fits.
    pub(super) fn has_row(&self, test: &dyn Fn(&[usize]) -> bool) -> Result<bool> {
        Ok(self
            .first_row(&IndexSet::new(), &mut |reading, _| {
                test(self.automaton.fits(reading.state))
            })?
            .is_some())
    }

    /// Whether these forward moves take every row of some shapes to a row of others. Some shape must fit every row.
    pub(super) fn always_leads(
        &self,
        from: &[usize],
        moves: &[&Route],
        to: &[usize],
    ) -> Result<bool> {
        let rewrites =
            IndexSet::<_>::from_iter(moves.iter().filter_map(|one| Rewrite::of(one, &[])));
        let fits = |state, shapes: &[usize]| {
            self.automaton.fits(state).iter().any(|it| shapes.contains(it))
        };
        let escapes = |&[rewrite, read, state]: &[usize; 3]| {
            read == rewrites[rewrite].before.len() && !fits(state, to)
        };
        let escape = self.first_row(&rewrites, &mut |reading, _| {
            fits(reading.state, from) && reading.guesses.iter().any(escapes)
        })?;
        Ok(escape.is_none())
    }

    /// The shortest row of the family that is wanted. The test is given a way to spell out the row.
    fn first_row(
        &self,
        rewrites: &IndexSet<Rewrite>,
        is_wanted: &mut Test,
    ) -> Result<Option<Vec<Cell>>> {
        let full = [self.rows.gaps.unwrap_or(1), 1, 1];
        let read = |reading: &Reading, cell: Cell| self.read(reading, cell, rewrites, full);
        let nothing =
            Reading { state: Automaton::FIRST, counts: [0; 3], is_odd: false, guesses: Vec::new() };
        // Each with the reading that it came from, and the last stone.
        let mut seen = IndexMap::<_, _>::from([(read(&nothing, END), (0, END))]);
        let (mut at, mut work) = (0, 0);
        while let Some(reading) = seen.get_index(at).map(|(reading, _)| reading.clone()) {
            spend(&mut work, 20 + rewrites.len() + 4 * reading.guesses.len())?;
            let row = || {
                let back = std::iter::successors(Some(seen[at]), |&(from, _)| Some(seen[from]));
                let mut row =
                    Vec::from_iter(back.map(|(_, cell)| cell).take_while(|&cell| cell != END));
                row.reverse();
                row
            };
            if reading.counts == full && is_wanted(&read(&reading, END), &row) {
                return Ok(Some(row()));
            }
            for cell in [1, EMPTY, 2] {
                let (next, has_no_gap_left) =
                    (read(&reading, cell), Some(reading.counts[0]) == self.rows.gaps);
                if next.state != Automaton::DEAD && !(cell == EMPTY && has_no_gap_left) {
                    seen.entry(next).or_insert((at, cell));
                }
            }
            at += 1;
        }
        Ok(None)
    }

    fn read(
        &self,
        reading: &Reading,
        cell: Cell,
        rewrites: &IndexSet<Rewrite>,
        full: [usize; 3],
    ) -> Reading {
        let after = |state, cells: &[Cell]| self.automaton.after(state, cells);
        let starts_here = |rewrite: &Rewrite| {
            rewrite.before[0] == cell && rewrite.is_odd != Some(!reading.is_odd)
        };
        let new = rewrites.iter().enumerate().filter(|(_, rewrite)| starts_here(rewrite));
        let new = new.map(|(index, rewrite)| [index, 1, after(reading.state, &rewrite.after)]);
        let old = reading.guesses.iter().filter_map(|&[index, read, state]| {
            match rewrites[index].before.get(read) {
                Some(&next) => (next == cell).then_some([index, read + 1, state]),
                None => Some([index, read, after(state, &[cell])]),
            }
        });
        let mut guesses =
            Vec::from_iter(old.chain(new).filter(|guess| guess[2] != Automaton::DEAD));
        guesses.sort_unstable();
        guesses.dedup();
        Reading {
            state: after(reading.state, &[cell]),
            counts: [0, 1, 2]
                .map(|at| full[at].min(reading.counts[at] + usize::from(usize::from(cell) == at))),
            is_odd: !reading.is_odd,
            guesses,
        }
    }
}

type Test<'a> = dyn FnMut(&Reading, &dyn Fn() -> Vec<Cell>) -> bool + 'a;

impl Rewrite {
    /// It has as much round the move as the counts look at. A backward move has none.
    fn of(one: &Route, counts: &[Ingredient]) -> Option<Self> {
        let (step, table, start) = (one.moves()[0], one.puzzle().move_table(), one.start());
        let margin = usize::from(looks_beside(counts));
        let stones = step.from().min(step.to()) - margin..=step.from().max(step.to()) + margin;
        let [before, after] = [start.cells(), one.last().cells()].map(|cells| {
            let cell = |stone| {
                if one.puzzle().board().numbers().contains(&stone) { cells[stone] } else { END }
            };
            stones.clone().map(cell).collect()
        });
        let is_odd = looks_at_parity(counts).then_some(stones.start() % 2 == 1);
        table.is_forward(start.cells()[step.from()], table.hop(step)).then_some(Self {
            before,
            after,
            is_odd,
            margin,
        })
    }

    fn stones(&self) -> [Vec<Cell>; 2] {
        [&self.before, &self.after]
            .map(|cells| cells[self.margin..cells.len() - self.margin].to_vec())
    }
}
