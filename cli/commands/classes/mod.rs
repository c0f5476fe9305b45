//! The commands for teaching a class.

mod folder;
mod notebooks;
mod workbook;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::Subcommand;
use frogs::Puzzle;
use frogs::exercise::{Exercise, Marks};

use crate::commands::puzzles::read_puzzle;
use crate::system::say;

const MAX_BYTES: usize = 16 << 20;

#[derive(Subcommand)]
pub enum Command {
    /// Write a class's worksheet, answer key, notebook and blank answer table
    Worksheet {
        /// An exercise file, or a puzzle to ask the standard questions about
        #[arg(allow_hyphen_values = true)]
        exercise: String,
        /// The folder to write to
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// Make this many different sheets of like difficulty
        #[arg(long, value_name = "N")]
        variants: Option<usize>,
        /// Picks the variants; the same seed gives the same ones [default: 1]
        #[arg(long, value_name = "S", requires = "variants")]
        seed: Option<u64>,
    },
    /// Mark a class's answers
    Mark {
        /// An exercise file, or a puzzle if the table's columns are name and route
        #[arg(allow_hyphen_values = true)]
        exercise: String,
        /// The answers, as CSV, .xlsx or .ods, a folder of notebooks, or - for standard input
        #[arg(value_name = "FILE")]
        answers: PathBuf,
        /// Say what a column holds: name, id, email, sheet, q1, q2, …, or nothing. Part of its heading will do
        #[arg(long, value_name = "HEADING=WHAT", value_parser = choice)]
        column: Vec<(String, String)>,
        /// Print JSON instead of text
        #[arg(long)]
        json: bool,
        /// Print CSV instead of text
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        let printed = match self {
            Self::Worksheet { exercise, out, variants, seed } => {
                worksheet(&exercise, &out, variants.map(|count| (count, seed.unwrap_or(1))))?
            }
            Self::Mark { exercise, answers, column, json, csv } => {
                let subject = Subject::read(&exercise)?;
                if !answers.exists() && answers != Path::new("-") {
                    // Its refusal suggests a file with a like name.
                    frogs::text::open(&answers)?;
                }
                let is_folder = answers.is_dir();
                let no_columns = "A folder of notebooks has no columns. Leave out --column.";
                ensure!(!is_folder || column.is_empty(), no_columns);
                let marks = match is_folder {
                    true => notebooks::mark(&subject.exercise()?, Path::new(&exercise), &answers),
                    false => subject.mark(&answers, &column),
                };
                let marks = marks.with_context(|| answers.display().to_string())?;
                if json || csv {
                    marks.notes().iter().for_each(say);
                }
                match (json, csv) {
                    (true, _) => marks.to_json() + "\n",
                    (_, true) => for_spreadsheet(marks.to_csv()),
                    _ => format!("{}{marks}\n", subject.reading()),
                }
            }
        };
        io::stdout().write_all(printed.as_bytes())?;
        Ok(ExitCode::SUCCESS)
    }
}

/// A byte order mark makes a spreadsheet read a file as UTF-8, so that accents survive.
fn for_spreadsheet(csv: String) -> String {
    if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") }
}

fn choice(argument: &str) -> Result<(String, String)> {
    let (heading, role) = argument.rsplit_once('=').context("it must be like \"How many?=q2\"")?;
    Ok((heading.into(), role.into()))
}

/// A file's text, with a word to the teacher if its letters are a guess.
fn decoded(path: &Path, bytes: &[u8]) -> frogs::Result<String> {
    let (text, warning) = frogs::text::decode(bytes)?;
    warning.iter().for_each(|warning| say(format!("Warning: {}: {warning}", path.display())));
    Ok(text)
}

/// What an `EXERCISE` argument turns out to be.
enum Subject {
    Exercise(Box<Exercise>),
    Puzzle(Puzzle),
}

impl Subject {
    fn read(argument: &str) -> frogs::Result<Self> {
        let is_file = Path::new(argument).is_file();
        match read_puzzle(argument) {
            Ok(puzzle) => Ok(Self::Puzzle(puzzle)),
            Err(error) if !is_file || is_puzzle_file(argument) => Err(error),
            Err(_) => {
                let exercise = Exercise::open(argument)?;
                decoded(Path::new(argument), &fs::read(argument).unwrap_or_default())?;
                exercise.warnings().iter().for_each(|warning| say(format!("Warning: {warning}")));
                Ok(Self::Exercise(Box::new(exercise)))
            }
        }
    }

