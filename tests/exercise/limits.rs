//! Each limit on exercises and marking is refused by name, and is the one that the manual states.

use frogs::exercise::Exercise;

use crate::{ask, has, shipped};

fn with_latex(formula: &str) -> Exercise {
    let question = format!("[[question]]\nkind = 'free'\nprompt = '${formula}$'");
    Exercise::from_toml(&format!("latex = true\npuzzle = 1\n{question}")).unwrap()
}

#[test]
fn latex_is_typeset_at_its_deepest_and_lets_no_markup_through() {
    for (formula, part) in [
        (&(r"\sqrt".repeat(300) + " x")[..], "<msqrt><mi>x</mi></msqrt>"),
        (r"\operatorname{<b>x</b>}", ">&lt;b&gt;x&lt;/b&gt;</mo>"),
        (r"\operatorname*{R\&D</mo><mo>}", ">R&amp;D&lt;/mo&gt;&lt;mo&gt;</mo>"),
        (r"\operatorname{\&x;}", "&#36;&#92;operatorname"),
        ("a < b", "<mo>&lt;</mo>"),
    ] {
        has(with_latex(formula).question(1).unwrap().answer("").html(), part);
    }
}

#[test]
fn the_manual_states_the_limits_that_are_enforced() {
    let manual = include_str!("../../book/src/reference/limits.md");
    let starter = shipped("starter.toml");
    let formula = ask("1", "kind = 'formula'; of = 'moves'").unwrap();
    let marked =
        |rows: String| starter.mark(&format!("name,q1\n{rows}"), &[]).unwrap_err().to_string();
    let read =
        |rest: String| Exercise::from_toml(&format!("puzzle = 1\n{rest}")).unwrap_err().to_string();
    let route = "[[question]]\nkind = 'route'\n";
    let refusals = [
        ("100", read(route.repeat(101))),
        ("30", read(format!("[[question]]\nkind = 'table'\nrows = {:?}", [1; 31]))),
        ("1,000", read(format!("{route}[variants]\nfrogs = [1, 99999999]"))),
        ("200", read(format!("{route}lines = 201"))),
        ("300", with_latex(&"{".repeat(400)).warnings().concat()),
        ("300", with_latex(&r"\sqrt".repeat(400)).warnings().concat()),
        ("200", starter.variants(usize::MAX, 1).unwrap_err().to_string()),
        ("500", formula.answer("(".repeat(100_000)).to_string()),
        ("10,000", ask("1", "kind = 'how-many'").unwrap().answer("1 ".repeat(9_000)).to_string()),
        ("32", formula.answer("(".repeat(40)).to_string()),
        ("16 MiB", marked(" ".repeat(17 << 20))),
        ("20,000", marked("A\n".repeat(20_001))),
        ("16,384", marked(format!("A{}", ",".repeat(20_000)))),
    ];
    for (limit, message) in refusals {
        has(message, &format!(" {limit}"));
        assert!(manual.contains(&format!("| {limit}")), "{limit}");
    }
}

#[test]
fn a_question_gets_all_the_lines_that_it_asks_for() {
    let exercise =
        Exercise::from_toml("puzzle = 1\n[[question]]\nkind = 'how-many'\nlines = 41").unwrap();
    let sheet = exercise.handout().unwrap().worksheet().unwrap();
    assert_eq!(sheet.matches("<div class=\"line\">").count(), 41);
}

#[test]
fn a_formula_cannot_build_a_huge_number_from_small_powers() {
    let formula = ask("1", "kind = 'formula'; of = 'moves'").unwrap();
    has(formula.answer(["2^2000/3^2000"; 30].join("*")), "too large to work out");
    let score = ask("3", "kind = 'score'").unwrap();
    has(score.answer("(pairs + 2)^500 / (travel + 3)^500"), "too much arithmetic");
    has(score.answer("2^pairs + 10^travel"), "It proves a bound");
}
