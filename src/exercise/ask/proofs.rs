//! The questions that ask for a proof or half of one: a score, a strategy, an induction, shapes, a theorem or a heuristic.

use num_traits::ToPrimitive;

use super::facts::{Facts, Quantity};
use super::placeholders::listed;
use crate::api::{Proves, best_score};
use crate::error::{Error, Result};
use crate::exercise::file::{Kind, Spec};
use crate::proof::cards::Card;
use crate::proof::report::Block;
use crate::proof::score::Ingredient;
use crate::proof::shapes::{ShapeClaim, usual_shapes};
use crate::proof::{Finding, usual_claim};
use crate::puzzle::{Puzzle, Rows, Unit};
use crate::text::{clip, counted};

/// The most cards in a strategy that is looked for.
const MAX_CARDS: usize = 3;

#[derive(Clone, Copy)]
pub enum Proof {
    /// A score that proves this bound, or with `None` that there is no solution.
    Score(Option<usize>),
    Strategy,
    Induction,
    /// With a score before them, they must prove the minimum.
    Shapes {
        any_gaps: bool,
        with_score: bool,
    },
    /// One that never overestimates, and with which A* takes fewer than this many steps.
    Heuristic(usize),
}

/// What the referee made of an answer.
pub struct Ruling {
    /// The sort of mistake, if there is one.
    pub mistake: Option<String>,
    /// The ruling in a sentence.
    pub why: String,
    pub evidence: Vec<Block>,
}

impl Proof {
    pub fn new(spec: &Spec, facts: &Facts) -> Result<Self> {
        match spec.kind {
            Kind::Strategy => return Ok(Self::Strategy),
            Kind::Induction => return Ok(Self::Induction),
            Kind::Shapes => return Self::shapes(spec, facts),
            Kind::Heuristic => {
                let rival = facts.puzzle().heuristic(spec.beat.as_ref().map_or("0", |it| &it.0));
                let blame =
                    |error: Error| if spec.beat.is_some() { error.under("beat") } else { error };
                return Ok(Self::Heuristic(rival.map_err(blame)?.a_star().steps()));
            }
            _ if facts.puzzle().unit() != Unit::Moves => {
                let why =
                    Error::input("A score is about single moves, so the puzzle must count moves.");
                return Err(why.in_file("Remove `count` from it."));
            }
            Kind::Theorem => return Self::shapes(spec, facts),
            _ => {}
        }
        let minimum = facts.solution()?.map(|route| route.len());
        let Some(bound) = &spec.bound else { return Ok(Self::Score(minimum)) };
        let bound = Quantity::parse(&bound.0).and_then(|bound| facts.value(&bound));
        match (bound.map_err(|error| error.under("bound"))?.ceil().to_usize(), minimum) {
            (None | Some(0), _) => Err(Error::input("It must be at least 1.").under("bound")),
            (Some(bound), Some(minimum)) if bound > minimum => Err(Error::input(format!(
                "It is {bound}, but there is a solution of {}.",
                counted(minimum, "move")
            ))
            .under("bound")),
            (bound, _) => Ok(Self::Score(bound)),
        }
    }

    fn shapes(spec: &Spec, facts: &Facts) -> Result<Self> {
        if spec.gaps.as_ref().is_some_and(|gaps| !gaps.0.trim().eq_ignore_ascii_case("b")) {
            return Err(Error::input(
                "Here `gaps` can only be \"b\", for any number. Without it, the gaps are the puzzle's.",
            ).beyond_form());
        }
        let proof =
            Self::Shapes { any_gaps: spec.gaps.is_some(), with_score: spec.kind == Kind::Theorem };
        ShapeClaim::new(&proof.rows(facts)?, &[]).map(|_| proof)
    }

    /// The rows that shapes are about.
    pub fn rows(self, facts: &Facts) -> Result<Rows> {
        let rows = facts.puzzle().every_size()?;
        Ok(if matches!(self, Self::Shapes { any_gaps: true, .. }) { rows.any_gaps() } else { rows })
    }

    pub fn referee(self, facts: &Facts, answer: &str) -> Result<Ruling> {
        let puzzle = facts.puzzle();
        let trial = match self {
            Self::Strategy => puzzle.strategy(answer)?,
            Self::Induction => puzzle.induction(answer)?,
            Self::Shapes { with_score, .. } => {
                let rows = self.rows(facts)?;
                let (score, shapes) = answer.split_once([';', '\n']).unwrap_or((answer, ""));
                let theorem =
                    if with_score { rows.theorem(score, shapes)? } else { rows.shapes(answer)? };
                let mistake = match (theorem.proves(), theorem.flaw()) {
                    (Proves::Nothing, Some(row)) => {
                        Some(format!("shapes that first fail at {}", clip(&row.to_string())))
                    }
                    (Proves::Nothing, None) => {
                        Some("a formula that is not the score's bound".into())
                    }
                    (_, flaw) => flaw.map(|_| "a score and shapes that do not meet".into()),
                };
                let mut evidence = theorem.blocks;
                return Ok(Ruling { mistake, why: evidence.remove(0).to_string(), evidence });
            }
            Self::Heuristic(most) => return heuristic(puzzle, answer, most),
            Self::Score(wanted) => {
                let score = facts.score(answer)?;
                let why = match score.bound() {
                    Some(bound) => say!(
                        "proves-bound",
                        "It proves a bound of {moves}.",
                        moves = counted(bound, "move")
                    ),
                    None => say!("proves-impossible", "It proves that there is no solution."),
                };
                let short =
                    score.bound().filter(|&bound| wanted.is_none_or(|wanted| bound < wanted));
                let mistake = short.map(|bound| format!("a score that proves only {bound}"));
                let (mistake, why) = match score.refutation.filter(|_| mistake.is_none()) {
                    Some(refuted) => {
                        (Some("a formula that is not the score's bound".into()), refuted)
                    }
                    None => (mistake, why),
                };
                return Ok(Ruling { mistake, why, evidence: score.blocks });
            }
        };
        let why = match &trial.failure {
            Some(failure) => say!("trial-failed", "That is {failure}."),
            None => say!("trial-passed", "It was checked for {range}.", range = &trial.range),
        };
        Ok(Ruling { mistake: trial.failure, why, evidence: trial.blocks })
    }

