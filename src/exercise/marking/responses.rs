//! A table of answers: its header, its rows, and whose each row is.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::cells::{MAX_COLUMNS, Record, SEPARATORS, is_blank, is_date, records, unguarded};
use super::headings::{Column, Headings, Lead, Role, is_out_of, key};
use crate::error::{Error, Result};
use crate::exercise::Exercise;
use crate::exercise::answer_line::Line;
use crate::text::{check_size, clip, commas, unfenced};

/// How many rows may stand above the header.
const MAX_TITLE_ROWS: usize = 30;
const MAX_PUPILS: usize = 20_000;
const MAX_BYTES: usize = 16 << 20;

#[derive(Default)]
pub(super) struct Responses {
    /// Those of the header, then one for each prompt that the cells hold.
    pub columns: Vec<Column>,
    /// How many cells the header has.
    pub width: usize,
    /// The columns that have each role.
    places: BTreeMap<Role, Vec<usize>>,
    pub rows: Vec<Record>,
    pub separator: char,
    pub has_lines: bool,
    /// Whether any row names a sheet.
    pub has_labels: bool,
    /// Whether one prompt has different numbers in different rows.
    pub is_shuffled: bool,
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
        let headings = Headings::of(exercise);
        // The header is the first row that names both pupils and answers, or else the likeliest.
        let mut candidates = Vec::new();
        for separator in SEPARATORS.into_iter().filter(|&mark| !(has_lines && mark == b'|')) {
            let rows = records(&opening, separator).take(MAX_TITLE_ROWS);
            for row in rows.take_while(|row| !row.cells.iter().any(|cell| Line::is_in(cell))) {
                let columns = Vec::from_iter(row.cells.iter().map(|cell| headings.read(cell)));
                let count = |is: fn(Role) -> bool| columns.iter().filter(|it| is(it.role)).count();
                let is_named = count(Role::is_name) > 0;
                let is_whole = is_named && (has_lines || count(Role::is_answer) > 0);
                let known = if is_named { count(|role| role != Role::Other) } else { 0 };
                let is_heading =
                    |it: &Column| it.role != Role::Other && it.lead != Some(Lead::Nothing);
                let is_wordy = row.cells.iter().all(|cell| !cell.starts_with(char::is_numeric));
                let is_likely = columns.iter().any(is_heading) || is_wordy && columns.len() > 1;
                let rank = (is_whole, is_likely, known, columns.len());
                candidates.push((rank, separator, row, columns));
                if is_whole {
                    break;
                }
            }
        }
        let best = candidates.into_iter().min_by_key(|it| Reverse(it.0));
        let (separator, header, mut columns) = match best {
            Some(((is_whole, is_likely, ..), separator, header, columns))
                if is_whole || is_likely && !has_lines =>
            {
                (separator, header, columns)
            }
            _ if has_lines => return Self::headless(&text),
            Some((_, _, row, _)) => {
                return Err(Error::input(format!(
                    "The table has no header. Above the answers, one row must name the columns, as in `name,q1,q2`. Line {} starts `{}`.",
                    row.line,
                    clip(&row.cells[0])
                )));
            }
            None => return Err(Error::input("The table is empty.")),
        };
        check_width(&header)?;
        // Microsoft Forms numbers its rows under `ID`.
        if key(&header.cells[0]) == "id" && columns.iter().any(|it| it.words[0] == "completiontime")
        {
            columns[0].role = Role::Marks;
        }
        let below = records(&text, separator)
            .filter(|row| row.line > header.line && row.cells != header.cells);
        let (rows, width, separator) = (limited(below)?, columns.len(), separator.into());
        let mut table = Self { columns, width, rows, separator, has_lines, ..Self::default() };
        table.straighten();
        table.join_prompts(&headings);
        table.find_points();
        table.pair_prompts(&headings)?;
        if !has_lines && !table.has_answers() && header.cells.iter().any(|cell| is_out_of(cell)) {
            return Err(Error::input(
                "This table holds marks, not answers. In Moodle, download the Responses report in place of the Grades report.",
            ));
        }
        let mut uses = BTreeMap::new();
        table.columns.iter().for_each(|it| *uses.entry(it.name.clone()).or_insert(0) += 1);
        for (column, place) in table.columns.iter_mut().zip(1..) {
            if column.name.is_empty() || uses[&column.name] > 1 {
                column.name = format!("#{place} {}", column.name).trim_end().to_string();
            }
        }
        table.index();
        Ok(table)
    }

    /// A name and a line that were added below a form's table are not in its columns. This puts the name in its own.
    fn straighten(&mut self) {
        let place = |row: &Record| row.cells.iter().position(|cell| Line::is_in(cell));
        let is_name = |at: usize| self.columns.get(at).is_some_and(|it| it.role.is_name());
        let names = (0..self.width).filter(|&at| is_name(at));
        let Some(name) = names.min_by_key(|&at| self.columns[at].role) else { return };
        let usual = self.rows.iter().find_map(place);
        for at in 0..self.rows.len() {
            let row = &self.rows[at];
            let is_short = row.cells.len() < self.width && place(row) != usual;
            if place(row).is_some_and(|place| is_short || is_name(place)) && self.width > 1 {
                let (text, mut cells) = (self.text(row), vec![String::new(); self.width]);
                cells[name] = self.beside(&text);
                cells.extend(Line::split(&text).0.into_iter().map(String::from));
                self.rows[at].cells = cells;
            }
        }
    }

    /// The words that stand round the copied lines in a row.
    fn beside(&self, row: &str) -> String {
        let around = Line::split(row).1;
        let cells = around.iter().flat_map(|part| part.split([self.separator, '\t']));
        let cells = cells.map(|cell| cell.trim_matches([' ', '\n', ':', '-', '–', '|', '"', ',']));
        let is_word = |cell: &&str| cell.contains(char::is_alphabetic) && !is_date(cell);
        Vec::from_iter(cells.filter(is_word).filter(is_real)).join(" ")
    }

    /// Must follow any change of a role.
    pub fn index(&mut self) {
        self.places.clear();
        for (at, column) in self.columns.iter().enumerate() {
            self.places.entry(column.role).or_default().push(at);
        }
        self.has_labels =
            self.places(Role::Sheet).iter().any(|&at| self.filled(at).next().is_some());
    }

    /// Copied lines need no header: each name is beside its line, or alone on the row above.
    fn headless(text: &str) -> Result<Self> {
        let first = text.lines().find(|line| Line::is_in(line)).unwrap_or_default();
        let around = Line::split(first).1.concat();
        let separator = SEPARATORS[..3].iter().find(|&&mark| around.contains(char::from(mark)));
        let separator = separator.copied().unwrap_or(b'\t');
        let mut table = Self { separator: separator.into(), has_lines: true, ..Self::default() };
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

    pub fn has_answers(&self) -> bool {
        self.columns.iter().any(|column| column.role.is_answer())
    }

    pub fn places(&self, role: Role) -> &[usize] {
        self.places.get(&role).map_or(&[], Vec::as_slice)
    }

    /// Nothing, if the column is for a prompt that this row was not given.
    pub fn cell<'a>(&self, row: &'a Record, at: usize) -> Option<&'a str> {
        match self.columns[at].is_paired {
            true => row.paired.get(&at).map(String::as_str),
            false => Some(row.cells.get(at).map_or("", String::as_str)),
        }
    }

    /// The cells of a column that hold anything.
    pub fn filled(&self, at: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().filter_map(move |row| self.cell(row, at)).filter(|cell| !is_blank(cell))
    }

    /// What a row holds in each column with this role.
    pub fn cells<'a>(&'a self, row: &'a Record, role: Role) -> impl Iterator<Item = &'a str> {
        let cells = self.places(role).iter().filter_map(|&at| self.cell(row, at));
        cells.filter(|cell| !cell.is_empty()).map(unguarded)
    }

    /// The first thing that a row holds in a column with one of these roles.
    pub fn first_of(&self, row: &Record, roles: &[Role]) -> String {
        let mut cells = roles.iter().flat_map(|&role| self.cells(row, role));
        cells.find(is_real).unwrap_or_default().to_string()
    }

    pub fn name(&self, row: &Record) -> String {
        let all = |sort| self.cells(row, sort).filter(is_real).collect::<Vec<_>>();
        let text = if self.columns.is_empty() { self.text(row) } else { String::new() };
        let (whole, parts) = (all(Role::Name), all(Role::PartOfName));
        // Beside `Surname`, `Name` is a first name.
        let surname = parts.iter().filter(|_| parts.len() == 1);
        let names = [
            Vec::from_iter(whole.last().into_iter().chain(surname).copied()).join(" "),
            parts.join(" "),
            self.first_of(row, &[Role::Email, Role::Username, Role::Id]),
            self.beside(&text),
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
