//! Exact numbers that never overflow: counts of routes, and chances.

use std::fmt;

use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};

/// A whole number of any size. It compares with `u64`, and serde writes it as a decimal string.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        self.0.to_u64()
    }

    /// The nearest floating-point number, for plotting.
    pub(crate) fn to_f64(&self) -> f64 {
        self.0.to_f64().unwrap_or(f64::INFINITY)
    }
}

impl PartialEq<u64> for Count {
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl From<Count> for String {
    fn from(count: Count) -> Self {
        count.to_string()
    }
}

impl TryFrom<String> for Count {
    type Error = crate::error::Error;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        let refuse = |_| {
            Self::Error::input(format!("`{}` is not a whole number.", crate::text::clip(&digits)))
        };
        digits.parse().map(Self).map_err(refuse)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An exact probability. It prints in lowest terms, as `1/8`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chance(pub(crate) Ratio<BigUint>);

impl Chance {
    /// The nearest floating-point number, for plotting.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().unwrap_or(0.0)
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}

debug_as_display!(Count, Chance);
