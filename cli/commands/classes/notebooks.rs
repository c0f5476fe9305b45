//! A folder of handed-in notebooks, as a table of answers. Their code is read, and never run.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use frogs::exercise::{Exercise, Marks};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::Lit;

use crate::course::notebook::Notebook;
use crate::course::typed::Typed;
use crate::system::files;

/// How deep a cell's brackets may be nested. Reading them takes a call for each.
const MAX_DEPTH: usize = 64;

/// The name of the exercise's `file` may say which lesson of the course it belongs to.
pub fn mark(exercise: &Exercise, file: &Path, folder: &Path) -> Result<Marks> {
    let lesson = file.file_stem().and_then(|stem| stem.to_str()?.parse().ok());
    let mut paths = files::below(folder)?;
    paths.retain(|path| {
        let is_hidden = path.iter().any(|part| files::is_hidden(Path::new(part)));
        !is_hidden && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ipynb"))
    });
    paths.sort();
    ensure!(!paths.is_empty(), "The folder holds no notebooks, whose names end in .ipynb.");
    let (mut hand_ins, mut uses) = (Vec::new(), BTreeMap::new());
    paths.iter().flat_map(|path| parts(path)).for_each(|part| *uses.entry(part).or_insert(0) += 1);
    let (mut sheets, mut is_any_read) = (BTreeMap::new(), false);
    for path in &paths {
        let mut work = Work::default();
        let copied =
            work.read(&folder.join(path)).and_then(|()| work.line(exercise, lesson, &mut sheets));
        work.notes.extend(copied.as_ref().err().map(|error| format!("{error:#}")));
        is_any_read |= copied.is_ok();
        let [name, id] = [pupil(folder, path, &uses), files::slashed(path)]
            .map(|it| it.replace(char::is_control, " "));
        hand_ins.push(([name, id, copied.unwrap_or_default()], work.notes));
    }
    let (first, (_, notes)) = (paths[0].display(), &hand_ins[0]);
    ensure!(is_any_read, "No notebook can be marked. {first}: {}", notes[0]);
    Ok(exercise.mark_lines(&hand_ins)?)
}

/// The folders and the name of a notebook.
fn parts(path: &Path) -> Vec<String> {
    path.with_extension("").iter().map(|part| part.to_string_lossy().into()).collect()
}

/// The part of a notebook's path that the fewest others share. `uses` counts each part.
fn pupil(folder: &Path, path: &Path, uses: &BTreeMap<String, usize>) -> String {
    // nbgrader keeps submitted/PUPIL/TASK/NOTEBOOK.
    if let [.., top, pupil, _, _] = &parts(&folder.join(path))[..]
        && top == "submitted"
        && path.iter().count() > 1
    {
        return pupil.clone();
    }
    let mut parts = parts(path);
    if let Some(moodle) = parts.iter().find(|part| part.contains("_assignsubmission_")) {
        return moodle.split('_').next().unwrap_or_default().into();
    }
    let stem = parts.pop().unwrap_or_default();
    let is_as_given =
        stem.starts_with("notebook") || stem.starts_with(char::is_numeric) && stem.contains('-');
    // Of equals the first is taken. One folder may be a class's, but of two the outer is a pupil's.
    if !is_as_given {
        parts.insert(if parts.len() > 1 { parts.len() } else { 0 }, stem.clone());
    }
    parts.into_iter().min_by_key(|part| uses[part]).unwrap_or(stem)
}

fn is_deeper(tokens: &TokenStream, depth: usize) -> bool {
    tokens.clone().into_iter().any(|token| {
        matches!(token, TokenTree::Group(group) if depth == 0 || is_deeper(&group.stream(), depth - 1))
    })
}

/// What one notebook says.
#[derive(Default)]
struct Work {
    /// The exercise file in its first cell.
    sheet: Option<String>,
    /// By lesson, if it is one of the course's, and by number.
    answers: BTreeMap<(Option<usize>, usize), String>,
    notes: Vec<String>,
}

