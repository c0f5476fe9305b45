//! Charts, drawn with plotters.

mod frame;
mod heat;

use indexmap::IndexMap;
use plotters::prelude::{Color, LineSeries, RGBColor, Rectangle};

pub use heat::heat_map;

use super::canvas::{Canvas, place};
use super::part::{Part, heading, paragraph};
use crate::draw::chart::{Form, Series, Value};
use crate::draw::{Chart, Picture, Table};
use crate::text::{counted, escape, list};
use frame::{Axis, Drawn, Frame, LETTERS};

/// A longer series is drawn from evenly spaced points.
const MAX_POINTS: usize = 1_000;

/// The most markers along a line.
const MAX_MARKERS: usize = 40;

/// The colour, dashes and marker of each series. The colours read on light and dark pages.
const LOOKS: [(RGBColor, &str, &str); 6] = [
    (RGBColor(47, 126, 216), "none", "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0"),
    (RGBColor(224, 112, 11), "18 10", "M-9-9h18v18h-18z"),
    (RGBColor(42, 157, 92), "4 8", "M0-12l11 19h-22z"),
    (RGBColor(176, 98, 214), "20 8 4 8", "M0-12l12 12-12 12-12-12z"),
    (RGBColor(220, 74, 94), "10 10", "M-9-9l18 18m0-18l-18 18"),
    (RGBColor(128, 134, 143), "30 8", "M0 12l11-19h-22z"),
];

impl Chart {
    /// Where each point of a series goes, for those that can be drawn.
    fn plottable(&self, series: &Series) -> Vec<(f64, f64)> {
        let point = |[x, y]: &[Value; 2]| {
            (x.is_plottable() && y.is_plottable() && (!self.log_y || y.number > 0.0))
                .then(|| (x.number, if self.log_y { y.number.log10() } else { y.number }))
        };
        series.points.iter().filter_map(point).collect()
    }

    /// The axes, and the room along x for each group of bars.
    fn frame(&self, points: &[Vec<(f64, f64)>]) -> (Frame, f64) {
        let (xs, mut ys): (Vec<f64>, Vec<f64>) = points.iter().flatten().copied().unzip();
        let bars = self.series.iter().zip(points).filter(|(series, _)| series.form == Form::Bars);
        let mut feet: Vec<f64> = bars.flat_map(|(_, points)| points).map(|&(x, _)| x).collect();
        feet.sort_by(f64::total_cmp);
        feet.dedup();
        let closest = feet.windows(2).map(|pair| pair[1] - pair[0]).reduce(f64::min);
        let room = if feet.is_empty() { 0.0 } else { closest.unwrap_or(1.0) };
        let y = if self.log_y {
            Axis::logarithmic(&ys)
        } else {
            // The axis starts at zero unless that would flatten the data.
            let high = ys.iter().copied().fold(0.0, f64::max);
            if room > 0.0 || ys.iter().any(|&y| y < high / 2.0) {
                ys.push(0.0);
            }
            let mut axis = Axis::linear(&ys, 0.0, 9.0);
            if room > 0.0 && ys.iter().all(|&y| y >= 0.0) {
                axis.range.start = 0.0;
                axis.ticks.retain(|&(at, _)| at >= 0.0);
            }
            axis
        };
        let mut x = Axis::linear(&xs, room * 0.6, 13.0).thinned();
        if !self.categories.is_empty() {
            x.ticks =
                (0..self.categories.len()).map(|place| (place as f64, String::new())).collect();
        }
        (Frame { x, y, height: 540 }, room * 0.8)
    }

