//! How notebooks become chapters.

use std::fs::{self, File};

use serde_json::{Value, json};

use crate::support::*;

const PICTURE: &str = "<svg>\n\n    <text>*zebra*</text></svg>";

fn two_lessons() -> Course {
    let course = Course::new();
    course.notebook(
        "01-one",
        &[
            text("# The puzzle\n\nFrogs & toads need $n^2$ jumps. [Why?](02-two.ipynb#Why-so?)"),
            code(SET_UP),
            text("## Play\n\n$a*b*c$ and `$code$` cost \\$5.\n\n<details><summary>Try $k$</summary>\n\nYes.\n\n</details>"),
            showing("picture", json!({"text/html": PICTURE, "text/plain": "not shown"})),
            showing("// ```\nwords", json!({"text/plain": "<script>alert(1)</script>"})),
            tagged("teacher", text("Let them **play**.")),
            tagged("teacher", code("secret")),
        ],
    );
    course.notebook("02-two", &[text("# Counting\n\nPairs give the jumps."), text("## Why so?")]);
    course
}

fn built() -> Course {
    let course = two_lessons();
    exits(0, &mut course.frogs(&["book", "--for", "everyone", "--out", "the site"]));
    course
}

#[test]
fn each_notebook_is_a_numbered_chapter_that_can_be_downloaded() {
    let course = built();
    let contents = course.read("the site/toc.html");
    for entry in ["1.</strong> The puzzle", "2.</strong> Counting", "\">Last</a>"] {
        has(&contents, entry);
    }
    has(&course.read("the site/index.html"), "Come in.");
    has(&course.read("the site/02-two.html"), "href=\"notebooks/02-two.ipynb\"");
    let download = course.read("the site/notebooks/01-one.ipynb");
    for part in ["zebra", "<summary>For the teacher</summary>", "Let them **play**."] {
        has(&download, part);
    }
    assert!(!download.contains("secret"));
}

#[test]
fn a_lesson_keeps_its_files_number_in_any_group_and_when_others_are_dropped() {
    let course = Course::new();
    for (stem, title) in [("02-b", "# Bee"), ("07-g", "# Gee"), ("09-i", "# Eye"), ("x", "# Ex")] {
        course.notebook(stem, &[text(title)]);
    }
    course.write("book/src/welcome.md", "# Welcome\n\n{{#lessons}}\n");
    let tag = regex::Regex::new(r"(\s*<[^>]*>)+\s*").unwrap();
    let words = |page| tag.replace_all(&course.read(page), " ").into_owned();
    let build = |status| exits(status, &mut course.frogs(&["book", "--out", "site"]));
    course.write(
        "book/src/lessons.toml",
        "[[group]]\ntitle = 'Gone'\nlessons = [{ file = '01-a' }]\n[[group]]\ntitle = 'First'\n\
         lessons = [{ file = '09-i', needs = [1, 2], reaches = 'a | b' }, { file = '02-b' }]",
    );
    build(0);
    has(&words("site/toc.html"), "Welcome First 9. Eye 2. Bee More lessons 7. Gee Ex Last");
    has(&words("site/welcome.html"), "First Reaches Needs 9. Eye a | b 2 2. Bee More lessons");
    let printed = words("site/print.html");
    assert!(printed.find("Lesson 9 Eye").unwrap() < printed.find("Lesson 2 Bee").unwrap());

    course.write("book/src/lessons.toml", "[[group]]\nlesons = []");
    has(&build(2), "lessons.toml: TOML parse error at line 2");
    fs::remove_file(course.root.join("book/src/lessons.toml")).unwrap();
    build(0);
    has(&words("site/toc.html"), "Welcome 2. Bee 7. Gee 9. Eye Ex Last");
}

