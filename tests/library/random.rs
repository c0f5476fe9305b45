//! Small random puzzles of every sort.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::naive::Naive;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1512), failure_persistence: None, ..Config::default() }
}

/// A start with a frog, a toad and a gap, and a goal that is its reverse or a shuffle, perhaps with wildcards.
fn pictures(size: usize, symbols: &'static str) -> impl Strategy<Value = (Vec<char>, Vec<char>)> {
    let others =
        prop::collection::vec(prop::sample::select(symbols.chars().collect::<Vec<_>>()), size - 3);
    let start = others.prop_map(|others| [others, vec!['F', 'T', '_']].concat()).prop_shuffle();
    (start, 0..3).prop_flat_map(move |(mut start, style)| {
        if style == 0 {
            start.sort_by_key(|&symbol| "FG_#TU".find(symbol));
        }
        let stones: Vec<char> =
            start.iter().rev().copied().filter(|&symbol| symbol != '#').collect();
        let wild =
            prop::collection::vec(prop::bool::weighted(if style == 2 { 0.4 } else { 0.0 }), size);
        (prop_oneof![Just(stones.clone()), Just(stones).prop_shuffle()], wild).prop_map(
            move |(stones, wild)| {
                let mut stones = stones
                    .into_iter()
                    .zip(wild)
                    .map(|(symbol, wild)| if wild { '?' } else { symbol });
                (
                    start.clone(),
                    start
                        .iter()
                        .map(|&symbol| if symbol == '#' { '#' } else { stones.next().unwrap() })
                        .collect(),
                )
            },
        )
    })
}

fn on_board(width: usize, height: usize, symbols: &'static str) -> impl Strategy<Value = Naive> {
    let count = prop::sample::select(vec!["moves", "moves", "moves", "plays", "turns", "cost"]);
    let cost = prop::collection::vec(1..10usize, 4);
    let reach = prop::sample::select(vec![
        (1, 1),
        (1, 1),
        (1, 1),
        (1, 0),
        (0, 1),
        (2, 1),
        (1, 2),
        (3, 3),
        (2, 0),
        (0, 2),
    ]);
    let over = prop::sample::select(vec![
        vec!["other"],
        vec!["other"],
        vec!["own"],
        vec!["own", "other"],
        vec!["other", "empty"],
    ]);
    (pictures(width * height, symbols), count, cost, reach, over, any::<bool>()).prop_map(
        move |((start, goal), count, cost, (slide, jump), over, backward)| Naive {
            width,
            start,
            goal,
            count,
            cost,
            slide,
            jump,
            over,
            backward,
            ..Naive::default()
        },
    )
}

pub fn puzzles() -> impl Strategy<Value = Naive> {
    let row = |symbols| (3..8usize).prop_flat_map(move |width| on_board(width, 1, symbols));
    let with_lines = |board: Naive| {
        let stones = board.width;
        let extra = prop::collection::vec([1..=stones, 1..=stones], 0..3);
        (Just((1..=stones).collect::<Vec<_>>()).prop_shuffle(), extra, 0..3usize).prop_map(
            move |(order, extra, shape)| {
                let path = (0..stones - 2 + shape).map(|i| [order[i], order[(i + 1) % stones]]);
                Naive {
                    lines: Some(path.chain(extra.into_iter().filter(|[a, b]| a != b)).collect()),
                    ..board.clone()
                }
            },
        )
    };
    prop_oneof![
        row("FT_"),
        row("FFTT__GU#"),
        row("FT_G").prop_map(|board| Naive { ring: true, ..board }),
        // So small a ring has two ways round between the same stones.
        (3..6usize).prop_flat_map(|width| on_board(width, 1, "FT_")).prop_map(|board| Naive {
            ring: true,
            backward: true,
            count: "cost",
            ..board
        }),
        row("FT_").prop_map(|board| Naive { banks: true, goal: vec!['_'; board.width], ..board }),
        row("FGTU_").prop_flat_map(with_lines),
        // Parity needs pieces that all differ, sliding round a square with a tail.
        Just(Vec::from_iter("FGTU_".chars())).prop_shuffle().prop_map(|goal| Naive {
            width: 5,
            start: "FGTU_".chars().collect(),
            goal,
            count: "moves",
            lines: Some(vec![[1, 2], [2, 3], [3, 4], [4, 1], [4, 5]]),
            ..Naive::default()
        }),
        on_board(3, 2, "FGTU#"),
        on_board(2, 2, "GU"),
        on_board(4, 2, "FT_#"),
        on_board(3, 3, "FT__#").prop_map(|board| Naive { leap: Some([1, 2]), ..board }),
    ]
}
