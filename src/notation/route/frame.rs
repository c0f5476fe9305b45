//! Finds the moves among what surrounds them: their numbering, a heading, a count and remarks.

use crate::notation::words::{Link, Word, has_other_words, meanings};
use crate::puzzle::Position;
use crate::text::counted;

pub(super) struct Frame {
    pub text: String,
    /// The length that the text claims, as in `(8 moves)`.
    pub count: Option<usize>,
    pub has_remarks: bool,
}

/// The parts of a text that may be its moves, the likeliest first.
pub(super) fn frames(start: &Position, text: &str) -> impl Iterator<Item = Frame> {
    let puzzle = start.puzzle();
    let marked = without_labels(text, true);
    let bare = marked.is_none().then(|| without_labels(text, false)).flatten();
    // In `1 2`, `2 3`, `3 4`, one to a line, the labels may be stones.
    let numbers =
        |line: &str| line.split(|c: char| !c.is_numeric()).filter(|it| !it.is_empty()).count();
    let is_unsure =
        bare.as_ref().is_some_and(|it| it.trim().lines().last().map(numbers) == Some(1));
    let (unsure, sure) = if is_unsure { (bare, None) } else { (None, marked.or(bare)) };
    let is_idle = |word: &str| {
        let meaning = meanings(puzzle, word).first().copied();
        matches!(meaning, Some(Word::Link(Link::Filler | Link::Vague)))
            || nouns(2).iter().any(|noun| noun.eq_ignore_ascii_case(word))
    };
    [sure, Some(text.into()), unsure].into_iter().flatten().flat_map(move |text| {
        counts(start, &text).into_iter().flat_map(move |(text, count)| {
            let text = without_names(&text, &|name| {
                name.split(|c: char| !c.is_alphabetic()).all(|it| it.is_empty() || is_idle(it))
            });
            let is_remark = |line: &str| has_other_words(puzzle, line);
            let part = is_remark(&text).then(|| {
                let nameless = without_names(&text, &is_remark);
                let lines = nameless.split_inclusive('\n');
                let lines = lines.skip_while(|line| is_remark(line) || line.trim().is_empty());
                let text = lines.take_while(|line| !is_remark(line)).collect();
                Frame { text, count, has_remarks: true }
            });
            [Frame { text, count, has_remarks: false }].into_iter().chain(part)
        })
    })
}

/// The words for so many moves, in English and in the language being spoken.
fn nouns(number: usize) -> Vec<String> {
    let mut words = Vec::new();
    for noun in ["move", "step", "play", "turn", "state", "position"] {
        words.push(counted(number, noun).rsplit(' ').next().unwrap_or(noun).to_string());
        words.push(format!("{noun}{}", if number == 1 { "" } else { "s" }));
    }
    words
}

/// The text without a count such as `(8 moves)`, as it is, and without a bare number at either end that may be one.
fn counts(start: &Position, text: &str) -> Vec<(String, Option<usize>)> {
    let is_space = |c: char| c.is_whitespace() || "(=,;:".contains(c);
    let before = |lead: &str, after: &str| {
        let (lead, count) =
            lead.split_at(lead.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let count = count.parse().ok().filter(|_| lead.chars().next_back().is_none_or(is_space))?;
        Some((format!("{lead}{after}"), Some(count)))
    };
    let named = nouns(2).into_iter().find_map(|noun| {
        let (lead, after) = text.rsplit_once(&format!(" {noun}"))?;
        before(lead, after)
            .filter(|_| !after.trim_start_matches(' ').starts_with(char::is_alphabetic))
    });
    // A list of the gap's stones may begin with where it starts.
    let first = text.trim_start().split_once(is_space).and_then(|(lead, rest)| {
        let number = lead.parse().ok().filter(|&number| number > 1)?;
        Some((rest.into(), (start.gaps() != [number]).then_some(number)))
    });
    let last = before(text.trim_end(), "").filter(|&(_, count)| count > Some(1));
    [named, Some((text.into(), None)), first, last].into_iter().flatten().collect()
}

/// The text without code fences, and without a name such as `Start:` or `path =` before any line.
fn without_names(text: &str, is_name: &dyn Fn(&str) -> bool) -> String {
    let bare = text.lines().map(|line| match line.split_once([':', '=']) {
        _ if line.strip_prefix("```").is_some_and(|it| it.chars().all(char::is_lowercase)) => "",
        Some((name, rest)) if rest.starts_with(['>', ':', '=']) || name.contains('_') => line,
        Some((name, rest)) if !name.contains(char::is_numeric) && is_name(name) => rest,
        _ => line,
    });
    bare.fold(String::new(), |text, line| text + line + "\n")
}

/// The text without the labels on its moves, if they count up from 0 or 1.
///
/// A marked label, such as `1.` or `Move 3:`, may stand anywhere. A bare number must begin its line.
fn without_labels(text: &str, are_marked: bool) -> Option<String> {
    const TRIMMINGS: [char; 8] = [' ', '\t', '#', '*', '|', '(', '[', '•'];
    let (mut kept, mut rest, mut last, mut found) = (String::from("\n"), text, None, 0);
    let nouns = nouns(1);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let after = rest[start..].trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &rest[start..rest.len() - after.len()];
        kept += &rest[..start];
        let trimmed = kept.trim_end_matches(TRIMMINGS);
        let (lead, noun) = trimmed.split_at(trimmed.trim_end_matches(char::is_alphabetic).len());
        let is_noun = nouns.iter().any(|it| it.eq_ignore_ascii_case(noun));
        let lead = if is_noun { lead.trim_end_matches(TRIMMINGS) } else { trimmed };
        let is_new_line = rest.len() == text.len() || rest[..start].contains('\n');
        let begins_line = is_new_line && lead.trim_end_matches(['-', ' ']).ends_with('\n');
        let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|ending| after.strip_prefix(ending));
        let marked = ordinal.unwrap_or(after).trim_start_matches([' ', '*']);
        let beyond = match marked.strip_prefix(['.', ')', ':', ']']).or(ordinal) {
            _ if !are_marked => {
                after.strip_prefix([' ', '\t', ',', ';', '|']).filter(|_| begins_line)
            }
            marked if begins_line => marked,
            marked => marked.filter(|next| {
                !next.trim_start_matches(' ').starts_with(['\n', ',', ';', ')', ']'])
                    && (found > 0 || lead.ends_with(':'))
                    && lead.ends_with(|c: char| c.is_alphanumeric() || ".,;:)]_".contains(c))
                    && noun != "to"
            }),
        };
        // Marked lines may skip a number by a slip, and Markdown lets them all be 1.
        let slack = u64::from(are_marked && begins_line);
        let is_in_turn = |n: &u64| last.map_or(*n <= 1, |last: u64| n.abs_diff(last + 1) <= slack);
        let number = digits.parse().ok().filter(is_in_turn);
        match beyond.filter(|_| begins_line || number.is_some()) {
            Some(beyond) => {
                kept.truncate(lead.len());
                kept.push('\n');
                rest = beyond.strip_prefix(' ').unwrap_or(beyond);
                (last, found) = (Some(number?), found + 1);
            }
            None => (kept, rest) = (kept + digits, after),
        }
    }
    (found > usize::from(!are_marked)).then(|| kept + rest)
}
