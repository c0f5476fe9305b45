//! Reading and writing `.ipynb` files, keeping every field that is not ours.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value, json};

use crate::system::files;

/// What Jupyter's lists call our kernel. A notebook that said otherwise would change as it opened.
pub const KERNEL: &str = "Rust (frogs)";

/// A notebook in Jupyter's format 4.
#[derive(Clone, Deserialize, Serialize)]
pub struct Notebook {
    #[serde(skip)]
    pub path: PathBuf,
    /// The file as it was when it was read.
    #[serde(skip)]
    pub as_read: String,
    pub cells: Vec<Cell>,
    #[serde(default)]
    metadata: Map<String, Value>,
    nbformat: u32,
    #[serde(default)]
    nbformat_minor: u32,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Cell {
    #[serde(rename = "cell_type")]
    pub kind: Kind,
    pub source: Text,
    #[serde(default)]
    id: String,
    #[serde(default)]
    pub metadata: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outputs: Option<Vec<Output>>,
    #[serde(flatten)]
    pub rest: Map<String, Value>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Markdown,
    Code,
    Raw,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(tag = "output_type", rename_all = "snake_case")]
pub enum Output {
    Stream { name: String, text: Text },
    ExecuteResult(Bundle),
    DisplayData(Bundle),
    Error { ename: String, evalue: String, traceback: Vec<String> },
}

/// One value in one or more forms, by MIME type.
#[derive(Clone, Deserialize, Serialize)]
pub struct Bundle {
    data: BTreeMap<String, Value>,
    #[serde(default)]
    metadata: Map<String, Value>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

/// Text, which a notebook stores as a list of lines or as one string.
#[derive(Clone)]
pub struct Text(pub String);

impl Text {
    fn from_json(value: &Value) -> Option<Self> {
        match value {
            Value::String(text) => Some(Self(text.clone())),
            Value::Array(lines) => lines.iter().map(Value::as_str).collect::<Option<_>>().map(Self),
            _ => None,
        }
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(&Value::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("expected text or a list of lines"))
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.split_inclusive('\n'))
    }
}

impl Bundle {
    /// Each MIME type with its content.
    pub fn forms(&self) -> impl Iterator<Item = (&str, String)> {
        self.data.iter().map(|(mime, value)| {
            let text = Text::from_json(value).map_or_else(|| value.to_string(), |text| text.0);
            (mime.as_str(), text)
        })
    }

    fn split_lines(&mut self) {
        for (mime, value) in &mut self.data {
            if let Some(text) = Text::from_json(value).filter(|_| !mime.ends_with("json")) {
                *value = json!(text);
            }
        }
    }
}

impl Cell {
    pub fn outputs(&self) -> &[Output] {
        self.outputs.as_deref().unwrap_or_default()
    }

    pub fn is_for_teachers(&self) -> bool {
        self.has_tag("teacher")
    }

    pub fn has_tag(&self, wanted: &str) -> bool {
        let tags = self.metadata.get("tags").and_then(Value::as_array);
        tags.is_some_and(|tags| tags.iter().any(|tag| tag == wanted))
    }

    /// Stores a code cell's outputs, and its place in the run if it has run.
    pub fn store(&mut self, mut outputs: Vec<Output>, count: Option<usize>) {
        for output in &mut outputs {
            if let Output::ExecuteResult(bundle) = output {
                bundle.rest.insert("execution_count".into(), json!(count));
            }
            if let Output::ExecuteResult(bundle) | Output::DisplayData(bundle) = output {
                bundle.split_lines();
            }
        }
        self.outputs = Some(outputs);
        self.rest.insert("execution_count".into(), json!(count));
        for passing in ["execution", "ExecuteTime", "collapsed", "scrolled", "trusted"] {
            self.metadata.remove(passing);
        }
    }
}

impl Notebook {
    pub fn read(path: &Path) -> Result<Self> {
        let as_read = std::fs::read_to_string(path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let notebook: Self = serde_json::from_str(as_read.trim_start_matches('\u{feff}'))
            .with_context(|| format!("{} is not a Jupyter notebook", path.display()))?;
        ensure!(
            notebook.nbformat == 4,
            "{} is in notebook format {}, and only format 4 can be read",
            path.display(),
            notebook.nbformat
        );
        Ok(Self { path: std::path::absolute(path)?, as_read, ..notebook })
    }

    /// The file's name, such as `02-counting.ipynb`.
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// The file's name without `.ipynb`, which is also its page's name in the book.
    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into()
    }

    /// The number that the file's name starts with, which is the lesson's.
    pub fn number(&self) -> Option<u32> {
        self.name().split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    }

    /// The `# Title` that the first cell opens with.
    pub fn title(&self) -> Result<&str> {
        let first = self.cells.first().filter(|cell| cell.kind == Kind::Markdown);
        first
            .and_then(|cell| cell.source.0.trim_start().lines().next()?.strip_prefix("# "))
            .map(str::trim)
            .with_context(|| {
                format!("{} must open with a Markdown cell that starts `# Title`", self.name())
            })
    }

    /// The notebook as a reader downloads it. The teacher's notes are folded, and the teacher's
    /// code, which Jupyter cannot fold, is left out.
    pub fn for_reader(&self) -> Self {
        let mut copy = self.clone();
        copy.cells.retain(|cell| cell.kind == Kind::Markdown || !cell.is_for_teachers());
        for cell in copy.cells.iter_mut().filter(|cell| cell.is_for_teachers()) {
            cell.source.0 = folded_for_teachers(&cell.source.0);
        }
        copy
    }

    /// The same, with no outputs.
    pub fn for_learner(&self) -> Self {
        let mut copy = self.for_reader();
        for cell in copy.cells.iter_mut().filter(|cell| cell.kind == Kind::Code) {
            cell.store(Vec::new(), None);
        }
        copy
    }

    /// The folder that the notebook's relative paths start from.
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// The code cells, each with its index among all the cells.
    pub fn code(&self) -> impl Iterator<Item = (usize, &Cell)> {
        self.cells.iter().enumerate().filter(|(_, cell)| cell.kind == Kind::Code)
    }

    /// The notebook as JupyterLab would save it, naming the Rust kernel, with an id on every cell.
    pub fn to_json(&self) -> Result<String> {
        let mut notebook = self.clone();
        notebook.nbformat_minor = notebook.nbformat_minor.max(5);
        notebook.metadata.insert(
            "kernelspec".into(),
            json!({"display_name": KERNEL, "language": "rust", "name": "rust"}),
        );
        notebook.metadata.insert(
            "language_info".into(),
            json!({
                "codemirror_mode": "rust", "file_extension": ".rs", "mimetype": "text/rust",
                "name": "Rust", "pygments_lexer": "rust", "version": "",
            }),
        );
        let mut taken = HashSet::new();
        for cell in &mut notebook.cells {
            while cell.id.is_empty() || !taken.insert(cell.id.clone()) {
                cell.id = files::digest(format!("{}{}", cell.id, cell.source.0));
            }
        }
        let mut value = serde_json::to_value(notebook)?;
        value.sort_all_objects();
        let mut bytes = Vec::new();
        let layout = serde_json::ser::PrettyFormatter::with_indent(b" ");
        value.serialize(&mut serde_json::Serializer::with_formatter(&mut bytes, layout))?;
        Ok(String::from_utf8(bytes)? + "\n")
    }
}

/// Folds a teacher's note, unless its author has.
pub fn folded_for_teachers(markdown: &str) -> String {
    if markdown.trim_start().starts_with("<details") {
        return markdown.to_owned();
    }
    format!("<details><summary>For the teacher</summary>\n\n{markdown}\n\n</details>")
}
