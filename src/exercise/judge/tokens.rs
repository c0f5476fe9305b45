//! Cuts an answer into sums, and the words and marks between them. Nothing is left over.

use super::words::{Counts, Words, is_idle, lower, place_among};
use crate::error::{Error, Result};
use crate::notation::{check_length, number_word};
use crate::text::clip;

const MAX_LENGTH: usize = 10_000;

/// From the first on. After a number they are fractions.
const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh \
    twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth";

const SPELLINGS: [(&str, &str); 11] = [
    (" out of ", "/"),
    ("per cent", "%"),
    ("percent", "%"),
    (" a side", " n"),
    (" on each side", " n"),
    (" each side", " n"),
    ("–", "-"),
    ("—", "-"),
    ("->", ":"),
    ("=>", ":"),
    ("→", ":"),
];

#[derive(PartialEq)]
pub(super) enum Token<'a> {
    /// Arithmetic, in digits and signs.
    Sum(String),
    /// A blank that is left empty.
    Skip,
    Label(Counts<'a>),
    /// The name of a blank or of the result, as in `(c) 24` and `y = 15`. 0 is `a`.
    Letter(usize),
    Equals,
    Colon,
    Divider,
    Idle,
}

/// Which of two meanings some marks have.
#[derive(Clone, Copy)]
pub(super) struct Marks {
    /// `10,200`, `10 200` and `0,5` are one number each.
    pub join: bool,
    /// `24 - 9` is one number.
    pub subtract: bool,
    /// `3(4 + 1)` is one number.
    pub multiply: bool,
}

pub(super) fn tokens<'a>(words: &Words<'a>, text: &str, marks: Marks) -> Result<Vec<Token<'a>>> {
    check_length(text, MAX_LENGTH)?;
    let text = SPELLINGS.iter().fold(lower(&format!("{text};")), |text, (a, b)| text.replace(a, b));
    let (mut tokens, mut brackets, mut rest) = (Vec::new(), Vec::new(), &text[..]);
    let mut previous = "";
    while let Some(first) = rest.chars().next() {
        let length = match first {
            _ if first.is_alphabetic() => rest.find(|c: char| !c.is_alphabetic() && c != '\''),
            '0'..='9' | '.' => Some(numeral_length(rest, marks.join).max(1)),
            _ => Some(first.len_utf8()),
        };
        let is_tight = !text[..text.len() - rest.len()].ends_with(' ');
        let word;
        (word, rest) = rest.split_at(length.unwrap_or(rest.len()));
        let after = rest.trim_start();
        let next = after.split(|c: char| !c.is_alphanumeric()).next().unwrap_or("");
        let leads = after.starts_with(|c: char| c.is_ascii_digit()) || number_word(next).is_some();
        let sum = if let Some(Token::Sum(sum)) = tokens.last() { &sum[..] } else { "" };
        let is_closed = sum.ends_with(|c: char| c.is_numeric() || ")%".contains(c));
        let (is_open, last) = (!sum.is_empty() && !is_closed, sum.parse::<usize>().ok());
        let follows_label = matches!(tokens.last(), Some(Token::Label(_)));
        let follows_word = sum.is_empty() && previous.starts_with(char::is_alphabetic);
        let has_article = ["a", "an"].contains(&previous);
        let sign = |sign: &str| Token::Sum(sign.to_string());
        let token = match word {
            "\n" | "," | ";" | "|" | "." | "،" | "、" | "，" | "&" | "and" | "then" | "so"
            | "because" => Token::Divider,
            _ if first.is_whitespace() || "\"'“”‘`$".contains(first) => continue,
            "!" if !rest.starts_with('=') => Token::Divider,
            "=" | "equals" => Token::Equals,
            ":" => Token::Colon,
            "?" | "_" => Token::Skip,
            "(" | "[" => {
                let beyond = rest.split_once([')', ']']).map_or("", |it| it.1.trim_start());
                let is_sum = is_open
                    || beyond.starts_with(['+', '*', '×', '/', '^', '²'])
                    || (marks.multiply
                        && (beyond.starts_with(['(', 'x', '-']) || is_closed && is_tight));
                brackets.push(is_sum);
                if is_sum { sign("(") } else { Token::Divider }
            }
            ")" | "]" => match brackets.pop() {
                Some(true) => sign(")"),
                Some(false) => Token::Divider,
                None => Token::Colon,
            },
            "+" if follows_label => Token::Divider,
            "-" if follows_word && (is_tight || rest.starts_with(' ')) && leads => Token::Colon,
            // The hyphen of "twenty-four".
            "-" if is_tight
                && [previous, rest].iter().all(|it| it.starts_with(char::is_alphabetic)) =>
            {
                continue;
            }
            "-" if !leads && !after.starts_with('(') && !is_closed => Token::Skip,
            "-" if is_closed && !marks.subtract => Token::Divider,
            "-" if sum.is_empty() && rest.starts_with(' ') => Token::Divider,
            "x" | "times" | "plus" | "minus" | "squared" if is_closed => sign(word),
            "in" if last.is_some() && leads => sign("/"),
            "st" | "nd" | "rd" | "th" if is_closed && is_tight => continue,
            _ if first.is_ascii_digit() && has_article && ["th", "rd"].contains(&next) => {
                sign(&format!("1/{word}"))
            }
            _ if word.contains(|c: char| c.is_ascii_digit()) => sign(&numeral(word)?),
            _ if !first.is_alphabetic() => sign(word),
            _ => match (
                number_word(word).or_else(|| place_among("words-numbers", word)),
                ordinal(word),
            ) {
                (Some(units @ 1..=9), _) | (_, Some(units @ 1..=9))
                    if number_word(previous) >= Some(20) =>
                {
                    sign(&format!("+{units}"))
                }
                (_, Some(parts)) if last.is_some() && word != "second" => {
                    sign(&format!("/{parts}"))
                }
                (_, Some(parts)) if has_article || word == "half" => sign(&format!("1/{parts}")),
                (Some(number), _) | (_, Some(number)) => sign(&number.to_string()),
                _ => meaning(words, word, after)?,
            },
        };
        previous = word;
        match (tokens.last_mut(), token) {
            (Some(Token::Sum(sum)), Token::Sum(more))
                if is_open || !more.starts_with(|c: char| c.is_ascii_digit()) =>
            {
                *sum += &more;
            }
            // "Dead ends" is one label.
            (Some(Token::Label(counts)), Token::Label(more)) => {
                counts.retain(|it| more.contains(it))
            }
            (_, token) => tokens.push(token),
        }
    }
    Ok(tokens)
}

