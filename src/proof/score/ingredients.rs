//! The named counts that a score is made of.

use crate::error::{Error, Result};
use crate::notation::cell_called;
use crate::puzzle::{Cell, Direction, EMPTY, Piece, Puzzle};
use crate::text::{in_english, renamed, word};

/// Something to count in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ingredient {
    Travel,
    Pairs,
    Odd(Cell),
    Order(Cell, Cell),
    Beside(Cell, Cell),
}

impl Ingredient {
    pub const NAMES: [&str; 5] = ["pairs", "travel", "order(A,B)", "beside(A,B)", "odd(A)"];

    /// A formula with its counts named in the language being spoken.
    pub fn spoken(formula: &str) -> String {
        renamed(formula, &Self::NAMES)
    }

    /// The count that a name in a formula stands for, such as `order(f,_)`.
    pub fn called(puzzle: &Puzzle, name: &str) -> Result<Self> {
        let (word, inside) = name.trim_end_matches(')').split_once('(').unwrap_or((name, ""));
        let symbols = inside.split([',', ' ']).filter(|symbol| !symbol.is_empty());
        let cells =
            symbols.map(|symbol| cell_called(puzzle, symbol)).collect::<Result<Vec<_>>>()?;
        let has_directions = puzzle.leap().is_none() && puzzle.board().lines().is_none();
        match (in_english(word), &cells[..]) {
            ("travel", _) if has_directions => Ok(Self::Travel),
            ("travel", _) => {
                Err(Error::input(say!("travel-needs", "`travel` needs pieces that face one way.")))
            }
            ("pairs", _) => Ok(Self::Pairs),
            ("odd", &[a]) => Ok(Self::Odd(a)),
            ("order", &[a, b]) => Ok(Self::Order(a, b)),
            ("beside", &[a, b]) => Ok(Self::Beside(a, b)),
            ("odd", _) => {
                Err(Error::input(say!("odd-takes", "`odd` takes one symbol, as in `odd(_)`.")))
            }
            _ => Err(Error::input(say!(
                "takes-two",
                "`{word}` takes two symbols, with a comma between them.",
                word
            ))),
        }
    }

    pub fn name(self, puzzle: &Puzzle) -> String {
        let (name, cells) = match self {
            Self::Travel => return word("name", "travel"),
            Self::Pairs => return word("name", "pairs"),
            Self::Odd(a) => ("odd", vec![puzzle.symbol(a)]),
            Self::Order(a, b) => ("order", vec![puzzle.symbol(a), puzzle.symbol(b)]),
            Self::Beside(a, b) => ("beside", vec![puzzle.symbol(a), puzzle.symbol(b)]),
        };
        format!("{}({})", word("name", name), cells.join(","))
    }

    /// The count in a position. Travel and pairs are measured from the start.
    pub fn value(self, puzzle: &Puzzle, cells: &[Cell]) -> i64 {
        let since_start = matches!(self, Self::Travel | Self::Pairs);
        self.sum(puzzle, cells)
            - if since_start { self.sum(puzzle, puzzle.start_cells()) } else { 0 }
    }

    /// Its change from the start to the goal.
    pub fn rise(self, puzzle: &Puzzle) -> i64 {
        self.sum(puzzle, puzzle.goal_cells()) - self.sum(puzzle, puzzle.start_cells())
    }

    /// The count, but for a constant. It is a sum over single stones and pairs of stones, in which
    /// a stone that holds `ANY` takes no part.
    pub fn sum(self, puzzle: &Puzzle, cells: &[Cell]) -> i64 {
        let board = puzzle.board();
        // How many of the stones so far hold each cell.
        let mut seen = vec![0; puzzle.pieces().len() + 1];
        let mut sum = 0;
        for stone in board.numbers() {
            let cell = cells[stone];
            // Travel and pairs count down what is left to do, so a piece on its bank adds nothing.
            sum += match (self, puzzle.piece_in(cell)) {
                (Self::Travel, Some(piece)) => -to_the_edge(puzzle, piece, stone),
                (Self::Pairs, Some(_)) => -seen[1..usize::from(cell)].iter().sum::<i64>(),
                (Self::Odd(a), _) => i64::from(cell == a && stone % 2 == 1),
                (Self::Order(a, b), _) if cell == b => seen[usize::from(a)],
                (Self::Beside(a, b), _) if cell == b && cells[stone - 1] == a => {
                    i64::from(stone > 1 && board.beyond(stone, (0, -1)) == Some(stone - 1))
                }
                _ => 0,
            };
            if let Some(seen) = seen.get_mut(usize::from(cell)) {
                *seen += 1;
            }
        }
        sum
    }

    /// What it counts, in words.
    pub fn meaning(self, puzzle: &Puzzle) -> String {
        let one = |cell| match puzzle.piece_in(cell) {
            Some(piece) => format!("a {}", piece.name()),
            None => "a gap".to_string(),
        };
        match self {
            Self::Travel => "the stones that all the pieces have gone forward".to_string(),
            Self::Pairs if puzzle.start_cells().iter().filter(|&&it| it != EMPTY).is_sorted() => {
                "the pairs of unlike pieces whose order is not as at the start".to_string()
            }
            Self::Pairs => format!(
                "the pairs of unlike pieces that do not stand in the order {}, less the number of those at the start",
                Vec::from_iter(puzzle.pieces().iter().map(Piece::symbol)).join(", ")
            ),
            Self::Odd(a) => format!("the odd stones that hold {}", one(a)),
            Self::Order(a, b) => {
                format!("the ways to pick {} and, anywhere to its right, {}", one(a), one(b))
            }
            Self::Beside(a, b) => {
                format!("the places where {} has {} just to its right", one(a), one(b))
            }
        }
    }

    /// The counts that an argument might use on this row, the easiest to check first.
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let mut all = vec![Self::Travel, Self::Pairs, Self::Odd(EMPTY)];
        if puzzle.pieces().iter().any(|piece| piece.team() > 1) {
            all.remove(0);
        }
        if puzzle.pieces().len() == 2 {
            all.extend([Self::Odd(1), Self::Odd(2)]);
        }
        if puzzle.pieces().len() == 2 && !puzzle.board().has_banks() {
            all.extend([Self::Order(EMPTY, 1), Self::Order(2, EMPTY)]);
            let cells = [EMPTY, 1, 2];
            all.extend(cells.map(|a| Self::Beside(a, a)));
            all.extend(
                cells
                    .iter()
                    .flat_map(|&a| cells.map(|b| (a, b)))
                    .filter(|(a, b)| a != b)
                    .map(|(a, b)| Self::Beside(a, b)),
            );
        }
        all
    }
}

/// How far a piece is from stepping off the board, added up over the ways that it faces.
fn to_the_edge(puzzle: &Puzzle, piece: &Piece, stone: usize) -> i64 {
    let board = puzzle.board();
    let (row, column) = board.place(stone).unwrap_or_default();
    let way = |way: &Direction| match way {
        Direction::Right => board.columns() - column,
        Direction::Left => column + 1,
        _ if board.rows() == 1 => 0,
        Direction::Down => board.rows() - row,
        Direction::Up => row + 1,
    };
    piece.forward().iter().map(way).sum::<usize>() as i64
}
