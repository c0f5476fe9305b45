//! A puzzle and its rules, in words.

use std::fmt;

use super::board::{ANY, Cell, Direction, EMPTY};
use super::definition::Puzzle;
use super::keys::{Over, Pair, Unit};
use super::piece::Piece;
use crate::text::{capital, counted, list};

/// The longest picture that is printed whole.
const LONGEST_PICTURE: usize = 200;

impl Puzzle {
    /// What stands for a cell in a picture.
    pub(crate) fn symbol(&self, cell: Cell) -> &str {
        self.piece_in(cell).map_or(if cell == ANY { "?" } else { "_" }, |piece| piece.symbol())
    }

    /// Draws cells as text, with a newline between rows.
    pub(crate) fn text_of(&self, cells: &[Cell]) -> String {
        let board = self.board();
        let symbol = |row, column| {
            board.stone_at(row, column).map_or("#", |stone| self.symbol(cells[stone]))
        };
        let line = |row| {
            self.joined(&Vec::from_iter((0..board.columns).map(|column| symbol(row, column))))
        };
        (0..board.rows).map(line).collect::<Vec<_>>().join("\n")
    }

    /// The rules in a few sentences.
    pub fn rules(&self) -> String {
        let (board, table) = (self.board(), self.move_table());
        let mut sentences = vec![match self.leap() {
            _ if board.lines().is_some() => {
                "A piece slides along a line to an empty stone, either way".to_string()
            }
            Some([a, b]) => format!(
                "A piece leaps {a} along and {b} across to an empty stone, in any direction and over anything"
            ),
            None => capital(&self.reach()),
        }];
        if self.leap().is_none() && board.lines().is_none() {
            let mut teams: Vec<String> = Vec::new();
            for piece in self.pieces() {
                if piece.team() == teams.len() {
                    let mates: Vec<&Piece> =
                        self.pieces().iter().filter(|mate| mate.team() == piece.team()).collect();
                    let who = match mates[..] {
                        [_] => piece.plural().to_string(),
                        _ => list(mates.iter().map(|mate| mate.symbol()), "and"),
                    };
                    teams.push(match self.ways(piece)[..] {
                        [] => format!("{who} stay put"),
                        ref ways => format!("{who} move {}", list(ways, "or")),
                    });
                }
            }
            if table.allows_backward() {
                sentences.push("Pieces may move backward too".to_string());
            } else if !teams.is_empty() {
                sentences.push(capital(&teams.join("; ")));
            }
        }
        let extras = [
            (board.has_banks(), "A piece leaves at the end that it faces"),
            (self.unit() == Unit::Plays, "Successive moves of one piece count as one play"),
            (
                self.unit() == Unit::Turns,
                "A slide is one turn, and so is a chain of jumps by one piece",
            ),
        ];
        sentences.extend(
            extras.iter().filter(|(applies, _)| *applies).map(|(_, text)| text.to_string()),
        );
        sentences.join(". ") + "."
    }

    /// The leap that the pieces move by, if they do.
    pub(crate) fn leap(&self) -> Option<[usize; 2]> {
        self.keys().rules.leap.map(|Pair(leap)| leap)
    }

    /// How far slides and jumps go, as a sentence that starts in lower case.
    pub(super) fn reach(&self) -> String {
        let rules = &self.keys().rules;
        let slide = match rules.slide.unwrap_or(1) {
            0 => None,
            1 => Some("slides to the next stone".to_string()),
            most => Some(format!("slides up to {most} stones")),
        };
        let may = |what| self.move_table().may_pass(what);
        let kind = match (may(Over::Other), may(Over::Own)) {
            (true, true) => "of any kind",
            (true, false) => "of another kind",
            _ => "of its own kind",
        };
        let jump = match rules.jump.unwrap_or(1) {
            0 => None,
            1 => Some(format!("jumps over one piece {kind}")),
            most if may(Over::Empty) => Some(format!(
                "jumps over up to {most} stones that hold gaps or pieces {kind} (at least one piece)"
            )),
            most => Some(format!("jumps over up to {most} pieces {kind}")),
        };
        format!("a piece {}", list(slide.into_iter().chain(jump), "or"))
    }

    /// The forward directions of a piece that exist on this board, as words.
    pub(crate) fn ways(&self, piece: &Piece) -> Vec<String> {
        let board = self.board();
        let word = |&way: &Direction| match way {
            Direction::Right if board.is_ring() => Some("clockwise".to_string()),
            Direction::Left if board.is_ring() => Some("anticlockwise".to_string()),
            Direction::Right | Direction::Left => (board.columns() > 1).then(|| way.to_string()),
            Direction::Down | Direction::Up => (board.rows() > 1).then(|| way.to_string()),
        };
        piece.forward().iter().filter_map(word).collect()
    }

    /// "3 frogs (F), 3 toads (T) and 1 gap on a row of 7 stones".
    pub(crate) fn summary(&self) -> String {
        let board = self.board();
        let pieces = self.kinds().map(|(cell, piece)| match piece.counted(self.number_of(cell)) {
            named if named.ends_with(&format!(" {}", piece.symbol())) => named,
            named => format!("{named} ({})", piece.symbol()),
        });
        let stones = counted(board.stones(), "stone");
        let ground = match board.lines() {
            Some(lines) => format!("{stones} joined by {}", counted(lines.len(), "line")),
            None if board.is_ring() => format!("a ring of {stones}"),
            None if board.rows() == 1 => format!("a row of {stones}"),
            None => format!("{stones} in {} rows", board.rows()),
        };
        format!(
            "{} on {ground}",
            list(pieces.chain([counted(self.number_of(EMPTY), "gap")]), "and")
        )
    }
}

/// Says what the puzzle is: its pieces, start, goal and rules.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(title) = self.title() {
            write!(f, "{}: ", title.replace(char::is_control, " "))?;
        }
        writeln!(f, "{}.", self.summary())?;
        if self.board().rows() * self.board().columns() <= LONGEST_PICTURE {
            let (start, goal) = (self.start().to_string(), self.goal_picture());
            // Only numbers make one row longer than another.
            let width =
                start.lines().filter(|_| self.is_numbered()).map(str::len).max().unwrap_or(0);
            for (row, (start, goal)) in start.lines().zip(goal.lines()).enumerate() {
                let arrow = if row == (self.board().rows() - 1) / 2 { "->" } else { "  " };
                writeln!(f, "  {start:width$}  {arrow}  {goal}")?;
            }
        }
        f.write_str(&self.rules())
    }
}
