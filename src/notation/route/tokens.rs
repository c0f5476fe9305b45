//! Cuts a typed route into numbers and words. A word or sign that has no meaning there is an error.

use unicode_segmentation::UnicodeSegmentation;

use super::clue::{MAX_MOVES, too_long};
use crate::error::{Error, Result};
use crate::notation::characters::{CLOSERS, OPENERS, characters, is_quote};
use crate::notation::words::{Link, Word, meanings};
use crate::puzzle::{Direction, Puzzle};
use crate::text::clip;

/// A number, a piece, a kind of move or a direction, and what stands before it.
#[derive(Clone, Copy)]
pub(super) struct Token {
    pub word: Word,
    pub apart: Apart,
    pub link: Link,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Apart {
    Tight,
    Space,
    /// A comma or the like, and a space.
    Pause,
    /// A bracket or a semicolon.
    Break,
    Line,
}

/// How to cut where there is a choice.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Plain,
    /// `S` and `move` are slides, even where `S` is a piece.
    Verbs,
    /// `23` is two numbers.
    Digits,
    /// The first of every so many numbers is a piece's name.
    Pieces(usize),
    /// `C` is 3.
    Letters,
    /// `c2` is 3 and 2.
    Squares,
}

const DASHES: &str = "-‐‑‒–—―−﹣ー~=";
const RIGHT_ARROWS: &str = ">→⇒⟶⟹➔➜➝➞➡↦⟼⇨⇾⇢⇥⭢⮕🡒▶►";
const OTHER_ARROWS: &str = "<←⇐⟵⬅⇦⇽⭠◀◄↔⇔⟷⇄⇆";
const PAUSES: &str = ",、،.。|/";

pub(super) fn is_link(c: char) -> bool {
    DASHES.contains(c) || RIGHT_ARROWS.contains(c)
}

pub(super) struct Cutter<'a> {
    puzzle: &'a Puzzle,
    style: Style,
    has_digits: bool,
    /// With no numbers, arrows both ways are the directions of the moves.
    arrows_point: bool,
    /// The meanings of the first few words, which a long route repeats.
    known: Vec<(&'a str, Vec<Word>)>,
    numbers: usize,
    apart: Apart,
    link: Link,
    /// The text after the last word taken.
    pub rest: &'a str,
    pub tokens: Vec<Token>,
    /// Whether a word may mean more than it was taken to.
    pub is_guess: bool,
}

impl<'a> Cutter<'a> {
    pub fn new(puzzle: &'a Puzzle, text: &'a str, style: Style) -> Self {
        let has_digits = text.contains(|c: char| c.is_ascii_digit());
        Self {
            puzzle,
            style,
            has_digits,
            arrows_point: !has_digits && text.contains(|c| OTHER_ARROWS.contains(c)),
            known: Vec::new(),
            numbers: 0,
            apart: Apart::Line,
            link: Link::None,
            rest: text,
            tokens: Vec::new(),
            is_guess: match style {
                Style::Plain | Style::Squares => false,
                Style::Letters => has_digits,
                _ => true,
            },
        }
    }

    pub fn cut(&mut self) -> Result<()> {
        while let Some(first) = self.rest.chars().next() {
            let word = self.next_word(first);
            match word.ends_with(|c: char| c.is_ascii_digit()) {
                true => self.number(word)?,
                false => self.word(first, word)?,
            }
            if self.tokens.len() > 4 * MAX_MOVES {
                return Err(too_long());
            }
        }
        Ok(())
    }

    fn meaning(&mut self, word: &'a str) -> Option<Word> {
        let at = self.known.iter().position(|(known, _)| *known == word).unwrap_or_else(|| {
            self.known.truncate(64);
            self.known.push((word, meanings(self.puzzle, word)));
            self.known.len() - 1
        });
        let all = &self.known[at].1;
        // With no stones to go by, a route has only its words, and each may be a move.
        self.is_guess |= !self.has_digits && all.len() > 1;
        let is_verb = |word: &&Word| matches!(word, Word::Kind(_) | Word::Way(_));
        all.iter().find(|word| self.style == Style::Verbs && is_verb(word)).or(all.first()).copied()
    }

