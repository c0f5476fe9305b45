use frogs::Puzzle;
use frogs::exercise::{Exercise, Marks};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{for_pupils, has, shipped};

const SOLVED: &str = "2-3 4-2 5-4 3-5 1-3 2-1 4-2 3-4";

fn exercise() -> Exercise {
    let toml = "title = 'Two a side'\npuzzle = 2\n[[question]]\nkind = 'route'\n\
        [[question]]\nkind = 'how-many'\nof = 'jumps'";
    Exercise::from_toml(toml).unwrap()
}

pub fn pupils(marks: frogs::Result<Marks>) -> Vec<Value> {
    serde_json::from_str(&marks.unwrap().to_json()).unwrap()
}

/// Some fields of each pupil.
pub fn fields(pupils: &[Value], names: &[&str]) -> Value {
    let of = |pupil: &Value| Value::from_iter(names.iter().map(|name| pupil[name].clone()));
    pupils.iter().map(of).collect()
}

/// "Name: right wrong" for each pupil.
pub fn grades(exercise: &Exercise, table: &str) -> Vec<String> {
    let summary = |pupil: &Value| {
        let grades =
            pupil["answers"].as_array().unwrap().iter().map(|one| one["grade"].as_str().unwrap());
        format!("{}: {}", pupil["name"].as_str().unwrap(), grades.collect::<Vec<_>>().join(" "))
    };
    pupils(exercise.mark(table, &[])).iter().map(summary).collect()
}

#[test]
fn a_table_is_read_however_it_was_exported() {
    let rows = |mark: &str| format!("Zoë{mark}{SOLVED}{mark}4\nB{mark}2-3 1-2{mark}8\n");
    for table in [
        format!("name,q1,q2\n{}", rows(",")),
        format!("\u{feff}NAME ; Question 1 ; Q 2\n{}", rows(" ; ")).replace('\n', "\r\n"),
        format!("Class 7, Monday\n\n,,\nYour name\t1. Solve it\t2) Jumps\n\n{}\n\n", rows("\t")),
        format!("```csv\nname,q1,q2\n{}```\n", rows(",")),
        format!("sep=;\nPupil;route;jumps\n{}", rows(";")),
        format!(
            "Timestamp,q2,q2 [Score],Name,Q1\n1/2/2026,4,0,Zoë,\"{SOLVED}\"\n,8,,B,\"2-3,\n1-2\""
        ),
        format!("name,q1,q2\nZoë,\"{SOLVED},4\nname,q1,q2\nB, \"2-3, 1-2\",'8"),
    ] {
        assert_eq!(grades(&exercise(), &table), ["Zoë: right right", "B: wrong wrong"], "{table}");
    }
}

#[test]
fn an_unreadable_answer_is_flagged_and_no_row_is_dropped() {
    let table =
        "name,q1,q2\nA,no idea,4\n,2-3,\nA\nC,4-Mar,2026-01-08\nD,2026-03-04,4\nE,46085,4,5";
    assert_eq!(
        grades(&exercise(), table),
        [
            "A: unreadable right",
            ": wrong blank",
            "A: blank blank",
            "C: unreadable unreadable",
            "D: unreadable right",
            "E: unreadable right"
        ]
    );
    let report = exercise().mark(table, &[]).unwrap().to_string();
    assert_eq!(report.matches("into a date").count(), 4);
    has(&report, "The same name is on line 2");
    has(&report, "Line 7: The row has more cells than the header");
}

#[test]
fn a_table_that_cannot_be_understood_says_why() {
    has(exercise().mark("", &[]).unwrap_err(), "The table is empty");
    has(exercise().mark("A,2-3,4", &[]).unwrap_err(), "no header");
    has(exercise().mark("q1,q2\n2-3,4", &[]).unwrap_err(), "Head the columns `name`");
    has(exercise().mark("name,q1,q2\nTotal,,48", &[]).unwrap(), "a row of totals");
    has(exercise().mark("name,q1,Question 1\nA,2-3,4-3", &[]).unwrap_err(), "both for q1");
    let marks = exercise().mark("name,q1,house\nA,2-3,red", &[]).unwrap();
    assert_eq!(
        marks.notes(),
        [
            "Columns taken: `name` and `q1`.",
            "Columns passed over: `house`.",
            "Not marked, for want of a column: q2."
        ]
    );
}

#[test]
fn the_commonest_mistake_comes_first() {
    let marks = exercise().mark("name,q1,q2\nA,2-3 3-2,8\nB,4-3 3-4,4\nC,2-3 1-2,4", &[]).unwrap();
    has(marks, "Commonest mistakes:\n  2 pupils, q1: moving backward\n  1 pupil, q1:");
}

