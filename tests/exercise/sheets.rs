use frogs::Puzzle;
use frogs::exercise::{Exercise, Grade, Handout};

use crate::{for_pupils, given, has, shipped};

const RANGES: &str = "puzzle = 3\n[variants]\nfrogs = [2, 7]\ntoads = [2, 7]\n\
    [[question]]\nkind = 'route'\n[[question]]\nkind = 'lost'\nafter = '3-4 2-3'";

fn labels(handout: &Handout) -> Vec<&str> {
    handout.sheets().iter().map(Exercise::label).collect()
}

/// HTML without the marks that keep a move on one line.
fn unwrapped(html: &str) -> String {
    let mut parts = html.split("<span style=\"white-space:nowrap\">");
    let first = parts.next().unwrap_or_default().to_string();
    parts.fold(first, |whole, part| whole + &part.replacen("</span>", "", 1))
}

#[test]
fn neither_sheet_nor_notebook_holds_an_answer_and_the_key_does() {
    let toml = "puzzle = 3\nhints = false\n[[question]]\nkind = 'route'\nhint = 'SECRET'\n\
        [[question]]\nkind = 'formula'\nformula = '(n+1)^2-1'\nworked = 'SECRET {answer}'\n\
        [[question]]\nkind = 'table'\nrows = [1, 77]\n[[question]]\nkind = 'how-many'\npuzzle = 88";
    let exercise = Exercise::from_toml(toml).unwrap();
    let handout = exercise.handout().unwrap();
    let pupils = for_pupils(&exercise);
    let shown =
        pupils.questions().iter().flat_map(|one| ["", "1"].map(|typed| one.answer(typed).html()));
    let given = [handout.worksheet().unwrap(), exercise.notebook().unwrap()];
    let given: String = given.into_iter().chain(shown).collect();
    for secret in
        ["SECRET", "(n+1)^2-1", "6,083", "7,920", exercise.questions()[0].solution().unwrap()]
    {
        assert!(!unwrapped(&given).contains(secret), "{secret}");
        has(unwrapped(&handout.key().unwrap()), secret);
    }
    assert!(pupils.question(2).unwrap().answer("n(n+2)").is_right());
    assert_eq!(pupils.question(2).unwrap().solution(), None);
}

#[test]
fn a_teachers_words_never_become_script() {
    let words = "<script>alert(1)</script> <img src=x onerror=alert(1)>";
    let toml = format!(
        "title = '{words}'\nlanguage = '\"{words}'\nanimals = ['<script>', '<img x>']\npuzzle = 2\n\
         text = '''**Bold** {words} [a](javascript:alert(1)) ![b](http://localhost/b.png)\n\n{words}'''\n\
         [phrases]\nname = '{words}'\ncore = '{words}'\n\
         [[question]]\nkind = 'route'\ntier = 'core'\nprompt = '{words}'\nhint = '{words}'\nworked = '{words}'"
    );
    let handout = Exercise::from_toml(&toml).unwrap().handout().unwrap();
    let notebook: serde_json::Value =
        serde_json::from_str(&handout.sheets()[0].notebook().unwrap()).unwrap();
    let opening = notebook["cells"][0]["source"].to_string();
    for html in [handout.worksheet().unwrap(), handout.key().unwrap(), opening] {
        assert!(
            ["<script", "<img", "javascript:", "localhost"].iter().all(|bad| !html.contains(bad))
        );
        has(html, "&lt;script&gt;");
    }
    has(handout.worksheet().unwrap(), "<strong>Bold</strong>");
}

#[test]
fn a_seed_fixes_the_variants_and_a_label_rebuilds_one() {
    let exercise = Exercise::from_toml(RANGES).unwrap();
    let handout = exercise.variants(5, 7).unwrap();
    assert_eq!(labels(&handout), ["F5T2", "F3T4", "F4T3", "F2T6", "F2T3"]);
    assert_ne!(labels(&handout), labels(&exercise.variants(5, 8).unwrap()));
    for sheet in handout.sheets() {
        assert_eq!(given(&exercise.sheet(&sheet.label().to_lowercase()).unwrap()), given(sheet));
        assert_eq!(sheet.question(2).unwrap().solution(), Some("yes"));
        has(unwrapped(&handout.key().unwrap()), sheet.question(1).unwrap().solution().unwrap());
    }
}