    fn wants_piece(&self) -> bool {
        matches!(self.style, Style::Pieces(every) if self.numbers.is_multiple_of(every))
    }

    /// Takes a number, a square, a word, or one other symbol.
    fn next_word(&mut self, first: char) -> &'a str {
        let rest = self.rest;
        let run = |skip: usize, belongs: fn(char) -> bool| {
            rest[skip..].find(|c| !belongs(c)).map_or(rest.len(), |length| skip + length)
        };
        let digits = |skip| run(skip, |c| c.is_ascii_digit());
        let signed = digits(if "-−+".contains(first) { first.len_utf8() } else { 0 });
        let may_be_piece = self.wants_piece() && self.apart > Apart::Tight && signed > 0;
        let length = match first {
            _ if may_be_piece && self.meaning(&rest[..signed]).is_some() => signed,
            '0'..='9' if self.style == Style::Digits || self.wants_piece() => 1,
            '0'..='9' => signed,
            _ if first.is_alphabetic() && !DASHES.contains(first) => {
                let end = run(0, char::is_alphabetic);
                match self.style == Style::Squares && digits(end) > end && rest[..end].is_ascii() {
                    true if end == 1 => digits(end),
                    true => end - 1,
                    false => end,
                }
            }
            _ if first.is_ascii() => 1,
            _ => rest.graphemes(true).next().map_or(rest.len(), str::len),
        };
        self.rest = &rest[length..];
        &rest[..length]
    }

    fn number(&mut self, word: &'a str) -> Result<()> {
        if self.wants_piece() {
            let piece = self.meaning(word).filter(|_| self.link < Link::Dash);
            self.push(piece.ok_or_else(|| unreadable(word))?);
        } else if self.style == Style::Squares {
            self.name(word)?;
        } else {
            self.push(Word::Number(word.parse().map_err(|_| {
                let word = clip(word);
                Error::input(say!("stone-too-large", "{word} is too large to be a stone.", word))
            })?));
        }
        self.numbers += 1;
        Ok(())
    }

    /// A stone's letter, or its square.
    fn name(&mut self, name: &str) -> Result<()> {
        let (board, rank) = (self.puzzle.board(), name.get(1..).and_then(|it| it.parse().ok()));
        let letter = usize::from(name.as_bytes()[0].to_ascii_lowercase().wrapping_sub(b'a'));
        let square = rank.and_then(|rank| board.stone_at(board.rows().checked_sub(rank)?, letter));
        let mend = match self.style {
            _ if letter >= 26 => return Err(unreadable(name)),
            Style::Squares if square.is_none() => say!(
                "squares",
                "Columns are a, b, c from the left, and rows are 1, 2, 3 from the bottom."
            ),
            Style::Letters if letter >= board.stones() => {
                say!("letters", "The stones are A, B, C and so on, in reading order.")
            }
            _ => {
                let numbers = [letter + 1].into_iter().chain(rank);
                numbers.for_each(|number| self.push(Word::Number(number as u32)));
                return Ok(());
            }
        };
        Err(Error::input(say!(
            "no-such-letter",
            "The route names stones by letters, but the board has no `{name}`. {mend}",
            name = clip(name),
            mend
        )))
    }

    fn word(&mut self, first: char, word: &'a str) -> Result<()> {
        let (is_right, is_other) = (RIGHT_ARROWS.contains(first), OTHER_ARROWS.contains(first));
        // In `2>3` the arrow is no piece, even where `>` is one.
        let next = self.rest.chars().take(4).find(|&c| !is_link(c) && c != ' ');
        let is_in_a_pair = self.tokens.last().is_some_and(|last| last.word.number().is_some())
            && self.apart <= Apart::Space
            && next.is_some_and(|c| c.is_ascii_digit());
        let is_letter = word.len() == 1 && first.is_ascii_alphabetic();
        let touches_digit = self.rest.starts_with(char::is_numeric);
        let is_article =
            matches!(word, "a" | "I")
                && self.rest.split(' ').nth(1).is_some_and(|it| {
                    it.chars().take(3).filter(char::is_ascii_lowercase).count() == 3
                });
        match first {
            '\n' => self.widen(Apart::Line),
            _ if first == ';' || OPENERS.contains(&first) || CLOSERS.contains(&first) => {
                self.widen(Apart::Break)
            }
            _ if first.is_whitespace() => self.widen(Apart::Space),
            _ if is_quote(first) => {}
            _ if is_in_a_pair && is_link(first) => self.push(Word::Link(Link::Dash)),
            _ if self.style == Style::Letters && is_letter && !touches_digit && !is_article => {
                self.name(word)?
            }
            _ => match self.meaning(word) {
                // `a3` is no stone 3.
                Some(Word::Link(_)) if is_letter && touches_digit => return Err(unreadable(word)),
                Some(meaning) => self.push(meaning),
                None if PAUSES.contains(first) && self.rest.starts_with(char::is_whitespace) => {
                    self.widen(Apart::Pause)
                }
                None if PAUSES.contains(first) || ":!#*•_&".contains(first) => {}
                None if self.arrows_point && is_right => self.push(Word::Way(Direction::Right)),
                None if self.arrows_point && is_other => self.push(Word::Way(Direction::Left)),
                None if is_other => self.push(Word::Link(Link::Either)),
                // A dash that begins a line is a bullet.
                None if is_link(first) && self.apart == Apart::Line => {}
                None if is_link(first) => self.push(Word::Link(Link::Dash)),
                // The name of a term or a call, as in `mv(2, 3)`.
                None if self.has_digits && first.is_alphabetic() && self.rest.starts_with('(') => {
                    self.is_guess = true
                }
                None => self.spelled(word)?,
            },
        }
        Ok(())
    }

    /// A word of which each letter is a move, as in `SJS`.
    fn spelled(&mut self, word: &'a str) -> Result<()> {
        let is_too_long = self.has_digits && word.chars().nth(2).is_some();
        for letter in characters(word) {
            match self.meaning(letter) {
                _ if self.style == Style::Letters => {
                    let is_name = word.bytes().all(|byte| byte.is_ascii_uppercase());
                    let is_name = is_name && !self.has_digits && self.name(letter).is_ok();
                    is_name.then_some(()).ok_or_else(|| unreadable(word))?
                }
                Some(meaning) if !is_too_long && !matches!(meaning, Word::Link(_)) => {
                    self.push(meaning)
                }
                _ => return Err(unreadable(word)),
            }
        }
        Ok(())
    }

    fn widen(&mut self, apart: Apart) {
        self.apart = self.apart.max(apart);
        if matches!(apart, Apart::Pause | Apart::Line) && self.link >= Link::Over {
            self.link = Link::None;
        }
    }

    fn push(&mut self, word: Word) {
        let (apart, mut link) = (self.apart, self.link);
        let last = self.tokens.last().filter(|_| link <= Link::Filler && apart <= Apart::Space);
        match (word, last) {
            (Word::Link(Link::Vague), _) => return self.is_guess = true,
            (Word::Link(new), _) => return self.link = link.max(new),
            // In "over the toad on 4" the number too says what is jumped.
            (Word::Number(_), Some(Token { word: Word::Piece(_), link: Link::Over, .. })) => {
                link = Link::Over
            }
            _ => {}
        }
        self.tokens.push(Token { word, apart, link });
        (self.apart, self.link) = (Apart::Tight, Link::None);
    }
}

fn unreadable(word: &str) -> Error {
    Error::input(say!(
        "route-word",
        "`{word}` in the route is not a stone, a piece, a slide or a jump. Write each move as two stone numbers, such as 1-2.",
        word = clip(word)
    ))
}
