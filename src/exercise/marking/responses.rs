//! A table of answers: its header, its rows, and whose each row is.

use super::cells::{MAX_COLUMNS, Record, SEPARATORS, is_date, records};
use super::headings::{Column, columns};
use crate::error::{Error, Result};
use crate::exercise::Exercise;
use crate::exercise::answer_line::Line;
use crate::text::{check_size, clip, commas, list, unfenced};

/// How many rows may stand above the header.
const MAX_TITLE_ROWS: usize = 30;
const MAX_PUPILS: usize = 20_000;
const MAX_BYTES: usize = 16 << 20;

pub(super) struct Responses {
    pub header: Vec<String>,
    pub columns: Vec<Column>,
    pub rows: Vec<Record>,
    pub separator: char,
    /// Whether any row names a sheet.
    pub has_labels: bool,
    /// With no header, the rows above the first copied line.
    pub headings: Vec<Record>,
}

impl Responses {
    pub fn read(text: &str, exercise: &Exercise) -> Result<Self> {
        check_size(text.len(), MAX_BYTES)?;
        let text = unfenced(text);
        let has_lines = text.lines().any(Line::is_in);
        let opening: String =
            text.lines().take(20 * MAX_TITLE_ROWS).flat_map(|line| [line, "\n"]).collect();
        // The header is the first row, under any separator, that names both pupils and answers.
        let mut best: Option<(usize, u8, Record, Vec<Column>)> = None;
        for separator in SEPARATORS.into_iter().filter(|&mark| !(has_lines && mark == b'|')) {
            for row in records(&opening, separator).take(MAX_TITLE_ROWS) {
                if row.cells.iter().any(|cell| Line::is_in(cell)) {
                    break;
                }
                let columns = columns(&row.cells, exercise);
                if columns.contains(&Column::Marks)
                    && !has_lines
                    && !columns.iter().any(Column::is_answer)
                {
                    return Err(Error::input(
                        "This table holds marks, not answers. In Moodle, download the Responses report in place of the Grades report.",
                    ));
                }
                if columns.iter().any(Column::is_name)
                    && (has_lines || columns.iter().any(Column::is_answer))
                {
                    let known = columns.iter().filter(|&column| *column != Column::Other).count();
                    let score = known * 2 + usize::from(columns.len() > 1);
                    if best.as_ref().is_none_or(|best| score > best.0) {
                        best = Some((score, separator, row, columns));
                    }
                    break;
                }
            }
        }
        let (separator, header, columns) = match best {
            Some((_, separator, header, columns)) => (separator, header, columns),
            None if has_lines => return Self::headless(&text),
            None => return Err(no_header(&opening, exercise)),
        };
        check_width(&header)?;
        for (index, column) in columns
            .iter()
            .enumerate()
            .filter(|(_, column)| column.is_answer() || matches!(column, Column::MarkFor(_)))
        {
            if let Some(earlier) = columns[..index].iter().position(|other| other == column) {
                return Err(Error::input(format!(
                    "The columns `{}` and `{}` are both for one question. Rename or remove one.",
                    clip(&header.cells[earlier]),
                    clip(&header.cells[index])
                )));
            }
        }
        let below = records(&text, separator)
            .filter(|row| row.line > header.line && row.cells != header.cells);
        let rows = limited(below)?;
        let is_label =
            |(column, cell): (&Column, &String)| *column == Column::Sheet && !cell.is_empty();
        let has_labels = rows.iter().any(|row| columns.iter().zip(&row.cells).any(is_label));
        Ok(Self {
            rows,
            header: header.cells,
            columns,
            separator: separator.into(),
            has_labels,
            headings: Vec::new(),
        })
    }

    /// Copied lines need no header: each name is beside its line, or alone on the row above.
    fn headless(text: &str) -> Result<Self> {
        let first = text.lines().find(|line| Line::is_in(line)).unwrap_or_default();
        let around = Line::split(first).1.concat();
        let separator = SEPARATORS[..3].iter().find(|&&mark| around.contains(char::from(mark)));
        let separator = separator.copied().unwrap_or(b'\t');
        let (header, columns, rows, headings) = Default::default();
        let mut table = Self {
            header,
            columns,
            rows,
            headings,
            separator: separator.into(),
            has_labels: false,
        };
        let all = limited(records(text, separator))?;
        let has_line: Vec<bool> = all.iter().map(|row| Line::is_in(&table.text(row))).collect();
        let are_names_above = (0..all.len())
            .filter(|&at| has_line[at])
            .all(|at| at > 0 && !has_line[at - 1] && table.name(&all[at]).is_empty());
        let mut above: Option<Record> = None;
        for (at, mut row) in all.into_iter().enumerate() {
            if are_names_above && has_line.get(at + 1) == Some(&true) {
                above = Some(row);
            } else if table.rows.is_empty() && !has_line[at] {
                table.headings.push(row);
            } else {
                row.cells.splice(..0, above.take().into_iter().flat_map(|above| above.cells));
                table.rows.push(row);
            }
        }
        Ok(table)
    }

