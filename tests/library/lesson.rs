//! The tables and numbers of the lesson on Frogs and Toads that no notebook asserts.

use frogs::{Puzzle, Result, Route, guess};

fn letters(route: &Route) -> String {
    route.moves().iter().map(|step| if step.is_jump() { 'J' } else { 'S' }).collect()
}

#[test]
fn two_a_side_takes_these_eight_moves() -> Result<()> {
    let route = Puzzle::classic(2)?.play("2-3 4-2 5-4 3-5 1-3 2-1 4-2 3-4")?;
    assert_eq!(
        Vec::from_iter(route.positions()[1..].iter().map(ToString::to_string)),
        ["F_FTT", "FTF_T", "FTFT_", "FT_TF", "_TFTF", "T_FTF", "TTF_F", "TT_FF"]
    );
    assert_eq!(letters(&route), "SJSJJSJS");
    assert!(route.is_solved());
    Ok(())
}

#[test]
fn the_runs_for_three_a_side_pass_through_these_rows() -> Result<()> {
    let (puzzle, runs) = (Puzzle::classic(3)?, [1, 2, 3, 3, 3, 2, 1]);
    let after: Vec<String> =
        (1..=7).map(|k| puzzle.play_runs(&runs[..k]).unwrap().end().to_string()).collect();
    assert_eq!(
        after,
        ["FF_FTTT", "FFTFT_T", "_FTFTFT", "TFTFTF_", "T_TFTFF", "TTTF_FF", "TTT_FFF"]
    );
    assert_eq!(
        letters(&puzzle.play_runs(&runs)?),
        ["S", "JS", "JJS", "JJJ", "SJJ", "SJ", "S"].concat()
    );
    assert_eq!(puzzle.construct()?, puzzle.play_runs(&runs)?);
    Ok(())
}

#[test]
fn the_runs_for_four_a_side_and_for_three_against_two() -> Result<()> {
    assert_eq!(Puzzle::classic(4)?.construct()?.runs(), [1, 2, 3, 4, 4, 4, 3, 2, 1]);
    let unequal = Puzzle::sides(3, 2)?;
    assert_eq!(unequal.play_runs(&[1, 2, 3])?.end().to_string(), "_FTFTF");
    let route = unequal.play_runs(&[1, 2, 3, 2, 2, 1])?;
    assert_eq!((route.end().to_string(), letters(&route)), ("TT_FFF".into(), "SJSJJSJJSJS".into()));
    Ok(())
}

#[test]
fn the_construction_meets_the_count_for_all_sizes() -> Result<()> {
    for (m, n) in (0..=20).flat_map(|m| (0..=20).map(move |n| (m, n))) {
        let puzzle = Puzzle::sides(m, n)?;
        let route = puzzle.construct()?;
        assert!(route.is_solved(), "{m} against {n}");
        assert_eq!((route.jumps(), route.slides()), (m * n, m + n));
        assert_eq!(puzzle.counting()?.moves(), (m + 1) * (n + 1) - 1);
    }
    Ok(())
}

#[test]
fn a_ledger_takes_back_what_a_backward_move_undoes() -> Result<()> {
    let puzzle = Puzzle::row(3, 1, 3).backward(true).build()?;
    let ledger = puzzle.play(&format!("3-4 5-3 3-5 4-3 {}", puzzle.solve()?))?.ledger();
    assert_eq!((ledger.pairs(), ledger.distance(), ledger.backward_moves()), (9, 24, 2));
    Ok(())
}

#[test]
fn differences_suggest_a_formula_and_call_it_a_conjecture() -> Result<()> {
    assert_eq!(
        guess(1, &[3, 8, 15, 24])?.to_string(),
        "Conjecture, not proved: n² + 2n. It fits the values for n = 1 to 4."
    );
    assert_eq!(guess(0, &[9, 8, 5, 0])?.formula(), "−n² + 9");
    assert_eq!(guess(2, &[1, 3, 6, 10])?.formula(), "(n² − n)/2");
    assert_eq!(guess(0, &[1, 0, 5, 22, 57])?.formula(), "n³ − 2n + 1");
    assert_eq!(guess(1, &[3, 8, 15, 24])?.predict(100)?, 10_200);
    assert!(guess(1, &[5, 4, 3])?.predict(7).is_err());
    for no_evidence in [&[3, 8, 15][..], &[1, 2, 4, 8, 16], &[7], &[]] {
        assert!(guess(1, no_evidence).is_err());
    }
    Ok(())
}
