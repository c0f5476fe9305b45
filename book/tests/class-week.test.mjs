// A teacher's week: from a ready lesson to a table of marks, with the browser closed between the days.

import assert from "node:assert/strict";
import { test } from "node:test";

import { cell, giveMark, handedIn, link, mark, question, save, startFrom, teach } from "./class.mjs";
import { THREE_A_SIDE, firstBoard, press, ready, retype, says, tap } from "./play.mjs";
import { CLIPBOARD, useBook } from "./support.mjs";

const open = useBook();
const TWO_A_SIDE = [2, 4, 5, 3, 1, 2, 4, 3];
const LANGUAGES = {
    English: { title: "Swapping sides", yours: /^Your answer/, yes: /^Yes/, lost: /^The game was lost at move 2/ },
    Español: { title: "Cambiar de lado", yours: /^Tu respuesta/, yes: /^Sí/, lost: /^La partida se perdió en el movimiento 2/ },
};

/** Closes the teacher's page, and opens it on a later day with only what the browser stored. */
async function on(day, t, before) {
    const storageState = await before?.context().storageState();
    await before?.close();
    const prepare = (page) => page.addInitScript((ahead) => (Date.now = () => new Date().getTime() + ahead), day * 86_400_000);
    return teach(open(t, "classroom.html", { ...CLIPBOARD, storageState, prepare }));
}

async function send(teacher) {
    await press(teacher, "Copy the link");
    await says(teacher, "Copied.");
    return teacher.evaluate(() => navigator.clipboard.readText());
}

for (const [language, { title, yours, yes, lost }] of Object.entries(LANGUAGES)) {
    test(`nothing is lost between picking a lesson and downloading its marks: ${language}`, async (t) => {
        async function sit(address, route, free) {
            const page = await ready(open(t, address));
            const box = (number) => question(page, number).getByLabel(yours);
            await page.getByRole("heading", { name: title }).waitFor();
            if (Array.isArray(route)) await tap(firstBoard(page), ...route);
            else await box(1).fill(route);
            await question(page, 2).getByRole("button", { name: yes }).click();
            await box(4).fill(free);
            return handedIn(page);
        }

        // The lesson goes out, then a harder version of it, and the teacher looks at others.
        let teacher = await on(0, t);
        await startFrom(teacher, "About age 10");
        await teacher.locator("h2 :focus", { hasText: "Make it yours" }).waitFor();
        await teacher.getByLabel("Language").selectOption({ label: language });
        const first = await send(teacher);
        for (const side of ["Frogs", "Toads"]) await retype(teacher.getByLabel(side, { exact: true }).first(), "3");
        const second = await send(teacher);
        for (const note of ["Three tiers", "About age 14"]) await startFrom(teacher, note);
        const lines = [
            ["Pupil 1", await sit(first, "2-3 1-2", "1 4 9")],
            ["Pupil 2", await sit(second, THREE_A_SIDE, "n × n")],
            ["Pupil 3", await sit(first, "2-3 1-2", "?")],
            ["Pupil 3", await sit(first, TWO_A_SIDE, "?")],
        ];

        // The lines are pasted under the wrong lesson, and find their own.
        teacher = await on(1, t, teacher);
        await mark(teacher, lines.map((cells) => cells.join("\t")).join("\n"));
        await press(teacher, `Mark them under “${title}”`);
        await cell(teacher, "Pupil 2, q1: right").waitFor();
        assert.deepEqual(await teacher.locator(".class-grid tbody th").allTextContents(), ["! Pupil 3version 1", "Pupil 1version 1", "Pupil 2version 2"]);
        await teacher.locator(".class-grid").getByText("This replaces line 3, which had 1 right").waitFor();
        await cell(teacher, "Pupil 1, q1: wrong").click();
        await teacher.getByRole("dialog").getByText(lost).waitFor();
        await press(teacher, "Close");
        await giveMark(teacher, "Pupil 1, q1", "0,5");
        await giveMark(teacher, "Pupil 2, q4", "1");

        teacher = await on(2, t, teacher);
        const { text: csv } = await save(teacher, "Download as CSV");
        const rows = csv.trim().split("\n").map((row) => row.split(",").slice(0, 3).join());
        assert.deepEqual(rows, ["name,points,points out of", "Pupil 1,1.5,4", "Pupil 2,3,4", "Pupil 3,2,4"]);
        assert.equal(await teacher.locator(".class-bar").first().getAttribute("aria-label"), "1 right, 1 part marks");

        // One file takes it all to another computer, where the CSV can be marked again too.
        const other = await on(3, t);
        await other.locator("#class-lessons input[type=file]").setInputFiles((await save(teacher, "Download everything")).path);
        assert.equal((await save(other, "Download as CSV")).text, csv);
        assert.equal(await link(other), second);
        assert.match(await mark(other, csv), /Pupil 1: 1 of 3 right, 1.5 of 4 points.+Pupil 2: 2 of 3 right, 3 of 4 points/s);
    });
}
