//! A question as HTML: the parts that a notebook, a page and a sheet share.

use std::sync::Arc;

use super::ask::{Choices, Grid, Placeholders, Proof, Wanted, shown};
use super::file::{File, Writing, has_usual_rules};
use super::judge::{Grade, choice};
use super::markup::{self, inline};
use super::question::{Attempt, Question};
use crate::draw::last_line::MayShow;
use crate::draw::{Draw, Picture, report};
use crate::error::Result;
use crate::proof::cards::Card;
use crate::puzzle::{Cell, Position, Puzzle, shape};
use crate::text::capital;
use crate::text::escape;

/// How a picture is written: for a page, or for a notebook.
type Form = fn(&Picture) -> String;
const PAGE: Form = |picture| picture.html().to_string();

/// How a position is drawn.
pub(super) type Painter<'a> = &'a mut dyn FnMut(&[Cell]) -> String;

impl Question {
    pub(super) fn phrase(&self, key: &str) -> String {
        escape(self.0.file.phrase(key))
    }

    /// Whether the prompt alone would leave the puzzle in doubt.
    pub(super) fn has_picture(&self) -> bool {
        let is_needed = matches!(&self.0.wanted, Wanted::Mistake(mistake) if mistake.skipped > 0);
        is_needed
            || self.spec().picture.unwrap_or(
                match self.0.wanted {
                    Wanted::Route { .. }
                    | Wanted::Lost { .. }
                    | Wanted::Mistake(_)
                    | Wanted::Proof {
                        proof: Proof::Score(_) | Proof::Shapes { .. } | Proof::Heuristic(_),
                        ..
                    }
                    | Wanted::Possible(_) => true,
                    Wanted::Table(_)
                    | Wanted::Formula { .. }
                    | Wanted::Choice(_)
                    | Wanted::Steps(_)
                    | Wanted::Free => false,
                    _ => shape(self.0.facts.puzzle()).is_none(),
                } || self.0.about.is_some(),
            )
    }

    /// A proof in steps with `picture = false` says all that it needs to. Its puzzle only fills its placeholders.
    fn stands_alone(&self) -> bool {
        matches!(self.0.wanted, Wanted::Steps(_)) && self.spec().picture == Some(false)
    }

    /// The question as one of a sheet, whose puzzle is `main`. If it has another, it shows that.
    pub(super) fn on_sheet(mut self, sheet: &File, main: &Puzzle) -> Result<Self> {
        if self.stands_alone() {
            return Ok(self);
        }
        let (facts, wanted) = (self.0.facts.clone(), &self.0.wanted);
        let (puzzle, words) = (facts.puzzle(), Placeholders::new(sheet, &facts));
        let has_many_sizes = matches!(wanted, Wanted::Table(_) | Wanted::Formula { .. })
            || matches!(wanted, Wanted::Proof { proof: Proof::Strategy | Proof::Induction, .. });
        let is_plain = (puzzle == main && sheet.puzzle.is_some())
            || has_many_sizes
            || self.has_picture()
            || (shape(puzzle).is_some()
                && self.0.prompt.contains(&sheet.speaking(|| words.pieces())?));
        let about = (!is_plain).then(|| sheet.speaking(|| words.phrase("own_puzzle")));
        let asked = Arc::get_mut(&mut self.0).expect("a new question is not shared");
        (asked.about, asked.has_own_rules) = (about.transpose()?, puzzle.rules() != main.rules());
        Ok(self)
    }

    /// The position that the question is about.
    pub(super) fn start(&self) -> Position {
        match &self.0.wanted {
            Wanted::Lost { position, .. } => position.clone(),
            Wanted::Mistake(mistake) => mistake.start(),
            _ => self.0.facts.puzzle().start(),
        }
    }

    /// An author's words as HTML.
    pub(super) fn written(&self, text: &str) -> String {
        markup::html(&self.0.file, text)
    }

    /// "(2 points)", if the question says what it is worth.
    pub(super) fn points(&self) -> String {
        let Some(points) = self.spec().points else { return String::new() };
        let number = points.to_string().replace('.', &say!("decimal-point", "."));
        let ending = if number == "1" { "" } else { "s" };
        format!(" <small>({})</small>", escape(say!("points", "{number} point{ending}", number)))
    }

    /// The position asked about, and perhaps the goal.
    pub(super) fn pictures(&self, with_goal: bool, paint: Painter) -> String {
        let first = self.start();
        let goals = self.0.facts.puzzle().goals().iter().filter(|_| with_goal);
        let goal = goals.map(|goal| (self.0.file.phrase("goal"), &goal[..]));
        let all = [(&self.0.caption[..], first.cells())].into_iter().chain(goal);
        all.map(|(caption, cells)| figure(caption, &paint(cells))).collect()
    }

