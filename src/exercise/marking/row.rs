//! Finds the answers in one row, on a copied line or in columns, and judges them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::cells::{Record, is_blank, is_date, is_day_number, unguarded};
use super::columns::Sheet;
use super::headings::Role;
use super::pupil::{Answer, Pupil};
use super::responses::Responses;
use crate::error::{Error, Result};
use crate::exercise::answer_line::{Given, Line};
use crate::exercise::ask::Wanted;
use crate::exercise::file::File;
use crate::exercise::judge::{Grade, Verdict, judge};
use crate::exercise::sheets::{file_labelled, squeezed};
use crate::exercise::{Exercise, Question};
use crate::text::clip;

/// It opens a note or a comment that must outlast a second marking of the CSV.
pub(super) const NOT_MARKED: &str = "Not marked.";

/// It opens the CSV's note on a row, if the class answered several versions of the exercise.
pub(super) const ON_VERSION: &str = "On version ";

/// The sheets that have been computed, each under its version's number and its squeezed label.
pub(super) type Sheets = BTreeMap<(usize, String), Result<Sheet>>;

/// Gives the key of the row's sheet among `sheets`, if its answers are in columns.
///
/// A copied line is marked against the first of the numbered `versions` that fits it best.
pub(super) fn mark(
    versions: &[(usize, &File)],
    table: &Responses,
    row: &Record,
    pupil: &mut Pupil,
    sheets: &mut Sheets,
) -> Result<Option<(usize, String)>> {
    let line = last_line(&table.text(row), table.separator, pupil)?;
    let earlier = |role| table.cells(row, role).next();
    let is_unanswered =
        |number| earlier(Role::Answer(number)).or(earlier(Role::Grade(number))).is_none();
    let notes = earlier(Role::Notes).unwrap_or_default();
    let mut versions = versions;
    if let Some(line) = &line {
        pupil.sheet = line.label.clone();
    } else if let Some((_, why)) = notes.split_once(NOT_MARKED)
        && (1..=versions[0].1.questions.len()).all(is_unanswered)
    {
        return Err(Error::input(why.trim()));
    } else if table.has_lines && !table.has_answers() {
        return Err(Error::input("The row holds no copied answers. They start with frogs/1."));
    } else if table.has_labels && pupil.sheet.is_empty() {
        return Err(Error::input("No sheet is named, so the puzzle is not known."));
    } else if notes.starts_with(ON_VERSION) {
        let at =
            versions.iter().position(|it| notes.starts_with(&format!("{ON_VERSION}{}.", it.0)));
        let elsewhere = "Its note names a version from the teacher's workshop. Mark it there, or delete the note.";
        versions = &versions[at.ok_or_else(|| Error::input(elsewhere))?..];
    } else {
        pupil.is_version_assumed = true;
    }
    let label = squeezed(&pupil.sheet);
    let mut tried = Vec::new();
    for &(number, file) in versions {
        let made = || Ok(table.sheet(Exercise::new(file_labelled(file, &pupil.sheet)?, "")?));
        let sheet = sheets.entry((number, label.clone())).or_insert_with(made);
        let sheet = sheet.as_ref().map(|it| &it.exercise).map_err(Error::clone);
        let copied = line.as_ref().map(|line| line.answers_to(file, sheet.clone())).transpose();
        let fit = line.as_ref().filter(|_| copied.is_ok()).zip(sheet.ok());
        let fit = fit.map(|(line, sheet)| line.likeness(sheet));
        tried.push((fit, number, copied));
        if line.is_none() || fit == Some([true; 2]) {
            break;
        }
    }
    let best = tried.into_iter().min_by_key(|it| Reverse(it.0));
    let (_, version, copied) = best.expect("an exercise has a version");
    let (key, copied) = ((version, label), copied?);
    let sheet = sheets[&key].as_ref().map_err(Error::clone)?;
    (pupil.version, pupil.sheet) = (version, sheet.exercise.label().to_string());
    for Given { number, typed, doubt } in
        copied.unwrap_or_else(|| in_columns(table, row, sheet, pupil))
    {
        let question = sheet.exercise.questions[number - 1].clone();
        let typed = if is_blank(&typed) { String::new() } else { typed };
        let verdict = match doubt {
            Some(doubt) if line.is_none() => Verdict::new(Grade::Unreadable, doubt),
            Some(why) => Verdict::new(Grade::Unreadable, format!("{NOT_MARKED} {why}")),
            None => judge(&question.0, &typed),
        };
        pupil.answers.push(Answer { number, question, typed, verdict, mark: None });
        if let Some(mark) = earlier(Role::Mark(number)) {
            pupil.give(number, mark);
        }
    }
    Ok(line.is_none().then_some(key))
}

