//! Which column holds the answers to which question.

use std::collections::BTreeMap;

use super::cells::is_blank;
use super::headings::{Column, Headings, Lead, Role, decimal, key};
use super::responses::Responses;
use crate::error::{Error, Result};
use crate::exercise::{Exercise, Question};
use crate::text::{clip, commas, list};

/// How many different prompts a table may hold.
const MAX_PROMPTS: usize = 2_000;

/// A sheet, and the columns for each of its questions. One row should fill only one of them.
pub(super) struct Sheet {
    pub exercise: Exercise,
    pub columns: Vec<Vec<usize>>,
}

impl Responses {
    /// A lone heading such as `2` is what the column before it is worth, if that is `4417: How many?`,
    /// or if its own cells go no higher.
    pub fn find_points(&mut self) {
        for at in 1..self.columns.len() {
            let bare = |at: usize| decimal(&self.columns.get(at)?.name);
            let before = &self.columns[at - 1];
            let fits =
                |most| self.filled(at).all(|cell| decimal(cell).is_some_and(|it| it <= most));
            if let (None, Some(most), None) = (bare(at - 1), bare(at), bare(at + 1))
                && (before.lead == Some(Lead::Nothing) || before.role > Role::Sheet && fits(most))
            {
                self.columns[at].role = Role::Marks;
            }
        }
    }

    /// A row of prompts under `Q1`, `Q2` and so on is part of the header.
    pub fn join_prompts(&mut self, headings: &Headings) {
        let Some(row) = self.rows.first() else { return };
        let answers = self.columns.iter_mut().zip(&row.cells).filter(|(it, _)| it.role.is_answer());
        let answers = Vec::from_iter(answers);
        let is_prompt = |cell: &str| cell.contains(' ') && headings.read(cell).role == Role::Called;
        if answers.iter().any(|(_, cell)| is_prompt(cell))
            && answers.iter().all(|(_, cell)| cell.contains(' '))
        {
            for (column, prompt) in answers {
                *column = headings.read(&format!("{}: {prompt}", column.name));
            }
            self.rows.remove(0);
        }
    }

    /// Where `Question 1` holds the prompt for `Answer 1`, each prompt becomes a column of its own.
    /// Pupils may then have had the questions in any order.
    pub fn pair_prompts(&mut self, headings: &Headings) -> Result<()> {
        let find = |lead| {
            let all = self.columns.iter().zip(0..);
            let plain = all.filter(|(it, _)| it.lead == Some(lead) && it.words[1].is_empty());
            BTreeMap::from_iter(
                plain.map(|(it, at)| (it.words[0].replace(char::is_alphabetic, ""), at)),
            )
        };
        let (asks, answers) = (find(Lead::Question), find(Lead::Answer));
        let is_worded = |cell: &str| cell.chars().filter(|c| c.is_alphabetic()).count() > 2;
        let mut pairs =
            Vec::from_iter(asks.iter().filter_map(|(n, &ask)| Some((ask, *answers.get(n)?))));
        pairs.retain(|&(ask, _)| self.filled(ask).all(is_worded));
        for &(ask, answer) in &pairs {
            self.columns[ask].role = Role::Prompt;
            self.columns[answer].is_paired = true;
        }
        let mut known = BTreeMap::new();
        for row in &mut self.rows {
            let cell = |at: usize| without_tags(row.cells.get(at).map_or("", String::as_str));
            let prompts = Vec::from_iter(pairs.iter().map(|&(ask, _)| cell(ask)));
            for (prompt, &(_, answer)) in prompts.iter().zip(&pairs) {
                let (mut at, role) = (answer, self.columns[answer].role);
                if !is_blank(prompt) && prompts.iter().filter(|&other| other == prompt).count() == 1
                {
                    at = *known.entry(prompt.clone()).or_insert_with(|| {
                        let (column, lead) = (headings.read(prompt), Some(Lead::Answer));
                        self.columns.push(Column { role, lead, is_paired: true, ..column });
                        self.columns.len() - 1
                    });
                    self.is_shuffled |= self.columns[at].role != role;
                }
                row.paired.insert(at, cell(answer));
            }
            if known.len() > MAX_PROMPTS {
                let most = commas(MAX_PROMPTS);
                return Err(Error::input(format!(
                    "The table is over the limit of {most} prompts."
                )));
            }
        }
        Ok(())
    }

