//! Many rows written as one: with powers, as in `F^(n-k) (FT)^k _`, or as a shape, such as `(F*|T*) (FT)* _`.

use num_traits::{Signed, ToPrimitive};
use serde::{Deserialize, Serialize};

use super::characters::{is_gap, is_usual_gap, lowered};
use super::formula::{Formula, Number, check_length, unclosed, unopened};
use crate::error::{Error, Result};
use crate::puzzle::{Cell, EMPTY, MAX_STONES, Puzzle};
use crate::text::{clip, is_invisible, list, symbols_in, word};

const MAX_LENGTH: usize = 200;
/// The most characters in a list of shapes.
const MAX_SHAPES_LENGTH: usize = 2_000;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum RowPattern {
    Stone(Cell),
    Joined(Vec<RowPattern>),
    /// Any number of copies, even none.
    Any(Box<RowPattern>),
    Either(Vec<RowPattern>),
    /// A shape has none of these, and only a shape is ever written out.
    #[serde(skip)]
    Repeated(Box<RowPattern>, Formula),
}

impl RowPattern {
    /// Reads a pattern whose powers are formulas in these letters. With no letters, it is a shape.
    pub fn parse(puzzle: &Puzzle, text: &str, letters: &[&str]) -> Result<Self> {
        check_length(text, MAX_LENGTH)?;
        let plain = plain(text);
        let rest = plain.trim_end().strip_suffix('.').unwrap_or(&plain);
        let mut reader = Reader { puzzle, letters, has_gap: symbols_in(rest).any(is_gap), rest };
        let pattern = reader.stretch()?;
        if reader.takes('|') {
            let why = say!(
                "shape-bar",
                "Put a choice in brackets, as in `(A|B)`. Put `;` between shapes."
            );
            return Err(Error::input(why));
        }
        if reader.rest.is_empty() { Ok(pattern) } else { Err(unopened()) }
    }

    /// Reads shapes, with `;`, `,` or a new line between them.
    pub fn shapes(puzzle: &Puzzle, text: &str) -> Result<Vec<Self>> {
        check_length(text, MAX_SHAPES_LENGTH)?;
        let text = text.replace(['∗', '⋆', '＊'], "*").replace("^{*}", "*").replace("^*", "*");
        let mut shapes = Vec::new();
        for part in text.split([';', '\n', ',']).filter(|part| symbols_in(part).next().is_some()) {
            let shape = Self::parse(puzzle, unlabelled(puzzle, part), &[])?;
            if shape.gaps()[1] == 0 {
                let shape = clip(part.trim());
                let why =
                    say!("shape-no-gap", "`{shape}` has no gap in it, so no row fits it.", shape);
                return Err(Error::input(why));
            }
            shapes.push(shape);
        }
        Some(shapes)
            .filter(|shapes| !shapes.is_empty())
            .ok_or_else(|| Error::input(say!("no-shape", "There is no shape in it.")))
    }

    /// The fewest gaps in a row that fits a shape, and how many are written in it.
    pub fn gaps(&self) -> [usize; 2] {
        let all = |parts: &[Self], combine: fn(usize, usize) -> usize| {
            parts
                .iter()
                .map(Self::gaps)
                .reduce(|a, b| [combine(a[0], b[0]), a[1] + b[1]])
                .unwrap_or_default()
        };
        match self {
            Self::Stone(cell) => [usize::from(*cell == EMPTY); 2],
            Self::Joined(parts) => all(parts, |a, b| a + b),
            Self::Either(ways) => all(ways, usize::min),
            Self::Any(part) | Self::Repeated(part, _) => [0, part.gaps()[1]],
        }
    }

    /// A shape, as it would be typed.
    pub fn written(&self, puzzle: &Puzzle) -> String {
        let all = |parts: &[Self]| Vec::from_iter(parts.iter().map(|part| part.written(puzzle)));
        match self {
            Self::Stone(cell) => puzzle.symbol(*cell).into(),
            Self::Joined(parts) => {
                let are_pieces =
                    |a: &Self, b: &Self| matches!((a, b), (Self::Stone(1..), Self::Stone(1..)));
                Vec::from_iter(parts.chunk_by(are_pieces).map(|chunk| all(chunk).concat()))
                    .join(" ")
            }
            Self::Either(parts) => format!("({})", all(parts).join("|")),
            Self::Any(part) | Self::Repeated(part, _) => match **part {
                Self::Stone(_) | Self::Either(_) => format!("{}*", part.written(puzzle)),
                _ => format!("({})*", part.written(puzzle)),
            },
        }
    }

    /// The stones, for some values of the letters.
    pub fn stones(&self, named: &dyn Fn(&str) -> Result<Number>) -> Result<Vec<Cell>> {
        let (part, power) = match self {
            Self::Stone(cell) => return Ok(vec![*cell]),
            Self::Joined(parts) => {
                let parts: Result<Vec<_>> = parts.iter().map(|part| part.stones(named)).collect();
                return Ok(parts?.concat());
            }
            Self::Repeated(part, power) => (part.stones(named)?, power.value(named)?),
            Self::Any(_) | Self::Either(_) => unreachable!("only a shape has these"),
        };
        if !power.is_integer() || power.is_negative() {
            return Err(Error::input(say!(
                "copies",
                "It asks for {power} copies of something.",
                power
            )));
        }
        let times = power.to_usize().filter(|times| times.saturating_mul(part.len()) <= MAX_STONES);
        Ok(part.repeat(
            times.ok_or(Error::input(say!("far-longer", "It is far longer than the row.")))?,
        ))
    }
}

