//! `frogs setup`: installing everything, for use from the user's own Jupyter or VS Code.

use std::process::ExitCode;
use std::thread;

use anyhow::Result;
use clap::Args;

use crate::course::{Course, Library, copies};
use crate::kernel::register;
use crate::system::{Cache, process, say};
use crate::wasm;

#[derive(Args)]
pub struct Tools {
    /// Download the evcxr that its makers built, and compile it only if that fails
    #[arg(long)]
    pub download_evcxr: bool,
}

impl Tools {
    pub fn run(self) -> Result<ExitCode> {
        process::stop_all_on_interrupt(130)?;
        let (cache, here) = (Cache::find()?, Course::find());
        let is_here = here.is_ok();
        let course = here.or_else(|_| super::new::in_cache(&cache))?;
        // The notebooks need only the first module. The book's others are made ready if it is here.
        let (source, count) = (course.clone(), if is_here { wasm::SERVED } else { 1 });
        let modules = thread::spawn(move || {
            wasm::MODULES[..count].iter().map(|it| it.of(&source)).collect::<Result<Vec<_>>>()
        });
        cache.install(&Library::of(&cache, &course, false)?, self.download_evcxr)??;
        let modules = modules.join().ok().and_then(|it| it.inspect_err(wasm::say_missing).ok());
        let boards = modules.into_iter().flatten().next().unwrap_or_default();
        say(register(&cache, &course, boards)?);
        say("With it, a lesson or a worksheet's notebook runs from any folder.");
        if is_here {
            let folder = copies::prepare(&course, &course.notebooks()?, false)?;
            say(format!("Your own copies of the lessons are in {}.", folder.display()));
        }
        Ok(ExitCode::SUCCESS)
    }
}
