//! Axes with round ticks, and the plotters drawing that they frame.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, ValueFormatter};
use plotters::prelude::*;

use crate::draw::chart::short;
use crate::draw::render::part::{Drawing, Part};
use crate::text::commas;

/// plotters works in whole units, so a chart is drawn large and shown at about half size.
pub(super) const WIDTH: u32 = 840;

/// The height of the tick labels: about 11 pixels on a phone.
pub(super) const LETTERS: i32 = 28;

/// A range of numbers, with a label at some of them.
#[derive(Clone)]
pub(super) struct Axis {
    pub range: Range<f64>,
    pub ticks: Vec<(f64, String)>,
}

/// 1, 2 or 5 times a power of ten: the least that is no smaller than `rough`.
fn round_step(rough: f64) -> f64 {
    let text = format!("{rough:e}");
    let exponent = text.split_once('e').map_or("0", |(_, exponent)| exponent);
    let steps = [1, 2, 5, 10].map(|digit| format!("{digit}e{exponent}").parse().unwrap_or(rough));
    steps.into_iter().find(|&step| step >= rough).unwrap_or(rough)
}

fn tick_text(number: f64) -> String {
    if number.fract() == 0.0 && number.abs() <= 1e7 { commas(number as i64) } else { short(number) }
}

impl Axis {
    /// An axis that holds these values with `pad` to spare. If they are whole, so are its ticks.
    pub fn linear(values: &[f64], pad: f64, most_ticks: f64) -> Self {
        let low = values.iter().copied().fold(f64::INFINITY, f64::min);
        let high = values.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        let is_flat = high - low <= (high.abs() * 1e-12).max(1e-290);
        let pad = pad.max(if is_flat { (high.abs() / 10.0).max(1.0) } else { (high - low) * 0.04 });
        let range = low - pad..high + pad;
        let mut step = round_step((range.end - range.start) / most_ticks);
        if values.iter().all(|value| value.fract() == 0.0) {
            step = step.max(1.0);
        }
        let first = (range.start / step).ceil();
        let ticks = (0..=most_ticks as u32).map(|index| (first + f64::from(index)) * step);
        let ticks = ticks.filter(|&at| at <= range.end).map(|at| (at, tick_text(at))).collect();
        Self { range, ticks }
    }

    /// An axis for these logarithms, labelled with powers of ten.
    pub fn logarithmic(logarithms: &[f64]) -> Self {
        let ends: Vec<f64> = logarithms.iter().flat_map(|log| [log.floor(), log.ceil()]).collect();
        let mut axis = Self::linear(&ends, 0.0, 8.0);
        for (at, text) in &mut axis.ticks {
            *text = format!("1e{}", *at as i32).parse().map_or(String::new(), tick_text);
        }
        axis
    }

    /// The width of the longest label.
    pub fn label_width(&self) -> i32 {
        let longest = self.ticks.iter().map(|(_, text)| text.len()).max().unwrap_or(1);
        longest as i32 * LETTERS * 16 / 25
    }

    /// Drops labels until those that are left fit side by side.
    pub fn thinned(mut self) -> Self {
        let fit = ((WIDTH as i32 - 140) / (self.label_width() + 14)).max(2) as usize;
        let every = self.ticks.len().div_ceil(fit).max(1);
        self.ticks = self.ticks.into_iter().step_by(every).collect();
        self
    }
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (from, to): (i32, i32)) -> i32 {
        let share = (value - self.range.start) / (self.range.end - self.range.start);
        // The nudge keeps exact halves from rounding differently on different machines.
        from + (share * f64::from(to - from) + 1e-6).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let ticks = self.ticks.iter().map(|&(at, _)| at);
        ticks.filter(|_| !hint.weight().allow_light_points()).collect()
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, value: &f64) -> String {
        self.ticks
            .iter()
            .find(|(at, _)| at == value)
            .map(|(_, text)| text.clone())
            .unwrap_or_default()
    }
}

pub(super) type Plot<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<Axis, Axis>>;

pub(super) type Drawn<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Two axes, on which layers are drawn.
pub(super) struct Frame {
    pub x: Axis,
    pub y: Axis,
    pub height: u32,
}

impl Frame {
    /// The SVG elements that `draw` makes, with black turned into the page's text colour.
    pub fn layer(&self, draw: &mut dyn FnMut(&mut Plot) -> Drawn) -> Drawn<String> {
        let mut svg = String::new();
        {
            let area = SVGBackend::with_string(&mut svg, (WIDTH, self.height)).into_drawing_area();
            let mut plot = ChartBuilder::on(&area)
                .margin_top(16)
                .margin_right((self.x.label_width() / 2).max(16))
                .x_label_area_size(LETTERS + 22)
                .y_label_area_size(self.y.label_width() + 24)
                .build_cartesian_2d(self.x.clone(), self.y.clone())?;
            draw(&mut plot)?;
            area.present()?;
        }
        let inside: String = svg.lines().filter(|line| !line.contains("svg")).collect();
        let defaults = [r#" opacity="1""#, r#" font-family="sans-serif""#];
        let inside = defaults.iter().fold(inside, |svg, default| svg.replace(default, ""));
        Ok(inside.replace("#000000", "currentColor"))
    }

    /// The axes and their ticks, with or without a grid.
    pub fn axes(&self, grid: bool) -> Drawn<String> {
        self.layer(&mut |plot| {
            let mut mesh = plot.configure_mesh();
            if !grid {
                mesh.disable_mesh();
            }
            // plotters divides a font's size by 1.24.
            mesh.label_style(("sans-serif", f64::from(LETTERS) * 1.24))
                .bold_line_style(BLACK.mix(0.15).stroke_width(2))
                .axis_style(BLACK.stroke_width(2))
                .set_all_tick_mark_size(7);
            Ok(mesh.draw()?)
        })
    }

    /// The finished drawing, with the names of its axes.
    pub fn plot(&self, names: [String; 2], description: String, svg: String) -> Part {
        let view_box = [0, 0, WIDTH as i32, self.height as i32];
        Part::Plot(Drawing { view_box, percent: 62, least: 0, description, svg }, names)
    }
}
