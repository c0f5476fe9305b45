//! Worksheets, as Chromium prints them.

use std::fs;
use std::path::Path;
use std::process::Command;

use frogs::exercise::Exercise;

use crate::{PROJECT, chromium};

/// The text of each page that Chromium prints an HTML file on.
fn pages(html: &str, paper: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let [page, pdf] = ["sheet.html", "sheet.pdf"].map(|name| folder.path().join(name));
    fs::write(&page, html.replace("@page {", &format!("@page {{ size: {paper};"))).unwrap();
    let mut chromium = Command::new(chromium());
    let flags = "--headless --disable-gpu --disable-quic --no-first-run --no-pdf-header-footer \
        --disable-background-networking --disable-component-update --disable-sync";
    chromium.args(flags.split(' ')).arg(format!("--user-data-dir={}", folder.path().display()));
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&page.metadata().unwrap()) == 0 {
        chromium.arg("--no-sandbox");
    }
    let printed = chromium.arg(format!("--print-to-pdf={}", pdf.display())).arg(&page).output();
    let printed = printed.unwrap();
    assert!(printed.status.success(), "{}", String::from_utf8_lossy(&printed.stderr));
    let text = Command::new("pdftotext").arg("-layout").arg(pdf).arg("-").output();
    let text = String::from_utf8(text.expect("pdftotext").stdout).unwrap();
    text.split_terminator('\x0c').map(String::from).collect()
}

#[test]
#[ignore = "needs Chromium and pdftotext"]
fn each_ready_lesson_takes_the_pages_that_its_plan_says_on_a4_and_letter() {
    let exercises = Path::new(PROJECT).join("exercises");
    let lessons = fs::read_dir(exercises.join("lessons")).unwrap().map(|it| it.unwrap().path());
    for file in lessons.chain([exercises.join("tiers.toml")]) {
        let exercise = Exercise::open(&file).unwrap();
        let each = if file.ends_with("every-size.toml") { 2 } else { 1 };
        // Three tiers make twelve sheets of these, with up to ten stones.
        let handouts = [exercise.handout().unwrap(), exercise.variants(4, 1).unwrap()];
        for (handout, paper) in handouts.iter().flat_map(|it| [(it, "A4"), (it, "letter")]) {
            let printed = pages(&handout.worksheet().unwrap(), paper).len();
            assert_eq!(printed, each * handout.sheets().len(), "{} on {paper}", file.display());
        }
    }
}

#[test]
#[ignore = "needs Chromium and pdftotext"]
fn every_page_says_whose_it_is_and_a_long_board_is_cut_evenly() {
    let questions = "[[question]]\nkind = 'route'\n".to_string()
        + &"[[question]]\nkind = 'how-many'\n".repeat(30);
    let exercise = Exercise::from_toml(&format!("[tiers.core]\npuzzle = '9+9'\n{questions}"));
    let handout = exercise.unwrap().handout().unwrap();
    let [sheet, key] = [handout.worksheet(), handout.key()].map(|it| pages(&it.unwrap(), "A4"));
    assert!(sheet.len() > 1 && key.len() > 1);
    assert!(sheet.iter().chain(&key).all(|page| page.contains("Sheet core")));
    assert!(sheet.iter().all(|page| page.contains("Name")));
    let stones = sheet.last().unwrap().rsplit("counters on it.").next().unwrap().lines();
    let rows = stones.map(|row| row.split_whitespace().count()).filter(|&count| count > 0);
    assert_eq!(Vec::from_iter(rows), [6, 6, 7]);
    assert!(sheet[0].split_whitespace().any(|word| word == "100"), "{}", sheet[0]);
}
