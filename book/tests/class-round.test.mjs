// From a teacher's file to the pupils and back, with nothing but a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { answer, askForVariants, file, frogs, handedIn, link, mark, question, requests, save, shipped, startFrom, teach, written } from "./class.mjs";
import { CLASS_BUDGET, THREE_A_SIDE, firstBoard, press, ready, route, says, tap } from "./play.mjs";
import { CLIPBOARD, PHONE, assertUsable, scales, useBook } from "./support.mjs";

const open = useBook();
const openTeacher = (t, exercise, options) => teach(open(t, "classroom.html", options), exercise);

async function copied(page, button) {
    await press(page, button);
    await says(page, "Copied.");
    return page.evaluate(() => navigator.clipboard.readText());
}

test("the guide's walk-through gives what it shows, and what the commands give", async (t) => {
    const guide = readFileSync(new URL("../src/teachers/browser.md", import.meta.url), "utf8").replaceAll("\r", "");
    const [summary, firstLine, report] = [...guide.matchAll(/^```\w+\n(.*?)^```/gms)].map((block) => block[1]);
    const teacher = await openTeacher(t, undefined, CLIPBOARD);
    await teacher.getByLabel("Title").fill("Rabbits and mice");
    await teacher.getByText("Names, formulas and the board").click();
    const names = { "A frog is called": "rabbit", "A toad is called": "mouse", "Several toads are": "mice" };
    for (const [label, name] of Object.entries(names)) await teacher.getByLabel(label).pressSequentially(name);
    await askForVariants(teacher, "4");
    await press(teacher, "Pick other puzzles");
    await link(teacher);
    const exercise = await file(teacher).inputValue();
    assert.equal(`${await teacher.locator(".class-summary").textContent()}\n`, summary);

    frogs("worksheet", exercise, ["--out", "walk", "--variants", "4", "--seed", "2"]);
    assert.equal((await save(teacher, "Download the sheets")).text, written("walk/worksheet.html"));
    assert.equal((await save(teacher, "Download a blank answer table")).text, written("walk/answers.csv"));
    await press(teacher, "Answer key");
    assert.equal((await save(teacher, "Download the key")).text, written("walk/key.html"));

    // The first pupil follows the link, and chooses a sheet.
    const first = await ready(open(t, await copied(teacher, "Copy the link"), CLIPBOARD));
    const sentByPupil = requests(first);
    await press(first, "F3T3");
    await tap(firstBoard(first), ...THREE_A_SIDE);
    await says(question(first, 1), "Right.");
    await first.getByText("Questions not answered yet: 2").waitFor();
    await answer(first, 2).fill("9");
    const lines = [await copied(first, "Copy my answers")];
    assert.equal(`${lines[0]}\n`, firstLine);

    // The second has no network, and a file of one sheet.
    const other = (await teacher.getByLabel(/^Sheet/).locator("option").allTextContents()).find((text) => text.endsWith("F2T3"));
    await teacher.getByLabel(/^Sheet/).selectOption({ label: other });
    const offline = await save(teacher, "Download the offline file");
    t.diagnostic(`${offline.name}: ${Math.round(offline.text.length / 1000)} KB`);
    assert.ok(offline.text.length < (CLASS_BUDGET * 4) / 3, "base64 adds a third");
    let sentByFile;
    const prepare = (page) => {
        sentByFile = requests(page);
        // This browser also refuses the clipboard and storage.
        return page.addInitScript(() => {
            Object.defineProperty(navigator, "clipboard", { value: undefined });
            Object.defineProperty(window, "localStorage", { value: undefined });
        });
    };
    const second = await ready(open(t, offline.address, { offline: true, prepare }));
    await tap(firstBoard(second), 2, 1);
    await press(second, "Use the moves I played");
    await says(question(second, 1), "lost at move 2");
    await answer(second, 2).fill("11");
    await press(second, "Copy my answers");
    await says(second, "Copied.");
    await answer(second, 2).clear();
    await answer(second, 2).press("ControlOrMeta+V");
    lines.push(await answer(second, 2).inputValue());

    const sentByTeacher = requests(teacher);
    const cells = lines.map((text, index) => `Pupil ${index + 1}\t${text}\n`).join("");
    assert.equal(await mark(teacher, cells), report);
    assert.equal(report, frogs("mark", exercise, ["-"], cells));

    // A form's own export, with a name that a spreadsheet would run, and a line that was cut short.
    const rows = [["=Zoë", lines[0]], ["Pupil 2", lines[1]], ["Pupil 3", lines[0].slice(0, -9)]];
    const table = `Timestamp,Your name,Paste here\n${rows.map(([name, text]) => `2026-03-04 09:15:00,${name},"${text}"\n`).join("")}`;
    assert.equal(await mark(teacher, table), frogs("mark", exercise, ["-"], table));
    assert.equal((await save(teacher, "Download as CSV")).text, frogs("mark", exercise, ["-", "--csv"], table));
    assert.equal((await save(teacher, "Download as JSON")).text, frogs("mark", exercise, ["-", "--json"], table));

    assert.deepEqual([...sentByPupil, ...sentByFile, ...sentByTeacher], []);
    teacher.once("dialog", (dialog) => dialog.accept());
    await press(teacher, "Clear the answers and marks");
    assert.doesNotMatch(await teacher.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href])), /Pupil 2/);
});