    /// A right answer: the author's, once checked, or else one that is found.
    pub fn answer(self, spec: &Spec, facts: &Facts) -> Result<String> {
        let puzzle = facts.puzzle();
        const OWN: &str = "Give an answer of your own. The usual one";
        let (answer, blame) = match (&spec.formula, self) {
            (Some(own), _) => (own.clone(), "Your answer"),
            (_, Self::Score(wanted)) => (score(puzzle, wanted)?, "The score that was found"),
            (_, Self::Strategy) => return strategy(puzzle),
            (_, Self::Induction) => (usual_claim(puzzle)?, "The usual induction"),
            (_, Self::Heuristic(_)) => {
                let kinds = puzzle.pieces().iter().take(2).map(|piece| piece.symbol());
                let minimum = facts.route()?.len();
                let usual =
                    [format!("order({})", listed(kinds)), format!("{minimum} - travel + pairs")];
                let does =
                    |it: &&String| self.referee(facts, it).is_ok_and(|it| it.mistake.is_none());
                (usual.iter().find(does).unwrap_or(&usual[0]).clone(), OWN)
            }
            (_, Self::Shapes { with_score, .. }) => {
                let shapes = usual_shapes(&self.rows(facts)?)?;
                let score = with_score.then(|| "travel - pairs".to_string());
                let parts = Vec::from_iter(
                    score.into_iter().chain(shapes.iter().map(|shape| shape.written(puzzle))),
                );
                (parts.join("; "), OWN)
            }
        };
        let fault = match self.referee(facts, &answer) {
            Ok(Ruling { mistake: None, .. }) => return Ok(Ingredient::spoken(&answer)),
            Ok(Ruling { why, .. }) => Error::input(format!("{blame} falls short. {why}")),
            Err(error) => error.at(blame),
        };
        Err(if spec.formula.is_some() || blame == OWN { fault.under("formula") } else { fault })
    }
}

fn heuristic(puzzle: &Puzzle, answer: &str, most: usize) -> Result<Ruling> {
    let heuristic = puzzle.heuristic(answer)?;
    let (is_safe, steps) = (heuristic.never_overestimates(), heuristic.a_star().steps());
    let mut evidence = heuristic.blocks;
    let mut why = evidence.remove(0).to_string();
    let mistake = match (is_safe, steps < most) {
        (false, _) => Some("a heuristic that overestimates".into()),
        (true, true) => None,
        (true, false) => {
            let slow = say!("heuristic-slow", "But A* must take fewer than {most} steps.", most);
            why = format!("{why} {slow}");
            Some("a heuristic that saves too little".into())
        }
    };
    Ok(Ruling { mistake, why, evidence })
}

fn score(puzzle: &Puzzle, wanted: Option<usize>) -> Result<String> {
    let found = best_score(puzzle, wanted);
    let (proved, wanted) = (Finding::strength(&found), wanted.unwrap_or(usize::MAX));
    found.and_then(|found| found.formula).filter(|_| proved >= wanted).ok_or_else(|| {
        let mend = if proved > 0 {
            format!("Ask for a bound of {proved}, or give")
        } else {
            "Give".to_string()
        };
        Error::input(format!("No score was found that proves so much. {mend} a score of your own."))
            .in_file("The keys are `bound` and `formula`.")
            .about(if proved > 0 { "bound" } else { "formula" })
    })
}

/// The first of the shortest lists of cards that works.
fn strategy(puzzle: &Puzzle) -> Result<String> {
    let mut hands: Vec<Vec<String>> = vec![Vec::new()];
    for _ in 0..MAX_CARDS {
        let longer = |hand: &Vec<String>| {
            let new = Card::ALL.map(Card::called).into_iter().filter(|card| !hand.contains(card));
            Vec::from_iter(new.map(|card| [&hand[..], &[card]].concat()))
        };
        hands = hands.iter().flat_map(longer).collect();
        for cards in hands.iter().map(|hand| hand.join(", ")) {
            if puzzle.strategy(&cards)?.passed() {
                return Ok(cards);
            }
        }
    }
    Err(Error::input(format!(
        "No list of up to {MAX_CARDS} cards solves this puzzle at every size. Ask for a route instead."
    )))
}
