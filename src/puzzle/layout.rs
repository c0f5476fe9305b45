//! Strict pictures: a line for each row, a symbol for each stone.

use super::board::{MAX_STONES, too_many_stones};
use super::keys::{Fault, fault};
use crate::text::{commas, counted, symbols_in};

/// The most places, stones and holes together, in a picture.
const MAX_PLACES: usize = 16 * MAX_STONES;

pub(super) struct Layout<'a> {
    pub rows: usize,
    pub columns: usize,
    /// The row and column of each stone.
    pub places: Vec<(usize, usize)>,
    /// The symbol on each stone.
    pub symbols: Vec<&'a str>,
}

impl<'a> Layout<'a> {
    /// Reads the picture that the file's `key` holds.
    pub fn read(key: &'static str, text: &'a str) -> Result<Self, Fault> {
        let mut layout = Self { rows: 0, columns: 0, places: Vec::new(), symbols: Vec::new() };
        for (row, line) in text.lines().filter(|line| symbols_in(line).next().is_some()).enumerate()
        {
            let mut width = 0;
            for symbol in symbols_in(line) {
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
