//! What the words beside a number mean. A word is harmless, or says what is counted, or is not understood.

use super::super::ask::{Asked, Placeholders, Quantity};
use crate::notation::western;
use crate::text::{folded, translated};

/// Words that leave a number as it is, and do not say what it counts.
const IDLE: &str = "a all altogether an answer are at be did exactly fewest for formula game got has \
    i in is it it's its least makes me minimum my need needed needs nth number of on only route row rule \
    shortest solution solve solved take takes term the there think to took total was way we were with you";

/// Each quantity, and what pupils call it. The words of its own name, in the exercise's language, join these.
const COUNTED: &str = "moves: m move play turn step go; jumps: j jump hop leap; slides: s slide step shift; \
    pairs: pair; travel: stone space distance; routes: route way solution; positions: position; \
    dead_ends: dead end; lost:; winnable:; farthest:; chance: chance probability; stones: stone; gaps: gap; \
    pair_bound:; distance_bound:; bound:; m:; n: n";

pub(super) fn lower(text: &str) -> String {
    let text = text.trim().trim_end_matches(['.', '!', '?']).to_lowercase();
    text.replace('’', "'").chars().map(western).collect()
}

/// The quantities that a word may stand for.
pub(super) type Counts<'a> = Vec<&'a str>;

/// What a quantity is called among [`Counts`]. One that is a formula has no name.
pub(super) fn name_of(quantity: &Quantity) -> &str {
    quantity.name().unwrap_or("")
}

/// The words that say what is counted, in the answers to one question.
pub(super) struct Words<'a>(Vec<(String, &'a str)>);

impl<'a> Words<'a> {
    /// `only` is the quantity that is asked for, if there is just one.
    pub fn of(asked: &Asked, only: Option<&'a str>) -> Self {
        let phrases = Placeholders::new(&asked.file, &asked.facts);
        let foreign = translated("words-counted", &[]).unwrap_or_default();
        let mut words = Self(Vec::new());
        for (name, usual) in COUNTED.split("; ").filter_map(|entry| entry.split_once(':')) {
            let own = foreign.split("; ").find_map(|it| it.strip_prefix(name)?.strip_prefix(':'));
            let phrase = phrases.phrase(name).unwrap_or_default();
            words.add(&format!("{usual} {} {phrase}", own.unwrap_or("")), name);
        }
        let moves = Vec::from_iter(words.0.iter().filter(|it| it.1 == "moves").cloned());
        for name in ["", "pair_bound", "distance_bound", "bound", "farthest"] {
            words.0.extend(moves.iter().map(|(word, _)| (word.clone(), name)));
        }
        // A prompt that has none of those words for what it asks has its own, such as "bytes".
        let prompt = asked.prompt.to_lowercase();
        let plurals = in_words(&prompt).filter(|word| word.len() > 3 && word.ends_with('s'));
        if let Some(only) = only
            && (only.is_empty() || !plurals.clone().any(|word| words.counts(word).contains(&only)))
        {
            let nouns = plurals.filter(|word| !["less", "plus", "minus", "times"].contains(word));
            nouns.for_each(|word| words.add(word, only));
        }
        words
    }

    fn add(&mut self, text: &str, name: &'a str) {
        self.0.extend(in_words(text).map(|word| (stem(word), name)));
    }

    pub fn counts(&self, word: &str) -> Counts<'a> {
        let stem = stem(word);
        self.0.iter().filter(|(known, _)| *known == stem).map(|(_, name)| *name).collect()
    }
}

pub(super) fn is_idle(word: &str) -> bool {
    IDLE.split(' ').any(|idle| idle == word) || place_among("words-idle", word).is_some()
}

/// Where a word stands in one of the lists of the exercise's own language.
pub(super) fn place_among(list: &str, word: &str) -> Option<usize> {
    translated(list, &[])?.split_whitespace().position(|known| folded(known) == folded(word))
}

fn in_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// A word without the endings that make a plural.
fn stem(word: &str) -> String {
    let word = folded(word);
    let stem = word.trim_end_matches(['s', 'e', 'n']);
    if stem.len() > 1 { stem.to_string() } else { word }
}
