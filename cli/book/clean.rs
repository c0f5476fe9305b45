//! Keeping what a notebook holds from running a script in the book. Notebooks get passed around.

use std::sync::LazyLock;

use ammonia::Builder;

/// What pictures are made of, beyond the plain HTML that ammonia allows.
const TAGS: &str = "style input label tfoot svg defs g use path rect circle ellipse line polyline \
    polygon text tspan title desc marker clipPath linearGradient radialGradient stop image math mi mn \
    mo mrow msup msub msubsup mfrac msqrt mroot mtext mspace mstyle mover munder munderover mtable mtr mtd";
const ATTRIBUTES: &str = "class id style role dir tabindex hidden open type name checked for value loading \
    xmlns viewBox preserveAspectRatio width height href x y x1 y1 x2 y2 cx cy r rx ry dx dy d points \
    transform opacity color fill fill-opacity fill-rule text-anchor dominant-baseline paint-order \
    vector-effect clip-path offset stop-color gradientUnits display mathvariant stretchy form lspace rspace";

/// An output's HTML, with nothing left in it that could act, or close the element that it is in.
pub fn output(html: &str) -> String {
    static CLEANER: LazyLock<Builder> = LazyLock::new(|| {
        let mut cleaner = Builder::default();
        cleaner
            .rm_clean_content_tags(["style"])
            .add_tags(TAGS.split_whitespace())
            .add_generic_attributes(ATTRIBUTES.split_whitespace())
            .add_generic_attribute_prefixes(["data-", "aria-", "stroke", "font-", "marker"])
            .add_url_schemes(["data"])
            // Run would take such an element for a cell, and run its code unseen.
            .attribute_filter(|_, name, value| {
                let is_cell = name == "class" && value.contains("cell");
                (!is_cell).then_some(value.into())
            });
        cleaner
    });
    CLEANER.clean(html).to_string()
}

#[test]
fn the_courses_own_pictures_lose_nothing() {
    let course = crate::course::Course::around(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap();
    // An attribute ends its name with `="`, and an element starts with `<` and a letter.
    let part = regex::Regex::new(r#"<[a-zA-Z]+|[\w-]+=""#).unwrap();
    let parts = |html: &str| -> std::collections::BTreeSet<_> {
        part.find_iter(html).map(|it| it.as_str().to_owned()).collect()
    };
    let mut count = 0;
    for path in course.notebook_paths().unwrap() {
        let file: serde_json::Value =
            serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        let list = |value: &serde_json::Value| value.as_array().cloned().unwrap_or_default();
        for shown in list(&file["cells"]).iter().flat_map(|cell| list(&cell["outputs"])) {
            let lines = list(&shown["data"]["text/html"]);
            let html = String::from_iter(lines.iter().flat_map(|line| line.as_str()));
            let (before, after) = (parts(&html), parts(&output(&html)));
            assert_eq!(before.difference(&after).next(), None, "{html}");
            count += before.len();
        }
    }
    assert!(count > 1000);
}
