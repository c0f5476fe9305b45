//! Stones that a route names by letters (`A-B`), or as the squares of a chessboard (`a3-b1`).

use crate::error::{Error, Result};
use crate::notation::words::{Prefer, Word, meaning};
use crate::puzzle::{Board, Puzzle};
use crate::text::clip;

/// The text with a number for each such name, and an example of that. `None` if it names no stone so.
pub(super) fn with_numbers(puzzle: &Puzzle, text: &str) -> Option<Result<(String, String)>> {
    let (board, are_squares) = (puzzle.board(), text.contains(|c: char| c.is_ascii_digit()));
    let words = || text.split_inclusive(|c: char| !c.is_alphanumeric());
    // Among capitals, `a` is a word.
    let has_capitals = words().any(|word| matches!(bare(word).as_bytes(), [b'A'..=b'Z']));
    let (mut numbered, mut example, mut unknown) = (String::new(), None, None);
    let (mut has_no_other_sense, mut is_lower_case) = (false, true);
    for word in words() {
        let name = bare(word);
        let is_name = match name.as_bytes() {
            [letter, rank @ ..] if letter.is_ascii_alphabetic() && are_squares => {
                !rank.is_empty() && rank.iter().all(u8::is_ascii_digit)
            }
            [letter] => {
                letter.is_ascii_uppercase() || (letter.is_ascii_alphabetic() && !has_capitals)
            }
            _ => false,
        };
        if !is_name {
            if name.contains(char::is_numeric) {
                return None;
            }
            numbered += word;
            continue;
        }
        // `F2` and `S-J` have a sense already, and so has the `a` of "a frog".
        let sense = meaning(puzzle, &name[..1], Prefer::Pieces);
        has_no_other_sense |= sense.is_none() || (are_squares && sense == Some(Word::Filler));
        is_lower_case &= name.starts_with(char::is_lowercase);
        match stone(board, name) {
            Some(stone) => {
                numbered += &format!("{stone}{}", &word[name.len()..]);
                example.get_or_insert_with(|| format!("with {name} as stone {stone}"));
            }
            None => unknown = unknown.or(Some(name)),
        }
    }
    let example = example?;
    match unknown {
        None if has_no_other_sense || (are_squares && is_lower_case && board.rows() > 1) => {
            Some(Ok((numbered, example)))
        }
        Some(name) if has_no_other_sense => Some(Err(Error::input(say!(
            "no-such-letter",
            "The route names stones by letters, but the board has no `{name}`. {mend}",
            name = clip(name),
            mend = match are_squares {
                true => say!(
                    "squares",
                    "Columns are a, b, c from the left, and rows are 1, 2, 3 from the bottom."
                ),
                false => say!("letters", "The stones are A, B, C and so on, in reading order."),
            }
        )))),
        _ => None,
    }
}

fn bare(word: &str) -> &str {
    word.trim_end_matches(|c: char| !c.is_alphanumeric())
}

fn stone(board: &Board, name: &str) -> Option<usize> {
    let letter = usize::from(name.as_bytes()[0].to_ascii_lowercase() - b'a');
    match &name[1..] {
        "" => (letter < board.stones()).then_some(letter + 1),
        rank => board.stone_at(board.rows().checked_sub(rank.parse().ok()?)?, letter),
    }
}
