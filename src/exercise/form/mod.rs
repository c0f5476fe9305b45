//! An exercise file as the teacher's form sees it. While it is being written, it need not make sense.

mod edit;
mod tiers;
mod words;

use serde_json::{Value, json};

use super::ask::{Placeholders, Wanted};
use super::file::{File, Spec, Tier};
use super::{Question, placed};
use crate::error::{Error, InForm, Result};
use crate::puzzle::Puzzle;
use crate::text::{Catalogue, unfenced};
pub(crate) use edit::{Edit, edited};

/// The file's keys, as they were written, but with a ready lesson's words translated.
pub(crate) fn keys(toml: &str) -> Result<Value> {
    let table = unfenced(toml).parse::<toml::Table>();
    // The reader of exercises has the better words for a mistake.
    let table = table
        .map_err(|error| File::from_toml(toml).err().unwrap_or(Error::input(error.message())))?;
    let mut keys = table.into();
    words::Originals::translate(&mut keys);
    serde_json::to_value(keys).map_err(|error| Error::input(error.to_string()))
}

/// The code and the name of each language.
pub(crate) fn languages() -> Vec<[&'static str; 2]> {
    let named = |one: &'static Catalogue| [one.code(), one.plain("language").unwrap_or(one.code())];
    Catalogue::all().iter().map(named).collect()
}

/// The puzzle file for what an exercise gives as a `puzzle`. Keys are passed on even if they make none.
pub(crate) fn puzzle_file(toml: &str, source: &toml::Value) -> Result<String> {
    let table = unfenced(toml).parse::<toml::Table>().unwrap_or_default();
    let own = source.as_str().and_then(|name| table.get("puzzles")?.get(name));
    Ok(match own.unwrap_or(source) {
        toml::Value::Table(keys) => keys.to_string(),
        toml::Value::String(name) => Puzzle::parse(name)?.to_toml(),
        size => Puzzle::parse(&size.to_string())?.to_toml(),
    })
}

/// A problem, a warning or a note, for both views. What the file's reader sees as code, the form quotes.
pub(crate) fn remark(error: &Error) -> Value {
    let InForm { key, words, is_unfinished } = error.for_form();
    let quoted =
        |(part, at): (&str, usize)| if at % 2 == 1 { format!("“{part}”") } else { part.into() };
    let words = String::from_iter(words.split('`').zip(0..).map(quoted));
    json!({"key": key, "in_form": words, "in_file": error.to_string(), "is_unfinished": is_unfinished})
}

/// Each question on each of its sheets. One that makes no sense does not hide the others.
pub(crate) fn previews(toml: &str) -> Result<Vec<Value>> {
    let file = File { answers: None, ..File::from_toml(toml)? };
    let sheets = Vec::from_iter(
        file.tiers_in_use(toml)?.into_iter().map(|tier| (tier, file.for_tier(tier))),
    );
    let mut known = Vec::new();
    let mut preview = |index: usize, spec: &Spec, (tier, sheet): &(Option<Tier>, File)| {
        let question = Question::new(sheet, &file.pinned(spec), String::new(), &mut known);
        json!({
            "tier": tier,
            "prompt": question.as_ref().map(|it| it.written(&it.0.prompt)).unwrap_or_default(),
            "answer": question.as_ref().ok().and_then(answer),
            "problem": question.err().map(|it| remark(&placed(it, toml, index))),
        })
    };
    let on_sheets = |(index, spec): (usize, &Spec)| {
        let own = sheets.iter().filter(|sheet| spec.is_in(sheet.0));
        own.map(|sheet| preview(index, spec, sheet)).collect()
    };
    Ok(file.questions.iter().take(super::MAX_QUESTIONS).enumerate().map(on_sheets).collect())
}

fn answer(question: &Question) -> Option<String> {
    let solution = question.solution()?;
    Some(match &question.0.wanted {
        Wanted::Route { example, .. } => {
            format!("{}: {solution}", example.puzzle().unit().counted(example.len()))
        }
        Wanted::Choice(choices) => {
            let (_, text) = choices.all.iter().find(|one| Some(one.0) == choices.right)?;
            let pieces = Placeholders::new(&question.0.file, &question.0.facts).pieces().ok()?;
            let is_general = question.spec().picture == Some(false);
            format!("{solution} ({text}), for {}", if is_general { "any puzzle" } else { &pieces })
        }
        _ => solution.to_string(),
    })
}
