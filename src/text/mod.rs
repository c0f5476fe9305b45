//! Text files as people save them, and the languages. What is public is for the `frogs` program.

#[cfg(feature = "full")]
mod catalogue;
mod english;
mod file;
#[cfg(feature = "full")]
mod table;
mod voice;

use std::hash::Hasher;

use unicode_segmentation::UnicodeSegmentation;

pub(crate) use english::{capital, clip, commas, counted, list, nearest};
pub(crate) use file::{MAX_TEXT_BYTES, MAX_TOML_BYTES, check_size, open_at_most, tidy, unfenced};
pub use file::{decode, open, read};
#[cfg(feature = "sheets")]
pub(crate) use table::is_misread;
#[cfg(feature = "full")]
pub(crate) use table::to_csv;
pub(crate) use voice::{in_english, noun, renamed, speaking, translated, word};
#[cfg(feature = "full")]
pub(crate) use {
    catalogue::{Catalogue, folded},
    english::colon,
};

/// Marks that copying from a page or a document brings along, and that nobody sees.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'
            ..='\u{202e}' | '\u{2060}' | '\u{feff}'
    )
}

/// The symbols in a text, without its spaces. An emoji of several code points is one symbol.
///
/// The box spares each caller a copy of this code, which a snippet would wait to have compiled.
pub(crate) fn symbols_in(text: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    let words = text.split(|c: char| c.is_whitespace() || is_invisible(c));
    Box::new(words.flat_map(|word| word.graphemes(true)))
}

/// A number that depends on the text alone, on every machine and in every release (FNV-1a).
pub(crate) fn hash(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

/// Makes text safe in an element or a quoted attribute.
///
/// The result is one line without `$`, `{` or `\`, so that Markdown, KaTeX and mdBook leave it alone too.
pub fn escape(text: impl std::fmt::Display) -> String {
    let mut safe = String::new();
    for letter in text.to_string().chars() {
        match letter {
            '&' => safe += "&amp;",
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '"' => safe += "&quot;",
            '\'' | '$' | '{' | '\\' | '\n' | '\t' => safe += &format!("&#{};", u32::from(letter)),
            // XML allows none of these.
            _ if letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}') => safe.push(' '),
            _ => safe.push(letter),
        }
    }
    safe
}
