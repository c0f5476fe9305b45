//! Child processes that do not outlive this program.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::process::{ChildStdout, Command, ExitStatus, Stdio};
use std::sync::Mutex;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::hold;

const POLL: Duration = Duration::from_millis(25);
/// How long a script has to stop its kernels.
const GRACE: Duration = Duration::from_secs(20);

type Child = Box<dyn ChildWrapper>;

/// The children that have not been stopped, by their ids.
static CHILDREN: Mutex<BTreeMap<u32, Child>> = Mutex::new(BTreeMap::new());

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
    let mut children = hold(&CHILDREN);
    super::progress::hide();
    children.values_mut().for_each(stop);
    children
}

/// Asks a script to stop by closing its input; kills anything else.
fn stop(child: &mut Child) {
    if child.stdin().take().is_some() {
        let deadline = Instant::now() + GRACE;
        while matches!(child.try_wait(), Ok(None)) && Instant::now() < deadline {
            sleep(POLL);
        }
    }
    let _ = child.start_kill();
    let _ = child.wait();
}

/// A child that is stopped when this is dropped.
pub struct Running {
    id: u32,
}

impl Running {
    /// Starts a child whose own children are stopped with it. This uses up the command.
    pub fn family(command: &mut Command) -> Result<Self> {
        let program = Command::new(command.get_program());
        let mut family = CommandWrap::from(std::mem::replace(command, program));
        #[cfg(unix)]
        family.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        family.wrap(process_wrap::std::JobObject);
        Self::start(family)
    }

    fn start(mut command: CommandWrap) -> Result<Self> {
        let mut children = hold(&CHILDREN);
        let child = command.spawn().with_context(|| {
            format!("cannot start {}", command.command().get_program().display())
        })?;
        let id = child.id();
        children.insert(id, child);
        Ok(Self { id })
    }

    fn with<T>(&self, act: impl FnOnce(&mut Child) -> T) -> T {
        act(hold(&CHILDREN).get_mut(&self.id).expect("it is listed until it is dropped"))
    }

    fn output(&self) -> Result<BufReader<ChildStdout>> {
        self.with(|child| child.stdout().take()).map(BufReader::new).context("it has no output")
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
        python.stdin(Stdio::piped()).stdout(Stdio::piped());
        let running = Self::start(python.into())?;
        let mut input = running.with(|child| child.stdin().take()).context("it has no input")?;
        // Not passed on as an I/O error, which would be taken for our own output closing.
        writeln!(input, "{job}").map_err(|error| anyhow!("Python stopped at once: {error}"))?;
        running.with(|child| *child.stdin() = Some(input));
        let output = running.output()?;
        Ok((running, output))
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    /// How it ended, if it has. The rest of its family may still be running.
    pub fn ended(&self) -> Result<Option<ExitStatus>> {
        Ok(self.with(|child| child.inner_mut().try_wait())?)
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
        let mut children = hold(&CHILDREN);
        if let Some(mut child) = children.remove(&self.id) {
            stop(&mut child);
        }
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
    for line in running.output()?.split(b'\n') {
        listener(&String::from_utf8_lossy(&line?));
    }
    let status = running.wait()?;
    // What it leaves running is spared: Microsoft's linker shares a server with other builds.
    hold(&CHILDREN).remove(&running.id);
    let mut messages = Vec::new();
    log.rewind()?;
    log.read_to_end(&mut messages)?;
    let (program, messages) = (command.get_program().display(), String::from_utf8_lossy(&messages));
    ensure!(status.success(), "{program} failed ({status}):\n{}", messages.trim_end());
    Ok(())
}
