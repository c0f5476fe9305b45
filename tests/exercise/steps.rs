//! Questions whose steps are put in order, or have a flaw to find.

use frogs::exercise::Grade::{Right, Unmarked, Unreadable, Wrong};
use frogs::exercise::{Exercise, Question};

use crate::{for_pupils, given, has};

const PROOF: &str = "puzzle = 3
[[question]]
kind = 'proof'
prompt = 'Prove it.'
step = [
  { text = 'There are {jumps} jumps.' },
  { text = 'No solution is shorter than {moves}.', needs = [1] },
  { text = 'Here is a route.', shows = 'a solution' },
  { text = 'Nobody did better.', flaw = 'Somebody may yet.' },
  { text = 'The minimum is {moves}.', needs = [2, 3] },
]";
const STARTS: [&str; 5] = ["There are 9", "No solution", "Here is", "Nobody", "The minimum"];

fn flawed() -> String {
    let bare = PROOF.replace(", needs = [1]", "").replace(", needs = [2, 3]", "");
    bare.replace("step =", "find = 'flaw'\nstep =")
}

fn asked(toml: &str) -> frogs::Result<Question> {
    Exercise::from_toml(toml)?.question(1)
}

/// The letters that a pupil sees beside the steps with these numbers.
fn letters(question: &Question, numbers: &[usize]) -> Vec<String> {
    let html = question.answer("").html();
    let letter = |number: &usize| {
        let end = html.find(&format!("</b> {}", STARTS[number - 1])).unwrap();
        html[end - 1..end].to_string()
    };
    numbers.iter().map(letter).collect()
}

#[test]
fn a_proof_with_no_picture_says_nothing_of_its_puzzle() {
    let own = |keys: &str| {
        let keys = format!("puzzle = {{ start = 'F_T', rules.backward = true }}\n{keys}\nstep =");
        let question = asked(&PROOF.replace("step =", &keys)).unwrap();
        question.answer("").html().contains("may move backward")
    };
    assert!(own("") && !own("picture = false"));
}

#[test]
fn of_all_answers_just_the_sound_orders_are_right() {
    let question = asked(PROOF).unwrap();
    let (mut all, mut right) = (vec![vec![]], Vec::new());
    while let Some(order) = all.pop() {
        let unused = (1..=5).filter(|step| !order.contains(step));
        all.extend(unused.map(|step| [&order[..], &[step]].concat()));
        match question.answer(letters(&question, &order).join(", ")).grade() {
            Right => right.push(order),
            grade => assert!(grade == Wrong || order.is_empty()),
        }
    }
    right.sort();
    assert_eq!(right, [[1, 2, 3, 5], [1, 3, 2, 5], [3, 1, 2, 5]]);
}

#[test]
fn the_gap_is_named() {
    let question = asked(PROOF).unwrap();
    for (order, words) in [
        (&[1, 2, 5][..], "“The minimum is 15.” But nothing yet shows a solution."),
        (&[2, 1], "nothing yet shows all that this rests on"),
        (&[3, 4, 5], "fails. Somebody may yet."),
        (&[1, 2, 3], "not finished"),
    ] {
        has(question.answer(letters(&question, order).concat()), words);
    }
}

#[test]
fn an_answer_is_read_whole_or_flagged() {
    let question = asked(PROOF).unwrap();
    let right = letters(&question, &[1, 2, 3, 5]);
    for between in ["", " ", " -> ", "→", "-", "\n", ", then step "] {
        assert!(question.answer(right.join(between).to_lowercase()).is_right(), "{between}");
    }
    for typed in ["A-D", "A, A", "A, F", "not D", "1 2 3", "A or B", "A < B", "step", "B?"] {
        assert_eq!(question.answer(typed).grade(), Unreadable, "{typed}");
    }
    let question = asked(&flawed()).unwrap();
    let grades = ["Step d.", "B", "B, D"].map(|typed| question.answer(typed).grade());
    assert_eq!((grades, question.solution()), ([Right, Wrong, Unreadable], Some("D")));
}

#[test]
fn pupils_get_the_same_letters_and_no_answer_and_their_line_is_marked() {
    // Stored answers are these letters.
    assert_eq!(letters(&asked(PROOF).unwrap(), &[1, 2, 3, 4, 5]).concat(), "DCEAB");
    for toml in [PROOF.to_string(), flawed()] {
        let toml = format!("tiers.support.puzzle = 2\ntiers.core.puzzle = 3\n{toml}");
        let exercise = Exercise::from_toml(&toml).unwrap();
        let sheet = exercise.sheet("support").unwrap();
        let (copy, question) = (for_pupils(&sheet), sheet.question(1).unwrap());
        let (theirs, answer) = (copy.question(1).unwrap(), question.solution().unwrap());
        let paper = exercise.handout().unwrap().worksheet().unwrap();
        for secret in ["needs =", "Somebody", "a solution"] {
            assert!(!given(&sheet).contains(secret) && !paper.contains(secret), "{secret}");
        }
        has(paper, "Nobody did better.");
        has(exercise.handout().unwrap().key().unwrap(), "Somebody may yet.");
        assert_eq!(letters(&theirs, &[1, 2, 3, 4]), letters(&question, &[1, 2, 3, 4]));
        assert_eq!(theirs.answer(answer).grade(), Unmarked);
        let table = format!("Name\tAnswers\nA\t{}", copy.answer_line(&[answer]));
        has(exercise.mark(&table, &[]).unwrap(), "1 of 1 right");
    }
}

#[test]
fn a_proof_that_does_not_hang_together_is_refused() {
    for (from, to, words) in [
        ("[2, 3]", "[2]", "Step 3: No later step needs it"),
        ("[2, 3]", "[2, 3, 4]", "step 4, which is not a sound step"),
        ("[1]", "[1, 5]", "step 5, which is not"),
        ("[1]", "[0, 1]", "step 0, which is not"),
        ("Here is a route.", "There are 9 jumps.", "the same as another"),
        ("{jumps}", "{jumbs}", "Step 1"),
        ("step =", "find = 'flaw'\nstep =", "takes no `needs`"),
        ("'proof'", "'free'", "has no key `step`"),
    ] {
        has(asked(&PROOF.replace(from, to)).unwrap_err(), words);
    }
    has(asked(&flawed().replace("shows", "flaw")).unwrap_err(), "exactly one false step");
}
