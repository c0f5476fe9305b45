//! A pupil's evcxr notebook.

use serde_json::{Value, json};

use crate::error::Result;
use crate::exercise::Exercise;
use crate::exercise::file::Writing;
use crate::text::escape;

/// The notebook, with these commands to evcxr first.
pub(super) fn after(sheet: &Exercise, commands: &str) -> Result<String> {
    let label = match sheet.label() {
        "" => String::new(),
        label => format!("<p><b>{} {}</b></p>", sheet.phrase("sheet"), escape(label)),
    };
    // Jupyter typesets what is between dollar signs, which `escape` keeps from the `span` below.
    let introduction = sheet.introduction_with(|formula| escape(formula.whole))?;
    // One line of HTML, so that Jupyter does not read the teacher's words as Markdown again.
    let opening = format!(
        "<div dir=\"{}\"><h1>{}</h1>{label}{}<p>{}</p></div>",
        if sheet.file.direction == Some(Writing::Rtl) { "rtl" } else { "ltr" },
        escape(sheet.title()),
        introduction.replace('\n', "&#10;").replace('$', "<span>$</span>"),
        sheet.phrase("notebook"),
    );
    let set_up = format!(
        "{commands}let sheet = frogs::exercise::Exercise::from_toml({:?})?;",
        sheet.file.for_pupils().to_toml(),
    );
    let questions =
        (1..=sheet.questions.len()).map(|n| format!("sheet.question({n})?.answer(\"\")"));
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
