// Links, an answer line and work kept in the browser, as commit 7b2604f made them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { file, frogs, handedIn, mark, typeFile } from "./class.mjs";
import { firstBoard, press, ready, route, says } from "./play.mjs";
import { useBook } from "./support.mjs";

const open = useBook();
const released = (name) => readFileSync(new URL(`../../tests/released/${name}`, import.meta.url), "utf8");
const { classLink, puzzleLink, line, storage } = JSON.parse(released("browser.json"));
const prepare = (page) => page.addInitScript((kept) => Object.assign(localStorage, kept), storage);
const openAsLeft = (t, path) => ready(open(t, path, { prepare }));

test("a puzzle's link opens its file", async (t) => {
    const page = await openAsLeft(t, puzzleLink);
    assert.equal(await page.getByLabel("Puzzle file").inputValue(), released("puzzle.toml"));
});

test("a class's link opens the pupil's sheet and answers, which give the same line", async (t) => {
    const page = await openAsLeft(t, classLink);
    await press(page, "Yes: carry on");
    assert.equal(await page.getByRole("textbox", { name: "Hand in your answers" }).inputValue(), line);
});

test("that work is still there under a new title", async (t) => {
    const page = await openAsLeft(t, classLink);
    // Commit c7173ee listed the work with only these fields.
    await page.evaluate(() => {
        const lists = Object.entries(localStorage).filter(([, value]) => value.includes('"substance"'));
        for (const [key, value] of lists) localStorage[key] = JSON.stringify(JSON.parse(value), ["key", "sheet", "substance", "prompt"]);
    });
    const retitle = (text) => text.replace("Rabbits and mice", "Hares and shrews");
    const address = page.url().replace(/(?<=class=).*/, (data) => Buffer.from(retitle(String(Buffer.from(data, "base64url")))).toString("base64url"));
    await page.goto(address);
    await page.getByRole("heading", { name: "Hares and shrews" }).waitFor();
    await press(page, "core");
    await press(page, "Yes: carry on");
    assert.equal(await handedIn(page), retitle(line));
});

test("that line is marked against its exercise file, whatever its title", () => {
    const table = `name,answers\nPupil 1,${line}\nPupil 2,${line.replace("Rabbits", "Hares")}\n`;
    const pupils = JSON.parse(frogs("mark", released("exercise.toml"), ["-", "--json"], table));
    assert.deepEqual(pupils.map(({ right }) => right), [2, 2]);
});

test("a reader's game and answer, and a teacher's draft, are still there", async (t) => {
    const chapter = await openAsLeft(t, "02-counting.html");
    assert.equal(await route(firstBoard(chapter)), "5-4 3-5");
    await says(chapter.locator(".frogs-question", { hasText: "How many jumps are there" }), "Right");
    const teacher = await openAsLeft(t, "classroom.html");
    assert.equal(await file(teacher).inputValue(), released("exercise.toml"));
    await typeFile(teacher, released("exercise.toml").replace("puzzle = 3", "puzzle = 5"));
    assert.match(await mark(teacher, `Pupil 1\t${line}`), /2 of 4 right/, "the draft may have gone out, so it is a version");

    // Commit c7173ee also kept the draft that a lesson's card had replaced.
    await teacher.evaluate(([key, text]) => (localStorage[key] = JSON.stringify(text)), ["frogs-1:/school/maths/classroom:f13bfbaa", "title = 'Before'"]);
    await teacher.reload();
    await teacher.locator(".class-kept").getByRole("button", { name: "Before" }).waitFor();
});

test("progress that commit c7173ee kept still counts, but a lesson that was only opened does not", async (t) => {
    const page = await ready(open(t, "index.html"));
    const progress = { last: "12-history", lessons: { "02-counting": { done: ["board", "Question 2.2"], of: 5 }, "12-history": { done: [], of: 1 } } };
    await page.evaluate((kept) => (localStorage["frogs-1:/school/maths/:progress"] = kept), JSON.stringify(progress));
    await page.reload();
    await page.getByRole("link", { name: /Go on with lesson 2:/ }).click();
    await page.getByRole("heading", { name: /Your tasks: 2 of/ }).waitFor();
});

test("code and answers from cells that have since changed are still shown", async (t) => {
    const page = await ready(open(t, "04-changing-the-rules.html"));
    const kept = { "1234abcd": '"fn is_pile() { <b>mine</b> }"', "5678abcd": '{"typed":["travel - pairs"],"isChecked":true}' };
    await page.evaluate((all) => all.map(([key, value]) => (localStorage[`frogs-1:${location.pathname.replace(".html", "")}:${key}`] = value)), Object.entries(kept));
    await page.getByLabel("Your answer to Question 4.1", { exact: true }).fill("99");
    await ready(page.reload().then(() => page));
    const strays = await page.locator("details", { hasText: "Your work on parts" }).locator("pre").allTextContents();
    assert.deepEqual(strays.sort(), ["fn is_pile() { <b>mine</b> }", "travel - pairs"]);
});
