//! The keys of an exercise file, as its author wrote them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::steps::{Find, Step};
use super::values::{Source, Word, WordList};
use crate::error::{Error, Result};
use crate::notation::from_toml;
use crate::puzzle::{Format, from_table};
use crate::text::{self, list};

const MAX_POINTS: f64 = 1000.0;
const MAX_LINES: usize = 200;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct File {
    pub format: Format,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub animals: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hints: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answers: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub direction: Option<Writing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub latex: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Source>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<Source>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub puzzles: BTreeMap<String, Source>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub phrases: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub tiers: BTreeMap<Tier, TierSpec>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "from_table::<_, Ranges, _>")]
    pub variants: Option<Ranges>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "from_table::<_, Results, _>")]
    pub results: Option<Results>,
    #[serde(rename = "question")]
    pub questions: Vec<Spec>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    Support,
    Core,
    Stretch,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Support, Self::Core, Self::Stretch];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The whole name of a tier's key, or of the exercise's.
    pub fn key(tier: Option<Self>, key: &str) -> String {
        tier.map_or(key.into(), |tier| format!("tiers.{}.{key}", tier.name()))
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TierSpec {
    pub text: Option<String>,
    pub board: Option<Source>,
    pub puzzle: Option<Source>,
    #[serde(default, deserialize_with = "from_table::<_, Ranges, _>")]
    pub variants: Option<Ranges>,
}

/// What the variants of a sheet are drawn from.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ranges {
    pub frogs: Option<WordList>,
    pub toads: Option<WordList>,
    pub gaps: Option<WordList>,
    pub moves: Option<WordList>,
    pub puzzles: Option<WordList>,
}

/// The table that the whole class fills in.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Results {
    pub of: Option<WordList>,
    pub rows: Option<WordList>,
}

impl File {
    pub fn from_toml(toml: &str) -> Result<Self> {
        if toml.lines().any(|line| line.trim() == "[question]") {
            return Err(Error::input("Write [[question]] with two brackets at each end."));
        }
        from_toml(toml, misplaced)
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("an exercise holds only text and numbers that TOML gave it")
    }
}

/// Keys that are real, but belong elsewhere.
fn misplaced(key: &str) -> Option<&'static str> {
    Some(match key {
        "title" | "text" | "animals" | "hints" | "answers" | "language" | "direction" | "latex"
        | "board" => {
            "belongs to the whole exercise. Move it to the top, above every line in square brackets"
        }
        "kind" | "prompt" | "worked" | "points" | "choices" => {
            "belongs to a question. Put a line [[question]] above it"
        }
        "needs" | "shows" | "flaw" => {
            "belongs to a step of a proof. Put a line [[question.step]] above it"
        }
        "start" | "goal" | "rules" | "backward" | "teams" => {
            "belongs to a puzzle, as in `puzzle = { start = \"FF_TT\", rules.backward = true }`"
        }
        _ => return None,
    })
}

/// One `[[question]]`.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spec {
    pub kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tier: Option<WordList>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lines: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prompt: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worked: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub of: Option<WordList>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<WordList>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub predict: Option<WordList>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frogs: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub toads: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gaps: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub formula: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bound: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choices: Option<WordList>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<Source>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub beat: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub find: Option<Find>,
    #[serde(rename = "step", default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<Step>,
}

impl Spec {
    /// The tiers that the question names. If there are none, it is in every tier.
    pub fn tiers(&self) -> Result<Vec<Tier>> {
        let tier = |Word(name): &Word| {
            Tier::ALL.into_iter().find(|tier| tier.name() == name.to_lowercase()).ok_or_else(|| {
                Error::input(format!(
                    "There is no tier `{}`. Use \"support\", \"core\" or \"stretch\".",
                    text::clip(name)
                ))
            })
        };
        self.tier.iter().flat_map(|words| &words.0).map(tier).collect()
    }

    /// Its points.
    pub fn worth(&self) -> f64 {
        self.points.unwrap_or(1.0)
    }

    /// Refuses a key that this kind of question would pass over in silence.
    pub fn check_keys(&self) -> Result<()> {
        use Kind::{Choice, Formula, Heuristic, HowMany, Lost, Mistake, Proof};
        use Kind::{Route, Score, Shapes, Table, Theorem};
        if !(0.0..=MAX_POINTS).contains(&self.worth()) {
            return Err(
                Error::input(format!("Give a number from 0 to {MAX_POINTS}.")).under("points")
            );
        }
        if self.lines > Some(MAX_LINES) {
            return Err(
                Error::input(format!("Give a number from 0 to {MAX_LINES}.")).under("lines")
            );
        }
        let keys: [(&str, bool, &[Kind]); 20] = [
            ("of", self.of.is_some(), &[HowMany, Table, Formula]),
            ("length", self.length.is_some(), &[Route]),
            ("rows", self.rows.is_some(), &[Table]),
            ("given", self.given.is_some(), &[Table]),
            ("predict", self.predict.is_some(), &[Table]),
            ("frogs", self.frogs.is_some(), &[Formula]),
            ("toads", self.toads.is_some(), &[Formula]),
            ("gaps", self.gaps.is_some(), &[Formula, Shapes, Theorem]),
            ("from", self.from.is_some(), &[Formula]),
            ("to", self.to.is_some(), &[Formula]),
            ("formula", self.formula.is_some(), &[Formula, Score, Shapes, Theorem, Heuristic]),
            ("bound", self.bound.is_some(), &[Score]),
            ("choices", self.choices.is_some(), &[Choice]),
            ("answer", self.answer.is_some(), &[Choice]),
            ("position", self.position.is_some(), &[Lost]),
            ("after", self.after.is_some(), &[Lost]),
            ("route", self.route.is_some(), &[Mistake]),
            ("beat", self.beat.is_some(), &[Heuristic]),
            ("find", self.find.is_some(), &[Proof]),
            ("step", !self.steps.is_empty(), &[Proof]),
        ];
        match keys.iter().find(|(_, set, kinds)| *set && !kinds.contains(&self.kind)) {
            Some((key, _, kinds)) => Err(Error::input(format!(
                "A question of kind \"{}\" has no key `{key}`. It goes with {}.",
                self.kind.name(),
                list(kinds.iter().map(|kind| format!("\"{}\"", kind.name())), "or")
            ))
            .beyond_form()),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Route,
    HowMany,
    Table,
    Formula,
    Lost,
    Mistake,
    Counting,
    Possible,
    Free,
    Score,
    Strategy,
    Induction,
    Shapes,
    Theorem,
    Choice,
    Proof,
    Heuristic,
}

impl Kind {
    /// Whether only its author can say what the answer is.
    pub fn is_authored(self) -> bool {
        matches!(self, Self::Choice | Self::Proof)
    }

    pub fn name(self) -> String {
        match self {
            Self::HowMany => "how-many".to_string(),
            _ => format!("{self:?}").to_lowercase(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Writing {
    Ltr,
    Rtl,
}
