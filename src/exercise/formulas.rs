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

    /// One that is not typeset here keeps its dollar signs, for Jupyter or for its author to see.
    pub fn html(&self) -> String {
        self.typeset().ok().flatten().unwrap_or_else(|| escape(self.whole))
    }

    /// MathML, if this build can make it, or why there is none.
    #[cfg(feature = "sheets")]
    pub fn typeset(&self) -> Result<Option<String>, String> {
        use math_core::{LatexToMathML, MathCoreConfig, MathDisplay::*};
        let display = if self.whole.starts_with("$$") { Block } else { Inline };
        let converter = LatexToMathML::new(MathCoreConfig::default()).expect("it has no macros");
        let converted = converter.convert_with_local_state(self.inside, display);
        converted.map(|it| Some(it.mathml.replace('\n', " "))).map_err(|error| error.to_string())
    }

    #[cfg(not(feature = "sheets"))]
    pub fn typeset(&self) -> Result<Option<String>, String> {
        let _ = self.inside;
        Ok(None)
    }
}
