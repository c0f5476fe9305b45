//! Questions that ask for a proof, or half of one.

use frogs::exercise::Grade::{Right, Unreadable, Wrong};

use crate::{ask, has};

#[test]
fn any_answer_that_does_the_job_is_right() {
    let claim = "F^(n-k) (FT)^k _ T^(n-k); F^(n-k) _ (FT)^k T^(n-k)";
    let shapes = "(F*|T*) (FT)* _ (TF)* (F*|T*)\n(f*|t*) (tf)* _ (ft)* (f*|t*)";
    for (keys, answer, grade) in [
        ("kind = 'score'", "2 pairs - 2 travel", Right),
        ("kind = 'score'", "travel", Wrong),
        ("kind = 'score'", "15", Wrong),
        ("kind = 'score'", "travel - pairs I think", Unreadable),
        ("kind = 'score'; bound = 12", "travel", Right),
        ("kind = 'score'; bound = 12", "travel - pairs", Right),
        ("kind = 'score'; bound = 'distance_bound'", "pairs", Wrong),
        ("kind = 'strategy'", "apart, same", Right),
        ("kind = 'strategy'", "Jump if you can, move the same side as last time", Right),
        ("kind = 'strategy'", "jump, turns", Wrong),
        ("kind = 'strategy'", "never jump", Unreadable),
        ("kind = 'heuristic'", "15 + pairs - travel", Right),
        ("kind = 'heuristic'", "2 order(F,T)", Wrong),
        ("kind = 'heuristic'", "order(F,T)", Wrong),
        ("kind = 'heuristic'", "pairs mod 2", Unreadable),
        ("kind = 'induction'", claim, Right),
        ("kind = 'induction'", &claim.replace('_', "[ ]"), Right),
        ("kind = 'score'", "2. travel - pairs", Unreadable),
        ("kind = 'score'", "travel - pairs (15)", Unreadable),
        ("kind = 'induction'", "F^(n-k) (FT)^k _ T^(n-k)", Wrong),
        ("kind = 'induction'", "they alternate", Unreadable),
        ("kind = 'score'", "travel - pairs -> n(n + 2)", Right),
        ("kind = 'score'", "travel - pairs -> n^2", Wrong),
        ("kind = 'score'", "travel - pairs gives 15", Unreadable),
        ("kind = 'shapes'", shapes, Right),
        (
            "kind = 'shapes'",
            &shapes.replace('*', "^*").replace('\n', ", ").replace('_', "."),
            Right,
        ),
        ("kind = 'shapes'", &format!("Shape 1: {}", shapes.replace('\n', "; 2) ")), Right),
        ("kind = 'shapes'", &shapes.replace('\n', " "), Unreadable),
        ("kind = 'shapes'", "F* _ T*", Wrong),
        ("kind = 'shapes'", "F*, _, T*", Unreadable),
        ("kind = 'shapes'", "F*|T* _ F*|T*", Unreadable),
        ("kind = 'shapes'", "F^n _ T+", Unreadable),
        ("kind = 'shapes'; gaps = 'b'", shapes, Wrong),
        ("kind = 'theorem'", &format!("travel - pairs; {shapes}"), Right),
        ("kind = 'theorem'", &format!("travel\n{shapes}"), Wrong),
        ("kind = 'theorem'", &format!("travel - pairs -> mn; {shapes}"), Wrong),
        ("kind = 'theorem'", shapes, Unreadable),
        ("kind = 'theorem'; gaps = 'b'", "travel - pairs", Unreadable),
    ] {
        let question = ask("3", keys).unwrap();
        assert_eq!(question.answer(answer).grade(), grade, "{keys}: {answer}");
        assert!(question.answer(question.solution().unwrap()).is_right());
    }
}

#[test]
fn on_an_impossible_puzzle_a_score_must_prove_that() {
    let puzzle = "{ start = 'FFF__TTT', rules = { slide = 0, over = ['own', 'other'] } }";
    let question = ask(puzzle, "kind = 'score'").unwrap();
    has(&question, "impossible");
    assert_eq!(["odd(T)", "travel"].map(|score| question.answer(score).grade()), [Right, Wrong]);
}

#[test]
fn pairs_from_a_mixed_start_is_the_count_that_the_manual_gives() {
    let row = |goal| frogs::Puzzle::builder("FTF_").goals(&[goal]).backward(true).build().unwrap();
    has(row("F_FT").score("pairs").unwrap(), "0 at the start and −1 at the goal");
    has(row("TF_F").score("pairs").unwrap(), "0 at the start and 1 at the goal");
}

#[test]
fn a_question_that_nobody_could_answer_is_refused_with_its_mend() {
    has(ask("3", "kind = 'score'; bound = 16").unwrap_err(), "a solution of 15 moves");
    has(
        ask("3", "kind = 'score'; formula = 'pairs'").unwrap_err(),
        "`formula`: Your answer falls short",
    );
    let hard = "{ start = 'FFF__TTT', rules.slide = 2 }";
    has(ask(hard, "kind = 'score'").unwrap_err(), "a bound of 16");
    assert!(ask(hard, "kind = 'score'; bound = 16").is_ok());
    has(ask("3", "kind = 'heuristic'; beat = '15 - travel + pairs'").unwrap_err(), "fewer than");
    has(ask("'guarini'", "kind = 'strategy'").unwrap_err(), "only for a row");
    has(ask("'guarini'", "kind = 'shapes'").unwrap_err(), "needs one row");
    has(ask("'monkeys'", "kind = 'shapes'").unwrap_err(), "no banks");
    has(ask("3", "kind = 'shapes'; gaps = 2").unwrap_err(), "can only be \"b\"");
    has(ask(hard, "kind = 'theorem'").unwrap_err(), "`formula`: Give an answer of your own");
}
