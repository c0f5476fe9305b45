//! The pieces. Each is drawn about the origin, facing right, in a box of about 44 by 40.

use super::Ink;
use crate::draw::render::canvas::Canvas;
use crate::puzzle::{Direction, Piece, Puzzle};
use crate::text::escape;

const OUTLINE: &str =
    r##"stroke="#222" stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round""##;

/// A pale edge, which keeps a black piece apart from a dark page.
const HALO: &str = r##"stroke="#f1efe6" stroke-width="4.4" stroke-linejoin="round""##;

/// Slim and upright, with a big round eye. `color` is the belly's.
const FROG: &str = concat!(
    r##"<circle cx="13" cy="-15" r="4"/>"##,
    r##"<path d="M-16 12C-17 1-9-5-2-9C2-16 13-16 18-11C22-9 22-5 18-2C15 0 13 2 12 6C10 12 4 14-3 14Z"/>"##,
    r##"<path d="M17-2Q13 0 11 6T0 13Q5 8 7-3Q12-1 17-2" fill="currentColor" stroke="none"/>"##,
    r##"<path d="M-10 2Q-1-1-1 5Q-2 10-7 13L1 14Q3 16 0 16H-14C-21 15-18 5-10 2M4 3L7 13 5 16H14L10 13 9 4"/>"##,
    r##"<circle cx="6" cy="-15" r="5.5" fill="#fff"/><circle cx="7.5" cy="-15" r="2" fill="#222"/>"##,
    r##"<path d="M20-6Q14-2 8-6" fill="none"/>"##,
);

/// Squat and warty, with a heavy eyelid.
const TOAD: &str = concat!(
    r##"<path d="M-21 11Q-23 6-20 3Q-22-2-17-3Q-17-8-11-7Q-9-12-4-9Q0-12 3-9Q15-11 20-4C24 0 21 4 18 6C16 13 8 15 0 15H-15Z"/>"##,
    r##"<path d="M18 5Q15 13 2 14Q6 9 7 4Q13 6 18 5" fill="currentColor" stroke="none"/>"##,
    r##"<path d="M-14 6Q-5 3-5 9Q-6 12-9 13L-3 14Q-1 16-4 16H-18C-23 15-21 8-14 6M3 7L5 13 3 16H13L10 13 9 8"/>"##,
    r##"<path d="M-14 0h0M-9-3h0M-6 1h0M-2-4h0M0 2h0M-14 11h0" stroke="currentColor" stroke-width="2.8"/>"##,
    r##"<circle cx="10" cy="-8" r="5" fill="#fff"/><circle cx="11.5" cy="-7" r="1.7" fill="#222"/>"##,
    r##"<path d="M5-8A5 5 0 0 1 15-9Z"/><path d="M21 1Q14 5 7 1" fill="none"/>"##,
);

/// Sitting, with a curled tail. `color` is that of the face and the ear.
const MONKEY: &str = concat!(
    r##"<path d="M-9 13C-22 14-23 2-19-4C-16-8-11-6-13-2" fill="none" stroke-width="4"/>"##,
    r##"<path d="M-9 13C-22 14-23 2-19-4C-16-8-11-6-13-2" fill="none" stroke="currentColor" stroke-width="1.6"/>"##,
    r##"<path d="M-10 16C-13 5-8-4 1-5C8-4 9 2 9 6L13 13 16 14V16Z"/>"##,
    r##"<path d="M-6 8Q2 4 4 13H8V16M3 1L9 13" fill="none"/><circle cx="5" cy="-11" r="9.5"/>"##,
    r##"<path d="M4-13Q4-18 9-17Q14-17 14-12Q19-10 17-5Q14-1 8-3Q3-5 6-9Z" fill="currentColor"/>"##,
    r##"<circle cx="-3" cy="-11" r="3.6" fill="currentColor"/>"##,
    r##"<circle cx="10" cy="-13" r="1" fill="#222"/><path d="M15-6Q12-4 9-7" fill="none"/>"##,
);

