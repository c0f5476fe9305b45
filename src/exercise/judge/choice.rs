//! An answer of yes or no. Every word of it must be understood, and all must point one way.

use super::words::lower;
use crate::error::{Error, Result};
use crate::exercise::file::File;
use crate::text::{clip, folded, translated};

const YES: &str = "yes y yeah yep yup true";
const NO: &str = "no n nope nah false";
const WINNABLE: &str = "possible solvable solved solve solution doable done winnable win won";
const HOPELESS: &str = "impossible unsolvable unwinnable lost stuck";
/// These end a clause, and add nothing to it.
const JOINERS: &str = "and as because but so";
const IDLE: &str = "a at all already be can definitely game i is it its position puzzle really \
    still that the there think this to we you";

fn is_in(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// The words on a page's two buttons, for a question of kind `lost` or `possible`.
pub(in crate::exercise) fn labels<'a>(file: &'a File, kind: &str) -> [&'a str; 2] {
    ["yes", "no"].map(|word| {
        let key = format!("{kind}_{word}");
        let is_translated = file.phrases.contains_key(word) && !file.phrases.contains_key(&key);
        file.phrase(if is_translated { word } else { &key })
    })
}

/// The words alone, so that "si" is "¡Sí!".
fn letters(text: &str) -> String {
    let words = folded(text).replace(['¡', '!', '.', ',', '’', '\''], " ");
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether the answer is yes.
pub(super) fn read(file: &File, kind: &str, typed: &str) -> Result<bool> {
    let text = lower(typed);
    let own = [file.phrase("yes"), file.phrase("no")];
    let (english, bare) = (file.untranslated(), letters(typed));
    // An answer may be older than its translation.
    for words in [labels(file, kind), own, labels(&english, kind)] {
        if let Some(index) = words
            .iter()
            .position(|word| letters(word) == bare && !bare.is_empty() || lower(word) == text)
        {
            return Ok(index == 0);
        }
    }
    let lists = ["words-yes", "words-no", "words-winnable", "words-hopeless"];
    let has_it =
        |id| translated(id, &[]).is_some_and(|all| all.split(',').any(|one| letters(one) == bare));
    if let Some(index) = lists.into_iter().position(has_it) {
        return Ok((index % 2 == 0) == (index < 2 || kind == "possible"));
    }
    let spelled = [
        ("can't", "can not"),
        ("cannot", "can not"),
        ("cant", "can not"),
        ("n't", " not"),
        ("'s", " is"),
    ];
    let text = spelled.iter().fold(text, |text, (short, long)| text.replace(short, long));
    let text = ["the answer is", "answer:"]
        .iter()
        .find_map(|start| text.strip_prefix(start))
        .unwrap_or(&text);
    let mut said = Vec::new();
    // These are about the pupil, not the puzzle.
    let gives_up = ["i can not", "not done", "not solved"].iter().any(|it| text.contains(it));
    let is_understood = !gives_up
        && text.split([',', '.', ';', ':', '!', '(', ')', '-', '–', '—', '\n']).all(|part| {
            let words: Vec<&str> = part.split_whitespace().collect();
            let mut clauses = words.split(|word| is_in(JOINERS, word));
            clauses.all(|clause| {
                votes(clause, own, kind == "possible").map(|votes| said.extend(votes)).is_some()
            })
        });
    match said[..] {
        [first, ..] if is_understood && said.iter().all(|&other| other == first) => Ok(first),
        [_, _, ..] if is_understood => Err(Error::input(say!(
            "both-ways",
            "`{text}` says both {yes} and {no}.",
            text = clip(typed),
            yes = own[0],
            no = own[1]
        ))),
        _ => Err(Error::input(say!(
            "neither-way",
            "`{text}` is not plainly {yes} or {no}.",
            text = clip(typed),
            yes = own[0],
            no = own[1]
        ))),
    }
}

/// Each yes or no that a clause comes to, if all of it is understood.
fn votes(mut words: &[&str], own: [&str; 2], winnable_is_yes: bool) -> Option<Vec<bool>> {
    let (mut votes, mut is_negated) = (Vec::new(), false);
    // What the clause means if it ends here, as "it is" and "you can" do.
    let mut ending = None;
    while let [word, rest @ ..] = words {
        let next = rest.first().copied().unwrap_or_default();
        let is_own = own.iter().position(|own| folded(&lower(own)) == folded(word));
        match *word {
            "no" if ["solution", "way"].contains(&next) => {
                (is_negated, ending) = (true, Some(winnable_is_yes))
            }
            // "No win" may be either.
            "no" if is_in(WINNABLE, next) || is_in(HOPELESS, next) => return None,
            "not" if !is_negated => (is_negated, ending) = (true, ending.or(Some(true))),
            "way" if is_negated => {}
            _ if is_own.is_some() || is_in(YES, word) || is_in(NO, word) => {
                votes.push(is_own.map_or(is_in(YES, word), |index| index == 0) != is_negated);
                (is_negated, ending) = (false, None);
            }
            _ if is_in(WINNABLE, word) || is_in(HOPELESS, word) => {
                votes.push((is_in(WINNABLE, word) == winnable_is_yes) != is_negated);
                (is_negated, ending) = (false, None);
            }
            "is" => ending = Some(true),
            "can" => ending = Some(winnable_is_yes),
            _ if is_in(IDLE, word) => {}
            _ => return None,
        }
        words = rest;
    }
    votes.extend(ending.map(|ending| ending != is_negated));
    Some(votes)
}
