// What the browser tests share: the built site on loopback, and a browser.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, before } from "node:test";
import { gzipSync } from "node:zlib";

import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

function setting(name) {
    assert.ok(process.env[name], `${name} is not set. Run these with cargo test --test browser`);
    return process.env[name];
}

/** The folder of the built book. */
export const SITE = setting("FROGS_SITE");
/** The `frogs` program. */
export const FROGS = setting("FROGS_BIN");

const SUB_PATH = "/school/maths/";
const TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
};

/** Serves a folder under a sub-path, as a static host would. Gives `{ address, close }`. */
export async function serve(folder = SITE) {
    const server = createServer(async (request, response) => {
        const path = new URL(request.url, "http://127.0.0.1").pathname;
        const name = decodeURIComponent(path.slice(SUB_PATH.length)) || "index.html";
        const body = path.startsWith(SUB_PATH) && (await readFile(join(folder, name)).catch(() => null));
        response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" });
        response.end(body || "");
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    return {
        address: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
        close: () => server.close().closeAllConnections(),
    };
}

/** Whether this is the second run of the core tests. */
export const IN_FIREFOX = process.env.FROGS_BROWSER === "firefox";

/** Options for a test that needs what Playwright can do only in Chromium, such as emulating a setting. */
export const CHROMIUM_ONLY = { skip: IN_FIREFOX };
/** Options for a page that reads the clipboard. Firefox has no such permission. */
export const CLIPBOARD = IN_FIREFOX ? {} : { permissions: ["clipboard-read", "clipboard-write"] };

export function launch() {
    if (IN_FIREFOX) return firefox.launch({ channel: "moz-firefox", executablePath: setting("FROGS_FIREFOX") });
    const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
    return chromium.launch({ executablePath: setting("FROGS_CHROMIUM"), args });
}

/**
 * Starts a server and a browser for the tests of one file, and gives `open(t, path, options)`.
 *
 * That opens a page of the site, or a whole address, in a fresh profile with Playwright's context
 * `options`. The test `t` fails if `page.problems` is not empty at its end: that lists console
 * errors, and requests to anywhere but loopback, which are stopped. An option `prepare(page)` runs
 * before the page loads. Every reveal is opened, unless the option `waits` is true.
 */
export function useBook(folder = SITE) {
    let started;
    const start = () => (started ??= Promise.all([serve(folder), launch()]));
    before(start);
    after(async () => {
        const [server, browser] = await start();
        await browser.close();
        server.close();
    });
    return async (t, path, { prepare, waits, ...options } = {}) => {
        const [server, browser] = await start();
        const context = await browser.newContext(options);
        context.setDefaultTimeout(Number(process.env.FROGS_PATIENCE ?? 120_000));
        const page = await context.newPage();
        page.problems = [];
        page.on("pageerror", (error) => page.problems.push(String(error)));
        page.on("console", (line) => {
            if (line.type() === "error") page.problems.push(`${line.text()} ${line.location().url}`);
        });
        const isOutside = (url) => url.protocol.startsWith("http") && url.hostname !== "127.0.0.1";
        await context.route(isOutside, (route) => {
            page.problems.push(`a request to ${route.request().url()}`);
            return route.abort();
        });
        t.after(async () => {
            await context.close();
            assert.deepEqual(page.problems, []);
        });
        const reveal = () => document.querySelectorAll(".reveal").forEach((it) => (it.open = true));
        if (!waits) page.on("domcontentloaded", () => page.evaluate(reveal).catch(() => {}));
        await prepare?.(page);
        await page.goto(new URL(path, server.address).href);
        return page;
    };
}

/** The serious and critical findings of axe on a page, one line each. */
export async function seriousFindings(page) {
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].target}: ${nodes[0].failureSummary}`);
}

export const PHONE = { width: 360, height: 740 };

/** Whatever sticks out of the page's right edge, and is not in a box that scrolls. */
function overflowing() {
    const scrolls = (element) => element.tagName !== "MAIN" && (getComputedStyle(element).overflowX !== "visible" || scrolls(element.parentElement));
    return [...document.querySelectorAll("main *")]
        .filter((element) => element.getBoundingClientRect().right > innerWidth && !scrolls(element.parentElement))
        .map((element) => element.outerHTML.slice(0, 100));
}

/** With everything unfolded, a page fits a phone and has no serious finding in either theme. */
export async function assertUsable(page) {
    await page.evaluate(() => document.querySelectorAll("details").forEach((folded) => (folded.open = true)));
    assert.deepEqual(await page.evaluate(overflowing), []);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.width);
    assert.deepEqual(await seriousFindings(page), []);
    if (IN_FIREFOX) return;
    const background = await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.waitForFunction((light) => getComputedStyle(document.documentElement).backgroundColor !== light, background);
    assert.deepEqual(await seriousFindings(page), []);
}

/** Counts what a page loads, each file compressed with gzip. `watch` goes in `prepare`. */
export function scales() {
    const bodies = [];
    return {
        watch: (page) => page.on("response", (reply) => reply.url().startsWith("http") && bodies.push(reply.body())),
        total: async () => (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0),
    };
}
