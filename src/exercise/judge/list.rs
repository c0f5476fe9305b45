//! An answer that is a list of numbers: a table, the blanks of an argument, or the runs of a solution.

use super::items::{Item, best, items, unclear};
use super::tokens::Marks;
use super::words::{Words, name_of};
use super::{Verdict, check_whole};
use crate::error::{Error, Result};
use crate::exercise::ask::{Asked, Grid, Placeholders};
use crate::exercise::file::File;
use crate::notation::{Number, whole};
use crate::puzzle::shape;
use crate::text::{counted, list};

const PLAIN: Marks = Marks { join: false, subtract: false, multiply: false };

#[derive(Clone)]
struct Cell<'a> {
    name: String,
    /// Its name for the teacher.
    english: String,
    row: usize,
    /// The number of animals a side, by which a pupil may name its row.
    size: Option<usize>,
    column: &'a str,
    value: &'a Number,
    is_given: bool,
}

pub(super) fn table(asked: &Asked, typed: &str, grid: &Grid) -> Result<Verdict> {
    let (mut cells, plain) = (Vec::new(), File::default());
    for (row, number) in grid.rows.iter().zip(1..) {
        let size = shape(row.facts.puzzle()).and_then(|[m, _, n]| (m == n).then_some(n));
        for ((quantity, column), value) in
            grid.columns.iter().zip(&asked.quantities).zip(&row.values)
        {
            let name = say!("cell", "the {column} in row {number}", column, number);
            let english =
                plain.speaking(|| Placeholders::new(&plain, &asked.facts).name_of(quantity))?;
            let (english, column) = (format!("the {english} in row {number}"), name_of(quantity));
            cells.push(Cell {
                name,
                english,
                row: number,
                size,
                column,
                value,
                is_given: row.given,
            });
        }
    }
    let only = Some(cells[0].column).filter(|_| grid.columns.len() == 1);
    blanks(&Words::of(asked, only), typed, &cells)
}

pub(super) fn counting(asked: &Asked, typed: &str, values: &[Number]) -> Result<Verdict> {
    let columns = ('a'..).zip(["pairs", "jumps", "travel", "travel", "slides", "moves"]);
    let cells = columns.zip(values).zip(1..).map(|(((letter, column), value), row)| Cell {
        name: format!("({letter})"),
        english: format!("({letter})"),
        row,
        size: None,
        column,
        value,
        is_given: false,
    });
    blanks(&Words::of(asked, None), typed, &Vec::from_iter(cells))
}

fn blanks(words: &Words, typed: &str, all: &[Cell]) -> Result<Verdict> {
    let open = Vec::from_iter(all.iter().filter(|cell| !cell.is_given).cloned());
    let mut downward = open.clone();
    downward.sort_by_key(|cell| all.iter().position(|first| first.column == cell.column));
    // A pupil may copy out the given rows too, or go down each column.
    let read = |items: &[Item]| {
        let [without, with, down] = [&open[..], all, &downward].map(|cells| mark(items, cells));
        best(if with.is_ok() { [with, without, down] } else { [without, with, down] }.into_iter())
    };
    let sums = Marks { subtract: true, multiply: true, ..PLAIN };
    let marks = [PLAIN, Marks { join: true, ..PLAIN }, sums, Marks { join: true, ..sums }];
    best(marks.into_iter().map(|marks| {
        let items = items(words, typed, marks)?;
        best([items.clone(), carried(items)].iter().map(|items| read(items)))
    }))
}

/// The items, if a label holds until the next one, as in `jumps: 1, 4, 9`.
fn carried(mut items: Vec<Item>) -> Vec<Item> {
    let mut label = None;
    for item in &mut items {
        label = item.counts.take().or(label);
        item.counts = label.clone();
    }
    items
}

