//! The catalogue: its files and their minima. The history lesson checks the claims.

use std::collections::BTreeSet;

use frogs::Puzzle;
use frogs::catalog;

/// Too big to search in a quick test. Each gets a route some other way.
const BIG: [&str; 5] = ["lucas-5", "lucas-7", "hoffmann", "hyde", "zechlin"];

#[test]
fn every_data_file_is_listed_once() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/catalog/puzzles");
    let mut files: Vec<String> = std::fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap())
        .collect();
    let mut listed: Vec<String> =
        catalog::entries().iter().map(|entry| format!("{}.toml", entry.name())).collect();
    files.sort();
    listed.sort();
    assert_eq!(files, listed);
}

#[test]
fn every_entry_has_its_own_title_a_source_and_a_date() {
    let is_date = |date: &str| date == "undated" || date.parse::<u16>().is_ok_and(|y| y >= 1512);
    let mut titles = BTreeSet::new();
    for entry in catalog::entries() {
        let name = entry.name();
        assert!(titles.insert(entry.title().to_string()) && entry.title() != name, "{name}");
        assert!(!entry.source().is_empty(), "{name}");
        assert!(is_date(entry.date()), "{name}");
        assert!(entry.claims().iter().all(|claim| is_date(claim.date())), "{name}");
        assert!(entry.claims().is_sorted_by_key(|claim| claim.date()), "{name}");
    }
}

#[test]
fn every_name_is_read_as_its_puzzle_even_in_capitals() {
    for entry in catalog::entries() {
        assert_eq!(Puzzle::parse(&entry.name().to_uppercase()).unwrap(), entry.puzzle());
    }
    assert!(catalog::find("lucas").is_none());
}

#[test]
fn the_small_puzzles_have_their_known_minima() {
    let small = catalog::entries().into_iter().filter(|entry| !BIG.contains(&entry.name()));
    let minimum = |puzzle: Puzzle| puzzle.solve_within(&Default::default()).minimum();
    let found =
        Vec::from_iter(small.map(|entry| (entry.name().to_string(), minimum(entry.puzzle()))));
    let known = [
        ("classic", Some(15)),
        ("classic-2", Some(8)),
        ("classic-4", Some(24)),
        ("ball", Some(19)),
        ("cross", Some(30)),
        ("monkeys", Some(33)),
        ("monkeys-own", Some(24)),
        ("educated-frogs", Some(10)),
        ("educated-gap-home", Some(11)),
        ("doubleday-77", Some(10)),
        ("wickelgren", Some(9)),
        ("doubleday-79", Some(10)),
        ("lucas-3", Some(12)),
        ("chained-jumps", Some(13)),
        ("guarini", Some(16)),
        ("four-frogs", Some(7)),
        ("red-knight", None),
        ("six-knights", Some(16)),
    ];
    assert_eq!(found, known.map(|(name, minimum)| (name.to_string(), minimum)));
}

#[test]
fn lucass_construction_solves_the_big_rectangles() {
    for (name, length) in [("lucas-5", 48), ("hyde", 48), ("hoffmann", 83), ("lucas-7", 120)] {
        let route = Puzzle::parse(name).unwrap().construct().unwrap();
        assert!(route.is_solved(), "{name}");
        assert_eq!(route.len(), length, "{name}");
    }
}
