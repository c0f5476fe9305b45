//! The numbers in an answer, each with what the pupil says that it counts.

use super::tokens::{Marks, Token, tokens};
use super::words::{Counts, Words};
use super::{Grade, Verdict};
use crate::error::{Error, Result};
use crate::notation::{Formula, Number, whole};

#[derive(Clone, Default)]
pub(super) struct Item<'a> {
    /// None for a blank that is left empty.
    pub value: Option<Number>,
    pub counts: Option<Counts<'a>>,
    pub letter: Option<usize>,
    /// It introduces the next, as in `2: 8`.
    pub is_heading: bool,
}

/// The verdict on the plain reading, which comes first, unless another makes the answer right.
pub(super) fn best(mut readings: impl Iterator<Item = Result<Verdict>>) -> Result<Verdict> {
    let is_right = |it: &Result<Verdict>| it.as_ref().is_ok_and(|it| it.grade == Grade::Right);
    let plain = readings.next().expect("there is a plain reading");
    if is_right(&plain) { plain } else { readings.find(is_right).unwrap_or(plain) }
}

pub(super) fn unclear() -> Error {
    Error::input(say!("which-is-which", "It is not clear what each number stands for."))
}

pub(super) fn items<'a>(words: &Words<'a>, text: &str, marks: Marks) -> Result<Vec<Item<'a>>> {
    let tokens = tokens(words, text, marks)?;
    let (mut items, mut next) = (Vec::<Item>::new(), Item::default());
    for (at, token) in tokens.iter().enumerate() {
        let follows_sum = |back| at >= back && matches!(tokens[at - back], Token::Sum(_));
        match token {
            Token::Sum(sum) => {
                let formula = Formula::parse(&sum.replace('%', "/100"), &[])?;
                let value = Some(formula.value(&|_| Ok(whole(0)))?);
                match items.last_mut() {
                    // Working, as in `2 × 4 = 8`.
                    Some(last)
                        if follows_sum(2)
                            && tokens[at - 1] == Token::Equals
                            && last.value == value =>
                    {
                        last.is_heading = false;
                    }
                    _ => items.push(Item { value, ..std::mem::take(&mut next) }),
                }
            }
            Token::Skip => items.push(std::mem::take(&mut next)),
            // A label is for the number just before it, or for the last if it ends a clause, or else for the next.
            Token::Label(counts) => {
                let ends = tokens.get(at + 1) == Some(&Token::Divider);
                let item = match items.last_mut() {
                    Some(last) if last.counts.is_none() && (follows_sum(1) || ends) => last,
                    Some(last) if ends && last.counts.as_ref() == Some(counts) => continue,
                    _ => &mut next,
                };
                item.counts.get_or_insert(counts.clone()).retain(|it| counts.contains(it));
            }
            Token::Letter(letter) if next.letter.replace(*letter).is_some() => {
                return Err(unclear());
            }
            Token::Colon | Token::Equals if follows_sum(1) => {
                items.last_mut().expect("a sum is an item").is_heading = true;
            }
            _ => {}
        }
    }
    match items.last() {
        None => Err(Error::input(say!("no-number", "There is no number in it."))),
        Some(_) if next.counts.is_some() || next.letter.is_some() => Err(unclear()),
        Some(_) => Ok(items),
    }
}
