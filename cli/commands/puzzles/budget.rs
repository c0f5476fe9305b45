//! A search's budget as flags, and its progress on the terminal.

use clap::Args;
use frogs::Budget;
use indicatif::ProgressBar;

#[derive(Args)]
pub struct Limits {
    /// The most positions to visit [default: 200 million]
    #[arg(long, value_name = "N")]
    max_positions: Option<usize>,
    /// The most memory for the search, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 1024)]
    pub max_memory: usize,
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
        let result = search(&budget.bytes(self.max_memory.saturating_mul(1 << 20)));
        spinner.finish_and_clear();
        result
    }
}
