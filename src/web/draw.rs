//! Drawing what a snippet computed on the Playground, which is sent no renderer.

use serde::de::DeserializeOwned;

use crate::draw::{Draw, Gallery, Picture, render};
use crate::{Error, Result};

/// The picture that a `<frogs-picture>` element describes.
pub(super) fn picture(element: &str) -> Result<Picture> {
    let inside = element.trim_start_matches("<frogs-picture>").trim_end_matches("</frogs-picture>");
    let (drawing, json) = inside.split_once(' ').unwrap_or_default();
    Ok(match drawing {
        "puzzle" => render::puzzle(&read(json)?),
        "position" => render::position(&read(json)?),
        "route" => render::route(&read(json)?),
        "runs" => render::runs(&read(json)?),
        "animation" => render::animation(&read(json)?),
        "check" => render::check(&read(json)?),
        "solution" => render::solution(&read(json)?),
        "census" => render::census(&read(json)?),
        "graph" => render::graph(&read(json)?),
        "tree" => render::tree(&read(json)?),
        "ledger" => render::ledger(&read(json)?),
        "counting" => render::counting(&read(json)?),
        "conjecture" => render::conjecture(&read(json)?),
        "explanation" => render::explanation(&read(json)?),
        "strings" => render::strings(&read(json)?),
        "untangling" => render::untangling(&read(json)?),
        "table" => render::table(&read(json)?),
        "report" => render::report(&read::<Vec<_>>(json)?),
        "gallery" => gallery(read(json)?)?,
        #[cfg(feature = "plot")]
        "chart" => render::chart(&read(json)?),
        #[cfg(feature = "plot")]
        "heat_map" => render::heat_map(&read(json)?),
        _ => return Err(Error::input("The page has no way to draw this.")),
    })
}

fn read<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json)
        .map_err(|error| Error::input(format!("The picture cannot be read: {error}.")))
}

/// A gallery's pictures are descriptions too.
fn gallery((described, left_out): (Vec<(String, String)>, usize)) -> Result<Picture> {
    let mut gallery = Gallery::new();
    for (caption, element) in described {
        gallery.add(caption, &picture(&element)?);
    }
    gallery.left_out += left_out;
    Ok(gallery.picture())
}
