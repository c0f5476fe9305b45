//! What the words of a typed route mean.

use super::characters::{characters, is_usual_gap};
use crate::puzzle::{Cell, Direction, MoveKind, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Word {
    Piece(Cell),
    Kind(MoveKind),
    Way(Direction),
    From,
    To,
    Over,
    /// A word that a sentence about a move may hold, and that adds nothing to it.
    Filler,
}

const FILLERS: &str = "a again an and answer at by cell done end finally finished first forward \
    forwards go goes hole in index is it lily lilypad move moved moves moving my next now on pad \
    piece place pos position rock route slot solution solved space spot square stone stones the \
    then went";

/// The piece that a typed symbol or name stands for.
pub(super) fn piece_called(puzzle: &Puzzle, word: &str) -> Option<Cell> {
    let word = word.trim_end_matches('\u{fe0f}');
    let lower = word.to_lowercase();
    let only = |fits: &dyn Fn(&str) -> bool| {
        let mut found = puzzle.kinds().filter(|(_, piece)| {
            [
                piece.symbol().trim_end_matches('\u{fe0f}'),
                piece.name(),
                piece.plural(),
                &piece.called(),
                &piece.several(),
            ]
            .into_iter()
            .any(fits)
        });
        found.next().filter(|_| found.next().is_none()).map(|(cell, _)| cell)
    };
    only(&|name| name == word)
        .or_else(|| only(&|name| name.to_lowercase() == lower))
        .or_else(|| only(&|name| name.to_lowercase().split(' ').any(|part| part == lower)))
}

pub(super) fn has_numbered_pieces(puzzle: &Puzzle) -> bool {
    let has_digit = |name: &str| name.contains(char::is_numeric);
    puzzle.pieces().iter().any(|piece| has_digit(piece.symbol()) || has_digit(piece.name()))
}

/// Whether the word is part of a longer name, as "knight" is.
pub(super) fn is_in_a_name(puzzle: &Puzzle, word: &str) -> bool {
    let has_it = |name: &str| name.split(' ').any(|part| part.eq_ignore_ascii_case(word));
    puzzle.pieces().iter().any(|piece| has_it(piece.name()))
}

/// Which meaning a word gets that has two, as `S` has where it is also a piece.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Prefer {
    Pieces,
    Moves,
}

pub(super) fn meaning(puzzle: &Puzzle, word: &str, prefer: Prefer) -> Option<Word> {
    let has_rows = puzzle.board().rows() > 1;
    let lower = word.to_lowercase();
    let usual = match lower.as_str() {
        "s" | "m" | "slide" | "slides" | "slid" | "step" | "steps" | "stepped" | "shift"
        | "shifts" | "walk" | "walks" => Some(Word::Kind(MoveKind::Slide)),
        "move" | "moves" if prefer == Prefer::Moves => Some(Word::Kind(MoveKind::Slide)),
        "leap" | "leaps" if puzzle.leap().is_some() => Some(Word::Kind(MoveKind::Leap)),
        "j" | "h" | "jump" | "jumps" | "jumped" | "hop" | "hops" | "hopped" | "leap" | "leaps" => {
            Some(Word::Kind(MoveKind::Jump))
        }
        "r" | "right" => Some(Word::Way(Direction::Right)),
        "l" | "left" => Some(Word::Way(Direction::Left)),
        "u" | "up" | "↑" if has_rows => Some(Word::Way(Direction::Up)),
        "d" | "down" | "↓" if has_rows => Some(Word::Way(Direction::Down)),
        "from" => Some(Word::From),
        "to" | "onto" | "into" => Some(Word::To),
        "over" => Some(Word::Over),
        _ => None,
    };
    let piece = piece_called(puzzle, word).map(Word::Piece);
    let is_filler = || {
        FILLERS.split(' ').any(|filler| filler == lower)
            || is_in_a_name(puzzle, word)
            || (word.len() > 1 && word.is_ascii() && is_usual_gap(word))
    };
    let found = if prefer == Prefer::Pieces { piece.or(usual) } else { usual.or(piece) };
    found.or_else(|| is_filler().then_some(Word::Filler))
}

/// Whether a text has a word that no route or position has, as a heading does.
pub(super) fn has_other_words(puzzle: &Puzzle, text: &str) -> bool {
    let is_known = |word: &str| meaning(puzzle, word, Prefer::Pieces).is_some();
    let is_picture =
        |word: &str| characters(word).filter(|letter| !is_known(letter)).nth(1).is_none();
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2);
    words.any(|word| !is_known(word) && (word.contains(char::is_lowercase) || !is_picture(word)))
}
