//! Keeping what a notebook holds from running a script in the book. Notebooks get passed around.

use std::sync::LazyLock;

use ammonia::Builder;

/// What pictures are made of, beyond the plain HTML that ammonia allows.
const TAGS: &str = "style input label tfoot svg defs g use path rect circle ellipse line polyline \
    polygon text tspan title desc marker clipPath linearGradient radialGradient stop image math mi mn \
    mo mrow msup msub msubsup mfrac msqrt mroot mtext mspace mstyle mover munder munderover mtable mtr mtd";
const ATTRIBUTES: &str = "class id style role dir tabindex hidden open type name checked for value \
    xmlns viewBox preserveAspectRatio width height href x y x1 y1 x2 y2 cx cy r rx ry dx dy d points \
    transform opacity color fill fill-opacity fill-rule text-anchor dominant-baseline paint-order \
    clip-path offset stop-color gradientUnits display mathvariant stretchy form lspace rspace";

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

/// A page with a lesson in it, and the policy under which only the book's own scripts run there.
///
/// A lesson's Markdown may hold HTML too, in pieces that cannot be cleaned one by one.
pub fn guarded(page: &str, nonce: &str) -> Option<(String, String)> {
    let (head, rest) = page.split_once("<main>")?;
    let (lesson, foot) =
        rest.rsplit_once("</main>").filter(|it| it.0.contains("<div class=\"cell "))?;
    let [head, foot] =
        [head, foot].map(|own| own.replace("<script", &format!("<script nonce=\"{nonce}\"")));
    let policy = format!(
        "script-src 'self' 'wasm-unsafe-eval' 'nonce-{nonce}'; worker-src blob:; base-uri 'none'; object-src 'none'"
    );
    Some((format!("{head}<main>{lesson}</main>{foot}"), policy))
}
