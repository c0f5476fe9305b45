// Making one plain Rust program of a snippet.

import { split, words } from "./cells.js";

/** Lines that the program prints, to divide its output. */
export const MARKS = { start: "FROGS_START", snippet: "FROGS_SNIPPET" };
/** Types of content that the program prints, beside those of evcxr. */
export const CONTENT = { error: "text/x-error", panic: "text/x-panic", slow: "text/x-slow" };

/** @param {number} [patience] seconds after which the program gives up */
const harness = (patience) => String.raw`
fn main() {
    println!("${MARKS.start}");
    ${patience ? `book_page::give_up_after(${patience});` : ""}
    std::panic::set_hook(Box::new(|panic| book_page::show("${CONTENT.panic}", panic)));
    if let Ok(Err(book_page::Stopped(reason))) = std::panic::catch_unwind(cells) {
        book_page::show("${CONTENT.error}", reason);
    }
}

mod book_page {
    pub fn show(kind: &str, text: impl std::fmt::Display) {
        println!("\nEVCXR_BEGIN_CONTENT {kind}\n{text}\nEVCXR_END_CONTENT");
    }

    pub fn give_up_after(seconds: u64) {
        std::thread::spawn(move || {
            std::thread::sleep(std::time::Duration::from_secs(seconds));
            show("${CONTENT.slow}", seconds);
            std::process::exit(0);
        });
    }

    pub struct Stopped(pub String);

    impl<E: std::fmt::Debug> From<E> for Stopped {
        fn from(error: E) -> Self {
            Self(format!("{error:?}"))
        }
    }

    // A type's own method of this name comes first.
    pub trait ShowAsText: std::fmt::Debug {
        fn evcxr_display(&self) {
            let text = format!("{self:?}");
            if text != "()" {
                show("text/plain", text);
            }
        }
    }

    impl<T: std::fmt::Debug + ?Sized> ShowAsText for T {}
}`;

// The Playground's reply leaves out what a program writes to stderr.
const OPENING = `#![allow(warnings)]
use book_page::ShowAsText as _;
macro_rules! eprint { ($($all:tt)*) => { print!($($all)*) } }
macro_rules! eprintln { ($($all:tt)*) => { println!($($all)*) } }
macro_rules! dbg { ($it:expr) => { match $it { it => { println!("{} = {it:?}", stringify!($it)); it } } } }
fn cells() -> std::result::Result<(), book_page::Stopped> {`;

/**
 * Where a line of a program came from: a line of the snippet, or of an earlier cell.
 * @typedef {{line: number, earlier: boolean}} Origin
 * @typedef {{code: string, origins: (Origin | null)[]}} Program
 */

/**
 * The program that runs the `earlier` cells unseen, and then the snippet.
 *
 * Each cell is a block inside the one before, so that it can define a name again, as in a notebook.
 * @param {string[]} earlier
 * @param {string} snippet
 * @param {number} [patience] seconds after which the program gives up
 * @returns {Program}
 */
export function program(earlier, snippet, patience) {
    /** @type {string[]} */
    const lines = [];
    /** @type {Program["origins"]} */
    const origins = [];
    /** @type {(text: string, first?: Origin) => void} */
    const add = (text, first) =>
        text.split("\n").forEach((line, index) => {
            lines.push(line);
            origins.push(first ? { ...first, line: first.line + index } : null);
        });
    add(OPENING);
    [...earlier, snippet].forEach((cell, index) => {
        const hidden = index < earlier.length;
        const { statements, value } = split(cell);
        const before = statements.split("\n");
        add(hidden ? "{" : `println!("\\n${MARKS.snippet}"); {`);
        add(statements, { line: 1, earlier: hidden });
        if (value) {
            add(hidden ? "let _ = &(" : "(");
            const indent = " ".repeat(before[before.length - 1].length);
            add(indent + value, { line: before.length, earlier: hidden });
        }
        add(value && !hidden ? ").evcxr_display();" : value ? ");" : ";");
    });
    add(`${"}".repeat(earlier.length + 1)} Ok(()) }${harness(patience)}`);
    return { code: lines.join("\n"), origins };
}

/**
 * The library's source in pieces, as `frogs book` writes it to `library.json`.
 * @typedef {{format: number, pieces: {when: string[], uses: string[], text: string}[]}} Library
 */

/**
 * Why the Playground cannot run these cells, if they need a part of the library that is not sent there.
 * @param {string[]} cells
 */
export function refusal(cells) {
    const used = cells.flatMap(words);
    if (used.includes("plotters")) return "This draws with plotters, which the Rust Playground does not have.";
    const asks = used.includes("exercise") || used.includes("Exercise");
    return asks ? "This needs more of the library than the Rust Playground can compile." : undefined;
}

/**
 * The module `frogs`, with only the pieces of the library that these cells may need.
 * @param {Library} library
 * @param {string[]} cells
 */
export function bundle({ pieces }, cells) {
    const live = new Set(cells.flatMap(words));
    /** @param {Library["pieces"][number]} piece */
    const isNeeded = (piece) => piece.when.every((key) => live.has(key));
    for (let known = -1; known < live.size; ) {
        known = live.size;
        for (const piece of pieces) {
            if (isNeeded(piece)) piece.uses.forEach((key) => live.add(key));
        }
    }
    const needed = pieces.filter((piece) => piece.text && isNeeded(piece));
    return `\n${needed.map((piece) => piece.text).join("\n")}\n`;
}
