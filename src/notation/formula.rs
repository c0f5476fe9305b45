//! Formulas and numbers as people type them, worked out exactly.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Pow, ToPrimitive, Zero};

use super::characters::{lowered, western};
use crate::error::{Error, Result};
use crate::text::{clip, commas, list, nearest};

pub(crate) type Number = BigRational;

const MAX_LENGTH: usize = 500;
const MAX_NESTING: usize = 32;
/// The most binary digits in a power, or in a number that is worked on.
const MAX_BITS: u64 = 4_096;

pub(crate) fn whole(number: impl Into<BigInt>) -> Number {
    Number::from_integer(number.into())
}

pub(crate) fn check_length(text: &str, limit: usize) -> Result<()> {
    if text.chars().nth(limit).is_none() {
        return Ok(());
    }
    let limit = commas(limit);
    Err(Error::input(say!("too-long", "It is over the limit of {limit} characters.", limit)))
}

/// The number that one word in lower case stands for, such as `three` or `forty`.
pub(crate) fn number_word(word: &str) -> Option<usize> {
    const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve \
        thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
    let place = |words: &str| words.split(' ').position(|known| known == word);
    place(SMALL).or(place(TENS).map(|tens| 20 + 10 * tens))
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Formula {
    Number(Number),
    /// A name, or a call such as `order(f,t)`.
    Name(String),
    Operation(char, Box<[Formula; 2]>),
}

#[derive(Clone, PartialEq)]
enum Token {
    Number(Number),
    Name(String),
    Sign(char),
}

impl Formula {
    /// Reads a formula in the given names. `2n`, `mn`, `n²`, `n(n + 2)` and `n x n` are understood.
    ///
    /// A name that is given with brackets, such as `odd(A)`, takes whatever is typed between them.
    pub fn parse(text: &str, names: &[&str]) -> Result<Self> {
        check_length(text, MAX_LENGTH)?;
        let mut tokens = tokens(&plain(text), names)?;
        tokens.reverse();
        let formula = sum(&mut tokens, 0)?;
        match tokens.pop() {
            None => Ok(formula),
            Some(Token::Sign(')')) => Err(unopened()),
            Some(_) => Err(Error::input(say!(
                "sign-missing",
                "A sign is missing before a number. Write a square as n^2, and a product as 2n or 2*3."
            ))),
        }
    }

    pub fn uses(&self, name: &str) -> bool {
        self.names().contains(&name)
    }

    /// The names in it, from left to right.
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Name(name) => vec![name],
            Self::Operation(_, sides) => [sides[0].names(), sides[1].names()].concat(),
        }
    }

    /// Whether it only adds up multiples of its names.
    pub fn is_linear(&self) -> bool {
        let Self::Operation(sign, sides) = self else { return true };
        let [left, right] = sides.each_ref().map(|side| side.names().is_empty());
        let keeps_it = match sign {
            '+' | '-' => true,
            '*' => left || right,
            '/' => right,
            _ => left && right,
        };
        keeps_it && sides.iter().all(Self::is_linear)
    }

    /// The same formula with another in place of each name.
    pub fn with(&self, named: &dyn Fn(&str) -> Self) -> Self {
        match self {
            Self::Number(_) => self.clone(),
            Self::Name(name) => named(name),
            Self::Operation(sign, sides) => {
                Self::Operation(*sign, sides.each_ref().map(|side| side.with(named)).into())
            }
        }
    }

    pub fn value(&self, named: &dyn Fn(&str) -> Result<Number>) -> Result<Number> {
        let (sign, sides) = match self {
            Self::Number(number) => return Ok(number.clone()),
            Self::Name(name) => return named(name),
            Self::Operation(sign, sides) => (sign, sides),
        };
        let (a, b) = (sides[0].value(named)?, sides[1].value(named)?);
        let bits = |number: &Number| number.numer().bits().max(number.denom().bits());
        if bits(&a).max(bits(&b)) > MAX_BITS {
            return Err(Error::input(say!(
                "number-too-large",
                "A number in it is too large to work out."
            )));
        }
        let by_zero = || Error::input(say!("by-zero", "It divides by zero."));
        match sign {
            '+' => Ok(a + b),
            '-' => Ok(a - b),
            '*' => Ok(a * b),
            '/' if b.is_zero() => Err(by_zero()),
            '/' => Ok(a / b),
            _ if !b.is_integer() => {
                Err(Error::input(say!("power-whole", "A power must be a whole number.")))
            }
            _ => match b.to_i32().filter(|b| u64::from(b.unsigned_abs()) * bits(&a) <= MAX_BITS) {
                Some(..0) if a.is_zero() => Err(by_zero()),
                Some(power) => Ok(Pow::pow(a, power)),
                None => Err(Error::input(say!(
                    "power-too-large",
                    "A power in it is too large to work out."
                ))),
            },
        }
    }
}

