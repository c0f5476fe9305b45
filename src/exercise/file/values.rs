//! Values that an author may write in more than one way.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, Deserializer, Visitor};
use serde::{Deserialize, Serialize};

use crate::puzzle::Puzzle;

/// Text, or a whole number with no quotes round it.
#[derive(Clone, Serialize)]
#[serde(transparent)]
pub struct Word(pub String);

/// One [`Word`], or a list of them.
#[derive(Clone, Serialize)]
#[serde(transparent)]
pub struct WordList(pub Vec<Word>);

/// A puzzle, or a size, row, name or path that stands for one.
#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Source {
    Named(String),
    Inline(Puzzle),
}

/// Reads a type that is made from text or a whole number, and perhaps from more.
///
/// Serde's untagged enums would lose the line and the cause of an error.
macro_rules! from_text_or_number {
    ($name:ident, $expected:literal, $make:expr, $($more:item)?) => {
        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                struct Reader;
                impl<'de> Visitor<'de> for Reader {
                    type Value = $name;

                    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                        f.write_str($expected)
                    }
                    fn visit_str<E: de::Error>(self, text: &str) -> Result<$name, E> {
                        Ok($make(text.trim().to_string()))
                    }
                    fn visit_u64<E: de::Error>(self, number: u64) -> Result<$name, E> {
                        self.visit_str(&number.to_string())
                    }
                    fn visit_i64<E: de::Error>(self, number: i64) -> Result<$name, E> {
                        let negative = |_| E::invalid_value(de::Unexpected::Signed(number), &self);
                        let number = u64::try_from(number).map_err(negative)?;
                        self.visit_u64(number)
                    }
                    $($more)?
                }
                source.deserialize_any(Reader)
            }
        }
    };
}

from_text_or_number!(Word, "a whole number, or text in quotes", Word,);
from_text_or_number!(
    WordList,
    "a whole number, text in quotes, or a list of them",
    |text| WordList(vec![Word(text)]),
    fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<WordList, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(items)).map(WordList)
    }
);
from_text_or_number!(
    Source,
    "a size such as 3, a row, name or path in quotes, or the keys of a puzzle",
    Source::Named,
    fn visit_map<A: de::MapAccess<'de>>(self, keys: A) -> Result<Source, A::Error> {
        Puzzle::deserialize(MapAccessDeserializer::new(keys)).map(Source::Inline)
    }
);
