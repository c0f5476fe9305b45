// The teacher's form.

import assert from "node:assert/strict";
import { test } from "node:test";

import { add, askForVariants, card, file, inForm, link, problem, shipped, startFrom, teach, typeFile, yesOrNo } from "./class.mjs";
import { press, ready, retype, says } from "./play.mjs";
import { useBook } from "./support.mjs";

const open = useBook();
const openForm = (t, exercise, options) => inForm(teach(open(t, "classroom.html", options), exercise));
const text = (page) => file(page).inputValue();

async function answers(page, number) {
    await page.locator(".class-cards[aria-busy=false]").waitFor({ state: "attached" });
    return card(page, number).locator(".class-answers p, .play-problem").allTextContents();
}

/** Waits until a control is marked as wrong, and checks what it is described by. */
async function blamed(control, words) {
    await control.and(control.page().locator("[aria-invalid=true]")).waitFor();
    assert.match(await control.page().locator(`#${await control.getAttribute("aria-describedby")}`).textContent(), words);
}

test("a problem stands by its control, once that is left, and only the file's view speaks of the file", async (t) => {
    const page = await openForm(t);
    const prompt = card(page, 3).getByRole("textbox", { name: "Question" });
    await add(page, "Multiple choice");
    await prompt.fill("");
    await page.getByLabel("Title").click();
    await says(page, "Question 3 is not finished");
    assert.deepEqual(await answers(page, 3), []);
    await press(page.locator("#class-share"), "Show me");
    await blamed(prompt, /^Write the question\.$/);
    await press(page, "File");
    await problem(page, /^Question 3 \(line \d+\): .*`prompt`/);
    await press(page, "Form");
    await retype(prompt, "Why?");

    await card(page, 1).getByText("Words, points and puzzle").click();
    await askForVariants(page, "2");
    await page.getByText("Sizes to pick from").click();
    const boxes = { "Lines to write on": "-1", Hint: "{x}", Introduction: "{", "Fewest toads": "x", Variants: "0" };
    for (const [label, typed] of Object.entries(boxes)) {
        const box = page.getByLabel(label, { exact: true }).first();
        await retype(box, typed);
        await page.getByLabel("Title").click();
        await blamed(box, /^[^`[]+$/);
        assert.equal(await page.getByRole("alert").filter({ hasText: /./ }).count(), 1, label);
        await press(page, "Undo");
        await link(page);
    }
    await retype(page.getByLabel("Gaps", { exact: true }), "0");
    await problem(page, "Put a gap in the start.");
    assert.doesNotMatch(await page.locator(".class-desk").innerText(), /`|\bline \d/i);
});

test("a teacher makes three tiers for 4 frogs and 3 toads, with their own question, and types no syntax", async (t) => {
    const page = await openForm(t);
    const [top, first] = await Promise.all([page.locator(".class-tools"), card(page, 1)].map((part) => part.boundingBox()));
    assert.ok(first.y - top.y < 500, "question 1 is on the form's first screen");
    await page.getByRole("switch", { name: "Three tiers" }).check();
    await retype(page.getByLabel("Frogs", { exact: true }).first(), "4");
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
    assert.match((await answers(page, 1))[0], /^No later step needs it/);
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
    assert.match((await answers(page, 1))[0], /^The puzzle .* impossible/);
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
    await page.getByText("Another puzzle").click();
    await press(page, "Take it");
    assert.match((await answers(page, 1))[0], /^Answer: 12 moves/);
    await askForVariants(page, "2");
    await page.getByText("Sizes to pick from").click();
    const [fewest, most] = ["Fewest frogs", "Most frogs"].map((name) => page.getByRole("textbox", { name }));
    await fewest.fill("5");
    await link(page);
    assert.equal(await most.inputValue(), "");
    await most.fill("6");
    await link(page);
    assert.deepEqual(await page.frameLocator("iframe").locator("article:has(.who) .label b").allTextContents(), ["F5G2T2", "F6G2T2"]);
    await startFrom(page, "Three tiers");
    await link(page);
    assert.equal(await page.locator(".class-summary").textContent(), "The narrow bridge: 5 questions.");
    await press(page, "Undo");
    await says(page, "2 variants");
});

test("the right choice stays right as the others change, and on every tier", async (t) => {
    const page = await openForm(t, `puzzle = 2\n${yesOrNo("Is the number of moves odd?")}`);
    const box = card(page, 1).getByLabel("Choices");
    await box.press("ControlOrMeta+End");
    await box.press("Home");
    await box.pressSequentially("Not known\n");
    assert.deepEqual(await answers(page, 1), ["Answer: C (No), for 2 frogs and 2 toads"]);
    await box.fill("Yes\nNever");
    await says(page, "Question 1 is not finished");
    assert.deepEqual(await answers(page, 1), []);
    await box.press("Tab");
    await blamed(card(page, 1).getByLabel("The right one"), /^The answer “No” is none of the choices/);
    await box.fill("B\nA");
    await card(page, 1).getByLabel("The right one").selectOption({ label: "A: B" });
    await box.fill("C\nA\nB");
    await page.getByRole("switch", { name: "Three tiers" }).check();
    assert.deepEqual(await answers(page, 1), ["Answer: C (B), for 2 frogs and 2 toads"]);
    await card(page, 1).getByLabel("It is right for any puzzle").check();
    assert.deepEqual(await answers(page, 1), ["Answer: C (B), for any puzzle"]);
});
