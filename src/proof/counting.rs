//! The counting argument: pairs give the jumps, and distance gives the slides.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::finding::{Argument, Finding};
use super::reach::Reach;
use crate::error::{Error, ErrorKind, Result};
use crate::puzzle::{ANY, Cell, Direction, EMPTY, Piece, Puzzle};
use crate::text::{commas, counted};

/// What every solution of a row must contain, counted without playing it.
///
/// ```
/// let counting = frogs::Puzzle::classic(3)?.counting()?;
/// assert_eq!((counting.jumps(), counting.slides()), (9, 6));
/// assert_eq!([counting.pair_bound(), counting.distance_bound(), counting.moves()], [9, 12, 15]);
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counting {
    jumps: usize,
    slides: usize,
}

impl Counting {
    /// The pairs, one piece from each side, that must change order.
    pub fn pairs(self) -> usize {
        self.jumps
    }

    /// The stones that all pieces together must travel.
    pub fn distance(self) -> usize {
        2 * self.jumps + self.slides
    }

    /// The jumps in a solution with no backward move: one for each pair.
    pub fn jumps(self) -> usize {
        self.jumps
    }

    /// The slides in such a solution: the distance that the jumps leave over.
    pub fn slides(self) -> usize {
        self.slides
    }

    /// Jumps and slides together. No solution is shorter.
    pub fn moves(self) -> usize {
        self.jumps + self.slides
    }

    /// The weak bound from pairs alone: no move reverses more than one.
    pub fn pair_bound(self) -> usize {
        self.pairs()
    }

    /// The weak bound from distance alone: no move covers more than two stones.
    pub fn distance_bound(self) -> usize {
        self.distance().div_ceil(2)
    }
}

impl fmt::Display for Counting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (pairs, stones) = (counted(self.pairs(), "pair"), counted(self.distance(), "stone"));
        let (jumps, slides) = (counted(self.jumps, "jump"), counted(self.slides, "slide"));
        let moves = counted(self.moves(), "move");
        write!(f, "{pairs} to reverse and {stones} to travel: {jumps} and {slides} make {moves}.")
    }
}

debug_as_display!(Counting);

pub(crate) fn counting(puzzle: &Puzzle) -> Result<Counting> {
    let totals = Totals::of(puzzle).map_err(|why| {
        Error::input(format!("The counting argument does not apply here: {why}."))
    })?;
    totals.counting().map_err(|why| Error::new(ErrorKind::Impossible, why))
}

/// The pieces that face one way.
struct Side {
    one: String,
    many: String,
    size: usize,
    /// How far they must travel forward, all together.
    distance: i64,
}

struct Totals {
    /// The right-facing side, then the left-facing one.
    sides: [Side; 2],
    /// The pairs whose pieces have passed each other, at the start and at the goal.
    finished: [i64; 2],
    can_slide: bool,
    can_jump: bool,
}

