//! The fast search is held to the plain one, on random puzzles of every sort.

use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;

use super::*;
use crate::puzzle::{Direction, Over, Unit};

/// Both ways of storing positions, on one, two and three threads, with the work cut very small.
fn tunings() -> impl Iterator<Item = Tuning> {
    [1, 2, 3].into_iter().flat_map(|threads| {
        let is_portable = threads == 2;
        let tuning = |fewest| Tuning {
            threads: Some(threads),
            grain: 16,
            fewest,
            sparsest: 1e30,
            is_portable,
        };
        [tuning(0), tuning(usize::MAX)]
    })
}

fn picture(symbols: &[char], columns: usize) -> String {
    symbols.chunks(columns).map(String::from_iter).collect::<Vec<_>>().join("\n")
}

prop_compose! {
    /// A start and a goal, with up to five kinds, any gaps, and perhaps a hole, wildcards or symmetry.
    fn pictures()(
        (rows, columns) in prop::sample::select(&[(1, 3), (1, 5), (1, 7), (1, 8), (2, 3), (2, 4), (3, 3)]),
        symbols in prop::sample::select(&["AB", "AB", "AAB_", "A_", "ABC", "AB__", "ABCDE__"]),
        picks in prop::array::uniform9(any::<prop::sample::Index>()),
        gap in any::<prop::sample::Index>(),
        (hole, is_symmetric) in (prop::bool::weighted(0.2), prop::bool::weighted(0.4)),
        order in Just((0..9).collect::<Vec<usize>>()).prop_shuffle(),
        wild in prop_oneof![2 => Just(0), 1 => any::<u16>()],
    ) -> (String, String) {
        let symbols: Vec<char> = symbols.chars().collect();
        let stones = rows * columns - usize::from(hole && rows > 1);
        let mut start: Vec<char> = picks[..stones].iter().map(|pick| *pick.get(&symbols)).collect();
        start[gap.index(stones)] = '_';
        if is_symmetric && stones % 2 == 1 {
            let half = Vec::from_iter(picks[..stones / 2].iter().map(|pick| pick.get(&["AB", "BA"])));
            let side = |nth| half.iter().filter_map(move |pair| pair.chars().nth(nth));
            start = side(0).chain(['_']).chain(side(1).rev()).collect();
        }
        let shuffled = order.into_iter().filter(|&from| from < stones);
        let mut goal: Vec<char> =
            shuffled.map(|from| if wild >> from & 1 == 1 { '?' } else { start[from] }).collect();
        if stones < rows * columns {
            start.insert(1, '#');
            goal.insert(1, '#');
        }
        (picture(&start, columns), picture(&goal, columns))
    }
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let over = subsequence(&[Over::Other, Over::Own, Over::Empty], 1..=3);
    let lines = prop::collection::vec([1..=6usize, 1..=6usize], 4..9);
    let forward = prop::option::weighted(0.2, subsequence(&Direction::ALL, 1..=3));
    let rules = (0..=3usize, 0..=3usize, over, any::<bool>(), forward);
    let unit = prop::sample::select(&[Unit::Moves, Unit::Moves, Unit::Plays, Unit::Turns]);
    (
        (pictures(), unit, prop::bool::weighted(0.2)),
        0..8,
        rules,
        lines,
        prop::bool::weighted(0.2),
        any::<bool>(),
    )
        .prop_filter_map(
            "the keys contradict each other",
            |(
                ((start, goal), unit, has_two_goals),
                sort,
                (slide, jump, over, backward, forward),
                mut lines,
                teams,
                mirror,
            )| {
                let mut puzzle = Puzzle::builder(&start).count(unit);
                if has_two_goals {
                    puzzle = puzzle.goals(&[&goal, &String::from_iter(start.chars().rev())]);
                } else if !mirror {
                    puzzle = puzzle.goal(&goal);
                }
                if teams {
                    puzzle = puzzle.teams(&["AB"]);
                }
                if let Some(ways) = forward {
                    puzzle = puzzle.forward("A", &ways);
                }
                lines.retain(|[a, b]| a != b);
                let straight =
                    puzzle.clone().slide(slide).jump(jump).over(&over).backward(backward);
                let puzzle = match sort {
                    0 => puzzle.leap(1, slide),
                    1 => puzzle.lines(&lines),
                    2 | 3 => straight.ring(true),
                    4 | 5 => straight.banks(true),
                    _ => straight,
                };
                let puzzle = puzzle.build().ok()?;
                let small = index::arrangements(&puzzle.start()) < 1_500.0;
                (small && !puzzle.start().moves().is_empty()).then_some(puzzle)
            },
        )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 250,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_census_is_the_plain_one_even_when_cut_short(
        puzzle in puzzles(),
        positions in prop_oneof![3 => Just(2_000), 1 => 0..60usize],
    ) {
        let budget = Budget::default().positions(positions);
        let plain = steps::census(&puzzle, &budget);
        for tuning in tunings() {
            let fast: Option<Census> = answer(&puzzle.start(), &budget, tuning);
            prop_assert_eq!(fast.as_ref(), Some(&plain), "{:?}\n{}", tuning, puzzle.to_toml());
        }
    }

    #[test]
    fn the_route_is_the_plain_one_from_any_position(
        puzzle in puzzles(),
        opening in prop::collection::vec(any::<prop::sample::Index>(), 0..4),
    ) {
        let start = opening.iter().fold(puzzle.start(), |position, pick| {
            let next = position.next_positions();
            if next.is_empty() { position } else { pick.get(&next).clone() }
        });
        let plain = steps::solve(&start, &Budget::default());
        prop_assert_eq!(&start.search_within(&Budget::default()), &plain, "{}", puzzle.to_toml());
        for tuning in tunings() {
            let fast: Option<Solution> = answer(&start, &Budget::default(), tuning);
            prop_assert_eq!(fast.as_ref(), Some(&plain), "{:?}\n{}", tuning, puzzle.to_toml());
        }
    }

    #[test]
    fn a_search_cut_short_claims_only_what_is_true(
        puzzle in puzzles(),
        positions in 0..200usize,
        bytes in 0..40_000usize,
    ) {
        let truth = steps::solve(&puzzle.start(), &Budget::default());
        let budget = Budget::default().positions(positions).bytes(bytes);
        for tuning in tunings() {
            let Some(found) = answer::<Solution>(&puzzle.start(), &budget, tuning) else { continue };
            if found.status() == Status::OutOfBudget {
                prop_assert!(found.lower_bound() <= truth.minimum().or(Some(usize::MAX)));
            } else {
                prop_assert_eq!(&found, &truth);
            }
        }
    }
}

