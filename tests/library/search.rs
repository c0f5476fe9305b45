//! The three outcomes, hints, and a reader's own game.

use frogs::{
    Budget, Census, ErrorKind, Explanation, Game, Ledger, Puzzle, Result, Solution, Status,
};

#[test]
fn solved_impossible_and_out_of_budget_are_kept_apart() -> Result<()> {
    let (monkeys, small) = (Puzzle::parse("monkeys")?, Budget::default().positions(20));
    let blocked = Puzzle::row(2, 1, 2).jump(0).build()?;
    assert_eq!(monkeys.solve()?.len(), 33);
    assert_eq!(blocked.solve().unwrap_err().kind(), ErrorKind::Impossible);
    let unfinished = monkeys.solve_within(&small);
    assert_eq!(
        (unfinished.status(), unfinished.minimum(), unfinished.lower_bound()),
        (Status::OutOfBudget, None, Some(33))
    );
    assert!(!unfinished.to_string().contains("impossible"));
    assert_eq!(unfinished.into_route().unwrap_err().kind(), ErrorKind::OutOfBudget);
    assert_eq!(monkeys.census_within(&Budget::default().bytes(1000)).status(), Status::OutOfBudget);
    assert_eq!(monkeys.graph_within(&small).unwrap_err().kind(), ErrorKind::OutOfBudget);
    Ok(())
}

#[test]
fn following_hints_wins_and_a_lost_game_has_none() -> Result<()> {
    let puzzle = Puzzle::classic(3)?;
    let mut route = puzzle.play("5-4")?;
    while let Some(hint) = route.end().hint()? {
        route.push(hint.from(), hint.to())?;
    }
    assert!(route.is_solved());
    assert_eq!(route.lost_at()?, None);
    let lost = puzzle.play("3-4 5-3 4-5 2-4 1-2")?;
    assert_eq!(
        (lost.end().can_win()?, lost.end().hint()?, lost.lost_at()?),
        (false, None, Some(3))
    );
    Ok(())
}

#[test]
fn counts_of_routes_outgrow_machine_words_and_are_not_listed() -> Result<()> {
    let puzzle = Puzzle::row(2, 20, 1).build()?;
    assert_eq!(puzzle.census()?.shortest_routes().to_u64(), None);
    assert_eq!(puzzle.shortest_routes().unwrap_err().kind(), ErrorKind::OutOfBudget);
    Ok(())
}

#[test]
fn results_survive_serde() -> Result<()> {
    fn again<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
    }
    let puzzle = Puzzle::sides(3, 2)?;
    let (census, solution) = (puzzle.census()?, puzzle.solve_within(&Budget::default()));
    assert_eq!(again::<Census>(&census), census);
    assert_eq!(again::<Solution>(&solution), solution);
    assert_eq!(again::<Explanation>(&puzzle.explain()?), puzzle.explain()?);
    assert_eq!(again::<Ledger>(&puzzle.solve()?.ledger()), puzzle.solve()?.ledger());
    let forged = serde_json::to_string(&puzzle.play("3-4")?).unwrap().replace("[3,4]", "[1,4]");
    assert!(
        serde_json::from_str::<frogs::Route>(&forged).unwrap_err().to_string().contains("Move 1")
    );
    Ok(())
}

/// Counts up to a number by one or two, and has two ways to add one. Adding two has this cost.
struct Stairs(u64, usize);

impl Game for Stairs {
    type Position = u64;

    fn start(&self) -> u64 {
        0
    }
    fn next(&self, &at: &u64) -> Vec<u64> {
        [at + 1, at + 1, at + 2].into_iter().filter(|&next| next <= self.0).collect()
    }
    fn is_goal(&self, &at: &u64) -> bool {
        at == self.0
    }
    fn cost(&self, &from: &u64, &to: &u64) -> usize {
        if to == from + 2 { self.1 } else { 1 }
    }
    fn budget(&self) -> Budget {
        Budget::default().positions(100)
    }
}

#[test]
fn a_game_counts_sequences_of_positions_and_of_moves_apart() -> Result<()> {
    assert_eq!(Stairs(5, 1).solve()?.len(), 4);
    assert_eq!(Stairs(5, 1).census()?.shortest_routes(), 3);
    assert_eq!(Stairs(5, 1).graph()?.shortest_move_sequences(), 6);
    assert_eq!(Stairs(1000, 1).solve().unwrap_err().kind(), ErrorKind::OutOfBudget);
    Ok(())
}

#[test]
fn a_game_may_have_costs() -> Result<()> {
    assert_eq!(Stairs(5, 3).census()?.minimum(), Some(5));
    assert_eq!(Stairs(5, 3).graph()?.steps_to_goal(0), Some(5));
    assert_eq!(Stairs(5, usize::MAX).solve()?, [0, 1, 2, 3, 4, 5]);
    Ok(())
}

#[test]
fn leaving_by_either_bank_is_one_route() -> Result<()> {
    let file = "start = '_F_'\nbanks = true\nforward.F = ['left', 'right']\nrules.slide = 2";
    assert_eq!(Puzzle::from_toml(file)?.shortest_routes()?.len(), 1);
    Ok(())
}
