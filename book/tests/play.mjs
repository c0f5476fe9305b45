// Ways to open a page and to work its boards, as a reader would.

import { readdirSync } from "node:fs";

import { SITE } from "./support.mjs";

/** Every page of the site, but for mdBook's own and those that need a link. */
export const PAGES = readdirSync(SITE, { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => name.endsWith(".html") && !["404.html", "print.html", "toc.html", "pupil.html", "embed.html"].includes(name))
    .sort();
export const CHAPTERS = PAGES.filter((name) => /^\d\d-/.test(name));
export const chapter = (number) => CHAPTERS.find((name) => Number.parseInt(name) === number);

/** The most bytes in a first load: of any page, and of those that need worksheets and marking. */
export const [BUDGET, CLASS_BUDGET] = [600_000, 1_600_000];

/** The stones that are moved, in order, to win three a side. */
export const THREE_A_SIDE = [3, 5, 6, 4, 2, 1, 3, 5, 7, 6, 4, 2, 3, 5, 4];

export async function ready(opening) {
    const page = await opening;
    await page.waitForSelector("html[data-frogs=ready]");
    return page;
}

export const firstBoard = (page) => page.locator(".play[role=group]").first();
export const stone = (board, number) => board.getByRole("button", { name: new RegExp(`^(Stone|Point|La piedra) ${number},`) });
export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
export const status = (board) => board.getByRole("status").textContent();
export const route = (board) => board.getByLabel("Moves played").inputValue();

export async function tap(board, ...numbers) {
    for (const number of numbers) await stone(board, number).first().click();
}

/** Types over a field and leaves it. After `fill`, Firefox sends no `change`. */
export async function retype(field, typed) {
    await field.selectText();
    await field.pressSequentially(typed);
    await field.press("Tab");
}

/** Waits until a status line says this. */
export const says = (within, text) => within.getByRole("status").filter({ hasText: text }).first().waitFor();
