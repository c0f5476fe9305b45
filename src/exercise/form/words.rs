//! The form shows a ready lesson's words in the exercise's language, while the file keeps the English.

use std::collections::BTreeMap;

use toml::Value;

use crate::exercise::file::File;

/// The keys that hold words for pupils.
const WORDS: [&str; 9] =
    ["title", "text", "prompt", "hint", "worked", "choices", "answer", "shows", "flaw"];

/// Changes each paragraph of words in the value of `key`.
fn reword(key: &str, value: &mut Value, change: &mut dyn FnMut(&str) -> String) {
    match value {
        Value::String(text) if WORDS.contains(&key) => {
            *text = Vec::from_iter(text.split("\n\n").map(change)).join("\n\n");
        }
        Value::Array(all) => all.iter_mut().for_each(|one| reword(key, one, change)),
        Value::Table(keys) => keys.iter_mut().for_each(|(key, one)| reword(key, one, change)),
        _ => {}
    }
}

/// What each translated paragraph of a file was.
pub(super) struct Originals(BTreeMap<String, String>);

impl Originals {
    /// Translates a whole file's keys.
    pub fn translate(keys: &mut Value) -> Self {
        let language = keys.get("language").and_then(Value::as_str).map(String::from);
        let (file, mut originals) = (File { language, ..File::default() }, BTreeMap::new());
        reword("", keys, &mut |english| {
            let shown = file.shown(english);
            if shown != english {
                originals.insert(shown.clone(), english.to_string());
            }
            shown
        });
        Self(originals)
    }

    /// Puts back the English of what the teacher left as it was, so that it still follows the language.
    pub fn restore(&self, key: &str, mut value: Value) -> Value {
        reword(key, &mut value, &mut |shown| {
            self.0.get(shown).map_or(shown, String::as_str).into()
        });
        value
    }
}
