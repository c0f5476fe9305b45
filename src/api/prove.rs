//! The arguments about a puzzle.

use super::explanation::{Explanation, explain};
use super::score::{Entry, Score, Scoring};
use crate::error::{Error, ErrorKind, Result};
use crate::notation::whole;
use crate::proof::cards::{self, Card};
use crate::proof::{self, Argument, Counting, Strings, Trial};
use crate::puzzle::{Move, Position, Puzzle, Route};
use crate::search::{Budget, Status};

impl Puzzle {
    /// Finds the argument for this puzzle. It is an error if there is none and the default budget runs out too.
    pub fn explain(&self) -> Result<Explanation> {
        let explanation = self.explain_within(&Budget::default());
        match (explanation.argument(), explanation.solution().status()) {
            (Argument::Search, Status::OutOfBudget) => {
                Err(Error::new(ErrorKind::OutOfBudget, explanation.solution().to_string()))
            }
            _ => Ok(explanation),
        }
    }

    /// Finds the argument for this puzzle, searching within a budget to learn whether its bound is sharp.
    pub fn explain_within(&self, budget: &Budget) -> Explanation {
        explain(self, budget)
    }

    /// What a score proves. The formula may use `pairs`, `travel`, `order(A,B)`, `beside(A,B)` and `odd(A)`.
    ///
    /// With `mod k` at its end, the claim is that no move changes the remainder. With `->` and a formula
    /// in m, n and b, the claim is that this is its bound at every size.
    pub fn score(&self, formula: &str) -> Result<Score> {
        Scoring::new(self)?.score(formula)
    }

    /// Like [`score`](Self::score), for any whole number that you work out from a position.
    ///
    /// ```
    /// let frogs_stones = |position: &frogs::Position| position.stones_of("F").iter().sum::<usize>();
    /// assert_eq!(frogs::Puzzle::classic(3)?.score_by(frogs_stones)?.bound(), Some(6));
    /// # Ok::<(), frogs::Error>(())
    /// ```
    pub fn score_by<N: TryInto<i64>>(&self, score: impl Fn(&Position) -> N) -> Result<Score> {
        let too_large =
            |_| Error::input("The score is too large. If it can fall below 0, count in `i64`.");
        let value = |position: &Position| score(position).try_into().map(whole).map_err(too_large);
        Scoring::new(self)?.referee(Entry {
            value: &value,
            modulus: None,
            ingredients: None,
            general: None,
        })
    }

    /// Plays a strategy on rows like this one at many sizes. It is a list of cards, such as `jump, turns`.
    ///
    /// The cards are `jump`, `slide`, `apart`, `same`, `turns`, `right` and `left`. Each in turn keeps
    /// the moves that it likes, if there are any. Of those left, the leftmost is played.
    pub fn strategy(&self, cards: &str) -> Result<Trial> {
        let cards = Card::read(cards)?;
        self.strategy_by(|route| cards::choose(&cards, route))
    }

    /// Like [`strategy`](Self::strategy), for a rule that picks the next move from the game so far.
    ///
    /// ```
    /// let leftmost = |game: &frogs::Route| game.end().moves().first().copied();
    /// assert!(!frogs::Puzzle::classic(3)?.strategy_by(leftmost)?.passed());
    /// # Ok::<(), frogs::Error>(())
    /// ```
    pub fn strategy_by(&self, choose: impl Fn(&Route) -> Option<Move>) -> Result<Trial> {
        proof::try_strategy(self, &choose)
    }

    /// Tries the base and the step of a claim about the row after run k, at many sizes.
    ///
    /// Run k has k moves, and the frogs start. The claim is a row in which `^` repeats, such as
    /// `F^(n-k) (FT)^k _ T^(n-k)`. After `;` comes a second form, for odd k. Unequal sides are m and n.
    pub fn induction(&self, claim: &str) -> Result<Trial> {
        proof::try_induction(self, claim)
    }

    /// The counting argument's numbers, in single moves. It is an error if the argument does not fit the rules.
    pub fn counting(&self) -> Result<Counting> {
        proof::counting(self)
    }

    /// A lower bound from matching each piece to its own goal and adding up the moves that each needs.
    ///
    /// It is in the puzzle's [`Unit`](crate::Unit). It is `None` if no matching exists, so that there is
    /// no solution, and 0 on a board of over 400 stones.
    pub fn matching_bound(&self) -> Option<usize> {
        proof::matching_bound(self)
    }

    /// The board as a graph. Banks are left out.
    pub fn strings(&self) -> Strings {
        proof::strings(self)
    }

    /// Builds a solution by rule, however large the board.
    ///
    /// A row is solved in runs, which under the usual rules is a shortest solution. A cross
    /// or a rectangle is solved by Lucas's method: play the line through the gap as
    /// such a row, and pause to solve each line across it when the gap first gets
    /// there. That need not be shortest. Any other puzzle is an error.
    ///
    /// ```
    /// let route = frogs::Puzzle::sides(3, 2)?.construct()?;
    /// assert_eq!(route.runs(), [1, 2, 3, 2, 2, 1]);
    /// # Ok::<(), frogs::Error>(())
    /// ```
    pub fn construct(&self) -> Result<Route> {
        proof::construct(self)
    }

    /// Lets the first two teams take turns, in runs of the given lengths. The first team starts.
    ///
    /// It is an error if the team whose turn it is has no forward move, or more than one.
    pub fn play_runs(&self, runs: &[usize]) -> Result<Route> {
        proof::play_runs(self, runs)
    }
}
