//! What each command prints, as text and as JSON, and its exit status.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use frogs::draw::{Draw, Picture};
use frogs::{Census, Check, Explanation, Move, Puzzle, Solution, Status, Theorem, catalog};
use serde::Serialize;
use serde_json::{Value, json};

const ANSWERED: u8 = 0;
const NOT_SOLVED: u8 = 1;
const OUT_OF_BUDGET: u8 = 3;

pub struct Report {
    text: String,
    json: Value,
    /// Kept out of `json`, where millions of moves would take a gigabyte.
    route: Option<Vec<Move>>,
    exit: u8,
}

impl Report {
    fn new(text: String, json: Value, exit: u8) -> Self {
        Self { text, json, route: None, exit }
    }

    fn of_search(status: Status, mut text: String, json: Value) -> Self {
        if status == Status::OutOfBudget {
            text += "\nTo search further, raise --max-memory or --max-positions.";
            return Self::new(text, json, OUT_OF_BUDGET);
        }
        Self::new(text, json, ANSWERED)
    }

    /// Adds how the puzzle was read.
    pub fn about(mut self, puzzle: &Puzzle) -> Self {
        self.json["puzzle"] = json!(puzzle);
        self.json["count"] = json!(puzzle.unit());
        self
    }

    pub fn print(self, as_json: bool) -> anyhow::Result<ExitCode> {
        #[derive(Serialize)]
        struct WithRoute<'a> {
            #[serde(flatten)]
            fields: &'a Value,
            route: &'a [Move],
        }
        let mut out = BufWriter::new(io::stdout().lock());
        let body = match (as_json, &self.route) {
            (false, _) => out.write_all(self.text.as_bytes()),
            (true, None) => serde_json::to_writer(&mut out, &self.json).map_err(Into::into),
            (true, Some(route)) => {
                serde_json::to_writer(&mut out, &WithRoute { fields: &self.json, route })
                    .map_err(Into::into)
            }
        };
        ignore_closed_pipe(body.and_then(|()| writeln!(out)).and_then(|()| out.flush()))?;
        Ok(self.exit.into())
    }
}

/// A reader that has seen enough, such as `head`, does not change the exit status.
pub fn ignore_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    written.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

pub fn solve(solution: &Solution) -> Report {
    let json = json!({ "status": solution.status(), "minimum": solution.minimum(), "lower_bound": solution.lower_bound() });
    let route = Some(solution.route().map_or(Vec::new(), |route| route.moves().to_vec()));
    Report { route, ..Report::of_search(solution.status(), solution.to_string(), json) }
}

pub fn census(census: &Census) -> Report {
    let whole =
        |value: Value| if census.status() == Status::OutOfBudget { Value::Null } else { value };
    let routes = json!(census.shortest_routes());
    let json = json!({
        "status": census.status(),
        "minimum": census.minimum(),
        "lower_bound": census.lower_bound(),
        "shortest_routes": if census.minimum().is_some() { routes } else { whole(routes) },
        "reachable": whole(json!(census.reachable())),
        "dead_ends": whole(json!(census.dead_ends())),
        "farthest": whole(json!(census.farthest())),
        "layers": census.layers(),
    });
    Report::of_search(census.status(), census.to_string(), json)
}

pub fn check(check: &Check) -> Report {
    let json = json!({
        "solved": check.is_solved(),
        "moves": check.route().moves().len(),
        "length": check.route().len(),
        "first_illegal": check.first_illegal(),
        "rule": check.rule(),
        "reason": check.reason(),
        "reading": check.reading(),
    });
    Report::new(
        format!("{}\n{check}", check.reading()),
        json,
        if check.is_solved() { ANSWERED } else { NOT_SOLVED },
    )
}

pub fn explain(explanation: &Explanation) -> Report {
    let solution = explanation.solution();
    let mut json = json!({
        "argument": explanation.argument(),
        "lower_bound": explanation.lower_bound(),
        "sharp": explanation.is_sharp(),
        "status": solution.status(),
        "minimum": solution.minimum(),
        "paragraphs": explanation.paragraphs(),
    });
    if let Some(score) = explanation.score() {
        json["score"] = json!(score);
    }
    Report::of_search(solution.status(), wrapped(explanation.paragraphs()), json)
}

/// A puzzle that is no family of rows has no theorem, which is an answer too.
pub fn theorem(theorem: &frogs::Result<Theorem>) -> Report {
    let paragraphs = match theorem {
        Ok(theorem) => theorem.paragraphs(),
        Err(why) => vec![format!("Nothing is proved for every size. {why}")],
    };
    let stated = theorem.as_ref().ok().and_then(|theorem| {
        Some(json!({ "formula": theorem.plain_formula()?, "proves": theorem.proves() }))
    });
    Report::new(
        wrapped(&paragraphs),
        json!({ "theorem": stated, "paragraphs": paragraphs }),
        ANSWERED,
    )
}

/// The puzzle and some pictures, as a page that needs nothing else.
pub fn page(puzzle: &Puzzle, pictures: &[Picture]) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>Why?</title>\n\
         <body style=\"font-family:sans-serif;max-width:45em;margin:auto;padding:1em\">\n{}\n{}\n",
        puzzle.picture().html(),
        Vec::from_iter(pictures.iter().map(Picture::html)).join("\n")
    )
}

pub fn list() -> Report {
    let entries = catalog::entries();
    let width = entries.iter().map(|entry| entry.name().len()).max().unwrap_or(0);
    let lines: Vec<String> = entries
        .iter()
        .map(|entry| format!("{:width$}  {} ({})", entry.name(), entry.title(), entry.date()))
        .collect();
    let json = entries.iter().map(|entry| json!({ "name": entry.name(), "title": entry.title(), "source": entry.source(), "date": entry.date() }));
    Report::new(lines.join("\n"), json.collect(), ANSWERED)
}

fn wrapped(paragraphs: &[String]) -> String {
    Vec::from_iter(paragraphs.iter().map(|paragraph| wrap(paragraph))).join("\n\n")
}

/// Breaks a paragraph into lines that fit a terminal. A table stays as it is.
fn wrap(paragraph: &str) -> String {
    if paragraph.starts_with(' ') {
        return paragraph.to_string();
    }
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split(' ') {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < 80) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_string()),
        }
    }
    lines.join("\n")
}