#[test]
fn the_lessons_are_short_and_ask_for_reasons() {
    let asks = regex::Regex::new(r#"exercise\(\\"(\d+)\.(\d+)"#).unwrap();
    let mut proofs = 0;
    for entry in fs::read_dir(format!("{PROJECT}/notebooks")).unwrap().flatten() {
        let Ok(notebook) = fs::read_to_string(entry.path()) else { continue };
        assert!(notebook.matches("\"cell_type\":").count() <= 60, "{entry:?}");
        for (_, [lesson, number]) in asks.captures_iter(&notebook).map(|it| it.extract()) {
            let file = fs::read_to_string(format!("{PROJECT}/exercises/course/{lesson:0>2}.toml"));
            let file: toml::Table = file.unwrap().parse().unwrap();
            let kind = &file["question"][number.parse::<usize>().unwrap() - 1]["kind"];
            proofs += usize::from(kind.as_str() == Some("proof"));
        }
    }
    assert!(proofs >= 6, "{proofs}");
}

#[test]
fn a_reveal_hides_the_rest_of_its_section_but_not_its_own_heading() {
    let course = Course::new();
    let reveal = |source| tagged("reveal", text(source));
    let cells = [text("# A"), reveal("b"), text("c"), reveal("x"), reveal("## E\nf"), text("## G")];
    course.notebook("01-one", &cells);
    exits(0, &mut course.frogs(&["book", "--out", "site"]));
    let parts = regex::Regex::new(r"<details class=.reveal|</details|>\w<").unwrap();
    let page = course.read("site/01-one.html");
    let shape = String::from_iter(parts.find_iter(&page).skip(2).map(|it| &it.as_str()[1..2]));
    // `d` opens a reveal and `/` closes one.
    assert_eq!(shape, "Adbcdx//Edf/G");
}

#[test]
fn latex_is_typeset_or_its_cell_is_named() {
    let course = Course::new();
    let asking = |words| {
        showing("1", json!({"text/html": format!("<div class=\"frogs-question\">{words}</div>")}))
    };
    course.notebook(
        "01-one",
        &[
            text("# One\n\n$$a \\tag{2b}$$ `\\(code\\)`"),
            text("\\begin{align}\nx_1 &= 2 \\tag{*} \\\\\ny_1 &= 3\n\\end{align}"),
            asking(r#"<span class="frogs-latex">&#36;\sqrt{k} &lt; 1&#36;</span>"#),
            text(r"\(n\)"),
            text(r"\\[n\\]"),
            text(r"\begin{align} n"),
            asking(r"$\sqrt k$"),
        ],
    );
    let said = exits(0, &mut course.frogs(&["book", "--out", "site"]));
    let named = said.lines().filter_map(|line| line.strip_prefix("In cell ")?.split(',').next());
    assert!(named.eq((4..=7).map(|cell| format!("{cell} of 01-one.ipynb"))), "{said}");
    let page = course.read("site/01-one.html");
    ["(2b)", "<mtable", "<msqrt>"].iter().for_each(|part| has(&page, part));
    assert!(!page.contains("(1)</mtext>"));
}

#[test]
fn a_book_that_knows_its_addresses_links_to_binder_and_finds_itself_from_a_missing_page() {
    let course = built();
    assert!(!course.read("the site/02-two.html").contains("Binder"));
    let mut book = course.frogs(&["book", "--out", "the site"]);
    book.env("MDBOOK_OUTPUT__HTML__SITE_URL", "/maths/");
    exits(
        0,
        book.env("MDBOOK_OUTPUT__HTML__GIT_REPOSITORY_URL", "https://github.com/school/maths.git"),
    );
    let page = course.read("the site/02-two.html");
    has(
        &page,
        "https://mybinder.org/v2/gh/school/maths/HEAD?urlpath=lab%2Ftree%2Fmy%2Dnotebooks%2F02%2Dtwo%2Eipynb",
    );
    has(&page, "href=\"https://codespaces.new/school/maths\"");
    has(&course.read("the site/404.html"), "<base href=\"/maths/\">");
}

#[test]
fn a_picture_that_an_earlier_release_stored_keeps_its_shapes_and_its_look() {
    let course = Course::new();
    let stored = "<svg><a hidden=\"hidden\"><g/></a><desc><img src=\"spare\"></desc></svg>";
    course.notebook("01-one", &[text("# One"), showing("1", json!({"text/html": stored}))]);
    exits(0, &mut course.frogs(&["book", "--out", "site"]));
    let page = course.read("site/01-one.html");
    has(&page, "<g></g></a><desc></desc></svg>");
    has(&page, "<style>svg>a[hidden]{text-decoration:none");
}

#[test]
fn a_stored_output_cannot_run_a_script() {
    let course = Course::new();
    let html = r#"<b>kept</b><script>steal()</script><img src=x onerror="steal()"></div></main>
        <a href="javascript:steal()">a</a><iframe srcdoc="steal()"></iframe>
        <svg onload="steal()"><set attributeName="href" to="javascript:steal()"/></svg>
        <svg><style><img src=x onerror="steal()"></style></svg><div class="cell code-cell">b</div>"#;
    let cells = ["text/html", "image/svg+xml"].map(|form| showing("1", json!({form: html})));
    course.notebook("01-one", &[&[text("# One")][..], &cells].concat());
    exits(0, &mut course.frogs(&["book", "--out", "site"]));
    let page = course.read("site/01-one.html");
    assert!(!page.contains("steal"), "{page}");
    for (part, count) in [("<b>kept</b>", 2), ("code-cell", 2), ("</main>", 1)] {
        assert_eq!(page.matches(part).count(), count, "{part}");
    }
}

#[test]
fn cells_keep_their_outputs_inside_stable_markup() {
    let page = built().read("the site/01-one.html");
    has(&page, "<div class=\"cell code-cell setup-cell\" data-section=\"0\" data-cell=\"2\">");
    has(&page, "<div class=\"cell code-cell opening\" data-section=\"1\" data-cell=\"4\">");
    has(&page, "<div class=\"cell code-cell\" data-section=\"1\" data-cell=\"5\">");
    has(&page, &format!("<div class=\"cell-output\">{PICTURE}</div>"));
    has(&page, "<samp>&lt;script&gt;alert(1)&lt;/script&gt;</samp>");
    has(&page, "// ```\nwords");
    has(&page, "<summary>For the teacher</summary>\n<p>Let them <strong>play</strong>.");
    has(&page, "href=\"02-two.html#why-so\"");
    assert!(!page.contains("not shown") && !page.contains("class=\"playground\""));
}

#[test]
fn formulas_become_mathml_and_other_dollars_stay() {
    let course = built();
    let page = course.read("the site/01-one.html");
    has(&page, "<math><msup><mi>n</mi><mn>2</mn></msup></math>");
    has(&page, "<summary>Try <math><mi>k</mi></math></summary>");
    has(&page, "<code>$code$</code> cost $5.");
    assert!(!page.contains("<em>"));
    has(&course.read("the site/last.html"), "<math><msub>");
}

#[test]
fn each_page_has_its_own_description() {
    let course = built();
    let description = |text| format!("<meta name=\"description\" content=\"{text}\">");
    has(&course.read("the site/01-one.html"), &description("Frogs &amp; toads need…"));
    has(&course.read("the site/02-two.html"), &description("Pairs give the jumps."));
}

#[test]
fn search_finds_prose_and_not_pictures() {
    let course = built();
    let files = files_below(&course.root.join("the site"));
    let index = files.iter().find(|file| file.to_string_lossy().contains("searchindex"));
    let index = fs::read_to_string(index.unwrap()).unwrap();
    has(&index, "Pairs give the jumps.");
    assert!(!index.contains("zebra"));
}

#[test]
fn a_teachers_course_publishes_nothing_for_teachers_unless_asked() {
    let course = two_lessons();
    let summary = "[Welcome](welcome.md)\n\n- [The notebooks]()\n\n# For teachers\n\n\
        - [Last](last.md)\n- [Workshop](classroom.md)\n  - [Mine](own/mine.md)\n";
    let welcome = "# Welcome\n\nSee [the end](last.md).\n\n<!-- for teachers -->\n\nsecret\n\n<!-- end -->\n\nBye.\n\n![A map](own/map.svg)";
    for (name, text) in [
        ("SUMMARY.md", summary),
        ("welcome.md", welcome),
        ("classroom.md", "# Workshop"),
        ("own/mine.md", "# Mine\n\n[A key](../the%20key.txt), and [a link](../pupil.html)"),
        ("own/marks.csv", "secret"),
        ("own/map.svg", "<svg/>"),
        ("the key.txt", "secret"),
    ] {
        course.write(format!("book/src/{name}"), text);
    }
    let is_published = |name| course.root.join("site").join(name).exists();
    for asked in [&[][..], &["--for", "learners"]] {
        exits(0, &mut course.frogs(&["book", "--for", "everyone", "--out", "site"]));
        assert!(is_published("the key.txt") && is_published("own/mine.html"));
        let said = exits(0, course.frogs(&["book", "--out", "site"]).args(asked));
        assert!(!said.contains("dead link"), "{said}");
        has(&said, "book/src/the key.txt. To publish them, add `--for everyone`");
        has(&course.read("site/index.html"), "<p>See the end.</p>\n<p>Bye.</p>");
        assert!(is_published("pupil.html") && is_published("theme/class/entry.js"));
        assert_eq!(is_published("classroom.html"), asked.is_empty());
        for file in files_below(&course.root.join("site")) {
            let text = fs::read_to_string(&file).unwrap_or_default();
            for part in ["secret", "Let them", "Goodbye", "last.html"] {
                assert!(!text.contains(part), "{} has `{part}`", file.display());
            }
        }
    }
}

#[test]
fn set_up_and_bare_assertions_fold_away_and_a_notebooks_own_advice_stays_out() {
    let course = Course::new();
    let advice = tagged("notebook-only", text("Press Shift+Enter."));
    let kept = code("fn two() -> u8 { 2 }\nassert_eq!(two(), 2);");
    course.notebook("01-one", &[text("# One"), code(SET_UP), advice, code("assert!(true);"), kept]);
    exits(0, &mut course.frogs(&["book", "--out", "site"]));
    let page = course.read("site/01-one.html");
    assert_eq!(page.matches("<details class=\"cell-code\">").count(), 2);
    assert!(!page.contains("Shift+Enter"));
}

#[test]
fn a_rebuild_removes_its_old_pages_and_nobody_elses_files() {
    let course = built();
    course.write("the site/CNAME", "mine");
    fs::remove_file(course.root.join("notebooks/02-two.ipynb")).unwrap();
    exits(0, &mut course.frogs(&["book", "--out", "the site"]));
    assert!(!course.root.join("the site/02-two.html").exists());
    assert_eq!(course.read("the site/CNAME"), "mine");

    course.write("home page/index.html", "mine");
    has(&exits(2, &mut course.frogs(&["book", "--out", "home page"])), "index.html is in the way");
    assert_eq!(course.read("home page/index.html"), "mine");
    assert_eq!(files_below(&course.root.join("home page")).len(), 1);
}

#[test]
fn a_book_whose_run_would_fail_is_refused() {
    let (course, manifest) = (two_lessons(), "vendor/frogs/Cargo.toml");
    course.write(manifest, course.read(manifest).replace("full = []", ""));
    has(&exits(2, &mut course.frogs(&["book", "--out", "site"])), "with its own program");
}

#[test]
fn the_site_cannot_be_written_over_the_course() {
    let course = two_lessons();
    for folder in [".", "notebooks", "book/src/site"] {
        has(&exits(2, &mut course.frogs(&["book", "--out", folder])), "holds the course's sources");
    }
}

#[test]
fn a_bad_formula_or_a_missing_title_names_its_notebook() {
    let course = Course::new();
    let build = || exits(2, &mut course.frogs(&["book", "--out", "site"]));
    course.notebook("01-one", &[text("# One"), text("$\\nonsense$")]);
    has(&build(), "in cell 2 of 01-one.ipynb: cannot typeset `\\nonsense`");
    course.notebook("01-one", &[code("1")]);
    has(&build(), "01-one.ipynb must open with a Markdown cell");
    assert!(!course.root.join("site").exists());
}

#[test]
fn the_preprocessor_answers_a_stock_mdbook() {
    let course = two_lessons();
    exits(0, &mut course.frogs(&["preprocess", "supports", "html"]));
    let placeholder = json!({"name": "The notebooks", "content": "", "number": [1], "sub_items": [], "parent_names": []});
    let context = json!({"root": course.root.join("book"), "config": {}, "renderer": "html", "mdbook_version": "0.5.4"});
    course.write("input.json", json!([context, {"items": [{"Chapter": placeholder}]}]).to_string());
    let input = File::open(course.root.join("input.json")).unwrap();
    let output = course.frogs(&["preprocess"]).stdin(input).output().unwrap();
    let book: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(book["items"][1]["Chapter"]["path"], "02-two.md");
    let content = book["items"][0]["Chapter"]["content"].as_str().unwrap();
    has(content, "<svg>\n<!---->\n    <text>*zebra*</text></svg>");
    has(content, "download=\"01-one.ipynb\"");
    assert!(!content.contains("Let them"));
}
