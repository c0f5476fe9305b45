//! A Python environment with JupyterLab, and our scripts that run in it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::system::{Cache, answer, files, process, progress};

/// What pip installs.
const REQUIREMENTS: &str = include_str!("../python/requirements.txt");
/// Written into the environment, with the requirements, once everything is in it.
const COMPLETE: &str = "frogs-complete";

macro_rules! scripts {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("../python/", $name)))),+] };
}
const SCRIPTS: [(&str, &str); 10] = scripts![
    "__main__.py",
    "advice.py",
    "download.py",
    "evcxr.py",
    "kernel.py",
    "lab.py",
    "words.py",
    "printing.py",
    "runner.py",
    "spare.py"
];

impl Cache {
    fn venv(&self) -> PathBuf {
        let jupyterlab = REQUIREMENTS.lines().next().unwrap_or_default();
        self.root().join(jupyterlab.replace("==", "-"))
    }

    /// The Python that has Jupyter, shut off from the user's own packages.
    pub fn python(&self) -> Command {
        let program = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };
        let mut command = Command::new(self.venv().join(program));
        command.args(["-I", "-X", "utf8"]);
        command
    }

    /// The command that runs one of the scripts in `python/`.
    pub fn script(&self, name: &str) -> Result<Command> {
        // Each version has its own folder, since a registered kernel goes on using an older one.
        let folder =
            self.root().join("scripts").join(files::digest(SCRIPTS.map(|(_, text)| text).concat()));
        for (file, text) in SCRIPTS {
            files::update(&folder.join(file), text.as_bytes())?;
        }
        let mut python = self.python();
        python.arg(folder).arg(name);
        Ok(python)
    }

    /// An upgrade of the system's Python can break a finished environment, so this tries it.
    pub(super) fn has_jupyter(&self) -> bool {
        let probe = "import importlib.util as u; assert u.find_spec('jupyterlab')";
        fs::read_to_string(self.venv().join(COMPLETE)).is_ok_and(|text| text == REQUIREMENTS)
            && answer(self.python().args(["-c", probe])).is_some()
    }

    pub(super) fn install_jupyter(&self, python: &str) -> Result<()> {
        // Another frogs may have done it while this one waited.
        if self.has_jupyter() {
            return Ok(());
        }
        let _step = progress::step("Installing JupyterLab");
        // A half-made environment is made again. pip keeps what it had downloaded.
        process::run(Command::new(python).args(["-I", "-m", "venv", "--clear"]).arg(self.venv()))
            .context("cannot make a Python environment for JupyterLab")?;
        process::run(
            self.python()
                .args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check"])
                // Python compiles the few modules that are used when it meets them.
                .arg("--no-compile")
                .args(REQUIREMENTS.lines())
                .env("PIP_USER", "0"),
        )
        .context("cannot install JupyterLab. This step needs the network")?;
        files::write(&self.venv().join(COMPLETE), REQUIREMENTS)
    }
}
