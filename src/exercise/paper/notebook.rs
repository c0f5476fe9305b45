//! A pupil's evcxr notebook.

use serde_json::json;

use crate::error::Result;
use crate::exercise::Exercise;
use crate::text::escape;

impl Exercise {
    /// A notebook whose cells check a pupil's answers. It neither holds nor shows the right ones.
    ///
    /// It runs from any folder, in the kernel that `frogs lab` and `frogs setup` provide.
    pub fn notebook(&self) -> Result<String> {
        let label = match self.label() {
            "" => String::new(),
            label => format!("<p><b>{} {}</b></p>", self.phrase("sheet"), escape(label)),
        };
        // Jupyter typesets what is between dollar signs, which `escape` keeps from the `span` below.
        let introduction = self.introduction(|formula| escape(formula.whole))?;
        // One line of HTML, so that Jupyter does not read the teacher's words as Markdown again.
        let opening = format!(
            "<div dir=\"{}\"><h1>{}</h1>{label}{}<p>{}</p></div>",
            self.file.dir(),
            escape(self.title()),
            introduction.replace('\n', "&#10;").replace('$', "<span>$</span>"),
            self.phrase("notebook"),
        );
        let toml = self.file.for_pupils().to_toml();
        let set_up = format!("let sheet = frogs::exercise::Exercise::from_toml({toml:?})?;");
        let questions =
            (1..=self.questions.len()).map(|n| format!("sheet.question({n})?.answer(\"\")"));
        let code = [set_up].into_iter().chain(questions).zip(2..).map(|(source, number)| {
            json!({
                "cell_type": "code",
                "execution_count": null,
                "id": format!("cell-{number}"),
                "metadata": {},
                "outputs": [],
                "source": [source],
            })
        });
        let first =
            json!({ "cell_type": "markdown", "id": "cell-1", "metadata": {}, "source": [opening] });
        let notebook = json!({
            "cells": Vec::from_iter([first].into_iter().chain(code)),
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
