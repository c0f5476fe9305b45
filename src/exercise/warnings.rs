//! What an exercise's author should know, although the file can be used.

use super::Exercise;
use super::file::{File, pool};
use super::formulas::Latex;
use crate::text::{Catalogue, clip, list};

impl Exercise {
    /// What may not come out as the author meant: an unknown language, LaTeX that is not typeset, or unused ranges.
    pub fn warnings(&self) -> Vec<String> {
        let file = &self.file;
        let mut warnings = Vec::from_iter(language(file));
        let texts = file.tiers.values().map(|tier| &tier.text).chain([&file.text]).flatten();
        warnings.extend(
            texts.filter_map(|text| formulas(file, text)).map(|why| format!("`text`: {why}")),
        );
        for (spec, number) in file.questions.iter().zip(1..) {
            let choices = spec.choices.iter().flat_map(|words| &words.0).map(|word| &word.0);
            let steps = spec.steps.iter().flat_map(|it| it.flaw.iter().chain([&it.text]));
            let own = [&spec.prompt, &spec.hint, &spec.worked].into_iter().flatten();
            let mut texts = own.chain(choices).chain(steps);
            let why = texts.find_map(|text| formulas(file, text));
            let whys = why.into_iter().chain(spec.clash_of_letters());
            warnings.extend(whys.map(|why| format!("Question {number}: {why}")));
        }
        for &tier in file.tiers.keys() {
            let sheet = file.for_tier(Some(tier));
            if sheet.variants.is_none()
                && file.variants.is_some()
                && let Err(why) = pool(&File { variants: file.variants.clone(), ..sheet })
            {
                warnings.push(format!("Tier {} does not use [variants]. {why}", tier.name()));
            }
        }
        warnings
    }
}

fn language(file: &File) -> Option<String> {
    let named = file.language.as_deref()?;
    let first = named.trim().split(['-', '_']).next()?.to_lowercase();
    let is_known = file.catalogue().is_some() || ["en", "english"].contains(&&first[..]);
    let codes = ["en"].into_iter().chain(Catalogue::all().iter().map(Catalogue::code));
    (!is_known).then(|| {
        format!(
            "There is no translation for the language `{}`, so all but your own words are in English. The languages are {}.",
            clip(named),
            list(codes, "and")
        )
    })
}

fn formulas(file: &File, text: &str) -> Option<String> {
    let (formulas, rest) = Latex::all_in(text);
    let is_name = |c: char| c.is_alphabetic() || "([".contains(c);
    let has_command = |text: &str| text.split('\\').skip(1).any(|it| it.starts_with(is_name));
    // Between double quotes, TOML has turned the start of `\frac`, `\times` or `\binom` into a control character.
    if ["\u{c}rac", "\times", "\text", "\u{8}inom"].iter().any(|damaged| text.contains(damaged)) {
        return Some(
            "A backslash between double quotes is lost. Put LaTeX between single quotes.".into(),
        );
    }
    if file.latex != Some(true) {
        return (has_command(text) || !formulas.is_empty()).then(|| {
            "This looks like LaTeX, but it is printed as plain text, and anything in braces is taken for a placeholder. \
             To typeset it, put it between $ signs and turn formulas on, with `latex = true` at the top of the file."
                .to_string()
        });
    }
    let broken = formulas.iter().find_map(|one| Some((one.whole, one.typeset().err()?)));
    let outside =
        || has_command(&rest).then(|| "LaTeX is typeset only between $ signs.".to_string());
    broken
        .map(|(whole, why)| format!("`{}` cannot be typeset: {why}", clip(whole)))
        .or_else(outside)
}
