// Playing the boards and answering the questions of a chapter.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { THREE_A_SIDE, chapter, firstBoard, press, ready, route, says, status, stone, tap } from "./play.mjs";
import { CHROMIUM_ONLY, CLIPBOARD, FROGS, IN_FIREFOX, PHONE, useBook } from "./support.mjs";

const open = useBook();
const openChapter = (t, number, options) => ready(open(t, chapter(number), options));

test("three a side is won by mouse, and frogs check accepts the copied moves", async (t) => {
    const page = await openChapter(t, 1, CLIPBOARD);
    const board = firstBoard(page);
    await tap(board, ...THREE_A_SIDE);
    assert.match(await status(board), /Solved in 15 moves!/);
    await board.getByText("Moves and counts").click();
    assert.match(await board.innerText(), /15 moves: 6 slides and 9 jumps/);
    await press(board, "Copy");
    await says(board, "Copied");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    const report = JSON.parse(execFileSync(FROGS, ["check", "3", copied, "--json"]));
    assert.deepEqual([report.solved, report.moves], [true, 15]);
});

test("three a side is won by keyboard, through the accessibility tree alone", CHROMIUM_ONLY, async (t) => {
    const page = await openChapter(t, 1);
    const browser = await page.context().newCDPSession(page);
    const { result: body } = await browser.send("Runtime.evaluate", { expression: "document.body" });
    const find = async (role) => (await browser.send("Accessibility.queryAXTree", { objectId: body.objectId, role })).nodes;
    const within = async (node, role) => (await browser.send("Accessibility.queryAXTree", { backendNodeId: node.backendDOMNodeId, role })).nodes;
    const isFocused = (node) => node.properties?.some(({ name, value }) => name === "focused" && value.value);
    const focused = async () => (await find("button")).find(isFocused)?.name.value ?? "";
    const number = async () => Number((await focused()).match(/^Stone (\d+)/)?.[1]);
    const announced = async () => {
        const board = (await find("group")).find((node) => node.name?.value === "Playable puzzle");
        const [line] = await within(board, "status");
        return (await within(line, "StaticText")).map((node) => node.name.value).join("");
    };

    for (let tabs = 0; !(await number()); tabs++) {
        assert.ok(tabs < 150, "Tab never reached the board");
        await page.keyboard.press("Tab");
    }
    assert.equal(await focused(), "Stone 1, frog, facing right");
    let at = 1;
    for (const wanted of THREE_A_SIDE) {
        for (; at !== wanted; at += Math.sign(wanted - at)) await page.keyboard.press(at < wanted ? "ArrowRight" : "ArrowLeft");
        await page.keyboard.press("Enter");
        assert.equal(await focused(), `Stone ${wanted}, empty`, "the focus stays put");
        assert.match(await announced(), new RegExp(`^The (frog|toad) (slides|jumps) from stone ${wanted} to`));
    }
    assert.match(await announced(), /Solved in \d+ moves!/);
    for (let tabs = 0; (await focused()) !== "Read out"; tabs++) {
        assert.ok(tabs < 15, "Tab never reached Read out");
        await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Space");
    assert.match(await announced(), /3 toads, gap, 3 frogs/);
});

test("an illegal move names its rule, and being stuck can be undone", async (t) => {
    const board = firstBoard(await openChapter(t, 1));
    await tap(board, 2);
    assert.match(await status(board), /cannot jump to stone 4, because stone 3 holds another frog/);
    await stone(board, 7).dragTo(stone(board, 4));
    assert.match(await status(board), /toad on stone 7 cannot move to stone 4/);
    await tap(board, 3, 2, 1);
    assert.match(await status(board), /Stuck/);
    await press(board, "Where was it lost?");
    await says(board, "lost at move 2");
    await press(board, "Undo");
    await press(board, "Undo");
    assert.equal(await route(board), "3-4");
    await press(board, "Hint");
    await says(board, "from stone 5 to stone 3");
    await press(board, "Redo");
    assert.equal(await route(board), "3-4 2-3");
    await press(board, "Restart");
    assert.equal(await route(board), "");
});

test("a solution takes over from a lost game, and plays at the chosen speed", async (t) => {
    const page = await openChapter(t, 1, { prepare: (page) => page.clock.install() });
    const board = firstBoard(page);
    await tap(board, 5, 6);
    await press(board, "Show a solution");
    await says(board, "Move 2 lost the game");
    await press(board, "Redo");
    assert.equal(await route(board), "5-4 3-5");
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const played = async () => (await route(board)).split(" ").length;
    await board.getByText("Moves and counts").click();
    await board.getByLabel("Speed").selectOption("slow");
    await press(board, "Play");
    await page.clock.runFor(2000);
    await press(board, "Pause");
    await page.clock.runFor(9000);
    assert.equal(await played(), 4);
    await board.getByLabel("Speed").selectOption("fast");
    await press(board, "Play");
    await page.clock.runFor(3000);
    assert.match(await status(board), /Solved in \d+ moves!/);
    await press(board, "Replay");
    assert.equal(await route(board), "");
});

const isEarned = (task) => task.evaluate((root) => root.hasAttribute("data-earned"));

test("a board is earned by hand, and not by stepping through a solution", async (t) => {
    const page = await openChapter(t, 1);
    const board = firstBoard(page);
    await press(board, "Show a solution");
    await says(board, "solution is ready");
    for (let move = 1; move < THREE_A_SIDE.length; move++) await press(board, "Redo");
    await ready(page.reload().then(() => page));
    await press(board, "Redo");
    const last = Number((await route(board)).match(/(\d+)-\d+$/)[1]);
    await press(board, "Undo");
    await tap(board, last);
    assert.match(await status(board), /Solved/);
    assert.equal(await isEarned(board), false);
    await press(board, "Restart");
    await tap(board, ...THREE_A_SIDE);
    await press(board, "Restart");
    await ready(page.reload().then(() => page));
    assert.equal(await isEarned(board), true);
});

test("on a phone, no message moves a board's buttons", async (t) => {
    const board = firstBoard(await openChapter(t, 1, { viewport: PHONE }));
    const places = () => board.locator(".play-history button, .play-help button").evaluateAll((all) => all.map((one) => [one.offsetLeft, one.offsetTop]));
    const before = await places();
    for (const act of [() => tap(board, 3, 2, 7), () => press(board, "Show a solution").then(() => says(board, "lost")), () => press(board, "Undo")]) {
        await act();
        assert.deepEqual(await places(), before);
    }
});

test("a move is animated unless the reader asks for less motion", CHROMIUM_ONLY, async (t) => {
    for (const [reducedMotion, animations] of [["no-preference", 1], ["reduce", 0]]) {
        const board = firstBoard(await openChapter(t, 1, { reducedMotion }));
        const running = await stone(board, 3).evaluate((button) => {
            button.click();
            return button.parentElement.getAnimations({ subtree: true }).length;
        });
        assert.equal(running, animations);
    }
});

test("an answer is checked in the page, and progress survives a reload", async (t) => {
    const page = await openChapter(t, 2, { hasTouch: true });
    const question = page.locator(".frogs-question", { hasText: "How many jumps are there" });
    const answer = async (text, verdict) => {
        await question.getByRole("textbox").fill(text);
        await question.getByRole("textbox").press("Enter");
        await says(question, verdict);
    };
    assert.doesNotMatch(await page.locator("main").innerText(), /exercise\("/);
    await answer("<img src=x onerror=alert(1)>", "cannot be read");
    assert.equal(await question.locator("img:not(.frogs-copy)").count(), 0);
    await answer("100", "✓ Right");
    await answer("120", /Not right.+moves/);
    assert.equal(await isEarned(question), false);
    await answer("100", "✓ Right");
    await stone(firstBoard(page), 5)[IN_FIREFOX ? "click" : "tap"]();

    await page.reload();
    await says(question, "✓ Right");
    assert.equal(await isEarned(question), true);
    assert.equal(await route(firstBoard(page)), "5-4");
});

test("a check that finds no connection says so, and works when tried again", async (t) => {
    const page = await openChapter(t, 2);
    const question = page.locator(".frogs-question", { hasText: "How many jumps are there" });
    await page.route("**/full.wasm", (request) => request.abort());
    await question.getByRole("textbox").fill("100");
    await press(question, "Check");
    await says(question, "Check the connection");
    await page.unroute("**/full.wasm");
    await press(question, "Check");
    await says(question, "✓ Right");
    page.problems = page.problems.filter((problem) => !problem.includes("full.wasm"));
});

test("a question's own board gives no help, and its moves can be the answer", async (t) => {
    const page = await openChapter(t, 1);
    const question = page.locator(".frogs-question", { hasText: "Use the moves I played" }).first();
    assert.equal(await question.getByRole("button", { name: /Hint|solution/ }).count(), 0);
    const empty = await question.getByRole("button", { name: /empty/ }).getAttribute("aria-label");
    await tap(question, Number(empty.match(/\d+/)) - 1);
    await press(question, "Use the moves I played");
    await says(question, "Not right");
    assert.equal(await question.getByLabel("Your answer").inputValue(), await route(question));
});

test("a route of the wrong length is not called solved", async (t) => {
    const question = (await openChapter(t, 4)).locator(".frogs-question", { hasText: "exactly 7 moves" });
    const board = firstBoard(question);
    for (const [from, to] of [[1, 2], [3, 1], [2, 3]]) await stone(board, from).dragTo(stone(board, to));
    await says(board, "Not right");
    assert.doesNotMatch(await status(board), /Solved/);
    assert.deepEqual([await isEarned(question), await isEarned(board)], [false, false]);
});

test("the ledger fills in as the reader plays", async (t) => {
    const board = firstBoard(await openChapter(t, 2));
    const last = () => board.getByRole("row").last().locator("td, th").allTextContents();
    await board.getByText("Your ledger").click();
    assert.deepEqual(await last(), ["0", "start", "0", "0"]);
    await tap(board, 3, 5);
    assert.deepEqual(await last(), ["2", "jump 5-3", "1", "3"]);
});

test("the knights and the untangled circle move together", async (t) => {
    const board = firstBoard(await openChapter(t, 9));
    await press(board, "Untangle");
    const circle = board.getByRole("group", { name: "untangled" });
    await circle.waitFor();
    await tap(board, 1, 2);
    assert.match(await status(board), /a leap goes 1 along and 2 across/);
    await tap(board, 1, 6);
    assert.match(await stone(circle, 6).getAttribute("aria-label"), /knight/);
    await tap(circle, 3, 8);
    assert.match(await stone(board, 8).first().getAttribute("aria-label"), /knight/);
    assert.equal(await route(board), "1-6 3-8");
});

test("seven pennies go on the star", async (t) => {
    const board = firstBoard(await openChapter(t, 10));
    await tap(board, 1, 2);
    assert.match(await status(board), /No line joins/);
    await tap(board, 1, 6, 7, 1, 4, 7, 3, 4, 8, 3, 2, 8, 5, 2);
    assert.match(await status(board), /Solved in \d+ moves!/);
});

test("the switch hides the code in every chapter, and keeps the boards", async (t) => {
    const page = await openChapter(t, 1);
    const shown = () => page.locator(".cell-code:visible").count();
    assert.ok((await shown()) > 5);
    await page.getByRole("switch", { name: "Hide the code" }).check();
    await page.goto(new URL(chapter(2), page.url()).href);
    await firstBoard(page).waitFor();
    assert.equal(await shown(), 0);
});

test("the stored picture shows without scripts, without WebAssembly and in print", CHROMIUM_ONLY, async (t) => {
    const shows = async (page) => {
        assert.ok(await page.locator(".frogs-puzzle").first().isVisible());
        assert.equal(await page.locator(".play:visible").count(), 0);
    };
    await shows(await open(t, chapter(1), { javaScriptEnabled: false }));
    const prepare = (page) => page.route("**/*.wasm", (request) => request.fulfill({ body: "" }));
    await shows(await openChapter(t, 1, { prepare }));
    const page = await openChapter(t, 1);
    await page.emulateMedia({ media: "print" });
    await shows(page);
});
