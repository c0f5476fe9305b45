//! The little Markdown that a question may hold.

use super::file::File;
use super::formulas::Latex;
use crate::text::escape;

/// Paragraphs and `-` lists, with `code`, **bold**, *italics* and perhaps formulas. All else stays text.
pub(super) fn html(file: &File, text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let mut html = String::new();
    let mut in_list = false;
    for block in lines.split(|line| line.is_empty()) {
        for lines in block.chunk_by(|_, next| !next.starts_with("- ")) {
            let joined = lines.join(" ");
            let item = joined.strip_prefix("- ");
            html += match (in_list, item.is_some()) {
                (false, true) => "<ul>",
                (true, false) => "</ul>",
                _ => "",
            };
            in_list = item.is_some();
            html += &match item {
                Some(item) => format!("<li>{}</li>", own_line(file, item)),
                None => format!("<p>{}</p>", own_line(file, &joined)),
            };
        }
    }
    html + if in_list { "</ul>" } else { "" }
}

/// One line of an author's words.
pub(super) fn own_line(file: &File, text: &str) -> String {
    line(text, file.latex == Some(true))
}

/// One line with no formulas, which may quote a pupil.
pub(super) fn inline(text: &str) -> String {
    line(text, false)
}

/// Text in which no move breaks at its hyphen.
pub(super) fn unbroken(text: &str) -> String {
    let is_move = |word: &str| {
        word.split_once('-').is_some_and(|(from, to)| {
            from.ends_with(char::is_numeric)
                && to.starts_with(char::is_numeric)
                && !to.contains('-')
        })
    };
    let word = |word: &str| match is_move(word) {
        true => format!("<span style=\"white-space:nowrap\">{}</span>", escape(word)),
        false => escape(word),
    };
    Vec::from_iter(text.split(' ').map(word)).join(" ")
}

fn line(text: &str, has_latex: bool) -> String {
    const MARKS: [(&str, &str); 3] = [("`", "code"), ("**", "strong"), ("*", "em")];
    let (mut html, mut rest) = (String::new(), text);
    while let Some(at) = rest.find(['`', '*', '$']) {
        let in_word = rest[..at].ends_with(|c: char| c.is_alphanumeric() || c == ')');
        html += &unbroken(&rest[..at]);
        rest = &rest[at..];
        if let Some(formula) = Latex::opening(rest).filter(|_| has_latex) {
            html += &formula.html();
            rest = &rest[formula.whole.len()..];
            continue;
        }
        let span = MARKS.iter().find_map(|&(mark, tag)| {
            let (inside, after) = rest.strip_prefix(mark)?.split_once(mark)?;
            let hugs = !inside.is_empty() && inside.trim() == inside && !in_word;
            (hugs || tag == "code").then_some((tag, inside, after))
        });
        let (piece, after) = match span {
            Some(("code", inside, after)) => {
                (format!("<code dir=\"ltr\">{}</code>", unbroken(inside)), after)
            }
            Some((tag, inside, after)) => {
                (format!("<{tag}>{}</{tag}>", line(inside, has_latex)), after)
            }
            None => (escape(&rest[..1]), &rest[1..]),
        };
        html += &piece;
        rest = after;
    }
    html + &unbroken(rest)
}
