//! Compiling and running one program, within limits.

use std::fs;
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::prebuilt::Prebuilt;
use crate::course::{Course, EXERCISES};
use crate::system::process::Running;

/// The most that a program may print, on each of its two outputs.
const MAX_OUTPUT: usize = 16 << 20;
/// How much of it is passed on if it prints more.
const KEPT_OF_FLOOD: usize = 16 << 10;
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
    let ((output, to_output), (errors, to_errors)) = (io::pipe()?, io::pipe()?);
    command.stdin(Stdio::null()).stdout(to_output).stderr(to_errors);
    let running = Running::family(&mut command)?;
    let (mut output, mut errors) = (Collector::of(output), Collector::of(errors));
    let deadline = Instant::now() + time;
    let failure = loop {
        thread::sleep(POLL);
        let ended = running.ended()?;
        if !(output.take_in(Duration::ZERO) && errors.take_in(Duration::ZERO)) {
            output.bytes.truncate(KEPT_OF_FLOOD);
            errors.bytes.truncate(KEPT_OF_FLOOD);
            let limit = MAX_OUTPUT >> 20;
            let reason = format!("The program was stopped: it printed more than {limit} MB.\n");
            return Ok(Ending { output: output.text(), failure: Some(errors.text() + &reason) });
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
    output.take_in(Duration::from_secs(1));
    errors.take_in(Duration::from_secs(1));
    Ok(Ending { output: output.text(), failure: failure.map(|reason| errors.text() + &reason) })
}

/// Reads a pipe on another thread, so that a process which keeps it open holds up nothing.
struct Collector {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
}

impl Collector {
    fn of(pipe: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || {
            let (mut pipe, mut buffer) = (pipe.take(MAX_OUTPUT as u64 + 1), [0; 1 << 16]);
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                if sender.send(buffer[..length].to_vec()).is_err() {
                    break;
                }
            }
        });
        Self { chunks, bytes: Vec::new() }
    }

    /// Takes what arrives until the pipe closes or `time` is up. False if it is too much.
    fn take_in(&mut self, time: Duration) -> bool {
        let deadline = Instant::now() + time;
        loop {
            match self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(chunk) => self.bytes.extend(chunk),
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => {
                    return self.bytes.len() <= MAX_OUTPUT;
                }
            }
        }
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }
}
