//! Finds the answers that a teacher's stored marks were given to.

use std::collections::BTreeMap;

use serde_json::json;

use super::{Answer, Pupil};
use crate::text::hash;

/// Marks are stored under its JSON, so that must stay: a name, an ID, an email, a digest of all the pupil's
/// answers, and what [`Answer::said`] gives.
type Key = Vec<String>;

fn hand_in(pupil: &Pupil) -> Key {
    let all = json!(Vec::from_iter(pupil.answers.iter().map(Answer::said)));
    [&pupil.who()[..], &[format!("{:x}", hash(&all.to_string()))]].concat()
}

/// Gives each answer its mark. The result has, for each pupil, the key of each answer.
///
/// A mark whose hand-in has left the table goes to the same answer of a pupil with that name, or with just those
/// answers. So it outlasts a corrected name, and corrections of other answers.
pub(super) fn give(marks: &BTreeMap<String, String>, pupils: &mut [Pupil]) -> Vec<Vec<String>> {
    let hand_ins = Vec::from_iter(pupils.iter().map(hand_in));
    let mut spare = Vec::from_iter(marks.keys().filter_map(|text| {
        let key = serde_json::from_str::<Key>(text).ok().filter(|key| key.len() == 7)?;
        let is_here = |parts: usize| hand_ins.iter().any(|it| it[..parts] == key[..parts]);
        let (has_hand_in, has_pupil) = (is_here(4), is_here(3));
        Some((key, text, has_hand_in, has_pupil))
    }));
    let mut keys = vec![Vec::new(); pupils.len()];
    for ((pupil, hand_in), keys) in pupils.iter_mut().zip(&hand_ins).zip(&mut keys) {
        for at in 0..pupil.answers.len() {
            let (number, question, typed) = pupil.answers[at].said();
            let own = [&hand_in[..], &[number.to_string(), question, typed.into()]].concat();
            let found = spare.iter().position(|(key, _, has_hand_in, has_pupil)| {
                key[4..] == own[4..]
                    && match (has_hand_in, has_pupil) {
                        (true, _) => key[..4] == own[..4],
                        (false, true) => key[..3] == own[..3],
                        (false, false) => key[0] == own[0] || key[3] == own[3],
                    }
            });
            let found = found.map(|at| spare.swap_remove(at).1);
            found.inspect(|&key| pupil.give(number, &marks[key]));
            keys.push(found.cloned().unwrap_or(json!(own).to_string()));
        }
    }
    keys
}