    /// A bare puzzle gets the standard questions.
    fn exercise(&self) -> frogs::Result<Exercise> {
        match self {
            Self::Exercise(exercise) => Ok(*exercise.clone()),
            Self::Puzzle(puzzle) => Exercise::for_puzzle(puzzle),
        }
    }

    /// How a bare puzzle was read.
    fn reading(&self) -> String {
        match self {
            Self::Puzzle(puzzle) => format!("{puzzle}\n\n"),
            Self::Exercise(_) => String::new(),
        }
    }

    fn mark(&self, path: &Path, columns: &[(String, String)]) -> Result<Marks> {
        let columns = Vec::from_iter(columns.iter().map(|(name, role)| (&name[..], &role[..])));
        let mark = |table: &str| match self {
            Self::Exercise(exercise) => exercise.mark(table, &columns),
            Self::Puzzle(puzzle) => Marks::for_puzzle(puzzle, table, &columns),
        };
        let is_numbers = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("numbers"));
        ensure!(!is_numbers, "A .numbers file cannot be read. Export it as CSV or for Excel.");
        let source: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= MAX_BYTES, "The file is over the limit of 16 MiB.");
        let Some(sheets) = workbook::sheets(&bytes)? else {
            return Ok(mark(&decoded(path, &bytes)?)?);
        };
        let mut marked =
            Vec::from_iter(sheets.iter().map(|(name, table)| (name, table, mark(table))));
        let has_answers =
            |marks: &frogs::Result<Marks>| marks.as_ref().is_ok_and(Marks::has_answers);
        // If no sheet has answers, the fullest says why.
        marked.sort_by_key(|(_, table, marks)| {
            (!has_answers(marks), usize::MAX - table.trim().len())
        });
        for (name, _, marks) in marked.iter().skip(1).filter(|it| !it.1.is_empty()) {
            if has_answers(marks) {
                let first = marked[0].0;
                bail!(
                    "The sheets {first:?} and {name:?} both hold answers. Save each class as a file of its own."
                );
            }
            say(format!("The sheet {name:?} is passed over."));
        }
        Ok(marked.into_iter().next().context("The workbook has no sheets.")?.2?)
    }
}

/// Whether a file that neither reader takes was meant as a puzzle, so that the right one explains why.
fn is_puzzle_file(path: &str) -> bool {
    frogs::text::open(path).is_ok_and(|text| {
        let has = |word: &str| text.lines().any(|line| line.trim_start().starts_with(word));
        has("start") && !has("[[") && !has("kind")
    })
}

fn worksheet(argument: &str, out: &Path, variants: Option<(usize, u64)>) -> Result<String> {
    let subject = Subject::read(argument)?;
    let mut printed = subject.reading();
    let exercise = subject.exercise()?;
    let handout = match variants {
        Some((count, seed)) => exercise.variants(count, seed)?,
        None => exercise.handout()?,
    };
    let mut files = vec![
        ("worksheet.html".to_string(), handout.worksheet()?),
        ("key.html".to_string(), handout.key()?),
        ("answers.csv".to_string(), for_spreadsheet(handout.answer_table())),
    ];
    for sheet in handout.sheets() {
        let words = sheet.label().split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty());
        let name = ["notebook"].into_iter().chain(words).collect::<Vec<_>>().join("-");
        files.push((name + ".ipynb", sheet.notebook()?));
    }
    let (paths, kept) = folder::write(out, &files)?;
    printed += &format!("{}.\n", exercise.to_string().replace(char::is_control, " "));
    for note in handout.notes() {
        printed += &format!("{note}\n");
    }
    let notebooks = match paths.len() - 3 {
        1 => "for pupils who have run `frogs setup` or `frogs lab`".to_string(),
        all => format!("and {} more, one for each sheet", all - 1),
    };
    let uses =
        ["to print for the class", "for you alone", "to fill in for `frogs mark`", &notebooks];
    for (path, purpose) in paths.iter().zip(uses) {
        printed += &format!("  {}  {purpose}\n", path.display());
    }
    for note in kept.iter() {
        printed += &format!("{note}\n");
    }
    Ok(printed)
}
