//! One pupil: who they are, their answers, and what those are worth.

use super::headings::{Role, decimal};
use crate::exercise::Question;
use crate::exercise::answer_line::{digest, substance};
use crate::exercise::ask::Wanted;
use crate::exercise::judge::{Grade, Verdict};
use crate::text::clip;

#[derive(Clone)]
pub(super) struct Pupil {
    pub line: usize,
    pub name: String,
    pub id: String,
    pub email: String,
    pub sheet: String,
    /// The number of the exercise's version that they answered.
    pub version: usize,
    /// Whether their row does not show it.
    pub is_version_assumed: bool,
    /// Whether their answers came as a copied line.
    pub is_copied: bool,
    /// When the row says that it was sent, by each reading of its date.
    pub sent: Option<[Vec<u32>; 2]>,
    pub answers: Vec<Answer>,
    pub notes: Vec<String>,
    /// The columns that were read for them.
    pub columns: Vec<(Role, usize)>,
}

#[derive(Clone)]
pub(super) struct Answer {
    pub number: usize,
    pub question: Question,
    pub typed: String,
    pub verdict: Verdict,
    /// The teacher's mark, which stands in place of the program's.
    pub mark: Option<f64>,
}

impl Answer {
    /// What was asked, apart from its wording, and what was typed.
    pub fn said(&self) -> (usize, String, &str) {
        (self.number, digest(&substance(self.question.spec())), &self.typed)
    }

    /// What was typed is compared first, since a question's digest is slow to make.
    pub fn is_same(&self, other: &Self) -> bool {
        self.typed == other.typed && self.said() == other.said()
    }

    pub fn is_route(&self) -> bool {
        matches!(self.question.0.wanted, Wanted::Route { .. })
    }

    pub fn comment(&self) -> &str {
        let (why, form) = (&self.verdict.why, &self.question.0.form);
        match self.verdict.grade {
            Grade::Unmarked => "",
            _ => why.strip_suffix(form).unwrap_or(why).trim_end(),
        }
    }

    /// Nothing, while it waits for the teacher.
    pub fn points(&self) -> Option<f64> {
        self.mark.or(match self.verdict.grade {
            Grade::Right => Some(self.question.spec().worth()),
            Grade::Unmarked => None,
            _ => Some(0.0),
        })
    }
}

impl Pupil {
    /// All that tells one pupil from another.
    pub fn who(&self) -> [String; 3] {
        [&self.name, &self.id, &self.email].map(|part| part.to_lowercase())
    }

    pub fn answer(&self, number: usize) -> Option<&Answer> {
        self.answers.iter().find(|answer| answer.number == number)
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.answers.iter().filter(|answer| answer.verdict.grade == grade).count()
    }

    /// The questions that the program marks.
    pub fn out_of(&self) -> usize {
        self.answers
            .iter()
            .filter(|answer| !matches!(answer.question.0.wanted, Wanted::Free))
            .count()
    }

    pub fn is_flagged(&self) -> bool {
        let is_open = |it: &Answer| it.verdict.grade == Grade::Unreadable && it.mark.is_none();
        !self.notes.is_empty() || self.answers.iter().any(is_open)
    }

    /// Their points, and the most that they could have had.
    pub fn points(&self) -> [f64; 2] {
        let got = self.answers.iter().filter_map(Answer::points).sum::<f64>();
        let most = self.answers.iter().map(|answer| answer.question.spec().worth()).sum::<f64>();
        // So that 0.1 + 0.2 is 0.3, and an empty sum has no sign.
        [got, most].map(|sum| (sum * 1e6).round() / 1e6 + 0.0)
    }

    /// How many of their answers wait for the teacher.
    pub fn to_mark(&self) -> usize {
        self.answers.iter().filter(|answer| answer.points().is_none()).count()
    }

    /// Takes a mark as the teacher typed it: `2`, `1.5`, `1,5` or `2/3`. One that will not do is flagged.
    pub fn give(&mut self, number: usize, typed: &str) {
        let Some(answer) = self.answers.iter_mut().find(|answer| answer.number == number) else {
            return;
        };
        let most = answer.question.spec().worth();
        let mark = match typed.split_once('/') {
            Some((mark, out_of)) => decimal(mark).filter(|_| decimal(out_of) == Some(most)),
            None => decimal(typed),
        };
        answer.mark = mark.filter(|mark| (0.0..=most).contains(mark));
        if answer.mark.is_none() {
            let typed = clip(typed);
            self.notes.push(format!("The mark `{typed}` for q{number} is not counted. It must be a number from 0 to {most}."));
        }
    }

    /// Keeps any marks that were given to the same answers on another of their rows.
    pub fn take_marks_of(&mut self, repeat: &Self) {
        for (answer, again) in self.answers.iter_mut().zip(&repeat.answers) {
            answer.mark = answer.mark.or(again.mark.filter(|_| answer.is_same(again)));
        }
    }
}
