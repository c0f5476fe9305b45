//! Costs, several goals, and searches to watch.

use frogs::prelude::*;
use pathfinding::prelude::dijkstra;

fn tiles(side: usize) -> Puzzle {
    let (black, white) = ("B".repeat(side), "W".repeat(side));
    let sorted = white.clone() + &black;
    let goals =
        Vec::from_iter((0..=2 * side).map(|at| format!("{}_{}", &sorted[..at], &sorted[at..])));
    let goals = Vec::from_iter(goals.iter().map(String::as_str));
    let start = Puzzle::builder(&format!("{black}_{white}")).goals(&goals).cost(&[1, 1, 2]);
    start.jump(2).over(&[Over::Own, Over::Other]).backward(true).build().unwrap()
}

#[test]
fn the_cheapest_route_is_found_and_checked() {
    let wide = Puzzle::row(3, 2, 3).slide(2).cost(&[1, 3]).build().unwrap();
    // The long way round the ring is the cheaper, and so is the farther bank.
    let ring = Puzzle::builder("FT_").goals(&["_TF"]).ring(true).backward(true).cost(&[9, 2]);
    let banks = "start = 'F__'\nbanks = true\nforward.F = ['left', 'right']\nrules = { slide = 3, cost = [9, 9, 2] }";
    let (ring, banks) = (ring.build().unwrap(), Puzzle::from_toml(banks).unwrap());
    for (puzzle, cost) in [(tiles(2), 6), (tiles(3), 14), (wide, 39), (ring, 2), (banks, 2)] {
        let puzzle = Puzzle::from_toml(&puzzle.to_toml()).unwrap();
        let check = puzzle.check(&puzzle.solve().unwrap().to_string()).unwrap();
        assert!(check.to_string().contains(&format!("Solved in {cost} cost units")), "{check}");
        assert_eq!(puzzle.census().unwrap().minimum(), Some(cost));
        assert_eq!(puzzle.explain().unwrap().solution().minimum(), Some(cost));
    }
}

#[test]
fn the_cost_to_a_goal_agrees_with_another_crates_dijkstra() {
    let next = |at: &Position| {
        let priced = |step: Move| {
            let mut route = Route::new(at.clone());
            route.push(step.from(), step.to()).unwrap();
            (route.end(), route.len())
        };
        Vec::from_iter(at.moves().into_iter().map(priced))
    };
    let ring = Puzzle::row(2, 2, 1).jump(2).slide(3).ring(true).backward(true);
    for puzzle in [ring, Puzzle::row(2, 2, 2).slide(3), Puzzle::row(2, 1, 1).banks(true)] {
        let graph = puzzle.cost(&[2, 7, 3]).build().unwrap().graph().unwrap();
        for (number, position) in graph.positions().iter().enumerate() {
            let to_go = dijkstra(position, next, Position::is_goal).map(|found| found.1);
            assert_eq!(graph.steps_to_goal(number), to_go);
        }
    }
}

#[test]
fn a_costed_search_that_is_cut_short_claims_only_what_is_true() {
    for positions in [0, 1, 5, 40, 100] {
        let budget = Budget::default().positions(positions);
        let (found, census) = (tiles(3).solve_within(&budget), tiles(3).census_within(&budget));
        assert_eq!([found.status(), census.status()], [Status::OutOfBudget; 2]);
        assert!(found.lower_bound() <= Some(14) && census.lower_bound() <= Some(14));
        assert!(tiles(3).census().unwrap().layers().starts_with(census.layers()));
    }
}

#[test]
fn costs_and_goals_that_make_no_sense_are_refused() {
    for (keys, cause) in [
        ("count = 'cost'", "Say what each length of move costs"),
        ("rules.cost = [1]", "needs 2 numbers"),
        ("rules.cost = [0, 1]", "from 1 to 1,000"),
        ("count = 'plays'\nrules.cost = [1, 1]", "not used when plays are counted"),
        ("goals = []", "takes 1 to"),
        ("goals = ['T_F', 'TT_']", "`goals` has 2 of `T`"),
        ("goal = 'T_F'\ngoals = ['T_F']", "not both"),
    ] {
        let error = Puzzle::from_toml(&format!("start = 'F_T'\n{keys}")).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn an_exercise_asks_for_the_lowest_cost() {
    let toml = "[puzzle]\nstart = 'FFF__TTT'\nrules = { slide = 2, cost = [1, 3] }\n[[question]]\nkind = 'how-many'\n[[question]]\nkind = 'route'\nlength = 'shortest'";
    let exercise = Exercise::from_toml(toml).unwrap();
    let [cost, route] = [1, 2].map(|number| exercise.question(number).unwrap());
    assert!(cost.to_string().contains("lowest total cost") && cost.answer("39").is_right());
    assert!(route.answer(route.solution().unwrap()).is_right());
    let fewest = Puzzle::row(3, 2, 3).slide(2).build().unwrap().solve().unwrap();
    assert!(route.answer(fewest).to_string().contains("there is a shorter way"));
}

#[test]
fn each_order_finds_what_it_promises() {
    let puzzle = Puzzle::row(2, 2, 2).slide(2).cost(&[1, 3]).build().unwrap();
    let found = |order| puzzle.explore(order).unwrap().route().unwrap().clone();
    let fewest = puzzle.edit().count(Unit::Moves).build().unwrap().solve().unwrap().len();
    assert_eq!(found(Order::BreadthFirst).moves().len(), fewest);
    assert_eq!(found(Order::CheapestFirst).len(), puzzle.solve().unwrap().len());
    assert!(found(Order::BreadthFirst).len() > found(Order::CheapestFirst).len());
    assert!(found(Order::DepthFirst).is_solved());
}

#[test]
fn a_heuristic_is_told_where_it_overestimates_and_what_it_saves() {
    let safe = tiles(2).heuristic("order(B,W)").unwrap();
    assert!(safe.never_overestimates() && safe.to_string().contains("It saves 54% of the work."));
    let slow = tiles(2).heuristic("2 order(B,W) - 4").unwrap();
    assert!(slow.a_star().steps() > 24 && slow.to_string().contains("It saves no work."));
    let rash = tiles(3).heuristic("2 order(B,W)").unwrap();
    assert!(!rash.never_overestimates());
    for part in ["Estimate 2, truth 1: WWBW_BB", "A* missed the best"] {
        assert!(rash.to_string().contains(part), "{rash}");
    }
    // This one is safe but jumps about, so A* must go back to positions that it has left.
    let spiky = |at: &Position| 3 * usize::from(["B_WWB", "WBB_W"].contains(&&at.to_string()[..]));
    let spiky = tiles(2).heuristic_by(spiky).unwrap();
    assert!(spiky.never_overestimates() && spiky.a_star().route().unwrap().len() == 6);
}
