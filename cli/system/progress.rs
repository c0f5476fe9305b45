//! The display of the slow steps that are under way.

use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A step that ends sooner than this is left out of a log.
const QUIET: Duration = Duration::from_secs(2);
const TICK: Duration = Duration::from_millis(250);
const ROW: &str = "{spinner} {prefix:34} {elapsed_precise} {wide_msg}";

static ROWS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Shows a step until the result is dropped. A terminal gets a row with a clock, and a log a line.
#[must_use]
pub fn step(name: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template(ROW).expect("it is valid").tick_chars("|/-\\ ");
    let row = ROWS.add(ProgressBar::new_spinner().with_style(style).with_prefix(name));
    row.enable_steady_tick(TICK);
    if row.is_hidden() {
        let watched = row.downgrade();
        thread::spawn(move || {
            thread::sleep(QUIET);
            if watched.upgrade().is_some() {
                super::say(format!("{name}."));
            }
        });
    }
    row
}

/// Keeps the rows out of the way of something that writes to the terminal.
pub fn aside(print: impl FnOnce()) {
    ROWS.suspend(print);
}

/// Takes the rows off the terminal, as the program ends.
pub(super) fn hide() {
    let _ = ROWS.clear();
    ROWS.set_draw_target(ProgressDrawTarget::hidden());
}
