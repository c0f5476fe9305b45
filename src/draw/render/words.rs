//! A picture's parts as plain text. A drawing gives its description.

use super::part::{Part, Span};

pub fn lines(parts: &[Part]) -> String {
    Vec::from_iter(parts.iter().filter_map(told)).join("\n")
}

pub fn joined(words: &[Span]) -> String {
    let text = |(Span::Plain(text) | Span::Bold(text) | Span::Move(text)): &Span| text.clone();
    Vec::from_iter(words.iter().map(text)).join(" ")
}

fn told(part: &Part) -> Option<String> {
    Some(match part {
        Part::Paragraph(words) => joined(words),
        Part::Drawing(drawing) | Part::Plot(drawing, _) => drawing.description.clone(),
        Part::Key(entries) => Vec::from_iter(entries.iter().map(|(_, it)| &it[..])).join(", "),
        Part::Table(grid) | Part::Data(grid) => {
            let rows = [&grid.headings].into_iter().chain(&grid.rows).map(|row| row.join(" | "));
            Vec::from_iter(grid.title.iter().cloned().chain(rows)).join("\n")
        }
        Part::Folded(..) => return None,
        Part::Figure(caption, parts) => format!("{}: {}", joined(caption), lines(parts)),
        Part::Row(parts) | Part::Gallery(parts) => lines(parts),
        Part::Dressed(_, part, _) => told(part)?,
    })
}
