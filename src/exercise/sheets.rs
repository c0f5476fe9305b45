//! What one pupil is given: a sheet, with its own puzzle and the table that the class shares.

use super::ask::{Facts, Grid, MAX_ROWS, Placeholders, Row, quantities};
use super::file::{File, Results, Tier, Word, pool};
use crate::error::{Error, Result};
use crate::puzzle::Puzzle;
use crate::text::{clip, list};

/// The one sheet that has this label.
pub(super) fn file_labelled(whole: &File, label: &str) -> Result<File> {
    let wanted = squeezed(label);
    let tiers = whole.tiers_in_use("")?;
    let files: Vec<File> = tiers.iter().map(|&tier| whole.for_tier(tier)).collect();
    for (tier, file) in tiers.iter().zip(&files) {
        let names =
            [file.sheet.clone(), tier.map(Tier::name), (files.len() == 1).then(String::new)];
        for name in names.iter().flatten().map(|name| squeezed(name)) {
            let Some(code) = wanted.strip_prefix(&name).or(wanted.strip_suffix(&name)) else {
                continue;
            };
            if code.is_empty() {
                return Ok(file.clone());
            }
            let mut all = pool(file)?;
            // Sheets that were printed before tiers took the exercise's ranges have the usual ones.
            if tier.is_some() {
                all.extend(pool(&File { variants: None, ..file.clone() }).unwrap_or_default());
            }
            if let Some((code, puzzle)) = all.iter().find(|(own, _)| squeezed(own) == code) {
                return Ok(file.for_variant(code, puzzle));
            }
        }
    }
    let known = list(files.iter().flat_map(|file| &file.sheet), "or");
    let unknown =
        format!("There is no sheet `{}`. Copy the label from the top of the sheet", clip(label));
    Err(Error::input(match (wanted.is_empty(), known.is_empty()) {
        (true, _) => format!("No sheet is named. It should be {known}."),
        (_, true) => format!("{unknown}."),
        _ => format!("{unknown}: it starts with {known}."),
    }))
}

/// The puzzle at the head of a sheet: the exercise's own, or else that of its first question.
pub(super) fn main_facts(file: &File, first: &Facts) -> Result<Facts> {
    match file.puzzle {
        Some(_) => Ok(Facts::among(&mut vec![first.clone()], &file.puzzle_for(None)?)),
        None => Ok(first.clone()),
    }
}

/// Finds now whatever would stop a sheet from being printed later.
pub(super) fn check_sheet(
    whole: &File,
    tier: Option<Tier>,
    file: &File,
    facts: &Facts,
) -> Result<()> {
    let words = Placeholders::new(file, facts);
    let fill = |text: &Option<String>| words.fill(text.as_deref().unwrap_or_default());
    fill(&whole.text).map_err(|error| error.under("text"))?;
    fill(&file.text).map_err(|error| error.within("`text`", Tier::key(tier, "text")))?;
    words.phrase("aim")?;
    file.board_for(facts.puzzle()).map_err(|error| error.under("board").beyond_form())?;
    if file.variants.is_some() {
        pool(file).map_err(|error| error.within("[variants]", whole.key_of_ranges(tier)))?;
    }
    Ok(())
}

/// The table of results that the class shares, with its answers.
pub(super) fn results_table(whole: &File) -> Result<Option<Grid>> {
    if whole.results.is_none() {
        return Ok(None);
    }
    let file = whole.for_tier(whole.tiers_in_use("")?[0]);
    let Some(Results { of, rows }) = &file.results else { return Ok(None) };
    let table = || {
        let columns = quantities(of)?;
        let names = rows.as_ref().map_or(&[][..], |rows| &rows.0);
        if !(1..=MAX_ROWS).contains(&names.len()) {
            let why =
                format!("It needs tiers, or 1 to {MAX_ROWS} `rows` such as rows = [1, 2, 3].");
            return Err(Error::input(why).beyond_form());
        }
        let main = file.puzzle_for(None).or_else(|_| Puzzle::classic(1))?;
        let mut rows: Vec<Row> = Vec::new();
        for Word(name) in names {
            let puzzle = file.beside(&main, name)?;
            if rows.iter().all(|row| *row.facts.puzzle() != puzzle) {
                rows.push(Row::new(puzzle, &columns)?);
            }
        }
        Ok(Grid { columns, rows })
    };
    table().map(Some).map_err(|error| error.within("[results]", "results"))
}

/// Only the letters and digits, in lower case: pupils copy labels loosely.
pub(super) fn squeezed(text: &str) -> String {
    text.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}
