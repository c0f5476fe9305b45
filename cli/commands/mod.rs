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
    #[command(flatten)]
    Lab(lab::Command),
    #[command(flatten)]
    Setup(setup::Command),
    #[command(flatten)]
    Kernel(kernel::Command),
    #[command(flatten)]
    Serve(serve::Command),
    #[command(flatten)]
    Book(book::Command),
    #[command(flatten)]
    Refresh(refresh::Command),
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
