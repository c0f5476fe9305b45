//! A position of a known puzzle.

use super::characters::{characters, is_gap, is_usual_gap};
use super::symbols::{BLANK, chunks};
use super::words::{has_numbered_pieces, is_in_a_name, piece_called};
use crate::error::{Error, Result};
use crate::puzzle::{Cell, EMPTY, Position, Puzzle};
use crate::text::{clip, counted};

pub(crate) fn position(puzzle: &Puzzle, text: &str) -> Result<Position> {
    let mut cells = Vec::new();
    for line in text.lines() {
        cells.append(&mut stones(puzzle, line)?);
    }
    if cells.len() != puzzle.board().stones() {
        return Err(wrong_size(puzzle, text, cells.len()));
    }
    Position::of(puzzle, &cells)
}

pub(super) fn wrong_size(puzzle: &Puzzle, text: &str, found: usize) -> Error {
    let (found, wanted) = (counted(found, "stone"), puzzle.board().stones());
    Error::input(say!(
        "position-size",
        "`{text}` shows {found}, but the board has {wanted}.",
        text = clip(text.trim()),
        found,
        wanted
    ))
}

/// Whether a chunk is a stretch of stones, such as `FT.F`, and not one word, such as `None`.
pub(super) fn is_picture(puzzle: &Puzzle, chunk: &str) -> bool {
    let is_other = |one: &&str| {
        !is_gap(one) && !matches!(*one, "#" | "/" | "|") && piece_called(puzzle, one).is_none()
    };
    let mut others = characters(chunk).take(200).filter(is_other);
    let gap = others.next();
    let is_signed = chunk.len() == 2 && chunk.parse::<i8>().is_ok_and(|number| number < 0);
    others.all(|other| Some(other) == gap) && !is_usual_gap(chunk) && !is_signed
}

/// What is on each stone of a line. Besides `_`, one symbol that is no piece may stand for the gap.
pub(super) fn stones(puzzle: &Puzzle, line: &str) -> Result<Vec<Cell>> {
    let exact = |symbol: &str| match symbol {
        "_" => Some(EMPTY),
        _ => puzzle.kinds().find(|(_, piece)| piece.symbol() == symbol).map(|(cell, _)| cell),
    };
    // Where the pieces have names, `LL` may be one of them.
    let is_exact = |word: &str| exact(word).is_some() || piece_called(puzzle, word).is_none();
    if line.split_whitespace().take(1).all(is_exact)
        && let Some(cells) = puzzle.items(line).filter(|&symbol| symbol != "#").map(exact).collect()
    {
        return Ok(cells);
    }
    // A digit other than 0 is more likely a stone's number than a gap, unless the pieces are digits too.
    let are_digits = has_numbered_pieces(puzzle);
    let may_be_gap =
        |symbol: &str| are_digits || symbol == "0" || !symbol.contains(char::is_numeric);
    let mut gap = line.contains(['_', '□']).then_some("_");
    let mut cells = Vec::new();
    for chunk in chunks(line) {
        let is_whole = puzzle.is_numbered()
            || piece_called(puzzle, chunk).is_some()
            || !is_picture(puzzle, chunk) && !chunk.contains(['_', '□']);
        let parts = characters(chunk).take_while(|_| !is_whole);
        for symbol in parts.chain((is_whole || chunk == BLANK).then_some(chunk)) {
            match exact(symbol).or_else(|| piece_called(puzzle, symbol)) {
                Some(cell) => cells.push(Some(cell)),
                None if symbol == BLANK => cells.push(None),
                None if matches!(symbol, "#" | "/" | "|") || is_in_a_name(puzzle, symbol) => {}
                None if symbol == "."
                    && gap.is_some_and(|gap| gap != ".")
                    && line.trim_end().ends_with('.') => {}
                None if is_gap(symbol)
                    || (may_be_gap(symbol) && *gap.get_or_insert(symbol) == symbol) =>
                {
                    cells.push(Some(EMPTY))
                }
                None => {
                    let start = clip(&puzzle.start().one_line());
                    return Err(Error::input(say!(
                        "position-symbol",
                        "`{symbol}` is not a piece of this puzzle. Write a position like the start, {start}.",
                        symbol = clip(symbol),
                        start
                    )));
                }
            }
        }
    }
    Ok(cells.into_iter().filter_map(|cell| cell.or(gap.is_none().then_some(EMPTY))).collect())
}
