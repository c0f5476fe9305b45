//! TOML as people type it, with errors in plain words.

mod wording;

use ::toml::de::{self, DeTable, Deserializer, ValueDeserializer};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde::de::value::{self, MapDeserializer};

use crate::error::{Error, Result};
use crate::puzzle::Format;
use crate::text::{MAX_TOML_BYTES, check_size, unfenced};
use wording::{plainly, unknown_key};

/// Reads TOML, also after a word processor has curled its quotes. An error gives the line.
///
/// For a key that is not known where it stands, `misplaced` may say where it belongs.
pub(crate) fn from_toml<T: DeserializeOwned>(
    text: &str,
    misplaced: fn(&str) -> Option<&'static str>,
) -> Result<T> {
    check_size(text.len(), MAX_TOML_BYTES)?;
    let text = straighten(text);
    let refuse = |error: de::Error| {
        let (complaint, at) = (error.message(), error.span().unwrap_or_default());
        let mend =
            unknown_key(complaint).and_then(|key| Some(format!("`{key}` {}.", misplaced(key)?)));
        let typed = text.get(at.clone()).unwrap_or_default();
        let error = Error::input(mend.unwrap_or_else(|| plainly(complaint, typed)));
        if at.end > 0 { error.at(line_at(&text, at.start)) } else { error }
    };
    let table = DeTable::parse(&text).map_err(refuse)?;
    // The version is read first: a newer file's keys are not mistakes. As an option, its error has a line.
    if let Some(version) = table.get_ref().get("format") {
        Option::<Format>::deserialize(ValueDeserializer::from(version.clone())).map_err(refuse)?;
    }
    T::deserialize(Deserializer::from(table)).map_err(refuse)
}

/// Whether a table that is read as `T` may have this key.
pub(super) fn has_key<T: DeserializeOwned>(key: &str) -> bool {
    let read = T::deserialize(MapDeserializer::<_, value::Error>::new([(key, ())].into_iter()));
    read.err().is_none_or(|error| unknown_key(&error.to_string()).is_none())
}

/// Curly quotes are left alone wherever the text is TOML as it stands: they may be someone's prose.
fn straighten(text: &str) -> String {
    let good_lines = |text: &str| match DeTable::parse(text) {
        Ok(_) => usize::MAX,
        Err(error) => line_number(text, error.span().map_or(0, |span| span.start)),
    };
    let as_typed = unfenced(text);
    let mut best = (good_lines(&as_typed), as_typed.clone());
    if best.0 < usize::MAX {
        let straight = |text: &str| text.replace(['“', '”', '„'], "\"").replace('\u{a0}', " ");
        let mut pasted = String::new();
        for line in as_typed.split_inclusive('\n') {
            pasted += &if line.contains('"') { line.into() } else { straight(line) };
        }
        // If none is TOML, the one that gets furthest shows the real mistake.
        for other in [pasted, straight(&as_typed), straight(&as_typed).replace(['‘', '’'], "'")]
        {
            if good_lines(&other) > best.0 {
                best = (good_lines(&other), other);
            }
        }
    }
    best.1
}

/// "Line 3" for a key such as `rules.jump`, if the TOML text sets it.
pub(super) fn line_of_key(text: &str, key: &str) -> Option<String> {
    let text = straighten(text);
    let document = DeTable::parse(&text).ok()?;
    let (mut table, mut offset) = (Some(document.get_ref()), None);
    for part in key.split('.') {
        let (name, value) = table?.get_key_value(part)?;
        (table, offset) = (value.get_ref().as_table(), Some(name.span().start));
    }
    offset.map(|offset| line_at(&text, offset))
}

fn line_at(text: &str, offset: usize) -> String {
    format!("Line {}", line_number(text, offset))
}

fn line_number(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}
