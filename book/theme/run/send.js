// Sending a snippet to be run: to `frogs serve` if that served the page, or else to the Playground.

import { withPictures } from "./pictures.js";
import { bundle, program, refusal } from "./program.js";
import { read } from "./reply.js";
import { token } from "./token.js";

const PLAYGROUND = "https://play.rust-lang.org/evaluate.json";
/** The Playground allows ten seconds, which must cover compiling too. */
const PATIENCE_SECONDS = 4;
const PLAYGROUND_WAIT_MS = 30_000;

const runner = document.querySelector('meta[name="frogs-runner"]')?.getAttribute("content");

/** Whether snippets run on the reader's own computer. */
export const isLocal = Boolean(runner);

/** The snippet could not be run at all. The message is for the reader. */
export class NotRun extends Error {}

/** The Playground cannot run the snippet, though its notebook can. */
export class Refused extends NotRun {}

/** @type {Promise<import("./program.js").Library> | undefined} */
let fetched;

function library() {
    fetched ??= fetch(new URL("library.json", import.meta.url))
        .then((response) => response.json())
        .then((found) => (found.format === 1 ? found : Promise.reject(new Error("another format"))))
        .catch(() => {
            fetched = undefined;
            throw new NotRun("The library could not be loaded from this site. Check the connection, and press Run again.");
        });
    return fetched;
}

/**
 * @param {string[]} earlier the cells that the snippet depends on
 * @param {string} snippet
 * @param {AbortSignal} stop
 * @returns {Promise<import("./reply.js").Outcome>}
 */
export async function evaluate(earlier, snippet, stop) {
    const made = program(earlier, snippet, isLocal ? undefined : PATIENCE_SECONDS);
    if (isLocal) return read(await send(made.code, stop), made);
    const reason = refusal([...earlier, snippet]);
    if (reason) throw new Refused(reason);
    const needed = bundle(await library(), [...earlier, snippet]);
    const outcome = read(await send(made.code + needed, stop), made);
    return { ...outcome, parts: await Promise.all(outcome.parts.map((part) => withPictures(part))) };
}

/**
 * `AbortSignal.any`, which Safari lacks before 17.4.
 * @param {...AbortSignal} signals
 */
function either(...signals) {
    const first = new AbortController();
    for (const signal of signals) {
        if (signal.aborted) first.abort(signal.reason);
        signal.addEventListener("abort", () => first.abort(signal.reason));
    }
    return first.signal;
}

/**
 * @param {string} code
 * @param {AbortSignal} stop
 * @returns {Promise<{result: string, error: string | null}>}
 */
async function send(code, stop) {
    const who = isLocal ? "frogs, which served this page," : "The Rust Playground";
    const response = await fetch(runner ?? PLAYGROUND, {
        method: "POST",
        headers: {
            "Content-Type": "application/json",
            ...(isLocal && { Authorization: `Bearer ${token()}` }),
        },
        body: JSON.stringify({ version: "stable", optimize: "0", edition: "2024", code }),
        signal: isLocal ? stop : either(stop, AbortSignal.timeout(PLAYGROUND_WAIT_MS)),
    }).catch((error) => {
        const what = error?.name === "TimeoutError" ? "did not answer in time" : "could not be reached";
        throw new NotRun(`${who} ${what}.`);
    });
    const reply = await response.json().catch(() => null);
    if (response.ok && typeof reply?.result === "string") return reply;
    const reason = typeof reply?.error === "string" ? reply.error : `status ${response.status}`;
    if (isLocal) throw new NotRun(reason);
    throw new Refused(`${who} could not run this (${reason}). It may be busy, or this may be too big for it.`);
}
