//! Text that could be misread is read rightly, or refused with a mend that works.

use frogs::Puzzle;
use frogs::draw::Draw;
use proptest::prelude::*;

use crate::random::seeded;

fn minimum(puzzle: frogs::Result<Puzzle>) -> usize {
    puzzle.unwrap().solve().unwrap().len()
}

#[test]
fn a_size_is_read_in_words_and_never_as_a_row() {
    for size in [
        "4 and 3",
        "4 & 3",
        "4 v 3",
        "four and three",
        "Four frogs, three toads",
        "3 toads and 4 frogs",
    ] {
        assert_eq!(Puzzle::parse(size), Puzzle::sides(4, 3), "{size}");
    }
    for unclear in [
        "4-3",
        "4x3",
        "4 3",
        "4v3",
        "4,3",
        "4, 3",
        "4/3",
        "4:3",
        "4 by 3",
        "4×3",
        "4,1,3",
        "4+1+3",
        "4 rabbits and 3 mice",
        "4f 3t",
        "4 - 3",
    ] {
        let error = Puzzle::parse(unclear).expect_err(unclear).to_string();
        assert!(error.contains("4+3"), "{error}");
    }
}

#[test]
fn a_gap_at_an_end_is_never_taken_for_a_piece() {
    for (row, mend) in [
        ("RRGG.", "RRGG_"),
        (".WWWBBB", "_WWWBBB"),
        ("00122", "__122"),
        ("RRGGx", "RRGG_"),
        ("a a b b gap", "aabb_"),
    ] {
        let error = Puzzle::parse(row).expect_err(row).to_string();
        assert!(error.ends_with(&format!("as in {mend}.")), "{error}");
    }
    for row in [
        "XX_OO",
        "XX.OO",
        "XXeOO",
        "[1, 1, 0, 2, 2]",
        "[0, 0, None, 1, 1]",
        "--.++",
        "11-22",
        "11 22",
    ] {
        assert_eq!(minimum(Puzzle::parse(row)), 8, "{row}");
    }
    assert_eq!(minimum(Puzzle::parse("green frog, _, brown frog")), 3);
}

/// The minimum of each puzzle that a message offers.
fn mends(typed: &str) -> Vec<usize> {
    let message = Puzzle::parse(typed).expect_err(typed).to_string();
    let rows = message.split("as in ").skip(1).chain(message.split("such as ").skip(1));
    let rows = rows.map(|rest| Puzzle::parse(rest.split(['.', ',']).next().unwrap()));
    let names = message
        .split("Did you mean `")
        .skip(1)
        .map(|rest| Puzzle::parse(rest.trim_end_matches("`?")));
    let files = message.split("puzzle file: ").skip(1).map(|keys| {
        Puzzle::from_toml(
            &keys
                .trim_end_matches('.')
                .replace(", goal", "\ngoal")
                .replace(" and teams", "\nteams"),
        )
    });
    rows.chain(names).chain(files).map(minimum).collect()
}

#[test]
fn each_mend_leads_to_a_puzzle_that_can_be_solved() {
    for (typed, minimums) in [
        ("PQ_YZ", &[8][..]),
        ("PQ__YZ", &[12]),
        ("AB_BC", &[15]),
        ("PQ-YZ", &[15, 8]),
        ("FFTT", &[8]),
        ("frog frog toad", &[5]),
        ("4,3", &[19]),
        ("2.5", &[11, 15]),
        ("", &[15, 15]),
        ("___", &[15]),
        ("FTFT", &[15, 19]),
        ("clasic", &[15]),
        ("hippopotamus", &[15]),
    ] {
        assert_eq!(mends(typed), minimums, "{typed}");
    }
}

#[test]
fn numbers_with_spaces_between_are_one_piece_each() {
    let toml = "start = '_ 9 10 11'\ngoal = '_ 11 10 9'\nrules.backward = true\nrules.over = ['own', 'other']";
    assert_eq!(minimum(Puzzle::from_toml(toml)), 5);
    let puzzle = Puzzle::from_toml(toml).unwrap();
    assert_eq!(puzzle.play("2-1").unwrap().end().to_string(), "9 _ 10 11");
    assert!(puzzle.picture().html().contains(">10</text>"));
    let teams = Puzzle::builder("9 10 _ 11 12")
        .goal("11 12 _ 9 10")
        .teams(&["9 10", "11, 12"])
        .name("10", "ace");
    assert_eq!(minimum(teams.build()), 8);
    for start in ["11 _ 22", "FF _ TT", "1 1 _ 2 2", "10 10 _ 20 20"] {
        assert_eq!(minimum(Puzzle::builder(start).build()), 8, "{start}");
    }
    assert!(
        Puzzle::builder("9 10 __")
            .build()
            .unwrap_err()
            .to_string()
            .contains("how many stones `__` is")
    );
}

