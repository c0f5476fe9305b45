//! Turns the rows of a table into a class, in which each hand-in counts once.

use std::collections::BTreeMap;

use super::cells::moment;
use super::headings::Role;
use super::pupil::Pupil;
use super::responses::Responses;
use super::row::{self, NOT_MARKED};
use super::{Marks, doubt, reading};
use crate::error::Result;
use crate::exercise::Exercise;
use crate::exercise::answer_line::Line;
use crate::exercise::file::File;
use crate::exercise::handout::puzzles_of;
use crate::exercise::judge::Grade;
use crate::exercise::sheets::squeezed;

/// Marks a table against the only version of an exercise.
pub(super) fn mark(exercise: Exercise, table: &Responses) -> Result<Marks> {
    mark_versions((0, exercise), &[], table)?.settled()
}

/// Marks even a table whose columns are in doubt. The `others` are for rows that show which version they answer.
pub(super) fn mark_versions(
    (usual, mut exercise): (usize, Exercise),
    others: &[(usize, &File)],
    table: &Responses,
) -> Result<Marks> {
    let versions = [&[(usual, &exercise.file)], others].concat();
    let (mut sheets, mut in_columns) = (BTreeMap::new(), Vec::new());
    if exercise.file.tiers_in_use("")? == [None] {
        sheets.insert((usual, String::new()), Ok(table.sheet(exercise.clone())));
    }
    let mut pupils: Vec<Pupil> = Vec::new();
    let mut seen: BTreeMap<_, Vec<(usize, [String; 3])>> = BTreeMap::new();
    for row in &table.rows {
        let mut pupil = Pupil {
            line: row.line,
            name: table.name(row),
            id: table.first_of(row, &[Role::Id, Role::Username]),
            email: table.first_of(row, &[Role::Email]),
            sheet: table.cells(row, Role::Sheet).collect::<Vec<_>>().join(" "),
            version: usual,
            is_version_assumed: false,
            is_copied: Line::is_in(&table.text(row)),
            sent: row.cells.iter().find_map(|cell| moment(cell)),
            answers: Vec::new(),
            notes: Vec::new(),
            columns: table.read_in(row),
        };
        // A row of the blank table that nobody used.
        if row.cells.iter().filter(|cell| !cell.is_empty()).count()
            == table.cells(row, Role::Sheet).count()
        {
            continue;
        }
        match row::mark(&versions, table, row, &mut pupil, &mut sheets) {
            Ok(label) => in_columns.extend(label.map(|label| (row, label))),
            Err(error) => pupil.notes.push(format!("{NOT_MARKED} {error}")),
        }
        if !pupil.name.is_empty() {
            let who = pupil.who();
            let all = seen.entry(who[0].clone()).or_default();
            // A row with no ID or email may be any of those with its name.
            let may_be = |other: &[String; 3]| {
                other
                    .iter()
                    .zip(&who)
                    .all(|(own, its)| own == its || own.is_empty() || its.is_empty())
            };
            let mut namesakes = Vec::from_iter(all.iter_mut().filter(|it| may_be(&it.1)));
            let is_sure = namesakes.windows(2).all(|two| two[0].1 == two[1].1);
            if is_sure
                && let Some((at, own)) =
                    namesakes.iter_mut().find(|it| absorb(&mut pupils[it.0], &pupil))
            {
                *own = pupils[*at].who();
                continue;
            }
            let first = namesakes.first().map(|it| pupils[it.0].line);
            pupil.notes.extend(first.map(|first| format!("The same name is on line {first}.")));
            all.push((pupils.len(), who));
        }
        match &squeezed(&pupil.name)[..] {
            "" if pupil.name.is_empty() => pupil.notes.push("The row has no name.".to_string()),
            "total" | "totals" | "average" | "overallaverage" | "groupaverage" | "mean" => {
                pupil.notes.push("This looks like a row of totals, not a pupil.".to_string());
            }
            _ => {}
        }
        pupils.push(pupil);
    }
    let in_columns =
        in_columns.iter().flat_map(|(row, label)| Some((*row, sheets[label].as_ref().ok()?)));
    let doubt = doubt::find(table, &Vec::from_iter(in_columns));
    let had = sheets.iter().filter(|(key, _)| key.0 == usual).flat_map(|(_, sheet)| sheet);
    let had = Vec::from_iter(had.map(|sheet| &sheet.exercise));
    let columns = table.taken(&pupils);
    let mut notes = table.notes(&columns);
    notes.extend(reading::missing(
        pupils.iter_mut().filter(|it| it.version == usual).collect(),
        &had,
    ));
    if exercise.file.variants.is_some()
        && !pupils.is_empty()
        && pupils.iter().all(|pupil| pupil.sheet.is_empty())
    {
        notes.push("No row has a label in a column `sheet`, so all are marked on the exercise's own puzzle, not on a variant.".to_string());
    }
    if exercise.file.has_open_results() {
        // Without variants, the rows are all the tiers' puzzles, even those of which nothing was handed in.
        let tiers = exercise.handout()?;
        if had.iter().any(|sheet| tiers.sheets().iter().all(|tier| tier.label() != sheet.label())) {
            exercise.file.share_results(puzzles_of(had).into_iter());
        }
    }
    Ok(Marks { exercise, pupils, notes, columns, doubt })
}

/// Takes a later row of the same name into a pupil's own, if it repeats or corrects that.
///
/// Only a copied line is a correction: in a table typed from paper, each row is a sheet that someone handed in.
fn absorb(own: &mut Pupil, later: &Pupil) -> bool {
    let are_marked = !own.answers.is_empty() && !later.answers.is_empty();
    let line = later.line;
    let is_repeat = own.answers.len() == later.answers.len()
        && own.answers.iter().zip(&later.answers).all(|(own, its)| own.is_same(its));
    let note = if are_marked && own.sheet != later.sheet {
        return false;
    } else if are_marked && is_repeat {
        own.take_marks_of(later);
        format!("Line {line} has the same name and answers, and is not counted again.")
    } else if !later.is_copied || (!own.is_copied && !own.answers.is_empty()) {
        return false;
    } else if later.answers.is_empty() {
        let why = later.notes.join(" ").replace(NOT_MARKED, "");
        format!("Line {line} has the same name, but cannot be marked.{why}")
    } else {
        let times = own.sent.iter().flatten().zip(later.sent.iter().flatten());
        let is_older = are_marked && times.filter(|(own, its)| its < own).count() == 2;
        let [id, email] =
            [(&own.id, &later.id), (&own.email, &later.email)].map(|(a, b)| a.max(b).clone());
        let mut dropped = Pupil { id, email, ..later.clone() };
        if !is_older {
            std::mem::swap(own, &mut dropped);
        }
        own.take_marks_of(&dropped);
        let had = match dropped.answers.is_empty() {
            true => "could not be marked".to_string(),
            false => format!("had {} right", dropped.count(Grade::Right)),
        };
        let other = dropped.line;
        format!(
            "This replaces line {other}, which {had}. If they are two pupils, give them different names."
        )
    };
    own.notes.push(note);
    true
}
