//! What the `toml` crate and serde complain of, for people who write no Rust.

use crate::text::{capital, clip, list, nearest};

/// The ways in which a complaint may begin, and what to say in its place.
const SLIPS: [(&[&str], &str); 9] = [
    (
        &["key with no value", "invalid unquoted key"],
        "This is not of the form key = value. Start a remark with #, and put text of several lines between \"\"\" and \"\"\".",
    ),
    (
        &[
            "string values",
            "missing opening quote",
            "invalid boolean",
            "invalid float",
            "`_`",
            "invalid date",
            "invalid time",
            "unknown field `$__toml",
        ],
        "This value cannot be read. Put text in quotes, as in title = \"Frogs\", and write true and false in lower case.",
    ),
    (
        &["invalid basic string", "invalid literal string", "invalid multi-line"],
        "The quotes are not closed. Put text of several lines between \"\"\" and \"\"\".",
    ),
    (
        &["missing escaped value", "too few unicode"],
        "Between double quotes, write a backslash twice. In a path, write / instead.",
    ),
    (
        &["unexpected key or value"],
        "Something follows the value. Remove it; or, if the text holds quotes, put it between ''' and '''.",
    ),
    (&["unexpected leading zero"], "Write the number with no 0 in front."),
    (&["duplicate key"], "This key is set already. Keep one of the two."),
    (&["cannot recurse"], "The brackets are nested too deep."),
    (&["wanted "], "Expected a word in quotes."),
];

/// A complaint about what was `typed`, as a sentence.
pub(super) fn plainly(complaint: &str, typed: &str) -> String {
    let wanted = complaint.rsplit_once(", expected ").map_or("", |parts| parts.1);
    let begins = |starts: &[&str]| starts.iter().any(|start| complaint.starts_with(start));
    if let Some((_, mend)) = SLIPS.iter().find(|(starts, _)| begins(starts)) {
        mend.to_string()
    } else if let Some(key) = unknown_key(complaint) {
        unknown("key", key, wanted)
    } else if let Some(word) = quoted_after("unknown variant `", complaint) {
        unknown("value", word, wanted)
    } else if let Some(key) = complaint.strip_prefix("missing field ") {
        format!("The key {key} is missing.")
    } else if typed.strip_prefix("[[").is_some_and(|name| name.starts_with(char::is_alphabetic))
        && begins(&["invalid type"])
    {
        "Write this heading with one bracket at each end.".to_string()
    } else if begins(&["invalid type", "invalid value", "invalid length"]) {
        format!("Expected {}, but found {}.", sort_of_value(wanted), clip(typed))
    } else {
        capital(complaint.trim_end().trim_end_matches('.')) + "."
    }
}

/// The key, if the complaint is that it is not known where it stands.
pub(super) fn unknown_key(complaint: &str) -> Option<&str> {
    quoted_after("unknown field `", complaint)
}

fn quoted_after<'a>(start: &str, complaint: &'a str) -> Option<&'a str> {
    Some(complaint.strip_prefix(start)?.rsplit_once("`, expected ")?.0)
}

/// `wanted` has the words that would do, each between backticks.
fn unknown(what: &str, word: &str, wanted: &str) -> String {
    let known = wanted.split('`').skip(1).step_by(2);
    let mend = match nearest(word, known.clone()) {
        Some(near) => format!("Did you mean `{near}`?"),
        None => format!("Use {}.", list(known.map(|word| format!("`{word}`")), "or")),
    };
    format!("There is no {what} `{}` here. {mend}", clip(word))
}

fn sort_of_value(in_rust: &str) -> &str {
    match in_rust {
        "a boolean" => "true or false, with no quotes",
        "usize" => "a whole number, 0 or more",
        "f64" => "a number, with no quotes",
        "a string" => "text in quotes",
        "a sequence" => "a list in square brackets",
        _ if in_rust == "a map" || in_rust.starts_with("struct ") => "a table of keys",
        _ => in_rust,
    }
}
