//! An answer is right only if all of it is understood. Otherwise it is flagged.

use frogs::exercise::Grade::{self, Right, Unreadable, Wrong};
use frogs::exercise::{Exercise, Question};
use proptest::prelude::*;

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
    let unclear = "N/A|not done|I can't|No answer|no idea sorry|no sé|Yes and no|y/n|maybe|not sure|I don't know|no win|\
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
            Answer: 15|f(3) = 15|3(3+2)|I think it is fifteen|24-9=15|at least 15|\
            15(9+6)|Answer-15|total — 15|15 - 3x5|It took me 15 moves|15 (6 slides and 9 jumps)|9 jumps + 6 slides = 15|moves: 15|\
            15 moves, 9 hops, 6 slides|With 3 a side it takes 15 moves!|n = 3, 15 moves|(3+1)^2 - 1|\
            The number of moves is 15.|15 = 9 jumps + 6 slides|\"15\"| 15 moves.|3²+2×3|15.0|١٥",
            ),
            (Wrong, "16|16 (8+8)|twenty-four|twenty four|It took 14 moves|14 (9 jumps, 6 slides)"),
            (
                Unreadable,
                "14=15|15=14|15 (9+7)|3(4)|3 (3+2)|fifteen tenths|15 maybe|not 15|not: 15|\
            15 dozen|3-8-15|16-1|14-15 moves|14,15|15/16|15 less|3x3=9+6=15|15!=15|15 jumps|15 slides|9 jumps|\
            15 (9 slides and 6 jumps)|8 for 2 frogs|15k|15 b|at most 15|15 moves or so|1: 15|-15|the answer is -15|>15|~15|\
            lots|15 or 16|1 5|15-Jan|15 hundred|9^9^9^9",
            ),
        ],
    );
    grades(
        "3",
        "'how-many'; of = 'jumps'; prompt = 'Of the 15 moves, 6 are slides. How many are jumps?'",
        &[
            (Right, "9 hops|J = 9|3 x 3 = 9 jumps|6 slides, 9 jumps"),
            (Unreadable, "9 slides|S = 9|9 moves"),
        ],
    );
    grades("3", "'how-many'; prompt = 'How many hops?'", &[(Right, "15 hops"), (Wrong, "9 hops")]);
    grades(
        "2",
        "'how-many'; of = 'chance'",
        &[
            (
                Right,
                "one eighth|an eighth|an 8th|one-eighth|two sixteenths|12,5%|1/8 (12.5%)|1/8th|12.5 per cent|a 1 in 8 chance|\
                2/16|0.125|0,125|one out of eight",
            ),
            (Wrong, "a half|one quarter|one"),
            (Unreadable, "1/8 (25%)|1:8"),
        ],
    );
    grades(
        "2",
        "'mistake'; route = '2-3 4-2 3-4 4-3'",
        &[
            (Right, "the fourth move|4th"),
            (Wrong, "the second"),
            (Unreadable, "after move 3|stone 4"),
        ],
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
            (Unreadable, "1233321|15|1 2 3 3 3 2 1 (15)"),
        ],
    );
    grades(
        "1",
        "'table'; rows = [1, 2, 3]",
        &[
            (
                Right,
                "3-8-15|3 moves, 8 moves, 15 moves|3, 2 × 4 = 8, 15|c) 15 a) 3 b) 8|a = 3, b = 8, c = 15|\
                1: 3, 2: 8, 3: 15|3: 15, 1: 3, 2: 8|n=1: 3, n=2: 8, n=3: 15|1 frog - 3 moves\n2 frogs - 8 moves\n3 frogs - 15 moves|\
                1) 3 2) 8 3) 15|1 -> 3, 2 -> 8, 3 -> 15|[3, 8, 15]|a-3, b-8, c-15|- 3\n- 8\n- 15|3, 8, 24-9",
            ),
            (Wrong, "3-8|3, -, 15|3; ?; 15|b) 3 a) 8 c) 15|1: 3, 3: 8, 2: 15"),
            (
                Unreadable,
                "3/8/15|3, 8, 15 or 16|3, 7 = 8, 15|a) 3 a) 4 b) 8 c) 15|3, 8, 15, 24|3815|\
            3 jumps, 8 jumps, 15 jumps|2: 3, 4: 8, 6: 15|3, 8, 15-24|-3\n-8\n-15",
            ),
        ],
    );
}