/// A shape without a label such as `Shape 1:` or `2.`, unless the number is a piece or a gap.
fn unlabelled<'a>(puzzle: &Puzzle, text: &'a str) -> &'a str {
    let is_label = |(label, _): &(&str, &str)| {
        let label = label.to_lowercase().replace(&word("heading", "shape").to_lowercase(), "");
        let is_symbol = || symbols_in(&label).any(|digit| cell_called(puzzle, digit).is_ok());
        label.trim().parse::<u8>().is_ok() && !is_symbol()
    };
    text.split_once([':', '.', ')']).filter(is_label).map_or(text, |(_, shape)| shape)
}

/// The piece or gap that a word stands for: its symbol in either case, or its name.
pub(crate) fn cell_called(puzzle: &Puzzle, word: &str) -> Result<Cell> {
    let lower = word.to_lowercase();
    let is_meant = |name: &str| name.to_lowercase() == lower;
    let mut meant = puzzle.kinds().filter(|(_, piece)| {
        [piece.symbol(), piece.name(), piece.plural(), &piece.called(), &piece.several()]
            .into_iter()
            .any(is_meant)
    });
    match (meant.next(), meant.next()) {
        (Some((cell, _)), None) => Ok(cell),
        (Some(_), _) => Err(Error::input(say!(
            "piece-ambiguous",
            "`{word}` could be more than one piece.",
            word = clip(word)
        ))),
        _ if is_gap(word) || (is_usual_gap(word) && word != "-") => Ok(EMPTY),
        _ => Err(not_one_of(puzzle, word)),
    }
}

fn not_one_of(puzzle: &Puzzle, word: &str) -> Error {
    let symbols = list(puzzle.pieces().iter().map(|piece| piece.symbol()).chain(["_"]), "and");
    Error::input(say!(
        "not-one-of",
        "`{word}` is not one of {symbols}.",
        word = clip(word),
        symbols
    ))
}

/// The text with one sort of bracket, `^` for raised letters, and none of LaTeX's or Markdown's marks.
fn plain(text: &str) -> String {
    let plain = lowered(&text.replace("**", "^").replace(['$', '`', '\\'], ""));
    let plain = plain.replace(['[', '{'], "(").replace([']', '}'], ")");
    plain.replace("( )", "_").replace("()", "_")
}

struct Reader<'a> {
    puzzle: &'a Puzzle,
    letters: &'a [&'a str],
    /// Whether it writes a gap as `_`, so that `.` and `0` are not gaps.
    has_gap: bool,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn takes(&mut self, sign: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        taken
    }

    /// Everything up to a closing bracket, a bar or the end.
    fn stretch(&mut self) -> Result<RowPattern> {
        let (mut parts, is_shape) = (Vec::new(), self.letters.is_empty());
        loop {
            self.rest =
                self.rest.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c));
            let part = match symbols_in(self.rest).next() {
                None | Some(")") => return Ok(RowPattern::Joined(parts)),
                Some("|") if is_shape => return Ok(RowPattern::Joined(parts)),
                Some("(") => {
                    self.take(1);
                    let mut ways = vec![self.stretch()?];
                    while self.takes('|') {
                        ways.push(self.stretch()?);
                    }
                    let inside =
                        if ways.len() == 1 { ways.remove(0) } else { RowPattern::Either(ways) };
                    self.takes(')').then_some(inside).ok_or_else(unclosed)?
                }
                Some("^" | "+" | "*" | "…") if is_shape => {
                    return Err(Error::input(say!(
                        "shape-star",
                        "For any number of copies, put one `*` after a symbol or a bracket."
                    )));
                }
                Some("+" | "-" | "−") if !is_shape => {
                    return Err(Error::input(say!(
                        "power-brackets",
                        "Put a power in brackets, as in `F^(n-k)`."
                    )));
                }
                Some(symbol) => RowPattern::Stone(self.stone(symbol)?),
            };
            parts.push(match self.takes(if is_shape { '*' } else { '^' }) {
                true if is_shape => RowPattern::Any(part.into()),
                true => RowPattern::Repeated(part.into(), self.power()?),
                false => part,
            });
        }
    }

    fn stone(&mut self, symbol: &str) -> Result<Cell> {
        self.take(symbol.len());
        match self.puzzle.kinds().find(|(_, piece)| piece.symbol() == symbol) {
            Some((cell, _)) => Ok(cell),
            None if self.has_gap && is_usual_gap(symbol) => Err(not_one_of(self.puzzle, symbol)),
            None => cell_called(self.puzzle, symbol),
        }
    }

    /// A number, one letter, or a formula in brackets.
    fn power(&mut self) -> Result<Formula> {
        self.rest = self.rest.trim_start();
        let mut depth = 0;
        let closes = |c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        };
        let length = match self.rest.chars().next() {
            Some('(') => self.rest.find(closes).ok_or_else(unclosed)? + 1,
            Some('0'..='9') => self.rest.bytes().take_while(u8::is_ascii_digit).count(),
            other => other.map_or(0, char::len_utf8),
        };
        // A power of higher degree could be made to fit just the sizes that are tried.
        Some(Formula::parse(self.take(length), self.letters)?)
            .filter(Formula::is_linear)
            .ok_or_else(|| {
                Error::input(say!(
                    "power-linear",
                    "A power may only add up multiples of the letters, as in `n - 2k + 1`."
                ))
            })
    }
}
