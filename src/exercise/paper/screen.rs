//! A pupil's sheet for a page in a browser. Like the paper one, it holds no answers.

use serde_json::{Value, json};

use crate::draw::render::board::Scene;
use crate::error::Result;
use crate::exercise::answer_line::substance;
use crate::exercise::ask::{Facts, Placeholders, Wanted};
use crate::exercise::file::File;
use crate::exercise::sheets::file_labelled;
use crate::exercise::{Exercise, Head, Question};
use crate::puzzle::Position;
use crate::text::{Catalogue, counted};

/// What every sheet of an exercise shares. It takes no search.
pub(crate) fn cover(toml: &str) -> Result<Value> {
    let file = File::from_toml(toml)?;
    let english = file.untranslated();
    let pieces = |puzzle| Placeholders::new(&english, &Facts::new(puzzle)).pieces();
    let questions = counted(file.questions.len(), "question");
    let about =
        [file.puzzle_for(None).and_then(pieces).ok(), Some(questions), file.language.clone()];
    Ok(json!({
        "about": Vec::from_iter(about.into_iter().flatten()).join(", "),
        "title": file.heading(),
        "language": file.language_tag().unwrap_or("en"),
        "direction": file.dir(),
        "phrases": file.page_phrases(),
        "words": file.catalogue().map(Catalogue::for_scripts).unwrap_or_default(),
        // The title under which a pupil's work is kept, whatever the language.
        "kept_as": file.untranslated().heading(),
    }))
}

/// The sheet with this label. Any answers in the file are left out, and the other sheets are not computed.
pub(crate) fn sheet(toml: &str, label: &str) -> Result<Value> {
    let sheet = Exercise::new(file_labelled(&File::from_toml(toml)?.for_pupils(), label)?, "")?;
    let shown = |question: &Question| {
        Ok(json!({
            "html": question.answer("").html(),
            "prompt": question.to_string(),
            // Questions with the same substance differ at most in their words.
            "substance": substance(question.spec()),
            "boards": practice(question)?,
        }))
    };
    sheet.file.speaking(|| {
        let facts = sheet.main_facts()?;
        let rules = super::worksheet::aim_and_rules(&Placeholders::new(&sheet.file, &facts))?;
        Ok(json!({
            "head": Head::of(&sheet),
            // Work on this sheet is first kept under a hash of just this text.
            "kept_as": serde_json::to_string(&Head::untranslated(&sheet, label)).ok(),
            "opening": format!("{}<p>{rules}</p>", sheet.introduction(|formula| formula.html())?),
            "questions": sheet.questions.iter().map(shown).collect::<Result<Value>>()?,
        }))
    })
}

/// What a pupil with paper would set out with counters.
fn practice(question: &Question) -> Result<Value> {
    let asked = &question.0;
    let own = || Placeholders::new(&asked.file, &asked.facts).pieces();
    let starts: Vec<(String, Position)> = match &asked.wanted {
        Wanted::Table(table) => (table.rows.iter().zip(&asked.rows))
            .filter(|(row, _)| !row.predicted)
            .map(|(row, name)| (name.clone(), row.facts.puzzle().start()))
            .collect(),
        _ => vec![(own()?, question.start())],
    };
    let playable = starts.into_iter().filter(|(_, start)| Scene::new(start.puzzle()).is_some());
    let board = |(name, start): (String, Position)| {
        let puzzle = start.puzzle();
        let is_usual = puzzle.rules() == asked.facts.puzzle().rules();
        json!({
            "name": name,
            "puzzle": puzzle.to_toml(),
            "position": puzzle.text_of(start.cells()),
            "rules": if is_usual { asked.rules.clone() } else { puzzle.rules() },
        })
    };
    Ok(playable.map(board).collect())
}
