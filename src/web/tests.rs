use serde_json::{Value, json};

use super::*;

fn ask(request: Value) -> Value {
    serde_json::from_str(&respond(&request.to_string(), &Budget::default())).unwrap()
}

fn row(start: &str) -> Value {
    json!({"puzzle": format!("start = '{start}'")})
}

#[test]
fn every_puzzle_in_the_catalogue_opens_with_a_label_for_each_place() {
    for entry in catalog::entries() {
        let at = json!({"game": {"puzzle": entry.puzzle().to_toml()}});
        let (board, state) = (ask(json!({"open": at})), ask(json!({"state": at})));
        let places = board["ok"]["kit"]["centres"].as_array().unwrap().len();
        assert_eq!(state["ok"]["labels"].as_array().unwrap().len(), places, "{}", entry.name());
    }
}

#[test]
fn a_blocked_piece_is_told_its_rule_and_not_what_to_play() {
    let why =
        |start, stone| ask(json!({"blocked": {"game": row(start), "stone": stone}}))["ok"].clone();
    assert!(why("FF_TT", 1).as_str().unwrap().contains("nobody jumps over their own kind"));
    assert!(why("_FFTT", 2).as_str().unwrap().contains("never backward"));
    assert_eq!(why("F_TTT", 2), "Stone 2 is empty, so nothing can move from it.");
    assert_eq!(why("T_F", 0).as_str().map(|text| text.contains("no stone 0")), Some(true));
}

#[test]
fn a_solution_to_a_lost_game_keeps_the_moves_before_the_mistake() {
    let at = json!({"game": row("FF_TT"), "moves": [[2, 3], [1, 2]]});
    assert_eq!(ask(json!({"lost": at}))["ok"]["moves"], at["moves"]);
    let moves = ask(json!({"finish": at}))["ok"]["moves"].clone();
    assert_eq!((&moves[0], &moves[1]), (&json!([2, 3]), &json!([4, 2])));
    let end = ask(json!({"state": {"game": at["game"], "moves": moves}}));
    assert_eq!(end["ok"]["outcome"], "solved");
}

#[test]
fn a_search_that_runs_out_does_not_call_the_game_lost() {
    let at = json!({"game": row("FFFF__TTTT"), "moves": [[4, 5]]});
    for kind in ["hint", "lost", "finish"] {
        let reply = respond(&json!({kind: at}).to_string(), &Budget::default().positions(5));
        assert!(reply.starts_with("{\"error\":\"The search ran out of budget"), "{reply}");
    }
}

#[test]
fn the_penny_star_is_lost_when_its_empty_points_fall_apart() {
    let at = |moves: Value| json!({"game": "pennies", "moves": moves});
    let lost = ask(json!({"lost": at(json!([[1, 6], [2, 8]]))}));
    assert_eq!(lost["ok"]["text"], "The game was lost at move 2, from point 2 to point 8.");
    let moves = ask(json!({"finish": at(json!([[1, 6]]))}))["ok"]["moves"].clone();
    assert_eq!(ask(json!({"state": at(moves)}))["ok"]["counts"], "Pennies placed: 7.");
    let far = ask(json!({"state": at(json!([[1, 99]]))}));
    assert_eq!(far["error"], "No line joins point 1 to point 99.");
}

#[test]
fn a_board_can_start_from_any_position() {
    let game = |position| json!({"from": {"puzzle": "start = 'FF_TT'", "position": position}});
    let hint = |position| ask(json!({"hint": {"game": game(position)}}))["ok"]["moves"].clone();
    assert_eq!(hint("TTF_F"), json!([[3, 4]]));
    assert_eq!(hint("_FFTT"), json!([]));
}

