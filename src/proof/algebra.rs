//! Decides whether two formulas in m, n and b are equal for all values.
//!
//! Their difference is a fraction. Its top is a sum of polynomials, each times a power such as 2ⁿ. With k such
//! powers and degree d, that obeys a linear recurrence of order k(d + 1) in each letter. So if it is zero for that
//! many values in a row of each letter, it is always zero.

use num_traits::{Signed, ToPrimitive, Zero};

use crate::error::{Error, Result};
use crate::notation::{Formula, Number, whole};

/// The most values of each letter at which a formula is worked out, for one, two and three letters.
const MAX_VALUES: [usize; 3] = [400, 20, 8];

/// The numbers of frogs, toads and gaps.
pub const LETTERS: [&str; 3] = ["m", "n", "b"];

/// A value for each of the letters.
pub type Place = [usize; 3];

pub fn axis(letter: &str) -> usize {
    LETTERS.iter().position(|known| *known == letter).expect("a formula is read in these letters")
}

pub fn value_at(formula: &Formula, place: Place) -> Result<Number> {
    formula.value(&|letter| Ok(whole(place[axis(letter)])))
}

/// Each place with `count` values of each letter, from `from` on. The smallest rows come first.
pub fn places(letters: &[&str], from: usize, count: usize) -> Vec<Place> {
    let values = |letter| from..from + if letters.contains(&letter) { count } else { 1 };
    let mut by_size = vec![Vec::new(); 3 * count];
    for m in values("m") {
        for n in values("n") {
            values("b").for_each(|b| by_size[(m - from) + (n - from) + (b - from)].push([m, n, b]));
        }
    }
    by_size.concat()
}

/// "n = 3", "m = 2, n = 1".
pub fn name(letters: &[&str], place: Place) -> String {
    Vec::from_iter(letters.iter().map(|letter| format!("{letter} = {}", place[axis(letter)])))
        .join(", ")
}

/// The smallest place at which they differ, or none if they never do. It is an error if that cannot be decided.
pub fn differ(a: &Formula, b: &Formula, letters: &[&str], from: usize) -> Result<Option<Place>> {
    let difference = Formula::Operation('-', Box::new([a.clone(), b.clone()]));
    let most = MAX_VALUES[letters.len() - 1];
    let order = fraction(&difference).map(|[top, _]| (top.degree + 1.0) * (top.powers + 1.0));
    let needed = order.filter(|&order| order <= most as f64).map(|order| order as usize);
    let mut verdict = needed.map(|_| None).ok_or_else(undecided);
    for place in places(letters, from, needed.unwrap_or(most)) {
        match value_at(&difference, place) {
            Ok(value) if value.is_zero() => {}
            Ok(_) => return Ok(Some(place)),
            Err(error) => verdict = verdict.and(Err(error)),
        }
    }
    verdict
}

pub fn undecided() -> Error {
    Error::input(say!("undecided", "It is too involved to be compared by algebra."))
}

/// Limits on a sum of polynomials: their degree, and how many have a power such as 2ⁿ beside them.
#[derive(Clone, Copy)]
struct Size {
    degree: f64,
    powers: f64,
}

impl Size {
    const NUMBER: Self = Self { degree: 0.0, powers: 0.0 };

    fn plus(self, other: Self) -> Self {
        Self { degree: self.degree.max(other.degree), powers: self.powers + other.powers }
    }

    fn times(self, other: Self) -> Self {
        let powers = (self.powers + 1.0) * (other.powers + 1.0) - 1.0;
        Self { degree: self.degree + other.degree, powers }
    }

    fn to_the(self, power: f64) -> Self {
        Self { degree: self.degree * power, powers: (self.powers + 1.0).powf(power) - 1.0 }
    }
}

/// The top and the bottom of a formula as one fraction. One such as nⁿ has no such form.
fn fraction(formula: &Formula) -> Option<[Size; 2]> {
    let (sign, [left, right]) = match formula {
        Formula::Number(_) => return Some([Size::NUMBER; 2]),
        Formula::Name(_) => return Some([Size { degree: 1.0, ..Size::NUMBER }, Size::NUMBER]),
        Formula::Operation(sign, sides) => (sign, &**sides),
    };
    let constant = |side: &Formula| side.value(&|name| Err(Error::input(name))).ok();
    let ([a, b], [c, d]) = (fraction(left)?, fraction(right)?);
    Some(match sign {
        '+' | '-' => [a.times(d).plus(c.times(b)), b.times(d)],
        '*' => [a.times(c), b.times(d)],
        '/' => [a.times(d), b.times(c)],
        _ => match constant(right) {
            Some(power) => {
                let size = power.abs().to_f64()?;
                if power.is_negative() { [b, a] } else { [a, b] }.map(|part| part.to_the(size))
            }
            None if right.is_linear() && !constant(left)?.is_zero() => {
                [Size { powers: 1.0, ..Size::NUMBER }, Size::NUMBER]
            }
            None => return None,
        },
    })
}
