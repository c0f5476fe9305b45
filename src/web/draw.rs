//! Drawing what a snippet computed on the Playground, which is sent no renderer.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::draw::graph::Sketch;
use crate::draw::{Draw, Gallery, Picture, Table};
use crate::{Census, Check, Conjecture, Counting, Error, Explanation, Ledger, Position, Puzzle};
use crate::{Result, Route, Solution};

/// The picture that a `<frogs-picture>` element describes.
pub(super) fn picture(element: &str) -> Result<Picture> {
    let inside = element.trim_start_matches("<frogs-picture>").trim_end_matches("</frogs-picture>");
    let (drawing, json) = inside.split_once(' ').unwrap_or_default();
    Ok(match drawing {
        "puzzle" => read::<Puzzle>(json)?.picture(),
        "position" => read::<Position>(json)?.picture(),
        "route" => read::<Route>(json)?.picture(),
        "runs" => read::<Route>(json)?.film_by_runs(),
        "animation" => read::<Route>(json)?.animation(),
        "check" => read::<Check>(json)?.picture(),
        "solution" => read::<Solution>(json)?.picture(),
        "census" => read::<Census>(json)?.picture(),
        "graph" => read::<Sketch>(json)?.picture(),
        "tree" => read::<crate::search::exploration::Growth>(json)?.picture(),
        "ledger" => read::<Ledger>(json)?.picture(),
        "counting" => read::<Counting>(json)?.picture(),
        "conjecture" => read::<Conjecture>(json)?.picture(),
        "explanation" => read::<Explanation>(json)?.picture(),
        "report" => crate::draw::report(&read::<Vec<_>>(json)?),
        "strings" => read::<Puzzle>(json)?.strings().picture(),
        "untangling" => read::<Puzzle>(json)?.strings().animation(),
        "table" => read::<Table>(json)?.picture(),
        "gallery" => gallery(read(json)?)?.picture(),
        #[cfg(feature = "plot")]
        "chart" => read::<crate::draw::Chart>(json)?.picture(),
        #[cfg(feature = "plot")]
        "heat_map" => read::<crate::draw::HeatMap>(json)?.picture(),
        _ => return Err(Error::input("The page has no way to draw this.")),
    })
}

fn read<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json)
        .map_err(|error| Error::input(format!("The picture cannot be read: {error}.")))
}

/// A gallery whose pictures are descriptions too.
#[derive(Deserialize)]
struct Described {
    shown: Vec<(String, String)>,
    left_out: usize,
}

fn gallery(Described { shown, left_out }: Described) -> Result<Gallery> {
    let mut gallery = Gallery::new();
    for (caption, element) in shown {
        gallery.add(caption, &picture(&element)?);
    }
    gallery.left_out += left_out;
    Ok(gallery)
}