fn meaning<'a>(words: &Words<'a>, word: &str, after: &str) -> Result<Token<'a>> {
    let counts = words.counts(word);
    Ok(match word.as_bytes() {
        // What stands in the brackets of `f(3)` is a size.
        [_] if after.starts_with('(') => Token::Label(vec!["n"]),
        [letter] if counts.is_empty() && after.starts_with([')', '=', ':', '.', '-']) => {
            Token::Letter(usize::from(letter - b'a'))
        }
        _ if is_idle(word) => Token::Idle,
        [letter @ b'b'..=b'f'] => Token::Letter(usize::from(letter - b'a')),
        _ if !counts.is_empty() => Token::Label(counts),
        _ => {
            return Err(Error::input(say!(
                "not-a-number",
                "`{text}` is not a number.",
                text = clip(word)
            )));
        }
    })
}

/// The length of the `15`, `.5`, `1.2e+03` or `10,200` with which a text starts.
fn numeral_length(text: &str, join: bool) -> usize {
    let digits = |at: usize| text[at..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(0);
    loop {
        let goes_on =
            |mark: &&str| match text[end..].starts_with(*mark).then(|| digits(end + mark.len())) {
                None | Some(0) => false,
                Some(length) => {
                    !mark.contains([',', ' ', '\u{a0}', '\u{202f}'])
                        || join && (*mark == "," || length == 3)
                }
            };
        match [".", "e", "e+", "e-", ",", " ", "\u{a0}", "\u{202f}"].into_iter().find(goes_on) {
            Some(mark) => end += mark.len() + digits(end + mark.len()),
            None => return end,
        }
    }
}

/// A numeral as a formula has it. `1.200` is refused, since countries read it differently.
fn numeral(text: &str) -> Result<String> {
    let groups = Vec::from_iter(text.split(|c: char| c != 'e' && !c.is_ascii_digit()));
    let is_grouped = matches!(groups[0].parse(), Ok(1..=999u16))
        && groups[1..].iter().all(|group| group.len() == 3 && group.parse::<u16>().is_ok());
    match text.replace(',', ".").split_once('e') {
        Some((digits, power)) => Ok(format!("{digits}*10^({power})")),
        None if is_grouped && text.contains('.') => Err(Error::input(say!(
            "points-unclear",
            "`{text}` may be a decimal or a whole number. Write thousands without points.",
            text = clip(text)
        ))),
        None => Ok(if is_grouped { groups.concat() } else { text.replace(',', ".") }),
    }
}

/// 3 for `third` or `thirds`, and 4 for `quarter`.
fn ordinal(word: &str) -> Option<usize> {
    match word.trim_end_matches('s') {
        "half" | "halve" => Some(2),
        "quarter" => Some(4),
        word => ORDINALS.split(' ').position(|known| known == word).map(|index| index + 1),
    }
}
