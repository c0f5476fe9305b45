//! Pictures of arguments: the ledger, the count, a guess and an explanation.

use super::html::{Canvas, heading, paragraph};
use super::{report, strings};
use crate::api::Explanation;
use crate::draw::{Draw, Picture, Table};
use crate::proof::{Conjecture, Counting, Ledger};
use crate::text::commas;

/// The most values of a conjecture that are shown.
const MAX_VALUES: usize = 30;

pub(in crate::draw) fn ledger(ledger: &Ledger) -> Picture {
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

pub(in crate::draw) fn counting(counting: &Counting) -> Picture {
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

pub(in crate::draw) fn conjecture(conjecture: &Conjecture) -> Picture {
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
    let mut canvas = Canvas::default();
    let mut body = table.html(&mut canvas);
    if shown < given {
        body += &paragraph(format!("These are the first {shown} of {} values.", commas(given)));
    }
    Picture::new(canvas, body + &heading(conjecture))
}

pub(in crate::draw) fn explanation(why: &Explanation) -> Picture {
    let mut canvas = Canvas::default();
    let mut body = why.puzzle().title().map(heading).unwrap_or_default();
    let untangled = why.strings().map(|strings| (strings.to_string(), strings));
    for text in why.paragraphs() {
        body += &match why.exhibits.iter().find(|exhibit| exhibit.to_string() == *text) {
            Some(exhibit) => report::block(&mut canvas, exhibit),
            None => paragraph(text),
        };
        if let Some((_, strings)) = untangled.as_ref().filter(|(said, _)| said == text) {
            body += &strings::start_and_goal(&mut canvas, strings);
        }
    }
    Picture::new(canvas, body)
}
