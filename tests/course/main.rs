//! The course's commands, run as a user runs them: `refresh`, `book`, `serve`, `lab`, `setup` and `new`.
//!
//! Those that need evcxr and JupyterLab are ignored unless asked for. The first of them installs
//! these in the tool cache.

mod book;
#[cfg(unix)]
mod hosted;
#[cfg(unix)]
mod installed;
mod kernel;
#[cfg(unix)]
mod lab;
mod lessons;
mod links;
#[cfg(feature = "new")]
mod new;
mod playable;
mod refresh;
#[cfg(unix)]
mod run;
mod serve;
#[cfg(unix)]
mod setup;
mod support;