#[test]
fn thirty_variants_are_distinct_and_too_few_are_reported() {
    let exercise = Exercise::from_toml(RANGES).unwrap();
    let handout = exercise.variants(30, 7).unwrap();
    let routes = handout.sheets().iter().map(|sheet| sheet.questions()[0].solution());
    assert_eq!(routes.collect::<std::collections::BTreeSet<_>>().len(), 30);
    has(&exercise.variants(40, 7).unwrap().notes()[0], "Only 36 distinct variants exist, not 40");
    let knights = Exercise::for_puzzle(&Puzzle::parse("guarini").unwrap()).unwrap();
    has(&knights.variants(3, 7).unwrap().notes()[0], "Only 1 distinct variant");
}

#[test]
fn tiers_have_their_own_puzzles_and_share_a_table() {
    let handout = shipped("tiers.toml").handout().unwrap();
    assert_eq!(labels(&handout), ["support", "core", "stretch"]);
    for (sheet, (questions, jumps)) in handout.sheets().iter().zip([(3, "4"), (4, "9"), (5, "16")])
    {
        assert_eq!(sheet.questions().len(), questions);
        assert_eq!(sheet.questions()[1].solution(), Some(jumps));
    }
    let row = "<th scope=\"row\">4 rabbits and 4 mice</th>";
    assert_eq!(handout.worksheet().unwrap().matches(row).count(), 3);
    has(handout.key().unwrap(), &format!("{row}<td>16</td><td>8</td><td>24</td>"));
    has(handout.answer_table(), "name,sheet,q1,q2,q3,q4,q5\n,support,,,,,\n");
}

#[test]
fn every_fixed_phrase_on_a_sheet_can_be_replaced() {
    let usual: toml::Table = include_str!("../../src/exercise/phrases.toml").parse().unwrap();
    let mut toml =
        "language = 'ar'\ndirection = 'rtl'\nanimals = ['ض/ض', 'ع/ع']\npuzzle = 3\n[results]\nrows = [1]\n".to_string();
    for kind in ["route", "how-many", "formula", "lost", "mistake", "counting", "possible"] {
        toml += &format!("[[question]]\nkind = '{kind}'\ntier = 'core'\n");
    }
    toml += "[[question]]\nkind = 'table'\nrows = [1]\npredict = [2]\n[phrases]\n";
    toml.extend(usual.keys().map(|key| format!("{key} = 'نص'\n")));
    let html = Exercise::from_toml(&toml).unwrap().handout().unwrap().worksheet().unwrap();
    has(&html, "<html lang=\"ar\" dir=\"rtl\">");
    let body = html.split("<main>").nth(1).unwrap().replace("&ensp;", "");
    let text: String = body.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect();
    // All that is left are the symbols of the pieces, and the names of the blanks in an argument.
    assert_eq!(text.replace(|c: char| !c.is_ascii_alphabetic(), ""), "FTabcdef");
}

#[test]
fn a_list_is_not_taken_for_a_table() {
    for slip in ["results = ['moves', '2']", "variants = [2, 3, 1, 9, 4]"] {
        let read = Exercise::from_toml(&format!("{slip}\n[[question]]\nkind = 'route'"));
        has(read.err().unwrap(), "Line 1: Expected a table of keys");
    }
}

#[test]
fn an_exercise_is_written_back_without_its_paths() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("two gaps.toml"), "start = 'FF__TT'").unwrap();
    let toml = "puzzle = 'two gaps.toml'\n[[question]]\nkind = 'how-many'";
    std::fs::write(folder.path().join("mine.toml"), toml).unwrap();
    let written = for_pupils(&Exercise::open(folder.path().join("mine.toml")).unwrap());
    assert!(written.questions()[0].answer(12).is_right());
    has(Exercise::from_toml(toml).unwrap_err(), "cannot be opened from here");
}

#[test]
fn an_exercise_file_survives_a_word_processor() {
    let clean = "title = \"Café\"\npuzzle = \"3+2\"\n[[question]]\nkind = \"route\"\n";
    let curled = "\u{feff}title = “Café”\r\npuzzle = “3+2”\r\n[[question]]\r\nkind = “route”\r\n";
    let fenced = &format!("```toml\n{clean}```\n")[..];
    let [clean, curled, fenced] =
        [clean, curled, fenced].map(|toml| given(&Exercise::from_toml(toml).unwrap()));
    assert_eq!([&curled, &fenced], [&clean; 2]);
}

