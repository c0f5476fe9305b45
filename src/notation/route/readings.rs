//! The ways to read a typed route, the likeliest first.
//!
//! Each step hands what it has found to the next, so a long route in a plain notation is read once.

use std::ops::ControlFlow::{self, Continue};

use super::clue::{Clue, Reading};
use super::forms::{Form, forms};
use super::frame::frames;
use super::positions::pictures;
use super::tokens::{Apart, Cutter, Style, Token};
use crate::error::Result;
use crate::notation::words::{Link, Word, has_numbered_pieces};
use crate::puzzle::{Board, Cell, Direction, EMPTY, Position};

type Take<'a> = &'a mut dyn FnMut(Result<Reading>) -> ControlFlow<()>;

/// Offers every way to read the text, until `take` has had enough.
pub(super) fn offer(start: &Position, text: &str, take: Take) -> ControlFlow<()> {
    for frame in frames(start, text) {
        let take = &mut |reading: Result<Reading>| {
            let (count, has_remarks) = (frame.count, frame.has_remarks);
            take(reading.map(|it| Reading {
                count,
                has_remarks: has_remarks || it.has_remarks,
                ..it
            }))
        };
        let is_pictured = frame.text.contains(['_', '□']);
        match pictures(start, &frame.text) {
            Some(Ok((shown, notes))) => {
                if !notes.trim().is_empty() {
                    styled(start, &notes, &mut |moves| {
                        moves
                            .map(|it| it.beside(&shown))
                            .transpose()
                            .map_or(Continue(()), &mut *take)
                    })?;
                }
                take(Ok(shown))?;
            }
            Some(Err(error)) => take(Err(error))?,
            None if is_pictured => styled(start, &frame.text, take)?,
            None => {}
        }
        if !is_pictured {
            styled(start, &frame.text, take)?;
        }
    }
    Continue(())
}

/// The readings of a text that is made of numbers and words.
fn styled(start: &Position, text: &str, take: Take) -> ControlFlow<()> {
    let (puzzle, board) = (start.puzzle(), start.puzzle().board());
    let has_letters = text.contains(char::is_alphabetic);
    let may_be_digits = text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() > 1)
        && text.chars().all(|c| c.to_digit(10) <= Some(board.stones() as u32));
    // If no style fits, the one that got furthest says why.
    let mut refusal = None;
    let styles = [
        (Style::Pieces(1), has_numbered_pieces(puzzle) && text.contains(char::is_numeric)),
        (Style::Plain, true),
        (Style::Squares, has_letters),
        (Style::Letters, has_letters),
        (Style::Verbs, has_letters),
        (Style::Pieces(3), has_numbered_pieces(puzzle)),
        (Style::Digits, may_be_digits && (board.stones() < 10 || board.rows() > 1)),
    ];
    for (style, _) in styles.into_iter().filter(|&(_, applies)| applies) {
        let mut cutter = Cutter::new(puzzle, text, style);
        match cutter.cut() {
            Ok(()) => {
                let Cutter { tokens, is_guess, .. } = cutter;
                let has_words = tokens.iter().any(|token| token.word.number().is_none());
                let are_letters = style == Style::Letters;
                placed(start, &tokens, style == Style::Squares, &mut |reading| match reading {
                    Err(_) if is_guess && style != Style::Plain => Continue(()),
                    _ => take(reading.map(|reading| Reading {
                        form: reading.form + if are_letters { ", with A for 1" } else { "" },
                        is_guess: reading.is_guess || is_guess || (are_letters && has_words),
                        ..reading
                    })),
                })?;
            }
            Err(_) if refusal.as_ref().is_some_and(|&(left, _)| left <= cutter.rest.len()) => {}
            Err(error) => refusal = Some((cutter.rest.len(), error)),
        }
    }
    refusal.map_or(Continue(()), |(_, error)| take(Err(error)))
}

/// Whether the column comes first, and whether rows are counted from the bottom.
const AXES: [(&str, bool, bool); 4] = [
    ("row from the top and its column", false, false),
    ("row from the bottom and its column", false, true),
    ("column and its row from the top", true, false),
    ("column and its row from the bottom", true, true),
];

/// The readings in which a stone is one number, and those in which it is two.
fn placed(start: &Position, tokens: &[Token], are_squares: bool, take: Take) -> ControlFlow<()> {
    let (board, mut axes) = (start.puzzle().board(), AXES);
    match are_squares {
        true => axes.reverse(),
        false => grouped(start, tokens, take)?,
    }
    for (name, across, upward) in axes.into_iter().filter(|_| are_squares || board.rows() > 1) {
        if let Some(tokens) = on_axes(board, tokens, across, upward) {
            let told = |reading: Reading| Reading {
                form: format!("{}, naming a stone by its {name}", reading.form),
                is_guess: reading.is_guess || !are_squares,
                ..reading
            };
            grouped(start, &tokens, &mut |reading| take(reading.map(told)))?;
        }
    }
    Continue(())
}

