//! A question put into words, with its answer.

use super::facts::{Facts, budget, shown};
use super::placeholders::{Placeholders, listed};
use super::proofs::Proof;
use super::wanted::{Length, Wanted, counting};
use crate::error::Result;
use crate::exercise::file::{File, Source, Spec};
use crate::puzzle::Unit;

pub struct Asked {
    pub label: String,
    /// An exercise of this question alone.
    pub file: File,
    pub facts: Facts,
    pub wanted: Wanted,
    pub prompt: String,
    /// The form that an answer takes.
    pub form: String,
    pub hint: Option<String>,
    pub worked: Option<String>,
    /// A right answer, as a pupil would type it.
    pub solution: Option<String>,
    /// The names of the quantities asked for.
    pub quantities: Vec<String>,
    /// What each row of a table is called.
    pub rows: Vec<String>,
    pub rules: String,
    /// What stands beside its first picture.
    pub caption: String,
    /// Names its puzzle, if nothing else tells that from the sheet's.
    pub about: Option<String>,
    pub has_own_rules: bool,
}

impl Asked {
    pub fn new(
        file: &File,
        spec: &Spec,
        label: String,
        wanted: Wanted,
        facts: Facts,
    ) -> Result<Self> {
        let words = placeholders(Placeholders::new(file, &facts), &wanted, &facts)?;
        let [prompt, form, hint, worked] = phrase_keys(&wanted, file, &facts);
        let say = |words: &Placeholders, own: &Option<String>, key: &str, phrase: &str| {
            let text = match own {
                Some(own) => words.fill(own).map_err(|error| error.under(key)),
                None => words.phrase(phrase),
            };
            text.map(|text| Some(text).filter(|text| !text.is_empty()))
        };
        let solution = solution(&wanted, &words)?.filter(|_| file.answers != Some(false));
        let worked = match file.answers {
            Some(false) => None,
            _ => say(
                &spoilers(&words, &wanted, &facts, &solution)?,
                &spec.worked,
                "worked",
                &worked,
            )?,
        };
        // A formula is never shown without the grounds for it, nor an order without the others.
        let grounds = match &wanted {
            Wanted::Formula { key: Some(key), .. } => Some(key.grounds.clone()),
            Wanted::Steps(steps) => Some(steps.key()),
            _ => None,
        };
        let worked = worked.into_iter().chain(grounds.filter(|_| solution.is_some()));
        let worked = worked.reduce(|own, grounds| own + "\n\n" + &grounds);
        let (quantities, rows) = match &wanted {
            Wanted::Table(table) => (&table.columns[..], &table.rows[..]),
            Wanted::Number { quantity, .. } | Wanted::Formula { quantity, .. } => {
                (std::slice::from_ref(quantity), &[][..])
            }
            _ => (&[][..], &[][..]),
        };
        let rows =
            rows.iter().map(|row| Placeholders::new(file, &row.facts).row_name(facts.puzzle()));
        let spec = Spec {
            puzzle: Some(Source::Inline(facts.puzzle().clone())),
            tier: None,
            ..spec.clone()
        };
        Ok(Self {
            prompt: say(&words, &spec.prompt, "prompt", &prompt)?.unwrap_or_default(),
            form: words.phrase(&form)?,
            hint: say(&words, &spec.hint, "hint", &hint)?.filter(|_| file.hints != Some(false)),
            quantities: quantities.iter().map(|one| words.name_of(one)).collect::<Result<_>>()?,
            rows: rows.collect::<Result<_>>()?,
            rules: words.phrase("rules")?,
            caption: match &wanted {
                Wanted::Lost { .. } => String::new(),
                Wanted::Mistake(mistake) if mistake.skipped > 0 => words.phrase("mistake_after")?,
                _ => file.phrase("start").to_string(),
            },
            about: None,
            has_own_rules: false,
            file: file.only(spec),
            facts: facts.clone(),
            label,
            wanted,
            worked,
            solution,
        })
    }
}

