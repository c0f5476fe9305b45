//! Formulas in LaTeX, which stand between dollar signs in an exercise that says `latex = true`.

use crate::text::escape;

pub(super) struct Latex<'a> {
    /// With its dollar signs.
    pub whole: &'a str,
    inside: &'a str,
}

impl<'a> Latex<'a> {
    /// The formula with which a text starts. As in Jupyter, "$5 or $6" is none.
    pub fn opening(text: &'a str) -> Option<Self> {
        let mark = ["$$", "$"].into_iter().find(|mark| text.starts_with(mark))?;
        let (inside, _) = text[mark.len()..].split_once(mark)?;
        let hugs = mark == "$$" || inside.trim() == inside;
        let whole = &text[..inside.len() + 2 * mark.len()];
        (hugs && !inside.is_empty()).then_some(Self { whole, inside })
    }

    /// Every formula in a text, and the text without them.
    pub fn all_in(mut text: &'a str) -> (Vec<Self>, String) {
        let (mut all, mut rest) = (Vec::new(), String::new());
        while let Some(at) = text.find('$') {
            let formula = Self::opening(&text[at..]);
            rest += &text[..at];
            text = &text[at + formula.as_ref().map_or(1, |formula| formula.whole.len())..];
            all.extend(formula);
        }
        (all, rest + text)
    }

    /// One that is not typeset here keeps its dollar signs, for Jupyter or the book to typeset.
    pub fn html(&self) -> String {
        let marked = |_| format!("<span class=\"frogs-latex\">{}</span>", escape(self.whole));
        self.typeset().unwrap_or_else(marked)
    }

    /// MathML, or why there is none.
    pub fn typeset(&self) -> Result<String, String> {
        typeset(self.inside, self.whole.starts_with("$$"))
    }
}

#[cfg(not(feature = "sheets"))]
fn typeset(_: &str, _: bool) -> Result<String, String> {
    Err("That needs the feature `sheets`.".into())
}

/// MathML on one line, in which all of the author's text is text. The book's chapters use it too.
#[cfg(feature = "sheets")]
#[doc(hidden)]
pub fn typeset(latex: &str, is_block: bool) -> Result<String, String> {
    const MAX_LENGTH: usize = 5_000;
    const MAX_SIGNS: usize = 300;
    // Any of these may open a level, and math-core has no limit on its depth.
    let may_nest = |c: &char| "\\{".contains(*c) || !(c.is_ascii() || c.is_alphanumeric());
    let letters = latex.chars();
    if letters.clone().count() > MAX_LENGTH || letters.filter(may_nest).count() > MAX_SIGNS {
        return Err(format!(
            "It is over the limit of {MAX_SIGNS} commands and braces, or {MAX_LENGTH} characters."
        ));
    }
    let convert = || mathml(latex, is_block);
    // A level takes much stack in a build that is not optimised. A browser has no threads, and needs none.
    let roomy = std::thread::Builder::new().stack_size(MAX_SIGNS << 17);
    std::thread::scope(|scope| match roomy.spawn_scoped(scope, convert) {
        Ok(thread) => thread.join().unwrap_or_else(|_| Err("It cannot be read.".into())),
        Err(_) => convert(),
    })
}

#[cfg(feature = "sheets")]
fn mathml(latex: &str, is_block: bool) -> Result<String, String> {
    use math_core::{Indentation, LatexToMathML, MathCoreConfig, MathDisplay::*, PrettyPrint};
    let (pretty_print, indentation) = (PrettyPrint::Always, Indentation::Spaces(0));
    // As in Jupyter, an equation has a number only where it has a `\tag`, and that may be any text.
    let mut latex = latex.replace(r"\tag*", r"\qquad\text");
    while let Some((before, after)) = latex.split_once(r"\tag{") {
        latex = format!(r"{before}\qquad\text{{({}", after.replacen('}', ")}", 1));
    }
    let starred =
        |latex: String, name| latex.replace(&format!("{{{name}}}"), &format!("{{{name}*}}"));
    let latex = ["align", "equation", "gather", "multline"].iter().fold(latex, starred);
    let config = MathCoreConfig { pretty_print, indentation, ..Default::default() };
    let converter = LatexToMathML::new(config).expect("it has no macros");
    let converted =
        converter.convert_with_local_state(&latex, if is_block { Block } else { Inline });
    // math-core escapes a single sign, but not the name of an operator. Each has a line to itself here.
    let is_sign = |text: &str| text.starts_with('&') && text.contains(';') && !text.contains('<');
    let escaped = |line: &str| match line.strip_suffix("</mo>").and_then(|it| it.split_once('>')) {
        Some((tag, text)) if !is_sign(text) => format!("{tag}>{}</mo>", escape(text)),
        _ => line.to_string(),
    };
    let mathml = converted.map_err(|error| error.to_string())?.mathml;
    let mathml = String::from_iter(mathml.lines().map(escaped));
    let is_harmless = |node: roxmltree::Node| {
        let is_leaf = ["mi", "mn", "mo"].contains(&node.tag_name().name());
        !(is_leaf && node.children().any(|child| !child.is_text()))
            && node.attribute("href").is_none_or(|address| address.starts_with('#'))
    };
    let is_sound =
        roxmltree::Document::parse(&mathml).is_ok_and(|it| it.descendants().all(is_harmless));
    is_sound.then_some(mathml).ok_or("It would put markup on the page.".into())
}
