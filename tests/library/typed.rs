//! Rows and routes as people type them.

use frogs::Puzzle;

#[test]
fn a_row_can_be_typed_in_many_ways() {
    let rows = [
        "2+3",
        " 2 + 3 ",
        "FF_TTT",
        "FF□TTT",
        "ff-ttt",
        "F F . T T T",
        "xx ooo",
        ">>_<<<",
        "> > - < < <",
        "(1, 1, 0, 2, 2, 2)",
        "[1,1,0,-1,-1,-1]",
        "[“L”, “L”, “ ”, “R”, “R”, “R”]",
        "['a', 'a', '', 'b', 'b', 'b']",
        "\"GG_BBB\"",
        "{A;A;o;B;B;B}",
        "frog frog _ toad toad toad",
        "RED RED GAP BLUE BLUE BLUE",
        "[black, black, None, brown, brown, brown]",
        "👩‍🚀👩‍🚀⬜🧑🏽‍🍳🧑🏽‍🍳🧑🏽‍🍳",
        "➡️➡️⬜️⬅️⬅️⬅️",
        "FF _ TTT",
        "11_222",
        "start = [1, 1, 0, -1, -1, -1]",
        "char[] row = {'L','L',' ','R','R','R'};",
        "initial_state([w,w,e,b,b,b]).",
        "np.array([ 1.,  1.,  0., -1., -1., -1.])",
        "[Cell::Frog, Cell::Frog, Cell::Empty, Cell::Toad, Cell::Toad, Cell::Toad]",
        "[11, 11, 0, 22, 22, 22]",
        "['GF', 'GF', '__', 'BF', 'BF', 'BF']",
        "green frog, green frog, empty, brown frog, brown frog, brown frog",
        "| F | F |   | T | T | T |",
        "[F][F][ ][T][T][T]",
        "F-F-_-T-T-T",
        "F,F,,T,T,T",
        "F\tF\t\tT\tT\tT",
        "FF|TTT",
        "FF = TTT",
        "##_***",
        "Ff ttt",
        "Start: FF_TTT.",
        "**FF\\_TTT**",
        "「ＦＦ＿ＴＴＴ」\u{200b}",
        "FF_TTT -> TTT_FF",
        "2 frogs and 3 toads",
        "3 toads, 2 frogs",
        "２＋３",
        "\u{feff}FF_TTT\r\n",
    ];
    for row in rows {
        let puzzle = Puzzle::parse(row).unwrap_or_else(|error| panic!("{row}: {error}"));
        assert_eq!((puzzle.start().gaps(), puzzle.solve().unwrap().len()), (vec![3], 11), "{row}");
    }
    let read = |text| Puzzle::parse(text).unwrap();
    for (typed, plain) in
        [("FF..TT", "FF__TT"), ("n=3", "3"), ("3 a side", "3"), ("[[F, F], [_, T]]", "FF\n_T")]
    {
        assert_eq!(read(typed), read(plain), "{typed}");
    }
    assert_eq!(read("FF_TT -> FT_FT"), read("2").edit().goal("FT_FT").build().unwrap());
}

#[test]
fn a_route_can_be_typed_in_many_ways() {
    let routes = [
        "1-2 3-1 2-3",
        "1 – 2, 3 — 1, 2 − 3.",
        "1->2; 3=>1; 2→3",
        "1>2 3>1 2>3",
        "1 to 2, then 3 to 1 and 2 to 3",
        "(1—2), (3—1), (2—3)",
        "1. 1-2\n2. 3-1\n3. 2-3",
        "1) 1-2 2) 3-1 3) 2-3",
        "1. 1-2\n2. 3-1\n4. 2-3",
        "Move 1: 1 to 2\r\nMove 2: 3 to 1\r\nMove 3: 2 to 3",
        "1\t1-2\n2\t3-1\n3\t2-3",
        "- 1-2\n- 3-1\n- 2-3",
        "The frog slides from stone 1 to stone 2. The toad on stone 3 jumps to 1. The frog slides from stone 2 to stone 3.",
        "[(1, 2), (3, 1), (2, 3)]",
        "1 2\n3 1\n2 3",
        "1,2 3,1 2,3",
        "1 2, 3 1, 2 3",
        "[['F', 1, 2], ['T', 3, 1], ['F', 2, 3]]",
        "from 0: [['F', 0, 1], ['T', 2, 0], ['F', 1, 2]]",
        "1 3 2",
        "1, 3, 2",
        "[1,3,2]",
        "1\n3\n2",
        "1. 1\n2. 3\n3. 2",
        "F1 T3 F2",
        "FTF",
        "f t f",
        "frog, toad, frog",
        "SJS",
        "slide hop slide",
        "frog slides, toad jumps, frog slides",
        "_FT\nTF_\nT_F",
        "F_T -> _FT -> TF_ -> T_F",
        "0. F_T\n1. _FT\n2. TF_\n3. T_F",
        ".FT\nTF.\nT.F",
        "['-', 'F', 'T']\n['T', 'F', '-']\n['T', '-', 'F']",
    ];
    for route in routes {
        let played = Puzzle::classic(1)
            .unwrap()
            .play(route)
            .unwrap_or_else(|error| panic!("{route}: {error}"));
        assert_eq!(played.to_string(), "1-2 3-1 2-3", "{route}");
    }
}

