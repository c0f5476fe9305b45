//! The tree of a search, which the reader steps through with no script.

use super::canvas::{Point, name_for, rounded_box};
use super::layers::spread;
use super::part::{Drawing, PHONE, Part, READABLE, paragraph};
use crate::draw::Picture;
use crate::search::exploration::{Growth, Twig};
use crate::text::{clip, escape, list};

const MAX_TWIGS: usize = 200;
const HALF_HEIGHT: i32 = 16;

/// How many of the frontier's positions are named at each step.
const MAX_NAMED: usize = 8;

const WAITING: &str = r##"fill="#fff" stroke="#1769b5" stroke-width="2" stroke-dasharray="4 2""##;
const DONE: &str = r##"fill="#dcdcdc" stroke="#555" stroke-width="2""##;
const WON: &str = r##"fill="#ffd94a" stroke="#222" stroke-width="2""##;
const NOW: &str = r##"fill="none" stroke="#e0452b" stroke-width="4""##;

const STYLE: &str = ".frogs-steps label{display:inline-block;min-width:2.6em;padding:.3em .2em;white-space:nowrap;cursor:pointer}\
    .frogs-stories{display:grid}.frogs-steps [data-step]{grid-area:1/1;visibility:hidden}";

/// SVG that is there from a step on. Where no step is chosen, as in print, it is always there.
fn from_step(step: usize, svg: &str) -> String {
    format!(r#"<g style="opacity:calc(var(--step,99) - {step} + 1)">{svg}</g>"#)
}

impl Growth {
    /// The step that takes a twig from the frontier, counting from 1.
    fn step_of(&self, twig: usize) -> Option<usize> {
        self.taken.iter().position(|&taken| taken == twig).map(|index| index + 1)
    }

    /// The step that puts a twig on the frontier.
    fn birth(&self, twig: &Twig) -> usize {
        twig.parent.and_then(|parent| self.step_of(parent)).unwrap_or(0)
    }

    /// The step at which a cheaper way to a waiting twig's position is found.
    fn overtaken(&self, at: usize) -> Option<usize> {
        let later = self.twigs[at + 1..].iter().find(|other| other.label == self.twigs[at].label);
        later.map(|other| self.birth(other))
    }

    fn figures(&self, twig: &Twig) -> String {
        if self.has_estimates {
            format!("{} + {}", twig.cost, twig.estimate)
        } else {
            twig.cost.to_string()
        }
    }

    /// The centre of each twig, in half columns, and its row. A twig stands midway over those that grow from it.
    fn place(&self, at: usize, row: i32, leaves: &mut i32, places: &mut [(i32, i32)]) {
        let first = *leaves;
        for child in
            (at + 1..self.twigs.len()).filter(|&child| self.twigs[child].parent == Some(at))
        {
            self.place(child, row + 1, leaves, places);
        }
        *leaves = (first + 1).max(*leaves);
        places[at] = (first + *leaves - 1, row);
    }

    /// The centre of each twig, and whether the tree grows to the right so as to fit a phone.
    fn centres(&self, half: Point) -> (Vec<Point>, bool) {
        let (mut places, mut leaves) = (vec![(0, 0); self.twigs.len()], 0);
        self.place(0, 0, &mut leaves, &mut places);
        let mut order = Vec::from_iter(0..places.len());
        order.sort_by_key(|&at| (places[at].1, places[at].0));
        let rows = Vec::from_iter(order.chunk_by(|&a, &b| places[a].1 == places[b].1));
        let widest = rows.iter().map(|row| row.len()).max().unwrap_or(1) as i32;
        let (across, along) = (2 * half.0 + 6, 2 * half.0 + 16);
        let is_sideways = widest * across > PHONE.max(rows.len() as i32 * along);
        let (apart, onward) =
            if is_sideways { (2 * half.1 + 6, along) } else { (across, 2 * half.1 + 18) };
        // No row is wider than the fullest needs to be.
        let reach = f64::from(widest - 1) / 2.0;
        let wish =
            |&at: &usize| reach * (f64::from(places[at].0) / f64::from(leaves - 1).max(1.0) - 1.0);
        let mut centres = places.clone();
        for (row, depth) in rows.iter().zip(0..) {
            for (&at, x) in row.iter().zip(spread(&Vec::from_iter(row.iter().map(wish)), reach)) {
                let (x, y) = (((x + reach) * f64::from(apart)).round() as i32, depth * onward);
                centres[at] = if is_sideways { (y, x) } else { (x, y) };
            }
        }
        (centres, is_sideways)
    }

    fn story(&self, step: usize) -> String {
        let named = |twig: &Twig| format!("{} ({})", clip(&twig.label), self.figures(twig));
        let is_waiting = |&(at, twig): &(usize, &Twig)| {
            let is_over = |when: Option<usize>| when.is_some_and(|when| when <= step);
            self.birth(twig) <= step && !is_over(self.step_of(at)) && !is_over(self.overtaken(at))
        };
        let mut waiting = Vec::from_iter(
            self.twigs.iter().enumerate().filter(is_waiting).map(|(_, twig)| named(twig)),
        );
        if waiting.len() > MAX_NAMED {
            let more = waiting.drain(MAX_NAMED - 1..).count();
            waiting.push(format!("{more} more"));
        }
        let frontier =
            if waiting.is_empty() { "nothing".to_string() } else { list(waiting, "and") };
        match step.checked_sub(1).map(|index| &self.twigs[self.taken[index]]) {
            None => format!("At first the frontier holds {frontier}."),
            Some(twig) if twig.is_goal => {
                format!("Step {step} takes {}. It is a goal.", named(twig))
            }
            Some(twig) => {
                format!("Step {step} takes {}. The frontier now holds {frontier}.", named(twig))
            }
        }
    }

    fn drawing(&self) -> Drawing {
        let letters = |twig: &Twig| clip(&twig.label).chars().count().max(self.figures(twig).len());
        let half =
            (self.twigs.iter().map(letters).max().unwrap_or(1) as i32 * 37 / 10 + 6, HALF_HEIGHT);
        let (centres, is_sideways) = self.centres(half);
        let edge = if is_sideways { (half.0, 0) } else { (0, half.1) };
        let mut svg = String::new();
        for (at, twig) in self.twigs.iter().enumerate() {
            let (x, y) = centres[at];
            let painted = |paint| rounded_box((x, y), half, 6, paint);
            let mut own = painted(WAITING);
            if let Some(from) = twig.parent.map(|parent| centres[parent]) {
                let [a, b, c, d] = [from.0 + edge.0, from.1 + edge.1, x - edge.0, y - edge.1];
                own += &format!(r#"<path d="M{a} {b}L{c} {d}" stroke="currentColor"/>"#);
            }
            if let Some(step) = self.step_of(at) {
                own += &from_step(step, &painted(if twig.is_goal { WON } else { DONE }));
                let ring = painted(NOW);
                own += &format!(
                    r#"<g opacity="0" style="opacity:min(var(--step,99) - {step} + 1,{step} + 1 - var(--step,99))">{ring}</g>"#
                );
            } else if let Some(step) = self.overtaken(at) {
                let stroke = format!(
                    r##"<path d="M{} {}l{} -{}" stroke="#a8241c" stroke-width="2"/>"##,
                    x - half.0,
                    y + half.1,
                    2 * half.0,
                    2 * half.1
                );
                own += &from_step(step, &stroke);
            }
            own += &format!(
                r#"<text x="{x}" y="{}">{}</text><text x="{x}" y="{}" font-weight="bold">{}</text>"#,
                y - 3,
                escape(clip(&twig.label)),
                y + 11,
                self.figures(twig)
            );
            svg += &from_step(self.birth(twig), &own);
        }
        let far = centres.iter().fold((0, 0), |far, &(x, y)| (x.max(far.0), y.max(far.1)));
        let view_box = [-half.0 - 4, -half.1 - 4, far.0 + 2 * half.0 + 8, far.1 + 2 * half.1 + 8];
        let svg = format!(
            r##"<g font-family="monospace" font-size="12" text-anchor="middle" fill="#111">{svg}</g>"##
        );
        let description = format!("The tree of the search. {}", self.summary);
        Drawing { view_box, percent: 100, least: READABLE, description, svg }
    }
}

pub fn tree(growth: &Growth) -> Picture {
    if growth.twigs.len() > MAX_TWIGS {
        let note = format!("The tree is too big to draw. {}", growth.summary);
        return Picture::of(vec![paragraph(note)]);
    }
    let drawing = growth.drawing();
    let (name, steps) = (name_for(&drawing.svg), 0..=growth.taken.len());
    let (mut rules, mut buttons, mut stories) = (String::new(), String::new(), String::new());
    for step in steps {
        let chosen = format!(".frogs-steps:has([value='{step}']:checked)");
        rules += &format!(
            "{chosen}{{--step:{step}}}{chosen} [data-step='{step}']{{visibility:visible}}"
        );
        let checked = if step == 1 { r#" checked="checked""# } else { "" };
        buttons += &format!(
            r#"<label><input type="radio" name="{name}" value="{step}"{checked}/>{step}</label>"#
        );
        stories += &format!(r#"<p data-step="{step}">{}</p>"#, escape(growth.story(step)));
    }
    let sample = |paint| rounded_box((0, 0), (14, 7), 6, paint);
    let meanings =
        [(WAITING, "on the frontier"), (DONE, "taken"), (WON, "the goal that was taken")];
    let mut note = match growth.has_estimates {
        true => "Under each position is its cost so far + its estimate.",
        false => "Under each position is its cost so far.",
    }
    .to_string();
    if (0..growth.twigs.len())
        .any(|at| growth.step_of(at).is_none() && growth.overtaken(at).is_some())
    {
        note += " One is struck out when a cheaper way to it is found.";
    }
    if growth.is_cut_short {
        note += &format!(" Only the first {} steps are drawn.", growth.taken.len());
    }
    // In print the buttons could do nothing, and so stay hidden.
    let controls = format!(
        r#"<div class="frogs-steps"><style>{STYLE}@media screen{{.frogs-steps>div[hidden]{{display:block!important}}{rules} }}</style><div hidden="hidden"><div role="radiogroup" aria-label="Step of the search">Step {buttons}</div><div class="frogs-stories">{stories}</div></div>"#
    );
    Picture::of(vec![
        Part::Drawing(drawing).scrolling().between(controls, "</div>"),
        Part::Key(meanings.map(|(paint, meaning)| (sample(paint), meaning.to_string())).into()),
        paragraph(format!("{note} {}", growth.summary)),
    ])
}
