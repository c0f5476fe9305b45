//! The referee of a learner's score.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::OnceLock;

use indexmap::IndexSet;
use num_traits::{Signed, ToPrimitive, Zero};

use crate::error::{Error, ErrorKind, Result};
use crate::notation::{Number, whole};
use crate::proof::Finding;
use crate::proof::report::{Block, plainly, signed, written};
use crate::proof::score::bound::{Bound, every_pattern, verbs};
use crate::proof::score::patterns::{self, patterns};
use crate::proof::score::{Ingredient, TypedScore, Work, find_score, goal_of, remainder};
use crate::puzzle::{Move, Position, Puzzle, Route, Unit};
use crate::search::{Budget, Solution, Status};
use crate::text::{commas, counted, word};

/// The most positions in which every move is tried.
const MAX_POSITIONS: usize = 100_000;

/// The most positions whose moves a found score may lean on.
const MAX_LEANED_ON: usize = 2_000;

/// What a score proves about a puzzle, in single moves.
///
/// ```
/// let puzzle = frogs::Puzzle::classic(3)?;
/// assert_eq!(puzzle.score("travel")?.bound(), Some(12));
/// assert_eq!(puzzle.score("travel - pairs")?.bound(), Some(15));
/// assert_eq!(puzzle.score("travel - pairs")?.formula(), Some("mn + m + n"));
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone)]
pub struct Score {
    bound: Option<usize>,
    formula: Option<String>,
    /// Why the formula that was stated is not the bound.
    pub(crate) refutation: Option<String>,
    pub(crate) blocks: Vec<Block>,
}

impl Score {
    /// What it proves that no solution is shorter than. `None` if it proves that there is no solution.
    pub fn bound(&self) -> Option<usize> {
        self.bound
    }

    /// The bound for m frogs and n toads, if it holds at every size and is not other than was stated.
    pub fn formula(&self) -> Option<&str> {
        self.formula.as_deref()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&written(&self.blocks))
    }
}

debug_as_display!(Score);

/// The best score over the named counts, or the simplest that proves `enough`.
///
/// One that holds in every position is preferred to one that holds only in those that can be reached.
pub(crate) fn best_score(puzzle: &Puzzle, enough: Option<usize>) -> Option<Finding> {
    let local = find_score(puzzle, enough, None);
    let proved = Finding::strength(&local);
    let in_play = || {
        let graph = puzzle.graph_within(&Budget::default().positions(MAX_LEANED_ON)).ok()?;
        let wanted = graph.census().minimum()?.min(enough.unwrap_or(usize::MAX));
        (proved < wanted).then(|| find_score(puzzle, enough, Some(graph.positions())))?
    };
    let better = local.as_ref().and_then(|_| in_play());
    if Finding::strength(&better) > proved { better } else { local }
}

/// A puzzle, and the searches that all its scores share. Each is made when it is first needed.
pub(crate) struct Scoring {
    puzzle: Puzzle,
    reachable: OnceLock<Option<Reachable>>,
    solution: OnceLock<Solution>,
}

struct Reachable {
    positions: Vec<Position>,
    /// Each move, between the numbers of two positions.
    moves: Vec<(usize, Move, usize)>,
}

