// Making a proof in the page, with no Rust.

import assert from "node:assert/strict";
import { test } from "node:test";

import { chapter, firstBoard, press, ready, says, tap } from "./play.mjs";
import { PHONE, assertUsable, useBook } from "./support.mjs";

const open = useBook();
const asking = (page, words) => page.locator(".frogs-question").filter({ hasText: words });
const graded = (question, grade) => question.locator(`[data-grade=${grade}]`).waitFor();
const meter = async (within) => (await within.locator(".play-meter").textContent()).replace(/\s+/g, " ");

test("a meter follows the reader's score, and the referee draws its steepest move", async (t) => {
    const page = await ready(open(t, chapter(2), { viewport: PHONE }));
    const question = asking(page, "Invent a score");
    const box = question.getByLabel(/Your answer/);
    await box.fill("travel");
    await tap(question, 3, 5);
    assert.match(await meter(question), /Your score: 3 \(\+2 on that move\).*goal 24/);
    await press(question, "Check");
    await graded(question, "wrong");
    await question.getByText("Before").first().waitFor();
    await box.fill("travel -");
    assert.ok(await question.locator(".play-meter").isHidden());
    await box.fill("travel - pairs");
    assert.match(await meter(question), /Your score: 2 \(\+1 on that move\).*goal 15/);
    await press(question, "Check");
    await graded(question, "right");
    await assertUsable(page);
});

test("cards are put in order by choosing them, and the order outlives a reload", async (t) => {
    const page = await ready(open(t, chapter(3), { viewport: PHONE }));
    const question = asking(page, "Put some cards in order");
    const card = (name) => question.getByRole("button", { name });
    for (const name of [/take turns/, /Jump if/]) await card(name).click();
    await press(question, "Check");
    await says(question, "it is stuck");
    for (const name of [/take turns/, /same side/]) await card(name).click();
    await ready(page.reload().then(() => page));
    assert.equal(await question.getByLabel(/Your answer/).inputValue(), "jump, same");
    assert.equal(await card(/same side/).getAttribute("data-place"), "2");
    await press(question, "Check");
    await graded(question, "right");

    const induction = asking(page, "What is the row after run k?");
    await induction.getByLabel(/Your answer/).fill("F^(n-k) (FT)^k _ T^(n-k)");
    await press(induction, "Check");
    await says(induction, "The step fails for n = 1");
    await assertUsable(page);
});

test("the chosen steps read as a proof, whose gap is named until it is filled", async (t) => {
    const page = await ready(open(t, chapter(1), { viewport: PHONE }));
    const question = asking(page, "is lost, with no search");
    const choose = async (...steps) => {
        for (const name of steps) await question.getByRole("button", { name }).click();
        await press(question, "Check");
    };
    await choose(/can slide/, /outer two/, /inner two/, /first to move/, /no moves lead/);
    await says(question, "nothing yet shows that the goal has no jam");
    assert.equal(await question.getAttribute("data-earned"), null);
    await choose(/no moves lead/, /goal has no jam/, /no moves lead/);
    await graded(question, "right");
    assert.match((await question.locator(".play-proof li").allTextContents()).join("\n"), /^.*can slide.*(\n.*){4}\n.*is lost\.$/);
    assert.equal(await question.getAttribute("data-earned"), "");
    await assertUsable(page);
});

test("a score in the workshop is tried again when the rules change", async (t) => {
    const page = await ready(open(t, "workshop.html"));
    const result = page.locator(".play-result");
    await page.getByLabel("Invent a score").fill("travel - pairs");
    await tap(firstBoard(page), 3);
    assert.match(await meter(page), /Your score: 1 /);
    await press(page, "What does it prove?");
    await result.getByText("so that is the minimum").waitFor();
    await page.getByLabel("its own kind").check();
    await press(page, "What does it prove?");
    await result.getByText("no solution is that short").waitFor();
});

const SHAPES = ["(F*|T*) (FT)* _ (TF)* (F*|T*)", "(F*|T*) (TF)* _ (FT)* (F*|T*)"];

test("a board follows the reader's shapes, which are mended until they make a theorem", async (t) => {
    const page = await ready(open(t, chapter(3), { viewport: PHONE }));
    const question = asking(page, "give shapes for the rows");
    await question.getByLabel(/Your answer/).fill(SHAPES[0]);
    await says(question, "This row fits shape 1: (F*|T*) (FT)* _ (TF)* (F*|T*). Playing 3-4 would leave every shape.");
    assert.equal(await question.locator(".play-crossed").count(), 1);
    await tap(question, 3);
    await says(question, "Move 1 (3-4) left them all.");
    await press(question, "Check");
    await says(question, "This row can still be won");
    await question.getByLabel(/Your answer/).fill(SHAPES.join("\n"));
    await press(question, "Check");
    await graded(question, "right");

    const theorem = asking(page, "Prove the minimum");
    await theorem.getByRole("textbox", { name: "Your score" }).fill("travel - pairs");
    await theorem.getByLabel("Your shapes").fill(SHAPES.join("\n"));
    await press(theorem, "Check");
    await ready(page.reload().then(() => page));
    await says(theorem, "Theorem. The minimum is mn + m + n, for every m and n.");
    await assertUsable(page);
});

test("the workshop proves the reader's shapes, or else its own, for every size", async (t) => {
    const page = await ready(open(t, "workshop.html"));
    const result = page.locator(".play-result");
    await page.getByLabel("with any number of gaps").check();
    await press(page, "Prove it for every size");
    await result.getByText("The minimum is mn + b(m + n)").waitFor();
    await page.getByLabel("Describe shapes").fill(SHAPES.join(";"));
    await press(page, "Prove it for every size");
    await result.getByText("The start F__T fits no shape.").waitFor();
});
