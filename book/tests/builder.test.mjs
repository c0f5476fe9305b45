// Building a puzzle by tapping, keeping it, and passing it on.

import assert from "node:assert/strict";
import { test } from "node:test";

import { firstBoard, press, ready, retype, route, says, status, stone, tap } from "./play.mjs";
import { CLIPBOARD, PHONE, assertUsable, useBook } from "./support.mjs";

const open = useBook();
const openWorkshop = (t, options) => ready(open(t, "workshop.html", options));
const text = (page) => page.getByLabel("Puzzle file").inputValue();
const place = (page, row, column) => page.getByRole("button", { name: `Row ${row}, column ${column}:` });
const holds = (page, part) => page.waitForFunction((part) => document.getElementById("puzzle-file")?.value.includes(part), part);

test("a grid and its goal are built by tapping, on a phone", async (t) => {
    const page = await openWorkshop(t, { viewport: PHONE });
    await press(page, "Set the start");
    for (const name of ["Narrower", "Narrower", "Narrower", "Narrower"]) await press(page, name);
    await page.getByRole("alert").getByText(/no empty stone/).waitFor();
    await press(page, "Taller");
    await place(page, 1, 2).click();
    await press(page, "toad");
    await place(page, 1, 3).click();
    await press(page, "no stone");
    await place(page, 2, 1).click();
    assert.match(await text(page), /F_T\n#__/);
    await assertUsable(page);

    await press(page, "Set the goal");
    await press(page, "anything");
    for (const [row, column] of [[1, 1], [1, 2], [1, 3], [2, 2]]) await place(page, row, column).click();
    assert.match(await text(page), /goal = """\n\?\?\?\n#\?F/);
    await press(page, "Play it");
    await tap(firstBoard(page), 1, 2, 2, 4, 4, 5);
    assert.match(await status(firstBoard(page)), /Solved in 3 moves!/);
});

test("a mistake is told in frogs and stones, and its control stays on", async (t) => {
    const page = await openWorkshop(t);
    const told = (words) => page.getByRole("alert").getByText(words).waitFor();
    await press(page, "Set the goal");
    await place(page, 1, 1).click();
    await told("The goal has 4 frogs, but the start has 3.");
    await retype(page.getByLabel("Frogs", { exact: true }), "4");
    await page.getByLabel("Play on").selectOption("ring");
    await press(page, "Set the start");
    await press(page, "Taller");
    await told("Only a single row can be a ring");
    await page.getByLabel("Play on").selectOption("row");
    assert.equal(await page.locator(".play-problem").textContent(), "");
});

test("Solve leaves the reader's own solution to come back to, even after a reload", async (t) => {
    const page = await openWorkshop(t);
    const board = firstBoard(page);
    await tap(board, 5, 3, 2, 4, 6, 7, 5, 3, 1, 2, 4, 6, 5, 3, 4);
    const own = await route(board);
    for (let times = 0; times < 2; times++) {
        await press(page, "Solve");
        await says(page, "The answer is below");
    }
    await ready(page.reload().then(() => page));
    await press(board, "Back to my moves");
    assert.equal(await route(board), own);
    assert.match(await status(board), /Solved in 15 moves!/);
});

test("Back undoes each change, typed or not, and a link to a heading keeps the puzzle", async (t) => {
    const page = await openWorkshop(t);
    await page.getByLabel("its own kind").check();
    await page.getByText("Edit it as a file").click();
    for (const typed of ['start = "F', 'start = "F__T"', 'start = "F___T"']) {
        await retype(page.getByLabel("Puzzle file"), typed);
    }
    const address = page.url();
    await page.locator("main").getByRole("link", { name: "Things to try" }).click();
    await page.waitForURL(address);
    await page.goBack();
    for (const before of ['"F__T"', '"own"']) {
        await page.goBack();
        await holds(page, before);
    }
    await page.goto(new URL("workshop.html", address).href);
    await holds(page, '"own"');
});

test("the HTML for another page shows the board, with or without its solution", async (t) => {
    const page = await openWorkshop(t, CLIPBOARD);
    await page.getByText("Share it").click();
    await press(page, "Copy link");
    await says(page, "Copied");
    await page.getByLabel("May move backward").check();
    assert.equal(await page.getByText("Copied").count(), 0);
    for (const isShown of [true, false]) {
        await page.getByLabel("With hints and a solution").setChecked(isShown);
        const other = await open(t, "toc.html");
        await other.setContent(await page.getByLabel("HTML for your own page").inputValue());
        const board = firstBoard(other.frameLocator("iframe"));
        await tap(board, 3, 4);
        await stone(board, 4).waitFor();
        assert.equal(await route(board), "3-4");
        assert.equal(await board.getByRole("button", { name: /Hint|solution/ }).count(), isShown ? 2 : 0);
    }
});
