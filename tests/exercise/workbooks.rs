//! `frogs mark` on a spreadsheet's own file.

use std::io::Write;

use crate::commands::frogs;
use crate::has;

/// What `frogs mark` prints for a zip archive of these files.
fn marked(name: &str, parts: &[(&str, String)]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut zip = zip::ZipWriter::new(std::fs::File::create(folder.path().join(name)).unwrap());
    for (name, text) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    frogs(folder.path(), &format!("mark 2 {name}")).1
}

fn ods(sheets: &[&str]) -> String {
    let cell = |text: &str| match text.strip_prefix('@') {
        Some(date) => {
            format!(r#"<table:table-cell office:value-type="date" office:date-value="{date}"/>"#)
        }
        None => format!(
            r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        ),
    };
    let row = |row: &str| match row.starts_with('<') {
        true => row.to_string(),
        false => format!(
            "<table:table-row>{}</table:table-row>",
            String::from_iter(row.split(',').map(cell))
        ),
    };
    let sheet = |(number, rows): (usize, &&str)| {
        format!(
            r#"<table:table table:name="S{number}">{}</table:table>"#,
            String::from_iter(rows.lines().map(row))
        )
    };
    let content = String::from_iter(sheets.iter().enumerate().map(sheet));
    let spaces = r#"xmlns:office="o" xmlns:table="a" xmlns:text="e""#;
    let content = format!("<office:document-content {spaces}>{content}</office:document-content>");
    marked("class.ods", &[("content.xml", content)])
}

#[test]
fn the_one_sheet_with_answers_is_marked_and_its_dates_are_flagged() {
    let class = "name,q2\nŁukasz,8\nB,@2026-03-04";
    has(ods(&["Reminders", class]), "Łukasz: 1 of 1 right");
    has(ods(&[class]), "into a date");
    has(ods(&[class, class]), r#""S0" and "S1" both hold answers"#);
    has(ods(&["Reminders"]), "no header");
    has(ods(&[class, "name,q2"]), r#"The sheet "S1" is passed over"#);
    let stray = r#"<table:table-row table:number-rows-repeated="99999"/><table:table-row><table:table-cell table:number-columns-repeated="16000"/><table:table-cell office:value="1"/></table:table-row>"#;
    has(ods(&[&format!("{class}\n{stray}")]), "No name, line 100003");
}

#[test]
fn a_row_of_an_excel_file_keeps_its_number_and_a_stray_cell_does_no_harm() {
    let text =
        |at: &str, text: &str| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let rows = format!(
        r#"<row r="3">{}{}</row><row r="4"><c r="C4"><v>8</v></c></row><row r="100000"><c r="XFD100000"><v>1</v></c></row>"#,
        text("B3", "Name"),
        text("C3", "Q2")
    );
    let link = |kind: &str, to: &str| {
        format!(
            r#"<Relationships><Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{to}"/></Relationships>"#
        )
    };
    let report = marked("Class.XLSX", &[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="A" sheetId="1" r:id="rId1"/></sheets></workbook>"#.into()),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ]);
    has(report, "No name, line 4: 1 of 1 right");
    has(marked("broken.xlsx", &[]), "error: broken.xlsx: ");
}
