//! A route typed as the position after each move.

use super::clue::{Clue, MAX_MOVES, Reading, too_long};
use super::tokens::is_link;
use crate::error::Result;
use crate::notation::characters::characters;
use crate::notation::position::{is_picture, stones, wrong_size};
use crate::notation::words::piece_called;
use crate::puzzle::{Cell, EMPTY, Position, Puzzle};

/// The most words in a note beside a position.
const MAX_NOTE: usize = 8;

/// The route through the positions that the text lists, if it is such a list, and the notes beside them.
pub(super) fn pictures(start: &Position, text: &str) -> Option<Result<(Reading, String)>> {
    // `slide_left` is no picture.
    let is_joined_word = |word: &str| {
        word.split('_').all(|part| {
            part.len() > 2 && part.contains(char::is_lowercase) && !is_picture(start.puzzle(), part)
        })
    };
    let certain =
        text.split_whitespace().any(|word| word.contains(['_', '□']) && !is_joined_word(word));
    // With banks any symbols make a position, so only `_` shows that they are meant as one.
    if !certain && start.puzzle().board().has_banks() {
        return None;
    }
    let read = read(start, text, certain);
    (certain || read.as_ref().is_ok_and(|(reading, _)| !reading.clues.is_empty())).then_some(read)
}

fn read(start: &Position, text: &str, certain: bool) -> Result<(Reading, String)> {
    let puzzle = start.puzzle();
    let (size, is_row) = (puzzle.board().stones(), puzzle.board().rows() == 1);
    let form = "the position after each move".into();
    let (mut reading, mut notes) = (Reading { form, ..Reading::default() }, String::new());
    let text = arrows_as_lines(puzzle, text);
    let is_list = text.trim().lines().nth(2).is_some();
    let mut cells = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let found = stones(puzzle, line).and_then(|found| match found.len() {
            _ if certain && !found.contains(&EMPTY) && is_row => Err(wrong_size(puzzle, line, 0)),
            length if is_row && length % size != 0 => Err(wrong_size(puzzle, line, length)),
            _ => Ok(found),
        });
        cells.extend(found.or_else(|error| match certain {
            true => beside_notes(puzzle, line, &mut notes).ok_or(error),
            false => with_spaces(puzzle, line).filter(|_| is_list).ok_or(error),
        })?);
        if cells.len() / size > MAX_MOVES {
            return Err(too_long());
        }
    }
    if cells.len() % size != 0 {
        return Err(wrong_size(puzzle, &text, cells.len()));
    }
    for (cells, number) in cells.chunks(size).zip(1..) {
        let position = Position::of(puzzle, cells)
            .map_err(|error| error.at(format_args!("Position {number}")))?;
        if number > 1 || position != *start {
            reading
                .clues
                .push(Clue { after: Some(reading.positions.len() as u32), ..Clue::default() });
            reading.positions.push(position.cells().into());
        }
    }
    let has_remarks = notes.contains(char::is_alphanumeric);
    Ok((Reading { is_guess: !certain, has_remarks, ..reading }, notes))
}

/// Puts a line end for each arrow between positions.
fn arrows_as_lines(puzzle: &Puzzle, text: &str) -> String {
    let has_gaps = text.contains(['_', '□']);
    let is_arrow = |word: &str| {
        word.chars().all(|c| is_link(c) || matches!(c, '↓' | '\u{fe0f}'))
            && (has_gaps || word.contains(|c| !"-–—=".contains(c)))
            && characters(word).any(|one| piece_called(puzzle, one).is_none())
            && piece_called(puzzle, word).is_none()
    };
    let words = text.split_inclusive([' ', '\n']);
    let text: String = words.map(|word| if is_arrow(word.trim()) { "\n" } else { word }).collect();
    // An arrow that touches its neighbours is between positions unless it is between numbers.
    let is_between = |arrow: &&str| {
        characters(arrow).all(|one| piece_called(puzzle, one).is_none())
            && !text
                .split(arrow)
                .skip(1)
                .any(|after| has_gaps && after.starts_with(char::is_numeric))
    };
    let arrows: Vec<&str> = ["-->", "->", "=>", "→", "⇒"].into_iter().filter(is_between).collect();
    arrows.into_iter().fold(text, |text, arrow| text.replace(arrow, "\n"))
}

/// The positions on a line that has more: `F_FTT (slide)`, `2-3 F _ F T T`. The rest goes into `notes`.
fn beside_notes(puzzle: &Puzzle, line: &str, notes: &mut String) -> Option<Vec<Cell>> {
    let whole = |text| stones(puzzle, text).ok().filter(|it| it.len() == puzzle.board().stones());
    let has_gap = |text: &str| text.contains(['_', '□']);
    let (pictures, words): (Vec<_>, Vec<_>) = line.split_whitespace().partition(|it| has_gap(it));
    if let Some(cells) = pictures.into_iter().map(whole).collect::<Option<Vec<_>>>() {
        notes.extend([&words.join(" "), "\n"]);
        return Some(cells.concat());
    }
    let spaces = || line.match_indices(char::is_whitespace).map(|(at, _)| line.split_at(at));
    let note_first = spaces().take(2 * MAX_NOTE).map(|(note, picture)| (picture, note));
    spaces().rev().take(2 * MAX_NOTE).chain(note_first).find_map(|(picture, note)| {
        whole(picture).filter(|_| !has_gap(note)).inspect(|_| notes.extend([note, "\n"]))
    })
}

/// A position with a space for each gap: `F FTT`.
fn with_spaces(puzzle: &Puzzle, line: &str) -> Option<Vec<Cell>> {
    let size = puzzle.board().stones();
    let mut cells = stones(puzzle, &line.trim_end().replace(' ', "_"))
        .ok()
        .filter(|cells| cells.len() <= size)?;
    cells.resize(size, EMPTY);
    Position::of(puzzle, &cells).is_ok().then_some(cells)
}
