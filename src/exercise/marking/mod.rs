//! Marks a class's answers.

#[cfg(feature = "web")]
mod by_hand;
mod cells;
mod columns;
mod doubt;
mod export;
mod headings;
mod points;
mod reading;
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
use crate::text::{clip, to_csv};
#[cfg(feature = "web")]
pub(crate) use by_hand::ToRead;
use cells::{Record, guarded, is_blank, is_date, is_day_number, unguarded};
use columns::Sheet;
use headings::Role;
use reading::Taken;
use responses::Responses;

/// It opens a note or a comment that must outlast a second marking of the CSV.
const NOT_MARKED: &str = "Not marked.";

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
    columns: Vec<Taken>,
    /// Why the teacher must say what the columns hold.
    doubt: Option<String>,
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
    /// The columns that were read for them.
    columns: Vec<(Role, usize)>,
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
    /// Only a table whose columns are in doubt is an error. A row that cannot be read is flagged, and kept.
    pub fn mark(&self, table: &str) -> Result<Marks> {
        self.mark_with(table, &[])
    }

    /// Like [`mark`](Self::mark), given what some columns hold, as in `("Hops", "q2")`.
    pub fn mark_with(&self, table: &str, columns: &[(&str, &str)]) -> Result<Marks> {
        let mut table = Responses::read(table, self)?;
        columns.iter().try_for_each(|(name, role)| table.choose(name, role, self))?;
        self.with_answers()?.mark_table(&table)?.settled()
    }

    /// Marks hand-ins that came in no table. Each is a name, an ID and an [answer line](Self::answer_line).
    pub fn mark_lines(&self, hand_ins: &[[String; 3]]) -> Result<Marks> {
        let rows = hand_ins.iter().map(|row| row.iter().map(|cell| guarded(cell)).collect());
        let header = ["name", "id", "line"].map(String::from).to_vec();
        let mut marks = self.mark(&to_csv([header].into_iter().chain(rows)))?;
        marks.notes.clear();
        marks.pupils.iter_mut().for_each(|pupil| pupil.columns.clear());
        Ok(marks)
    }

    fn mark_table(self, table: &Responses) -> Result<Marks> {
        let (mut sheets, mut in_columns) = (BTreeMap::new(), Vec::new());
        if self.file.tiers_in_use("")? == [None] {
            sheets.insert(String::new(), Ok(table.sheet(self.clone())));
        }
        let mut pupils: Vec<Pupil> = Vec::new();
        let (mut seen, mut hand_ins) = (BTreeMap::new(), BTreeMap::new());
        for row in &table.rows {
            let mut pupil = Pupil {
                line: row.line,
                name: table.name(row),
                id: table.first_of(row, &[Role::Id, Role::Username]),
                email: table.first_of(row, &[Role::Email]),
                sheet: table.cells(row, Role::Sheet).collect::<Vec<_>>().join(" "),
                answers: Vec::new(),
                notes: Vec::new(),
                columns: table.read_in(row),
            };
            // A row of the blank table that nobody used.
            if row.cells.iter().filter(|cell| !cell.is_empty()).count()
                == table.cells(row, Role::Sheet).count()
            {
                continue;
            }
            match self.mark_row(table, row, &mut pupil, &mut sheets) {
                Ok(label) => in_columns.extend(label.map(|label| (row, label))),
                Err(error) => pupil.notes.push(format!("{NOT_MARKED} {error}")),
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
        let in_columns =
            in_columns.iter().flat_map(|(row, label)| Some((*row, sheets[label].as_ref().ok()?)));
        let doubt = doubt::find(table, &Vec::from_iter(in_columns));
        let had = Vec::from_iter(sheets.values().flatten().map(|sheet| &sheet.exercise));
        let columns = table.taken(&pupils);
        let mut notes = table.notes(&columns);
        notes.extend(reading::missing(&mut pupils, &had));
        if self.file.variants.is_some()
            && !pupils.is_empty()
            && pupils.iter().all(|pupil| pupil.sheet.is_empty())
        {
            notes.push("No row has a label in a column `sheet`, so all are marked on the exercise's own puzzle, not on a variant.".to_string());
        }
        let mut exercise = self;
        if exercise.file.has_open_results() {
            // Without variants, the rows are all the tiers' puzzles, even those of which nothing was handed in.
            let tiers = exercise.handout()?;
            if had
                .iter()
                .any(|sheet| tiers.sheets().iter().all(|tier| tier.label() != sheet.label()))
            {
                exercise.file.share_results(puzzles_of(had).into_iter());
            }
        }
        Ok(Marks { exercise, pupils, notes, columns, doubt })
    }

    /// Gives the key of the row's sheet, if its answers are in columns.
    fn mark_row(
        &self,
        table: &Responses,
        row: &Record,
        pupil: &mut Pupil,
        sheets: &mut BTreeMap<String, Result<Sheet>>,
    ) -> Result<Option<String>> {
        let line = last_line(&table.text(row), pupil)?;
        let earlier = |role| table.cells(row, role).next();
        let is_unanswered =
            |number| earlier(Role::Answer(number)).or(earlier(Role::Grade(number))).is_none();
        if let Some(line) = &line {
            pupil.sheet = line.label.clone();
        } else if let Some((_, why)) = earlier(Role::Notes).and_then(|it| it.split_once(NOT_MARKED))
            && (1..=self.questions.len()).all(is_unanswered)
        {
            return Err(Error::input(why.trim()));
        } else if table.has_lines && !table.has_answers() {
            return Err(Error::input("The row holds no copied answers. They start with frogs/1."));
        } else if table.has_labels && pupil.sheet.is_empty() {
            return Err(Error::input("No sheet is named, so the puzzle is not known."));
        }
        let label = squeezed(&pupil.sheet);
        let sheet = (sheets.entry(label.clone()))
            .or_insert_with(|| Ok(table.sheet(self.sheet(&pupil.sheet)?)))
            .as_ref()
            .map_err(Error::clone);
        let answers_to =
            |line: &Line| line.answers_to(self, &sheet.clone().map(|it| it.exercise.clone()));
        let copied = line.as_ref().map(answers_to).transpose()?;
        let Sheet { exercise, columns } = sheet?;
        pupil.sheet = exercise.label().to_string();
        let whole = if line.is_none() { spilled(table, row, columns, pupil) } else { None };
        for (question, number) in exercise.questions.iter().zip(1..) {
            let (typed, doubt) = if let Some(copied) = &copied {
                let copied = &copied[number - 1];
                (&copied.typed[..], copied.doubt.as_ref().map(|why| format!("{NOT_MARKED} {why}")))
            } else {
                let cells =
                    columns[number - 1].iter().filter_map(|&at| Some((at, table.cell(row, at)?)));
                let Some((at, cell)) = cells.min_by_key(|(_, cell)| is_blank(cell)) else {
                    continue;
                };
                let is_marked_again = !table.places(Role::Grade(number)).is_empty();
                if is_marked_again && cell.is_empty() && is_unanswered(number) {
                    continue;
                }
                pupil.columns.push((Role::Answer(number), at));
                let cell = whole.as_deref().unwrap_or(cell);
                let typed = match cell.strip_prefix('\'') {
                    // A spreadsheet's user types an apostrophe to keep a cell as text.
                    Some(rest) if !is_marked_again && !rest.contains('\'') => rest,
                    _ => unguarded(cell),
                };
                let is_as_typed =
                    typed != cell && earlier(Role::Grade(number)) != Some("unreadable");
                let date = (!is_as_typed && was_made_a_date(question, typed)).then(|| format!(
                    "The spreadsheet has turned the answer into a date, `{}`. Format the column as text and type it again.",
                    clip(typed)
                ));
                let kept = earlier(Role::Comment(number)).filter(|it| it.starts_with(NOT_MARKED));
                (typed, kept.map(String::from).or(date))
            };
            let typed = if is_blank(typed) { "" } else { typed };
            let verdict = match doubt {
                Some(doubt) => Verdict::new(Grade::Unreadable, doubt),
                None => judge(&question.0, typed),
            };
            let (question, typed) = (question.clone(), typed.to_string());
            pupil.answers.push(Answer { number, question, typed, verdict, mark: None });
            if let Some(mark) = table.cells(row, Role::Mark(number)).next() {
                pupil.give(number, mark);
            }
        }
        Ok(line.is_none().then_some(label))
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

/// The last cell with any beyond the header, if it is the only answer that they can be from.
fn spilled(
    table: &Responses,
    row: &Record,
    columns: &[Vec<usize>],
    pupil: &mut Pupil,
) -> Option<String> {
    let end =
        row.cells.iter().rposition(|cell| !cell.is_empty()).filter(|&end| end >= table.width)?;
    let last = table.columns[..table.width].iter().rposition(|it| !it.words[0].is_empty())?;
    if columns.concat() == [last] {
        return Some(row.cells[last..=end].join(&table.separator.to_string()));
    }
    pupil.notes.push(format!(
        "The row has more cells than the header, so its answers may be out of step. Put quotes round any that holds `{}`.",
        table.separator.escape_debug()
    ));
    None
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

impl Marks {
    /// Adds a note to the pupil on this line of the table, and so flags them.
    pub fn flag(&mut self, line: usize, note: &str) {
        let pupils = self.pupils.iter_mut().filter(|pupil| pupil.line == line);
        pupils.for_each(|pupil| pupil.notes.push(note.to_string()));
    }

    /// Marks a table with the columns `name` and `route`, on any puzzle, even an impossible one.
    ///
    /// A table of answers to the [standard questions](Exercise::for_puzzle) is marked against those.
    pub fn for_puzzle(puzzle: &Puzzle, table: &str, columns: &[(&str, &str)]) -> Result<Self> {
        let mut file = File::from_toml("answers = false\n[[question]]\nkind = 'route'")?;
        file.title = puzzle.title().map(String::from);
        file.puzzle = Some(Source::Inline(puzzle.clone()));
        let wanted = Wanted::Route { length: Length::Any, example: Route::new(puzzle.start()) };
        let facts = Facts::new(puzzle.clone());
        let asked = Asked::new(&file, &file.questions[0], "1".to_string(), wanted, facts)?;
        let routes = Exercise { file, questions: vec![Question(asked.into())] };
        let mut read = Responses::read(table, &routes)?;
        let is_standard = |role| matches!(role, Role::Answer(2..) | Role::Sheet);
        if columns.iter().any(|(name, role)| read.choose(name, role, &routes).is_err())
            || read.columns.iter().any(|column| is_standard(column.role))
            || !read.has_answers()
        {
            return Exercise::for_puzzle(puzzle)?.mark_with(table, columns);
        }
        routes.mark_table(&read)?.settled()
    }
}
