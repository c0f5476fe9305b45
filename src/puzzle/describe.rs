//! A puzzle and its rules, in words.

use std::fmt;

use super::board::{ANY, Cell, Direction, EMPTY};
use super::definition::Puzzle;
use super::keys::{Over, Pair, Unit};
use super::piece::Piece;
use crate::text::{capital, counted, list, word};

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
    pub(crate) fn rules(&self) -> String {
        let (board, table) = (self.board(), self.move_table());
        let mut sentences = vec![match self.leap() {
            _ if board.lines().is_some() => {
                say!("rule-lines", "A piece slides along a line to an empty stone, either way")
            }
            Some([a, b]) => say!(
                "rule-leap",
                "A piece leaps {a} along and {b} across to an empty stone, in any direction and over anything",
                a,
                b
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
                        [_] => piece.all(),
                        _ => list(mates.iter().map(|mate| mate.symbol()), "and"),
                    };
                    teams.push(match self.ways(piece)[..] {
                        [] => say!("rule-still", "{who} stay put", who),
                        ref ways => {
                            say!("rule-ways", "{who} move {ways}", who, ways = list(ways, "or"))
                        }
                    });
                }
            }
            if table.allows_backward() {
                sentences.push(say!("rule-backward", "Pieces may move backward too"));
            } else if !teams.is_empty() {
                sentences.push(capital(&teams.join("; ")));
            }
        }
        let extras = [
            (board.has_banks(), say!("rule-banks", "A piece leaves at the end that it faces")),
            (
                self.unit() == Unit::Plays,
                say!("rule-plays", "Successive moves of one piece count as one play"),
            ),
            (
                self.unit() == Unit::Turns,
                say!("rule-turns", "A slide is one turn, and so is a chain of jumps by one piece"),
            ),
        ];
        sentences.extend(extras.into_iter().filter_map(|(applies, text)| applies.then_some(text)));
        if let Some(costs) = &self.keys().rules.cost {
            let each = |(cost, stones): (&usize, usize)| {
                say!("cost-of", "{cost} for {stones}", cost, stones = counted(stones, "stone"))
            };
            sentences.push(say!(
                "rule-costs",
                "A move costs {costs}",
                costs = list(costs.iter().zip(1..).map(each), "and")
            ));
        }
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
            1 => Some(say!("reach-slide", "slides to the next stone")),
            most => Some(say!("reach-slides", "slides up to {most} stones", most)),
        };
        let may = |what| self.move_table().may_pass(what);
        let kind = match (may(Over::Other), may(Over::Own)) {
            (true, true) => say!("kind-any", "of any kind"),
            (true, false) => say!("kind-other", "of another kind"),
            _ => say!("kind-own", "of its own kind"),
        };
        let jump = match rules.jump.unwrap_or(1) {
            0 => None,
            1 => Some(say!("reach-jump", "jumps over one piece {kind}", kind)),
            most if may(Over::Empty) => Some(say!(
                "reach-jumps-gaps",
                "jumps over up to {most} stones that hold gaps or pieces {kind} (at least one piece)",
                most,
                kind
            )),
            most => Some(say!("reach-jumps", "jumps over up to {most} pieces {kind}", most, kind)),
        };
        say!("reach", "a piece {does}", does = list(slide.into_iter().chain(jump), "or"))
    }

    /// The forward directions of a piece that exist on this board, as words.
    pub(crate) fn ways(&self, piece: &Piece) -> Vec<String> {
        let board = self.board();
        let named = |&way: &Direction| match way {
            Direction::Right if board.is_ring() => Some("clockwise".to_string()),
            Direction::Left if board.is_ring() => Some("anticlockwise".to_string()),
            Direction::Right | Direction::Left => (board.columns() > 1).then(|| way.to_string()),
            Direction::Down | Direction::Up => (board.rows() > 1).then(|| way.to_string()),
        };
        piece.forward().iter().filter_map(named).map(|way| word("way", way)).collect()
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
            Some(lines) => say!(
                "ground-lines",
                "{stones} joined by {lines}",
                stones,
                lines = counted(lines.len(), "line")
            ),
            None if board.is_ring() => say!("ground-ring", "a ring of {stones}", stones),
            None if board.rows() == 1 => say!("ground-row", "a row of {stones}", stones),
            None => say!("ground-rows", "{stones} in {rows} rows", stones, rows = board.rows()),
        };
        say!(
            "summary",
            "{pieces} on {ground}",
            ground,
            pieces = list(pieces.chain([counted(self.number_of(EMPTY), "gap")]), "and")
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
            let (start, goal) = (self.start().to_string(), self.text_of(&self.goals()[0]));
            // Only numbers make one row longer than another.
            let width =
                start.lines().filter(|_| self.is_numbered()).map(str::len).max().unwrap_or(0);
            for (row, (start, goal)) in start.lines().zip(goal.lines()).enumerate() {
                let arrow = if row == (self.board().rows() - 1) / 2 { "->" } else { "  " };
                writeln!(f, "  {start:width$}  {arrow}  {goal}")?;
            }
            if self.goals().len() > 1 {
                let others =
                    self.goals()[1..].iter().map(|goal| self.text_of(goal).replace('\n', "/"));
                writeln!(f, "The goal may also be {}.", list(others, "or"))?;
            }
        }
        f.write_str(&self.rules())
    }
}
