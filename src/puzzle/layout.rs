//! Strict pictures: a line for each row, a symbol for each stone.

use super::board::{MAX_STONES, too_many_stones};
use super::keys::{Fault, Keys, fault};
use crate::text::{clip, commas, counted, is_invisible, symbols_in};

/// The most places, stones and holes together, in a picture.
const MAX_PLACES: usize = 16 * MAX_STONES;

pub(crate) struct Layout<'a> {
    pub rows: usize,
    pub columns: usize,
    /// The row and column of each stone.
    pub places: Vec<(usize, usize)>,
    /// The symbol on each stone.
    pub symbols: Vec<&'a str>,
}

/// Whether a picture has spaces between numbers that are its pieces, as `_ 9 10 11` has.
///
/// `11 _ 22` does not: it is two a side.
pub(crate) fn is_numbered(picture: &str) -> bool {
    let is_number = |item: &&str| item.bytes().all(|byte| byte.is_ascii_digit());
    let is_mark = |item: &str| item.trim_matches(['_', '#', '?']).is_empty();
    let (mut has_long, mut has_mixed, mut different) = (false, false, Vec::new());
    for item in picture.split_whitespace().filter(|item| !is_mark(item)) {
        if !is_number(&item) {
            return false;
        }
        has_long |= item.len() > 1;
        has_mixed |= !item.trim_start_matches(&item[..1]).is_empty();
        if different.len() < 3 && !different.contains(&item) {
            different.push(item);
        }
    }
    let has_spaces = picture.lines().any(|line| items(line, true).nth(1).is_some());
    has_spaces && has_long && (has_mixed || different.len() > 2)
}

/// The symbols in a text: its words if the pieces are numbered, and otherwise its characters.
pub(crate) fn items(text: &str, is_numbered: bool) -> Box<dyn Iterator<Item = &str> + '_> {
    if !is_numbered {
        return symbols_in(text);
    }
    let words = text.split(|c: char| c.is_whitespace() || is_invisible(c) || c == ',' || c == '/');
    Box::new(words.filter(|word| !word.is_empty()))
}

/// Whether a chunk is one symbol (`red`, `GAP`, `-1`, `F2`) rather than a stretch of them (`FFF`, `FTF`).
pub(crate) fn is_word(chunk: &str) -> bool {
    let firsts = chunk.char_indices().take(200).filter(|&(at, c)| chunk.find(c) == Some(at));
    let different = firsts.count();
    let digits = chunk.trim_start_matches(['-', '−', '+']);
    if !digits.is_empty() && digits.chars().all(|c| c.is_ascii_digit()) {
        return different > 1 && chunk.chars().count() <= digits.len() + 1;
    }
    let least = if chunk.chars().all(char::is_uppercase) { 3 } else { 2 };
    chunk.chars().all(char::is_alphanumeric) && different >= least
}

/// Refuses a start that is a list, whose commas or letters would each become a piece.
pub(super) fn check_is_picture(keys: &Keys) -> Result<(), Fault> {
    let items = || keys.start.split_whitespace();
    let is_separator = |c| ",;|()[]{}'\"“”‘’、".contains(c);
    // In `((_))` and `||_TT` they separate nothing.
    let is_a_side = keys.start.trim().as_bytes().chunk_by(u8::eq).count() <= 3;
    let separators = keys.start.matches(is_separator).filter(|_| !is_a_side);
    let are_words =
        items().count() > keys.start.lines().count().max(2) && !is_numbered(&keys.start);
    // With a goal, `ABC _ DEF` is a fair puzzle of six pieces. `frog _ toad` and `RED RED _ BLUE` never are.
    let is_name = |word: &str| {
        keys.goal.is_none()
            || word.contains(char::is_lowercase)
            || keys.start.matches(word).nth(1).is_some()
    };
    let words = items().take(MAX_STONES).filter(|item| are_words && is_word(item) && is_name(item));
    let Some(stray) = separators.chain(words).find(|stray| !keys.declares(stray)) else {
        return Ok(());
    };
    let message = format!(
        "`start` holds `{}`, but it is a picture, in which each character is a stone. Draw it like this: \"FF_TT\". To make such characters pieces, put them in `teams` or `names`.",
        clip(stray)
    );
    fault("start", message)
}

impl<'a> Layout<'a> {
    /// Reads the picture that the file's `key` holds.
    pub fn read(key: &'static str, text: &'a str, is_numbered: bool) -> Result<Self, Fault> {
        let mut layout = Self { rows: 0, columns: 0, places: Vec::new(), symbols: Vec::new() };
        for (row, line) in text.lines().filter(|line| symbols_in(line).next().is_some()).enumerate()
        {
            let mut width = 0;
            for symbol in items(line, is_numbered) {
                if is_numbered && symbol.len() > 1 && symbol.contains(['_', '#', '?']) {
                    let message = format!(
                        "`{key}` has numbered pieces, so it is not clear how many stones `{}` is. Write one mark for each, with spaces between.",
                        clip(symbol)
                    );
                    return fault(key, message);
                }
                if symbol.chars().any(char::is_control) {
                    return fault(
                        key,
                        format!("Row {} of `{key}` holds a control character. Remove it.", row + 1),
                    );
                }
                if symbol != "#" {
                    layout.places.push((row, width));
                    layout.symbols.push(symbol);
                }
                width += 1;
                if layout.places.len() > MAX_STONES {
                    return fault(key, too_many_stones(format_args!("`{key}`")));
                }
                if row * layout.columns + width > MAX_PLACES {
                    let limit = commas(MAX_PLACES);
                    return fault(
                        key,
                        format!("`{key}` is over the limit of {limit} symbols, `#` included."),
                    );
                }
            }
            if row > 0 && width != layout.columns {
                let message = format!(
                    "Row {} of `{key}` has {}, but row 1 has {}. Write `#` where there is no stone.",
                    row + 1,
                    counted(width, "symbol"),
                    layout.columns
                );
                return fault(key, message);
            }
            (layout.rows, layout.columns) = (row + 1, width);
        }
        if layout.places.is_empty() {
            return fault(key, format!("`{key}` has no stones. Draw it like this: \"FF_TT\"."));
        }
        Ok(layout)
    }
}
