//! The first-time set-up, with stand-ins for the programs that it calls.

use std::path::Path;
use std::process::Command;

use crate::support::*;

const PYTHON: (&str, &str) = ("python3", "echo Python 3.12.1");
const CARGO: (&str, &str) = ("cargo", "echo cargo 1.95.0");
const RUSTC: (&str, &str) = ("rustc", "echo rustc 1.95.0");

/// A command whose cache lacks only evcxr, and for which `cargo install` is this shell script.
fn installing_by(course: &Course, script: &str, arguments: &[&str]) -> Command {
    let cargo = format!("[ $1 = install ] || exec '{}' \"$@\"\n{script}", env!("CARGO"));
    course.program("bin/cargo", &cargo);
    let cache = course.root.with_file_name("cache");
    cache_with(&cache, &["jupyterlab-"]);
    // The user may have an evcxr beside their Rust, which must not be found.
    let mut path = vec![course.root.join("bin"), Path::new(env!("CARGO")).with_file_name("")];
    path.extend(["/usr/bin", "/bin"].map(Into::into));
    let mut frogs = course.frogs(arguments);
    frogs.env("PATH", std::env::join_paths(path).unwrap()).env("FROGS_CACHE", cache);
    frogs.env("JUPYTER_DATA_DIR", course.root.join("own"));
    frogs
}

/// `frogs lab` with an empty cache, and only these shell scripts on PATH.
fn lab_with(course: &Course, programs: &[(&str, &str)]) -> Command {
    for (name, script) in programs {
        course.program(&format!("bin/{name}"), script);
    }
    let mut lab = course.frogs(&["lab", "--no-open", "--port", "0"]);
    lab.env("PATH", course.root.join("bin")).env("FROGS_CACHE", course.root.join("cache"));
    lab.env_remove("RUST_SRC_PATH");
    lab
}

#[test]
fn whatever_is_missing_is_named_before_anything_is_installed() {
    let no_venv = ("python3", "[ $1 = --version ] && echo Python 3.12.1");
    let no_linker = ("rustc", "[ $1 = --version ] && echo rustc 1.95.0");
    for (programs, message) in [
        (&[CARGO, RUSTC][..], "no Python was found"),
        (&[("python3", "echo Python 3.6.9"), CARGO, RUSTC], "but `python3` is Python 3.6.9"),
        (&[no_venv, CARGO, RUSTC], "apt install python3-venv"),
        (&[PYTHON], "need cargo and rustc"),
        (&[PYTHON, CARGO, ("rustc", "echo rustc 1.91.0")], "rustup update"),
        (&[PYTHON, CARGO, no_linker], "Rust cannot link a program"),
        (&[PYTHON, CARGO, RUSTC], "rustup component add rust-src"),
        (&[PYTHON, CARGO, RUSTC, ("rustup", "echo read-only >&2; exit 1")], "read-only"),
    ] {
        let messages = exits(2, &mut lab_with(&Course::new(), programs));
        has(&messages, message);
        assert!(!messages.contains("Setting up"), "{messages}");
    }
}

#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn the_book_is_readable_during_the_long_build_which_resumes_after_ctrl_c() {
    let course = Course::new();
    // It waits the first time, and tells of the second.
    let install = r#"until [ $1 = --target-dir ]; do shift; done
        [ -d "$2" ] && { echo found the earlier build >&2; exit 1; }
        mkdir -p "$2"; echo $$ > pid.part; mv pid.part pid; exec sleep 600"#;
    let mut lab = installing_by(&course, install, &["lab", "--no-open", "--port", "0"]);
    let mut server = Server::start(&mut lab);
    let (book, _) = server.address("The book");
    eventually("the build starts", || course.root.join("pid").exists());
    has(&request("GET", &book, "/").1, "Come in.");
    assert_eq!(server.press_ctrl_c(), Some(0));
    exits(1, Command::new("sh").args(["-c", &format!("kill -0 {}", course.read("pid"))]));

    let messages = exits(2, &mut lab);
    has(&messages, "found the earlier build");
    assert!(!messages.contains("Installing JupyterLab"), "{messages}");
}

