//! The notebooks' kernel, through the Python tests in `tests/kernel/`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::*;

/// Runs a module of tests from `folder`, with the Python that has Jupyter.
fn python(module: &str, folder: &Path) -> Command {
    let mut tools = fs::read_dir(installed_cache()).unwrap().map(|entry| entry.unwrap().path());
    let venv =
        tools.find(|it| it.file_name().unwrap().to_string_lossy().starts_with("jupyterlab-"));
    let program = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };
    let folders = ["tests/kernel", "benches"].map(|part| Path::new(PROJECT).join(part));
    let mut python = Command::new(venv.unwrap().join(program));
    python.args(["-B", "-m", "unittest", module]).current_dir(folder);
    python.env("PYTHONPATH", std::env::join_paths(folders).unwrap());
    python.env("FROGS_BIN", env!("CARGO_BIN_EXE_frogs"));
    python
}

#[cfg(unix)]
#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn frogs_lab_keeps_a_kernel_warm() {
    let course = Course::new();
    course.notebook("01-one", &[text("# One")]);
    exits(0, &mut python("warm", &course.root));
}

#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn after_setup_with_no_course_a_notebook_runs_in_any_folder_and_slips_are_explained() {
    let folder = tempfile::tempdir().unwrap();
    let (cache, jupyter) = (folder.path().join("cache"), folder.path().join("jupyter"));
    cache_with(&cache, &["evcxr-", "jupyterlab-"]);
    let mut setup = frogs(&folder, &["setup"]);
    setup.env("FROGS_CACHE", &cache).env("JUPYTER_DATA_DIR", &jupyter).env("FROGS_WASM", "off");
    has(&exits(0, &mut setup), "now have the kernel \"Rust (frogs)\"");

    let downloads = folder.path().join("My Downloads");
    fs::create_dir(&downloads).unwrap();
    // An editor that is opened from the desktop may not have Rust on its PATH.
    exits(0, python("registered", &downloads).env("JUPYTER_DATA_DIR", jupyter).env("PATH", ""));
}

#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn setup_keeps_the_users_own_rust_kernel_and_copies() {
    let course = Course::new();
    course.notebook("01-one", &[text("# One")]);
    course.notebook("02-two", &[text("# Two")]);
    // It was saved in Latin-1, so it cannot be read as text.
    course.write("own/kernels/rust/kernel.json", b"caf\xe9");
    course.write("my-notebooks/01-one.ipynb", "my answers");
    let cache = course.root.with_file_name("cache");
    cache_with(&cache, &["evcxr-", "jupyterlab-"]);
    let mut setup = course.frogs(&["setup"]);
    setup.env("FROGS_CACHE", cache).env("JUPYTER_DATA_DIR", course.root.join("own"));
    for _ in 0..2 {
        has(&exits(0, &mut setup), "Your own Rust kernel is kept");
    }
    let theirs = course.root.join("own/kernels/rust/kernel.json");
    assert_eq!(fs::read(theirs).unwrap(), b"caf\xe9");
    course.write("own/kernels/rust/kernel.json", "theirs");
    has(&exits(0, &mut setup), "Your own Rust kernel is kept");
    assert_eq!(course.read("own/kernels/rust/kernel.json"), "theirs");
    has(&course.read("own/kernels/frogs/kernel.json"), "Rust (frogs)");
    has(&course.read("own/labextensions/frogs/package.json"), "entry.js");
    assert_eq!(course.read("my-notebooks/01-one.ipynb"), "my answers");
    has(&course.read("my-notebooks/02-two.ipynb"), "# Two");
}

#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn setup_sees_a_rust_kernel_wherever_jupyter_would() {
    let course = Course::new();
    course.notebook("01-one", &[text("# One")]);
    course.write("env/share/jupyter/kernels/Rust/kernel.json", "theirs");
    let cache = course.root.with_file_name("cache");
    cache_with(&cache, &["evcxr-", "jupyterlab-"]);
    for (variable, folder) in
        [("JUPYTER_PATH", "env/share/jupyter"), ("VIRTUAL_ENV", "env"), ("CONDA_PREFIX", "env")]
    {
        let (mut setup, own) = (course.frogs(&["setup"]), course.root.join(variable));
        setup.env("FROGS_CACHE", &cache).env("JUPYTER_DATA_DIR", &own);
        has(&exits(0, setup.env(variable, course.root.join(folder))), "Your own Rust kernel");
        assert!(own.join("kernels/frogs").exists() && !own.join("kernels/rust").exists());
    }
}
