//! The kinds of piece: their teams, directions and names.

use super::board::Direction;
use super::keys::{Fault, Keys, Pair, fault};
use super::layout::{is_numbered, items};
use crate::text::{clip, commas, in_english, list, noun};

/// One kind of piece. Pieces with the same symbol are not told apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    symbol: String,
    name: String,
    plural: String,
    team: usize,
    forward: Vec<Direction>,
}

impl Piece {
    /// What stands for it in a picture, such as `F`.
    pub fn symbol(&self) -> &str {
        &self.symbol
    }

    /// What messages call it, such as "frog" or "white knight".
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The name for several.
    pub(crate) fn plural(&self) -> &str {
        &self.plural
    }

    /// Its team, counted from 0 in order of first appearance.
    pub(crate) fn team(&self) -> usize {
        self.team
    }

    /// The ways it faces.
    pub(crate) fn forward(&self) -> &[Direction] {
        &self.forward
    }

    /// Whether this is its symbol or its name, in any case. Frog A answers to "frogs" too.
    pub(crate) fn answers_to(&self, word: &str) -> bool {
        let kind = self.parts().0;
        let names = [&self.symbol, &self.name, &self.plural, kind, &format!("{kind}s")];
        names.iter().any(|name| name.to_lowercase() == word.trim().to_lowercase())
    }

    /// "1 frog", "3 frogs".
    pub(crate) fn counted(&self, number: usize) -> String {
        format!("{} {}", commas(number), if number == 1 { self.called() } else { self.several() })
    }

    /// The name without any symbol after it, and that ending: "frog" and " A".
    fn parts(&self) -> (&str, &str) {
        let bare = self.name.strip_suffix(&self.symbol).and_then(|rest| rest.strip_suffix(' '));
        self.name.split_at(bare.map_or(self.name.len(), str::len))
    }

    /// Its name in the language being spoken.
    pub(crate) fn called(&self) -> String {
        let (name, ending) = self.parts();
        noun(name).map_or(name, |noun| noun.one).to_string() + ending
    }

    /// Its plural in the language being spoken.
    pub(crate) fn several(&self) -> String {
        let (name, ending) = self.parts();
        noun(name).map_or(self.plural.clone(), |noun| noun.many.to_string() + ending)
    }

    /// The gender of its name, if the language being spoken knows it.
    pub(crate) fn gender(&self) -> &'static str {
        noun(self.parts().0).map_or("unknown", |noun| noun.gender)
    }

    /// What it is, whatever the language of its name.
    pub(crate) fn in_english(&self) -> &str {
        in_english(self.parts().0)
    }

    /// "the frog".
    pub(crate) fn the(&self) -> String {
        say!("the-piece", "the {name}", name = self.called(), gender = self.gender())
    }

    /// "frogs", as the subject of a sentence.
    pub(crate) fn all(&self) -> String {
        say!("the-pieces", "{name}", name = self.several(), gender = self.gender())
    }

    /// "a frog", "an owl", "frog A".
    pub(crate) fn one(&self) -> String {
        let (name, gender) = (self.called(), self.gender());
        let article = match name.chars().next() {
            _ if !self.parts().1.is_empty() => "",
            Some('a' | 'e' | 'i' | 'o' | 'u') => "an ",
            _ => "a ",
        };
        say!("a-piece", "{article}{name}", name, gender)
    }
}

/// Makes a piece of each symbol in the start picture.
pub(super) fn pieces(keys: &Keys, symbols: &[&str]) -> Result<Vec<Piece>, Fault> {
    let teams = teams(keys, symbols)?;
    let forward = forward(keys, symbols, &teams)?;
    let mut pieces = Vec::new();
    for (&symbol, &team) in symbols.iter().zip(&teams) {
        let (name, plural) = usual_names(keys, symbols, &teams, symbol, team);
        let usual = if team == 0 {
            [Direction::Right, Direction::Down]
        } else {
            [Direction::Left, Direction::Up]
        };
        let forward = forward[team].clone().unwrap_or(usual.to_vec());
        pieces.push(Piece { symbol: symbol.to_string(), name, plural, team, forward });
    }
    for (key, words) in &keys.names {
        let (name, plural) = words
            .split_once('/')
            .map_or((words.trim(), format!("{}s", words.trim())), |(one, many)| {
                (one.trim(), many.trim().to_string())
            });
        if name.is_empty() || plural.is_empty() || words.chars().any(char::is_control) {
            return fault(
                "names",
                "Give a name such as \"rabbit\", or with its plural, \"mouse/mice\".",
            );
        }
        for index in find_all(keys, "names", key, symbols)? {
            (pieces[index].name, pieces[index].plural) = (name.to_string(), plural.clone());
        }
    }
    Ok(pieces)
}