test("the teacher's words and the pupils' stay text, in the link, the file and the report", async (t) => {
    const words = "</script><img src=x onerror=alert(1)>";
    const exercise = `title = '${words}'\nlanguage = '"${words}'\nanimals = ['<img>', 'toad']\npuzzle = 2
text = '**Bold** ${words} [link](javascript:alert(1)) ![picture](x.png)'
[phrases]\ncore = '${words}'\npage_copy = '${words}'\npage_board = '${words}'\nverdict_unmarked = '${words}'
[[question]]\nkind = 'route'\ntier = ['core', 'stretch']
[[question]]\nkind = 'free'\nprompt = '${words}'\nhint = '${words}'`;
    const isInert = async (page) => assert.equal(await page.locator("main :is(img, [onerror], [href^=javascript])").count(), 0);
    const teacher = await openTeacher(t, exercise);
    await teacher.frameLocator("iframe").getByRole("heading", { name: words }).first().waitFor();
    await isInert(teacher.frameLocator("iframe"));
    for (const address of [await link(teacher), (await save(teacher, "Download the offline file")).address]) {
        const page = await ready(open(t, address));
        await press(page, words);
        await answer(page, 2).fill(words);
        assert.equal(await page.title(), words);
        assert.equal(await page.locator("strong").first().textContent(), "Bold");
        await isInert(page);
        assert.ok((await mark(teacher, `${words}\t${await handedIn(page)}`)).includes(`for you to mark: ${words}`));
    }
    await teacher.locator(".class-grid [data-standing=waiting]").click();
    await teacher.locator("dialog blockquote", { hasText: words }).waitFor();
    await isInert(teacher);
});

test("both pages, in full use, are accessible and fit a phone", async (t) => {
    const teacher = await openTeacher(t, shipped("lessons/swap-sides.toml"), { viewport: PHONE });
    await askForVariants(teacher, "3");
    const { watch: prepare, total } = scales();
    const page = await ready(open(t, await link(teacher), { viewport: PHONE, prepare }));
    t.diagnostic(`pupil.html: ${Math.round((await total()) / 1000)} KB`);
    assert.ok((await total()) <= CLASS_BUDGET);
    await assertUsable(page);
    await page.emulateMedia({ colorScheme: "light" });
    await press(page, "F2T2");
    await question(page, 4).waitFor();
    for (const summary of await page.getByText("Try it on a board").all()) await summary.click();
    await tap(question(page, 2), 2);
    assert.equal(await route(question(page, 2)), "", "the board starts from the position asked about");
    await tap(question(page, 2), 1);
    assert.equal(await route(question(page, 2)), "1-3");
    await assertUsable(page);
    const fits = (table) => table.getBoundingClientRect().right <= table.parentElement.getBoundingClientRect().right;
    assert.ok(await question(page, 3).locator("table").evaluate(fits), "every column of the table is on the screen");

    await startFrom(teacher, "Three tiers");
    await press(teacher, "Undo");
    await link(teacher);
    await mark(teacher, `Pupil 1\t${await handedIn(page)}`);
    await assertUsable(teacher);
});