/// One spelling for each sign.
fn plain(text: &str) -> String {
    let words = [("**", "^"), ("squared", "^2"), ("cubed", "^3"), ("times", "*"), ("plus", "+")];
    let text = words.iter().fold(text.to_lowercase(), |text, (from, to)| text.replace(from, to));
    let sign = |c| match c {
        '×' | '·' | '⋅' | '∙' | '∗' | '＊' => '*',
        '−' | '–' | '—' | '‐' => '-',
        '÷' | '⁄' => '/',
        '＋' => '+',
        '[' | '{' | '（' => '(',
        ']' | '}' | '）' => ')',
        '$' | '`' => ' ',
        other => western(other),
    };
    lowered(&text.replace("minus", "-")).chars().map(sign).collect()
}

fn tokens(text: &str, names: &[&str]) -> Result<Vec<Token>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let run = |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let length = match first {
            '0'..='9' | '.' => run(|c| c.is_ascii_digit() || c == '.'),
            _ if first.is_alphabetic() => run(|c| c.is_alphabetic() || c == '_'),
            _ => first.len_utf8(),
        };
        let word = &rest[..length];
        let space = &rest[length..rest.len() - rest[length..].trim_start().len()];
        rest = &rest[length + space.len()..];
        // `2. n²`, `n² (15)` and two lines are more likely a number or a remark than a product.
        let is_count = rest
            .strip_prefix('(')
            .and_then(|it| it.strip_suffix(')'))
            .is_some_and(|it| it.parse::<u64>().is_ok());
        if !"+-*/^(x".contains(first)
            && rest.starts_with(|c: char| c.is_alphabetic() || c == '(')
            && (word.ends_with('.') || space.contains('\n') || (is_count && !space.is_empty()))
        {
            return Err(Error::input(say!(
                "two-parts",
                "It seems to hold two things. If they multiply, write × between them."
            )));
        }
        let name = |word: &str| names.contains(&word).then(|| word.to_string());
        let call =
            names.iter().find(|name| name.split_once('(').is_some_and(|name| name.0 == word));
        if first.is_ascii_digit() || first == '.' {
            tokens.push(Token::Number(decimal(word)?));
        } else if "+-*/^()".contains(first) {
            tokens.push(Token::Sign(first));
        } else if let Some(call) = call {
            let inside = rest.strip_prefix('(').and_then(|rest| rest.split_once(')'));
            let (inside, after) = inside.ok_or(Error::input(say!(
                "write-call",
                "Write `{word}` as `{call}`.",
                call,
                word
            )))?;
            tokens.push(Token::Name(format!("{word}({inside})")));
            rest = after.trim_start();
        } else if let Some(name) = name(word) {
            tokens.push(Token::Name(name));
        } else {
            for (index, letter) in word.char_indices() {
                let follows = tokens
                    .last()
                    .is_some_and(|last| !matches!(last, Token::Sign(sign) if *sign != ')'));
                let leads = index + 1 < word.len()
                    || rest.starts_with(|c: char| c.is_alphanumeric() || c == '(');
                tokens.push(match name(&letter.to_string()) {
                    Some(name) => Token::Name(name),
                    None if letter == 'x' && follows && leads => Token::Sign('*'),
                    None => return Err(unknown(word, names)),
                });
            }
        }
    }
    Ok(tokens)
}

