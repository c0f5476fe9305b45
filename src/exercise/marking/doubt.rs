//! Whether the cells bear out what the columns were taken for. If not, the teacher is asked.

use super::cells::{Record, is_blank, unguarded};
use super::columns::Sheet;
use super::headings::Role;
use super::responses::Responses;
use crate::exercise::judge::{Grade, judge};
use crate::text::clip;

/// How many rows are tried, to see whether a column holds a question's answers.
const SAMPLE: usize = 30;

type Row<'a> = (&'a Record, &'a Sheet);

/// The first doubt, given the rows that have no copied line.
pub(super) fn find(table: &Responses, rows: &[Row]) -> Option<String> {
    if !table.columns.is_empty() && !table.columns.iter().any(|it| it.role.is_name()) {
        return Some("No column is known to hold the pupils' names.".to_string());
    }
    let most = rows.iter().map(|(_, sheet)| sheet.columns.len()).max().unwrap_or(0);
    let trials = Vec::from_iter((1..=most).map(|number| {
        let rows = rows.iter().copied().filter(|(_, sheet)| number <= sheet.columns.len());
        Trial { table, number, rows: rows.collect() }
    }));
    let is_found = |(_, sheet): &Row| sheet.columns.iter().any(|all| !all.is_empty());
    let has_answers = table.has_lines || table.has_answers() || rows.iter().any(is_found);
    (trials.iter().find_map(Trial::doubled))
        .or_else(|| Some(trials.iter().filter_map(Trial::left_over).min_by_key(|it| !it.0)?.1))
        .or_else(|| trials.iter().find_map(Trial::misnumbered))
        .or((!has_answers).then(|| "No column is known to hold answers.".into()))
}

/// One question, and the rows whose sheets have it.
struct Trial<'a> {
    table: &'a Responses,
    number: usize,
    rows: Vec<Row<'a>>,
}

impl Trial<'_> {
    fn doubled(&self) -> Option<String> {
        let both = self.rows.iter().map(|&row| self.filled(row)).find(|all| all.len() > 1)?;
        let (first, second, number) = (self.name(both[0]), self.name(both[1]), self.number);
        Some(format!("The columns `{first}` and `{second}` are both for q{number}."))
    }

    /// A column that no question has may be the one that this question lacks. True if it has a right answer.
    fn left_over(&self) -> Option<(bool, String)> {
        let lacks = |&(row, sheet): &Row| {
            sheet.columns[self.number - 1].iter().all(|&at| self.table.cell(row, at).is_none())
        };
        let rows = Vec::from_iter(self.rows.iter().copied().filter(lacks).take(SAMPLE));
        let signs = |&at: &usize| {
            let is_spare = |&&row: &&Row| {
                self.given(row, at).is_some() && !row.1.columns.concat().contains(&at)
            };
            let mut spare = rows.iter().filter(is_spare).peekable();
            [self.is_asked(at) && spare.peek().is_some(), spare.any(|&row| self.is_right(row, at))]
        };
        let at = self.others().rev().max_by_key(signs).filter(|at| signs(at).contains(&true))?;
        let (name, number) = (self.name(at), self.number);
        Some((signs(&at)[1], format!("The column `{name}` may hold the answers to q{number}.")))
    }

    /// A form may number its questions otherwise than the sheet does.
    fn misnumbered(&self) -> Option<String> {
        let is_sure = |at: usize| {
            self.table.columns[at].is_chosen || self.name(at) == format!("q{}", self.number)
        };
        let taken = self.rows.iter().filter_map(|&row| Some((row, *self.filled(row).first()?)));
        let taken = Vec::from_iter(taken.filter(|&(_, at)| !is_sure(at)).take(SAMPLE));
        let right = |at| taken.iter().filter(|&&(row, _)| self.is_right(row, at)).count();
        let own = taken.iter().filter(|&&(row, at)| self.is_right(row, at)).count();
        let to_beat = (taken.len() / 2).max(2 * own).max(1);
        let at = self.others().find(|&at| self.is_asked(at) && right(at) > to_beat)?;
        let (own, other, number) = (self.name(taken[0].1), self.name(at), self.number);
        Some(format!("Few answers in `{own}` are right for q{number}, but most in `{other}` are."))
    }

    /// The columns that might hold answers, and that the teacher has said nothing about.
    fn others(&self) -> impl DoubleEndedIterator<Item = usize> {
        let all = &self.table.columns;
        (0..all.len()).filter(|&at| !all[at].is_chosen && all[at].role.may_be_answer())
    }

    /// Whether a column is headed like a question.
    fn is_asked(&self, at: usize) -> bool {
        let column = &self.table.columns[at];
        column.lead.is_some() || column.role == Role::Called || column.name.ends_with('?')
    }

    /// Which of the question's columns a row has filled.
    fn filled(&self, row: Row) -> Vec<usize> {
        let all = row.1.columns[self.number - 1].iter().copied();
        all.filter(|&at| self.given(row, at).is_some()).collect()
    }

    fn given<'a>(&self, (row, _): Row<'a>, at: usize) -> Option<&'a str> {
        self.table.cell(row, at).map(unguarded).filter(|cell| !is_blank(cell))
    }

    fn is_right(&self, row: Row, at: usize) -> bool {
        let asked = &row.1.exercise.questions[self.number - 1].0;
        self.given(row, at).is_some_and(|cell| judge(asked, cell).grade == Grade::Right)
    }

    fn name(&self, at: usize) -> String {
        clip(&self.table.columns[at].name)
    }
}
