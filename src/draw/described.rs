//! What stands for a picture where there is no renderer.

use serde::Serialize;

/// An element that holds the name of a drawing and its subject, for the page to draw.
#[derive(Clone, PartialEq, Eq, Serialize)]
pub struct Picture(String);

impl Picture {
    pub(super) fn described(drawing: &str, subject: &(impl Serialize + ?Sized)) -> Self {
        let json = serde_json::to_string(subject).expect("a subject holds only text and numbers");
        Self(format!("<frogs-picture>{drawing} {}</frogs-picture>", json.replace('<', "\\u003c")))
    }

    /// The element.
    pub fn html(&self) -> &str {
        &self.0
    }

    pub(crate) fn portable_html(&self) -> String {
        self.0.clone()
    }

    pub(super) fn size(&self) -> usize {
        self.0.len()
    }
}
