use std::fs;
use std::path::Path;
use std::process::Command;

use frogs::exercise::Exercise;

use crate::has;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The exit status, and all that was printed.
pub fn frogs(folder: &Path, arguments: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_frogs"));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (
        output.status.code().unwrap(),
        if arguments.ends_with("--json") { printed } else { printed.replace('\\', "/") },
    )
}

/// The language and text of each code block on a page of the book.
fn blocks(page: &str) -> Vec<(String, String)> {
    let page = fs::read_to_string(format!("{ROOT}/book/src/{page}")).unwrap();
    let inside = page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    inside.map(|(language, text)| (language.to_string(), text.to_string())).collect()
}

#[test]
fn the_walk_through_works_step_by_step() {
    let folder = tempfile::tempdir().unwrap();
    let (mut exercise, mut commands) = (String::new(), 0);
    let steps = blocks("teachers/adapting.md");
    assert_eq!(steps[0].1, fs::read_to_string(format!("{ROOT}/exercises/starter.toml")).unwrap());
    for (language, text) in steps {
        match language.as_str() {
            "toml" => exercise += &text,
            "diff" => {
                let mut at = 0;
                for (mark, line) in text.split_inclusive('\n').map(|line| line.split_at(1)) {
                    if mark == "-" {
                        at = exercise.find(line).unwrap();
                        exercise.replace_range(at..at + line.len(), "");
                    } else {
                        exercise.insert_str(at, line);
                        at += line.len();
                    }
                }
            }
            "csv" => {
                let table = folder.path().join("monday/answers.csv");
                assert!(text.starts_with(&fs::read_to_string(&table).unwrap()));
                fs::write(table, text).unwrap();
            }
            _ => {
                fs::write(folder.path().join("monday.toml"), &exercise).unwrap();
                let (command, shown) = text.split_once('\n').unwrap();
                assert_eq!(
                    frogs(folder.path(), &command["$ frogs ".len()..]),
                    (0, shown.to_string())
                );
                commands += 1;
            }
        }
    }
    assert_eq!(commands, 2);
}

#[test]
fn the_examples_in_the_reference_are_exercises() {
    let examples = ["exercises", "worksheets", "languages"]
        .map(|page| blocks(&format!("reference/{page}.md")));
    let examples = examples.iter().flatten().filter(|(_, text)| text.contains("[[question]]"));
    let read: Vec<_> = examples.map(|(_, toml)| Exercise::from_toml(toml).unwrap()).collect();
    assert!(read.len() >= 4);
}

#[test]
fn a_changed_file_is_never_overwritten_and_an_unchanged_one_is() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join("out").join(name)).unwrap();
    assert_eq!(frogs(folder.path(), "worksheet 2 --out out").0, 0);
    fs::write(folder.path().join("out/answers.csv"), "a class's work").unwrap();
    fs::write(folder.path().join("out/notebook.ipynb"), "a pupil's work").unwrap();
    has(frogs(folder.path(), "worksheet 4 --out out").1, "The new one is answers-2.csv");
    assert_eq!([read("answers.csv"), read("notebook.ipynb")], ["a class's work", "a pupil's work"]);
    has(read("key.html"), "4 frogs and 4 toads");
    has(read("notebook-2.ipynb"), "FFFF_TTTT");
}

#[cfg(unix)]
#[test]
fn what_a_run_that_was_cut_short_wrote_is_replaced_by_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out");
    frogs(folder.path(), "worksheet 2 --out out");
    // The key is still ours, but lies where no file can be made beside it: the path would be too long.
    let limit = if cfg!(target_os = "linux") { 4096 } else { 1024 };
    let mut far = folder.path().canonicalize().unwrap();
    while let room @ 2.. = limit - 8 - far.as_os_str().len() {
        far.push("x".repeat((room - 1).min(200)));
    }
    fs::create_dir_all(&far).unwrap();
    fs::rename(out.join("key.html"), far.join("k")).unwrap();
    std::os::unix::fs::symlink(far.join("k"), out.join("key.html")).unwrap();
    has(frogs(folder.path(), "worksheet 3 --out out").1, "cannot write out/key.html");
    fs::rename(far.join("k"), out.join("key.html")).unwrap();
    fs::write(out.join("answers.csv"), "a class's work").unwrap();
    let printed = frogs(folder.path(), "worksheet 4 --out out").1;
    assert_eq!(printed.matches("Your own").count(), 1, "{printed}");
    has(printed, "Your own answers.csv");
}

#[test]
fn text_is_read_whatever_it_is_called_and_a_guess_at_its_letters_is_owned() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("class.xls"), b"name\tHops=?\nZo\xeb\t4\n").unwrap();
    has(frogs(folder.path(), "mark 2 class.xls").1, "--column");
    let (status, printed) = frogs(folder.path(), "mark 2 class.xls --column hops==q3");
    assert_eq!(status, 0, "{printed}");
    ["`Hops=?` for q3", "1 of 1 right", "class.xls: The file is not Unicode"]
        .iter()
        .for_each(|part| has(&printed, part));
}

#[test]
fn the_blank_table_of_a_bare_puzzles_variants_can_be_marked() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(frogs(folder.path(), "worksheet 3 --out out --variants 16").0, 0);
    let blank = fs::read_to_string(folder.path().join("out/answers.csv")).unwrap();
    fs::write(folder.path().join("filled.csv"), blank.replace(",F2T4,,,", "A,F2T4,,14,8")).unwrap();
    let (status, printed) = frogs(folder.path(), "mark 3 filled.csv --csv");
    assert_eq!((status, printed.matches(",F").count()), (0, 1));
    has(printed, "A,2,5,,,F2T4,2,5");
}

#[test]
fn bad_input_has_status_2_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let impossible = "puzzle = { start = 'F_T', rules.jump = 0 }\n[[question]]\nkind = 'route'";
    fs::write(folder.path().join("mine.toml"), impossible).unwrap();
    fs::write(folder.path().join("class.numbers"), "").unwrap();
    for (arguments, cause) in [
        (
            "worksheet mine.toml --out out",
            "mine.toml: Question 1 (line 2): The puzzle F_T is impossible",
        ),
        ("worksheet mien.toml --out out", "Did you mean mine.toml?"),
        ("worksheet 3 --out out --variants 9999", "1 to 200 variants"),
        ("mark 3 class.numbers", "Export it as CSV"),
    ] {
        let (status, printed) = frogs(folder.path(), arguments);
        assert_eq!(status, 2, "{printed}");
        has(printed, cause);
    }
    assert!(!folder.path().join("out").exists());
}
