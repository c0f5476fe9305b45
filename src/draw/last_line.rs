//! Pictures for the last line of a notebook cell, where evcxr would print text.
//!
//! evcxr finds no picture in a `Result`, in a line that uses up a variable, or in a graph whose
//! positions lack `Display`. The kernel of `frogs` puts in [`last_line!`](crate::last_line) then.
//! A trait with `evcxr_display` would not do: evcxr gives that up on a line that uses up a variable.

use std::any::Any;
use std::fmt::Debug;

use super::Draw;
use crate::error::Error;
use crate::search::Graph;

/// Shows the value's picture and gives an empty string, or else gives its `Debug` form.
#[doc(hidden)]
#[macro_export]
macro_rules! last_line {
    ($value:expr) => {
        match &$value {
            value => {
                #[allow(unused_imports)]
                use $crate::draw::last_line::{Drawn as _, Labelled as _, Written as _};
                // Rust takes off one `&` at a time, and calls the first of the three that fits.
                let shown = (&&&$crate::draw::last_line::Value(value)).try_to_show();
                if shown { ::std::string::String::new() } else { ::std::format!("{value:?}") }
            }
        }
    };
}

/// Shows the moves that led to an error, if it is an illegal move.
pub fn show_board(error: &dyn Any) {
    if let Some(Error { played: Some(route), .. }) = error.downcast_ref() {
        route.evcxr_display();
    }
}

/// Something that may have a picture.
pub trait MayShow {
    /// Shows it, and says whether there was one.
    fn show_if_any(&self) -> bool;
}

impl<T: Draw> MayShow for T {
    fn show_if_any(&self) -> bool {
        self.picture().evcxr_display();
        true
    }
}

impl<T: MayShow, E: Any> MayShow for Result<T, E> {
    fn show_if_any(&self) -> bool {
        self.as_ref().inspect_err(|error| show_board(*error)).is_ok_and(T::show_if_any)
    }
}

impl<T: MayShow> MayShow for Option<T> {
    fn show_if_any(&self) -> bool {
        self.as_ref().is_some_and(T::show_if_any)
    }
}

/// The value of a last line.
pub struct Value<'a, T: ?Sized>(pub &'a T);

/// The first choice: the value's own picture.
pub trait Drawn {
    /// Says whether it showed a picture.
    fn try_to_show(&self) -> bool;
}

impl<T: MayShow> Drawn for &&Value<'_, T> {
    fn try_to_show(&self) -> bool {
        self.0.show_if_any()
    }
}

/// The second: a graph, with its positions as `Debug` writes them.
pub trait Labelled {
    /// Says whether it showed a picture.
    fn try_to_show(&self) -> bool;
}

impl<P: Debug> Labelled for &Value<'_, Graph<P>> {
    fn try_to_show(&self) -> bool {
        self.0.labelled(|position| format!("{position:?}")).show_if_any()
    }
}

impl<P: Debug, E> Labelled for &Value<'_, Result<Graph<P>, E>> {
    fn try_to_show(&self) -> bool {
        self.0.as_ref().is_ok_and(|graph| Labelled::try_to_show(&&Value(graph)))
    }
}

/// The last: no picture.
pub trait Written {
    /// Says that it showed none.
    fn try_to_show(&self) -> bool {
        false
    }
}

impl<T: ?Sized> Written for Value<'_, T> {}
