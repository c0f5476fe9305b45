//! A table as it is shown or saved.

use super::Picture;
use super::part::Part;
use crate::draw::Table;
use crate::draw::table::{MAX_ROWS, middle};
use crate::text::counted;

/// The letters in a row that are sure to fit on a phone, with two more for each cell.
const PHONE_LETTERS: usize = 34;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    /// For numbers.
    Right,
    /// For words.
    Left,
    /// For positions: on the left, in letters of one width.
    Letters,
}

/// The rows that are shown. Each has a cell in every column, but for a note that spans them.
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    pub title: Option<String>,
    pub columns: Vec<Align>,
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
    pub is_wide: bool,
}

fn align(cells: &[&String]) -> Align {
    let is_digits =
        |word: &str| word.chars().all(|c| c.is_ascii_digit() || ".,/%+-−–e? ".contains(c));
    if cells.iter().all(|cell| cell.split(" to ").all(is_digits)) {
        Align::Right
    } else if cells.iter().any(|it| it.contains('_')) && !cells.iter().any(|it| it.contains(' ')) {
        Align::Letters
    } else {
        Align::Left
    }
}

/// The rows, with a note where some are left out.
fn noted(mut rows: Vec<Vec<String>>, left_out: Option<(usize, usize)>) -> Vec<Vec<String>> {
    if let Some((before, number)) = left_out {
        rows.insert(before, vec![format!("… {} left out …", counted(number, "row"))]);
    }
    rows
}

impl Table {
    /// The headings and rows as CSV. A cell that a spreadsheet would run or take for a date starts with an apostrophe.
    #[cfg(feature = "full")]
    pub fn to_csv(&self) -> String {
        crate::text::to_csv(
            [self.headings.clone()].into_iter().chain(noted(self.rows.clone(), self.left_out)),
        )
    }

    pub(super) fn grid(&self) -> Grid {
        let gap = middle(self.rows.len(), MAX_ROWS);
        let mut rows = [&self.rows[..gap.start], &self.rows[gap.end..]].concat();
        let left_out = match self.left_out {
            earlier if gap.is_empty() => earlier,
            earlier => Some((gap.start, gap.len() + earlier.map_or(0, |(_, number)| number))),
        };
        let mut headings = self.headings.clone();
        let count = rows.iter().map(Vec::len).fold(headings.len().max(1), usize::max);
        rows.iter_mut().chain([&mut headings]).for_each(|row| row.resize(count, String::new()));
        let (mut columns, mut letters) = (Vec::new(), 0);
        for (column, heading) in headings.iter().enumerate() {
            let cells = Vec::from_iter(rows.iter().map(|row| &row[column]));
            letters += 2 + cells.iter().map(|cell| cell.len()).fold(heading.len(), usize::max);
            columns.push(align(&cells));
        }
        if rows.is_empty() {
            rows.push(vec!["No rows.".into()]);
        }
        let (title, rows) = (self.title.clone(), noted(rows, left_out));
        Grid { title, columns, headings, rows, is_wide: letters > PHONE_LETTERS }
    }
}

pub fn table(table: &Table) -> Picture {
    Picture::of(vec![Part::Table(table.grid())])
}
