//! The `frogs` program.

mod book;
mod classes;
mod course;
mod files;
mod kernel;
mod lab;
mod library;
#[cfg(feature = "new")]
mod new;
mod notebook;
mod program;
mod puzzles;
mod refresh;
mod run;
mod serve;
mod setup;
mod tools;
mod web;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Frogs and Toads: how a puzzle becomes a proof.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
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
    #[cfg(feature = "new")]
    #[command(flatten)]
    New(new::Command),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Lab(command) => command.run(),
        Command::Setup(command) => command.run(),
        Command::Kernel(command) => command.run(),
        Command::Serve(command) => command.run(),
        Command::Book(command) => command.run(),
        Command::Refresh(command) => command.run(),
        Command::Puzzles(command) => command.run(),
        Command::Classes(command) => command.run(),
        #[cfg(feature = "new")]
        Command::New(command) => command.run(),
    };
    // Other threads may be compiling something that is no longer needed.
    std::mem::forget(tools::process::stop_all());
    match outcome {
        Ok(status) => status,
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let io = cause.downcast_ref::<io::Error>().map(io::Error::kind);
        let json = cause.downcast_ref().and_then(serde_json::Error::io_error_kind);
        io.or(json) == Some(io::ErrorKind::BrokenPipe)
    })
}

/// Tells the user what is going on. Nothing stops if nobody is listening.
fn say(message: impl std::fmt::Display) {
    tools::progress::aside(|| drop(writeln!(io::stderr(), "{message}")));
}