/// The index of each symbol in `text`, which the file's `key` holds.
fn find_all(
    keys: &Keys,
    key: &'static str,
    text: &str,
    symbols: &[&str],
) -> Result<Vec<usize>, Fault> {
    let find = |symbol| match symbols.iter().position(|&known| known == symbol) {
        Some(index) => Ok(index),
        None => fault(
            key,
            format!(
                "`{key}` names `{}`, but the pieces in `start` are {}.",
                clip(symbol),
                list(symbols, "and")
            ),
        ),
    };
    items(text, is_numbered(&keys.start)).map(find).collect()
}

/// The team of each symbol.
fn teams(keys: &Keys, symbols: &[&str]) -> Result<Vec<usize>, Fault> {
    let mut listed = vec![None; symbols.len()];
    for (number, team) in keys.teams.iter().enumerate() {
        for index in find_all(keys, "teams", team, symbols)? {
            if listed[index].replace(number).is_some_and(|earlier| earlier != number) {
                return fault(
                    "teams",
                    format!("`{}` is in two teams. Keep it in one.", symbols[index]),
                );
            }
        }
    }
    let mut teams: Vec<usize> = Vec::new();
    for (index, team) in listed.iter().enumerate() {
        let mate = listed[..index].iter().position(|other| team.is_some() && other == team);
        let new = teams.iter().max().map_or(0, |last| last + 1);
        teams.push(mate.map_or(new, |mate| teams[mate]));
    }
    Ok(teams)
}

/// The directions that the file gives to each team.
fn forward(
    keys: &Keys,
    symbols: &[&str],
    teams: &[usize],
) -> Result<Vec<Option<Vec<Direction>>>, Fault> {
    let mut given = vec![None; symbols.len()];
    for (key, directions) in &keys.forward {
        let directions: Vec<Direction> =
            Direction::ALL.into_iter().filter(|way| directions.contains(way)).collect();
        for index in find_all(keys, "forward", key, symbols)? {
            if given[teams[index]]
                .replace(directions.clone())
                .is_some_and(|earlier| earlier != directions)
            {
                let message = format!(
                    "`forward` gives the team of `{}` two different lists. A team faces one way: keep one of them.",
                    symbols[index]
                );
                return fault("forward", message);
            }
        }
    }
    Ok(given)
}

/// The name and plural of a piece that the file does not name.
fn usual_names(
    keys: &Keys,
    symbols: &[&str],
    teams: &[usize],
    symbol: &str,
    team: usize,
) -> (String, String) {
    let regular = |name: String| (name.clone(), name + "s");
    let lettered = |noun: &str| (format!("{noun} {symbol}"), format!("{noun}s {symbol}"));
    if let Some(Pair(leap)) = keys.rules.leap {
        let noun = if matches!(leap, [1, 2] | [2, 1]) { "knight" } else { "leaper" };
        return match symbol {
            "W" => regular(format!("white {noun}")),
            "B" => regular(format!("black {noun}")),
            "R" => regular(format!("red {noun}")),
            _ => lettered(noun),
        };
    }
    let is = |index: usize, letter: &str| {
        symbols.get(index).is_some_and(|s| s.eq_ignore_ascii_case(letter))
    };
    let toads_first = is(0, "T") && (symbols.len() == 1 || is(1, "F"));
    let noun = if (team == 0) != toads_first { "frog" } else { "toad" };
    if teams.iter().any(|&other| other > 1) {
        lettered("piece")
    } else if teams.iter().filter(|&&other| other == team).count() > 1 {
        lettered(noun)
    } else {
        regular(noun.to_string())
    }
}
