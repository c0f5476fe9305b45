//! Marks a class's answers.

#[cfg(feature = "web")]
mod by_hand;
mod cells;
mod export;
mod headings;
mod points;
mod report;
mod responses;

use std::collections::BTreeMap;

use super::Exercise;
use super::answer_line::Line;
use super::ask::{Asked, Facts, Length, Wanted};
use super::file::{File, Source};
use super::handout::puzzles_of;
use super::judge::{Grade, Verdict, judge};
use super::question::Question;
use super::sheets::squeezed;
use crate::error::{Error, Result};
use crate::puzzle::{Puzzle, Route};
use crate::text::{clip, list};
#[cfg(feature = "web")]
pub(crate) use by_hand::ToRead;
use cells::{Record, is_date, is_day_number};
use headings::Column;
use responses::Responses;

/// A marked class. It prints as the report for the teacher.
///
/// ```
/// let exercise = frogs::exercise::Exercise::from_toml("puzzle = 1\n[[question]]\nkind = 'route'")?;
/// let marks = exercise.mark("name,q1\nFirst,1-2 3-1 2-3\nSecond,1-2 2-1")?;
/// assert!(marks.to_string().contains("moving backward"));
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone)]
pub struct Marks {
    exercise: Exercise,
    pupils: Vec<Pupil>,
    /// How the table was read.
    notes: Vec<String>,
}

#[derive(Clone)]
struct Pupil {
    line: usize,
    name: String,
    id: String,
    email: String,
    sheet: String,
    answers: Vec<Answer>,
    notes: Vec<String>,
}

#[derive(Clone)]
struct Answer {
    number: usize,
    question: Question,
    typed: String,
    verdict: Verdict,
    /// The teacher's mark, which stands in place of the program's.
    mark: Option<f64>,
}

impl Exercise {
    /// Marks a table of answers: CSV, or cells pasted from a spreadsheet.
    ///
    /// Only a table with no header is an error. A row that cannot be read is flagged, and kept.
    pub fn mark(&self, table: &str) -> Result<Marks> {
        self.with_answers()?.mark_table(&Responses::read(table, self)?)
    }

    fn mark_table(self, table: &Responses) -> Result<Marks> {
        let mut sheets = BTreeMap::new();
        if self.file.tiers_in_use("")? == [None] {
            sheets.insert(String::new(), Ok(self.clone()));
        }
        let mut pupils: Vec<Pupil> = Vec::new();
        let (mut seen, mut hand_ins) = (BTreeMap::new(), BTreeMap::new());
        for row in &table.rows {
            let mut pupil = Pupil {
                line: row.line,
                name: table.name(row),
                id: table.first_of(row, &[Column::Id, Column::Username]),
                email: table.first_of(row, &[Column::Email]),
                sheet: table.cells(row, Column::Sheet).collect::<Vec<_>>().join(" "),
                answers: Vec::new(),
                notes: Vec::new(),
            };
            // A row of the blank table that nobody used.
            if row.cells.iter().filter(|cell| !cell.is_empty()).count()
                == table.cells(row, Column::Sheet).count()
            {
                continue;
            }
            if let Err(error) = self.mark_row(table, row, &mut pupil, &mut sheets) {
                pupil.notes.push(format!("Not marked. {error}"));
            }
            if let Some(hand_in) = pupil.hand_in()
                && let first = *hand_ins.entry(hand_in).or_insert(pupils.len())
                && let Some(earlier) = pupils.get_mut(first)
            {
                earlier.take_marks_of(&pupil);
                earlier.notes.push(format!(
                    "Line {} has the same name and answers, and is not counted again.",
                    row.line
                ));
                continue;
            }
            let first = *seen.entry(pupil.who()).or_insert(row.line);
            if first != row.line && !pupil.name.is_empty() {
                pupil.notes.push(format!("The same name is on line {first}."));
            }
            match &squeezed(&pupil.name)[..] {
                "" if pupil.name.is_empty() => pupil.notes.push("The row has no name.".to_string()),
                "total" | "totals" | "average" | "overallaverage" | "groupaverage" | "mean" => {
                    pupil.notes.push("This looks like a row of totals, not a pupil.".to_string());
                }
                _ => {}
            }
            pupils.push(pupil);
        }
        let mut notes = notes(table, &pupils, sheets.values().flatten());
        if self.file.variants.is_some()
            && !pupils.is_empty()
            && pupils.iter().all(|pupil| pupil.sheet.is_empty())
        {
            notes.push("No row has a label in a column `sheet`, so all are marked on the exercise's own puzzle, not on a variant.".to_string());
        }
        let mut exercise = self;
        if exercise.file.has_open_results() {
            let had = Vec::from_iter(sheets.values().flatten());
            // Without variants, the rows are all the tiers' puzzles, even those of which nothing was handed in.
            let tiers = exercise.handout()?;
            if had
                .iter()
                .any(|sheet| tiers.sheets().iter().all(|tier| tier.label() != sheet.label()))
            {
                exercise.file.share_results(puzzles_of(had).into_iter());
            }
        }
        Ok(Marks { exercise, pupils, notes })
    }

