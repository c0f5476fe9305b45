//! Finding which column of an export holds what.

use frogs::exercise::Exercise;
use serde_json::json;

use crate::marking::{grades, pupils};
use crate::{has, shipped};

/// Each prompt with its answer.
const ASKED: [(&str, &str); 3] =
    [("What is the number of jumps?", "16"), ("And of slides?", "8"), ("All told?", "24")];

fn exercise() -> Exercise {
    let question = |(of, (prompt, _)): (&str, (&str, &str))| {
        format!("[[question]]\nkind = 'how-many'\nof = '{of}'\nprompt = '{prompt}'\n")
    };
    let all = String::from_iter(["jumps", "slides", "moves"].into_iter().zip(ASKED).map(question));
    Exercise::from_toml(&format!("puzzle = 4\n{all}")).unwrap()
}

#[test]
fn the_exports_of_quizzes_and_forms_are_read() {
    for table in [
        "Last name,First name,State,Grade/10.00,Response 1,Response 2,Response 3\nA,B,Finished,-,16,-,23",
        "Surname,First name,Question 1,Response 1,Right answer 1,Response 2,Response 3\nA,B,Hops?,16,16,-,23",
        "Nachname;Vorname;Bewertung/3,00;Frage 1;Antwort 1;Antwort 2;Antwort 3\nA;B;1,00;Sprünge?;16;-;23",
        "Apellido(s),Nombre,Respuesta 1,Respuesta 2,Respuesta 3\nB,A,16,-,23",
        "Nom,Prénom,Question 1,Réponse 1,Réponse 2,Réponse 3\nA,B,Sauts ?,16,-,23",
        "Id,Email,Name,What is your full name?,Q1,Points - Q1,Q2,Q3\n1,anonymous,,A B,16,0,,23",
        "name,id,attempt,70: All told?,1,71: And of slides?,2,9172: What is the number of jumps?,3,score\nA B,5,1,23,0,,0,16,3,3",
        "1. Your name,2. What is the number of jumps?,3. And of slides?,4. All told?,All told? [Score]\nA B,16,,23,0",
        "First Name,Last Name,Question 1,Answer 1,Question 2,Answer 2,Question 3,Answer 3,Auto Score 3\n\
         A,B,<p>All told?</p>,<p>23&nbsp;</p>,And of slides?,<Unanswered>,What is the number of jumps?,16,0",
        "name,1,2,3\nA B,16,,2",
        "name,1. Slides,2. Jumps,3. Moves\nA B,,16,2",
        "name,Q1,Q2,Q3\nYour name,All told?,And of slides?,What is the number of jumps?\nA B,23,,16",
    ] {
        assert_eq!(grades(&exercise(), table), ["A B: right blank wrong"], "{table}");
    }
    for marks in ["Name,Q. 1 /5.00,Q. 2 /5.00\nA,5.00,4.00", "Name;F 1 /5,00\nA;5,00"] {
        has(exercise().mark(marks, &[]).unwrap_err(), "marks, not answers");
    }
    let swapped = format!("name,1. Hops,2. Steps\n{}B,16,8", "A,8,16\n".repeat(5));
    has(exercise().mark(&swapped, &[]).unwrap_err(), "Few answers in `1. Hops` are right");
    has(exercise().mark("Email,Name,Q1,Q2\nanonymous,,,4", &[]).unwrap(), "has no name");
}

#[test]
fn the_teacher_is_told_what_each_column_was_taken_for() {
    let marks = exercise().mark("Nom,Classe,All told?,q1\nA,7,24,16", &[]);
    has(marks.as_ref().unwrap(), "Columns taken: `Nom` for name, `q1` and `All told?` for q3.");
    assert_eq!(pupils(marks)[0]["columns"], json!({"Nom": "name", "All told?": "q3", "q1": "q1"}));
}

#[test]
fn in_doubt_the_teacher_is_asked_and_their_word_settles_it() {
    for (table, doubt, columns) in [
        (
            "name,9170: Hops,1,9171: Steps,2\nA,16,1.5,8,3",
            "`9170: Hops` may hold the answers to q1",
            &[("hops", "q1"), ("steps", "Q2")][..],
        ),
        ("name,q1,slds\nA,16,8", "`slds` may hold the answers to q2", &[("slds", "q2")]),
        (
            "name,q1,q2,Enjoyed it?\nA,16,8,yes",
            "`Enjoyed it?` may hold the answers to q3",
            &[("enjoyed", "nothing")],
        ),
        ("Leerling,q1,q2\nA,16,8", "the pupils' names", &[("Leerling", "name")]),
        ("name,x,x\nA,16,8", "`#2 x` may hold", &[("#2", "q1"), ("#3", "q2")]),
        (
            "name,Question 1,Answer 1,q2\nA,16,61,8",
            "both for q1",
            &[("Question 1", "q1"), ("Answer", "nothing")],
        ),
        (
            "name,Response 1,Response 2\nA,8,16\nB,8,16",
            "but most in `Response 2` are",
            &[("2", "q1"), ("1", "q2")],
        ),
        (
            "name,Question 1,Answer 1,Question 2,Answer 2\nA,Hops?,16,Steps?,8\nB,Steps?,8,Hops?,16",
            "`Hops?` may hold the answers to q1",
            &[("Hops?", "q1"), ("Steps?", "q2")],
        ),
    ] {
        has(exercise().mark(table, &[]).unwrap_err(), doubt);
        for pupil in pupils(exercise().mark(table, columns)) {
            assert_eq!(json!([pupil["right"], pupil["out_of"]]), json!([2, 2]), "{table}");
        }
    }
    let chosen = |name, role| exercise().mark("name,q1,q2", &[(name, role)]).unwrap_err();
    has(chosen("q", "q1"), "More than one heading has `q`");
    has(chosen("hops", "q1"), "No heading has `hops`");
    has(chosen("q1", "q4"), "cannot hold `q4`");
}

#[test]
fn a_prompt_is_that_of_the_pupils_own_sheet() {
    let tiers = shipped("tiers.toml");
    let row = |label| {
        let question = tiers.sheet(label).unwrap().question(2).unwrap();
        format!("{label}\t{label}\t{question}\t{}\n", question.solution().unwrap())
    };
    let table =
        format!("name\tsheet\tQuestion 1\tAnswer 1\n{}{}", row("support"), row("core F4T2"));
    assert_eq!(grades(&tiers, &table), ["support: right", "core F4T2: right"]);
}

#[test]
fn a_pupil_who_was_not_asked_a_question_is_flagged() {
    let table = "name,Question 1,Answer 1\nA,All told?,24\nB,And of slides?,8";
    has(exercise().mark(table, &[]).unwrap(), "Line 2: The row has no cell for q2.");
}

#[test]
fn each_pupil_may_have_had_the_questions_in_any_order() {
    let [a, b, c] = ASKED.map(|(prompt, answer)| format!("{prompt},{answer}"));
    let header = "name,Question 1,Answer 1,Question 2,Answer 2,Question 3,Answer 3";
    let table = format!("{header}\nA,{a},{b},{c}\nB,{c},{a},{b}\nC,{b},{a},{c}");
    let right = ["A", "B", "C"].map(|name| format!("{name}: right right right"));
    assert_eq!(grades(&exercise(), &table), right);
}
