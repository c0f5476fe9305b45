//! A puzzle typed on its own: a size such as `3+2`, or a row such as `FF.TT`.
//!
//! A row is unwrapped, cut into symbols, given its gaps and built, in that order and once.

mod gaps;
mod size;
mod wrapping;

use super::characters::{CLOSERS, OPENERS, plain, variety};
use super::position::position;
use super::symbols::symbols;
use crate::error::{Error, Result};
use crate::puzzle::{MAX_STONES, Puzzle, too_many_stones};
use crate::text::{MAX_TOML_BYTES, check_size, clip, list, symbols_in};
use gaps::{kinds, teams, with_gaps};

pub(crate) fn row(text: &str) -> Result<Puzzle> {
    check_size(text.len(), MAX_TOML_BYTES)?;
    let text = plain(text, &|_| false).replace("\\_", "_");
    let text = wrapping::unwrapped(&text);
    // `FF_TT -> TT_FF` gives the goal too.
    let sides =
        [" -> ", " => ", " → ", " to "].into_iter().find_map(|arrow| text.split_once(arrow));
    match sides.filter(|(start, goal)| variety(start) > 1 && variety(start) == variety(goal)) {
        Some((start, goal)) => {
            let puzzle = bare(start.trim())?;
            puzzle.edit().goal(&position(&puzzle, goal)?.to_string()).build()
        }
        None => bare(text),
    }
}

fn bare(text: &str) -> Result<Puzzle> {
    if let Some(puzzle) = size::sized(text) {
        return puzzle;
    }
    if text.contains('\n') && !text.contains([',', '|']) && !text.contains(OPENERS) {
        return Puzzle::builder(text).build();
    }
    let stones = with_gaps(symbols(text), text)?;
    if stones.len() > MAX_STONES {
        return Err(Error::input(too_many_stones("The row")));
    }
    let width = stones.len() / rows(text).filter(|&rows| stones.len() > rows).unwrap_or(1);
    let mut kinds = kinds(&stones);
    // A hole at the end of a row would mean nothing, so there `#` is a piece.
    if width < stones.len() || ![stones.first(), stones.last()].contains(&Some(&"#")) {
        kinds.retain(|&kind| kind != "#");
    }
    let shown = clip(text);
    match kinds.len() {
        0 => Err(Error::input(format!("`{shown}` has no pieces. Write a row such as FFF_TTT."))),
        1 | 2 => build(&stones, &kinds, width),
        _ => Err(Error::input(format!(
            "`{shown}` has more than two kinds of piece ({}), so it is not clear who is on which side. {}",
            clip(&list(&kinds, "and")),
            teams(&stones)
        ))),
    }
}

/// The number of equal lists in a list, or of equal lines, which are the rows of a board.
fn rows(text: &str) -> Option<usize> {
    let lists = text.split(CLOSERS).filter_map(|list| Some(list.rsplit_once(OPENERS)?.1));
    let is_nested = text.strip_prefix(OPENERS).is_some_and(|it| it.trim().starts_with(OPENERS));
    let rows = if is_nested { Vec::from_iter(lists) } else { Vec::from_iter(text.lines()) };
    let stones = |row: &&str| symbols(row.trim_end_matches([',', ' '])).len();
    let lengths = Vec::from_iter(rows.iter().map(stones).filter(|&length| length > 0));
    lengths.iter().all(|&length| length == lengths[0]).then_some(lengths.len().max(1))
}

/// A picture has one character for each piece, so a word or a long number gets a letter and becomes its name.
fn build(stones: &[&str], kinds: &[&str], width: usize) -> Result<Puzzle> {
    let is_short = |kind: &str| symbols_in(kind).count() == 1 && !["#", "?"].contains(&kind);
    let initial = |kind: &&str| match kind.chars().next() {
        _ if is_short(kind) => Some(kind.to_string()),
        Some(letter) if letter.is_ascii_alphabetic() => {
            Some(letter.to_ascii_uppercase().to_string())
        }
        _ => None,
    };
    let letters = kinds
        .iter()
        .map(initial)
        .collect::<Option<Vec<_>>>()
        .filter(|letters| letters.first() != letters.get(1));
    let renamed = letters.is_none();
    let letters = letters.unwrap_or(vec!["F".to_string(), "T".to_string()]);
    let letter = |stone: &&str| match kinds.iter().position(|kind| kind == stone) {
        Some(index) => letters[index].clone(),
        None => stone.to_string(),
    };
    let rows: Vec<String> =
        stones.chunks(width).map(|row| row.iter().map(letter).collect()).collect();
    let mut builder = Puzzle::builder(&rows.join("\n"));
    for (kind, letter) in kinds.iter().zip(&letters).filter(|(kind, _)| renamed || !is_short(kind))
    {
        let is_word = kind.chars().all(|c| c.is_alphabetic() || c == ' ');
        builder = builder.name(
            letter,
            &if is_word { kind.to_string() } else { format!("piece {kind}/pieces {kind}") },
        );
    }
    builder.build()
}
