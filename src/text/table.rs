//! Writing CSV.

/// Whether a spreadsheet would run a cell as a formula, or take it for a date, as it does `3-4` and `1/8`.
pub(crate) fn is_misread(cell: &str) -> bool {
    let is_negative = cell
        .strip_prefix('-')
        .is_some_and(|rest| rest.starts_with(char::is_numeric) && rest.parse::<f64>().is_ok());
    let runs = (cell.trim_start().starts_with(['=', '+', '-', '@', '＝']) && !is_negative)
        || cell.starts_with(['\t', '\r']);
    let is_pair = cell
        .split_once(['-', '/'])
        .is_some_and(|(a, b)| [a, b].iter().all(|n| n.parse::<u8>().is_ok()));
    runs || is_pair
}

/// Writes rows as CSV in which no cell can run as a formula.
pub(crate) fn to_csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    let as_text = |cell: String| if is_misread(&cell) { format!("'{cell}") } else { cell };
    for row in rows {
        writer.write_record(row.into_iter().map(as_text)).expect("memory takes any record");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("memory needs no flush")).into_owned()
}
