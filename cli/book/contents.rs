//! The lessons in their groups, as `lessons.toml` orders them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::course::notebook::Notebook;

/// The group of the notebooks that the file does not name.
const OTHERS: &str = "More lessons";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Contents {
    #[serde(rename = "group")]
    pub groups: Vec<Group>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    /// Only a course with no groups of its own has none.
    pub title: Option<String>,
    pub lessons: Vec<Lesson>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    file: String,
    #[serde(default)]
    needs: Vec<u32>,
    #[serde(default)]
    reaches: String,
    /// Its place among the notebooks.
    #[serde(skip)]
    pub index: usize,
}

impl Contents {
    /// Each of the notebooks once. `pages` is the folder of the file, which may be missing.
    pub fn read(pages: &Path, notebooks: &[Notebook]) -> Result<Self> {
        let path = pages.join("lessons.toml");
        let read = || anyhow::Ok(toml::from_str(&fs::read_to_string(&path)?)?);
        let mut contents = if path.exists() { read() } else { Ok(Self::default()) }
            .with_context(|| format!("cannot read {}", path.display()))?;
        let lessons = notebooks.iter().map(|it| Lesson { file: it.stem(), ..Lesson::default() });
        contents.groups.push(Group { title: None, lessons: lessons.collect() });
        let mut left = Vec::from_iter(notebooks.iter().map(Notebook::stem).zip(0..));
        for group in &mut contents.groups {
            group.lessons.retain_mut(|lesson| {
                lesson.needs.retain(|&need| notebooks.iter().any(|it| it.number() == Some(need)));
                let stem = lesson.file.trim_end_matches(".ipynb");
                let at = left.iter().position(|(other, _)| other == stem);
                at.map(|at| lesson.index = left.remove(at).1).is_some()
            });
        }
        contents.groups.retain(|group| !group.lessons.is_empty());
        if let [_, .., last] = &mut contents.groups[..] {
            last.title.get_or_insert(OTHERS.into());
        }
        Ok(contents)
    }

    /// A Markdown table for each group, with links to the notebooks in `folder`.
    pub fn tables(&self, notebooks: &[Notebook], folder: &str) -> Result<String> {
        let row = |cells: [&str; 3]| {
            format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
        };
        let mut tables = String::new();
        for group in &self.groups {
            let title = group.title.as_deref().unwrap_or("Lesson");
            tables += &format!("\n{}|---|---|---|\n", row([title, "Reaches", "Needs"]));
            for lesson in &group.lessons {
                let notebook = &notebooks[lesson.index];
                let number = notebook.number().map(|it| format!("{it}. ")).unwrap_or_default();
                let address = folder.to_owned() + &notebook.name().replace(' ', "%20");
                let link = format!("[{number}{}]({address})", notebook.title()?);
                let needs = Vec::from_iter(lesson.needs.iter().map(u32::to_string)).join(", ");
                tables += &row([&link, &lesson.reaches, &needs]);
            }
        }
        Ok(tables)
    }
}

#[test]
fn the_readme_lists_every_lesson_after_those_that_it_needs() {
    let course = crate::course::Course::around(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap();
    let notebooks = course.notebooks().unwrap();
    let contents = Contents::read(&course.book().join("src"), &notebooks).unwrap();
    let tables = contents.tables(&notebooks, "notebooks/").unwrap();
    let readme = fs::read_to_string(course.root().join("README.md")).unwrap();
    assert!(readme.contains(&tables), "README.md should have:\n{tables}");
    let mut read = Vec::new();
    for lesson in contents.groups.iter().flat_map(|group| &group.lessons) {
        let is_prepared = lesson.needs.iter().all(|need| read.contains(need));
        assert!(is_prepared && !lesson.reaches.is_empty(), "{}", lesson.file);
        read.extend(notebooks[lesson.index].number());
    }
}
