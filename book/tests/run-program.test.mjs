// How a cell is cut up, and what of the library goes with it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { split, words } from "../theme/run/cells.js";
import { bundle, program } from "../theme/run/program.js";
import { library } from "./run/runner.mjs";

test("a cell's value is its last expression", () => {
    const cases = [
        ["let a = 1;\n", "a + 1 // two; or so"],
        ["let a = 1; // no value", ""],
        ["fn f() -> u8 { 1 }\n", "(f(), 2)"],
        ["#[derive(Debug)]\npub struct A { b: u8 }", ""],
        ["for Point { x, y } in points { f(x, y) }\n", "[1, 2]"],
        ["", "if a { 1 } else if b { 2 } else { 3 }"],
        ["", "match a { _ => b }.len()"],
        ["", "Point { x: 1 } + other"],
        ["'outer: loop { break 'outer; } ", `format!("}; {}", ';')`],
        ['let a = r#"";)"#; /* ( /* ; */ ] */ ', "f::<&'static str>('\\'', '🐸', b'{')"],
    ];
    for (const [statements, value] of cases) assert.deepEqual(split(statements + value), { statements, value });
});

test("commands to evcxr become empty lines", () => {
    const { statements } = split(':dep frogs = { path = ".." }\n:opt 3\nuse frogs::prelude::*;');
    assert.equal(statements, "\n\nuse frogs::prelude::*;");
});

test("a bracket or a string that is not closed is named with its line", () => {
    assert.throws(() => split("let a = 1;\nf(a"), /The \( on line 2 is never closed/);
    assert.throws(() => split("f(a]"), /The \( on line 1 is closed by \]/);
    assert.throws(() => split("a\n\n}"), /The \} on line 3 closes nothing/);
    assert.throws(() => split('play("1-2)'), /The " on line 1 is never closed/);
});

test("a cell's words leave out its texts and comments, and mark its methods", () => {
    const cell = ':dep frogs\nlet graph = Puzzle::parse("census")?.solve(); // explain\n/* " */ 0..n';
    assert.deepEqual(words(cell), ["let", "graph", "Puzzle", "parse", ".parse", ".solve", "0", "n"]);
    assert.ok(words("macro_rules! ask { ($m:ident) => { it.$m() } } ask!(solve)").includes(".solve"));
});

test("an earlier cell is run to its last line", () => {
    assert.ok(program(['two.play("1-3")?'], "").code.includes('two.play("1-3")?'));
});

test("a snippet is sent only the parts of the library that it may need", async () => {
    const pieces = await library();
    const needs = (cell) => bundle(pieces, ["use frogs::prelude::*;", cell]);
    for (const [part, cell] of [
        [/Guarini/, 'Puzzle::parse("guarini")'],
        [/struct Census /, "Puzzle::classic(3)?.census()"],
        [/fn animation /, "Puzzle::classic(3)?.solve()?.animation()"],
    ]) {
        assert.match(needs(cell), part);
        assert.ok(!part.test(needs("Puzzle::classic(3)?")), `${part} is sent with a plain board`);
    }
    const everything = pieces.pieces.map(({ text }) => text).join("\n");
    assert.ok(!/# \[(doc|test)|include_str|mod (dense|exercise|web|render) |plotters ::/.test(everything));
});

test("the book's copies of DOMPurify and es-module-lexer are the releases that package.json names", () => {
    const text = (path) => readFileSync(new URL(path, import.meta.url), "utf8").replaceAll("\r", "");
    assert.ok(text("../theme/vendor/purify.min.js") === text("../node_modules/dompurify/dist/purify.min.js"));
    assert.ok(text("../theme/vendor/lexer.minimal.js") === text("../node_modules/es-module-lexer/dist/lexer.minimal.js"));
});