    /// The names under the bars, in letters as small as they must be to fit. The table has them whole.
    fn names(&self, frame: &Frame) -> Drawn<String> {
        let mut svg = String::new();
        let Some(longest) = self.categories.iter().map(|name| name.chars().count()).max() else {
            return Ok(svg);
        };
        frame.layer(&mut |plot| {
            let foot = |place: usize| plot.backend_coord(&(place as f64, frame.y.range.start));
            let slot = (foot(1).0 - foot(0).0).max(1) as usize;
            let size = (slot * 17 / 10 / longest.max(1)).clamp(16, LETTERS as usize);
            for (place, name) in self.categories.iter().enumerate() {
                let shown: String = name.chars().take(slot * 17 / 10 / size).collect();
                let (x, y) = foot(place);
                svg += &format!(r#"<text x="{x}" y="{}" font-size="{size}" text-anchor="middle" fill="currentColor">{}</text>"#, y + LETTERS + 8, escape(shown));
            }
            Ok(())
        })?;
        Ok(svg)
    }

    /// The legend and the drawing.
    fn plot(&self, canvas: &mut Canvas, points: &[Vec<(f64, f64)>]) -> Drawn<Vec<Part>> {
        let (frame, room) = self.frame(points);
        let floor = if self.log_y { frame.y.range.start } else { 0.0 };
        let is_bars = |series: &&Series| series.form == Form::Bars;
        let bar_width = room / self.series.iter().filter(is_bars).count().max(1) as f64;
        let (mut behind, mut in_front, mut legend) =
            (frame.axes(true)?, self.names(&frame)?, Vec::new());
        for (index, (series, points)) in self.series.iter().zip(points).enumerate() {
            let (colour, dashes, _) = LOOKS[index % LOOKS.len()];
            let paint = format!("#{:02x}{:02x}{:02x}", colour.0, colour.1, colour.2);
            let dashed = |svg: &str| format!(r#"<g stroke-dasharray="{dashes}">{svg}</g>"#);
            let sample = if series.form == Form::Bars {
                let place = self.series[..index].iter().filter(is_bars).count();
                let (shift, shade) =
                    (place as f64 * bar_width - room / 2.0, [0.85, 0.15, 0.5][place % 3]);
                let bars = frame.layer(&mut |plot| {
                    for style in [colour.mix(shade).filled(), colour.stroke_width(2)] {
                        let bar = |&(x, y): &(f64, f64)| {
                            Rectangle::new([(x + shift, y), (x + shift + bar_width, floor)], style)
                        };
                        plot.draw_series(points.iter().map(bar))?;
                    }
                    Ok(())
                })?;
                behind += &dashed(&bars);
                dashed(&format!(
                    r#"<path d="M-20-14h40v28h-40z" fill="{paint}" fill-opacity="{shade}" stroke="{paint}" stroke-width="2"/>"#
                ))
            } else {
                // Only the first marker is solid, so that series which meet can all be seen.
                let shape = LOOKS[(index + index / LOOKS.len()) % LOOKS.len()].2;
                let fill = if index == 0 { &paint } else { "none" };
                let marker = canvas.define(format!(
                    r#"<path d="{shape}" fill="{fill}" stroke="{paint}" stroke-width="3"/>"#
                ));
                let joined = series.form == Form::Line;
                let every = if joined { points.len().div_ceil(MAX_MARKERS).max(1) } else { 1 };
                let mut markers = String::new();
                let line = frame.layer(&mut |plot| {
                    // Counting from the end keeps the last marker, which is often the answer.
                    for point in
                        points.iter().skip((points.len().max(1) - 1) % every).step_by(every)
                    {
                        markers += &place(&marker, plot.backend_coord(point));
                    }
                    if joined {
                        plot.draw_series(LineSeries::new(points.clone(), colour.stroke_width(4)))?;
                    }
                    Ok(())
                })?;
                in_front += &(dashed(&line) + &markers);
                let stroke = format!(r#"<path d="M-36 0h72" stroke="{paint}" stroke-width="4"/>"#);
                dashed(if joined { &stroke } else { "" }) + &place(&marker, (0, 0))
            };
            legend
                .push((format!(r#"<g transform="scale(.55)">{sample}</g>"#), series.name.clone()));
        }
        let [x, y] = &self.labels;
        let names = list(self.series.iter().map(|series| &series.name), "and");
        let alternative =
            format!("A chart of {y} against {x}, showing {names}. Its data follows as a table.");
        let y = if self.log_y { format!("{y} (log scale)") } else { y.clone() };
        Ok(vec![Part::Key(legend), frame.plot([x.clone(), y], alternative, behind + &in_front)])
    }

    /// A row for each x, and another each time that a series repeats it.
    fn table(&self) -> Table {
        let mut rows: IndexMap<(&str, usize), (f64, Vec<&str>)> = IndexMap::new();
        for (column, series) in self.series.iter().enumerate() {
            let mut seen: IndexMap<&str, usize> = IndexMap::new();
            for [x, y] in &series.points {
                let repeat = *seen.entry(&x.text).and_modify(|times| *times += 1).or_default();
                let blank = || (x.number, vec![""; self.series.len()]);
                rows.entry((&x.text, repeat)).or_insert_with(blank).1[column] = &y.text;
            }
        }
        rows.sort_by(|_, a, _, b| a.0.total_cmp(&b.0));
        let headings =
            [&self.labels[0]].into_iter().chain(self.series.iter().map(|series| &series.name));
        let rows: Vec<_> = rows.into_iter().collect();
        Table::new(headings).filled(rows.len(), &mut |index| {
            let ((x, _), (_, ys)) = &rows[index];
            [x].into_iter().chain(ys).map(ToString::to_string).collect()
        })
    }
}

pub fn chart(chart: &Chart) -> Picture {
    let (mut canvas, mut parts) = (Canvas::default(), vec![heading(&chart.title)]);
    let mut points: Vec<_> = chart.series.iter().map(|series| chart.plottable(series)).collect();
    let given: usize = chart.series.iter().map(|series| series.points.len()).sum();
    let good: usize = points.iter().map(Vec::len).sum();
    if given == 0 {
        parts.push(paragraph("There are no points to plot."));
        return Picture::of(parts);
    }
    let mut notes = Vec::new();
    for (series, points) in
        chart.series.iter().zip(&mut points).filter(|(_, p)| p.len() > MAX_POINTS)
    {
        let every = points.len().div_ceil(MAX_POINTS);
        notes.push(paragraph(format!("Of “{}”, one point in {every} is drawn.", series.name)));
        *points = points.iter().step_by(every).chain(points.last()).copied().collect();
    }
    if good > 0 {
        parts.extend(chart.plot(&mut canvas, &points).unwrap_or_else(failed));
    }
    if good < given {
        let need = if chart.log_y { "finite numbers, with y above 0" } else { "finite numbers" };
        let lost = counted(given - good, "point");
        notes.push(paragraph(format!("{lost} could not be plotted: this chart needs {need}.")));
    }
    Picture::new(canvas, [parts, notes, vec![Part::Data(chart.table().grid())]].concat())
}

fn failed(error: Box<dyn std::error::Error>) -> Vec<Part> {
    vec![paragraph(format!("The chart could not be drawn: {error}"))]
}
