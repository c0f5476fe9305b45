// JupyterLab itself, as `frogs lab` starts it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { THREE_A_SIDE, firstBoard, press, ready, says, tap } from "./play.mjs";
import { FROGS, SITE, launch } from "./support.mjs";

/** Starts `frogs lab` on a new course that `prepare` has changed, and opens the first lesson. */
async function start(t, prepare) {
    const root = mkdtempSync(join(tmpdir(), "frogs-"));
    execFileSync(FROGS, ["new", root], { stdio: "ignore" });
    mkdirSync(join(root, "my-notebooks"));
    const copy = join(root, "my-notebooks/01-the-puzzle.ipynb");
    prepare(root, copy);
    const options = ["lab", "--no-open", "--no-spare", "--port=0", "--lab-port=0"];
    const env = { ...process.env, FROGS_WASM: join(SITE, "theme/play/frogs.wasm") };
    const lab = spawn(FROGS, options, { cwd: root, env, stdio: ["ignore", "pipe", "inherit"] });
    const [ended, browser] = [once(lab, "exit"), await launch()];
    t.after(async () => {
        await browser.close();
        lab.kill("SIGINT");
        await ended;
        rmSync(root, { recursive: true, force: true, maxRetries: 20 });
    });
    const lines = createInterface(lab.stdout)[Symbol.asyncIterator]();
    await lines.next();
    const context = await browser.newContext();
    context.setDefaultTimeout(120_000);
    const page = await context.newPage();
    await page.goto((await lines.next()).value.replace("JupyterLab: ", ""));
    return { lab, page, copy };
}

test("a download shows its pictures untrusted, and what is typed just before Ctrl-C is saved", async (t) => {
    const { lab, page, copy } = await start(t, (root, copy) => {
        copyFileSync("notebooks/01-the-puzzle.ipynb", copy);
        // This library takes no time to compile.
        writeFileSync(join(root, "vendor/frogs/Cargo.toml"), "[package]\nname = 'frogs'\nautobins = false\n[features]\nplot = []");
        writeFileSync(join(root, "vendor/frogs/src/lib.rs"), "");
    });
    const output = page.locator(".jp-OutputArea-output").first();
    const image = output.getByAltText("From stone 1: 3 frogs, gap, 3 toads.");
    await image.evaluate((element) => element.decode());
    assert.equal(await output.locator("svg").count(), 0, "the notebook is not trusted");
    assert.ok((await image.boundingBox()).height > 50);
    assert.equal((await output.innerText()).trim(), "", "only the image shows");

    // The end of the answer is typed while its start is being saved.
    await page.locator(".jp-CodeCell .cm-content").first().click();
    const saves = [];
    const isSave = (request) => request.method() === "PUT" && request.url().includes("/api/contents/");
    await page.route("**/api/contents/**", async (route) => {
        if (isSave(route.request()) && saves.push(route) === 1) await page.keyboard.insertText("swer");
        await route.continue();
    });
    const firstSave = page.waitForResponse((reply) => isSave(reply.request()));
    await page.keyboard.insertText("// my an");
    await firstSave;
    lab.kill("SIGINT");
    await once(lab, "exit");
    // Windows has no way to send Ctrl-C here, and JupyterLab outlasts a kill by its time for saving.
    if (process.platform === "win32") await page.waitForTimeout(5000);
    assert.ok(readFileSync(copy, "utf8").includes("// my answer"));
    assert.ok(saves.length < 4, "a save does not set off another");
});

const cell = (source, kind = "code") => ({ cell_type: kind, metadata: {}, source, ...(kind === "code" && { outputs: [], execution_count: null }) });
const notebook = (cells) => JSON.stringify({ ...JSON.parse(readFileSync("notebooks/01-the-puzzle.ipynb")), cells });

async function comesIntoView(locator) {
    const isInView = (element) => element.getBoundingClientRect().top < innerHeight - 50 && element.getBoundingClientRect().bottom > 150;
    await locator.page().waitForFunction(isInView, await locator.elementHandle());
}

