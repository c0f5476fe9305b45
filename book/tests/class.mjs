// Ways to work the teacher's workshop and the pupil's page, and the commands to compare them with.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { press, ready } from "./play.mjs";
import { FROGS } from "./support.mjs";

export const shipped = (name) => readFileSync(new URL(`../../exercises/${name}`, import.meta.url), "utf8");

const folder = mkdtempSync(join(tmpdir(), "frogs-class-"));
after(() => rmSync(folder, { recursive: true }));

/** Runs `frogs COMMAND FILE …` on an exercise, in a folder from which `written` reads. */
export function frogs(command, exercise, args, input) {
    writeFileSync(join(folder, "exercise.toml"), exercise);
    return execFileSync(FROGS, [command, "exercise.toml", ...args], { cwd: folder, input, encoding: "utf8", stdio: "pipe" });
}
export const written = (name) => readFileSync(join(folder, name), "utf8");

export const file = (page) => page.getByLabel("Exercise file");
/** Types a whole file under the File tab. */
export async function typeFile(page, text) {
    await press(page, "File");
    await file(page).fill(text);
}
export async function askForVariants(page, count) {
    await press(page, "Form");
    await page.getByRole("switch", { name: "Different puzzles for neighbours" }).check();
    await page.getByLabel("Variants", { exact: true }).fill(count);
}
export const handedIn = (page) => page.locator("section textarea").inputValue();
export const problem = (page, text) => page.getByRole("alert").filter({ hasText: text }).waitFor();
export const question = (page, number) => page.locator(".frogs-question").nth(number - 1);
export const answer = (page, number) => question(page, number).getByLabel(/^Your answer/);

/** Waits until the teacher's file has been read, and gives the link for the class. */
export async function link(page) {
    await page.locator("#class-share a[href]").waitFor();
    return page.getByLabel("Link for the class").inputValue();
}

/** Opens the teacher's workshop, with `exercise` typed into it if that is given. */
export async function teach(opening, exercise) {
    const page = await ready(opening);
    if (exercise) await typeFile(page, exercise);
    await link(page);
    return page;
}

export async function inForm(opening) {
    const page = await opening;
    await press(page, "Form");
    return page;
}
export const card = (page, number) => page.getByRole("listitem", { name: `Question ${number}` });
export async function add(page, label) {
    await page.getByLabel("Add a question").selectOption({ label });
    await press(page, "Add");
}

export const startFrom = (page, note) => page.locator(".class-lessons button", { hasText: note }).click();

/** Presses a button that saves a file. Gives the file's `name`, `text`, `path` and `address`. */
export async function save(within, button) {
    const control = within.getByRole("button", { name: button, exact: true });
    const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
    const name = download.suggestedFilename();
    const path = join(folder, name);
    await download.saveAs(path);
    return { name, path, text: written(name), address: pathToFileURL(path).href };
}

/** Pastes a table and marks it. Gives the report as text. */
export async function mark(page, table) {
    const agree = (dialog) => dialog.accept();
    await page.on("dialog", agree).getByLabel("The class's answers").fill(table);
    page.off("dialog", agree);
    await press(page, "Mark");
    return (await save(page, "Download as text")).text;
}

/** The button in the table of marks whose name starts like `Pupil 1, q2: right`. */
export const cell = (page, start) => page.locator(`.class-grid [aria-label^="${start}"]`);

export async function giveMark(page, whose, typed) {
    await cell(page, whose).click();
    await page.getByLabel("Your mark").fill(typed);
    await page.getByText(`It counts for ${typed.replace(",", ".")} of`).waitFor();
    await press(page, "Close");
}

/** Every request that a page or its workers make to a server from now on. */
export function requests(page) {
    const seen = [];
    page.context().on("request", (request) => request.url().startsWith("http") && seen.push(request.url()));
    return seen;
}

export const yesOrNo = (prompt) => `[[question]]\nkind = "choice"\nprompt = "${prompt}"\nchoices = ["Yes", "No"]\nanswer = "B"\n`;
