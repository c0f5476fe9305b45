//! The numbers and points that charts accept.

use crate::search::{Chance, Count};

/// A number to plot, and how it is written in the table of data.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web", derive(serde::Deserialize))]
pub struct Value {
    #[cfg_attr(feature = "web", serde(deserialize_with = "or_not_a_number"))]
    pub(in crate::draw) number: f64,
    pub(in crate::draw) text: String,
}

impl Value {
    /// Whether it is finite, with room to spare for an axis round it.
    pub(in crate::draw) fn is_plottable(&self) -> bool {
        self.number.abs() < 1e300
    }
}

/// JSON has `null` for a number that is not finite.
#[cfg(feature = "web")]
fn or_not_a_number<'de, D: serde::Deserializer<'de>>(json: D) -> Result<f64, D::Error> {
    Ok(<Option<f64> as serde::Deserialize>::deserialize(json)?.unwrap_or(f64::NAN))
}

/// Six figures at most, and a power of ten if the number is huge or tiny.
pub(in crate::draw) fn short(number: f64) -> String {
    let number: f64 = format!("{number:.5e}").parse().unwrap_or(number);
    if number == 0.0 {
        "0".to_string()
    } else if (1e-4..1e7).contains(&number.abs()) {
        number.to_string()
    } else {
        format!("{number:e}")
    }
}

/// Any of Rust's numbers, a [`Count`] or a [`Chance`].
#[diagnostic::on_unimplemented(message = "a chart cannot plot `{Self}`, which is not a number")]
pub trait Number {
    /// The number and its text.
    fn value(&self) -> Value;
}

macro_rules! numbers {
    ($($name:ty),+ => |$n:ident| $number:expr, $text:expr) => {$(
        impl Number for $name {
            fn value(&self) -> Value {
                let $n = self;
                Value { number: $number, text: $text }
            }
        }
    )+};
}

numbers!(u8, u16, u32, i8, i16, i32 => |n| f64::from(*n), n.to_string());
numbers!(u64, u128, usize, i64, i128, isize => |n| *n as f64, n.to_string());
numbers!(f32 => |n| f64::from(*n), short(f64::from(*n)));
numbers!(f64 => |n| *n, if n.fract() == 0.0 && n.abs() < 1e15 { n.to_string() } else { short(*n) });
numbers!(Count => |n| n.to_f64(), n.to_string());
numbers!(Chance => |n| n.to_f64(), n.to_string());

impl<T: Number> Number for &T {
    fn value(&self) -> Value {
        (**self).value()
    }
}

/// A tuple of `N` numbers, or a reference to one.
#[diagnostic::on_unimplemented(message = "each point must be a tuple of {N} numbers, not `{Self}`")]
pub trait Numbers<const N: usize> {
    /// Each number and its text.
    fn values(&self) -> [Value; N];
}

impl<X: Number, Y: Number> Numbers<2> for (X, Y) {
    fn values(&self) -> [Value; 2] {
        [self.0.value(), self.1.value()]
    }
}

impl<X: Number, Y: Number, Z: Number> Numbers<3> for (X, Y, Z) {
    fn values(&self) -> [Value; 3] {
        [self.0.value(), self.1.value(), self.2.value()]
    }
}

impl<T: Numbers<N>, const N: usize> Numbers<N> for &T {
    fn values(&self) -> [Value; N] {
        (**self).values()
    }
}

/// Where a bar stands: at a number, or over a name.
#[diagnostic::on_unimplemented(message = "a bar stands at a number or a name, not at `{Self}`")]
pub trait Foot {
    /// The number, or else the name.
    fn foot(&self) -> Result<Value, String>;
}

impl<T: Number> Foot for T {
    fn foot(&self) -> Result<Value, String> {
        Ok(self.value())
    }
}

macro_rules! names {
    ($($name:ty),+) => {$(
        impl Foot for $name {
            fn foot(&self) -> Result<Value, String> {
                Err(self.to_string())
            }
        }
    )+};
}

names!(&str, &&str, String, &String, char);

/// A number or a name with a height, or a reference to such a pair.
#[diagnostic::on_unimplemented(
    message = "each bar must be a pair, such as `(\"frogs\", 3)`, not `{Self}`"
)]
pub trait Bar {
    /// Its foot and its height.
    fn bar(&self) -> (Result<Value, String>, Value);
}

impl<X: Foot, Y: Number> Bar for (X, Y) {
    fn bar(&self) -> (Result<Value, String>, Value) {
        (self.0.foot(), self.1.value())
    }
}

impl<T: Bar> Bar for &T {
    fn bar(&self) -> (Result<Value, String>, Value) {
        (**self).bar()
    }
}
