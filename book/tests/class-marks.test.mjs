// The teacher's marks and exercises, and how they are kept.

import assert from "node:assert/strict";
import { test } from "node:test";

import { add, answer, askForVariants, card, cell, file, frogs, giveMark, handedIn, inForm, link, mark, problem, question, save, shipped, startFrom, teach, typeFile, yesOrNo } from "./class.mjs";
import { press, ready, retype, says } from "./play.mjs";
import { PHONE, assertUsable, useBook } from "./support.mjs";

const open = useBook();
const openForm = (t, exercise, options) => inForm(teach(open(t, "classroom.html", options), exercise));
const openTeacher = (t, exercise, options) => teach(open(t, "classroom.html", options), exercise);
const kept = (page) => page.locator(".class-kept [aria-pressed]").allTextContents();
const text = (page) => file(page).inputValue();

test("a table is opened from a file, and one that cannot be marked says why", async (t) => {
    const page = await openTeacher(t);
    const choose = (name, buffer) => page.locator("#class-mark input[type=file]").setInputFiles({ name, mimeType: "text/csv", buffer });
    const table = Buffer.from("\ufeffname\tq2\r\nZoë\t9\r\n", "utf16le");
    await choose("class.csv", table);
    assert.equal((await save(page, "Download as text")).text, frogs("mark", shipped("starter.toml"), ["-"], table));
    page.once("dialog", (dialog) => dialog.accept());
    await choose("class.csv", Buffer.from("name,q2\n\xa3ukasz,9\n", "latin1"));
    await cell(page, "Łukasz, q2: right").waitFor();
    await says(page, /class.csv: The file is not Unicode.+Łukasz/);
    await choose("class.xlsx", Buffer.from("PK\x03\x04\x14\x00"));
    await problem(page, "class.xlsx: This is not a text file");
    page.once("dialog", (dialog) => dialog.accept());
    await page.getByLabel("The class's answers").fill("Pupil 1\t9");
    await press(page, "Mark");
    await problem(page, "The table has no header");
});

test("columns that are in doubt are chosen from menus, and give what the command gives", async (t) => {
    const page = await openTeacher(t, undefined, { viewport: PHONE });
    const table = "Leerling,id,4417: <b>How often does one hop over another?</b>,1,score\nPupil 1,501,9,0,0\nPupil 2,502,8,0,0";
    await page.getByLabel("The class's answers").fill(table.replace("id", "klas"));
    await press(page, "Mark");
    await problem(page, "No column is known to hold the pupils' names");
    await page.getByRole("combobox", { name: "Leerling" }).selectOption("name");
    await problem(page, "may hold the answers to q2");
    assert.equal(await page.locator(".class-grid, .class-columns b").count(), 0);
    await assertUsable(page);
    await page.getByRole("combobox", { name: "4417" }).selectOption("q2");
    await cell(page, "Pupil 1, q2: right").waitFor();
    const options = ["--column", "Leerling=name", "--column", "4417=q2"];
    assert.equal(await mark(page, table), frogs("mark", shipped("starter.toml"), ["-", ...options], table), "choices outlast an edit");
});

test("a test with points, a choice and a formula is set, sat and marked in the page", async (t) => {
    const teacher = await openForm(t, 'puzzle = 2\n[[question]]\nkind = "free"\nprompt = "Why?"', { viewport: PHONE });
    await card(teacher, 1).getByLabel("Question", { exact: true }).fill("Why is it $\\frac{n(n+1)}{2}$?");
    await teacher.keyboard.press("Tab");
    await teacher.locator(".class-form").getByText("This looks like LaTeX").waitFor();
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

    assert.match(await mark(teacher, `name\tID\tanswers\nPupil\t11\t${line}\nPupil\t12\t${line}`), /Pupil, 12: 1 of 1 right, 1 of 3.5 points with 1 still/);
    await cell(teacher, "Pupil, 11, q1: for you to mark").click();
    await teacher.getByLabel("Your mark").fill("9");
    await teacher.locator("dialog [aria-invalid=true]").waitFor();
    await assertUsable(teacher);
    await teacher.emulateMedia({ colorScheme: "light" });
    await teacher.getByLabel("Your mark").fill("2");
    await teacher.getByLabel("Your mark").press("Enter");
    await teacher.getByRole("heading", { name: "Pupil, 12, q1" }).waitFor();
    await teacher.keyboard.press("Escape");
    await cell(teacher, "Pupil, 11, q1: part marks, 2 of 2.5").waitFor();
    await teacher.locator("[aria-label^='Pupil, 12, q1']:focus").waitFor();
    const table = `name\tID\tanswers\tq1 mark\nPupil\t11\t${line}\t2\nPupil\t12\t${line}`;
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
    assert.deepEqual(await kept(page), ["Café / Monday"], "a lesson that was only looked at is not listed");
    await press(page, "Café / Monday");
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
    await startFrom(newer, "Three tiers");
    await newer.getByLabel("Title").fill("Another");
    await older.locator(".class-kept").getByRole("button", { name: "Another" }).waitFor();
    assert.equal(await older.getByLabel("Title").inputValue(), "Newer", "each tab stays on its own exercise");
});

