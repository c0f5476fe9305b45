// The teacher's form, and what it hands to pupils.

import assert from "node:assert/strict";
import { test } from "node:test";

import { answer, askForVariants, file, frogs, handedIn, link, mark, question, save, shipped, startFrom, teach, typeFile } from "./class.mjs";
import { firstBoard, press, ready, retype, route, says, stone, tap } from "./play.mjs";
import { PHONE, assertUsable, useBook } from "./support.mjs";

const open = useBook();
const card = (page, number) => page.getByRole("listitem", { name: `Question ${number}` });
const text = (page) => file(page).inputValue();

async function openForm(t, exercise, options) {
    const page = await teach(open(t, "classroom.html", options), exercise);
    await press(page, "Form");
    return page;
}

async function add(page, label) {
    await page.getByLabel("Add a question").selectOption({ label });
    await press(page, "Add");
}

async function answers(page, number) {
    await page.locator(".class-cards[aria-busy=false]").waitFor({ state: "attached" });
    return card(page, number).locator(".class-answers p").allTextContents();
}

test("a teacher makes three tiers for 4 frogs and 3 toads, with their own question, and types no syntax", async (t) => {
    const page = await openForm(t);
    await retype(page.getByLabel("Frogs", { exact: true }).first(), "4");
    await page.getByRole("switch", { name: "Three tiers" }).check();
    await add(page, "A question of your own");
    await page.keyboard.type('Why "always"? Say it\\write it.');
    await card(page, 3).getByLabel("Support").uncheck();
    await press(card(page, 3), "Move up");
    assert.deepEqual(await answers(page, 3), ["Answer, support: 6", "Answer, core: 12", "Answer, stretch: 20"]);
    await link(page);
    const sheets = page.frameLocator("iframe").locator("article:has(.who)");
    assert.deepEqual(await sheets.locator(".label b").allTextContents(), ["support", "core", "stretch"]);
    assert.match(await sheets.nth(1).textContent(), /4 frogs and 3 toads.*Why "always"\? Say it\\write it\..*How many jumps/s);
    assert.doesNotMatch(await sheets.first().textContent(), /always/);
    const [form, preview] = await Promise.all([".class-form", "iframe"].map((part) => page.locator(part).boundingBox()));
    assert.ok(preview.x > form.x + form.width, "the sheet is beside the form");
    await card(page, 3).evaluate((last) => last.scrollIntoView({ block: "end" }));
    assert.ok((await page.locator("iframe").boundingBox()).y > 0, "and stays in sight");

    const made = await text(page);
    assert.match(made, /^puzzle = "4\+3"$/m);
    for (let step = 0; step < 6; step++) await press(page, "Undo");
    assert.equal(await text(page), shipped("starter.toml").replaceAll("\r", ""));
    assert.equal(await page.getByLabel("Frogs", { exact: true }).first().inputValue(), "3");
    for (let step = 0; step < 6; step++) await press(page, "Redo");
    assert.equal(await text(page), made);
    await page.getByRole("switch", { name: "Three tiers" }).uncheck();
    assert.doesNotMatch(await text(page), /tier/);
});

