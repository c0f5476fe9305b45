//! What the referee makes of a learner's score, strategy or induction.

use frogs::{Over, Position, Puzzle, Route};

const CLAIM: &str = "F^(n-k) (FT)^k _ T^(n-k); F^(n-k) _ (FT)^k T^(n-k)";

fn three() -> Puzzle {
    Puzzle::classic(3).unwrap()
}

#[track_caller]
fn has(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "expected `{part}` in:\n{text}");
}

#[test]
fn a_score_may_rise_or_fall_and_be_typed_in_many_ways() {
    for (score, bound) in [
        ("pairs", 9),
        ("travel", 12),
        ("travel - pairs", 15),
        ("Score = Distance − Pairs", 15),
        ("pairs - travel", 15),
        ("(travel - pairs) / 2 + 7", 15),
        ("travel - order(T, F)", 15),
        ("odd(_)", 0),
    ] {
        assert_eq!(three().score(score).unwrap().bound(), Some(bound), "{score}");
    }
}

#[test]
fn a_weak_score_is_shown_its_steepest_move() {
    insta::assert_snapshot!(three().score("travel").unwrap());
}

#[test]
fn only_a_table_of_patterns_speaks_for_every_size() {
    has(three().score("travel - pairs").unwrap(), "can do for any numbers of pieces");
    let last_frog = |position: &Position| position.stones_of("F")[2];
    for report in [three().score("pairs * pairs").unwrap(), three().score_by(last_frog).unwrap()] {
        has(report, "72 positions that can be reached. That proves it for this board");
    }
    let ring = Puzzle::row(3, 1, 3).ring(true).build().unwrap().score("travel - pairs").unwrap();
    assert_eq!((ring.bound(), ring.to_string().contains("any numbers")), (Some(15), false));
}

#[test]
#[should_panic = "no piece \"newt\". Write \"F\" for a frog or \"T\" for a toad"]
fn a_score_may_name_a_piece_but_not_one_that_the_puzzle_lacks() {
    let start = three().start();
    assert_eq!(["F", "frog", "Frogs"].map(|name| start.stones_of(name)), [[1, 2, 3]; 3]);
    start.stones_of("newt");
}

#[test]
fn a_board_too_big_to_search_is_refereed_by_its_patterns() {
    let big = Puzzle::classic(16).unwrap();
    assert_eq!(big.score("travel - pairs").unwrap().bound(), Some(16 * 18));
    has(big.score("pairs^2").unwrap_err(), "too many to try the score in");
}

#[test]
fn an_invariant_proves_a_puzzle_impossible_or_is_shown_the_move_that_breaks_it() {
    let no_slides = |m, b, n| {
        let row = Puzzle::row(m, b, n).slide(0).over(&[Over::Own, Over::Other]);
        row.backward(true).build().unwrap()
    };
    assert_eq!(no_slides(3, 2, 3).score("odd(F)").unwrap().bound(), None);
    for score in ["travel mod 2", "travel (mod 2)", "travel % 2", "travel"] {
        assert_eq!(no_slides(2, 1, 1).score(score).unwrap().bound(), None, "{score}");
    }
    let broken = three().score("pairs mod 2").unwrap();
    assert_eq!(broken.bound(), Some(0));
    has(broken, "This move changes it, so it is not an invariant.");
}

#[test]
fn a_score_that_cannot_be_read_is_told_why() {
    for (score, why) in [
        ("travle", "travel"),
        ("odd(X)", "`x`"),
        ("order(F)", "two symbols"),
        ("pairs mod 1", "above 1"),
        ("1 / pairs", "zero"),
    ] {
        has(three().score(score).unwrap_err().to_string().to_lowercase(), why);
    }
}

