//! What each placeholder stands for, in a prompt, a hint, a worked answer or a phrase.

use super::facts::{Facts, Quantity, shown};
use crate::error::{Error, Result};
use crate::exercise::file::File;
use crate::exercise::formulas::Latex;
use crate::puzzle::{Move, Puzzle, shape};
use crate::text::clip;

/// Phrases may name one another, but not for ever.
const MAX_DEPTH: usize = 3;

#[derive(Clone)]
pub struct Placeholders<'a> {
    file: &'a File,
    facts: &'a Facts,
    /// Placeholders that only this question has.
    own: Vec<(&'static str, String)>,
    depth: usize,
}

impl<'a> Placeholders<'a> {
    pub fn new(file: &'a File, facts: &'a Facts) -> Self {
        Self { file, facts, own: Vec::new(), depth: 0 }
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.own.push((name, value.to_string()));
        self
    }

    pub fn fill(&self, text: &str) -> Result<String> {
        fill(&self.file.shown(text), self.file.latex == Some(true), |name| self.value(name))
    }

    pub fn phrase(&self, key: &str) -> Result<String> {
        if self.depth == MAX_DEPTH {
            return Err(Error::input("The phrases name one another in a circle."));
        }
        let deeper = Self { depth: self.depth + 1, ..self.clone() };
        let translated = self.file.catalogue().filter(|_| !self.file.phrases.contains_key(key));
        if let Some(text) = translated.and_then(|it| it.format(key, &|name| deeper.value(name))) {
            return text;
        }
        deeper.fill(self.file.phrase(key)).map_err(|error| match self.file.phrases.get(key) {
            Some(_) => error.at(format_args!("Phrase `{key}`")).beyond_form(),
            None => error,
        })
    }

    /// "number of jumps".
    pub fn name_of(&self, quantity: &Quantity) -> Result<String> {
        quantity.name().map_or(Ok(quantity.to_string()), |name| self.phrase(name))
    }

    /// "3 frogs and 2 toads", or a title or picture for a puzzle that is no such row.
    pub fn pieces(&self) -> Result<String> {
        let puzzle = self.facts.puzzle();
        match shape(puzzle) {
            Some(_) if self.value("gaps")? == "1" => self.phrase("pieces"),
            Some(_) => self.phrase("pieces_and_gaps"),
            None => Ok(puzzle.title().map_or_else(|| puzzle.start().one_line(), String::from)),
        }
    }

    /// What a row of a table is called, beside a puzzle whose rules the sheet gives.
    pub fn row_name(&self, usual: &Puzzle) -> Result<String> {
        let (pieces, puzzle) = (self.pieces()?, self.facts.puzzle());
        let is_plain = shape(puzzle).is_none() || puzzle.rules() == usual.rules();
        Ok(if is_plain { pieces } else { format!("{pieces}. {}", self.phrase("rules")?) })
    }

    fn value(&self, name: &str) -> Result<String> {
        if let Some((_, value)) = self.own.iter().find(|(own, _)| *own == name) {
            return Ok(value.clone());
        }
        let puzzle = self.facts.puzzle();
        if let Some((name, other)) = name.split_once(" of ") {
            let facts = Facts::new(self.file.beside(puzzle, other.trim())?);
            return Placeholders { depth: self.depth, ..Placeholders::new(self.file, &facts) }
                .near(name.trim());
        }
        self.near(name)
    }

    /// A placeholder that is about this puzzle.
    fn near(&self, name: &str) -> Result<String> {
        let puzzle = self.facts.puzzle();
        let piece = |team: usize| {
            let piece = puzzle.pieces().iter().find(|piece| piece.team() == team);
            piece.ok_or(Error::input("This puzzle has only one team."))
        };
        let animal =
            |team, many| piece(team).map(|it| if many { it.several() } else { it.called() });
        let unknown = |error: Error| {
            error.in_form("Only a word such as {frogs} or {moves} can be filled in. Write {{ for a plain brace.")
        };
        match name {
            "frog" | "frogs" => animal(0, name == "frogs"),
            "toad" | "toads" => animal(1, name == "toads"),
            "frog_or_frogs" => animal(0, self.value("m")? != "1"),
            "toad_or_toads" => animal(1, self.value("n")? != "1"),
            "example" => Ok(puzzle.start().moves().first().map_or("1-2".into(), Move::to_string)),
            // A catalogue's variables are plain names, and its nouns need articles.
            "covered" => self.near("2 * jumps"),
            "the_frogs" => Ok(piece(0)?.all()),
            "the_toads" => Ok(piece(1)?.all()),
            "legend" => {
                let pieces = puzzle.pieces().iter().map(|piece| (piece.symbol(), piece.called()));
                let all = pieces.chain([("_", say!("one-gap", "gap"))]);
                Ok(listed(all.map(|(symbol, name)| format!("`{symbol}` = {name}"))))
            }
            "pieces" => self.pieces(),
            "this" if shape(puzzle).is_some() => self.phrase("this_row"),
            "this" => self.phrase("this_puzzle"),
            "yes" | "no" => self.phrase(name),
            "unit" => self.phrase(&puzzle.unit().phrase()),
            "start" => Ok(puzzle.start().one_line()),
            "goal" => Ok(puzzle.goal_picture().replace('\n', "/")),
            "rules" => Ok(puzzle.rules()),
            "route" => Ok(self.facts.route()?.to_string()),
            "runs" => Ok(listed(self.facts.route()?.runs())),
            "answer" => {
                Err(Error::input("It can stand only in `worked`, and not in a free question.").in_form("It can stand only in the words for the key, of a question whose answer is worked out."))
            }
            _ => Ok(shown(&self.facts.value(&Quantity::parse(name).map_err(unknown)?)?)),
        }
    }
}

/// "1, 2, 3".
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// Replaces each `{placeholder}`. `{{` and `}}` are plain braces, and so is any in a formula.
fn fill(text: &str, has_latex: bool, value: impl Fn(&str) -> Result<String>) -> Result<String> {
    let (mut filled, mut rest) = (String::new(), text.trim());
    while let Some(at) = rest.find(['{', '}', '$']) {
        filled += &rest[..at];
        rest = &rest[at..];
        if rest.starts_with('$') {
            let kept = Latex::opening(rest).filter(|_| has_latex).map_or("$", |it| it.whole);
            filled += kept;
            rest = &rest[kept.len()..];
            continue;
        }
        if rest.starts_with("{{") || rest.starts_with('}') {
            filled += &rest[..1];
            rest = &rest[if rest[1..].starts_with(&rest[..1]) { 2 } else { 1 }..];
            continue;
        }
        let (inside, after) = rest[1..].split_once('}').ok_or_else(|| {
            Error::input(format!("`{}` is not closed. Write {{{{ for a plain brace.", clip(rest)))
        })?;
        let at = |error: Error| error.at(format_args!("{{{}}}", clip(inside)));
        filled += &value(inside.trim()).map_err(at)?;
        rest = after;
    }
    Ok(filled + rest)
}
