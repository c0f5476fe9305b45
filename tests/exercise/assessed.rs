//! Points, multiple choice, the teacher's own marks, and formulas.

use frogs::exercise::{Exercise, Grade};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::marking::{fields, pupils};
use crate::{ask, for_pupils, has};

const TEST: &str = "puzzle = 3\n[[question]]\nkind = 'how-many'\npoints = 2\n\
    [[question]]\nkind = 'choice'\nprompt = 'Jumps?'\nchoices = ['{slides}', '{jumps}', 'Nobody knows']\nanswer = 'b'\n\
    [[question]]\nkind = 'free'\nprompt = 'Why?'\npoints = 3";

fn exercise() -> Exercise {
    Exercise::from_toml(TEST).unwrap()
}

fn marked(table: &str, names: &[&str]) -> Value {
    fields(&pupils(exercise().mark(table, &[])), names)
}

#[test]
fn the_total_includes_the_teachers_marks() {
    let table = "name;q1;q2;q3;Q3 Mark;q1 mark\nA;15;B;Because;2,5;\nB;14;9;Just so;;\nC;15;A;;;\nD;?!;B;x;3/3;1\nE;15;B;x;4;";
    assert_eq!(
        marked(table, &["right", "out_of", "points", "points_out_of", "to_mark"]),
        json!([
            [2, 2, 5.5, 6, 0],
            [1, 2, 1, 6, 1],
            [1, 2, 2, 6, 0],
            [1, 2, 5, 6, 0],
            [2, 2, 3, 6, 1]
        ])
    );
    let report = exercise().mark(table, &[]).unwrap();
    has(&report, "A: 2 of 2 right, 5.5 of 6 points\n");
    has(&report, "B: 1 of 2 right, 1 of 6 points with 1 still to mark");
    has(&report, "The mark `4` for q3 is not counted. It must be a number from 0 to 3.");
}

#[test]
fn the_csv_can_be_given_marks_and_marked_again() {
    let csv =
        exercise().mark("name,Student ID,q1,q2,q3\nA,007,15,B,Because", &[]).unwrap().to_csv();
    assert!(csv.starts_with("name,points,points out of,id,"), "{csv}");
    has(&csv, "q3 comment,q3 mark\n");
    let filled = csv.replace("unmarked,,", "unmarked,,2");
    assert_eq!(marked(&filled, &["points", "id"]), json!([[5, "007"]]));
}

#[test]
fn what_was_not_marked_stays_so_when_the_csv_is_marked_again() {
    let line = exercise().answer_line(&["15", "B"]);
    for table in [
        format!("name,line\nA,{line}\nB,I was away\nC,{}", &line[..40]),
        "name,q2\nA,B\nB,".to_string(),
        "name,q1\nA,2026-03-04\nB,2".to_string(),
    ] {
        let csv = exercise().mark(&table, &[]).unwrap().to_csv();
        assert_eq!(exercise().mark(&csv, &[]).unwrap().to_csv(), csv);
    }
    let doubted = "name,q1,q1 grade,q1 comment\nA,14,unreadable,Not marked. It may be to q2.";
    assert_eq!(marked(doubted, &["answers"])[0][0][0]["grade"], "unreadable");
    let mixed = "name,notes,q1\nA,On version 2.,15";
    has(exercise().mark(mixed, &[]).unwrap(), "Not marked. Its note names a version");
    // As release c7173ee wrote it.
    let stored = "name,sheet,right,out of,notes,q1,q1 grade,q1 comment,points,points out of,id,email\n\
        't Hart,,1,1,,15,right,,2,2,007,\nB,,,,Not marked. The copied answers are cut short.,,,,,,,";
    assert_eq!(
        marked(stored, &["name", "id", "marked", "notes"]),
        json!([
            ["'t Hart", "007", true, []],
            ["B", "", false, ["Not marked. The copied answers are cut short."]]
        ])
    );
}

