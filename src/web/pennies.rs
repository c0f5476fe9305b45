//! The penny star, which is a [`Game`] and not a puzzle file: new pieces arrive during play.

use super::play::{Board, Outcome, Play, State, Step};
use super::puzzle::kit;
use crate::draw::render::board::Scene;
use crate::text::{counted, list};
use crate::{Budget, Error, ErrorKind, Game, MoveKind, Puzzle, Result};

const POINTS: usize = 8;
const LINES: [Step; 8] = [[1, 6], [6, 5], [5, 2], [2, 8], [8, 3], [3, 4], [4, 7], [7, 1]];
/// Where the points are drawn. The one penny gives the drawing its sprite.
const PICTURE: &str = "#P_#\n_##_\n_##_\n#__#";

/// Whether each place has a penny. As on any board, the points are numbered from 1.
type Covered = [bool; POINTS + 2];

/// A move uses a line with both ends empty, and covers the second.
fn moves(covered: &Covered) -> impl Iterator<Item = Step> {
    let free = LINES.into_iter().filter(|&[a, b]| !covered[a] && !covered[b]);
    free.flat_map(|[a, b]| [[a, b], [b, a]])
}

fn after(mut covered: Covered, [_, to]: Step) -> Covered {
    covered[to] = true;
    covered
}

/// The star, with the moves played so far.
pub(super) struct Pennies(Vec<Step>);

impl Game for Pennies {
    type Position = Covered;

    fn start(&self) -> Covered {
        self.0.iter().copied().fold(Covered::default(), after)
    }

    fn next(&self, covered: &Covered) -> Vec<Covered> {
        moves(covered).map(|step| after(*covered, step)).collect()
    }

    fn is_goal(&self, covered: &Covered) -> bool {
        covered.iter().filter(|&&penny| penny).count() == POINTS - 1
    }
}

impl Pennies {
    pub fn replay(steps: &[Step]) -> Result<Self> {
        let mut game = Self(Vec::new());
        for &[from, to] in steps {
            let covered = game.start();
            if !moves(&covered).any(|step| step == [from, to]) {
                let taken = [from, to].into_iter().find(|&at| covered.get(at) == Some(&true));
                return Err(Error::input(match taken {
                    Some(point) => game.why_blocked(point),
                    None => format!("No line joins point {from} to point {to}."),
                }));
            }
            game.0.push([from, to]);
        }
        Ok(game)
    }
}

impl Play for Pennies {
    fn board(&self) -> Result<Board> {
        let star = Puzzle::builder(PICTURE).lines(&LINES).name("P", "penny/pennies").build()?;
        Ok(Board {
            kit: kit(Scene::new(&star))?,
            title: Some("The penny star".into()),
            rules: "Put a penny on an empty point, and slide it along a line to another empty \
                    point, where it stays."
                .into(),
            how: "Choose an empty point, then where its penny slides to.".into(),
            one_tap: false,
            goal: format!("<p>Goal: {} pennies on the star.</p>", POINTS - 1),
            has_ledger: false,
            is_tangled: false,
        })
    }

    fn state(&self) -> State {
        let covered = self.start();
        let legal: Vec<Step> = moves(&covered).collect();
        let label = |(point, &penny)| {
            let ends =
                LINES.iter().filter(|line| line.contains(&point)).map(|[a, b]| a + b - point);
            let ends = list(ends.map(|end: usize| end.to_string()).collect::<Vec<_>>(), "and");
            format!("Point {point}, {}, joined to {ends}", if penny { "penny" } else { "empty" })
        };
        let labels: Vec<String> = covered.iter().enumerate().map(label).collect();
        let said = |[from, to]: &Step| format!("A penny slides from point {from} to point {to}.");
        State {
            pieces: covered.iter().map(|&penny| penny.then_some(0)).collect(),
            reading: labels[1..=POINTS].join(". ") + ".",
            labels,
            outcome: Outcome::of(self.is_goal(&covered), &legal),
            legal,
            last: self.0.last().map(|step| (MoveKind::Slide, said(step))),
            length: counted(self.0.len(), "move"),
            counts: format!("Pennies placed: {}.", self.0.len()),
            route: Vec::from_iter(self.0.iter().map(|[from, to]| format!("{from}-{to}"))).join(" "),
        }
    }

    fn why_blocked(&self, point: usize) -> String {
        match self.start().get(point) {
            Some(true) => format!("Point {point} has a penny already, and pennies stay put."),
            _ => format!("Both lines from point {point} end on a penny, so nothing can slide."),
        }
    }

    fn finish(&self, played: Option<usize>, _: &Budget) -> Result<Option<Vec<Step>>> {
        let game = Self(self.0[..played.unwrap_or(self.0.len())].to_vec());
        let between =
            |pair: &[Covered]| moves(&pair[0]).find(|&step| after(pair[0], step) == pair[1]);
        match game.solve() {
            Ok(positions) => Ok(positions.windows(2).map(between).collect()),
            Err(error) if error.kind() == ErrorKind::Impossible => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn lost_at(&self, budget: &Budget) -> Result<Option<usize>> {
        for played in 0..=self.0.len() {
            if self.finish(Some(played), budget)?.is_none() {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }

    fn name(&self, place: usize) -> String {
        format!("point {place}")
    }
}
