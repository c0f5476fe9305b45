//! An answer is right only if all of it is understood. Otherwise it is flagged.

use frogs::exercise::Grade::{self, Right, Unreadable, Wrong};
use frogs::exercise::{Exercise, Question, exercise};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{ask, has};

const STUCK: &str = "{ start = 'FF_TT', rules.jump = 0 }";

/// The answers for each grade are separated by `|`.
#[track_caller]
pub fn grades(puzzle: &str, keys: &str, cases: &[(Grade, &str)]) {
    let question = ask(puzzle, &format!("kind = {keys}")).unwrap();
    let all =
        cases.iter().flat_map(|&(grade, typed)| typed.split('|').map(move |one| (grade, one)));
    let misses = all.filter(|&(grade, typed)| question.answer(typed).grade() != grade);
    let said: Vec<String> =
        misses.map(|(_, typed)| format!("{typed}: {}", question.answer(typed))).collect();
    assert!(said.is_empty(), "{}", said.join("\n"));
}

#[test]
fn yes_or_no_goes_by_the_whole_answer() {
    let unclear = "No answer|no idea sorry|no sé|Yes and no|y/n|maybe|not sure|I don't know|no win|\
        I don't think so|no, it is|not not|Yes, it is impossible|no, it can be solved|yes but no";
    let no = "no|N|No.|nope|I think no|I think not|it can't be solved|No, it cannot|not possible|\
        There is no solution|no way|No it isn't|It's impossible, so no|the answer is no|No, it is impossible";
    let yes = "yes|yeah|Yes it is|Yes, you can|it can be done|solvable|not impossible|TRUE";
    grades(STUCK, "'possible'", &[(Right, no), (Wrong, yes), (Unreadable, unclear)]);
    grades(
        "3",
        "'lost'; position = '_FFFTTT'",
        &[
            (Right, "yes|lost|Yes, it is lost|you can't win|It is stuck|no solution"),
            (Wrong, "no|not lost|No, it can still be won|you can still win"),
            (
                Unreadable,
                "Yes, you can still win|No moves left, so it is lost|no, it is lost|I am lost",
            ),
        ],
    );
}