    /// A row as it was typed. Without quotes round it, a copied line is split at its commas.
    pub fn text(&self, row: &Record) -> String {
        row.cells.join(&self.separator.to_string())
    }

    /// What a row holds in each column of one sort.
    pub fn cells<'a>(&'a self, row: &'a Record, sort: Column) -> impl Iterator<Item = &'a str> {
        let pairs = self.columns.iter().zip(&row.cells);
        pairs
            .filter(move |(column, cell)| **column == sort && !cell.is_empty())
            .map(|(_, cell)| &cell[..])
    }

    /// The first thing that a row holds in a column of one of these sorts.
    pub fn first_of(&self, row: &Record, sorts: &[Column]) -> String {
        let mut cells = sorts.iter().flat_map(|sort| self.cells(row, sort.clone()));
        cells.find(is_real).unwrap_or_default().to_string()
    }

    pub fn name(&self, row: &Record) -> String {
        let all = |sort| self.cells(row, sort).filter(is_real).collect::<Vec<_>>();
        let text = if self.columns.is_empty() { self.text(row) } else { String::new() };
        let around = Line::split(&text).1;
        let cells = around.iter().flat_map(|part| part.split(self.separator));
        let beside = cells.map(|cell| cell.trim_matches([' ', '\n', ':', '-', '–', '|', '"']));
        let beside = beside
            .filter(|cell| cell.contains(char::is_alphabetic) && !is_date(cell) && is_real(cell));
        let (whole, parts) = (all(Column::Name), all(Column::PartOfName));
        // Beside `Surname`, `Name` is a first name.
        let names = [
            whole
                .last()
                .into_iter()
                .chain(parts.iter().filter(|_| parts.len() == 1))
                .copied()
                .collect::<Vec<_>>()
                .join(" "),
            parts.join(" "),
            self.first_of(row, &[Column::Email, Column::Username, Column::Id]),
            beside.collect::<Vec<_>>().join(" "),
        ];
        names.into_iter().find(|name| !name.is_empty()).unwrap_or_default()
    }
}

/// A form that asks for no sign-in writes "anonymous" for everyone.
fn is_real(cell: &&str) -> bool {
    !cell.eq_ignore_ascii_case("anonymous")
}

fn limited(rows: impl Iterator<Item = Record>) -> Result<Vec<Record>> {
    let rows: Vec<Record> = rows.take(MAX_PUPILS + 1).collect();
    if rows.len() > MAX_PUPILS {
        return Err(Error::input(format!(
            "The table is over the limit of {} rows.",
            commas(MAX_PUPILS)
        )));
    }
    rows.iter().try_for_each(check_width)?;
    Ok(rows)
}

fn check_width(row: &Record) -> Result<()> {
    if row.cells.len() > MAX_COLUMNS {
        return Err(Error::input(format!(
            "Line {} is over the limit of {} columns.",
            row.line,
            commas(MAX_COLUMNS)
        )));
    }
    Ok(())
}

fn no_header(text: &str, exercise: &Exercise) -> Error {
    let wanted = match &exercise.questions[..] {
        [only] if only.is_called("route") => "`name` and `route`",
        _ => "`name`, `q1`, `q2` and so on",
    };
    let rows = SEPARATORS.iter().rev().filter_map(|&separator| records(text, separator).next());
    let Some(first) = rows.max_by_key(|row| row.cells.len()) else {
        return Error::input(format!("The table is empty. It needs the columns {wanted}."));
    };
    let is_plain = |cell: &String| cell.starts_with(['q', 'Q', 'R']) || cell == "route";
    if first
        .cells
        .iter()
        .zip(columns(&first.cells, exercise))
        .any(|(cell, column)| is_plain(cell) && column.is_answer())
    {
        return Error::input("No column holds the pupils' names. Give one the heading `name`.");
    }
    let found = first.cells.iter().take(6).map(|cell| format!("`{}`", clip(cell)));
    Error::input(format!(
        "The table has no header. Above the answers, one row must name the columns {wanted}. Its first row is {}.",
        list(found, "and")
    ))
}
