//! One display of the slow steps that are under way, with the time that is left.
//!
//! A terminal gets bars. A log gets a line as each step appears and ends, and one a minute.

use std::io::{self, IsTerminal, Write};
use std::sync::{LazyLock, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::process::hold;

/// A step that ends sooner than this is never shown.
const QUIET: Duration = Duration::from_secs(2);
const TICK: Duration = Duration::from_millis(250);
const MINUTE: Duration = Duration::from_secs(60);
/// A slow crate counts as this many others.
const SLOW: f64 = 8.0;

/// What to expect of a step. The figures only shape the display.
pub struct Work {
    pub name: &'static str,
    /// How long it takes alone, on two cores.
    pub seconds: u32,
    /// Its length in crates. A slow one counts [`SLOW`] times.
    pub crates: u32,
    /// The names of the slow crates start with this.
    pub slow: &'static str,
}

struct Line {
    work: &'static Work,
    since: Instant,
    done: f64,
    is_shown: bool,
    ending: Option<&'static str>,
}

#[derive(Default)]
struct Display {
    /// The steps since the last time that none was under way.
    lines: Vec<Line>,
    bar: Option<ProgressBar>,
    last_logged: Option<Instant>,
}

static DISPLAY: LazyLock<Mutex<Display>> = LazyLock::new(|| {
    thread::spawn(|| {
        loop {
            thread::sleep(TICK);
            hold(&DISPLAY).draw();
        }
    });
    Mutex::default()
});

/// A step that is under way. If it is dropped unfinished, it has failed.
pub struct Step {
    place: usize,
    ending: &'static str,
}

impl Step {
    pub fn start(work: &'static Work) -> Self {
        let lines = &mut hold(&DISPLAY).lines;
        lines.push(Line { work, since: Instant::now(), done: 0.0, is_shown: false, ending: None });
        Self { place: lines.len() - 1, ending: "failed" }
    }

    /// Counts a crate.
    pub fn compiled(&self, name: &str) {
        let line = &mut hold(&DISPLAY).lines[self.place];
        let size = if name.starts_with(line.work.slow) { SLOW } else { 1.0 };
        line.done = (line.done + size / f64::from(line.work.crates)).min(0.98);
    }

    pub fn finish(mut self) {
        self.ending = "done";
    }
}

impl Drop for Step {
    fn drop(&mut self) {
        let mut display = hold(&DISPLAY);
        let line = &mut display.lines[self.place];
        (line.done, line.ending) = (1.0, Some(self.ending));
        if line.is_shown && !io::stderr().is_terminal() {
            write(&format!("{}: {}.", line.work.name, self.ending));
        }
        if display.lines.iter().all(|line| line.ending.is_some()) {
            if let Some(bar) = &display.bar {
                bar.finish_and_clear();
            }
            *display = Display::default();
        }
    }
}

impl Display {
    fn draw(&mut self) {
        let Some(first) = self.lines.first() else { return };
        let work = self.lines.iter().map(|line| (f64::from(line.work.seconds), line.done));
        let left = time_left(first.since.elapsed(), work);
        let mut news = String::new();
        for line in self.lines.iter_mut().filter(|line| line.ending.is_none() && !line.is_shown) {
            line.is_shown = line.since.elapsed() > QUIET;
            if line.is_shown {
                news += &format!("{}. ", line.work.name);
            }
        }
        let rows = String::from_iter(self.lines.iter().filter(|line| line.is_shown).map(Line::row));
        if rows.is_empty() {
            return;
        }
        if io::stderr().is_terminal() {
            let bar = self.bar.get_or_insert_with(ProgressBar::new_spinner);
            bar.set_message(format!("{left}{rows}"));
            bar.tick();
        } else if !news.is_empty() || self.last_logged.is_some_and(|then| then.elapsed() > MINUTE) {
            write(&(news + &left));
            self.last_logged = Some(Instant::now());
        }
    }
}

impl Line {
    fn row(&self) -> String {
        let bar = || format!("[{:<20}]", "#".repeat((self.done * 20.0) as usize));
        format!("\n  {:<34}{}", self.work.name, self.ending.map_or_else(bar, str::to_owned))
    }
}

/// `work` has each step's usual seconds, and the part of it that is done.
fn time_left(elapsed: Duration, work: impl Iterator<Item = (f64, f64)>) -> String {
    let add = |(done, left), (seconds, part): (f64, f64)| {
        (done + seconds * part, left + seconds * (1.0 - part))
    };
    let (done, left) = work.fold((0.0, 0.0), add);
    // The usual pace gives way to this computer's as the evidence grows.
    let minute = MINUTE.as_secs_f64();
    let minutes = left / minute * (elapsed.as_secs_f64() + minute) / (done + minute);
    match minutes.round() as u64 {
        0 => "Less than a minute left.".into(),
        1 => "About a minute left.".into(),
        minutes => format!("About {minutes} minutes left."),
    }
}

fn write(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Keeps the bars out of the way of something that writes to the terminal.
pub fn aside(print: impl FnOnce()) {
    match &hold(&DISPLAY).bar {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

/// Takes the bars off the terminal, as the program ends.
pub(super) fn hide() {
    if let Some(bar) = hold(&DISPLAY).bar.replace(ProgressBar::hidden()) {
        bar.finish_and_clear();
    }
}

#[test]
fn the_time_left_follows_this_computers_pace() {
    let left = |elapsed, part| time_left(Duration::from_secs(elapsed), [(600.0, part)].into_iter());
    assert_eq!(left(0, 0.0), "About 10 minutes left.");
    assert_eq!(left(300, 0.5), "About 5 minutes left.");
    assert_eq!(left(660, 0.5), "About 10 minutes left.");
    assert_eq!(left(590, 0.98), "Less than a minute left.");
}
