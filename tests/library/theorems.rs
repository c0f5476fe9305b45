//! What is said of every size, against brute force on the small ones.

use frogs::{Builder, Over, Position, Proves, Puzzle, Rows, Unit};
use proptest::prelude::*;
use proptest::sample::select;
use regex::Regex;

use crate::random::seeded;

const ONE_GAP: &str = "(F*|T*) (FT)* _ (TF)* (F*|T*); (F*|T*) (TF)* _ (FT)* (F*|T*)";
const ANY_GAPS: &str = "_* (F*|T*) (FT)* _ (TF)* (F*|T*); _* (F*|T*) (TF)* _ (FT)* (F*|T*); \
                        _* F* _ F* _ _* T*; T* _* T _* T* _* F*";

/// The longest row that brute force tries.
const LONGEST: usize = 7;

fn rows(row: Builder) -> Rows {
    row.build().unwrap().every_size().unwrap()
}

fn classic() -> Rows {
    rows(Puzzle::row(3, 1, 3))
}

/// Some rules, by their number.
fn ruled(rules: usize, row: Builder) -> Builder {
    match rules {
        0 => row,
        1 => row.jump(2).backward(true),
        2 => row.over(&[Over::Own, Over::Other]),
        3 => row.slide(2),
        4 => row.jump(2).over(&[Over::Empty, Over::Other]),
        _ => row.jump(3).over(&[Over::Own, Over::Other]).backward(true),
    }
}

/// Whether a row breaks a claim, judged by another's regular expressions.
fn breaks(row: &Position, fits: &Regex) -> bool {
    let is_kept = |row: &Position| row.is_goal() || fits.is_match(&row.to_string());
    let mut moves = row.moves().into_iter().zip(row.next_positions());
    let is_frog = |stone| row.piece(stone).unwrap().symbol() == "F";
    let goes_on = moves
        .any(|(step, next)| is_frog(step.from()) == (step.to() > step.from()) && is_kept(&next));
    if is_kept(row) { !row.is_goal() && !goes_on } else { *row == row.puzzle().start() }
}

/// Every short row with so many gaps, or with any number for 0.
fn short_rows(rules: usize, gaps: usize) -> Vec<Position> {
    let (mut texts, mut rows, mut puzzles) =
        (vec![String::new()], Vec::new(), std::collections::HashMap::new());
    for _ in 0..LONGEST {
        texts = texts
            .iter()
            .flat_map(|text| ["F", "_", "T"].map(|next| format!("{text}{next}")))
            .collect();
        for text in &texts {
            let [m, b, n] = ["F", "_", "T"].map(|symbol| text.matches(symbol).count());
            if m * b * n > 0 && [0, b].contains(&gaps) {
                let puzzle = puzzles
                    .entry([m, b, n])
                    .or_insert_with(|| ruled(rules, Puzzle::row(m, b, n)).build().unwrap());
                rows.push(puzzle.position(text).unwrap());
            }
        }
    }
    rows
}

