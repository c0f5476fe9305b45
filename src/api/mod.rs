//! What a notebook calls: the methods of a puzzle that read text, search and prove.

mod explanation;
mod prove;
mod read;
mod solve;

pub use explanation::Explanation;
