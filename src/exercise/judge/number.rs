//! An answer that is one number. All of it must be understood, and say the same thing.

use crate::error::{Error, Result};
use crate::notation::{Formula, Number, number_word, western, whole};
use crate::text::{clip, folded, translated};

/// Words that may stand beside a number and leave it as it is.
const IDLE: &str = "a after all an answer are at be chance dead end ends exactly fewest game i in is \
    it it's jump jumps least minimum move moves number of on pair pairs play plays position positions \
    probability route routes slide slides solution solutions step steps stone stones takes the there \
    think total turn turns way ways";

/// From the first on. After a number they are fractions.
const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh \
    twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth";

pub(super) fn lower(text: &str) -> String {
    let text = text.trim().trim_end_matches(['.', '!', '?']).to_lowercase();
    text.replace('’', "'").chars().map(western).collect()
}

/// Reads the numbers in the answers to one question.
pub(super) struct Reader {
    /// What the question calls the things that are counted, in its own language.
    pub units: Vec<String>,
}

impl Reader {
    pub fn is_idle(&self, word: &str) -> bool {
        IDLE.split(' ').any(|idle| idle == word)
            || self.units.iter().any(|unit| folded(unit) == folded(word))
    }

    /// Whether a side of an equation only names the result: `moves`, `M`, `a_n`, `f(n)`.
    pub fn is_name(&self, side: &str) -> bool {
        let call = side.trim().strip_suffix(')').and_then(|call| call.split_once('('));
        let (name, inside) = call.or(side.split_once('_')).unwrap_or((side, ""));
        let name = name.trim();
        let is_letter = name.len() == 1 && name.starts_with(char::is_alphabetic);
        let is_argument = inside.chars().all(|c| c.is_alphanumeric() || ", ".contains(c));
        let is_words = !name.is_empty() && name.split_whitespace().all(|word| self.is_idle(word));
        (is_words || (is_letter && !inside.contains(name))) && is_argument
    }

    /// `15`, `15 moves`, `fifteen`, `9 + 6 = 15`, `15 (9 + 6)`, `1,024`, `4th`, `one eighth`, `12,5%`.
    pub fn number(&self, text: &str) -> Result<Number> {
        let text = lower(text);
        let (label, rest) = text.split_once(':').unwrap_or(("answer", &text));
        if !self.is_name(label) || is_range(rest) {
            return Err(Error::input(say!(
                "one-number",
                "Write one number, or a fraction such as 2/3."
            )));
        }
        let mut values = Vec::new();
        for side in
            rest.split('=').filter(|side| !side.trim().is_empty() && !self.is_name(side)).take(20)
        {
            values.extend(self.values(side)?);
        }
        match &values[..] {
            [] => Err(not_a_number(&text)),
            [first, rest @ ..] if rest.iter().all(|other| other == first) => Ok(first.clone()),
            _ => Err(Error::input(say!(
                "parts-differ",
                "Its parts are not equal, so it is not clear which is meant."
            ))),
        }
    }

    /// The value of a side, and that of any working in brackets after it.
    fn values(&self, side: &str) -> Result<Vec<Number>> {
        let Some((main, aside)) = with_aside(side) else { return Ok(vec![self.value(side)?]) };
        match (self.value(main), self.value(aside)) {
            (Ok(value), _) if aside.split_whitespace().all(|word| self.is_idle(word)) => {
                Ok(vec![value])
            }
            (Ok(value), Ok(working)) if main.ends_with(' ') => Ok(vec![value, working]),
            (Ok(value), Ok(working)) if value == working => Err(Error::input(say!(
                "brackets-unclear",
                "The brackets may hold working, or multiply. Write = or × before them."
            ))),
            _ => Ok(vec![self.value(side)?]),
        }
    }

