//! Replays one reading of a typed route, working out which move each clue means.

use indexmap::IndexMap;

use super::clue::{Clue, Reading};
use crate::error::{Error, Result};
use crate::puzzle::{Cell, EMPTY, Illegal, Move, Position, Route, Rule};
use crate::text::{clip, commas, word};

/// The most positions that a route in a short form may leave open at once.
const MAX_OPEN: usize = 10_000;

/// The most moves tried in all while several are open.
const MAX_TRIED: usize = 10_000_000;

/// The most stones copied or looked at in all while several are open.
const MAX_WORK: usize = 200_000_000;

pub(super) fn spell_out() -> String {
    say!("spell-out", "Write each move as two stone numbers, such as 1-2.")
}

pub(super) struct Replay {
    /// The moves before the first illegal one.
    pub route: Route,
    pub illegal: Option<(Rule, String)>,
    /// Whether that move is legal by its stones, and only the words beside them differ.
    pub words_differ: bool,
    /// Whether other moves fit the clues too.
    pub is_one_of_several: bool,
}

/// One way to follow the clues so far.
#[derive(Clone)]
struct Open {
    position: Position,
    /// Its empty stone, on a board with just one. Only the moves onto it need be tried.
    gap: Option<usize>,
    /// Where each animal stands, by the stone on which it began, if the route names animals.
    stands: Vec<usize>,
    /// Its last move, as an index into the trail.
    last: Option<usize>,
    /// Whether different moves lead here too.
    several: bool,
}

/// Each move of each [`Open`], with the index of the move before it.
type Trail = Vec<(Move, Option<usize>)>;

impl Open {
    fn apply(&mut self, step: Move, clue: Clue, trail: &mut Trail) {
        clue.animal.inspect(|&animal| self.stands[animal as usize] = step.to());
        self.position.apply(step);
        self.gap = self.gap.map(|_| step.from());
        trail.push((step, self.last.replace(trail.len())));
    }
}

