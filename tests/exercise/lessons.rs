//! The ready lessons, as a teacher adapts them.

use frogs::exercise::Exercise;

use crate::languages::words;
use crate::{for_pupils, has};

/// The file of each ready lesson.
pub fn ready() -> Vec<String> {
    let folder = format!("{}/exercises", env!("CARGO_MANIFEST_DIR"));
    let files = walkdir::WalkDir::new(&folder).sort_by_file_name().into_iter();
    let files = files.filter_entry(|it| it.file_name() != "course").flatten();
    let all = Vec::from_iter(files.flat_map(|it| std::fs::read_to_string(it.path())));
    assert!(all.len() >= 7);
    all
}

/// The lesson with some keys in place of its own.
pub fn adapted(lesson: &str, keys: &str) -> Exercise {
    let mut file: toml::Table = lesson.parse().unwrap();
    file.extend(keys.replace("; ", "\n").parse::<toml::Table>().unwrap());
    Exercise::from_toml(&file.to_string()).unwrap_or_else(|error| panic!("{keys}: {error}"))
}

#[test]
fn every_ready_lesson_survives_tiers_sizes_animals_and_variants() {
    let tiers = "tiers.support.puzzle = 1; tiers.core.puzzle = '3+2'; tiers.stretch.puzzle = 5";
    let changes = [(tiers, 0), ("puzzle = 4", 0), ("puzzle = '2+4'", 0), ("", 3)];
    let (ready, stored) = (ready(), include_str!("../released/swap-sides.toml"));
    let cases = ready.iter().flat_map(|it| changes.map(|one| (&it[..], one)));
    for (lesson, (keys, variants)) in cases.chain([(stored, (tiers, 0))]) {
        let exercise = adapted(lesson, &format!("animals = ['cat', 'sheep/sheep']; {keys}"));
        let handout =
            if variants > 0 { exercise.variants(variants, 1) } else { exercise.handout() };
        let handout = handout.unwrap();
        assert!(!handout.notes().concat().contains("Left out"), "{handout:?}");
        let said = words(&handout.worksheet().unwrap()) + &words(&handout.key().unwrap());
        // Only the puzzle's own name may stay.
        let said = said.replace("Frogs and toads", "").to_lowercase();
        assert!(!["frog", "toad", "rabbit"].iter().any(|it| said.contains(it)), "{said}");
        for sheet in handout.sheets() {
            for (key, asked) in sheet.questions().iter().zip(for_pupils(sheet).questions()) {
                assert_eq!(key.to_string(), asked.to_string());
                assert!(key.solution().is_none_or(|it| key.answer(it).is_right()), "{key}");
            }
            // The board for counters has every stone that the route uses.
            let route = sheet.questions()[0].solution().unwrap().split([' ', '-']);
            if let Some(last) = route.flat_map(str::parse::<usize>).max() {
                let html = sheet.handout().unwrap().worksheet().unwrap();
                let board = html.split_once("class=\"board\"").unwrap().1;
                has(board.split("</div>").next().unwrap(), &format!(">{last}</text>"));
            }
        }
    }
}
