//! The few local patterns that every move follows.
//!
//! What a move does to a named count depends only on the stones that it touches: the two ends, those
//! passed over and, for `beside`, their neighbours. So one move of each pattern stands for all.

use num_traits::Signed;

use super::ingredients::Ingredient;
use super::typed::distinct;
use crate::notation::{Number, whole};
use crate::proof::algebra::{LETTERS, Place, places};
use crate::proof::report::{Block, signed};
use crate::puzzle::{Cell, Direction, EMPTY, Hop, Position, Puzzle, Route, Rows, shape};
use crate::text::word;

/// The most ways of filling the stones round a move that are tried, over all moves.
const MAX_FILLINGS: usize = 50_000;
const MAX_STONES: usize = 200;
/// The most stones that a move may pass over, in a proof for every size.
pub(crate) const MAX_PASSED: usize = 62;

/// A longer table is more than a reader will check.
const MAX_ROWS: usize = 24;

/// One move of each pattern that this board has the pieces for, whether or not it can be reached.
///
/// It is `None` if there are too many, or the counts are not local here.
pub(crate) fn patterns(puzzle: &Puzzle, ingredients: &[Ingredient]) -> Option<Vec<Route>> {
    let board = puzzle.board();
    let is_line = board.rows() == 1 && board.columns() == board.stones();
    let is_straight = is_line && board.lines().is_none() && puzzle.leap().is_none();
    let faces_out = shape(puzzle).is_some()
        && puzzle.keys().forward.is_empty()
        && puzzle.keys().teams.is_empty();
    let is_local = |ingredient: &Ingredient| match ingredient {
        Ingredient::Travel | Ingredient::Odd(_) => true,
        Ingredient::Pairs => is_straight && (faces_out || !board.has_banks()),
        _ => is_straight && !board.has_banks(),
    };
    if board.stones() > MAX_STONES || !ingredients.iter().all(is_local) {
        return None;
    }
    let (mut moves, mut seen, mut tried) = (Vec::new(), Vec::new(), 0);
    let (table, minds_parity) = (puzzle.move_table(), looks_at_parity(ingredients));
    let minds_ends = looks_beside(ingredients) || board.has_banks() || board.is_ring();
    for hop in table.hops() {
        let mut touched = [&[hop.from], &hop.over[..]].concat();
        if looks_beside(ingredients) {
            touched.extend([hop.from - 1, hop.from + 1, hop.to - 1, hop.to + 1]);
        }
        // Away from the ends, a hop is like the one two stones along.
        let inland = |stone: &usize| !minds_ends || (2..board.stones()).contains(stone);
        let is_typical = is_straight && touched.iter().chain([&hop.to]).all(inland);
        let sort = (hop.direction, hop.over.len(), minds_parity && hop.from % 2 == 1);
        if is_typical && seen.contains(&sort) {
            continue;
        }
        seen.extend(is_typical.then_some(sort));
        touched.retain(|stone| *stone != hop.to && board.numbers().contains(stone));
        for before in fillings(puzzle, &distinct(touched), hop, &mut tried)? {
            let step =
                table.moves_from(before.cells(), hop.from).find(|&step| table.hop(step) == hop);
            moves.extend(step.map(|step| Route::of(before.clone(), [step])));
        }
    }
    Some(moves)
}

/// The patterns of all these rows, whatever their size.
pub(crate) fn patterns_at_every_size(
    rows: &Rows,
    ingredients: &[Ingredient],
) -> Option<Vec<Route>> {
    let rules = &rows.puzzle.keys().rules;
    let passed = rules.slide.unwrap_or(1).saturating_sub(1).max(rules.jump.unwrap_or(1));
    // More of one thing than a move and its neighbours can touch.
    let plenty = Some(passed).filter(|&passed| passed <= MAX_PASSED)? + 4;
    let gaps = rows.gaps.map_or(1..=plenty, |gaps| gaps.min(plenty)..=gaps.min(plenty));
    // Two long rows show every pattern but those in which one move touches both ends.
    let mut sizes = vec![[plenty, plenty, *gaps.end()], [plenty + 1, plenty, *gaps.end()]];
    if looks_beside(ingredients) {
        let is_short = |&[m, n, b]: &Place| m + n + b <= passed + 2 && gaps.contains(&b);
        sizes.extend(places(&LETTERS, 1, passed).into_iter().filter(is_short));
    }
    let mut moves = Vec::new();
    for size in sizes {
        moves.extend(patterns(&rows.at(size).ok()?, ingredients)?);
        (moves.len() <= MAX_FILLINGS).then_some(())?;
    }
    Some(moves)
}