#[test]
fn no_score_proves_more_than_is_true() {
    let counts =
        ["travel", "pairs", "odd(F)", "odd(_)", "order(_,T)", "beside(F,T)", "beside(T,_)"];
    let rows = [
        Puzzle::row(2, 2, 2).slide(2),
        Puzzle::row(3, 1, 2).over(&[Over::Own, Over::Other]).backward(true),
        Puzzle::row(2, 3, 1).jump(2).over(&[Over::Empty, Over::Other]),
        Puzzle::row(2, 1, 2).ring(true),
        Puzzle::row(2, 1, 2).banks(true),
    ];
    for puzzle in rows.map(|row| row.build().unwrap()) {
        let minimum = puzzle.search().unwrap().len();
        for (a, b) in counts.iter().flat_map(|a| [(a, &"travel"), (&"travel", a), (&"pairs", a)]) {
            let report = puzzle.score(&format!("{a} - 2 {b}")).unwrap();
            assert!(report.bound().is_some_and(|bound| bound <= minimum), "{report}");
            has(
                &report,
                if report.bound() == Some(minimum) { "the minimum" } else { "no solution is" },
            );
        }
    }
}

#[test]
fn a_strategy_is_checked_at_many_sizes_and_its_first_failure_is_shown() {
    for puzzle in ["3", "3+2", "FF__TT"].map(|row| Puzzle::parse(row).unwrap()) {
        assert!(puzzle.strategy("apart, same").unwrap().passed());
    }
    has(
        three().strategy("Jump then same").unwrap(),
        "Checked: it solves the row for n from 1 to 12",
    );
    let stuck = three().strategy("jump").unwrap();
    assert!(!stuck.passed());
    has(stuck, "fails for n = 2: it is stuck after 5 moves.\n\nThe moves: 2-3 4-2 3-4 1-3 2-1");
    has(three().strategy("jmup").unwrap_err(), "Did you mean `jump`?");
}

#[test]
fn a_closure_that_wanders_gives_up_or_cheats_is_stopped() {
    let leftmost = |game: &Route| game.end().moves().first().copied();
    let free = Puzzle::row(3, 1, 3).backward(true).build().unwrap();
    has(free.strategy_by(leftmost).unwrap(), "back where it has been before");
    has(three().strategy_by(|_| None).unwrap(), "chooses no move");
    let always = three().start().moves()[0];
    has(three().strategy_by(|_| Some(always)).unwrap(), "illegal move");
}

#[test]
fn the_base_and_the_step_of_an_induction_are_tried_apart() {
    assert!(three().induction(CLAIM).unwrap().passed());
    assert!(three().induction(&format!("{CLAIM}.")).unwrap().passed());
    assert!(three().induction(&CLAIM.replace('_', ".")).unwrap().passed());
    has(three().induction("F...F _ T^n").unwrap_err(), "`.` is not one of");
    has(three().induction("F^(n + (n-1)(n-2)) _ T^n").unwrap_err(), "only add up multiples");
    let cased = Puzzle::from_toml("start = 'AA_aa'").unwrap();
    assert!(cased.induction(&CLAIM.replace('F', "A").replace('T', "a")).unwrap().passed());
    let labelled = "odd k: F^(n-k) _ (FT)^k T^(n-k)\neven k: F^(n-k) (FT)^k _ T^(n-k)";
    assert!(three().induction(labelled).unwrap().passed());
    let uneven = Puzzle::sides(3, 2).unwrap();
    assert!(uneven.induction(&CLAIM.replace("F^(n", "F^(m")).unwrap().passed());
    has(uneven.induction(CLAIM).unwrap(), "The base fails for m = 1, n = 2.");
    insta::assert_snapshot!(three().induction("F^(n-k) (FT)^k _ T^(n-k)").unwrap());
    // The order within the block shows only when there is a block.
    has(three().induction(&CLAIM.replace("(FT)", "(TF)")).unwrap(), "The base is checked");
    has(Puzzle::parse("guarini").unwrap().induction(CLAIM).unwrap_err(), "only for a row");
}
