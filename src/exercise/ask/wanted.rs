//! Works out what a question asks for, and refuses one that makes no sense for its puzzle.

use super::choices::Choices;
use super::facts::{Facts, Quantity, budget};
use super::family::Family;
use super::key::Key;
use super::proofs::Proof;
use super::steps::Steps;
use crate::error::{Error, Result};
use crate::exercise::file::{File, Kind, Spec, WordList};
use crate::notation::{Number, whole};
use crate::puzzle::{Position, Puzzle, Route, Unit, shape};
use crate::random::Random;
use crate::search::Graph;
use crate::text::{clip, commas};

pub const MAX_ROWS: usize = 30;
const MAX_COLUMNS: usize = 8;
const MAX_EXACT_LENGTH: usize = 200;

/// A question with its answer.
#[derive(Clone)]
pub enum Wanted {
    Route {
        length: Length,
        example: Route,
    },
    Number {
        quantity: Quantity,
        value: Number,
    },
    /// The runs of each shortest solution.
    Runs(Vec<Vec<usize>>),
    Table(Grid),
    Formula {
        quantity: Quantity,
        family: Family,
        /// The pupils' copy lacks one that only the teacher knows.
        key: Option<Box<Key>>,
    },
    /// `finish` is a way to win, unless the position is lost.
    Lost {
        position: Position,
        finish: Option<Route>,
    },
    Mistake(Mistake),
    Counting(Vec<Number>),
    Possible(bool),
    Proof {
        proof: Proof,
        answer: Option<String>,
    },
    Choice(Choices),
    Steps(Steps),
    Free,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    Any,
    Shortest,
    Exactly(usize),
}

