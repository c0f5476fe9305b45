//! Child processes that do not outlive this program.

use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};

const POLL: Duration = Duration::from_millis(25);
/// How long a script has to stop its kernels.
const GRACE: Duration = Duration::from_secs(20);

static CHILDREN: Mutex<Vec<Weak<Mutex<Process>>>> = Mutex::new(Vec::new());

pub(super) fn hold<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on, Ctrl-C or a request to terminate stops every child and exits with `status`.
pub fn stop_all_on_interrupt(status: i32) -> Result<()> {
    ctrlc::set_handler(move || {
        crate::system::say("\nStopping.");
        stop_all_and_exit(status)
    })
    .context("cannot listen for Ctrl-C")
}

pub fn stop_all_and_exit(status: i32) -> ! {
    let _children = stop_all();
    std::process::exit(status);
}

/// Stops every child. While the result is held, nothing new starts and nobody reports these deaths.
pub fn stop_all() -> impl Sized {
    let children = hold(&CHILDREN);
    super::progress::hide();
    for child in children.iter().filter_map(Weak::upgrade) {
        stop(&mut hold(&child));
    }
    children
}

/// Asks a script to stop by closing its input; kills anything else.
fn stop(process: &mut Process) {
    let child = &mut process.child;
    if process.with_family {
        kill_family(child);
    }
    if child.stdin.take().is_some() {
        let deadline = Instant::now() + GRACE;
        while matches!(child.try_wait(), Ok(None)) && Instant::now() < deadline {
            sleep(POLL);
        }
    }
    let _ = child.kill();
    let _ = child.wait();
}

/// Kills the process group that `child` leads, which outlasts it if it has left others running.
#[cfg(unix)]
fn kill_family(child: &Child) {
    use nix::sys::signal::{Signal, killpg};
    let _ = killpg(nix::unistd::Pid::from_raw(child.id().cast_signed()), Signal::SIGKILL);
}

#[cfg(not(unix))]
fn kill_family(child: &Child) {
    let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &child.id().to_string()]).output();
}

struct Process {
    child: Child,
    with_family: bool,
}

/// A child that is stopped when this is dropped.
pub struct Running(Arc<Mutex<Process>>);

impl Running {
    pub fn start(command: &mut Command) -> Result<Self> {
        Self::spawn(command, false)
    }

    /// Starts a child whose own children are stopped with it.
    pub fn family(command: &mut Command) -> Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Self::spawn(command, true)
    }

    fn spawn(command: &mut Command, with_family: bool) -> Result<Self> {
        let mut children = hold(&CHILDREN);
        let child = command
            .spawn()
            .with_context(|| format!("cannot start {}", command.get_program().display()))?;
        let child = Arc::new(Mutex::new(Process { child, with_family }));
        children.retain(|child| child.strong_count() > 0);
        children.push(Arc::downgrade(&child));
        Ok(Self(child))
    }

    /// Starts one of our Python scripts, gives it `job` as a line of JSON, and returns its output.
    ///
    /// The script stops its kernels when its input closes, which happens however this
    /// program ends. It gets a process group of its own so that Ctrl-C cannot cut that short.
    pub fn script(
        mut python: Command,
        job: &serde_json::Value,
    ) -> Result<(Self, BufReader<ChildStdout>)> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut python, 0);
        #[cfg(windows)]
        {
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            std::os::windows::process::CommandExt::creation_flags(
                &mut python,
                CREATE_NEW_PROCESS_GROUP,
            );
        }
        let running = Self::start(python.stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        let mut process = hold(&running.0);
        let child = &mut process.child;
        let input = child.stdin.as_mut().context("Python has no input")?;
        // Not passed on as an I/O error, which would be taken for our own output closing.
        writeln!(input, "{job}").map_err(|error| anyhow!("Python stopped at once: {error}"))?;
        let output = child.stdout.take().context("Python has no output")?;
        drop(process);
        Ok((running, BufReader::new(output)))
    }

    pub fn id(&self) -> u32 {
        hold(&self.0).child.id()
    }

    /// How it ended, if it has.
    pub fn ended(&self) -> Result<Option<ExitStatus>> {
        let _not_interrupted = hold(&CHILDREN);
        Ok(hold(&self.0).child.try_wait()?)
    }

    pub fn wait(&self) -> Result<ExitStatus> {
        loop {
            sleep(POLL);
            if let Some(status) = self.ended()? {
                return Ok(status);
            }
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _not_interrupted = hold(&CHILDREN);
        stop(&mut hold(&self.0));
    }
}

/// What a command prints, if it runs and succeeds.
pub fn answer(command: &mut Command) -> Option<String> {
    let output = command.stdin(Stdio::null()).output().ok()?;
    let text = String::from_utf8_lossy(&output.stdout).trim().to_owned();
    output.status.success().then_some(text)
}

/// Runs a command to its end. Its messages are shown only if it fails.
pub fn run(command: &mut Command) -> Result<()> {
    follow(command, |_| {})
}

/// Like [`run`], and passes on each line of its standard output as it comes.
pub fn follow(command: &mut Command, mut listener: impl FnMut(&str)) -> Result<()> {
    let mut log = tempfile::tempfile()?;
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(log.try_clone()?);
    let running = Running::family(command)?;
    let output = hold(&running.0).child.stdout.take().context("it has no output")?;
    for line in BufReader::new(output).split(b'\n') {
        listener(&String::from_utf8_lossy(&line?));
    }
    let status = running.wait()?;
    let mut messages = Vec::new();
    log.rewind()?;
    log.read_to_end(&mut messages)?;
    let (program, messages) = (command.get_program().display(), String::from_utf8_lossy(&messages));
    ensure!(status.success(), "{program} failed ({status}):\n{}", messages.trim_end());
    Ok(())
}
