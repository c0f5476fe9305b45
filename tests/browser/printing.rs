//! Worksheets, as Chromium prints them.

use std::fs;
use std::path::Path;
use std::process::Command;

use frogs::exercise::Exercise;

use crate::{PROJECT, chromium};

/// How many pages Chromium prints an HTML file on.
fn pages(html: &str, paper: &str) -> usize {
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
    String::from_utf8_lossy(&fs::read(pdf).unwrap()).matches("/Type /Page\n").count()
}

#[test]
#[ignore = "needs Chromium"]
fn each_ready_lesson_takes_the_pages_that_its_plan_says_on_a4_and_letter() {
    for (file, sheets) in [
        ("lessons/swap-sides.toml", 1),
        ("lessons/pattern-to-proof.toml", 1),
        ("lessons/bounds.toml", 1),
        ("lessons/make-a-proof.toml", 1),
        ("lessons/every-size.toml", 2),
        ("tiers.toml", 3),
    ] {
        let exercise = Exercise::open(Path::new(PROJECT).join("exercises").join(file)).unwrap();
        let html = exercise.handout().unwrap().worksheet().unwrap();
        assert_eq!(["A4", "letter"].map(|paper| pages(&html, paper)), [sheets; 2], "{file}");
    }
}
