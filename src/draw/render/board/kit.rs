//! A board in parts, for pages that make it playable and for worksheets.
#![cfg_attr(
    not(all(feature = "web", feature = "sheets")),
    allow(dead_code, reason = "the book's bindings use some of this, and worksheets the rest")
)]

use serde::Serialize;

use super::{Ink, Scene};
use crate::draw::render::canvas::{Canvas, Point};

/// All that a script needs to draw any position of a puzzle, knowing none of its rules.
///
/// Lists of places are indexed by stone number, with the banks first and last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Kit {
    /// Left, top, width and height.
    pub view_box: [i32; 4],
    /// The centre of each place, or `None` for a bank that the board lacks.
    pub centres: Vec<Option<Point>>,
    /// Where the origin of a piece goes on each place.
    pub seats: Vec<Option<Point>>,
    /// An invisible `<svg>` with the shapes that `ground` and `sprites` refer to.
    pub definitions: String,
    /// SVG elements of the empty board.
    pub ground: String,
    /// For each of the puzzle's pieces, the id of the shape to `<use>` on each place.
    pub sprites: Vec<Vec<String>>,
}

impl Scene<'_> {
    /// The same board for a printer or photocopier.
    pub fn in_black_and_white(self) -> Self {
        Self { ink: Ink::Black, ..self }
    }

    pub fn kit(&self) -> Kit {
        let (mut canvas, centres) = (Canvas::default(), self.geometry.centres.clone());
        let places = 0..centres.len();
        let looks =
            |(cell, _)| places.clone().map(|place| self.sprite(&mut canvas, cell, place)).collect();
        let sprites = self.puzzle.kinds().map(looks).collect();
        let ground = self.ground(&mut canvas);
        Kit {
            view_box: self.geometry.view_box,
            seats: places.map(|place| centres[place].map(|_| self.seat(place))).collect(),
            centres,
            definitions: canvas.definitions(),
            ground,
            sprites,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog;

    #[test]
    fn a_kit_frames_every_place_and_defines_every_sprite() {
        for entry in catalog::entries() {
            let (puzzle, name) = (entry.puzzle(), entry.name());
            let (strings, stones) = (puzzle.strings(), puzzle.board().stones());
            let banks = 2 * usize::from(puzzle.board().has_banks());
            for (scene, places) in
                [(Scene::new(&puzzle), stones + banks), (Scene::untangled(&strings), stones)]
            {
                let kit = scene.unwrap().kit();
                let [left, top, width, height] = kit.view_box;
                let inside = |&&(x, y): &&Point| {
                    (left + 20..left + width - 20).contains(&x)
                        && (top + 20..top + height - 20).contains(&y)
                };
                assert_eq!(kit.centres.iter().flatten().filter(inside).count(), places, "{name}");
                for id in kit.sprites.iter().flatten() {
                    assert!(kit.definitions.contains(&format!("id=\"{id}\"")), "{name}");
                }
            }
        }
    }

    #[test]
    fn black_and_white_has_only_greys() {
        for entry in catalog::entries() {
            let (puzzle, mut canvas) = (entry.puzzle(), Canvas::default());
            let scene = Scene::new(&puzzle).unwrap().in_black_and_white();
            let mut html = scene.position(&mut canvas, puzzle.start_cells(), "", 100).html();
            html.extend(puzzle.start().moves().into_iter().map(|step| scene.arrow(step)));
            let html = (html + &canvas.definitions()).replace("href=\"#", "");
            for colour in html.split("\"#").skip(1).filter_map(|rest| rest.split('"').next()) {
                assert_eq!(colour, colour[..1].repeat(3), "{}", entry.name());
            }
        }
    }
}
