//! An answer that is a formula. It is compared with the key by algebra.

use super::items::best;
use super::number::another_count;
use super::words::{Words, is_idle, name_of};
use super::{Grade, Verdict, mixed_up};
use crate::error::{Error, Result};
use crate::exercise::ask::{Asked, Case, Family, Key, Quantity, shown};
use crate::notation::Formula;
use crate::proof::algebra::{differ, value_at};
use crate::proof::range;

const ALPHABET: &str = "a b c d e f g h i j k l m n o p q r s t u v w x y z";
const MAX_SIDES: usize = 8;

pub(super) fn judge(
    asked: &Asked,
    typed: &str,
    quantity: &Quantity,
    family: &Family,
    key: Option<&Key>,
) -> Result<Verdict> {
    let name = name_of(quantity);
    let sides = sides(&Words::of(asked, Some(name)), typed, name)?;
    let unclear = || Error::input(say!("two-readings", "It can be read in more than one way."));
    let verdict = |sides: &[String]| {
        let mark = |formula| mark(asked, &formula, quantity, family, key);
        let mut all = readings(sides, family)?.into_iter().map(mark).collect::<Result<Vec<_>>>()?;
        // Where a pupil's own letters may be either way round, the answer must be right both ways.
        let is_sure = all.len() == 1 || all.iter().all(|it| it.grade != Grade::Wrong);
        is_sure.then(|| all.swap_remove(0)).ok_or_else(unclear)
    };
    let timed = Vec::from_iter(sides.iter().map(|side| with_times(side)));
    let spellings = [&timed].into_iter().chain((sides != timed).then_some(&sides));
    let found = best(spellings.map(|sides| verdict(sides)))?;
    // The dash of `- n²` may be a bullet, the brackets of `n² (n × n)` a remark, and words do not show what they group.
    let cut =
        [timed[0].strip_prefix(['-', '–']), timed[0].rsplit_once(" (").map(|(front, _)| front)];
    let is_right =
        |part: &&str| verdict(&[part.to_string()]).is_ok_and(|it| it.grade != Grade::Wrong);
    let is_spoken = ["plus", "minus"].iter().any(|word| typed.to_lowercase().contains(word));
    if found.grade == Grade::Wrong && (is_spoken || cut.iter().flatten().any(is_right)) {
        return Err(unclear());
    }
    Ok(found)
}

/// The sides of an equation, without the words round them or the name of the result: `M`, `Un`, `a_n`, `f(n)`.
fn sides(words: &Words, text: &str, name: &str) -> Result<Vec<String>> {
    let mut sides = Vec::new();
    for side in text.trim().trim_end_matches(['.', '?']).splitn(MAX_SIDES, ['=', ':', '\n']) {
        let parts = Vec::from_iter(side.split_whitespace());
        let lower = |part: &str| part.trim_matches(',').to_lowercase();
        let is_known = |part: &&&str| {
            is_idle(&lower(part)) || part.len() > 1 && !words.counts(&lower(part)).is_empty()
        };
        // `a` is a word only before another word.
        let opening = parts.iter().take_while(is_known).count();
        let start = parts[..opening].iter().rposition(|part| part.len() > 1).map_or(0, |at| at + 1);
        let end = parts.len()
            - parts[start..].iter().rev().take_while(|it| it.len() > 1 && is_known(it)).count();
        let mut around = parts[..start].iter().chain(&parts[end..]).map(|part| lower(part));
        if !around.all(|word| is_idle(&word) || words.counts(&word).contains(&name)) {
            return Err(another_count());
        }
        // In `Rule - 2n`, the dash is no minus.
        let start =
            start + usize::from(start > 0 && matches!(parts.get(start), Some(&("-" | "–" | "—"))));
        sides.extend((start < end).then(|| parts[start..end].join(" ")));
    }
    let is_name = |at: usize| {
        let letters = Vec::from_iter(sides[at].chars().filter(|c| !"_{}(), $".contains(*c)));
        let is_used = |other: usize| other != at && sides[other].contains(letters[0]);
        (1..=3).contains(&letters.len())
            && letters.iter().all(|c| c.is_alphabetic())
            && !(0..sides.len()).any(is_used)
    };
    if let Some(at) =
        [0, sides.len().max(1) - 1].into_iter().find(|&at| sides.len() > 1 && is_name(at))
    {
        // `J = ` names the jumps.
        let counts = words.counts(&sides.remove(at));
        if ["jumps", "slides"].iter().any(|it| counts.contains(it)) && !counts.contains(&name) {
            return Err(another_count());
        }
    }
    Ok(if sides.is_empty() { vec![String::new()] } else { sides })
}

