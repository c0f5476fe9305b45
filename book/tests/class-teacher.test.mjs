// Writing and printing an exercise in the teacher's workshop.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { askForVariants, file, frogs, link, problem, save, shipped, teach, typeFile, written } from "./class.mjs";
import { press, ready, retype, says } from "./play.mjs";
import { CLIPBOARD, useBook } from "./support.mjs";

const open = useBook();
const openTeacher = (t, exercise, options) => teach(open(t, "classroom.html", options), exercise);

test("every ready exercise is on offer, and can be handed out", async (t) => {
    const page = await openTeacher(t);
    const offered = [];
    await page.getByText("The questions of this book's lessons").click();
    for (const card of await page.locator(".class-lessons button").all()) {
        assert.equal(await card.locator("svg[role=img]").count(), 1);
        await card.click();
        await link(page);
        offered.push(await file(page).inputValue());
    }
    const names = readdirSync(new URL("../../exercises", import.meta.url), { recursive: true }).filter((name) => name.endsWith(".toml"));
    assert.deepEqual(offered.sort(), names.map((name) => shipped(name).replaceAll("\r", "")).sort());
});

test("everything under Add can be added, and other puzzles are the command's sheets", async (t) => {
    const page = await openTeacher(t);
    for (const label of await page.getByLabel("Add a question").locator("option").allTextContents()) {
        await page.getByLabel("Add a question").selectOption({ label });
        await press(page, "Add");
    }
    await askForVariants(page, "3");
    await press(page, "Pick other puzzles");
    await says(page, /19 questions\.\s3 variants/);
    frogs("worksheet", await file(page).inputValue(), ["--out", "all", "--variants", "3", "--seed", "2"]);
    assert.equal((await save(page, "Download the sheets")).text, written("all/worksheet.html"));
});

test("a mistake gets its line, and nothing is handed out until it is mended", async (t) => {
    const page = await openTeacher(t);
    const selected = () => file(page).evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
    await typeFile(page, 'puzzle = 3\n\n[[question]]\nknid = "route"\n');
    await problem(page, /Line 4.+kind/s);
    await press(page, "Go to line 4");
    assert.equal(await selected(), 'knid = "route"');
    assert.equal(await page.getByLabel("Link for the class").inputValue(), "");
    for (const name of ["Print the sheets", "Download the sheets", "Download the offline file"]) {
        assert.ok(await page.getByRole("button", { name }).isDisabled(), name);
    }
    await typeFile(page, 'puzzle = { start = "F_T", rules.jump = 0 }\n[[question]]\nkind = "route"\n');
    await problem(page, "Question 1 (line 2)");
    await typeFile(page, shipped("starter.toml"));
    await link(page);
    assert.equal(await page.getByRole("alert").filter({ hasText: /./ }).count(), 0);
});

test("Print prints the preview, which shows the key only on request", async (t) => {
    const page = await openTeacher(t);
    const print = async (name) => {
        await page.locator("iframe").evaluate((frame) => {
            window.printed = new Promise((resolve) => {
                const listen = () => frame.contentWindow.addEventListener("beforeprint", () => resolve(frame.contentDocument.title));
                frame.addEventListener("load", listen);
                listen();
            });
        });
        await press(page, name);
        return page.evaluate(() => window.printed);
    };
    assert.equal(await print("Print the sheets"), "Frogs and toads");
    await press(page, "Answer key");
    await page.getByLabel("Title").fill("Just typed");
    assert.equal(await print("Print the key"), "Answer key: Just typed");
});

test("the first press after typing hands out what was typed", async (t) => {
    const page = await openTeacher(t, undefined, CLIPBOARD);
    const type = (count) => page.getByLabel("Frogs", { exact: true }).fill(count);
    const old = await link(page);
    await type("4");
    await press(page, "Copy the link");
    await says(page, "Copied.");
    assert.notEqual(await link(page), old);
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await link(page));
    await type("5");
    assert.match((await save(page, "Download the sheets")).text, /5 frogs and 3 toads/);
    await type("6");
    assert.ok((await save(page, "Download the offline file")).text.includes(new URL(await link(page)).hash.slice(-40)));
    await type("2");
    const [tab] = await Promise.all([page.context().waitForEvent("page"), page.getByText("See what pupils see").click()]);
    await tab.waitForURL(await link(page));
});

test("a workshop blames the browser only if it cannot run", async (t) => {
    for (const address of ["classroom.html", "workshop.html"]) {
        const page = await open(t, "index.html");
        const blame = (where) => where.getByText("needs a browser that runs scripts");
        const asked = new Promise((resolve) => page.route("**/*.wasm", resolve));
        await page.goto(new URL(address, page.url()).href);
        await page.getByText("The workshop is loading").waitFor();
        assert.ok(await blame(page).isHidden());
        await (await asked).fulfill({ body: "" });
        await blame(page).waitFor();
        await blame(await open(t, address, { javaScriptEnabled: false })).waitFor();
    }
});

test("a puzzle from the workshop gets the standard questions", async (t) => {
    const page = await ready(open(t, "workshop.html"));
    const puzzle = 'start = "FF__TT"\n';
    await page.getByText("Edit it as a file").click();
    await retype(page.getByLabel("Puzzle file"), puzzle);
    await page.getByText("Share it").click();
    await page.getByRole("link", { name: "Make a worksheet of it" }).click();
    await link(page);
    frogs("worksheet", puzzle, ["--out", "bare"]);
    assert.equal((await save(page, "Download the sheets")).text, written("bare/worksheet.html"));
});
