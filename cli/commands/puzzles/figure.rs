//! Saves a picture, a graph or a table of a puzzle.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use frogs::draw::{Draw, Table};
use frogs::{Budget, Puzzle};

use crate::system::files;

#[derive(Clone, Copy, ValueEnum)]
pub enum Figure {
    /// The start, the goal and the rules
    Puzzle,
    /// A shortest solution, move by move
    Solution,
    /// The same, played over and over
    Animation,
    /// Why the minimum is what it is
    Explanation,
    /// Every position and every move
    Graph,
    /// How many positions lie at each distance
    Census,
}

/// The file's ending says which form is wanted. It may fill a share of `memory`, which is in MiB.
pub fn save(
    puzzle: &Puzzle,
    figure: Option<Figure>,
    path: &Path,
    budget: &Budget,
    memory: usize,
) -> Result<()> {
    ensure!(
        path.symlink_metadata().is_err(),
        "{} exists already. Remove it, or choose another name.",
        path.display()
    );
    let route = || puzzle.solve_within(budget).into_route();
    let has_room_for = |positions: usize| {
        let (size, most) =
            (positions.saturating_mul(puzzle.start().to_string().len()) >> 20, memory / 8);
        ensure!(
            size <= most,
            "The positions in this file would take {size} MiB. The limit is {most} MiB, an eighth of --max-memory. \
             For the moves alone, use `frogs solve`."
        );
        Ok(())
    };
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let text = match (&ending[..], figure) {
        ("svg", None | Some(Figure::Puzzle)) => puzzle.picture().to_svg(),
        ("svg", Some(Figure::Solution)) => route()?.picture().to_svg(),
        ("svg", Some(Figure::Animation)) => route()?.animation().to_svg(),
        ("svg", Some(Figure::Explanation)) => puzzle.explain_within(budget).picture().to_svg(),
        ("svg", Some(Figure::Graph)) => puzzle.graph_within(budget)?.picture().to_svg(),
        ("svg", Some(Figure::Census)) => puzzle.census_within(budget).picture().to_svg(),
        ("dot" | "gv", None | Some(Figure::Graph)) => {
            let graph = puzzle.graph_within(budget)?;
            has_room_for(graph.positions().len())?;
            graph.to_dot()
        }
        ("csv", None | Some(Figure::Solution)) => {
            let (route, mut table) =
                (route()?, Table::new(["move", "from", "to", "kind", "position after"]));
            has_room_for(route.moves().len())?;
            for ((step, after), number) in
                route.moves().iter().zip(&route.positions()[1..]).zip(1..)
            {
                let after = after.to_string().replace('\n', "/");
                table.row((number, step.from(), step.to(), step.kind(), after));
            }
            table.to_csv()
        }
        ("csv", Some(Figure::Census)) => {
            let (census, mut table) =
                (puzzle.census_within(budget), Table::new(["distance", "positions"]));
            ensure!(census.status() != frogs::Status::OutOfBudget, "{census}");
            census.layers().iter().enumerate().for_each(|row| table.row(row));
            table.to_csv()
        }
        ("dot" | "gv", _) => bail!("Only the graph can be saved as DOT."),
        ("csv", _) => bail!("Only the solution and the census can be saved as CSV."),
        _ => bail!(
            "End the file's name with .svg for a picture, .dot for a graph or .csv for a table."
        ),
    };
    files::write(path, text)
}
