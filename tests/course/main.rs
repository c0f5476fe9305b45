//! The course's commands, run as a user runs them: `refresh`, `book`, `serve`, `lab`, `setup` and `new`.
//!
//! The first test that needs evcxr and JupyterLab installs them in the tool cache.

mod book;
#[cfg(all(unix, feature = "new"))]
mod hosted;
#[cfg(all(unix, feature = "new"))]
mod installed;
mod kernel;
#[cfg(unix)]
mod lab;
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
