//! A mark stays true when the exercise changes, and on every tier and variant.

use frogs::exercise::Exercise;

use crate::marking::pupils;
use crate::{for_pupils, has, shipped};

const TIERS: &str = "tiers.support.puzzle = 2\ntiers.core = {}\ntiers.stretch.puzzle = 4\n";

fn choice(prompt: &str, answer: &str) -> String {
    format!(
        "[[question]]\nkind = 'choice'\nprompt = '{prompt}'\nchoices = ['Yes', 'No']\nanswer = '{answer}'\n"
    )
}

fn exercise(top: &str, questions: &[&str]) -> Exercise {
    Exercise::from_toml(&format!("puzzle = 3\n{top}\n{}", questions.concat())).unwrap()
}

/// The grades that a line gets, or why it gets none.
fn grades(exercise: &Exercise, line: &str) -> String {
    let pupil = &pupils(exercise.mark(&format!("A\t{line}"), &[]))[0];
    let grades = pupil["answers"].as_array().unwrap().iter().map(|one| &one["grade"]);
    let all = grades.chain(pupil["notes"].as_array().unwrap());
    Vec::from_iter(all.map(|it| it.as_str().unwrap())).join(" ")
}

#[test]
fn an_answer_follows_its_question_and_a_reworded_one_is_flagged() {
    let [odd, even, prime] = [choice("Odd?", "A"), choice("Even?", "B"), choice("Prime?", "B")];
    let [why, how] =
        ["Why?", "How?"].map(|it| format!("[[question]]\nkind = 'free'\nprompt = '{it}'\n"));
    let pupils = for_pupils(&exercise("", &[&odd, &even, &why, &how]));
    let line = pupils.answer_line(&["A", "B", "Because", ""]);
    let wrong_key = choice("Even?", "A");
    for (top, questions, wanted) in [
        ("", [&even, &odd, &how, &why], "right right blank unmarked"),
        ("title = 'New'", [&odd, &even, &why, &how], "right right unmarked blank"),
        ("", [&prime, &even, &why, &how], "unreadable right unmarked blank"),
        ("", [&prime, &odd, &how, &how], "unreadable right unreadable blank"),
        ("", [&odd, &wrong_key, &why, &how], "right wrong unmarked blank"),
    ] {
        assert_eq!(grades(&exercise(top, &questions.map(String::as_str)), &line), wanted);
    }
    let other = exercise("title = 'Other'", &[&odd, &even, &why]);
    has(grades(&other, &line), "The answers are to another exercise");
}

/// These are the fingerprints that commit c7173ee gives.
#[test]
fn a_line_with_no_checks_is_flagged_only_where_it_leaves_a_doubt() {
    let [odd, even] = [choice("Odd?", "A"), choice("Even?", "B")];
    let moves = "[[question]]\nkind = 'how-many'\n";
    let line = |answers| format!("frogs/1 | Frogs and Toads | 9247 |  | {answers} | 3: 15 | end");
    let same = exercise("", &[&odd, &even, moves]);
    assert_eq!(grades(&same, &line("1: A | 2: B")), "right right right");
    assert_eq!(grades(&same, &line("1: A | 2: A")), "right wrong right");
    for changed in
        [exercise("", &[&even, &odd, moves]), exercise("title = 'New'", &[&odd, &even, moves])]
    {
        assert_eq!(grades(&changed, &line("1: A | 2: B")), "unreadable unreadable right");
    }

    let line = |head| format!("frogs/1 | Frogs and Toads | {head} | 1: A | 2: 8 | end");
    let tiered = exercise(TIERS, &[&odd, moves]);
    assert_eq!(grades(&tiered, &line("25a0 | support")), "unreadable right");
    assert_eq!(grades(&tiered, &line("fbba | core")), "right wrong");
    assert_eq!(grades(&exercise("", &[&odd, moves]), &line("25a0 | F2T2")), "unreadable right");
    let general = exercise(TIERS, &[&odd, "picture = false\n", moves]);
    assert_eq!(grades(&general, &line("25a0 | support")), "right right");
}

/// All that pupils and their teacher are shown of one sheet's last question.
fn showings(sheet: &Exercise) -> [String; 3] {
    let handout = sheet.handout().unwrap();
    let last = |html: String| html.rsplit("<section>").next().unwrap().to_string();
    let screen = for_pupils(sheet).questions().last().unwrap().answer("").html();
    [last(handout.worksheet().unwrap()), last(handout.key().unwrap()), screen]
}