#[test]
fn a_label_puts_a_number_in_its_place() {
    grades(
        "1",
        "'table'; of = ['jumps', 'slides']; rows = [3]",
        &[
            (
                Right,
                "9 6|6 slides, 9 jumps|Slides: 6\nJumps: 9|6S 9J|slides 6 jumps 9|6 (slides), 9 (hops)",
            ),
            (Wrong, "6 9|9 slides, 6 jumps|jumps = 6, slides = 9"),
            (Unreadable, "9 jumps, 6 moves|9 jumps, 6 jumps|6, 9 slides|9 jumps slides 6 jumps"),
        ],
    );
    grades(
        "1",
        "'table'; of = ['jumps', 'moves']; rows = [2, 3]; given = 1; predict = [100]",
        &[
            (
                Right,
                "9, 15, 10,000, 10,200|9 10000, 15 10200|4 8 9 15 10000 10200|jumps: 9, 10000; moves: 15, 10200|\
                100: 10000 10200; 3: 9 15|row 1: 9, 15 row 2: 10000, 10200",
            ),
            (Wrong, "4 8 9 16 10000 10200|3: 15 9; 100: 10000 10200"),
            (
                Unreadable,
                "n=1: 9, 15, n=2: 10000, 10200|15, 10200|3 9 15 100 10000 10200|moves: 9, 10000; jumps: 15, 10200",
            ),
        ],
    );
    let steps = "15 moves, 6 slides, 9 jumps, 9 pairs, 24 stones, 18 stones";
    grades("3", "'counting'", &[(Right, steps), (Unreadable, "(a) 9 slides, 9, 24, 18, 6, 15")]);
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
                "x^2+2x|k(k+2)|y = x^2+2x|f(n) = n(n+2)|a_n = n²+2n|n (n+2)|n^2+2n = n(n+2)|k x k + 2k|moves = n(n+2)|\
                Un = n^2 + 2n|nth term = n(n+2)|Rule – n(n+2)|n(n+2)\nn^2+2n|X x (X+2)|Xx(X+2)|The formula is n(n+2) moves.|a x a + 2a|\
                n squared plus 2n|T(n) = (n^3 + 2n^2)/n|n(n+2) + 4^n - 2^(2n)|M = (n+1)**2 − 1|N x N + 2 x N|n(n+2) = M",
            ),
            (Wrong, "x^2|M = n|X x (X+3)|2^n + 1|n^n"),
            (
                Unreadable,
                "n^2+2 = n(n+2)|n(n+2) = 15|x|x(y+2)|n(n+2) (n^2+2n)|dunno|\
            n^2 = n|- n(n+2)|2. n^2+2n|n times n plus 2|jumps = n(n+2)|J = n(n+2)|n(n+2) slides|not n(n+2)|n^2 + 2n (15)|n(n+2)(n-1)/(n-1)",
            ),
        ],
    );
    let two = "'formula'; frogs = 'm'";
    grades(
        "3",
        two,
        &[(Right, "M = RG + R + G|M = mn + m + n|x y + x + y"), (Unreadable, "RG + R|n/a|no")],
    );
    let lopsided = format!("{two}; of = 'jumps + m'");
    grades("3", &lopsided, &[(Right, "mn + m"), (Wrong, "mn + n"), (Unreadable, "ft + t|ft + f")]);
}

#[test]
fn a_formula_that_only_starts_right_is_not_right() {
    let roots =
        |letter: char, last| String::from_iter((1..=last).map(|at| format!("({letter}-{at})")));
    let moves = ask("3", "kind = 'formula'").unwrap();
    for last in [6, 40] {
        let told = format!("Not right. For n = {} it gives", last + 1);
        has(moves.answer(format!("n^2+2n+{}", roots('n', last))), &told);
    }
    has(moves.answer("n^2+2n+0^(50-n)"), "For n = 50");
    let unequal = ask("3", "kind = 'formula'; frogs = 'm'").unwrap();
    has(unequal.answer(format!("mn+m+n+{}{}", roots('m', 5), roots('n', 7))), "m = 6, n = 8");
    let unproved = "{ start = 'F_T', rules = { over = ['own', 'other'], backward = true } }";
    let late = format!("n^2+2n+{}", roots('n', 30));
    grades(unproved, "'formula'", &[(Right, "n(n+2)"), (Wrong, "5n-2"), (Unreadable, &late)]);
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
    #![proptest_config(crate::seeded(15, 120))]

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

    #[test]
    fn a_key_with_words_added_is_never_wrong(
        question in questions(),
        before in prop::sample::select(vec!["", "I think it is ", "My answer: ", "Well, ", "Miss, I got ", "a ", "Q1. "]),
        after in prop::sample::select(vec!["", ".", "!", " I think", " in total", " moves", " (easy)", " :)", " x", "\nThank you"]),
    ) {
        let typed = format!("{before}{}{after}", question.solution().unwrap());
        prop_assert_ne!(question.answer(&typed).grade(), Wrong, "{}", typed);
    }

    #[test]
    fn labels_count_in_any_order_and_swapped_ones_are_never_right(
        (m, n) in (3..7u32, 3..7u32),
        order in Just(vec![0, 1, 2]).prop_shuffle(),
        labels in Just(vec![0usize, 1, 2]).prop_shuffle(),
        form in prop::sample::select(vec!["# @", "@: #", "@ = #", "@ #", "# (@)", "@ - #", "the number of @ is #"]),
        divider in prop::sample::select(vec![", ", "\n", "; ", " and "]),
    ) {
        let (names, values) = (["jumps", "slides", "moves"], [m * n, m + n, m * n + m + n]);
        let part = |&at: &usize| form.replace('#', &values[at].to_string()).replace('@', names[labels[at]]);
        let typed = Vec::from_iter(order.iter().map(part)).join(divider);
        for keys in [format!("'table'; of = {names:?}; rows = ['{m}+{n}']"), "'how-many'".into()] {
            let question = ask(&format!("'{m}+{n}'"), &format!("kind = {keys}")).unwrap();
            prop_assert_eq!(question.answer(&typed).is_right(), labels == [0, 1, 2], "{}", typed);
        }
    }
}
