//! Charts of your own numbers.

mod heat;
mod number;

use std::fmt::Display;

pub use heat::HeatMap;
pub(super) use number::{Value, short};

use number::{Bar, Numbers};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web", derive(serde::Deserialize))]
pub(super) enum Form {
    Line,
    Dots,
    Bars,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web", derive(serde::Deserialize))]
pub(super) struct Series {
    pub(super) name: String,
    pub(super) form: Form,
    pub(super) points: Vec<[Value; 2]>,
}

/// Lines, dots and bars on one pair of axes.
///
/// Points are `(x, y)` pairs of any kind of number, counts and chances included.
///
/// ```
/// use frogs::draw::{Chart, Draw};
///
/// let chart = Chart::new("Moves needed", "n", "moves")
///     .line("n(n + 2)", (1..=5).map(|n| (n, n * (n + 2))))
///     .dots("found by search", [(1, 3), (2, 8), (3, 15)]);
/// assert!(chart.picture().html().contains("found by search"));
/// ```
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[must_use]
#[cfg_attr(feature = "web", derive(serde::Deserialize))]
pub struct Chart {
    pub(super) title: String,
    pub(super) labels: [String; 2],
    pub(super) series: Vec<Series>,
    pub(super) categories: Vec<String>,
    pub(super) log_y: bool,
}

impl Chart {
    /// A chart with a title, the names of its axes, and no data yet.
    pub fn new(title: impl Display, x_label: impl Display, y_label: impl Display) -> Self {
        let labels = [x_label.to_string(), y_label.to_string()];
        Self {
            title: title.to_string(),
            labels,
            series: Vec::new(),
            categories: Vec::new(),
            log_y: false,
        }
    }

    /// Adds points that are joined in the order given.
    pub fn line(
        self,
        name: impl Display,
        points: impl IntoIterator<Item = impl Numbers<2>>,
    ) -> Self {
        self.with(name.to_string(), Form::Line, points.into_iter().map(|p| p.values()).collect())
    }

    /// Adds points that are not joined.
    pub fn dots(
        self,
        name: impl Display,
        points: impl IntoIterator<Item = impl Numbers<2>>,
    ) -> Self {
        self.with(name.to_string(), Form::Dots, points.into_iter().map(|p| p.values()).collect())
    }

    /// Adds a bar for each point, whose x may be a name: `("frogs", 3)`. The bars of several series stand side by side.
    pub fn bars(mut self, name: impl Display, points: impl IntoIterator<Item = impl Bar>) -> Self {
        let mut values = Vec::new();
        for point in points {
            let (foot, height) = point.bar();
            values.push([foot.unwrap_or_else(|name| self.category(name)), height]);
        }
        self.with(name.to_string(), Form::Bars, values)
    }

    /// Names stand at 0, 1, 2 and so on, in the order in which they first come.
    fn category(&mut self, name: String) -> Value {
        let place = self.categories.iter().position(|known| *known == name).unwrap_or_else(|| {
            self.categories.push(name.clone());
            self.categories.len() - 1
        });
        Value { number: place as f64, text: name }
    }

    /// Makes the y axis logarithmic: each equal step up multiplies by the same number.
    pub fn log_y(mut self) -> Self {
        self.log_y = true;
        self
    }

    fn with(mut self, name: String, form: Form, points: Vec<[Value; 2]>) -> Self {
        self.series.push(Series { name, form, points });
        self
    }
}

draws!(Chart, |it| drawn!(chart, it));
