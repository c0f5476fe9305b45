// What holds on every page of the book.

import assert from "node:assert/strict";
import { test } from "node:test";

import { BUDGET, CHAPTERS, CLASS_BUDGET, PAGES, firstBoard, ready } from "./play.mjs";
import { PHONE, assertUsable, scales, useBook } from "./support.mjs";

const open = useBook();

for (const name of PAGES) {
    test(`${name} is light, accessible in both themes, and fits a phone`, async (t) => {
        const { watch: prepare, total } = scales();
        const page = await ready(open(t, name, { viewport: PHONE, prepare }));
        // With a `srcdoc` frame in the page, Playwright may never say this, though no request is open.
        await page.waitForLoadState("networkidle", { timeout: 15_000 }).catch(() => {});
        const size = await total();
        t.diagnostic(`${name}: ${Math.round(size / 1000)} KB`);

        assert.equal(await page.locator(".frogs-question:not(.is-answerable)").count(), 0);
        if ([...CHAPTERS, "index.html", "workshop.html"].includes(name)) {
            const { y, height } = await firstBoard(page).locator(".play-board").boundingBox();
            assert.ok(y + height <= PHONE.height, "the first screen has a whole board");
        }
        await assertUsable(page);
        assert.ok(size <= (name === "classroom.html" ? CLASS_BUDGET : BUDGET), `the first load is ${size} bytes`);
    });
}

test("the rules are one click from a chapter", async (t) => {
    const page = await ready(open(t, CHAPTERS.at(-1)));
    await page.locator("main").getByRole("link", { name: "The classic rules" }).first().click();
    await page.locator(":target", { hasText: "The rules" }).waitFor();
});

test("the keyboard opens the table of contents", async (t) => {
    const page = await ready(open(t, "index.html", { viewport: PHONE }));
    await page.getByRole("button", { name: /Table of Contents/, expanded: false }).press("Enter");
    await page.getByRole("button", { name: /Table of Contents/, expanded: true }).waitFor();
});
