//! The sheets for a class: one for each tier, or several variants of like difficulty.

use super::Exercise;
use super::ask::{MAX_ROWS, budget};
use super::file::{pool, range};
use crate::error::{Error, Result};
use crate::puzzle::{Puzzle, shape};
use crate::random::Random;
use crate::text::counted;

const MAX_VARIANTS: usize = 200;

/// Every sheet that a class is given.
///
/// ```
/// let exercise = frogs::exercise::Exercise::for_puzzle(&frogs::Puzzle::classic(3)?)?;
/// let handout = exercise.variants(4, 7)?;
/// assert_eq!(handout.sheets().len(), 4);
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Handout {
    sheets: Vec<Exercise>,
    notes: Vec<String>,
}

impl Handout {
    /// Each sheet, as an exercise of its own with a [`label`](Exercise::label).
    pub fn sheets(&self) -> &[Exercise] {
        &self.sheets
    }

    /// What the teacher should know: how hard the variants are, and if there are fewer than were asked for.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl Exercise {
    /// One sheet for each tier, or just one.
    pub fn handout(&self) -> Result<Handout> {
        let whole = self.with_answers()?;
        let sheet = |tier| match tier {
            None => Ok(whole.clone()),
            tier => Exercise::new(whole.file.for_tier(tier), ""),
        };
        let sheets: Vec<_> =
            whole.file.tiers_in_use("")?.into_iter().map(sheet).collect::<Result<_>>()?;
        let unused = "The ranges under [variants] are not used, since no variants were asked for.";
        let has_ranges = sheets.iter().any(|sheet| sheet.file.variants.is_some());
        Ok(Handout { sheets, notes: Vec::from_iter(has_ranges.then(|| unused.to_string())) })
    }

    /// Up to `count` variants of each tier's sheet. The same seed gives the same ones on every machine.
    pub fn variants(&self, count: usize, seed: u64) -> Result<Handout> {
        if !(1..=MAX_VARIANTS).contains(&count) {
            return Err(Error::input(format!("Ask for 1 to {MAX_VARIANTS} variants.")));
        }
        let mut handout = Handout { sheets: Vec::new(), notes: Vec::new() };
        let mut random = Random::new(seed);
        for sheet in self.handout()?.sheets {
            let tier =
                sheet.file.sheet.as_ref().map_or(String::new(), |tier| format!("Tier {tier}: "));
            let (sheets, note) = vary(sheet, count, &mut random)?;
            handout.sheets.extend(sheets);
            handout.notes.push(tier + &note);
        }
        if self.file.has_open_results() {
            let rows = puzzles_of(&handout.sheets);
            handout
                .sheets
                .iter_mut()
                .for_each(|sheet| sheet.file.share_results(rows.iter().cloned()));
        }
        Ok(handout)
    }
}

/// The different puzzles that some sheets have, the smallest first, as far as a table has room for them.
pub(super) fn puzzles_of<'a>(
    sheets: impl IntoIterator<Item = &'a Exercise>,
) -> Vec<(String, Puzzle)> {
    let mut rows: Vec<(String, Puzzle)> = Vec::new();
    for sheet in sheets {
        let is_new = |puzzle: &Puzzle| rows.iter().all(|row| row.1 != *puzzle);
        let puzzle = sheet.file.puzzle_for(None).ok().filter(is_new);
        rows.extend(puzzle.map(|puzzle| (sheet.label().to_string(), puzzle)));
    }
    rows.sort_by_key(|(_, puzzle)| (puzzle.board().stones(), shape(puzzle)));
    rows.truncate(MAX_ROWS);
    rows
}

/// The variants of one sheet, and a note on them.
fn vary(sheet: Exercise, count: usize, random: &mut Random) -> Result<(Vec<Exercise>, String)> {
    let (file, pool) = (&sheet.file, pool(&sheet.file)?);
    if pool.is_empty() {
        let note = "Only 1 distinct variant exists. For more, list `puzzles` under [variants], and leave `puzzle` out of the questions that should vary.";
        return Ok((vec![sheet], note.to_string()));
    }
    let allowed = range("moves", &file.variants.as_ref().and_then(|ranges| ranges.moves.clone()))?;
    let minimum = |puzzle: &Puzzle| {
        puzzle.solve_within(&budget()).decided().map(|route| route.map(|route| route.len()))
    };
    // An impossible puzzle has no minimum, and stays in for a question on whether it is possible.
    let mut found: Vec<(Option<usize>, &String, &Puzzle)> = Vec::new();
    let mut unfit = Vec::new();
    for (code, puzzle) in pool.iter() {
        match minimum(puzzle) {
            _ if found.iter().any(|other| other.2 == puzzle) => {}
            Ok(Some(moves)) if allowed.as_ref().is_some_and(|range| !range.contains(&moves)) => {}
            Ok(moves) => found.push((moves, code, puzzle)),
            Err(error) => unfit.push(error.at(code)),
        }
    }
    // Those nearest in length to the sheet's own puzzle come first. The seed orders those that are alike.
    random.shuffle(&mut found);
    let usual = minimum(&file.puzzle_for(None)?)?.unwrap_or(0);
    let step = usual / 3 + 1;
    found.sort_by_key(|(moves, ..)| moves.map_or(0, |moves| moves.abs_diff(usual) / step));
    let (mut sheets, mut lengths) = (Vec::new(), Vec::new());
    for (moves, code, puzzle) in found {
        match Exercise::new(file.for_variant(code, puzzle), "") {
            Ok(variant) => {
                sheets.push(variant);
                lengths.extend(moves);
            }
            Err(error) => unfit.push(error.at(code)),
        }
        if sheets.len() == count {
            break;
        }
    }
    let mut note = match sheets.len() {
        0 => {
            let none =
                Error::input("No puzzle in [variants] has a minimum in the range of `moves`.");
            return Err(unfit.into_iter().next().unwrap_or(none).at("There are no variants"));
        }
        made if made == count => format!("{}.", counted(made, "variant")),
        made => format!(
            "Only {} {}, not {count}. Print {} copies of each, or widen the ranges under [variants].",
            counted(made, "distinct variant"),
            if made == 1 { "exists" } else { "exist" },
            count.div_ceil(made)
        ),
    };
    if let (Some(least), Some(most)) = (lengths.iter().min(), lengths.iter().max()) {
        note +=
            &format!(" Their shortest solutions take from {least} to {most} {}.", pool[0].1.unit());
        if *most > 2 * least {
            note += " That is a wide spread: `moves = [least, most]` under [variants] narrows it.";
        }
    }
    if let Some(first) = unfit.first() {
        note += &format!(
            " Left out: {} that the questions do not fit, such as {first}",
            counted(unfit.len(), "puzzle")
        );
    }
    Ok((sheets, note))
}
