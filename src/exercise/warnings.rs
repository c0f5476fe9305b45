//! What an exercise's author should know, although the file can be used.

use super::ask::budget;
use super::file::{File, Tier, pool};
use super::formulas::Latex;
use super::{Exercise, placed};
use crate::error::Error;
use crate::puzzle::Route;
use crate::text::{Catalogue, clip, list};

impl Exercise {
    /// What may not come out as the author meant: an unknown language, LaTeX that is not typeset, unused ranges, or
    /// tiers that get no harder.
    pub fn warnings(&self) -> Vec<String> {
        self.doubts().iter().map(Error::to_string).collect()
    }

    /// The warnings, each with the key that it is about.
    pub(crate) fn doubts(&self) -> Vec<Error> {
        let file = &self.file;
        let mut doubts = Vec::from_iter(language(file));
        let texts = file.tiers.iter().map(|(&tier, spec)| (Some(tier), &spec.text));
        doubts.extend(texts.chain([(None, &file.text)]).filter_map(|(tier, text)| {
            Some(formulas(file, text.as_ref()?)?.within("`text`", Tier::key(tier, "text")))
        }));
        for (index, spec) in file.questions.iter().enumerate() {
            let own = [("prompt", &spec.prompt), ("hint", &spec.hint), ("worked", &spec.worked)];
            let own =
                own.into_iter().filter_map(|(key, text)| Some((key.into(), text.as_deref()?)));
            let choices = spec.written_choices().into_iter().map(|text| ("choices".into(), text));
            let steps = spec.steps.iter().enumerate().flat_map(|(at, step)| {
                step.flaw.iter().chain([&step.text]).map(move |it| (format!("step.{at}"), &it[..]))
            });
            let mut texts = own.chain(choices).chain(steps);
            let why = texts.find_map(|(key, text)| Some(formulas(file, text)?.about(key)));
            let clash = spec.clash_of_letters().map(|why| Error::input(why).about("choices"));
            doubts.extend(why.into_iter().chain(clash).map(|why| placed(why, "", index)));
        }
        for &tier in file.tiers.keys() {
            let sheet = file.for_tier(Some(tier));
            if sheet.variants.is_none()
                && file.variants.is_some()
                && let Err(why) = pool(&File { variants: file.variants.clone(), ..sheet })
            {
                let unused = format!("Tier {} does not use the exercise's ranges", tier.name());
                doubts.push(why.at(unused).about("variants"));
            }
        }
        let tiers = Vec::from_iter(file.tiers.keys().copied());
        doubts.extend(tiers.windows(2).filter_map(|pair| no_harder(file, pair[0], pair[1])));
        doubts
    }
}

/// A warning, if a tier's puzzle is not harder than that of the tier below.
fn no_harder(file: &File, lower: Tier, upper: Tier) -> Option<Error> {
    let sheets = [lower, upper].map(|tier| file.for_tier(Some(tier)));
    let [easy, hard] = sheets.each_ref().map(|sheet| sheet.puzzle_for(None).ok());
    let [first, second] = sheets.each_ref().map(|sheet| {
        Vec::from_iter(sheet.questions.iter().map(|it| sheet.puzzle_for(it.puzzle.as_ref()).ok()))
    });
    let (low, high) = (lower.name(), upper.name());
    let why = if easy == hard {
        format!("The {low} and {high} tiers have the same puzzle. Give one of them another.")
    } else if first == second {
        format!(
            "The {low} and {high} tiers are asked about the same puzzles, since no question uses its tier's."
        )
    } else {
        let puzzles = [easy?, hard?];
        let [easy, hard] =
            puzzles.each_ref().map(|it| it.solve_within(&budget()).route().map(Route::len));
        let (easy, hard, unit) = (easy?, hard?, puzzles[0].unit());
        (hard <= easy && unit == puzzles[1].unit()).then(|| {
            format!("The {high} puzzle takes {}, so it is no harder than the {low} puzzle, which takes {easy}.", unit.counted(hard))
        })?
    };
    let outer = if upper == Tier::Core { lower } else { upper };
    Some(Error::input(why).about(Tier::key(Some(outer), "puzzle")))
}

fn language(file: &File) -> Option<Error> {
    let named = file.language.as_deref()?;
    let first = named.trim().split(['-', '_']).next()?.to_lowercase();
    let is_known = file.catalogue().is_some() || ["en", "english"].contains(&&first[..]);
    let codes = ["en"].into_iter().chain(Catalogue::all().iter().map(Catalogue::code));
    (!is_known).then(|| {
        Error::input(format!(
            "There is no translation for the language `{}`, so all but your own words are in English. The languages are {}.",
            clip(named),
            list(codes, "and")
        )).about("language")
    })
}

fn formulas(file: &File, text: &str) -> Option<Error> {
    let (formulas, rest) = Latex::all_in(text);
    let is_name = |c: char| c.is_alphabetic() || "([".contains(c);
    let has_command = |text: &str| text.split('\\').skip(1).any(|it| it.starts_with(is_name));
    // Between double quotes, TOML has turned the start of `\frac`, `\times` or `\binom` into a control character.
    if ["\u{c}rac", "\times", "\text", "\u{8}inom"].iter().any(|damaged| text.contains(damaged)) {
        let why = "A backslash between double quotes is lost. Put LaTeX between single quotes.";
        return Some(Error::input(why).in_form("A formula has lost a backslash. Type it again."));
    }
    if file.latex != Some(true) {
        return (has_command(text) || !formulas.is_empty()).then(|| {
            Error::input("This looks like LaTeX, but it is printed as plain text, and anything in braces is taken for a placeholder. \
             To typeset it, put it between $ signs and turn on Typeset LaTeX.")
                .in_file("That is `latex = true`, at the top of the file.")
        });
    }
    let broken = formulas.iter().find_map(|one| Some((one.whole, one.typeset().err()?)));
    let outside =
        || has_command(&rest).then(|| "LaTeX is typeset only between $ signs.".to_string());
    broken
        .map(|(whole, why)| format!("`{}` cannot be typeset: {why}", clip(whole)))
        .or_else(outside)
        .map(Error::input)
}
