//! One pupil's sheet.

use super::boards::{big, small};
use super::headed;
use crate::draw::render::canvas::Canvas;
use crate::error::Result;
use crate::exercise::ask::{Placeholders, Proof, Steps, Wanted};
use crate::exercise::display::figure;
use crate::exercise::markup::inline;
use crate::exercise::{Exercise, Question};
use crate::puzzle::{Piece, Puzzle, Route, shape};
use crate::text::{colon, escape};

/// The longest row whose positions there is room to write out.
const LONGEST_WRITTEN_ROW: usize = 9;
const MAX_RECORDED_MOVES: usize = 240;

pub(super) fn sheet(exercise: &Exercise, canvas: &mut Canvas) -> Result<String> {
    let facts = exercise.main_facts()?;
    let (puzzle, words) = (facts.puzzle(), Placeholders::new(&exercise.file, &facts));
    let label = match exercise.label() {
        "" => String::new(),
        label => format!(
            "<p class=\"label\">{} <b dir=\"auto\">{}</b></p>",
            exercise.phrase("sheet"),
            escape(label)
        ),
    };
    let header = format!(
        "<div class=\"title\"><h1>{}</h1>{label}</div><p class=\"who\">{} <span></span> {} <span></span></p>",
        escape(exercise.title()),
        exercise.phrase("name"),
        exercise.phrase("date"),
    );
    let (pictures, legend) = start_and_goal(exercise, puzzle, canvas);
    let mut html = format!(
        "{}<p>{} {legend}</p>\n{pictures}\n",
        exercise.introduction(|formula| formula.html())?,
        aim_and_rules(&words)?,
    );
    let mut foot = String::new();
    let board = exercise.file.board_for(largest_row(exercise, puzzle))?;
    if let Some(board) = board.and_then(|puzzle| big(canvas, &puzzle)) {
        let caption = exercise.phrase(if board.is_in_parts { "board_in_parts" } else { "board" });
        let place = if board.comes_last { &mut foot } else { &mut html };
        *place += &format!("<figure><p class=\"note\">{caption}</p>{}</figure>\n", board.html);
    }
    for (question, number) in exercise.questions.iter().zip(1..) {
        html += &asked(question, number, puzzle, canvas);
    }
    if let Some(table) = exercise.results(false)? {
        let (heading, prompt) = (exercise.phrase("results"), exercise.phrase("results_prompt"));
        html += &format!(
            "<section class=\"results\"><p><b>{heading}.</b> {prompt}</p>{table}</section>\n"
        );
    }
    Ok(headed("sheet", &header, &(html + &foot)))
}

pub(super) fn aim_and_rules(words: &Placeholders) -> Result<String> {
    Ok(format!("{} {}", inline(&words.phrase("aim")?), inline(&words.phrase("rules")?)))
}

/// One board serves every row that the sheet asks a route for, if it is as long as the longest.
fn largest_row<'a>(exercise: &'a Exercise, main: &'a Puzzle) -> &'a Puzzle {
    let routes =
        exercise.questions.iter().filter(|one| matches!(one.0.wanted, Wanted::Route { .. }));
    let rows = routes
        .map(|one| one.0.facts.puzzle())
        .filter(|row| row.board().is_row() && main.board().is_row());
    rows.fold(
        main,
        |most, row| if row.board().stones() > most.board().stones() { row } else { most },
    )
}

/// The two pictures, and what the symbols stand for.
fn start_and_goal(exercise: &Exercise, puzzle: &Puzzle, canvas: &mut Canvas) -> (String, String) {
    let goals = puzzle.goals().iter().map(|goal| ("goal", &goal[..]));
    let figures = [("start", puzzle.start_cells())]
        .into_iter()
        .chain(goals)
        .map(|(key, cells)| figure(exercise.file.phrase(key), &small(canvas, puzzle, cells)));
    // Pupils write positions with these symbols.
    let meaning = |piece: &Piece| escape(format!("{} = {}", piece.symbol(), piece.called()));
    let legend = match puzzle.pieces() {
        pieces @ [_, _] => format!(
            "<span class=\"note\">{}</span>",
            pieces.iter().map(meaning).collect::<Vec<_>>().join(" &ensp;")
        ),
        _ => String::new(),
    };
    (format!("<div class=\"figures\">{}</div>", figures.collect::<String>()), legend)
}

