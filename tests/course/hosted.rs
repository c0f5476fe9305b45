//! The scripts that Binder and a dev container run, in a new course with a clean environment.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::support::*;

/// What reaches a script: where Rust is, and how to reach the registries.
const KEPT: [&str; 6] = [
    "CARGO_HOME",
    "RUSTUP_HOME",
    "SSL_CERT_FILE",
    "PIP_CERT",
    "CARGO_HTTP_CAINFO",
    "RUSTUP_TOOLCHAIN",
];

/// Runs a script of the course in `root`, and then a lesson in the kernel that it registered.
fn sets_up(script: &str, root: &Path, home: &Path) {
    exits(0, frogs(PROJECT, &["new"]).arg(root));
    // An evcxr on PATH is taken up, which saves compiling one.
    let evcxr = installed_cache().join("evcxr-0.22.0/bin");
    let path = env::var_os("PATH").unwrap();
    let path = env::join_paths(env::split_paths(&path).chain([evcxr])).unwrap();
    let clean = |program: &Path| {
        let mut command = Command::new(program);
        command.env_clear().envs(env::vars().filter(|(name, _)| KEPT.contains(&name.as_str())));
        command.env("HOME", home).env("PATH", &path).current_dir(root);
        command
    };
    exits(0, clean("bash".as_ref()).arg(script));

    let cache = home.join(if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" });
    let mut jupyter = clean(&cache.join("frogs/jupyterlab-4.5.11/bin/jupyter"));
    exits(0, jupyter.args(["execute", "--inplace", "my-notebooks/01-the-puzzle.ipynb"]));
    has(
        &fs::read_to_string(root.join("my-notebooks/01-the-puzzle.ipynb")).unwrap(),
        "Solved in 15 moves",
    );
}

#[test]
#[ignore = "compiles for several minutes"]
fn on_binder_where_the_course_is_the_home_folder() {
    let home = tempfile::tempdir().unwrap();
    sets_up(".binder/postBuild", home.path(), home.path());
}

#[test]
#[ignore = "compiles for several minutes"]
fn in_a_dev_container() {
    let (home, root) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    sets_up(".devcontainer/create.sh", root.path(), home.path());
}