/// The number that is given for each cell, and whether its place is certain.
fn placed<'a>(items: &'a [Item], cells: &[Cell]) -> Result<(Vec<Option<&'a Number>>, bool)> {
    let counts =
        |item: &Item, name: &str| item.counts.as_ref().is_some_and(|it| it.contains(&name));
    let names_row = |item: &&Item| {
        let is_size = |name| counts(item, name) && cells.iter().all(|cell| cell.column != name);
        item.is_heading || is_size("m") || is_size("n")
    };
    let sized =
        |item: &Item| cells.iter().find(|it| it.size.is_some() && it.size.map(whole) == item.value);
    let numbered = |item: &Item| {
        cells.iter().find(|it| {
            item.counts.is_none() && item.value == Some(whole(it.row + 1 - cells[0].row))
        })
    };
    let by_size = items.iter().filter(names_row).all(|item| sized(item).is_some());
    let mut filled: Vec<Option<&Item>> = vec![None; cells.len()];
    let (mut row, mut next, mut was_named) = (None, 0, false);
    for item in items {
        if names_row(&item) {
            let named = if by_size { sized(item) } else { numbered(item) }.map(|cell| cell.row);
            // "3 frogs, 2 toads" is no row 2.
            if named.is_none() || was_named && named != row {
                return Err(unclear());
            }
            (row, was_named) = (named, true);
            continue;
        }
        let fits = |&at: &usize| {
            filled[at].is_none()
                && item.letter.is_none_or(|letter| letter == at)
                && row.is_none_or(|row| row == cells[at].row)
                && (item.counts.is_none() || counts(item, cells[at].column))
        };
        let is_bare = item.counts.is_none() && item.letter.is_none() && row.is_none();
        let at = (if is_bare { next } else { 0 }..cells.len()).find(fits).ok_or_else(|| {
            let (numbers, blanks) = (counted(items.len(), "number"), counted(cells.len(), "blank"));
            let why = say!("blanks-miscounted", "It has {numbers}, for {blanks}.", numbers, blanks);
            if is_bare && items.len() > cells.len() { Error::input(why) } else { unclear() }
        })?;
        (filled[at], next, was_named) = (Some(item), at + 1, false);
    }
    let labelled = filled.iter().flatten().filter(|item| item.counts.is_some()).count();
    let is_mixed = (1..filled.iter().flatten().count()).contains(&labelled)
        && cells.iter().any(|cell| cell.column != cells[0].column);
    // With numbers left out, only a name says where the others belong.
    let is_placed = filled.iter().all(Option::is_some)
        || row.is_some()
        || items.iter().all(|item| item.letter.is_some());
    let is_certain = by_size && !is_mixed && is_placed;
    let values = filled.into_iter().map(|item| item?.value.as_ref());
    if was_named { Err(unclear()) } else { Ok((values.collect(), is_certain)) }
}

fn mark(items: &[Item], cells: &[Cell]) -> Result<Verdict> {
    let (given, is_certain) = placed(items, cells)?;
    let (mut wrong, mut filled) = (Vec::new(), 0);
    for (cell, given) in cells.iter().zip(given) {
        let Some(given) = given else { continue };
        check_whole(given, cell.value)?;
        if given != cell.value && (cell.is_given || !is_certain) {
            return Err(unclear());
        }
        filled += usize::from(!cell.is_given);
        wrong.extend((given != cell.value).then_some(cell));
    }
    let all = cells.iter().filter(|cell| !cell.is_given).count();
    Ok(match wrong[..] {
        [] if filled == all => Verdict::right(),
        [] => Verdict::wrong(
            "leaving blanks",
            say!(
                "blanks-left",
                "Nothing is wrong so far, but only {filled} of the {all} blanks are filled.",
                all,
                filled
            ),
        ),
        [first, ..] => Verdict::wrong(
            format!("first going wrong at {}", first.english),
            say!(
                "blanks-wrong",
                "Look again at {blanks}. Right so far: {right} of {all}.",
                blanks = list(wrong.iter().map(|cell| &cell.name), "and"),
                right = filled - wrong.len(),
                all
            ),
        ),
    })
}

pub(super) fn runs(asked: &Asked, typed: &str, all: &[Vec<usize>]) -> Result<Verdict> {
    let given = items(&Words::of(asked, None), &typed.replace('+', ","), PLAIN)?;
    let is_length = |item: &Item| {
        let is_moves = item.counts.as_ref().is_none_or(|counts| counts.contains(&"moves"));
        is_moves && !item.is_heading && item.letter.is_none()
    };
    if given.len() < all[0].len().min(2) || !given.iter().all(is_length) {
        return Err(Error::input(say!("not-a-list", "That is not a list.")));
    }
    let agreed = |runs: &Vec<usize>| {
        runs.iter().zip(&given).take_while(|(run, item)| item.value == Some(whole(**run))).count()
    };
    if all.iter().any(|runs| runs.len() == given.len() && agreed(runs) == runs.len()) {
        return Ok(Verdict::right());
    }
    if all.iter().any(|runs| agreed(runs) == runs.len()) {
        return Err(unclear());
    }
    let why = match all.iter().map(agreed).max().unwrap_or(0) {
        right if right == given.len() => {
            say!("runs-short", "It is right so far, but there are more runs.")
        }
        0 => say!("runs-start", "No shortest solution starts with a run of that length."),
        right => say!("runs-wrong", "It goes wrong at run {number}.", number = right + 1),
    };
    Ok(Verdict::wrong("runs that fit no shortest solution", why))
}