impl Totals {
    /// The totals, or why the argument does not apply.
    fn of(puzzle: &Puzzle) -> Result<Self, &'static str> {
        let (board, hops) = (puzzle.board(), puzzle.move_table().hops());
        if !board.is_row() || puzzle.leap().is_some() {
            return Err("it needs slides and jumps along one row with two ends");
        }
        if puzzle.goal_cells().contains(&ANY) {
            return Err("it needs a goal without wildcards");
        }
        let reaches = Reach::all(puzzle);
        let any = |test: &dyn Fn(&Reach, &_) -> bool| {
            reaches.iter().any(|reach| hops.iter().any(|hop| test(reach, hop)))
        };
        if any(&|reach, hop| {
            (reach.can_slide(hop) && !hop.over.is_empty())
                || (reach.can_jump(hop) && hop.over.len() > 1)
        }) {
            return Err("it needs every slide to cover one stone and every jump to cover two");
        }
        if any(&|reach, hop| reach.passes_own && reach.can_jump(hop)) {
            return Err("it needs every jump to pass a piece of the other side");
        }
        let faces = |piece: &Piece, way| piece.forward().contains(&way);
        let [right, left] = [Direction::Right, Direction::Left].map(|way| {
            puzzle.pieces().iter().filter(|piece| faces(piece, way)).collect::<Vec<_>>()
        });
        let one_team = |side: &[&Piece]| side.iter().all(|piece| piece.team() == side[0].team());
        if puzzle
            .pieces()
            .iter()
            .any(|piece| faces(piece, Direction::Right) == faces(piece, Direction::Left))
            || !one_team(&right)
            || !one_team(&left)
        {
            return Err("it needs two teams, one facing right and one facing left");
        }
        // The stones of each side, in order. A piece that has left stands on its bank.
        let stones = |cells: &[Cell], way| -> Vec<i64> {
            let holds = |&stone: &usize| {
                puzzle.piece_in(cells[stone]).is_some_and(|piece| faces(piece, way))
            };
            board.numbers().filter(holds).map(|stone| stone as i64).collect()
        };
        let start =
            [Direction::Right, Direction::Left].map(|way| stones(puzzle.start_cells(), way));
        let goal = match board.has_banks() {
            true => [vec![board.stones() as i64 + 1; start[0].len()], vec![0; start[1].len()]],
            false => {
                [Direction::Right, Direction::Left].map(|way| stones(puzzle.goal_cells(), way))
            }
        };
        let finished = |[right, left]: &[Vec<i64>; 2]| {
            right.iter().map(|a| left.partition_point(|b| b < a) as i64).sum()
        };
        let side = |index: usize, kinds: &[&Piece], way: &str, sign: i64| {
            let (one, many) = match kinds {
                [only] => (only.name().to_string(), only.plural().to_string()),
                _ => (format!("{way}-facing piece"), format!("{way}-facing pieces")),
            };
            let distance =
                sign * (goal[index].iter().sum::<i64>() - start[index].iter().sum::<i64>());
            Side { one, many, size: start[index].len(), distance }
        };
        let totals = Self {
            sides: [side(0, &right, "right", 1), side(1, &left, "left", -1)],
            finished: [finished(&start), finished(&goal)],
            can_slide: any(&|reach, hop| reach.can_slide(hop)),
            can_jump: any(&|reach, hop| reach.can_jump(hop)),
        };
        if puzzle.move_table().allows_backward() && (totals.pairs() < 0 || totals.slides() < 0) {
            return Err("it needs a goal that lies ahead of the pieces");
        }
        Ok(totals)
    }

    fn pairs(&self) -> i64 {
        self.finished[1] - self.finished[0]
    }

    fn distance(&self) -> i64 {
        self.sides[0].distance + self.sides[1].distance
    }

    fn slides(&self) -> i64 {
        self.distance() - 2 * self.pairs()
    }

    /// The counts, or why no route can have them.
    fn counting(&self) -> Result<Counting, String> {
        match (usize::try_from(self.pairs()), usize::try_from(self.slides())) {
            (Err(_), _) => Err("The goal has fewer finished pairs than the start, and no forward move undoes a pair.".to_string()),
            (Ok(jumps @ 1..), _) if !self.can_jump => Err(format!("That needs {}, but the rules allow none.", counted(jumps, "jump"))),
            (Ok(jumps), Err(_)) => Err(format!(
                "The jumps alone would carry the pieces {} forward, but the goal needs {} in all, and nothing moves backward.",
                counted(2 * jumps, "stone"),
                commas(self.distance())
            )),
            (_, Ok(slides @ 1..)) if !self.can_slide => Err(format!("The jumps leave {} for slides, but the rules allow none.", counted(slides, "stone"))),
            (Ok(jumps), Ok(slides)) => Ok(Counting { jumps, slides }),
        }
    }

    fn about_pairs(&self) -> String {
        let [right, left] = &self.sides;
        let [before, after] = self.finished.map(commas);
        format!(
            "Count pairs. Each {one} makes a pair with each {other}: {} × {} = {}. Call a pair finished when its {one} is to the right of its {other}. \
             The number of finished pairs must go from {before} to {after}. A slide passes nobody, and a forward jump finishes exactly one pair.",
            commas(right.size),
            commas(left.size),
            counted(right.size * left.size, "pair"),
            one = right.one,
            other = left.one,
        )
    }

    fn about_distance(&self) -> String {
        let [right, left] = &self.sides;
        format!(
            "Count distance. To reach the goal, the {} must travel {} to the right in all, and the {} {} to the left. That makes {}. \
             A slide covers one stone and a jump covers two.",
            if right.size == 1 { &right.one } else { &right.many },
            counted(right.distance, "stone"),
            if left.size == 1 { &left.one } else { &left.many },
            commas(left.distance),
            commas(self.distance()),
        )
    }
}

pub(super) fn finding(puzzle: &Puzzle) -> Option<Finding> {
    let totals = Totals::of(puzzle).ok()?;
    let mut paragraphs = vec![totals.about_pairs(), totals.about_distance()];
    let counting = match totals.counting() {
        Ok(counting) => counting,
        Err(why) => {
            paragraphs.push(why);
            return Some(Finding::impossible(Argument::Counting, paragraphs));
        }
    };
    let [jumps, slides, moves] = [counting.jumps, counting.slides, counting.moves()].map(commas);
    let sum = format!("{} − 2 × {jumps} = {slides}", commas(counting.distance()));
    paragraphs.push(if puzzle.move_table().allows_backward() {
        format!(
            "A backward move undoes just what a forward one does. So forward jumps outnumber backward jumps by {jumps}, and forward slides \
             outnumber backward slides by {sum}. A solution with k backward moves therefore has {moves} + 2k moves, and never fewer than {moves}."
        )
    } else {
        format!(
            "So every solution has exactly {}. The slides make up the rest of the distance: {sum}. Every solution therefore has {jumps} + {slides} = {}.",
            counted(counting.jumps, "jump"),
            counted(counting.moves(), "move")
        )
    });
    paragraphs.extend(as_formula(puzzle, &totals, counting));
    Some(Finding::new(Argument::Counting, Some(counting.moves()), paragraphs))
}

/// The general formula, if the puzzle is two blocks that swap ends.
fn as_formula(puzzle: &Puzzle, totals: &Totals, counting: Counting) -> Option<String> {
    let [m, n, b] = [totals.sides[0].size, totals.sides[1].size, puzzle.number_of(EMPTY)];
    let swaps = totals.finished == [0, (m * n) as i64]
        && counting.slides == b * (m + n)
        && !puzzle.board().has_banks();
    let [m, n, b] = [m, n, b].map(commas);
    swaps.then(|| format!("In general, m pieces swap with n across b gaps in mn + b(m + n) moves. Here that is {m} × {n} + {b} × ({m} + {n})."))
}
