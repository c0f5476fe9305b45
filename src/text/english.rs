//! The small change of writing English, which gives way to any other language that is being spoken.

use std::fmt::Display;

use strsim::osa_distance;

use super::voice::{translated, word};

/// The known word that `word` is most likely a slip for.
pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(100).collect();
    let length = word.chars().count();
    let scored = known.into_iter().map(|name| (osa_distance(&word, &name.to_lowercase()), name));
    let (distance, name) = scored.min_by_key(|&(distance, _)| distance)?;
    (distance <= (length / 3).clamp(1, 4) && distance < length).then_some(name)
}

/// The start of someone's text, short enough to quote in a message.
pub(crate) fn clip(text: &str) -> String {
    let mut start: String =
        text.chars().take(40).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(40).is_some() {
        start.push('…');
    }
    start
}

/// "251,000". Other languages get the bare digits, since their marks for thousands are read as decimals.
pub(crate) fn commas(number: impl Display) -> String {
    let digits = number.to_string();
    if translated("language", &[]).is_some() {
        return digits;
    }
    let mut grouped = String::new();
    for (i, digit) in digits.char_indices() {
        if i > 0 && (digits.len() - i).is_multiple_of(3) && !grouped.ends_with('-') {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// "1 move", "2 moves".
pub(crate) fn counted(number: impl Display, noun: &str) -> String {
    let number = commas(number);
    let ending = if number == "1" { "" } else { "s" };
    translated(&format!("count-{}", noun.replace(' ', "-")), &[("number", &number)])
        .unwrap_or_else(|| format!("{number} {noun}{ending}"))
}

/// "a, b and c".
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, joiner: &str) -> String {
    let mut texts = Vec::new();
    for item in items {
        texts.push(item.to_string());
    }
    let joiner = word("joiner", joiner);
    match &texts[..] {
        [most @ .., last] if !most.is_empty() => format!("{} {joiner} {last}", most.join(", ")),
        _ => texts.concat(),
    }
}

/// French puts a space before it.
#[cfg(feature = "full")]
pub(crate) fn colon() -> String {
    say!("colon", ":")
}

pub(crate) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
