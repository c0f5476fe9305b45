//! Answers other than routes, as pupils type them.

use crate::error::{Error, Result};
use crate::notation::{Formula, Number, number_word, western, whole};
use crate::text::clip;

/// Words that may stand beside a number and leave it as it is.
const BESIDE: &str = "a after all answer are at be chance dead end ends exactly game i in is it \
    it's jump jumps least move moves number of on pair pairs play plays position positions route \
    routes slide slides solution solutions step steps stone stones takes the there think total \
    turn turns way ways";

fn lower(text: &str) -> String {
    text.trim().trim_end_matches(['.', '!', '?']).to_lowercase().chars().map(western).collect()
}

/// `15`, `15 moves`, `fifteen`, `9 + 6 = 15`, `1,024`, `move 4`, `4th`, `1/8`, `1 in 8`, `12.5%`.
pub(super) fn number(text: &str) -> Result<Number> {
    let text = lower(text);
    let last = text.rsplit(['=', ':']).next().unwrap_or_default();
    if text.split_once(':').is_some_and(|(before, _)| before.ends_with(|c: char| c.is_numeric())) {
        return Err(Error::input("Write one number, or a fraction such as 2/3."));
    }
    let digits = |word: &'_ str| -> String {
        let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end));
        match (number_word(word), ordinal) {
            (Some(small), _) => small.to_string(),
            (_, Some(stem)) if stem.parse::<u32>().is_ok() => stem.to_string(),
            _ => word.to_string(),
        }
    };
    let words: Vec<String> = last.split_whitespace().map(digits).collect();
    let mut core = &words[..];
    let idle = |word: &String| BESIDE.split(' ').any(|idle| idle == word);
    while let [first, rest @ ..] = core
        && idle(first)
    {
        core = rest;
    }
    while let [rest @ .., last] = core
        && idle(last)
    {
        core = rest;
    }
    if !core.iter().any(|word| word.contains(|c: char| c.is_ascii_digit())) {
        return Err(Error::input(format!("`{}` is not a number.", clip(&text))));
    }
    // In any language, "15 symudiad" is a number and its unit.
    if let [_, unit] = core
        && unit.chars().count() > 3
        && unit.chars().all(char::is_alphabetic)
        && !["squared", "cubed", "hundred", "thousand", "million", "percent"].contains(&&unit[..])
    {
        core = &core[..1];
    }
    let core = ungrouped(&core.join(" ")).replace(" out of ", "/").replace(" in ", "/");
    let core = core.replace("percent", "%").replace('%', "/100");
    let core = if core.starts_with("0,") { core.replacen(',', ".", 1) } else { core };
    Formula::parse(&as_spreadsheets_write(core)?, &[])?.value(&|_| Ok(whole(0)))
}

/// Rewrites `1 200` and `1.2E+03`, and refuses `1.200`, which is read differently in different countries.
fn as_spreadsheets_write(text: String) -> Result<String> {
    let is_grouped_by = |mark: char| {
        let mut groups = text.split(mark);
        let first = groups.next().and_then(|first| first.parse().ok());
        matches!(first, Some(1..=999u16))
            && text.contains(mark)
            && groups.all(|group| group.len() == 3 && group.parse::<u16>().is_ok())
    };
    if is_grouped_by('.') {
        return Err(Error::input(format!(
            "`{}` may be a decimal or a whole number. Write thousands without points.",
            clip(&text)
        )));
    }
    Ok(match text.split_once('e') {
        Some((digits, power)) if text.parse::<f64>().is_ok() => format!("{digits}*10^({power})"),
        _ if is_grouped_by(' ') => text.replace(' ', ""),
        _ => text,
    })
}

/// Drops the commas in `251,000`.
fn ungrouped(text: &str) -> String {
    let mut parts = text.split(',');
    let mut joined = parts.next().unwrap_or_default().to_string();
    for part in parts {
        let groups = part.bytes().take_while(u8::is_ascii_digit).count() == 3
            && joined.ends_with(|c: char| c.is_ascii_digit())
            && joined != "0";
        joined += if groups { "" } else { "," };
        joined += part;
    }
    joined
}

/// A list of numbers, with `None` for `?`. Labels such as `(a)` and `b =` are passed over.
///
/// `1,024` is one number only if that gives the list the length that is `wanted`.
pub(super) fn numbers(text: &str, wanted: usize) -> Result<Vec<Option<Number>>> {
    let read = |text: &str| -> Result<Vec<Option<Number>>> {
        let words = text.split(|c: char| c.is_whitespace() || ",;|()[]=:،、，".contains(c));
        let is_label = |word: &str| {
            let word = word.trim_end_matches('.');
            word.is_empty() || word == "and" || matches!(word.as_bytes(), [b'a'..=b'z'])
        };
        let one = |word| match word {
            "?" | "_" | "-" => Ok(None),
            _ => number(word).map(Some),
        };
        words.filter(|word| !is_label(word)).take(10_000).map(one).collect()
    };
    let text = text.to_lowercase();
    let plain = read(&text)?;
    let grouped = read(&ungrouped(&text)).ok().filter(|grouped| grouped.len() == wanted);
    Ok(grouped.filter(|_| plain.len() != wanted).unwrap_or(plain))
}

/// The last side of an equation that is a formula, so that `M = n(n + 2)` is read too.
pub(super) fn formula(text: &str, letters: &[&'static str]) -> Result<Formula> {
    let text = lower(text);
    let text = ["moves", "jumps", "slides"]
        .iter()
        .fold(&text[..], |text, unit| text.strip_suffix(unit).unwrap_or(text));
    let sides: Vec<&str> = text.rsplit('=').filter(|side| !side.trim().is_empty()).collect();
    match sides[..] {
        // In `n(n + 2) = M` the last side only names the result.
        [name, side, ..] if name.trim().chars().count() == 1 && side.trim().chars().count() > 4 => {
            Formula::parse(side, letters).or_else(|_| Formula::parse(name, letters))
        }
        _ => Formula::parse(sides.first().unwrap_or(&""), letters),
    }
}

/// Yes or no from the start of an answer. Each list holds the words for one of them.
pub(super) fn yes_or_no(text: &str, yes: &[&str], no: &[&str]) -> Result<bool> {
    let text = lower(text).replace('’', "'");
    let text = ["it is ", "it's "].iter().find_map(|it| text.strip_prefix(it)).unwrap_or(&text);
    let longest = |words: &[&str]| {
        let fits = |word: &String| {
            text.strip_prefix(word).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
        };
        words.iter().map(|word| word.to_lowercase()).filter(fits).map(|word| word.len()).max()
    };
    let (is_yes, is_no) = (longest(yes), longest(no));
    if is_yes == is_no || ["no idea", "no clue", "n/a", "yes or no", "yes/no"].contains(&text) {
        return Err(Error::input(format!("`{}` is neither {} nor {}.", clip(text), yes[0], no[0])));
    }
    Ok(is_yes > is_no)
}
