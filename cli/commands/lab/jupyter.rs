//! Starting JupyterLab with settings of its own, apart from the user's.

use std::fs::{self, File};
use std::io::BufRead;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde_json::{Value, json, to_value};

use crate::commands::serve::Served;
use crate::course::Course;
use crate::course::notebook::Notebook;
use crate::kernel::{Spec, extension};
use crate::system::process::Running;
use crate::system::{Cache, files, progress};

/// How long it stays up after Ctrl-C, so that a page can save its last change.
const GRACE_SECONDS: u32 = 3;

pub struct Launch<'a> {
    pub course: &'a Course,
    pub kernel: &'a Spec,
    /// Whether to keep a kernel warm for the next notebook.
    pub spare: bool,
    pub notebooks: &'a [Notebook],
    /// The folder that JupyterLab shows.
    pub folder: &'a Path,
    pub book: &'a Served,
    pub port: Option<u16>,
    /// Whether to show the pictures stored in the originals, which Jupyter would otherwise strip.
    pub trust: bool,
}

pub struct Jupyter {
    script: Running,
    log: PathBuf,
}

impl Launch<'_> {
    /// Returns once JupyterLab is listening, with the address that opens the first notebook.
    pub fn start(&self, cache: &Cache) -> Result<(Jupyter, String)> {
        let home = cache
            .root()
            .join("jupyter")
            .join(files::digest(self.folder.as_os_str().as_encoded_bytes()));
        let boards = self.book.boards();
        let _step = progress::step("Starting JupyterLab");
        self.kernel.write(&home.join("data/kernels/rust"))?;
        // An earlier release left an extension of another name, which would save too.
        let _ = fs::remove_dir_all(home.join("data/labextensions"));
        extension::install(&home.join("data"), self.course, boards)?;

        // The log holds the token.
        #[cfg(unix)]
        fs::set_permissions(&home, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        files::write(&home.join("settings/overrides.json"), settings().to_string())?;
        let log = home.join("jupyter.log");
        let mut python = cache.script("lab")?;
        for (name, _) in std::env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"JUPYTER") {
                python.env_remove(name);
            }
        }
        python
            .env("JUPYTER_CONFIG_DIR", home.join("config"))
            .env("JUPYTER_DATA_DIR", home.join("data"))
            .env("JUPYTER_PATH", home.join("data"))
            .env("IPYTHONDIR", home.join("ipython"))
            .stderr(File::create(&log)?);
        let trusted = self.notebooks.iter().filter(|_| self.trust).map(|notebook| &notebook.path);
        let job = json!({
            "folder": to_value(self.folder)?,
            "settings": to_value(home.join("settings"))?,
            "port": self.port,
            "book": self.book.address(""),
            "kernel": self.kernel.to_json()?,
            "spare": self.spare,
            "grace": GRACE_SECONDS,
            "first": self.notebooks.first().map(Notebook::name),
            "trust": to_value(Vec::from_iter(trusted))?,
        });
        let (script, mut output) = Running::script(python, &job)?;
        let jupyter = Jupyter { script, log };
        let mut address = String::new();
        output.read_line(&mut address)?;
        ensure!(address.starts_with("http"), "JupyterLab did not start:\n{}", jupyter.last_words());
        Ok((jupyter, address.trim().to_owned()))
    }
}

/// No news or update prompts.
fn settings() -> Value {
    json!({
        "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": false},
        // `save.js` does this, and two savers would take each other's work for a clash.
        "@jupyterlab/docmanager-extension:plugin": {"autosave": false},
        // Opening and closing notebooks would otherwise pile up kernels, each holding much memory.
        "@jupyterlab/notebook-extension:tracker": {"kernelShutdown": true},
    })
}

impl Jupyter {
    /// Waits until it is shut down from its own File menu.
    pub fn wait(&self) -> Result<()> {
        ensure!(self.script.wait()?.success(), "JupyterLab stopped:\n{}", self.last_words());
        Ok(())
    }

    fn last_words(&self) -> String {
        let log = fs::read_to_string(&self.log).unwrap_or_default();
        let lines: Vec<&str> = log.lines().collect();
        let last = lines[lines.len().saturating_sub(10)..].join("\n");
        format!("{last}\nThe whole log is in {}", self.log.display())
    }
}
