//! The ways to show a route.

use super::{Picture, Table};
use crate::puzzle::{Move, Piece, Position, Route};
use crate::text::{clip, commas};

/// A longer position is cut short in a table.
const MAX_LETTERS: usize = 100;

draws! {
    /// A film strip: the position after each move, with the move's arrow.
    Route, |it| drawn!(route, it)
}

impl Route {
    /// The route played over and over, with no script.
    ///
    /// In print, and for a reader who asks for less motion, it is the start and a list of the moves.
    pub fn animation(&self) -> Picture {
        drawn!(animation, self)
    }

    /// A film strip with a frame after each run of moves by one team, which says who moved and how.
    pub fn film_by_runs(&self) -> Picture {
        drawn!(runs, self)
    }

    /// A table of the moves: the number of each, what happens, and the position after it.
    pub fn table(&self) -> Table {
        let (groups, mut replay) = (group_numbers(self), Replay::new(self));
        let mut headings = vec!["move", "what happens", "position after"];
        if groups.is_some() {
            headings.insert(1, self.puzzle().unit().noun());
        }
        Table::new(headings).filled(self.moves().len() + 1, &mut |number| {
            let index = number.checked_sub(1);
            let what = index.map_or("start".to_string(), |index| {
                let step = self.moves()[index];
                format!("{} {step}", action(replay.after(index), step))
            });
            let shown = replay.after(number).one_line();
            let shown = if shown.chars().count() > MAX_LETTERS { clip(&shown) } else { shown };
            let mut cells = vec![commas(number), what, shown];
            if let Some(groups) = &groups {
                cells.insert(1, commas(index.map_or(0, |index| groups[index])));
            }
            cells
        })
    }
}

/// Walks forward along a route without keeping every position.
pub(super) struct Replay<'a> {
    moves: &'a [Move],
    position: Position,
    done: usize,
}

impl<'a> Replay<'a> {
    pub fn new(route: &'a Route) -> Self {
        Self { moves: route.moves(), position: route.start(), done: 0 }
    }

    pub fn after(&mut self, moves: usize) -> &Position {
        self.moves[self.done..moves].iter().for_each(|&step| self.position.apply(step));
        self.done = moves;
        &self.position
    }
}

/// "frog slides".
pub(super) fn action(before: &Position, step: Move) -> String {
    let name = before.piece(step.from()).map_or("piece".into(), Piece::called);
    say!("action", "{name} {kind}s", name, kind = step.kind())
}

/// The number of the play or turn that each move is in, if the puzzle counts those.
pub(super) fn group_numbers(route: &Route) -> Option<Vec<usize>> {
    let unit = route.puzzle().unit();
    let numbers = route.groups(unit).zip(1..).flat_map(|(group, n)| group.iter().map(move |_| n));
    unit.has_chains().then(|| numbers.collect())
}
