//! The commands, each with its arguments.

mod book;
mod classes;
mod kernel;
mod lab;
mod new;
mod puzzles;
mod refresh;
mod serve;
mod setup;
mod visit;

use std::process::ExitCode;

use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Set up what is missing, serve the book, and open your own copies of the notebooks
    Lab(lab::Lab),
    /// Install the tools, and register the kernel for your own Jupyter or VS Code
    Setup(setup::Tools),
    #[command(flatten)]
    Kernel(kernel::Command),
    /// Serve the book alone
    Serve(serve::Options),
    #[command(flatten)]
    Book(book::Command),
    /// Run the notebooks in evcxr and store their outputs
    Refresh(refresh::Refresh),
    #[command(flatten)]
    Puzzles(puzzles::Command),
    #[command(flatten)]
    Classes(classes::Command),
    #[command(flatten)]
    New(new::Command),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Lab(command) => command.run(),
            Self::Setup(command) => command.run(),
            Self::Kernel(command) => command.run(),
            Self::Serve(command) => command.run(),
            Self::Book(command) => command.run(),
            Self::Refresh(command) => command.run(),
            Self::Puzzles(command) => command.run(),
            Self::Classes(command) => command.run(),
            Self::New(command) => command.run(),
        }
    }
}
