//! The cells of a table, as forms and spreadsheets export them.

pub(super) const SEPARATORS: [u8; 4] = [b'\t', b',', b';', b'|'];

/// As many as a spreadsheet has. One more is kept, to show that a row is too long.
pub(super) const MAX_COLUMNS: usize = 16_384;

/// A row that is not empty.
pub(super) struct Record {
    /// The line of the text on which it starts.
    pub line: usize,
    pub cells: Vec<String>,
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
        row.iter().any(|cell| !plain(cell).is_empty()).then_some(Record { line, cells })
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

/// Whether a cell looks like `4-Mar`, `03/04/2026` or `2026-03-04 00:00:00`.
pub(super) fn is_date(cell: &str) -> bool {
    const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec mär mrz mai okt dez fév \
        avr aoû déc ene abr ago dic";
    let cell = cell.to_lowercase();
    let day = match cell.split_once(':') {
        Some((before, _)) => before.rsplit_once([' ', 't']).map_or("", |(day, _)| day),
        None => &cell,
    };
    let parts: Vec<&str> = day.split(['-', '/', '.', ' ', ',']).filter(|p| !p.is_empty()).collect();
    let number = |part: &&str| part.parse::<u32>().ok();
    let is_month = |part: &&str| part.len() <= 9 && MONTHS.split(' ').any(|m| part.starts_with(m));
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
