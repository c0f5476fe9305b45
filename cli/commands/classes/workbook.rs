//! A spreadsheet's own file, as CSV.
//!
//! Only the cells that hold something are kept, since one stray cell far away can span a hundred million.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read};

use anyhow::{Result, ensure};
use calamine::{Data, Reader, Xls, Xlsx, XlsxError};
use roxmltree::{Document, Node};

use super::MAX_BYTES;

const MAX_ROWS: usize = 1 << 20;
const TOO_LARGE: &str = "A sheet is over the limit of 16 MiB.";

/// The cells of a sheet, by row and column.
#[derive(Default)]
struct Cells {
    rows: BTreeMap<usize, BTreeMap<usize, String>>,
    bytes: usize,
}

/// The name and the CSV of each sheet. `None` if the file is no workbook, whatever it is called.
pub fn sheets(bytes: &[u8]) -> Result<Option<Vec<(String, String)>>> {
    Ok(Some(match bytes {
        [0xd0, 0xcf, 0x11, 0xe0, ..] => xls(bytes)?,
        [b'P', b'K', ..=5, ..] => {
            match zip::ZipArchive::new(Cursor::new(bytes))?.by_name("content.xml") {
                Ok(content) => ods(content)?,
                Err(_) => xlsx(bytes)?,
            }
        }
        _ => return Ok(None),
    }))
}

fn xls(bytes: &[u8]) -> Result<Vec<(String, String)>> {
    let (mut workbook, mut sheets) = (Xls::new(Cursor::new(bytes))?, Vec::new());
    for name in workbook.sheet_names() {
        let (range, mut cells) = (workbook.worksheet_range(&name)?, Cells::default());
        let top = range.start().unwrap_or_default().0 as usize;
        range
            .used_cells()
            .try_for_each(|(row, column, it)| cells.put(top + row, column, text(it)))?;
        sheets.push((name, cells.csv()?));
    }
    Ok(sheets)
}

fn xlsx(bytes: &[u8]) -> Result<Vec<(String, String)>> {
    let (mut workbook, mut sheets) = (Xlsx::new(Cursor::new(bytes))?, Vec::new());
    for name in workbook.sheet_names() {
        let (mut reader, mut cells) = match workbook.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            reader => (reader?, Cells::default()),
        };
        while let Some(cell) = reader.next_cell()? {
            let (row, column) = cell.get_position();
            cells.put(row as usize, column as usize, text(&cell.get_value().clone().into()))?;
        }
        sheets.push((name, cells.csv()?));
    }
    Ok(sheets)
}

/// calamine fills in every empty cell of such a file as it opens it.
fn ods(content: impl Read) -> Result<Vec<(String, String)>> {
    let xml = frogs::text::read(content)?;
    let (document, mut sheets) = (Document::parse(&xml)?, Vec::new());
    let times =
        |node, name| value(node, name).and_then(|it| it.parse().ok()).unwrap_or(1).min(MAX_ROWS);
    let words = |node: Node| match node.tag_name().name() {
        "s" | "tab" => " ".to_string(),
        "p" | "line-break" => "\n".to_string(),
        _ => node.text().filter(|_| node.is_text()).unwrap_or_default().to_string(),
    };
    for sheet in document.descendants().filter(|it| it.has_tag_name("table")) {
        let (mut cells, mut top) = (Cells::default(), 0);
        for row in sheet.descendants().filter(|it| it.has_tag_name("table-row")) {
            let (rows, mut left) = (top..top + times(row, "number-rows-repeated"), 0);
            for cell in row.children().filter(Node::is_element) {
                let columns = left..left + times(cell, "number-columns-repeated");
                let paragraphs = cell.children().filter(|it| it.has_tag_name("p"));
                let written = || paragraphs.flat_map(|it| it.descendants()).map(words).collect();
                let typed = value(cell, "date-value").or(value(cell, "value"));
                let text = typed.map_or_else(written, String::from);
                for row in rows.clone().take_while(|_| !text.trim().is_empty()) {
                    columns.clone().try_for_each(|at| cells.put(row, at, text.trim().into()))?;
                }
                left = columns.end;
            }
            top = rows.end;
        }
        sheets.push((value(sheet, "name").unwrap_or_default().into(), cells.csv()?));
    }
    Ok(sheets)
}

/// An attribute, whatever its namespace.
fn value<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|it| it.name() == name).map(|it| it.value())
}

impl Cells {
    fn put(&mut self, row: usize, column: usize, text: String) -> Result<()> {
        if !text.is_empty() {
            self.bytes += text.len().max(16);
            ensure!(self.bytes <= MAX_BYTES && row < MAX_ROWS, TOO_LARGE);
            self.rows.entry(row).or_default().insert(column, text);
        }
        Ok(())
    }

    /// A row keeps its number, by which the report names it.
    fn csv(self) -> Result<String> {
        let columns = BTreeSet::from_iter(self.rows.values().flat_map(BTreeMap::keys));
        ensure!(columns.len() * self.rows.len() <= MAX_BYTES, TOO_LARGE);
        let (mut text, mut next) = (Vec::new(), 0);
        for (&number, row) in &self.rows {
            text.resize(text.len() + number - next, b'\n');
            let cells = columns.iter().map(|column| row.get(column).map_or("", String::as_str));
            csv::Writer::from_writer(&mut text).write_record(cells)?;
            next = number + 1;
        }
        Ok(String::from_utf8(text)?)
    }
}

/// A date is written as one, since a spreadsheet makes them of answers such as `3-4`.
fn text(cell: &Data) -> String {
    let Data::DateTime(date) = cell else { return cell.to_string() };
    let (year, month, day, ..) = date.to_ymd_hms_milli();
    format!("{year}-{month:02}-{day:02}")
}
