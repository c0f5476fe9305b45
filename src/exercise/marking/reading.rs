//! Tells the teacher how a table was read, so that nothing is taken or passed over in silence.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::cells::Record;
use super::headings::Role;
use super::responses::Responses;
use super::{Marks, Pupil};
use crate::error::{Error, Result};
use crate::exercise::Exercise;
use crate::exercise::answer_line::Line;
use crate::text::{clip, list};

/// How many columns a message lists.
const LISTED: usize = 40;

/// What a column was taken for.
#[derive(Clone, Serialize)]
pub(super) struct Taken {
    pub name: String,
    /// With tiers, a prompt may have another number on each sheet.
    roles: Vec<String>,
    example: String,
    /// Whether the teacher has anything to decide about it.
    #[serde(skip)]
    pub is_open: bool,
    #[serde(skip)]
    first: Option<Role>,
}

impl Responses {
    /// The columns that are read for a row, apart from those of single answers.
    pub fn read_in(&self, row: &Record) -> Vec<(Role, usize)> {
        let role = |(at, cell): (usize, &String)| match self.columns.get(at)?.role {
            _ if Line::is_in(cell) => Some((Role::Copied, at)),
            role if role <= Role::Sheet || matches!(role, Role::Mark(_)) => Some((role, at)),
            _ => None,
        };
        row.cells.iter().take(self.width).enumerate().filter_map(role).collect()
    }

    pub fn taken(&self, pupils: &[Pupil]) -> Vec<Taken> {
        let mut roles = vec![BTreeSet::new(); self.columns.len()];
        pupils.iter().flat_map(|it| &it.columns).for_each(|&(role, at)| _ = roles[at].insert(role));
        let is_own = !self.places(Role::Grade(1)).is_empty();
        let taken = |(at, roles): (usize, BTreeSet<Role>)| {
            let (column, example) = (&self.columns[at], self.filled(at).next());
            let is_settled = match column.role {
                Role::Prompt | Role::Grade(_) | Role::Comment(_) => true,
                Role::Marks | Role::Notes => is_own,
                _ => roles.contains(&Role::Copied) || example.is_some_and(Line::is_in),
            };
            Taken {
                name: column.name.clone(),
                roles: roles.iter().map(Role::to_string).collect(),
                example: clip(example.unwrap_or_default()),
                is_open: !is_settled && (example.is_some() || !roles.is_empty()),
                first: roles.first().copied(),
            }
        };
        roles.into_iter().enumerate().map(taken).collect()
    }

    pub fn notes(&self, columns: &[Taken]) -> Vec<String> {
        let heading = |row: &Record| {
            format!("Line {} is taken for a heading: `{}`.", row.line, clip(&self.text(row)))
        };
        let mut notes: Vec<String> = self.headings.iter().map(heading).collect();
        if columns.is_empty() {
            notes.push("With no header, each name is taken from beside its copied answers.".into());
        }
        let mut taken = Vec::from_iter(columns.iter().filter(|it| it.first.is_some()));
        taken.sort_by_key(|it| it.first);
        let taken = taken.iter().map(|it| match list(&it.roles, "or") {
            roles if roles == it.name.to_lowercase() => format!("`{}`", it.name),
            roles => format!("`{}` for {roles}", clip(&it.name)),
        });
        let unused = columns.iter().filter(|it| it.is_open && it.first.is_none()).take(LISTED);
        let unused = unused.map(|it| format!("`{}`", clip(&it.name)));
        let lists = [("taken", list(taken, "and")), ("passed over", list(unused, "and"))];
        let lists = lists.iter().filter(|(_, all)| !all.is_empty());
        notes.extend(lists.map(|(how, all)| format!("Columns {how}: {all}.")));
        notes
    }
}

/// Flags each pupil who lacks a question that others on their sheet have. Gives a note on those that all lack.
pub(super) fn missing(mut pupils: Vec<&mut Pupil>, sheets: &[&Exercise]) -> Option<String> {
    let mut marked: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
    for pupil in pupils.iter() {
        marked
            .entry(pupil.sheet.clone())
            .or_default()
            .extend(pupil.answers.iter().map(|it| it.number));
    }
    let named = |numbers: Vec<usize>| {
        (!numbers.is_empty()).then(|| list(numbers.iter().map(|n| format!("q{n}")), "and"))
    };
    for pupil in pupils.iter_mut().filter(|it| it.notes.is_empty() || !it.answers.is_empty()) {
        let lacks = marked[&pupil.sheet].iter().copied().filter(|&it| pupil.answer(it).is_none());
        let lacks = named(lacks.collect());
        pupil.notes.extend(lacks.map(|all| format!("The row has no cell for {all}.")));
    }
    let marked = BTreeSet::from_iter(marked.into_values().flatten());
    let most = sheets.iter().map(|it| it.questions.len()).max().filter(|_| !marked.is_empty())?;
    let all = named((1..=most).filter(|number| !marked.contains(number)).collect())?;
    Some(format!("Not marked, for want of a column: {all}."))
}

impl Marks {
    /// The marks, or the question for the teacher.
    pub(super) fn settled(self) -> Result<Self> {
        let Some(doubt) = &self.doubt else { return Ok(self) };
        let columns = self.columns.iter().filter(|it| it.is_open).take(LISTED).map(|it| {
            let roles =
                if it.roles.is_empty() { Role::Other.to_string() } else { list(&it.roles, "or") };
            format!("\n  `{}`, with cells such as `{}`: {roles}", clip(&it.name), it.example)
        });
        Err(Error::input(format!(
            "{doubt}\nHead the columns `name`, `q1`, `q2` and so on, or tell `frogs mark` what each holds, \
             as in --column \"HEADING=q1\" or --column \"HEADING=nothing\".\nSo far they are taken for:{}",
            String::from_iter(columns)
        )))
    }
}