test("a proof's steps keep their needs and comments as others come and go, and stay with their question", async (t) => {
    const step = (keys) => `\n[[question.step]]\n${keys}\n`;
    const steps = ['# Counting\ntext = "One"', 'text = "Two"', 'text = "End"\nneeds = [1, 2]'].map(step).join("");
    const page = await openForm(t, `puzzle = 2\n\n[[question]]\nkind = "route"\n\n[[question]]\nkind = "proof"\nprompt = "Prove it."\n${steps}`);
    await press(card(page, 2), "Move up");
    const part = (number) => card(page, 1).getByRole("group", { name: `Step ${number}` });
    await press(part(1), "Add a step below");
    await retype(part(2).getByLabel("It says"), "New");
    assert.match((await answers(page, 1))[0], /Step 2: No later step needs it/);
    await part(4).getByLabel("step 2").check();
    await press(part(3), "Remove this step");
    assert.match((await answers(page, 1))[0], /^Answer: \w, \w, \w$/);
    assert.match(await text(page), /# Counting\ntext = "One".*"New".*"End"\nneeds = \[1, 2\]\s+\[\[question\]\]\nkind = "route"/s);
});

test("the form and the file agree, and comments and other keys are kept", async (t) => {
    const own = '# For Monday\ntitle = "Old" # short\npuzzle = 2\nphrases.name = "Who"\n\n# Easy\n[[question]]\nkind = "how-many"\nof = "moves + 1"\npicture = true\n';
    const page = await openForm(t, own);
    assert.equal(await card(page, 1).getByLabel("Ask for").inputValue(), "moves + 1");
    await retype(page.getByLabel("Title"), "New one");
    assert.equal(await text(page), own.replace("Old", "New one"));
    await page.getByText("Rules", { exact: true }).click();
    await page.getByLabel("May move backward").check();
    assert.match(await text(page), /backward = true/);
    await retype(page.getByLabel("Most stones jumped"), "0");
    assert.match((await answers(page, 1))[0], /^Problem: .* impossible/);
    await page.keyboard.press("ControlOrMeta+Z");
    assert.deepEqual(await answers(page, 1), ["Answer: 9"]);

    await typeFile(page, "title = ");
    await press(page, "Form");
    await page.getByText("The form cannot show this file").waitFor();
    await typeFile(page, 'title = 3\ntiers = "x"\nanimals = 1\npuzzle = []\nquestion = [1, { kind = "constructor" }]');
    await page.getByRole("alert").filter({ hasText: /^Line \d+: Expected/ }).waitFor();
});

test("a puzzle comes from the workshop, and variants go when another lesson is opened", async (t) => {
    const page = await ready(open(t, "workshop.html"));
    await page.getByText("Edit it as a file").click();
    await retype(page.getByLabel("Puzzle file"), 'start = "FF__TT"');
    await page.waitForFunction(() => JSON.stringify(localStorage).includes("FF__TT"));
    await teach(page.goto(new URL("classroom.html", page.url()).href).then(() => page));
    await press(page, "Take it");
    assert.match((await answers(page, 1))[0], /^Answer: 12 moves/);
    await askForVariants(page, "2");
    await page.getByLabel("Fewest frogs").fill("5");
    await page.getByLabel("Most frogs").fill("6");
    await link(page);
    assert.deepEqual(await page.frameLocator("iframe").locator("article:has(.who) .label b").allTextContents(), ["F5G2T2", "F6G2T2"]);
    await startFrom(page, "Three tiers");
    await link(page);
    assert.equal(await page.locator(".class-summary").textContent(), "Rabbits and mice: 5 questions.");
    await press(page, "Undo");
    await says(page, "2 variants");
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

test("a solved board is the answer, and a pupil's work outlasts new questions", async (t) => {
    const free = (prompt) => `[[question]]\nkind = "free"\nprompt = "${prompt}"\n`;
    const teacher = await openForm(t, `puzzle = 1\n[[question]]\nkind = "route"\n${free("Why?")}${free("How?")}`);
    const page = await ready(open(t, await link(teacher)));
    await answer(page, 1).fill("3-2 1-3");
    await tap(firstBoard(page), 1, 3, 2);
    assert.match(await handedIn(page), /1: 1-2 3-1 2-3 \|/);
    await answer(page, 2).fill("Because");
    await answer(page, 3).fill("Slowly");

    await typeFile(teacher, `puzzle = 1\n${free("When?")}${free("Why?")}[[question]]\nkind = "route"\n${free("How?")}[[question]]\nkind = "possible"`);
    await page.goto(await link(teacher));
    await question(page, 5).waitFor();
    assert.match(await handedIn(page), /1: {2}\| 2: Because \| 3: 1-2 3-1 2-3 \| 4: Slowly \| 5: {2}\|/);
    assert.equal(await route(firstBoard(page)), "1-2 3-1 2-3");
    await press(page, "Put back my earlier answer");
    assert.match(await handedIn(page), /3: 3-2 1-3 \|/);
});

const yesOrNo = (prompt) => `[[question]]\nkind = "choice"\nprompt = "${prompt}"\nchoices = ["Yes", "No"]\nanswer = "B"\n`;

test("the right choice stays right as the others change, and on every tier", async (t) => {
    const page = await openForm(t, `puzzle = 2\n${yesOrNo("Is the number of moves odd?")}`);
    const box = card(page, 1).getByLabel("Choices");
    await box.press("ControlOrMeta+End");
    await box.press("Home");
    await box.pressSequentially("Not known\n");
    assert.deepEqual(await answers(page, 1), ["Answer: C (No), for 2 frogs and 2 toads"]);
    await box.fill("Yes\nNever");
    assert.match((await answers(page, 1))[0], /^Problem: The answer `No` is none of the choices/);
    await box.fill("B\nA");
    await card(page, 1).getByLabel("The right one").selectOption({ label: "A: B" });
    await box.fill("C\nA\nB");
    await page.getByRole("switch", { name: "Three tiers" }).check();
    assert.deepEqual(await answers(page, 1), ["Answer: C (B), for 2 frogs and 2 toads"]);
    await card(page, 1).getByLabel("It is right for any puzzle").check();
    assert.deepEqual(await answers(page, 1), ["Answer: C (B), for any puzzle"]);
});

test("a pupil's work outlasts a new title, and is kept apart from other questions and exercises", async (t) => {
    const teacher = await openForm(t);
    const page = await ready(open(t, await link(teacher)));
    page.on("dialog", (dialog) => dialog.accept());
    const sit = async (title, ...questions) => {
        await typeFile(teacher, `title = "${title}"\npuzzle = 2\n${questions.map(yesOrNo).join("")}`);
        const address = await link(teacher);
        await page.goto("about:blank");
        await ready(page.goto(address).then(() => page));
        return [...(await handedIn(page)).matchAll(/\d: (\w?)/g)].map((found) => found[1] || "-").join("");
    };
    const clear = () => Promise.all([page.waitForEvent("load"), press(page, "Clear my work")]);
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

test("a pupil's page in Spanish has no English, on the link or in the offline file", async (t) => {
    const teacher = await openForm(t, 'puzzle = 2\n[[question]]\nkind = "route"\n[[question]]\nkind = "score"');
    await teacher.getByLabel("Language").selectOption({ label: "Español" });
    await teacher.getByText("no native speaker has checked").waitFor();
    for (const box of await teacher.locator(".class-help input").all()) await box.check();
    for (const address of [await link(teacher), (await save(teacher, "Download the offline file")).address]) {
        const page = await ready(open(t, address));
        const at = (number) => firstBoard(page).getByRole("button", { name: `La piedra ${number},` }).click();
        await at(1);
        await says(page, "La rana de la piedra 1 no puede saltar");
        await at(2);
        await says(page, "La rana se desliza de la piedra 2 a la piedra 3.");
        await press(firstBoard(page), "Pista");
        await says(page, "Prueba a mover");
        await press(firstBoard(page), "Describir");
        await says(page, "Desde la piedra 1: rana, hueco, rana, 2 sapos.");
        await question(page, 2).locator("input").fill("travel");
        await press(question(page, 2), "Comprobar");
        await says(page, "Demuestra que hacen falta al menos 6 movimientos.");
        assert.equal(await stone(page, 1).count(), 0);
        const said = await page.locator("main").evaluate((main) => {
            const labels = [...main.querySelectorAll("[aria-label]")].map((one) => one.ariaLabel);
            main.querySelectorAll("style").forEach((style) => style.remove());
            return [main.textContent, ...labels].join(" ");
        });
        assert.doesNotMatch(said, /\b(the|and|your|of|moves?|frog|stone|board|undo|replay|copy|speed|goal)\b/i);
    }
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
