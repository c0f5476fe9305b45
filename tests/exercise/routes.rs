//! Answers that are routes.

use frogs::exercise::Grade::{Right, Unreadable, Wrong};
use frogs::{Puzzle, Route};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::answers::grades;
use crate::ask;

#[test]
fn a_route_with_a_remark_is_for_the_teacher() {
    grades(
        "1",
        "'route'",
        &[
            (Right, "1-2 3-1 2-3 (3 moves)|My answer: 1-2 3-1 2-3|1-2 3-1 2-3 = 3 moves"),
            (
                Unreadable,
                "1-2 3-1 2-3 (4 moves)|1-2 3-1 2-3\nbut this is wrong|Never this: 1-2 3-1 2-3",
            ),
        ],
    );
    let from_zero = ask("1", "kind = 'route'").unwrap().answer("0-1 2-0 1-2");
    assert_eq!(from_zero.grade(), Unreadable);
    assert!(from_zero.to_string().contains("from 0:") && !from_zero.to_string().contains("--"));
}

#[test]
fn a_route_is_wrong_only_in_a_notation_that_is_certain() {
    grades(
        "2",
        "'route'",
        &[
            (Wrong, "2-3 3-2|2-3 3-2 (2 moves)|(2, 3), (3, 2)|B-C C-B|b1-c1 c1-b1|F F F|SJJ|F_FTT"),
            (Wrong, "The frog on stone 1 jumps over stone 2 to stone 3|frog slides, frog jumps"),
            (Unreadable, "2 4 4|2 4|F2 T2|RRR|2-4-4-3|frog, toads, frogs|undo(2, 3) undo(3, 2)"),
            (Unreadable, "2-3 left|2-3, 4 jumps over 1 to 2|Solution 1: 2-3\nSolution 2: 4-3"),
        ],
    );
}

#[test]
fn a_teacher_may_hide_a_mistake_in_any_notation() {
    grades("2", "'mistake'; route = '2 4 4'", &[(Right, "3"), (Wrong, "2")]);
}

/// A puzzle's keys, and how pupils write a move of it. `FROM`, `WHO` and the like stand for the move's facts.
fn notations() -> impl Strategy<Value = (&'static str, &'static str)> {
    let rows = vec!["start = 'FF_TT'", "start = 'FFF_TT'", "start = 'FFF_TTT'"];
    let on_rows = "FROM-TO|TO-FROM|FROM|TO|WHO|WAY|BACK|HOW WAY|WHO hops|WHO hops from FROM to TO|\
        WHORANK|WHORANK HOWs WAY|WHORANK to TO|WHORANK: FROM-TO|ANIMAL|HOME|LETTER HOWs|WHOANIMAL|\
        HOME HOWs to TO|WHO from FROM to TO|(FROM, TO)|to TO from FROM|FROM WAY|FROM-TO (WHO HOWs)";
    let grids = vec![
        r"start = 'FFT\nF_T\nFTT'",
        r"start = 'W_W\n___\nB_B', rules.leap = [1, 2]",
        r"start = '_23\n145', goal = '123\n45_', rules = { backward = true, jump = 0 }",
    ];
    let on_grids = "FROM-TO|(FY,FX) to (TY,TX)|FX,FY -> TX,TY|FYFX-TYTX|FSQ-TSQ|FSQTSQ|FSQ to TSQ";
    prop_oneof![
        2 => (select(rows), select(Vec::from_iter(on_rows.split('|')))),
        1 => (select(grids.clone()), select(Vec::from_iter(on_grids.split('|')))),
        1 => (Just(grids[2]), select(vec!["BACK", "WAY", "WHO", "WHO WAY", "(FY, FX)"])),
    ]
}