impl Scoring {
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        let puzzle = puzzle.edit().count(Unit::Moves).build()?;
        Ok(Self { puzzle, reachable: OnceLock::new(), solution: OnceLock::new() })
    }

    pub fn score(&self, formula: &str) -> Result<Score> {
        let typed = TypedScore::read(&self.puzzle, formula)?;
        let (modulus, weights) = (typed.modulus.as_ref(), typed.weights()?);
        let ingredients = weights.as_ref().map(|all| all.iter().map(|(_, count)| *count).collect());
        let rows = self.puzzle.every_size();
        let general = match typed.stated {
            Some(_) => Some(Bound::of(&rows?, &typed)?),
            None => rows.ok().zip(weights).and_then(|(rows, weights)| Bound::new(&rows, weights)),
        };
        let value = &|position: &Position| typed.value(position);
        let mut score =
            self.referee(Entry { value, modulus, ingredients, general: general.as_ref() })?;
        let is_worth_saying =
            typed.stated.is_some() || (modulus.is_none() && score.bound != Some(0));
        let Some(general) = general.filter(|_| is_worth_saying) else { return Ok(score) };
        if let Some(stated) = &typed.stated {
            score.refutation = general.refutation(stated)?;
            let confirmed = || say!("bound-confirmed", "Your formula is confirmed, by algebra.");
            score.blocks.push(Block::Verdict(score.refutation.clone().unwrap_or_else(confirmed)));
        }
        if score.refutation.is_none() {
            let all = vec![Block::Text(general.reason()?), Block::Verdict(general.conclusion()?)];
            score.blocks.extend(match typed.stated {
                Some(_) => all,
                None => {
                    vec![Block::Folded(say!("score-every-size", "For rows of every size"), all)]
                }
            });
            score.formula = general.needed().ok().map(|needed| needed.least().to_string());
        }
        Ok(score)
    }

    pub(super) fn referee(&self, entry: Entry) -> Result<Score> {
        let goal = goal_of(&self.puzzle)?;
        let start = remainder((entry.value)(&self.puzzle.start())?, entry.modulus);
        let goal = remainder((entry.value)(&goal)?, entry.modulus);
        let total = remainder(&goal - &start, entry.modulus);
        let toward = whole(if total.is_negative() { -1 } else { 1 });
        let opening = say!(
            "score-ends",
            "The score is {start} at the start and {goal} at the goal.",
            start = plainly(&start),
            goal = plainly(&goal)
        );
        Referee { scoring: self, entry, total, toward, work: Work::default() }.score(opening)
    }

    /// `None` if there are too many positions.
    fn reachable(&self) -> Option<&Reachable> {
        let search = || {
            let graph =
                self.puzzle.graph_within(&Budget::default().positions(MAX_POSITIONS)).ok()?;
            let (table, positions) = (self.puzzle.move_table(), graph.positions());
            let numbers: &HashMap<_, _> = &positions.iter().map(Position::cells).zip(0..).collect();
            let moves =
                positions.iter().map(Position::cells).enumerate().flat_map(|(from, cells)| {
                    table
                        .moves(cells)
                        .map(move |step| (from, step, numbers[&*table.after(cells, step)]))
                });
            Some(Reachable { moves: moves.collect(), positions: positions.to_vec() })
        };
        self.reachable.get_or_init(search).as_ref()
    }

    fn solution(&self) -> &Solution {
        let budget = Budget::default().positions(10 * MAX_POSITIONS);
        self.solution.get_or_init(|| self.puzzle.solve_within(&budget))
    }
}

/// A score, and what is known of how it is made.
pub(super) struct Entry<'a> {
    pub value: &'a dyn Fn(&Position) -> Result<Number>,
    /// With this, the claim is that no move changes the remainder.
    pub modulus: Option<&'a Number>,
    /// The counts that it adds up, if that is all that it does.
    pub ingredients: Option<Vec<Ingredient>>,
    /// What it proves about rows of every size.
    pub general: Option<&'a Bound>,
}

/// What some moves do to a score.
#[derive(Default)]
struct Changes {
    /// The least and the greatest change for each sort of move, in order.
    by_sort: Vec<(String, [Number; 2])>,
    /// The first move that gains most toward the goal, and that gain.
    steepest: Option<(Route, Number)>,
    /// The greatest number that goes into every change, or else one that goes into the total too.
    divisor: Number,
}

impl Changes {
    fn add(&mut self, before: &Position, step: Move, by: Number, referee: &Referee) -> Result<()> {
        let table = before.puzzle().move_table();
        let is_forward = table.is_forward(before.cells()[step.from()], table.hop(step));
        let way = if is_forward { "" } else { " backward" };
        let who = before.piece(step.from()).filter(|_| before.puzzle().pieces().len() <= 2);
        let who = who.map_or_else(|| say!("any-piece", "a piece"), |piece| piece.one());
        let sort = say!("sort-of-move", "{who} {kind}s{way}", who, kind = step.kind(), is_forward);
        let at =
            self.by_sort.binary_search_by(|(other, _)| other.cmp(&sort)).unwrap_or_else(|at| {
                self.by_sort.insert(at, (sort, [by.clone(), by.clone()]));
                at
            });
        let [least, most] = &mut self.by_sort[at].1;
        (*least, *most) = (by.clone().min(least.clone()), by.clone().max(most.clone()));
        let gain = &by * &referee.toward;
        if self.steepest.as_ref().is_none_or(|(_, most)| gain > *most) {
            self.steepest = Some((Route::of(before.clone(), [step]), gain));
        }
        if !by.is_zero()
            && (self.divisor.is_zero() || !(&referee.total / &self.divisor).is_integer())
        {
            referee.work.add(2, [&self.divisor, &referee.total])?;
            self.divisor = by.abs() / (&self.divisor / &by).denom();
        }
        Ok(())
    }

    fn step(&self) -> Number {
        self.steepest.as_ref().map_or(Number::zero(), |(_, gain)| gain.clone().max(Number::zero()))
    }