    /// The picture and the rules, on a screen.
    fn scenery(&self, form: Form) -> String {
        let (asked, puzzle) = (&self.0, self.0.facts.puzzle());
        let is_about_position = matches!(asked.wanted, Wanted::Lost { .. } | Wanted::Mistake(_));
        let note = |text: &String| format!("<p><small>{}</small></p>", inline(text));
        let mut html = String::from_iter(asked.about.iter().map(note));
        // The puzzle's own picture can be played on a page, but it has none of the author's phrases.
        if self.has_picture() && !is_about_position && asked.file.phrases.is_empty() {
            return html + &form(&puzzle.picture());
        }
        let is_played =
            self.has_picture() || !(matches!(asked.wanted, Wanted::Free) || self.stands_alone());
        if asked.has_own_rules || (is_played && !has_usual_rules(puzzle)) {
            html += &note(&asked.rules);
        }
        if self.has_picture() {
            html += &self.pictures(shape(puzzle).is_none(), &mut |cells| {
                form(&puzzle.at(cells.into()).picture())
            });
        }
        html
    }

    /// The table to fill in, the route to look through or the means of a proof, if the question has one.
    pub(super) fn material(&self, filled: bool) -> String {
        match &self.0.wanted {
            Wanted::Table(cells) => {
                table(&self.0.file, cells, &self.0.quantities, &self.0.rows, filled)
            }
            Wanted::Mistake(mistake) => {
                let moves: Vec<&str> = mistake.shown.split_whitespace().collect();
                let is_pair = |step: &&str| {
                    step.split_once('-')
                        .is_some_and(|(a, b)| a.parse::<u16>().is_ok() && b.parse::<u16>().is_ok())
                };
                if !moves.iter().all(is_pair) {
                    return format!("<pre dir=\"ltr\">{}</pre>", escape(&mistake.shown));
                }
                let numbered = moves.iter().zip(1..).skip(mistake.skipped).map(|(step, number)| {
                    format!("<span style=\"white-space:nowrap\"><small>({number})</small> <code>{step}</code></span>")
                });
                let numbered = numbered.collect::<Vec<_>>().join(" &ensp;");
                format!("<p class=\"frogs-route\" dir=\"ltr\">{numbered}</p>")
            }
            Wanted::Choice(choices) => self.lettered(choices, "choice"),
            Wanted::Steps(steps) if steps.finds_flaw => self.lettered(&steps.lettered(), "choice"),
            Wanted::Steps(steps) => {
                self.note("proof_key") + &self.lettered(&steps.lettered(), "card")
            }
            Wanted::Proof { proof, .. } => {
                let card = |card: Card| {
                    let (name, own) = (card.name(), card.called());
                    let words = self.phrase(&format!("card_{name}"));
                    format!(
                        "<li data-card=\"{own}\" data-english=\"{name}\"><code>{own}</code> {words}</li>"
                    )
                };
                let cards = match proof {
                    Proof::Strategy => {
                        format!("<ul class=\"frogs-cards\">{}</ul>", Card::ALL.map(card).concat())
                    }
                    _ => String::new(),
                };
                cards + &self.note(&format!("{}_key", self.spec().kind.name()))
            }
            _ => String::new(),
        }
    }

    fn note(&self, key: &str) -> String {
        let text = Placeholders::new(&self.0.file, &self.0.facts).phrase(key);
        format!(
            "<p><small>{}</small></p>",
            inline(text.as_deref().unwrap_or(self.0.file.phrase(key)))
        )
    }

    /// The counts of a score that a beginner can do without.
    pub(super) fn more_counts(&self) -> Option<String> {
        let is_score = matches!(self.0.wanted, Wanted::Proof { proof: Proof::Score(_), .. });
        is_score.then(|| self.note("score_more"))
    }

    /// A page lets the reader pick one `choice`, or put each `card` in its place.
    fn lettered(&self, items: &Choices, sort: &str) -> String {
        let item = |(letter, text): &(char, String)| {
            let text = markup::own_line(&self.0.file, text);
            format!("<li data-{sort}=\"{letter}\"><b>{letter}</b> {text}</li>")
        };
        let items: String = items.all.iter().map(item).collect();
        let class = if sort == "card" { "frogs-choices frogs-cards" } else { "frogs-choices" };
        format!("<ul class=\"{class}\" style=\"list-style:none;padding:0\">{items}</ul>")
    }

    /// Shows the question in a notebook, not yet answered.
    pub fn evcxr_display(&self) {
        self.answer("").evcxr_display();
    }
}

/// A picture with its caption.
pub(super) fn figure(caption: &str, picture: &str) -> String {
    format!("<div class=\"frogs-figure\"><small>{}</small>{picture}</div>", escape(caption))
}

