//! An answer that is a list of numbers.

use super::number::{Reader, lower, ungrouped};
use crate::error::{Error, Result};
use crate::notation::Number;

const MAX_ITEMS: usize = 10_000;

/// The numbers in order, with `None` for `?`. A label such as `(c)` or `c =` puts the next one in its place.
///
/// `1,024` is one number, and the dash in `3 - 8` only a divider, if that gives the length that is `wanted`.
pub(super) fn numbers(reader: &Reader, text: &str, wanted: usize) -> Result<Vec<Option<Number>>> {
    let text = joined_sums(&lower(&format!("{text};")));
    let plain = read(reader, &text, wanted)?;
    let others = [ungrouped(&text), text.replace(['-', '–'], " ")];
    let mut fitting = others.iter().flat_map(|other| read(reader, other, wanted));
    Ok(fitting.find(|other| other.len() == wanted && plain.len() != wanted).unwrap_or(plain))
}

/// Closes up `3 × 3 = 9`, so that it is one item, and opens up `3-8`, so that it is two.
fn joined_sums(text: &str) -> String {
    let mut joined = String::new();
    for (at, c) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let is_between = |before: &str, after: &str| {
            before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric)
        };
        match c {
            '-' | '–' if is_between(before, after) => joined.push(' '),
            '+' | '*' | '×' | 'x' | '/' | '='
                if is_between(before.trim_end(), after.trim_start()) =>
            {
                joined.truncate(joined.trim_end().len());
                joined.push(c);
            }
            '=' => joined.push(' '),
            ' ' if joined.ends_with(['+', '*', '×', 'x', '/', '='])
                && is_between(
                    joined.trim_end_matches(['+', '*', '×', 'x', '/', '=']),
                    after.trim_start(),
                ) => {}
            _ => joined.push(c),
        }
    }
    joined
}

fn read(reader: &Reader, text: &str, wanted: usize) -> Result<Vec<Option<Number>>> {
    let (mut numbers, mut next) = (Vec::new(), 0);
    let words = text.split(|c: char| c.is_whitespace() || ",;|()[]:،、，".contains(c));
    for word in words.map(|word| word.trim_end_matches('.')).filter(|word| !word.is_empty()) {
        let number = match word.as_bytes() {
            [label @ b'a'..=b'z'] if usize::from(label - b'a') < wanted => {
                next = usize::from(label - b'a');
                continue;
            }
            b"?" | b"_" | b"-" => None,
            _ if ["and", "then"].contains(&word) || reader.is_idle(word) => continue,
            _ => Some(reader.number(word)?),
        };
        if next >= MAX_ITEMS || numbers.get(next).is_some_and(Option::is_some) {
            return Err(Error::input(say!(
                "too-many-numbers",
                "It has too many numbers, or two for one place."
            )));
        }
        numbers.resize(numbers.len().max(next + 1), None);
        (numbers[next], next) = (number, next + 1);
    }
    Ok(numbers)
}
