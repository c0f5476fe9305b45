use frogs::exercise::{Exercise, Grade, Question};

use crate::lessons::{adapted, ready};
use crate::{for_pupils, has};

const LANGUAGES: [&str; 3] = ["es", "fr", "de"];

fn exercise(language: &str, rest: &str) -> Exercise {
    Exercise::from_toml(&format!("language = '{language}'\n{}", rest.replace("; ", "\n"))).unwrap()
}

fn ask(language: &str, top: &str, kind: &str) -> Question {
    exercise(language, &format!("{top}; [[question]]; kind = '{kind}'")).question(1).unwrap()
}

/// What a reader sees or hears of some HTML.
pub fn words(html: &str) -> String {
    let body = html.split_once("</style>\n</head>").map_or(html, |(_, body)| body);
    let body = body.split("<style>").map(|part| part.rsplit("</style>").next().unwrap());
    let parts = body.flat_map(|part| part.split('<')).filter_map(|part| part.split_once('>'));
    let said = |(tag, text): (&str, &str)| {
        let label = tag.split("aria-label=\"").nth(1).and_then(|rest| rest.split('"').next());
        format!("{} {text} ", label.unwrap_or_default())
    };
    parts.map(said).collect()
}

#[track_caller]
fn assert_has_no_english(html: &str) {
    const ENGLISH: &str = "the is and of to it that for with not cannot frog frogs toad toads stone stones move moves gap gaps knight goal write you your each this row rows jump jumps slide slides travel pairs order beside odd apart turns same left right rabbit rabbits mice swap sides proof size bridge";
    let text = words(html).to_lowercase();
    let found = text
        .split(|c: char| !c.is_alphabetic())
        .find(|word| ENGLISH.split(' ').any(|it| it == *word));
    assert!(found.is_none() && !text.contains('{'), "{found:?} in {text}");
}

#[test]
fn no_sheet_key_or_verdict_has_any_english() {
    let typed = [
        "",
        "1",
        "99",
        "9",
        "1/3",
        "???",
        "3-4 4-3",
        "3-4 2-3 1-2",
        "1-4",
        "3-5",
        "9-8",
        "3-4",
        "n+1",
        "2(n",
        "1, 2",
        "sí",
        "oui",
        "ja",
        "no",
        "non",
        "nein",
    ];
    let proofs = [
        "travel",
        "pairs mod 2",
        "travel - pairs",
        "3 order(F,T)",
        "A",
        "B",
        "C",
        "D",
        "E",
        "F",
        "G",
        "slide",
        "apart",
        "F^n _ T^n",
        "F* _ T*",
        "FF* _",
        "F* _ T* | _",
        "odd(F) + travel -> n^2",
        "travel -> (2mn + m + n)/2",
        "travel; _*",
        "travel; (F*|T*) (FT)* _ (TF)* (F*|T*); (F*|T*) (TF)* _ (FT)* (F*|T*)",
    ];
    let mut files = ready();
    files.push(include_str!("../released/swap-sides.toml").into());
    for (puzzle, questions) in [
        (
            "3",
            "route how-many table;rows=[1,2];predict=[9] formula lost mistake counting possible score strategy induction shapes theorem heuristic proof;prompt='?';[[question.step]];text='1';[[question.step]];text='2';needs=[1];[[question.step]];text='3';flaw='4' theorem;gaps='b' how-many;of='slides' how-many;of='runs' how-many;of='chance' route;length='shortest';points=2",
        ),
        ("'guarini'", "route how-many"),
        (
            "{ start = 'FF__TT', rules = { jump = 2, slide = 2, backward = true }, count = 'plays' }",
            "route how-many",
        ),
        ("{ start = 'FF_TT', banks = true }", "route"),
        ("{ start = 'FF_TT', ring = true }", "possible"),
        ("{ start = 'FF_TT', rules.jump = 0 }", "possible"),
    ] {
        let questions = questions.split(' ').map(|one| {
            let (kind, keys) = one.split_once(';').unwrap_or((one, ""));
            format!("[[question]]\nkind = '{kind}'\n{}\n", keys.replace(';', "\n"))
        });
        files.push(format!("puzzle = {puzzle}\n{}", questions.collect::<String>()));
    }
    for toml in files {
        for language in LANGUAGES {
            let exercise =
                Exercise::from_toml(&format!("language = '{language}'\n{toml}")).unwrap();
            let handout = exercise.handout().unwrap();
            assert_has_no_english(&handout.worksheet().unwrap());
            let key = handout.key().unwrap();
            assert_has_no_english(&key);
            assert!(language != "fr" || !words(&key).contains("Réponse:"));
            for question in exercise.questions() {
                let right = question.answer(question.solution().unwrap_or("1"));
                assert!(right.is_right() || question.solution().is_none(), "{right}");
                assert_has_no_english(&right.html());
                for typed in typed.iter().chain(&proofs) {
                    // A verdict may quote what was typed.
                    let (verdict, folded) =
                        (question.answer(typed).to_string(), typed.to_lowercase());
                    let own = verdict
                        .split('`')
                        .filter(|it| !folded.contains(it.to_lowercase().trim_end_matches('…')));
                    assert_has_no_english(&format!("<p>{}", String::from_iter(own)));
                }
                // A referee's evidence is only in the HTML.
                let judged = proofs.iter().map(|it| question.answer(it));
                for attempt in judged.filter(|it| it.grade() != Grade::Unreadable) {
                    assert_has_no_english(&attempt.html());
                }
            }
        }
    }
}

