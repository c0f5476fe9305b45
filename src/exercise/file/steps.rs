//! The steps of a proof as their author wrote them, and the order in which pupils see them.

use serde::{Deserialize, Serialize};

use super::keys::Spec;
use crate::random::Random;

/// One `[[question.step]]`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub text: String,
    /// The steps that it rests on, numbered from 1 as they are written.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub needs: Vec<usize>,
    /// What to say is missing without it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shows: Option<String>,
    /// Why it is false.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flaw: Option<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Find {
    Flaw,
}

impl Spec {
    /// The indices of the steps as they are shown, which is not a sound order. Steps with no `needs` stay in place.
    ///
    /// Stored answers are letters, so this must never change.
    pub fn deal(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.steps.len());
        let mut random = Random::of(&String::from_iter(self.steps.iter().map(|it| &it.text[..])));
        let tries = if self.steps.iter().all(|step| step.needs.is_empty()) { 0 } else { 64 };
        for _ in 0..tries {
            random.shuffle(&mut order);
            let is_early = |place: usize| {
                let needs = &self.steps[order[place]].needs;
                order[place..].iter().any(|later| needs.contains(&(later + 1)))
            };
            if (0..order.len()).any(is_early) {
                break;
            }
        }
        order
    }

    /// The steps as they are shown, with nothing that gives the answer away.
    pub fn bare_steps(&self) -> Vec<Step> {
        let bare = |at: usize| Step { text: self.steps[at].text.clone(), ..Step::default() };
        self.deal().into_iter().map(bare).collect()
    }
}
