//! A grid of numbers, shaded by size.

use plotters::prelude::{Color, RGBColor, Rectangle};

use super::failed;
use super::frame::{Axis, Drawn, Frame, LETTERS, WIDTH};
use crate::draw::chart::Value;
use crate::draw::render::part::{Part, heading, paragraph};
use crate::draw::{HeatMap, Picture, Table};
use crate::text::{counted, escape};

/// The most different values of x, or of y, that are drawn.
const MAX_SIDE: usize = 40;

/// Numbers are written in the cells only if they can be this tall.
const SMALLEST_LETTERS: i32 = 14;

/// The different values in one place of the cells, in order.
fn distinct<'a>(cells: &[&'a [Value; 3]], place: usize) -> Vec<&'a Value> {
    let mut values: Vec<&Value> = cells.iter().map(|cell| &cell[place]).collect();
    values.sort_by(|a, b| a.number.total_cmp(&b.number));
    values.dedup_by(|a, b| a.number == b.number);
    values
}

fn index_of(values: &[&Value], value: &Value) -> usize {
    values.partition_point(|other| other.number < value.number)
}

impl HeatMap {
    fn plot(&self, cells: &[&[Value; 3]]) -> Drawn<Vec<Part>> {
        let [xs, ys, values] = [0, 1, 2].map(|place| distinct(cells, place));
        if xs.len().max(ys.len()) > MAX_SIDE {
            let (columns, rows) = (counted(xs.len(), "column"), counted(ys.len(), "row"));
            let note = format!("With {columns} and {rows}, this is too big to draw.");
            return Ok(vec![paragraph(note)]);
        }
        let mut places: Vec<(usize, usize)> =
            cells.iter().map(|[x, y, _]| (index_of(&xs, x), index_of(&ys, y))).collect();
        let spots = places.clone();
        places.sort_unstable();
        if let Some(&[(x, y), _]) = places.windows(2).find(|pair| pair[0] == pair[1]) {
            let (x, y) = (&xs[x].text, &ys[y].text);
            let note = format!("The cell ({x}, {y}) is given twice. Give each cell once.");
            return Ok(vec![paragraph(note)]);
        }
        let axis = |values: &[&Value]| Axis {
            range: -0.5..values.len() as f64 - 0.5,
            ticks: values
                .iter()
                .enumerate()
                .map(|(at, value)| (at as f64, value.text.clone()))
                .collect(),
        };
        let tall = (660 / ys.len() as i32).clamp(LETTERS + 2, 76);
        let height = (tall * ys.len() as i32 + 66) as u32;
        let frame = Frame { x: axis(&xs).thinned(), y: axis(&ys), height };
        let wide = (WIDTH as i32 - 44 - frame.y.label_width()) / xs.len() as i32;
        let longest = cells.iter().map(|[_, _, value]| value.text.len()).max().unwrap_or(1);
        let letters = ((wide - 6) * 25 / (16 * longest as i32)).min(LETTERS);
        let (low, high) = (values[0], values[values.len() - 1]);
        let mut numbers = String::new();
        let squares = frame.layer(&mut |plot| {
            for ([_, _, value], &(x, y)) in cells.iter().zip(&spots) {
                let share = (value.number - low.number) / (high.number - low.number).max(1e-300);
                let mix = |pale: f64, deep: f64| (pale + (deep - pale) * share).round() as u8;
                let colour = RGBColor(mix(228.0, 8.0), mix(243.0, 80.0), mix(253.0, 160.0));
                let (x, y) = (x as f64, y as f64);
                let mut square =
                    Rectangle::new([(x - 0.5, y + 0.5), (x + 0.5, y - 0.5)], colour.filled());
                square.set_margin(1, 1, 1, 1);
                plot.draw_series([square])?;
                let ((x, y), text) = (plot.backend_coord(&(x, y)), escape(&value.text));
                let ink = if share > 0.75 { r##" fill="#fff""## } else { "" };
                numbers += &format!(r#"<text x="{x}" y="{}"{ink}>{text}</text>"#, y + letters / 3);
            }
            Ok(())
        })?;
        let mut svg = squares + &frame.axes(false)?;
        let mut note = format!("Darker is greater: from {} to {}.", low.text, high.text);
        if letters >= SMALLEST_LETTERS {
            svg += &format!(
                r##"<g font-size="{letters}" text-anchor="middle" fill="#000">{numbers}</g>"##
            );
        } else {
            note += " The numbers do not fit in the cells, but are in the table.";
        }
        let [x, y] = &self.labels;
        let alternative = format!("A heat map by {x} and {y}. Its data follows as a table.");
        Ok(vec![frame.plot(self.labels.clone(), alternative, svg), paragraph(note)])
    }
}

pub fn heat_map(map: &HeatMap) -> Picture {
    let mut parts = vec![heading(&map.title)];
    if map.cells.is_empty() {
        parts.push(paragraph("There are no cells to plot."));
        return Picture::of(parts);
    }
    let good: Vec<&[Value; 3]> =
        map.cells.iter().filter(|cell| cell.iter().all(Value::is_plottable)).collect();
    if !good.is_empty() {
        parts.extend(map.plot(&good).unwrap_or_else(failed));
    }
    if good.len() < map.cells.len() {
        let lost = counted(map.cells.len() - good.len(), "cell");
        let note = format!("{lost} could not be plotted: a heat map needs finite numbers.");
        parts.push(paragraph(note));
    }
    let texts =
        &mut |index: usize| map.cells[index].iter().map(|value| value.text.clone()).collect();
    let table =
        Table::new([&map.labels[0], &map.labels[1], "value"]).filled(map.cells.len(), texts);
    parts.push(Part::Data(table.grid()));
    Picture::of(parts)
}
