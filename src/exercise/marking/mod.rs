//! Marks a class's answers.

#[cfg(feature = "web")]
mod by_hand;
mod cells;
mod class;
mod columns;
mod doubt;
mod export;
#[cfg(feature = "web")]
mod grid;
mod headings;
#[cfg(feature = "web")]
mod own_marks;
mod pupil;
mod reading;
mod report;
mod responses;
mod row;

use super::ask::{Asked, Facts, Length, Wanted};
use super::file::File;
use super::{Exercise, Question};
use crate::error::Result;
use crate::puzzle::{Puzzle, Route};
use crate::text::to_csv;
#[cfg(feature = "web")]
pub(crate) use by_hand::ByHand;
use cells::guarded;
use headings::Role;
use pupil::{Answer, Pupil};
use reading::Taken;
use responses::Responses;

/// A marked class. It prints as the report for the teacher.
///
/// ```
/// let exercise = frogs::exercise::Exercise::from_toml("puzzle = 1\n[[question]]\nkind = 'route'")?;
/// let marks = exercise.mark("name,q1\nFirst,1-2 3-1 2-3\nSecond,1-2 2-1", &[])?;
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

impl Exercise {
    /// Marks a table of answers: CSV, or cells pasted from a spreadsheet.
    ///
    /// `columns` says what some columns hold, as in `("Hops", "q2")`. Only a table whose columns are in doubt is
    /// an error. A row that cannot be read is flagged, and kept.
    pub fn mark(&self, table: &str, columns: &[(&str, &str)]) -> Result<Marks> {
        let mut table = Responses::read(table, self)?;
        columns.iter().try_for_each(|(name, role)| table.choose(name, role, self))?;
        class::mark(self.with_answers()?, &table)
    }

    /// Marks hand-ins that came in no table. Each is a name, an ID of its own and an
    /// [answer line](Self::answer_line), with any notes by which it is flagged.
    pub fn mark_lines(&self, hand_ins: &[([String; 3], Vec<String>)]) -> Result<Marks> {
        let rows = hand_ins.iter().map(|(row, _)| row.iter().map(|cell| guarded(cell)).collect());
        let header = ["name", "id", "line"].map(String::from).to_vec();
        let mut marks = self.mark(&to_csv([header].into_iter().chain(rows)), &[])?;
        marks.notes.clear();
        for (pupil, (_, notes)) in marks.pupils.iter_mut().zip(hand_ins) {
            pupil.columns.clear();
            pupil.notes.extend_from_slice(notes);
        }
        Ok(marks)
    }
}

impl Marks {
    /// Marks a table with the columns `name` and `route`, on any puzzle, even an impossible one.
    ///
    /// A table of answers to the [standard questions](Exercise::for_puzzle) is marked against those.
    pub fn for_puzzle(puzzle: &Puzzle, table: &str, columns: &[(&str, &str)]) -> Result<Self> {
        let file = File::about(puzzle, "answers = false\n[[question]]\nkind = 'route'")?;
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
            return Exercise::for_puzzle(puzzle)?.mark(table, columns);
        }
        class::mark(routes, &read)
    }
}
