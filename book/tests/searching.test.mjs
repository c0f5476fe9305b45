// Stepping through a search, puzzles with costs, and saving a picture.

import assert from "node:assert/strict";
import { test } from "node:test";

import { save } from "./class.mjs";
import { chapter, firstBoard, press, ready, retype, says, tap } from "./play.mjs";
import { PHONE, useBook } from "./support.mjs";

const open = useBook();

test("on a phone, a search is stepped with Next and Back, and the step on screen is saved", async (t) => {
    const page = await ready(open(t, chapter(14), { viewport: PHONE }));
    const cell = page.locator(".cell:has(.frogs-steps)").first();
    const seen = (within) => within.locator("g[font-family=monospace] > g").evaluateAll((all) => all.filter((one) => getComputedStyle(one).opacity === "1").length);
    await press(cell, "Back");
    const first = await save(cell, "SVG");
    await press(cell, "Next");
    const second = await save(cell, "SVG");
    assert.match(await cell.locator("[data-step]:visible").textContent(), /^Step 1 takes BB_WW \(0\)\. The frontier now holds/);
    assert.deepEqual([await seen(await open(t, first.address)), await seen(await open(t, second.address)), await seen(cell)], [1, 5, 5]);
    assert.notEqual(first.name, second.name);
    for (const tree of await page.locator(".frogs-steps svg[role=img]").all()) {
        const { x, width } = await tree.boundingBox();
        assert.ok(x >= 0 && x + width <= PHONE.width);
    }
    assert.equal(await firstBoard(page).getByText("A goal").filter({ visible: true }).count(), 1);
});

test("a board is saved as it stands", async (t) => {
    const page = await ready(open(t, chapter(1)));
    const cell = page.locator(".opening");
    await page.getByText("More", { exact: true }).click();
    await tap(cell, 3);
    const alone = await open(t, (await save(cell, "SVG")).address);
    const order = (within) => within.locator("g:last-child > use").evaluateAll((all) => all.map((one) => one.getAttribute("transform")));
    assert.deepEqual(await order(alone.locator(":root")), await order(cell.locator(".play-board")));
    assert.equal((await order(alone)).length, 6);
});

test("on a phone, a wide graph can be read, and opens at its start", async (t) => {
    const page = await ready(open(t, "workshop.html", { viewport: PHONE }));
    await press(page, "Position graph");
    await page.waitForFunction(() => document.querySelector(".frogs-wide")?.scrollLeft);
    const { x, width } = await page.locator("svg").getByText("FFF_TTT").boundingBox();
    assert.ok(width >= 6 * "FFF_TTT".length && x > 0 && x + width < PHONE.width);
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
