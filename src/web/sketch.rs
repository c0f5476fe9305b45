//! A puzzle file as the workshop's builder sees it. While it is being built, it need not make a puzzle.

use serde::Serialize;

use super::puzzle::kit;
use crate::draw::render::board::Scene;
use crate::notation::puzzle_keys;
use crate::puzzle::{Direction, Keys, Layout, MAX_COST, Over, Rules, is_numbered, items};
use crate::text::commas;
use crate::{Error, Puzzle, Result};

#[derive(Serialize)]
pub(super) struct Sketch {
    file: Keys,
    /// Why the file makes no puzzle.
    problem: Option<String>,
    /// The same for someone who taps and never sees the file.
    advice: Option<String>,
    /// The symbols, row by row.
    start: Vec<Vec<String>>,
    goal: Vec<Vec<String>>,
    /// Those that may be put down.
    pieces: Vec<Brush>,
    definitions: String,
}

#[derive(Serialize)]
struct Brush {
    symbol: String,
    name: String,
    #[serde(skip)]
    plural: String,
    sprite: String,
}

impl Sketch {
    pub fn of(toml: &str) -> Result<Self> {
        let problem = Puzzle::from_toml(toml).err();
        // The file's own error has its line, and comes first.
        let sketch = Self::read(toml).map_err(|error| problem.clone().unwrap_or(error))?;
        let advice = problem.as_ref().and_then(|_| sketch.advice());
        Ok(Self { problem: problem.map(|error| error.to_string()), advice, ..sketch })
    }

    /// What to mend, for each mistake that the stones and the controls allow.
    fn advice(&self) -> Option<String> {
        let Self { file, start, goal, pieces, .. } = self;
        let count = |grid: &[Vec<String>], symbol: &str| {
            grid.iter().flatten().filter(|&other| other == symbol).count()
        };
        let gap = [("_", "gap", "gaps")];
        let mut kinds = pieces.iter().map(|it| (&*it.symbol, &*it.name, &*it.plural)).chain(gap);
        let excess = kinds.find(|kind| count(goal, kind.0) > count(start, kind.0));
        let is_lost =
            |it: &&Brush| count(start, &it.symbol) == 0 && named(file).contains(&&*it.symbol);
        let stones = start.concat().len() - count(start, "#");
        let last_joined = file.lines.iter().flatten().flat_map(|line| line.0).max().unwrap_or(0);
        let Rules { slide, jump, over, cost, .. } = &file.rules;
        Some(if (*slide, *jump) == (Some(0), Some(0)) {
            "With no slides and no jumps, nothing can move. Allow one of them.".into()
        } else if over.as_ref().is_some_and(|over| over.iter().all(|&it| it == Over::Empty)) {
            "A jump passes at least one piece. Let it pass the other kind, or its own.".into()
        } else if cost.iter().flatten().any(|cost| !(1..=MAX_COST).contains(cost)) {
            format!("Each cost is a whole number from 1 to {}.", commas(MAX_COST))
        } else if (file.ring || file.banks) && start.len() > 1 {
            "Only a single row can be a ring or have banks. Make it shorter, or play on a plain row.".into()
        } else if count(start, "_") == 0 && !file.banks {
            "There is no empty stone, so nothing can move. Put a gap in the start.".into()
        } else if last_joined > stones {
            format!(
                "The lines join {last_joined} stones, but there are only {stones}. Add a stone."
            )
        } else if let Some(Brush { name, .. }) = pieces.iter().find(is_lost) {
            format!("The rules speak of the {name}, so put one in the start.")
        } else if let Some((symbol, one, many)) = excess.filter(|_| !file.banks) {
            let (wanted, had) = (count(goal, symbol), count(start, symbol));
            let name = if wanted == 1 { one } else { many };
            format!(
                "The goal has {wanted} {name}, but the start has {had}. Pieces never come or go, so change one to match the other."
            )
        } else if file.banks && file.goal.is_some() {
            "With banks, every piece must leave. Clear the goal, or play on a plain row.".into()
        } else {
            file.goals.as_ref()?;
            "The other goals no longer fit the start. Under Set the goal, make it the start, reversed.".into()
        })
    }

