//! Why a text is not TOML, judged from the line at which the parser stopped.

use ::toml::de::{DeTable, Error};

use super::values::Mistake;
use crate::text::capital;

/// How many lines before that one a list or a long text is looked for.
const LINES_BACK: usize = 50;

pub(super) fn explained(text: &str, error: &Error) -> Mistake {
    let stopped = error.span().map_or(text.len(), |at| at.start);
    let before = text.get(..stopped).unwrap_or(text);
    // The key that was being read starts where the text before it is TOML.
    let mut starts =
        before.rmatch_indices('\n').map(|(end, _)| end + 1).chain([0]).take(LINES_BACK);
    let mend = starts
        .find(|&start| is_toml(&text[..start]))
        .and_then(|start| mend(&text[start..], before.len() - start));
    let message =
        mend.map_or_else(|| format!("{}.", capital(error.message().trim_end())), String::from);
    Mistake { message, at: error.span(), key: None }
}

fn is_toml(text: &str) -> bool {
    DeTable::parse(text).is_ok()
}

/// What to do about the first key of a text, in which reading stopped after so many bytes.
fn mend(text: &str, stopped: usize) -> Option<&'static str> {
    let (line, (before, after)) = (text.lines().next()?, text.split_at_checked(stopped)?);
    if is_toml(line) {
        return (!line.trim().is_empty())
            .then_some("This key is set already. Keep one of the two.");
    }
    let value = match line.split_once('=') {
        Some((key, value)) if is_toml(&format!("{key}= 0")) => value.trim(),
        _ if line.trim_start().starts_with('[') => return None,
        _ => {
            return Some(
                "This is not of the form key = value. Start a remark with #, and put text of several lines between \"\"\" and \"\"\".",
            );
        }
    };
    Some(match value.chars().next() {
        _ if is_toml(before) => {
            "Something follows the value. Remove it; or, if the text holds quotes, put it between ''' and '''."
        }
        Some('"') if before.rsplit([' ', '\n']).next()?.contains('\\') => {
            "Between double quotes, write a backslash twice. In a path, write / instead."
        }
        Some('"' | '\'') => {
            "The quotes are not closed. Put text of several lines between \"\"\" and \"\"\"."
        }
        _ if value.starts_with("[[[") => "The brackets are nested too deep.",
        Some('[' | '{') if !after.starts_with(char::is_alphabetic) => return None,
        _ => {
            "This value cannot be read. Put text in quotes, as in title = \"Frogs\", and write true and false in lower case."
        }
    })
}
