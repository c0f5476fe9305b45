//! A question whose steps are to be put in order, or to have their flaw found.

use super::choices::Choices;
use super::facts::Facts;
use super::placeholders::{Placeholders, listed};
use crate::error::{Error, Result};
use crate::exercise::file::{File, LETTERS, Spec, Step};
use crate::text::{colon, list};

#[derive(Clone)]
pub struct Steps {
    /// As they are written, with the placeholders filled in.
    pub all: Vec<Step>,
    /// The index of step A, of step B, and so on.
    pub shown: Vec<usize>,
    pub finds_flaw: bool,
    /// The pupils' copy does not say which steps are sound.
    pub is_keyed: bool,
}

impl Steps {
    pub fn new(file: &File, spec: &Spec, facts: &Facts) -> Result<Self> {
        if !(2..=LETTERS.len()).contains(&spec.steps.len()) {
            let why = Error::input(format!("A proof needs 2 to {} steps.", LETTERS.len()));
            return Err(why.in_file("Put each under a line [[question.step]].").unfinished());
        }
        let words = Placeholders::new(file, facts);
        let fill = |text: &String| Ok(words.fill(text)?.replace('\n', " "));
        let filled = |step: &Step| {
            let [shows, flaw] = [&step.shows, &step.flaw].map(|it| it.as_ref().map(fill));
            let (text, needs) = (fill(&step.text)?, step.needs.clone());
            Ok(Step { text, needs, shows: shows.transpose()?, flaw: flaw.transpose()? })
        };
        let at = |number: usize| {
            move |error: Error| {
                error.within(format_args!("Step {number}"), format_args!("step.{}", number - 1))
            }
        };
        let all = spec.steps.iter().zip(1..).map(|(step, number)| filled(step).map_err(at(number)));
        let is_bare = spec.steps.iter().all(|step| step.needs.is_empty() && step.flaw.is_none());
        let steps = Self {
            all: all.collect::<Result<_>>()?,
            shown: spec.deal(),
            finds_flaw: spec.find.is_some(),
            is_keyed: !is_bare || file.answers != Some(false),
        };
        let sound = steps.sound().count();
        if steps.is_keyed && steps.finds_flaw && sound + 1 != steps.all.len() {
            return Err(Error::input(
                "To have its flaw found, a proof needs exactly one false step.",
            )
            .about("find")
            .unfinished());
        }
        if steps.is_keyed && !steps.finds_flaw && sound < 2 {
            return Err(Error::input("To be put in order, a proof needs two sound steps or more.")
                .about("find"));
        }
        match (0..steps.all.len()).find_map(|index| Some((index, steps.fault(index)?))) {
            Some((index, fault)) => Err(at(index + 1)(fault)),
            None => Ok(steps),
        }
    }

    /// What the author got wrong in one step.
    fn fault(&self, index: usize) -> Option<Error> {
        let step = &self.all[index];
        let is_before = |need: &usize| self.sound().any(|at| at < index && at + 1 == *need);
        let is_needed = self.sound().any(|at| self.all[at].needs.contains(&(index + 1)));
        let is_inner = self.is_keyed && !self.finds_flaw && Some(index) != self.sound().last();
        Some(if step.text.is_empty() || self.all[..index].iter().any(|it| it.text == step.text) {
            Error::input("It is empty, or the same as another.").unfinished()
        } else if self.finds_flaw && !step.needs.is_empty() {
            Error::input(
                "The steps are shown in order when a flaw is to be found, so it rests on none.",
            )
            .in_file("It takes no `needs`.")
        } else if let Some(need) = step.needs.iter().find(|need| !is_before(need)) {
            Error::input(format!(
                "It needs step {need}, which is not a sound step written before it."
            ))
        } else if is_inner && step.flaw.is_none() && !is_needed {
            Error::input(
                "No later step needs it. Say which does, or why it is false, or take it out.",
            )
            .unfinished()
        } else {
            return None;
        })
    }

    /// The indices of the steps that have no flaw. The last is the conclusion.
    pub fn sound(&self) -> impl Iterator<Item = usize> {
        (0..self.all.len()).filter(|&at| self.all[at].flaw.is_none())
    }

    /// The letter under which a step is shown.
    pub fn letter(&self, index: usize) -> char {
        let mut letters = LETTERS.chars().zip(&self.shown);
        letters.find(|(_, at)| **at == index).expect("every step is shown").0
    }

    /// Each step's letter and words, as they are shown.
    pub fn lettered(&self) -> Choices {
        let all = self.shown.iter().map(|&at| (self.letter(at), self.all[at].text.clone()));
        Choices { all: all.collect(), right: None }
    }

    pub fn answer(&self) -> String {
        let wanted = |at: &usize| self.all[*at].flaw.is_some() == self.finds_flaw;
        listed((0..self.all.len()).filter(wanted).map(|at| self.letter(at)))
    }

    /// "Step C fails", and why.
    pub fn flaw(&self, index: usize) -> Option<String> {
        let (letter, flaw) = (self.letter(index), self.all[index].flaw.as_ref()?);
        Some(say!("step-fails", "Step {letter} fails. {flaw}", letter, flaw))
    }

    /// All that it takes to mark any answer on paper.
    pub fn key(&self) -> String {
        let flaws = (0..self.all.len()).filter_map(|at| self.flaw(at));
        let item = |at: usize| {
            let Step { text, needs, .. } = &self.all[at];
            let after = list(needs.iter().map(|need| self.letter(need - 1)), "and");
            let after = if needs.is_empty() { after } else { format!(" ({after})") };
            format!("- **{}**{after}{} {text}", self.letter(at), colon())
        };
        let rule = say!(
            "steps-any-order",
            "Any order of these steps is right in which each follows those in its brackets."
        );
        let order = [rule].into_iter().chain(self.sound().map(item));
        Vec::from_iter(order.filter(|_| !self.finds_flaw).chain(flaws)).join("\n\n")
    }
}
