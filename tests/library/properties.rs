//! The library against a naive solver, on random puzzles.

use std::collections::HashSet;

use frogs::{Argument, Budget, Puzzle, Route, Status, Unit};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::random::{puzzles, seeded};

/// Plays legal moves, picked by the numbers, until they or the moves run out.
pub fn wander(puzzle: &Puzzle, picks: &[usize]) -> Route {
    let mut route = Route::new(puzzle.start());
    for pick in picks {
        let moves = route.end().moves();
        if let Some(step) = moves.get(pick % moves.len().max(1)) {
            route.push(step.from(), step.to()).unwrap();
        }
    }
    route
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_census_and_the_shortest_route_match_the_naive_solver(naive in puzzles(), positions in 0..30usize) {
        let (puzzle, expected) = (Puzzle::from_toml(&naive.toml()).unwrap(), naive.solve());
        let census = puzzle.census().unwrap();
        prop_assert_eq!(census.layers(), expected.layers);
        prop_assert_eq!((census.minimum(), census.dead_ends()), (expected.minimum, expected.dead_ends));
        prop_assert_eq!(census.shortest_routes().to_string(), expected.routes.to_string());
        let solution = puzzle.solve_within(&Budget::default());
        prop_assert_eq!(solution.minimum(), expected.minimum);
        if let Some(route) = solution.route() {
            prop_assert!(puzzle.play(&route.to_string()).unwrap().is_solved());
        }
        if expected.routes < 100 {
            let routes = puzzle.shortest_routes().unwrap();
            prop_assert!(routes.iter().all(|route| route.is_solved() && Some(route.len()) == expected.minimum));
            let different: HashSet<String> = routes.iter().map(Route::to_string).collect();
            prop_assert_eq!(different.len() as u128, expected.routes);
        }
        // A search that runs out claims only what is true.
        let minimum = expected.minimum;
        let solution = puzzle.solve_within(&Budget::default().positions(positions));
        match solution.status() {
            Status::OutOfBudget => prop_assert!(solution.lower_bound().unwrap() <= minimum.unwrap_or(usize::MAX)),
            _ => prop_assert_eq!(solution.minimum(), minimum),
        }
    }

    #[test]
    fn puzzles_and_routes_survive_being_written_down(naive in puzzles(), picks in prop::collection::vec(0..9usize, 0..12)) {
        let puzzle = Puzzle::from_toml(&naive.toml()).unwrap();
        prop_assert_eq!(&Puzzle::from_toml(&puzzle.to_toml()).unwrap(), &puzzle);
        let route = wander(&puzzle, &picks);
        prop_assert_eq!(&serde_json::from_str::<Route>(&serde_json::to_string(&route).unwrap()).unwrap(), &route);
        prop_assert_eq!(&puzzle.play(&route.to_string()).unwrap(), &route);
        let pictures: Vec<String> = route.positions().iter().map(ToString::to_string).collect();
        prop_assert_eq!(puzzle.play(&pictures.join("\n")).unwrap().positions(), route.positions());
    }

    #[test]
    fn a_move_is_refused_unless_it_is_listed(naive in puzzles(), picks in prop::collection::vec(0..9usize, 0..6)) {
        let route = wander(&Puzzle::from_toml(&naive.toml()).unwrap(), &picks);
        let legal: Vec<[usize; 2]> = route.end().moves().into_iter().map(Into::into).collect();
        for (from, to) in (0..11).flat_map(|from| (0..11).map(move |to| (from, to))) {
            prop_assert_eq!(route.clone().push(from, to).is_ok(), legal.contains(&[from, to]));
        }
    }

    #[test]
    fn no_text_makes_a_reader_panic(text in "([0-9FTSJ_#?+.,;:()\\[\\]' \n>→🐸éaBN|\u{600}-]|to |over |move | moves|from 0:){0,24}") {
        let [puzzle, grid] = ["2", "[[1, 1], [_, -1]]"].map(|text| Puzzle::parse(text).unwrap());
        let errors = [grid.check(&text).err(), Puzzle::parse(&text).err(), puzzle.check(&text).err(), puzzle.position(&text).err(), Puzzle::builder(&text).build().err()];
        prop_assert!(errors.iter().flatten().all(|error| error.to_string().ends_with(['.', '?'])), "{errors:?}");
    }
}

#[test]
fn no_bound_exceeds_the_minimum_and_no_solvable_puzzle_is_called_impossible() {
    let tried = std::cell::RefCell::new(HashSet::new());
    let outcome = TestRunner::new(seeded(500)).run(&puzzles(), |naive| {
        let (puzzle, minimum) = (Puzzle::from_toml(&naive.toml()).unwrap(), naive.solve().minimum);
        // With no budget, all that is claimed comes from argument.
        let argued = puzzle.explain_within(&Budget::default().positions(0));
        tried.borrow_mut().insert((argued.argument(), argued.lower_bound().is_some()));
        for bound in [argued.lower_bound(), puzzle.matching_bound()] {
            prop_assert!(bound.unwrap_or(usize::MAX) <= minimum.unwrap_or(usize::MAX), "{argued}");
        }
        if let (Ok(counting), Some(minimum), Unit::Moves) =
            (puzzle.counting(), minimum, puzzle.unit())
        {
            let backward = puzzle.solve().unwrap().ledger().backward_moves();
            prop_assert_eq!(counting.moves() + 2 * backward, minimum);
        }
        let explained = puzzle.explain().unwrap();
        prop_assert_eq!(
            explained.is_sharp(),
            minimum.map(|minimum| explained.lower_bound() == Some(minimum))
        );
        Ok(())
    });
    outcome.unwrap();
    use Argument::{Components, Counting, Distance, Frozen, Order, Parity, Score};
    let bounds = [Counting, Distance, Order, Score].map(|argument| (argument, true));
    let proofs_of_impossibility =
        [Counting, Distance, Order, Parity, Components, Frozen].map(|argument| (argument, false));
    for wanted in bounds.iter().chain(&proofs_of_impossibility) {
        assert!(tried.borrow().contains(wanted), "no random puzzle called for {wanted:?}");
    }
}