/// The quantities of several puzzles: a table with its answers.
#[derive(Clone)]
pub struct Grid {
    pub columns: Vec<Quantity>,
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub struct Row {
    pub facts: Facts,
    pub values: Vec<Number>,
    pub given: bool,
    pub predicted: bool,
}

impl Row {
    pub fn new(puzzle: Puzzle, columns: &[Quantity]) -> Result<Self> {
        let facts = Facts::new(puzzle);
        let values = columns.iter().map(|column| facts.value(column)).collect::<Result<_>>()?;
        Ok(Self { facts, values, given: false, predicted: false })
    }
}

#[derive(Clone)]
pub struct Mistake {
    /// The route as the pupil sees it.
    pub shown: String,
    /// Its legal beginning.
    pub legal: Route,
    /// The number of the move that is the mistake.
    pub number: usize,
    /// How many moves are not shown. The position after them is, so that no solution is given away.
    pub skipped: usize,
    /// The broken rule, unless the move is legal and loses.
    pub reason: Option<String>,
}

impl Mistake {
    /// The position before the first move that is shown.
    pub fn start(&self) -> Position {
        self.legal.first(self.skipped).end()
    }
}

impl Wanted {
    pub fn new(file: &File, spec: &Spec, facts: &Facts) -> Result<Self> {
        spec.check_keys()?;
        if spec.prompt.is_none() && (spec.kind.is_authored() || spec.kind == Kind::Free) {
            let why =
                Error::input(format!("A \"{}\" question needs a `prompt`.", spec.kind.name()));
            return Err(why.in_form("Write the question.").about("prompt").unfinished());
        }
        let puzzle = facts.puzzle();
        let mut random = Random::of(&format!("{}{}", puzzle.start(), spec.kind.name()));
        let only = || match quantities(&spec.of)?.as_slice() {
            [only] => Ok(only.clone()),
            _ => Err(Error::input("`of` names one quantity here. A \"table\" can have several.")
                .beyond_form()),
        };
        Ok(match spec.kind {
            Kind::Route => route(spec, facts)?,
            Kind::HowMany if matches!(&spec.of, Some(WordList(of)) if of.len() == 1 && of[0].0 == "runs") => {
                Self::Runs(facts.runs()?)
            }
            Kind::HowMany => {
                let quantity = only()?;
                Self::Number { value: facts.value(&quantity)?, quantity }
            }
            Kind::Table => Self::Table(table(file, spec, facts)?),
            Kind::Formula => {
                let quantity = only()?;
                let mut family = Family::new(spec, puzzle, &quantity)?;
                let key = match Key::new(spec, puzzle, &quantity, &mut family) {
                    Err(_) if file.answers == Some(false) && spec.formula.is_none() => None,
                    key => Some(key?.into()),
                };
                Self::Formula { quantity, family, key }
            }
            Kind::Lost => {
                let position = match (&spec.position, &spec.after) {
                    (Some(picture), None) => {
                        puzzle.position(picture).map_err(|it| it.about("position"))?
                    }
                    (None, Some(route)) => {
                        puzzle.play(route).map_err(|it| it.about("after"))?.end()
                    }
                    (None, None) => open_position(facts.graph()?, &mut random)?,
                    _ => {
                        return Err(
                            Error::input("Give `position` or `after`, but not both.").beyond_form()
                        );
                    }
                };
                Self::Lost { finish: position.search_within(&budget()).decided()?, position }
            }
            Kind::Mistake => Self::Mistake(match &spec.route {
                Some(route) => mistake(route, facts).map_err(|it| it.about("route"))?,
                None => {
                    let whole = mistake(&losing_route(facts, &mut random)?, facts)?;
                    Mistake { skipped: whole.number.saturating_sub(1 + random.below(3)), ..whole }
                }
            }),
            Kind::Counting => Self::Counting(counting(facts)?),
            Kind::Possible => Self::Possible(facts.solution()?.is_some()),
            Kind::Score
            | Kind::Strategy
            | Kind::Induction
            | Kind::Shapes
            | Kind::Theorem
            | Kind::Heuristic => {
                let proof = Proof::new(spec, facts)?;
                let answer = (file.answers != Some(false)).then(|| proof.answer(spec, facts));
                Self::Proof { proof, answer: answer.transpose()? }
            }
            Kind::Choice => Self::Choice(Choices::new(file, spec, facts)?),
            Kind::Proof => Self::Steps(Steps::new(file, spec, facts)?),
            Kind::Free => Self::Free,
        })
    }
}

pub fn quantities(of: &Option<WordList>) -> Result<Vec<Quantity>> {
    match of {
        None => Ok(vec![Quantity::parse("moves")?]),
        Some(WordList(of)) if (1..=MAX_COLUMNS).contains(&of.len()) => of
            .iter()
            .map(|word| Quantity::parse(&word.0).map_err(|e| e.at("`of`").beyond_form()))
            .collect(),
        Some(_) => {
            Err(Error::input(format!("`of` takes 1 to {MAX_COLUMNS} quantities.")).beyond_form())
        }
    }
}

fn route(spec: &Spec, facts: &Facts) -> Result<Wanted> {
    let shortest = facts.route()?.clone();
    let length = match spec.length.as_ref().map(|word| word.0.as_str()) {
        None | Some("any") => Length::Any,
        Some("shortest") => Length::Shortest,
        Some(other) => Length::Exactly(other.parse().map_err(|_| {
            Error::input(format!("`length` is a number or \"shortest\", not `{}`.", clip(other)))
                .beyond_form()
        })?),
    };
    let example = match length {
        Length::Exactly(moves) if moves != shortest.len() => {
            route_of_length(facts, moves).map_err(|it| it.about("length"))?
        }
        _ => shortest,
    };
    Ok(Wanted::Route { length, example })
}

fn route_of_length(facts: &Facts, length: usize) -> Result<Route> {
    if facts.puzzle().unit() != Unit::Moves || length > MAX_EXACT_LENGTH {
        return Err(Error::input(format!(
            "A length other than the minimum must be in single moves, and at most {MAX_EXACT_LENGTH}."
        )));
    }
    let graph = facts.graph()?;
    let all = 0..graph.positions().len();
    // wins[k][p]: whether position p first reaches the goal after exactly k moves.
    let mut wins: Vec<Vec<bool>> = vec![all.clone().map(|at| graph.is_goal(at)).collect()];
    for k in 0..length {
        let leads = |at| !graph.is_goal(at) && graph.next(at).iter().any(|&next| wins[k][next]);
        wins.push(all.clone().map(leads).collect());
    }
    let mut path = vec![0];
    for wins in wins[..length].iter().rev() {
        path.extend(graph.next(path[path.len() - 1]).iter().find(|&&next| wins[next]));
    }
    if !wins[length][0] {
        return Err(Error::input(format!(
            "No solution has exactly {length} moves. The minimum is {}.",
            commas(facts.route()?.len())
        )));
    }
    Ok(along(graph, &path))
}

/// The route through these positions, which are single moves apart.
fn along(graph: &Graph, path: &[usize]) -> Route {
    let step = |pair: &[usize]| {
        let [from, to] = [0, 1].map(|end| &graph.positions()[pair[end]]);
        let after = from.next_positions().iter().position(|next| next == to)?;
        Some(from.moves()[after])
    };
    Route::of(graph.positions()[0].clone(), path.windows(2).filter_map(step))
}

fn table(file: &File, spec: &Spec, facts: &Facts) -> Result<Grid> {
    let columns = quantities(&spec.of)?;
    let names = |words: &Option<WordList>| words.clone().map_or(Vec::new(), |words| words.0);
    let (played, predicted) = (names(&spec.rows), names(&spec.predict));
    let given = spec.given.unwrap_or(0);
    if played.is_empty() || played.len() + predicted.len() > MAX_ROWS {
        let why =
            Error::input(format!("A table needs sizes to play, and has at most {MAX_ROWS} rows."));
        let why = why.in_file("Write `rows`, such as rows = [1, 2, 3].").about("rows");
        return Err(if played.is_empty() { why.unfinished() } else { why });
    }
    if given > played.len() || given == played.len() + predicted.len() {
        return Err(Error::input("That leaves no row to fill in. Make it smaller.").under("given"));
    }
    let row = |index: usize, name: &str| -> Result<Row> {
        let unfit = |it: Error| {
            it.in_form("That is no size for this puzzle. Write sizes such as 1, 2, 3+2.")
        };
        let row = Row::new(file.beside(facts.puzzle(), name).map_err(unfit)?, &columns)?;
        Ok(Row { given: index < given, predicted: index >= played.len(), ..row })
    };
    let rows = played.iter().chain(&predicted).enumerate().map(|(index, name)| {
        let key = if index < played.len() { "rows" } else { "predict" };
        row(index, &name.0).map_err(|it| it.at(format_args!("Row `{}`", clip(&name.0))).about(key))
    });
    Ok(Grid { rows: rows.collect::<Result<_>>()?, columns })
}

/// A position that takes some thought: as likely lost as not, and with a move still to make.
fn open_position(graph: &Graph, random: &mut Random) -> Result<Position> {
    let open = |lost: bool| -> Vec<usize> {
        let fits = |&at: &usize| match graph.steps_to_goal(at) {
            None => lost && !graph.is_dead_end(at),
            Some(steps) => !lost && steps > 1,
        };
        (1..graph.positions().len()).filter(fits).collect()
    };
    let lost = random.below(2) == 0;
    let chosen = random.pick(&open(lost)).or_else(|| random.pick(&open(!lost)));
    let none = || {
        Error::input("No position of this puzzle is worth asking about.")
            .in_file("Give `position`.")
            .about("after")
    };
    Ok(graph.positions()[chosen.ok_or_else(none)?].clone())
}

/// Part of a solution, a move that loses, and play from there until it is stuck.
fn losing_route(facts: &Facts, random: &mut Random) -> Result<String> {
    facts.route()?;
    if facts.puzzle().unit().has_chains() {
        return Err(
            Error::input("For a puzzle that counts plays or turns, give the moves.").under("route")
        );
    }
    let graph = facts.graph()?;
    let mut path = vec![0];
    while let Some(next) = graph.onward(path[path.len() - 1]).next() {
        path.push(next);
    }
    let slips = path.iter().enumerate().flat_map(|(index, &at)| {
        let lost = graph.next(at).iter().filter(|&&next| graph.steps_to_goal(next).is_none());
        lost.map(move |&next| (index, next))
    });
    let (dead, hidden): (Vec<_>, Vec<_>) = slips.partition(|&(_, next)| graph.is_dead_end(next));
    let (index, slip) = random.pick(&hidden).or_else(|| random.pick(&dead)).ok_or(Error::input(
        "No move along the solution loses this puzzle. Give a route with an illegal move in it.",
    ).under("route"))?;
    path.truncate(index + 1);
    path.push(slip);
    for _ in 0..3 {
        path.extend(random.pick(graph.next(path[path.len() - 1])));
    }
    Ok(along(graph, &path).to_string())
}

fn mistake(text: &str, facts: &Facts) -> Result<Mistake> {
    let check = crate::notation::check(&facts.puzzle().start(), text, true)?;
    let (shown, legal) = (text.trim().to_string(), check.route().clone());
    if let Some(number) = check.first_illegal() {
        return Ok(Mistake { shown, legal, number, skipped: 0, reason: check.reason() });
    }
    facts.route()?;
    match legal.lost_at_within(&budget())? {
        Some(number) => Ok(Mistake { shown, legal, number, skipped: 0, reason: None }),
        None => Err(Error::input(
            "The route has no mistake: every move is legal, and the game is not lost.",
        )),
    }
}

/// Pairs, jumps, stones travelled, stones covered by jumps, slides and moves.
pub fn counting(facts: &Facts) -> Result<Vec<Number>> {
    facts.route()?;
    let unfit = || {
        Error::input(
            "The counting argument does not fit this puzzle. It needs a row in which each jump passes one animal of the other kind, and each slide covers one stone.",
        )
    };
    shape(facts.puzzle()).ok_or_else(unfit)?;
    facts.puzzle().counting().map_err(|_| unfit())?;
    let [pairs, jumps, travel, slides, moves] = ["pairs", "jumps", "travel", "slides", "moves"]
        .map(|name| facts.named(name).map_err(|_| unfit()));
    let (pairs, jumps, travel, slides, moves) = (pairs?, jumps?, travel?, slides?, moves?);
    let covered = whole(2) * &jumps;
    if pairs != jumps || &covered + &slides != travel || &jumps + &slides != moves {
        return Err(unfit());
    }
    Ok(vec![pairs, jumps, travel, covered, slides, moves])
}
