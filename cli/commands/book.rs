//! `frogs book`: the notebooks and the pages in `book/`, as a static site.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Subcommand;

use crate::book::{Edition, Inline, Site, lessons, scripts};
use crate::course::Course;
use crate::system::{process, say};
use crate::{snippets, wasm};

#[derive(Subcommand)]
pub enum Command {
    /// Write the book as a static site
    Book {
        /// The folder to write it to
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// Fail if the playable boards cannot be compiled, in place of keeping still pictures
        #[arg(long)]
        require_boards: bool,
        /// Who the book is for [default: class in a course of your own, or else everyone]
        #[arg(long = "for", value_name = "READERS")]
        edition: Option<Edition>,
    },
    /// Act as the preprocessor of a stock mdBook, as book.toml asks
    #[command(hide = true)]
    Preprocess {
        /// `supports RENDERER`, when mdBook is only asking
        question: Vec<String>,
        #[arg(long = "for")]
        edition: Option<Edition>,
    },
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        process::stop_all_on_interrupt(130)?;
        match self {
            Self::Book { out, require_boards, edition } => {
                let course = Course::find()?;
                ensure!(
                    !holds_sources(&course, &out)?,
                    "{} holds the course's sources. Choose another folder, such as site",
                    out.display()
                );
                ensure!(
                    snippets::can_be_sent(&course),
                    "this course's library is from an earlier release, so Run would fail in its book. \
                     Build it with its own program: cargo run --release -- book --out DIR\n\
                     That publishes your notes for teachers. If it takes `--for learners`, add that"
                );
                let mut site =
                    Site::build(&course, edition.unwrap_or(Edition::usual(&course)), "")?;
                site.extend(boards(&course, require_boards)?);
                site.write(&out)?;
                say(format!("The book is in {}", out.join("index.html").display()));
            }
            Self::Preprocess { question, edition } if question.is_empty() => {
                let (context, mut book) = mdbook_preprocessor::parse_input(io::stdin().lock())?;
                let course = Course::around(&std::path::absolute(&context.root)?)?;
                let pages = context.root.join(&context.config.book.src);
                let (edition, mut notebooks) =
                    (edition.unwrap_or(Edition::usual(&course)), course.notebooks()?);
                edition.trim(&mut book, &mut notebooks).report(&[]).inspect(|report| say(report));
                lessons::add(&mut book, &context.config, &pages, &notebooks, &mut Inline)?;
                scripts::leave_for_mdbook(
                    &course,
                    [scripts::gather(&course)?, boards(&course, false)?].concat(),
                )?;
                serde_json::to_writer(io::stdout().lock(), &book)?;
            }
            Self::Preprocess { .. } => {}
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn boards(course: &Course, are_required: bool) -> Result<scripts::Files> {
    match wasm::modules(course) {
        Err(error) if !are_required => {
            wasm::say_missing(&error);
            Ok(wasm::MODULES.iter().map(|module| (module.place.into(), Vec::new())).collect())
        }
        built => built.context("the playable boards cannot be built"),
    }
}

/// Whether a site in `out` would mix with the sources, so that a rebuild could replace a notebook.
fn holds_sources(course: &Course, out: &Path) -> Result<bool> {
    let (root, out) = (course.root().canonicalize()?, std::path::absolute(out)?);
    let nearest = out.ancestors().find_map(|folder| folder.canonicalize().ok()).unwrap_or_default();
    let within = ["notebooks", "book/src"].iter().any(|part| nearest.starts_with(root.join(part)));
    Ok(within || (nearest == root && out.exists()))
}
