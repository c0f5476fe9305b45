//! What the words of a typed route mean.

use super::characters::{characters, is_usual_gap};
use super::formula::number_word;
use crate::puzzle::{Cell, Direction, MoveKind, Piece, Puzzle};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Word {
    Number(u32),
    Piece(Cell),
    Kind(MoveKind),
    Way(Direction),
    Link(Link),
}

impl Word {
    pub fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

/// What leads up to a number or a word. Of several, the last in this list holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Link {
    None,
    /// A word that a sentence about a move may hold, and that adds nothing to it.
    Filler,
    /// A word that may add nothing, but may stand for a move or begin another route.
    Vague,
    /// A dash or an arrow.
    Dash,
    /// `4←2` may mean either move, but only one of the stones holds a piece.
    Either,
    Over,
    From,
    To,
}

const FILLERS: &str = "a an and at by cell done finally finished first forward forwards go goes \
    hole i in index is it last lily lilypad moved moving my next now on pad path piece place pos \
    position rock slot solved space spot square start state stone stones the then went";

/// The piece that a typed symbol or name stands for.
pub(super) fn piece_called(puzzle: &Puzzle, word: &str) -> Option<Cell> {
    let word = word.trim_end_matches('\u{fe0f}');
    let lower = word.to_lowercase();
    let only = |fits: &dyn Fn(&str) -> bool| {
        let mut found = puzzle.kinds().filter(|(_, piece)| {
            let symbol = piece.symbol().trim_end_matches('\u{fe0f}');
            let names = [symbol, piece.name(), piece.plural(), &piece.called(), &piece.several()];
            names.into_iter().any(fits)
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

/// What a word may mean, the likeliest first: `S` may be a piece or a slide, and "toads" several moves.
pub(super) fn meanings(puzzle: &Puzzle, word: &str) -> Vec<Word> {
    let (has_rows, leaps) = (puzzle.board().rows() > 1, puzzle.leap().is_some());
    let (lower, vague) = (word.to_lowercase(), Word::Link(Link::Vague));
    let (slide, filler) = (Word::Kind(MoveKind::Slide), Word::Link(Link::Filler));
    let mut all = Vec::new();
    if let Some(cell) = piece_called(puzzle, word) {
        let is_one = |piece: &Piece| characters(word).count() == 1 || piece.called() == lower;
        all.push(Word::Piece(cell));
        all.extend((!puzzle.piece_in(cell).is_some_and(is_one)).then_some(vague));
    }
    all.extend(match lower.as_str() {
        "s" | "m" | "slide" | "slides" | "slid" | "step" | "steps" | "stepped" | "shift"
        | "shifts" | "walk" | "walks" => vec![slide],
        "move" | "moves" => vec![filler, slide],
        "j" | "h" | "jump" | "jumps" | "jumped" | "hop" | "hops" | "hopped" | "leap" | "leaps" => {
            vec![Word::Kind(if leaps { MoveKind::Leap } else { MoveKind::Jump })]
        }
        "r" | "right" => vec![Word::Way(Direction::Right)],
        "l" | "left" => vec![Word::Way(Direction::Left)],
        "u" | "up" | "↑" if has_rows => vec![Word::Way(Direction::Up)],
        "d" | "down" | "↓" if has_rows => vec![Word::Way(Direction::Down)],
        "from" => vec![Word::Link(Link::From)],
        "to" | "onto" | "into" => vec![Word::Link(Link::To)],
        "over" => vec![Word::Link(Link::Over)],
        "again" | "answer" | "end" | "route" | "solution" | "total" => vec![vague],
        "n" | "kt" | "♘" | "♞" if leaps => vec![filler],
        _ if FILLERS.split(' ').any(|filler| filler == lower) && all.is_empty() => vec![filler],
        _ if is_in_a_name(puzzle, word) && all.is_empty() => vec![filler],
        _ if word.len() > 1 && word.is_ascii() && is_usual_gap(word) => vec![filler],
        _ => Vec::from_iter(number_word(&lower).map(|number| Word::Number(number as u32))),
    });
    all
}

/// Whether a text has a word that no route or position has, as a heading does.
pub(super) fn has_other_words(puzzle: &Puzzle, text: &str) -> bool {
    let is_known = |word: &str| !meanings(puzzle, word).is_empty();
    let is_picture =
        |word: &str| characters(word).filter(|letter| !is_known(letter)).nth(1).is_none();
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2);
    words.any(|word| !is_known(word) && (word.contains(char::is_lowercase) || !is_picture(word)))
}
