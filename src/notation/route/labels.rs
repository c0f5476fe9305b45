//! Removes what surrounds the moves of a typed route: their numbering, and headings.

use crate::notation::words::{has_other_words, piece_called};
use crate::puzzle::Puzzle;

/// What may stand round a label in a list, a table or Markdown.
const TRIMMINGS: [char; 9] = [' ', '\t', '#', '*', '|', '(', '[', '-', '•'];
const MARKS: [char; 4] = ['.', ')', ':', ']'];

/// The start of a line, if that may be a label such as `1.`, `b)`, `Move 3:` or a bare `4`.
struct Label<'a> {
    number: usize,
    is_marked: bool,
    rest: &'a str,
}

fn label<'a>(puzzle: &Puzzle, line: &'a str) -> Option<Label<'a>> {
    let line = line.trim_start_matches(TRIMMINGS);
    let (noun, line) = line.split_at(line.find(|c: char| !c.is_alphabetic())?);
    if let ([letter @ b'a'..=b'z'], Some(rest)) = (noun.as_bytes(), line.strip_prefix([')', '.'])) {
        return Some(Label { number: usize::from(letter - b'a'), is_marked: true, rest });
    }
    let line = line.trim_start_matches([' ', '#']);
    let (digits, rest) =
        line.split_at(line.find(|c: char| !c.is_ascii_digit()).unwrap_or(line.len()));
    let number = digits.parse().ok().filter(|_| piece_called(puzzle, noun).is_none())?;
    let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|ending| rest.strip_prefix(ending));
    let after = ordinal.unwrap_or(rest).trim_start_matches([' ', '*']);
    match after.strip_prefix(MARKS).or(ordinal) {
        Some(rest) => {
            Some(Label { number, is_marked: true, rest: rest.strip_prefix(' ').unwrap_or(rest) })
        }
        None if rest.starts_with([' ', '\t', ',', ';', '|']) => {
            let rest = after.trim_start_matches(['\t', ',', ';', '|']);
            Some(Label { number, is_marked: false, rest: rest.strip_prefix("- ").unwrap_or(rest) })
        }
        None => None,
    }
}

/// The text without the labels on its moves, if they count up from 0 or 1, and whether
/// they are surely labels. In `1 2`, `2 3`, `3 4`, one to a line, they may be stones.
pub(super) fn without_labels(puzzle: &Puzzle, text: &str) -> Option<(String, bool)> {
    let on_lines = |marked: bool| {
        let label = |line| label(puzzle, line).filter(|label| label.is_marked == marked);
        let mut labels = text.lines().filter_map(label);
        let first = labels.next().filter(|first| first.number <= 1)?;
        // Marked labels may skip a number by a slip, and Markdown lets them all be 1.
        let steps = if marked { 0..=2 } else { 1..=1 };
        let in_turn = |last: usize, next: Label| {
            next.number.checked_sub(last).filter(|step| steps.contains(step)).and(Some(next.number))
        };
        let second = in_turn(first.number, labels.next()?)?;
        labels.try_fold(second, in_turn)?;
        let lines =
            text.lines().flat_map(|line| [label(line).map_or(line, |label| label.rest), "\n"]);
        let numbers =
            first.rest.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        Some((lines.collect(), marked || numbers.count() != 1))
    };
    on_lines(true).or_else(|| on_lines(false)).or_else(|| Some((within_lines(text)?, true)))
}

/// For labels that share a line: `1. 2-3 2. 4-2`.
fn within_lines(text: &str) -> Option<String> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (noun, _) = text.split_at(text.find(is_digit)?);
    let noun = noun.trim_matches(|c: char| !c.is_alphabetic());
    let (mut kept, mut rest, mut expected) = (String::new(), text, None);
    while let Some(start) = rest.find(is_digit) {
        let end = rest[start..].find(|c| !is_digit(c)).map_or(rest.len(), |length| start + length);
        let (before, number) = (&rest[..start], rest[start..end].parse::<usize>().ok());
        let lead = before.trim_end_matches(['(', '[', '#', ' ']);
        let lead = lead.strip_suffix(noun).unwrap_or(lead);
        let ends_a_move = lead
            .ends_with(|c: char| !c.is_alphanumeric() && !" \n.,;)]_".contains(c))
            || lead.ends_with(" to");
        let in_turn = |&number: &usize| expected.map_or(number <= 1, |next| number == next);
        let after = rest[end..].strip_prefix(MARKS).filter(|after| {
            let next = after.trim_start_matches(' ').chars().next();
            !ends_a_move && next.is_some_and(|next| !"\n,;)]".contains(next))
        });
        match (number.filter(in_turn), after) {
            (Some(number), Some(after)) => {
                kept.extend([lead, "\n"]);
                (rest, expected) = (after, Some(number + 1));
            }
            _ => {
                expected?;
                kept += &rest[..end];
                rest = &rest[end..];
            }
        }
    }
    Some(kept + rest)
}

/// The text without code fences, and without a name such as `Start:` or `path =` before any line.
/// It also says whether any such name may be a remark, as `I doubt it:` is.
pub(super) fn without_names(puzzle: &Puzzle, text: &str) -> (String, bool) {
    const HEADINGS: [&str; 3] = ["answer", "route", "solution"];
    const PLAIN: &str = "is moves my path start state step steps the";
    let (mut bare, mut has_remarks) = (String::new(), false);
    for mut line in text.lines() {
        if line.strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_lowercase)) {
            line = "";
        } else if let Some((name, rest)) = line.split_once([':', '='])
            && !rest.starts_with(['>', ':', '='])
            && !name.contains(char::is_numeric)
            && let lower = name.to_lowercase()
            && (HEADINGS.iter().any(|word| lower.contains(word)) || has_other_words(puzzle, name))
        {
            let is_plain =
                |word| HEADINGS.contains(&word) || PLAIN.split(' ').any(|plain| plain == word);
            has_remarks |= lower
                .split(|c: char| !c.is_alphabetic())
                .any(|word| !word.is_empty() && !is_plain(word));
            line = rest;
        }
        bare += line;
        bare.push('\n');
    }
    (bare, has_remarks)
}

/// The longest stretch of lines with no remark in it, less a count such as `Total: 8` or `(8 moves)`.
pub(super) fn without_remarks(puzzle: &Puzzle, text: &str) -> String {
    let is_count = |line: &str| {
        let (name, rest) = line.split_once([':', '=']).unwrap_or_default();
        !name.contains(char::is_numeric) && rest.trim().parse::<u32>().is_ok()
    };
    let lines = text.lines().filter(|line| !is_count(line)).flat_map(|line| [line, "\n"]);
    let (text, _) = without_names(puzzle, &lines.collect::<String>());
    let (mut longest, mut start, mut end) = (0..0, 0, 0);
    for line in text.split_inclusive('\n') {
        end += line.len();
        if has_other_words(puzzle, line) {
            start = end;
        } else if end - start > longest.len() {
            longest = start..end;
        }
    }
    let text = text[longest].trim_end();
    let unit = ["moves", "steps", "plays"]
        .iter()
        .find_map(|unit| text.trim_end_matches([')', '.', '!']).strip_suffix(unit));
    let counted =
        |rest: &'_ str| rest.trim_end().trim_end_matches(|c: char| c.is_ascii_digit()).len();
    text[..unit.map_or(text.len(), counted)].to_string()
}
