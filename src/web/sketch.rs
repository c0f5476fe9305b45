//! A puzzle file as the workshop's builder sees it. While it is being built, it need not make a puzzle.

use serde::Serialize;

use super::puzzle::kit;
use crate::draw::render::board::Scene;
use crate::notation::puzzle_keys;
use crate::puzzle::{Direction, Keys, Layout, is_numbered, items};
use crate::{Error, Puzzle, Result};

#[derive(Serialize)]
pub(super) struct Sketch {
    file: Keys,
    /// Why the file makes no puzzle.
    problem: Option<String>,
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
    sprite: String,
}

impl Sketch {
    pub fn of(toml: &str) -> Result<Self> {
        let problem = Puzzle::from_toml(toml).err();
        // The file's own error has its line, and comes first.
        let sketch = Self::read(toml).map_err(|error| problem.clone().unwrap_or(error))?;
        Ok(Self { problem: problem.map(|error| error.to_string()), ..sketch })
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
        Ok(Self { file, problem: None, start, goal, pieces, definitions })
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

/// Draws one of each piece, as a row. Both of the usual kinds are there, even if one is not on the board.
fn brushes(file: &Keys) -> Result<(Vec<Brush>, String)> {
    let used =
        pieces_in(file, [&file.start].into_iter().chain(&file.goal).chain(file.names.keys()));
    let usual = if file.rules.leap.is_some() { ["W", "B"] } else { ["F", "T"] };
    let symbols = if used.iter().all(|one| usual.contains(one)) { &usual[..] } else { &used };
    let Keys { names, teams, rules, .. } = file.clone();
    let start = symbols.join(" ") + " _";
    let row = Puzzle::try_from(Keys { start, names, teams, rules, ..Keys::default() })?;
    let kit = kit(Scene::new(&row))?;
    let brush = |(piece, sprites): (&crate::Piece, &Vec<String>)| Brush {
        symbol: piece.symbol().to_string(),
        name: piece.name().to_string(),
        sprite: sprites[1].clone(),
    };
    Ok((row.pieces().iter().zip(&kit.sprites).map(brush).collect(), kit.definitions))
}

/// The text of a file from the builder, in which frogs face right and toads left wherever they stand.
///
/// By default it is the first piece in the picture that faces right, so the file may have to say.
pub(super) fn written(mut file: Keys) -> Result<String> {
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