    /// Gives a column the role that the teacher says. Any part of its name that no other has will do.
    pub fn choose(&mut self, name: &str, role: &str, exercise: &Exercise) -> Result<()> {
        let roles = Role::choices(exercise);
        let Some(&role) = roles.iter().find(|it| key(&it.to_string()) == key(role)) else {
            let (role, roles) = (clip(role), list(roles, "or"));
            return Err(Error::input(format!("A column cannot hold `{role}`, only {roles}.")));
        };
        let part = name.trim().trim_end_matches('…').to_lowercase();
        let named = |is_it: &dyn Fn(&str) -> bool| {
            Vec::from_iter((0..self.columns.len()).filter(|&at| is_it(&self.columns[at].name)))
        };
        let found = [named(&|it| it == name), named(&|it| it.to_lowercase().contains(&part))];
        let Some(&[at]) = found.iter().map(Vec::as_slice).find(|found| found.len() == 1) else {
            let how_many = if found[1].is_empty() { "No" } else { "More than one" };
            return Err(Error::input(format!("{how_many} heading has `{}` in it.", clip(name))));
        };
        for other in self.columns.iter_mut().filter(|it| it.role == role && !it.is_chosen) {
            if role <= Role::Sheet && role != Role::PartOfName || matches!(role, Role::Mark(_)) {
                other.role = Role::Other;
            }
        }
        (self.columns[at].role, self.columns[at].is_chosen) = (role, true);
        self.index();
        Ok(())
    }

    /// The teacher's word counts most, then a question's prompt, then its number, then its subject.
    pub fn sheet(&self, exercise: Exercise) -> Sheet {
        let number = |column: &Column| match column.role {
            Role::Answer(number) => Some(number),
            _ => None,
        };
        let each = |words: fn(&Question) -> _| Vec::from_iter(exercise.questions.iter().map(words));
        let (prompts, subjects) = (each(Question::prompts), each(Question::subjects));
        // Only its number can tell apart two questions with the same words.
        let called = |column: &Column, by: &[Vec<String>]| {
            let has = |words: &[String]| {
                column.words.iter().any(|it| !it.is_empty() && words.contains(it))
            };
            let all = Vec::from_iter((1..=by.len()).filter(|number| has(&by[number - 1])));
            (all.len() == 1 && column.role.may_be_answer()).then(|| all[0])
        };
        // In `1. Slides`, the subject counts as a prompt does.
        let worded = |it: &Column| called(it, &prompts).or(number(it).and(called(it, &subjects)));
        let is_renumbered = self.is_shuffled
            || self
                .columns
                .iter()
                .any(|it| !it.is_chosen && number(it).zip(worded(it)).is_some_and(|(a, b)| a != b));
        let claim = |column: &Column| match (worded(column), number(column)) {
            (_, number) if column.is_chosen => Some((number?, usize::from(column.is_paired))),
            (Some(number), _) => Some((number, 1)),
            (_, Some(_)) if is_renumbered => None,
            (_, Some(number)) => Some((number, if column.is_paired { 1 } else { 2 })),
            _ => Some((called(column, &subjects)?, 3)),
        };
        let claims = Vec::from_iter(self.columns.iter().map(claim));
        let columns = (1..=exercise.questions.len()).map(|number| {
            let best = claims.iter().flatten().filter(|claim| claim.0 == number).min();
            Vec::from_iter(
                (0..claims.len()).filter(|&at| best.is_some() && claims[at].as_ref() == best),
            )
        });
        Sheet { columns: columns.collect(), exercise }
    }
}

/// A cell without the HTML that a quiz's editor puts round it.
fn without_tags(cell: &str) -> String {
    if !["<p>", "<p ", "<div", "<span"].iter().any(|tag| cell.starts_with(tag)) {
        return cell.to_string();
    }
    let cell = cell.replace("<sup>", "^").replace("</p>", "\n").replace("<br", "\n<");
    let text =
        String::from_iter(cell.split('<').map(|part| part.split_once('>').map_or(part, |it| it.1)));
    let entities = [
        ("&nbsp;", " "),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&#39;", "'"),
        ("&amp;", "&"),
    ];
    entities
        .iter()
        .fold(text, |text, (entity, letter)| text.replace(entity, letter))
        .trim()
        .to_string()
}