#[test]
fn a_slip_in_the_file_is_named_with_its_mend() {
    for (toml, cause) in [
        (
            "puzzle = 3\n[[question]]\nkind = 'route'\ntitle = 'A'",
            "Line 4: `title` belongs to the whole",
        ),
        ("puzzle = 3\n[[question]]\nkind = 'rout'", "Did you mean `route`?"),
        ("puzzle = 3\n[question]\nkind = 'route'", "[[question]]"),
        ("puzzle = 3\n[[questions]]\nkind = 'route'", "Did you mean `question`?"),
        ("[[question]]\nkind = 'route'", "There is no puzzle"),
        ("puzzle = 3\n[[question]]\nkind = 'route'\ntier = 'hard'", "no tier `hard`"),
        ("puzzle = 3\nphrases.nmae = 'Nom'\n[[question]]\nkind = 'route'", "Did you mean `name`?"),
        ("puzzle = 3\nphrases.pieces = '{this}'\n[[question]]\nkind = 'route'", "in a circle"),
        (
            "puzzle = 3\nvariants.frogs = [5, 2]\n[[question]]\nkind = 'route'",
            "the least and the most",
        ),
    ] {
        has(Exercise::from_toml(toml).unwrap_err(), cause);
    }
}

#[test]
fn an_impossible_puzzle_gets_the_questions_that_fit_it() {
    let puzzle = Puzzle::row(2, 1, 2).slide(0).build().unwrap();
    let exercise = Exercise::for_puzzle(&puzzle).unwrap();
    let grades: Vec<Grade> =
        exercise.questions().iter().map(|one| one.answer("no").grade()).collect();
    assert_eq!(grades, [Grade::Right, Grade::Unmarked]);
}

#[test]
fn tiers_take_the_exercises_ranges_and_the_results_are_those_that_pupils_have() {
    let tiers = include_str!("../../exercises/tiers.toml");
    let exercise =
        Exercise::from_toml(&format!("{tiers}[variants]\nfrogs = [2, 4]\ntoads = 5")).unwrap();
    let handout = exercise.variants(1, 1).unwrap();
    assert!(labels(&handout).iter().all(|label| label.ends_with("T5")), "{handout:?}");
    let html = handout.worksheet().unwrap();
    let results =
        html.split("class=\"results\"").nth(1).unwrap().split("</section>").next().unwrap();
    let frogs = std::collections::BTreeSet::from_iter(
        labels(&handout).into_iter().map(|it| &it[it.len() - 3..][..1]),
    );
    assert_eq!(results.matches("scope=\"row\"").count(), frogs.len());
    frogs.iter().for_each(|frogs| has(results, &format!("{frogs} rabbits and 5 mice")));

    let report = exercise.mark("name,sheet,q2\nA,core F3T5,15", &[]).unwrap().to_string();
    has(&report, "3 rabbits and 5 mice: jumps 15 (found by 1)");
    assert!(!report.contains("2 rabbits and 2 mice"), "{report}");
    has(exercise.handout().unwrap().notes().concat(), "[variants] are not used");
    // A sheet that was printed when tiers ignored the ranges can still be marked.
    assert_eq!(exercise.sheet("stretch F6T3").unwrap().question(2).unwrap().solution(), Some("18"));
}

#[test]
fn ranges_that_a_tier_cannot_take_get_a_warning() {
    let toml = "puzzle = 2\nvariants.frogs = [2, 3]\ntiers.core = {}\ntiers.stretch.puzzle = 'guarini'\n[[question]]\nkind = 'route'";
    has(
        Exercise::from_toml(toml).unwrap().warnings().concat(),
        "Tier stretch does not use the exercise's ranges",
    );
}

#[test]
fn no_question_on_a_pupils_sheet_gives_away_another() {
    for puzzle in ["2", "3", "'4+3'", "5", "'FFF__TTT'"] {
        let toml = format!(
            "puzzle = {puzzle}\n[[question]]\nkind = 'mistake'\n[[question]]\nkind = 'how-many'\nof = 'jumps'\n[[question]]\nkind = 'how-many'"
        );
        let key = Exercise::from_toml(&toml).unwrap();
        let [slip, moves] =
            [1, 3].map(|number| key.question(number).unwrap().solution().unwrap().to_string());
        let sheet = for_pupils(&key);
        let html = sheet.question(1).unwrap().answer("").html();
        let shown = |number: usize| html.contains(&format!("<small>({number})</small>"));
        let slip: usize = slip.parse().unwrap();
        assert!(shown(slip) && (1..slip).filter(|&number| shown(number)).count() <= 2, "{puzzle}");
        has(key.question(2).unwrap().answer(&moves), "That is the number of moves");
        has(sheet.question(2).unwrap().answer(&moves), "is too large");
    }
}

#[test]
fn the_example_of_a_move_is_legal_on_the_questions_board() {
    for puzzle in ["1", "3", "guarini"] {
        let blank =
            crate::ask(&format!("'{puzzle}'"), "kind = 'route'").unwrap().answer("").to_string();
        let example = blank.split('`').nth(1).unwrap();
        assert_eq!(Puzzle::parse(puzzle).unwrap().play(example).unwrap().len(), 1);
    }
}
