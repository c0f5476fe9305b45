//! What single characters are typed for.

use crate::text::{is_invisible, symbols_in};

pub(super) const OPENERS: [char; 7] = ['(', '[', '{', '⟨', '「', '『', '【'];
pub(super) const CLOSERS: [char; 7] = [')', ']', '}', '⟩', '」', '』', '】'];
pub(super) const COMMAS: [char; 4] = [',', ';', '、', '،'];

pub(super) fn is_quote(c: char) -> bool {
    "'\"`´‘’‚‛“”„‟«»‹›′″".contains(c)
}

pub(super) fn is_gap(symbol: &str) -> bool {
    matches!(symbol, "_" | "□")
}

/// Whether people often write this for a gap.
pub(super) fn is_usual_gap(symbol: &str) -> bool {
    let usual = ". - 0 ⬜ blank empty gap nil none null space";
    usual.split(' ').any(|usual| usual.eq_ignore_ascii_case(symbol))
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || is_quote(c)
        || [&OPENERS[..], &CLOSERS, &COMMAS].iter().any(|all| all.contains(&c))
}

/// The text with no invisible marks, and with ASCII for wide characters and other scripts' digits.
pub(super) fn plain(text: &str, keep: &dyn Fn(char) -> bool) -> String {
    let narrow = |c: char| match c {
        _ if c.is_ascii() || keep(c) => Some(c),
        _ if is_invisible(c) => None,
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        _ => Some(western(c)),
    };
    text.chars().filter_map(narrow).collect()
}

/// Western digits for those of other scripts.
pub(crate) fn western(c: char) -> char {
    const ZEROS: [char; 6] = ['٠', '۰', '०', '০', '๐', '０'];
    let digit = |zero: char| char::from_digit((c as u32).checked_sub(zero as u32)?, 10);
    ZEROS.into_iter().find_map(digit).unwrap_or(c)
}

/// The text with each stretch of raised characters written as a power: `n²` is `n^(2)`.
pub(super) fn lowered(text: &str) -> String {
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹ᵐⁿᵏ⁺⁻⁽⁾";
    const LOWERED: &str = "0123456789mnk+-()";
    let (mut plain, mut is_raised) = (String::new(), false);
    for c in text.chars() {
        let lowered = RAISED.chars().zip(LOWERED.chars()).find(|pair| pair.0 == c);
        if is_raised != lowered.is_some() {
            plain += if is_raised { ")" } else { "^(" };
        }
        is_raised = lowered.is_some();
        plain.push(lowered.map_or(c, |pair| pair.1));
    }
    plain + if is_raised { ")" } else { "" }
}

/// A chunk's characters, without the mark that asks for an emoji to be drawn in colour.
pub(super) fn characters(chunk: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    let bare = symbols_in(chunk).map(|symbol| symbol.trim_end_matches('\u{fe0f}'));
    Box::new(bare.filter(|symbol| !symbol.is_empty()))
}

/// How many different characters a text has, separators apart. It counts no further than 32.
pub(super) fn variety(text: &str) -> usize {
    let mut seen = Vec::new();
    for c in text.chars() {
        if seen.len() < 32 && !is_separator(c) && !seen.contains(&c) {
            seen.push(c);
        }
    }
    seen.len()
}
