//! `frogs refresh`: running the notebooks, and storing or checking their outputs.

mod compare;

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;
use std::thread;

use anyhow::{Result, ensure};
use clap::Args;

use crate::course::notebook::Notebook;
use crate::course::{Course, Library};
use crate::kernel::{Spec, runner};
use crate::system::{Cache, files, joined, process, say};

#[derive(Args)]
pub struct Refresh {
    /// Change nothing, and fail if a stored output differs from the new one
    #[arg(long)]
    check: bool,
    /// Do not optimise the library: it compiles sooner, and big searches take longer
    #[arg(long)]
    quick: bool,
    /// Give up on a cell after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 600, value_parser = clap::value_parser!(u64).range(1..))]
    timeout: u64,
    /// Run this many notebooks at once [default: one for every two cores, up to four]
    #[arg(long, short, value_name = "N")]
    jobs: Option<std::num::NonZeroUsize>,
    /// The notebooks to run [default: all in the course]
    #[arg(value_name = "NOTEBOOK")]
    notebooks: Vec<PathBuf>,
}

impl Refresh {
    pub fn run(self) -> Result<ExitCode> {
        let notebooks: Result<Vec<_>> =
            self.notebooks.iter().map(|path| Notebook::read(path)).collect();
        let mut notebooks = notebooks?;
        let course = match notebooks.first().map(|first| Course::around(first.folder())) {
            Some(Ok(course)) => course,
            _ => Course::find()?,
        };
        if notebooks.is_empty() {
            notebooks = course.notebooks()?;
        }
        ensure!(!notebooks.is_empty(), "{} holds no notebooks", course.originals().display());

        process::stop_all_on_interrupt(130)?;
        let cache = Cache::find()?;
        cache.install(&Library::of(&cache, &course, self.quick)?, false)??;
        let kernel = Spec::of(&cache, &course, &std::env::current_exe()?, self.quick)?;

        let cores = thread::available_parallelism().map_or(1, usize::from);
        let jobs = self.jobs.map_or((cores / 2).clamp(1, 4), usize::from).min(notebooks.len());
        let queue = Mutex::new(notebooks.iter());
        let next = || queue.lock().ok()?.next();
        let work = || -> Result<usize> {
            let mut failed = 0;
            while let Some(notebook) = next() {
                failed += usize::from(!self.one(&cache, &kernel, notebook)?);
            }
            Ok(failed)
        };
        let failed: usize = thread::scope(|scope| {
            let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
            workers.into_iter().map(joined).sum::<Result<_>>()
        })?;
        if failed == 0 {
            return Ok(ExitCode::SUCCESS);
        }
        say(format!(
            "Notebooks that failed, and were left as they were: {failed} of {}.",
            notebooks.len()
        ));
        Ok(ExitCode::FAILURE)
    }

    /// Runs one notebook, reports on it, and returns whether it passed.
    fn one(&self, cache: &Cache, kernel: &Spec, notebook: &Notebook) -> Result<bool> {
        let name = notebook.name();
        let sources = Vec::from_iter(notebook.code().map(|(_, cell)| cell.source.0.as_str()));
        say(format!("{name}: running"));
        let outcomes = runner::run(cache, kernel, notebook.folder(), &sources, self.timeout)?;

        let mut problems = Vec::new();
        let mut fresh = notebook.clone();
        let mut outcomes = outcomes.into_iter();
        let mut count = 0;
        let mut broken = false;
        for (place, cell) in notebook.code() {
            let Some(outcome) = outcomes.next() else {
                problems
                    .push(format!("{name}: cell {} and those after it were not run", place + 1));
                break;
            };
            // Jupyter gives an empty cell no number.
            let ran = !cell.source.0.trim().is_empty();
            count += usize::from(ran);
            let problem = match &outcome.failure {
                Some(failure) => Some(("failed", failure.clone())),
                None if self.check => compare::difference(cell.outputs(), &outcome.outputs)
                    .map(|difference| ("has a stale output", difference)),
                None => None,
            };
            if let Some((what, detail)) = problem {
                let opening = cell.source.0.trim().lines().next().unwrap_or_default();
                let detail = detail.replace('\n', "\n    ");
                problems.push(format!(
                    "{name}: cell {} (`{opening}`) {what}:\n    {detail}",
                    place + 1
                ));
            }
            broken |= outcome.failure.is_some();
            fresh.cells[place].store(outcome.outputs, ran.then_some(count));
        }

        if !problems.is_empty() {
            if !broken {
                problems.push(format!(
                    "{name}: if the new outputs are right, `frogs refresh` stores them"
                ));
            }
            say(problems.join("\n"));
            return Ok(false);
        }
        let text = fresh.to_json()?;
        if self.check || text == notebook.as_read {
            say(format!("{name}: up to date"));
        } else if fs::read_to_string(&notebook.path).is_ok_and(|now| now == notebook.as_read) {
            files::write(&notebook.path, text)?;
            say(format!("{name}: outputs stored"));
        } else {
            say(format!("{name}: it was edited while it ran, so its outputs were not stored"));
            return Ok(false);
        }
        Ok(true)
    }
}
