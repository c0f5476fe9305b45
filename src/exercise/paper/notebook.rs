//! A pupil's evcxr notebook.

use serde_json::{Value, json};

use crate::draw::html::escape;
use crate::error::Result;
use crate::exercise::Exercise;
use crate::exercise::file::Writing;

impl Exercise {
    /// A notebook whose cells check a pupil's answers. It neither holds nor shows the right ones.
    ///
    /// It runs from any folder, in the kernel that `frogs lab` and `frogs setup` provide.
    pub fn portable_notebook(&self) -> Result<String> {
        self.notebook_after("")
    }

    /// Like [`portable_notebook`](Self::portable_notebook), but it loads the library itself, for a stock evcxr.
    ///
    /// `library` is the folder of this library, as seen from the notebook's own.
    pub fn notebook(&self, library: &str) -> Result<String> {
        self.notebook_after(&format!(
            ":dep frogs = {{ path = {}, default-features = false, features = [\"plot\"] }}\n",
            Value::from(library)
        ))
    }

    fn notebook_after(&self, commands: &str) -> Result<String> {
        let label = match self.label() {
            "" => String::new(),
            label => format!("<p><b>{} {}</b></p>", self.phrase("sheet"), escape(label)),
        };
        // One line of HTML, so that Jupyter does not read the teacher's words as Markdown again.
        let opening = format!(
            "<div dir=\"{}\"><h1>{}</h1>{label}{}<p>{}</p></div>",
            if self.file.direction == Some(Writing::Rtl) { "rtl" } else { "ltr" },
            escape(self.title()),
            self.introduction()?.replace('\n', "&#10;").replace('$', "<span>$</span>"),
            self.phrase("notebook"),
        );
        let set_up = format!(
            "{commands}let sheet = frogs::exercise::Exercise::from_toml({:?})?;",
            self.file.for_pupils().to_toml(),
        );
        let questions =
            (1..=self.questions.len()).map(|n| format!("sheet.question({n})?.answer(\"\")"));
        let cell = |(index, source): (usize, String)| {
            let (id, source) =
                (format!("cell-{}", index + 1), Vec::from_iter(source.split_inclusive('\n')));
            match index {
                0 => json!({ "cell_type": "markdown", "id": id, "metadata": {}, "source": source }),
                _ => json!({
                    "cell_type": "code",
                    "execution_count": null,
                    "id": id,
                    "metadata": {},
                    "outputs": [],
                    "source": source,
                }),
            }
        };
        let cells: Vec<Value> =
            [opening, set_up].into_iter().chain(questions).enumerate().map(cell).collect();
        let notebook = json!({
            "cells": cells,
            "metadata": {
                "kernelspec": { "display_name": "Rust", "language": "rust", "name": "rust" },
                "language_info": { "codemirror_mode": "rust", "file_extension": ".rs", "name": "Rust" },
            },
            "nbformat": 4,
            "nbformat_minor": 5,
        });
        Ok(format!("{notebook:#}\n"))
    }
}
