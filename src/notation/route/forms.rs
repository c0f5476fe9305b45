//! The notations for a route that are made of numbers and words.

use super::clue::{Clue, MAX_MOVES, Reading, too_long};
use super::tokens::{Apart, Link, Number, Token};
use crate::error::{Error, Result};
use crate::notation::words::Word;
use crate::puzzle::{EMPTY, Puzzle};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// `F T T`, `SJS`, `frog slides left`.
    Words,
    /// `1 F, 2 T`.
    Counted,
    /// `2-3 4-2`, `1-5-6`.
    Linked,
    /// `(2, 3), (4, 2)`.
    Pairs,
    /// `[1, 2, 3], [-1, 4, 2]`, where the pieces are numbers.
    Triples,
    /// `2 4 5`.
    Stones,
}

fn numbers(tokens: &[Token]) -> impl Iterator<Item = &Number> + Clone {
    tokens
        .iter()
        .filter_map(|token| if let Token::Number(number) = token { Some(number) } else { None })
}

/// The forms that the tokens may be in, the likeliest first.
pub(super) fn forms(tokens: &[Token], text: &str) -> Vec<Form> {
    let (all, count) = (numbers(tokens), numbers(tokens).count());
    let is_linked = |number: &Number| {
        matches!(number.link, Some(Link::To | Link::Either)) && number.apart < Apart::Break
    };
    let links = all.clone().skip(1).filter(|number| is_linked(number)).count();
    // Whether the numbers stand in groups of this size: closer within each than between any two.
    let are_grouped = |size: usize| {
        let apart = |between: bool| {
            let at = move |&(index, _): &(usize, _)| index.is_multiple_of(size) == between;
            all.clone().enumerate().skip(1).filter(at).map(|(_, number)| number.apart)
        };
        let in_brackets = text.contains('(') || text.matches('[').count() > 1;
        let between = apart(true).min().or(in_brackets.then_some(Apart::Break));
        count.is_multiple_of(size) && apart(false).max() < between
    };
    let are_pieces = |step: usize| all.clone().step_by(step).all(|number| number.piece != EMPTY);
    let is_one_chain = count > 3 && links + 1 == count;
    let is_plain = links == 0 || is_one_chain;
    let stand_alone = !tokens.windows(2).any(|pair| numbers(pair).count() == 2);
    let candidates = [
        (Form::Words, links == 0 && are_pieces(1)),
        (Form::Triples, are_pieces(3) && are_grouped(3)),
        (Form::Pairs, is_plain && are_grouped(2)),
        (
            Form::Pairs,
            all.clone().skip(1).step_by(2).all(|number| number.link == Some(Link::From))
                && all.clone().next().is_some_and(|first| first.link == Some(Link::To)),
        ),
        (Form::Linked, links > 0),
        (Form::Stones, is_plain),
        (Form::Pairs, is_plain && count.is_multiple_of(2)),
        (Form::Counted, links == 0 && count < tokens.len() && stand_alone),
    ];
    let mut forms = Vec::new();
    for (form, fits) in candidates {
        if fits && !forms.contains(&form) && (count > 0 || form == Form::Words) {
            forms.push(form);
        }
    }
    forms
}

impl Form {
    pub fn read(self, puzzle: &Puzzle, tokens: &[Token]) -> Result<Reading> {
        let word = |token: &Token| match *token {
            Token::Word(word) => word,
            Token::Number(number) => Word::Piece(number.piece),
        };
        let clues = match self {
            Self::Words => worded(tokens.iter().map(word))?,
            Self::Counted => worded(repeated(tokens, puzzle.board().stones()))?,
            _ => numbered(tokens, self)?,
        };
        let any = |has: fn(&Clue) -> bool| clues.iter().any(has);
        let form = match self {
            Self::Linked | Self::Pairs | Self::Triples => "pairs of stones",
            Self::Stones => "the stone moved each time",
            Self::Counted => "so many moves of each kind in turn",
            Self::Words if any(|clue| clue.kind.is_some()) => "slides and jumps",
            Self::Words if any(|clue| clue.piece.is_none()) => "the direction of each move",
            Self::Words => "the kind of piece moved each time",
        };
        Ok(Reading { clues, form: form.into(), ..Reading::default() })
    }
}

