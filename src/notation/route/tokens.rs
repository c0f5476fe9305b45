//! Cuts a typed route into numbers and words, noting what stands between the numbers.

use unicode_segmentation::UnicodeSegmentation;

use super::clue::{MAX_MOVES, too_long};
use crate::error::{Error, Result};
use crate::notation::characters::{CLOSERS, OPENERS, characters, is_quote};
use crate::notation::words::{Prefer, Word, has_numbered_pieces, meaning};
use crate::puzzle::{Cell, Direction, EMPTY, Puzzle};
use crate::text::clip;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token {
    Number(Number),
    /// A piece, a kind of move or a direction.
    Word(Word),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Number {
    pub value: u32,
    /// The piece that has this number for its name, or [`EMPTY`].
    pub piece: Cell,
    /// The widest thing between it and the number before.
    pub apart: Apart,
    pub link: Option<Link>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Apart {
    #[default]
    Tight,
    Space,
    /// A comma or the like, and a space.
    Pause,
    /// A bracket, a semicolon or the end of a line.
    Break,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Link {
    /// A dash, an arrow or "to".
    To,
    /// `4←2` may mean either move, but only one of the stones holds a piece.
    Either,
    From,
}

const DASHES: &str = "-‐‑‒–—―−﹣ー~=";
const RIGHT_ARROWS: &str = ">→⇒⟶⟹➔➜➝➞➡↦⟼⇨⇾⇢⇥⭢⮕🡒▶►";
const OTHER_ARROWS: &str = "<←⇐⟵⬅⇦⇽⭠◀◄↔⇔⟷⇄⇆";

pub(super) fn is_link(c: char) -> bool {
    DASHES.contains(c) || RIGHT_ARROWS.contains(c)
}

/// How to cut where there is a choice.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub prefer: Prefer,
    /// Whether `23` is two numbers.
    pub digit_by_digit: bool,
}

pub(super) fn tokens(puzzle: &Puzzle, text: &str, style: Style) -> Result<Vec<Token>> {
    let has_digits = text.contains(|c: char| c.is_ascii_digit());
    let mut cutter = Cutter {
        puzzle,
        style,
        rest: text,
        has_digits,
        arrows_point: !has_digits && text.contains(|c| OTHER_ARROWS.contains(c)),
        has_numbered_pieces: has_numbered_pieces(puzzle),
        known: Vec::new(),
        found: Found::default(),
    };
    let mut after_digit = false;
    while let Some(first) = cutter.rest.chars().next() {
        let word = cutter.next_word(first, after_digit);
        after_digit = word.ends_with(|c: char| c.is_ascii_digit());
        if after_digit {
            cutter.number(word)?;
        } else if !cutter.is_punctuation(first) {
            cutter.word(first, word)?;
        }
        if cutter.found.tokens.len() > 4 * MAX_MOVES {
            return Err(too_long());
        }
    }
    Ok(cutter.found.tokens)
}

struct Cutter<'a> {
    puzzle: &'a Puzzle,
    style: Style,
    rest: &'a str,
    has_digits: bool,
    /// With no numbers, arrows both ways are the directions of the moves.
    arrows_point: bool,
    has_numbered_pieces: bool,
    /// The meanings of the first few words, which a long route repeats.
    known: Vec<(&'a str, Option<Word>)>,
    found: Found,
}

impl<'a> Cutter<'a> {
    fn meaning(&mut self, word: &'a str) -> Option<Word> {
        if let Some(&(_, meaning)) = self.known.iter().find(|(known, _)| *known == word) {
            return meaning;
        }
        let found = meaning(self.puzzle, word, self.style.prefer);
        if self.known.len() < 64 {
            self.known.push((word, found));
        }
        found
    }

    /// Takes a number, a word, or one other symbol.
    fn next_word(&mut self, first: char, after_digit: bool) -> &'a str {
        let rest = self.rest;
        let run = |skip: usize, belongs: fn(char) -> bool| {
            rest[skip..].find(|c| !belongs(c)).map_or(rest.len(), |length| skip + length)
        };
        let digits = |skip| run(skip, |c| c.is_ascii_digit());
        let may_be_signed = "-−+".contains(first) && self.has_numbered_pieces && !after_digit;
        let length = match first {
            '0'..='9' if self.style.digit_by_digit => 1,
            '0'..='9' => digits(0),
            _ if first.is_alphabetic() && !DASHES.contains(first) => run(0, char::is_alphabetic),
            _ if may_be_signed && self.meaning(&rest[..digits(first.len_utf8())]).is_some() => {
                digits(first.len_utf8())
            }
            _ if first.is_ascii() => 1,
            _ => rest.graphemes(true).next().map_or(rest.len(), str::len),
        };
        self.rest = &rest[length..];
        &rest[..length]
    }

    fn number(&mut self, word: &'a str) -> Result<()> {
        let digits = word.trim_start_matches(|c: char| !c.is_ascii_digit());
        let too_large = |_| {
            Error::input(say!(
                "stone-too-large",
                "{word} is too large to be a stone.",
                word = clip(word)
            ))
        };
        let piece = match self.has_numbered_pieces.then(|| self.meaning(word)) {
            Some(Some(Word::Piece(piece))) => piece,
            _ => EMPTY,
        };
        self.found.number(digits.parse().map_err(too_large)?, piece);
        Ok(())
    }

    /// Takes in a mark that cannot be a piece here, and says whether it was one.
    fn is_punctuation(&mut self, mark: char) -> bool {
        // In `2>3` the arrow is no piece, even where `>` is one.
        let next = self.rest.chars().take(4).find(|&c| !is_link(c) && c != ' ');
        let is_in_a_pair = self.found.is_after_number() && next.is_some_and(|c| c.is_ascii_digit());
        match mark {
            '\n' | ';' => self.found.widen(Apart::Break),
            _ if OPENERS.contains(&mark) || CLOSERS.contains(&mark) => {
                self.found.widen(Apart::Break)
            }
            _ if mark.is_whitespace() => self.found.widen(Apart::Space),
            _ if is_in_a_pair && is_link(mark) => self.found.link(Link::To),
            _ => return is_quote(mark),
        }
        true
    }

    fn word(&mut self, first: char, word: &'a str) -> Result<()> {
        const PAUSES: &str = ",、،.。|/";
        if let Some(meaning) = self.meaning(word) {
            // `a3` is no stone 3.
            if meaning == Word::Filler && word.len() == 1 && self.rest.starts_with(char::is_numeric)
            {
                return Err(unreadable(word));
            }
            self.found.word(meaning);
            return Ok(());
        }
        let (is_right, is_other) = (RIGHT_ARROWS.contains(first), OTHER_ARROWS.contains(first));
        match first {
            _ if PAUSES.contains(first) && self.rest.starts_with(char::is_whitespace) => {
                self.found.widen(Apart::Pause)
            }
            _ if PAUSES.contains(first) || ":!#*•_&".contains(first) => {}
            _ if self.arrows_point && is_right => self.found.word(Word::Way(Direction::Right)),
            _ if self.arrows_point && is_other => self.found.word(Word::Way(Direction::Left)),
            _ if is_other => self.found.link(Link::Either),
            _ if is_link(first) => self.found.link(Link::To),
            // The name of a term or a call, as in `mv(2, 3)`.
            _ if self.has_digits && first.is_alphabetic() && self.rest.starts_with('(') => {}
            _ if self.has_digits && word.chars().nth(2).is_some() => return Err(unreadable(word)),
            _ => {
                for letter in characters(word) {
                    let meaning = self.meaning(letter).filter(|&meaning| meaning != Word::Filler);
                    self.found.word(meaning.ok_or_else(|| unreadable(word))?);
                }
            }
        }
        Ok(())
    }
}

#[derive(Default)]
struct Found {
    tokens: Vec<Token>,
    /// What is known so far of the next number.
    next: Number,
    /// Whether the next piece and number only say what is jumped.
    after_over: bool,
}

impl Found {
    fn is_after_number(&self) -> bool {
        matches!(self.tokens.last(), Some(Token::Number(_))) && self.next.apart <= Apart::Space
    }

    fn widen(&mut self, apart: Apart) {
        self.next.apart = self.next.apart.max(apart);
        self.after_over &= apart == Apart::Space;
    }

    fn link(&mut self, link: Link) {
        self.next.link = self.next.link.filter(|&earlier| earlier == Link::Either).or(Some(link));
        self.after_over = false;
    }

    fn number(&mut self, value: u32, piece: Cell) {
        if !std::mem::take(&mut self.after_over) {
            self.tokens.push(Token::Number(Number {
                value,
                piece,
                ..std::mem::take(&mut self.next)
            }));
        }
    }

    fn word(&mut self, word: Word) {
        match word {
            Word::To => self.link(Link::To),
            Word::From => self.link(Link::From),
            Word::Over => self.after_over = true,
            Word::Filler => {}
            Word::Piece(_) if self.after_over => {}
            _ => {
                self.after_over = false;
                self.tokens.push(Token::Word(word));
            }
        }
    }
}

fn unreadable(word: &str) -> Error {
    Error::input(say!(
        "route-word",
        "`{word}` in the route is not a stone, a piece, a slide or a jump. Write each move as two stone numbers, such as 1-2.",
        word = clip(word)
    ))
}
