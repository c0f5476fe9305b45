//! The notebooks and the pages in `book/`, as a web site.

mod chapter;
mod embed;
pub mod lessons;
mod markdown;
mod online;
pub mod scripts;
mod site;

pub use chapter::Inline;
pub use site::Site;