impl Work {
    fn read(&mut self, path: &Path) -> Result<()> {
        for (_, cell) in Notebook::read(path)?.code() {
            let code = Typed::of(&cell.source.0).rust;
            match code.parse() {
                Ok(tokens) if is_deeper(&tokens, MAX_DEPTH) => self.notes.push(format!(
                    "A cell nests brackets more than {MAX_DEPTH} deep, so any answer in it is not marked."
                )),
                Ok(tokens) => self.scan(tokens),
                Err(_) if code.contains("answer") => {
                    let start: String = code.trim().chars().take(60).collect();
                    self.notes
                        .push(format!("A cell is not Rust, so its answer is not marked: {start}"));
                }
                Err(_) => {}
            }
        }
        Ok(())
    }

    /// Finds each `from_toml("…")`, and each `answer(…)` after a `question(1)` or an `exercise("2.1")`.
    fn scan(&mut self, tokens: TokenStream) {
        let (mut name, mut asked) = (String::new(), None);
        for token in tokens {
            if let TokenTree::Group(group) = &token {
                let argument = || literal(group.stream());
                match (&name[..], group.delimiter()) {
                    ("from_toml", Delimiter::Parenthesis) => {
                        self.sheet = self.sheet.take().or_else(argument)
                    }
                    ("question" | "exercise", Delimiter::Parenthesis) => {
                        asked = argument().and_then(|it| place(&it))
                    }
                    ("answer", Delimiter::Parenthesis) => {
                        if let Some(place) = asked.take() {
                            self.answer(place, group.stream());
                        }
                    }
                    _ => self.scan(group.stream()),
                }
            }
            name =
                if let TokenTree::Ident(word) = token { word.to_string() } else { String::new() };
        }
    }

    fn answer(&mut self, place: (Option<usize>, usize), argument: TokenStream) {
        let number = place.1;
        let answer = literal(argument.clone()).unwrap_or_else(|| {
            self.notes.push(format!(
                "The answer to q{number} is code, which was not run. It is marked as it is written."
            ));
            argument.to_string()
        });
        let earlier = self.answers.entry(place).or_default();
        if !answer.trim().is_empty() {
            if !earlier.is_empty() && *earlier != answer {
                self.notes.push(format!(
                    "There is more than one answer to q{number}. The last is taken."
                ));
            }
            *earlier = answer;
        }
    }

    /// The line that a pupil's page would have given. `sheets` keeps those that have been computed.
    fn line(
        &self,
        exercise: &Exercise,
        lesson: Option<usize>,
        sheets: &mut BTreeMap<String, Exercise>,
    ) -> Result<String> {
        let lessons = BTreeSet::from_iter(self.answers.keys().filter_map(|place| place.0));
        let (sheet, lesson) = match (&self.sheet, lesson.filter(|it| lessons.contains(it))) {
            (_, Some(lesson)) => (exercise, Some(lesson)),
            (Some(toml), _) => {
                if !sheets.contains_key(toml) {
                    let sheet = Exercise::from_toml(toml)
                        .context("The exercise in the first cell has been changed")?;
                    sheets.insert(toml.clone(), sheet);
                }
                (&sheets[toml], None)
            }
            _ => match lessons.first() {
                Some(other) => bail!(
                    "The notebook has the questions of lesson {other}. Mark it against {other:02}.toml."
                ),
                None => bail!("The notebook has lost the cell that holds its exercise."),
            },
        };
        let answer = |number| self.answers.get(&(lesson, number)).map_or("", String::as_str);
        Ok(sheet.answer_line(&Vec::from_iter((1..=sheet.questions().len()).map(answer))))
    }
}

/// The lesson and the number in `2.1`, or the number in `1`.
fn place(text: &str) -> Option<(Option<usize>, usize)> {
    Some(match text.trim().split_once('.') {
        Some((lesson, number)) => (Some(lesson.parse().ok()?), number.parse().ok()?),
        None => (None, text.parse().ok()?),
    })
}

/// The value of an argument that is only a string, a letter or a number.
fn literal(argument: TokenStream) -> Option<String> {
    let is_comma =
        |token: &TokenTree| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ',');
    Some(
        match syn::parse2(argument.into_iter().filter(|token| !is_comma(token)).collect()).ok()? {
            Lit::Str(text) => text.value(),
            Lit::Char(letter) => letter.value().into(),
            Lit::Int(number) => number.base10_digits().into(),
            Lit::Float(number) => number.base10_digits().into(),
            Lit::Bool(truth) => truth.value.to_string(),
            _ => return None,
        },
    )
}