#[test]
fn nouns_have_their_number_and_gender() {
    let (rabbits, hares) =
        ("animals = ['rabbit', 'mouse/mice']", "animals = ['liebre', 'tejón/tejones']");
    for (language, top, route, part) in [
        ("es", "", "1-2", "la rana de la piedra 1 no puede deslizarse a la piedra 2"),
        ("es", "", "1-2", "en la piedra 2 hay otra rana"),
        ("es", "", "5-3", "el sapo de la piedra 5 no puede saltar a la piedra 3"),
        ("es", "", "5-3", "en la piedra 4 hay otro sapo"),
        ("fr", "", "2-3", "Après 1 coup,"),
        ("fr", "", "2-3 4-2", "Après 2 coups,"),
        ("de", rabbits, "1-2", "das Kaninchen auf Stein 1"),
        ("es", hares, "1-2", "la ficha «liebre» de la piedra 1"),
    ] {
        has(ask(language, &format!("puzzle = 2; {top}"), "route").answer(route), part);
    }
    has(ask("de", "puzzle = '1+2'", "route"), "1 Frosch und 2 Kröten");
    let induction = |language| ask(language, &format!("puzzle = 2; {rabbits}"), "induction");
    has(induction("en"), "(`F` = rabbit, `T` = mouse, `_` = gap). A **run** is");
    has(induction("fr"), "(`F` = lapin, `T` = souris, `_` = place libre). Une **série** est");
}

#[test]
fn a_pupil_may_answer_in_their_language() {
    for (language, kind, typed, grade) in [
        ("es", "possible", "si", Grade::Right),
        ("es", "possible", "¡Sí!", Grade::Right),
        ("es", "possible", "si, se puede", Grade::Right),
        ("es", "possible", "no se puede", Grade::Wrong),
        ("es", "possible", "no sé", Grade::Unreadable),
        ("de", "possible", "Nein.", Grade::Wrong),
        ("fr", "possible", "c'est possible", Grade::Right),
        ("fr", "possible", "Yes, it can be done", Grade::Right),
        ("fr", "how-many", "15 coups", Grade::Right),
        ("fr", "how-many", "quinze", Grade::Right),
        ("fr", "how-many", "dix-sept", Grade::Unreadable),
        ("es", "how-many", "son quince movimientos", Grade::Right),
        ("de", "how-many", "Es sind fünfzehn Züge", Grade::Right),
        ("de", "how-many", "vierzehn", Grade::Wrong),
        ("es", "score", "Avance - parejas", Grade::Right),
        ("es", "score", "travel - pairs", Grade::Right),
        ("fr", "score", "trajet + ordre(F, T)", Grade::Right),
        ("de", "score", "strecke", Grade::Wrong),
        ("de", "score", "rechts", Grade::Unreadable),
        ("es", "strategy", "salta, luego repite", Grade::Right),
        ("fr", "strategy", "jump, same", Grade::Right),
        ("de", "strategy", "schritt", Grade::Wrong),
    ] {
        assert_eq!(ask(language, "puzzle = 3", kind).answer(typed).grade(), grade, "{typed}");
    }
    assert!(ask("gl", "puzzle = 3; phrases.yes = 'sí'", "possible").answer("si").is_right());
}