const NO_COMPILING: &str = "echo asked to compile >&2; exit 1";

/// A script that stands for the real evcxr.
fn real_evcxr() -> String {
    format!("exec '{}' \"$@\"", installed_cache().join("evcxr-0.22.0/bin/evcxr_jupyter").display())
}

#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn the_users_own_evcxr_is_taken_if_it_runs() {
    let course = Course::new();
    let mut setup = installing_by(&course, NO_COMPILING, &["setup"]);
    course.program("bin/evcxr_jupyter", "exit 1");
    let messages = exits(2, &mut setup);
    has(&messages, "Not using your evcxr");
    has(&messages, "asked to compile");
    course.program("bin/evcxr_jupyter", &real_evcxr());
    has(&exits(0, &mut setup), "Using your evcxr");
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn a_download_is_made_only_when_asked_for_and_kept_only_if_it_runs() {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;

    const NAME: &str = "evcxr_jupyter-v0.22.0-x86_64-unknown-linux-gnu";
    let course = Course::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut setup = installing_by(&course, NO_COMPILING, &["setup"]);
    setup.env("FROGS_EVCXR_RELEASES", format!("http://{}", listener.local_addr().unwrap()));
    setup.env("NO_PROXY", "127.0.0.1");
    assert!(!exits(2, &mut setup).contains("its makers built"));

    let archive = |script: &str| {
        course.program(&format!("{NAME}/evcxr_jupyter"), script);
        let mut tar = Command::new("tar");
        tar.args(["-czf", "-", NAME]).current_dir(&course.root).output().unwrap().stdout
    };
    let replies = [
        ("404 Gone", vec![]),
        ("200 OK", b"torn".into()),
        ("200 OK", archive("exit 1")),
        ("200 OK", archive(&real_evcxr())),
    ];
    let server = std::thread::spawn(move || {
        for (status, body) in replies {
            let (mut stream, _) = listener.accept().unwrap();
            let lines = BufReader::new(&stream).lines().map(Result::unwrap);
            let request = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
            has(&request[0], &format!("GET /v0.22.0/{NAME}.tar.gz"));
            write!(stream, "HTTP/1.0 {status}\r\n\r\n").unwrap();
            stream.write_all(&body).unwrap();
        }
    });
    setup.arg("--download-evcxr");
    for reason in ["404", "cannot fetch", "did not start"] {
        let messages = exits(2, &mut setup);
        has(&messages, reason);
        has(&messages, "asked to compile");
    }
    has(&exits(0, &mut setup), "Using the evcxr that its makers built");
    server.join().unwrap();
}

#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn where_a_let_fails_the_kernel_takes_a_known_rust_and_says_so() {
    let course = Course::new();
    course.notebook("01-one", &[text("# One"), code("let list = vec![frogs::answer()]; list")]);
    // evcxr can make no more of a standard library that it cannot read than of one that is too new.
    course.write("too new/core/src/lib.rs", "");
    let own = Command::new("rustc").arg("--print=sysroot").output().unwrap().stdout;
    let own = String::from_utf8(own).unwrap();
    let mut refresh = installing_by(&course, NO_COMPILING, &["refresh"]);
    cache_with(&course.root.with_file_name("cache"), &["evcxr-0"]);
    refresh.env("RUST_SRC_PATH", course.root.join("too new"));
    for conda in ["micromamba", "mamba", "conda"] {
        course.program(&format!("bin/{conda}"), "exit 1");
    }
    course.program("bin/rustup", "echo no network >&2; exit 1");
    has(&exits(2, &mut refresh), "Rust 1.96 cannot take its place");
    let rustup = format!("case $1 in run) echo '{}';; which) exit 1;; esac", own.trim());
    course.program("bin/rustup", &rustup);
    has(&exits(0, &mut refresh), "so the notebooks use Rust 1.96");
    has(&course.read("notebooks/01-one.ipynb"), "[15]");
    assert!(!exits(0, &mut refresh).contains("Trying the kernel"));
}
