//! Pictures of boards, routes, graphs and results, and tables and charts of your own.
//!
//! Anything that implements [`Draw`] shows itself when it is the last value of a notebook cell.
//! A picture is one line of HTML with inline SVG and no script. It takes its text colour from
//! the page, and the same value always gives the same bytes. What is too big to draw is abridged.
//!
//! ```
//! use frogs::draw::Draw;
//!
//! let route = frogs::Puzzle::classic(1)?.solve()?;
//! assert!(route.picture().html().contains("Solved in 3 moves"));
//! # Ok::<(), frogs::Error>(())
//! ```

/// evcxr looks for a method of this name on the type itself.
macro_rules! display_in_notebooks {
    ($($name:ty),+) => {$(
        impl $name {
            /// Shows the picture in a notebook. evcxr calls this on the last value of a cell.
            pub fn evcxr_display(&self) {
                crate::draw::Draw::picture(self).evcxr_display();
            }
        }
    )+};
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
        Picture::described(stringify!($drawing), $subject)
    };
}

#[cfg(feature = "plot")]
mod chart;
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

#[cfg(feature = "plot")]
pub use chart::{Chart, HeatMap};
pub use gallery::Gallery;
pub use picture::{Draw, Picture};
pub(crate) use subjects::report;
pub use table::Table;