#[test]
fn a_teachers_phrases_win_and_ranas_are_drawn_as_frogs() {
    let sheet = |top: &str| {
        let toml = format!("puzzle = 2\n{top}\n[[question]]\nkind = 'route'");
        Exercise::from_toml(&toml).unwrap().handout().unwrap().worksheet().unwrap()
    };
    let html = sheet("language = 'es'\nphrases.route_prompt = 'Cambia {pieces}.'");
    ["Cambia 2 ranas y 2 sapos.", "Nombre", "<html lang=\"es\""]
        .iter()
        .for_each(|part| has(&html, part));
    let shapes = |top| sheet(top).lines().find(|it| it.contains("\"shapes\"")).unwrap().to_string();
    for top in [
        "language = 'de'",
        "animals = ['Rana', 'sapo']",
        "language = 'fr'\nanimals = ['grenouille', 'crapaud']",
    ] {
        assert_eq!(shapes(top), shapes(""), "{top}");
    }
    assert_ne!(shapes("animals = ['rabbit', 'mouse']"), shapes(""));
}

#[test]
fn a_language_is_known_by_its_tag_or_its_name_and_any_other_gets_a_warning() {
    let rest = "puzzle = 1; [[question]]; kind = 'route'";
    for language in ["es", "ES", "es-MX", "es_ES", "Spanish", "espanol"] {
        let exercise = exercise(language, rest);
        assert_eq!((exercise.title(), exercise.warnings()), ("Ranas y sapos", vec![]));
    }
    assert_eq!(exercise("en-GB", rest).warnings(), Vec::<String>::new());
    has(exercise("sv", rest).warnings().concat(), "no translation for the language `sv`");
}

#[test]
fn the_teacher_is_answered_in_english_and_the_language_does_not_linger() {
    let toml = "language = 'es'\npuzzle = 2\n[[question]]\nkind = 'lost'\nafter = '1-2'";
    has(Exercise::from_toml(toml).unwrap_err(), "the frog on stone 1 cannot slide");
    has(frogs::Puzzle::classic(2).unwrap(), "Frogs move right");
}

#[test]
fn a_ready_lesson_is_marked_alike_in_any_language_and_keeps_a_teachers_words() {
    for lesson in ready() {
        let [english, spanish] = ["", "language = 'es'"].map(|keys| adapted(&lesson, keys));
        let label = if lesson.contains("[tiers") { "core" } else { "" };
        for sent in [&english, &spanish] {
            let key = sent.sheet(label).unwrap();
            let answers =
                Vec::from_iter(key.questions().iter().map(|it| it.solution().unwrap_or("?")));
            let line = for_pupils(sent).sheet(label).unwrap().answer_line(&answers);
            let marked = &crate::marking::pupils(spanish.mark(&format!("A\t{line}"), &[]))[0];
            assert!(marked["flagged"] == false && marked["right"] == marked["out_of"], "{marked}");
        }
    }
    let text =
        r"Help the {frogs} and the {toads} to swap sides.\n\nHelp the {frogs} to swap sides.";
    let keys = format!("language = 'es'; animals = ['cat', 'goat']; text = \"{text}\"");
    let html = adapted(&ready()[0], &keys).handout().unwrap().worksheet().unwrap();
    has(&html, "Ayuda a los gatos y a las cabras a cambiar de lado.");
    has(&html, "Help the gatos to swap sides.");
}

#[test]
fn a_line_that_was_copied_before_its_exercise_was_translated_is_marked() {
    let rest = "tiers.support.puzzle = 1; tiers.core.puzzle = 2; [[question]]; kind = 'possible'";
    let line = exercise("en", rest).sheet("support").unwrap().answer_line(&["Yes, it can be done"]);
    let report = exercise("es", rest)
        .mark(&format!("Nombre\tCorreo\tx\nAna\ta@example.org\t{line}"), &[])
        .unwrap();
    has(&report, "Ana (apoyo): 1 of 1 right");
    has(report.to_json(), "a@example.org");
}