/// The text with `*` for each x that stands where a sign could.
fn with_times(text: &str) -> String {
    let mut timed = String::new();
    for (at, c) in text.char_indices() {
        let is_sign = "xX".contains(c)
            && timed.trim_end().ends_with(|c: char| c.is_alphanumeric() || c == ')')
            && text[at + 1..]
                .trim_start()
                .starts_with(|c: char| c.is_ascii_alphanumeric() || c == '(');
        timed.push(if is_sign { '*' } else { c });
    }
    timed
}

/// The formula, once for each way of taking a pupil's own letters for the question's. Its sides must be equal.
fn readings(sides: &[String], family: &Family) -> Result<Vec<Formula>> {
    let parse = |names: &[&str]| -> Result<Vec<_>> {
        sides.iter().map(|side| Formula::parse(side, names)).collect()
    };
    let (own, alphabet) = (&family.letters, Vec::from_iter(ALPHABET.split(' ')));
    let (formulas, others) =
        parse(own).map(|formulas| (formulas, Vec::new())).or_else(|error| {
            let is_word = sides.concat().chars().all(|c| c.is_alphabetic() || c == ' ');
            let formulas = parse(&alphabet).ok().filter(|_| !is_word).ok_or(error.clone())?;
            let used = alphabet.iter().filter(|letter| formulas.iter().any(|it| it.uses(letter)));
            let used = Vec::from_iter(used.copied());
            if used.len() > own.len() { Err(error) } else { Ok((formulas, used)) }
        })?;
    let mut readings = Vec::new();
    for turn in 0..if others.is_empty() { 1 } else { own.len() } {
        let renamed = |letter: &str| {
            let at = others.iter().position(|other| *other == letter);
            Formula::Name(at.map_or(letter, |at| own[(at + turn) % own.len()]).to_string())
        };
        let first = formulas[0].with(&renamed);
        for other in &formulas[1..] {
            if differ(&first, &other.with(&renamed), own, family.from)?.is_some() {
                return Err(Error::input(say!(
                    "sides-differ",
                    "Its sides are not equal, so it is not clear which is meant."
                )));
            }
        }
        readings.push(first);
    }
    Ok(readings)
}

fn mark(
    asked: &Asked,
    formula: &Formula,
    quantity: &Quantity,
    family: &Family,
    key: Option<&Key>,
) -> Result<Verdict> {
    let holds = say!(
        "formula-holds",
        "It gives the true value for {range}.",
        range = range(&family.letters, family.from, family.to)
    );
    let place = match (family.first_miss(formula), key) {
        (Some(case), _) => case.place,
        (None, None) => {
            family.cases.iter().try_for_each(|case| value_at(formula, case.place).map(drop))?;
            let reads = say!("teacher-reads", "Your teacher will read it.");
            return Ok(Verdict::new(Grade::Unmarked, format!("{holds} {reads}")));
        }
        (None, Some(key)) => match differ(formula, &key.formula, &family.letters, family.from)? {
            None => return Ok(Verdict::new(Grade::Right, &key.grounds)),
            Some(place) if key.is_proved => place,
            Some(place) => {
                let place = family.name(place);
                let why = say!(
                    "formula-parts",
                    "For {place} it differs from the key, which is not proved.",
                    place
                );
                return Err(Error::input(format!("{holds} {why}")));
            }
        },
    };
    let (value, place) = (shown(&value_at(formula, place)?), family.name(place));
    let fails = say!(
        "formula-misses",
        "For {place} it gives {value}, which is not the true value.",
        place,
        value
    );
    let fits = |name: &str| {
        let agrees = |case: &Case| {
            case.facts.named(name).is_ok_and(|value| value_at(formula, case.place) == Ok(value))
        };
        family.cases.iter().all(agrees)
    };
    Ok(match mixed_up(asked, quantity, fits) {
        Some([other, english]) => Verdict::wrong(
            format!("giving the formula for the {english}"),
            say!("other-formula", "That is the formula for the {other}. {fails}", fails, other),
        ),
        None => Verdict::wrong(format!("a formula that first fails for {place}"), fails),
    })
}