/// Follows every move that fits at once, since a later clue can rule out an earlier guess.
pub(super) fn replay(start: &Position, reading: &Reading, from_zero: bool) -> Result<Replay> {
    let (board, table) = (start.puzzle().board(), start.puzzle().move_table());
    let mut arriving = vec![Vec::new(); board.stones() + 2];
    table.hops().iter().for_each(|hop| arriving[hop.to].push(hop.from));
    arriving.iter_mut().for_each(Vec::dedup);
    let gap =
        Some(start.gaps()).filter(|gaps| gaps.len() == 1 && !board.has_banks()).map(|gaps| gaps[0]);
    let has_animals = reading.clues.first().is_some_and(|clue| clue.animal.is_some());
    let stands = Vec::from_iter((0..=board.stones()).filter(|_| has_animals));
    let mut open = vec![Open { position: start.clone(), gap, stands, last: None, several: false }];
    let (mut trail, mut work, mut illegal, mut words_differ) = (Trail::new(), 0, None, false);
    for (index, &clue) in reading.clues.iter().enumerate() {
        let too_many = || {
            Error::input(say!(
                "route-too-open",
                "By move {number} the route can be read in too many ways (the limit is {limit}). {mend}",
                number = index + 1,
                limit = commas(MAX_OPEN),
                mend = spell_out()
            ))
        };
        let on = |one| on_the_board(clue, one, from_zero);
        let fits = Vec::from_iter(open.iter().map(|one| fitting(one, on(one), reading, &arriving)));
        if fits.iter().all(Vec::is_empty) {
            let clue @ Clue { from, to, after, .. } = on(&open[0]);
            // A stone alone is no more than a word beside a position.
            let bare = Clue {
                from: from.filter(|_| to.is_some() || after.is_none()),
                to,
                after,
                ..Clue::default()
            };
            let step = from.or(after).and(fitting(&open[0], bare, reading, &arriving).pop());
            let why = why_none(&open[0].position, clue, step, reading);
            words_differ = step.is_some();
            illegal = Some((why.rule, why.message(index + 1, &open[0].position)));
            break;
        }
        if open.len() > 1 {
            work += open.len() * if gap.is_some() { 1 } else { board.stones() };
            if work > MAX_WORK || trail.len() > MAX_TRIED {
                return Err(too_many());
            }
        }
        // With no choice to make, nothing is copied or compared, so a move costs the same on any board.
        if fits.iter().all(|steps| steps.len() == 1) && index + 1 < reading.clues.len() {
            open.iter_mut()
                .zip(fits)
                .for_each(|(one, steps)| one.apply(steps[0], clue, &mut trail));
            continue;
        }
        let mut next: IndexMap<_, Open> = IndexMap::new();
        for (one, steps) in open.iter().zip(fits) {
            for step in steps {
                let mut after = one.clone();
                after.apply(step, clue, &mut trail);
                next.entry((after.position.clone(), after.stands.clone()))
                    .and_modify(|same| same.several = true)
                    .or_insert(after);
                work += board.stones();
            }
            if next.len() > MAX_OPEN {
                return Err(too_many());
            }
        }
        open = next.into_values().collect();
    }
    let route_of = |one: &Open| {
        let back = std::iter::successors(one.last, |&at| trail[at].1).map(|at| trail[at].0);
        Route::of(start.clone(), back.collect::<Vec<_>>().into_iter().rev())
    };
    let route = route_of(&open[0]);
    if let (None, Some(other)) = (&illegal, open.iter().find(|it| it.position != open[0].position))
    {
        let [a, b] = [&route, &route_of(other)].map(|route| {
            say!(
                "route-ends",
                "{moves} ends at {position}",
                moves = clip(&route.first(20).to_string()),
                position = clip(&route.last().one_line())
            )
        });
        return Err(Error::input(say!(
            "route-ambiguous",
            "The route can be read in ways that end differently: {a}, but {b}. {mend}",
            a,
            b,
            mend = spell_out()
        )));
    }
    let is_one_of_several = open[0].several || open.len() > 1;
    Ok(Replay { route, illegal, words_differ, is_one_of_several })
}

/// The clue with its stones counted from 1, its animals found, and a piece on `from` if either stone may be that.
fn on_the_board(clue: Clue, one: &Open, from_zero: bool) -> Clue {
    let stands = |animal: Option<u32>| Some(*one.stands.get(animal? as usize)? as u32);
    let [from, to, over] =
        [clue.from, clue.to, clue.over].map(|stone| Some(stone?.saturating_add(from_zero.into())));
    let is_empty = |stone: u32| one.position.piece(stone as usize).is_none();
    let (from, to) =
        if clue.either_way && from.is_some_and(is_empty) { (to, from) } else { (from, to) };
    let animal = stands(clue.animal);
    Clue { from: from.or(animal), to, animal, over: stands(clue.over).or(over), ..clue }
}

/// The legal moves that fit a clue. `arriving` lists the stones from which each stone can be reached.
fn fitting(one: &Open, clue: Clue, reading: &Reading, arriving: &[Vec<usize>]) -> Vec<Move> {
    let (table, cells) = (one.position.puzzle().move_table(), one.position.cells());
    let fits = |step: &Move| {
        let passed = || table.hop(*step).over.iter();
        clue.to.is_none_or(|to| to as usize == step.to())
            && clue.animal.is_none_or(|stone| stone as usize == step.from())
            && clue.over.is_none_or(|over| passed().any(|&stone| stone == over as usize))
            && clue.over_piece.is_none_or(|piece| passed().any(|&stone| cells[stone] == piece))
            && clue.piece.is_none_or(|piece| piece == cells[step.from()])
            && clue.kind.is_none_or(|kind| kind == step.kind())
            && clue.way.is_none_or(|way| table.hop(*step).direction == Some(way))
            && clue
                .after
                .is_none_or(|after| reading.positions[after as usize] == table.after(cells, *step))
    };
    let from = |&stone: &usize| table.moves_from(cells, stone).filter(fits);
    let mut moves: Vec<Move> = match (clue.from, one.gap) {
        (Some(stone), _) => from(&(stone as usize)).collect(),
        (None, Some(gap)) => arriving[gap].iter().flat_map(from).collect(),
        (None, None) => table.moves(cells).filter(fits).collect(),
    };
    moves.dedup_by_key(|step| (step.from(), step.to()));
    moves
}

