// Stepping through a search, puzzles with costs, and saving a picture.

import assert from "node:assert/strict";
import { test } from "node:test";

import { save } from "./class.mjs";
import { chapter, firstBoard, ready, retype, says, tap } from "./play.mjs";
import { useBook } from "./support.mjs";

const open = useBook();

test("the tree and its frontier grow with each step", async (t) => {
    const page = await ready(open(t, chapter(14)));
    const search = page.locator(".frogs-steps").first();
    const seen = () => search.locator("svg > g > g").evaluateAll((all) => all.filter((one) => getComputedStyle(one).opacity === "1").length);
    await search.getByRole("radio", { name: "0", exact: true }).check();
    assert.equal(await seen(), 1);
    await page.keyboard.press("ArrowRight");
    assert.equal(await seen(), 5);
    assert.match(await search.locator("p:visible").textContent(), /^Step 1 takes BB_WW \(0\)\. The frontier now holds/);
});

test("a board adds up costs, and any of its goals wins", async (t) => {
    const page = await ready(open(t, "workshop.html"));
    await page.getByText("Edit it as a file").click();
    await retype(page.getByLabel("Puzzle file"), 'start = "F_T"\ngoals = ["TF_", "T_F"]\nrules.cost = [2, 5]');
    await firstBoard(page).getByText("A move costs 2 for 1 stone").waitFor();
    await tap(firstBoard(page), 1, 3);
    await says(page, "Solved in 7 cost units!");
});

test("a picture, its table and its graph are saved", async (t) => {
    const page = await ready(open(t, chapter(5)));
    const cell = page.locator(".cell:has([data-dot]):has(table)").first();
    assert.match((await save(cell, "DOT")).text, /^digraph.*0 -> 1/s);
    assert.match((await save(cell, "CSV")).text, /^distance,position,state,leads to\n0,/);
    const alone = await open(t, (await save(cell, "SVG")).address);
    const shapes = await alone.locator("use").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().width));
    assert.ok(shapes.length > 5 && shapes.every((width) => width > 0));
});

test("a chart that plotters drew is saved too", async (t) => {
    const page = await ready(open(t, chapter(14)));
    const { text } = await save(page.locator(".cell", { hasText: "evcxr_figure" }), "SVG");
    assert.match(text, /^<svg.*The estimate against the truth/s);
});