#[test]
fn a_list_in_a_file_is_not_taken_for_a_picture() {
    for (start, cause) in [
        ("A;A;_;B", "holds `;`"),
        ("1,2\n3,_", "holds `,`"),
        ("|F|F|\n|_|T|", "holds `|`"),
        ("cat cat _ dog", "holds `cat`"),
        ("-1 -1 _ 1", "holds `-1`"),
        ("FF_T.", "may mean FF_T,"),
        ("GF GF _ BF", "may mean GG_B,"),
    ] {
        let error = Puzzle::from_toml(&format!("start = {start:?}")).unwrap_err().to_string();
        assert!(error.starts_with("Line 1") && error.contains(cause), "{error}");
    }
    for file in [
        "start = '((_))'",
        "start = '||_TT'",
        "start = '| | _ T T'\nnames.'|' = 'post'",
        "start = 'FF _ TT'",
    ] {
        assert_eq!(minimum(Puzzle::from_toml(file)), 8, "{file}");
    }
    let letters = "start = 'ABC _ DEF'\ngoal = 'AB _ CDEF'";
    assert!(Puzzle::from_toml(letters).is_ok_and(|it| it.board().stones() == 7));
    for grid in ["|F|F|\n|_|T|", "F, F\n_, T", "[F, F],\n[_, T]"] {
        assert_eq!(Puzzle::parse(grid), Puzzle::parse("FF\n_T"), "{grid}");
    }
}

#[test]
fn animals_may_be_numbered_in_any_of_three_ways() {
    let two = Puzzle::classic(2).unwrap();
    for route in
        ["F2 T1 T2 F2 F1 T1 T2 F1", "F1 T1 T2 F1 F2 T1 T2 F2", "f2, t2, t1, f2, f1, t2, t1, f1"]
    {
        assert_eq!(two.play(route), two.solve(), "{route}");
    }
    assert_eq!(two.play("F2 T1").unwrap().to_string(), "2-3 4-2");
    let slip = two.check("F2 T1 T2 F2 F2 T1 T2 F1").unwrap_err().to_string();
    assert!(slip.contains("the animal moved") && slip.contains("Move 5:"), "{slip}");
}

#[test]
fn stones_may_have_letters_or_be_squares() {
    let played =
        |puzzle: &str, route| Puzzle::parse(puzzle)?.play(route).map(|route| route.to_string());
    for route in ["C-D E-C F-E", "c→d, e→c, f→e", "1. C to D\n2. E to C\n3. F to E", "C E F"]
    {
        assert_eq!(played("3", route).unwrap(), "3-4 5-3 6-5", "{route}");
    }
    for (route, moves) in [
        ("a3-b1 c3-a2", "1-8 3-4"),
        ("A3 to B1", "1-8"),
        ("1. Na3-b1 2. ♞c1-b3", "1-8 9-2"),
        ("(0, 0) -> (2, 1)", "1-8"),
        ("a3-b1\nc1-b3", "1-8 9-2"),
        ("W1-8 B9-2", "1-8 9-2"),
    ] {
        assert_eq!(played("guarini", route).unwrap().replace(['(', ')'], ""), moves, "{route}");
    }
    for (puzzle, route, cause) in [
        ("guarini", "a3-d1", "no `d1`"),
        ("guarini", "a3-8", "`8` in the route"),
        ("1", "A-B C-Z", "no `Z`"),
    ] {
        assert!(played(puzzle, route).unwrap_err().to_string().contains(cause), "{route}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn what_is_printed_of_numbered_pieces_reads_back(
        items in Just(["_", "9", "10", "11", "2", "345"].to_vec()).prop_shuffle(),
        width in prop::sample::select(vec![2, 3, 6]),
        picks in prop::collection::vec(0..9usize, 0..6),
    ) {
        let start = Vec::from_iter(items.chunks(width).map(|row| row.join(" "))).join("\n");
        let puzzle = Puzzle::builder(&start).backward(true).build().unwrap();
        prop_assert_eq!(puzzle.start().to_string(), start);
        prop_assert_eq!(&Puzzle::from_toml(&puzzle.to_toml()).unwrap(), &puzzle);
        let route = crate::properties::wander(&puzzle, &picks);
        prop_assert_eq!(&puzzle.play(&route.to_string()).unwrap(), &route);
        prop_assert_eq!(puzzle.position(&route.end().to_string().replace('\n', "/")).unwrap(), route.end());
        prop_assert_eq!(serde_json::from_str::<frogs::Route>(&serde_json::to_string(&route).unwrap()).unwrap(), route);
    }

    #[test]
    fn a_start_in_a_file_is_the_row_that_is_typed_or_is_refused(
        pieces in prop::sample::subsequence(vec!["F", "T", "f", "red", "BLUE", "1", "-1", "22", "GF", ">", "🐸"], 2),
        (frogs, toads) in (1..4usize, 1..4usize),
        between in prop::sample::select(vec!["", " ", ",", ", ", "|", "-", "/", "\t"]),
        around in prop::sample::select(vec!["@", "@", "[@]", "@.", "**@**", "row: @", "'@'"]),
    ) {
        let stones = [vec![pieces[0]; frogs], vec!["_"], vec![pieces[1]; toads]].concat();
        let start = around.replace('@', &stones.join(between));
        if let (Ok(filed), Ok(typed)) = (Puzzle::from_toml(&format!("start = {start:?}")), Puzzle::parse(&start)) {
            prop_assert_eq!(filed.solve().unwrap().to_string(), typed.solve().unwrap().to_string());
        }
    }

    #[test]
    fn a_printed_row_reads_back_with_its_goal(frogs in 1..9usize, gaps in 1..4usize, toads in 1..9usize) {
        let puzzle = Puzzle::row(frogs, gaps, toads).build().unwrap();
        prop_assert_eq!(&Puzzle::parse(puzzle.to_string().lines().nth(1).unwrap()).unwrap(), &puzzle);
    }
}