#[test]
fn a_fixed_answer_is_asked_about_the_puzzle_that_it_was_written_for() {
    let odd = choice("Is the number of moves odd?", "Yes");
    let apart = "tiers.support.puzzle = 2\ntiers.core.puzzle = 3\n";
    let apart = Exercise::from_toml(&format!("{apart}{odd}")).unwrap();
    for whole in [exercise(TIERS, &[&odd]), exercise("variants.frogs = [4, 5]", &[&odd]), apart] {
        for handout in [whole.handout().unwrap(), whole.variants(2, 1).unwrap()] {
            for sheet in handout.sheets() {
                let pupils = for_pupils(&whole).sheet(sheet.label()).unwrap();
                assert_eq!(grades(&whole, &pupils.answer_line(&["A"])), "right");
                let is_apart =
                    !["", "core"].contains(&sheet.label()) && !sheet.label().ends_with("F3T3");
                for html in showings(sheet) {
                    assert_eq!(
                        html.contains("own puzzle: 3 frogs and 3 toads"),
                        is_apart,
                        "{html}"
                    );
                }
            }
        }
    }
    let own_tier = exercise(TIERS, &["[[question]]\nkind = 'route'\n", &odd, "tier = 'stretch'"]);
    assert!(!own_tier.handout().unwrap().worksheet().unwrap().contains("own puzzle"));
}

#[test]
fn a_computed_answer_follows_each_sheets_puzzle() {
    let right = |keys: &str| {
        let whole = exercise(TIERS, &["[[question]]\nkind = 'choice'\nprompt = 'Moves?'\n", keys]);
        let handout = whole.handout().unwrap();
        assert!(!handout.worksheet().unwrap().contains("own puzzle"));
        String::from_iter(handout.sheets().iter().map(|it| it.questions()[0].solution().unwrap()))
    };
    assert_eq!(right("choices = [24, 8, 15]\nanswer = '{moves}'"), "BCA");
    assert_eq!(right("choices = ['{jumps} moves', '{moves} moves']\nanswer = 'B'"), "BBB");
    let more = choice("More of?", "A").replace("'Yes', 'No'", "'{jumps} jumps', '{slides} slides'");
    has(exercise(TIERS, &[&more]).handout().unwrap().worksheet().unwrap(), "own puzzle");
    let short = format!("puzzle = 3\n{TIERS}{}", choice("Moves?", "{moves}"));
    has(Exercise::from_toml(&short).unwrap_err(), "The answer `8` is none of the choices");
}

#[test]
fn a_choice_that_reads_like_the_letter_of_another_gets_a_warning() {
    let with = |choices| exercise("", &[&choice("Which?", "B").replace("'Yes', 'No'", choices)]);
    has(with("'B', 'W'").warnings().concat(), "Choice A reads `B`");
    assert_eq!(with("'A', 'B', 'F'").warnings(), Vec::<String>::new());
}

#[test]
fn every_ready_lesson_is_true_on_tiers_and_variants() {
    let lessons = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/exercises/lessons"));
    for file in lessons.unwrap() {
        let toml = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let toml = toml.replacen("\npuzzle = ", &format!("\n{TIERS}puzzle = "), 1);
        let whole = Exercise::from_toml(&toml).unwrap();
        let (pupils, handouts) = (for_pupils(&whole), [whole.handout(), whole.variants(1, 1)]);
        for sheet in handouts.iter().flat_map(|handout| handout.as_ref().unwrap().sheets()) {
            let answers = sheet.questions().iter().map(|it| it.solution().unwrap_or("So"));
            let line = pupils.sheet(sheet.label()).unwrap().answer_line(&Vec::from_iter(answers));
            let grades = grades(&whole, &line);
            assert!(grades.split(' ').all(|it| ["right", "unmarked"].contains(&it)), "{grades}");
        }
    }
}

#[test]
fn a_question_on_another_puzzle_names_it_and_draws_it() {
    let lesson = shipped("lessons/bounds.toml");
    for html in showings(&lesson) {
        ["3 frogs and 2 toads", "<svg"].iter().for_each(|part| has(&html, part));
    }
}
