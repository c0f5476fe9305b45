//! Turns the rows of a table into a class, in which each hand-in counts once.

use std::collections::BTreeMap;

use super::headings::Role;
use super::pupil::Pupil;
use super::responses::Responses;
use super::row::{self, NOT_MARKED};
use super::{Marks, doubt, reading};
use crate::error::Result;
use crate::exercise::Exercise;
use crate::exercise::handout::puzzles_of;
use crate::exercise::sheets::squeezed;

/// Marks even a table whose columns are in doubt.
pub(super) fn mark(mut exercise: Exercise, table: &Responses) -> Result<Marks> {
    let (mut sheets, mut in_columns) = (BTreeMap::new(), Vec::new());
    if exercise.file.tiers_in_use("")? == [None] {
        sheets.insert(String::new(), Ok(table.sheet(exercise.clone())));
    }
    let mut pupils: Vec<Pupil> = Vec::new();
    let (mut seen, mut hand_ins) = (BTreeMap::new(), BTreeMap::new());
    for row in &table.rows {
        let mut pupil = Pupil {
            line: row.line,
            name: table.name(row),
            id: table.first_of(row, &[Role::Id, Role::Username]),
            email: table.first_of(row, &[Role::Email]),
            sheet: table.cells(row, Role::Sheet).collect::<Vec<_>>().join(" "),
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
        match row::mark(&exercise, table, row, &mut pupil, &mut sheets) {
            Ok(label) => in_columns.extend(label.map(|label| (row, label))),
            Err(error) => pupil.notes.push(format!("{NOT_MARKED} {error}")),
        }
        if let Some(hand_in) = pupil.hand_in()
            && let first = *hand_ins.entry(hand_in).or_insert(pupils.len())
            && let Some(earlier) = pupils.get_mut(first)
        {
            earlier.take_marks_of(&pupil);
            earlier.notes.push(format!(
                "Line {} has the same name and answers, and is not counted again.",
                row.line
            ));
            continue;
        }
        let first = *seen.entry(pupil.who()).or_insert(row.line);
        if first != row.line && !pupil.name.is_empty() {
            pupil.notes.push(format!("The same name is on line {first}."));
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
    let had = Vec::from_iter(sheets.values().flatten().map(|sheet| &sheet.exercise));
    let columns = table.taken(&pupils);
    let mut notes = table.notes(&columns);
    notes.extend(reading::missing(&mut pupils, &had));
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
