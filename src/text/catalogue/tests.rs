//! Every catalogue has every message, and uses only the variables that it is given.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_bundle::FluentResource;

use super::{Catalogue, FILES, lesson_id};

/// The messages whose names the code makes from a word.
const SORTS: [&str; 11] = [
    "name-",
    "lesson-",
    "language",
    "joiner-",
    "words-",
    "headings-",
    "heading-",
    "count-",
    "noun-",
    "way-",
    "parity-",
];

/// The text of each `say!` in the library and each `translate` in the scripts, by its message.
fn calls() -> BTreeMap<String, Vec<String>> {
    let mut calls: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (folder, opening) in [("src", "say!("), ("book/theme", "translate(")] {
        let files = walkdir::WalkDir::new(format!("{}/{folder}", env!("CARGO_MANIFEST_DIR")));
        let paths = files.into_iter().map(|file| file.unwrap().into_path());
        for path in paths.filter(|path| !path.ends_with(file!())) {
            for rest in fs::read_to_string(path).unwrap_or_default().split(opening).skip(1) {
                let Some((id, rest)) =
                    rest.trim_start().strip_prefix('"').and_then(|it| it.split_once("\","))
                else {
                    continue;
                };
                let (mut depth, mut is_quoted) = (1, false);
                let end = rest.find(|c| {
                    is_quoted ^= c == '"';
                    depth += i32::from(!is_quoted && c == '(') - i32::from(!is_quoted && c == ')');
                    depth == 0
                });
                // What follows the English.
                let names =
                    rest[..end.unwrap_or(rest.len())].splitn(3, '"').nth(2).unwrap_or_default();
                calls.entry(id.into()).or_default().push(names.into());
            }
        }
    }
    calls
}

/// The message for each text of the ready lessons, and of the questions that the form starts with.
fn lessons() -> Vec<String> {
    let files =
        walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/exercises")).into_iter();
    let files = files.filter_entry(|it| it.file_name() != "course").flatten();
    let all = String::from_iter(files.flat_map(|it| fs::read_to_string(it.path())))
        + include_str!("../../../book/theme/class/form/kinds.js");
    let texts =
        regex::Regex::new(r#"\b(?:title|text|prompt|hint|worked|shows|flaw)(?: =|:) "(.*?)""#);
    texts.unwrap().captures_iter(&all).map(|found| lesson_id(&found[1])).collect()
}

#[test]
fn each_file_is_fluent_and_each_noun_has_a_plural_and_a_gender() {
    assert!(FILES.len() >= 3);
    for (code, text) in FILES {
        assert_eq!(FluentResource::try_new(text.to_string()).err().map(|it| it.1), None, "{code}");
        let counts = ["\nnoun-", ".plural =", ".gender ="].map(|part| text.matches(part).count());
        assert_eq!(counts, [counts[0]; 3], "{code}");
    }
}

#[test]
fn each_catalogue_has_the_messages_that_are_said_and_no_others() {
    let phrases: toml::Table = include_str!("../../exercise/phrases.toml").parse().unwrap();
    let made = Catalogue::all().iter().flat_map(|catalogue| catalogue.variables.keys());
    let made = made.filter(|id| SORTS.iter().any(|sort| id.starts_with(sort)));
    let (calls, lessons) = (calls(), lessons());
    let wanted =
        BTreeSet::from_iter(calls.keys().chain(phrases.keys()).chain(made).chain(&lessons));
    for catalogue in Catalogue::all() {
        let has = BTreeSet::from_iter(catalogue.variables.keys());
        let odd = Vec::from_iter(wanted.symmetric_difference(&has));
        assert!(odd.is_empty(), "missing from {}.ftl, or never said: {odd:?}", catalogue.code());
    }
}

#[test]
fn a_message_uses_only_the_variables_that_its_call_gives() {
    for (id, calls) in calls() {
        for (catalogue, call) in
            Catalogue::all().iter().flat_map(|one| calls.iter().map(move |call| (one, call)))
        {
            let given = Vec::from_iter(call.split(|c: char| !c.is_alphanumeric() && c != '_'));
            for name in catalogue.variables.get(&id).into_iter().flatten() {
                assert!(
                    given.contains(&name.as_str()),
                    "${name} in {id} of {}.ftl",
                    catalogue.code()
                );
            }
        }
    }
}
