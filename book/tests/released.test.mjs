// Links, an answer line and work kept in the browser, as commit 7b2604f made them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { file, frogs } from "./class.mjs";
import { firstBoard, ready, route, says } from "./play.mjs";
import { useBook } from "./support.mjs";

const open = useBook();
const released = (name) => readFileSync(new URL(`../../tests/released/${name}`, import.meta.url), "utf8");
const { classLink, puzzleLink, line, storage } = JSON.parse(released("browser.json"));
const prepare = (page) => page.addInitScript((kept) => Object.assign(localStorage, kept), storage);
const openAsLeft = (t, path) => ready(open(t, path, { prepare }));

test("a puzzle's link opens its file", async (t) => {
    const page = await openAsLeft(t, puzzleLink);
    assert.equal(await page.getByLabel("Puzzle file").inputValue(), released("puzzle.toml"));
});

test("a class's link opens the pupil's sheet and answers, which give the same line", async (t) => {
    const page = await openAsLeft(t, classLink);
    assert.equal(await page.getByRole("textbox", { name: "Hand in your answers" }).inputValue(), line);
});

test("that line is marked against its exercise file", () => {
    const table = `name,answers\nPupil 1,${line}\n`;
    const pupils = JSON.parse(frogs("mark", released("exercise.toml"), ["-", "--json"], table));
    assert.deepEqual(pupils.map(({ right }) => right), [2]);
});

test("a reader's game and answer, and a teacher's draft, are still there", async (t) => {
    const chapter = await openAsLeft(t, "02-counting.html");
    assert.equal(await route(firstBoard(chapter)), "5-4 3-5");
    await says(chapter.locator(".frogs-question", { hasText: "How many jumps are there" }), "Right");
    assert.equal(await file(await openAsLeft(t, "classroom.html")).inputValue(), released("exercise.toml"));
});
