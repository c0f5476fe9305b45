// The pupil's page, and the work that it keeps.

import assert from "node:assert/strict";
import { test } from "node:test";

import { answer, handedIn, inForm, link, mark, question, save, startFrom, teach, typeFile, yesOrNo } from "./class.mjs";
import { firstBoard, press, ready, route, says, tap } from "./play.mjs";
import { useBook } from "./support.mjs";

const open = useBook();
const openForm = (t, exercise, options) => inForm(teach(open(t, "classroom.html", options), exercise));
const openTeacher = (t, exercise, options) => teach(open(t, "classroom.html", options), exercise);
const buttons = (within) => within.getByRole("button").filter({ hasText: /./ }).allTextContents();

test("a pupil gets only the help that the teacher allows, and never a solution", async (t) => {
    const exercise = 'puzzle = 2\n[[question]]\nkind = "route"\nhint = "NUDGE"\nworked = "WORKING"\n[[question]]\nkind = "possible"';
    const teacher = await openTeacher(t, exercise);
    const asPupil = async (isAllowed) => {
        for (const box of await teacher.locator(".class-help input").all()) await box.setChecked(isAllowed);
        const address = await link(teacher);
        const page = await ready(open(t, address));
        return [page, Buffer.from(address.split("class=")[1], "base64url") + (await page.content())];
    };
    const usual = ["Undo", "Redo", "Restart", "Replay"];

    const [strict, little] = await asPupil(false);
    assert.doesNotMatch(little, /NUDGE|WORKING|<summary[^>]*>(Hint|Answer)|0 slides/);
    assert.deepEqual(await buttons(question(strict, 1)), [...usual, "Read out", "Use the moves I played"]);
    await press(strict, "Yes, it can be done");
    assert.equal(await question(strict, 2).locator(".frogs-verdict").count(), 0);
    assert.match(await handedIn(strict), /2: Yes, it can be done \| end/);
    assert.deepEqual(strict.workers(), []);

    const [kind, much] = await asPupil(true);
    assert.match(much, /0 slides.*NUDGE/s);
    assert.doesNotMatch(much, /WORKING|<summary[^>]*>Answer/);
    assert.deepEqual(await buttons(question(kind, 1)), [...usual, "Hint", "Where was it lost?", "Read out", "Check", "Use the moves I played"]);
    assert.deepEqual(await buttons(question(kind, 2)), [...usual, "Read out", "Yes, it can be done", "No, it is impossible"]);
    await press(kind, "No, it is impossible");
    await question(kind, 2).locator('[data-grade="wrong"]').waitFor();
    await kind.reload();
    const ring = await kind.getByRole("button", { name: "No, it is impossible", pressed: true }).evaluate((one) => getComputedStyle(one).boxShadow);
    assert.match(ring, /^rgb\((\d+), \1, \1\)/, "a chosen answer is ringed in grey");
    await press(kind, "Hint");
    await says(kind, "Try moving");
    assert.equal(await kind.getByRole("link").count(), 0, "nothing leads to the book's solutions");
});

test("each tier keeps its own work over a reload, until the pupil clears it", async (t) => {
    const teacher = await openTeacher(t);
    await startFrom(teacher, "Three tiers");
    const page = await ready(open(t, await link(teacher)));
    assert.deepEqual(await buttons(page), ["support", "core", "stretch"]);
    await press(page, "core");
    await tap(firstBoard(page), 3);
    await answer(page, 2).fill("a | b");
    await press(page, "Choose another sheet");
    await press(page, "stretch");
    await answer(page, 5).fill("n² + 2n");
    assert.equal(await answer(page, 2).inputValue(), "");
    const cells = `Pupil 1\t${await handedIn(page)}`;
    assert.match(await mark(teacher, cells), /Pupil 1 \(stretch\): 1 of 5 right.*q5 right/s);

    await press(page, "Choose another sheet");
    await press(page, "core");
    await answer(page, 2).waitFor();
    await ready(page.reload().then(() => page));
    assert.deepEqual([await route(firstBoard(page)), await answer(page, 2).inputValue()], ["3-4", "a | b"]);
    assert.match(await mark(teacher, `Pupil 2\t${await handedIn(page)}`), /`a \| b`/);
    page.on("dialog", (dialog) => dialog.accept());
    await press(page, "Clear my work");
    await press(page, "core");
    assert.deepEqual([await route(firstBoard(page)), await answer(page, 2).inputValue()], ["", ""]);
    await press(page, "Choose another sheet");
    await press(page, "stretch");
    assert.equal(await answer(page, 5).inputValue(), "");
});