fn written(route: &Route, notation: &str) -> Vec<String> {
    let (start, board) = (route.puzzle().start(), route.puzzle().board());
    let mut homes = Vec::from_iter(0..=board.stones());
    let rows = start.to_string().lines().count();
    let place =
        |stone: usize| ((stone - 1) * rows / board.stones(), (stone - 1) % (board.stones() / rows));
    let moves = route.moves().iter().map(|step| {
        let (from, to, home) = (step.from(), step.to(), homes[step.from()]);
        homes.swap(from, to);
        let animal = (1..=home).filter(|&stone| start.piece(stone).is_some()).count();
        let rank = (1..=home).filter(|&stone| start.piece(stone) == start.piece(home)).count();
        let [(fy, fx), (ty, tx)] = [from, to].map(place);
        let letter = |index: usize| char::from(b'a' + index as u8);
        let ways = if fy == ty { ["left", "right"] } else { ["up", "down"] };
        let numbers =
            ["FROM", "TO", "RANK", "ANIMAL", "HOME", "FY", "FX", "TY", "TX"].into_iter().zip(
                [from, to, rank, animal, home, fy + 1, fx + 1, ty + 1, tx + 1]
                    .map(|n| n.to_string()),
            );
        let words = [
            ("FSQ", format!("{}{}", letter(fx), rows - fy)),
            ("TSQ", format!("{}{}", letter(tx), rows - ty)),
            ("HOW", step.kind().to_string()),
            ("WAY", ways[usize::from(to > from)].into()),
            ("BACK", ways[usize::from(to < from)].into()),
            ("LETTER", letter(animal - 1).to_uppercase().to_string()),
            ("WHO", start.piece(home).unwrap().symbol().into()),
        ];
        numbers
            .chain(words)
            .fold(notation.to_string(), |text, (name, fact)| text.replace(name, &fact))
    });
    moves.collect()
}

/// A question on the puzzle, and a shortest route for it in the notation.
fn solved(keys: &str, notation: &str) -> (frogs::exercise::Question, Vec<String>) {
    let keys = format!("{{ {} }}", keys.replace('\'', "\""));
    let puzzle: Puzzle = toml::Value::try_into(keys.parse().unwrap()).unwrap();
    (ask(&keys, "kind = 'route'").unwrap(), written(&puzzle.solve().unwrap(), notation))
}

proptest! {
    #![proptest_config(crate::seeded(7, 200))]

    #[test]
    fn a_right_route_is_right_in_any_notation(
        (keys, notation) in notations(),
        between in select(vec![", ", "; ", "\n", ", then ", ". "]),
        around in select(vec!["@", "@", "My answer: @.", "COUNT\n@", "@ (COUNT moves)", "COUNT moves: @"]),
    ) {
        let (question, moves) = solved(keys, notation);
        let typed = around.replace("COUNT", &moves.len().to_string()).replace('@', &moves.join(between));
        let answer = question.answer(&typed);
        prop_assert!(answer.is_right(), "{typed}\n{answer}");
    }

    #[test]
    fn a_right_route_with_words_added_is_never_wrong(
        (keys, notation) in notations(),
        between in select(vec![" ", ", ", "\n", " - "]),
        words in prop::collection::vec((any::<Index>(), select(vec![
            "then", "and", "next I move", "again", "I think", "so", "finally", "the", "a frog moves", "done!",
            "one more", "right", "it jumps", "step", "Total: 2", "to the end", "OK",
        ])), 1..4),
    ) {
        let (question, mut moves) = solved(keys, notation);
        // Among moves that are only words, a word for a move is one more move.
        let is_harmless = |word: &str| notation.contains("TO") || !["a frog moves", "it jumps", "step"].contains(&word);
        for (at, word) in words.into_iter().filter(|(_, word)| is_harmless(word)) {
            moves.insert(at.index(moves.len() + 1), word.into());
        }
        let answer = question.answer(moves.join(between));
        prop_assert!(answer.grade() != Wrong, "{}\n{answer}", moves.join(between));
    }
}

#[test]
fn no_move_is_blamed_that_the_pupil_may_not_have_made() {
    let unclear = "1 slides 1, 3 jumps 2, 2 slides 1|Move 1 - 1 to 2, Move 2 - 3 to 1, Move 3 - 2 to 3|\
        1-2, 3-2-1, 2-3|Frog: 1-2, 2-3\nToad: 3-1";
    grades("1", "'route'", &[(Unreadable, unclear)]);
}
