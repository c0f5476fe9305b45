//! A puzzle as its author gave it: the keys of a puzzle file.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::board::Direction;
use crate::text;

/// The newest format of a file that this version reads, and the one it writes.
const NEWEST: usize = 1;

/// The `format` key, which refuses a newer version.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub(crate) struct Format;

impl TryFrom<usize> for Format {
    type Error = String;

    fn try_from(version: usize) -> Result<Self, String> {
        match version {
            0 => Err(format!("there is no format 0. Write `format = {NEWEST}`")),
            1..=NEWEST => Ok(Self),
            _ => Err(format!(
                "this file is in format {version}, and this version of frogs reads up to format {NEWEST}. Update frogs to open it"
            )),
        }
    }
}

impl From<Format> for usize {
    fn from(_: Format) -> Self {
        NEWEST
    }
}

/// What the length of a route is counted in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Unit {
    /// Every move counts.
    #[default]
    Moves,
    /// Successive moves of one piece count once.
    Plays,
    /// A chain of jumps by one piece counts once, and so does each other move.
    Turns,
    /// Each move has a cost, which depends on how many stones it covers.
    Cost,
}

impl Unit {
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Moves => "move",
            Self::Plays => "play",
            Self::Turns => "turn",
            Self::Cost => "cost unit",
        }
    }

    /// Whether several moves can count as one.
    pub(crate) fn has_chains(self) -> bool {
        matches!(self, Self::Plays | Self::Turns)
    }

    /// Its name among an exercise's phrases.
    pub(crate) fn phrase(self) -> String {
        format!("unit_{self:?}").to_lowercase()
    }

    /// "1 move", "7 plays".
    pub(crate) fn counted(self, number: usize) -> String {
        text::counted(number, self.noun())
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}s", self.noun())
    }
}

/// What a stone that is jumped over may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Over {
    /// A piece of another team.
    Other,
    /// A piece of the jumper's team.
    Own,
    /// Nothing.
    Empty,
}

/// A puzzle as its author wrote it. A key that was left out is `None` or empty.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Keys {
    #[serde(default)]
    pub format: Format,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    pub start: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goals: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<Unit>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ring: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub banks: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lines: Option<Vec<Pair>>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(deserialize_with = "from_table::<_, Rules, _>")]
    pub rules: Rules,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub forward: BTreeMap<String, Vec<Direction>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub names: BTreeMap<String, String>,
}

impl Keys {
    /// Whether a key other than the pictures takes one of these characters for a piece.
    pub(crate) fn declares(&self, characters: &str) -> bool {
        let mut given = self.teams.iter().chain(self.names.keys()).chain(self.forward.keys());
        given.any(|symbols| symbols.contains(|c| characters.contains(c)))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slide: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jump: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub over: Option<Vec<Over>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backward: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leap: Option<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Vec<usize>>,
}

/// Exactly two numbers. Read as a plain array, a third would be dropped in silence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<usize>")]
pub(crate) struct Pair(pub [usize; 2]);

impl TryFrom<Vec<usize>> for Pair {
    type Error = String;

    fn try_from(numbers: Vec<usize>) -> Result<Self, String> {
        let wrong = |found: Vec<usize>| {
            format!("expected two numbers such as [1, 2], but found {}", found.len())
        };
        numbers.try_into().map(Self).map_err(wrong)
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A mistake in a puzzle, with the key to blame.
pub(crate) struct Fault {
    pub key: &'static str,
    pub message: String,
}

pub(super) fn fault<T>(key: &'static str, message: impl Into<String>) -> Result<T, Fault> {
    Err(Fault { key, message: message.into() })
}

/// Reads a `T` from a table alone. Serde would take a list too, as the values of its keys in turn.
pub(crate) fn from_table<'de, D, T, Field>(source: D) -> Result<Field, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Into<Field>,
{
    struct Table<T>(PhantomData<T>);
    impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Table<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a table of keys")
        }
        fn visit_map<A: de::MapAccess<'de>>(self, keys: A) -> Result<T, A::Error> {
            T::deserialize(de::value::MapAccessDeserializer::new(keys))
        }
    }
    source.deserialize_map(Table(PhantomData)).map(T::into)
}
