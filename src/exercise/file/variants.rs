//! The puzzles that the variants of a sheet are drawn from.

use std::ops::RangeInclusive;

use super::keys::File;
use super::values::{Word, WordList};
use crate::error::{Error, Result};
use crate::puzzle::{Puzzle, resized, row_shape, shape};
use crate::text::commas;

/// The most puzzles that the ranges may take in.
const MAX_POOL: usize = 1_000;

pub fn range(key: &str, words: &Option<WordList>) -> Result<Option<RangeInclusive<usize>>> {
    let Some(WordList(words)) = words else { return Ok(None) };
    match words.iter().map(|word| word.0.parse().ok()).collect::<Vec<Option<usize>>>()[..] {
        [Some(only)] => Ok(Some(only..=only)),
        [Some(least), Some(most)] if least <= most => Ok(Some(least..=most)),
        _ => Err(Error::input(format!("`{key}` takes the least and the most, such as [2, 4]."))),
    }
}

/// Every puzzle that the ranges take in, with the code that stands for it on a sheet.
pub fn pool(file: &File) -> Result<Vec<(String, Puzzle)>> {
    let ranges = file.variants.clone().unwrap_or_default();
    range("moves", &ranges.moves)?;
    if !file.can_vary() {
        return match file.variants {
            None => Ok(Vec::new()),
            Some(_) => Err(Error::input(
                "No question can vary, since each has a `puzzle`, `position`, `route` or `length` of its own.",
            )),
        };
    }
    let main = file.puzzle_for(None)?;
    let has_sizes = ranges.frogs.is_some() || ranges.toads.is_some() || ranges.gaps.is_some();
    let too_many =
        || Error::input(format!("The ranges take in more than {} puzzles.", commas(MAX_POOL)));
    if let Some(WordList(names)) = &ranges.puzzles {
        if has_sizes {
            return Err(Error::input(
                "Give `puzzles`, or ranges of `frogs`, `toads` and `gaps`, but not both.",
            ));
        }
        if names.len() > MAX_POOL {
            return Err(too_many());
        }
        let coded = |(index, name): (usize, &Word)| {
            Ok((format!("P{}", index + 1), file.beside(&main, &name.0)?))
        };
        return names.iter().enumerate().map(coded).collect();
    }
    if shape(&main).is_none() && file.variants.is_none() {
        return Ok(Vec::new());
    }
    let [m, g, n] = row_shape(&main)?;
    let spread = if has_sizes { 0 } else { 2 };
    let about = |number: usize| number.saturating_sub(spread).max(number.min(2))..=number + spread;
    let frogs = range("frogs", &ranges.frogs)?.unwrap_or(about(m));
    let toads = range("toads", &ranges.toads)?.unwrap_or(about(n));
    let gaps = range("gaps", &ranges.gaps)?.unwrap_or(g..=g);
    let counts = [&frogs, &toads, &gaps].map(|all| all.clone().take(MAX_POOL + 1).count());
    if counts.iter().product::<usize>() > MAX_POOL {
        return Err(too_many());
    }
    let mut pool = Vec::new();
    for gaps in gaps {
        for (m, n) in frogs.clone().flat_map(|m| toads.clone().map(move |n| (m, n))) {
            let between = if gaps == 1 { String::new() } else { format!("G{gaps}") };
            pool.push((format!("F{m}{between}T{n}"), resized(&main, [m, gaps, n])?));
        }
    }
    Ok(pool)
}
