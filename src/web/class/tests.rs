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

/// Every problem, warning and note that the form would show.
fn remarks(exercise: &str, variants: &str) -> Vec<Value> {
    let prepared = &prepare(exercise, variants, "1", true)["ok"];
    let lists = ["notes", "warnings"].into_iter().filter_map(|key| prepared[key].as_array());
    lists.flatten().chain(prepared.get("refusal")).cloned().collect()
}

#[test]
fn a_problem_names_its_control_and_none_of_the_files_syntax() {
    let mut wrong = Vec::new();
    let mut check = |toml: &str, variants: &str, key: Option<&str>| {
        let all = remarks(&toml.replace("; ", "\n"), variants);
        let signs = [
            "`",
            "[",
            " = \"",
            "line ",
            "Line ",
            "File view",
            "--",
            "::",
            "frogs list",
            "“formula”",
            "“count”",
        ];
        let is_plain =
            |it: &Value| !signs.iter().any(|sign| it["in_form"].as_str().unwrap().contains(sign));
        if !all.iter().all(is_plain) || key.is_some_and(|key| all.iter().all(|it| it["key"] != key))
        {
            wrong.push(format!("{toml}: {all:?}"));
        }
    };
    for line in include_str!("mistakes.txt").lines().filter(|line| !line.starts_with('#')) {
        let (key, keys) = line.split_once(": ").unwrap();
        match key.strip_prefix("question") {
            Some(key) => check(
                &format!("puzzle = 2; [[question]]; kind = {keys}"),
                "",
                Some(&format!("question.0{key}")),
            ),
            None => {
                check(&format!("question = [{{ kind = 'route' }}]; {keys}"), "9", Some(key.trim()))
            }
        }
    }
    let kinds = "route how-many formula lost mistake counting possible score strategy induction shapes theorem heuristic";
    let rules = [
        "rules.jump = 0",
        "rules.backward = true",
        "ring = true",
        "banks = true",
        "count = 'turns'",
        "rules.leap = [1, 2]",
    ];
    let rows = rules.map(|rule| format!("{{ start = 'FF_TT', {rule} }}"));
    for puzzle in rows.iter().map(String::as_str).chain(["1", "'guarini'", "{ start = 'FF_' }"]) {
        for kind in kinds.split(' ') {
            check(&format!("puzzle = {puzzle}; [[question]]; kind = '{kind}'"), "", None);
        }
    }
    assert_eq!(wrong.join("\n"), "");
}

#[test]
fn tiers_follow_the_core_until_the_teacher_sets_them() {
    let set = |keys: &str, value: Value| json!({"set": [{"keys": Vec::from_iter(keys.split('.'))}, value]});
    let tiers = |toml: &str| ask(json!({"keys": toml}))["ok"]["tiers"].clone();
    let change = |toml: &str, edit: Value| edited(toml, json!([edit, {"follow": [false, false]}]));
    let three = json!({"support": {}, "core": {}, "stretch": {}});
    let on = change("puzzle = 3\n[[question]]\nkind = 'route'", set("tiers", three));
    // It passes through a row that is no puzzle.
    let broken = change(&on, set("puzzle", json!({"start": "FT"})));
    let larger = change(&broken, set("puzzle", json!("5+4")));
    assert_eq!(
        tiers(&larger),
        json!({"support": {"puzzle": "4+3"}, "core": {}, "stretch": {"puzzle": "6+5"}})
    );

    let own = change(&change(&on, set("tiers.stretch.puzzle", json!(5))), set("puzzle", json!(6)));
    assert_eq!(
        tiers(&own),
        json!({"support": {"puzzle": 5}, "core": {}, "stretch": {"puzzle": 5}})
    );
    assert_eq!(remarks(&own, "")[0]["key"], "tiers.stretch.puzzle");

    let warnings =
        |toml: &str| prepare(toml, "4", "1", true)["ok"]["warnings"].as_array().unwrap().len();
    let varied = edited(&on, json!([{"follow": [false, true]}]));
    assert_eq!([&on, &varied].map(|toml| warnings(toml) > 0), [true, false]);
    assert_eq!(edited(&varied, json!([{"follow": [true, false]}])), on);
}

