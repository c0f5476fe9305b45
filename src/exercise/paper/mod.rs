//! What is handed out: the worksheet, the key, the notebook and the blank answer table.

mod boards;
mod key;
mod markdown;
mod notebook;
#[cfg(feature = "web")]
pub(crate) mod screen;
mod worksheet;

use super::ask::{Facts, Grid, Placeholders};
use super::display::table;
use super::formulas::Latex;
use super::sheets::{main_facts, results_table};
use super::{Exercise, Handout};
use crate::draw::render::canvas::Canvas;
use crate::error::Result;
use crate::text::to_csv;
use crate::text::{colon, escape};

/// A longer table of results is printed in two halves, side by side, if it is narrow enough.
const MOST_ROWS_UNSPLIT: usize = 4;
const MOST_COLUMNS_SPLIT: usize = 3;

impl Handout {
    /// The pupils' sheets as one HTML file, for A4 or Letter in black and white. It holds no answers.
    pub fn worksheet(&self) -> Result<String> {
        let mut canvas = Canvas::default();
        let sheets = self
            .sheets()
            .iter()
            .map(|sheet| sheet.file.speaking(|| worksheet::sheet(sheet, &mut canvas)));
        let body = sheets.collect::<Result<String>>()?;
        Ok(self.document(self.sheets()[0].title(), &canvas, &body))
    }

    /// The answers to every sheet, with their working, as one HTML file.
    pub fn key(&self) -> Result<String> {
        let (mut canvas, first) = (Canvas::default(), &self.sheets()[0]);
        let title =
            [first.file.phrase("key"), &first.file.speaking(colon), " ", first.title()].concat();
        let body = first.file.speaking(|| key::key(self.sheets(), &title, &mut canvas))?;
        Ok(self.document(&title, &canvas, &body))
    }

    /// A blank table for [`Exercise::mark`], as CSV. If the sheets have labels, each gets a row.
    pub fn answer_table(&self) -> String {
        let most = self.sheets().iter().map(|sheet| sheet.questions.len()).max().unwrap_or(0);
        let labels = self.sheets().iter().map(Exercise::label).filter(|label| !label.is_empty());
        let row = |label: &str| {
            [vec![String::new(), label.to_string()], vec![String::new(); most]].concat()
        };
        let rows: Vec<Vec<String>> = labels.map(row).collect();
        let first = ["name", "sheet"].into_iter().take(if rows.is_empty() { 1 } else { 2 });
        let header = first.map(String::from).chain((1..=most).map(|number| format!("q{number}")));
        to_csv([header.collect()].into_iter().chain(rows))
    }

    fn document(&self, title: &str, canvas: &Canvas, body: &str) -> String {
        let file = &self.sheets()[0].file;
        format!(
            "<!doctype html>\n<html lang=\"{}\" dir=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
             <title>{}</title>\n<style>\n{}</style>\n</head>\n<body>\n<div class=\"shapes\">{}</div>\n<main>\n{body}</main>\n</body>\n</html>\n",
            escape(file.language_tag().unwrap_or("en")),
            file.dir(),
            escape(title),
            include_str!("paper.css"),
            canvas.definitions(),
        )
    }
}

/// A sheet or a part of the key, whose header is printed again on each page that it runs over to.
fn headed(class: &str, header: &str, body: &str) -> String {
    format!("<article class=\"{class}\">\n<header>{header}</header>\n<div>{body}</div></article>\n")
}

impl Exercise {
    fn main_facts(&self) -> Result<Facts> {
        main_facts(&self.file, &self.questions[0].0.facts)
    }

    fn phrase(&self, key: &str) -> String {
        escape(self.file.phrase(key))
    }

    /// The exercise's `text` as HTML, which can run nothing and fetch nothing.
    fn introduction(&self, typeset: fn(Latex) -> String) -> Result<String> {
        let (text, facts) = (self.file.text.as_deref().unwrap_or_default(), self.main_facts()?);
        let text = self.file.speaking(|| Placeholders::new(&self.file, &facts).fill(text))?;
        Ok(markdown::html(&text, (self.file.latex == Some(true)).then_some(typeset)))
    }

    /// The table that the class shares, if there is one.
    fn results(&self, filled: bool) -> Result<Option<String>> {
        let Some(results) = results_table(&self.file)? else { return Ok(None) };
        let words = |index: usize| Placeholders::new(&self.file, &results.rows[index].facts);
        let main = self.main_facts()?;
        let rows = (0..results.rows.len()).map(|index| words(index).row_name(main.puzzle()));
        let columns = results.columns.iter().map(|column| words(0).name_of(column));
        let (rows, columns) =
            (rows.collect::<Result<Vec<_>>>()?, columns.collect::<Result<Vec<_>>>()?);
        let is_split = rows.len() > MOST_ROWS_UNSPLIT && columns.len() <= MOST_COLUMNS_SPLIT;
        let length = rows.len().div_ceil(if is_split { 2 } else { 1 });
        let halves = results.rows.chunks(length).zip(rows.chunks(length)).map(|(half, names)| {
            let half = Grid { columns: results.columns.clone(), rows: half.to_vec() };
            table(&self.file, &half, &columns, names, filled)
        });
        Ok(Some(format!("<div class=\"halves\">{}</div>", halves.collect::<String>())))
    }
}
