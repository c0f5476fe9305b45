//! The course's own exercises.

use std::path::Path;

use super::file::{File, place};
use super::{Question, no_such_question};
use crate::error::{Error, Result};
use crate::text::{self, clip};

const LESSONS: [&str; 11] = [
    include_str!("../../exercises/course/01.toml"),
    include_str!("../../exercises/course/02.toml"),
    include_str!("../../exercises/course/03.toml"),
    include_str!("../../exercises/course/04.toml"),
    include_str!("../../exercises/course/05.toml"),
    include_str!("../../exercises/course/06.toml"),
    include_str!("../../exercises/course/07.toml"),
    include_str!("../../exercises/course/08.toml"),
    include_str!("../../exercises/course/09.toml"),
    include_str!("../../exercises/course/10.toml"),
    include_str!("../../exercises/course/11.toml"),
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
        None => LESSONS.get(lesson.wrapping_sub(1)).ok_or_else(unknown)?.to_string(),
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
