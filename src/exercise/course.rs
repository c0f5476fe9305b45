//! The course's own exercises.

use std::path::Path;

use super::file::{File, place};
use super::{Question, no_such_question};
use crate::error::{Error, Result};
use crate::text::{self, clip};

const LESSONS: [(usize, &str); 13] = [
    (1, include_str!("../../exercises/course/01.toml")),
    (2, include_str!("../../exercises/course/02.toml")),
    (3, include_str!("../../exercises/course/03.toml")),
    (4, include_str!("../../exercises/course/04.toml")),
    (5, include_str!("../../exercises/course/05.toml")),
    (6, include_str!("../../exercises/course/06.toml")),
    (7, include_str!("../../exercises/course/07.toml")),
    (8, include_str!("../../exercises/course/08.toml")),
    (9, include_str!("../../exercises/course/09.toml")),
    (10, include_str!("../../exercises/course/10.toml")),
    (11, include_str!("../../exercises/course/11.toml")),
    (13, include_str!("../../exercises/course/13.toml")),
    (14, include_str!("../../exercises/course/14.toml")),
];

/// A question of the course: `"2.1"` is the first of lesson 2. Only that question is computed.
///
/// If the variable `FROGS_EXERCISES` names a folder, as it does in the kernel of `frogs`, the question
/// is read from `02.toml` there. So a teacher's change shows the next time that the cell is run.
///
/// ```
/// use frogs::exercise::{Grade, exercise};
///
/// assert_eq!(exercise("2.1")?.answer("").grade(), Grade::Blank);
/// # Ok::<(), frogs::Error>(())
/// ```
pub fn exercise(label: &str) -> Result<Question> {
    let numbers =
        |(lesson, number): (&str, &str)| Some((lesson.parse().ok()?, number.parse().ok()?));
    let unknown = || {
        Error::input(format!(
            "There is no exercise `{}`. Write the lesson and the question, as in \"2.1\".",
            clip(label)
        ))
    };
    let (lesson, number): (usize, usize) =
        label.trim().split_once('.').and_then(numbers).ok_or_else(unknown)?;
    let toml = &match std::env::var_os("FROGS_EXERCISES") {
        Some(folder) => text::open(Path::new(&folder).join(format!("{lesson:02}.toml")))?,
        None => LESSONS.iter().find(|one| one.0 == lesson).ok_or_else(unknown)?.1.to_string(),
    };
    let ask = || {
        let file = File::from_toml(toml)?;
        if !(1..=file.questions.len()).contains(&number) {
            return Err(no_such_question(number, file.questions.len()));
        }
        let label = format!("{lesson}.{number}");
        Question::new(&file, &file.questions[number - 1], label, &mut Vec::new())
            .map_err(|error| error.at(place(toml, number - 1)))
    };
    ask().map_err(|error| error.at(format_args!("Lesson {lesson}")))
}
