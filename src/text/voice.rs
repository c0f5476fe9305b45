//! The language in which messages are being made.
//!
//! English stands in the code, in `say!`. An exercise [speaks](speaking) its own language while it works, so
//! the rules and the referees need no argument for it, and a build with no exercises holds no catalogue.

use std::cell::Cell;
use std::fmt::Display;

/// The variables of a message, by name.
pub(crate) type Variables<'a> = &'a [(&'a str, &'a dyn Display)];

/// A noun in the language being spoken.
#[derive(Clone, Copy)]
pub(crate) struct Noun {
    pub one: &'static str,
    pub many: &'static str,
    pub gender: &'static str,
}

/// What a language does.
#[derive(Clone, Copy)]
pub(crate) struct Voice {
    pub language: &'static str,
    pub message: fn(language: &str, id: &str, Variables) -> Option<String>,
    pub noun: fn(language: &str, name: &str) -> Option<Noun>,
    /// The English for a noun, a count or a card of any language.
    pub english: fn(name: &str) -> Option<&'static str>,
}

thread_local! {
    static VOICE: Cell<Option<Voice>> = const { Cell::new(None) };
}

/// Does some work in a language.
pub(crate) fn speaking<T>(voice: Option<Voice>, work: impl FnOnce() -> T) -> T {
    struct Before(Option<Voice>);
    impl Drop for Before {
        fn drop(&mut self) {
            VOICE.set(self.0);
        }
    }
    let _before = Before(VOICE.replace(voice));
    work()
}

/// A message of the language being spoken, unless that is English.
pub(crate) fn translated(id: &str, variables: Variables) -> Option<String> {
    VOICE.get().and_then(|voice| (voice.message)(voice.language, id, variables))
}

/// The message `SORT-WORD` for one of a set of words, such as the directions, or else that word.
pub(crate) fn word(sort: &str, word: impl Display) -> String {
    translated(&format!("{sort}-{word}"), &[]).unwrap_or_else(|| word.to_string())
}

/// The name of a piece in the language being spoken, if its catalogue knows the name.
pub(crate) fn noun(name: &str) -> Option<Noun> {
    VOICE.get().and_then(|voice| (voice.noun)(voice.language, name))
}

/// A text with each of these names, whatever its language, named in the one being spoken.
pub(crate) fn renamed(text: &str, names: &[&str]) -> String {
    let mut all = String::new();
    for part in text.split_inclusive(|c: char| !c.is_alphabetic()) {
        let (own, rest) = part.split_at(part.trim_end_matches(|c: char| !c.is_alphabetic()).len());
        let english = in_english(own);
        let is_one = names.iter().any(|name| name.split('(').next() == Some(english));
        all += &if is_one { word("name", english) + rest } else { part.to_string() };
    }
    all
}

/// "frog" for "rana", while an exercise is speaking. Any other name stays as it is.
pub(crate) fn in_english(name: &str) -> &str {
    VOICE.get().and_then(|voice| (voice.english)(name)).unwrap_or(name)
}
