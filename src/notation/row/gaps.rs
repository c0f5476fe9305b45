//! Finds which of a row's symbols stand for empty stones.

use crate::error::{Error, Result};
use crate::notation::characters::{is_gap, is_separator, is_usual_gap};
use crate::notation::symbols::BLANK;
use crate::text::{clip, symbols_in};

/// The symbol on each stone, with `_` for a gap. `text` is what the symbols were cut from.
pub(super) fn with_gaps<'a>(mut symbols: Vec<&'a str>, text: &str) -> Result<Vec<&'a str>> {
    if kinds(&symbols).len() > 2 || symbols.iter().any(|symbol| is_gap(symbol)) {
        symbols.retain(|&symbol| symbol != BLANK);
    }
    // A phone makes the first letter a capital: `Fff_ttt`.
    if let [first, second, ref rest @ ..] = symbols[..]
        && first.to_lowercase() == second
        && rest.len() > 1
        && !rest.contains(&first)
        && rest.iter().any(|&other| other != second && !is_gap(other))
    {
        symbols[0] = second;
    }
    let is_empty = |symbol: &str| is_gap(symbol) || symbol == BLANK;
    if symbols.iter().any(|symbol| is_empty(symbol)) {
        return Ok(emptied(&symbols, &is_empty));
    }
    let runs: Vec<&[&str]> = symbols.chunk_by(|a, b| a == b).collect();
    let shown = clip(text);
    let write = "Write `_` for each empty stone, as in";
    let likeliest = match runs[..] {
        [] => {
            return Err(Error::input(
                "No puzzle was given. Write a size such as 3, or a row such as FFF_TTT.",
            ));
        }
        [left, right] if has_one_space(text, left.len()) => {
            return Ok([left, &["_"], right].concat());
        }
        [left, right] if !is_usual_gap(left[0]) && !is_usual_gap(right[0]) => {
            let mend = joined(&[left, &["_"], right].concat());
            return Err(Error::input(format!("`{shown}` has no gap. {write} {mend}.")));
        }
        [left, middle, right] if left[0] != right[0] && !are_sizes(&symbols) => {
            let end = if likeness(left) > likeness(right) { left } else { right };
            if likeness(middle) >= likeness(end) {
                return Ok(emptied(&symbols, &|symbol| symbol == middle[0]));
            }
            Some(end[0])
        }
        _ => symbols.iter().copied().find(|symbol| is_usual_gap(symbol)),
    };
    let unclear = format!("It is not clear which stone of `{shown}` is empty. {write}");
    let mend = likeliest.map(|gap| emptied(&symbols, &|symbol| symbol == gap));
    Err(Error::input(match mend {
        Some(mend) if matches!(kinds(&mend).len(), 1 | 2) => {
            format!("{unclear} {}.", joined(&mend))
        }
        Some(mend) if kinds(&mend).len() > 2 => format!("{unclear} FFF_TTT. {}", teams(&mend)),
        _ => format!("{unclear} FFF_TTT. Or give a size, as in 4+3."),
    }))
}

/// The different pieces, in order. It looks no further than the 40th.
pub(super) fn kinds<'a>(stones: &[&'a str]) -> Vec<&'a str> {
    let mut kinds = Vec::new();
    for &stone in stones {
        if kinds.len() < 40 && ![BLANK, "_"].contains(&stone) && !kinds.contains(&stone) {
            kinds.push(stone);
        }
    }
    kinds
}

fn emptied<'a>(symbols: &[&'a str], is_empty: &dyn Fn(&str) -> bool) -> Vec<&'a str> {
    symbols.iter().map(|&symbol| if is_empty(symbol) { "_" } else { symbol }).collect()
}

/// How much a run looks like the gaps: by its symbol, and then by being short.
fn likeness(run: &[&str]) -> (u8, isize) {
    let rank = match run[0] {
        word if is_usual_gap(word) && word.len() > 1 => 3,
        symbol if is_usual_gap(symbol) => 2,
        symbol => "e E o O x X * = | ~ ·".split(' ').any(|mark| mark == symbol).into(),
    };
    (rank, -(run.len() as isize))
}

/// Whether it may give the numbers of frogs, gaps and toads, as `4, 1, 3` may.
fn are_sizes(symbols: &[&str]) -> bool {
    symbols.len() == 3 && symbols.iter().all(|one| one.parse().is_ok_and(|size: usize| size > 0))
}

/// Whether the row is two unbroken runs, the first of this length, with one space between them.
fn has_one_space(text: &str, first_run: usize) -> bool {
    let text = text.trim_matches(is_separator);
    text.split_once(char::is_whitespace).is_some_and(|(left, right)| {
        symbols_in(left).count() == first_run && !right.contains(char::is_whitespace)
    })
}

fn joined(stones: &[&str]) -> String {
    let are_long = stones.iter().any(|symbol| symbols_in(symbol).count() > 1);
    clip(&stones.join(if are_long { " " } else { "" }))
}

/// How to put pieces in teams, shown on these stones if the two sides of the gap share no piece.
///
/// The goal is given too: by default each team would have to reverse, which its pieces cannot.
pub(super) fn teams(stones: &[&str]) -> String {
    let is_plain = |one: &&str| symbols_in(one).count() == 1 && !["#", "?", "\\"].contains(one);
    let row = stones.concat();
    let gaps = "_".repeat(row.matches('_').count());
    let sides = row.split_once(&gaps).filter(|(left, right)| {
        let are_apart =
            !left.is_empty() && !right.is_empty() && !left.contains(|c| right.contains(c));
        are_apart && stones.len() < 30 && stones.iter().all(is_plain)
    });
    let (left, gaps, right) = sides.map_or(("ABC", "_", "XYZ"), |(a, b)| (a, &gaps, b));
    format!(
        "If the pieces have their own names, put them in teams in a puzzle file: \
         start = \"{left}{gaps}{right}\", goal = \"{right}{gaps}{left}\" and teams = [\"{left}\", \"{right}\"]."
    )
}
