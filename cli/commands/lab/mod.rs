//! `frogs lab`: the book and the notebooks, side by side.

mod jupyter;

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use crate::commands::serve;
use crate::commands::setup;
use crate::course::{Course, Library, copies};
use crate::kernel::Spec;
use crate::system::{Cache, process, say};
use crate::wasm;

#[derive(Args)]
pub struct Lab {
    /// Open the original notebooks, from which the book is made
    #[arg(long)]
    author: bool,
    /// Start again with new copies. The old ones are moved aside, not deleted
    #[arg(long, conflicts_with = "author")]
    fresh: bool,
    /// Keep no kernel warm. That saves memory, and each notebook takes longer to start
    #[arg(long)]
    no_spare: bool,
    #[command(flatten)]
    tools: setup::Tools,
    #[command(flatten)]
    book: serve::Options,
    /// JupyterLab's port [default: the first free one from 8888]
    #[arg(long, value_name = "PORT")]
    lab_port: Option<u16>,
}

impl Lab {
    pub fn run(self) -> Result<ExitCode> {
        let cache = &Cache::find()?;
        let course = Course::find()?;
        let notebooks = course.notebooks()?;
        process::stop_all_on_interrupt(0)?;
        // Holding the port through the set-up finds a busy one before the wait, not after it.
        let reserved = self.lab_port.map(|port| serve::listen(port, "--lab-port")).transpose()?;
        let book = self.book.start(&course)?;
        // The boards come first. The workshops wait for JupyterLab, unless a page asks for them.
        book.prepare(1);

        match cache.install(&Library::of(cache, &course, false)?, self.tools.download_evcxr)? {
            // An author needs JupyterLab to mend a `:dep` line.
            Err(error) if self.author => say(format!("warning: {error:#}")),
            other => other?,
        }
        let folder = if self.author {
            course.originals()
        } else {
            copies::prepare(&course, &notebooks, self.fresh)?
        };

        let socket = reserved.map(|listener| listener.local_addr()).transpose()?;
        let launch = jupyter::Launch {
            course: &course,
            kernel: &Spec::of(cache, &course, &std::env::current_exe()?, false)?,
            spare: !self.no_spare,
            notebooks: &notebooks,
            folder: &folder,
            book: &book,
            port: socket.map(|socket| socket.port()),
            trust: self.author,
        };
        let (lab, address) = launch.start(cache)?;
        book.announce("JupyterLab", &address)?;
        say(format!(
            "Your work is saved as you type, in {}. Ctrl-C stops everything.",
            folder.display()
        ));
        book.prepare(wasm::SERVED);
        lab.wait()?;
        Ok(ExitCode::SUCCESS)
    }
}
