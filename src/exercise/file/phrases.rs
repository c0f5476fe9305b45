//! The fixed phrases: an exercise's own, or else those of its language, or else the English.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::keys::{File, Writing};
use crate::error::{Error, Result};
use crate::notation::from_toml;
use crate::text::{Catalogue, clip, nearest, speaking};

static USUAL: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    from_toml(include_str!("../phrases.toml"), |_| None).expect("the phrases are a table of texts")
});

impl File {
    /// The phrase with this key. Empty if there is none. One with placeholders needs `Placeholders::phrase`.
    pub fn phrase(&self, key: &str) -> &str {
        let own = self.phrases.get(key).map(String::as_str);
        let usual = |english: &'static String| {
            self.catalogue().and_then(|catalogue| catalogue.plain(key)).unwrap_or(english)
        };
        own.or_else(|| USUAL.get(key).map(usual)).unwrap_or_default()
    }

    /// A text of the file as pupils see it, with its placeholders still to fill.
    ///
    /// Each paragraph that is word for word a ready lesson's is translated. The file keeps the English,
    /// so the checks in an answer line are the same in every language.
    pub fn shown(&self, text: &str) -> String {
        Vec::from_iter(text.split("\n\n").map(|part| self.paragraph(part))).join("\n\n")
    }

    fn paragraph<'a>(&self, text: &'a str) -> &'a str {
        self.catalogue().and_then(|catalogue| catalogue.lesson(text)).unwrap_or(text)
    }

    pub fn catalogue(&self) -> Option<&'static Catalogue> {
        Catalogue::of(self.language.as_deref()?)
    }

    /// The language as HTML names it, if the file names one.
    pub fn language_tag(&self) -> Option<&str> {
        let (named, code) = (self.language.as_deref()?, self.catalogue().map(Catalogue::code));
        Some(code.filter(|code| !named.starts_with(&format!("{code}-"))).unwrap_or(named))
    }

    /// The direction of writing, as HTML names it.
    pub fn dir(&self) -> &'static str {
        if self.direction == Some(Writing::Rtl) { "rtl" } else { "ltr" }
    }

    /// The phrases that a pupil's page shows outside the questions.
    pub fn page_phrases(&self) -> BTreeMap<&str, &str> {
        let keys = USUAL.keys().filter(|key| key.starts_with("page_") || *key == "sheet");
        keys.map(|key| (key.as_str(), self.phrase(key))).collect()
    }

    /// Does some work in the exercise's language.
    pub fn speaking<T>(&self, work: impl FnOnce() -> T) -> T {
        speaking(Catalogue::voice(self.catalogue()), work)
    }

    /// Like [`speaking`](Self::speaking), but an error is for the author, and so is in English.
    pub fn composing<T>(&self, mut work: impl FnMut() -> Result<T>) -> Result<T> {
        match self.speaking(&mut work) {
            Err(_) if self.catalogue().is_some() => speaking(Catalogue::voice(None), work),
            made => made,
        }
    }

    /// The exercise with only its own phrases. Stored links and answer lines may name it in these words.
    pub fn untranslated(&self) -> Self {
        Self { language: None, ..self.clone() }
    }

    /// The title, or the usual one.
    pub fn heading(&self) -> &str {
        self.title
            .as_deref()
            .filter(|title| !title.trim().is_empty())
            .map_or(self.phrase("title"), |title| self.paragraph(title))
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
