//! The cheapest way to pair things off: the Hungarian method.

/// The column for each row of a square table, at the least total cost, and a price for each row.
///
/// Rows join one at a time, each by the cheapest chain of reassignments. A price on
/// each row and column keeps every cost from going negative, so Dijkstra's method finds that chain.
pub(super) fn cheapest_matching(costs: &[Vec<i64>]) -> (Vec<usize>, Vec<i64>) {
    let size = costs.len();
    let (mut row_price, mut column_price) = (vec![0; size], vec![0; size]);
    let mut column_of = vec![0; size];
    let mut row_of: Vec<Option<usize>> = vec![None; size];
    for newcomer in 0..size {
        // For each column: the cost of the cheapest chain to it so far, and the last row on that chain.
        let mut chain = vec![(i64::MAX, newcomer); size];
        let mut open: Vec<usize> = (0..size).collect();
        let mut closed = Vec::new();
        let (mut row, mut spent) = (newcomer, 0);
        let free = loop {
            for &column in &open {
                chain[column] = chain[column]
                    .min((spent + costs[row][column] - row_price[row] - column_price[column], row));
            }
            let nearest =
                (0..open.len()).min_by_key(|&at| (chain[open[at]].0, row_of[open[at]].is_some()));
            let column =
                open.swap_remove(nearest.expect("some column is free while a row is unmatched"));
            spent = chain[column].0;
            match row_of[column] {
                Some(holder) => row = holder,
                None => break column,
            }
            closed.push((row, column));
        };
        row_price[newcomer] += spent;
        for (row, column) in closed {
            row_price[row] += spent - chain[column].0;
            column_price[column] -= spent - chain[column].0;
        }
        let mut column = free;
        loop {
            let row = chain[column].1;
            row_of[column] = Some(row);
            column = std::mem::replace(&mut column_of[row], column);
            if row == newcomer {
                break;
            }
        }
    }
    (column_of, row_price)
}
