//! Pictures of arguments: the ledger, the count, a guess and an explanation.

use super::canvas::Canvas;
use super::part::{Part, heading, paragraph};
use super::{report, strings};
use crate::api::Explanation;
use crate::draw::{Draw, Picture, Table};
use crate::proof::{Conjecture, Counting, Ledger};
use crate::text::commas;

/// The most values of a conjecture that are shown.
const MAX_VALUES: usize = 30;

pub fn ledger(ledger: &Ledger) -> Picture {
    let entries = ledger.entries();
    let headings = ["move", "what happens", "pairs reversed", "stones travelled"];
    let table = Table::new(headings).filled(entries.len() + 1, &mut |number| {
        let Some(entry) = number.checked_sub(1).map(|index| entries[index]) else {
            return ["0", "start", "0", "0"].map(String::from).to_vec();
        };
        let (step, way) = (entry.step(), if entry.is_backward() { ", backward" } else { "" });
        let what = format!("{} {step}{way}", step.kind());
        vec![commas(number), what, commas(entry.pairs()), commas(entry.distance())]
    });
    table.picture()
}

pub fn counting(counting: &Counting) -> Picture {
    let [pairs, distance, jumps, slides, moves] = [
        counting.pairs(),
        counting.distance(),
        counting.jumps(),
        counting.slides(),
        counting.moves(),
    ]
    .map(commas);
    let mut table = Table::new(["what is counted", "how", "number"]);
    table.row(["pairs to reverse", "a piece from each side", &pairs]);
    table.row(["stones to travel", "all pieces together", &distance]);
    table.row(["jumps", "one for each pair", &jumps]);
    table.row(["slides", &format!("{distance} − 2 × {jumps}"), &slides]);
    table.row(["moves", &format!("{jumps} + {slides}"), &moves]);
    table.picture()
}

pub fn conjecture(conjecture: &Conjecture) -> Picture {
    let rows = conjecture.differences();
    let given = rows.first().map_or(0, Vec::len);
    let shown = given.min(MAX_VALUES);
    let ns = (0..shown).map(|index| (conjecture.first() as u128 + index as u128).to_string());
    let mut table = Table::new(["n".to_string()].into_iter().chain(ns));
    for (order, row) in rows.iter().enumerate().take(shown) {
        let name = match order {
            0 => "value".to_string(),
            1 => "difference".to_string(),
            2 => "2nd difference".to_string(),
            3 => "3rd difference".to_string(),
            4..=20 => format!("{order}th difference"),
            _ => format!("difference {order}"),
        };
        let cells = vec![String::new(); order].into_iter().chain(row.iter().map(commas));
        table.row([name].into_iter().chain(cells.take(shown)).collect::<Vec<_>>());
    }
    let mut parts = vec![Part::Table(table.grid())];
    if shown < given {
        parts.push(paragraph(format!("These are the first {shown} of {} values.", commas(given))));
    }
    parts.push(heading(conjecture));
    Picture::of(parts)
}

pub fn explanation(why: &Explanation) -> Picture {
    let mut canvas = Canvas::default();
    let mut parts = Vec::from_iter(why.puzzle().title().map(heading));
    let untangled = why.strings().map(|strings| (strings.to_string(), strings));
    for text in why.paragraphs() {
        match why.exhibits.iter().find(|exhibit| exhibit.to_string() == *text) {
            Some(exhibit) => parts.extend(report::block(&mut canvas, exhibit)),
            None => parts.push(paragraph(text)),
        }
        if let Some((_, strings)) = untangled.as_ref().filter(|(said, _)| said == text) {
            parts.push(strings::start_and_goal(&mut canvas, strings));
        }
    }
    Picture::new(canvas, parts)
}
