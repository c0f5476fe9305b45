//! Dudeney's buttons and string: the board as a graph.

use std::fmt;

use super::reach::Reach;
use crate::puzzle::Puzzle;
use crate::text::{counted, list};

/// The board as a graph: a button for each stone, and a string wherever a move can join two.
///
/// ```
/// let strings = frogs::Puzzle::builder("W_W\n___\nB_B").leap(1, 2).build()?.strings();
/// assert_eq!(strings.neighbours(1), [6, 8]);
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Strings {
    puzzle: Puzzle,
    /// Indexed by stone number.
    neighbours: Vec<Vec<usize>>,
    components: Vec<Component>,
}

/// A part of the board that strings hold together.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Component {
    shape: Shape,
    stones: Vec<usize>,
}

/// What a [`Component`] looks like when it is untangled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// One line with two ends, or a lone stone.
    Path,
    /// One closed loop.
    Cycle,
    /// Some stone has three strings or more.
    Branching,
}

impl Component {
    /// Whether it is a path, a cycle or neither.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Its stones: in order along a path or round a cycle, and otherwise by number.
    pub fn stones(&self) -> &[usize] {
        &self.stones
    }

    /// "1, 6 and 7", cut short if there are many.
    pub(super) fn listed(&self) -> String {
        match &self.stones[..] {
            [a, b, c, rest @ ..] if rest.len() > 21 => {
                format!("{a}, {b}, {c} and {} more", rest.len())
            }
            all => list(all, "and"),
        }
    }
}

impl Strings {
    /// The puzzle whose board this is.
    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The stones that a string joins to this one.
    pub fn neighbours(&self, stone: usize) -> &[usize] {
        self.neighbours.get(stone).map_or(&[], Vec::as_slice)
    }

    /// Each string once, with its lower stone first.
    pub fn edges(&self) -> Vec<[usize; 2]> {
        let from =
            |a: usize| self.neighbours(a).iter().filter(move |&&b| a < b).map(move |&b| [a, b]);
        self.puzzle.board().numbers().flat_map(from).collect()
    }

    /// The separate parts, in order of their lowest stone.
    pub(crate) fn components(&self) -> &[Component] {
        &self.components
    }

    /// The stones that hang together with `first`, depth first: that is their order on a path or cycle.
    fn walk(&self, first: usize) -> Vec<usize> {
        let mut found = indexmap::IndexSet::new();
        let mut stack = vec![first];
        while let Some(stone) = stack.pop() {
            if found.insert(stone) {
                stack.extend(self.neighbours(stone).iter().rev());
            }
        }
        found.into_iter().collect()
    }

    fn component(&self, first: usize) -> Component {
        let mut stones = self.walk(first);
        let strings = |stone: &usize| self.neighbours(*stone).len();
        if stones.iter().any(|stone| strings(stone) > 2) {
            stones.sort_unstable();
            return Component { shape: Shape::Branching, stones };
        }
        match stones.iter().filter(|stone| strings(stone) < 2).min() {
            Some(&end) => Component { shape: Shape::Path, stones: self.walk(end) },
            None => Component { shape: Shape::Cycle, stones },
        }
    }
}

pub(crate) fn strings(puzzle: &Puzzle) -> Strings {
    let (board, reaches) = (puzzle.board(), Reach::all(puzzle));
    let mut neighbours = vec![Vec::new(); board.stones() + 1];
    for hop in puzzle.move_table().hops().iter().filter(|hop| !board.is_bank(hop.to)) {
        if reaches.iter().any(|reach| reach.can_make(hop)) {
            neighbours[hop.from].push(hop.to);
            neighbours[hop.to].push(hop.from);
        }
    }
    for stones in &mut neighbours {
        stones.sort_unstable();
        stones.dedup();
    }
    let mut strings = Strings { puzzle: puzzle.clone(), neighbours, components: Vec::new() };
    let mut placed = vec![false; board.stones() + 1];
    for stone in board.numbers() {
        if !placed[stone] {
            let component = strings.component(stone);
            component.stones.iter().for_each(|&stone| placed[stone] = true);
            strings.components.push(component);
        }
    }
    strings
}

impl fmt::Display for Strings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 8;
        let describe = |part: &Component| match (part.shape, &part.stones[..]) {
            (_, [stone]) => format!("stone {stone} on its own"),
            (Shape::Path, _) => format!("a line through stones {}", part.listed()),
            (Shape::Cycle, _) => format!("a loop through stones {}", part.listed()),
            (Shape::Branching, stones) => {
                format!("a branching web of {}", counted(stones.len(), "stone"))
            }
        };
        let mut parts: Vec<String> = self.components.iter().take(SHOWN).map(describe).collect();
        if self.components.len() > SHOWN {
            parts.push(counted(self.components.len() - SHOWN, "more part"));
        }
        write!(
            f,
            "Make each stone a button, and tie a string wherever a move can join two. Untangled, the board is {}.",
            parts.join("; and ")
        )
    }
}

debug_as_display!(Strings);
