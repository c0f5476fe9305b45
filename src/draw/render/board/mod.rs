//! The one renderer of boards, for notebooks, the book and worksheets.

mod geometry;
mod ground;
pub(crate) mod kit;
mod shape;
mod sprite;
mod untangle;

pub(crate) use geometry::{Geometry, Ground};
pub(super) use shape::shape;
pub(super) use sprite::needs_naming;
pub(super) use untangle::circle;

use super::canvas::{Canvas, Point, arrowhead, place, rounded};
use super::part::{Drawing, Part, paragraph};
use crate::proof::Strings;
use crate::puzzle::{ANY, Cell, Direction, EMPTY, Move, Puzzle};
use crate::text::{commas, counted};

/// A board shrinks on a narrow page, but not below this percentage.
const SMALLEST: i32 = 52;

/// The most stretches of like stones that stand for a row too long to draw.
const MAX_STRETCHES: usize = 12;

/// What a board is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Colour,
    /// Black, white and greys.
    Black,
}

/// A puzzle's board, ready to have positions drawn on it.
pub(crate) struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub geometry: Geometry,
    pub ink: Ink,
    is_untangled: bool,
}

impl<'a> Scene<'a> {
    /// The board in colour, or `None` if it is too big to draw.
    pub fn new(puzzle: &'a Puzzle) -> Option<Self> {
        Some(Self {
            puzzle,
            geometry: Geometry::plain(puzzle)?,
            ink: Ink::Colour,
            is_untangled: false,
        })
    }

    /// The board as buttons and string, or `None` if it is too big to draw.
    pub fn untangled(strings: &'a Strings) -> Option<Self> {
        let puzzle = strings.puzzle();
        let geometry = Geometry::untangled(puzzle.board().stones(), &strings.edges())?;
        Some(Self { puzzle, geometry, ink: Ink::Colour, is_untangled: true })
    }

    /// Leaves room above a row for arrows and jumps.
    pub fn with_headroom(mut self) -> Self {
        if self.geometry.ground == Ground::Row {
            self.geometry.view_box[1] -= 18;
            self.geometry.view_box[3] += 18;
        }
        self
    }

    /// The way that a piece looks when it is on a stone.
    fn facing(&self, cell: Cell, stone: usize) -> Option<Direction> {
        let (board, piece) = (self.puzzle.board(), self.puzzle.piece_in(cell)?);
        if board.lines().is_some() || self.puzzle.leap().is_some() {
            return None;
        }
        let has_room = |way: &&Direction| {
            let (down, right) = way.offset();
            [(down, right), (-down, -right)].iter().any(|&by| board.beyond(stone, by).is_some())
        };
        let way = *piece.forward().iter().find(has_room).or(piece.forward().first())?;
        let underneath = self.geometry.ground == Ground::Ring && self.geometry.centre(stone).1 > 0;
        Some(match way {
            Direction::Right if underneath => Direction::Left,
            Direction::Left if underneath => Direction::Right,
            _ => way,
        })
    }

    /// Defines what a cell looks like on a stone, about the origin, and returns its id.
    pub fn sprite(&self, canvas: &mut Canvas, cell: Cell, stone: usize) -> String {
        match self.puzzle.piece_in(cell) {
            Some(piece) => {
                sprite::piece(canvas, self.puzzle, piece, self.facing(cell, stone), self.ink)
            }
            None => sprite::wildcard(canvas),
        }
    }

    /// Where the origin of a piece goes: on a tile, clear of the number in the corner.
    pub fn seat(&self, place: usize) -> Point {
        let (x, y) = self.geometry.centre(place);
        match self.geometry.ground {
            Ground::Row => (x, y),
            Ground::Tiles | Ground::Chessboard => (x + 1, y + 6),
            Ground::Ring | Ground::Buttons => (x, y + 1),
        }
    }

    /// The board with these cells on it and the SVG in `marks` over them, at a percentage of its natural size.
    pub fn position(&self, canvas: &mut Canvas, cells: &[Cell], marks: &str, percent: i32) -> Part {
        let ground = self.ground(canvas);
        let mut svg = place(&canvas.define(ground), (0, 0));
        for (stone, &cell) in cells.iter().enumerate().filter(|&(_, &cell)| cell != EMPTY) {
            svg += &place(&self.sprite(canvas, cell, stone), self.seat(stone));
        }
        let untangled = if self.is_untangled { "The board, untangled. " } else { "" };
        self.image(percent, untangled.to_string() + &describe(self.puzzle, cells), svg + marks)
    }