#[test]
fn a_board_too_big_to_search_gets_its_hints_from_the_construction() {
    let game = json!({"puzzle": Puzzle::parse("hoffmann").unwrap().to_toml()});
    let help = |kind: &str, moves: &[Value]| {
        ask(json!({kind: {"game": game, "moves": moves}}))["ok"].take()
    };
    let mut moves = Vec::new();
    while let Some(step) = help("hint", &moves)["moves"].get(0) {
        moves.push(step.clone());
    }
    assert_eq!(help("state", &moves)["length"], "83 moves");
    let strayed = [json!([25, 18])];
    assert!(
        help("hint", &strayed)["text"].as_str().unwrap().contains("differs from yours at move 1")
    );
    assert_eq!(help("finish", &strayed)["moves"], json!(moves));
}

#[test]
fn frogs_and_toads_from_the_builder_face_their_own_ways_wherever_they_stand() {
    for (start, minimum) in [("_TT", Some(2)), ("FF_", Some(2)), ("T_F", None), ("_T\nT_", Some(0))]
    {
        let toml = ask(json!({"write": {"start": start}}))["ok"].take();
        let solved = Puzzle::from_toml(toml.as_str().unwrap()).unwrap().solve();
        assert_eq!(solved.ok().map(|route| route.len()), minimum, "{toml}");
        let mut file = ask(json!({"read": toml}))["ok"]["file"].take();
        file["start"] = json!("F_");
        assert_eq!(ask(json!({"write": file}))["ok"], "format = 1\nstart = \"F_\"\n");
    }
}

#[test]
fn a_half_built_puzzle_can_be_built_on_and_says_what_it_lacks() {
    let sketch = ask(json!({"read": "start = \"FF\\n#F\""}))["ok"].take();
    assert_eq!(sketch["start"], json!([["F", "F"], ["#", "F"]]));
    assert_eq!(sketch["pieces"][1]["name"], "toad");
    assert!(sketch["problem"].as_str().unwrap().contains("no empty stone"), "{sketch}");
    for entry in catalog::entries() {
        let sketch = ask(json!({"read": entry.puzzle().to_toml()}))["ok"].take();
        assert_eq!(sketch["pieces"].as_array().unwrap().len(), entry.puzzle().pieces().len());
    }
}

#[test]
fn whatever_one_tap_breaks_is_told_without_the_file_and_can_be_put_back() {
    let read = |file: &Value| ask(json!({"read": ask(json!({"write": file}))["ok"]}))["ok"].take();
    let mut told = std::collections::BTreeSet::new();
    for entry in catalog::entries() {
        let whole = ask(json!({"read": entry.puzzle().to_toml()}))["ok"].take();
        let start = whole["file"]["start"].as_str().unwrap();
        let brushes = |sketch: &Value| sketch["pieces"].as_array().unwrap().len();
        let symbols = std::collections::BTreeSet::from_iter(start.matches(char::is_alphabetic));
        for (old, new) in symbols.iter().flat_map(|&it| [(it, "_"), ("_", it)]) {
            let mut file = whole["file"].clone();
            file["start"] = json!(start.replacen(old, new, 1));
            let sketch = read(&file);
            assert_eq!(sketch["problem"].is_null(), sketch["advice"].is_null(), "{file}");
            assert!(sketch["problem"].is_null() || brushes(&sketch) == brushes(&whole), "{file}");
            told.extend(sketch["advice"].as_str().map(String::from));
        }
    }
    assert!(told.len() > 3 && told.iter().all(|advice| !advice.contains('`')), "{told:#?}");
}

#[test]
fn a_puzzle_is_written_as_the_plainest_code_that_makes_it() {
    let code = |puzzle: Puzzle| ask(json!({"code": puzzle.to_toml()}))["ok"].clone();
    assert_eq!(code(Puzzle::classic(4).unwrap()), "Puzzle::classic(4)?");
    for name in ["guarini", "FF_TTT"] {
        assert_eq!(code(Puzzle::parse(name).unwrap()), format!("Puzzle::parse({name:?})?"));
    }
    let ring = Puzzle::row(2, 1, 4).ring(true).build().unwrap();
    assert_eq!(code(ring.clone()), format!("Puzzle::from_toml({:?})?", ring.to_toml()));
}