/// The solution for two a side in each form. `FROM`, `TO` and the like stand for the facts of each move.
#[test]
fn a_notation_is_read_whatever_the_moves() {
    let puzzle = Puzzle::classic(2).unwrap();
    let route = puzzle.solve().unwrap();
    let forms = [
        "TO <- FROM, ",
        "FROM↔TO ",
        "FROM－TO、",
        "FROM:TO ",
        "FROM TO / ",
        "FROM-TO - ",
        "FROM,TO,",
        "FROMTO ",
        "{\"to\": TO, \"from\": FROM}, ",
        "mv(FROM,TO).\n",
        "(FROM, TO, 'WHO'), ",
        "FROM-TO WHO\n",
        "NO\tFROM\tTO\n",
        "| NO | FROM-TO |\n",
        "(NO) FROM-TO ",
        "NO)FROM-TO,",
        "NO - FROM to TO\n",
        "1. FROM-TO\n",
        "**Turn #NO:** FROM → TO\n",
        "NO FROM\n",
        "NO WHO\n",
        "Step NO: WHO at index FROM HOWs over to index TO\n",
        "FROM-",
        "FROM → ",
        "FROM",
        "FROMWAY ",
        "HOW WHO, ",
        "HOW_WAY, ",
        "WAY ",
        "AFTER --> ",
        "State NO:\nAFTER\n",
        "AFTER  (WHO HOWs)\n",
        "NO. FROM-TO AFTER\n",
        "FROM→TO AFTER, ",
    ];
    for form in forms {
        let positions = route.positions();
        let written = route.moves().iter().zip(1..).map(|(step, number)| {
            let facts = [
                ("FROM", step.from().to_string()),
                ("TO", step.to().to_string()),
                ("NO", number.to_string()),
                ("WHO", positions[number].piece(step.to()).unwrap().symbol().to_string()),
                ("HOW", step.kind().to_string()),
                ("WAY", if step.to() > step.from() { "right" } else { "left" }.to_string()),
                ("AFTER", positions[number].to_string()),
            ];
            facts.iter().fold(form.to_string(), |text, (name, fact)| text.replace(name, fact))
        });
        assert_eq!(puzzle.play(&written.collect::<String>()).as_ref(), Ok(&route), "{form}");
    }
    for text in [
        "F 2T 2F 2T F",
        "F1 T2 F2 T2 F1",
        "→←←→→←←→",
        "MJMJJMJM",
        "move leap move leap leap move leap move",
        "2 to 3, 4 jumps over 3 to 2, 5 to 4, 3-5 1-3 2-1 4-2 3-4",
        "F FTT\nFTF T\nFTFT\nFT TF\n TFTF\nT FTF\nTTF F\nTT FF",
    ] {
        assert_eq!(puzzle.play(text).as_ref(), Ok(&route), "{text}");
    }
}

#[test]
fn remarks_round_a_route_are_passed_over_but_not_inside_it() {
    let puzzle = Puzzle::classic(1).unwrap();
    for text in ["Solution: 1-2 3-1 2-3", "```text\n1-2 3-1 2-3\n```", "Start: F_T\n1-2 3-1 2-3"] {
        assert!(puzzle.play(text).unwrap().is_solved(), "{text}");
    }
    for text in ["Found in 3 steps\n1-2 3-1 2-3\nTotal: 3", "1-2 3-1 2-3 (4 moves)"] {
        let check = puzzle.check(text).unwrap();
        assert!(check.is_solved() && check.reading().contains("passing over"), "{text}");
    }
    for text in ["1-2 3-1 banana 2-3", "1-2\n3-1\nbanana\n2-3", "1-2\n3-1\nand so forth"] {
        assert!(puzzle.check(text).is_err(), "{text}");
    }
}

#[test]
fn a_move_must_agree_with_the_position_beside_it() {
    let reason = |text| Puzzle::classic(1).unwrap().check(text).unwrap().reason().unwrap();
    assert!(reason("1-2 _FT\n3-2 TF_\n2-3 T_F").starts_with("Move 2: the toad on stone 3 cannot"));
    assert!(reason("1-2 _FT\n3-1 T_F\n2-3 T_F").contains("after 3-1 the position is TF_, not T_F"));
}