/// A right proof with a sign dropped or changed, or with another shape, or else shapes at random.
fn claims() -> impl Strategy<Value = String> {
    let part = select(vec![
        "F", "T", "F*", "T*", "_*", "(FT)*", "(TF)*", "(F|T)", "(F*|T*)", "(F|TF)*", "(FF|)",
        "(F|T|_)*",
    ]);
    let side = prop::collection::vec(part, 0..3).prop_map(|parts| parts.concat());
    let shape = (side.clone(), side).prop_map(|(left, right)| format!("{left}_{right}"));
    let proof = select(vec![ONE_GAP, ANY_GAPS]);
    let spoil = |(proof, at, new): (&str, prop::sample::Index, &str)| {
        let places = Vec::from_iter(proof.match_indices(['F', 'T', '*']));
        let (at, old) = *at.get(&places);
        format!("{}{}{}", &proof[..at], if old == "*" { "" } else { new }, &proof[at + 1..])
    };
    prop_oneof![
        (proof.clone(), any::<prop::sample::Index>(), select(vec!["F", "T", "(FT)"]))
            .prop_map(spoil),
        (proof, shape.clone()).prop_map(|(proof, shape)| format!("{proof}; {shape}")),
        prop::collection::vec(shape, 1..5).prop_map(|shapes| shapes.join(";")),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn shapes_are_proved_or_shown_their_shortest_flaw(claim in claims(), rules in 0..6usize, gaps in 0..3usize) {
        let family = rows(ruled(rules, Puzzle::row(1, gaps.max(1), 1)));
        let theorem = if gaps == 0 { family.any_gaps() } else { family }.shapes(&claim).unwrap();
        let fits = Regex::new(&format!("^({})$", claim.replace(';', "|").replace(' ', ""))).unwrap();
        // A start that is missed comes before any row that is stuck.
        let kind = |row: &Position| (fits.is_match(&row.to_string()), row.to_string().len());
        let shortest = short_rows(rules, gaps).iter().filter(|row| breaks(row, &fits)).map(kind).min();
        prop_assert_eq!(theorem.proves() == Proves::Solvable, theorem.flaw().is_none());
        match theorem.flaw() {
            None => prop_assert_eq!(shortest, None),
            Some(row) => {
                prop_assert!(breaks(row, &fits), "{}", row);
                prop_assert!(shortest == Some(kind(row)) || (kind(row).1 > LONGEST && shortest.is_none_or(|it| it > kind(row))));
            }
        }
    }
}

#[test]
fn the_library_s_formula_is_the_minimum_or_below_it_at_each_small_size() {
    let mut minimums = Vec::new();
    for (rules, b) in (0..6).flat_map(|rules| [(rules, 1), (rules, 2)]) {
        let theorem = rows(ruled(rules, Puzzle::row(1, b, 1))).best_theorem().unwrap();
        let formula = theorem.plain_formula().unwrap();
        for (m, n) in [(1, 1), (1, 4), (2, 3), (4, 2), (5, 5)] {
            let puzzle = ruled(rules, Puzzle::row(m, b, n)).build().unwrap();
            let (moves, value) = (
                puzzle.search().unwrap().len(),
                formula.replace('m', &m.to_string()).replace('n', &n.to_string()),
            );
            // A constant heuristic is safe only if it is 0 or less, so this compares two formulas.
            let is_at_most = |a: &str, b: &str| {
                Puzzle::classic(1)
                    .unwrap()
                    .heuristic(&format!("({a}) - ({b})"))
                    .unwrap()
                    .never_overestimates()
            };
            assert!(is_at_most(&value, &moves.to_string()), "{theorem}");
            assert!(
                theorem.proves() == Proves::LowerBound || is_at_most(&moves.to_string(), &value),
                "{theorem}"
            );
            assert_eq!(puzzle.solve().unwrap().len(), moves);
        }
        minimums.extend((theorem.proves() == Proves::Minimum).then_some((rules, b)));
    }
    assert_eq!(minimums, [(0, 1), (0, 2), (1, 1), (1, 2), (2, 1), (3, 1), (4, 1)]);
}

#[test]
fn a_score_and_shapes_make_a_theorem_only_if_they_meet() {
    let theorem = classic().any_gaps().theorem("2 pairs - 2 travel", ANY_GAPS).unwrap();
    assert!(
        theorem
            .to_string()
            .starts_with("Theorem. The minimum is mn + b(m + n), for every m, n and b.")
    );
    let weak = classic().theorem("travel", ONE_GAP).unwrap();
    assert_eq!((weak.proves(), weak.formula()), (Proves::Solvable, None));
    let long_slides =
        rows(Puzzle::row(1, 2, 1).slide(2)).theorem("travel - pairs", ANY_GAPS).unwrap();
    assert_eq!(long_slides.proves(), Proves::Solvable);
    // With one gap these extra counts add up to a constant, though each depends on where a move is made.
    for extra in [
        "odd(F) + odd(T) + odd(_)",
        "beside(F,F) + beside(F,T) + beside(F,_) - beside(F,F) - beside(F,T) - beside(F,_)",
    ] {
        assert_eq!(
            classic().theorem(&format!("travel - pairs + {extra}"), ONE_GAP).unwrap().formula(),
            Some("mn + m + n")
        );
    }
    // With these, each move gains the full step in some places, and not in others.
    for score in ["2 travel - pairs + odd(_)", "travel - 2 pairs + beside(F,_)"] {
        assert_eq!(classic().theorem(score, ONE_GAP).unwrap().proves(), Proves::Solvable);
    }
}

#[test]
fn no_minimum_in_moves_is_given_for_one_in_plays_or_cost() {
    let in_plays = rows(Puzzle::row(2, 1, 2).count(Unit::Plays));
    assert_eq!(in_plays.theorem("travel - pairs", ONE_GAP).unwrap().proves(), Proves::Minimum);
    assert!(in_plays.theorem("travel - pairs -> mn + b(m + n)", ANY_GAPS).is_err());
    for rows in [in_plays.any_gaps(), rows(Puzzle::row(2, 1, 2).cost(&[1, 5]))] {
        for theorem in [rows.theorem("travel - pairs", ANY_GAPS), rows.best_theorem()] {
            assert!(theorem.unwrap_err().to_string().contains("single moves"));
        }
    }
}

#[test]
fn a_flaw_is_found_however_long_it_is_and_a_claim_that_is_too_big_is_refused() {
    let (frogs, toads) = ("F".repeat(13), "T".repeat(13));
    let late = classic().shapes(&format!("{ONE_GAP}; {frogs} F* _ FF {toads} T*")).unwrap();
    assert_eq!(late.flaw().unwrap().to_string(), format!("{frogs}_FF{toads}"));
    assert!(late.to_string().contains("Narrow shape 3"));
    for length in [9, 30] {
        let huge =
            format!("{ONE_GAP}; (F|T)* F {} _ (F|T)* {}", "(F|T)".repeat(length), "T".repeat(20));
        let verdict =
            classic().shapes(&huge).map_or_else(|error| error.to_string(), |it| it.to_string());
        assert!(
            verdict.contains(if length == 9 { "fits shape 3" } else { "too involved" }),
            "{verdict}"
        );
    }
}

#[test]
fn a_score_ends_in_a_formula_that_can_be_stated_first() {
    let report =
        |puzzle: &str, score| Puzzle::parse(puzzle).unwrap().score(score).unwrap().to_string();
    for (puzzle, score, said) in [
        (
            "3",
            "travel - pairs",
            "so every solution has exactly mn + m + n moves. With n a side, that is n² + 2n. That does not show that there is one.",
        ),
        ("educated-frogs", "travel", "at least (2mn − m + n)/3 moves"),
        ("monkeys", "travel - pairs", "exactly (m² + 2mn + n² + 5m + 5n)/2 moves"),
        ("3", "travel - pairs + odd(F)", "(m odd, n even)"),
        ("3", "travel - pairs -> (n + 1)^2 - 1", "confirmed"),
        ("3", "travel - pairs gives mn + b(m + n)", "confirmed"),
        (
            "3",
            "travel - pairs -> mn + 2n",
            "For m = 1, n = 2 your formula gives 6, but the score proves 5.",
        ),
        ("3", "travel - pairs -> mn + m + n + b - 1", "For m = 1, n = 1, b = 2 your"),
        ("3", "travel - pairs -> n^2 + 2n + (n-1)(n-2)(n-3)(n-4)(n-5)(n-6)(n-7)", "For n = 8 your"),
    ] {
        assert!(report(puzzle, score).contains(said), "{}", report(puzzle, score));
    }
}
