//! Any [`Puzzle`] as a playable board.

use super::play::{Board, Outcome, Play, State, Step};
use crate::draw::render::board::kit::Kit;
use crate::draw::render::board::{Scene, describe};
use crate::draw::render::puzzle::goal;
use crate::puzzle::EMPTY;
use crate::text::{capital, counted, list};
use crate::{Budget, Error, Move, MoveKind, Piece, Position, Puzzle, Result, Route, Unit, catalog};

/// The most reasons that are given for a piece having no move.
const MAX_REASONS: usize = 2;

/// The most stones on a board where any position is quickly searched.
const MAX_SEARCHED: usize = 25;

fn sentence(clause: &str) -> String {
    capital(clause) + "."
}

fn steps(moves: &[Move]) -> Vec<Step> {
    moves.iter().map(|&step| step.into()).collect()
}

/// Plays the moves. The error for an illegal one gives its rule, but no count and no hint.
pub(super) fn replay(start: Position, moves: &[Step]) -> Result<Route> {
    let mut route = Route::new(start);
    for &[from, to] in moves {
        let step = route.last().judge(from, to);
        route.apply(step.map_err(|illegal| Error::input(sentence(&illegal.why)))?);
    }
    Ok(route)
}

pub(super) fn kit(scene: Option<Scene>) -> Result<Kit> {
    scene.map(|scene| scene.kit()).ok_or_else(|| Error::input("This board is too big to play on."))
}

pub(super) fn untangled(puzzle: &Puzzle) -> Result<Kit> {
    kit(Scene::untangled(&puzzle.strings()))
}

/// The plainest Rust that makes this puzzle, whatever a notebook's variables hold.
pub(super) fn code(puzzle: &Puzzle) -> String {
    let toml = puzzle.to_toml();
    let is_it = |other: Result<Puzzle>| other.is_ok_and(|other| other.to_toml() == toml);
    let (size, row) = (puzzle.board().stones() / 2, puzzle.start().one_line());
    if is_it(Puzzle::classic(size)) {
        return format!("Puzzle::classic({size})?");
    }
    match catalog::names().map(String::from).chain([row]).find(|name| is_it(Puzzle::parse(name))) {
        Some(name) => format!("Puzzle::parse({name:?})?"),
        None => format!("Puzzle::from_toml({toml:?})?"),
    }
}

fn is_tangled(puzzle: &Puzzle) -> bool {
    puzzle.leap().is_some() || puzzle.board().lines().is_some()
}

/// "frog, facing right".
fn appearance(puzzle: &Puzzle, piece: &Piece) -> String {
    match puzzle.ways(piece) {
        ways if ways.is_empty() || is_tangled(puzzle) => piece.called(),
        ways => {
            say!("facing", "{name}, facing {ways}", name = piece.called(), ways = list(ways, "and"))
        }
    }
}

fn counts(route: &Route) -> String {
    let (unit, moves) = (route.puzzle().unit(), counted(route.moves().len(), "move"));
    let groups = match unit {
        Unit::Moves => String::new(),
        _ => say!("made-of", "{length}, made of", length = unit.counted(route.len())) + " ",
    };
    if is_tangled(route.puzzle()) {
        return format!("{groups}{moves}.");
    }
    let (slides, jumps) = (counted(route.slides(), "slide"), counted(route.jumps(), "jump"));
    groups + &say!("counts", "{moves}: {slides} and {jumps}.", moves, slides, jumps)
}

fn last_move(route: &Route) -> Option<(MoveKind, String)> {
    let (&step, board) = (route.moves().last()?, route.puzzle().board());
    let before = route.first(route.moves().len() - 1);
    let (who, kind) = (before.last().piece(step.from())?.the(), step.kind());
    let [from, to] = [step.from(), step.to()].map(|place| board.name(place));
    Some((kind, capital(&say!("moved", "{who} {kind}s from {from} to {to}.", who, kind, from, to))))
}

