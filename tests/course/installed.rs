//! A teacher installs `frogs`, has no checkout, and makes a course of their own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use serde_json::Value;

use crate::support::*;

const NOTEBOOK: &str = "notebooks/01-the-puzzle.ipynb";

/// The trials share one build folder, so they take turns.
static TURN: Mutex<()> = Mutex::new(());

fn command(program: impl AsRef<Path>, folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(arguments).current_dir(folder).env_remove("CARGO_MANIFEST_DIR");
    command
}

/// Where the compiled dependencies are kept from one trial to the next.
fn target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("installed")
}

fn cargo(folder: &Path, arguments: &[&str]) {
    exits(0, command(env!("CARGO"), folder, arguments).env("CARGO_TARGET_DIR", target()));
}

/// A git repository of the project as it now is, with a name that no other has.
fn checkout() -> tempfile::TempDir {
    let copy = tempfile::tempdir().unwrap();
    let list = ["ls-files", "--cached", "--others", "--exclude-standard"];
    let listed = command("git", PROJECT.as_ref(), &list).output().unwrap().stdout;
    for name in str::from_utf8(&listed).unwrap().lines() {
        let (from, to) = (Path::new(PROJECT).join(name), copy.path().join(name));
        if from.is_file() {
            fs::create_dir_all(to.parent().unwrap()).unwrap();
            fs::copy(from, to).unwrap();
        }
    }
    let author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
    for step in [&["init"][..], &["add", "."], &["commit", "--no-gpg-sign", "-m", "Copy"]] {
        exits(0, command("git", copy.path(), &author).args(step));
    }
    // Cargo would take an earlier trial's program for this one: it ignores the dates in a git source.
    cargo(copy.path(), &["clean", "--package", "frogs"]);
    copy
}

fn install(home: &Path, source: [&str; 2]) {
    cargo(home, &[&["install", "--debug", "--locked", "--root", "."], &source[..]].concat());
}

fn change(file: PathBuf, old: &str, new: &str) {
    let text = fs::read_to_string(&file).unwrap();
    assert!(text.contains(old), "no {old:?} in {file:?}");
    fs::write(file, text.replacen(old, new, 1)).unwrap();
}

/// Follows `book/src/teachers/own-course.md` with the program in `home`, and returns the course.
fn make_a_course(home: &Path) -> PathBuf {
    let (program, root) = (home.join("bin/frogs"), home.join("my course"));
    exits(0, &mut command(&program, home, &["new", "my course"]));
    let frogs = |arguments: &[&str]| exits(0, &mut command(&program, &root, arguments));

    change(root.join(NOTEBOOK), "puzzle = Puzzle::classic(3)", "puzzle = Puzzle::sides(4, 2)");
    let question = "[[question]]\nkind = 'how-many'\nof = 'jumps'\npuzzle = 4\n\
                    prompt = 'How often do {n} newts jump?'\n\n[[question]]";
    change(root.join("exercises/course/01.toml"), "[[question]]", question);
    let changes = ["start = &quot;FFFF_TT&quot;", "How often do 4 newts jump?"];
    let shown = |page: &str| {
        let text = fs::read_to_string(root.join(page)).unwrap();
        changes.map(|change| text.contains(change))
    };
    assert_eq!(shown(NOTEBOOK), [false; 2]);
    has(&frogs(&["refresh", "--quick", NOTEBOOK]), "outputs stored");
    frogs(&["refresh", "--quick", add_the_guides_lesson(&root)]);
    let messages = frogs(&["book", "--out", "site"]);
    has(&fs::read_to_string(root.join("site/15-one-frog.html")).unwrap(), "for <math>");
    assert_eq!(shown("site/01-the-puzzle.html"), [true; 2]);
    let boards = fs::read(root.join("site/theme/play/frogs.wasm")).unwrap();
    assert!(boards.starts_with(b"\0asm"), "{messages}");

    frogs(&["worksheet", "exercises/course/01.toml", "--out", "sheets"]);
    assert!(shown("sheets/worksheet.html")[1]);
    root
}

#[test]
#[ignore = "compiles for several minutes"]
fn from_a_package() {
    let _turn = TURN.lock();
    let (checkout, home) = (checkout(), tempfile::tempdir().unwrap());
    cargo(checkout.path(), &["package", "--locked", "--no-verify"]);
    let name = concat!("frogs-", env!("CARGO_PKG_VERSION"));
    let package = target().join(format!("package/{name}.crate"));
    exits(0, command("tar", home.path(), &["-xzf"]).arg(package));
    install(home.path(), ["--path", name]);
    checkout.close().unwrap();
    fs::remove_dir_all(home.path().join(name)).unwrap();
    let root = make_a_course(home.path());

    // What the Pages workflow runs, where no `frogs` is installed.
    let workflow = fs::read_to_string(root.join(".github/workflows/pages.yml")).unwrap();
    let line = workflow.lines().find_map(|line| line.trim().strip_prefix("run: cargo ")).unwrap();
    fs::remove_dir_all(root.join("site")).unwrap();
    cargo(&root, &Vec::from_iter(line.split(' ')));
    assert!(fs::read_to_string(root.join("site/01-the-puzzle.html")).unwrap().contains("FFFF_TT"));
}

#[test]
#[ignore = "compiles for several minutes"]
fn from_a_git_url() {
    let _turn = TURN.lock();
    let (checkout, home) = (checkout(), tempfile::tempdir().unwrap());
    install(home.path(), ["--git", &format!("file://{}", checkout.path().display())]);
    // Cargo keeps a checkout of its own, which must go too.
    let name = checkout.path().file_name().unwrap().to_str().unwrap().to_lowercase();
    for kept in ["git/db", "git/checkouts"].map(|part| Path::new(env!("CARGO_HOME")).join(part)) {
        let mut copies = fs::read_dir(kept).unwrap().map(Result::unwrap);
        let ours =
            copies.find(|it| it.file_name().to_string_lossy().to_lowercase().starts_with(&name));
        fs::remove_dir_all(ours.unwrap().path()).unwrap();
    }
    checkout.close().unwrap();
    let root = make_a_course(home.path());

    // A pupil's copy of the changed lesson runs too.
    let lab = ["lab", "--no-open", "--port=0"];
    let mut lab = Server::start(&mut command(home.path().join("bin/frogs"), &root, &lab));
    let (book, _) = lab.address("The book");
    assert!(request("GET", &book, "/01-the-puzzle.html").1.contains("FFFF_TT"));
    let (jupyter, page) = lab.address("JupyterLab");
    let token = page.split_once("token=").unwrap().1;
    let (_, copy) =
        request("GET", &jupyter, &format!("/api/contents/01-the-puzzle.ipynb?token={token}"));
    let copy: Value = serde_json::from_str(copy.split_once("\r\n\r\n").unwrap().1).unwrap();
    has(&copy["content"]["cells"].to_string(), "Puzzle::sides(4, 2)");
    assert_eq!(lab.press_ctrl_c(), Some(0));
    let pupils = ["refresh", "--quick", "my-notebooks/01-the-puzzle.ipynb"];
    has(&exits(0, &mut command(home.path().join("bin/frogs"), &root, &pupils)), "outputs stored");
}
