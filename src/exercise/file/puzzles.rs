//! Finds the puzzles that an exercise names.

use std::path::Path;

use super::keys::{File, Kind, Spec};
use super::values::Source;
use crate::error::{Error, Result};
use crate::puzzle::{Keys, Puzzle, resized, shape};
use crate::text::{clip, nearest};

/// The two sides of a size such as `3` or `3+2`.
fn size(text: &str) -> Option<[usize; 2]> {
    let (frogs, toads) = text.split_once('+').unwrap_or((text, text));
    Some([frogs.trim().parse().ok()?, toads.trim().parse().ok()?])
}

/// Whether the puzzle is a row with the rules that every learner meets first.
pub fn has_usual_rules(puzzle: &Puzzle) -> bool {
    let Keys { teams, count, ring, banks, rules, forward, .. } = puzzle.keys();
    let is_plain = teams.is_empty() && forward.is_empty() && count.is_none() && !ring && !banks;
    is_plain && *rules == Default::default() && shape(puzzle).is_some()
}

fn is_path(name: &str) -> bool {
    name.to_lowercase().ends_with(".toml")
}

impl File {
    /// Some questions, asked about a bare puzzle.
    pub fn about(puzzle: &Puzzle, toml: &str) -> Result<Self> {
        let title = puzzle.title().map(String::from);
        Ok(Self { title, puzzle: Some(Source::Inline(puzzle.clone())), ..Self::from_toml(toml)? })
    }

    /// Reads in every puzzle that is given by a path, so that the exercise needs no files.
    pub fn read_paths(&mut self, folder: &Path) -> Result<()> {
        let of_questions = self.questions.iter_mut().flat_map(|spec| &mut spec.puzzle);
        let of_tiers = self.tiers.values_mut().flat_map(|tier| [&mut tier.puzzle, &mut tier.board]);
        let others = [&mut self.puzzle, &mut self.board].into_iter().chain(of_tiers).flatten();
        for source in others.chain(self.puzzles.values_mut()).chain(of_questions) {
            if let Source::Named(name) = source
                && is_path(name)
            {
                *source = Source::Inline(Puzzle::open(folder.join(name))?);
            }
        }
        Ok(())
    }

    /// The puzzle that a question names, or else the exercise's own.
    pub fn puzzle_for(&self, source: Option<&Source>) -> Result<Puzzle> {
        let advice = "Put a line such as `puzzle = 3` above the first [[question]].";
        let missing = || Error::input("There is no puzzle.").in_file(advice);
        let puzzle = match source.or(self.puzzle.as_ref()).ok_or_else(missing)? {
            Source::Inline(puzzle) => puzzle.clone(),
            Source::Named(name) => match self.puzzles.get(name) {
                Some(Source::Inline(puzzle)) => puzzle.clone(),
                Some(Source::Named(name)) => self.parse(name).map_err(Error::beyond_form)?,
                None => self.parse(name).map_err(Error::beyond_form)?,
            },
        };
        self.with_animals(puzzle)
    }

    /// Like [`puzzle_for`](Self::puzzle_for), but a size keeps the gaps and rules of `puzzle`.
    pub fn beside(&self, puzzle: &Puzzle, name: &str) -> Result<Puzzle> {
        match (size(name), shape(puzzle)) {
            (Some([frogs, toads]), Some([_, gaps, _])) => resized(puzzle, [frogs, gaps, toads]),
            _ => self.puzzle_for(Some(&Source::Named(name.to_string()))),
        }
    }

    /// The puzzle whose empty board is printed for counters, unless `board = "none"`. It has room for every route.
    pub fn board_for(&self, usual: &Puzzle) -> Result<Option<Puzzle>> {
        let own = match &self.board {
            None => return Ok(Some(usual.clone())),
            Some(Source::Named(name)) if name == "none" => return Ok(None),
            Some(Source::Named(name)) => self.beside(usual, name)?,
            inline => self.puzzle_for(inline.as_ref())?,
        };
        let routes = self.questions.iter().filter(|spec| spec.kind == Kind::Route);
        let played = routes.flat_map(|spec| self.puzzle_for(spec.puzzle.as_ref()));
        let played =
            played.filter(|it| it == usual || (it.board().is_row() && own.board().is_row()));
        Ok(played.chain([own.clone()]).max_by_key(|it| it.board().stones()))
    }

    fn parse(&self, name: &str) -> Result<Puzzle> {
        if is_path(name) {
            return Err(Error::input(format!(
                "The file `{}` cannot be opened from here. Name it under [puzzles] in an exercise file, or copy its keys there.",
                clip(name)
            )));
        }
        Puzzle::parse(name).map_err(|error| {
            match nearest(name, self.puzzles.keys().map(String::as_str)) {
                Some(near) => Error::input(format!(
                    "There is no puzzle `{}`. Did you mean `{near}`?",
                    clip(name)
                )),
                None => error,
            }
        })
    }

    /// Gives the exercise's names to pieces that would be called frogs and toads.
    fn with_animals(&self, puzzle: Puzzle) -> Result<Puzzle> {
        if ![0, 2].contains(&self.animals.len()) {
            return Err(Error::input(
                "`animals` takes two names, such as [\"rabbit\", \"mouse/mice\"].",
            ));
        }
        let names = |piece: &crate::Piece| [piece.name() == "frog", piece.name() == "toad"];
        let usual = |team: usize| puzzle.pieces().get(team).is_some_and(|piece| names(piece)[team]);
        if self.animals.is_empty() || !(usual(0) && usual(1)) {
            return Ok(puzzle);
        }
        let named = puzzle.pieces().iter().zip(&self.animals);
        named.fold(puzzle.edit(), |edit, (piece, name)| edit.name(piece.symbol(), name)).build()
    }

    /// An exercise of one question, with no more than that question needs.
    pub fn only(&self, spec: Spec) -> Self {
        let texts = [&spec.prompt, &spec.hint, &spec.worked].into_iter().flatten();
        let rows = [&spec.rows, &spec.predict, &spec.choices]
            .into_iter()
            .flatten()
            .flat_map(|words| &words.0);
        let texts = Vec::from_iter(texts.chain(rows.map(|it| &it.0)).chain(self.phrases.values()));
        let mut puzzles = self.puzzles.clone();
        puzzles.retain(|name, _| texts.iter().any(|text| text.contains(name)));
        Self {
            animals: self.animals.clone(),
            hints: self.hints,
            answers: self.answers,
            language: self.language.clone(),
            direction: self.direction,
            latex: self.latex,
            phrases: self.phrases.clone(),
            puzzles,
            questions: vec![spec],
            ..Self::default()
        }
    }
}