    fn mark_row(
        &self,
        table: &Responses,
        row: &Record,
        pupil: &mut Pupil,
        sheets: &mut BTreeMap<String, Result<Self>>,
    ) -> Result<()> {
        let line = last_line(&table.text(row), pupil)?;
        if line.is_none() && !table.columns.iter().any(Column::is_answer) {
            return Err(Error::input("The row holds no copied answers. They start with frogs/1."));
        }
        if let Some(line) = &line {
            pupil.sheet = line.label.clone();
        }
        if table.has_labels && pupil.sheet.is_empty() && line.is_none() {
            return Err(Error::input("No sheet is named, so the puzzle is not known."));
        }
        let sheet =
            sheets.entry(squeezed(&pupil.sheet)).or_insert_with(|| self.sheet(&pupil.sheet));
        let copied = line.as_ref().map(|line| line.answers_to(self, sheet)).transpose()?;
        let sheet = sheet.as_ref().map_err(Error::clone)?;
        pupil.sheet = sheet.label().to_string();
        let cells = spilled(table, row, pupil, line.is_some());
        for (question, number) in sheet.questions.iter().zip(1..) {
            let copied = copied.as_ref().map(|all| &all[number - 1]);
            let typed = match copied {
                Some(copied) => Some(&copied.typed[..]),
                None => column_of(table, sheet, number)
                    .map(|at| cells.get(at).map_or("", String::as_str)),
            };
            let Some(typed) = typed else { continue };
            // A spreadsheet's user types an apostrophe to keep a cell as text.
            let typed =
                typed.strip_prefix('\'').filter(|rest| !rest.contains('\'')).unwrap_or(typed);
            // Moodle writes this where nothing was typed.
            let typed = if typed == "-" { "" } else { typed };
            let verdict = if let Some(doubt) = copied.and_then(|copied| copied.doubt.as_ref()) {
                Verdict::new(Grade::Unreadable, doubt)
            } else if line.is_none() && was_made_a_date(question, typed) {
                Verdict::new(
                    Grade::Unreadable,
                    format!(
                        "The spreadsheet has turned the answer into a date, `{}`. Format the column as text and type it again.",
                        clip(typed)
                    ),
                )
            } else {
                judge(&question.0, typed)
            };
            pupil.answers.push(Answer {
                number,
                question: question.clone(),
                typed: typed.to_string(),
                verdict,
                mark: None,
            });
            if let Some(mark) = table.cells(row, Column::MarkFor(number)).next() {
                pupil.give(number, mark);
            }
        }
        Ok(())
    }
}

/// The copied line in a row. Of several that differ, the last is taken to be a correction.
fn last_line(row: &str, pupil: &mut Pupil) -> Result<Option<Line>> {
    let mut lines: Vec<Result<Line>> = Line::split(row).0.into_iter().map(Line::read).collect();
    lines.dedup();
    if lines.len() > 1 {
        pupil.notes.push(format!(
            "The row holds {} different copied lines. The last is taken.",
            lines.len()
        ));
    }
    lines.pop().transpose()
}

impl Pupil {
    /// All that tells one pupil from another.
    fn who(&self) -> [String; 3] {
        [&self.name, &self.id, &self.email].map(|part| part.to_lowercase())
    }

    /// What makes two rows one hand-in: all but the time at which each was sent.
    fn hand_in(&self) -> Option<Vec<String>> {
        let who = self.who().into_iter().chain([self.sheet.clone()]);
        let all = who.chain(self.answers.iter().map(|answer| answer.typed.clone()));
        (!self.name.is_empty() && !self.answers.is_empty()).then(|| all.collect())
    }
}

/// The row's cells. Any beyond the header join the last answer, if that is the only one they can be from.
fn spilled(table: &Responses, row: &Record, pupil: &mut Pupil, is_copied: bool) -> Vec<String> {
    let mut cells = row.cells.clone();
    let width =
        table.header.iter().rposition(|heading| !heading.is_empty()).map_or(0, |last| last + 1);
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    if !is_copied && cells.len() > table.header.len() {
        if table.columns.iter().position(Column::is_answer) == Some(width - 1) {
            let answer = cells.split_off(width - 1).join(&table.separator.to_string());
            cells.push(answer);
        } else {
            pupil.notes.push(format!(
                "The row has more cells than the header, so its answers may be out of step. Put quotes round any that holds `{}`.",
                table.separator.escape_debug()
            ));
        }
    }
    cells
}

