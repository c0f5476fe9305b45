//! The polynomial in m and n that fits a table of values.

use num_traits::{One, Signed, Zero};

use crate::notation::Number;
use crate::proof::coefficients;

/// The polynomial as text, and its highest power of one letter, if there is at least one value more than it needs.
///
/// The values are in the order of [`places`](super::algebra::places).
pub fn fit(values: &[Number], letters: &[&str], from: usize) -> Option<(String, usize)> {
    let width = match letters {
        ["m"] => 1,
        ["n"] => values.len(),
        _ => values.len().isqrt(),
    };
    let in_n: Vec<Vec<Number>> =
        values.chunks(width).map(|row| spare(row, from)).collect::<Option<_>>()?;
    let mut terms = Vec::new();
    for n in 0..width {
        let column: Vec<Number> = in_n.iter().map(|row| row[n].clone()).collect();
        let in_m = spare(&column, from)?.into_iter().enumerate();
        terms.extend(in_m.filter(|(_, times)| !times.is_zero()).map(|(m, times)| (m, n, times)));
    }
    let degree = terms.iter().map(|&(m, n, _)| m.max(n)).max().unwrap_or(0);
    terms.sort_by_key(|&(m, n, _)| std::cmp::Reverse((m + n, m)));
    let mut text = String::new();
    for (m, n, times) in terms {
        text += match (text.is_empty(), times.is_negative()) {
            (true, false) => "",
            (true, true) => "−",
            (false, false) => " + ",
            (false, true) => " − ",
        };
        if !times.numer().abs().is_one() || m + n == 0 {
            text += &times.numer().abs().to_string();
        }
        for (letter, power) in [('m', m), ('n', n)] {
            text += &match power {
                0 => String::new(),
                1 => letter.to_string(),
                2 => format!("{letter}²"),
                3 => format!("{letter}³"),
                _ => format!("({letter}^{power})"),
            };
        }
        if !times.is_integer() {
            text += &format!("/{}", times.denom());
        }
    }
    Some((if text.is_empty() { "0".to_string() } else { text }, degree))
}

/// The coefficients, unless they need every one of the values.
fn spare(values: &[Number], from: usize) -> Option<Vec<Number>> {
    Some(coefficients(values, from)).filter(|all| all.len() == 1 || all[all.len() - 1].is_zero())
}
