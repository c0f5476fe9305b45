//! A search's budget as flags, and its progress on the terminal.

use clap::Args;
use frogs::Budget;
use indicatif::ProgressBar;

#[derive(Args)]
pub struct Limits {
    /// The most positions to visit [default: 200 million]
    #[arg(long, value_name = "N")]
    max_positions: Option<usize>,
    /// The most memory for the search, in MiB [default: 1024]
    #[arg(long, value_name = "MIB")]
    max_memory: Option<usize>,
}

impl Limits {
    /// Runs a search within these limits. Progress shows only on a terminal.
    pub fn apply<T>(&self, search: impl FnOnce(&Budget) -> T) -> T {
        let spinner = ProgressBar::new_spinner();
        let shown = spinner.clone();
        let mut budget = Budget::default().on_progress(move |progress| {
            shown.set_message(format!("searching: {progress}"));
            shown.tick();
        });
        if let Some(positions) = self.max_positions {
            budget = budget.positions(positions);
        }
        if let Some(mebibytes) = self.max_memory {
            budget = budget.bytes(mebibytes.saturating_mul(1 << 20));
        }
        let result = search(&budget);
        spinner.finish_and_clear();
        result
    }
}
