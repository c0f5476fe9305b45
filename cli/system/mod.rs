//! Files, processes and the terminal.

mod cache;
pub mod cargo;
pub mod files;
pub mod needs;
pub mod process;
pub mod progress;
pub mod rust;

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

pub use cache::Cache;
pub use process::answer;

/// Tells the user what is going on. Nothing stops if nobody is listening.
pub fn say(message: impl std::fmt::Display) {
    progress::aside(|| drop(writeln!(io::stderr(), "{message}")));
}

/// Text that nobody can guess.
pub fn secret() -> anyhow::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| anyhow::anyhow!("cannot make a token: {error}"))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

/// Locks a mutex, even if a thread has panicked with it.
pub fn hold<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What a thread returned.
pub fn joined<T>(thread: thread::ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
