//! Tables of text and numbers.

use std::fmt::Display;
use std::ops::Range;

/// A longer table shows only its first and last rows.
pub(super) const MAX_ROWS: usize = 300;

/// A table. Columns of numbers line up on the right.
///
/// ```
/// use frogs::draw::{Draw, Table};
///
/// let mut table = Table::new(["n", "moves"]).title("Shortest solutions");
/// for n in 1..=3 {
///     table.row((n, frogs::Puzzle::classic(n)?.solve()?.len()));
/// }
/// assert!(table.picture().html().contains("<td>15</td>"));
/// # Ok::<(), frogs::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web", derive(serde::Deserialize))]
pub struct Table {
    pub(super) title: Option<String>,
    pub(super) headings: Vec<String>,
    pub(super) rows: Vec<Vec<String>>,
    /// The index of the row before which some are left out, and how many.
    pub(super) left_out: Option<(usize, usize)>,
}

/// A tuple, array, slice or `Vec` of things that print.
#[diagnostic::on_unimplemented(
    message = "a row is a tuple, an array or a Vec of things that print",
    note = "write two pairs of brackets, as in `table.row((n, moves))`"
)]
pub trait Row {
    /// The text of each cell.
    fn cells(&self) -> Vec<String>;
}

impl<T: Display> Row for [T] {
    fn cells(&self) -> Vec<String> {
        self.iter().map(T::to_string).collect()
    }
}

impl<T: Display, const N: usize> Row for [T; N] {
    fn cells(&self) -> Vec<String> {
        self[..].cells()
    }
}

impl<T: Display> Row for Vec<T> {
    fn cells(&self) -> Vec<String> {
        self[..].cells()
    }
}

impl<R: Row + ?Sized> Row for &R {
    fn cells(&self) -> Vec<String> {
        (**self).cells()
    }
}

macro_rules! tuples_are_rows {
    () => {};
    ($first:ident $value:ident $($rest:ident $values:ident)*) => {
        impl<$first: Display, $($rest: Display),*> Row for ($first, $($rest),*) {
            fn cells(&self) -> Vec<String> {
                let ($value, $($values),*) = self;
                vec![$value.to_string(), $($values.to_string()),*]
            }
        }
        tuples_are_rows!($($rest $values)*);
    };
}

tuples_are_rows!(A a B b C c D d E e F f G g H h I i J j);

/// The middle part of `0..length` to leave out, so that at most `most` remain.
pub(super) fn middle(length: usize, most: usize) -> Range<usize> {
    let kept = (most / 4).max(1);
    if length <= most.max(2) { length..length } else { kept..length - kept }
}

impl Table {
    /// A table with these column headings and no rows yet.
    pub fn new(headings: impl IntoIterator<Item = impl Display>) -> Self {
        let headings = headings.into_iter().map(|heading| heading.to_string()).collect();
        Self { title: None, headings, rows: Vec::new(), left_out: None }
    }

    /// Gives the table a title.
    #[must_use]
    pub fn title(mut self, title: impl Display) -> Self {
        self.title = Some(title.to_string());
        self
    }

    /// Adds a row: a tuple of up to ten values, an array or a `Vec`.
    pub fn row(&mut self, cells: impl Row) {
        self.rows.push(cells.cells());
    }

    /// Fills an empty table with `length` rows. Only those that will be shown are made, in order.
    pub(super) fn filled(
        mut self,
        length: usize,
        row: &mut dyn FnMut(usize) -> Vec<String>,
    ) -> Self {
        let gap = middle(length, MAX_ROWS);
        self.rows = (0..gap.start).chain(gap.end..length).map(row).collect();
        self.left_out = (!gap.is_empty()).then_some((gap.start, gap.len()));
        self
    }
}

draws!(Table, |it| drawn!(table, it));
