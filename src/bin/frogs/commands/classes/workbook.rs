//! A spreadsheet's own file, as CSV.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use calamine::{Data, Reader};

const MAX_BYTES: u64 = 16 << 20;

/// The name and the CSV of each sheet that is not empty. `None` if the file is no workbook.
pub fn sheets(path: &Path) -> Result<Option<Vec<(String, String)>>> {
    match path.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref() {
        Some("xlsx" | "xlsm" | "xls" | "ods") => {}
        Some("numbers") => bail!("A .numbers file cannot be read. Export it as CSV or for Excel."),
        _ => return Ok(None),
    }
    ensure!(path.metadata()?.len() <= MAX_BYTES, "The file is over the limit of 16 MiB.");
    let mut workbook = calamine::open_workbook_auto(path)?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        let range = workbook.worksheet_range(&name)?;
        let Some((empty_rows, _)) = range.start() else { continue };
        // A row keeps its number, by which the report names it.
        let mut csv = csv::Writer::from_writer(vec![b'\n'; empty_rows as usize]);
        range.rows().try_for_each(|row| csv.write_record(row.iter().map(text)))?;
        sheets.push((name, String::from_utf8(csv.into_inner()?)?));
    }
    Ok(Some(sheets))
}

/// A date is written as one, since a spreadsheet makes them of answers such as `3-4`.
fn text(cell: &Data) -> String {
    let Data::DateTime(date) = cell else { return cell.to_string() };
    let (year, month, day, ..) = date.to_ymd_hms_milli();
    format!("{year}-{month:02}-{day:02}")
}
