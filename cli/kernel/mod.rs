//! The notebooks' kernel.
//!
//! Jupyter talks to `python/kernel.py`, as [`Spec`] tells it to. That script talks to evcxr, which
//! it starts through `frogs kernel`.

pub mod cell;
pub mod extension;
mod install;
mod register;
pub mod runner;
mod slot;
mod spec;

pub use register::register;
pub use slot::Slot;
pub use spec::{Spec, environment};
