// A reader edits and runs snippets, in the served book and in the published one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";

import { startPlayground } from "./run/playground.mjs";
import { chapters } from "./run/snippets.mjs";
import { startFrogs } from "./run/runner.mjs";
import { seriousFindings, useBook } from "./support.mjs";

const PLAYGROUND = "https://play.rust-lang.org/evaluate.json";
const CHAPTER = chapters()[0].name.replace(".ipynb", ".html");
const open = useBook();

const button = (cell, name) => cell.getByRole("button", { name, exact: true });
const press = (cell, name) => button(cell.locator(".run-bar"), name).click();
const output = (cell) => cell.locator(".cell-output");
const status = (cell) => cell.locator(".run-status");
const problem = (cell) => cell.locator(".run-problem").innerText();

/** The page, once its boards have taken the place of its pictures. */
async function ready(page) {
    await page.waitForSelector("html[data-frogs=ready]");
    return page;
}

/** The first two cells of the first section. */
function cells(page) {
    const all = page.locator('.code-cell[data-section="1"]');
    return [all.nth(0), all.nth(1)];
}

async function type(cell, code) {
    await cell.locator(".run-bar").waitFor();
    if (await cell.locator(".run-editor").isHidden()) await press(cell, "Edit");
    await cell.locator(".run-editor").fill(code);
}

/** Runs a cell, with other code if that is given, and returns the message beside its buttons. */
async function run(cell, code) {
    if (code) await type(cell, code);
    await press(cell, "Run");
    await button(cell, "Stop").waitFor({ state: "hidden" });
    return status(cell).innerText();
}

/** An edited snippet runs after its section's earlier cells, and resets. */
async function editAndRun(page) {
    const [first, second] = cells(page);
    const stored = await output(second).textContent();
    await type(first, 'let puzzle = Puzzle::classic(4)?;\nprintln!("unseen");\npuzzle');
    const code = 'let route = puzzle.solve()?;\nprintln!("{} moves", route.len());\nroute';
    assert.equal(await run(second, code), "Done.");
    assert.equal(await output(second).locator("> pre").innerText(), "24 moves");
    assert.ok(await second.locator(".run-stale").isHidden());
    assert.match(await output(second).innerText(), /Solved in 24 moves/);
    assert.ok(await output(second).locator("svg use").count());
    const [saved] = await Promise.all([page.waitForEvent("download"), button(second, "SVG").click()]);
    assert.match(readFileSync(await saved.path(), "utf8"), /^<svg .*Solved in 24 moves/);
    await press(second, "Reset");
    assert.equal(await output(second).textContent(), stored);
    assert.ok(await second.locator(".cell-code code").isVisible());
}