/// `color` is that of the eye and the mane.
const KNIGHT: &str = concat!(
    r##"<path d="M-12 12C-14-2-11-13-2-15L0-21 4-15C9-13 11-8 17-3Q18 2 13 3Q11 3 9 0Q5 0 2-3C2 4 11 6 11 12Z"/>"##,
    r##"<rect x="-15" y="12" width="29" height="6" rx="2"/>"##,
    r##"<path d="M-8 9Q-10-7-2-11M14-2h0M-11 12H10" fill="none" stroke="currentColor"/>"##,
    r##"<circle cx="5.5" cy="-8.5" r="1.7" fill="currentColor" stroke="none"/>"##,
);

/// A counter for each team, for pieces that are none of the above.
const COUNTERS: [(&str, &str); 6] = [
    ("M-16-2a16 16 0 1 0 32 0a16 16 0 1 0-32 0", "#b5e39a"),
    ("M-15-17h30v30h-30z", "#f0b878"),
    ("M-17-2l8-15h18l8 15-8 15h-18z", "#a9d2f5"),
    ("M0-21l18 19-18 19-18-19z", "#f3b5d2"),
    ("M0-20l17 13-6 20h-22l-6-20z", "#f3e38a"),
    ("M-16-17h32v16q0 12-16 17q-16-5-16-17z", "#cfc0f2"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Figure {
    Frog,
    Toad,
    Monkey,
    Knight,
    Counter,
}

fn is_called(piece: &Piece, word: &str) -> bool {
    piece.in_english().split(' ').any(|part| part.eq_ignore_ascii_case(word))
}

/// A piece looks like what it is called, unless its symbol is a picture already.
fn figure(piece: &Piece) -> Figure {
    let called = |word| is_called(piece, word);
    match () {
        () if is_emoji(piece.symbol()) => Figure::Counter,
        () if called("frog") => Figure::Frog,
        () if called("toad") => Figure::Toad,
        () if called("monkey") => Figure::Monkey,
        () if called("knight") => Figure::Knight,
        () => Figure::Counter,
    }
}

fn is_emoji(symbol: &str) -> bool {
    symbol.chars().any(|c| matches!(c, '\u{1f000}'..='\u{1faff}' | '\u{2600}'..='\u{27bf}'))
}

/// Whether the picture of the piece does not say what it is called.
pub(crate) fn needs_naming(piece: &Piece) -> bool {
    figure(piece) == Figure::Counter
}

const DARK: &str = "#111";

fn letter(symbol: &str, x: i32, y: i32, size: i32, fill: &str) -> String {
    // A number of several digits takes little more room than one.
    let digits = symbol.bytes().filter(u8::is_ascii_digit).count().max(1) as i32;
    let size = size * 5 / (digits + 4).max(3 * digits - 2);
    format!(
        r##"<text x="{x}" y="{y}" font-size="{size}" font-weight="bold" text-anchor="middle" fill="{fill}">{}</text>"##,
        escape(symbol)
    )
}

/// How an animal or a knight is drawn.
#[derive(PartialEq)]
struct Look {
    shape: &'static str,
    /// The symbol that needs no label.
    usual: &'static str,
    /// The fill and the detail, in colour and then in greys.
    colours: [&'static str; 2],
    greys: [&'static str; 2],
}

/// `None` for a counter.
fn look(piece: &Piece) -> Option<Look> {
    let (white, grey) = (["#fff", "#fff"], ["#888", "#fff"]);
    let (shape, usual, colours, greys) = match (figure(piece), piece.symbol()) {
        (Figure::Frog, _) if is_called(piece, "white") => (FROG, "W", ["#fff", "#dfe8d8"], white),
        (Figure::Frog, _) if is_called(piece, "black") => (FROG, "B", ["#4a524c", "#9aa59c"], grey),
        (Figure::Frog, _) => (FROG, "F", ["#6fce4e", "#eefac8"], white),
        (Figure::Toad, _) => (TOAD, "T", ["#b0703a", "#f5dcae"], grey),
        (Figure::Monkey, _) if piece.team() == 0 => (MONKEY, "F", ["#e8b25c", "#fdeccb"], white),
        (Figure::Monkey, _) => (MONKEY, "T", ["#7a4a2c", "#f0d2b0"], grey),
        (Figure::Knight, "W") => (KNIGHT, "W", ["#fff", "#222"], ["#fff", "#222"]),
        (Figure::Knight, "B") => (KNIGHT, "B", ["#222", "#eee"], ["#222", "#fff"]),
        (Figure::Knight, "R") => (KNIGHT, "", ["#e5483c", "#fff"], ["#999", "#fff"]),
        (Figure::Knight, _) => {
            (KNIGHT, "", [COUNTERS[piece.team() % COUNTERS.len()].1, "#222"], ["#ccc", "#222"])
        }
        (Figure::Counter, _) => return None,
    };
    Some(Look { shape, usual, colours, greys })
}

/// Defines a piece that faces one way, and returns its id.
pub(super) fn piece(
    canvas: &mut Canvas,
    puzzle: &Puzzle,
    piece: &Piece,
    facing: Option<Direction>,
    ink: Ink,
) -> String {
    let (own, symbol) = (look(piece), piece.symbol());
    let Some(Look { shape, usual, colours, greys }) = own else {
        let facing = facing.filter(|_| !puzzle.move_table().allows_backward());
        return canvas.define(counter(piece, facing, ink));
    };
    let [fill, detail] = if ink == Ink::Colour { colours } else { greys };
    let turn = match facing {
        Some(Direction::Left) => r#" transform="scale(-1 1)""#,
        Some(Direction::Down) => r#" transform="rotate(70)scale(.95)""#,
        Some(Direction::Up) => r#" transform="scale(-1 1)rotate(-60)scale(.95)""#,
        _ => "",
    };
    let mut svg = String::new();
    let shape = canvas.define(shape.to_string());
    if ink == Ink::Colour && (is_called(piece, "black") || fill == "#222") {
        svg += &format!(r##"<use href="#{shape}" {HALO}{turn}/>"##);
    }
    svg += &format!(r##"<use href="#{shape}" fill="{fill}" color="{detail}" {OUTLINE}{turn}/>"##);
    let has_twin = puzzle.pieces().iter().any(|other| other != piece && look(other) == own);
    if has_twin || !symbol.eq_ignore_ascii_case(usual) {
        let x = match (figure(piece), facing) {
            (Figure::Knight, _) => -1,
            (_, Some(Direction::Left)) => 8,
            _ => -8,
        };
        svg += &format!(r##"<circle cx="{x}" cy="7" r="8.5" fill="#fff" stroke="#222"/>"##);
        svg += &letter(symbol, x, 11, 12, DARK);
    }
    canvas.define(svg)
}

/// A counter with the piece's symbol, and a point on the side that it faces.
fn counter(piece: &Piece, facing: Option<Direction>, ink: Ink) -> String {
    let (shape, colour) = COUNTERS[piece.team() % COUNTERS.len()];
    let (fill, lettering) = match ink {
        _ if is_called(piece, "white") => ("#fff", DARK),
        _ if is_called(piece, "black") => ("#444", "#fff"),
        Ink::Colour => (colour, DARK),
        _ => (["#fff", "#ccc"][piece.team() % 2], DARK),
    };
    let point = match facing {
        Some(Direction::Right) => "M12-10l11 8-11 8",
        Some(Direction::Left) => "M-12-10l-11 8 11 8",
        Some(Direction::Down) => "M-8 10l8 11 8-11",
        Some(Direction::Up) => "M-8-14l8-11 8 11",
        None => "",
    };
    format!(
        r#"<g fill="{fill}" {OUTLINE}><path d="{point}"/><path d="{shape}"/></g>{}"#,
        letter(piece.symbol(), 0, 5, 19, lettering)
    )
}

/// Defines the mark for a stone on which anything will do, and returns its id.
pub(super) fn wildcard(canvas: &mut Canvas) -> String {
    canvas.define(format!(
        r##"<circle r="13" fill="#fff" stroke="#555" stroke-dasharray="3"/>{}"##,
        letter("?", 0, 6, 17, DARK)
    ))
}
