// JupyterLab itself, as `frogs lab` starts it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { FROGS, launch } from "./support.mjs";

/** A course with the real lessons, and a library that takes no time to compile. */
function course(t) {
    const root = mkdtempSync(join(tmpdir(), "frogs-"));
    t.after(() => rmSync(root, { recursive: true, force: true, maxRetries: 20 }));
    execFileSync(FROGS, ["new", root], { stdio: "ignore" });
    const library = join(root, "vendor/frogs");
    writeFileSync(join(library, "Cargo.toml"), "[package]\nname = 'frogs'\nautobins = false\n[features]\nplot = []");
    writeFileSync(join(library, "src/lib.rs"), "");
    mkdirSync(join(root, "my-notebooks"));
    return root;
}

test("a download shows its pictures untrusted, and what is typed just before Ctrl-C is saved", async (t) => {
    const root = course(t);
    const copy = join(root, "my-notebooks/01-the-puzzle.ipynb");
    copyFileSync("notebooks/01-the-puzzle.ipynb", copy);
    const options = ["lab", "--no-open", "--no-spare", "--port=0", "--lab-port=0"];
    const lab = spawn(FROGS, options, { cwd: root, stdio: ["ignore", "pipe", "inherit"] });
    const browser = await launch();
    try {
        const lines = createInterface(lab.stdout)[Symbol.asyncIterator]();
        await lines.next();
        const page = await browser.newPage();
        page.setDefaultTimeout(120_000);
        await page.goto((await lines.next()).value.replace("JupyterLab: ", ""));

        const output = page.locator(".jp-OutputArea-output").first();
        const image = output.getByAltText("From stone 1: 3 frogs, gap, 3 toads.");
        await image.evaluate((element) => element.decode());
        assert.equal(await output.locator("svg").count(), 0, "the notebook is not trusted");
        assert.ok((await image.boundingBox()).height > 50);
        assert.match(await output.innerText(), /^Start\s+Goal\s+A piece slides/);

        // The end of the answer is typed while its start is being saved.
        await page.locator(".jp-CodeCell .cm-content").first().click();
        const saves = [];
        const isSave = (request) => request.method() === "PUT" && request.url().includes("/api/contents/");
        await page.route("**/api/contents/**", async (route) => {
            if (isSave(route.request()) && saves.push(route) === 1) await page.keyboard.insertText("swer");
            await route.continue();
        });
        const firstSave = page.waitForResponse((reply) => isSave(reply.request()));
        await page.keyboard.insertText("// my an");
        await firstSave;
        lab.kill("SIGINT");
        await once(lab, "exit");
        // Windows has no way to send Ctrl-C here, and JupyterLab outlasts a kill by its time for saving.
        if (process.platform === "win32") await page.waitForTimeout(5000);
        assert.ok(readFileSync(copy, "utf8").includes("// my answer"));
        assert.ok(saves.length < 4, "a save does not set off another");
    } finally {
        lab.kill();
        await browser.close();
    }
});
