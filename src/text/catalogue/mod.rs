//! The languages: one Fluent file for each, in `../languages/`.

#[cfg(not(playground))]
mod fluent;
#[cfg(test)]
mod tests;

#[cfg(not(playground))]
pub(crate) use fluent::{Catalogue, folded};

/// The Playground has no Fluent, and so only English.
#[cfg(playground)]
pub(crate) struct Catalogue;

#[cfg(playground)]
impl Catalogue {
    pub fn all() -> &'static [Self] {
        &[]
    }
    pub fn of(_: &str) -> Option<&'static Self> {
        None
    }
    pub fn voice(_: Option<&'static Self>) -> Option<super::voice::Voice> {
        None
    }
    pub fn code(&self) -> &'static str {
        ""
    }
    pub fn plain(&self, _: &str) -> Option<&str> {
        None
    }
    pub fn format<E>(
        &self,
        _: &str,
        _: &dyn Fn(&str) -> Result<String, E>,
    ) -> Option<Result<String, E>> {
        None
    }
}

#[cfg(playground)]
pub(crate) fn folded(text: &str) -> String {
    text.to_lowercase()
}
