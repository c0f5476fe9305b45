//! Replays one reading of a typed route, working out which move each clue means.

use indexmap::IndexMap;

use super::clue::{Clue, Reading};
use crate::error::{Error, Result};
use crate::puzzle::{EMPTY, Illegal, Move, Position, Route, Rule};
use crate::text::{clip, commas, word};

/// The most positions that a route in a short form may leave open at once.
const MAX_OPEN: usize = 10_000;

/// The most moves tried in all while several are open.
const MAX_TRIED: usize = 10_000_000;

/// The most stones copied or looked at in all while several are open.
const MAX_WORK: usize = 200_000_000;

fn spell_out() -> String {
    say!("spell-out", "Write each move as two stone numbers, such as 1-2.")
}

pub(super) struct Replay {
    /// The moves before the first illegal one.
    pub route: Route,
    pub illegal: Option<(Rule, String)>,
    /// Whether other moves fit the clues too.
    pub is_one_of_several: bool,
}

/// One way to follow the clues so far.
#[derive(Clone)]
struct Open {
    position: Position,
    /// Its empty stone, on a board with just one. Only the moves onto it need be tried.
    gap: Option<usize>,
    /// Its last move, as an index into the trail.
    last: Option<usize>,
    /// Whether different moves lead here too.
    several: bool,
}

/// Each move of each [`Open`], with the index of the move before it.
type Trail = Vec<(Move, Option<usize>)>;

impl Open {
    fn apply(&mut self, step: Move, trail: &mut Trail) {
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
    let mut open = vec![Open { position: start.clone(), gap, last: None, several: false }];
    let (mut trail, mut work, mut illegal) = (Trail::new(), 0, None);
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
        let clue = on_the_board(clue, &open[0].position, from_zero);
        let fits: Vec<Vec<Move>> =
            open.iter().map(|one| fitting(one, clue, reading, &arriving)).collect();
        if fits.iter().all(Vec::is_empty) {
            let why = why_none(&open[0].position, clue, reading);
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
            open.iter_mut().zip(fits).for_each(|(one, steps)| one.apply(steps[0], &mut trail));
            continue;
        }
        let mut next: IndexMap<Position, Open> = IndexMap::new();
        for (one, steps) in open.iter().zip(fits) {
            for step in steps {
                let mut after = one.clone();
                after.apply(step, &mut trail);
                next.entry(after.position.clone())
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
    if let (None, Some(other)) = (&illegal, open.get(1)) {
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
    Ok(Replay { route, illegal, is_one_of_several: open[0].several || open.len() > 1 })
}

/// The clue with its stones counted from 1, and the one that holds a piece first if either may be.
fn on_the_board(clue: Clue, position: &Position, from_zero: bool) -> Clue {
    let [from, to] =
        [clue.from, clue.to].map(|stone| Some(stone?.saturating_add(from_zero.into())));
    let is_empty = |stone: u32| position.piece(stone as usize).is_none();
    if clue.either_way && from.is_some_and(is_empty) {
        return Clue { from: to, to: from, ..clue };
    }
    Clue { from, to, ..clue }
}

/// The legal moves that fit a clue. `arriving` lists the stones from which each stone can be reached.
fn fitting(one: &Open, clue: Clue, reading: &Reading, arriving: &[Vec<usize>]) -> Vec<Move> {
    let (table, cells) = (one.position.puzzle().move_table(), one.position.cells());
    let fits = |step: &Move| {
        clue.to.is_none_or(|to| to as usize == step.to())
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

/// Why no legal move fits a clue.
fn why_none(position: &Position, clue: Clue, reading: &Reading) -> Illegal {
    let puzzle = position.puzzle();
    let named = clue.piece.and_then(|piece| puzzle.piece_in(piece));
    let (mut from, mut to) =
        (clue.from.map(|stone| stone as usize), clue.to.map(|stone| stone as usize));
    if let (Some(from), Some(to), Some(after)) = (from, to, clue.after)
        && let Ok(step) = position.judge(from, to)
        && let made = puzzle.move_table().after(position.cells(), step)
        && made != reading.positions[after as usize]
    {
        let [made, shown] = [made, reading.positions[after as usize].clone()]
            .map(|cells| clip(&puzzle.at(cells).one_line()));
        return Illegal::new(
            Rule::NoSuchMove,
            say!(
                "other-position",
                "after {step} the position is {made}, not {shown}",
                step,
                made,
                shown
            ),
        );
    }
    if let (None, Some(after)) = (from, clue.after) {
        let (before, after) = (position.cells(), &reading.positions[after as usize]);
        match puzzle
            .board()
            .numbers()
            .filter(|&stone| before[stone] != after[stone])
            .collect::<Vec<_>>()[..]
        {
            [a, b] if after[a] == EMPTY && before[b] == EMPTY => (from, to) = (Some(a), Some(b)),
            [a, b] if after[b] == EMPTY && before[a] == EMPTY => (from, to) = (Some(b), Some(a)),
            _ => {}
        }
        if from.is_none_or(|from| position.judge(from, to.unwrap_or(from)).is_ok()) {
            let [before, after] =
                [position.clone(), puzzle.at(after.clone())].map(|shown| clip(&shown.one_line()));
            return Illegal::new(
                Rule::NoSuchMove,
                say!("no-single-move", "no single move turns {before} into {after}", before, after),
            );
        }
    }
    let Some(from) = from else {
        let verb = clue.kind.map_or("move".to_string(), |kind| kind.to_string());
        let way = clue.way.map_or(String::new(), |way| format!(" {}", word("way", way)));
        let name = named.map_or("piece".to_string(), |piece| piece.called());
        let gender = named.map_or("none", |piece| piece.gender());
        return Illegal::new(
            Rule::NoSuchMove,
            say!(
                "none-can",
                "no {name} can {verb}{way} in {position}",
                name,
                gender,
                verb,
                way,
                position = clip(&position.one_line())
            ),
        );
    };
    let piece = match position.mover(from) {
        Ok(piece) => piece,
        Err(illegal) => return illegal,
    };
    if let Some(named) = named.filter(|&named| named != piece) {
        let why = say!(
            "other-piece",
            "the route moves `{named}` from stone {from}, but the piece there is `{piece}`",
            named = named.symbol(),
            piece = piece.symbol(),
            from
        );
        return Illegal::new(Rule::NoPiece, why);
    }
    // With one gap there is only one place that the piece can have been meant to go.
    let only_gap = Some(position.gaps()).filter(|gaps| gaps.len() == 1).map(|gaps| gaps[0]);
    let refusal = to.or(only_gap).and_then(|to| position.judge(from, to).err());
    refusal.unwrap_or_else(|| {
        Illegal::new(
            Rule::NoSuchMove,
            say!(
                "has-no-move",
                "{piece} on stone {from} has no legal move",
                piece = piece.the(),
                from
            ),
        )
    })
}