test("a result that is not that of the code above it says so, even after a reload", async (t) => {
    const page = await ready(await open(t, CHAPTER));
    const [first, second] = cells(page);
    const notice = (cell) => cell.locator(".run-stale:visible").allTextContents().then(String);
    await type(first, "let puzzle = Puzzle::classic(4)?;\npuzzle");
    assert.match(await notice(first), /This cell has changed.+from the book's code/);
    await ready(await page.reload().then(() => page));
    assert.match(await notice(first), /This cell has changed/);
    assert.match(await notice(second), /An earlier cell has changed/);
    await press(first, "Reset");
    assert.equal(await page.locator(".run-stale:visible").count(), 0);
});

describe("the served book", () => {
    let frogs;
    before(async () => (frogs = await startFrogs()));
    after(() => frogs.close());
    const openChapter = async (t, options) => {
        const page = await open(t, frogs.address.href, options);
        await page.waitForURL((url) => !url.search);
        await page.goto(new URL(CHAPTER, frogs.address).href);
        return ready(page);
    };

    test("an edited snippet runs after its section's earlier cells, and resets", async (t) => {
        await editAndRun(await openChapter(t));
    });

    test("errors point at the reader's own lines", async (t) => {
        const [first, second] = cells(await openChapter(t));
        assert.equal(await run(first, "let a = 1;\n\nlet b = 2; a + frog"), "This does not compile.");
        assert.match(await problem(first), /cannot find value `frog`[^]*--> line 3, column 16\n[^]*\n *3 \| +a \+ frog/);
        await run(first, "Puzzle::classic(1).solve()");
        assert.match(await problem(first), /^At line 1: no method named `solve`.*\n(.*\n)?use the `\?` operator/);
        assert.match(await run(first, "let a = 1;\nassert_eq!(a, 2);"), /stopped before its end/);
        assert.match(await problem(first), /^Stopped at line 2:\nassertion/);
        await type(first, 'Puzzle::classic(1)?.play("1-3")?');
        assert.match(await run(second, "1 + 1"), /An earlier cell/);
        assert.match(await problem(second), /^Move 1: /);
    });

    test("a double click runs once, the game in an unchanged cell goes on, and a new puzzle can be played", async (t) => {
        const [cell] = cells(await openChapter(t));
        await cell.getByRole("button", { name: /^Stone 1,/ }).click();
        await button(cell, "Run").dblclick();
        await status(cell).getByText("Done.").waitFor();
        assert.equal(await cell.getByLabel("Moves played").inputValue(), "1-2");
        assert.equal(await run(cell, "Puzzle::sides(5, 1)?"), "Done.");
        await cell.getByRole("button", { name: /^Stone 5, frog/ }).click();
        await cell.getByRole("button", { name: /^Stone 6, frog/ }).waitFor();
    });

    test("a snippet's output never becomes script, and loads nothing", async (t) => {
        const page = await openChapter(t);
        const [cell] = cells(page);
        const act = "window.acted = 1";
        const html = `<b onclick="${act}">bold</b><script>${act}</script><img src="/a" onerror="${act}">
            <a href="javascript:${act}">link</a><iframe srcdoc="<script>parent.acted = 1</script>"></iframe>
            <form><input name="replaceWith"></form><style>b { background: url(/b) }</style>
            <svg onload="${act}"><use href="/c#d"/><set attributeName="onclick" to="${act}"/></svg>`;
        const code = `println!("{}", r#"EVCXR_BEGIN_CONTENT text/html\n${html}\nEVCXR_END_CONTENT"#);\n"<i>text</i>"`;
        assert.equal(await run(cell, code), "Done.");
        await output(cell).getByText("bold").click();
        assert.equal(await page.evaluate(() => window.acted), undefined);
        assert.equal(
            (await output(cell).innerHTML()).replace(/\n */g, ""),
            '<b>bold</b><img>link<input><style></style><svg><use></use></svg><pre><samp>"&lt;i&gt;text&lt;/i&gt;"</samp></pre>',
        );
        // The page's policy complains of each handler as it is parsed, before DOMPurify removes it.
        page.problems = page.problems.filter((problem) => !problem.includes("inline event handler"));
    });

    test("the keyboard edits and runs, an endless loop can be stopped, and it fits a phone", async (t) => {
        const page = await openChapter(t, { viewport: { width: 360, height: 700 } });
        const [cell] = cells(page);
        await type(cell, "loop {}");
        await page.keyboard.press("ArrowRight");
        await page.keyboard.press("Control+Enter");
        await press(cell, "Stop");
        assert.equal(await status(cell).innerText(), "Stopped.");
        await run(cell, `let a_very_long_name_${"x".repeat(80)}: u8 = "text";`);
        assert.match(await problem(cell), /mismatched types/);
        assert.deepEqual(await seriousFindings(page), []);
        const fits = (elements) => elements.every((element) => element.scrollWidth <= element.clientWidth);
        assert.ok(await cell.locator(":scope, .run-problem pre").evaluateAll(fits));
    });

    test("an edit outlives an arrow key, a reload and a Reset", async (t) => {
        const page = await openChapter(t);
        const [cell] = cells(page);
        await run(cell, "6 * 7");
        await page.keyboard.press("ArrowRight");
        await page.reload();
        await press(cell, "Reset");
        await press(cell, "Bring back my code");
        assert.equal(await cell.locator(".run-editor").inputValue(), "6 * 7");
        assert.ok(page.url().endsWith(CHAPTER));
    });

    test("the penny star can still be played after a Run", async (t) => {
        const page = await openChapter(t);
        await page.goto(new URL("10-your-own-puzzle.html", frogs.address).href);
        const cell = (await ready(page)).locator(".opening");
        for (const point of [1, 6]) await cell.getByRole("button", { name: `Point ${point},` }).click();
        await cell.page().getByText("More", { exact: true }).click();
        await cell.getByText("The code for this").click();
        assert.equal(await run(cell), "Done.");
        await cell.getByRole("button", { name: "Point 6, penny" }).waitFor();
    });

    test("a page that was opened without the token says how to get it", async (t) => {
        const page = await open(t, new URL(CHAPTER, frogs.address).href);
        assert.match(await run(cells(page)[0]), /open the address that frogs printed/);
        assert.match(page.problems.pop(), /403/);
    });
});

describe("the published book", () => {
    let playground;
    before(async () => (playground = await startPlayground()));
    after(() => playground.close());
    const toStandIn = async (route) =>
        route.fulfill({ response: await route.fetch({ url: playground.address, timeout: 0 }) });
    /** The page waits as long as `wait` says, so that a busy computer fails no test. */
    const openChapter = (t, handle = toStandIn, wait = 600_000) => {
        const prepare = async (page) => {
            page.setDefaultTimeout(600_000);
            await page.route(PLAYGROUND, handle);
            // As in Safari before 17.4.
            await page.addInitScript(() => delete AbortSignal.any);
            await page.addInitScript((ms) => (AbortSignal.timeout = AbortSignal.timeout.bind(AbortSignal, ms)), wait);
        };
        return open(t, CHAPTER, { prepare }).then(ready);
    };

    test("snippets run as debug builds, a chart loses nothing, and files are fetched once and when needed", async (t) => {
        const page = await openChapter(t);
        const names = () => page.evaluate(() => performance.getEntries().map(({ name }) => name.split("/").at(-1)));
        const fetched = async () => (await names()).filter((name) => ["library.json", "charts.wasm"].includes(name));
        assert.deepEqual(await fetched(), []);
        await editAndRun(page);
        assert.deepEqual(await fetched(), ["library.json"]);
        const { version, optimize, edition } = playground.requests.at(-1);
        assert.deepEqual([version, optimize, edition], ["stable", "0", "2024"]);

        await press(cells(page)[0], "Reset");
        const chart = page.locator(".code-cell:has(.frogs-plot)").first();
        const stored = await output(chart).innerHTML();
        await output(chart).evaluate((element) => (element.firstElementChild.id = "stored"));
        assert.equal(await run(chart), "Done.");
        // DOMPurify trims each attribute.
        assert.equal(await output(chart).innerHTML(), stored.replaceAll(' "', '"'));
        assert.deepEqual(await fetched(), ["library.json", "charts.wasm"]);
    });

    test("an error does not quote the library's source", async (t) => {
        const [cell] = cells(await openChapter(t));
        await run(cell, "Puzzle::classic(1)?.plya()");
        assert.match(await problem(cell), /^At line 1: no method named `plya`/);
        assert.doesNotMatch(await problem(cell), /pub struct/);
    });

    test("a snippet that needs too much library or memory says so, and links to its notebook", async (t) => {
        const [cell] = cells(await openChapter(t));
        assert.match(await run(cell, 'exercise("1.1")?'), /more of the library.*notebook/);
        assert.match(await run(cell, "use frogs::plotters::prelude::*;"), /draws with plotters.*notebook/);
        const greedy = "let all = vec![1u8; 600 << 20];\nloop { std::thread::park() }";
        if (process.platform === "linux") assert.match(await run(cell, greedy), /lack of memory.*notebook/);
    });

    test("a snippet that is too slow says so, and keeps its stored output", async (t) => {
        const [cell] = cells(await openChapter(t));
        const stored = await output(cell).locator("svg").count();
        assert.match(await run(cell, "loop { std::thread::park() }"), /longer than the Rust Playground allows.*notebook/);
        assert.equal(await output(cell).locator("svg").count(), stored);
    });

    test("a Playground that never answers is given up", async (t) => {
        const [cell] = cells(await openChapter(t, () => {}, 1));
        assert.equal(await run(cell), "The Rust Playground did not answer in time.");
    });

    test("if the Playground fails or is out of reach, the stored output stays", async (t) => {
        for (const [handle, message] of [
            [(route) => route.abort(), /The Rust Playground could not be reached/],
            [(route) => route.fulfill({ status: 500, json: { error: "<b>busy</b>" } }), /could not run this \(<b>busy/],
            [(route) => route.fulfill({ status: 500, json: { error: "It timed out" } }), /It timed out.*too big for it.*notebook/],
            [(route) => route.fulfill({ status: 502, body: "<html>" }), /status 502/],
        ]) {
            const page = await openChapter(t, handle);
            const [, cell] = cells(page);
            const stored = await output(cell).textContent();
            assert.match(await run(cell), message);
            assert.equal(await output(cell).textContent(), stored);
            assert.match(page.problems.pop(), /Failed to load resource/);
        }
    });
});
