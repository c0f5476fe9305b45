//! The `frogs` program.

mod book;
mod commands;
mod course;
mod kernel;
mod snippets;
mod system;
mod wasm;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// Frogs and Toads: how a puzzle becomes a proof.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    let outcome = match kernel::cell::compiler_call() {
        Some(call) => kernel::cell::compile(&call),
        None => Arguments::parse().command.run(),
    };
    // Other threads may be compiling something that is no longer needed.
    std::mem::forget(system::process::stop_all());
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