test("marks from paper stay with their version, and a corrected key counts only when Mark is pressed", async (t) => {
    const first = `puzzle = 2\n[[question]]\nkind = "how-many"\nof = "jumps"\n${yesOrNo("Is it even?")}`;
    const page = await openTeacher(t, first);
    const points = async () => JSON.parse((await save(page, "Download as JSON")).text)[0].points;
    await mark(page, "name,q1,q2\nPupil 1,4,A");
    await typeFile(page, first.replace('"B"', '"A"'));
    await teach(page.reload().then(() => page));
    assert.equal(await points(), 1);
    await press(page, "Mark");
    assert.equal(await points(), 2);

    await typeFile(page, first.replace("2", "3"));
    await save(page, "Download the sheets");
    await press(page, "Mark");
    assert.equal(await points(), 2);
    await page.getByLabel("These pupils had").selectOption("2");
    assert.equal(await points(), 0);
    await page.getByLabel("The class's answers").fill("Pupil 9");
    assert.match(await page.getByLabel("The class's answers").inputValue(), /Pupil 1,4,A/, "the teacher did not agree to lose the rows");
    page.once("dialog", (dialog) => dialog.accept());
    await press(page, "Clear the answers and marks");
    await page.getByLabel("The class's answers").fill("name,q1\nPupil 1,4");
    await press(page, "Mark");
    await problem(page, "do not show which they answer");
    await page.getByRole("option", { name: /^Version 1.+2 frogs and 2 toads, 2 questions/ }).waitFor({ state: "attached" });
    await page.getByLabel("These pupils had").selectOption("1");
    assert.equal(await points(), 1);
    await says(page, "do not reach version 1");
    await typeFile(page, `title = "Unsent"\n${first}`);
    await page.getByText("2 versions").click();
    await press(page, "Go back to version 1");
    assert.equal(await text(page), first.replace('"B"', '"A"'));
    assert.deepEqual((await kept(page)).sort(), ["Frogs and Toads", "Unsent"]);
    await page.getByText("2 versions").click();
    page.once("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: "Delete it" }).click();
    assert.deepEqual([await kept(page), await page.getByRole("button", { name: "Undo" }).isDisabled()], [["Unsent"], true]);
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /Pupil 1/);
});

test("the file of everything loses no work on either computer, and a bad one adds nothing", async (t) => {
    const [home, school] = [await openTeacher(t), await openTeacher(t)];
    const bring = (page, buffer) => page.locator("#class-lessons input[type=file]").setInputFiles({ name: "all.json", mimeType: "text/plain", buffer });
    const all = async (page) => Buffer.from((await save(page, "Download everything")).text);
    await mark(home, "name,q2\nPupil 1,8\nPupil 2,7");
    const monday = await all(home);
    for (const [bad, why] of [[monday.subarray(0, 200), "cut short"], [shipped("starter.toml"), "did not come from"], [String(monday).replace('"format": 1', '"format": 2'), "newer"], [String(monday).replace('"marks"', '"m"'), "damaged"]]) {
        await bring(school, Buffer.from(bad));
        await problem(school, why);
    }
    assert.deepEqual(await kept(school), []);
    await bring(school, monday);
    await giveMark(school, "Pupil 1, q2", "0.5");
    await bring(school, monday);
    await says(school, "Already here: 1.");
    await bring(home, await all(school));
    await cell(home, "Pupil 1, q2: part marks").waitFor();
    assert.equal((await kept(home)).length, 1);
    await giveMark(home, "Pupil 2, q2", "0.25");
    await giveMark(school, "Pupil 2, q2", "0.75");
    await bring(home, await all(school));
    await says(home, "Added: 1.");
    assert.deepEqual((await kept(home)).sort(), ["Frogs and toads", "Frogs and toads (2)"], "marks that differ are both kept");
    await startFrom(home, "A first exercise");
    assert.equal(await home.getByLabel("The class's answers").inputValue(), "", "a card starts a new class");
});

test("a browser that keeps nothing says so, and asks before the page is left", async (t) => {
    const prepare = (page) => page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: undefined }));
    const page = await openTeacher(t, undefined, { prepare });
    await mark(page, "name,q2\nPupil 1,8");
    await problem(page, "storage is full or switched off");
    assert.match((await save(page, "Download everything")).text, /Pupil 1,8/);
    const asked = new Promise((resolve) => page.once("dialog", (dialog) => dialog.dismiss().then(() => resolve(dialog.type()))));
    await page.evaluate(() => void setTimeout(() => location.assign("index.html")));
    assert.equal(await asked, "beforeunload");
});