    fn read(toml: &str) -> Result<Self> {
        let file = puzzle_keys(toml)?;
        let layout = |key, text| {
            Layout::read(key, text, is_numbered(&file.start))
                .map_err(|fault| Error::input(fault.message))
        };
        let start = layout("start", &file.start)?;
        let goal = match file.goal.as_ref().or(file.goals.iter().flatten().next()) {
            Some(goal) => grid(&layout("goal", goal)?, |symbols| symbols.to_vec()),
            None if file.banks => grid(&start, |symbols| vec!["_"; symbols.len()]),
            None => grid(&start, |symbols| symbols.iter().rev().copied().collect()),
        };
        let (pieces, definitions) = brushes(&file).unwrap_or_default();
        let start = grid(&start, |symbols| symbols.to_vec());
        Ok(Self { file, problem: None, advice: None, start, goal, pieces, definitions })
    }
}

fn grid<'a>(layout: &Layout<'a>, arrange: impl Fn(&[&'a str]) -> Vec<&'a str>) -> Vec<Vec<String>> {
    let mut rows = vec![vec!["#".to_string(); layout.columns]; layout.rows];
    for (&(row, column), symbol) in layout.places.iter().zip(arrange(&layout.symbols)) {
        rows[row][column] = symbol.to_string();
    }
    rows
}

/// The different pieces in some texts, in the order in which they first stand there.
fn pieces_in<'a>(file: &Keys, texts: impl IntoIterator<Item = &'a String>) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    for symbol in texts.into_iter().flat_map(|text| items(text, is_numbered(&file.start))) {
        if !["_", "#", "?"].contains(&symbol) && !pieces.contains(&symbol) {
            pieces.push(symbol);
        }
    }
    pieces
}

/// The pieces that the rules speak of.
fn named(file: &Keys) -> Vec<&str> {
    pieces_in(file, file.teams.iter().chain(file.names.keys()).chain(file.forward.keys()))
}

/// Draws one of each piece, as a row. Both of the usual kinds are there, even if one is not on the board.
fn brushes(file: &Keys) -> Result<(Vec<Brush>, String)> {
    let pictures = [&file.start].into_iter().chain(&file.goal).chain(file.goals.iter().flatten());
    let used = pieces_in(file, pictures.chain(&file.teams).chain(file.names.keys()));
    let usual = if file.rules.leap.is_some() { ["W", "B"] } else { ["F", "T"] };
    let symbols = if used.iter().all(|one| usual.contains(one)) { &usual[..] } else { &used };
    let Keys { names, teams, rules, .. } = file.clone();
    let start = symbols.join(" ") + " _";
    let row = Puzzle::try_from(Keys { start, names, teams, rules, ..Keys::default() })?;
    let kit = kit(Scene::new(&row))?;
    let brush = |(piece, sprites): (&crate::Piece, &Vec<String>)| Brush {
        symbol: piece.symbol().to_string(),
        name: piece.name().to_string(),
        plural: piece.plural().to_string(),
        sprite: sprites[1].clone(),
    };
    Ok((row.pieces().iter().zip(&kit.sprites).map(brush).collect(), kit.definitions))
}

/// The text of a file from the builder, in which frogs face right and toads left wherever they stand.
///
/// By default it is the first piece in the picture that faces right, so the file may have to say.
pub(super) fn written(mut file: Keys) -> Result<String> {
    if let Err(fault) = Layout::read("start", &file.start, is_numbered(&file.start)) {
        let is_bare = file.start.trim_matches(['#', ' ', '\n']).is_empty();
        let why = fault.message.replace("`start`", "The start");
        return Err(Error::input(if is_bare { "A puzzle needs a stone.".into() } else { why }));
    }
    let usual = |symbol: &str| match symbol {
        "F" => Some(vec![Direction::Right, Direction::Down]),
        "T" => Some(vec![Direction::Left, Direction::Up]),
        _ => None,
    };
    let pieces = pieces_in(&file, [&file.start]);
    let facing: Option<Vec<_>> =
        pieces.iter().map(|&one| Some((one.to_string(), usual(one)?))).collect();
    let is_ours = file.forward.iter().all(|(symbol, ways)| usual(symbol).as_ref() == Some(ways));
    let has_ways = file.rules.leap.is_none() && file.lines.is_none() && file.teams.is_empty();
    if let Some(facing) = facing.filter(|_| is_ours && has_ways) {
        let is_needed = pieces.first() == Some(&"T");
        file.forward = facing.into_iter().filter(|_| is_needed).collect();
    }
    toml::to_string(&file).map_err(|_| Error::input("A number is too large for a puzzle file."))
}
