//! The polynomial in m, n and b that passes through a table of values.

use std::fmt;

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::algebra::{LETTERS, Place, axis, places};
use crate::notation::{Formula, Number, whole};

/// How many times it has each product of powers of the letters, the highest first.
///
/// Lists serve for maps here. They are short, and far quicker for the Playground to compile.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Polynomial(Vec<(Place, Number)>);

impl Polynomial {
    /// The one of least degree with these values. They fill a square grid with even spacing, the smallest first.
    pub fn through(letters: &[&str], mut table: Vec<(Place, Number)>) -> Self {
        let (first, mut width) = (table[0].0, 1);
        // Along one letter after another, the values give way to the coefficients of its powers.
        for axis in letters.iter().map(|letter| axis(letter)) {
            let moved = |mut place: Place, to| {
                place[axis] = to;
                place
            };
            let mut next = Vec::new();
            for &(head, _) in table.iter().filter(|(place, _)| place[axis] == first[axis]) {
                let line = table.iter().filter(|(place, _)| moved(*place, first[axis]) == head);
                let line = Vec::from_iter(line.map(|(place, value)| (place[axis], value.clone())));
                for (power, times) in coefficients(&line).into_iter().enumerate() {
                    next.push((moved(head, power), times));
                }
                width = line.len();
            }
            table = next;
        }
        let term = |powers: Place| {
            let is_it =
                |place: &Place| letters.iter().all(|it| place[axis(it)] == powers[axis(it)]);
            let (_, times) =
                table.iter().find(|(place, times)| is_it(place) && !times.is_zero())?;
            Some((powers, times.clone()))
        };
        Self(places(letters, 0, width).into_iter().rev().filter_map(term).collect())
    }

    /// The highest power of any one letter.
    pub fn degree(&self) -> usize {
        self.0.iter().flat_map(|(powers, _)| *powers).max().unwrap_or(0)
    }

    pub fn at(&self, place: Place) -> Number {
        let power = |(&value, &power): (&usize, &usize)| BigInt::from(value).pow(power as u32);
        let term = |(powers, times): &(Place, Number)| {
            times * place.iter().zip(powers).map(power).product::<BigInt>()
        };
        self.0.iter().map(term).sum()
    }

    pub fn formula(&self) -> Formula {
        Formula::parse(&self.plain(), &LETTERS).expect("it is written as a formula")
    }

    /// As a program reads it, with no signs but `+ - * /` and brackets.
    pub fn plain(&self) -> String {
        self.written("*").replace('−', "-")
    }

    fn written(&self, sign: &str) -> String {
        let common = self
            .0
            .iter()
            .fold(BigInt::one(), |common, (_, times)| (times * &common).denom() * &common);
        let terms = self.0.iter().map(|(powers, times)| (*powers, times * &common));
        let (others, with_b): (Vec<_>, Vec<_>) = terms.partition(|(powers, _)| powers[2] == 0);
        let sum = |terms: &[(Place, Number)]| {
            Vec::from_iter(terms.iter().map(|(powers, times)| term(*powers, times, sign)))
                .join(" + ")
        };
        let text = if with_b.len() > 1 && !others.is_empty() {
            let inside = with_b.iter().map(|([m, n, b], times)| ([*m, *n, b - 1], times.clone()));
            format!("{} + b{sign}({})", sum(&others), sum(&Vec::from_iter(inside)))
        } else {
            sum(&[others, with_b].concat())
        };
        match (text.replace("+ −", "− "), self.0.len()) {
            (_, 0) => "0".to_string(),
            (text, _) if common.is_one() => text,
            (text, 1) => format!("{text}/{common}"),
            (text, _) => format!("({text})/{common}"),
        }
    }
}

/// "mn + b(m + n)", "(n² + n)/2".
impl fmt::Display for Polynomial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(""))
    }
}

fn term(powers: Place, times: &Number, sign: &str) -> String {
    let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth((digit - b'0').into());
    let mut factors = Vec::from_iter(
        (!times.abs().is_one() || powers == [0; 3]).then(|| times.abs().to_string()),
    );
    for (letter, power) in LETTERS.into_iter().zip(powers) {
        match power {
            2.. if sign.is_empty() => factors.push(format!(
                "{letter}{}",
                String::from_iter(power.to_string().bytes().filter_map(raised))
            )),
            _ => factors.extend(vec![letter.to_string(); power]),
        }
    }
    format!("{}{}", if times.is_negative() { "−" } else { "" }, factors.join(sign))
}

/// The coefficients, lowest first, of the polynomial through some evenly spaced points.
fn coefficients(points: &[(usize, Number)]) -> Vec<Number> {
    // Newton's form: the kth difference, times a basis that is 0 at the first k points and 1 at the next.
    let spacing = points.get(1).map_or(1, |second| second.0 - points[0].0);
    let mut sum = vec![Number::zero(); points.len()];
    let mut differences = Vec::from_iter(points.iter().map(|(_, value)| value.clone()));
    let mut basis = vec![Number::one()];
    for (k, &(at, _)) in points.iter().enumerate() {
        sum.iter_mut().zip(&basis).for_each(|(total, part)| *total += part * &differences[0]);
        differences = differences.windows(2).map(|pair| &pair[1] - &pair[0]).collect();
        let mut next = vec![Number::zero(); k + 2];
        for (power, part) in basis.iter().enumerate() {
            next[power + 1] += part / whole((k + 1) * spacing);
            next[power] -= part * whole(at) / whole((k + 1) * spacing);
        }
        basis = next;
    }
    sum
}
