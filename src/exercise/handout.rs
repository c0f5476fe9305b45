//! The sheets for a class: one for each tier, or several variants of like difficulty.

use super::Exercise;
use super::ask::{MAX_ROWS, budget};
use super::file::{Tier, pool, range};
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
#[derive(Clone, Debug, Default)]
pub struct Handout {
    sheets: Vec<Exercise>,
    notes: Vec<String>,
    /// The same notes. One that is about a key is a warning.
    pub(crate) remarks: Vec<Error>,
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

    fn note(&mut self, remark: Error) {
        self.notes.push(remark.to_string());
        self.remarks.push(remark);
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
        let mut handout = Handout { sheets, ..Handout::default() };
        if handout.sheets.iter().any(|sheet| sheet.file.variants.is_some()) {
            let unused =
                "The ranges under [variants] are not used, since no variants were asked for.";
            handout.note(Error::input(unused).in_form("It can give neighbours different puzzles."));
        }
        Ok(handout)
    }

    /// Up to `count` variants of each tier's sheet. The same seed gives the same ones on every machine.
    pub fn variants(&self, count: usize, seed: u64) -> Result<Handout> {
        if !(1..=MAX_VARIANTS).contains(&count) {
            return Err(
                Error::input(format!("Ask for 1 to {MAX_VARIANTS} variants.")).about("count")
            );
        }
        let mut handout = Handout::default();
        let mut random = Random::new(seed);
        let mut easier: Option<(String, usize)> = None;
        for (sheet, tier) in self.handout()?.sheets.into_iter().zip(self.file.tiers_in_use("")?) {
            let (name, key) =
                (tier.map(Tier::name).unwrap_or_default(), self.file.key_of_ranges(tier));
            let named =
                |it: Error| if name.is_empty() { it } else { it.at(format!("Tier {name}")) };
            let (sheets, note, lengths) =
                vary(sheet, count, &mut random).map_err(|error| named(error).about(&key))?;
            handout.sheets.extend(sheets);
            handout.note(named(note).about(""));
            if let (Some((other, most)), Some(least)) = (&easier, lengths.iter().min())
                && least <= most
                && !self.file.tiers.is_empty()
            {
                let why = format!(
                    "Some of its variants are no harder than one for {other}. Give each tier its own fewest and most moves."
                );
                handout.note(named(Error::input(why)).about(Tier::key(tier, "variants.moves")));
            }
            easier = lengths.into_iter().max().map(|most| (name, most));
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

/// The variants of one sheet, a note on them, and the lengths of their solutions.
fn vary(
    sheet: Exercise,
    count: usize,
    random: &mut Random,
) -> Result<(Vec<Exercise>, Error, Vec<usize>)> {
    let (file, pool) = (&sheet.file, pool(&sheet.file)?);
    if pool.is_empty() {
        let note = Error::input(
            "Only 1 distinct variant exists. Variants change the size of a row, in questions with no puzzle of their own.",
        );
        let note = note.in_file("For other puzzles, list `puzzles` under [variants].");
        return Ok((vec![sheet], note, Vec::new()));
    }
    let moves = file.variants.as_ref().and_then(|ranges| ranges.moves.clone());
    let allowed = range("moves", &moves, |_| 0..=usize::MAX)?;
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
            Err(error) => unfit.push((code, error)),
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
            Err(error) => unfit.push((code, error)),
        }
        if sheets.len() == count {
            break;
        }
    }
    let mut note = match sheets.len() {
        0 => {
            let none =
                Error::input("No puzzle in [variants] has a minimum in the range of `moves`.")
                    .in_form("No puzzle of these sizes takes that many moves.");
            let first = unfit.into_iter().next().map(|(code, error)| error.at(code));
            return Err(first.unwrap_or(none).at("There are no variants"));
        }
        made if made == count => format!("{}.", counted(made, "variant")),
        made => format!(
            "Only {} {}, not {count}. Print {} copies of each, or widen the ranges.",
            counted(made, "distinct variant"),
            if made == 1 { "exists" } else { "exist" },
            count.div_ceil(made)
        ),
    };
    let mut wants_ranges = sheets.len() < count;
    if let (Some(least), Some(most)) = (lengths.iter().min(), lengths.iter().max()) {
        note +=
            &format!(" Their shortest solutions take from {least} to {most} {}.", pool[0].1.unit());
        if *most > 2 * least {
            note += " That is a wide spread: a range of moves narrows it.";
            wants_ranges = true;
        }
    }
    let mut note = match unfit.first() {
        None => Error::input(note),
        Some((code, error)) => error.clone().at(format_args!(
            "{note} Left out: {} that the questions do not fit, such as {code}",
            counted(unfit.len(), "puzzle")
        )),
    };
    if wants_ranges {
        note = note.in_file("Ranges go under [variants], as in `moves = [least, most]`.");
    }
    Ok((sheets, note, lengths))
}
