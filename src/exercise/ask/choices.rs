//! The choices of a multiple-choice question.

use super::facts::Facts;
use super::placeholders::Placeholders;
use crate::error::{Error, Result};
use crate::exercise::file::{File, LETTERS, Spec, Word};
use crate::text::{clip, folded};

#[derive(Clone)]
pub struct Choices {
    /// Each choice with its letter.
    pub all: Vec<(char, String)>,
    /// The pupils' copy does not have it.
    pub right: Option<char>,
}

impl Choices {
    pub fn new(file: &File, spec: &Spec, facts: &Facts) -> Result<Self> {
        let (written, words) = (spec.written_choices(), Placeholders::new(file, facts));
        if !(2..=LETTERS.len()).contains(&written.len()) {
            let why =
                Error::input(format!("Give 2 to {} choices.", LETTERS.len())).under("choices");
            return Err(if written.len() < 2 { why.unfinished() } else { why });
        }
        let mut all: Vec<(char, String)> = Vec::new();
        for (letter, text) in LETTERS.chars().zip(written) {
            let text = words.fill(text).map_err(|e| e.under("choices"))?;
            if text.is_empty() || all.iter().any(|(_, other)| *other == text) {
                return Err(Error::input(format!(
                    "Choice {letter} is empty, or the same as another."
                ))
                .about("choices"));
            }
            all.push((letter, text));
        }
        let find = |Word(answer): &Word| {
            if let Some(at) = spec.named_choice() {
                return Ok(all[at].0);
            }
            let answer = words.fill(answer).map_err(|error| error.under("answer"))?;
            let bare = |text: &str| folded(text).replace(',', "");
            let found = all.iter().find(|(_, text)| bare(text) == bare(&answer));
            found.map(|one| one.0).ok_or_else(|| {
                Error::input(format!(
                    "The answer `{}` is none of the choices. Say which is right.",
                    clip(&answer)
                ))
                .about("answer")
                .unfinished()
            })
        };
        let right = spec.answer.as_ref().map(find).transpose()?;
        if right.is_none() && file.answers != Some(false) {
            let why = Error::input("Say which choice is right.").about("answer").unfinished();
            return Err(why.in_file("Write a line such as `answer = \"A\"`."));
        }
        Ok(Self { all, right })
    }

    /// The choice that a pupil means by `B`, `(b)`, `15` or `B) 15`.
    pub fn read(&self, typed: &str) -> Result<char> {
        let bare = |text: &str| folded(text).trim_matches(|c| " .()$:".contains(c)).to_string();
        let given = bare(typed);
        let is_meant = |(letter, text): &&(char, String)| {
            let after = given.strip_prefix(letter.to_ascii_lowercase());
            let after = after.filter(|rest| !rest.starts_with(char::is_alphanumeric));
            given == bare(text)
                || after.is_some_and(|rest| rest.is_empty() || bare(rest) == bare(text))
        };
        // A page gives the capital letter alone, which is never taken for a choice's text.
        let exact = self.all.iter().find(|(letter, _)| typed == letter.to_string());
        match (exact, &self.all.iter().filter(is_meant).collect::<Vec<_>>()[..]) {
            (Some((letter, _)), _) | (None, &[(letter, _)]) => Ok(*letter),
            _ => Err(Error::input(say!(
                "no-such-choice",
                "`{text}` is not plainly one of the choices.",
                text = clip(typed)
            ))),
        }
    }
}