test("a lesson in JupyterLab", async (t) => {
    const { page, copy } = await start(t, (root, copy) => {
        const cells = [
            cell("[The workshop](../book/src/workshop.md)", "markdown"),
            cell("use frogs::prelude::*;"),
            cell("Puzzle::classic(2)?"),
            cell('exercise("1.1")?.answer("")'),
            cell('exercise("1.4")?.answer("12")'),
            cell("Puzzle::classic(2)?.explore(Order::BreadthFirst)?"),
            cell('exercise("3.8")?.answer("F* _ T*")'),
            cell("assert!(1 > 2);"),
            ...Array.from({ length: 40 }, () => cell("7 * 8")),
        ];
        writeFileSync(copy, notebook(cells));
        const planted = '<img src="x" onerror="window.stolen = 1"><script>window.stolen = 1</script>';
        writeFileSync(join(root, "notebooks/01-the-puzzle.ipynb"), notebook([cell(`# One\n\n${planted}`, "markdown"), cell("use frogs::prelude::*;")]));
    });
    const exercises = page.getByRole("navigation", { name: "Exercises" });
    const output = (text) => page.locator(".jp-OutputArea-output").filter({ hasText: text });
    const newTab = async (pressed) => ready((await Promise.all([page.context().waitForEvent("page"), pressed]))[0]);

    await t.test("Run All stops at a failure, and shows it", async () => {
        await exercises.getByText("0 of 3 done").waitFor();
        await page.getByRole("menuitem", { name: "Run", exact: true }).click();
        await page.getByText("Run All Cells", { exact: true }).click();
        await comesIntoView(output("Line 1 failed: assert!(1 > 2);"));
        await page.getByText("Rust (frogs) | Idle").waitFor();
        assert.equal(await output(/^56$/).count(), 0);
    });

    await t.test("a question's board follows the shapes in its answer", async () => {
        await says(output("Question 3.8"), "This row fits shape 1: F* _ T*.");
    });

    await t.test("the arrow keys move a search's steps", async () => {
        await page.getByRole("radio", { checked: true }).focus();
        const step = Number(await page.getByRole("radio", { checked: true }).inputValue());
        await page.keyboard.press("ArrowDown");
        await page.keyboard.press("ArrowRight");
        assert.equal(Number(await page.getByRole("radio", { checked: true }).inputValue()), step + 2);
    });

    await t.test("moves become code, and an answer", async () => {
        await press(firstBoard(page), "Hint");
        await says(firstBoard(page), /stone/i);
        await tap(firstBoard(page), 2, 4);
        await press(firstBoard(page), "Turn my moves into code");
        await page.getByText('let my_route = Puzzle::classic(2)?.play("2-3 4-2")?;').waitFor();
        await comesIntoView(output("2. toad jumps"));
        const question = page.locator(".frogs-question .play").first();
        await tap(question, ...THREE_A_SIDE);
        await press(question, "Use my moves as the answer");
        await exercises.getByText("1 of 3 done").waitFor();
        assert.deepEqual(await exercises.getByRole("button").allTextContents(), ["1.1 ✓", "1.4 ✗", "3.8 ✗"]);
        const saved = () => readFileSync(copy, "utf8");
        while (!saved().includes('data-grade=\\"right')) await page.waitForResponse((reply) => reply.request().method() === "PUT");
        assert.ok(saved().includes("my_route") && !saved().includes("play-status"));
    });

    await t.test("links lead to the book, where a notebook can run no script", async () => {
        const workshop = await newTab(page.getByRole("link", { name: "The workshop" }).click());
        assert.match(workshop.url(), /workshop.html/);
        const chapter = await newTab(press(page, "Book"));
        assert.match(chapter.url(), /01-the-puzzle.html/);
        assert.equal(await chapter.locator("main script").count(), 1);
        assert.equal(await chapter.evaluate(() => window.stolen), undefined);
    });
});
