use frogs::exercise::{Exercise, Grade, exercise};

use crate::{ask, has};

const BACKWARD: &str = "{ start = 'FFF_TTT', rules.backward = true }";
const LONG_JUMPS: &str = "{ start = 'F__T', rules.jump = 2, rules.over = ['own', 'other'] }";

#[test]
fn every_quantity_of_the_lesson_is_computed() {
    let lesson = "moves=15 jumps=9 slides=6 pairs=9 travel=24 pair_bound=9 distance_bound=12 \
        bound=15 routes=2 positions=72 dead_ends=13 farthest=15 chance=1/256 travel-2*jumps=6 \
        winnable+lost=72 runs=1,2,3,3,3,2,1";
    for (of, answer) in lesson.split(' ').filter_map(|pair| pair.split_once('=')) {
        let question = ask("3", &format!("kind = 'how-many'; of = '{of}'")).unwrap();
        assert!(question.answer(answer).is_right(), "{of}");
        assert_eq!(question.answer(format!("{answer}0")).grade(), Grade::Wrong, "{of}");
    }
}

#[test]
fn thousands_are_read_as_people_type_them() {
    let large = ask("100", "kind = 'how-many'").unwrap();
    assert!(["10,200", "10 200", "1.02E+04"].iter().all(|typed| large.answer(typed).is_right()));
    has(large.answer("10.200"), "a decimal or a whole number");
}

#[test]
fn a_wrong_number_is_told_what_it_counts() {
    has(ask("3", "kind = 'how-many'").unwrap().answer(9), "That is the number of jumps.");
    has(ask("6", "kind = 'how-many'").unwrap().answer(15), "6 animals in all");
}

#[test]
fn a_wrong_route_is_told_the_rule_or_the_move_that_lost() {
    let route = ask("2", "kind = 'route'").unwrap();
    has(route.answer("2-3 3-2"), "never backward");
    has(route.answer("2-3 1-2"), "lost at move 2");
    has(route.answer("2-3 4-2"), "Every move is legal");
    assert_eq!(route.answer("").grade(), Grade::Blank);
    assert_eq!(route.answer("dunno").grade(), Grade::Unreadable);
}

#[test]
fn a_route_can_be_asked_for_by_length() {
    let longer = ask(BACKWARD, "kind = 'route'; length = 17").unwrap();
    let shortest = ask(BACKWARD, "kind = 'route'; length = 'shortest'").unwrap();
    has(longer.answer(longer.solution().unwrap()), "Right. Solved in 17 moves");
    has(longer.answer(shortest.solution().unwrap()), "in 15 moves, not 17");
    has(shortest.answer(longer.solution().unwrap()), "a shorter way");
}

#[test]
fn a_formula_is_found_for_the_key_and_a_wrong_one_is_told_why() {
    let moves = ask("1", "kind = 'formula'").unwrap();
    assert_eq!(moves.solution(), Some("n² + 2n"));
    has(moves.answer("5n - 2"), "For n = 3 it gives 13");
    has(moves.answer("n^2"), "formula for the number of jumps");
    has(moves.answer("n2+2n"), "Write a square as n^2");
    let unequal = ask("1", "kind = 'formula'; frogs = 'm'").unwrap();
    assert_eq!(unequal.solution(), Some("mn + m + n"));
    assert!(unequal.answer("(m+1)(n+1)-1").is_right());
    assert_eq!(ask("'F__T'", "kind = 'formula'; to = 4").unwrap().solution(), Some("n² + 4n"));
}

#[test]
fn a_key_says_why_its_formula_is_believed() {
    let own = "{ start = 'F_T', rules.over = ['own', 'other'] }";
    for (puzzle, keys, key, grounds) in [
        (BACKWARD, "gaps = 'n'; to = 3", "3n²", "can be proved for every size"),
        ("1", "formula = 'n(n+2)'; worked = 'Count.'", "n(n+2)", "can be proved for every size"),
        (own, "to = 4", "n² + 2n", "can be proved for every size"),
        (
            "{ start = 'F__T', rules.jump = 3 }",
            "frogs = 'm'",
            "mn + 2m + 2n",
            "can be proved for every size",
        ),
        (own, "of = 'jumps'; to = 4", "n²", "not proved. It was checked for n from 1 to 12"),
        (own, "of = 'jumps'; formula = 'n n'", "n n", "The teacher gave the formula"),
    ] {
        let question = ask(puzzle, &format!("kind = 'formula'; {keys}")).unwrap();
        assert_eq!(question.solution(), Some(key));
        has(question.answer(key), grounds);
        has(question.answer("").html(), grounds);
    }
}

#[test]
fn a_row_with_other_rules_says_so() {
    let html = ask(BACKWARD, "kind = 'table'; rows = [1, 'FF_TT']").unwrap().answer("").html();
    has(&html, "1 frog and 1 toad<");
    has(&html, "2 frogs and 2 toads. ");
}

