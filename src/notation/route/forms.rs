//! Groups the numbers and words of a route into moves. Each token goes into a clue.

use std::mem::{discriminant, take};

use super::clue::{Clue, MAX_MOVES, Reading, too_long};
use super::tokens::{Apart, Token};
use crate::error::{Error, Result};
use crate::notation::words::{Link, Word};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// `F T T`, `SJS`, `frog slides left`.
    Words,
    /// `1 F, 2 T`.
    Counted,
    /// `2-3 4-2`, `1-5-6`.
    Linked,
    /// `F2 2-3, T1 4-2`.
    Named,
    /// `(2, 3), (4, 2)`.
    Pairs,
    /// `2 4 5`.
    Stones,
}

impl Token {
    /// Its number, unless that says what is jumped.
    fn stone(&self) -> Option<u32> {
        self.word.number().filter(|_| self.link != Link::Over)
    }

    fn is_joined(&self) -> bool {
        matches!(self.link, Link::Dash | Link::Either | Link::To)
    }

    /// The clue with this word added, unless it has one of that sort.
    fn added_to(&self, mut clue: Clue) -> Option<Clue> {
        let is_new = match self.word {
            Word::Piece(piece) if self.link == Link::Over => {
                clue.over_piece.replace(piece).is_none()
            }
            Word::Piece(piece) => clue.piece.replace(piece).is_none(),
            Word::Kind(kind) => clue.kind.replace(kind).is_none(),
            Word::Way(way) => clue.way.replace(way).is_none(),
            Word::Number(stone) => clue.over.replace(stone).is_none(),
            Word::Link(_) => true,
        };
        is_new.then_some(clue)
    }
}

/// The forms that the tokens may be in, the likeliest first, and whether that one is certain.
pub(super) fn forms(puzzle: &Puzzle, tokens: &[Token]) -> (Vec<Form>, bool) {
    let board = puzzle.board();
    let stones = || tokens.iter().filter(|token| token.stone().is_some());
    let (count, links) = (stones().count(), stones().skip(1).filter(|it| it.is_joined()).count());
    let stretches = || tokens.split_inclusive(|token| token.stone().is_some()).take(count);
    let within = stretches().skip(1).step_by(2).flatten().map(|token| token.apart).max();
    let is_wider = |stretch: &[Token]| stretch.iter().any(|token| Some(token.apart) > within);
    let may_be_pairs = count % 2 == 0 && count > 2;
    let are_paired = may_be_pairs && links == 0 && stretches().skip(2).step_by(2).all(is_wider);
    let are_counts = stones().all(|it| it.stone() <= Some(board.stones() as u32))
        && !tokens.windows(2).any(|pair| pair.iter().all(|it| it.stone().is_some()))
        && tokens.iter().step_by(tokens.len().max(2) - 1).any(|end| end.stone().is_none());
    let candidates = [
        (Form::Linked, links > 0),
        (Form::Named, links > 0 && 3 * links == count),
        (Form::Pairs, are_paired || (count == 2 && links == 0)),
        (Form::Stones, links == 0 || 2 * links > count),
        (Form::Pairs, may_be_pairs && !are_paired),
        (Form::Counted, links == 0 && are_counts),
    ];
    if count == 0 {
        return (vec![Form::Words], true);
    }
    // On a grid a pair may be a row and a column, and in `2 slides 1` the second number may be a distance.
    let has_verbs = tokens.iter().any(|token| matches!(token.word, Word::Kind(_) | Word::Way(_)));
    // `4-3-2` may name the stone that is jumped, and one long chain may be a list of stones.
    let may_chain = puzzle.unit().has_chains() && links + 1 < count;
    let is_certain = if are_paired {
        board.rows() == 1 && !has_verbs
    } else {
        links > 0 && (2 * links <= count || may_chain)
    };
    (candidates.into_iter().filter_map(|(form, fits)| fits.then_some(form)).collect(), is_certain)
}

impl Form {
    pub fn read(self, tokens: &[Token]) -> Result<Reading> {
        let clues = match self {
            Self::Words => worded(tokens.iter().copied())?,
            Self::Counted => worded(repeated(tokens))?,
            _ => numbered(tokens, self)?,
        };
        let any = |has: fn(&Clue) -> bool| clues.iter().any(has);
        let form = match self {
            Self::Linked | Self::Named | Self::Pairs => "pairs of stones",
            Self::Stones => "the stone moved each time",
            Self::Counted => "so many moves of each kind in turn",
            Self::Words if any(|clue| clue.kind.is_some()) => "slides and jumps",
            Self::Words if any(|clue| clue.piece.is_none()) => "the direction of each move",
            Self::Words => "the kind of piece moved each time",
        };
        // With no stones, only a steady pattern shows whose each word is, and "left" may say who moves.
        let each = tokens.len().div_ceil(clues.len().max(1));
        let sort = |token: &Token| (discriminant(&token.word), token.link == Link::Over);
        let is_steady = tokens.len() == each * clues.len()
            && tokens.iter().zip(&tokens[each..]).all(|(a, b)| sort(a) == sort(b));
        let is_guess = match self {
            Self::Words => !is_steady || any(|clue| clue.way.is_some()),
            // `Frogs: 2-3, 3-5. Toads: 4-2` may not be in the order of play.
            _ => any(|clue| clue.piece.is_some()) && any(|clue| clue.piece.is_none()),
        };
        Ok(Reading { clues, form: form.into(), is_guess, ..Reading::default() })
    }
}

