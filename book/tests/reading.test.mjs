// A reader's way through the book.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CHAPTERS, THREE_A_SIDE, chapter, firstBoard, press, ready, route, says, stone, tap } from "./play.mjs";
import { PHONE, useBook } from "./support.mjs";

const open = useBook();
const visit = (page, name) => ready(page.goto(new URL(name, page.url()).href).then(() => page));

test("the front page has one game under both its addresses", async (t) => {
    const page = await ready(open(t, "index.html"));
    await tap(firstBoard(page), 3);
    await visit(page, "introduction.html");
    assert.equal(await route(firstBoard(page)), "3-4");
});

test("a game that was kept under the introduction's own address is still there", async (t) => {
    const page = await ready(open(t, "introduction.html"));
    await tap(firstBoard(page), 5);
    await page.evaluate(() => {
        const key = Object.keys(localStorage).find((key) => key.startsWith("frogs-1:") && localStorage[key].includes("[5,4]"));
        localStorage[key.replace("/:", "/introduction:")] = "[[[5,4]],1]";
        localStorage.removeItem(key);
    });
    await visit(page, "index.html");
    assert.equal(await route(firstBoard(page)), "5-4");
});

test("progress shows in the contents, and the front page goes on from there", async (t) => {
    const page = await ready(open(t, chapter(2)));
    await tap(firstBoard(page), ...THREE_A_SIDE);
    const question = page.locator(".frogs-question", { hasText: "How many jumps are there" });
    await question.getByRole("textbox").fill("100");
    await press(question, "Check");
    await page.getByRole("img", { name: "2 of 6 done" }).waitFor();
    await visit(page, "index.html");
    assert.deepEqual(await page.locator(".lesson-progress").allTextContents(), ["2/6"]);
    await page.getByRole("link", { name: /Go on with lesson 2: The counting argument/ }).click();
    await page.waitForURL(/02-counting/);
});

test("only lessons have numbers, and the keyboard unfolds the manual", async (t) => {
    const page = await ready(open(t, "index.html"));
    assert.equal(await page.locator(".chapter strong:visible").count(), CHAPTERS.length);
    const limits = page.locator(".chapter").getByRole("link", { name: "Limits" });
    assert.ok(await limits.isHidden());
    await page.getByRole("button", { name: /The manual/, expanded: false }).press("Enter");
    await limits.waitFor();
});

test("with the code hidden, nothing asks the reader to change or run any", async (t) => {
    const page = await ready(open(t, chapter(1)));
    await page.getByRole("switch", { name: "Hide the code" }).check();
    for (const name of CHAPTERS) {
        await visit(page, name);
        assert.doesNotMatch(await page.locator("main").innerText(), /\b(the|this|next|each) cell\b|empty quotes|Shift\+Enter/, name);
    }
    await visit(page, chapter(10));
    const question = page.locator(".frogs-question", { hasText: "like a clock" });
    await question.getByRole("textbox").fill("9");
    await press(question, "Check");
    await says(question, "Right");
});

test("boards that did not load say why, and can be tried again", async (t) => {
    const prepare = (page) => page.route("**/frogs.wasm", (request) => request.abort());
    const page = await ready(open(t, chapter(2), { prepare, viewport: PHONE }));
    const question = page.locator(".frogs-question").first();
    assert.match(await question.innerText(), /not working.*Check the connection/s);
    await page.unroute("**/frogs.wasm");
    await press(question, "Try again");
    await question.getByRole("textbox").waitFor();
    await stone(firstBoard(page), 1).waitFor();
    page.problems = page.problems.filter((problem) => !problem.includes("frogs.wasm"));
});

test("a typed route is not wiped by moves that were never played", async (t) => {
    const page = await ready(open(t, chapter(1)));
    const question = page.locator(".frogs-question", { hasText: "Use the moves I played" }).first();
    await question.getByLabel("Your answer").fill("2-3 4-2");
    await question.getByRole("button", { name: "Use the moves I played" }).click({ force: true });
    assert.equal(await question.getByLabel("Your answer").inputValue(), "2-3 4-2");
});

test("the page for printing holds the lessons alone", async (t) => {
    const prepare = (page) => page.addInitScript(() => (window.print = () => {}));
    const page = await ready(open(t, "print.html", { prepare }));
    assert.equal(await page.locator("main h1").count(), CHAPTERS.length);
    assert.equal(await page.locator("main h1").first().textContent(), "The puzzle");
});