    fn value(&self, text: &str) -> Result<Number> {
        let text = spaced(text)
            .replace(" out of ", " / ")
            .replace("per cent", "%")
            .replace("percent", "%");
        let words: Vec<&str> = text.split_whitespace().collect();
        let mut kept: Vec<String> = Vec::new();
        for (index, &word) in words.iter().enumerate().take(1_000) {
            let last = kept.last().and_then(|last| last.parse::<usize>().ok());
            let (before, after) = (index.checked_sub(1).map(|at| words[at]), words.get(index + 1));
            let is_number =
                |word: &&str| word.starts_with(char::is_numeric) || number_word(word).is_some();
            let has_article = matches!(before, Some("a" | "an"));
            match (number_word(word), ordinal(word)) {
                (Some(units @ 1..=9), _) if before.and_then(number_word) >= Some(20) => {
                    kept.pop();
                    kept.push((last.unwrap_or(0) + units).to_string());
                }
                (Some(number), _) => kept.push(number.to_string()),
                // "Twenty first" is no fraction.
                (_, Some(parts)) if last.is_some_and(|last| last < 20) && word != "second" => {
                    kept.push(format!("/{parts}"))
                }
                (_, Some(parts)) if has_article || word == "half" => {
                    kept.push(format!("1/{parts}"))
                }
                (_, Some(place)) => kept.push(place.to_string()),
                _ if word == "in" && last.is_some() && after.is_some_and(is_number) => {
                    kept.push("/".into())
                }
                _ if ["st", "nd", "rd", "th"].contains(&word) && !kept.is_empty() => {}
                _ if self.is_idle(word) => {}
                _ => kept.push(spoken_number(word).map_or(word.to_string(), |it| it.to_string())),
            }
        }
        if !kept.iter().any(|word| word.contains(|c: char| c.is_ascii_digit())) {
            return Err(not_a_number(&text));
        }
        let sum = as_spreadsheets_write(ungrouped(&kept.join(" ")))?;
        Formula::parse(&sum.replace(',', ".").replace('%', "/100"), &[])?.value(&|_| Ok(whole(0)))
    }
}

/// The number that a word of the exercise's own language stands for.
fn spoken_number(word: &str) -> Option<usize> {
    let words = translated("words-numbers", &[])?;
    words.split_whitespace().position(|known| folded(known) == folded(word))
}

fn not_a_number(text: &str) -> Error {
    Error::input(say!("not-a-number", "`{text}` is not a number.", text = clip(text.trim())))
}

/// `14-15` is as likely two guesses as a subtraction.
fn is_range(text: &str) -> bool {
    let ends = text.trim_end_matches(|c: char| c.is_alphabetic()).split_once(['-', '–']);
    ends.is_some_and(|(low, high)| {
        low.trim().parse::<u64>().is_ok() && high.trim().parse::<u64>().is_ok()
    })
}

/// What stands before the brackets that end a text, and what is inside them.
pub(super) fn with_aside(text: &str) -> Option<(&str, &str)> {
    let (inside, mut depth) = (text.trim_end().strip_suffix(')')?, 1);
    let at = inside.rfind(|c| {
        depth += i32::from(c == ')') - i32::from(c == '(');
        depth == 0
    })?;
    Some((&inside[..at], &inside[at + 1..]))
}

/// Puts spaces round each word, as in `15moves` and `twenty-four`. The `e` of `1.2e3` is no word.
fn spaced(text: &str) -> String {
    let is_letter = |c: char| c.is_alphabetic() || c == '\'';
    let letters: Vec<char> = text.chars().collect();
    let runs: Vec<&[char]> = letters.chunk_by(|&a, &b| is_letter(a) == is_letter(b)).collect();
    let piece = |(index, &run): (usize, &&[char])| match run {
        ['-'] if index > 0 && index + 1 < runs.len() && runs[index - 1].len() > 1 => String::new(),
        [first, _, ..] if is_letter(*first) => format!(" {} ", String::from_iter(run)),
        _ => String::from_iter(run),
    };
    let pieces: String = runs.iter().enumerate().map(piece).collect();
    Vec::from_iter(pieces.split_whitespace()).join(" ")
}

/// 3 for `third` or `thirds`, and 4 for `quarter`.
fn ordinal(word: &str) -> Option<usize> {
    match word.trim_end_matches('s') {
        "half" | "halve" => Some(2),
        "quarter" => Some(4),
        word => ORDINALS.split(' ').position(|known| known == word).map(|index| index + 1),
    }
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
        return Err(Error::input(say!(
            "points-unclear",
            "`{text}` may be a decimal or a whole number. Write thousands without points.",
            text = clip(&text)
        )));
    }
    Ok(match text.split_once('e') {
        Some((digits, power)) if text.parse::<f64>().is_ok() => format!("{digits}*10^({power})"),
        _ if is_grouped_by(' ') => text.replace(' ', ""),
        _ => text,
    })
}

/// Drops the commas in `251,000`.
pub(super) fn ungrouped(text: &str) -> String {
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