impl Play for Route {
    fn board(&self) -> Result<Board> {
        let puzzle = self.puzzle();
        let is_plain = puzzle.board().rows() == 1 && !is_tangled(puzzle);
        let one_tap = is_plain && !puzzle.move_table().allows_backward();
        Ok(Board {
            kit: kit(Scene::new(puzzle))?,
            title: puzzle.title().map(String::from),
            rules: puzzle.rules(),
            how: match one_tap {
                true => say!("how-tap", "Choose a piece to move it."),
                false => say!("how-choose", "Choose a piece, then where it goes."),
            },
            one_tap,
            goal: goal(puzzle).html().to_string(),
            has_ledger: is_plain,
            is_tangled: is_tangled(puzzle),
        })
    }

    fn state(&self) -> State {
        let (puzzle, position) = (self.puzzle(), self.last());
        let (cells, legal) = (position.cells(), steps(&position.moves()));
        let label = |place| {
            let name = capital(&self.name(place));
            match position.piece(place) {
                Some(piece) => format!("{name}, {}", appearance(puzzle, piece)),
                None if puzzle.board().is_bank(place) => name,
                None => say!("stone-empty", "{name}, empty", name),
            }
        };
        State {
            pieces: cells.iter().map(|&cell| usize::from(cell).checked_sub(1)).collect(),
            labels: (0..cells.len()).map(label).collect(),
            outcome: Outcome::of(position.is_goal(), &legal),
            legal,
            last: last_move(self),
            reading: describe(puzzle, cells),
            length: puzzle.unit().counted(self.len()),
            counts: counts(self),
            route: self.to_string(),
        }
    }

    /// Blames the moves that a player most likely had in mind: those to an empty stone first.
    fn why_blocked(&self, stone: usize) -> String {
        let (table, position) = (self.puzzle().move_table(), self.last());
        let cells = position.cells();
        let piece = match position.mover(stone) {
            Ok(piece) => piece,
            Err(illegal) => return sentence(&illegal.why),
        };
        let hops = || table.leaving(stone).map(|(_, hop)| hop);
        let forward = |hop: &&_| table.may_take(cells[stone], hop);
        let to_gaps = hops().filter(forward).filter(|hop| cells[hop.to] == EMPTY);
        let backward = hops().filter(|hop| !forward(hop) && cells[hop.to] == EMPTY).take(1);
        let taken = hops().filter(forward).filter(|hop| cells[hop.to] != EMPTY);
        let reasons: Vec<String> = (to_gaps.chain(backward).chain(taken))
            .filter_map(|hop| position.judge(stone, hop.to).err())
            .map(|illegal| sentence(&illegal.why))
            .take(MAX_REASONS)
            .collect();
        if reasons.is_empty() {
            return capital(&say!(
                "nowhere",
                "{piece} on stone {stone} has nowhere to go.",
                piece = piece.the(),
                stone
            ));
        }
        reasons.join(" ")
    }

    fn finish(&self, after: Option<usize>, budget: &Budget) -> Result<Option<Vec<Step>>> {
        let played = self.first(after.unwrap_or(usize::MAX));
        let is_from_start = self.first(0).end() == self.puzzle().start();
        if is_from_start && played.is_empty() {
            let route = self.puzzle().solve_within(budget).decided()?;
            return Ok(route.map(|route| steps(route.moves())));
        }
        Ok(played.last().search_within(budget).decided()?.map(|route| steps(route.moves())))
    }

    fn known(&self) -> Option<Vec<Step>> {
        let puzzle = self.puzzle();
        let is_wanted = puzzle.board().stones() > MAX_SEARCHED && self.start() == puzzle.start();
        is_wanted.then(|| puzzle.construct().ok())?.map(|route| steps(route.moves()))
    }

    fn lost_at(&self, budget: &Budget) -> Result<Option<usize>> {
        self.lost_at_within(budget)
    }

    fn name(&self, place: usize) -> String {
        self.puzzle().board().name(place)
    }
}