/// The column for a question: the one with its number, or else one that it is the first to be called by.
fn column_of(table: &Responses, sheet: &Exercise, number: usize) -> Option<usize> {
    let is_first = |column: &Column| match column {
        Column::Called(heading) => {
            sheet.questions.iter().position(|one| one.is_called(heading)) == Some(number - 1)
        }
        _ => false,
    };
    let numbered = table.columns.iter().position(|column| *column == Column::Numbered(number));
    numbered.or_else(|| table.columns.iter().position(is_first))
}

fn was_made_a_date(question: &Question, typed: &str) -> bool {
    match &question.0.wanted {
        Wanted::Free => false,
        Wanted::Number { value, .. } if value.is_integer() => is_date(typed),
        _ => {
            is_date(typed)
                || (is_day_number(typed) && judge(&question.0, typed).grade != Grade::Right)
        }
    }
}

/// What was passed over, so that nothing is passed over in silence.
fn notes<'a>(
    table: &Responses,
    pupils: &[Pupil],
    sheets: impl Iterator<Item = &'a Exercise>,
) -> Vec<String> {
    let heading = |row: &Record| {
        format!("Line {} is taken for a heading: `{}`.", row.line, clip(&table.text(row)))
    };
    let mut notes: Vec<String> = table.headings.iter().map(heading).collect();
    let most = sheets.map(|sheet| sheet.questions.len()).max().unwrap_or(0);
    let is_marked =
        |number| pupils.iter().flat_map(|pupil| &pupil.answers).any(|one| one.number == number);
    let missing: Vec<usize> = (1..=most).filter(|&number| !is_marked(number)).collect();
    if !missing.is_empty() && pupils.iter().any(|pupil| !pupil.answers.is_empty()) {
        notes.push(format!(
            "Not marked, for want of a column: {}.",
            list(missing.iter().map(|n| format!("q{n}")), "and")
        ));
    }
    let is_unused = |&at: &usize| {
        let filled = || {
            table.rows.iter().filter_map(|row| row.cells.get(at)).filter(|cell| !cell.is_empty())
        };
        let is_known = match table.columns[at] {
            Column::Numbered(number) | Column::MarkFor(number) => number <= most,
            ref column => ![Column::Other, Column::Marks].contains(column),
        };
        !is_known && filled().next().is_some() && !filled().any(|cell| Line::is_in(cell))
    };
    let unused: Vec<String> = (0..table.header.len())
        .filter(is_unused)
        .take(12)
        .map(|at| format!("`{}`", clip(&table.header[at])))
        .collect();
    if !unused.is_empty() {
        notes.push(format!("Columns passed over: {}.", list(unused, "and")));
    }
    notes
}

impl Marks {
    /// Adds a note to the pupil on this line of the table, and so flags them.
    pub fn flag(&mut self, line: usize, note: &str) {
        let pupils = self.pupils.iter_mut().filter(|pupil| pupil.line == line);
        pupils.for_each(|pupil| pupil.notes.push(note.to_string()));
    }

    /// Marks a table with the columns `name` and `route`, on any puzzle, even an impossible one.
    ///
    /// A table of answers to the [standard questions](Exercise::for_puzzle) is marked against those.
    pub fn for_puzzle(puzzle: &Puzzle, table: &str) -> Result<Self> {
        let mut file = File::from_toml("answers = false\n[[question]]\nkind = 'route'")?;
        file.title = puzzle.title().map(String::from);
        file.puzzle = Some(Source::Inline(puzzle.clone()));
        let wanted = Wanted::Route { length: Length::Any, example: Route::new(puzzle.start()) };
        let facts = Facts::new(puzzle.clone());
        let asked = Asked::new(&file, &file.questions[0], "1".to_string(), wanted, facts)?;
        let routes = Exercise { file, questions: vec![Question(asked.into())] };
        let read = Responses::read(table, &routes)?;
        let is_standard = |column: &Column| matches!(column, Column::Numbered(2..) | Column::Sheet);
        if read.columns.iter().any(is_standard) || !read.columns.iter().any(Column::is_answer) {
            return Exercise::for_puzzle(puzzle)?.mark(table);
        }
        routes.mark_table(&read)
    }
}
