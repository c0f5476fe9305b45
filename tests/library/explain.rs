//! The argument that is found for each sort of puzzle.

use frogs::{Argument, Budget, Builder, Over, Position, Puzzle, Unit};
use serde_json::Value;

#[track_caller]
fn expect(
    puzzle: Builder,
    argument: Argument,
    bound: Option<usize>,
    sharp: Option<bool>,
) -> String {
    let why = puzzle.build().unwrap().explain().unwrap();
    assert_eq!(
        (why.argument(), why.lower_bound(), why.is_sharp()),
        (argument, bound, sharp),
        "{why}"
    );
    why.to_string()
}

fn guarini() -> Builder {
    Puzzle::builder("W_W\n___\nB_B").leap(1, 2)
}

#[test]
fn counting_covers_several_gaps_banks_and_backward_moves() {
    for (m, b, n) in [(1, 4, 2), (3, 2, 3), (2, 3, 4)] {
        expect(Puzzle::row(m, b, n), Argument::Counting, Some(m * n + b * (m + n)), Some(true));
    }
    expect(Puzzle::row(3, 2, 3).banks(true), Argument::Counting, Some(33), Some(true));
    insta::assert_snapshot!(expect(Puzzle::row(3, 2, 3), Argument::Counting, Some(21), Some(true)));
    insta::assert_snapshot!(expect(
        Puzzle::row(3, 1, 3).backward(true),
        Argument::Counting,
        Some(15),
        Some(true)
    ));
}

#[test]
fn order_gives_guarini_16_where_matching_gives_8() {
    assert_eq!(guarini().build().unwrap().matching_bound(), Some(8));
    insta::assert_snapshot!(expect(guarini(), Argument::Order, Some(16), Some(true)));
}

#[test]
fn a_distance_bound_says_when_it_is_not_sharp() {
    insta::assert_snapshot!(expect(
        Puzzle::row(2, 3, 2).slide(2),
        Argument::Distance,
        Some(10),
        Some(false)
    ));
    expect(Puzzle::builder("F__\n___"), Argument::Distance, Some(3), Some(true));
}

#[test]
fn a_score_is_found_where_counting_breaks() {
    let sharp = |puzzle, bound| expect(puzzle, Argument::Score, Some(bound), Some(true));
    insta::assert_snapshot!(sharp(Puzzle::row(3, 2, 3).jump(2), 21));
    assert!(sharp(Puzzle::row(4, 1, 3).ring(true), 19).contains("travel − pairs."));
    let over_gaps = Puzzle::row(2, 3, 2).jump(2).over(&[Over::Other, Over::Empty]);
    assert!(sharp(over_gaps, 12).contains("travel − 2 × pairs."));
}

#[test]
fn numbered_pieces_are_scored_by_their_pairs_out_of_order() {
    let row = Puzzle::builder("_ABCDEF").goal("_FEDCBA").over(&[Over::Own, Over::Other]);
    assert!(expect(row.backward(true), Argument::Score, Some(15), Some(false)).contains("pairs"));
}

#[test]
fn the_terms_of_a_score_prove_its_bound_on_every_move() {
    let rows = [
        Puzzle::row(3, 2, 3).jump(2),
        Puzzle::row(2, 3, 2).jump(2).over(&[Over::Other, Over::Empty]),
        Puzzle::builder("FFT\nF_T\nFTT"),
    ];
    for puzzle in rows.map(|row| row.build().unwrap()) {
        let why = puzzle.explain().unwrap();
        let score = serde_json::to_value(why.score().unwrap()).unwrap();
        let value = |position: &Position| -> i64 {
            let holds = |at: &Value| {
                let piece = position.piece(at[0].as_u64().unwrap() as usize);
                at[1] == piece.map_or("_", |piece| piece.symbol())
            };
            let terms = score["terms"].as_array().unwrap().iter();
            let counted = terms.filter(|term| term["at"].as_array().unwrap().iter().all(holds));
            counted.map(|term| term["weight"].as_i64().unwrap()).sum()
        };
        let step = score["step"].as_i64().unwrap();
        for here in puzzle.graph().unwrap().positions() {
            assert!(here.next_positions().iter().all(|next| value(next) - value(here) <= step));
        }
        let rise = value(&puzzle.solve().unwrap().end()) - value(&puzzle.start());
        assert_eq!(Some((rise as usize).div_ceil(step as usize)), why.lower_bound());
    }
}

#[test]
fn impossible_puzzles_get_their_invariant() {
    let impossible = |puzzle, argument| expect(puzzle, argument, None, None);
    let texts = [
        impossible(
            Puzzle::builder("W_R\n___\nB_B").goal("R?W\n???\n???").leap(1, 2),
            Argument::Order,
        ),
        impossible(Puzzle::builder("ABC_XYZ").teams(&["ABC", "XYZ"]), Argument::Order),
        impossible(Puzzle::row(2, 1, 2).over(&[Over::Own]), Argument::Order),
        impossible(
            Puzzle::builder("ABC\nDE_").goal("BAC\nDE_").jump(0).backward(true),
            Argument::Parity,
        ),
        impossible(Puzzle::builder("FF_FFTTTT").goal("TTTT_FFFF"), Argument::Frozen),
        impossible(Puzzle::builder("F_#_T"), Argument::Components),
        impossible(Puzzle::builder("F_T").banks(true).jump(0), Argument::Counting),
    ];
    insta::assert_snapshot!(texts.join("\n\n---\n\n"));
}

#[test]
fn search_is_named_when_there_is_no_argument() {
    insta::assert_snapshot!(expect(
        guarini().count(Unit::Plays),
        Argument::Search,
        Some(7),
        Some(true)
    ));
}

#[test]
fn a_theorem_answers_where_no_search_or_list_of_positions_could() {
    expect(
        Puzzle::row(3, 1, 3).over(&[Over::Own, Over::Other]),
        Argument::Theorem,
        Some(15),
        Some(true),
    );
    expect(Puzzle::row(500, 2, 500).jump(3), Argument::Theorem, Some(252_000), Some(true));
    let no_search = Budget::default().positions(0);
    let minimum = |row: Builder| row.build().unwrap().solve_within(&no_search).minimum();
    assert_eq!(minimum(Puzzle::row(500, 2, 500)), Some(252_000));
    assert_eq!(minimum(Puzzle::row(30, 4, 20).jump(5).backward(true)), Some(800));
    assert_eq!(minimum(Puzzle::row(30, 4, 20).slide(2)), None);
}

#[test]
fn sharpness_is_unknown_when_the_budget_runs_out() {
    let why = Puzzle::parse("monkeys").unwrap().explain_within(&Budget::default().positions(10));
    assert_eq!((why.lower_bound(), why.is_sharp()), (Some(33), None));
}
