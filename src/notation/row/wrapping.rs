//! What surrounds a row that was copied from a program or a sentence.

use crate::notation::characters::{CLOSERS, OPENERS, is_quote, variety};

/// The text without such layers as `start = …`, `state(…).` and `**…**`.
pub(super) fn unwrapped(text: &str) -> &str {
    (0..3).fold(text.trim(), |text, _| inside(text).map_or(text, str::trim))
}

fn inside(text: &str) -> Option<&str> {
    let is_code = |before: &str| before.starts_with(char::is_alphabetic) && !before.contains(',');
    let ended = text.trim_end_matches([';', '.', ' ']);
    if let Some(at) = last_group(ended) {
        let (before, group) = ended.split_at(at);
        if (is_code(before) && variety(group) > 1) || (at == 0 && ended != text) {
            return Some(group);
        }
    }
    // In `FF = TTT` and `F=T` the sign is the gap.
    if let Some((name, value)) = text.split_once(['=', ':'])
        && is_code(name)
        && (variety(name) > 1 || name.trim().len() == 1)
        && !value.starts_with(['=', ':', '>'])
        && (variety(value) > 1 || value.contains(char::is_numeric))
    {
        return Some(value);
    }
    // These marks can be pieces, but not if there are two kinds and a gap without them.
    [("**", "**"), ("<", ">"), ("", ".")].into_iter().find_map(|(open, close)| {
        let inside = text.strip_prefix(open)?.strip_suffix(close)?;
        (variety(inside) > 2 && !inside.contains(close)).then_some(inside)
    })
}

/// Where the bracket or quote opens that closes the text.
fn last_group(text: &str) -> Option<usize> {
    if let Some(inside) = text.strip_suffix(is_quote) {
        return inside.rfind(is_quote);
    }
    let mut depth = 1;
    text.strip_suffix(CLOSERS)?.rfind(|c| {
        depth += i32::from(CLOSERS.contains(&c)) - i32::from(OPENERS.contains(&c));
        depth == 0
    })
}
