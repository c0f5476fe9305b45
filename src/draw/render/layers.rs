//! Lays out a graph in layers, with few crossings.

use crate::random::Random;

const SWEEPS: usize = 6;

/// A small graph is tried from this many orders; a bigger one from as many as the effort allows.
const MAX_TRIES: usize = 40;
const EFFORT: usize = 2_000_000;

/// Where each node lies across the page, at least 1 from the others in its layer.
///
/// `depths` never decreases, and each edge leads from one layer to the next.
pub(super) fn across(depths: &[usize], edges: &[[usize; 2]]) -> Vec<f64> {
    let nodes: Vec<usize> = (0..depths.len()).collect();
    let mut layers: Vec<Vec<usize>> =
        nodes.chunk_by(|&a, &b| depths[a] == depths[b]).map(<[usize]>::to_vec).collect();
    let (mut above, mut below) = (vec![Vec::new(); nodes.len()], vec![Vec::new(); nodes.len()]);
    for &[from, to] in edges {
        below[from].push(to);
        above[to].push(from);
    }
    let mut x = vec![0.0; nodes.len()];
    layers.iter().for_each(|layer| line_up(layer, &mut x));

    // Start from several orders, and keep the one with the fewest crossings and shortest edges.
    let (mut random, mut best) = (Random::new(1), (usize::MAX, Vec::new()));
    for _ in 0..(EFFORT / (nodes.len() + edges.len()).pow(2)).clamp(1, MAX_TRIES) {
        for sweep in 0..SWEEPS {
            sort_by_neighbours(&mut layers, [&above, &below], sweep % 2 == 0, &mut x);
            let slant: f64 = edges.iter().map(|&[a, b]| (x[a] - x[b]) * (x[a] - x[b])).sum();
            let cost = 16 * crossings(&layers, &below, &x) + (4.0 * slant) as usize;
            if cost < best.0 {
                best = (cost, layers.clone());
            }
        }
        for layer in &mut layers {
            random.shuffle(layer);
            line_up(layer, &mut x);
        }
    }

    // Keeping that order, draw each node towards its neighbours.
    let layers = best.1;
    layers.iter().for_each(|layer| line_up(layer, &mut x));
    let half = (layers.iter().map(Vec::len).max().unwrap_or(1) - 1) as f64 / 2.0;
    for layer in layers.iter().cycle().take(SWEEPS * layers.len()) {
        let wish = |&node: &usize| mean(above[node].iter().chain(&below[node]), &x).unwrap_or(0.0);
        let wishes: Vec<f64> = layer.iter().map(wish).collect();
        layer.iter().zip(spread(&wishes, half)).for_each(|(&node, place)| x[node] = place);
    }
    x.iter().map(|place| place + half).collect()
}

/// Sorts each layer by where its neighbours in the last one are, then swaps pairs that cross.
fn sort_by_neighbours(
    layers: &mut [Vec<usize>],
    [above, below]: [&[Vec<usize>]; 2],
    downward: bool,
    x: &mut [f64],
) {
    for index in 0..layers.len() {
        let (index, near) =
            if downward { (index, above) } else { (layers.len() - 1 - index, below) };
        let layer = &mut layers[index];
        let pull = |node: usize| mean(near[node].iter(), x).unwrap_or(x[node]);
        layer.sort_by(|&a, &b| pull(a).total_cmp(&pull(b)));
        line_up(layer, x);
    }
    for layer in layers {
        for at in 1..layer.len() {
            let tangle = |a: usize, b: usize| {
                crossed(&above[a], &above[b], x) + crossed(&below[a], &below[b], x)
            };
            if tangle(layer[at], layer[at - 1]) < tangle(layer[at - 1], layer[at]) {
                layer.swap(at - 1, at);
            }
        }
        line_up(layer, x);
    }
}

fn line_up(layer: &[usize], x: &mut [f64]) {
    for (index, &node) in layer.iter().enumerate() {
        x[node] = index as f64 - (layer.len() - 1) as f64 / 2.0;
    }
}

fn mean<'a>(nodes: impl Iterator<Item = &'a usize>, x: &[f64]) -> Option<f64> {
    let (sum, count) = nodes.fold((0.0, 0.0), |(sum, count), &node| (sum + x[node], count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// The crossings between the edges of a node on the left and those of one on the right.
fn crossed(left: &[usize], right: &[usize], x: &[f64]) -> usize {
    left.iter().map(|&a| right.iter().filter(|&&b| x[b] < x[a]).count()).sum()
}

fn crossings(layers: &[Vec<usize>], below: &[Vec<usize>], x: &[f64]) -> usize {
    let mut total = 0;
    for layer in layers {
        let mut earlier: Vec<usize> = Vec::new();
        for &node in layer {
            total += crossed(&earlier, &below[node], x);
            earlier.extend(&below[node]);
        }
    }
    total
}

/// The places nearest to the wishes that keep their order, 1 apart and within `half` of 0.
pub(super) fn spread(wishes: &[f64], half: f64) -> Vec<f64> {
    // Neighbours that would collide move as a block: the sum of its wishes for node 0, and its size.
    let mut blocks: Vec<(f64, usize)> = Vec::new();
    for (index, wish) in wishes.iter().enumerate() {
        let (mut sum, mut size) = (wish - index as f64, 1);
        while let Some(last) = blocks.pop_if(|last| last.0 / last.1 as f64 > sum / size as f64) {
            (sum, size) = (sum + last.0, size + last.1);
        }
        blocks.push((sum, size));
    }
    let latest = half - (wishes.len() - 1) as f64;
    let first =
        |&(sum, size): &(f64, usize)| vec![(sum / size as f64).min(latest).max(-half); size];
    blocks.iter().flat_map(first).enumerate().map(|(index, first)| first + index as f64).collect()
}

#[cfg(test)]
mod tests {
    use super::across;

    #[test]
    fn crossed_edges_are_uncrossed_and_nodes_kept_apart() {
        let x = across(&[0, 1, 1, 2, 2], &[[0, 1], [0, 2], [1, 4], [2, 3]]);
        assert_eq!(x[1] < x[2], x[4] < x[3]);
        assert!((x[1] - x[2]).abs() >= 1.0 && (x[3] - x[4]).abs() >= 1.0);
    }
}
