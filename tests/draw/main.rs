//! Pictures: what they show, and that they are safe, small and the same every time.

mod boards;
#[cfg(feature = "plot")]
mod charts;
mod graphs;
mod proofs;
mod routes;
mod saving;
mod support;
mod tables;
