//! Small courses to try the commands on, and ways to talk to what they start.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

pub const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
pub const SET_UP: &str = "use frogs::*;";

const LIBRARY: &str = r#"
pub struct Picture(pub u32);
impl Picture {
    pub fn evcxr_display(&self) {
        eprintln!("searching: process {}", std::process::id());
        println!("EVCXR_BEGIN_CONTENT text/html\n<p>{}</p>\nEVCXR_END_CONTENT", self.0);
    }
}
pub fn answer() -> u32 { 15 }
"#;

/// A course with the project's book settings and a tiny library, on a path with spaces.
pub struct Course {
    pub root: PathBuf,
    _folder: TempDir,
}

impl Course {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("a teacher's course");
        fs::create_dir_all(root.join("notebooks")).unwrap();
        let root = if cfg!(unix) { root.canonicalize().unwrap() } else { root };
        let course = Self { root, _folder: folder };
        let book = Path::new(PROJECT).join("book");
        for file in files_below(&book) {
            let name = file.strip_prefix(&book).unwrap();
            if !name.starts_with("book") && name.extension().is_some_and(|end| end != "md") {
                course.write(Path::new("book").join(name), fs::read(&file).unwrap());
            }
        }
        course.write(
            "book/src/SUMMARY.md",
            "[Welcome](welcome.md)\n\n- [The notebooks]()\n- [Last](last.md)\n",
        );
        course.write("book/src/welcome.md", "# Welcome\n\nCome in.\n");
        course.write("book/src/last.md", "# Last\n\nGoodbye, $x_1$.\n");
        course.write(
            "vendor/frogs/Cargo.toml",
            "[package]\nname = 'frogs'\nedition = '2024'\n[features]\nfull = []\nplot = []",
        );
        course.write("vendor/frogs/src/lib.rs", LIBRARY);
        course
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.root.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    #[cfg(unix)]
    pub fn program(&self, name: &str, script: &str) {
        self.write(name, format!("#!/bin/sh\n{script}\n"));
        let runnable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        fs::set_permissions(self.root.join(name), runnable).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.root.join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn notebook(&self, stem: &str, cells: &[Value]) {
        let notebook = json!({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": cells});
        self.write(format!("notebooks/{stem}.ipynb"), notebook.to_string());
    }

    pub fn frogs(&self, arguments: &[&str]) -> Command {
        frogs(&self.root, arguments)
    }
}

pub fn frogs(folder: impl AsRef<Path>, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_frogs"));
    command.args(arguments).current_dir(folder);
    command
}

pub fn text(source: &str) -> Value {
    json!({"cell_type": "markdown", "metadata": {}, "source": source})
}

pub fn code(source: &str) -> Value {
    json!({"cell_type": "code", "metadata": {}, "source": source})
}

pub fn tagged(tag: &str, mut cell: Value) -> Value {
    cell["metadata"]["tags"] = json!([tag]);
    cell
}

/// Adds the lesson that a course's own guide spells out, and gives its path.
pub fn add_the_guides_lesson(root: &Path) -> &'static str {
    let read = |name| fs::read_to_string(root.join(name)).unwrap();
    let (path, guide) = ("notebooks/15-one-frog.ipynb", read("book/src/teachers/own-course.md"));
    let mut blocks = guide.split("```toml\n").skip(1).flat_map(|rest| rest.split("```").next());
    fs::write(root.join("exercises/course/15.toml"), blocks.next().unwrap()).unwrap();
    let line = format!("lessons = [{}", blocks.next().unwrap());
    let groups = read("book/src/lessons.toml").replacen("lessons = [", &line, 1);
    fs::write(root.join("book/src/lessons.toml"), groups).unwrap();
    let cells = guide.lines().filter_map(|row| {
        match Vec::from_iter(row.split('|').map(|it| it.trim_matches([' ', '`'])))[..] {
            [_, "Markdown", tag, source, _] => Some(tagged(tag, text(source))),
            [_, "Code", _, source, _] => Some(code(source)),
            _ => None,
        }
    });
    let notebook = json!({"nbformat": 4, "cells": Vec::from_iter(cells)});
    fs::write(root.join(path), notebook.to_string()).unwrap();
    path
}

/// A code cell with a stored result.
pub fn showing(source: &str, data: Value) -> Value {
    let mut cell = code(source);
    cell["outputs"] = json!([{"output_type": "execute_result", "metadata": {}, "data": data}]);
    cell
}

/// Runs a command, checks its exit status, and returns its messages.
#[track_caller]
pub fn exits(status: i32, command: &mut Command) -> String {
    let output = command.output().unwrap();
    let messages = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(output.status.code(), Some(status), "{messages}");
    messages
}

#[track_caller]
pub fn has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

pub fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

/// The tool cache, with the tools in it.
pub fn installed_cache() -> &'static Path {
    static CACHE: std::sync::LazyLock<PathBuf> = std::sync::LazyLock::new(|| {
        let course = Course::new();
        course.notebook("01-empty", &[text("# Empty")]);
        exits(0, &mut course.frogs(&["refresh"]));
        std::env::var_os("FROGS_CACHE")
            .map_or_else(|| dirs::cache_dir().unwrap().join("frogs"), PathBuf::from)
    });
    &CACHE
}

/// Makes a new cache that borrows the installed tools whose names start with these words.
pub fn cache_with(cache: &Path, tools: &[&str]) {
    fs::create_dir_all(cache).unwrap();
    for entry in fs::read_dir(installed_cache()).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if tools.iter().any(|tool| name.starts_with(tool)) {
            #[cfg(unix)]
            std::os::unix::fs::symlink(entry.path(), cache.join(name)).unwrap();
            // A junction needs no privilege, as a symbolic link would.
            #[cfg(windows)]
            exits(
                0,
                Command::new("cmd")
                    .args(["/C", "mklink", "/J"])
                    .arg(cache.join(name))
                    .arg(entry.path()),
            );
        }
    }
}

#[cfg(unix)]
#[track_caller]
pub fn eventually(what: &str, mut done: impl FnMut() -> bool) {
    for _ in 0..3000 {
        if done() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    panic!("never happened: {what}");
}

/// A `frogs` that keeps running. It is killed when dropped.
pub struct Server {
    pub child: Child,
    output: BufReader<ChildStdout>,
}

impl Server {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self { child, output }
    }

    /// The next address that it prints, as `127.0.0.1:port` and the rest.
    pub fn address(&mut self, label: &str) -> (String, String) {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        let address = line.trim().strip_prefix(&format!("{label}: http://"));
        let address = address.unwrap_or_else(|| panic!("expected {label}, got {line:?}"));
        let (host, rest) = address.split_at(address.find('/').unwrap());
        assert!(host.starts_with("127.0.0.1:"), "{host} is not loopback");
        (host.into(), rest.into())
    }

    #[cfg(unix)]
    pub fn press_ctrl_c(&mut self) -> Option<i32> {
        exits(0, Command::new("sh").args(["-c", &format!("kill -INT {}", self.child.id())]));
        self.child.wait().unwrap().code()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The status and the whole text of the reply to one HTTP request.
pub fn request(method: &str, host: &str, path: &str) -> (u16, String) {
    let mut stream = TcpStream::connect(host).unwrap();
    stream.set_read_timeout(Some(std::time::Duration::from_secs(300))).unwrap();
    write!(stream, "{method} {path} HTTP/1.0\r\nHost: {host}\r\nContent-Length: 0\r\n\r\n")
        .unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    (reply.split(' ').nth(1).unwrap().parse().unwrap(), reply)
}
