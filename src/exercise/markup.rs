//! The little Markdown that a question may hold.

use crate::text::escape;

/// Paragraphs and `-` lists, with `code`, **bold** and *italics*. All else stays text.
pub(super) fn html(text: &str) -> String {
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
                Some(item) => format!("<li>{}</li>", inline(item)),
                None => format!("<p>{}</p>", inline(&joined)),
            };
        }
    }
    html + if in_list { "</ul>" } else { "" }
}

pub(super) fn inline(text: &str) -> String {
    const MARKS: [(&str, &str); 3] = [("`", "code"), ("**", "strong"), ("*", "em")];
    let (mut html, mut rest) = (String::new(), text);
    while let Some(at) = rest.find(['`', '*']) {
        let in_word = rest[..at].ends_with(|c: char| c.is_alphanumeric() || c == ')');
        html += &escape(&rest[..at]);
        rest = &rest[at..];
        let span = MARKS.iter().find_map(|&(mark, tag)| {
            let (inside, after) = rest.strip_prefix(mark)?.split_once(mark)?;
            let hugs = !inside.is_empty() && inside.trim() == inside && !in_word;
            (hugs || tag == "code").then_some((tag, inside, after))
        });
        let (piece, after) = match span {
            Some(("code", inside, after)) => {
                (format!("<code dir=\"ltr\">{}</code>", escape(inside)), after)
            }
            Some((tag, inside, after)) => (format!("<{tag}>{}</{tag}>", inline(inside)), after),
            None => (rest[..1].to_string(), &rest[1..]),
        };
        html += &piece;
        rest = after;
    }
    html + &escape(rest)
}