#[test]
fn the_other_kinds_accept_their_answer_and_no_other() {
    for (puzzle, keys, right, wrong, told) in [
        (
            "1",
            "'table'; rows = [1, 2, '3+2']; given = 1; predict = [9]",
            "8 11 99",
            "8,12,?",
            "row 3",
        ),
        ("3", "'counting'", "(a) 9 (b) 9 (c) 24 (d) 18 (e) 6 (f) 15", "9,9,24,9,6,15", "(d)"),
        ("3", "'lost'; after = '3-4 2-3'", "Yes, it is", "not lost", "not yet a win"),
        ("3", "'lost'; position = 'FF_FTTT'", "n", "yes", "every legal move"),
        ("2", "'mistake'; route = '2-3 4-2 3-4 4-3'", "move 4", "2", "Move 2 is legal"),
        ("3", "'mistake'; route = '3-4 5-3 4-5 2-4'", "3rd", "4", "lost before move 4"),
        ("{ start = 'F_T', rules.jump = 0 }", "'possible'", "impossible", "yes", "a route"),
    ] {
        let question = ask(puzzle, &format!("kind = {keys}")).unwrap();
        assert!(question.answer(right).is_right(), "{keys}: {}", question.answer(right));
        assert_eq!(question.answer(wrong).grade(), Grade::Wrong, "{keys}");
        has(question.answer(wrong), told);
    }
}

#[test]
fn a_question_that_makes_no_sense_is_refused_with_its_line() {
    for (puzzle, keys, cause) in [
        ("{ start = 'F_T', rules.jump = 0 }", "'route'", "is impossible"),
        (BACKWARD, "'route'; length = 16", "No solution has exactly 16"),
        ("2", "'mistake'; route = '2-3'", "has no mistake"),
        ("2", "'route'; of = 'moves'", "has no key `of`"),
        ("2", "'how-many'; of = 'jumsp'", "Did you mean `jumps`?"),
        ("2", "'how-many'; hint = 'It is {answer}'", "only in `worked`"),
        ("2", "'formula'; formula = '3n'", "wrong for n = 2"),
        (
            "2",
            "'formula'; of = 'routes'; toads = 1",
            "No polynomial fits the values 2, 3, 5, 8, 13",
        ),
        ("2", "'formula'; formula = 'n(n+2) + (n-1)(n-2)(n-3)'; to = 3", "wrong for n = 4"),
        (
            LONG_JUMPS,
            "'formula'; toads = 1",
            "No polynomial fits the values 5, 5, 6, 8, 10, 10, 12.",
        ),
        (
            &LONG_JUMPS.replace("F__T", "FF_T").replace("= 2", "= 6"),
            "'formula'; toads = 1",
            "3, 3, 5.",
        ),
        ("2", "'free'", "needs a `prompt`"),
    ] {
        let error = ask(puzzle, &format!("kind = {keys}")).unwrap_err();
        has(&error, cause);
        has(&error, "Question 1 (line 2)");
    }
    has(Exercise::from_toml("format = 2\nnew = 1").unwrap_err(), "format 2");
}

#[test]
fn placeholders_are_computed_and_words_stay_text() {
    let keys = "kind = 'how-many'; prompt = '<b>{pieces}</b>: {moves of 4}, {2 * jumps}, {{n}}'";
    let question = ask("'3+1'", keys).unwrap();
    assert_eq!(question.to_string(), "<b>3 frogs and 1 toad</b>: 24, 6, {n}");
    let html = question.answer("<script>\nEVCXR_END_CONTENT").html();
    assert!(!html.contains("<b>") && !html.contains("<script") && !html.contains("\nEVCXR"));
}

#[test]
fn every_question_of_the_course_takes_its_own_answer() {
    for lesson in (1..=11).chain([13, 14]) {
        let path = format!("{}/exercises/course/{lesson:02}.toml", env!("CARGO_MANIFEST_DIR"));
        for number in 1..=std::fs::read_to_string(path).unwrap().matches("[[question]]").count() {
            let question = exercise(&format!("{lesson}.{number}")).unwrap();
            let answer = question.solution().unwrap_or_default();
            assert!(answer.is_empty() || question.answer(answer).is_right(), "{lesson}.{number}");
        }
    }
    has(exercise("1.99").unwrap_err(), "no question 99");
    has(exercise("one").unwrap_err(), "as in \"2.1\"");
}

/// The last code cell of lesson 10 finds these by search.
#[test]
fn the_questions_on_other_games_take_what_their_lesson_computes() {
    for (number, answer) in [("10.3", 9), ("10.4", 6), ("10.5", 6)] {
        assert!(exercise(number).unwrap().answer(answer).is_right(), "{number}");
    }
}

/// The variable is set for a second run of this test alone, so that no other test sees it.
#[test]
fn a_teachers_question_is_read_when_it_is_asked_for() {
    if let Some(folder) = std::env::var_os("FROGS_EXERCISES") {
        for size in [2, 3] {
            let toml = format!("puzzle = {size}\n[[question]]\nkind = 'how-many'");
            std::fs::write(std::path::Path::new(&folder).join("13.toml"), toml).unwrap();
            assert!(exercise("13.1").unwrap().answer(size * (size + 2)).is_right());
        }
        return has(exercise("2.1").unwrap_err(), "02.toml: There is no such file");
    }
    let folder = tempfile::tempdir().unwrap();
    let mut again = std::process::Command::new(std::env::current_exe().unwrap());
    let output = again.arg("a_teachers_question").env("FROGS_EXERCISES", folder.path()).output();
    has(String::from_utf8(output.unwrap().stdout).unwrap(), "ok. 1 passed");
}
