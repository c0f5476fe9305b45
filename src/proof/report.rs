//! The parts of a written argument. Each reads as text, and has a picture.

use std::fmt;

use num_traits::Signed;
use serde::{Deserialize, Serialize};

use crate::notation::{Number, RowPattern};
use crate::puzzle::{Puzzle, Route};
use crate::text::clip;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Block {
    Text(String),
    Verdict(String),
    /// The headings, then the rows.
    Table(Vec<Vec<String>>),
    /// Under each caption, the start of a route, with an arrow for its first move if it has one.
    Boards(Vec<(String, Route)>),
    Film(Route),
    /// Detail, which a page folds away under a name.
    Folded(String, Vec<Block>),
    /// Numbered shapes, with the pieces of this puzzle.
    Shapes(Puzzle, Vec<RowPattern>),
    /// For each kind of piece, a number on each stone.
    Weights(Puzzle, Vec<Vec<i64>>),
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines =
            match self {
                Self::Text(text) | Self::Verdict(text) => return f.write_str(text),
                Self::Folded(_, blocks) => return f.write_str(&written(blocks)),
                Self::Film(route) => return write!(f, "The moves: {route}"),
                Self::Table(rows) => aligned(rows),
                Self::Boards(boards) => Vec::from_iter(boards.iter().map(|(caption, route)| {
                    format!("{caption}: {}", clip(&route.start().one_line()))
                })),
                Self::Shapes(puzzle, shapes) => Vec::from_iter(
                    (1..).zip(shapes).map(|(number, shape)| caption(number, shape, puzzle)),
                ),
                Self::Weights(puzzle, weights) => {
                    let (board, mut lines) = (puzzle.board(), Vec::new());
                    for (piece, weights) in puzzle.pieces().iter().zip(weights) {
                        let weight = |row, column| {
                            board
                                .stone_at(row, column)
                                .map_or("#".into(), |stone| weights[stone - 1].to_string())
                        };
                        let row = |row| {
                            Vec::from_iter((0..board.columns()).map(|column| weight(row, column)))
                        };
                        lines.push(format!("For a {}:", piece.name()));
                        lines.extend(aligned(&Vec::from_iter((0..board.rows()).map(row))));
                    }
                    lines
                }
            };
        write!(f, "  {}", lines.join("\n  "))
    }
}

/// "Shape 1: F* _ T*".
pub(crate) fn caption(number: usize, shape: &RowPattern, puzzle: &Puzzle) -> String {
    say!("shape-number", "Shape {number}: {shape}", number, shape = shape.written(puzzle))
}

fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let mut lines = vec![String::new(); rows.len()];
    for column in 0..rows[0].len() {
        let width = rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        for (line, row) in lines.iter_mut().zip(rows) {
            *line += &format!("{}{:>width$}", if column == 0 { "" } else { "  " }, row[column]);
        }
    }
    lines
}

/// The blocks as text.
pub(crate) fn written(blocks: &[Block]) -> String {
    Vec::from_iter(blocks.iter().map(Block::to_string)).join("\n\n")
}

/// "−3", "1/2".
pub(crate) fn plainly(number: &Number) -> String {
    number.to_string().replace('-', "−")
}

/// "+2", "0", "−1".
pub(crate) fn signed(change: &Number) -> String {
    format!("{}{}", if change.is_positive() { "+" } else { "" }, plainly(change))
}