fn assert_agrees(puzzle: &Puzzle) -> Census {
    let (start, budget) = (puzzle.start(), Budget::default());
    let (census, solution) = (steps::census(puzzle, &budget), steps::solve(&start, &budget));
    for tuning in tunings().take(3) {
        assert_eq!(answer(&start, &budget, tuning).as_ref(), Some(&census));
        assert_eq!(answer(&start, &budget, tuning).as_ref(), Some(&solution));
    }
    census
}

#[test]
fn blocks_of_several_words_agree_with_the_plain_search() {
    assert_agrees(&Puzzle::row(3, 8, 2).backward(true).build().unwrap());
    let symmetric = Puzzle::builder("FFFTT\nFF_TT\nFFTTT").build().unwrap();
    assert_eq!(Rules::new(&symmetric.start()).unwrap().middle, 1 << 7);
    assert_agrees(&symmetric);
    // Each move of a frog has an image, but the toads have more.
    assert_agrees(&Puzzle::row(2, 1, 2).forward("T", &Direction::ALL[..]).build().unwrap());
}

#[test]
fn the_last_bit_of_a_key_is_used_and_route_counts_pass_128_bits() {
    let census = assert_agrees(&Puzzle::row(1, 62, 1).build().unwrap());
    assert!(census.shortest_routes().to_f64() > 2f64.powi(100));
    let wide = Puzzle::builder(&format!("FF{}", "_".repeat(62))).banks(true).build().unwrap();
    assert_agrees(&wide);
    let three = Puzzle::builder(&format!("FFF{}", "_".repeat(36))).build().unwrap();
    assert!(assert_agrees(&three).shortest_routes().to_f64() > 2f64.powi(128));
}

#[test]
fn where_memory_runs_out_does_not_depend_on_the_threads() {
    let start = Puzzle::classic(14).unwrap().start();
    let budget = Budget::default().bytes(2_200_000);
    let found: Vec<Census> =
        tunings().filter_map(|tuning| answer(&start, &budget, tuning)).collect();
    assert_eq!((found.len(), found[0].status()), (6, Status::OutOfBudget));
    assert!(found[0].reachable() > 5_000 && found.iter().all(|census| *census == found[0]));
}