    /// Puts SVG in a drawing of the board's shape.
    pub fn image(&self, percent: i32, description: String, svg: String) -> Part {
        let view_box = self.geometry.view_box;
        Part::Drawing(Drawing { view_box, percent, least: SMALLEST, description, svg })
    }

    /// The arrow of a move: curved for a jump, straight otherwise.
    pub fn arrow(&self, step: Move) -> String {
        let (from, to) = (self.geometry.centre(step.from()), self.geometry.centre(step.to()));
        let (dx, dy) = (f64::from(to.0 - from.0), f64::from(to.1 - from.1));
        let (tail, bend, tip) = if self.geometry.ground == Ground::Row {
            let (inset, middle) = (4 * (to.0 - from.0).signum(), (from.0 + to.0) / 2);
            let (ends, top) = if step.is_jump() { (-24, -54) } else { (-29, -29) };
            ((from.0 + inset, ends), (middle, top), (to.0 - inset, ends))
        } else {
            let length = (dx * dx + dy * dy).sqrt().max(1.0);
            let at = |along: f64, aside: f64| {
                let (x, y) = (along * dx - aside * dy, along * dy + aside * dx);
                rounded(f64::from(from.0) + x / length, f64::from(from.1) + y / length)
            };
            // The curve bends towards the middle, so it stays inside the picture.
            let [left, top, width, height] = self.geometry.view_box;
            let (x, y) = (left + width / 2 - from.0, top + height / 2 - from.1);
            let side = if dx * f64::from(y) - dy * f64::from(x) > 0.0 { 1.0 } else { -1.0 };
            let aside = if step.is_jump() { side } else { 0.0 };
            (at(0.0, 0.0), at(length / 2.0, 44.0 * aside), at(length - 21.0, 12.0 * aside))
        };
        let path = format!(
            "M{} {}Q{} {} {} {}{}",
            tail.0,
            tail.1,
            bend.0,
            bend.1,
            tip.0,
            tip.1,
            arrowhead(bend, tip, 8.0)
        );
        let colour = if self.ink == Ink::Colour { "#e0452b" } else { "#000" };
        let halo = match self.geometry.ground {
            Ground::Row => String::new(),
            _ => format!(r##"<path d="{path}" stroke="#fff" stroke-width="6"/>"##),
        };
        format!(
            r#"<g fill="none" stroke-linecap="round">{halo}<path d="{path}" stroke="{colour}" stroke-width="3"/></g>"#
        )
    }
}

/// One position: its board, or as much as can be shown of one that is too big.
pub(super) fn show(
    canvas: &mut Canvas,
    puzzle: &Puzzle,
    scene: Option<&Scene>,
    cells: &[Cell],
) -> Part {
    if let Some(scene) = scene {
        return scene.position(canvas, cells, "", 100);
    }
    let board = puzzle.board();
    let stretches: Vec<&[Cell]> = cells[board.numbers()].chunk_by(Cell::eq).collect();
    if board.is_row() && stretches.len() <= MAX_STRETCHES {
        ground::abridged_row(canvas, puzzle, &stretches, describe(puzzle, cells))
    } else {
        paragraph(say!(
            "too-big-to-draw",
            "This board of {stones} is too big to draw.",
            stones = counted(board.stones(), "stone")
        ))
    }
}

/// A position in words: "3 frogs, gap, 3 toads", row by row.
pub(crate) fn describe(puzzle: &Puzzle, cells: &[Cell]) -> String {
    let board = puzzle.board();
    let stretch = |stones: &[usize]| {
        let (one, many) = match puzzle.piece_in(cells[stones[0]]) {
            Some(piece) => (piece.called(), piece.several()),
            None if cells[stones[0]] == ANY => {
                (say!("anything", "anything"), say!("of-anything", "of anything"))
            }
            None => (say!("one-gap", "gap"), say!("unit-gaps", "gaps")),
        };
        if stones.len() == 1 { one } else { format!("{} {many}", commas(stones.len())) }
    };
    let line = |stones: &[usize]| {
        let stretches: Vec<String> =
            stones.chunk_by(|&a, &b| cells[a] == cells[b]).map(stretch).collect();
        say!(
            "from-stone",
            "From stone {stone}: {pieces}.",
            stone = stones[0],
            pieces = stretches.join(", ")
        )
    };
    let row_of = |stone| board.place(stone).map(|(row, _)| row);
    let stones: Vec<usize> = board.numbers().collect();
    stones.chunk_by(|&a, &b| row_of(a) == row_of(b)).map(line).collect::<Vec<_>>().join(" ")
}
