//! Each limit on puzzles and routes is refused by name, and is the one that the manual states.

use frogs::{Puzzle, guess};

#[test]
fn the_manual_states_the_limits_that_are_enforced() {
    let manual = include_str!("../../book/src/reference/limits.md");
    let two = Puzzle::classic(2).unwrap();
    let many_kinds: String = ('一'..).take(251).chain(['_']).collect();
    let refusals = [
        ("1 MiB", Puzzle::from_toml(&" ".repeat(2 << 20)).err()),
        ("64 MiB", two.check(&" ".repeat(65 << 20)).err()),
        ("4,001", Puzzle::classic(2001).err()),
        ("4,001", Puzzle::sides(usize::MAX, usize::MAX).err()),
        ("64,016", Puzzle::builder(&format!("F_{}", "#".repeat(64_015))).build().err()),
        ("250", Puzzle::builder(&many_kinds).build().err()),
        ("4,000,000", Puzzle::row(500, 1, 500).jump(500).build().err()),
        ("5,000,000", two.play_runs(&[1, usize::MAX]).err()),
        ("5,000,000", two.check(&"S".repeat(5_000_001)).err()),
        ("10,000", Puzzle::builder(&"F___".repeat(40)).build().unwrap().check("SSSSSS").err()),
        ("60", guess(1, &[1; 61]).err()),
    ];
    for (limit, refusal) in refusals {
        let message =
            refusal.unwrap_or_else(|| panic!("nothing was refused at {limit}")).to_string();
        assert!(message.contains("limit") && message.contains(limit), "{message}");
        assert!(manual.contains(&format!("| {limit}")), "{limit}");
    }
    assert!(Puzzle::classic(2000).is_ok());
}
