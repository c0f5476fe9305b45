//! An exercise file cut down to one tier or one variant, or to what pupils may see.

use super::keys::{File, Results, Spec, Tier};
use super::values::{Source, Word, WordList};
use super::variants::pool;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::text;

impl Spec {
    pub fn is_in(&self, tier: Option<Tier>) -> bool {
        let tiers = self.tiers().unwrap_or_default();
        tiers.is_empty() || tier.is_some_and(|tier| tiers.contains(&tier))
    }

    /// Whether the question spells out stones or a length, and so fits one puzzle only.
    fn is_tied(&self) -> bool {
        let has_length =
            self.length.iter().chain(&self.bound).any(|word| word.0.parse::<usize>().is_ok());
        has_length || self.position.is_some() || self.after.is_some() || self.route.is_some()
    }
}

impl File {
    /// The tiers that the file names, or just `None`.
    pub fn tiers_in_use(&self, toml: &str) -> Result<Vec<Option<Tier>>> {
        let mut tiers: Vec<Tier> = self.tiers.keys().copied().collect();
        for (index, spec) in self.questions.iter().enumerate() {
            tiers.extend(spec.tiers().map_err(|error| error.at(place(toml, index)))?);
        }
        // Pupils who get no extra help or challenge still need a sheet.
        if self.tiers.is_empty()
            && !tiers.is_empty()
            && self.questions.iter().any(|spec| spec.is_in(None))
        {
            tiers.push(Tier::Core);
        }
        let used = Tier::ALL.into_iter().filter(|tier| tiers.contains(tier)).map(Some);
        Ok(if tiers.is_empty() { vec![None] } else { used.collect() })
    }

    /// The exercise as one tier sees it, with no tiers left in it.
    pub fn for_tier(&self, tier: Option<Tier>) -> Self {
        let Some(tier) = tier else { return self.clone() };
        let mut file = self.with_pins();
        // The other tiers' rows are about to be out of reach, so they are named first.
        if self.has_open_results() {
            let named = |tier: Tier| {
                let own = self.tiers.get(&tier).and_then(|spec| spec.puzzle.as_ref());
                Some((tier.name(), self.puzzle_for(own).ok()?))
            };
            let tiers = self.tiers_in_use("").unwrap_or_default();
            file.share_results(tiers.into_iter().flatten().filter_map(named));
        }
        let own = std::mem::take(&mut file.tiers).remove(&tier).unwrap_or_default();
        let inherits = own.puzzle.is_some() && own.variants.is_none();
        file.variants = own.variants.or(file.variants);
        file.puzzle = own.puzzle.or(file.puzzle);
        file.board = own.board.or(file.board);
        file.text = [file.text, own.text].into_iter().flatten().reduce(|a, b| a + "\n\n" + &b);
        file.sheet = Some(self.phrase(&tier.name()).to_string());
        file.questions.retain(|spec| spec.is_in(Some(tier)));
        file.questions.iter_mut().for_each(|spec| spec.tier = None);
        // Ranges that were written for the exercise's puzzle may not fit this one. That gets a warning.
        if inherits && file.variants.is_some() && pool(&file).is_err() {
            file.variants = None;
        }
        file
    }

    /// Whether the rows of the class's table are whichever puzzles the pupils have.
    pub fn has_open_results(&self) -> bool {
        matches!(self.results, Some(Results { rows: None, .. }))
    }

    /// Makes these puzzles, each with the label of a sheet that has it, the rows of the class's table.
    pub fn share_results(&mut self, puzzles: impl Iterator<Item = (String, Puzzle)>) {
        let mut rows = Vec::new();
        for (label, puzzle) in puzzles {
            let name = format!("the {label} puzzle");
            self.puzzles.insert(name.clone(), Source::Inline(puzzle));
            rows.push(Word(name));
        }
        self.results.iter_mut().for_each(|results| results.rows = Some(WordList(rows.clone())));
    }

    /// The same sheet on another puzzle.
    pub fn for_variant(&self, code: &str, puzzle: &Puzzle) -> Self {
        let mut file = self.with_pins();
        for spec in file.questions.iter_mut().filter(|spec| spec.is_tied()) {
            spec.puzzle = spec.puzzle.take().or_else(|| self.puzzle.clone());
        }
        let label = self.sheet.as_ref().map_or(code.to_string(), |tier| format!("{tier} {code}"));
        file.puzzle = Some(Source::Inline(puzzle.clone()));
        Self { sheet: Some(label), variants: None, ..file }
    }

    /// Whether any question may change with the puzzle. A choice or proof counts, pinned or not, so that every copy has the same sheets.
    pub fn can_vary(&self) -> bool {
        let is_free = |spec: &Spec| spec.puzzle.is_none() && !spec.is_tied();
        self.questions.iter().any(|spec| spec.kind.is_authored() || is_free(spec))
    }

    pub fn for_pupils(&self) -> Self {
        let mut file = Self { answers: Some(false), ..self.with_pins() };
        let hints = self.hints != Some(false);
        for spec in &mut file.questions {
            (spec.worked, spec.formula, spec.answer) = (None, None, None);
            spec.steps = spec.bare_steps();
            spec.hint = spec.hint.take().filter(|_| hints);
        }
        file.phrases
            .retain(|key, _| !key.ends_with("_worked") && (hints || !key.ends_with("_hint")));
        file
    }
}

/// "Question 2 (line 14)".
pub fn place(toml: &str, index: usize) -> String {
    let toml = text::tidy(toml);
    let mut heads =
        toml.lines().zip(1..).filter(|(line, _)| line.trim().starts_with("[[question]]"));
    match heads.nth(index) {
        Some((_, line)) => format!("Question {} (line {line})", index + 1),
        None => format!("Question {}", index + 1),
    }
}