/// The copied line in a row. Of several that differ, the last is taken to be a correction.
fn last_line(row: &str, separator: char, pupil: &mut Pupil) -> Result<Option<Line>> {
    let (lines, around) = Line::split(row);
    let is_name = |part: &&str| part.contains(separator) && part.contains(char::is_alphabetic);
    if around[..lines.len()].iter().skip(1).any(is_name) {
        return Err(Error::input(
            "The row seems to hold two pupils. Start a new row for the second.",
        ));
    }
    let mut lines: Vec<Result<Line>> = lines.into_iter().map(Line::read).collect();
    lines.dedup();
    if lines.len() > 1 {
        pupil.notes.push(format!(
            "The row holds {} different copied lines. The last is taken.",
            lines.len()
        ));
    }
    lines.pop().transpose()
}

/// The answer to each question that has a column.
fn in_columns(table: &Responses, row: &Record, sheet: &Sheet, pupil: &mut Pupil) -> Vec<Given> {
    let earlier = |role| table.cells(row, role).next();
    let whole = spilled(table, row, &sheet.columns, pupil);
    let given = |((question, columns), number): ((&Question, &Vec<usize>), usize)| {
        let cells = columns.iter().filter_map(|&at| Some((at, table.cell(row, at)?)));
        let (at, cell) = cells.min_by_key(|(_, cell)| is_blank(cell))?;
        let is_marked_again = !table.places(Role::Grade(number)).is_empty();
        let grade = earlier(Role::Grade(number));
        if is_marked_again && cell.is_empty() && grade.or(earlier(Role::Answer(number))).is_none() {
            return None;
        }
        pupil.columns.push((Role::Answer(number), at));
        let cell = whole.as_deref().unwrap_or(cell);
        let typed = match cell.strip_prefix('\'') {
            // A spreadsheet's user types an apostrophe to keep a cell as text.
            Some(rest) if !is_marked_again && !rest.contains('\'') => rest,
            _ => unguarded(cell),
        };
        let is_as_typed = typed != cell && grade != Some("unreadable");
        let date = (!is_as_typed && was_made_a_date(question, typed)).then(|| format!(
            "The spreadsheet has turned the answer into a date, `{}`. Format the column as text and type it again.",
            clip(typed)
        ));
        let kept = earlier(Role::Comment(number)).filter(|it| it.starts_with(NOT_MARKED));
        Some(Given { number, typed: typed.into(), doubt: kept.map(String::from).or(date) })
    };
    sheet.exercise.questions.iter().zip(&sheet.columns).zip(1..).filter_map(given).collect()
}

/// The last cell with any beyond the header, if it is the only answer that they can be from.
fn spilled(
    table: &Responses,
    row: &Record,
    columns: &[Vec<usize>],
    pupil: &mut Pupil,
) -> Option<String> {
    let end =
        row.cells.iter().rposition(|cell| !cell.is_empty()).filter(|&end| end >= table.width)?;
    let last = table.columns[..table.width].iter().rposition(|it| !it.words[0].is_empty())?;
    if columns.concat() == [last] {
        return Some(row.cells[last..=end].join(&table.separator.to_string()));
    }
    pupil.notes.push(format!(
        "The row has more cells than the header, so its answers may be out of step. Put quotes round any that holds `{}`.",
        table.separator.escape_debug()
    ));
    None
}

fn was_made_a_date(question: &Question, typed: &str) -> bool {
    match &question.0.wanted {
        Wanted::Free => false,
        Wanted::Number { value, .. } if value.is_integer() => is_date(typed),
        _ => {
            is_date(typed)
                || (is_day_number(typed) && judge(&question.0, typed).grade != Grade::Right)
        }
    }
}
