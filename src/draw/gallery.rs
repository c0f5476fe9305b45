//! Several pictures as one.

use std::fmt::Display;

use super::{Draw, Picture};

const MAX_PICTURES: usize = 100;

/// No picture is added once a gallery holds this much HTML.
const MAX_BYTES: usize = 500_000;

/// Pictures side by side. A notebook cell shows only one picture, so a loop collects them in a gallery.
///
/// ```
/// use frogs::draw::{Draw, Gallery};
///
/// let mut gallery = Gallery::new();
/// for n in 1..=3 {
///     gallery.add(format!("{n} a side"), &frogs::Puzzle::classic(n)?.start());
/// }
/// assert!(gallery.picture().html().contains("3 a side"));
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Gallery {
    shown: Vec<(String, Picture)>,
    bytes: usize,
    pub(crate) left_out: usize,
}

impl Gallery {
    /// An empty gallery.
    pub fn new() -> Self {
        Self::default()
    }

    /// A gallery of these things, numbered from 1.
    pub fn of(things: impl IntoIterator<Item = impl Draw>) -> Self {
        let mut gallery = Self::new();
        for (index, thing) in things.into_iter().enumerate() {
            gallery.add(index + 1, &thing);
        }
        gallery
    }

    /// Adds a picture under a caption. A gallery that is full (100 pictures at most) only counts it.
    pub fn add(&mut self, caption: impl Display, thing: &(impl Draw + ?Sized)) {
        if self.shown.len() == MAX_PICTURES || self.bytes > MAX_BYTES {
            self.left_out += 1;
        } else {
            let picture = thing.picture();
            self.bytes += picture.size();
            self.shown.push((caption.to_string(), picture));
        }
    }
}

draws!(Gallery, |it| drawn!(gallery, &(&it.shown[..], it.left_out)));
