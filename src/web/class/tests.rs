use serde_json::{Value, json};

use crate::Budget;
use crate::exercise::{Exercise, Question};
use crate::web::respond;

fn ask(request: Value) -> Value {
    let reply = respond(&json!({"class": request}).to_string(), &Budget::default());
    serde_json::from_str(&reply).unwrap()
}

fn prepare(exercise: &str, variants: &str, seed: &str, hints: bool) -> Value {
    let plan = json!({"exercise": exercise, "variants": variants, "seed": seed, "hints": hints});
    ask(json!({"prepare": plan}))
}

#[test]
fn a_question_is_rebuilt_from_what_its_page_stores() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/exercises/course");
    for file in std::fs::read_dir(folder).unwrap() {
        for question in Exercise::open(file.unwrap().path()).unwrap().questions() {
            let rebuilt = Question::from_data(&question.data()).unwrap();
            assert_eq!(rebuilt.solution(), question.solution());
            assert_eq!(rebuilt.to_string(), question.to_string());
        }
    }
}

#[test]
fn pupils_get_no_answers_and_only_the_hints_that_are_allowed() {
    let toml = "puzzle = 2\n# REMARK\n[[question]]\nkind = 'formula'\nformula = 'n*(n+2)'\nhint = 'NUDGE'\nworked = 'WORKING'";
    let sent = |toml, hints| prepare(toml, "", "1", hints)["ok"]["for_pupils"].to_string();
    let shown = ask(json!({"sheet": {"exercise": toml, "label": ""}})).to_string();
    for text in [sent(toml, true), shown] {
        assert!(text.contains("NUDGE"), "{text}");
        assert!(["REMARK", "n+2", "WORKING"].iter().all(|secret| !text.contains(secret)), "{text}");
    }
    let forbidden = format!("hints = false\n{toml}");
    assert!(!(sent(toml, false) + &sent(&forbidden, true)).contains("NUDGE"));
}

#[test]
fn a_question_has_the_boards_that_a_pupil_would_set_out() {
    let toml = include_str!("../../../exercises/lessons/swap-sides.toml");
    let sheet = ask(json!({"sheet": {"exercise": toml, "label": ""}}));
    let starts = |question: &Value| {
        Value::from_iter(
            question["boards"].as_array().unwrap().iter().map(|b| b["position"].clone()),
        )
    };
    assert_eq!(
        Value::from_iter(sheet["ok"]["questions"].as_array().unwrap().iter().map(starts)),
        json!([["FF_TT"], ["FT_FT"], ["F_T", "FF_TT", "FFF_TTT"], ["FF_TT"]])
    );
}

#[test]
fn a_setting_that_is_no_number_is_named() {
    let toml = include_str!("../../../exercises/starter.toml");
    let why = |variants, seed| prepare(toml, variants, seed, true)["error"].clone();
    assert_eq!(why("2", "-1"), "The seed must be a whole number, and `-1` will not do.");
    assert_eq!(why("two", "1"), "Variants must be a whole number, and `two` will not do.");
    assert_eq!(why("0", "1"), "Ask for 1 to 200 variants.");
}

fn edited(exercise: &str, edits: Value) -> String {
    let reply = ask(json!({"edit": {"exercise": exercise, "edits": edits}}));
    reply["ok"].as_str().unwrap_or_else(|| panic!("{reply}")).to_string()
}

#[test]
fn an_edit_changes_only_what_it_names() {
    let toml = "# Mine\ntitle = 'Old' # why\npuzzle = 2\n\n# First\n[[question]]\nkind = 'route'\n[question.puzzle]\nstart = 'F_T' # small\n\n\
        [phrases]\nname = 'Who'\n\n# Second\n[[question]]\nkind = 'lost'\npicture = false\n";
    let set = |key: &str, value: Value| edited(toml, json!([{"set": [{"keys": [key]}, value]}]));
    assert_eq!(set("title", json!("New")), toml.replace("'Old'", "\"New\""));
    assert_eq!(set("title", json!(null)), toml.replace("title = 'Old' ", ""));

    let moved = edited(toml, json!([{"move": [1, 0]}, {"add": {"given": 1, "kind": "table"}}]));
    let parts = ["# Second", "picture = false", "# First", "# small", "kind = \"table\"", "given"];
    assert!(parts.map(|part| moved.find(part).unwrap()).is_sorted(), "{moved}");
    assert_eq!(ask(json!({"keys": moved}))["ok"]["question"][1]["puzzle"]["start"], "F_T");

    let put = |place: Value, puzzle: &str| edited(toml, json!([{"puzzle": [place, puzzle]}]));
    assert_eq!(
        put(json!({"keys": ["puzzle"]}), "format = 1\nstart = 'FFFF_TTT'"),
        toml.replace("= 2", "= \"4+3\"")
    );
    let wider = put(json!({"question": 0, "keys": ["puzzle"]}), "start = 'F__T'");
    assert_eq!(wider, toml.replace("'F_T'", "\"F__T\""));
}
