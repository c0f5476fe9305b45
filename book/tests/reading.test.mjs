// A reader's way through the book.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CHAPTERS, THREE_A_SIDE, chapter, firstBoard, press, ready, route, says, stone, tap } from "./play.mjs";
import { IN_FIREFOX, PHONE, useBook } from "./support.mjs";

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

test("only the reader's own work is progress, and a wrong answer loses its tick", async (t) => {
    const page = await ready(open(t, chapter(14), { waits: true }));
    await visit(page, chapter(2));
    await press(firstBoard(page), "Show a solution");
    await says(firstBoard(page), "Play");
    for (let move = 0; move < 15; move++) await press(firstBoard(page), "Redo");
    await says(firstBoard(page), /15 moves/);
    await visit(page, "index.html");
    assert.equal(await page.getByText("Go on with").count() + (await page.locator(".lesson-progress").count()), 0);

    await visit(page, chapter(3));
    await tap(firstBoard(page), ...THREE_A_SIDE);
    await page.getByRole("heading", { name: /Your tasks: 1 of/ }).waitFor();
    await visit(page, chapter(2));
    const task = page.locator(".lesson-tasks li", { hasText: "Question 2.2" });
    await task.getByRole("link").click();
    for (const [typed, name] of [["100", "Done"], ["120", "To do"], ["100", "Done"], ["banana", "To do"], ["100", "Done"]]) {
        await page.locator(":target").getByRole("textbox").fill(typed);
        await press(page.locator(":target"), "Check");
        await task.getByRole("img", { name }).waitFor();
    }
    const tasks = await page.locator(".lesson-tasks li").count();
    await visit(page, chapter(3));
    await visit(page, "index.html");
    assert.equal(await page.locator(".lesson-progress").first().textContent(), `1/${tasks}`);
    await page.getByRole("link", { name: /Go on with lesson 2: The counting argument/ }).click();
    await page.waitForURL(/02-counting/);
});

test("a score question and its Check button fit a small phone, and a lesson's list has its written tasks too", async (t) => {
    const page = await ready(open(t, chapter(2), { viewport: PHONE }));
    const question = page.locator("#question-2\\.5");
    const [top, last] = [await question.boundingBox(), await question.getByRole("button", { name: "Check" }).boundingBox()];
    assert.ok(last.y + last.height - top.y < PHONE.height);
    await visit(page, chapter(13));
    assert.match(await page.locator(".lesson-tasks li", { hasText: "Question 13.3" }).textContent(), /^In writing/);
});

test("the list of tasks does not quote a question that still waits for a press", async (t) => {
    const page = await ready(open(t, chapter(14), { waits: true }));
    const task = page.locator(".lesson-tasks li", { hasText: "Question 14.5" });
    assert.doesNotMatch(await task.innerText(), /heuristic/);
    await task.getByRole("link").click();
    await task.getByText("write a heuristic").waitFor();
});

test("a solved front page shows a way on", async (t) => {
    const page = await ready(open(t, "index.html", { viewport: PHONE }));
    const link = page.getByRole("link", { name: "Is there a shorter way?" });
    assert.ok(await link.isHidden());
    await tap(firstBoard(page), ...THREE_A_SIDE);
    const { y, height } = await link.boundingBox();
    assert.ok(y + height <= PHONE.height);
});

test("a reveal waits for a key, is remembered, and gives way to a search, a link and the printer", async (t) => {
    const page = await ready(open(t, chapter(1), { waits: true }));
    const opened = () => page.locator(".reveal[open]").count();
    const [answer, later] = [page.getByText("Everyone expects 32"), page.locator(".reveal .reveal > summary").last()];
    assert.ok(await later.isHidden());
    await page.locator(".reveal", { has: answer }).locator("summary").first().press("Enter");
    await page.waitForFunction(() => Object.values(localStorage).includes("true"));
    await visit(page, chapter(1));
    assert.deepEqual([await later.isVisible(), await answer.isVisible(), await opened()], [true, false, 1]);
    await visit(page, `${chapter(1)}?highlight=expects#guess-then-test`);
    assert.deepEqual([await answer.isVisible(), await opened()], [true, 2]);

    await visit(page, chapter(3));
    const hidden = page.locator(".reveal .frogs-question[id]").first();
    await page.locator(`.lesson-tasks [href="#${await hidden.getAttribute("id")}"]`).click();
    await hidden.waitFor();
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    assert.equal(await page.locator(".reveal:not([open])").count(), 0);
});

test("a lesson opens on its board, with no answer given away and few controls", async (t) => {
    const page = await ready(open(t, chapter(2)));
    assert.doesNotMatch(await firstBoard(page).innerText(), /pairs/i);
    const controls = page.locator(".opening-cells :is(a, button, input, summary):not(.play *):visible");
    assert.equal(await controls.count(), 3);
    await page.getByText("More", { exact: true }).click();
    for (const name of ["Download the notebook", "For the teacher", "Set-up", "The code for this"]) await page.locator("main").getByText(name, { exact: true }).first().waitFor();
    await visit(page, chapter(13));
    assert.equal(await page.getByRole("button", { name: /^(Hint|Show a solution)$/ }).count(), 0);
});

test("the keyboard skips to the content, and reaches the dark theme", async (t) => {
    const page = await ready(open(t, "index.html"));
    for (const key of ["Tab", "Enter", "Tab"]) await page.keyboard.press(key);
    assert.equal(await page.locator("main :focus").count(), 1);
    await page.getByRole("button", { name: "Change theme" }).press("Enter");
    for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
    await page.locator("html.navy").waitFor();
    if (IN_FIREFOX) return;
    await page.emulateMedia({ media: "print" });
    assert.ok(await page.getByText("Skip to the content").isHidden());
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
    const page = await ready(open(t, "print.html", { prepare, waits: true }));
    assert.equal(await page.locator(".reveal:not([open])").count(), 0);
    assert.equal(await page.locator("main h1").count(), CHAPTERS.length);
    assert.equal(await page.locator("main h1").first().textContent(), "The puzzle");
});
