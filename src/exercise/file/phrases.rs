//! The fixed phrases, and an exercise's own in their place.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::keys::File;
use crate::error::{Error, Result};
use crate::notation::from_toml;
use crate::text::{clip, nearest};

static USUAL: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    from_toml(include_str!("../phrases.toml"), |_| None).expect("the phrases are a table of texts")
});

impl File {
    /// The phrase with this key, its placeholders still in it. Empty if there is none.
    pub fn phrase(&self, key: &str) -> &str {
        self.phrases.get(key).or(USUAL.get(key)).map_or("", String::as_str)
    }

    pub fn check_phrases(&self) -> Result<()> {
        let Some(key) = self.phrases.keys().find(|key| !USUAL.contains_key(*key)) else {
            return Ok(());
        };
        let mend = match nearest(key, USUAL.keys().map(String::as_str)) {
            Some(near) => format!("Did you mean `{near}`?"),
            None => "The book's page on exercise files lists them all.".to_string(),
        };
        Err(Error::input(format!("There is no phrase `{}`. {mend}", clip(key))))
    }
}
