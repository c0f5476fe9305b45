//! What a heading of an answer table says that its column holds.

use crate::exercise::ask::Wanted;
use crate::exercise::sheets::squeezed;
use crate::exercise::{Exercise, Question};
use crate::text::folded;

const NAMES: &str = "name names pupil student learner child pupilname pupilsname studentname \
    studentsname nameofpupil nameofstudent firstandlastname nameandsurname who whoareyou name1 name2 \
    nom nombre nome naam";
/// A form's question may have these round the word "name".
const POLITE: &str = "enter full here is please type what whats write your";
const PARTS_OF_NAMES: &str = "firstname forename givenname lastname surname familyname";
const EMAILS: &str = "email emailaddress mail";
const IDS: &str = "id idnumber studentid pupilid studentnumber studentno candidatenumber \
    matriculationnumber sisuserid";
const USERNAMES: &str = "username userid login";
const SHEETS: &str = "sheet variant tier version label sheetlabel";
/// A quiz form adds such columns beside each question's own.
const NOT_ANSWERS: [&str; 7] = ["score", "points", "feedback", "comment", "mark", "marks", "grade"];

#[derive(Clone, PartialEq)]
pub(super) enum Column {
    Name,
    PartOfName,
    Email,
    Id,
    Username,
    Sheet,
    /// The answer to the question with this number.
    Numbered(usize),
    /// The teacher's mark for the question with this number.
    MarkFor(usize),
    /// Marks that a quiz has given already.
    Marks,
    /// The answer to the question with this prompt or subject.
    Called(String),
    Other,
}

impl Question {
    /// Whether a squeezed heading is this question's prompt, or a word such as `route` or `jumps`.
    pub(super) fn is_called(&self, heading: &str) -> bool {
        let words: &[&str] = match &self.0.wanted {
            Wanted::Route { .. } => &["route", "solution", "yourroute", "yoursolution"],
            Wanted::Number { quantity, .. } => &[quantity.name().unwrap_or("?")],
            _ => &[&self.spec().kind.name()],
        };
        !heading.is_empty()
            && words.iter().chain([&self.0.prompt.as_str()]).any(|word| squeezed(word) == heading)
    }
}

/// The sort of each column. Where `Response 1` holds the answers, `Question 1` holds the prompt.
pub(super) fn columns(headings: &[String], exercise: &Exercise) -> Vec<Column> {
    let mut columns: Vec<Column> = headings.iter().map(|one| column(one, exercise)).collect();
    let is_response = |heading: &String| squeezed(heading).starts_with("response");
    if headings.iter().zip(&columns).any(|(one, column)| is_response(one) && column.is_answer()) {
        let others = headings.iter().zip(&mut columns).filter(|(one, _)| !is_response(one));
        others
            .filter(|(_, column)| column.is_answer())
            .for_each(|(_, column)| *column = Column::Other);
    }
    // Microsoft Forms numbers its rows under `ID`.
    if headings.iter().any(|heading| squeezed(heading) == "completiontime")
        && squeezed(&headings[0]) == "id"
    {
        columns[0] = Column::Other;
    }
    columns
}

fn column(heading: &str, exercise: &Exercise) -> Column {
    let word = squeezed(heading);
    let is_polite = |part: &String| POLITE.split(' ').any(|polite| polite == part);
    let core: String =
        heading.split_whitespace().map(squeezed).filter(|part| !is_polite(part)).collect();
    let is = |words: &str, key: &str| {
        let catalogue = exercise.file.catalogue();
        let theirs =
            catalogue.and_then(|it| it.plain(&format!("headings-{key}"))).unwrap_or_default();
        !word.is_empty()
            && (theirs.split(',').any(|known| folded(&squeezed(known)) == folded(&word))
                || words.split_whitespace().any(|known| {
                    known == word || known == core || Some(known) == word.strip_prefix("your")
                })
                || squeezed(exercise.file.phrase(key)) == word)
    };
    let lower = heading.to_lowercase();
    let starts = [
        &exercise.file.phrase("question").to_lowercase(),
        "question",
        "answer",
        "response",
        "q",
        "",
    ];
    let numbered = starts.iter().find_map(|start| {
        let rest = lower.strip_prefix(start)?.trim_start_matches([' ', '_', '.', '#', '-']);
        let digits = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len());
        let (number, after) = rest.split_at(digits);
        let stands_out = !start.is_empty()
            || after.is_empty()
            || (after.starts_with(['.', ')', ':']) && !after[1..].starts_with(char::is_numeric));
        let is_extra = NOT_ANSWERS.contains(&&squeezed(after)[..])
            || NOT_ANSWERS.iter().any(|extra| after.ends_with(&format!("[{extra}]")));
        let number = number.parse().ok().filter(|number| (1..=100).contains(number))?;
        // `Q. 1 /5.00` is out of five.
        let out_of = after.trim_start().strip_prefix('/').map(|most| most.trim().replace(',', "."));
        match out_of.is_some_and(|most| most.parse::<f64>().is_ok()) {
            true => stands_out.then_some(Column::Marks),
            false if ["mark", "marks"].contains(&&squeezed(after)[..]) => {
                stands_out.then_some(Column::MarkFor(number))
            }
            false => (stands_out && !is_extra).then_some(Column::Numbered(number)),
        }
    });
    match numbered {
        _ if is(NAMES, "name") => Column::Name,
        _ if is(PARTS_OF_NAMES, "surname") => Column::PartOfName,
        _ if is(EMAILS, "email") => Column::Email,
        _ if is(IDS, "id") => Column::Id,
        _ if is(USERNAMES, "") => Column::Username,
        _ if is(SHEETS, "sheet") => Column::Sheet,
        Some(column) => column,
        None if exercise.questions.iter().any(|question| question.is_called(&word)) => {
            Column::Called(word)
        }
        None if exercise.questions.len() == 1 && is("answer answers moves", "answer") => {
            Column::Numbered(1)
        }
        None => Column::Other,
    }
}

impl Column {
    pub fn is_answer(&self) -> bool {
        matches!(self, Self::Numbered(_) | Self::Called(_))
    }

    pub fn is_name(&self) -> bool {
        matches!(self, Self::Name | Self::PartOfName | Self::Email | Self::Id | Self::Username)
    }
}
