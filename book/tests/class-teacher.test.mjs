// Writing and printing an exercise in the teacher's workshop.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { askForVariants, file, frogs, link, mark, problem, save, shipped, startFrom, teach, typeFile, written } from "./class.mjs";
import { press, ready, retype, says } from "./play.mjs";
import { PHONE, assertUsable, useBook } from "./support.mjs";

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

test("everything under Add can be added, and a large seed gives the command's sheets", async (t) => {
    const page = await openTeacher(t);
    for (const label of await page.getByLabel("Add a question").locator("option").allTextContents()) {
        await page.getByLabel("Add a question").selectOption({ label });
        await press(page, "Add");
    }
    const seed = "18446744073709551615";
    await askForVariants(page, "3");
    await page.getByLabel("Seed").fill(seed);
    await says(page, /19 questions\.\s3 variants/);
    frogs("worksheet", await file(page).inputValue(), ["--out", "all", "--variants", "3", "--seed", seed]);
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

test("a draft survives a reload and a ready file, and is downloaded and opened again", async (t) => {
    const draft = 'title = "Café / Monday"\npuzzle = 2\n[[question]]\nkind = "route"\n';
    const page = await openTeacher(t, draft);
    await askForVariants(page, "2");
    await page.getByLabel("Written hints").uncheck();
    const address = await link(page);
    assert.equal(await link(await teach(page.reload().then(() => page))), address);
    const saved = await save(page, "Download the file");
    assert.deepEqual([saved.name, saved.text], ["café-monday.toml", draft]);

    await startFrom(page, "Three tiers");
    await startFrom(page, "A first exercise");
    await teach(page.reload().then(() => page));
    await press(page, "Bring back the draft before");
    assert.equal(await file(page).inputValue(), draft);

    const other = await openTeacher(t);
    await other.locator("#class-write input[type=file]").setInputFiles(saved.path);
    await says(other, "Café / Monday: 1 question.");
});

test("Print prints the preview, which shows the key only on request", async (t) => {
    const page = await openTeacher(t);
    const print = async (name) => {
        await page.getByRole("button", { name, disabled: false }).waitFor();
        await page.locator("iframe").evaluate(({ contentWindow: inner }) => {
            window.printed = new Promise((resolve) => inner.addEventListener("beforeprint", () => resolve(inner.document.title)));
        });
        await press(page, name);
        return page.evaluate(() => window.printed);
    };
    assert.equal(await print("Print the sheets"), "Frogs and toads");
    await press(page, "Answer key");
    assert.equal(await print("Print the key"), "Answer key: Frogs and toads");
});

test("a table is opened from a file, and one that cannot be marked says why", async (t) => {
    const page = await openTeacher(t);
    const choose = (name, buffer) => page.locator("#class-mark input[type=file]").setInputFiles({ name, mimeType: "text/csv", buffer });
    const table = Buffer.from("\ufeffname\tq2\r\nZoë\t9\r\n", "utf16le");
    await choose("class.csv", table);
    assert.equal(`${await page.locator(".class-report").textContent()}\n`, frogs("mark", shipped("starter.toml"), ["-"], table));
    await choose("class.csv", Buffer.from("name,q2\n\xa3ukasz,9\n", "latin1"));
    await page.locator(".class-report", { hasText: "Łukasz" }).waitFor();
    await says(page, /class.csv: The file is not Unicode.+Łukasz/);
    await choose("class.xlsx", Buffer.from("PK\x03\x04\x14\x00"));
    await problem(page, "class.xlsx: This is not a text file");
    await page.getByLabel("The class's answers").fill("Pupil 1\t9");
    await press(page, "Mark");
    await problem(page, "The table has no header");

    await mark(page, "name,q2\nPupil 1,9");
    await typeFile(page, shipped("tiers.toml"));
    assert.equal(await page.locator(".class-report").count(), 0, "a report goes when its exercise does");
});

test("columns that are in doubt are chosen from menus, and give what the command gives", async (t) => {
    const page = await openTeacher(t, undefined, { viewport: PHONE });
    const table = "Leerling,id,4417: <b>How often does one hop over another?</b>,1,score\nPupil 1,501,9,0,0\nPupil 2,502,8,0,0";
    await page.getByLabel("The class's answers").fill(table.replace("id", "klas"));
    await press(page, "Mark");
    await problem(page, "No column is known to hold the pupils' names");
    await page.getByRole("combobox", { name: "Leerling" }).selectOption("name");
    await problem(page, "may hold the answers to q2");
    assert.equal(await page.locator(".class-report, .class-columns b").count(), 0);
    await assertUsable(page);
    await page.getByRole("combobox", { name: "4417" }).selectOption("q2");
    await page.locator(".class-report", { hasText: "Pupil 1: 1 of 1 right" }).waitFor();
    const options = ["--column", "Leerling=name", "--column", "4417=q2"];
    assert.equal(await mark(page, table), frogs("mark", shipped("starter.toml"), ["-", ...options], table), "choices outlast an edit");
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