#[test]
fn a_route_uses_the_symbols_of_its_row() {
    for (row, routes) in [
        (
            "[1, 0, -1]",
            ["1 -1 1", "[[1, 1, 2], [-1, 3, 1], [1, 2, 3]]", "[0, 1, -1] [-1, 1, 0] [-1, 0, 1]"],
        ),
        (
            "[0, None, 1]",
            ["0 1 0", "1. 0 1->2\n2. 1 3->1\n3. 0 2->3", "None 0 1 -> 1 0 None -> 1 None 0"],
        ),
        (">_<", ["><>", "1>2 3>1 2>3", "_>< -> <>_ -> <_>"]),
        ("➡️⬜️⬅️", ["➡️⬅️➡️", "➡️ 1-2, ⬅️ 3-1, ➡️ 2-3", "⬜️➡️⬅️\n⬅️➡️⬜️\n⬅️⬜️➡️"]),
        ("L_R", ["LRL", "1R 3L 2R", "right left right"]),
    ] {
        for route in routes {
            let played = Puzzle::parse(row).unwrap().play(route).map(|route| route.to_string());
            assert_eq!(played.as_deref(), Ok("1-2 3-1 2-3"), "{row}: {route}");
        }
    }
}

/// Having other readings to fall back on must not hide a mistake, or move it.
#[test]
fn every_single_slip_is_blamed_on_its_own_move() {
    let puzzle = Puzzle::classic(2).unwrap();
    let route = puzzle.solve().unwrap();
    let forms: [fn([usize; 2]) -> String; 3] =
        [|[a, b]| format!("{a}-{b} "), |[a, b]| format!("{a} {b}\n"), |[a, _]| format!("{a} ")];
    for (at, &step) in route.moves().iter().enumerate() {
        for from in (1..=5).filter(|&from| route.first(at).push(from, step.to()).is_err()) {
            let mut pairs: Vec<[usize; 2]> =
                route.moves().iter().map(|&step| step.into()).collect();
            pairs[at][0] = from;
            for form in forms {
                let text: String = pairs.iter().copied().map(form).collect();
                // Bare numbers may be other things than stones, so there it is a guess.
                let is_bare = !text.contains(['-', '\n']);
                match puzzle.check(&text) {
                    Ok(check) => assert_eq!(
                        (check.first_illegal(), is_bare),
                        (Some(at + 1), false),
                        "{text}"
                    ),
                    Err(error) => {
                        assert!(is_bare && error.to_string().contains("only a guess"), "{text}")
                    }
                }
            }
        }
    }
    // These would solve it as the kinds moved, and as the stones moved.
    assert_eq!(puzzle.check("FT_TF\nFT_TF").unwrap().first_illegal(), Some(1));
    assert_eq!(puzzle.check("2-4 5-3 1-2 4-3").unwrap().first_illegal(), Some(1));
}

#[test]
fn short_forms_are_resolved_over_the_whole_route() {
    let check = Puzzle::classic(3).unwrap().check("SJSJJSJJJSJJSJS").unwrap();
    assert!(check.is_solved());
    assert!(
        check.reading().contains("mirror image; the one taken begins 3-4 5-3"),
        "{}",
        check.reading()
    );
    // Either animal could make the first slide. Only the second letter settles which.
    assert_eq!(Puzzle::parse("F_TT").unwrap().play("SS").unwrap().to_string(), "3-2 4-3");
}

#[test]
fn chains_and_numbered_pieces_are_read() {
    assert_eq!(
        Puzzle::parse("F___T").unwrap().play("1-2-3 5-4").unwrap().to_string(),
        "1-2 2-3 5-4"
    );
    let digits = Puzzle::parse("[1, 0, 2]").unwrap();
    for route in ["1 2 1", "1 3 2", "[0, 1, 2]\n[2, 1, 0]\n[2, 0, 1]"] {
        assert!(digits.play(route).unwrap().is_solved(), "{route}");
    }
}

#[test]
fn counting_from_zero_is_suggested_but_never_assumed() {
    let check = Puzzle::classic(1).unwrap().check("0-1 2-0 1-2").unwrap();
    assert_eq!(check.first_illegal(), Some(1));
    assert!(check.reason().unwrap().contains("`from 0:`"));
    let with_a_slip = "[['F', 1, 2], ['T', 3, 1], ['T', 4, 3], ['F', 2, 4], ['F', 0, 1]]";
    let check = Puzzle::classic(2).unwrap().check(with_a_slip).unwrap();
    assert_eq!(check.first_illegal(), Some(1));
    assert!(check.reason().unwrap().contains("gets further if stones are counted from 0"));
}
