//! The teacher's key.

use super::headed;
use super::worksheet::{exhibits, prompt};
use crate::draw::render::canvas::Canvas;
use crate::error::Result;
use crate::exercise::ask::{Placeholders, Wanted};
use crate::exercise::{Exercise, Question};
use crate::puzzle::Route;
use crate::text::{colon, escape};

/// A longer route, or one on a larger board, is given without its positions.
const MOST_MOVES_SHOWN: usize = 60;
const MOST_STONES_SHOWN: usize = 15;

pub(super) fn key(sheets: &[Exercise], title: &str, canvas: &mut Canvas) -> Result<String> {
    let mut html = if sheets.len() > 1 { overview(sheets) } else { String::new() };
    if let Some(table) = sheets[0].results(true)? {
        html += &format!("<h2 class=\"part\">{}</h2>{table}\n", sheets[0].phrase("results"));
    }
    let mut parts = vec![headed("key", &format!("<h1>{}</h1>", escape(title)), &html)];
    for sheet in sheets {
        let facts = sheet.main_facts()?;
        let pieces = escape(Placeholders::new(&sheet.file, &facts).pieces()?);
        let header = match sheet.label() {
            "" => format!("<h2 class=\"part\">{pieces}</h2>\n"),
            label => format!(
                "<h2 class=\"part\">{} {}{} {pieces}</h2>\n",
                sheet.phrase("sheet"),
                escape(label),
                colon()
            ),
        };
        let mut html = String::new();
        for (question, number) in sheet.questions.iter().zip(1..) {
            let asked = &question.0;
            let mut body = prompt(question) + &exhibits(question, facts.puzzle(), canvas, true);
            body += &match (&asked.solution, &asked.wanted) {
                (_, Wanted::Table(_)) => String::new(),
                (_, Wanted::Route { example, .. }) => steps(example),
                (Some(answer), _) => format!(
                    "<p class=\"answer\">{}{} <bdi>{}</bdi></p>",
                    question.phrase("answer"),
                    colon(),
                    escape(answer)
                ),
                (None, _) => {
                    format!("<p class=\"answer\">{}</p>", question.phrase("teacher_marks"))
                }
            };
            let bare = Placeholders::new(&sheet.file, &facts)
                .with("answer", question.solution().unwrap_or(""));
            let bare_kinds =
                "how_many table score strategy induction shapes theorem heuristic choice";
            let repeats = |worked: &&String| {
                let usual = |kind| bare.phrase(&format!("{kind}_worked"));
                bare_kinds.split(' ').any(|kind| usual(kind).as_ref() == Ok(worked))
            };
            if let Some(worked) = asked.worked.as_ref().filter(|worked| !repeats(worked)) {
                body += &question.written(worked);
            }
            html +=
                &format!("<section><h3>{number}</h3><div class=\"body\">{body}</div></section>\n");
        }
        parts.push(headed("key", &header, &html));
    }
    Ok(parts.concat())
}

/// Every sheet's answers in one table, for marking a pile of paper.
fn overview(sheets: &[Exercise]) -> String {
    let most = sheets.iter().map(|sheet| sheet.questions.len()).max().unwrap_or(0);
    let heads: String = (1..=most).map(|number| format!("<th>{number}</th>")).collect();
    let cell = |question: Option<&Question>| {
        let answer = question.map_or(String::new(), |question| match &question.0.wanted {
            Wanted::Route { example, .. } => {
                let unit = question.0.file.phrase(&example.puzzle().unit().phrase());
                format!("{} {unit}", example.len())
            }
            _ => question.solution().unwrap_or("–").to_string(),
        });
        format!("<td><bdi>{}</bdi></td>", escape(answer))
    };
    let row = |sheet: &Exercise| {
        let cells: String = (0..most).map(|index| cell(sheet.questions.get(index))).collect();
        format!("<tr><th scope=\"row\">{}</th>{cells}</tr>\n", escape(sheet.label()))
    };
    format!(
        "<table class=\"overview\"><thead><tr><th>{}</th>{heads}</tr></thead><tbody>\n{}</tbody></table>\n",
        sheets[0].phrase("sheet"),
        sheets.iter().map(row).collect::<String>()
    )
}

/// Each move with the position after it, laid out as on the pupil's sheet.
fn steps(route: &Route) -> String {
    let board = route.puzzle().board();
    if route.moves().len() > MOST_MOVES_SHOWN || board.stones() > MOST_STONES_SHOWN {
        return String::new();
    }
    let step = |((step, position), number): ((_, crate::Position), usize)| {
        format!(
            "<div><small>{number}</small><b>{step}</b><code>{}</code></div>",
            escape(position.one_line())
        )
    };
    let steps: String = route.moves().iter().zip(route.walk().skip(1)).zip(1..).map(step).collect();
    format!("<div class=\"steps\" dir=\"ltr\">{steps}</div>")
}
