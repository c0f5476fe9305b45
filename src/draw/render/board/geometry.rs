//! Where each stone of a board is drawn.

use super::untangle::{circle, is_clear, untangle};
use crate::draw::render::canvas::Point;
use crate::puzzle::{Board, Puzzle};

/// The distance between stones in a row.
pub(super) const STRIDE: i32 = 48;

/// The distance between stones in a grid.
pub(super) const TILE: i32 = 56;

/// The radius of a stone that lines are tied to.
pub(super) const BUTTON: i32 = 25;

/// The most places, holes included, along a side of a board that is drawn.
const MAX_SIDE: usize = 45;

/// The most stones of a board that is drawn.
const MAX_STONES: usize = 400;

/// The most stones of a board of lines that are drawn round a circle.
const MAX_ON_CIRCLE: usize = 10;

/// The most lines between stones that are drawn.
const MAX_LINES: usize = 1_500;

/// What the stones look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    /// Stepping stones, seen from the side.
    Row,
    Tiles,
    Chessboard,
    Ring,
    /// Buttons joined by lines.
    Buttons,
}

/// The layout of a board, in the units of its SVG.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    pub ground: Ground,
    /// The centre of each place, by its number. Banks have one only if the board has banks.
    pub centres: Vec<Option<Point>>,
    /// The pairs of places between which a line is drawn.
    pub lines: Vec<[usize; 2]>,
    /// Left, top, width and height.
    pub view_box: [i32; 4],
}

impl Geometry {
    /// The board as its picture shows it, or `None` if it is too big to draw.
    pub fn plain(puzzle: &Puzzle) -> Option<Self> {
        let board = puzzle.board();
        let stones = board.stones();
        if let Some(lines) = board.lines() {
            if stones > MAX_STONES || lines.len() > MAX_LINES {
                return None;
            }
            // A picture of several rows says where its author wants the stones.
            let drawn = Self::new(Ground::Buttons, grid(board, 76), lines.to_vec());
            let fits = board.rows() > 1 && board.rows().max(board.columns()) <= MAX_SIDE;
            return if fits && drawn.is_clear() {
                Some(drawn)
            } else if stones <= MAX_ON_CIRCLE {
                // Untangling the lines is the reader's work, so the stones stay in order.
                Some(Self::new(Ground::Buttons, circle(stones, 72.0), lines.to_vec()))
                    .filter(Self::is_clear)
                    .or_else(|| Self::untangled(stones, lines))
            } else {
                Self::untangled(stones, lines)
            };
        }
        if stones > MAX_STONES || board.rows().max(board.columns()) > MAX_SIDE {
            return None;
        }
        Some(if board.is_ring() {
            let places = circle(board.columns(), 74.0);
            let centres = board.numbers().filter_map(|stone| Some(places[board.place(stone)?.1]));
            let next = |stone| Some([stone, board.beyond(stone, (0, 1))?]);
            Self::new(Ground::Ring, centres.collect(), board.numbers().filter_map(next).collect())
        } else if puzzle.leap().is_some() {
            Self::new(Ground::Chessboard, grid(board, TILE), Vec::new())
        } else if board.rows() > 1 {
            Self::new(Ground::Tiles, grid(board, TILE), Vec::new())
        } else {
            let mut row = Self::new(Ground::Row, grid(board, STRIDE), Vec::new());
            if board.has_banks() {
                row.centres[0] = Some((-STRIDE, 0));
                row.centres[stones + 1] = Some((STRIDE * board.columns() as i32, 0));
                row.frame();
            }
            row
        })
    }

    /// Stones 1 to `stones`, laid out so that the lines between them cross as little as can be found.
    pub fn untangled(stones: usize, lines: &[[usize; 2]]) -> Option<Self> {
        (stones <= MAX_STONES && lines.len() <= MAX_LINES).then(|| {
            Self::new(Ground::Buttons, untangle(stones, &from_zero(lines)), lines.to_vec())
        })
    }

    pub(in crate::draw) fn new(ground: Ground, stones: Vec<Point>, lines: Vec<[usize; 2]>) -> Self {
        let centres =
            [None].into_iter().chain(stones.into_iter().map(Some)).chain([None]).collect();
        let mut geometry = Self { ground, centres, lines, view_box: [0; 4] };
        geometry.frame();
        geometry
    }

    /// Fits the view box round the stones.
    fn frame(&mut self) {
        let (side, above, below) = match self.ground {
            Ground::Row => (STRIDE / 2 + 1, 24, 42),
            Ground::Tiles | Ground::Chessboard => (TILE / 2 + 2, TILE / 2 + 2, TILE / 2 + 2),
            Ground::Ring | Ground::Buttons => (BUTTON + 9, BUTTON + 10, BUTTON + 3),
        };
        let ([left, top], [right, bottom]) = super::untangle::bounds(self.centres.iter().flatten());
        self.view_box =
            [left - side, top - above, right - left + 2 * side, bottom - top + above + below];
    }

    pub fn centre(&self, place: usize) -> Point {
        self.centres.get(place).copied().flatten().unwrap_or_default()
    }

    fn is_clear(&self) -> bool {
        let stones: Vec<Point> = self.centres.iter().flatten().copied().collect();
        is_clear(&stones, &from_zero(&self.lines))
    }
}

fn from_zero(lines: &[[usize; 2]]) -> Vec<[usize; 2]> {
    lines.iter().map(|line| line.map(|stone| stone - 1)).collect()
}

fn grid(board: &Board, step: i32) -> Vec<Point> {
    let places = board.numbers().filter_map(|stone| board.place(stone));
    places.map(|(row, column)| (column as i32 * step, row as i32 * step)).collect()
}