/// Reads a route that gives stone numbers. A piece named beside a move must be the one that makes it.
fn numbered(tokens: &[Token], form: Form) -> Result<Vec<Clue>> {
    let is_telling =
        |token: &&Token| matches!(token, Token::Number(_) | Token::Word(Word::Piece(_)));
    let mut telling = tokens.iter().filter(is_telling);
    let pieces_follow = matches!(
        (telling.next(), telling.next_back()),
        (Some(Token::Number(_)), Some(Token::Word(_)))
    );
    let unfinished = |clues: &[Clue], stone: u32| {
        Error::input(say!(
            "half-a-move",
            "Move {number}: stone {stone} is not joined to another. Write each move as a pair, such as 1-2.",
            number = clues.len() + 1,
            stone
        ))
    };
    let mut clues: Vec<Clue> = Vec::new();
    let mut clue = Clue::default();
    for token in tokens {
        match (*token, clues.last_mut()) {
            (Token::Word(Word::Piece(piece)), _) if clue.from.is_some() => {
                clue.piece = clue.piece.or(pieces_follow.then_some(piece))
            }
            (Token::Word(Word::Piece(piece)), Some(last)) if pieces_follow => {
                last.piece = Some(piece)
            }
            (Token::Word(Word::Piece(piece)), _) => clue.piece = Some(piece),
            (Token::Word(_), _) => {}
            (Token::Number(number), _) if form == Form::Triples && clue.piece.is_none() => {
                clue.piece = Some(number.piece)
            }
            (Token::Number(Number { value, apart, link, .. }), last) => {
                let is_linked = matches!(link, Some(Link::To | Link::Either));
                // `1-5-6` carries on from where the last move ended.
                if form == Form::Linked && is_linked && apart <= Apart::Space {
                    clue.from = clue.from.or(last.and_then(|last| last.to));
                }
                match clue.from {
                    None => clue.from = Some(value),
                    Some(from) if form == Form::Linked && !is_linked => {
                        return Err(unfinished(&clues, from));
                    }
                    Some(to) if link == Some(Link::From) => {
                        (clue.from, clue.to) = (Some(value), Some(to))
                    }
                    Some(_) => {
                        (clue.to, clue.either_way) = (Some(value), link == Some(Link::Either))
                    }
                }
                if clue.to.is_some() || form == Form::Stones {
                    push(&mut clues, std::mem::take(&mut clue))?;
                }
            }
        }
    }
    clue.from.map_or(Ok(()), |from| Err(unfinished(&clues, from)))?;
    Ok(clues)
}

/// Reads a route that gives only who moves, or how, or which way.
///
/// The sort of word that comes first starts a move, and holds until the next: `F SJ T SJJ`.
fn worded(words: impl Iterator<Item = Word>) -> Result<Vec<Clue>> {
    let with = |clue: Clue, word: Word| match word {
        Word::Piece(piece) => clue.piece.is_none().then_some(Clue { piece: Some(piece), ..clue }),
        Word::Kind(kind) => clue.kind.is_none().then_some(Clue { kind: Some(kind), ..clue }),
        Word::Way(way) => clue.way.is_none().then_some(Clue { way: Some(way), ..clue }),
        _ => Some(clue),
    };
    let (mut clues, mut leader) = (Vec::new(), Clue::default());
    for word in words {
        match (clues.last_mut(), with(leader, word)) {
            (Some(last), Some(another)) => match with(*last, word) {
                Some(fuller) => *last = fuller,
                None => push(&mut clues, another)?,
            },
            _ => {
                leader = with(Clue::default(), word).unwrap_or_default();
                push(&mut clues, leader)?;
            }
        }
    }
    Ok(clues)
}

/// Each word as often as the number beside it says, up to `most`: `F 2T` and `F1 T2` are `F T T`.
fn repeated(tokens: &[Token], most: usize) -> impl Iterator<Item = Word> {
    let numbers_follow = matches!(tokens.last(), Some(Token::Number(_)));
    tokens
        .iter()
        .enumerate()
        .filter_map(move |(index, token)| {
            let Token::Word(word) = *token else { return None };
            let beside = if numbers_follow { index + 1 } else { index.wrapping_sub(1) };
            let times = match tokens.get(beside) {
                Some(Token::Number(number)) => (number.value as usize).min(most),
                _ => 1,
            };
            Some(std::iter::repeat_n(word, times))
        })
        .flatten()
}

fn push(clues: &mut Vec<Clue>, clue: Clue) -> Result<()> {
    if clues.len() == MAX_MOVES {
        return Err(too_long());
    }
    clues.push(clue);
    Ok(())
}
