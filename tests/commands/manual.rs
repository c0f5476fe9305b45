//! The examples in the reference pages are true.

use frogs::Puzzle;

const COMMANDS: &str = include_str!("../../book/src/reference/commands.md");
const PROOFS: &str = include_str!("../../book/src/reference/proofs.md");
const PUZZLES: &str = include_str!("../../book/src/reference/puzzles.md");

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let found: Vec<&str> = page
        .split("```")
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .collect();
    assert!(!found.is_empty());
    found
}

/// Each `code` in the second column of the table under a heading.
fn examples(heading: &str) -> Vec<&'static str> {
    let rows = PUZZLES
        .split_once(heading)
        .unwrap()
        .1
        .lines()
        .skip(2)
        .take_while(|line| line.starts_with('|'));
    let found: Vec<&str> =
        rows.flat_map(|row| row.split('|').nth(2).unwrap().split('`').skip(1).step_by(2)).collect();
    assert!(!found.is_empty());
    found
}

#[test]
fn each_command_prints_what_the_page_shows() {
    for block in [blocks(COMMANDS, "console"), blocks(PROOFS, "console")].concat() {
        let (command, shown) = block.strip_prefix("$ frogs ").unwrap().split_once('\n').unwrap();
        let mut parts = command.split('"');
        let arguments: Vec<&str> =
            parts.next().unwrap().split_whitespace().chain(parts.next()).collect();
        assert_eq!(
            String::from_utf8(crate::frogs(&arguments).output().unwrap().stdout).unwrap(),
            shown
        );
    }
}

#[test]
fn each_puzzle_file_row_and_route_is_read_as_the_page_says() {
    let minimums: Vec<usize> = blocks(PUZZLES, "toml")
        .into_iter()
        .map(|file| Puzzle::from_toml(file).unwrap().solve().unwrap().len())
        .collect();
    assert_eq!(minimums, [10, 7]);
    for row in examples("| Rule | Example |") {
        assert_eq!(Puzzle::parse(row).unwrap().solve().unwrap().len(), 8, "{row}");
    }
    for route in ["| Form | Example |", "| Guess | Example |"].into_iter().flat_map(examples) {
        assert!(Puzzle::classic(1).unwrap().play(route).unwrap().is_solved(), "{route}");
    }
}

#[test]
fn each_try_at_a_proof_gets_the_verdict_that_the_page_shows() {
    let rows = Puzzle::classic(1).unwrap().every_size().unwrap();
    let tries = Vec::from_iter(
        blocks(PROOFS, "text").into_iter().map(|block| block.split_once("> ").unwrap()),
    );
    assert_eq!(tries.len(), 3);
    for (shapes, verdict) in tries {
        assert_eq!(rows.shapes(shapes).unwrap().paragraphs()[0], verdict.trim());
    }
}
