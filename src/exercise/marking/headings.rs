//! What a heading of an answer table says that its column holds.

use std::collections::BTreeMap;
use std::fmt;

use crate::exercise::ask::Wanted;
use crate::exercise::sheets::squeezed;
use crate::exercise::{Exercise, Question};
use crate::text::{Catalogue, folded};

/// Each role with its English headings, and the key under which a language lists its own.
const KNOWN: [(Role, &str, &str); 9] = [
    (Role::Name, "name", NAMES),
    (Role::PartOfName, "surname", "firstname forename givenname lastname surname familyname"),
    (Role::Email, "email", "email emailaddress mail"),
    (Role::Id, "id", IDS),
    (Role::Username, "username", "username userid login"),
    (Role::Sheet, "sheet", "sheet variant tier version label sheetlabel"),
    (Role::Notes, "notes", "notes"),
    (Role::Marks, "marks", "right outof pointsoutof ncorrect nincorrect attempt"),
    (Role::Prompt, "question", "question"),
];
const NAMES: &str = "name names pupil student learner child pupilname pupilsname studentname \
    studentsname nameofpupil nameofstudent firstandlastname nameandsurname who whoareyou name1 name2 \
    nome naam";
const IDS: &str = "id idnumber studentid pupilid studentnumber studentno candidatenumber \
    matriculationnumber sisuserid";
/// A form's question may have these round the word "name".
const POLITE: &str = "enter full here is please type what whats write your";
/// A quiz form adds such columns beside each question's own.
const NOT_ANSWERS: [&str; 7] = ["score", "points", "feedback", "comment", "mark", "marks", "grade"];

/// A number is that of a question.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Name,
    PartOfName,
    Email,
    Id,
    Username,
    Sheet,
    Answer(usize),
    /// The teacher's mark.
    Mark(usize),
    /// These three are what an earlier marking wrote.
    Grade(usize),
    Comment(usize),
    Notes,
    /// Marks that a quiz has given already.
    Marks,
    /// The question that the answer beside it is to.
    Prompt,
    /// An answer whose heading has a question's words, but no number.
    Called,
    Copied,
    Other,
}

/// What stands before the number in a heading.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lead {
    /// `q1`, as this program writes it.
    Own,
    Question,
    Answer,
    /// As in `1` or `4417: How many?`.
    Nothing,
}

#[derive(Clone)]
pub(super) struct Column {
    /// Its heading, with its place if another has the same.
    pub name: String,
    pub role: Role,
    pub lead: Option<Lead>,
    /// The keys of the whole heading, and of what follows its number.
    pub words: [String; 2],
    /// Whether the teacher gave it its role.
    pub is_chosen: bool,
    /// Whether only some rows may have it: those with its name as a prompt, or with no prompt.
    pub is_paired: bool,
}

/// Only the letters and digits, without capitals or accents.
pub(super) fn key(text: &str) -> String {
    squeezed(&folded(text))
}

impl Question {
    /// The keys of its prompt, alone and as it is printed.
    pub(super) fn prompts(&self) -> Vec<String> {
        vec![key(&self.0.prompt), key(&self.0.prompt) + &key(&self.0.form)]
    }

    /// Words such as `route` or `jumps`.
    pub(super) fn subjects(&self) -> Vec<String> {
        match &self.0.wanted {
            Wanted::Route { .. } => {
                ["route", "solution", "yourroute", "yoursolution"].map(key).to_vec()
            }
            Wanted::Number { quantity, .. } => Vec::from_iter(quantity.name().map(key)),
            _ => vec![key(&self.spec().kind.name())],
        }
    }
}

/// The headings that are understood: those of every language, and the exercise's own.
pub(super) struct Headings {
    roles: BTreeMap<String, Role>,
    answers: Vec<String>,
}

impl Headings {
    pub fn of(exercise: &Exercise) -> Self {
        let all = |id: &str, english: &str| {
            let ids = [id.to_string(), format!("headings-{id}")];
            let theirs =
                Catalogue::all().iter().flat_map(|it| ids.iter().flat_map(|id| it.plain(id)));
            let theirs = theirs.chain([exercise.file.phrase(id)]).flat_map(|list| list.split(','));
            Vec::from_iter(theirs.chain(english.split_whitespace()).map(key))
        };
        let answers = all("answer", "answer answers response");
        let mut roles = BTreeMap::new();
        if exercise.questions.len() == 1 {
            roles.extend(
                answers.iter().chain([&key("moves")]).map(|it| (it.clone(), Role::Answer(1))),
            );
        }
        let called =
            exercise.questions.iter().flat_map(|it| [it.prompts(), it.subjects()].concat());
        roles.extend(called.map(|words| (words, Role::Called)));
        roles.extend(NOT_ANSWERS.map(|word| (word.to_string(), Role::Marks)));
        for (role, id, english) in KNOWN {
            roles.extend(all(id, english).into_iter().map(|word| (word, role)));
        }
        roles.remove("");
        Self { roles, answers }
    }

