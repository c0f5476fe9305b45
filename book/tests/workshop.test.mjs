// Changing, solving and sharing a puzzle in the workshop.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { firstBoard, press, ready, retype, route, says, status, stone, tap } from "./play.mjs";
import { FROGS, seriousFindings, useBook } from "./support.mjs";

const open = useBook();

async function openWorkshop(t) {
    const page = await ready(open(t, "workshop.html"));
    await page.getByText("Edit it as a file").click();
    return page;
}

const file = (page) => page.getByLabel("Puzzle file");
const drawn = (page) => page.locator("#puzzle-workshop > :not([inert]) > .play").waitFor();
const result = (page) => page.locator(".play-result");

test("a puzzle set with the controls is solved, and its link opens it again", async (t) => {
    const page = await openWorkshop(t);
    await retype(page.getByLabel("Frogs", { exact: true }), "2");
    await retype(page.getByLabel("Gaps", { exact: true }), "2");
    await drawn(page);
    await press(page, "Solve");
    const { minimum } = JSON.parse(execFileSync(FROGS, ["solve", "FF__TTT", "--json"]));
    await result(page).getByText(`${minimum} moves`).first().waitFor();
    for (let move = 0; move < minimum; move++) await press(page, "Redo");
    assert.match(await status(firstBoard(page)), /Solved in \d+ moves?!/);
    await press(page, "Explain");
    await result(page).getByText(/pairs/).first().waitFor();
    await page.getByLabel("its own kind").check();
    await press(page, "Position graph");
    await result(page).getByText("on a shortest solution").first().waitFor();
    assert.deepEqual(await seriousFindings(page), []);

    const again = await ready(open(t, await page.getByLabel("Link to this puzzle").inputValue()));
    assert.equal(await file(again).inputValue(), await file(page).inputValue());
    assert.ok(await again.getByLabel("its own kind").isChecked());
    await tap(firstBoard(again), 1);
    assert.equal(await route(firstBoard(again)), "1-3");
});

test("a link that is cut short, or from a newer book, is refused", async (t) => {
    const page = await openWorkshop(t);
    const link = await page.getByLabel("Link to this puzzle").inputValue();
    for (const [address, why] of [[link.slice(0, -1), /cut short/], [link.replace("v=1", "v=2"), /version 2/]]) {
        const other = await ready(open(t, address));
        assert.match(await other.getByRole("alert").textContent(), why);
        assert.equal(await other.locator(".play:visible").count(), 0);
    }
});

test("a file is downloaded and opened again, and its words stay text", async (t) => {
    const page = await openWorkshop(t);
    const words = "<img src=x onerror=alert(1)>";
    const text = `title = "${words}"\nstart = "🐸_T"\nnames = { T = "<img src=y>" }\n`;
    await file(page).fill(text);
    await page.getByRole("group", { name: words }).waitFor();
    await press(page, "Explain");
    await result(page).getByText(words).waitFor();
    assert.equal(await page.locator("main img:not(.frogs-copy)").count(), 0);
    const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    assert.equal(await readFile(await saved.path(), "utf8"), text);

    const other = await openWorkshop(t);
    await other.locator("input[type=file]").setInputFiles(await saved.path());
    await other.getByRole("group", { name: words }).waitFor();
});

test("a mistake in the file gets its line", async (t) => {
    const page = await openWorkshop(t);
    await file(page).fill('start = "F_T"\nrnig = true');
    await page.getByRole("alert").getByText(/Line 2.+ring/s).waitFor();
});

test("rings and banks can be played", async (t) => {
    const page = await openWorkshop(t);
    const board = firstBoard(page);
    await file(page).fill('start = "_TF"\ngoal = "FT_"\nring = true\nforward = { T = ["left"], F = ["right"] }');
    await board.getByRole("button", { name: "Stone 1, empty" }).waitFor();
    await tap(board, 3);
    assert.match(await status(board), /slides from stone 3 to stone 1. Solved in \d+ moves?!/);
    await file(page).fill('start = "T_F"\nbanks = true\nforward = { T = ["left"], F = ["right"] }');
    await board.getByRole("button", { name: "The left bank" }).waitFor();
    await tap(board, 1, 3);
    assert.match(await status(board), /to the right bank. Solved in \d+ moves?!/);
});

test("a long search shows progress, leaves the board playable and can be cancelled", async (t) => {
    const page = await openWorkshop(t);
    await page.getByLabel("Start from").selectOption({ label: JSON.parse(execFileSync(FROGS, ["list", "--json"])).find(({ name }) => name === "lucas-7").title });
    await stone(firstBoard(page), 49).waitFor();
    await press(page, "Position graph");
    await page.getByText(/[\d,]+ positions, \d+ deep/).waitFor();
    await tap(firstBoard(page), 24, 25);
    assert.equal(await route(firstBoard(page)), "24-25");
    const [worker] = page.workers();
    await Promise.all([worker.waitForEvent("close"), press(page, "Cancel")]);
    await says(page, "cancelled");
});
