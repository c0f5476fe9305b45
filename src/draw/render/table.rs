//! A table as HTML.

use super::html::{Canvas, escape};
use crate::draw::table::{MAX_ROWS, middle};
use crate::draw::{Picture, Table};
use crate::text::counted;

/// The letters in a row that are sure to fit on a phone, with two more for each cell.
const PHONE_LETTERS: usize = 34;

impl Table {
    /// Numbers go on the right, words on the left, and positions in letters of one width.
    fn class(&self, column: usize) -> &'static str {
        let cells = || self.rows.iter().filter_map(|row| row.get(column));
        let is_digits =
            |word: &str| word.chars().all(|c| c.is_ascii_digit() || ".,/%+-−–e? ".contains(c));
        let is_number = |cell: &String| cell.split(" to ").all(is_digits);
        if cells().all(is_number) {
            ""
        } else if cells().any(|cell| cell.contains('_')) && cells().all(|cell| !cell.contains(' '))
        {
            " class=\"m\""
        } else {
            " class=\"l\""
        }
    }

    pub(super) fn html(&self, canvas: &mut Canvas) -> String {
        if self.rows.len() > MAX_ROWS {
            let length = self.rows.len() + self.left_out.map_or(0, |(_, number)| number);
            let shown = middle(self.rows.len(), MAX_ROWS);
            let rows = [&self.rows[..shown.start], &self.rows[shown.end..]].concat();
            let left_out = Some((shown.start, length - rows.len()));
            let (title, headings) = (self.title.clone(), self.headings.clone());
            return Self { title, headings, rows, left_out }.html(canvas);
        }
        let lines = || std::iter::once(&self.headings).chain(&self.rows);
        let columns = lines().map(Vec::len).max().unwrap_or(0);
        let classes: Vec<&str> = (0..columns).map(|column| self.class(column)).collect();
        let width = |column| {
            lines().filter_map(|row| row.get(column)).map(|cell: &String| cell.len() + 2).max()
        };
        canvas.wide |= (0..columns).filter_map(width).sum::<usize>() > PHONE_LETTERS;
        let line = |cells: &[String], heading: bool| {
            let cell = |(column, class): (usize, &&str)| {
                let text = escape(cells.get(column).map_or("", String::as_str));
                if heading && !text.is_empty() {
                    format!("<th{}>{text}</th>", class.replace("\"m\"", "\"l\""))
                } else {
                    format!("<td{class}>{text}</td>")
                }
            };
            format!("<tr>{}</tr>", classes.iter().enumerate().map(cell).collect::<String>())
        };
        let note =
            |text: &str| format!("<tr><td class=\"l\" colspan=\"{columns}\">{text}</td></tr>");
        let mut html = String::from("<table>");
        if let Some(title) = &self.title {
            html += &format!("<caption>{}</caption>", escape(title));
        }
        html += &format!("<thead>{}</thead><tbody>", line(&self.headings, true));
        for (index, row) in self.rows.iter().enumerate() {
            if let Some((_, number)) = self.left_out.filter(|&(before, _)| before == index) {
                html += &note(&format!("… {} left out …", counted(number, "row")));
            }
            html += &line(row, false);
        }
        if self.rows.is_empty() {
            html += &note("No rows.");
        }
        html + "</tbody></table>"
    }
}

pub(in crate::draw) fn table(table: &Table) -> Picture {
    let mut canvas = Canvas::default();
    let body = table.html(&mut canvas);
    Picture::new(canvas, body)
}
