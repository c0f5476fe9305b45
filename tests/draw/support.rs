use frogs::draw::Draw;
use roxmltree::Document;

/// Text that would do harm if it reached a page as it is.
pub const NASTY: &str = "<script>\"'&$x$ {{#include a}}";

/// The HTML of a picture, after checking what every picture promises.
pub fn html(thing: &impl Draw) -> String {
    let html = thing.picture().html().to_string();
    assert!(html.starts_with("<div") && html.ends_with("</div>"));
    for banned in ["\n", "<script", "$", "{{"] {
        assert!(!html.contains(banned), "{banned:?} in {html}");
    }
    for form in [&html, &thing.picture().to_svg()] {
        Document::parse(form).unwrap();
        for id in between(form, "href=\"#", "\"") {
            assert_eq!(form.matches(&format!(" id=\"{id}\"")).count(), 1, "shape {id}");
        }
    }
    for tag in between(&html, "<svg", ">") {
        assert!(tag.contains("aria-label=") || tag.contains("aria-hidden="), "{tag}");
    }
    html
}

pub fn between<'a>(text: &'a str, before: &str, after: &str) -> Vec<&'a str> {
    text.split(before).skip(1).map(|rest| rest.split(after).next().unwrap()).collect()
}

/// What a reader sees, with a space between elements.
pub fn text(thing: &impl Draw) -> String {
    let html = html(thing);
    let parts = html.split('<').filter(|part| !part.starts_with("style"));
    let words = parts.filter_map(|part| Some(part.split_once('>')?.1.trim()));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn says(thing: &impl Draw, words: &str) {
    let text = text(thing);
    assert!(text.contains(words), "{words:?} is not in {text:?}");
}

/// Stores a picture with a line for each element, so that a change can be read.
pub fn snapshot(name: &str, thing: &impl Draw) {
    let lines = html(thing).replace("><", ">\n<");
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, lines);
    });
}
