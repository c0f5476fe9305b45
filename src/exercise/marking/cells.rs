//! The cells of a table, as forms and spreadsheets export them.

use std::collections::BTreeMap;

pub(super) const SEPARATORS: [u8; 4] = [b'\t', b',', b';', b'|'];

/// As many as a spreadsheet has. One more is kept, to show that a row is too long.
pub(super) const MAX_COLUMNS: usize = 16_384;

const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec mär mrz mai okt dez fév \
    avr jui aoû déc ene abr ago dic";

/// A row that is not empty.
pub(super) struct Record {
    /// The line of the text on which it starts.
    pub line: usize,
    pub cells: Vec<String>,
    /// The answers that stand beside a prompt, each under its column.
    pub paired: BTreeMap<usize, String>,
}

pub(super) fn records(text: &str, separator: u8) -> impl Iterator<Item = Record> {
    let text = without_stray_quotes(text, separator.into());
    // The reader counts lines from before the empty ones that it passes over.
    let starts: Vec<usize> = (text.split('\n').zip(1..))
        .filter_map(|(line, number)| (!line.is_empty()).then_some(number))
        .collect();
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    let rows = reader.from_reader(std::io::Cursor::new(text)).into_records().map_while(Result::ok);
    rows.filter_map(move |row| {
        let after = row.position().map_or(0, |at| at.line() as usize);
        let line = starts.get(starts.partition_point(|&start| start < after)).copied()?;
        let cells: Vec<String> = row.iter().take(MAX_COLUMNS + 1).map(plain).collect();
        let record = Record { line, cells, paired: BTreeMap::new() };
        row.iter().any(|cell| !plain(cell).is_empty()).then_some(record)
    })
}

/// A cell without the padding and quotes that only a spreadsheet meant.
fn plain(cell: &str) -> String {
    let invisible = |c: char| c.is_whitespace() || crate::text::is_invisible(c);
    let cell = cell.trim_matches(invisible);
    let pairs = [("=\"", "\""), ("“", "”")];
    let inside =
        pairs.iter().find_map(|(open, close)| cell.strip_prefix(open)?.strip_suffix(close));
    let cell = inside.filter(|inside| !inside.contains(['"', '“'])).unwrap_or(cell);
    cell.replace('\u{a0}', " ")
}

/// Drops a quote that opens a cell and is never closed, since it would swallow the rows below.
/// Spaces before an opening quote go too.
fn without_stray_quotes(text: &str, separator: char) -> String {
    let (mut kept, mut rest) = (String::with_capacity(text.len()), text);
    while !rest.is_empty() {
        if let Some(inside) = rest.trim_start_matches(' ').strip_prefix('"') {
            let mut end = inside.find('"');
            while let Some(at) = end.filter(|at| inside[at + 1..].starts_with('"')) {
                end = inside[at + 2..].find('"').map(|next| at + 2 + next);
            }
            let closes = |&at: &usize| {
                let after = inside[at + 1..].trim_start_matches(' ');
                after.is_empty()
                    || after.starts_with([separator, '\n'])
                    || !inside[..at].contains('\n')
            };
            rest = inside;
            if let Some(at) = end.filter(closes) {
                kept.push('"');
                kept += &inside[..=at];
                rest = &inside[at + 1..];
            } else {
                rest = rest.trim_start_matches('"');
            }
        }
        let end = rest.find([separator, '\n']).map_or(rest.len(), |at| at + 1);
        kept += &rest[..end];
        rest = &rest[end..];
    }
    kept
}

/// Quizzes have their own ways to say that nothing was typed.
pub(super) fn is_blank(cell: &str) -> bool {
    ["", "-", "<Unanswered>"].contains(&cell)
}

/// Whether a spreadsheet might read a text as a formula, a date, a truth or a number written otherwise.
fn is_at_risk(text: &str) -> bool {
    let text = text.trim_start().to_lowercase();
    let is_plain = text.len() < 12 && text.parse::<i64>().is_ok_and(|it| it.to_string() == text);
    let parts =
        |is_in: fn(char) -> bool| text.split(move |c| !is_in(c)).filter(|it| !it.is_empty());
    let is_numeric = |word| is_month(word) || ["e", "t", "z", "a", "p", "am", "pm"].contains(&word);
    !is_plain
        && (crate::text::is_misread(&text)
            || text.starts_with(['#', '“'])
            || ["true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso"].contains(&&text[..])
            // A date with its time has at most seven numbers.
            || (1..=7).contains(&parts(char::is_numeric).count()) && parts(char::is_alphabetic).all(is_numeric))
}

/// Someone's text, with an apostrophe before it if a spreadsheet would change it.
pub(super) fn guarded(text: &str) -> String {
    let is_safe = !is_at_risk(text) && unguarded(text) == text;
    if is_safe { text.to_string() } else { format!("'{text}") }
}

/// Undoes [`guarded`]. The apostrophe of a name such as `'t Hart` stays.
pub(super) fn unguarded(cell: &str) -> &str {
    let is_guarded = |text: &str| text.starts_with(char::is_numeric) || is_at_risk(text);
    cell.strip_prefix('\'').filter(|rest| is_guarded(rest.trim_start_matches('\''))).unwrap_or(cell)
}

fn is_month(word: &str) -> bool {
    word.len() <= 10 && MONTHS.split(' ').any(|month| word.starts_with(month))
}

/// Whether a cell looks like `4-Mar`, `03/04/2026` or `2026-03-04 00:00:00`.
pub(super) fn is_date(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    let day = match cell.split_once(':') {
        Some((before, _)) => before.rsplit_once([' ', 't']).map_or("", |(day, _)| day),
        None => &cell,
    };
    let parts: Vec<&str> = day.split(['-', '/', '.', ' ', ',']).filter(|p| !p.is_empty()).collect();
    let number = |part: &&str| part.parse::<u32>().ok();
    let numbers: Vec<u32> = parts.iter().filter_map(number).collect();
    let months = parts.iter().filter(|part| is_month(part)).count();
    match (&numbers[..], months, parts.len()) {
        ([_] | [_, _], 1, all) => all == numbers.len() + 1,
        ([1900..=2100, 1..=12, 1..=31] | [1..=31, 1..=31, 1900..=2100], 0, 3) => {
            !day.contains([' ', ','])
        }
        ([1..=31, 1..=31, 0..=99], 0, 3) => day.matches('/').count() == 2 && parts[2].len() == 2,
        _ => false,
    }
}

/// Whether a cell is the number that a spreadsheet keeps for a date of these decades.
pub(super) fn is_day_number(cell: &str) -> bool {
    cell.trim_end_matches(".0").parse().is_ok_and(|day: u32| (36_000..60_000).contains(&day))
}

/// A date with its time, as numbers that sort: first if the day stands before the month, then if after.
pub(super) fn moment(cell: &str) -> Option<[Vec<u32>; 2]> {
    let cell = cell.to_lowercase();
    let numbers = |text: &str| {
        Vec::from_iter(text.split(|c: char| !c.is_numeric()).flat_map(str::parse::<u32>))
    };
    let (before, after) = cell.split_once(':').filter(|_| is_date(&cell))?;
    let [a, b, c, mut hour] = numbers(before)[..] else { return None };
    if after.contains("am") || after.contains("pm") {
        hour = hour % 12 + if after.contains("pm") { 12 } else { 0 };
    }
    let days = if a > 31 { [[a, b, c]; 2] } else { [[c, b, a], [c, a, b]] };
    Some(days.map(|day| [&day[..], &[hour], &numbers(after)].concat()))
}