/// Reads a route that gives stone numbers. A word between two moves belongs to the nearer.
fn numbered(tokens: &[Token], form: Form) -> Result<Vec<Clue>> {
    let is_whole = |clue: &Clue| clue.from.is_some() && (clue.to.is_some() || form == Form::Stones);
    let unfinished = |clues: &[Clue], clue: Clue| {
        let number = clues.len() + 1;
        Error::input(match clue.from.or(clue.to) {
            Some(stone) => say!(
                "half-a-move",
                "Move {number}: stone {stone} is not joined to another. Write each move as a pair, such as 1-2.",
                number,
                stone
            ),
            None => say!("no-stones", "Move {number} has words but no stones.", number),
        })
    };
    let is_linked = matches!(form, Form::Linked | Form::Named);
    let to_comes_first = tokens.iter().find(|it| it.stone().is_some()).map(|it| it.link);
    let has_chains = form == Form::Linked && to_comes_first != Some(Link::To);
    let (mut clues, mut clue) = (Vec::new(), Clue::default());
    for (at, token) in tokens.iter().enumerate() {
        let Some(stone) = token.stone() else {
            let is_nearer_the_next = || {
                let next = tokens[at..].iter().position(|next| next.stone().is_some());
                next.is_some_and(|n| tokens[at + 1..=at + n].iter().all(|t| t.apart < token.apart))
            };
            if is_whole(&clue) && (token.added_to(clue).is_none() || is_nearer_the_next()) {
                push(&mut clues, take(&mut clue))?;
            }
            clue = token.added_to(clue).ok_or_else(|| unfinished(&clues, clue))?;
            continue;
        };
        if is_whole(&clue) {
            // `1-5-6` carries on from where the last move ended.
            let goes_on = token.link == Link::To || token.apart <= Apart::Space;
            let from = clue.to.filter(|_| has_chains && token.is_joined() && goes_on);
            push(&mut clues, std::mem::replace(&mut clue, Clue { from, ..Clue::default() }))?;
        }
        match (clue.from, clue.to, token.link) {
            _ if form == Form::Named && clue.animal.is_none() => clue.animal = Some(stone),
            (None, None, Link::To) if is_linked => clue.to = Some(stone),
            (None, None, _) | (None, _, Link::From) => clue.from = Some(stone),
            (to @ Some(_), _, Link::From) if !is_linked => (clue.from, clue.to) = (Some(stone), to),
            (Some(_), _, link) if token.is_joined() || !is_linked => {
                (clue.to, clue.either_way) = (Some(stone), link == Link::Either)
            }
            _ => return Err(unfinished(&clues, clue)),
        }
    }
    if !is_whole(&clue) {
        return Err(unfinished(&clues, clue));
    }
    push(&mut clues, clue).map(|()| clues)
}

/// Reads a route that gives only who moves, or how, or which way.
///
/// The sort of word that comes first starts a move, and holds until the next: `F SJ T SJJ`.
fn worded(tokens: impl Iterator<Item = Token>) -> Result<Vec<Clue>> {
    let (mut clues, mut leader) = (Vec::new(), Clue::default());
    for token in tokens {
        match (clues.last_mut(), token.added_to(leader)) {
            (Some(last), Some(another)) => match token.added_to(*last) {
                Some(fuller) => *last = fuller,
                None => push(&mut clues, another)?,
            },
            _ => {
                leader = token.added_to(Clue::default()).unwrap_or_default();
                push(&mut clues, leader)?;
            }
        }
    }
    Ok(clues)
}

/// Each word as often as the number beside it says: `F 2T` and `F1 T2` are `F T T`.
fn repeated(tokens: &[Token]) -> impl Iterator<Item = Token> {
    let numbers_follow = tokens.last().is_some_and(|last| last.stone().is_some());
    let words = tokens.iter().enumerate().filter(|(_, token)| token.stone().is_none());
    words.flat_map(move |(at, &token)| {
        let beside = tokens.get(if numbers_follow { at + 1 } else { at.wrapping_sub(1) });
        std::iter::repeat_n(token, beside.and_then(Token::stone).unwrap_or(1) as usize)
    })
}

fn push(clues: &mut Vec<Clue>, clue: Clue) -> Result<()> {
    if clues.len() == MAX_MOVES {
        return Err(too_long());
    }
    clues.push(clue);
    Ok(())
}