#[test]
fn the_form_shows_a_lesson_in_its_language_and_the_file_keeps_what_is_not_changed() {
    let lesson = include_str!("../../../exercises/lessons/every-size.toml");
    let spanish = format!("language = 'es'\n{lesson}");
    let keys = |toml: &str| ask(json!({"keys": toml}))["ok"].clone();
    let (english, shown) = (keys(lesson), keys(&spanish));
    assert_ne!(shown["title"], english["title"]);
    let at =
        shown["question"].as_array().unwrap().iter().position(|it| it["kind"] == "proof").unwrap();
    let mut steps = shown["question"][at]["step"].clone();
    assert_ne!(steps, english["question"][at]["step"]);
    steps[0]["text"] = "Mi paso".into();
    let saved = edited(&spanish, json!([{"set": [{"question": at, "keys": ["step"]}, steps]}]));
    let mut expected = english;
    expected["question"][at]["step"][0]["text"] = "Mi paso".into();
    assert_eq!(keys(&saved.replace("language = 'es'", "")), expected);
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

fn marked(versions: &[&str], now: &str, table: &str, marks: Value) -> Value {
    let class = json!({"versions": versions, "now": now, "usual": 1, "table": table, "columns": {}, "marks": marks});
    ask(json!({"mark": class}))["ok"]["grid"]["rows"].clone()
}

#[test]
fn a_corrected_key_reaches_each_version_with_that_question_and_puzzle() {
    let choice =
        "[[question]]\nkind = 'choice'\nprompt = 'Even?'\nchoices = ['Yes', 'No']\nanswer = 'B'\n";
    let more = format!("puzzle = 2\n[[question]]\nkind = 'possible'\n{choice}");
    let sent = [format!("puzzle = 2\n{choice}"), format!("puzzle = 3\n{choice}"), more.clone()];
    let answers: [&[&str]; 3] = [&["A"], &["A"], &["", "A"]];
    let row = |at: usize| {
        format!(
            "Pupil {at}\t{}\n",
            Exercise::from_toml(&sent[at]).unwrap().answer_line(answers[at])
        )
    };
    let rows = marked(
        &sent.each_ref().map(String::as_str),
        &more.replace("'B'", "'A'"),
        &String::from_iter((0..3).map(row)),
        json!({}),
    );
    assert_eq!([0, 1, 2].map(|at| &rows[at]["points"][0]), [1.0, 0.0, 1.0]);
}

#[test]
fn a_mark_follows_its_pupil_and_no_other() {
    let toml = "puzzle = 2\nquestion = [{ kind = 'free', prompt = 'Why?' }, { kind = 'possible' }]";
    let key = marked(&[], toml, "name,q1,q2\nA,So,yes", json!({}))[0]["cells"][0]["key"].clone();
    // The second of two rows with one name is flagged, and so comes first.
    for (table, marks) in [
        ("name,q1,q2\nB,So,yes\nA,So,no", json!([null, 0.5])),
        ("name,email,q1,q2\nB,,So,no\nA,a@example.org,So,no", json!([null, 0.5])),
        ("name,q1,q2\nB,So,no\nA Renamed,So,yes", json!([null, 0.5])),
        ("name,q1,q2\nA,So,no\nA,So,yes", json!([0.5, null])),
        ("name,q1,q2\nB,So,no\nA,Thus,yes", json!([null, null])),
    ] {
        let rows = marked(&[], toml, table, json!({key.as_str().unwrap(): "0.5"}));
        assert_eq!(json!([0, 1].map(|at| &rows[at]["cells"][0]["mark"])), marks, "{table}");
    }
}
