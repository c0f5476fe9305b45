//! The notebooks and the pages in `book/`, as a web site.

mod chapter;
mod clean;
mod contents;
mod edition;
mod embed;
pub mod lessons;
mod links;
mod markdown;
mod online;
pub mod page;
pub mod scripts;
mod site;

pub use chapter::Inline;
pub use edition::Edition;
pub use site::Site;
