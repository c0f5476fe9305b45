//! The puzzles that the variants of a sheet are drawn from.

use std::ops::RangeInclusive;

use super::keys::{File, Tier};
use super::values::{Word, WordList};
use crate::error::{Error, Result};
use crate::puzzle::{Puzzle, resized, row_shape, shape};
use crate::text::commas;

/// The most puzzles that the ranges may take in.
const MAX_POOL: usize = 1_000;

impl File {
    /// The key of the ranges that a tier's variants are drawn from.
    pub fn key_of_ranges(&self, tier: Option<Tier>) -> String {
        let has_own = |tier: &Tier| self.tiers.get(tier).is_some_and(|it| it.variants.is_some());
        Tier::key(tier.filter(has_own), "variants")
    }
}

/// The least and the most. An end that is "any" is taken from the range that is usual `near` the other.
pub fn range(
    key: &str,
    words: &Option<WordList>,
    near: impl Fn(usize) -> RangeInclusive<usize>,
) -> Result<Option<RangeInclusive<usize>>> {
    let Some(WordList(words)) = words else { return Ok(None) };
    let is_open = |end: usize| words[end].0 == "any";
    match words.iter().map(|word| word.0.parse().ok()).collect::<Vec<Option<usize>>>()[..] {
        [Some(only)] => Ok(Some(only..=only)),
        [Some(least), Some(most)] if least <= most => Ok(Some(least..=most)),
        [Some(least), None] if is_open(1) => Ok(Some(least..=*near(least).end())),
        [None, Some(most)] if is_open(0) => Ok(Some(*near(most).start()..=most)),
        _ => Err(Error::input(format!("`{key}` takes the least and the most, such as [2, 4]."))
            .in_form("Give whole numbers, the fewest no larger than the most.")
            .about(key)),
    }
}

/// The numbers between two, and up to `spread` beyond them. They go down to 1 only from 1.
fn around(one: usize, other: usize, spread: usize) -> RangeInclusive<usize> {
    let (low, high) = (one.min(other), one.max(other));
    low.saturating_sub(spread).max(low.min(2))..=high.saturating_add(spread)
}

/// Every puzzle that the ranges take in, with the code that stands for it on a sheet.
pub fn pool(file: &File) -> Result<Vec<(String, Puzzle)>> {
    let ranges = file.variants.clone().unwrap_or_default();
    range("moves", &ranges.moves, |_| 0..=usize::MAX)?;
    if !file.can_vary() {
        return match file.variants {
            None => Ok(Vec::new()),
            Some(_) => Err(Error::input(
                "No question can vary, since each has a `puzzle`, `position`, `route` or `length` of its own.",
            ).in_form("No question can vary, since each has a puzzle, moves or a length of its own.")),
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
            )
            .beyond_form());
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
    let near = |own: usize| move |end: usize| around(own, end, 2);
    let frogs = range("frogs", &ranges.frogs, near(m))?.unwrap_or(around(m, m, spread));
    let toads = range("toads", &ranges.toads, near(n))?.unwrap_or(around(n, n, spread));
    let gaps = range("gaps", &ranges.gaps, near(g))?.unwrap_or(g..=g);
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
