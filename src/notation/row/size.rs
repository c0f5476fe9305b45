//! A puzzle typed as its numbers of frogs and toads.

use crate::error::{Error, Result};
use crate::notation::characters::{is_quote, variety};
use crate::notation::formula::number_word;
use crate::puzzle::{Puzzle, too_many_stones};
use crate::text::clip;

/// The puzzle of size `3`, `3+2`, `3 a side` or `three frogs and two toads`. `None` if the text is no size.
pub(super) fn sized(text: &str) -> Option<Result<Puzzle>> {
    let spaced = text.to_lowercase().replace('+', " + ").replace(',', " , ");
    let words: Vec<&str> = spaced.trim_matches(is_quote).split_whitespace().take(7).collect();
    let [frogs, toads] = match words[..] {
        // Digits in quotes, or after a 0, are a row.
        [digits] if (digits != text || digits.starts_with('0')) && variety(digits) == 3 => {
            return None;
        }
        [each] | [each, "a" | "each" | "per", "side"] => [each, each],
        [frogs, "+" | "and" | "&" | "v" | "vs" | "against", toads] => [frogs, toads],
        [a, first, ref between @ .., b, second]
            if between.iter().all(|word| [",", "and"].contains(word)) =>
        {
            match [first, second].map(|animals| animals.trim_end_matches('s')) {
                ["frog", "toad"] => [a, b],
                ["toad", "frog"] => [b, a],
                _ => ["", ""],
            }
        }
        _ => ["", ""],
    };
    let (Some(frogs), Some(toads)) = (number(frogs), number(toads)) else {
        return near_miss(text).map(|message| Err(Error::input(message)));
    };
    Some(Puzzle::sides(frogs, toads).map_err(|_| {
        let mend = match words[..] {
            [_] if variety(text) == 3 => {
                " Bare digits are a size; for a row of digits, write `_` for the gap."
            }
            _ => "",
        };
        Error::input(too_many_stones(format_args!("A row of size {}", clip(text))) + mend)
    }))
}

fn number(word: &str) -> Option<usize> {
    let is_digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits { Some(word.parse().unwrap_or(usize::MAX)) } else { number_word(word) }
}

/// Why `4-3`, `4x3`, `2.5` or `-3` is refused: it may be a size, a row or a sum.
fn near_miss(text: &str) -> Option<String> {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let between = text.trim_matches(|c: char| c.is_ascii_digit());
    // `11-22` is a row, and so is whatever has a gap in it.
    let is_run = |digits: &str| digits.len() > 1 && variety(digits) == 1;
    let is_one_mark = variety(between) < 3 && !between.contains(['_', '□', '\n']);
    let shown = clip(text);
    match numbers.take(3).collect::<Vec<_>>()[..] {
        [_] | [_, _]
            if text.contains(['.', '-']) && text.len() < 4 && text.parse::<f64>().is_ok() =>
        {
            Some(format!(
                "`{shown}` is not a size. Write a whole number such as 3, or two, as in 3+2."
            ))
        }
        [a, b]
            if is_one_mark && !between.contains(char::is_numeric) && !(is_run(a) && is_run(b)) =>
        {
            let [a, b] = [a, b].map(clip);
            Some(format!(
                "`{shown}` is not a size or a row. Put + between the numbers of frogs and toads, as in {a}+{b}."
            ))
        }
        _ => None,
    }
}
