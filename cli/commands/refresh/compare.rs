//! Saying how a stored output differs from a new one.

use std::collections::{BTreeMap, BTreeSet};

use crate::course::notebook::Output;
use crate::kernel::runner::Outcome;

/// How many characters are shown on each side of the first difference.
const CONTEXT: usize = 60;

/// The first difference, if there is one. Progress lines and execution counts do not count.
pub fn difference(stored: &[Output], new: &[Output]) -> Option<String> {
    let stored = Outcome::of(stored);
    if let Some(failure) = stored.failure {
        return Some(format!("stored: an error that no longer happens: {failure}"));
    }
    let (stored, new) = (contents(&stored.outputs), contents(new));
    let kinds: BTreeSet<_> = stored.keys().chain(new.keys()).collect();
    let kind = kinds.into_iter().find(|kind| stored.get(*kind) != new.get(*kind))?;
    let (stored, new) = (stored.get(kind), new.get(kind));
    let shared = stored.zip(new).map_or(0, |(stored, new)| {
        stored.chars().zip(new.chars()).take_while(|(a, b)| a == b).count()
    });
    let excerpt = |text: Option<&String>| {
        text.map_or("nothing".into(), |text| {
            let near = text.chars().skip(shared.saturating_sub(CONTEXT)).take(2 * CONTEXT);
            format!("{:?}", String::from_iter(near))
        })
    };
    Some(format!("in {kind}\nstored: {}\nnow:    {}", excerpt(stored), excerpt(new)))
}

/// All the text of each stream and MIME type.
fn contents(outputs: &[Output]) -> BTreeMap<&str, String> {
    let mut contents = BTreeMap::<&str, String>::new();
    for output in outputs {
        match output {
            Output::Stream { name, text } => *contents.entry(name).or_default() += &text.0,
            Output::ExecuteResult(bundle) | Output::DisplayData(bundle) => {
                for (mime, text) in bundle.forms() {
                    *contents.entry(mime).or_default() += &text;
                }
            }
            Output::Error { .. } => {}
        }
    }
    contents
}
