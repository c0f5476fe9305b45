//! Marks the letters of a proof's steps, and names the first gap in the reasoning.

use super::words::place_among;
use super::{Grade, Verdict};
use crate::error::{Error, Result};
use crate::exercise::ask::Steps;
use crate::text::clip;

/// The signs, and the words, that may stand between letters.
const SIGNS: &str = ",;.:()[]>→-–/&+'\"`";
const WORDS: [&str; 5] = ["step", "steps", "then", "and", "is"];

pub(super) fn judge(typed: &str, steps: &Steps) -> Result<Verdict> {
    let typed = typed.replace("->", ">").replace("=>", ">");
    let given = read(&typed, steps)?;
    if !steps.is_keyed {
        return Ok(Verdict::for_the_teacher());
    }
    let verdict = if steps.finds_flaw { flaw(given[0], steps) } else { order(&given, steps) };
    // `A-D` may be four steps. Only hyphens between all of several letters are plain.
    let hyphens = typed.matches(['-', '–']).count();
    match verdict.grade == Grade::Right
        || hyphens == 0
        || (hyphens > 1 && hyphens + 1 == given.len())
    {
        true => Ok(verdict),
        false => Err(unclear(&typed)),
    }
}

fn unclear(text: &str) -> Error {
    Error::input(say!(
        "steps-unclear",
        "It is not plain which steps `{text}` means.",
        text = clip(text)
    ))
}

/// The indices of the steps that are named: at least one, and none twice.
fn read(typed: &str, steps: &Steps) -> Result<Vec<usize>> {
    let (lower, mut given) = (typed.to_lowercase(), Vec::new());
    let words = lower.split(|c: char| c.is_whitespace() || SIGNS.contains(c));
    for word in words.filter(|it| !WORDS.contains(it) && place_among("words-steps", it).is_none()) {
        for letter in word.chars() {
            let step = ('a'..).zip(&steps.shown).find(|(own, _)| *own == letter);
            given.push(*step.ok_or_else(|| unclear(word))?.1);
        }
    }
    let repeats = (0..given.len()).any(|place| given[..place].contains(&given[place]));
    let is_unclear = given.is_empty() || repeats || (steps.finds_flaw && given.len() > 1);
    if is_unclear { Err(unclear(typed)) } else { Ok(given) }
}

fn flaw(index: usize, steps: &Steps) -> Verdict {
    let letter = steps.letter(index);
    let holds = say!("step-holds", "Step {letter} holds, if the steps before it do.", letter);
    match steps.flaw(index) {
        Some(why) => Verdict::new(Grade::Right, why),
        None => Verdict::wrong(format!("choosing {letter}"), holds),
    }
}

fn order(given: &[usize], steps: &Steps) -> Verdict {
    for (place, &index) in given.iter().enumerate() {
        let (letter, text) = (steps.letter(index), &steps.all[index].text);
        if let Some(why) = steps.flaw(index) {
            return Verdict::wrong(format!("using step {letter}"), why);
        }
        let mut needs = steps.all[index].needs.iter().map(|need| need - 1);
        if let Some(need) = needs.find(|need| !given[..place].contains(need)) {
            let usual = || say!("step-grounds", "all that this rests on");
            let gap = steps.all[need].shows.clone().unwrap_or_else(usual);
            return Verdict::wrong(
                format!("step {letter} without step {} before it", steps.letter(need)),
                say!(
                    "step-too-soon",
                    "Step {letter} says: “{text}” But nothing yet shows {gap}.",
                    letter,
                    text,
                    gap = gap.trim_end_matches('.')
                ),
            );
        }
    }
    // The conclusion rests on every other sound step.
    if given.len() < steps.sound().count() {
        let why = say!("steps-unfinished", "These steps are sound, but the proof is not finished.");
        return Verdict::wrong("an unfinished proof", why);
    }
    Verdict::new(Grade::Right, say!("steps-sound", "Each step rests on those before it."))
}