#[test]
fn the_buttons_and_a_teachers_own_words_are_understood() {
    let toml = "puzzle = 2\nphrases = { yes = 'oui', no = 'non', unit_moves = 'coups' }\n\
        [[question]]\nkind = 'possible'\n[[question]]\nkind = 'how-many'";
    let french = Exercise::from_toml(toml).unwrap();
    let [possible, moves] = [1, 2].map(|number| french.question(number).unwrap());
    has(possible.answer("").html(), r#"data-yes="oui" data-no="non""#);
    assert_eq!(
        ["Oui!", "non", "oui, non"].map(|one| possible.answer(one).grade()),
        [Right, Wrong, Unreadable]
    );
    assert!(moves.answer("8 coups").is_right());
}

#[test]
fn a_number_may_have_working_or_words_beside_it() {
    grades(
        "3",
        "'how-many'",
        &[
            (
                Right,
                "15 (9+6)|15 (9 jumps + 6 slides)|15 (moves)|15moves|15,0|9+6=15|15 = 3 x 5|M = 15|\
            Answer: 15|f(3) = 15|3(3+2)|I think it is fifteen|24-9=15|at least 15",
            ),
            (Wrong, "16|16 (8+8)|twenty-four|twenty four|3(4)"),
            (
                Unreadable,
                "14=15|15=14|15 (9+7)|15(9+6)|3 (3+2)|fifteen tenths|15 maybe|not 15|not: 15|\
            15 dozen|16-1|14-15 moves|14,15|15/16|15 less|3x3=9+6=15|15!=15",
            ),
        ],
    );
    grades(
        "2",
        "'how-many'; of = 'chance'",
        &[
            (
                Right,
                "one eighth|an eighth|one-eighth|two sixteenths|12,5%|1/8 (12.5%)|1/8th|12.5 per cent|a 1 in 8 chance",
            ),
            (Wrong, "a half|one quarter|one"),
            (Unreadable, "1/8 (25%)|1:8"),
        ],
    );
    grades(
        "2",
        "'mistake'; route = '2-3 4-2 3-4 4-3'",
        &[(Right, "the fourth move|4th"), (Wrong, "the second")],
    );
}

#[test]
fn a_list_is_read_however_it_is_divided() {
    grades(
        "3",
        "'how-many'; of = 'runs'",
        &[
            (Right, "1-2-3-3-3-2-1|1 - 2 - 3 - 3 - 3 - 2 - 1|1+2+3+3+3+2+1|1 2 3 3 3 2 then 1"),
            (Wrong, "1-2-3-4-3-2-1"),
            (Unreadable, "1233321|15"),
        ],
    );
    grades(
        "1",
        "'table'; rows = [1, 2, 3]",
        &[
            (
                Right,
                "3-8-15|3 moves, 8 moves, 15 moves|3, 2 × 4 = 8, 15|c) 15 a) 3 b) 8|a = 3, b = 8, c = 15",
            ),
            (Wrong, "3-8|3, -, 15|3; ?; 15|b) 3 a) 8 c) 15"),
            (Unreadable, "3/8/15|3, 8, 15 or 16|3, 7 = 8, 15|a) 3 a) 4 b) 8 c) 15|3, 8, 15, 24"),
        ],
    );
}

#[test]
fn every_wrong_part_is_named() {
    has(
        ask("3", "kind = 'counting'").unwrap().answer("1 1 1 1 1 15"),
        "(a), (b), (c), (d) and (e).",
    );
}

#[test]
fn a_formula_may_use_any_one_letter_and_its_sides_must_agree() {
    grades(
        "3",
        "'formula'",
        &[
            (
                Right,
                "x^2+2x|k(k+2)|y = x^2+2x|f(n) = n(n+2)|a_n = n²+2n|n (n+2)|n^2+2n = n(n+2)|k x k + 2k|moves = n(n+2)",
            ),
            (Wrong, "x^2|M = n"),
            (Unreadable, "n^2+2 = n(n+2)|n(n+2) = 15|x|x(y+2)|n(n+2) (n^2+2n)|dunno"),
        ],
    );
}

/// A question of any kind that has a key, on a small row.
fn questions() -> impl Strategy<Value = Question> {
    let kinds = prop::sample::select(vec![
        "'route'",
        "'how-many'",
        "'how-many'; of = 'chance'",
        "'how-many'; of = 'runs'",
        "'how-many'; of = '1000 * moves'",
        "'table'; rows = [1, '2+3']; of = ['moves', 'chance']",
        "'formula'; to = 4",
        "'formula'; frogs = 'm'; of = 'jumps'",
        "'lost'",
        "'mistake'",
        "'counting'",
        "'possible'",
    ]);
    (2..5, 2..5, kinds)
        .prop_map(|(m, n, kind)| ask(&format!("'{m}+{n}'"), &format!("kind = {kind}")).unwrap())
}

proptest! {
    #![proptest_config(Config { cases: 120, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_key_is_right_and_never_so_with_a_contradiction(question in questions(), other in 100..999u32) {
        let key = question.solution().unwrap();
        prop_assert!(question.answer(key).is_right(), "{key}");
        let other = match key {
            "yes" => "no".to_string(),
            "no" => "yes".to_string(),
            _ => format!("{other}1"),
        };
        for form in ["K or O", "O or K", "K = O", "O = K", "K (O)", "K, O", "K\nO", "O: K", "K but really O", "K is wrong", "not K", "Anything but: K"] {
            let typed = form.replace('O', &other).replace('K', key);
            prop_assert!(!question.answer(&typed).is_right(), "{typed}");
        }
    }
}

#[test]
fn the_courses_own_buttons_give_one_right_answer() {
    let question = exercise("9.2").unwrap();
    let html = question.answer("").html();
    let label = |name: &str| html.split(name).nth(1).unwrap().split('"').nth(1).unwrap();
    assert_eq!(
        [label("data-yes"), label("data-no")].map(|one| question.answer(one).grade()),
        [Wrong, Right]
    );
}