#[test]
fn a_name_stays_text() {
    let marks = exercise().mark("name,q1,q2\n=1+1,2-3,@x\n\"A\u{1b}[2J\nB\",,", &[]).unwrap();
    has(marks.to_csv(), "\n'=1+1,0,2,,,,0,2,,'2-3,wrong,");
    has(marks.to_csv(), ",'@x,unreadable,");
    has(&marks, "A [2J B: 0 of 2 right");
    assert_eq!(pupils(Ok(marks))[0]["name"], "=1+1");
}

#[test]
fn a_bare_puzzle_gives_the_fields_of_a_check() {
    let table = format!("name,route\nA,{}\nB,2-3 3-2\nC,2-3 1-2\nD,???", SOLVED.replace(' ', ","));
    let marked = pupils(Marks::for_puzzle(&Puzzle::classic(2).unwrap(), &table, &[]));
    assert_eq!(
        fields(&marked, &["solved", "moves", "first_illegal", "lost_at"]),
        json!([
            [true, 8, null, null],
            [false, 1, 2, null],
            [false, 2, null, 2],
            [false, 0, null, null]
        ])
    );
    has(&marked[1]["reason"], "never backward");
    let impossible = Puzzle::row(2, 1, 2).jump(0).build().unwrap();
    assert_eq!(pupils(Marks::for_puzzle(&impossible, &table, &[]))[0]["first_illegal"], 2);
}

#[test]
fn each_pupil_is_marked_against_their_own_sheet() {
    let tiers = shipped("tiers.toml");
    let table = "name,sheet,q2\nA,Support,4\nB,core,4\nC,core f4t2,8\nD,hard,4\nE,,4\n,core,";
    assert_eq!(grades(&tiers, table), ["A: right", "B: wrong", "C: right", "D: ", "E: "]);
    let report = tiers.mark(table, &[]).unwrap();
    has(&report, "There is no sheet `hard`");
    has(&report, "2 rabbits and 2 mice: jumps 4 (found by 1), slides 4 (found by 0)");
}

#[test]
fn copied_answers_name_their_exercise_and_sheet() {
    let tiers = shipped("tiers.toml");
    let sheet = for_pupils(&tiers).sheet("support").unwrap();
    let line = sheet.answer_line(&[&SOLVED.replace(' ', ",\n"), "4", "a | b"]);
    assert_eq!(line.lines().count(), 1);
    for table in [
        format!("Timestamp\tName\tPaste here\n1/2/2026\tA\t{line}"),
        format!("1/2/2026 10:00:00\tA\t{line}"),
        format!("name,answers\nA,{line}"),
    ] {
        assert_eq!(grades(&tiers, &table), ["A: right right unreadable"], "{table}");
        assert_eq!(pupils(tiers.mark(&table, &[]))[0]["answers"][2]["answer"], "a | b");
        assert_eq!(pupils(tiers.mark(&table, &[]))[0]["notes"], json!([]));
    }
    has(
        exercise().mark(&format!("A\t{line}"), &[]).unwrap(),
        "another exercise, `The narrow bridge`",
    );
    has(tiers.mark(&format!("A\t{}", &line[..60]), &[]).unwrap(), "cut short");
    let changed = include_str!("../../exercises/tiers.toml").replace("puzzle = 2", "puzzle = 1");
    let changed = Exercise::from_toml(&changed).unwrap();
    let stale = changed.mark(&format!("A\t{line}"), &[]).unwrap();
    has(&stale, "Not marked. The exercise has changed since");
    has(stale.to_csv(), "\nA,,,,,support,,,Not marked.");
    assert_eq!(pupils(Ok(stale))[0]["marked"], false);
}

#[test]
fn a_hand_in_counts_once_and_a_correction_is_flagged() {
    let [first, second] = ["8", "4"].map(|jumps| exercise().answer_line(&[SOLVED, jumps]));
    let twice = format!("Time\tName\tPaste\n9:00\tA\t{first}\n9:01\ta\t{first}");
    assert_eq!(grades(&exercise(), &twice), ["A: right wrong"]);
    has(exercise().mark(&twice, &[]).unwrap(), "Line 3 has the same name and answers");
    let (cut, third) = (&second[..40], exercise().answer_line(&["", "4"]));
    for (rows, grade, note) in [
        ([&first, &second, &second], "A: right right", "This replaces line 1, which had 1 right"),
        ([&first, &third, &first], "A: right wrong", "This replaces line 2, which had 1 right"),
        (
            [&first, &second, cut],
            "A: right right",
            "Line 3 has the same name, but cannot be marked",
        ),
        ([cut, &second, &second], "A: right right", "line 1, which could not be marked"),
    ] as [([&str; 3], _, _); 4]
    {
        let table = String::from_iter(rows.map(|line| format!("A\t{line}\n")));
        assert_eq!(grades(&exercise(), &table), [grade]);
        has(exercise().mark(&table, &[]).unwrap(), note);
    }
    let head = "Time\tName\tEmail\tPaste\n1/2/2027 1:00:00 PM\tA\ta@example.org";
    for (row, grade) in [
        (format!("A\t{second}"), "A: right right"),
        (format!("A: {second}"), "A: right right"),
        (format!("1/2/2027 2:00:00 PM\tA\ta@example.org\t{second}"), "A: right right"),
        (format!("1/2/2027 10:00:00 AM\tA\ta@example.org\t{second}"), "A: right wrong"),
    ] {
        let table = format!("{head}\t{first}\n{row}");
        assert_eq!(grades(&exercise(), &table), [grade], "{row}");
        has(exercise().mark(&table, &[]).unwrap().to_csv(), "a@example.org");
    }
    has(
        exercise().mark(&format!("A\t{first}B\t{second}"), &[]).unwrap(),
        "Not marked. The row seems to hold two pupils",
    );
    let namesakes = format!("name\tid\tline\nA\t1\t{first}\nA\t2\t{second}");
    assert_eq!(grades(&exercise(), &namesakes).len(), 2);
    for cells in [
        format!("\"{first}\n{second}\""),
        format!("{first} {second}"),
        format!("{first}\t{second}"),
    ] {
        let table = format!("Name\tPaste\nA\t{cells}");
        assert_eq!(grades(&exercise(), &table), ["A: right right"]);
        has(exercise().mark(&table, &[]).unwrap(), "2 different copied lines");
    }
}