/// The tokens with a stone for every two numbers, which count from 0 if there is a 0.
fn on_axes(board: &Board, tokens: &[Token], across: bool, upward: bool) -> Option<Vec<Token>> {
    let least = u32::from(!tokens.iter().any(|token| token.word == Word::Number(0)));
    let (mut merged, mut rest) = (Vec::new(), tokens.iter());
    while let Some(&(mut token)) = rest.next() {
        if let Some(first) = token.word.number() {
            let second = rest.next().filter(|next| next.link < Link::Dash)?.word.number()?;
            let [row, column] = if across { [second, first] } else { [first, second] }
                .map(|number| (number - least) as usize);
            let row = if upward { board.rows().checked_sub(row + 1)? } else { row };
            token.word = Word::Number(board.stone_at(row, column)? as u32);
        }
        merged.push(token);
    }
    (merged.len() < tokens.len()).then_some(merged)
}

/// The readings of each form that the tokens may be in.
fn grouped(start: &Position, tokens: &[Token], take: Take) -> ControlFlow<()> {
    let (forms, is_certain) = forms(start.puzzle(), tokens);
    let has_words = tokens.iter().any(|token| token.word.number().is_none());
    let has_names = tokens.windows(2).any(|pair| {
        let is_next = pair[1].link == Link::None && pair[1].apart <= Apart::Space;
        matches!((pair[0].word, pair[1].word), (Word::Piece(_), Word::Number(_))) && is_next
    });
    let says_from = tokens.iter().any(|token| token.link == Link::From);
    for form in forms {
        let plain = match form.read(tokens) {
            Ok(reading) => reading,
            Err(error) => {
                take(Err(error))?;
                continue;
            }
        };
        let all = |has: &dyn Fn(&Clue) -> bool| plain.clues.iter().all(has);
        let mut numberings = numberings(start);
        numberings.retain(|(_, home)| {
            (form == Form::Named || (!says_from && (has_words || form == Form::Stones)))
                && all(&|clue| as_animal(start, *clue, home).is_some())
        });
        let is_guess = plain.is_guess || !is_certain || (has_names && !numberings.is_empty());
        let mut varied = |form: String, change: &dyn Fn(Clue) -> Clue| {
            let clues = plain.clues.iter().copied().map(change).collect();
            let is_guess = is_guess || form != plain.form;
            take(Ok(Reading { clues, form, is_guess, ..Reading::default() }))
        };
        if form != Form::Named {
            varied(plain.form.clone(), &|clue| clue)?;
        }
        for (way, home) in &numberings {
            let form = format!("the animal moved each time, numbered {way}");
            varied(form, &|clue| as_animal(start, clue, home).unwrap_or(clue))?;
        }
        if form == Form::Stones && !says_from {
            let form = "the stone landed on each time".into();
            varied(form, &|clue| Clue { from: None, to: clue.from, ..clue })?;
        } else if !matches!(form, Form::Named | Form::Stones) && !all(&|it| it.piece.is_some()) {
            let back = |way: Direction| Direction::ALL[way as usize ^ 1];
            let of_gap = |it: Clue| Clue { from: it.to, to: it.from, way: it.way.map(back), ..it };
            varied("the moves of the gap".into(), &of_gap)?;
        }
        // Some people say "hops" for every move.
        let verb = plain.clues.first().and_then(|clue| clue.kind).filter(|_| form != Form::Named);
        if verb.is_some() && all(&|it| it.kind == verb && (it.piece.is_some() || it.to.is_some())) {
            let form = format!("{}, with one verb for every move", plain.form);
            varied(form, &|clue| Clue { kind: None, ..clue })?;
        }
    }
    Continue(())
}

/// For no kind, and then for each, the stones on which the animals start, in the order of their numbers.
type Homes = Vec<Vec<usize>>;

/// The ways in which people number the animals.
fn numberings(start: &Position) -> Vec<(&'static str, Homes)> {
    let homes = |has: &dyn Fn(Cell, Cell) -> bool, from_right: [bool; 2]| {
        let of_kind = |kind| {
            let stones =
                start.puzzle().board().numbers().filter(|&it| has(kind, start.cells()[it]));
            if from_right[usize::from(kind > 1)] {
                stones.rev().collect()
            } else {
                stones.collect()
            }
        };
        (0..=start.puzzle().pieces().len() as Cell).map(of_kind).collect()
    };
    let own = &|kind, held| kind == held;
    vec![
        ("in each kind from the left", homes(own, [false, false])),
        ("in each kind from the middle outward", homes(own, [true, false])),
        ("in each kind from the ends inward", homes(own, [false, true])),
        ("from the left", homes(&|_, held| held != EMPTY, [false; 2])),
        ("by its first stone", homes(&|_, _| true, [false; 2])),
    ]
}

/// The clue with the mover's number, and that of whoever is jumped, taken as animals' names.
fn as_animal(start: &Position, mut clue: Clue, homes: &Homes) -> Option<Clue> {
    let home = |kind: Option<Cell>, number: u32| {
        let stone = *homes[usize::from(kind.unwrap_or(0))].get(number.checked_sub(1)? as usize)?;
        start.piece(stone).map(|_| stone as u32)
    };
    clue.animal = Some(home(clue.piece, clue.animal.or_else(|| clue.from.take())?)?);
    if let Some(over) = &mut clue.over {
        *over = home(clue.over_piece, *over)?;
    }
    Some(clue)
}
