//! Finds the header of an answer table, and what each column holds.

use super::cells::{MAX_COLUMNS, Record, SEPARATORS, records};
use crate::error::{Error, Result};
use crate::exercise::answer_line::Line;
use crate::exercise::ask::Wanted;
use crate::exercise::sheets::squeezed;
use crate::exercise::{Exercise, Question};
use crate::text::{check_size, clip, commas, list, unfenced};

/// How many rows may stand above the header.
const MAX_TITLE_ROWS: usize = 30;
const MAX_PUPILS: usize = 20_000;
const MAX_BYTES: usize = 16 << 20;

const NAMES: &str = "name names pupil student learner child fullname yourname pupilname pupilsname \
    studentname studentsname nameofpupil nameofstudent whatisyourname whatsyourname name1 name2 \
    nom nombre nome naam";
const PARTS_OF_NAMES: &str = "firstname forename givenname lastname surname familyname";
const INSTEAD_OF_NAMES: &str = "email emailaddress username studentid pupilid";
const SHEETS: &str = "sheet variant tier version label sheetlabel";
/// A quiz form adds such columns beside each question's own.
const NOT_ANSWERS: [&str; 7] = ["score", "points", "feedback", "comment", "mark", "marks", "grade"];

#[derive(Clone, PartialEq)]
pub(super) enum Column {
    Name,
    PartOfName,
    InsteadOfName,
    Sheet,
    /// The answer to the question with this number.
    Numbered(usize),
    /// The answer to the question with this prompt or subject.
    Called(String),
    Other,
}

pub(super) struct Responses {
    pub header: Vec<String>,
    pub columns: Vec<Column>,
    pub rows: Vec<Record>,
    pub separator: char,
    /// Whether any row names a sheet.
    pub has_labels: bool,
}

impl Question {
    /// Whether a squeezed heading is this question's prompt, or a word such as `route` or `jumps`.
    pub(super) fn is_called(&self, heading: &str) -> bool {
        let words: &[&str] = match &self.0.wanted {
            Wanted::Route { .. } => &["route", "solution", "yourroute", "yoursolution"],
            Wanted::Number { quantity, .. } => &[quantity.name().unwrap_or("?")],
            _ => &[&self.spec().kind.name()],
        };
        !heading.is_empty()
            && words.iter().chain([&self.0.prompt.as_str()]).any(|word| squeezed(word) == heading)
    }
}

fn column(heading: &str, exercise: &Exercise) -> Column {
    let word = squeezed(heading);
    let is = |words: &str, key: &str| {
        !word.is_empty()
            && (words.split(' ').any(|known| known == word)
                || squeezed(exercise.file.phrase(key)) == word)
    };
    let lower = heading.to_lowercase();
    let starts = [&exercise.file.phrase("question").to_lowercase(), "question", "answer", "q", ""];
    let numbered = starts.iter().find_map(|start| {
        let rest = lower.strip_prefix(start)?.trim_start_matches([' ', '_', '.', '#', '-']);
        let digits = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len());
        let (number, after) = rest.split_at(digits);
        let stands_out = !start.is_empty()
            || after.is_empty()
            || (after.starts_with(['.', ')', ':']) && !after[1..].starts_with(char::is_numeric));
        let is_extra = NOT_ANSWERS.contains(&&squeezed(after)[..])
            || NOT_ANSWERS.iter().any(|extra| after.ends_with(&format!("[{extra}]")));
        number.parse().ok().filter(|number| (1..=100).contains(number) && stands_out && !is_extra)
    });
    match numbered {
        _ if is(NAMES, "name") => Column::Name,
        _ if is(PARTS_OF_NAMES, "") => Column::PartOfName,
        _ if is(INSTEAD_OF_NAMES, "") => Column::InsteadOfName,
        _ if is(SHEETS, "sheet") => Column::Sheet,
        Some(number) => Column::Numbered(number),
        None if exercise.questions.iter().any(|question| question.is_called(&word)) => {
            Column::Called(word)
        }
        None if exercise.questions.len() == 1 && is("answer answers moves", "answer") => {
            Column::Numbered(1)
        }
        None => Column::Other,
    }
}

impl Column {
    pub fn is_answer(&self) -> bool {
        matches!(self, Self::Numbered(_) | Self::Called(_))
    }

    fn is_name(&self) -> bool {
        matches!(self, Self::Name | Self::PartOfName | Self::InsteadOfName)
    }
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
                let columns: Vec<Column> =
                    row.cells.iter().map(|cell| column(cell, exercise)).collect();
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
        for (index, column) in columns.iter().enumerate().filter(|(_, column)| column.is_answer()) {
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
        Ok(Self { rows, header: header.cells, columns, separator: separator.into(), has_labels })
    }

    /// Copied lines need no header: the name is in a cell beside each.
    fn headless(text: &str) -> Result<Self> {
        let before = |line: &str| line.split("frogs/").next().unwrap_or_default().to_string();
        let first = text.lines().find(|line| Line::is_in(line)).map(before).unwrap_or_default();
        let separator = SEPARATORS[..3].iter().find(|&&mark| first.contains(char::from(mark)));
        let separator = separator.copied().unwrap_or(b'\t');
        let rows = limited(records(text, separator))?;
        Ok(Self {
            header: Vec::new(),
            columns: Vec::new(),
            rows,
            separator: separator.into(),
            has_labels: false,
        })
    }

    /// What a row holds in each column of one sort.
    pub fn cells<'a>(&'a self, row: &'a Record, sort: Column) -> impl Iterator<Item = &'a str> {
        let pairs = self.columns.iter().zip(&row.cells);
        pairs
            .filter(move |(column, cell)| **column == sort && !cell.is_empty())
            .map(|(_, cell)| &cell[..])
    }

    pub fn name(&self, row: &Record) -> String {
        let all = |sort| self.cells(row, sort).collect::<Vec<_>>();
        let beside = row.cells.iter().take_while(|cell| !Line::is_in(cell));
        let beside = beside.filter(|cell| {
            self.columns.is_empty()
                && cell.contains(char::is_alphabetic)
                && !super::cells::is_date(cell)
        });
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
            all(Column::InsteadOfName).first().copied().unwrap_or_default().to_string(),
            beside.cloned().collect::<Vec<_>>().join(" "),
        ];
        names.into_iter().find(|name| !name.is_empty()).unwrap_or_default()
    }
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
    if first
        .cells
        .iter()
        .filter(|cell| cell.starts_with(['q', 'Q']) || *cell == "route")
        .any(|cell| column(cell, exercise).is_answer())
    {
        return Error::input("No column holds the pupils' names. Give one the heading `name`.");
    }
    let found = first.cells.iter().take(6).map(|cell| format!("`{}`", clip(cell)));
    Error::input(format!(
        "The table has no header. Above the answers, one row must name the columns {wanted}. Its first row is {}.",
        list(found, "and")
    ))
}
