// The teacher's marks and exercises, and how they are kept.

import assert from "node:assert/strict";
import { test } from "node:test";

import { add, answer, askForVariants, card, file, frogs, handedIn, inForm, link, mark, problem, question, save, shipped, startFrom, teach, typeFile } from "./class.mjs";
import { press, ready, retype, says } from "./play.mjs";
import { PHONE, assertUsable, useBook } from "./support.mjs";

const open = useBook();
const openForm = (t, exercise, options) => inForm(teach(open(t, "classroom.html", options), exercise));
const openTeacher = (t, exercise, options) => teach(open(t, "classroom.html", options), exercise);
const text = (page) => file(page).inputValue();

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

test("a test with points, a choice and a formula is set, sat and marked in the page", async (t) => {
    const teacher = await openForm(t, 'puzzle = 2\n[[question]]\nkind = "free"\nprompt = "Why?"', { viewport: PHONE });
    await card(teacher, 1).getByLabel("Question", { exact: true }).fill("Why is it $\\frac{n(n+1)}{2}$?");
    await says(teacher, "This looks like LaTeX");
    await teacher.getByText("Names, formulas and the board").click();
    await teacher.getByLabel("Typeset LaTeX").check();
    await card(teacher, 1).getByText("Words, points and puzzle").click();
    await card(teacher, 1).getByLabel("Points").pressSequentially("2.5");
    await add(teacher, "Multiple choice");
    await retype(card(teacher, 2).getByLabel("Choices"), "Red\nGreen\nBlue");
    await card(teacher, 2).getByLabel("The right one").selectOption({ label: "C: Blue" });

    const page = await ready(open(t, await link(teacher), { viewport: PHONE }));
    assert.equal(await question(page, 1).locator("math mfrac").count(), 1);
    await question(page, 1).getByText("(2.5 points)").waitFor();
    await answer(page, 1).fill("Pairs");
    await press(page, "C Blue");
    const line = await handedIn(page);
    await assertUsable(page);

    assert.match(await mark(teacher, `name\tID\tanswers\nSam\t11\t${line}\nSam\t12\t${line}`), /Sam, 12: 1 of 1 right, 1 of 3.5 points with 1 still/);
    await teacher.getByLabel("Mark for Sam, 11, q1").fill("9");
    await teacher.locator("[aria-invalid=true]").waitFor();
    await teacher.getByLabel("Mark for Sam, 11, q1").fill("2");
    await teacher.locator(".class-report", { hasText: "Sam, 11: 1 of 1 right, 3 of 3.5 points" }).waitFor();
    const asked = new Promise((resolve) => teacher.once("dialog", (dialog) => dialog.dismiss().then(() => resolve(dialog.type()))));
    await teacher.evaluate(() => void setTimeout(() => location.assign("index.html")));
    assert.equal(await asked, "beforeunload");
    const table = `name\tID\tanswers\tq1 mark\nSam\t11\t${line}\t2\nSam\t12\t${line}`;
    assert.equal((await save(teacher, "Download as CSV")).text, frogs("mark", await text(teacher), ["-", "--csv"], table));
    await assertUsable(teacher);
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

test("an older tab takes up a newer draft, and does not write over it", async (t) => {
    const older = await openForm(t);
    const newer = await older.context().newPage();
    await teach(newer.goto(older.url()).then(() => newer));
    await newer.getByLabel("Title").fill("Newer");
    await says(older, "Newer: 2 questions.");
    await add(older, "Is it possible?");
    await says(newer, "Newer: 3 questions.");
});
