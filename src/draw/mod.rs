//! Pictures of boards, routes, graphs and results, and tables and charts of your own.
//!
//! Anything that implements [`Draw`] shows itself when it is the last value of a notebook cell.
//! In a page, a picture is one line of HTML with inline SVG and no script, and takes its text
//! colour from there. The same value always gives the same bytes. What is too big to draw is abridged.
//!
//! ```
//! use frogs::draw::Draw;
//!
//! let route = frogs::Puzzle::classic(1)?.solve()?;
//! assert!(route.picture().html().contains("Solved in 3 moves"));
//! # Ok::<(), frogs::Error>(())
//! ```

/// Gives a type its picture, and the method that evcxr looks for on the type itself.
macro_rules! draws {
    ($(#[$doc:meta])* $name:ty, |$it:ident| $picture:expr) => {
        $(#[$doc])*
        impl crate::draw::Draw for $name {
            fn picture(&self) -> crate::draw::Picture {
                let $it = self;
                $picture
            }
        }

        impl $name {
            /// Shows the picture in a notebook. evcxr calls this on the last value of a cell.
            pub fn evcxr_display(&self) {
                crate::draw::Draw::picture(self).evcxr_display();
            }
        }
    };
}

/// The picture that the renderer's function of this name makes of a subject.
#[cfg(not(playground))]
macro_rules! drawn {
    ($drawing:ident, $subject:expr) => {
        crate::draw::render::$drawing($subject)
    };
}

/// The Playground is sent no renderer. The subject goes back as data, and the book's page draws it.
#[cfg(playground)]
macro_rules! drawn {
    ($drawing:ident, $subject:expr) => {
        crate::draw::Picture::described(stringify!($drawing), $subject)
    };
}

#[cfg(any(feature = "plot", playground))]
mod chart;
#[cfg(playground)]
mod described;
mod gallery;
pub(crate) mod graph;
#[doc(hidden)]
pub mod last_line;
mod picture;
#[cfg(not(playground))]
pub(crate) mod render;
mod route;
mod subjects;
mod table;

#[cfg(any(feature = "plot", playground))]
pub use chart::{Chart, HeatMap};
#[cfg(playground)]
pub use described::Picture;
pub use gallery::Gallery;
pub use picture::Draw;
#[cfg(not(playground))]
pub use render::Picture;
pub(crate) use subjects::report;
pub use table::Table;
