//! Checking an answer, and what the workshop asks about a puzzle.

use serde::Deserialize;

use super::json;
use crate::draw::Draw;
use crate::exercise::Question;
use crate::{Budget, Puzzle, Result};

/// Beyond this, a position graph is too big to draw, and its census is shown instead.
const GRAPH_POSITIONS: usize = 5_000;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Request {
    Mark {
        question: String,
        answer: String,
    },
    /// The text in a file's bytes, and any warning.
    Decode(Vec<u8>),
    Csv(Vec<Vec<String>>),
    Solve(String),
    Explain(String),
    Graph(String),
    Score {
        puzzle: String,
        score: String,
    },
    /// With no shapes, the library's own.
    Theorem {
        puzzle: String,
        score: String,
        shapes: String,
        any_gaps: bool,
    },
}

pub(super) fn answer(request: Request, budget: &Budget) -> Result<String> {
    Ok(match request {
        Request::Mark { question, answer } => {
            json(Question::from_data(&question)?.answer(answer).verdict_html())
        }
        Request::Decode(bytes) => json(crate::text::decode(&bytes)?),
        Request::Csv(rows) => json(crate::text::to_csv(rows)),
        Request::Solve(toml) => {
            let solution = Puzzle::from_toml(&toml)?.solve_within(budget);
            let moves = solution.route().map(|route| route.moves());
            json((solution.picture().portable_html(), moves))
        }
        Request::Explain(toml) => {
            json(Puzzle::from_toml(&toml)?.explain_within(budget).picture().portable_html())
        }
        Request::Score { puzzle, score } => {
            json(Puzzle::from_toml(&puzzle)?.score(&score)?.picture().portable_html())
        }
        Request::Theorem { puzzle, score, shapes, any_gaps } => {
            let rows = Puzzle::from_toml(&puzzle)?.every_size()?;
            let rows = if any_gaps { rows.any_gaps() } else { rows };
            let theorem = match (score.trim(), shapes.trim()) {
                (_, "") => rows.best_theorem(),
                ("", _) => rows.shapes(&shapes),
                _ => rows.theorem(&score, &shapes),
            };
            json(theorem?.picture().portable_html())
        }
        Request::Graph(toml) => {
            let puzzle = Puzzle::from_toml(&toml)?;
            json(match puzzle.graph_within(&budget.clone().positions(GRAPH_POSITIONS)) {
                Ok(graph) => graph.picture().portable_html(),
                Err(_) => format!(
                    "<p>There are too many positions to draw, so here they are counted.</p>{}",
                    puzzle.census_within(budget).picture().portable_html()
                ),
            })
        }
    })
}
