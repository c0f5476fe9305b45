//! A pupil's sheet for a page in a browser. Like the paper one, it holds no answers.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::draw::render::board::Scene;
use crate::error::Result;
use crate::exercise::answer_line::substance;
use crate::exercise::ask::{Placeholders, Wanted};
use crate::exercise::file::{File, Writing};
use crate::exercise::{Exercise, Head, Question, sheets};
use crate::puzzle::Position;
use crate::text::Catalogue;

/// The phrases that a pupil's page shows outside the questions.
const PHRASES: [&str; 15] = [
    "sheet",
    "page_choose",
    "page_change",
    "page_board",
    "page_check",
    "page_use_moves",
    "page_put_back",
    "page_hand_in",
    "page_how",
    "page_blank",
    "page_copy",
    "page_copied",
    "page_selected",
    "page_clear",
    "page_clear_sure",
];

/// What every sheet of an exercise shares. It takes no search.
#[derive(Serialize)]
pub(crate) struct Cover {
    title: String,
    language: String,
    direction: Writing,
    phrases: BTreeMap<&'static str, String>,
    /// The language's words for the scripts of a board.
    words: BTreeMap<&'static str, String>,
    /// The title under which a pupil's work is kept, whatever the language.
    kept_as: String,
}

impl Cover {
    pub fn of(toml: &str) -> Result<Self> {
        let file = File::from_toml(toml)?;
        Ok(Self {
            title: file.heading().to_string(),
            language: file.language_tag().unwrap_or("en").to_string(),
            words: file.catalogue().map(Catalogue::for_scripts).unwrap_or_default(),
            kept_as: file.untranslated().heading().to_string(),
            direction: file.direction.unwrap_or(Writing::Ltr),
            phrases: PHRASES.into_iter().map(|key| (key, file.phrase(key).to_string())).collect(),
        })
    }
}

/// One sheet.
#[derive(Serialize)]
pub(crate) struct Screen {
    head: Head,
    /// The head under which work on this sheet is first kept.
    kept_as: Head,
    /// HTML: the teacher's text and the rules.
    opening: String,
    questions: Vec<Shown>,
}

#[derive(Serialize)]
struct Shown {
    html: String,
    prompt: String,
    /// Questions with the same substance differ at most in their words.
    substance: String,
    /// What a pupil with paper would set out with counters.
    boards: Vec<Practice>,
}

#[derive(Serialize)]
struct Practice {
    name: String,
    puzzle: String,
    /// The picture of the position that play starts from.
    position: String,
    rules: String,
}

impl Screen {
    /// The sheet with this label. Any answers in the file are left out.
    pub fn of(toml: &str, label: &str) -> Result<Self> {
        // The other sheets need not be computed.
        let sheet = sheets::labelled(&File::from_toml(toml)?.for_pupils(), label)?;
        sheet.file.speaking(|| Self::showing(&sheet, label))
    }

    fn showing(sheet: &Exercise, label: &str) -> Result<Self> {
        let facts = sheet.main_facts()?;
        let rules = super::worksheet::aim_and_rules(&Placeholders::new(&sheet.file, &facts))?;
        let shown = |question: &Question| {
            Ok(Shown {
                html: question.answer("").html(),
                prompt: question.to_string(),
                substance: substance(question.spec()),
                boards: practice(question)?,
            })
        };
        Ok(Self {
            head: Head::of(sheet),
            kept_as: Head::untranslated(sheet, label),
            opening: format!("{}<p>{rules}</p>", sheet.introduction()?),
            questions: sheet.questions.iter().map(shown).collect::<Result<_>>()?,
        })
    }
}

fn practice(question: &Question) -> Result<Vec<Practice>> {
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
    let board = |(name, start): (String, Position)| Practice {
        name,
        puzzle: start.puzzle().to_toml(),
        position: start.puzzle().text_of(start.cells()),
        rules: if start.puzzle().rules() == asked.facts.puzzle().rules() {
            asked.rules.clone()
        } else {
            start.puzzle().rules()
        },
    };
    Ok(playable.map(board).collect())
}

/// Whether the file lets pupils see hints.
pub(crate) fn allows_hints(exercise: &Exercise) -> bool {
    exercise.file.hints != Some(false)
}

/// The file that pupils are sent: with no answers, and with hints only if they are wanted.
pub(crate) fn to_send(exercise: &Exercise, with_hints: bool) -> String {
    let hints = if with_hints { exercise.file.hints } else { Some(false) };
    File { hints, ..exercise.file.clone() }.for_pupils().to_toml()
}