    fn table(&self) -> Block {
        if self.by_sort.is_empty() {
            return Block::Text(say!("no-legal-move", "There is no legal move."));
        }
        let row = |(sort, [least, most]): &(String, [Number; 2])| {
            let change = match least == most {
                true => signed(least),
                false => say!("from-to", "{from} to {to}", from = signed(least), to = signed(most)),
            };
            vec![sort.clone(), change]
        };
        let headings = vec![word("heading", "move"), say!("change-of-score", "change of score")];
        Block::Table([headings].into_iter().chain(self.by_sort.iter().map(row)).collect())
    }
}

struct Referee<'a> {
    scoring: &'a Scoring,
    entry: Entry<'a>,
    /// The change from the start to the goal.
    total: Number,
    /// 1 if the score must rise, and −1 if it must fall.
    toward: Number,
    work: Work,
}

impl Referee<'_> {
    fn score(&self, opening: String) -> Result<Score> {
        let (puzzle, ingredients) = (&self.scoring.puzzle, self.entry.ingredients.as_deref());
        let local = ingredients.and_then(|counts| patterns(puzzle, counts));
        let (changes, tried) = match (self.scoring.reachable(), &local) {
            (Some(all), _) => (self.in_play(all)?, Some(all.positions.len())),
            (None, Some(moves)) => (self.changes(&self.measured(moves)?)?, None),
            (None, None) => {
                let limit = commas(MAX_POSITIONS);
                let why = say!(
                    "score-too-big",
                    "This board has over {limit} positions, which is too many to try the score in. Use a smaller one.",
                    limit
                );
                return Err(Error::new(ErrorKind::OutOfBudget, why));
            }
        };
        let (bound, conclusion) = self.conclusion(&changes);
        let mut blocks = vec![Block::Text(opening), changes.table(), Block::Text(conclusion)];
        let solution = self.scoring.solution();
        let is_sharp = solution.meets(bound);
        blocks.push(Block::Verdict(match (bound, is_sharp, solution.status()) {
            (None, ..) => say!("score-impossible", "So the puzzle is impossible."),
            (_, _, Status::Impossible) => {
                say!("score-misses", "The puzzle is impossible, but this score does not show it.")
            }
            _ if self.entry.modulus.is_some() => {
                say!("score-shows-nothing", "So it does not show that the puzzle is impossible.")
            }
            (_, Some(true), _) => {
                say!("score-met", "Some solution is that short, so that is the minimum.")
            }
            (_, Some(false), _) => {
                say!("score-not-met", "That is true, but no solution is that short.")
            }
            (_, None, _) => {
                say!(
                    "score-unknown",
                    "The search for a solution ran out, so it is not known whether one is that short."
                )
            }
        }));
        if bound.is_some() && is_sharp != Some(true) && !changes.step().is_zero() {
            let wants_invariant =
                self.entry.modulus.is_some() || solution.status() == Status::Impossible;
            blocks.extend(self.steepest(&changes, wants_invariant)?);
        }
        let general = self
            .entry
            .general
            .map(|bound| bound.moves.iter().map(|(one, _)| one.clone()).collect());
        let grounds = self.grounds(&changes, tried, [general, local])?;
        blocks
            .push(Block::Folded(say!("score-grounds", "How we know what a move can do"), grounds));
        Ok(Score { bound, formula: None, refutation: None, blocks })
    }

    /// What every move that can be reached does.
    fn in_play(&self, Reachable { positions, moves }: &Reachable) -> Result<Changes> {
        // Many positions share a value, and like moves between the same values are worked out once.
        let (mut values, mut seen, mut changes) =
            (IndexSet::new(), HashSet::new(), Changes::default());
        let index = |position| Ok(values.insert_full((self.entry.value)(position)?.into_raw()).0);
        let indices = positions.iter().map(index).collect::<Result<Vec<_>>>()?;
        let values =
            Vec::from_iter(values.into_iter().map(|(top, bottom)| Number::new_raw(top, bottom)));
        let table = self.scoring.puzzle.move_table();
        for &(from, step, to) in moves {
            let (piece, ends) =
                (positions[from].cells()[step.from()], [indices[from], indices[to]]);
            if seen.insert((piece, step.kind(), table.is_forward(piece, table.hop(step)), ends)) {
                changes.add(
                    &positions[from],
                    step,
                    self.change(ends.map(|at| &values[at]))?,
                    self,
                )?;
            }
        }
        Ok(changes)
    }

    /// The work that is counted includes what is then done with the change.
    fn change(&self, [before, after]: [&Number; 2]) -> Result<Number> {
        self.work.add(4, [before, after])?;
        Ok(remainder(after - before, self.entry.modulus))
    }

    fn measured<'m>(&self, moves: &'m [Route]) -> Result<Vec<(&'m Route, Number)>> {
        let value = self.entry.value;
        let measure =
            |one: &'m Route| Ok((one, self.change([&value(&one.start())?, &value(one.last())?])?));
        moves.iter().map(measure).collect()
    }

    fn changes(&self, moves: &[(&Route, Number)]) -> Result<Changes> {
        let mut changes = Changes::default();
        for (one, by) in moves {
            changes.add(&one.start(), one.moves()[0], by.clone(), self)?;
        }
        Ok(changes)
    }

    /// The bound that follows from these changes, and why.
    fn conclusion(&self, changes: &Changes) -> (Option<usize>, String) {
        let ([rise, raises], step, total) = (verbs(&self.toward), changes.step(), self.total.abs());
        let divisor = &changes.divisor;
        if total.is_zero() {
            (Some(0), say!("score-level", "It need not change at all, so it gives no bound but 0."))
        } else if divisor.is_zero() {
            (None, say!("score-fixed", "It must change, but no move changes it."))
        } else if self.entry.modulus.is_some() {
            (Some(0), say!("score-varies", "Some moves change it, so it gives no bound but 0."))
        } else if step.is_zero() {
            (None, say!("score-never", "It must {rise}, but no move {raises} it.", raises, rise))
        } else if !(&total % divisor).is_zero() {
            (
                None,
                say!(
                    "score-multiple",
                    "Every move changes it by a multiple of {divisor}, but it must {rise} by {total}, which is not one.",
                    divisor,
                    rise,
                    total
                ),
            )
        } else {
            let bound = (&total / &step).ceil().to_usize().unwrap_or(usize::MAX);
            let moves = counted(bound, "move");
            (
                Some(bound),
                say!(
                    "score-bound",
                    "It must {rise} by {total}, and no move {raises} it by more than {step}. So a solution has at least {moves}.",
                    moves,
                    raises,
                    rise,
                    step,
                    total
                ),
            )
        }
    }

    fn steepest(&self, changes: &Changes, wants_invariant: bool) -> Result<Vec<Block>> {
        let Some((one, _)) = &changes.steepest else { return Ok(Vec::new()) };
        let advice = match wants_invariant {
            true => say!("score-no-invariant", "This move changes it, so it is not an invariant."),
            false => {
                say!(
                    "score-steepest",
                    "This is the steepest move. Can you make it count for less, or the others for more?"
                )
            }
        };
        let caption = |when: &str, position: &Position| -> Result<String> {
            Ok(say!(
                "score-when",
                "{when}, score {score}",
                when,
                score = plainly(&remainder((self.entry.value)(position)?, self.entry.modulus))
            ))
        };
        let before = (
            caption(&say!("before-move", "Before {step}", step = one.moves()[0]), &one.start())?,
            one.clone(),
        );
        let after = (caption(&say!("after-move", "After"), one.last())?, Route::new(one.end()));
        Ok(vec![Block::Text(advice), Block::Boards(vec![before, after])])
    }

    /// How the changes are known: by the patterns of every size, by this board's, or by trying them all.
    fn grounds(
        &self,
        changes: &Changes,
        tried: Option<usize>,
        candidates: [Option<Vec<Route>>; 2],
    ) -> Result<Vec<Block>> {
        let scopes = [
            say!(
                "scope-any",
                "for any numbers of pieces on the two sides, with these rules and gaps"
            ),
            say!("scope-board", "for this board"),
        ];
        for (moves, scope) in candidates.iter().zip(scopes) {
            let moves = self.measured(moves.as_deref().unwrap_or_default())?;
            let theirs = self.changes(&moves)?;
            let agrees = theirs.step() == changes.step()
                && self.conclusion(&theirs) == self.conclusion(changes);
            let ingredients = self.entry.ingredients.as_deref().unwrap_or_default();
            if agrees
                && !self.total.is_zero()
                && let Some(table) = patterns::table(&moves, ingredients, &self.toward)
            {
                let text = say!(
                    "score-table",
                    "A move's change depends only on the stones that it touches. So this table, which you can confirm by hand, proves what a move can do {scope}.",
                    scope
                );
                return Ok([vec![Block::Text(text)], table].concat());
            }
        }
        let how = match tried {
            Some(positions) => say!(
                "score-tried",
                "Every move was tried in the {positions} that can be reached.",
                positions = counted(positions, "position")
            ),
            None => say!("score-patterns", "Every pattern of move was tried."),
        };
        let text = match self
            .entry
            .general
            .filter(|_| self.entry.modulus.is_none() && !self.total.is_zero())
        {
            Some(_) => format!("{how} {}", every_pattern()),
            None => say!(
                "score-this-board",
                "{how} That proves it for this board, and says nothing about others.",
                how
            ),
        };
        Ok(vec![Block::Text(text)])
    }
}
