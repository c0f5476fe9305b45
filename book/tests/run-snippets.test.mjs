// Every snippet of the book compiles, and prints what its notebook stored.
//
// A Run button's program repeats the earlier cells of its section. To compile and run each cell only
// once, these tests make one such program of a whole section, and one file of all the sections.

import assert from "node:assert/strict";
import { test } from "node:test";

import { split } from "../theme/run/cells.js";
import { bundle, MARKS, program } from "../theme/run/program.js";
import { read } from "../theme/run/reply.js";
import { OUTPUT_BYTES, reply, run, withCompiled } from "./run/playground.mjs";
import { chapters, goesToPlayground } from "./run/snippets.mjs";
import { drawn, library, startFrogs } from "./run/runner.mjs";

/** Each is part of one snippet whose search is too big for the Playground. There, its section is only compiled from it on. */
const TOO_BIG = [
    "let (mut cases, mut helped)",
    "for n in 1..=12 { minima.push",
    "let any_gap",
    "let by_turns",
    "knights.census()",
    "17_443_218",
    "positions(1_000_000)",
    "bounds(&entry.puzzle())",
];
const isTooBig = ({ source }) => TOO_BIG.some((part) => source.includes(part));
const LABEL = "// Snippet: ";

/** The snippets of each section, after their chapter's set-up cell. */
const SECTIONS = chapters().flatMap(({ snippets: [setUp, ...rest] }) => {
    const numbers = new Set(rest.map(({ section }) => section));
    return [...numbers].map((number) => [setUp, ...rest.filter(({ section }) => section === number)]);
});

/** A cell that shows its value although others follow. */
function showing({ label, source, isQuestion }) {
    const { statements, value } = split(source);
    const show = value && `(${value}\n).evcxr_display()`;
    const cell = `${LABEL}${label}\nprintln!("\\n${MARKS.snippet}");\n${statements}\n;${show};`;
    // No later snippet is sent with a question.
    return isQuestion ? `{\n${cell}\n};` : cell;
}

/** One program that runs every section, or only the one whose number it is given. */
function together(sections, cell = showing, imports = "") {
    const modules = sections.map((section, n) => {
        const { code } = program(section.map(cell), "");
        return `mod s${n} {\n${code}\n${imports} pub fn go() { main() } }`;
    });
    const calls = sections.map((_, n) => `if only.as_ref().is_none_or(|n| n == "${n}") { s${n}::go() }`);
    return `#![allow(warnings)]\nfn main() { let only = std::env::args().nth(1); ${calls.join("\n")} }\n${modules.join("\n")}`;
}

/** The compiler's messages, with the cell that each is about. */
function located(messages, code) {
    const lines = code.split("\n");
    const cell = (line) => lines.slice(0, line).findLast((text) => text.startsWith(LABEL));
    return messages.replace(/--> src\/main\.rs:(\d+).*/g, (place, line) => `${place} ${cell(Number(line))}`);
}

/** What is wrong with a section's output, as a line for each snippet. */
async function faults(section, output) {
    const mark = `\n${MARKS.snippet}\n`;
    const pieces = output.split(mark).slice(1);
    const text = (parts) => parts.map((part) => `${part.type}: ${part.text.trim()}`).join("\n");
    const found = [];
    for (const [index, snippet] of section.entries()) {
        const result = `${MARKS.start}\n${mark}${pieces[index]}`;
        const { parts, failure, reason } = read({ result, error: null }, { code: "", origins: [] });
        const [shown, stored] = [text(await drawn(parts)), text(snippet.parts)];
        if (failure) {
            found.push(`${snippet.label} failed (${failure}): ${reason}`);
            break;
        } else if (shown !== stored) {
            const at = Math.max(0, shown.split("").findIndex((letter, place) => letter !== stored[place]) - 30);
            found.push(`${snippet.label} shows …${shown.slice(at, at + 120)}… for …${stored.slice(at, at + 120)}…`);
        }
    }
    return found;
}

test("a snippet that shows something else is found", async () => {
    const section = [{ label: "It", parts: [{ type: "text/plain", text: "15" }] }];
    const printing = (text) => faults(section, `${MARKS.start}\n\n${MARKS.snippet}\n${text}\n`);
    assert.deepEqual(await printing("15"), []);
    assert.match((await printing("16"))[0], /^It shows .*16.* for .*15/);
    assert.ok(SECTIONS.length >= chapters().length);
});

test("under frogs serve, every snippet prints what its notebook stored", async (t) => {
    const frogs = await startFrogs();
    t.after(frogs.close);
    const code = together(SECTIONS);
    const { result, error } = await frogs.evaluate(code);
    if (error) assert.fail(located(error.split(MARKS.start)[0], code));
    const outputs = result.split(`${MARKS.start}\n`).slice(1);
    assert.deepEqual((await Promise.all(SECTIONS.map((section, n) => faults(section, outputs[n])))).flat(), []);
});

test("with the Playground's crates, every snippet compiles, and all but the big searches print that too", async () => {
    const sections = SECTIONS.map((section) => section.filter(goesToPlayground));
    const cells = sections.flat().map(({ source }) => source);
    assert.equal(sections.flat().filter(isTooBig).length, TOO_BIG.length, "TOO_BIG must name one snippet a line");
    const cell = (snippet) => (isTooBig(snippet) ? "return Ok(());\n" : "") + showing(snippet);
    const code = together(sections, cell, "use crate::frogs;") + bundle(await library(), cells);
    const found = [];
    const runEach = async (path) => {
        for (const [n, section] of sections.entries()) {
            const { result, error } = reply(await run(path, [String(n)]));
            assert.ok(result.length < OUTPUT_BYTES, `${section.at(-1).label} prints too much`);
            const ran = section.filter((_, at) => !section.slice(0, at + 1).some(isTooBig));
            found.push(...(error ? [`${section.at(-1).label}: ${error}`] : await faults(ran, result)));
        }
    };
    // The whole book is one program here, so its compiler has no limit on memory.
    const failed = await withCompiled(code, runEach, (options, folder) => run("rustc", options, folder, Infinity));
    if (failed) assert.fail(located(failed.stderr, code));
    assert.deepEqual(found, []);
});