#[test]
fn with_no_header_each_name_is_found_beside_its_line() {
    let line = exercise().answer_line(&[&SOLVED.replace(' ', ", "), "4"]);
    for form in ["N\tL", "L\tN", "N,L", "L,N", "N: L", "N L", "L N", "N\nL", "7\tN\tL\t2026-01-08"]
    {
        let rows = ["Zoë", "B"].map(|name| form.replace('N', name).replace('L', &line)).join("\n");
        for table in [rows.clone(), format!("Wie ben je?\tPlak hier\n{rows}")] {
            assert_eq!(
                grades(&exercise(), &table),
                ["Zoë: right right", "B: right right"],
                "{table}"
            );
        }
    }
    assert_eq!(grades(&exercise(), &format!("Who are you?,Paste\nA,{line}")), ["A: right right"]);
    has(
        exercise().mark(&format!("A\tI was away\nB\t{line}"), &[]).unwrap(),
        "Line 1 is taken for a heading: `A I was away`",
    );
}

#[test]
fn a_free_answer_is_quoted_whole() {
    let free =
        Exercise::from_toml("puzzle = 1\n[[question]]\nkind = 'free'\nprompt = 'Why?'").unwrap();
    has(free.mark(&format!("name,q1\nA,{}the end", "so ".repeat(500)), &[]).unwrap(), "so the end");
}

proptest! {
    #![proptest_config(crate::seeded(5, 48))]

    #[test]
    fn any_answers_are_marked_and_every_row_is_kept(
        cells in prop::collection::vec("[-0-9nmx^*/()+=,;:.|\"' \t²é%?FT_]{0,14}", 1..6)
    ) {
        let lesson = shipped("lessons/pattern-to-proof.toml");
        let quoted = |cell: &String| format!(",\"{}\"", cell.replace('"', "\"\"")).repeat(5);
        let rows: String = cells.iter().zip(1..).map(|(cell, n)| format!("A{n}{}\n", quoted(cell))).collect();
        prop_assert_eq!(pupils(lesson.mark(&format!("name,q1,q2,q3,q4,q5\n{rows}"), &[])).len(), cells.len());
        // Unquoted, rows may run together, but the table is still marked.
        let raw = format!("name,q1,q2\nA,{}", cells.join("\nA,"));
        prop_assert!(!pupils(lesson.mark(&raw, &[])).is_empty());
    }
}

#[test]
fn a_report_has_one_language_on_each_line() {
    let questions = "puzzle = 2\nresults = { of = ['jumps'], rows = [2] }\nquestion = [{ kind = 'route' }, \
        { kind = 'how-many', of = 'jumps' }, { kind = 'formula' }, { kind = 'table', rows = [1, 2] }, \
        { kind = 'induction' }, { kind = 'strategy' }]";
    let table =
        "name\tq1\tq2\tq3\tq4\tq5\tq6\nA\t2-3 1-2\t8\tn*n\t3 7\tF^n _ T^n\tslide\nB\t?\tx\tn";
    let report = |language: &str| {
        let exercise = Exercise::from_toml(&format!("language = '{language}'\n{questions}"));
        exercise.unwrap().mark(table, &[]).unwrap().to_string()
    };
    let english = report("en");
    assert_eq!(english.matches("1 pupil, q").count(), 7, "{english}");
    for other in ["es", "fr", "de"].map(report) {
        // The title and the comments are theirs. Every other line starts one of the English report.
        let mut ours = other.lines().skip(1).filter(|line| !line.starts_with("     "));
        assert_eq!(ours.find(|line| !english.lines().any(|it| it.starts_with(line))), None);
    }
}
