//! Files, processes and the terminal.

mod cache;
pub mod cargo;
pub mod files;
pub mod needs;
pub mod process;
pub mod program;
pub mod progress;

use std::io::{self, Write};
use std::thread;

pub use cache::Cache;
pub use process::answer;

/// Tells the user what is going on. Nothing stops if nobody is listening.
pub fn say(message: impl std::fmt::Display) {
    progress::aside(|| drop(writeln!(io::stderr(), "{message}")));
}

/// What a thread returned.
pub fn joined<T>(thread: thread::ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