/// A table under the names of its columns and rows, with or without the values that pupils find.
pub(super) fn table(
    file: &File,
    table: &Grid,
    columns: &[String],
    rows: &[String],
    filled: bool,
) -> String {
    let mut html = format!("<table><thead><tr><th>{}</th>", escape(file.phrase("puzzle")));
    for name in columns {
        html += &format!("<th>{}</th>", escape(capital(name)));
    }
    html += "</tr></thead><tbody>";
    for (row, name) in table.rows.iter().zip(rows) {
        html += &format!("<tr><th scope=\"row\">{}", escape(name));
        if row.predicted {
            html += &format!(" <em>({})</em>", escape(file.phrase("predict")));
        }
        html += "</th>";
        for value in &row.values {
            html += &match row.given || filled {
                true => format!("<td>{}</td>", shown(value)),
                false => "<td class=\"frogs-blank\"><span>?</span></td>".to_string(),
            };
        }
        html += "</tr>";
    }
    html + "</tbody></table>"
}

impl Attempt {
    /// The question, the verdict, and the hint and worked answer folded away.
    ///
    /// The root has the class `frogs-question`, and a page rebuilds the question from its
    /// `data-question`. The verdict is the child of class `frogs-verdict`.
    pub fn html(&self) -> String {
        self.question.0.file.speaking(|| self.whole(PAGE))
    }

    fn whole(&self, form: Form) -> String {
        let (question, asked) = (&self.question, &self.question.0);
        let mut root =
            format!("class=\"frogs-question\" data-question=\"{}\"", escape(question.data()));
        if matches!(asked.wanted, Wanted::Lost { .. } | Wanted::Possible(_)) {
            let [yes, no] = choice::labels(&asked.file, &question.spec().kind.name()).map(escape);
            root += &format!(" data-yes=\"{yes}\" data-no=\"{no}\"");
        }
        if let Some(language) = asked.file.language_tag() {
            root += &format!(" lang=\"{}\"", escape(language));
        }
        if asked.file.direction == Some(Writing::Rtl) {
            root += " dir=\"rtl\"";
        }
        let mut html = format!(
            "<div {root} style=\"border:1px solid #8888;border-radius:6px;padding:0.3em 1em 0.7em;max-width:46em\">\
             <p><strong>{} {}</strong>{}</p>{}",
            question.phrase("question"),
            escape(&asked.label),
            question.points(),
            question.written(&asked.prompt)
        );
        html += &question.scenery(form);
        html += &question.material(false);
        html += &self.verdict_in(form);
        let [hint, worked] =
            [&asked.hint, &asked.worked].map(|text| text.as_ref().map(|it| question.written(it)));
        for (key, inside) in
            [("more_counts", question.more_counts()), ("hint", hint), ("answer", worked)]
        {
            if let Some(inside) = inside {
                html += &format!(
                    "<details class=\"frogs-{key}\"><summary style=\"cursor:pointer\">{}</summary>{inside}</details>",
                    question.phrase(key),
                );
            }
        }
        html + "</div>"
    }

    /// The verdict alone: the element of class `frogs-verdict` in [`html`](Self::html).
    pub(crate) fn verdict_html(&self) -> String {
        self.verdict_in(PAGE)
    }

    fn verdict_in(&self, form: Form) -> String {
        let grade = self.verdict.grade;
        let (sign, colour) = match grade {
            Grade::Right => ("✓ ", "#2e8b57"),
            Grade::Wrong => ("✗ ", "#d1495b"),
            Grade::Unreadable => ("", "#d98e04"),
            Grade::Blank | Grade::Unmarked => ("", "#888"),
        };
        let (tag, evidence) = match &self.verdict.evidence[..] {
            [] => ("p", String::new()),
            blocks => ("div", self.question.0.file.speaking(|| form(&report(blocks)))),
        };
        // Only the author's words are typeset, and the verdict on a proof quotes no others.
        let why = match self.question.0.wanted {
            Wanted::Steps(_) if grade != Grade::Unreadable => {
                markup::own_line(&self.question.0.file, &self.verdict.why)
            }
            _ => inline(&self.verdict.why),
        };
        format!(
            "<{tag} class=\"frogs-verdict\" data-grade=\"{}\" role=\"status\" dir=\"auto\" \
             style=\"border-left:4px solid {colour};padding-left:0.6em\"><strong>{sign}{}</strong> {why}{evidence}</{tag}>",
            grade.name(),
            self.question.phrase(&format!("verdict_{}", grade.name())),
        )
    }

    /// Shows [`html`](Self::html) in a notebook.
    pub fn evcxr_display(&self) {
        let html = self.question.0.file.speaking(|| self.whole(Picture::portable_html));
        println!("EVCXR_BEGIN_CONTENT text/html\n{html}\nEVCXR_END_CONTENT");
    }
}

impl MayShow for Question {
    fn show_if_any(&self) -> bool {
        self.answer("").show_if_any()
    }
}

impl MayShow for Attempt {
    fn show_if_any(&self) -> bool {
        self.evcxr_display();
        true
    }
}
