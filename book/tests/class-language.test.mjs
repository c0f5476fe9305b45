// The pupil's page in other languages, and what it says of a bad link.

import assert from "node:assert/strict";
import { test } from "node:test";

import { answer, handedIn, inForm, link, question, save, shipped, teach } from "./class.mjs";
import { firstBoard, press, ready, says, tap } from "./play.mjs";
import { useBook } from "./support.mjs";

const open = useBook();
const openForm = (t, exercise, options) => inForm(teach(open(t, "classroom.html", options), exercise));
const openTeacher = (t, exercise, options) => teach(open(t, "classroom.html", options), exercise);

test("a pupil's page in Spanish has no English, on the link or in the offline file", async (t) => {
    const teacher = await openForm(t, `${shipped("lessons/every-size.toml").replace('"3+2"', "2")}[[question]]\nkind = "strategy"`);
    await teacher.getByLabel("Language").selectOption({ label: "Español" });
    await teacher.getByText("no native speaker has checked").waitFor();
    for (const box of await teacher.locator(".class-help input").all()) await box.check();
    const offline = await save(teacher, "Download the offline file");
    assert.match(offline.text, /<h1>Un teorema para todos los tamaños<\/h1><p>Si el ejercicio no aparece/);
    const cut = await ready(open(t, (await link(teacher)).replace(/(#.{40}).*/, "$1")));
    assert.equal(await cut.locator("html[lang=es] main").textContent(), "No se puede abrir el ejercicioEste enlace está dañado o cortado. Pídelo de nuevo.");
    for (const address of [await link(teacher), offline.address]) {
        const page = await ready(open(t, address));
        await tap(firstBoard(page), 1);
        await says(page, "La rana de la piedra 1 no puede saltar");
        await tap(firstBoard(page), 2);
        await says(page, "La rana se desliza de la piedra 2 a la piedra 3.");
        await press(firstBoard(page), "Pista");
        await says(page, "Prueba a mover");
        await press(firstBoard(page), "Describir");
        await says(page, "Desde la piedra 1: rana, hueco, rana, 2 sapos.");
        await question(page, 2).locator("input").fill("avance");
        await press(question(page, 2), "Comprobar");
        await says(page, "Demuestra que hacen falta al menos 6 movimientos.");
        await question(page, 7).locator("input").fill("jump");
        await question(page, 7).getByRole("button", { name: "repite" }).click();
        assert.equal(await question(page, 7).locator("input").inputValue(), "salta, repite");
        const said = await page.locator("main").evaluate((main) => {
            const labels = [...main.querySelectorAll("[aria-label]")].map((one) => one.ariaLabel);
            main.querySelectorAll("style").forEach((style) => style.remove());
            return [main.textContent, ...labels].join(" ");
        });
        assert.doesNotMatch(said, /\b(the|and|your|of|moves?|frog|stone|board|undo|replay|copy|speed|goal|travel|pairs|jump|shapes?)\b/i);
    }
});

test("a class in another language gets its own words and direction", async (t) => {
    const exercise = "language = 'ar'\ndirection = 'rtl'\npuzzle = 1\nphrases.page_use_moves = 'نقلاتي'\n[[question]]\nkind = 'route'";
    const page = await ready(open(t, await link(await openTeacher(t, exercise))));
    assert.equal(await page.locator("html[lang=ar][dir=rtl]").count(), 1);
    await tap(firstBoard(page), 1, 3, 2);
    await press(page, "نقلاتي");
    assert.match(await handedIn(page), /1: 1-2 3-1 2-3 \|/);
});

test("a link that is cut short, empty, newer or made by hand gets a reason", async (t) => {
    const made = (value) => {
        const bytes = Buffer.from(JSON.stringify(value));
        return `pupil.html#v=1&bytes=${bytes.length}&class=${bytes.toString("base64url")}`;
    };
    // Links that have been sent out must go on working.
    const address = made({ exercise: "puzzle = 1\n[[question]]\nkind = 'route'", sheets: [""], help: ["check"] });
    const page = await ready(open(t, address));
    await answer(page, 1).fill("1-2 3-1 2-3");
    await press(page, "Check");
    await says(page, "Right.");
    for (const [broken, why] of [
        [address.slice(0, -2), /cut short/],
        [address.replace("v=1", "v=2"), /version 2/],
        ["pupil.html#top", /holds no exercise/],
        [made({ exercise: 3 }), /damaged/],
        [made({ exercise: "puzzel = 3", sheets: [""], help: [] }), /Line 1/],
        [made({ exercise: shipped("starter.toml"), sheets: ["Z9"], help: [] }), /no sheet `Z9`/],
    ]) {
        await page.goto(new URL(broken, page.url()).href);
        await page.getByText(why).waitFor();
    }
});
