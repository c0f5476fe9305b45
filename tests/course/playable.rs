//! Puzzles and exercises in Markdown pages, and a book whose boards cannot be compiled.

use crate::support::*;

fn with_page(page: &str) -> Course {
    let course = Course::new();
    course.notebook("01-one", &[text("# One")]);
    course.write("book/src/welcome.md", page);
    course
}

#[test]
fn one_line_puts_a_puzzle_or_an_exercise_in_a_page() {
    let course = with_page(
        "# Welcome\n\n## The rules\n\n{{#puzzle FF_TT}}\n{{#exercise ../../mine.toml}}\n*After*\n\n```\n{{#puzzle 9}}\n```\n",
    );
    course.write("mine.toml", "[[question]]\nkind = 'how-many'\nof = 'moves'\npuzzle = 3");
    exits(0, &mut course.frogs(&["book", "--out", "site"]));
    let page = course.read("site/welcome.html");
    assert_eq!(page.matches("class=\"frogs-puzzle\"").count(), 1);
    for part in ["start = &quot;FF_TT&quot;", "data-question=", "<em>After</em>", "{{#puzzle 9}}"] {
        has(&page, part);
    }
    has(
        &course.read("site/01-one.html"),
        "<a href=\"welcome.html#the-rules\">The classic rules</a>",
    );
}

#[test]
fn a_line_that_cannot_be_shown_names_its_page() {
    let course = with_page("# Welcome\n\n{{#exercise missing.toml}}\n");
    let message = exits(2, &mut course.frogs(&["book", "--out", "site"]));
    has(&message, "in the page \"Welcome\": at {{#exercise missing.toml}}");
}

#[test]
fn with_no_toolchain_the_book_is_built_with_pictures_and_says_so() {
    let course = with_page("# Welcome\n\n{{#puzzle 2}}\n");
    course.write("vendor/frogs/src/web/mod.rs", "");
    let mut build = course.frogs(&["book", "--out", "site"]);
    build.env("PATH", "").env("FROGS_CACHE", course.root.join("cache")).env_remove("FROGS_WASM");
    let message = exits(0, &mut build);
    has(&message, "pictures in place of playable boards: Rust's wasm32-unknown-unknown target");
    has(&course.read("site/welcome.html"), "<svg role=\"img\"");
    has(&exits(2, build.arg("--require-boards")), "the playable boards cannot be built");
}