test("neither the next pupil nor a second tab is shown work unasked, or hands in what has changed", async (t) => {
    const teacher = await openTeacher(t, 'puzzle = 1\n[[question]]\nkind = "free"\nprompt = "Why?"');
    const reply = async (page, label) => {
        await page.getByText("Is it yours?").waitFor();
        assert.equal(await page.locator("textarea").count(), 0);
        await press(page, label);
    };
    for (const address of [await link(teacher), (await save(teacher, "Download the offline file")).address]) {
        const first = await ready(open(t, address));
        const second = await first.context().newPage();
        await ready(second.goto(address).then(() => second));
        await answer(first, 1).fill("Old");
        await reply(second, "Yes: carry on");
        await answer(second, 1).fill("New");
        await reply(first, "Yes: carry on");
        assert.match(await handedIn(first), /1: New/);
        await first.goto(address);
        await first.getByText("Is it yours?").waitFor();
        await first.reload();
        first.once("dialog", (dialog) => dialog.dismiss());
        await reply(first, "No: start clean");
        assert.match(await handedIn(second), /1: New/);
        first.once("dialog", (dialog) => dialog.accept());
        await reply(first, "No: start clean");
        for (const page of [first, second]) await page.getByText("Questions not answered yet: 1").waitFor();
    }
});

test("a solved board is the answer, and a pupil's work outlasts new questions", async (t) => {
    const free = (prompt) => `[[question]]\nkind = "free"\nprompt = "${prompt}"\n`;
    const teacher = await openForm(t, `puzzle = 1\n[[question]]\nkind = "route"\n${free("Why?")}${free("How?")}`);
    const page = await ready(open(t, await link(teacher)));
    await answer(page, 1).fill("3-2 1-3");
    await tap(firstBoard(page), 1, 3, 2);
    assert.match(await handedIn(page), /1: 1-2 3-1 2-3 \|/);
    await answer(page, 2).fill("Because");
    await answer(page, 3).fill("Slowly");
    assert.equal(await question(page, 3).getByRole("button", { name: "Check" }).count(), 0);

    await typeFile(teacher, `puzzle = 1\n${free("When?")}${free("Why?")}[[question]]\nkind = "route"\n${free("How?")}[[question]]\nkind = "possible"`);
    await page.goto(await link(teacher));
    await press(page, "Yes: carry on");
    await question(page, 5).waitFor();
    assert.match(await handedIn(page), /1: {2}\| 2: Because \| 3: 1-2 3-1 2-3 \| 4: Slowly \| 5: {2}\|/);
    assert.equal(await route(firstBoard(page)), "1-2 3-1 2-3");
    await press(page, "Put back my earlier answer");
    assert.match(await handedIn(page), /3: 3-2 1-3 \|/);
});

test("a pupil's work outlasts a new title, and is kept apart from other questions and exercises", async (t) => {
    const teacher = await openForm(t);
    const page = await ready(open(t, await link(teacher)));
    page.on("dialog", (dialog) => dialog.accept());
    const sit = async (title, ...questions) => {
        await typeFile(teacher, `title = "${title}"\npuzzle = 2\n${questions.map(yesOrNo).join("")}`);
        const address = await link(teacher);
        await ready(page.goto(address).then(() => page));
        const isAsked = await page.getByText("Is it yours?").isVisible();
        if (isAsked) await press(page, "Yes: carry on");
        const answers = [...(await handedIn(page)).matchAll(/\d: (\w?)/g)].map((found) => found[1] || "-").join("");
        assert.ok(isAsked || !/\w/.test(answers), "no work is shown unasked");
        return answers;
    };
    const clear = () => press(page, "Clear my work");
    await sit("Monday", "Odd?", "Even?");
    await press(question(page, 1), "A Yes");
    await press(question(page, 2), "B No");
    assert.equal(await sit("Monday", "Prime?", "Odd?"), "-A");
    assert.equal(await sit("Monday", "Even?", "Odd?"), "BA");
    assert.equal(await sit("Monday", "Square?"), "-");
    await clear();
    assert.equal(await sit("Friday", "Odd?"), "-");
    assert.equal(await sit("Monday", "Odd?", "Even?"), "AB");
    assert.equal(await sit("Tuesday", "Odd?", "Even?"), "AB");
    await clear();
    assert.equal(await sit("Tuesday", "Odd?", "Even?"), "--");
    assert.equal(await sit("Monday", "Odd?", "Even?"), "AB");
});