    pub fn read(&self, heading: &str) -> Column {
        let lower = folded(heading);
        let (before, rest) = lower.split_at(lower.find(char::is_numeric).unwrap_or(lower.len()));
        let (digits, after) =
            rest.split_at(rest.find(|c: char| !c.is_numeric()).unwrap_or(rest.len()));
        let stands_out = after.is_empty()
            || (after.starts_with(['.', ')', ':']) && !after[1..].starts_with(char::is_numeric));
        let lead = match key(before) {
            word if word == "q" => Some(Lead::Own),
            word if word.is_empty() => (stands_out && !digits.is_empty()).then_some(Lead::Nothing),
            word if self.answers.contains(&word) => Some(Lead::Answer),
            word => (self.roles.get(&word) == Some(&Role::Prompt)).then_some(Lead::Question),
        };
        let words = [key(heading), lead.map_or(String::new(), |_| key(after))];
        let parts = Vec::from_iter(heading.split_whitespace().map(key));
        let is_polite = |part: &str| POLITE.split(' ').any(|polite| polite == part);
        let core = |text: &str| {
            String::from_iter(text.split_whitespace().map(key).filter(|part| !is_polite(part)))
        };
        // A form may number its request for a name like any other question.
        let cores = [core(heading), lead.map_or(String::new(), |_| core(after))];
        let known = words.iter().chain(&cores).find_map(|word| self.roles.get(word).copied());
        let is_extra =
            |word: Option<&String>| word.is_some_and(|it| NOT_ANSWERS.contains(&&it[..]));
        let number = digits.parse().ok().filter(|number| (1..=100).contains(number));
        let role = match (lead.and(number), &words[1][..], known) {
            _ if is_out_of(heading) => Role::Marks,
            (Some(number), "mark" | "marks", _) => Role::Mark(number),
            (Some(number), "grade", _) if lead == Some(Lead::Own) => Role::Grade(number),
            (Some(number), "comment", _) if lead == Some(Lead::Own) => Role::Comment(number),
            (.., Some(role)) if role <= Role::Sheet || role == Role::Marks => role,
            _ if lower.ends_with(']') && is_extra(parts.last()) => Role::Marks,
            (Some(number), ..) => Role::Answer(number),
            (.., Some(role)) => role,
            _ if is_extra(parts.first())
                || parts.iter().rev().take(2).any(|it| is_extra(Some(it))) =>
            {
                Role::Marks
            }
            _ => Role::Other,
        };
        Column { name: heading.to_string(), role, lead, words, is_chosen: false, is_paired: false }
    }
}

/// Whether a heading is like `Q. 1 /5.00`, for marks out of five.
pub(super) fn is_out_of(heading: &str) -> bool {
    heading.rsplit_once('/').is_some_and(|(before, most)| {
        let word = before.trim_end().trim_end_matches(char::is_numeric);
        word.len() < before.trim_end().len()
            && key(word).chars().all(char::is_alphabetic)
            && word.split_whitespace().count() < 2
            && decimal(most).is_some()
    })
}

/// `1.5` or `1,5`.
pub(super) fn decimal(text: &str) -> Option<f64> {
    text.trim_matches([' ', '\'']).replace(',', ".").parse().ok()
}

impl Role {
    /// Those that a teacher can give a column.
    pub fn choices(exercise: &Exercise) -> Vec<Self> {
        let numbers = 1..=exercise.questions.len();
        let others = [Self::Other, Self::Name, Self::PartOfName].into_iter();
        (others.chain(numbers.clone().map(Self::Answer)))
            .chain([Self::Sheet, Self::Email, Self::Id, Self::Username])
            .chain(numbers.map(Self::Mark))
            .collect()
    }

    pub fn is_answer(self) -> bool {
        matches!(self, Self::Answer(_) | Self::Called)
    }

    pub fn may_be_answer(self) -> bool {
        self.is_answer() || self == Self::Other
    }

    pub fn is_name(self) -> bool {
        self < Self::Sheet
    }
}

/// As a teacher names it.
impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Name => "name",
            Self::PartOfName => "part of name",
            Self::Email => "email",
            Self::Id => "id",
            Self::Username => "username",
            Self::Sheet => "sheet",
            Self::Answer(number) => return write!(f, "q{number}"),
            Self::Mark(number) => return write!(f, "q{number} mark"),
            Self::Copied => "copied answers",
            _ => "nothing",
        })
    }
}
