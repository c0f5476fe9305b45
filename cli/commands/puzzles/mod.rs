//! The commands that answer questions about one puzzle.

mod budget;
mod figure;
mod report;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Subcommand};
use frogs::Puzzle;
use frogs::draw::Draw;

use budget::Limits;
use report::Report;

#[derive(Subcommand)]
pub enum Command {
    /// Find a shortest route, or that there is none
    Solve(Search),
    /// Visit every position that can be reached, and count them
    Census(Search),
    /// Replay a route, and say whether it solves the puzzle
    Check {
        #[command(flatten)]
        asked: Asked,
        /// The moves, such as "3-4 5-3 6-5", or - to read them from standard input
        #[arg(required_unless_present = "file", conflicts_with = "file")]
        route: Vec<String>,
        /// Read the route from a file
        #[arg(long, value_name = "FILE")]
        file: Option<PathBuf>,
        /// The route counts stones from 0
        #[arg(long)]
        from_zero: bool,
    },
    /// Say why the minimum is what it is, or why the puzzle is impossible
    Explain {
        #[command(flatten)]
        search: Search,
        /// Prove a formula for m frogs and n toads, with the puzzle's rules and gaps
        #[arg(long)]
        every_size: bool,
        /// Also write the explanation and its pictures to a new HTML file
        #[arg(long, value_name = "FILE")]
        picture: Option<PathBuf>,
    },
    /// Save a picture as SVG, a graph as DOT or a table as CSV
    Draw {
        /// A row (FFF_TTT), a size (3, or 3+2), a name from `frogs list`, or a .toml file
        #[arg(allow_hyphen_values = true)]
        puzzle: String,
        /// What to save [default: the puzzle for .svg, the graph for .dot, the solution for .csv]
        figure: Option<figure::Figure>,
        /// The new file, whose name ends in .svg, .dot or .csv
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        #[command(flatten)]
        limits: Limits,
    },
    /// List the named puzzles
    List {
        /// Print JSON instead of text
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
pub struct Asked {
    /// A row (FFF_TTT), a size (3, or 3+2), a name from `frogs list`, or a .toml file
    #[arg(allow_hyphen_values = true)]
    puzzle: String,
    /// Print JSON instead of text
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub struct Search {
    #[command(flatten)]
    asked: Asked,
    #[command(flatten)]
    limits: Limits,
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Solve(Search { asked, limits }) => asked.answer(|puzzle| {
                Ok(report::solve(&limits.apply(|budget| puzzle.solve_within(budget))))
            }),
            Self::Census(Search { asked, limits }) => asked.answer(|puzzle| {
                Ok(report::census(&limits.apply(|budget| puzzle.census_within(budget))))
            }),
            Self::Explain { search: Search { asked, limits }, every_size, picture } => {
                if let Some(path) = &picture
                    && let Some(ending) = path.extension()
                    && !["html", "htm"].iter().any(|html| ending.eq_ignore_ascii_case(html))
                {
                    let page = path.with_extension("html");
                    anyhow::bail!("--picture writes a web page. Name it {}.", page.display());
                }
                if let Some(path) = picture.as_ref().filter(|path| path.exists()) {
                    anyhow::bail!(
                        "{} exists already. Remove it, or choose another name.",
                        path.display()
                    );
                }
                asked.answer(|puzzle| {
                    let (report, pictures) = if every_size {
                        let theorem = puzzle.every_size().and_then(|rows| rows.best_theorem());
                        (report::theorem(&theorem), Vec::from_iter(theorem.map(|it| it.picture())))
                    } else {
                        let why = limits.apply(|budget| puzzle.explain_within(budget));
                        let pictures = picture
                            .iter()
                            .flat_map(|_| [why.picture(), puzzle.strings().animation()]);
                        (report::explain(&why), pictures.collect())
                    };
                    if let Some(path) = &picture {
                        crate::system::files::write(path, report::page(puzzle, &pictures))?;
                    }
                    Ok(report)
                })
            }
            Self::Check { asked, route, file, from_zero } => asked.answer(|puzzle| {
                let prefix = if from_zero { "from 0:" } else { "" };
                Ok(report::check(
                    &puzzle.check(&format!("{prefix}{}", route_text(&route, file.as_deref())?))?,
                ))
            }),
            Self::Draw { puzzle, figure, out, limits } => {
                let puzzle = read_puzzle(&puzzle)?;
                limits.apply(|budget| {
                    figure::save(&puzzle, figure, &out, budget, limits.max_memory)
                })?;
                report::ignore_closed_pipe(writeln!(
                    std::io::stdout(),
                    "{puzzle}\n\nSaved as {}.",
                    out.display()
                ))?;
                Ok(ExitCode::SUCCESS)
            }
            Self::List { json } => report::list().print(json),
        }
    }
}

impl Asked {
    fn answer(
        &self,
        work: impl FnOnce(&Puzzle) -> anyhow::Result<Report>,
    ) -> anyhow::Result<ExitCode> {
        let puzzle = read_puzzle(&self.puzzle)?;
        if !self.json {
            // Before the work, so that a misread puzzle shows before a long search.
            report::ignore_closed_pipe(writeln!(std::io::stdout(), "{puzzle}\n"))?;
        }
        work(&puzzle)?.about(&puzzle).print(self.json)
    }
}

/// Whether an argument has a folder or an ending that no row or route would have.
fn looks_like_a_path(argument: &str) -> bool {
    let is_word = |part: &str| {
        part.chars()
            .filter(char::is_ascii_alphanumeric)
            .collect::<std::collections::BTreeSet<_>>()
            .len()
            > 2
    };
    let has_ending = Path::new(argument)
        .extension()
        .and_then(|ending| ending.to_str())
        .is_some_and(|ending| ending.chars().all(|c| c.is_ascii_alphabetic()) && is_word(ending));
    let has_folder = argument.contains(['/', '\\'])
        && (argument.split(['/', '\\']).any(is_word)
            || argument.starts_with("./")
            || argument.starts_with("~/"));
    has_ending || has_folder || argument.ends_with(".txt")
}

/// Reads a `PUZZLE` argument. Whatever looks like a path is opened, and is never read as a row.
pub fn read_puzzle(argument: &str) -> frogs::Result<Puzzle> {
    let path = Path::new(argument);
    if looks_like_a_path(argument) {
        return Puzzle::open(path);
    }
    // A file's name without its ending is not a row either.
    Puzzle::parse(argument).or_else(|error| {
        if path.is_file() || path.with_extension("toml").is_file() {
            Puzzle::open(path)
        } else {
            Err(error)
        }
    })
}

fn route_text(words: &[String], file: Option<&Path>) -> frogs::Result<String> {
    let is_a_file = |word: &str| {
        let is_bare = !word.contains([' ', '\n']) && word.ends_with(char::is_lowercase);
        word.contains('.') && (Path::new(word).is_file() || (is_bare && looks_like_a_path(word)))
    };
    match (words, file) {
        (_, Some(file)) => frogs::text::open(file),
        ([dash], _) if dash == "-" => frogs::text::read(std::io::stdin()),
        ([path], _) if is_a_file(path) => frogs::text::open(path),
        _ => Ok(words.join(" ")),
    }
}
