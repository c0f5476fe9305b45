//! The ways to read a typed route, each as a clue for every move.

use std::ops::ControlFlow::{self, Continue};

use super::animals::numbered_animals;
use super::clue::{MAX_MOVES, Reading, too_long};
use super::forms::{Form, forms};
use super::labels::{without_labels, without_names, without_remarks};
use super::positions::positions;
use super::squares::with_numbers;
use super::tokens::{Style, tokens};
use crate::error::Result;
use crate::notation::characters::plain;
use crate::notation::position::position;
use crate::notation::words::Prefer;
use crate::puzzle::Position;
use crate::text::{MAX_TEXT_BYTES, check_size, tidy};

/// A route's text, made ready to read.
pub(super) struct Typed<'a> {
    start: &'a Position,
    text: String,
    /// Whether the text says that it counts stones from 0.
    pub from_zero: bool,
}

impl<'a> Typed<'a> {
    pub fn new(start: &'a Position, text: &str) -> Result<Self> {
        check_size(text.len(), MAX_TEXT_BYTES)?;
        if text
            .as_bytes()
            .split(|byte| !byte.is_ascii_alphabetic())
            .any(|word| word.len() > MAX_MOVES)
        {
            return Err(too_long());
        }
        let in_a_piece = |c| start.puzzle().pieces().iter().any(|piece| piece.symbol().contains(c));
        let text = plain(&tidy(text), &in_a_piece);
        let mut rest = &text[..];
        while let Some((prefix, after)) = rest.split_once(':')
            && prefix.trim_start().eq_ignore_ascii_case("from 0")
        {
            rest = after;
        }
        Ok(Self { start, from_zero: rest.len() < text.len(), text: rest.to_string() })
    }

    /// Offers every way to read the text, the likeliest first, until `take` has had enough.
    pub fn offer(&self, take: Take) -> ControlFlow<()> {
        let puzzle = self.start.puzzle();
        let texts = match without_labels(puzzle, &self.text) {
            Some((bare, true)) => vec![bare, self.text.clone()],
            Some((bare, false)) => vec![self.text.clone(), bare],
            None => vec![self.text.clone()],
        };
        for text in texts {
            let (nameless, has_remarks) = without_names(puzzle, &text);
            let mut take_whole = |reading: Result<Reading>| {
                take(
                    reading.map(|one| Reading { is_partial: one.is_partial || has_remarks, ..one }),
                )
            };
            if let Some(both) = moves_with_positions(self.start, &nameless) {
                take_whole(Ok(both))?;
                continue;
            }
            offer(self.start, &nameless, &mut take_whole)?;
            let part = without_remarks(puzzle, &text);
            if part.trim() != text.trim() {
                let marked = |reading| Reading { is_partial: true, ..reading };
                offer(self.start, &part, &mut |reading| take(reading.map(marked)))?;
            }
        }
        Continue(())
    }
}

type Take<'a> = &'a mut dyn FnMut(Result<Reading>) -> ControlFlow<()>;

/// Each move with the position after it, as a worksheet asks: `2-3 F_FTT`. The two must agree.
fn moves_with_positions(start: &Position, text: &str) -> Option<Reading> {
    let puzzle = start.puzzle();
    if !text.contains(['_', '□']) {
        return None;
    }
    let (mut positions, mut moves) = (Vec::<Box<[_]>>::new(), String::new());
    for word in text.split_inclusive(char::is_whitespace) {
        let is_picture = word.contains(['_', '□']) && positions.len() <= MAX_MOVES;
        if is_picture {
            positions.push(position(puzzle, word).ok()?.cells().into());
        }
        moves += if is_picture { "\n" } else { word };
    }
    if *positions[0] == *start.cells() {
        positions.remove(0);
    }
    let tokens =
        tokens(puzzle, &moves, Style { prefer: Prefer::Pieces, digit_by_digit: false }).ok()?;
    let mut clues = Form::Linked.read(puzzle, &tokens).ok()?.clues;
    // The last position may be left out.
    if positions.is_empty() || !(0..=1).contains(&clues.len().checked_sub(positions.len())?) {
        return None;
    }
    for (clue, index) in clues.iter_mut().zip(0..positions.len() as u32) {
        clue.after = Some(index);
    }
    let form = "pairs of stones with the position after each".into();
    Some(Reading { clues, positions, form, is_partial: false })
}

fn offer(start: &Position, mut text: &str, take: Take) -> ControlFlow<()> {
    let puzzle = start.puzzle();
    // The start may stand above moves in any form.
    if let Some((first, rest)) = text.trim_start().split_once('\n')
        && first.contains(['_', '□'])
        && !rest.contains(['_', '□'])
        && position(puzzle, first).is_ok_and(|first| first == *start)
    {
        text = rest;
    }
    if let Some(pictured) = positions(start, text) {
        take(pictured)?;
        if text.contains(['_', '□']) {
            return Continue(());
        }
    }
    match with_numbers(puzzle, text) {
        None => offer_spelled(start, text, take),
        Some(Err(error)) => take(Err(error)),
        Some(Ok((numbered, example))) => {
            let told = |one: Reading| Reading { form: format!("{}, {example}", one.form), ..one };
            offer_spelled(start, &numbered, &mut |reading| take(reading.map(told)))
        }
    }
}

/// The readings of a text that is made of numbers and words.
fn offer_spelled(start: &Position, text: &str, take: Take) -> ControlFlow<()> {
    let puzzle = start.puzzle();
    let has_long_numbers = text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() > 1);
    for (prefer, digit_by_digit, applies) in [
        (Prefer::Pieces, false, true),
        (Prefer::Moves, false, text.contains(char::is_alphabetic)),
        (Prefer::Pieces, true, puzzle.board().stones() < 10 && has_long_numbers),
    ] {
        match applies.then(|| tokens(puzzle, text, Style { prefer, digit_by_digit })) {
            None => {}
            Some(Err(error)) => take(Err(error))?,
            Some(Ok(tokens)) => {
                for reading in numbered_animals(start, &tokens) {
                    take(reading)?;
                }
                for form in forms(&tokens, text) {
                    take(form.read(puzzle, &tokens))?;
                }
            }
        }
    }
    Continue(())
}
