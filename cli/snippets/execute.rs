//! Compiling and running one program, within limits.

use std::fs::{self, File};
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use tempfile::NamedTempFile;

use super::prebuilt::Prebuilt;
use crate::course::{Course, EXERCISES};
use crate::system::process::Running;

/// The most that a program may print, on its two outputs together.
const MAX_OUTPUT: u64 = 16 << 20;
/// How much of it is passed on if it prints more.
const KEPT_OF_FLOOD: u64 = 16 << 10;
const COMPILE_TIME: Duration = Duration::from_secs(300);
const POLL: Duration = Duration::from_millis(5);

/// What a process printed, and what went wrong if anything did.
pub struct Ending {
    pub output: String,
    pub failure: Option<String>,
}

/// Runs `code` from the folder of the course's notebooks, for at most `time`, or until `wanted` says that nobody is waiting.
pub fn run(
    prebuilt: &Prebuilt,
    code: &str,
    course: &Course,
    time: Duration,
    wanted: &dyn Fn() -> bool,
) -> Result<Ending> {
    // The source has the name that it has on the Playground, so that messages read alike.
    let scratch = tempfile::tempdir()?;
    fs::create_dir(scratch.path().join("src"))?;
    fs::write(scratch.path().join("src/main.rs"), code)?;
    let program = scratch.path().join("snippet").with_extension(std::env::consts::EXE_EXTENSION);
    let mut rustc = prebuilt.rustc()?;
    rustc.args(["src/main.rs", "--edition=2024", "--color=never", "-Cstrip=symbols", "-o"]);
    rustc.arg(&program).current_dir(scratch.path());
    let compiled = limited(rustc, COMPILE_TIME, wanted)?;
    if compiled.failure.is_some() {
        return Ok(compiled);
    }
    let mut snippet = Command::new(program);
    snippet
        .current_dir(course.originals())
        .env(EXERCISES, course.exercises())
        .env("RUST_BACKTRACE", "0");
    limited(snippet, time, wanted)
}

/// Runs a command. However it ends, every process that it started is stopped.
fn limited(mut command: Command, time: Duration, wanted: &dyn Fn() -> bool) -> Result<Ending> {
    let (output, errors) = (NamedTempFile::new()?, NamedTempFile::new()?);
    command.stdin(Stdio::null()).stdout(output.reopen()?).stderr(errors.reopen()?);
    let running = Running::family(&mut command)?;
    let deadline = Instant::now() + time;
    let mut kept = MAX_OUTPUT;
    let failure = loop {
        thread::sleep(POLL);
        let ended = running.ended()?;
        if output.as_file().metadata()?.len() + errors.as_file().metadata()?.len() > MAX_OUTPUT {
            kept = KEPT_OF_FLOOD;
            let limit = MAX_OUTPUT >> 20;
            break Some(format!("The program was stopped: it printed more than {limit} MB.\n"));
        } else if let Some(status) = ended {
            // With an exit code, it has had the chance to speak for itself.
            let killed =
                status.code().is_none().then(|| format!("The program ended ({status}).\n"));
            break (!status.success()).then(|| killed.unwrap_or_default());
        } else if Instant::now() >= deadline || !wanted() {
            let limit = time.as_secs();
            break Some(format!(
                "The program was stopped after {limit} s. To allow longer, start frogs with --run-timeout.\n"
            ));
        }
    };
    drop(running);
    let errors = start_of(errors.as_file(), kept)?;
    Ok(Ending {
        output: start_of(output.as_file(), kept)?,
        failure: failure.map(|reason| errors + &reason),
    })
}

fn start_of(file: &File, length: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.take(length).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
