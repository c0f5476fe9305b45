//! The languages: for each, a Fluent file in `../languages/` of messages and nouns.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::text::hash;
use crate::text::voice::{Noun, Variables, Voice};

/// Each file's name without its ending, and its text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static ALL: LazyLock<Vec<Catalogue>> =
    LazyLock::new(|| FILES.iter().map(|&(code, text)| Catalogue::read(code, text)).collect());

pub(crate) struct Catalogue {
    code: &'static str,
    bundle: FluentBundle<FluentResource>,
    /// Each message, with the variables that it uses.
    variables: BTreeMap<String, BTreeSet<String>>,
    /// The messages that use none, and those of the scripts and lessons, in which a variable stands as `{name}`.
    plain: BTreeMap<String, String>,
    /// The English, then the singular, the plural and the gender.
    nouns: Vec<[String; 4]>,
}

/// In lower case and without accents, as people type when in a hurry.
pub(crate) fn folded(text: &str) -> String {
    text.to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).collect()
}

impl Catalogue {
    /// A message that cannot be read is left out, and so is said in English.
    fn read(code: &'static str, text: &str) -> Self {
        let resource = FluentResource::try_new(text.into()).unwrap_or_else(|(rest, _)| rest);
        let mut variables = BTreeMap::new();
        for entry in resource.entries() {
            if let Entry::Message(message) = entry {
                let names = variables.entry(message.id.name.to_string()).or_default();
                message.value.iter().for_each(|pattern| find_variables(pattern, names));
            }
        }
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(code.parse()));
        // The marks that isolate a variable would be copied into answers.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        let (mut plain, mut nouns) = (BTreeMap::new(), Vec::new());
        for (id, names) in &variables {
            let is_plain =
                BTreeSet::is_empty(names) || id.starts_with("board-") || id.starts_with("lesson-");
            let Some(message) = bundle.get_message(id).filter(|_| is_plain) else { continue };
            let blanks =
                FluentArgs::from_iter(names.iter().map(|name| (name, format!("{{{name}}}"))));
            let show = |it| bundle.format_pattern(it, Some(&blanks), &mut Vec::new()).into_owned();
            let text = message.value().map(show).unwrap_or_default();
            if let Some(english) = id.strip_prefix("noun-") {
                let [many, gender] = ["plural", "gender"].map(|name| {
                    message.get_attribute(name).map(|it| show(it.value())).unwrap_or_default()
                });
                nouns.push([english.replace('_', " "), text.clone(), many, gender]);
            }
            plain.insert(id.clone(), text);
        }
        Self { code, bundle, variables, plain, nouns }
    }

    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The catalogue for a tag such as `es` or `fr-CA`, or for a name such as `Spanish` or `español`.
    pub fn of(language: &str) -> Option<&'static Self> {
        let tag = folded(language.trim()).replace('_', "-");
        let is_named = |one: &&Self| {
            let mut names = ["language", "language-in-english"].iter().flat_map(|id| one.plain(id));
            one.code == tag || names.any(|name| folded(name) == tag)
        };
        let broader = || ALL.iter().find(|one| tag.split('-').next() == Some(one.code));
        ALL.iter().find(is_named).or_else(broader)
    }

    /// The voice of a catalogue, or of English. Either knows every language's nouns.
    pub fn voice(catalogue: Option<&'static Self>) -> Option<Voice> {
        Some(Voice { language: catalogue.map_or("en", Self::code), message, noun, english })
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    /// A message that has no variables.
    pub fn plain(&self, id: &str) -> Option<&str> {
        self.plain.get(id).map(String::as_str)
    }

    /// The translation of a ready lesson's text.
    pub fn lesson(&self, english: &str) -> Option<&str> {
        self.plain(&lesson_id(english.trim()))
    }

    /// A message, if there is one. Only the variables that it uses are asked for, since some take a search.
    pub fn format<E>(
        &self,
        id: &str,
        value: &dyn Fn(&str) -> Result<String, E>,
    ) -> Option<Result<String, E>> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut arguments = FluentArgs::new();
        for name in &self.variables[id] {
            let text = match value(name) {
                Ok(text) => text,
                Err(error) => return Some(Err(error)),
            };
            // A number chooses its plural form.
            let number = text.parse::<u32>().ok().filter(|number| number.to_string() == text);
            arguments.set(name, number.map_or(FluentValue::from(text), FluentValue::from));
        }
        Some(Ok(self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()))
    }

    /// The messages for a page's scripts.
    #[cfg(all(feature = "web", feature = "sheets"))]
    pub fn for_scripts(&self) -> BTreeMap<&String, &String> {
        self.plain.iter().filter(|(id, _)| id.starts_with("board-")).collect()
    }

    fn noun_called(&self, name: &str) -> Option<&[String; 4]> {
        let name = name.to_lowercase();
        self.nouns.iter().find(|noun| noun[1].to_lowercase() == name)
    }
}

/// The first words of a text, and a hash of all of it.
fn lesson_id(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let start = Vec::from_iter(words.take(3)).join("-").to_lowercase();
    format!("lesson-{start}-{:08x}", hash(text) as u32)
}

fn with_code(code: &str) -> Option<&'static Catalogue> {
    ALL.iter().find(|one| one.code == code)
}

fn message(language: &str, id: &str, variables: Variables) -> Option<String> {
    let value = |name: &str| {
        variables.iter().find(|(own, _)| *own == name).map(|(_, value)| value.to_string()).ok_or(())
    };
    with_code(language)?.format(id, &value)?.ok()
}

fn noun(language: &str, name: &str) -> Option<Noun> {
    let catalogue = with_code(language)?;
    let in_english = || catalogue.nouns.iter().find(|noun| noun[0] == name);
    let [_, one, many, gender] = catalogue.noun_called(name).or_else(in_english)?;
    Some(Noun { one, many, gender })
}

fn english(name: &str) -> Option<&'static str> {
    ALL.iter().find_map(|catalogue| {
        let mut names = catalogue.plain.iter().filter(|(_, own)| *own == name);
        let noun = catalogue.noun_called(name).map(|noun| noun[0].as_str());
        noun.or_else(|| names.find_map(|(id, _)| id.strip_prefix("name-")))
    })
}

fn find_variables(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name.to_string());
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| find_variables(&variant.value, names));
        }
    }
}