pub(crate) fn looks_beside(ingredients: &[Ingredient]) -> bool {
    ingredients.iter().any(|ingredient| matches!(ingredient, Ingredient::Beside(..)))
}

pub(crate) fn looks_at_parity(ingredients: &[Ingredient]) -> bool {
    ingredients.iter().any(|ingredient| matches!(ingredient, Ingredient::Odd(_)))
}

/// A position for each way to fill the stones round a hop: its first, those passed over, and then any others.
fn fillings(
    puzzle: &Puzzle,
    stones: &[usize],
    hop: &Hop,
    tried: &mut usize,
) -> Option<Vec<Position>> {
    // Ways that cannot become a move are dropped early, since a long jump has very many.
    let is_promising = |way: &Vec<Cell>| {
        let (table, over) = (puzzle.move_table(), &way[1..way.len().min(1 + hop.over.len())]);
        let may_pass = |&cell: &Cell| table.may_pass(table.relation(way[0], cell));
        way[0] != EMPTY
            && table.may_take(way[0], hop)
            && (over.iter().all(|&cell| cell == EMPTY) || (hop.jump && over.iter().all(may_pass)))
    };
    let board = puzzle.board();
    let mut stock: Vec<usize> =
        (0..=puzzle.pieces().len()).map(|cell| puzzle.number_of(cell as Cell)).collect();
    stock[0] = if board.has_banks() { board.stones() } else { stock[0] - 1 };
    let mut ways: Vec<Vec<Cell>> = vec![Vec::new()];
    for _ in stones {
        let longer = |way: &Vec<Cell>| {
            let is_left = |cell: &Cell| {
                way.iter().filter(|&used| used == cell).count() < stock[usize::from(*cell)]
            };
            Vec::from_iter(
                (0..stock.len() as Cell).filter(is_left).map(|cell| [&way[..], &[cell]].concat()),
            )
        };
        ways = ways.iter().flat_map(longer).filter(is_promising).take(MAX_FILLINGS + 1).collect();
    }
    *tried += ways.len();
    let position = |way: &Vec<Cell>| {
        let (mut cells, mut left) = (vec![EMPTY; board.stones() + 2], stock.clone());
        for (&stone, &cell) in stones.iter().zip(way) {
            cells[stone] = cell;
            left[usize::from(cell)] -= 1;
        }
        let rest = (0..).zip(left).flat_map(|(cell, number)| std::iter::repeat_n(cell, number));
        let elsewhere = board.numbers().filter(|stone| *stone != hop.to && !stones.contains(stone));
        elsewhere.zip(rest).for_each(|(stone, cell)| cells[stone] = cell);
        puzzle.at(cells.into())
    };
    (*tried <= MAX_FILLINGS).then(|| ways.iter().map(position).collect())
}

/// What a route, or a single move, does to a count.
pub(crate) fn change(ingredient: Ingredient, one: &Route) -> i64 {
    let sum = |position: &Position| ingredient.sum(one.puzzle(), position.cells());
    sum(one.last()) - sum(&one.start())
}

