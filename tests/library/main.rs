//! The library, as a program that uses it sees it.

mod costs;
mod explain;
mod files;
mod lesson;
mod limits;
mod messages;
mod naive;
mod properties;
mod random;
mod reach;
mod referee;
mod released;
mod search;
mod shape;
mod shown;
mod theorems;
mod typed;
mod unclear;
