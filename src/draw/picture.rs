//! A finished picture, and the trait of things that have one.

use std::fmt;
use std::io::Write;

#[cfg(not(playground))]
use super::render::html::Canvas;

/// Something that can be shown as a picture.
pub trait Draw {
    /// Draws it.
    fn picture(&self) -> Picture;
}

impl<T: Draw + ?Sized> Draw for &T {
    fn picture(&self) -> Picture {
        (**self).picture()
    }
}

/// A finished piece of HTML, which needs no script and no other file.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(playground, derive(serde::Serialize), serde(transparent))]
pub struct Picture {
    pub(super) html: String,
    /// The parts are kept so that a gallery can define each shape once.
    #[cfg_attr(playground, serde(skip))]
    pub(super) body: String,
    #[cfg(not(playground))]
    pub(super) canvas: Canvas,
}

impl Picture {
    /// An element that holds the name of a drawing and its subject, for the page to draw.
    #[cfg(playground)]
    pub(super) fn described(drawing: &str, subject: &(impl serde::Serialize + ?Sized)) -> Self {
        let json = serde_json::to_string(subject).expect("a subject holds only text and numbers");
        let body = format!("{drawing} {}", json.replace('<', "\\u003c"));
        Self { html: format!("<frogs-picture>{body}</frogs-picture>"), body }
    }

    /// The HTML: one element, on one line.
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
    #[cfg(not(playground))]
    pub fn to_svg(&self) -> String {
        super::render::standalone(&self.html).expect("a picture's HTML is well-formed XML")
    }

    /// Shows the picture in a notebook. evcxr calls this on the last value of a cell.
    pub fn evcxr_display(&self) {
        // If nobody is reading, there is nobody to tell.
        let _ = writeln!(
            std::io::stdout(),
            "EVCXR_BEGIN_CONTENT text/html\n{}\nEVCXR_END_CONTENT",
            self.html
        );
    }
}

impl Draw for Picture {
    fn picture(&self) -> Picture {
        self.clone()
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({} bytes of HTML)", self.html.len())
    }
}
