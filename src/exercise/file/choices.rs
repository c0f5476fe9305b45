//! Which choice an author calls right, and on which puzzle.

use super::keys::{File, Spec, Tier, TierSpec};
use crate::text::folded;

pub const LETTERS: &str = "ABCDEFGHIJKL";

impl Spec {
    /// The choices, as they are written.
    pub fn written_choices(&self) -> Vec<&str> {
        self.choices.iter().flat_map(|words| &words.0).map(|word| &word.0[..]).collect()
    }

    /// The index of the choice that `answer` names: by its letter, or else by its words.
    pub fn named_choice(&self) -> Option<usize> {
        let (answer, all) = (&self.answer.as_ref()?.0, self.written_choices());
        let mut letters = LETTERS.chars().take(all.len());
        (letters.position(|letter| answer.eq_ignore_ascii_case(&letter.to_string())))
            .or_else(|| all.iter().position(|text| text == answer))
            .or_else(|| all.iter().position(|text| folded(text) == folded(answer)))
    }

    /// A warning, if one choice reads like the letter of another.
    pub fn clash_of_letters(&self) -> Option<String> {
        let all = self.written_choices();
        let letters = Vec::from_iter(LETTERS.chars().take(all.len()).map(String::from));
        let meant = |text: &str| letters.iter().find(|letter| letter.eq_ignore_ascii_case(text));
        letters.iter().zip(&all).find_map(|(letter, text)| {
            let other = meant(text).filter(|other| *other != letter)?;
            Some(format!(
                "Choice {letter} reads `{text}`, but as an answer that is taken for choice {other}. Reorder the choices, or add a word to each."
            ))
        })
    }

    /// Whether the answer is the author's word, which may be false of another puzzle.
    /// `{moves}` is not, nor `{jumps} jumps` among other numbers of jumps.
    /// Nor is one that the author asks with no puzzle in sight.
    fn has_fixed_answer(&self) -> bool {
        let Some(answer) = &self.answer else {
            return !self.steps.is_empty() && self.picture != Some(false);
        };
        let right = self.named_choice().map_or(&answer.0[..], |at| self.written_choices()[at]);
        let parts = right.strip_prefix('{').and_then(|rest| rest.split_once('}'));
        let is_computed = parts.is_some_and(|(name, unit)| {
            let is_a_word = ["frog", "toad", "yes", "no", "{"].iter().any(|it| name.contains(it));
            let is_shared = self.written_choices().iter().all(|choice| choice.ends_with(unit));
            !is_a_word && is_shared && unit.split_whitespace().count() <= 1
        });
        !is_computed && self.picture != Some(false)
    }
}

impl File {
    /// The question as it is asked. It keeps the puzzle that it was written for if it has a fixed answer,
    /// or a position that some tier's puzzle lacks.
    pub fn pinned(&self, spec: &Spec) -> Spec {
        let lacks_it = |(&tier, own): (&Tier, &TierSpec)| {
            let puzzle = || self.puzzle_for(own.puzzle.as_ref());
            let after = spec.after.iter().map(|route| Ok(puzzle()?.play(route)?.end()));
            let at = spec.position.iter().map(|picture| puzzle()?.position(picture));
            spec.is_in(Some(tier)) && after.chain(at).any(|position| position.is_err())
        };
        if spec.puzzle.is_some() || !(spec.has_fixed_answer() || self.tiers.iter().any(lacks_it)) {
            return spec.clone();
        }
        let used = self.tiers_in_use("").unwrap_or_default().into_iter().flatten();
        let mut tiers = Vec::from_iter(used.filter(|&tier| spec.is_in(Some(tier))));
        tiers.sort_by_key(|&tier| tier != Tier::Core);
        let own = tiers.iter().find_map(|tier| self.tiers.get(tier)?.puzzle.as_ref());
        let puzzle = own.filter(|_| tiers.len() == 1).or(self.puzzle.as_ref()).or(own);
        Spec { puzzle: puzzle.cloned(), ..spec.clone() }
    }

    /// The same exercise, with each question [`pinned`](Self::pinned).
    pub(super) fn with_pins(&self) -> Self {
        let questions = self.questions.iter().map(|spec| self.pinned(spec)).collect();
        Self { questions, ..self.clone() }
    }
}
