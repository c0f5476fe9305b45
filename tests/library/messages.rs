//! Messages are part of the lesson, so their wording is pinned.

use frogs::{Over, Puzzle, Rule};

#[test]
fn an_illegal_move_names_the_rule_it_breaks() {
    let two = || Puzzle::row(2, 1, 2);
    let cases = [
        (two(), "1-3", Rule::OverOwn),
        (two(), "2-3 3-2", Rule::Backward),
        (two(), "2-3 1-2 4-1", Rule::OutOfReach),
        (two(), "2-3 4-2 9-4", Rule::NoSuchStone),
        (two(), "3-4", Rule::NoPiece),
        (two(), "toad from 1 to 3", Rule::NoPiece),
        (two(), "1-2", Rule::Occupied),
        (two(), "F F F", Rule::NoSuchMove),
        (two(), "J", Rule::NoSuchMove),
        (two(), "FF_TT\n_FFTT", Rule::OverOwn),
        (two(), "FF_TT\nTT_FF", Rule::NoSuchMove),
        (two().ring(true), "2-3 3-2", Rule::Backward),
        (two().over(&[Over::Own]), "2-3 4-2", Rule::OverOther),
        (two().jump(0).slide(2), "1-3", Rule::Blocked),
        (two().banks(true).backward(true), "1-0", Rule::Backward),
        (Puzzle::builder("F__T"), "1-3", Rule::NothingToJump),
        (Puzzle::builder("FT__").jump(2), "1-4", Rule::OverEmpty),
        (Puzzle::builder("FF\nT_"), "1-4", Rule::OutOfReach),
        (Puzzle::builder("W_W\n___\nB_B").leap(1, 2), "1-2", Rule::OutOfReach),
        (Puzzle::builder("F__").lines(&[[1, 3]]), "1-2", Rule::OutOfReach),
        (two().name("F", "mouse/mice").name("T", "owl"), "2-4", Rule::Occupied),
    ];
    let messages = cases.map(|(puzzle, route, rule)| {
        let check = puzzle.build().unwrap().check(route).unwrap();
        assert_eq!(check.rule(), Some(rule), "{route}");
        check.reason().unwrap()
    });
    insta::assert_snapshot!(messages.join("\n"));
}

#[test]
fn a_puzzle_says_how_it_was_read() {
    let puzzles = ["3+1", "red red gap blue blue", "-1 -1 0 1 1", "TT_FF", "FFT\nF_T\nFTT", "0+2"]
        .map(|text| Puzzle::parse(text).unwrap().to_string());
    insta::assert_snapshot!(puzzles.join("\n\n"));
}

#[test]
fn an_unclear_row_gets_its_cause_and_a_mend() {
    let rows = [
        "",
        "FFFTTT",
        "ABC-XYZ",
        "ABC_XYZ",
        "___",
        "clasic",
        "hippopotamus",
        "row.toml",
        "99999999999",
        "1110222",
        "-3",
        "2.5",
    ];
    insta::assert_snapshot!(rows.map(|row| Puzzle::parse(row).unwrap_err().to_string()).join("\n"));
}

#[test]
fn an_unclear_route_gets_its_cause_and_a_mend() {
    let routes = [
        "2-3 4",
        "2-3 banana",
        "S",
        "F_FTT\nFTF_",
        "FFF_T",
        "2-99999999999",
        "2 4 4",
        "toad from 2 to 3",
        "2-3 slide, 4-2 slide, 5-4 jump",
        "2-3, toad jumps, toad slides",
    ];
    insta::assert_snapshot!(
        routes
            .map(|route| Puzzle::classic(2).unwrap().check(route).unwrap_err().to_string())
            .join("\n")
    );
}
