//! Cuts a typed row into symbols: letters, words, signed numbers or emoji.

use super::characters::{CLOSERS, COMMAS, OPENERS, characters, is_gap, is_quote, is_separator};
use crate::puzzle::is_word;
use crate::text::symbols_in;

/// An item with nothing in it, as in `['F', ' ', 'T']` or `F,,T`.
pub(super) const BLANK: &str = "";

/// The mark that stands between a row's items. In `F|F|_|T` it is a bar, but in `FF|TT` that is the gap.
fn divider(row: &str) -> char {
    let divides = |mark: char| {
        let items = || row.split(mark).map(str::trim);
        match mark {
            '|' => {
                row.matches(mark).count() > 1
                    && (!row.contains("||") || items().filter(|item| !item.is_empty()).count() > 2)
            }
            _ => items().count() > 4 && items().all(|item| symbols_in(item).take(2).count() == 1),
        }
    };
    let comma = COMMAS.into_iter().find(|&comma| row.contains(comma));
    comma.or_else(|| ['|', '/', '-'].into_iter().find(|&mark| divides(mark))).unwrap_or('\t')
}

/// The stretches of a row between separators, with [`BLANK`] for an item that holds none.
pub(super) fn chunks(row: &str) -> impl Iterator<Item = &str> {
    #[derive(PartialEq)]
    enum After {
        Opener,
        Divider,
        Item,
    }
    let divider = divider(row);
    let separates = move |c: char| c == divider || is_separator(c);
    let (mut rest, mut after, mut is_quoted) = (row.trim(), After::Item, false);
    std::iter::from_fn(move || {
        loop {
            let first = rest.chars().next()?;
            if !separates(first) {
                let chunk;
                (chunk, rest) = rest.split_at(rest.find(separates).unwrap_or(rest.len()));
                after = After::Item;
                return Some(chunk);
            }
            rest = &rest[first.len_utf8()..];
            let is_quote = is_quote(first) && first != '`';
            is_quoted ^= is_quote;
            let is_blank = if first == divider {
                std::mem::replace(&mut after, After::Divider) != After::Item
            } else if OPENERS.contains(&first) || (is_quote && is_quoted) {
                after = After::Opener;
                false
            } else {
                (CLOSERS.contains(&first) || is_quote)
                    && std::mem::replace(&mut after, After::Item) == After::Opener
            };
            if is_blank {
                return Some(BLANK);
            }
        }
    })
}

/// The symbol on each stone of a row.
pub(super) fn symbols(row: &str) -> Vec<&str> {
    let phrases: Vec<&str> =
        row.split(COMMAS).map(|item| item.trim_matches(is_separator)).collect();
    let is_phrase = |item: &&str| item.contains(' ') && item.split(' ').all(is_word);
    let chunks = match phrases.len() > 2 && phrases.iter().any(is_phrase) {
        true => phrases,
        false => chunks(row).collect(),
    };
    // A long item that is repeated is one symbol, whatever it holds: `11, 11` or `GF, GF`.
    let length = |chunk: &str| characters(chunk).count();
    let repeated = chunks.windows(2).find(|pair| pair[0] == pair[1] && length(pair[0]) > 1);
    let width = repeated.filter(|_| chunks.len() > 2).map(|pair| length(pair[0]));
    let mut symbols = Vec::new();
    for &chunk in &chunks {
        let (length, are_gaps) = (length(chunk), characters(chunk).all(is_gap));
        match chunk {
            BLANK => symbols.push(BLANK),
            _ if are_gaps && width == Some(length) => symbols.push("_"),
            _ if are_gaps || length == 1 => symbols.extend(characters(chunk)),
            _ if width.is_some() || (chunks.len() > 2 && chunk.split(' ').all(is_word)) => {
                symbols.push(chunk)
            }
            _ => symbols.extend(characters(chunk)),
        }
    }
    symbols
}
