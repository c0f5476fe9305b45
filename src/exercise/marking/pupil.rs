//! What answers are worth, and the marks that a teacher gives.

use super::headings::decimal;
use super::{Answer, Pupil};
use crate::exercise::judge::Grade;
use crate::text::clip;

impl Answer {
    /// Nothing, while it waits for the teacher.
    pub(super) fn points(&self) -> Option<f64> {
        self.mark.or(match self.verdict.grade {
            Grade::Right => Some(self.question.spec().worth()),
            Grade::Unmarked => None,
            _ => Some(0.0),
        })
    }
}

impl Pupil {
    /// Their points, and the most that they could have had.
    pub(super) fn points(&self) -> [f64; 2] {
        let got = self.answers.iter().filter_map(Answer::points).sum::<f64>();
        let most = self.answers.iter().map(|answer| answer.question.spec().worth()).sum::<f64>();
        // So that 0.1 + 0.2 is 0.3, and an empty sum has no sign.
        [got, most].map(|sum| (sum * 1e6).round() / 1e6 + 0.0)
    }

    /// How many of their answers wait for the teacher.
    pub(super) fn to_mark(&self) -> usize {
        self.answers.iter().filter(|answer| answer.points().is_none()).count()
    }

    /// Takes a mark as the teacher typed it: `2`, `1.5`, `1,5` or `2/3`. One that will not do is flagged.
    pub(super) fn give(&mut self, number: usize, typed: &str) {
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

    /// Keeps any marks that were given on a repeat of their row.
    pub(super) fn take_marks_of(&mut self, repeat: &Self) {
        for (answer, again) in self.answers.iter_mut().zip(&repeat.answers) {
            answer.mark = answer.mark.or(again.mark);
        }
    }
}