/// Why no legal move fits a clue. `step` is a move that would, but for the words.
fn why_none(position: &Position, clue: Clue, step: Option<Move>, reading: &Reading) -> Illegal {
    let (puzzle, no_such) = (position.puzzle(), |why| Illegal::new(Rule::NoSuchMove, why));
    let shown = |cells: &[Cell]| clip(&puzzle.at(cells.into()).one_line());
    let named = clue.piece.and_then(|piece| puzzle.piece_in(piece));
    let [mut from, mut to] = [clue.from, clue.to].map(|stone| Some(stone? as usize));
    if let (Some(named), Some(from)) = (named, from)
        && let Some(piece) = position.piece(from).filter(|&piece| piece != named)
    {
        let why = say!(
            "other-piece",
            "the route moves `{named}` from stone {from}, but the piece there is `{piece}`",
            named = named.symbol(),
            piece = piece.symbol(),
            from
        );
        return Illegal::new(Rule::NoPiece, why);
    }
    if let Some(step) = step {
        return no_such(say!("other-words", "the words do not fit the move {step}", step));
    }
    if let Some(after) = clue.after.map(|after| &reading.positions[after as usize]) {
        let before = position.cells();
        let changed = puzzle.board().numbers().filter(|&stone| before[stone] != after[stone]);
        match changed.collect::<Vec<_>>()[..] {
            _ if to.is_some() => {}
            [a, b] if after[a] == EMPTY && before[b] == EMPTY => (from, to) = (Some(a), Some(b)),
            [a, b] if after[b] == EMPTY && before[a] == EMPTY => (from, to) = (Some(b), Some(a)),
            _ => {}
        }
        match from.zip(to).map(|(from, to)| position.judge(from, to)) {
            Some(Err(illegal)) => return illegal,
            Some(Ok(step)) if clue.to.is_some() => {
                return no_such(say!(
                    "other-position",
                    "after {step} the position is {made}, not {shown}",
                    step,
                    made = shown(&puzzle.move_table().after(before, step)),
                    shown = shown(after)
                ));
            }
            _ => {
                let [before, after] = [before, after].map(shown);
                let why = say!(
                    "no-single-move",
                    "no single move turns {before} into {after}",
                    before,
                    after
                );
                return no_such(why);
            }
        }
    }
    let Some(from) = from else {
        return no_such(say!(
            "none-can",
            "no {name} can {verb}{way} in {position}",
            name = named.map_or("piece".to_string(), |piece| piece.called()),
            gender = named.map_or("none", |piece| piece.gender()),
            verb = clue.kind.map_or("move".to_string(), |kind| kind.to_string()),
            way = clue.way.map_or(String::new(), |way| format!(" {}", word("way", way))),
            position = shown(position.cells())
        ));
    };
    // With one gap there is only one place that the piece can have been meant to go.
    let only_gap = Some(position.gaps()).filter(|gaps| gaps.len() == 1).map(|gaps| gaps[0]);
    match (position.mover(from), to.or(only_gap).map(|to| position.judge(from, to))) {
        (Err(illegal), _) | (_, Some(Err(illegal))) => illegal,
        (Ok(piece), _) => {
            let piece = piece.the();
            no_such(say!("has-no-move", "{piece} on stone {from} has no legal move", piece, from))
        }
    }
}
