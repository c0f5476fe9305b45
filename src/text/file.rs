//! Text files as people save them.

use std::io::Read;
use std::path::Path;

use super::english::{clip, nearest};
use crate::error::{Error, Result};

/// The largest puzzle or exercise file.
pub(crate) const MAX_TOML_BYTES: usize = 1 << 20;

/// The largest file of any other sort.
pub(crate) const MAX_TEXT_BYTES: usize = 64 << 20;

/// Reads a text file in UTF-8, UTF-16 or an older encoding such as Windows-1252, with any line ends.
pub fn open(path: impl AsRef<Path>) -> Result<String> {
    open_at_most(path.as_ref(), MAX_TEXT_BYTES)
}

/// Like [`open`], for standard input or any other source of bytes.
pub fn read(source: impl Read) -> Result<String> {
    read_at_most(source, MAX_TEXT_BYTES)
}

pub(crate) fn open_at_most(path: &Path, limit: usize) -> Result<String> {
    std::fs::File::open(path)
        .map_err(|error| match error.kind() {
            std::io::ErrorKind::NotFound => no_such_file(path),
            _ => Error::input(format!("The file cannot be opened ({error}).")),
        })
        .and_then(|file| read_at_most(file, limit))
        .map_err(|error| error.at(path.display()))
}

fn no_such_file(path: &Path) -> Error {
    let folder = path.parent().unwrap_or(Path::new(""));
    let beside = std::fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let mut names: Vec<String> =
        beside.map(|entry| entry.file_name().to_string_lossy().into()).collect();
    names.sort();
    let wanted = path.file_name().unwrap_or_default().to_string_lossy();
    let with_ending = format!("{wanted}.toml");
    let near = |wanted| nearest(wanted, names.iter().map(String::as_str));
    Error::input(match near(&wanted).or_else(|| near(&with_ending)) {
        Some(name) => {
            format!("There is no such file. Did you mean {}?", folder.join(name).display())
        }
        None => "There is no such file.".to_string(),
    })
}

fn read_at_most(source: impl Read, limit: usize) -> Result<String> {
    let mut bytes = Vec::new();
    source
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Error::input(format!("The file cannot be read ({error}).")))?;
    check_size(bytes.len(), limit)?;
    Ok(decode(&bytes)?.0)
}

/// The text in a file's bytes, with a warning if they are not Unicode, since their letters are then a guess.
pub fn decode(bytes: &[u8]) -> Result<(String, Option<String>)> {
    let text = guess(bytes)?;
    if text.contains('\0') {
        return Err(Error::input(
            "This is not a text file. Save it as plain text, or a table as CSV.",
        ));
    }
    if text.starts_with("{\\rtf") {
        return Err(Error::input(
            "This is rich text. Save it as plain text; in TextEdit, choose Format, then Make Plain Text.",
        ));
    }
    let is_unicode =
        str::from_utf8(bytes).is_ok() || matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    let mut words = text.split(|c: char| c.is_ascii() && !c.is_alphanumeric());
    let warning = words.find(|word| !is_unicode && !word.is_ascii()).map(|word| format!(
        "The file is not Unicode, so letters with accents are a guess, as in `{}`. To be sure of them, save it as UTF-8.",
        clip(word)
    ));
    Ok((tidy(&text), warning))
}

pub(crate) fn check_size(bytes: usize, limit: usize) -> Result<()> {
    if bytes > limit {
        return Err(Error::input(format!("The text is over the limit of {} MiB.", limit >> 20)));
    }
    Ok(())
}

/// Drops a byte-order mark, and makes every line end a plain newline.
pub(crate) fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Blanks the ``` lines round a text that was copied from a page or a chat.
pub(crate) fn unfenced(text: &str) -> String {
    let text = tidy(text);
    let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    fenced.and_then(|inside| Some(inside[inside.find('\n')?..].to_string())).unwrap_or(text)
}

#[cfg(feature = "full")]
fn guess(bytes: &[u8]) -> Result<String> {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    Ok(detector.guess(None, Utf8Detection::Allow).decode(bytes).0.into_owned())
}

#[cfg(not(feature = "full"))]
fn guess(bytes: &[u8]) -> Result<String> {
    String::from_utf8(bytes.to_vec()).map_err(|_| Error::input("Save the file as UTF-8."))
}