/// The patterns as a table and a note on it, if it is short enough to check by hand.
///
/// Each move comes with its change of the score. Of moves that look alike, the row shows the one
/// that goes farthest `toward` the goal.
pub(crate) fn table(
    moves: &[(&Route, Number)],
    ingredients: &[Ingredient],
    toward: &Number,
) -> Option<Vec<Block>> {
    let (mut steepest, mut varies) = (Vec::<([String; 3], &Route, &Number)>::new(), false);
    for (one, by) in moves {
        let own = looks(one, ingredients);
        let order = |(it, ..): &([String; 3], _, _)| {
            (it[0].len(), &it[2], &own).cmp(&(own[0].len(), &own[2], it))
        };
        match steepest.binary_search_by(order) {
            Err(_) if steepest.len() == MAX_ROWS => return None,
            Err(at) => steepest.insert(at, (own, one, by)),
            Ok(at) => {
                varies |= steepest[at].2 != by;
                if ((by - steepest[at].2) * toward).is_positive() {
                    steepest[at] = (own, one, by);
                }
            }
        }
    }
    if steepest.is_empty() {
        return None;
    }
    let (puzzle, heading) = (moves[0].0.puzzle(), |name| word("heading", name));
    let mut rows = vec![Vec::from(["before", "after", "where"].map(heading))];
    rows[0].extend(
        ingredients.iter().map(|ingredient| ingredient.name(puzzle)).chain([heading("score")]),
    );
    for (looks, one, by) in steepest {
        let mut row = Vec::from(looks);
        if looks_beside(ingredients) {
            row[2] = format!("{}, {}", row[2], neighbours(one)).trim_start_matches(", ").into();
        }
        row.extend(ingredients.iter().map(|&ingredient| signed(&whole(change(ingredient, one)))));
        rows.push([row, vec![signed(by)]].concat());
    }
    if rows[1..].iter().all(|row| row[2].is_empty()) {
        rows.iter_mut().for_each(|row| drop(row.remove(2)));
    }
    let note = say!(
        "patterns-vary",
        "Some patterns can change the score in more than one way. The table shows the way that does most toward the goal."
    );
    Some([Block::Table(rows)].into_iter().chain(varies.then_some(Block::Text(note))).collect())
}

/// The stones from one end of a move to the other, before and after it, and where it is if that matters.
fn looks(one: &Route, ingredients: &[Ingredient]) -> [String; 3] {
    let (puzzle, board) = (one.puzzle(), one.puzzle().board());
    let hop = puzzle.move_table().hop(one.moves()[0]);
    let stones = from_left_to_right(hop);
    let shown = |position: &Position| -> String {
        let symbol = |stone: &usize| match position.cells()[*stone] {
            cell if cell != EMPTY && puzzle.pieces().len() > 2 => "●",
            cell => puzzle.symbol(cell),
        };
        stones.iter().filter(|stone| !board.is_bank(**stone)).map(symbol).collect()
    };
    let parity = |stone: usize| word("parity", if stone % 2 == 1 { "odd" } else { "even" });
    let notes = [
        looks_at_parity(ingredients).then(|| {
            say!("from-to", "{from} to {to}", from = parity(hop.from), to = parity(hop.to))
        }),
        hop.direction.filter(|way| way.offset().0 != 0).map(|way| word("way", way)),
        board.is_bank(hop.to).then(|| say!("onto-bank", "onto the bank")),
        (board.is_ring() && !stones.is_sorted()).then(|| say!("round-end", "round the end")),
    ];
    [shown(&one.start()), shown(one.last()), Vec::from_iter(notes.into_iter().flatten()).join(", ")]
}

fn from_left_to_right(hop: &Hop) -> Vec<usize> {
    let mut stones = [&[hop.from], &hop.over[..], &[hop.to]].concat();
    if matches!(hop.direction, Some(Direction::Left | Direction::Up)) {
        stones.reverse();
    }
    stones
}

/// "between F and the end".
fn neighbours(one: &Route) -> String {
    let (puzzle, start) = (one.puzzle(), one.start());
    let stones = from_left_to_right(puzzle.move_table().hop(one.moves()[0]));
    let [left, right] = [stones[0] - 1, stones[stones.len() - 1] + 1].map(|stone| {
        if puzzle.board().numbers().contains(&stone) {
            puzzle.symbol(start.cells()[stone]).to_string()
        } else {
            say!("the-end", "the end")
        }
    });
    say!("between", "between {left} and {right}", left, right)
}