/// What a question shows beyond the puzzle at the head of the sheet.
fn scenery(question: &Question, main: &Puzzle, canvas: &mut Canvas) -> String {
    let (asked, puzzle) = (&question.0, question.0.facts.puzzle());
    let mut html = String::new();
    let about = asked.about.as_deref().filter(|_| puzzle != main);
    let notes =
        Vec::from_iter(about.into_iter().chain(asked.has_own_rules.then_some(&*asked.rules)));
    if !notes.is_empty() {
        html += &format!("<p class=\"note\">{}</p>", inline(&notes.join(" ")));
    }
    let is_new = puzzle != main
        || matches!(asked.wanted, Wanted::Lost { .. })
        || question.start() != puzzle.start()
        || question.spec().picture.is_some();
    if is_new && question.has_picture() {
        let with_goal = puzzle != main && shape(puzzle).is_none();
        let pictures = question.pictures(with_goal, &mut |cells| small(canvas, puzzle, cells));
        html += &format!("<div class=\"figures\">{pictures}</div>");
        if about.is_some() && !with_goal {
            return format!("<div class=\"beside\">{html}</div>");
        }
    }
    html
}

/// A question's scenery and material. The few moves that follow a position stand beside it.
pub(super) fn exhibits(
    question: &Question,
    main: &Puzzle,
    canvas: &mut Canvas,
    filled: bool,
) -> String {
    let html = scenery(question, main, canvas)
        + &question.material(filled)
        + &question.more_counts().unwrap_or_default();
    match &question.0.wanted {
        Wanted::Mistake(mistake) if mistake.skipped > 0 => {
            format!("<div class=\"beside\">{html}</div>")
        }
        _ => html,
    }
}

/// The prompt, with any points at the end of its last line.
pub(super) fn prompt(question: &Question) -> String {
    let html = question.written(&question.0.prompt);
    match html.strip_suffix("</p>") {
        Some(open) => format!("{open}{}</p>", question.points()),
        None => html + &question.points(),
    }
}

fn asked(question: &Question, number: usize, main: &Puzzle, canvas: &mut Canvas) -> String {
    let (asked, spec) = (&question.0, question.spec());
    let mut body = prompt(question) + &exhibits(question, main, canvas, false);
    if let (Some(_), Some(hint)) = (&spec.hint, &asked.hint) {
        body += &format!(
            "<div class=\"hint\"><b>{}{}</b> {}</div>",
            question.phrase("hint"),
            colon(),
            question.written(hint)
        );
    }
    let beside = match &asked.wanted {
        Wanted::Number { .. } | Wanted::Mistake(_) | Wanted::Choice(_) => {
            "<div class=\"box\"></div>".to_string()
        }
        Wanted::Steps(steps) if steps.finds_flaw => "<div class=\"box\"></div>".to_string(),
        Wanted::Formula { .. } | Wanted::Runs(_) => "<div class=\"box wide\"></div>".to_string(),
        Wanted::Lost { .. } | Wanted::Possible(_) => {
            let [yes, no] =
                ["yes", "no"].map(|key| format!("<span><i></i>{}</span>", question.phrase(key)));
            format!("<div class=\"ticks\">{yes}{no}</div>")
        }
        Wanted::Route { example, .. } => {
            body += &record(question, example);
            String::new()
        }
        Wanted::Counting(values) => {
            let boxes = ('a'..)
                .zip(values)
                .map(|(letter, _)| format!("({letter})<div class=\"box\"></div>"));
            body += &format!("<div class=\"boxes\">{}</div>", boxes.collect::<String>());
            String::new()
        }
        Wanted::Table(_) | Wanted::Proof { .. } | Wanted::Steps(_) | Wanted::Free => String::new(),
    };
    let lines = spec.lines.unwrap_or(match asked.wanted {
        Wanted::Free => 3,
        Wanted::Proof { proof: Proof::Shapes { .. }, .. } => 4,
        Wanted::Proof { .. } | Wanted::Steps(Steps { finds_flaw: false, .. }) => 1,
        _ => 0,
    });
    body += &"<div class=\"line\"></div>".repeat(lines);
    format!("<section><h2>{number}</h2><div class=\"body\">{body}</div>{beside}</section>\n")
}

/// Empty rows for the moves. There are always some to spare, so that they do not give the number away.
fn record(question: &Question, example: &Route) -> String {
    let board = example.puzzle().board();
    let rows = (example.moves().len() + 3).next_multiple_of(6).min(MAX_RECORDED_MOVES);
    let (key, class, cells) = match board.is_row() && board.stones() <= LONGEST_WRITTEN_ROW {
        true => (
            "record_positions",
            "three",
            format!("<span class=\"cells\">{}</span>", "<i></i>".repeat(board.stones())),
        ),
        false => ("record", "six", String::new()),
    };
    let row = |number| format!("<div><small>{number}</small><u></u>→<u></u>{cells}</div>");
    format!(
        "<p class=\"note\">{}</p><div class=\"record {class}\" dir=\"ltr\">{}</div>",
        question.phrase(key),
        (1..=rows).map(row).collect::<String>()
    )
}