/// The keys of the usual prompt, form, hint and worked answer.
fn phrase_keys(wanted: &Wanted, file: &File, facts: &Facts) -> [String; 4] {
    let has_costs = facts.puzzle().unit() == Unit::Cost;
    let (kind, prompt, worked) = match wanted {
        Wanted::Route { length: Length::Shortest, .. } if has_costs => ("route", "cheapest", ""),
        Wanted::Number { quantity, .. } if has_costs && quantity.name() == Some("moves") => {
            ("how_many", "cost", "")
        }
        Wanted::Route { length: Length::Any, .. } => ("route", "", ""),
        Wanted::Route { length: Length::Shortest, .. } => ("route", "shortest", ""),
        Wanted::Route { .. } => ("route", "length", ""),
        Wanted::Number { quantity, .. } => ("how_many", quantity.name().unwrap_or(""), ""),
        Wanted::Runs(_) => ("how_many", "", ""),
        Wanted::Table(table) if table.rows.iter().any(|row| row.predicted) => {
            ("table", "predict", "")
        }
        Wanted::Table(_) => ("table", "", ""),
        Wanted::Formula { .. } => ("formula", "", ""),
        Wanted::Lost { finish, .. } => ("lost", "", if finish.is_none() { "yes" } else { "no" }),
        Wanted::Mistake(mistake) if mistake.reason.is_some() => ("mistake", "illegal", "illegal"),
        Wanted::Mistake(_) => ("mistake", "lost", "lost"),
        Wanted::Counting(_) => ("counting", "", ""),
        Wanted::Possible(possible) => ("possible", "", if *possible { "yes" } else { "no" }),
        Wanted::Proof { proof: Proof::Score(None), .. } => ("score", "impossible", ""),
        Wanted::Proof { proof: Proof::Score(_), .. } => ("score", "", ""),
        Wanted::Proof { proof: Proof::Strategy, .. } => ("strategy", "", ""),
        Wanted::Proof { proof: Proof::Induction, .. } => ("induction", "", ""),
        Wanted::Proof { proof: Proof::Shapes { with_score, .. }, .. } => {
            (if *with_score { "theorem" } else { "shapes" }, "", "")
        }
        Wanted::Proof { proof: Proof::Heuristic(_), .. } => ("heuristic", "", ""),
        Wanted::Steps(steps) if !steps.finds_flaw => ("proof", "", ""),
        Wanted::Steps(_) => ("flaw", "", ""),
        Wanted::Choice(_) => ("choice", "", ""),
        Wanted::Free => ("free", "", ""),
    };
    let key = |case: &str, part: &str| match format!("{kind}_{case}_{part}") {
        special if !file.phrase(&special).is_empty() => special,
        _ => format!("{kind}_{part}"),
    };
    let form = match wanted {
        Wanted::Runs(_) => "runs_form".to_string(),
        Wanted::Number { quantity, .. } if quantity.name() == Some("chance") => {
            "fraction_form".into()
        }
        _ => key("", "form"),
    };
    let counted = format!("counted_{prompt}_worked");
    let is_counted = matches!(wanted, Wanted::Number { .. })
        && !file.phrase(&counted).is_empty()
        && (file.phrases.contains_key(&counted) || !file.phrases.contains_key("how_many_worked"))
        && counting(facts).is_ok_and(|_| !facts.puzzle().board().has_banks());
    let worked = if is_counted { counted } else { key(worked, "worked") };
    [key(prompt, "prompt"), form, key("", "hint"), worked]
}

/// The placeholders of one kind of question that give nothing away.
fn placeholders<'a>(
    words: Placeholders<'a>,
    wanted: &Wanted,
    facts: &Facts,
) -> Result<Placeholders<'a>> {
    Ok(match wanted {
        Wanted::Route { length: Length::Exactly(length), .. } => words.with("length", length),
        Wanted::Number { quantity, .. } => words.clone().with("quantity", words.name_of(quantity)?),
        Wanted::Runs(_) => words.clone().with("quantity", words.phrase("runs")?),
        Wanted::Formula { quantity, family, .. } => {
            let [frogs, gaps, toads] = &family.sides;
            (words.clone().with("quantity", words.name_of(quantity)?))
                .with("m", frogs)
                .with("gaps", gaps)
                .with("n", toads)
                .with("letters", family.letters.join(", "))
                .with("from", family.from)
                .with("to", family.to)
        }
        Wanted::Proof { proof: Proof::Score(Some(bound)), .. } => words.with("bound", bound),
        Wanted::Proof { proof: Proof::Heuristic(steps), .. } => words.with("steps", steps),
        Wanted::Proof { proof: Proof::Strategy | Proof::Induction, .. } => {
            let is_even = words.fill("{m}")? == words.fill("{n}")?;
            let sides = words.clone().with("m", if is_even { "n" } else { "m" }).with("n", "n");
            words.with("sides", sides.pieces()?)
        }
        Wanted::Proof { proof, .. } if matches!(proof, Proof::Shapes { .. }) => {
            words.with("sides", proof.rows(facts)?)
        }
        Wanted::Mistake(mistake) => words.with("skipped", mistake.skipped),
        Wanted::Lost { position, .. } => words.with("position", position.one_line()),
        _ => words,
    })
}

/// The placeholders of a worked answer.
fn spoilers<'a>(
    words: &Placeholders<'a>,
    wanted: &Wanted,
    facts: &Facts,
    solution: &Option<String>,
) -> Result<Placeholders<'a>> {
    let words = solution.iter().fold(words.clone(), |words, answer| words.with("answer", answer));
    Ok(match wanted {
        Wanted::Lost { finish: Some(route), .. } => words.with("finish", route),
        Wanted::Mistake(mistake) => {
            let before = mistake.legal.first(mistake.number - 1).end();
            let better = before.search_within(&budget());
            let better = better.route().and_then(|route| route.moves().first());
            let words = better.iter().fold(words, |words, step| words.with("better", step));
            (mistake.reason.iter().fold(words, |words, reason| words.with("reason", reason)))
                .with("position", mistake.legal.first(mistake.number).end().one_line())
        }
        Wanted::Possible(false) => words.with("reason", facts.why_impossible()),
        _ => words,
    })
}

fn solution(wanted: &Wanted, words: &Placeholders) -> Result<Option<String>> {
    let yes_if = |yes: bool| words.phrase(if yes { "yes" } else { "no" });
    Ok(Some(match wanted {
        Wanted::Route { example, .. } => example.to_string(),
        Wanted::Number { value, .. } => shown(value),
        Wanted::Runs(runs) => listed(&runs[0]),
        Wanted::Table(table) => {
            listed(table.rows.iter().filter(|row| !row.given).flat_map(|row| &row.values))
        }
        Wanted::Formula { key, .. } => return Ok(key.as_ref().map(|key| key.text.clone())),
        Wanted::Proof { answer, .. } => return Ok(answer.clone()),
        Wanted::Lost { finish, .. } => yes_if(finish.is_none())?,
        Wanted::Mistake(mistake) => mistake.number.to_string(),
        Wanted::Counting(values) => listed(values),
        Wanted::Possible(possible) => yes_if(*possible)?,
        Wanted::Choice(choices) => return Ok(choices.right.map(String::from)),
        Wanted::Steps(steps) => steps.answer(),
        Wanted::Free => return Ok(None),
    }))
}
