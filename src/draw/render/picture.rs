//! A finished picture, and the forms in which it is given out.

use super::canvas::Canvas;
use super::part::{Part, Span, paragraph};
use super::{html, standalone, words};
use crate::text::{commas, escape};

/// Drawings and words, to be shown in a page or saved as a file.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    canvas: Canvas,
    parts: Vec<Part>,
    /// The puzzle file from which a page can make a playable board.
    puzzle: Option<String>,
    html: String,
}

impl Picture {
    pub(super) fn new(canvas: Canvas, parts: Vec<Part>) -> Self {
        Self::playable(canvas, parts, None)
    }

    /// A picture whose drawings, if it has any, share no shapes.
    pub(super) fn of(parts: Vec<Part>) -> Self {
        Self::new(Canvas::default(), parts)
    }

    pub(super) fn playable(canvas: Canvas, parts: Vec<Part>, puzzle: Option<String>) -> Self {
        let mut picture = Self { canvas, parts, puzzle, html: String::new() };
        picture.html = picture.framed(&picture.content());
        picture
    }

    /// The HTML: one element, on one line, which needs no script and no other file.
    pub fn html(&self) -> &str {
        &self.html
    }

    /// The picture as one SVG file that needs nothing else, in dark ink on white. What is folded away is left out.
    ///
    /// ```
    /// use frogs::draw::Draw;
    ///
    /// let svg = frogs::Puzzle::classic(1)?.solve()?.picture().to_svg();
    /// assert!(svg.starts_with("<svg xmlns=") && svg.contains("Solved in 3 moves"));
    /// # Ok::<(), frogs::Error>(())
    /// ```
    pub fn to_svg(&self) -> String {
        standalone::file(&self.canvas, &self.parts) + "\n"
    }

    /// The HTML with an unseen copy of the SVG file, which "Save as" downloads.
    ///
    /// Jupyter removes `svg` and `style` from a notebook that it does not trust. Only the style
    /// sheet reveals the drawings and hides the copy, so there the copy shows in their place.
    pub(crate) fn portable_html(&self) -> String {
        let (content, address) = (self.content(), standalone::address(&self.canvas, &self.parts));
        let copy = format!(r#"img class="frogs-copy" loading="lazy" src="{address}""#);
        let is_drawn = |part: &Part| matches!(part, Part::Drawing(_) | Part::Plot(..));
        self.framed(&if self.parts.iter().any(|part| part.has(is_drawn)) {
            let words = escape(words::lines(&self.parts));
            format!(
                r#"<div class="frogs-live" hidden="hidden">{content}</div><{copy} alt="{words}"/>"#
            )
        } else {
            format!(r#"{content}<{copy} hidden="hidden" alt=""/>"#)
        })
    }

    /// The bytes of HTML that it adds to a gallery, where shapes and styles are shared.
    pub(in crate::draw) fn size(&self) -> usize {
        html::all(&self.parts).len()
    }

    fn content(&self) -> String {
        self.canvas.definitions() + &html::all(&self.parts)
    }

    fn framed(&self, content: &str) -> String {
        let is_wide = self.parts.iter().any(|part| part.has(Part::is_wide));
        let (focus, style) =
            (if is_wide { r#" tabindex="0""# } else { "" }, html::style_for(content));
        let still = format!(r#"<div class="frogs mathjax_ignore"{focus}>{style}{content}</div>"#);
        match self.puzzle.as_ref().map(escape) {
            Some(toml) => {
                format!(r#"<div class="frogs-puzzle" data-puzzle="{toml}">{still}</div>"#)
            }
            None => still,
        }
    }
}

/// Several pictures as one, each under its caption, with the number of those that were left out.
pub fn gallery(&(shown, left_out): &(&[(String, Picture)], usize)) -> Picture {
    if shown.is_empty() {
        return Picture::of(vec![paragraph("The gallery is empty.")]);
    }
    let (mut canvas, mut figures) = (Canvas::default(), Vec::new());
    for (caption, picture) in shown {
        canvas.absorb(&picture.canvas);
        figures.push(Part::Figure(vec![Span::Bold(caption.clone())], picture.parts.clone()));
    }
    let mut parts = vec![Part::Gallery(figures)];
    if left_out > 0 {
        let all = commas(shown.len() + left_out);
        parts.push(paragraph(format!("These are the first {} of {all}.", shown.len())));
    }
    Picture::new(canvas, parts)
}

#[test]
fn the_portable_form_holds_the_file_and_the_words() {
    let puzzle = crate::Puzzle::from_toml("title = '100% <\"#&'\nstart = 'F_T'").unwrap();
    let picture = super::puzzle(&puzzle);
    let html = picture.portable_html();
    let page = roxmltree::Document::parse(&html).unwrap();
    let copy = page.descendants().find(|node| node.has_tag_name("img")).unwrap();
    assert!(copy.attribute("src").unwrap().contains("%3E100%25 %26lt;%26quot;%23%26amp;%3C"));
    let words = "100% <\"#&\nStart: From stone 1: frog, gap, toad.\nGoal: From stone 1: toad,";
    assert!(copy.attribute("alt").unwrap().starts_with(words));
}
