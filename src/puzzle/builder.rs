//! Building a puzzle in Rust, with a method for each key of the puzzle file.

use super::board::{Direction, MAX_STONES, too_many_stones};
use super::definition::Puzzle;
use super::keys::{Keys, Over, Pair, Unit};
use crate::error::{Error, Result};

/// A puzzle in the making. Mistakes are reported by [`build`](Self::build).
///
/// ```
/// use frogs::{Over, Puzzle};
///
/// let educated = Puzzle::builder("_WWWBBB")
///     .goal("BBBWWW_")
///     .jump(2)
///     .over(&[Over::Own, Over::Other])
///     .backward(true)
///     .build()?;
/// assert_eq!(educated.solve()?.len(), 10);
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Builder(Result<Keys>);

impl Puzzle {
    /// Starts building a row of frogs, gaps and toads, whose rules can then be changed.
    pub fn row(frogs: usize, gaps: usize, toads: usize) -> Builder {
        if frogs.saturating_add(gaps).saturating_add(toads) > MAX_STONES {
            let message = too_many_stones(format_args!("A row of {frogs} + {gaps} + {toads}"));
            return Builder(Err(Error::input(message)));
        }
        let row = Self::builder(&["F".repeat(frogs), "_".repeat(gaps), "T".repeat(toads)].concat());
        // With no frogs the toads are the first team, which would face right.
        if frogs == 0 && toads > 0 { row.forward("T", &[Direction::Left]) } else { row }
    }

    /// Starts building any puzzle from a picture of its start, a line for each row.
    pub fn builder(start: &str) -> Builder {
        Builder(Ok(Keys { start: start.to_string(), ..Keys::default() }))
    }

    /// Starts building a puzzle like this one.
    pub fn edit(&self) -> Builder {
        Builder(Ok(self.keys().clone()))
    }
}

impl Builder {
    fn set(mut self, change: impl FnOnce(&mut Keys)) -> Self {
        if let Ok(keys) = &mut self.0 {
            change(keys);
        }
        self
    }

    /// A title for pictures and sheets.
    pub fn title(self, title: &str) -> Self {
        self.set(|keys| keys.title = Some(title.to_string()))
    }

    /// A picture of the goal, with `?` where anything will do. By default, the start reversed.
    pub fn goal(self, picture: &str) -> Self {
        self.set(|keys| (keys.goal, keys.goals) = (Some(picture.to_string()), None))
    }

    /// Pictures of several goals, any one of which wins.
    pub fn goals(self, pictures: &[&str]) -> Self {
        let pictures = pictures.iter().map(|picture| picture.to_string()).collect();
        self.set(|keys| (keys.goal, keys.goals) = (None, Some(pictures)))
    }

    /// Counts cost: that of a move of one stone, of two, and so on.
    pub fn cost(self, costs: &[usize]) -> Self {
        self.set(|keys| (keys.count, keys.rules.cost) = (Some(Unit::Cost), Some(costs.to_vec())))
    }

    /// Which symbols count as one kind for jumping and direction, such as `["ABC", "XYZ"]`.
    pub fn teams(self, teams: &[&str]) -> Self {
        self.set(|keys| keys.teams = teams.iter().map(|team| team.to_string()).collect())
    }

    /// Whether to count moves, plays or turns. Any of them takes the place of a cost.
    pub fn count(self, unit: Unit) -> Self {
        self.set(|keys| {
            keys.count = Some(unit);
            keys.rules.cost.take_if(|_| unit != Unit::Cost);
        })
    }

    /// Whether the ends of the row join.
    pub fn ring(self, ring: bool) -> Self {
        self.set(|keys| keys.ring = ring)
    }

    /// Whether pieces leave at the end that they face, to reach an empty board.
    pub fn banks(self, banks: bool) -> Self {
        self.set(|keys| keys.banks = banks)
    }

    /// The pairs of stones between which pieces slide, either way. There are then no other moves.
    pub fn lines(self, lines: &[[usize; 2]]) -> Self {
        self.set(|keys| keys.lines = Some(lines.iter().copied().map(Pair).collect()))
    }

    /// The longest slide, or 0 for none. By default, 1.
    pub fn slide(self, stones: usize) -> Self {
        self.set(|keys| keys.rules.slide = Some(stones))
    }

    /// The most stones passed over in a jump, or 0 for no jumps. By default, 1.
    pub fn jump(self, stones: usize) -> Self {
        self.set(|keys| keys.rules.jump = Some(stones))
    }

    /// What each stone that is jumped over may hold. By default, a piece of another team.
    pub fn over(self, what: &[Over]) -> Self {
        self.set(|keys| keys.rules.over = Some(what.to_vec()))
    }

    /// Whether every piece may move in every direction.
    pub fn backward(self, allowed: bool) -> Self {
        self.set(|keys| keys.rules.backward = Some(allowed))
    }

    /// Pieces move only by this leap, in any direction. A knight's is `(1, 2)`.
    pub fn leap(self, along: usize, across: usize) -> Self {
        self.set(|keys| keys.rules.leap = Some(Pair([along, across])))
    }

    /// The directions in which a symbol, or a team of symbols, moves.
    pub fn forward(self, symbols: &str, directions: &[Direction]) -> Self {
        self.set(|keys| drop(keys.forward.insert(symbols.to_string(), directions.to_vec())))
    }

    /// What to call a symbol, or several: `"rabbit"`, or with its plural, `"mouse/mice"`.
    pub fn name(self, symbols: &str, name: &str) -> Self {
        self.set(|keys| drop(keys.names.insert(symbols.to_string(), name.to_string())))
    }

    /// The puzzle, or what is wrong with it.
    pub fn build(self) -> Result<Puzzle> {
        self.0?.try_into()
    }
}