pub(super) fn unopened() -> Error {
    Error::input(say!("bracket-unopened", "A bracket is closed but never opened."))
}

pub(super) fn unclosed() -> Error {
    Error::input(say!("bracket-unclosed", "A bracket is opened but not closed."))
}

fn unknown(word: &str, names: &[&str]) -> Error {
    let mend = match (nearest(word, names.iter().copied()), names) {
        (Some(near), _) => say!("did-you-mean", "Did you mean `{near}`?", near),
        (None, []) => say!("write-digits", "Write a number in digits."),
        (None, _) => say!(
            "use-only",
            "Use only {names}, with numbers and + - * / ^.",
            names = list(names, "and")
        ),
    };
    Error::input(say!(
        "no-meaning",
        "`{word}` has no meaning here. {mend}",
        word = clip(word),
        mend
    ))
}

fn decimal(word: &str) -> Result<Number> {
    let (units, fraction) = word.split_once('.').unwrap_or((word, ""));
    match format!("{units}{fraction}").parse::<BigInt>() {
        Ok(digits) => Ok(Number::new(digits, Pow::pow(BigInt::from(10), fraction.len()))),
        Err(_) => {
            Err(Error::input(say!("not-a-number", "`{text}` is not a number.", text = clip(word))))
        }
    }
}

fn take(tokens: &mut Vec<Token>, signs: &str) -> Option<char> {
    match tokens.pop_if(|token| matches!(token, Token::Sign(sign) if signs.contains(*sign))) {
        Some(Token::Sign(sign)) => Some(sign),
        _ => None,
    }
}

fn join(sign: char, left: Formula, right: Formula) -> Formula {
    Formula::Operation(sign, Box::new([left, right]))
}

fn sum(tokens: &mut Vec<Token>, depth: usize) -> Result<Formula> {
    let mut left = product(tokens, depth)?;
    while let Some(sign) = take(tokens, "+-") {
        left = join(sign, left, product(tokens, depth)?);
    }
    Ok(left)
}

fn product(tokens: &mut Vec<Token>, depth: usize) -> Result<Formula> {
    let mut left = power(tokens, depth)?;
    loop {
        let unwritten = matches!(tokens.last(), Some(Token::Name(_) | Token::Sign('(')));
        match take(tokens, "*/").or(unwritten.then_some('*')) {
            Some(sign) => left = join(sign, left, power(tokens, depth)?),
            None => return Ok(left),
        }
    }
}

fn power(tokens: &mut Vec<Token>, depth: usize) -> Result<Formula> {
    if depth > MAX_NESTING {
        return Err(Error::input(say!(
            "too-deep",
            "It is nested more than {limit} deep.",
            limit = MAX_NESTING
        )));
    }
    let base = match tokens.pop() {
        Some(Token::Number(number)) => Formula::Number(number),
        Some(Token::Name(name)) => Formula::Name(name),
        Some(Token::Sign(sign @ ('+' | '-'))) => {
            return Ok(join(sign, Formula::Number(whole(0)), power(tokens, depth + 1)?));
        }
        Some(Token::Sign('(')) => {
            let inside = sum(tokens, depth + 1)?;
            take(tokens, ")").ok_or_else(unclosed)?;
            inside
        }
        Some(Token::Sign(sign)) => {
            return Err(Error::input(say!(
                "missing-before",
                "Something is missing before `{sign}`.",
                sign
            )));
        }
        None => {
            return Err(Error::input(say!("missing-at-end", "Something is missing at the end.")));
        }
    };
    match take(tokens, "^") {
        Some(sign) => Ok(join(sign, base, power(tokens, depth + 1)?)),
        None => Ok(base),
    }
}
