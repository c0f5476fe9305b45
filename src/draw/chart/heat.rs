//! A grid of numbers, shaded by size.

use std::fmt::Display;

use super::number::{Numbers, Value};

/// A value for each x and y: written in its cell, which is darker the greater it is.
///
/// ```
/// use frogs::draw::{Draw, HeatMap};
///
/// let cells = (1..=4).flat_map(|m| (1..=4).map(move |n| (m, n, m * n + m + n)));
/// let map = HeatMap::new("Moves needed", "frogs", "toads", cells);
/// assert!(map.picture().html().contains(">24<"));
/// ```
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web", derive(serde::Deserialize))]
pub struct HeatMap {
    pub(in crate::draw) title: String,
    pub(in crate::draw) labels: [String; 2],
    pub(in crate::draw) cells: Vec<[Value; 3]>,
}

impl HeatMap {
    /// A heat map of `(x, y, value)` cells, with a title and the names of its axes.
    pub fn new(
        title: impl Display,
        x_label: impl Display,
        y_label: impl Display,
        cells: impl IntoIterator<Item = impl Numbers<3>>,
    ) -> Self {
        Self {
            title: title.to_string(),
            labels: [x_label.to_string(), y_label.to_string()],
            cells: cells.into_iter().map(|cell| cell.values()).collect(),
        }
    }
}

draws!(HeatMap, |it| drawn!(heat_map, it));