#[test]
fn what_a_spreadsheet_would_change_is_guarded() {
    let csv = |text: &str| {
        exercise().mark(&format!("name\tid\tq3\nA\t{text}\t{text}"), &[]).unwrap().to_csv()
    };
    for text in [
        "3-8-15",
        "00123",
        "1e5",
        "3/8",
        "1.50",
        "50%",
        "(4)",
        "9:30",
        "May 4",
        "TRUE",
        "+1",
        "123456789012",
    ] {
        assert_eq!(csv(text).matches(&format!(",'{text},")).count(), 2, "{text}");
    }
    for text in ["15", "-3", "n^2+2n", "May", "s123", "2-3 4-2 5-4 3-5"] {
        assert_eq!(csv(text).matches(&format!(",{text},")).count(), 2, "{text}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(5, 48))]

    #[test]
    fn any_name_id_and_answer_come_back_from_the_csv(text in "[-'=0138/.et\"]{2,7}") {
        let line = exercise().answer_line(&[&text, "", &text]);
        let csv = exercise().mark_lines(&[([text.clone(), text.clone(), line], vec![])]).unwrap().to_csv();
        let again = &marked(&csv, &["name", "id", "answers"])[0];
        prop_assert_eq!(json!([again[0], again[1], again[2][2]["answer"]]), json!([text, text, text]));
        prop_assert_eq!(exercise().mark(&csv, &[]).unwrap().to_csv(), csv);
    }
}

#[test]
fn two_pupils_of_one_name_are_told_apart() {
    let table = "Surname,First name,ID number,Email address,Response 1\nLee,Sam,11,a@example.org,15\nLee,Sam,12,b@example.org,15";
    assert_eq!(
        marked(table, &["name", "id", "email", "flagged"]),
        json!([
            ["Lee Sam", "11", "a@example.org", false],
            ["Lee Sam", "12", "b@example.org", false]
        ])
    );
    has(exercise().mark(table, &[]).unwrap(), "Lee Sam, 12: 1 of 1 right");
    let form = "ID,Start time,Completion time,Email,Name,q1\n1,,,anonymous,Sam,15";
    assert_eq!(marked(form, &["id", "email"]), json!([["", ""]]));
}

#[test]
fn a_choice_is_read_by_its_letter_or_its_words() {
    let grade = |typed| exercise().question(2).unwrap().answer(typed).grade();
    assert_eq!(["B", "b", "(b)", "B.", "9", "B) 9"].map(grade), [Grade::Right; 6]);
    assert_eq!(["A", "6", "nobody knows."].map(grade), [Grade::Wrong; 3]);
    assert_eq!(["D", "A or B", "B) 6", "10"].map(grade), [Grade::Unreadable; 4]);

    let pupils = for_pupils(&exercise());
    assert_eq!(pupils.question(2).unwrap().answer("B").grade(), Grade::Unmarked);
    let line = pupils.answer_line(&["", "B"]);
    assert_eq!(marked(&format!("A\t{line}"), &["points"]), json!([[1]]));
    has(exercise().handout().unwrap().worksheet().unwrap(), "Why? <small>(3 points)</small>");
}

#[test]
fn a_choice_or_points_that_make_no_sense_are_refused() {
    for (keys, cause) in [
        ("kind = 'choice'; prompt = '?'; choices = [1]; answer = 'A'", "2 to 12 choices"),
        ("kind = 'choice'; prompt = '?'; choices = [1, 2]", "Say which choice is right"),
        ("kind = 'choice'; prompt = '?'; choices = [1, 2]; answer = 'C'", "none of the choices"),
        (
            "kind = 'choice'; prompt = '?'; choices = [15, '{moves}']; answer = 'A'",
            "the same as another",
        ),
        ("kind = 'route'; points = -1", "from 0 to 1000"),
        ("kind = 'route'; points = nan", "from 0 to 1000"),
    ] {
        has(ask("3", keys).unwrap_err(), cause);
    }
}

fn with_prompt(top: &str, prompt: &str) -> Exercise {
    let toml = format!(
        "{top}\npuzzle = 1\ntext = {prompt}\n[[question]]\nkind = 'how-many'\nprompt = {prompt}\nhint = {prompt}\nworked = {prompt}"
    );
    Exercise::from_toml(&toml).unwrap()
}

#[test]
fn formulas_are_typeset_where_the_file_asks() {
    let exercise = with_prompt(
        "latex = true",
        r"'For {m}, is it $\frac{n(n+1)}{2}$, $\text{<b>}$, or $5 or $6?'",
    );
    let handout = exercise.handout().unwrap();
    let (sheet, key) = (handout.worksheet().unwrap(), handout.key().unwrap());
    let page = exercise.question(1).unwrap().answer("").html();
    assert_eq!([&sheet, &key, &page].map(|html| html.matches("<mfrac>").count()), [3, 2, 3]);
    ["For 1, is it <math", "&#36;5 or &#36;6?", "&lt;b&gt;"]
        .iter()
        .for_each(|part| has(&page, part));
    assert_eq!(exercise.warnings(), Vec::<String>::new());
}

#[test]
fn latex_that_will_not_be_typeset_gets_a_warning() {
    let stored = with_prompt("", r"'$\frac{n(n+1)}{2}$'");
    assert_eq!(stored.question(1).unwrap().to_string(), r"$\frac22$");
    for (exercise, warning) in [
        (stored, "Question 1: This looks like LaTeX"),
        (with_prompt("", r"'\frac{1}{2}'"), "`text`: This looks like LaTeX"),
        (with_prompt("latex = true", r"'\sqrt n'"), "only between $ signs"),
        (with_prompt("latex = true", r"'\(n^2\)'"), "only between $ signs"),
        (with_prompt("latex = true", r"'$\fraq{1}{2}$'"), "cannot be typeset"),
        (with_prompt("latex = true", r#""$\frac{1}{2}$""#), "single quotes"),
    ] {
        has(exercise.warnings().concat(), warning);
    }
    assert_eq!(with_prompt("", "'It costs $5 or $6.'").warnings(), Vec::<String>::new());
}
